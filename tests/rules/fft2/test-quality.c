/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

static void
force_a_check (Game *game, int firer, int target)
{
  game_give (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, "4");
}

/* §5.3, §5.4, §5.5. */
static void
test_example_01_one_fire_check_in_a_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int m1 = game_add (game, BLUE, "m1a1");
  int first = game_add (game, RED, "t-80u");
  int second = game_add (game, RED, "t-80u");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, first, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, second, PL_FFT2_MARKER_OVERWATCH);

  force_a_check (game, first, m1);
  game_assert_settled (game);
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");

  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  force_a_check (game, second, m1);
  game_end_phase (game);
  game_assert_settled (game);
  g_assert_true (pl_stand_is_in_play (game_stand (game, m1)));

  /* The next player turn is a new one. */
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  force_a_check (game, first, m1);
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, m1)->status, ==, PL_STATUS_REMOVED);
}

/* §5.1, §5.2, §5.3, §5.9. */
static void
test_numbers_by_quality (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "m1a1");
  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    game_piece (game, game_add (game, RED, "t-80u"))->quality = quality;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int i = 1; i <= PL_N_QUALITIES; i++)
    game_mark (game, i, PL_FFT2_MARKER_CHECK_DUE);

  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 6, "6");
  game_roll (game, FIRE_CHECK, 5, "5");
  game_roll (game, FIRE_CHECK, 4, "4");
  game_roll (game, FIRE_CHECK, 3, "2");
  g_assert_cmpint (pl_state_count (game->battle->state, RED, PL_STATUS_IN_PLAY), ==, 3);
}

/* §5.6, §15.1. */
static void
test_light_shells_help_only_armour (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "m1a1");
  int battered = game_add (game, BLUE, "m1a1");
  int infantry = game_add (game, BLUE, "us-infantry");

  game_add (game, RED, "t-80u");
  game_piece (game, tank)->quality = PL_QUALITY_ELITE;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int i = tank; i <= infantry; i++)
    game_mark (game, i, PL_FFT2_MARKER_SHELLED_LIGHTLY);
  game_mark (game, battered, PL_FFT2_MARKER_SHELLED);

  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 2, "2"); /* 3 less 2, but a natural 1 fails */
  game_roll (game, SHELLING_CHECK, 5, "4");
  game_roll (game, SHELLING_CHECK, 5, "5");

  /* The markers outlast the Final Phase that follows at once, and go in their owner's next. */
  g_assert_true (game_has (game, tank, PL_FFT2_MARKER_SUPPRESSED));
  g_assert_true (game_has (game, infantry, PL_FFT2_MARKER_PINNED));
  g_assert_cmpint (game_stand (game, battered)->status, ==, PL_STATUS_REMOVED);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_true (game_has (game, infantry, PL_FFT2_MARKER_PINNED));
  game_end_phase (game);
  g_assert_false (game_has (game, infantry, PL_FFT2_MARKER_PINNED));
}

/* §5.3, §5.8. */
static void
test_close_combat_checks_have_no_limit (void)
{
  g_autoptr (Game) game = game_new ();
  int attacker = game_add (game, BLUE, "forward-observer");
  int defender = game_add (game, RED, "soviet-infantry");
  PlOrder assault;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  assault = game_order (game, PL_FFT2_ORDER_ASSAULT, attacker);
  pl_order_toggle_covered (&assault, defender);
  game_give (game, assault);

  game_roll (game, ANTI_INFANTRY, 2, "61"); /* 3+, and +2 for moving in the open */
  game_roll (game, CLOSE_COMBAT_CHECK, 5, "5");
  game_roll (game, ANTI_INFANTRY, 2, "61"); /* now −1 for the pin */
  game_roll (game, CLOSE_COMBAT_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, attacker)->status, ==, PL_STATUS_REMOVED);
}

/* Red's unit is stands 1 to @size. */
static Game *
game_with_unit (int size)
{
  Game *game = game_new ();

  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "t-80u");
  for (int i = 1; i < size; i++)
    game_add_mate (game);
  game_add (game, RED, "bmp-3");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  return game;
}

/* §5.7. */
static void
test_two_thirds_lost_and_each_loss_after (void)
{
  g_autoptr (Game) game = game_with_unit (9);

  for (int i = 1; i <= 5; i++)
    game_set_status (game, i, PL_STATUS_DESTROYED);
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);

  game_set_status (game, 6, PL_STATUS_REMOVED);
  game_end_phase (game);
  game_roll (game, LOSS_CHECK, 5, "5");
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);

  game_set_status (game, 7, PL_STATUS_DESTROYED);
  game_end_phase (game);
  game_roll (game, LOSS_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, 8)->status, ==, PL_STATUS_REMOVED);
  g_assert_cmpint (game_stand (game, 9)->status, ==, PL_STATUS_REMOVED);
  game_assert_settled (game);
}

/* §5.7. */
static void
test_the_last_stand_checks (void)
{
  g_autoptr (Game) game = game_with_unit (2);

  game_set_status (game, 1, PL_STATUS_DESTROYED);
  game_end_phase (game);
  game_roll (game, LOSS_CHECK, 5, "6");
  game_assert_settled (game);
  g_assert_true (pl_stand_is_in_play (game_stand (game, 2)));
}

/* §5.7. */
static void
test_withdrawing_is_no_loss (void)
{
  g_autoptr (Game) game = game_with_unit (3);

  game_set_status (game, 1, PL_STATUS_WITHDRAWN);
  game_set_status (game, 2, PL_STATUS_WITHDRAWN);
  game_end_phase (game);
  game_assert_settled (game);
}

/* §5.5. */
static void
test_a_stand_checks_before_it_withdraws (void)
{
  g_autoptr (Game) game = game_with_unit (2);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, 0, PL_FFT2_MARKER_CHECK_DUE);
  game_give (game, game_order (game, PL_FFT2_ORDER_WITHDRAW, 0));
  game_roll (game, FIRE_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, 0)->status, ==, PL_STATUS_REMOVED);
}

/* §5.3. */
static void
test_a_check_marked_during_the_rolls_is_taken (void)
{
  g_autoptr (Game) game = game_with_unit (3);

  game_mark (game, 2, PL_FFT2_MARKER_CHECK_DUE);
  game_end_phase (game);
  game_mark (game, 1, PL_FFT2_MARKER_CHECK_DUE);
  game_roll (game, FIRE_CHECK, 5, "5");
  game_roll (game, FIRE_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, 1)->status, ==, PL_STATUS_REMOVED);
}

/* §5.3, §14.2. */
static void
test_a_check_passed_early_pins_at_the_usual_time (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-infantry");
  game_add_mate (game);
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, 0, 2, PL_NONE));
  pl_play_answer (&pl_fft2, game->battle,
                  &(PlAnswer){ PL_ANSWER_RESULT, .result = PL_FFT2_RESULT_PASSED });

  game_give (game, game_shot (game, 1, 2, PL_NONE));
  g_assert_false (pl_battle_question (game->battle)->results & (1u << PL_FFT2_RESULT_FAILED));
  game_roll (game, ANTI_INFANTRY, 3, "11");
  game_end_phase (game);
  game_assert_settled (game);
  g_assert_true (game_has (game, 2, PL_FFT2_MARKER_PINNED));
}

/* §5.7. The unit rolls once, at the quality of most of it. */
static void
test_passengers_count_towards_a_units_losses (void)
{
  g_autoptr (Game) game = game_new ();
  int first;

  game_add (game, BLUE, "m1a1");
  first = game_add (game, RED, "bmp-3");
  game_add_passenger (game, first, "soviet-infantry");
  for (int i = 0; i < 2; i++)
    {
      int carrier = game_add (game, RED, "bmp-3");

      game_piece (game, carrier)->unit = game_piece (game, first)->unit;
      game_piece (game, carrier)->quality = i == 0 ? PL_QUALITY_AVERAGE : PL_QUALITY_VETERAN;
      game_add_passenger (game, carrier, "soviet-infantry");
    }
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_set_status (game, first, PL_STATUS_REMOVED);
  game_set_status (game, first + 2, PL_STATUS_REMOVED);
  game_end_phase (game);
  game_roll (game, LOSS_CHECK, 4, "3");
  g_assert_cmpint (pl_state_count (game->battle->state, RED, PL_STATUS_REMOVED), ==, 6);
}

/* §5.3. */
static void
test_one_artillery_check_is_rolled_in_each_player_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "m1a1");

  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, tank, PL_FFT2_MARKER_SHELLED);
  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 5, "5");

  game_mark (game, tank, PL_FFT2_MARKER_SHELLED);
  game_end_phase (game);
  game_assert_settled (game);

  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, tank, PL_FFT2_MARKER_SHELLED);
  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 5, "5");
}

/* §5.7. */
static void
test_a_unit_checks_at_the_worse_of_two_qualities_that_tie (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_add (game, BLUE, "m1a1");

  for (int i = 1; i < 6; i++)
    game_add_mate (game);
  game_piece (game, first)->quality = PL_QUALITY_VETERAN;
  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int i = 2; i < 6; i++)
    game_set_status (game, first + i, PL_STATUS_DESTROYED);

  game_end_phase (game);
  game_roll (game, LOSS_CHECK, 5, "5");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/01-one-fire-check-in-a-turn",
                   test_example_01_one_fire_check_in_a_turn);
  g_test_add_func ("/fft2/quality/numbers-by-quality", test_numbers_by_quality);
  g_test_add_func ("/fft2/quality/light-shells-help-only-armour",
                   test_light_shells_help_only_armour);
  g_test_add_func ("/fft2/quality/close-combat-checks-have-no-limit",
                   test_close_combat_checks_have_no_limit);
  g_test_add_func ("/fft2/quality/two-thirds-lost-and-each-loss-after",
                   test_two_thirds_lost_and_each_loss_after);
  g_test_add_func ("/fft2/quality/the-last-stand-checks", test_the_last_stand_checks);
  g_test_add_func ("/fft2/quality/withdrawing-is-no-loss", test_withdrawing_is_no_loss);
  g_test_add_func ("/fft2/quality/a-stand-checks-before-it-withdraws",
                   test_a_stand_checks_before_it_withdraws);
  g_test_add_func ("/fft2/quality/a-check-marked-during-the-rolls-is-taken",
                   test_a_check_marked_during_the_rolls_is_taken);
  g_test_add_func ("/fft2/quality/a-check-passed-early-pins-at-the-usual-time",
                   test_a_check_passed_early_pins_at_the_usual_time);
  g_test_add_func ("/fft2/quality/passengers-count-towards-a-units-losses",
                   test_passengers_count_towards_a_units_losses);
  g_test_add_func ("/fft2/quality/one-artillery-check-is-rolled-in-each-player-turn",
                   test_one_artillery_check_is_rolled_in_each_player_turn);
  g_test_add_func ("/fft2/quality/a-unit-checks-at-the-worse-of-two-qualities-that-tie",
                   test_a_unit_checks_at_the_worse_of_two_qualities_that_tie);

  return g_test_run ();
}
