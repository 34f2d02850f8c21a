/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §6.4: who is in cohesion, and what it costs not to be. */

#include "support/game.h"

/* Blue's stands are in place. Plays up to the start of their Movement Phase. */
static void
start (Game *game)
{
  game_put (game, RED, "t-80u", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_OVERWATCH_FIRST);
  game_end_phase (game);
}

/* Stands 0 and 1 are together, and stand 2 is 7″ east of them. */
static Game *
unit_with_a_straggler (void)
{
  Game *game = game_new ();

  game_put (game, BLUE, "m1a1", 10, 20);
  game_put_mate (game, 12, 20);
  game_put_mate (game, 20, 20);

  return game;
}

/* §6.4. The example's 2″ is the distance of chapter 24. */
static void
test_example_03_a_chain_from_the_command_stand (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "m1a1", 10, 20);
  game_put_mate (game, 13, 20);
  game_put_mate (game, 16, 20);
  game_put_mate (game, 19, 20);
  game_put_mate (game, 24, 20);
  game_set_option (game, PL_FFT2_OPTION_ONE_TO_ONE, TRUE);
  start (game);
  for (int i = 0; i < 5; i++)
    g_assert_cmpint (game_has (game, i, PL_FFT2_MARKER_ADRIFT), ==, i == 4);
}

/* §6.4. */
static void
test_the_distance_goes_by_quality (void)
{
  static const int inches[PL_N_QUALITIES] = { 4, 4, 6, 8 };

  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    {
      g_autoptr (Game) game = game_new ();

      game_piece (game, game_put (game, BLUE, "m1a1", 10, 20))->quality = quality;
      game_put_mate (game, 11 + inches[quality], 20);
      game_put_mate (game, 12.1 + 2 * inches[quality], 20);
      start (game);
      g_assert_false (game_has (game, 0, PL_FFT2_MARKER_ADRIFT)
                      || game_has (game, 1, PL_FFT2_MARKER_ADRIFT));
      g_assert_true (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
    }
}

/* §6.1, §6.4. */
static void
test_another_unit_is_no_link (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  game_put (game, BLUE, "m1a1", 16, 20);
  start (game);
  g_assert_true (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
}

/* §6.4, §15.4. */
static void
test_recon_stands_and_observers_are_exempt (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();
  int observer = game_put_mate (game, 40, 20);

  game_piece (game, 2)->assignment.is_recon = TRUE;
  game_piece (game, observer)->type = game_type (game, "fist-v");
  start (game);
  g_assert_false (game_has (game, 2, PL_FFT2_MARKER_ADRIFT)
                  || game_has (game, observer, PL_FFT2_MARKER_ADRIFT));
}

/* §6.4, step 1. */
static void
test_the_player_may_name_the_command_stand (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  start (game);
  game_give (game, game_order (game, PL_FFT2_ORDER_COMMAND, 2));
  g_assert_true (game_has (game, 0, PL_FFT2_MARKER_ADRIFT)
                 && game_has (game, 1, PL_FFT2_MARKER_ADRIFT));
  g_assert_false (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
  game_give (game, game_move (game, 2, 21, 20));
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_COMMAND, 0), UNIT_HAS_MOVED);
}

/* §6.1, §6.4. */
static void
test_a_straggler_moves_only_towards_its_unit (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  start (game);
  game_assert_refused (game, game_move (game, 2, 21, 20), STRAYING);
  game_give (game, game_move (game, 2, 18, 20));
  g_assert_true (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
  game_give (game, game_move (game, 2, 17, 20));
  g_assert_false (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
}

/* §6.1, §6.4. */
static void
test_leaving_is_allowed_and_tells_next_turn (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  game_place (game, 2, 14, 20, 90);
  start (game);
  game_give (game, game_move (game, 2, 24, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_true (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
}

/* §6.4. */
static void
test_a_straggler_checks_at_one_worse (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  start (game);
  game_mark (game, 1, PL_FFT2_MARKER_CHECK_DUE);
  game_mark (game, 2, PL_FFT2_MARKER_CHECK_DUE);
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  game_roll (game, FIRE_CHECK, 5 + 1, "5");
  game_assert_status (game, 2, REMOVED);
}

/* §6.4. */
static void
test_on_the_table_the_players_mark_it (void)
{
  g_autoptr (Game) game = unit_with_a_straggler ();

  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_OVERWATCH_FIRST);
  game_mark (game, 0, PL_FFT2_MARKER_ADRIFT);
  game_end_phase (game);
  g_assert_false (game_has (game, 2, PL_FFT2_MARKER_ADRIFT));
  game_mark (game, 0, PL_FFT2_MARKER_SHELLED);
  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 5 + 1, "6");
}

/* Chapter 24. */
static void
test_at_one_to_one_the_units_of_a_formation_keep_together (void)
{
  g_autoptr (Game) game = game_new ();

  for (int i = 0; i < 3; i++)
    {
      game_piece (game, game_put (game, BLUE, "m1a1", 10 + 7 * i + (i == 2), 20))->formation = 1;
      game_put_mate (game, 12 + 7 * i + (i == 2), 20);
    }
  game_set_option (game, PL_FFT2_OPTION_ONE_TO_ONE, TRUE);
  start (game);
  for (int i = 0; i < 6; i++)
    g_assert_cmpint (game_has (game, i, PL_FFT2_MARKER_ADRIFT), ==, i >= 4);
}

/* §6.4. */
static void
test_only_stands_of_the_same_unit_make_links (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "m1a1", 10, 10);
  int second = game_put_mate (game, 10, 16);
  int loner = game_put (game, BLUE, "m1a1", 10, 40);

  game_put (game, BLUE, "m1a1", 10, 13);
  game_put (game, RED, "truck", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_has (game, first, PL_FFT2_MARKER_ADRIFT)
                       + game_has (game, second, PL_FFT2_MARKER_ADRIFT),
                   ==, 1);
  g_assert_false (game_has (game, loner, PL_FFT2_MARKER_ADRIFT));
}

/* §6.4. */
static void
test_command_goes_to_the_larger_group_afresh_each_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int straggler = game_put (game, BLUE, "m1a1", 10, 10);

  game_put_mate (game, 10, 20);
  game_put_mate (game, 10, 22);
  game_put (game, RED, "truck", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_true (game_has (game, straggler, PL_FFT2_MARKER_ADRIFT));

  game_give (game, game_order (game, PL_FFT2_ORDER_COMMAND, straggler));
  g_assert_false (game_has (game, straggler, PL_FFT2_MARKER_ADRIFT));

  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_true (game_has (game, straggler, PL_FFT2_MARKER_ADRIFT));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/03-a-chain-from-the-command-stand",
                   test_example_03_a_chain_from_the_command_stand);
  g_test_add_func ("/fft2/cohesion/the-distance-goes-by-quality",
                   test_the_distance_goes_by_quality);
  g_test_add_func ("/fft2/cohesion/another-unit-is-no-link", test_another_unit_is_no_link);
  g_test_add_func ("/fft2/cohesion/recon-stands-and-observers-are-exempt",
                   test_recon_stands_and_observers_are_exempt);
  g_test_add_func ("/fft2/cohesion/the-player-may-name-the-command-stand",
                   test_the_player_may_name_the_command_stand);
  g_test_add_func ("/fft2/cohesion/a-straggler-moves-only-towards-its-unit",
                   test_a_straggler_moves_only_towards_its_unit);
  g_test_add_func ("/fft2/cohesion/leaving-is-allowed-and-tells-next-turn",
                   test_leaving_is_allowed_and_tells_next_turn);
  g_test_add_func ("/fft2/cohesion/a-straggler-checks-at-one-worse",
                   test_a_straggler_checks_at_one_worse);
  g_test_add_func ("/fft2/cohesion/on-the-table-the-players-mark-it",
                   test_on_the_table_the_players_mark_it);
  g_test_add_func ("/fft2/cohesion/at-one-to-one-the-units-of-a-formation-keep-together",
                   test_at_one_to_one_the_units_of_a_formation_keep_together);
  g_test_add_func ("/fft2/cohesion/only-stands-of-the-same-unit-make-links",
                   test_only_stands_of_the_same_unit_make_links);
  g_test_add_func ("/fft2/cohesion/command-goes-to-the-larger-group-afresh-each-turn",
                   test_command_goes_to_the_larger_group_afresh_each_turn);

  return g_test_run ();
}
