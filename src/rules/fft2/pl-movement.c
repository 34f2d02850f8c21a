/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-movement.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-cohesion.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-travel.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "rules/pl-victory.h"
#include "survey/pl-pathfinder.h"

gboolean
pl_movement_is_possible (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);

  return pl_allowance_check (view, stand).reason == PL_REFUSAL_NONE
         && pl_allowance_left (view, mover) >= PL_INCH / 4
         && (pl_view_is_on_map (view) || !pl_fft2_has_moved (mover));
}

/* The first actor that has a base of its own, which a unit's passengers do not. */
static int
find_leader (const PlView *view, const PlOrder *order)
{
  for (int i = 0; i < order->n_actors; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, order->actors[i])))
      return order->actors[i];

  return order->actors[0];
}

PlRefusal
pl_movement_check (const PlView *view, const PlOrder *order)
{
  int leader = find_leader (view, order);
  g_auto (PlMarch) march = { 0 };

  if (pl_allowance_check (view, leader).firm)
    return pl_allowance_check (view, leader);
  if (!pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, leader);

  march = pl_march_plan (view, order, leader, (PlPoint){ 0 }, TRUE);

  return order->is_partial && march.n_legal > 0 ? PL_ALLOWED : pl_refuse (march.refusal, leader);
}

typedef struct
{
  int stand;
  PlPoint shift; /* from the leader */
  gint64 lead;   /* how far ahead that is */
} Place;

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *first = a;
  const Place *second = b;

  return first->lead != second->lead ? (first->lead < second->lead ? 1 : -1)
                                     : first->stand - second->stand;
}

/* The front of the formation goes first, to make room for the rest. */
static GArray *
list_places (const PlView *view, const PlOrder *order)
{
  PlPoint origin = pl_view_stand (view, find_leader (view, order))->at;
  GArray *places = g_array_new (FALSE, FALSE, sizeof (Place));

  for (int i = 0; i < order->n_actors; i++)
    {
      const PlStandState *stand = pl_view_stand (view, order->actors[i]);
      Place place = { order->actors[i], { stand->at.x - origin.x, stand->at.y - origin.y } };

      place.lead = (gint64) place.shift.x * (order->to.x - origin.x)
                   + (gint64) place.shift.y * (order->to.y - origin.y);
      if (pl_stand_is_on_table (stand))
        g_array_append_val (places, place);
    }

  g_array_sort (places, compare_places);

  return places;
}

static PlTrack
make_track (const PlMarch *march, PlPoint start)
{
  PlTrack track = { march->stand, { 1, { start } } };

  for (guint i = 0; i < march->steps->len; i++)
    {
      const PlStep *step = pl_march_step (march, i);

      if (i == march->n_legal)
        pl_path_add (&track.beyond, track.legal.points[track.legal.n_points - 1]);
      if (step->ends_leg || i + 1 == march->n_legal)
        pl_path_add (i < march->n_legal ? &track.legal : &track.beyond, step->at);
    }

  return track;
}

static void
fill_form (const PlView *view, const PlOrder *order, PlField *fields)
{
  pl_field_add_options (&fields[PL_FFT2_FIELD_ROUTE], PL_FFT2_FACT_CHEAPEST, PL_FFT2_FACT_STRAIGHT);
  pl_field_settle (&fields[PL_FFT2_FIELD_ROUTE], order->facts[PL_FFT2_FIELD_ROUTE]);

  if (pl_view_type (view, pl_view_stand (view, find_leader (view, order)))->kind == PL_KIND_VEHICLE)
    pl_field_add_options (&fields[PL_FFT2_FIELD_GEAR], PL_FFT2_FACT_FORWARD, PL_FFT2_FACT_REVERSE);
  pl_field_settle (&fields[PL_FFT2_FIELD_GEAR], order->facts[PL_FFT2_FIELD_GEAR]);
}

/* Whether light infantry is at a cliff, or has one between it and @to, that it cannot climb yet. */
static gboolean
must_wait_to_climb (const PlView *view, int stand, PlPoint to)
{
  const PlStandState *mover = pl_view_stand (view, stand);
  PlTraveller walker = pl_allowance_traveller (view, mover);
  PlTraveller climber = walker;

  if (walker.climbs || !(pl_view_traits (view, stand) & PL_TRAIT_LIGHT_INFANTRY))
    return FALSE;

  climber.climbs = TRUE;

  return pl_travel_is_at_cliff (view, stand)
         || (pl_route_price (view->setting, &walker, mover->at, to) == PL_NONE
             && pl_route_price (view->setting, &climber, mover->at, to) != PL_NONE);
}

void
pl_movement_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  g_auto (PlView) after = { view->setting, pl_state_copy (view->state) };
  g_autoptr (GArray) places = list_places (view, order);

  int leader = find_leader (view, order);

  fill_form (view, order, forecast->fields);
  if (must_wait_to_climb (view, leader, order->to))
    forecast->caution = pl_refuse (PL_FFT2_REFUSAL_MUST_WAIT, leader);
  for (guint i = 0; i < places->len; i++)
    {
      const Place *place = &g_array_index (places, Place, i);
      PlStandState *stand = &after.state->stands[place->stand];
      g_auto (PlMarch) march = pl_march_plan (&after, order, place->stand, place->shift, FALSE);

      march.n_legal = pl_travel_count_until_halt (&march, &after);
      if (forecast->n_tracks < PL_MAX_TRACKS)
        forecast->tracks[forecast->n_tracks++] = make_track (&march, stand->at);
      if (march.n_legal > 0)
        *stand = pl_march_stand_at (&march, &after, march.n_legal - 1);
      if (march.n_legal > 0 && pl_contact_is_made (&after, stand))
        forecast->caution = pl_refuse (PL_FFT2_REFUSAL_ENDS_IN_COMBAT, place->stand);
      forecast->n_actors += march.n_legal > 0;

      if (place->stand == leader)
        {
          forecast->allowance = pl_allowance_left (view, stand);
          forecast->cost =
              march.steps->len > 0 ? pl_march_step (&march, march.steps->len - 1)->cost : 0;
          forecast->reach = stand->at;
        }
    }
}

PlShading *
pl_movement_reach (const PlView *view, const PlOrder *order)
{
  int leader = find_leader (view, order);
  PlStandState stand = *pl_view_stand (view, leader);
  PlTraveller traveller;
  PlShading *reach;

  if (!pl_movement_is_possible (view, leader))
    return NULL;

  traveller = pl_march_traveller (view, order, &stand);
  reach =
      pl_pathfinder_reach (view->setting, &traveller, stand.at, pl_allowance_left (view, &stand));
  for (int i = 0; i < reach->columns * reach->rows; i++)
    {
      stand.at = pl_shading_point (reach, i);
      if (reach->is_in[i] && pl_fft2_has (&stand, PL_FFT2_MARKER_STRATEGIC))
        reach->is_in[i] = !pl_contact_is_near (view, &stand, PL_STRATEGIC_DISTANCE);
      if (reach->is_in[i])
        reach->is_in[i] =
            !pl_neutralized_is_advancing (view, pl_view_stand (view, leader), stand.at);
      if (reach->is_in[i] && !pl_fft2_has (&stand, PL_FFT2_MARKER_SCOOTING))
        reach->is_in[i] = !pl_cohesion_is_straying (view, pl_view_stand (view, leader), stand.at);
    }

  return reach;
}

/* Facing is free at the end of a move (§6.1). The last jog of the cheapest way might show a flank,
 * so a stand ends up facing along the last leg that the player drew. */
static void
straighten_up (PlRun *run, const PlOrder *order, const PlMarch *march, PlPoint start, PlPoint shift)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (run), march->stand);
  PlPoint from = start;
  PlPoint to = { order->to.x + shift.x, order->to.y + shift.y };
  PlAngle facing;

  if (order->n_waypoints > 0)
    from = (PlPoint){ order->waypoints[order->n_waypoints - 1].x + shift.x,
                      order->waypoints[order->n_waypoints - 1].y + shift.y };
  if (order->kind != PL_FFT2_ORDER_MOVE || pl_point_equal (mover->at, start)
      || pl_point_equal (from, to)
      || (order->n_waypoints > 0 && march->n_legal < march->steps->len))
    return;

  facing =
      (pl_point_bearing (from, to) + (march->reverses ? PL_FULL_CIRCLE / 2 : 0)) % PL_FULL_CIRCLE;
  if (pl_angle_between (facing, mover->facing) > PL_DEGREE)
    pl_run_place (run, march->stand, mover->at, facing);
}

/* The move is planned from what its side knows. An enemy that it does not know of can only stop
 * it on the way. */
static PlTravelEnd
move_stand (PlRun *run, const PlOrder *order, int stand, PlPoint shift)
{
  gboolean is_overruled = order->overruled != PL_REFUSAL_NONE;
  g_auto (PlView) known = pl_run_side_view (run, order->side);
  g_auto (PlMarch) march = pl_march_plan (&known, order, stand, shift, FALSE);
  guint n_planned = is_overruled ? march.steps->len : march.n_legal;
  guint n_steps =
      is_overruled ? n_planned : pl_march_count_distant (&march, pl_run_view (run), n_planned);
  PlTravelEnd end = pl_travel (run, &march, n_steps);

  if (end == PL_TRAVEL_ARRIVED)
    straighten_up (run, order, &march, pl_view_stand (&known, stand)->at, shift);
  pl_cohesion_rejoin (run, order->side);
  if (end != PL_TRAVEL_ARRIVED || n_steps == march.steps->len)
    return end;

  if (n_steps < n_planned)
    pl_run_note (run, stand, PL_FFT2_NOTE_KEPT_AWAY, 0);
  else if (n_steps == 0)
    pl_run_note (run, stand, PL_FFT2_NOTE_LEFT_BEHIND, 0);

  return PL_TRAVEL_STOPPED;
}

void
pl_movement_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autoptr (GArray) places = list_places (view, order);

  for (guint i = 0; i < places->len; i++)
    {
      const Place *place = &g_array_index (places, Place, i);

      if (pl_stand_is_on_table (pl_view_stand (view, place->stand))
          && move_stand (run, order, place->stand, place->shift) == PL_TRAVEL_HELD)
        return;
    }
}

void
pl_movement_face (PlRun *run, const PlOrder *order, int stand)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (run), stand);

  if (!pl_point_equal (mover->at, order->to))
    pl_run_place (run, stand, mover->at, pl_point_bearing (mover->at, order->to));
  pl_run_note (run, stand, PL_FFT2_NOTE_TURNED, 0);
  pl_spotting_look_around (run, stand);
}

void
pl_movement_mark (PlRun *run, const PlOrder *order, int stand)
{
  gboolean far = order->kind == PL_FFT2_ORDER_MOVED_FAR;

  pl_allowance_mark_moved (run, stand, far);
  pl_smoke_leave (run, stand);
  pl_run_note (run, stand, far ? PL_FFT2_NOTE_MOVED_FAR : PL_FFT2_NOTE_MOVED_HALF, 0);
}

static PlRefusal
check_leaving (const PlView *view, int stand, int kind, int too_far)
{
  const PlStandState *mover = pl_view_stand (view, stand);
  PlOrder order = pl_order_make (kind, mover->side);
  PlRefusal refusal = pl_allowance_check (view, stand);
  int edge = pl_march_find_edge (view, kind, mover);
  g_auto (PlMarch) march = { 0 };

  if (edge == PL_NONE)
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, stand);
  if (refusal.reason != PL_REFUSAL_NONE || !pl_view_is_on_map (view))
    return refusal;

  /* No road is better than four inches for one, so there is no need to look for a way. */
  if (pl_map_edge_distance (&view->setting->scenario->map, (PlEdge) edge, mover->at)
      > 4 * pl_allowance_left (view, mover))
    return pl_refuse (too_far, stand);

  march = pl_march_plan (view, &order, stand, (PlPoint){ 0 }, TRUE);

  return pl_refuse (march.refusal == PL_FFT2_REFUSAL_TOO_FAR ? too_far : march.refusal, stand);
}

PlRefusal
pl_movement_check_withdrawal (const PlView *view, int stand)
{
  return check_leaving (view, stand, PL_FFT2_ORDER_WITHDRAW, PL_FFT2_REFUSAL_FAR_FROM_EDGE);
}

PlRefusal
pl_movement_check_exit (const PlView *view, int stand)
{
  return check_leaving (view, stand, PL_FFT2_ORDER_EXIT, PL_FFT2_REFUSAL_FAR_FROM_EXIT);
}

void
pl_movement_withdraw (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);
  int side = pl_view_stand (view, stand)->side;
  int edge = order->kind == PL_FFT2_ORDER_EXIT && !pl_view_is_on_map (view)
                 ? (int) pl_victory_ask_exit (run, stand)
                 : pl_march_find_edge (view, order->kind, pl_view_stand (view, stand));
  int n_gone = pl_state_count (view->state, side, PL_STATUS_WITHDRAWN);

  if (pl_stand_is_in_play (pl_view_stand (view, stand))
      && (!pl_view_is_on_map (view)
          || move_stand (run, order, stand, (PlPoint){ 0 }) == PL_TRAVEL_ARRIVED)
      && pl_quality_settle_stand (run, stand))
    {
      pl_run_note (run, stand,
                   order->kind == PL_FFT2_ORDER_EXIT ? PL_FFT2_NOTE_EXITED : PL_FFT2_NOTE_WITHDREW,
                   0);
      pl_run_set_status (run, stand, PL_STATUS_WITHDRAWN);
    }

  pl_passengers_settle (run);
  pl_victory_count_exits (run, side, (PlEdge) edge,
                          pl_state_count (view->state, side, PL_STATUS_WITHDRAWN) - n_gone);
}

PlRefusal
pl_movement_check_strategic (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);
  PlRefusal refusal = pl_allowance_check_dash (view, stand);

  if (refusal.reason != PL_REFUSAL_NONE)
    return refusal;
  if (pl_fft2_has (mover, PL_FFT2_MARKER_STRATEGIC) || pl_view_type (view, mover)->move == 0)
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, stand);
  if (pl_fft2_has_moved (mover) || pl_fft2_has (mover, PL_FFT2_MARKER_FIRED)
      || pl_fft2_has (mover, PL_FFT2_MARKER_MOVE_LOST))
    return pl_refuse (PL_FFT2_REFUSAL_HAS_MOVED, stand);
  if (pl_view_is_on_map (view) && pl_contact_is_near (view, mover, PL_STRATEGIC_DISTANCE))
    return pl_refuse (PL_FFT2_REFUSAL_NEAR_ENEMY, stand);

  return PL_ALLOWED;
}

void
pl_movement_go_strategic (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);

  if (!pl_view_is_on_map (view))
    {
      pl_allowance_mark_moved (run, stand, TRUE);
      pl_smoke_leave (run, stand);
    }
  else if (order->overruled == PL_REFUSAL_NONE
           && pl_contact_is_near (view, pl_view_stand (view, stand), PL_STRATEGIC_DISTANCE))
    {
      pl_run_note (run, stand, PL_FFT2_NOTE_TOO_NEAR, 0);
      return;
    }

  pl_run_mark (run, stand, PL_FFT2_MARKER_STRATEGIC, TRUE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
  pl_run_note (run, stand, PL_FFT2_NOTE_STRATEGIC, 0);
}
