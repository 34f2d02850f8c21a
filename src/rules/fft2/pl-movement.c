/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-movement.h"

#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-overwatch.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-spotting.h"
#include "survey/pl-base.h"
#include "survey/pl-route.h"

#define HALTING_RANGE PL_INCH /* §16.2 */

/* A point rounded to the grid can cost this much more than the allowance that it was cut to. */
#define ROUNDING 5

static PlLength
allowance_left (const PlView *view, const PlStandState *stand)
{
  return MAX (pl_view_type (view, stand)->move - stand->markers[PL_FFT2_MARKER_MOVE_SPENT], 0);
}

static int
check_mover (const PlView *view, const PlStandState *stand)
{
  if (view->state->now.phase != PL_FFT2_PHASE_MOVEMENT || view->state->now.side != stand->side)
    return PL_FFT2_REFUSAL_NOT_MOVEMENT;
  if (pl_fft2_has (stand, PL_FFT2_MARKER_PINNED))
    return PL_FFT2_REFUSAL_PINNED;
  if (pl_eligibility_has_fired_missile (view, stand))
    return PL_FFT2_REFUSAL_FIRED_MISSILE;

  return PL_REFUSAL_NONE;
}

gboolean
pl_movement_is_possible (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);

  return check_mover (view, mover) == PL_REFUSAL_NONE
         && (pl_view_is_on_map (view) ? allowance_left (view, mover) >= PL_INCH / 2
                                      : !pl_fft2_has_moved (mover));
}

static PlPoint
destination (const PlView *view, const PlOrder *order, const PlStandState *stand)
{
  const PlScenario *scenario = view->setting->scenario;

  if (order->kind == PL_FFT2_ORDER_WITHDRAW)
    return pl_map_nearest_on_edge (&scenario->map, scenario->forces[stand->side].edge, stand->at);

  return order->to;
}

static GArray *
walk (const PlView *view, const PlStandState *stand, PlPoint to)
{
  return pl_route_walk (
      view->setting,
      &(PlTraveller){ pl_view_type (view, stand)->mobility, pl_view_type (view, stand)->move, 1 },
      &(PlPath){ 2, { stand->at, to } });
}

static PlStandState
moved_to (const PlStandState *stand, PlPoint to)
{
  PlStandState moved = *stand;

  moved.facing = pl_point_equal (stand->at, to) ? stand->facing : pl_point_bearing (stand->at, to);
  moved.at = to;

  return moved;
}

static gboolean
is_occupied (const PlView *view, const PlStandState *stand, PlPoint at)
{
  PlStandState moved = moved_to (stand, at);
  PlBase base = pl_base_of (view, &moved);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *other = pl_view_stand (view, i);

      if (other->id != stand->id && other->side == stand->side && pl_stand_is_in_play (other))
        {
          PlBase other_base = pl_base_of (view, other);

          if (pl_bases_are_within (&base, &other_base, 0))
            return TRUE;
        }
    }

  return FALSE;
}

static int
check_route (const PlView *view, const PlStandState *stand, PlPoint to)
{
  g_autoptr (GArray) steps = walk (view, stand, to);

  for (guint i = 0; i < steps->len; i++)
    {
      if (g_array_index (steps, PlStep, i).bar)
        return PL_FFT2_REFUSAL_IMPASSABLE;
      if (g_array_index (steps, PlStep, i).cost > allowance_left (view, stand) + ROUNDING)
        return PL_FFT2_REFUSAL_TOO_FAR;
    }

  return PL_REFUSAL_NONE;
}

static int
check_stand (const PlView *view, const PlOrder *order, const PlStandState *stand)
{
  int refusal = check_mover (view, stand);

  if (refusal != PL_REFUSAL_NONE || !pl_view_is_on_map (view) || order->kind == PL_FFT2_ORDER_FACE)
    return refusal;

  refusal = check_route (view, stand, destination (view, order, stand));
  if (order->kind == PL_FFT2_ORDER_WITHDRAW)
    return refusal == PL_FFT2_REFUSAL_TOO_FAR ? PL_FFT2_REFUSAL_FAR_FROM_EDGE : refusal;

  return refusal == PL_REFUSAL_NONE && is_occupied (view, stand, order->to)
             ? PL_FFT2_REFUSAL_OCCUPIED
             : refusal;
}

/* An order to several stands is carried out by those that can. */
PlRefusal
pl_movement_check (const PlView *view, const PlOrder *order)
{
  gboolean is_measured = order->kind == PL_FFT2_ORDER_MOVE || order->kind == PL_FFT2_ORDER_FACE;

  if (order->kind != PL_FFT2_ORDER_WITHDRAW && is_measured != pl_view_is_on_map (view))
    return (PlRefusal){ PL_REFUSAL_NOT_ON_OFFER, PL_NONE, TRUE };
  if (order->kind == PL_FFT2_ORDER_MOVE && order->n_actors > 1)
    return (PlRefusal){ PL_REFUSAL_INCOMPLETE, PL_NONE, TRUE };
  if (order->kind == PL_FFT2_ORDER_MOVE
      && !pl_map_contains (&view->setting->scenario->map, order->to))
    return (PlRefusal){ PL_FFT2_REFUSAL_OFF_TABLE, order->actors[0], TRUE };

  for (int i = 0; i < order->n_actors; i++)
    if (check_stand (view, order, pl_view_stand (view, order->actors[i])) == PL_REFUSAL_NONE)
      return PL_ALLOWED;

  return (PlRefusal){ check_stand (view, order, pl_view_stand (view, order->actors[0])),
                      order->actors[0], FALSE };
}

void
pl_movement_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  const PlStandState *stand = pl_view_stand (view, order->actors[0]);
  g_autoptr (GArray) steps = walk (view, stand, order->to);
  gboolean may_move = check_mover (view, stand) == PL_REFUSAL_NONE;

  forecast->n_actors = 1;
  forecast->allowance = allowance_left (view, stand);
  forecast->reach = stand->at;

  for (guint i = 0; i < steps->len; i++)
    {
      const PlStep *step = &g_array_index (steps, PlStep, i);

      forecast->cost = step->cost;
      if (may_move && !step->bar && step->cost <= forecast->allowance + ROUNDING
          && !is_occupied (view, stand, step->at))
        forecast->reach = step->at;
    }
}

static void
mark_moved (PlRun *run, int stand, gboolean far)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVED, !far);
  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVED_FAR, far);
  pl_run_mark (run, stand, PL_FFT2_MARKER_OVERWATCH, FALSE);
}

static void
place (PlRun *run, int stand, PlPoint to, PlAngle facing)
{
  pl_run_emit (run, (PlEvent){ PL_EVENT_MOVED, stand, .moved = { to, facing } });
}

/* Whether @stand is within halting range of an enemy, and would be nearer still at @onward. */
static gboolean
closes_with_enemy (const PlView *view, const PlStandState *stand, PlPoint onward)
{
  PlBase base = pl_base_of (view, stand);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (enemy->side != stand->side && pl_stand_is_in_play (enemy)
          && pl_point_distance (onward, enemy->at) < pl_point_distance (stand->at, enemy->at))
        {
          PlBase enemy_base = pl_base_of (view, enemy);

          if (pl_bases_are_within (&base, &enemy_base, HALTING_RANGE))
            return TRUE;
        }
    }

  return FALSE;
}

/* The battle as it would be with @stand at @step. It is the caller's to clear. */
static PlView
imagine (const PlView *view, int stand, const PlStep *step, PlAngle heading)
{
  PlView imagined = { view->setting, pl_state_copy (view->state) };

  imagined.state->stands[stand].at = step->at;
  imagined.state->stands[stand].facing = heading;

  return imagined;
}

static void
spend (PlRun *run, int stand, PlLength spent)
{
  const PlView *view = pl_run_view (run);

  pl_run_mark (run, stand, PL_FFT2_MARKER_MOVE_SPENT, spent);
  mark_moved (run, stand,
              spent > pl_fft2_half (pl_view_type (view, pl_view_stand (view, stand))->move)
                          + ROUNDING);
}

/* Whether an interruption has ended the move of a stand that was @before. */
static gboolean
is_stopped (const PlStandState *mover, const PlStandState *before)
{
  return !pl_stand_is_in_play (mover) || !pl_point_equal (mover->at, before->at)
         || pl_fft2_has (mover, PL_FFT2_MARKER_PINNED)
                > pl_fft2_has (before, PL_FFT2_MARKER_PINNED);
}

/* Returns whether @stand can take @first_step: it may be next to an enemy already, or be shot
 * before it gets out of sight. */
static gboolean
set_off (PlRun *run, PlWatch *watch, int stand, const PlStep *first_step, PlAngle heading)
{
  const PlView *view = pl_run_view (run);
  const PlStandState before = *pl_view_stand (view, stand);
  g_auto (PlView) next = imagine (view, stand, first_step, heading);

  if (closes_with_enemy (view, &before, pl_view_stand (&next, stand)->at))
    {
      pl_run_note (run, stand, PL_FFT2_NOTE_HALTED, 0);
      return FALSE;
    }

  if (!pl_fft2_has_moved (&before))
    mark_moved (run, stand, FALSE);
  if (pl_watch_is_slipping (watch, view, &next))
    pl_watch_interrupt (watch);

  return !is_stopped (pl_view_stand (view, stand), &before);
}

/* Returns whether @stand got all the way. The move is recorded only where something happens. */
static gboolean
travel (PlRun *run, int stand, PlPoint to)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);
  const PlStandState start = *mover;
  g_autoptr (GArray) steps = walk (view, mover, to);
  g_autoptr (PlWatch) watch = pl_watch_new (run, stand);
  PlAngle heading = moved_to (mover, to).facing;
  PlPoint logged = start.at;

  if (steps->len > 0 && !set_off (run, watch, stand, &g_array_index (steps, PlStep, 0), heading))
    return FALSE;

  for (guint i = 0; i < steps->len; i++)
    {
      const PlStep *step = &g_array_index (steps, PlStep, i);
      g_auto (PlView) here = imagine (view, stand, step, heading);
      gboolean halts =
          i + 1 < steps->len && closes_with_enemy (view, pl_view_stand (&here, stand), step[1].at);
      gboolean is_last = halts || i + 1 == steps->len;
      g_auto (PlView) next = imagine (view, stand, is_last ? step : step + 1, heading);
      gboolean interrupted = pl_watch_is_triggered (watch, &here, is_last ? NULL : &next);

      if (!interrupted && !is_last)
        continue;

      place (run, stand, step->at, heading);
      spend (run, stand, start.markers[PL_FFT2_MARKER_MOVE_SPENT] + step->cost);
      pl_run_note (run, stand, halts ? PL_FFT2_NOTE_HALTED : PL_FFT2_NOTE_MOVED,
                   pl_point_distance (logged, step->at));
      pl_spotting_look_around (run, stand);
      logged = step->at;

      if (interrupted)
        pl_watch_interrupt (watch);
      if (halts || is_stopped (mover, pl_view_stand (&here, stand)))
        return FALSE;
    }

  return TRUE;
}

static void
carry_out (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);

  switch (order->kind)
    {
    case PL_FFT2_ORDER_MOVE:
      travel (run, stand, order->to);
      break;

    case PL_FFT2_ORDER_FACE:
      place (run, stand, mover->at, moved_to (mover, order->to).facing);
      pl_run_note (run, stand, PL_FFT2_NOTE_TURNED, 0);
      pl_spotting_look_around (run, stand);
      break;

    case PL_FFT2_ORDER_WITHDRAW:
      if ((!pl_view_is_on_map (view) || travel (run, stand, destination (view, order, mover)))
          && pl_quality_settle_stand (run, stand))
        {
          pl_run_note (run, stand, PL_FFT2_NOTE_WITHDREW, 0);
          pl_run_set_status (run, stand, PL_STATUS_WITHDRAWN);
        }
      break;

    default:
      mark_moved (run, stand, order->kind == PL_FFT2_ORDER_MOVED_FAR);
      pl_run_note (run, stand,
                   order->kind == PL_FFT2_ORDER_MOVED_FAR ? PL_FFT2_NOTE_MOVED_FAR
                                                          : PL_FFT2_NOTE_MOVED_HALF,
                   0);
    }
}

void
pl_movement_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < order->n_actors; i++)
    {
      const PlStandState *stand = pl_view_stand (view, order->actors[i]);

      if (pl_stand_is_in_play (stand)
          && (order->overruled != PL_REFUSAL_NONE
              || check_stand (view, order, stand) == PL_REFUSAL_NONE))
        carry_out (run, order, order->actors[i]);
    }
}
