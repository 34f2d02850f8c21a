/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §3.2: reinforcements, which come on in their side's Command Phase. */

#include "support/game.h"

#define TANK 1

static void
delay (Game *game, int stand, int turn, gboolean off_board)
{
  PlStandState *piece = game_piece (game, stand);
  PlPlacement placement = { piece->id, piece->at, piece->facing, turn, piece->carrier, off_board };

  piece->post = PL_POST_RESERVE;
  g_array_append_val (game->scenario->forces[piece->side].placements, placement);
}

/* Blue has a truck, and two tanks that come in turn 2. */
static Game *
tanks_to_come (void)
{
  Game *game = game_new ();

  game_put (game, BLUE, "truck", 3, 40);
  delay (game, game_put (game, BLUE, "m1a1", 2, 20), 2, FALSE);
  delay (game, game_put (game, BLUE, "m1a1", 2, 22), 2, FALSE);
  game_put (game, RED, "t-72b", 30, 20);

  return game;
}

/* §3.2. */
static void
test_they_take_no_part_until_their_turn (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = tanks_to_come ();
      int kind = mode == PL_MODE_MAP ? PL_FFT2_ORDER_MOVE : PL_FFT2_ORDER_MOVED;

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_assert_refused (game, game_aim (game, kind, TANK, 5, 20), ABSENT);
      game_skip_to (game, BLUE, PL_FFT2_PHASE_COMMAND);
      g_assert_cmpint (game->battle->state->now.turn, ==, 2);
      g_assert_true (game_has_duty (game, PL_FFT2_DUTY_ARRIVAL));
      game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
      game_assert_allowed (game, game_aim (game, kind, TANK, 12, 20));
    }
}

/* §3.2. */
static void
test_they_may_be_placed_along_their_own_edge (void)
{
  g_autoptr (Game) game = tanks_to_come ();

  game_lay (game, "forest", 0, 0, 10, 5);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, 0, 3, 30), NOT_ARRIVING);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 20, 30), OFF_EDGE);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 3, 3), IMPASSABLE);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 3, 40), OCCUPIED);
  game_give (game, order_joined (game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 3, 30), TANK + 1));
  g_assert_cmpint (game_stand (game, TANK + 1)->at.y, ==, 32 * PL_INCH);
  game_end_phase (game);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 3, 20), NOT_ARRIVING);
  g_assert_cmpint (game_allowance (game, TANK), ==, 10 * PL_INCH);
}

/* §3.2. */
static void
test_the_defenders_come_in_its_own_turn_with_their_passengers (void)
{
  g_autoptr (Game) game = game_new ();
  int carrier, rider, gun;

  game_put (game, BLUE, "truck", 3, 40);
  carrier = game_put (game, RED, "bmp-3", 70, 20);
  rider = game_add_passenger (game, carrier, "soviet-infantry");
  gun = game_add (game, RED, "sp-155");
  delay (game, carrier, 2, FALSE);
  delay (game, rider, 2, FALSE);
  delay (game, gun, 2, TRUE);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_stand (game, carrier)->post, ==, PL_POST_RESERVE);

  /* A side with stands still to come has not lost. */
  game_skip_to (game, RED, PL_FFT2_PHASE_COMMAND);
  g_assert_cmpint (game_stand (game, carrier)->post, ==, PL_POST_TABLE);
  g_assert_cmpint (game_stand (game, rider)->post, ==, PL_POST_CARRIED);
  g_assert_cmpint (game_stand (game, gun)->post, ==, PL_POST_OFF_BOARD);
}

static void
test_a_unit_that_needs_a_roll_tries_each_turn (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "truck", 3, 40);
  delay (game, game_put (game, BLUE, "m1a1", 20, 2), 2, FALSE);
  delay (game, game_put_mate (game, 22, 2), 2, FALSE);
  game_put (game, RED, "truck", 70, 46);
  for (guint i = 0; i < 2; i++)
    {
      pl_force_placement (&game->scenario->forces[BLUE], i)->needs = 4;
      pl_force_placement (&game->scenario->forces[BLUE], i)->approach = PL_APPROACH_NORTH;
    }
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);

  for (int turn = 2; turn <= 3; turn++)
    {
      while (pl_battle_question (game->battle) == NULL)
        game_end_phase (game);
      game_roll (game, ARRIVAL, 4, turn == 2 ? "3" : "4");
      game_assert_settled (game);
      g_assert_cmpint (game->battle->state->now.turn, ==, turn);
      g_assert_cmpint (game_stand (game, TANK + 1)->post, ==,
                       turn == 2 ? PL_POST_RESERVE : PL_POST_TABLE);
    }

  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 24, 2));
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_DEPLOY, TANK, 2, 20), OFF_EDGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/reinforcements/they-take-no-part-until-their-turn",
                   test_they_take_no_part_until_their_turn);
  g_test_add_func ("/fft2/reinforcements/they-may-be-placed-along-their-own-edge",
                   test_they_may_be_placed_along_their_own_edge);
  g_test_add_func ("/fft2/reinforcements/the-defenders-come-in-its-own-turn-with-their-passengers",
                   test_the_defenders_come_in_its_own_turn_with_their_passengers);

  g_test_add_func ("/fft2/reinforcements/a-unit-that-needs-a-roll-tries-each-turn",
                   test_a_unit_that_needs_a_roll_tries_each_turn);

  return g_test_run ();
}
