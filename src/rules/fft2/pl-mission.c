/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-mission.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-observers.h"

#define MAX_DECOYS 3

typedef struct
{
  PlRefusal refusal; /* of a gun that is left out */
  int n_guns;
  int guns[PL_MAX_TOKEN_STANDS];
} Guns;

/* The defender's missions land in the next game turn. */
static int
landing_turn (const PlView *view)
{
  return view->state->now.turn + (view->state->now.side != view->setting->scenario->attacker);
}

static PlRefusal
check_gun (const PlView *view, int stand)
{
  const PlStandState *gun = pl_view_stand (view, stand);
  const PlStandType *type = pl_view_type (view, gun);

  if (!pl_battery_is_gun (type))
    return pl_forbid (PL_FFT2_REFUSAL_NO_ARTILLERY, stand);
  if (!pl_stand_is_in_play (gun) || gun->post == PL_POST_RESERVE)
    return pl_forbid (PL_FFT2_REFUSAL_ABSENT, stand);
  if (pl_fft2_has (gun, PL_FFT2_MARKER_ON_MISSION))
    return pl_forbid (PL_FFT2_REFUSAL_ON_MISSION, stand);
  if (!pl_fft2_is_own_phase (view, gun, PL_FFT2_PHASE_COMMAND))
    return pl_refuse (PL_FFT2_REFUSAL_NOT_COMMAND, stand);
  if (pl_stand_is_carried (gun))
    return pl_refuse (PL_FFT2_REFUSAL_CARRIED, stand);
  if ((type->traits & PL_TRAIT_ROCKETS) && pl_fft2_has (gun, PL_FFT2_MARKER_LAST_MISSION))
    return pl_refuse (PL_FFT2_REFUSAL_ROCKETS_SPENT, stand);
  if (pl_view_has_option (view, PL_FFT2_OPTION_RESTED_GUNS) && !gun->assignment.is_organic
      && pl_battery_is_unrested (gun, landing_turn (view)))
    return pl_refuse (PL_FFT2_REFUSAL_MUST_REST, stand);

  return PL_ALLOWED;
}

gboolean
pl_mission_is_possible (const PlView *view, int stand)
{
  return !pl_fft2_uses_variant (view) && check_gun (view, stand).reason == PL_REFUSAL_NONE;
}

/* A rocket launcher's row is a whole mission, and so fires without its neighbours. */
static gboolean
fires_with (const PlView *view, const PlStandState *gun, const PlStandState *other)
{
  if (pl_view_type (view, gun)->traits & PL_TRAIT_ROCKETS)
    return FALSE;

  return pl_battery_is_shared (gun, other)
         || (gun->assignment.is_massed && gun->unit == other->unit && gun->type == other->type);
}

static gboolean
is_called (const PlView *view, const PlOrder *order, int stand)
{
  const PlStandState *other = pl_view_stand (view, stand);

  for (int i = 0; i < order->n_actors; i++)
    if (order->actors[i] == stand
        || (other->side == order->side
            && fires_with (view, pl_view_stand (view, order->actors[i]), other)))
      return TRUE;

  return FALSE;
}

/* Guns that cannot go together leave the mission with none. */
static Guns
muster (const PlView *view, const PlOrder *order)
{
  Guns self = { PL_ALLOWED };
  int first = view->state->n_stands;
  int end = 0;

  /* A gun calls on no others but those of its unit. */
  for (int i = 0; i < order->n_actors; i++)
    {
      first = MIN (first, pl_state_unit_start (view->state, order->actors[i]));
      end = MAX (end, pl_state_unit_end (view->state, order->actors[i]));
    }

  for (int i = first; i < end; i++)
    {
      PlRefusal refusal;

      if (!is_called (view, order, i))
        continue;

      refusal = check_gun (view, i);
      if (refusal.reason == PL_REFUSAL_NONE && !pl_battery_reaches (view, i, order->to))
        refusal = pl_refuse (PL_FFT2_REFUSAL_OUT_OF_RANGE, i);

      if (!pl_refusal_is_waived (refusal, order))
        self.refusal = pl_refusal_choose (self.refusal, refusal);
      else if (self.n_guns > 0
               && pl_view_stand (view, i)->type != pl_view_stand (view, self.guns[0])->type)
        return (Guns){ pl_forbid (PL_FFT2_REFUSAL_MIXED_GUNS, i) };
      else if (self.n_guns == PL_MAX_TOKEN_STANDS)
        return (Guns){ pl_forbid (PL_FFT2_REFUSAL_TOO_MANY_GUNS, i) };
      else
        self.guns[self.n_guns++] = i;
    }

  return self;
}

/* Returns PL_NONE if nobody can call for it. */
static int
choose_observer (const PlView *view, const PlOrder *order, const Guns *guns, PlField *field)
{
  pl_observers_offer (view, order->side, guns->guns[0], &order->to, field);

  return pl_field_settle (field, order->facts[PL_FFT2_FIELD_OBSERVER]);
}

PlRefusal
pl_mission_check_marker (const PlView *view, const PlOrder *order)
{
  if (pl_state_find_free_token (view->state) == PL_NONE)
    return pl_forbid (PL_REFUSAL_NO_ROOM, PL_NONE);
  if (pl_view_is_on_map (view) && !pl_map_contains (&view->setting->scenario->map, order->to))
    return pl_forbid (PL_FFT2_REFUSAL_OFF_TABLE, PL_NONE);

  return PL_ALLOWED;
}

PlRefusal
pl_mission_check (const PlView *view, const PlOrder *order)
{
  Guns guns = muster (view, order);
  PlField observers = { 0 };

  if (pl_mission_check_marker (view, order).reason != PL_REFUSAL_NONE)
    return pl_mission_check_marker (view, order);
  if (guns.n_guns == 0)
    return guns.refusal;

  return pl_refuse (choose_observer (view, order, &guns, &observers) == PL_NONE
                        ? PL_FFT2_REFUSAL_NO_OBSERVER
                        : PL_REFUSAL_NONE,
                    PL_NONE);
}

void
pl_mission_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  Guns guns = muster (view, order);
  PlBarrage barrage;

  if (guns.n_guns == 0)
    return;

  barrage = pl_battery_compose (view, guns.guns, guns.n_guns, order->facts, forecast->fields);
  choose_observer (view, order, &guns, &forecast->fields[PL_FFT2_FIELD_OBSERVER]);
  pl_barrage_forecast (&barrage, view, order, forecast);

  forecast->n_actors = guns.n_guns;
  for (int i = guns.n_guns - 1; i >= 0; i--)
    if (pl_battery_counterfire (view, guns.guns[i], landing_turn (view)).dice.total > 0)
      forecast->caution = pl_refuse (PL_FFT2_REFUSAL_COUNTERBATTERY, guns.guns[i]);
}

static PlToken
make_marker (const PlView *view, const PlOrder *order)
{
  PlToken token =
      pl_token_make (PL_FFT2_TOKEN_BARRAGE, order->side,
                     pl_state_number_token (view->state, PL_FFT2_TOKEN_BARRAGE), order->to);

  token.is_secret = TRUE;

  return token;
}

/* The log says the same for a mission and a decoy. */
static void
place_marker (PlRun *run, const PlToken *token)
{
  pl_run_add_token (run, token);
  pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_PLOTTED, token->number);
}

void
pl_mission_plot (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autofree PlField *fields = g_new0 (PlField, PL_MAX_FIELDS);
  PlToken token = make_marker (view, order);
  Guns guns = muster (view, order);

  pl_battery_compose (view, guns.guns, guns.n_guns, order->facts, fields);
  choose_observer (view, order, &guns, &fields[PL_FFT2_FIELD_OBSERVER]);
  for (int i = 0; i < PL_MAX_FIELDS; i++)
    if (fields[i].n_options > 0)
      token.facts[i] = (gint16) fields[i].value;

  for (int i = 0; i < guns.n_guns; i++)
    {
      token.stands[token.n_stands++] = (gint16) guns.guns[i];
      pl_run_mark (run, guns.guns[i], PL_FFT2_MARKER_ON_MISSION, TRUE);
      pl_run_mark (run, guns.guns[i], PL_FFT2_MARKER_OVERWATCH, FALSE);
    }

  place_marker (run, &token);
}

PlRefusal
pl_mission_check_decoy (const PlView *view, const PlOrder *order)
{
  int n_decoys = 0;

  if (pl_mission_check_marker (view, order).reason != PL_REFUSAL_NONE)
    return pl_mission_check_marker (view, order);
  if (view->state->now.side != order->side || view->state->now.phase != PL_FFT2_PHASE_COMMAND)
    return pl_refuse (PL_FFT2_REFUSAL_NOT_COMMAND, PL_NONE);

  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      n_decoys += token->kind == PL_FFT2_TOKEN_BARRAGE && token->side == order->side
                  && token->n_stands == 0;
    }

  return pl_refuse (n_decoys >= MAX_DECOYS ? PL_FFT2_REFUSAL_DECOYS : PL_REFUSAL_NONE, PL_NONE);
}

void
pl_mission_place_decoy (PlRun *run, const PlOrder *order)
{
  PlToken token = make_marker (pl_run_view (run), order);

  place_marker (run, &token);
}
