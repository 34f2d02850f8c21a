/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-fall-of-shot.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/variant/pl-fire-mission.h"
#include "rules/fft2/variant/pl-neutralized.h"

static gboolean
is_due (const PlView *view, int index)
{
  const PlToken *token = &view->state->tokens[index];

  return view->state->now.phase == PL_FFT2_PHASE_MISSIONS && token->side == view->state->now.side
         && pl_fire_mission_is_due (token);
}

static int
find_next (const PlView *view)
{
  int next = PL_NONE;

  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_due (view, i) && pl_fire_mission_is_smoke (&view->state->tokens[i]))
      return i;
    else if (is_due (view, i) && next == PL_NONE)
      next = i;

  return next;
}

static gboolean
is_under (const PlStandState *stand, int token)
{
  return stand->markers[PL_FFT2_MARKER_UNDER_FIRE] == token + 1;
}

/* On the table it starts with the stand that it was called on, or those that it last fell on. */
gboolean
pl_fall_of_shot_suggest (const PlView *view, PlOrder *order)
{
  int index = find_next (view);
  const PlToken *token;

  if (index == PL_NONE)
    return FALSE;

  token = &view->state->tokens[index];
  *order = pl_order_make (PL_FFT2_ORDER_FALL, token->side);
  order->token = index;
  order->to = token->at;
  for (int i = 0; !pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i))
        && (pl_token_has_stand (token, i) || is_under (pl_view_stand (view, i), index)))
      pl_order_toggle_covered (order, i);

  return TRUE;
}

void
pl_fall_of_shot_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (token->kind == PL_FFT2_TOKEN_FALLING && view->state->now.phase == PL_FFT2_PHASE_MOVEMENT
          && !pl_view_is_on_map (view))
        g_array_append_vals (duties, &(PlDuty){ PL_FFT2_DUTY_ENTRY, PL_NONE, token->number }, 1);
      if ((token->kind == PL_FFT2_TOKEN_CALL && view->state->now.phase == PL_FFT2_PHASE_CALLS)
          || pl_fire_mission_is_due (token))
        g_array_append_vals (
            duties,
            &(PlDuty){ token->kind == PL_FFT2_TOKEN_CALL ? PL_FFT2_DUTY_CALL : PL_FFT2_DUTY_MISSION,
                       PL_NONE, token->number },
            1);
    }
}

PlRefusal
pl_fall_of_shot_check (const PlView *view, const PlOrder *order)
{
  const PlToken *tokens = view->state->tokens;

  if (order->token == PL_NONE || !is_due (view, order->token)
      || tokens[order->token].side != order->side)
    return pl_forbid (PL_FFT2_REFUSAL_NO_MISSION, PL_NONE);
  if (pl_view_is_on_map (view) && !pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, PL_NONE);
  if (pl_view_is_on_map (view) && !pl_point_equal (tokens[order->token].at, order->to))
    return pl_refuse (PL_FFT2_REFUSAL_OFF_MARKER, PL_NONE);
  if (!pl_fire_mission_is_smoke (&tokens[order->token])
      && pl_fire_mission_is_smoke (&tokens[find_next (view)]))
    return pl_refuse (PL_FFT2_REFUSAL_SMOKE_FIRST, PL_NONE);

  return PL_ALLOWED;
}

static PlBarrage
recall_smoke (const PlView *view, const PlToken *token, const GArray *guns)
{
  int facts[PL_MAX_FIELDS];

  pl_token_get_facts (token, facts);

  return pl_battery_compose (view, &g_array_index (guns, int, 0), (int) guns->len, facts, NULL);
}

void
pl_fall_of_shot_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  const PlToken *token = &view->state->tokens[order->token];
  g_autoptr (GArray) guns = pl_fire_mission_list_guns (view, order->token);
  PlFireZone zone;

  if (!pl_fire_mission_get_zone (view, order->token, &zone))
    return;

  if (pl_fire_mission_is_smoke (token))
    {
      PlBarrage smoke = recall_smoke (view, token, guns);

      forecast->fields[PL_FFT2_FIELD_AMMUNITION] =
          (PlField){ (int) smoke.ammunition, 1, { (int) smoke.ammunition } };
      pl_barrage_forecast (&smoke, view, order, forecast);
    }
  else
    {
      pl_fire_zone_forecast (&zone, view, order, forecast);
    }
}

static void
lay_smoke (PlRun *run, const PlOrder *order, const GArray *guns)
{
  const PlView *view = pl_run_view (run);
  PlBarrage smoke = recall_smoke (view, &view->state->tokens[order->token], guns);

  pl_fire_mission_end (run, order->token);
  pl_barrage_fall (&smoke, run, order);
  pl_fire_missions_check_sight (run, order->side);
}

static void
bring_down (PlRun *run, const PlOrder *order, const PlFireZone *zone)
{
  const PlView *view = pl_run_view (run);
  PlToken token = view->state->tokens[order->token];

  token.kind = PL_FFT2_TOKEN_FALLING;
  token.at = order->to;
  token.length = 2 * zone->weight.radius;
  token.n_stands = token.stands[0] = 0;
  token.facts[PL_FFT2_FIELD_FACTORS] = (gint16) zone->weight.index;
  pl_run_emit (run, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { order->token, token } });
  pl_run_emit (run, (PlEvent){ PL_EVENT_NOTE, PL_NONE,
                               .note = { PL_FFT2_NOTE_FALLEN, zone->weight.radius,
                                         .number = token.number } });

  for (int i = 0; i < view->state->n_stands; i++)
    if (is_under (pl_view_stand (view, i), order->token)
        && !pl_fire_zone_holds (zone, view, order, i))
      {
        pl_run_mark (run, i, PL_FFT2_MARKER_UNDER_FIRE, 0);
        pl_neutralized_recover (run, i);
      }

  pl_fire_zone_fall (zone, run, order);
}

void
pl_fall_of_shot_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autoptr (GArray) guns = pl_fire_mission_list_guns (view, order->token);
  PlFireZone zone;

  if (!pl_fire_mission_get_zone (view, order->token, &zone))
    {
      pl_fire_mission_lift (run, order);
      return;
    }

  for (guint i = 0; i < guns->len; i++)
    pl_run_mark (run, g_array_index (guns, int, i), PL_FFT2_MARKER_FIRED, TRUE);

  if (pl_fire_mission_is_smoke (&view->state->tokens[order->token]))
    lay_smoke (run, order, guns);
  else
    bring_down (run, order, &zone);
}

void
pl_fall_of_shot_finish (PlRun *run)
{
  PlOrder order;

  while (pl_fall_of_shot_suggest (pl_run_view (run), &order))
    pl_fall_of_shot_run (run, &order);
}

static gboolean
falls_on (const PlView *view, int index, const PlStandState *stand)
{
  const PlToken *token = &view->state->tokens[index];

  return token->kind == PL_FFT2_TOKEN_FALLING
         && pl_fire_zone_covers (view, stand, token->at, token->length / 2);
}

/* One mission attacks a stand once in a turn. */
int
pl_fall_of_shot_find_entered (const PlView *view,
                              const PlStandState *before,
                              const PlStandState *after)
{
  for (int i = 0; pl_fft2_uses_variant (view) && i < view->state->n_tokens; i++)
    if (falls_on (view, i, after) && !is_under (after, i)
        && (before == NULL || !falls_on (view, i, before)))
      return i;

  return PL_NONE;
}

void
pl_fall_of_shot_meet (PlRun *run, int token, int stand)
{
  const PlView *view = pl_run_view (run);
  PlFireZone zone;

  if (!pl_fire_mission_get_zone (view, token, &zone))
    return;

  pl_run_note_number (run, stand, PL_FFT2_NOTE_ENTERED_FIRE, view->state->tokens[token].number);
  pl_fire_zone_strike (&zone, run, stand);
}

void
pl_fall_of_shot_catch (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  int token = pl_view_is_on_map (view)
                  ? pl_fall_of_shot_find_entered (view, NULL, pl_view_stand (view, stand))
                  : PL_NONE;

  if (token != PL_NONE)
    pl_fall_of_shot_meet (run, token, stand);
}

/* A side that cannot see the guns goes by the Fire Index with which their fire came down. */
static gboolean
find_falling_zone (const PlView *view, int index, PlFireZone *zone)
{
  const PlToken *token = &view->state->tokens[index];

  if (token->kind != PL_FFT2_TOKEN_FALLING)
    return FALSE;
  if (pl_state_count (view->state, token->side, PL_STATUS_UNSEEN) == 0)
    return pl_fire_mission_get_zone (view, index, zone);

  *zone =
      (PlFireZone){ token->side,
                    { .index = CLAMP (token->facts[PL_FFT2_FIELD_FACTORS], 1, PL_MAX_FIRE_INDEX),
                      .radius = token->length / 2 },
                    PL_NONE,
                    index };
  return TRUE;
}

/* Offers the numbers of the missions that are falling, and returns whether any is chosen. */
static gboolean
choose_zone (const PlView *view, int asked, PlField *field, PlFireZone *zone)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];
      PlFireZone other;

      if (!find_falling_zone (view, i, &other))
        continue;

      pl_field_add_option (field, token->number);
      if (pl_field_settle (field, asked) == token->number)
        *zone = other;
    }

  return field->n_options > 0;
}

gboolean
pl_fall_of_shot_can_enter (const PlView *view, int stand)
{
  const PlStandState *mover = pl_view_stand (view, stand);
  PlField missions = { 0 };
  PlFireZone zone;

  return pl_stand_is_on_table (mover) && choose_zone (view, PL_NONE, &missions, &zone);
}

PlRefusal
pl_fall_of_shot_check_entry (const PlView *view, const PlOrder *order)
{
  for (int i = 0; i < order->n_actors; i++)
    if (pl_fall_of_shot_can_enter (view, order->actors[i]))
      return PL_ALLOWED;

  return pl_forbid (PL_FFT2_REFUSAL_NO_MISSION, PL_NONE);
}

static PlOrder
cover_actors (const PlOrder *order)
{
  PlOrder covering = *order;

  covering.n_covered = order->n_actors;
  memcpy (covering.covered, order->actors, sizeof covering.covered);

  return covering;
}

void
pl_fall_of_shot_forecast_entry (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlOrder covering = cover_actors (order);
  PlFireZone zone = { 0 };

  if (choose_zone (view, order->facts[PL_FFT2_FIELD_MISSION],
                   &forecast->fields[PL_FFT2_FIELD_MISSION], &zone))
    pl_fire_zone_forecast (&zone, view, &covering, forecast);
  forecast->caution = PL_ALLOWED;
}

void
pl_fall_of_shot_enter (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  PlOrder covering = cover_actors (order);
  PlField missions = { 0 };
  PlFireZone zone = { 0 };

  if (!choose_zone (view, order->facts[PL_FFT2_FIELD_MISSION], &missions, &zone))
    return;

  for (int i = 0; i < order->n_actors; i++)
    if (pl_fire_zone_holds (&zone, view, &covering, order->actors[i]))
      pl_run_note_number (run, order->actors[i], PL_FFT2_NOTE_ENTERED_FIRE, missions.value);

  pl_fire_zone_fall (&zone, run, &covering);
}
