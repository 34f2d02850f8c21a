/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-landing.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-observers.h"
#include "rules/fft2/pl-quality.h"

#define CORRECTION (6 * PL_INCH)
#define CLOCK_HOURS 12

static gboolean
is_marker_of (const PlToken *token, int side)
{
  return token->kind == PL_FFT2_TOKEN_BARRAGE && token->side == side;
}

/* Sets those of a mission's guns that can still fire, and returns how many. */
static int
list_guns (const PlView *view, const PlToken *token, int guns[PL_MAX_TOKEN_STANDS])
{
  int n_guns = 0;

  for (int i = 0; i < token->n_stands; i++)
    {
      const PlStandState *gun = pl_view_stand (view, token->stands[i]);

      if (pl_stand_is_in_play (gun) && !pl_stand_is_carried (gun)
          && pl_battery_is_gun (pl_view_type (view, gun)))
        guns[n_guns++] = token->stands[i];
    }

  return n_guns;
}

static gboolean
is_live (const PlView *view, const PlToken *token)
{
  int guns[PL_MAX_TOKEN_STANDS] = { 0 };

  return list_guns (view, token, guns) > 0;
}

gboolean
pl_landing_is_awaited (const PlView *view, int side)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_marker_of (&view->state->tokens[i], side))
      return TRUE;

  return FALSE;
}

static void
take_up (PlRun *run, int index)
{
  const PlToken token = pl_run_view (run)->state->tokens[index];

  for (int i = 0; i < token.n_stands; i++)
    pl_run_mark (run, token.stands[i], PL_FFT2_MARKER_ON_MISSION, FALSE);
  pl_run_remove_token (run, index);
}

void
pl_landing_clear_markers (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (!is_marker_of (token, side) || is_live (view, token))
        continue;

      pl_run_note_number (run, PL_NONE,
                          token->n_stands == 0 ? PL_FFT2_NOTE_DECOY : PL_FFT2_NOTE_CANCELLED,
                          token->number);
      take_up (run, i);
    }
}

static gboolean
is_due (const PlView *view, const PlToken *token)
{
  return view->state->now.phase == PL_FFT2_PHASE_ARTILLERY
         && is_marker_of (token, pl_enemy_of (view->state->now.side)) && is_live (view, token);
}

gboolean
pl_landing_suggest (const PlView *view, PlOrder *order)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_due (view, &view->state->tokens[i]))
      {
        *order = pl_order_make (PL_FFT2_ORDER_LAND, view->state->tokens[i].side);
        order->token = i;
        order->to = view->state->tokens[i].at;
        return TRUE;
      }

  return FALSE;
}

void
pl_landing_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_due (view, &view->state->tokens[i]))
      g_array_append_vals (
          duties, &(PlDuty){ PL_FFT2_DUTY_BARRAGE, PL_NONE, view->state->tokens[i].number }, 1);
}

static const PlToken *
find_marker (const PlView *view, const PlOrder *order)
{
  return order->token != PL_NONE && is_marker_of (&view->state->tokens[order->token], order->side)
             ? &view->state->tokens[order->token]
             : NULL;
}

static gboolean
is_observed (const PlView *view, const PlToken *token)
{
  return pl_observer_is_alive (view, token->facts[PL_FFT2_FIELD_OBSERVER]);
}

static int
check_correction (const PlView *view, const PlToken *token, PlPoint to)
{
  if (!pl_view_is_on_map (view) || pl_point_equal (token->at, to))
    return PL_REFUSAL_NONE;
  if (!is_observed (view, token))
    return PL_FFT2_REFUSAL_OBSERVER_LOST;
  if (pl_point_distance (token->at, to) > CORRECTION)
    return PL_FFT2_REFUSAL_TOO_FAR_OFF;

  return pl_observer_sees (view, token->facts[PL_FFT2_FIELD_OBSERVER], token->at, to)
             ? PL_REFUSAL_NONE
             : PL_FFT2_REFUSAL_UNOBSERVED;
}

PlRefusal
pl_landing_check (const PlView *view, const PlOrder *order)
{
  const PlToken *token = find_marker (view, order);

  if (token == NULL || !is_due (view, token))
    return pl_forbid (PL_FFT2_REFUSAL_NO_BARRAGE, PL_NONE);
  if (pl_view_is_on_map (view) && !pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, PL_NONE);

  return pl_refuse (check_correction (view, token, order->to), PL_NONE);
}

/* Sets any @fields to show what was plotted, with nothing left to choose. */
static PlBarrage
recall (const PlView *view, const PlToken *token, PlField *fields)
{
  int guns[PL_MAX_TOKEN_STANDS] = { 0 };
  int n_guns = list_guns (view, token, guns);
  int facts[PL_MAX_FIELDS];
  PlBarrage barrage;

  pl_token_get_facts (token, facts);

  barrage = pl_battery_compose (view, guns, n_guns, facts, fields);
  if (fields == NULL)
    return barrage;

  if (facts[PL_FFT2_FIELD_OBSERVER] != PL_NONE)
    fields[PL_FFT2_FIELD_OBSERVER] = (PlField){ facts[PL_FFT2_FIELD_OBSERVER], 1 };

  for (int i = 0; i < PL_MAX_FIELDS; i++)
    pl_field_fix (&fields[i]);

  return barrage;
}

static gboolean
may_scatter (const PlView *view, const PlToken *token, int gun)
{
  return (pl_view_traits (view, gun) & PL_TRAIT_ROCKETS) && token->is_secret;
}

void
pl_landing_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  const PlToken *token = find_marker (view, order);
  int guns[PL_MAX_TOKEN_STANDS] = { 0 };
  PlBarrage barrage;

  if (token == NULL || !is_live (view, token))
    return;

  barrage = recall (view, token, forecast->fields);
  forecast->n_actors = list_guns (view, token, guns);
  if (!is_observed (view, token))
    forecast->caution = pl_refuse (PL_FFT2_REFUSAL_OBSERVER_LOST, PL_NONE);
  else if (token->is_secret
           && (!pl_view_is_on_map (view)
               || pl_observer_sees (view, token->facts[PL_FFT2_FIELD_OBSERVER], token->at,
                                    token->at)))
    forecast->leeway = CORRECTION;
  else if (token->is_secret)
    forecast->caution = pl_refuse (PL_FFT2_REFUSAL_MARKER_UNSEEN, PL_NONE);

  if (may_scatter (view, token, guns[0]) && !pl_view_is_on_map (view))
    forecast->caution = pl_refuse (PL_FFT2_REFUSAL_MAY_SCATTER, PL_NONE);

  pl_barrage_forecast (&barrage, view, order, forecast);
}

/* Returns whether the rockets miss, and moves @point to where they fall. */
static gboolean
scatter (PlRun *run, int launcher, PlPoint *point)
{
  const PlView *view = pl_run_view (run);
  PlRoll accuracy = pl_quality_accuracy_check (view, launcher);
  PlRoll inches = pl_fft2_open_roll (PL_FFT2_ROLL_SCATTER, accuracy.side, 1, PL_D6);
  PlRoll clock = pl_fft2_open_roll (PL_FFT2_ROLL_DIRECTION, accuracy.side, 1, CLOCK_HOURS);
  PlLength distance;
  int hour;

  if (pl_run_roll (run, &accuracy) > 0)
    return FALSE;

  distance = pl_run_roll (run, &inches) * PL_INCH;
  hour = pl_run_roll (run, &clock);
  pl_run_emit (run, (PlEvent){ PL_EVENT_NOTE, PL_NONE,
                               .note = { PL_FFT2_NOTE_SCATTERED, distance, .number = hour } });
  *point = pl_point_offset (*point, hour % CLOCK_HOURS * PL_FULL_CIRCLE / CLOCK_HOURS, distance);

  return TRUE;
}

static void
face_counterfire (PlRun *run, int gun)
{
  const PlView *view = pl_run_view (run);
  PlRoll roll = pl_battery_counterfire (view, gun, view->state->now.turn);

  pl_run_mark (run, gun, PL_FFT2_MARKER_LAST_MISSION, view->state->now.turn);
  if (pl_run_roll (run, &roll) > 0)
    {
      pl_run_report (run, gun, PL_FFT2_RESULT_COUNTERED);
      pl_run_set_status (run, gun, PL_STATUS_DESTROYED);
    }
}

/* On the table, the stands under rockets are known only once they have had their chance to scatter.
 * Their marker stays, no longer secret, and comes up again to land where it then is. */
void
pl_landing_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  PlToken token = view->state->tokens[order->token];
  PlBarrage barrage = recall (view, &token, NULL);
  PlOrder fall = *order;
  int guns[PL_MAX_TOKEN_STANDS] = { 0 };
  int n_guns = list_guns (view, &token, guns);

  if (pl_view_is_on_map (view) && !pl_point_equal (token.at, order->to))
    pl_run_emit (
        run, (PlEvent){ PL_EVENT_NOTE, PL_NONE,
                        .note = { PL_FFT2_NOTE_CORRECTED, pl_point_distance (token.at, order->to),
                                  .number = token.number } });

  if (may_scatter (view, &token, guns[0])
      && (scatter (run, guns[0], &fall.to) || order->n_covered == 0) && !pl_view_is_on_map (view))
    {
      token.is_secret = FALSE;
      pl_run_emit (run, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { order->token, token } });
      return;
    }

  pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_LANDED, token.number);
  take_up (run, order->token);
  pl_barrage_fall (&barrage, run, &fall);
  for (int i = 0; i < n_guns; i++)
    {
      pl_battery_spend (run, guns[i], &barrage);
      face_counterfire (run, guns[i]);
    }
}

static void
book_mission (PlRun *run, const PlToken *token, int turn)
{
  PlBarrage barrage = recall (pl_run_view (run), token, NULL);
  int guns[PL_MAX_TOKEN_STANDS] = { 0 };
  int n_guns = list_guns (pl_run_view (run), token, guns);

  for (int i = 0; i < n_guns; i++)
    {
      pl_battery_spend (run, guns[i], &barrage);
      pl_run_mark (run, guns[i], PL_FFT2_MARKER_LAST_MISSION, turn);
    }
}

void
pl_landing_finish (PlRun *run)
{
  PlOrder order;

  while (pl_landing_suggest (pl_run_view (run), &order))
    pl_landing_run (run, &order);

  pl_landing_clear_markers (run, pl_enemy_of (pl_run_view (run)->state->now.side));
}

void
pl_landing_waive (PlRun *run, PlMoment moment)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (!is_marker_of (token, pl_enemy_of (moment.side)))
        continue;

      if (is_live (view, token))
        book_mission (run, token, moment.turn);
      take_up (run, i);
    }
}

PlRefusal
pl_landing_check_cancel (const PlView *view, const PlOrder *order)
{
  const PlToken *token = find_marker (view, order);

  if (token == NULL || !token->is_secret)
    return pl_forbid (PL_FFT2_REFUSAL_NO_BARRAGE, PL_NONE);

  return pl_refuse (token->n_stands == 0 || is_observed (view, token)
                        ? PL_REFUSAL_NONE
                        : PL_FFT2_REFUSAL_OBSERVER_LOST,
                    PL_NONE);
}

void
pl_landing_cancel (PlRun *run, const PlOrder *order)
{
  pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_CANCELLED,
                      pl_run_view (run)->state->tokens[order->token].number);
  take_up (run, order->token);
}
