/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/gunnery.h"

Game *
gunnery_new (void)
{
  Game *game = game_new ();

  game_set_option (game, PL_FFT2_OPTION_ARTILLERY_VARIANT, TRUE);

  return game;
}

int
gunnery_add_guns (Game *game, int side, const char *type, int count, PlTask task, PlId supports)
{
  int first = game_add_off_board (game, side, type);

  for (int i = 1; i < count; i++)
    game_add_mate (game);
  pl_fire_plan_set (&game->scenario->forces[side].fire_plan,
                    &(PlAllocation){ game_piece (game, first)->unit, task, supports });

  return first;
}

int
gunnery_add_observer (Game *game)
{
  int observer = game_add_mate (game);

  game_piece (game, observer)->type = game_type (game, "forward-observer");
  game_piece (game, observer)->post = PL_POST_TABLE;

  return observer;
}

void
gunnery_start (Game *game, PlMode mode)
{
  game_start (game, mode, PL_FFT2_PHASE_OVERWATCH_LAST);
  game_end_phase (game);
  g_assert_cmpint (game->battle->state->now.phase, ==, PL_FFT2_PHASE_CALLS);
}

PlOrder
gunnery_call (Game *game, int caller, PlFft2Fact scope, int gun)
{
  PlOrder call = game_aim (game, PL_FFT2_ORDER_CALL, caller, 30, 24);
  PlForecast forecast = game_forecast (game, call);
  const PlField *guns = &forecast.fields[PL_FFT2_FIELD_GUNS];

  for (int i = guns->n_options - 1; i >= 0; i--)
    if (forecast.offers[i].name == (int) scope
        && (gun == PL_NONE || forecast.offers[i].stand == gun))
      call.facts[PL_FFT2_FIELD_GUNS] = guns->options[i];
  g_assert_cmpint (call.facts[PL_FFT2_FIELD_GUNS], !=, PL_NONE);

  return call;
}

PlOffer
gunnery_offer (Game *game, PlOrder call)
{
  PlForecast forecast = game_forecast (game, call);
  const PlField *guns = &forecast.fields[PL_FFT2_FIELD_GUNS];
  int chosen = 0;

  while (guns->options[chosen] != guns->value)
    chosen++;

  return forecast.offers[chosen];
}

void
gunnery_bring_down (Game *game, PlOrder call)
{
  game_give (game, call);
  game_end_phase (game);
  game_answer_faces (game, "6");
  game_give (game, game_landing (game));
}
