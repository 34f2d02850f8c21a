/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-smoke.h"

#define FIRST_MULTISPECTRAL_YEAR 1999
#define N_WINDS 4

static gboolean
is_smoke (const PlToken *token)
{
  return token->kind == PL_FFT2_TOKEN_SMOKE || token->kind == PL_FFT2_TOKEN_INCENDIARY
         || token->kind == PL_FFT2_TOKEN_DISCHARGE;
}

static PlFft2Fact
fact_of (const PlToken *smoke)
{
  return smoke->kind == PL_FFT2_TOKEN_INCENDIARY ? PL_FFT2_FACT_INCENDIARY : PL_FFT2_FACT_SMOKE;
}

static gboolean
blinds (const PlView *view, const PlToken *smoke, int stand)
{
  return stand == PL_NONE || !(pl_view_traits (view, stand) & PL_TRAIT_THERMALS)
         || (smoke->kind != PL_FFT2_TOKEN_INCENDIARY
             && pl_view_has_option (view, PL_FFT2_OPTION_MULTISPECTRAL)
             && view->setting->year >= FIRST_MULTISPECTRAL_YEAR);
}

void
pl_smoke_list_screens (const PlView *view, int stand, PlScreens *screens)
{
  screens->n_screens = 0;
  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];

      if (is_smoke (token) && blinds (view, token, stand))
        {
          PlScreen *screen = &screens->screens[screens->n_screens++];

          pl_token_outline (token, screen->corners);
          screen->token = i;
          screen->engulfs = token->kind == PL_FFT2_TOKEN_DISCHARGE;
        }
    }
}

static gboolean
lies_on (const PlOutline *smoke, const PlBase *base)
{
  PlOutline outline = pl_base_outline (base);

  return pl_outline_is_within (smoke, &outline, 0);
}

PlFft2Fact
pl_smoke_between (const PlView *view, const PlBase *firer, const PlBase *target)
{
  PlFft2Fact worst = PL_FFT2_FACT_NO_SMOKE;

  for (int i = 0; i < view->state->n_tokens; i++)
    {
      const PlToken *token = &view->state->tokens[i];
      PlPoint corners[4];
      PlOutline smoke;

      if (!is_smoke (token))
        continue;

      smoke = pl_token_outline (token, corners);
      if (lies_on (&smoke, firer) || lies_on (&smoke, target)
          || pl_outline_crosses (&smoke, pl_base_centre (firer), pl_base_centre (target)))
        worst = MAX (worst, fact_of (token));
    }

  return worst;
}

gboolean
pl_smoke_covers (const PlView *view, const PlBase *base)
{
  return pl_smoke_between (view, base, base) != PL_FFT2_FACT_NO_SMOKE;
}

/* On the table a screen remembers who is in it. */
static PlFft2Fact
find_screen_over (const PlState *state, int stand)
{
  PlFft2Fact worst = PL_FFT2_FACT_NO_SMOKE;

  for (int i = 0; i < state->n_tokens; i++)
    if (is_smoke (&state->tokens[i]) && pl_token_has_stand (&state->tokens[i], stand))
      worst = MAX (worst, fact_of (&state->tokens[i]));

  return worst;
}

PlFft2Fact
pl_smoke_around (const PlView *view, int stand)
{
  if (!pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_IN_SMOKE))
    return PL_FFT2_FACT_NO_SMOKE;

  return find_screen_over (view->state, stand) == PL_FFT2_FACT_INCENDIARY ? PL_FFT2_FACT_INCENDIARY
                                                                          : PL_FFT2_FACT_SMOKE;
}

void
pl_smoke_leave (PlRun *run, int stand)
{
  const PlState *state = pl_run_view (run)->state;

  pl_run_mark (run, stand, PL_FFT2_MARKER_IN_SMOKE, FALSE);
  for (int i = 0; i < state->n_tokens; i++)
    {
      const PlToken *smoke = &state->tokens[i];
      PlToken left;

      if (!is_smoke (smoke) || !pl_token_has_stand (smoke, stand))
        continue;

      left = *smoke;
      left.n_stands = 0;
      memset (left.stands, 0, sizeof left.stands);
      for (int j = 0; j < smoke->n_stands; j++)
        if (smoke->stands[j] != stand)
          left.stands[left.n_stands++] = smoke->stands[j];
      pl_run_emit (run, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { i, left } });
    }
}

PlAngle
pl_smoke_wind (const PlView *view)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (view->state->tokens[i].kind == PL_FFT2_TOKEN_WIND)
      return view->state->tokens[i].facing;

  return PL_NONE;
}

PlAngle
pl_smoke_find_wind (PlRun *run, int side)
{
  static const int blows_towards[N_WINDS] = { 180, 0, 270, 90 };
  PlRoll roll = pl_fft2_open_roll (PL_FFT2_ROLL_WIND, side, 1, PL_D6);
  PlToken wind = pl_token_make (PL_FFT2_TOKEN_WIND, side, 0, (PlPoint){ 0 });
  int face;

  if (pl_smoke_wind (pl_run_view (run)) != PL_NONE)
    return pl_smoke_wind (pl_run_view (run));

  do
    face = pl_run_roll (run, &roll);
  while (face < 1 || face > N_WINDS);

  wind.facing = blows_towards[face - 1] * PL_DEGREE;
  pl_run_add_token (run, &wind);
  pl_run_note (run, PL_NONE, PL_FFT2_NOTE_WIND_NORTH + face - 1, 0);

  return wind.facing;
}

/* All kinds of smoke share one run of numbers. */
static PlToken
make_smoke (
    const PlState *state, PlFft2Token kind, int side, PlPoint at, PlAngle bearing, PlExtent extent)
{
  PlToken smoke = pl_token_make (kind, side, 1, at);

  for (int i = 0; i < state->n_tokens; i++)
    if (is_smoke (&state->tokens[i]))
      smoke.number = MAX (smoke.number, state->tokens[i].number + 1);

  smoke.facing = bearing;
  smoke.length = extent.length;
  smoke.width = extent.width;

  return smoke;
}

void
pl_smoke_lay (PlRun *run, PlFft2Token kind, const PlOrder *order, PlAngle bearing, PlExtent extent)
{
  PlToken smoke =
      make_smoke (pl_run_view (run)->state, kind, order->side, order->to, bearing, extent);

  for (int i = 0; i < MIN (order->n_covered, PL_MAX_TOKEN_STANDS); i++)
    {
      smoke.stands[smoke.n_stands++] = (gint16) order->covered[i];
      pl_run_mark (run, order->covered[i], PL_FFT2_MARKER_IN_SMOKE, TRUE);
    }

  pl_run_add_token (run, &smoke);
  pl_run_emit (
      run, (PlEvent){ PL_EVENT_NOTE, PL_NONE,
                      .note = { PL_FFT2_NOTE_SMOKE_LAID, extent.length, .number = smoke.number } });
}

void
pl_smoke_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i))
        && pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_DISCHARGING))
      pl_duties_add (duties, PL_FFT2_DUTY_DISCHARGE, i);
}

PlRefusal
pl_smoke_check_discharge (const PlView *view, int stand)
{
  const PlStandState *vehicle = pl_view_stand (view, stand);

  if (!pl_stand_is_on_table (vehicle) || pl_view_type (view, vehicle)->kind != PL_KIND_VEHICLE
      || pl_fft2_has (vehicle, PL_FFT2_MARKER_DISCHARGING))
    return pl_forbid (PL_FFT2_REFUSAL_DISCHARGED, stand);
  if (pl_fft2_has (vehicle, PL_FFT2_MARKER_DISCHARGED))
    return pl_refuse (PL_FFT2_REFUSAL_DISCHARGED, stand);

  return pl_refuse (pl_fft2_allows_overwatch (view->state->now.phase)
                        ? PL_REFUSAL_NONE
                        : PL_FFT2_REFUSAL_NOT_FIRE_PHASE,
                    stand);
}

void
pl_smoke_ready_dischargers (PlRun *run, const PlOrder *order, int stand)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_DISCHARGING, TRUE);
}

/* On the table the screen remembers its vehicle, to take the marker off when it clears. */
void
pl_smoke_fire_dischargers (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *vehicle = pl_view_stand (view, i);

      if (pl_fft2_has (vehicle, PL_FFT2_MARKER_DISCHARGING) && pl_stand_is_on_table (vehicle))
        {
          PlToken smoke = make_smoke (view->state, PL_FFT2_TOKEN_DISCHARGE, vehicle->side,
                                      vehicle->at, vehicle->facing, (PlExtent){ PL_INCH, PL_INCH });

          if (!pl_view_is_on_map (view))
            {
              smoke.stands[smoke.n_stands++] = (gint16) i;
              pl_run_mark (run, i, PL_FFT2_MARKER_IN_SMOKE, TRUE);
            }

          pl_run_add_token (run, &smoke);
          pl_run_mark (run, i, PL_FFT2_MARKER_DISCHARGED, TRUE);
          pl_run_note_number (run, i, PL_FFT2_NOTE_DISCHARGED, smoke.number);
        }

      pl_run_mark (run, i, PL_FFT2_MARKER_DISCHARGING, FALSE);
    }
}

gboolean
pl_smoke_is_present (const PlView *view)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (is_smoke (&view->state->tokens[i]))
      return TRUE;

  return FALSE;
}

static int
highest_clearing_face (const PlToken *smoke)
{
  if (smoke->kind == PL_FFT2_TOKEN_DISCHARGE)
    return 3;

  return smoke->kind == PL_FFT2_TOKEN_INCENDIARY ? 2 : 1;
}

void
pl_smoke_disperse (PlRun *run)
{
  const PlState *state = pl_run_view (run)->state;

  for (int i = 0; i < state->n_tokens; i++)
    {
      const PlToken smoke = state->tokens[i];
      PlRoll roll = pl_fft2_low_roll (PL_FFT2_ROLL_SMOKE, state->now.side, PL_NONE,
                                      highest_clearing_face (&smoke));

      roll.number = smoke.number;
      if (!is_smoke (&smoke) || pl_run_roll (run, &roll) == 0)
        continue;

      pl_run_remove_token (run, i);
      for (int j = 0; j < smoke.n_stands; j++)
        if (find_screen_over (state, smoke.stands[j]) == PL_FFT2_FACT_NO_SMOKE)
          pl_run_mark (run, smoke.stands[j], PL_FFT2_MARKER_IN_SMOKE, FALSE);
      pl_run_note_number (run, PL_NONE, PL_FFT2_NOTE_SMOKE_GONE, smoke.number);
    }
}
