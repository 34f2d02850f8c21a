/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

static Game *
tanks (PlFft2Phase phase)
{
  Game *game = game_new ();

  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "t-80u");
  game_add (game, RED, "t-80u");
  game->scenario->forces[BLUE].kill_points = 3;
  game->scenario->forces[RED].kill_points = 5;
  game_start (game, PL_MODE_TABLE, phase);

  return game;
}

/* §3.2. */
static void
test_empty_phases_are_passed_over (void)
{
  static const PlMoment expected[] = {
    { 1, BLUE, PL_FFT2_PHASE_FIRE },    { 1, RED, PL_FFT2_PHASE_OVERWATCH_FIRST },
    { 1, RED, PL_FFT2_PHASE_MOVEMENT }, { 1, RED, PL_FFT2_PHASE_OVERWATCH_LAST },
    { 1, RED, PL_FFT2_PHASE_FIRE },     { 2, BLUE, PL_FFT2_PHASE_OVERWATCH_FIRST },
  };
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_MOVEMENT);

  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      game_end_phase (game);
      g_assert_cmpmem (&game->battle->state->now, sizeof (PlMoment), &expected[i],
                       sizeof (PlMoment));
    }
}

/* §12.5, §12.6. */
static void
test_who_earns_overwatch (void)
{
  static const struct
  {
    const char *type;
    PlFft2Marker marker;
    gboolean earns;
  } cases[] = {
    { "t-80u", PL_FFT2_MARKER_SUPPRESSED, TRUE }, { "t-80u", PL_FFT2_MARKER_MOVED, FALSE },
    { "t-80u", PL_FFT2_MARKER_FIRED, FALSE },     { "m1a1", PL_FFT2_MARKER_MOVED, TRUE },
    { "m1a1", PL_FFT2_MARKER_MOVED_FAR, FALSE },
  };
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      game_piece (game, 0)->type = game_type (game, cases[i].type);
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, 0, cases[i].marker);
      game_end_phase (game);
      g_assert_cmpint (game_has (game, 0, PL_FFT2_MARKER_OVERWATCH), ==, cases[i].earns);
    }
}

/* §12.6. */
static void
test_overwatch_in_own_movement_replaces_the_fire_phase (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_MOVEMENT);

  g_assert_cmpint (game_refusal (game, game_shot (game, 0, 1, PL_NONE)), ==,
                   PL_FFT2_REFUSAL_NOT_ON_OVERWATCH);
  game_mark (game, 0, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, 0, 1, PL_NONE));
  game_roll (game, HIT, 4, "111");

  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_refusal (game, game_shot (game, 0, 1, PL_NONE)), ==,
                   PL_FFT2_REFUSAL_ALREADY_FIRED);
  game_end_phase (game);
  g_assert_true (game_has (game, 0, PL_FFT2_MARKER_OVERWATCH));
}

/* §3.2. */
static void
test_fire_is_simultaneous (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  game_mark (game, 1, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, 0, 1, PL_NONE));
  game_roll (game, HIT, 4, "411");
  game_roll (game, PENETRATION, 6, "11116");
  game_give (game, game_shot (game, 1, 0, PL_NONE));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, "6");
  game_end_phase (game);

  g_assert_cmpint (game_stand (game, 0)->status, ==, PL_STATUS_DESTROYED);
  g_assert_cmpint (game_stand (game, 1)->status, ==, PL_STATUS_DESTROYED);
  g_assert_cmpint (game->battle->state->outcome.ending, ==, PL_ENDING_FIELD_CLEARED);
}

/* §3.2. */
static void
test_catching_up_rolls_nothing (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);
  PlOrder order = pl_order_make (PL_ORDER_CATCH_UP, BLUE);

  game_mark (game, 1, PL_FFT2_MARKER_SUPPRESSED);
  game_mark (game, 2, PL_FFT2_MARKER_CHECK_DUE);
  game_give (game, game_shot (game, 0, 1, PL_NONE));

  order.until = (PlMoment){ 1, BLUE, PL_FFT2_PHASE_MOVEMENT };
  g_assert_cmpint (game_refusal (game, order), ==, PL_REFUSAL_NOT_LATER);
  order.until = (PlMoment){ 3, BLUE, PL_FFT2_PHASE_FIRE };
  game_give (game, order);

  game_assert_settled (game);
  g_assert_cmpint (game->battle->state->now.turn, ==, 3);
  g_assert_false (game_has (game, 1, PL_FFT2_MARKER_SUPPRESSED)
                  || game_has (game, 2, PL_FFT2_MARKER_CHECK_DUE));
  g_assert_cmpint (game_refusal (game, game_shot (game, 0, 1, PL_NONE)), ==, PL_REFUSAL_NONE);
}

/* §3.1. */
static void
test_the_last_turn_ends_it (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  while (!pl_state_is_over (game->battle->state))
    game_end_phase (game);

  g_assert_cmpint (game->battle->state->now.turn, ==, 3);
  g_assert_cmpint (game->battle->state->now.side, ==, RED);
  g_assert_cmpint (game->battle->state->outcome.ending, ==, PL_ENDING_TIME);
  g_assert_cmpint (game->battle->state->outcome.winner, ==, PL_NONE);
}

/* §5.9. */
static void
test_removed_stands_score_half (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  game_set_status (game, 1, PL_STATUS_DESTROYED);
  game_set_status (game, 2, PL_STATUS_REMOVED);
  game_set_status (game, 0, PL_STATUS_WITHDRAWN);
  game_give (game, pl_order_make (PL_ORDER_END_NOW, BLUE));

  g_assert_cmpint (game->battle->state->outcome.half_points[BLUE], ==, 9); /* 3 and 1½ */
  g_assert_cmpint (game->battle->state->outcome.half_points[RED], ==, 0);
  g_assert_cmpint (game->battle->state->outcome.winner, ==, BLUE);
}

/* §3.1. */
static void
test_conceding_loses_whatever_the_score (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  game_set_status (game, 1, PL_STATUS_DESTROYED);
  game_give (game, pl_order_make (PL_ORDER_CONCEDE, BLUE));
  g_assert_cmpint (game->battle->state->outcome.half_points[BLUE], ==, 6);
  g_assert_cmpint (game->battle->state->outcome.winner, ==, RED);
}

/* §3.1. */
static void
test_an_objective_goes_to_whoever_has_it_alone (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);
  const PlObjective objectives[] = { { NULL, { 10000, 10000 }, 4000, 7, RED, .side = PL_NONE },
                                     { NULL, { 13000, 10000 }, 4000, 2, RED, .side = PL_NONE } };

  g_array_append_vals (game->scenario->objectives, objectives, G_N_ELEMENTS (objectives));
  game_place (game, 0, 10, 10, 0);
  game_place (game, 1, 16, 10, 0);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, pl_order_make (PL_ORDER_END_NOW, BLUE));

  g_assert_cmpint (game->battle->state->outcome.half_points[BLUE], ==, 14);
  g_assert_cmpint (game->battle->state->outcome.half_points[RED], ==, 4);
}

/* §5.9. */
static void
test_a_correction_after_the_end_changes_the_score (void)
{
  g_autoptr (Game) game = tanks (PL_FFT2_PHASE_FIRE);

  game_give (game, pl_order_make (PL_ORDER_END_NOW, BLUE));
  game_set_status (game, 0, PL_STATUS_DESTROYED);
  g_assert_cmpint (game->battle->state->outcome.half_points[RED], ==, 10);
  g_assert_cmpint (game->battle->state->outcome.winner, ==, RED);
}

/* Unlike game_start(), this plays the opening of the battle. */
static void
begin (Game *game, PlMode mode)
{
  PlSetting setting = { game->ratings->tables, game->ratings->catalogue, game->scenario,
                        game->year };

  game->battle = pl_battle_new (
      &setting, pl_state_new (game->scenario, mode, game_piece (game, 0), (int) game->stands->len),
      1);
  game_give (game, pl_order_make (PL_ORDER_BEGIN, BLUE));
}

/* §3.2. */
static void
test_a_ready_side_begins_on_overwatch (void)
{
  g_autoptr (Game) game = game_new ();
  int blue = game_add (game, BLUE, "m1a1");
  int red = game_add (game, RED, "t-80u");

  game->scenario->forces[RED].ready = TRUE;
  begin (game, PL_MODE_TABLE);
  game_assert_allowed (game, game_shot (game, red, blue, PL_FFT2_WEAPON_GUN));
  g_assert_false (game_has (game, blue, PL_FFT2_MARKER_OVERWATCH));
}

/* §14.3. */
static void
test_infantry_placed_in_an_entrenchment_has_it_until_it_moves (void)
{
  static const struct
  {
    const char *terrain;
    PlFft2Marker marker;
  } cases[] = { { "hasty-works", PL_FFT2_MARKER_HASTY_WORKS },
                { "deliberate-works", PL_FFT2_MARKER_DELIBERATE_WORKS } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int infantry = game_put (game, BLUE, "us-infantry", 10, 20);

      game_put (game, RED, "t-80u", 70, 45);
      game_lay (game, cases[i].terrain, 8, 18, 12, 22);
      begin (game, PL_MODE_TABLE);
      g_assert_true (game_has (game, infantry, cases[i].marker));

      game_give (game, game_order (game, PL_FFT2_ORDER_MOVED, infantry));
      g_assert_false (game_has (game, infantry, cases[i].marker));
    }
}

/* §3.1. */
static void
test_an_objective_changes_hands_as_a_player_turn_ends (void)
{
  g_autoptr (Game) game = game_new ();
  const PlObjective objective = { NULL, { 10000, 10000 }, 4000, 7, RED, .side = PL_NONE };

  g_array_append_val (game->scenario->objectives, objective);
  game_put (game, BLUE, "truck", 10, 10);
  game_put (game, RED, "truck", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game->battle->state->holders[0], ==, RED);

  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game->battle->state->holders[0], ==, BLUE);
}

/* §3.1. */
static void
test_a_side_with_only_guns_off_the_table_has_lost_the_field (void)
{
  g_autoptr (Game) game = game_new ();
  const PlObjective objective = { NULL, { 60000, 40000 }, 4000, 7, RED, .side = PL_NONE };

  g_array_append_val (game->scenario->objectives, objective);
  game_put (game, BLUE, "m1a1", 10, 10);
  game_add_off_board (game, RED, "sp-155");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_end_phase (game);

  g_assert_cmpint (game->battle->state->outcome.ending, ==, PL_ENDING_FIELD_CLEARED);
  g_assert_cmpint (game->battle->state->holders[0], ==, BLUE);
}

/* §3.2. */
static void
test_a_fresh_pin_starts_its_time_again (void)
{
  g_autoptr (Game) game = game_new ();
  int infantry = game_add (game, BLUE, "us-infantry");
  int enemy = game_add (game, RED, "popgun");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, infantry, PL_FFT2_MARKER_PINNED);
  game_mark (game, enemy, PL_FFT2_MARKER_HOLD_FIRE);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, enemy, infantry, PL_FFT2_WEAPON_SMALL_ARMS));
  game_roll (game, ANTI_INFANTRY, 4 + 1, "61");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");

  g_assert_cmpint (game->battle->state->now.side, ==, RED);
  g_assert_true (game_has (game, infantry, PL_FFT2_MARKER_PINNED));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/sequence/empty-phases-are-passed-over",
                   test_empty_phases_are_passed_over);
  g_test_add_func ("/fft2/sequence/who-earns-overwatch", test_who_earns_overwatch);
  g_test_add_func ("/fft2/sequence/overwatch-in-own-movement-replaces-the-fire-phase",
                   test_overwatch_in_own_movement_replaces_the_fire_phase);
  g_test_add_func ("/fft2/sequence/fire-is-simultaneous", test_fire_is_simultaneous);
  g_test_add_func ("/fft2/sequence/catching-up-rolls-nothing", test_catching_up_rolls_nothing);
  g_test_add_func ("/fft2/sequence/the-last-turn-ends-it", test_the_last_turn_ends_it);
  g_test_add_func ("/fft2/sequence/removed-stands-score-half", test_removed_stands_score_half);
  g_test_add_func ("/fft2/sequence/conceding-loses-whatever-the-score",
                   test_conceding_loses_whatever_the_score);
  g_test_add_func ("/fft2/sequence/an-objective-goes-to-whoever-has-it-alone",
                   test_an_objective_goes_to_whoever_has_it_alone);
  g_test_add_func ("/fft2/sequence/a-correction-after-the-end-changes-the-score",
                   test_a_correction_after_the_end_changes_the_score);
  g_test_add_func ("/fft2/sequence/a-ready-side-begins-on-overwatch",
                   test_a_ready_side_begins_on_overwatch);
  g_test_add_func ("/fft2/sequence/infantry-placed-in-an-entrenchment-has-it-until-it-moves",
                   test_infantry_placed_in_an_entrenchment_has_it_until_it_moves);
  g_test_add_func ("/fft2/sequence/an-objective-changes-hands-as-a-player-turn-ends",
                   test_an_objective_changes_hands_as_a_player_turn_ends);
  g_test_add_func ("/fft2/sequence/a-side-with-only-guns-off-the-table-has-lost-the-field",
                   test_a_side_with_only_guns_off_the_table_has_lost_the_field);
  g_test_add_func ("/fft2/sequence/a-fresh-pin-starts-its-time-again",
                   test_a_fresh_pin_starts_its_time_again);

  return g_test_run ();
}
