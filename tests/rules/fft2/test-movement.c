/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapter 6: allowances, turning and reversing, and strategic movement. */

#include "support/game.h"

#define MOVER 0
#define ENEMY 1

/* The mover faces east from (10, 20), and a T-80U stands @distance inches beyond its centre. */
static Game *
field (const char *mover, double distance)
{
  Game *game = game_new ();

  game_put (game, BLUE, mover, 10, 20);
  game_put (game, RED, "t-80u", 10 + distance, 20);

  return game;
}

/* §6.2, §6.3. */
static void
test_example_02_an_inch_buys_a_half_two_or_four (void)
{
  static const struct
  {
    const char *mover, *terrain;
    double y1, y2, inches;
  } cases[] = {
    { "m1a1", "heavy-woods", 15, 25, 0.5 },
    { "m1a1", "road", 20, 20, 2 },
    { "truck", "road", 20, 20, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].mover, 60);

      game_lay (game, cases[i].terrain, 5, cases[i].y1, 25, cases[i].y2);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_drive (game, MOVER, 10 + cases[i].inches, 20));
      g_assert_cmpint (game_stand (game, MOVER)->markers[PL_FFT2_MARKER_MOVE_SPENT], ==, PL_INCH);
    }
}

/* §6.2, §7.6. */
static void
test_a_stand_moves_up_to_its_allowance (void)
{
  static const struct
  {
    const char *mover;
    double inches;
  } cases[] = { { "m1a1", 10 }, { "truck", 6 }, { "us-infantry", 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].mover, 60);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_assert_allowed (game, game_move (game, MOVER, 10 + cases[i].inches, 20));
      game_assert_refused (game, game_move (game, MOVER, 10.1 + cases[i].inches, 20), TOO_FAR);
    }
}

/* §6.1. */
static void
test_only_in_the_own_movement_phase (void)
{
  g_autoptr (Game) game = field ("m1a1", 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_move (game, ENEMY, 29, 20), NOT_MOVEMENT);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_move (game, MOVER, 11, 20), NOT_MOVEMENT);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOVED, MOVER), NOT_MOVEMENT);
}

/* §6.1. */
static void
test_the_allowance_comes_back_each_turn (void)
{
  g_autoptr (Game) game = field ("m1a1", 60);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 20, 20));
  g_assert_cmpint (game_allowance (game, MOVER), ==, 0);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_allowance (game, MOVER), ==, 10 * PL_INCH);
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_MOVED_FAR));
}

/* §6.1. The vehicle keeps its front to where it came from. */
static void
test_reversing_is_at_quarter_rate (void)
{
  g_autoptr (Game) game = field ("m1a1", 60);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (
      game, order_with (game_move (game, MOVER, 7.4, 20), PL_FFT2_FIELD_GEAR, PL_FFT2_FACT_REVERSE),
      TOO_FAR);
  game_give (game,
             order_with (game_move (game, MOVER, 8, 20), PL_FFT2_FIELD_GEAR, PL_FFT2_FACT_REVERSE));
  g_assert_cmpint (game_allowance (game, MOVER), ==, 2 * PL_INCH);
  g_assert_cmpint (game_stand (game, MOVER)->facing, ==, 90 * PL_DEGREE);
}

/* §6.1, §9.4. */
static void
test_infantry_go_any_way_at_full_rate (void)
{
  g_autoptr (Game) game = field ("us-infantry", 60);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_allowed (
      game, order_with (game_move (game, MOVER, 7, 20), PL_FFT2_FIELD_GEAR, PL_FFT2_FACT_REVERSE));
}

/* §6.1: not for missiles, and not for overwatch. */
static void
test_turning_is_not_moving (void)
{
  g_autoptr (Game) game = field ("m2a2", 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_aim (game, PL_FFT2_ORDER_FACE, MOVER, 10, 30));
  g_assert_cmpint (game_stand (game, MOVER)->facing, ==, 180 * PL_DEGREE);
  g_assert_cmpint (game_allowance (game, MOVER), ==, 10 * PL_INCH);
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_OVERWATCH));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_MISSILE));
}

/* §6.1, §12.1. */
static void
test_a_stand_that_has_fired_a_missile_can_still_turn (void)
{
  g_autoptr (Game) game = field ("m2a2", 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_MISSILE));
  game_roll (game, HIT, 3, "1");
  game_assert_refused (game, game_move (game, MOVER, 11, 20), FIRED_MISSILE);
  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_FACE, MOVER, 10, 30));
}

/* §6.1. */
static void
test_a_pin_holds_and_suppression_does_not (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_new ();
      int kind = mode == PL_MODE_MAP ? PL_FFT2_ORDER_MOVE : PL_FFT2_ORDER_MOVED;
      int infantry = game_put (game, BLUE, "us-infantry", 10, 20);
      int tank = game_put (game, BLUE, "m1a1", 10, 30);

      game_put (game, RED, "t-80u", 70, 20);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, infantry, PL_FFT2_MARKER_PINNED);
      game_mark (game, tank, PL_FFT2_MARKER_SUPPRESSED);
      game_assert_refused (game, game_aim (game, kind, infantry, 11, 20), PINNED);
      game_assert_allowed (game, game_aim (game, kind, tank, 20, 30));
    }
}

/* §2.2, §12.5. Half of 9″ is 5″. */
static void
test_half_a_move_is_rounded_up (void)
{
  g_autoptr (Game) game = field ("jagdpanzer", 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 15, 20));
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_MOVED_FAR));
  game_give (game, game_move (game, MOVER, 15.1, 20));
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_MOVED_FAR));
}

/* §6.1: turning on the way is free. */
static void
test_waypoints_are_paid_for (void)
{
  g_autoptr (Game) game = field ("m1a1", 60);
  PlOrder order;

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  order = game_move (game, MOVER, 14, 23);
  order.waypoints[order.n_waypoints++] = (PlPoint){ 10 * PL_INCH, 23 * PL_INCH };
  game_give (game, order);
  g_assert_cmpint (game_allowance (game, MOVER), ==, 3 * PL_INCH);
}

/* §6.1. The book is silent on stacking. */
static void
test_friends_are_passed_but_not_stood_on (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "m1a1", 10, 20);
  game_put (game, BLUE, "m1a1", 13, 20);
  game_put (game, RED, "t-80u", 70, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_drive (game, MOVER, 13.5, 20), OCCUPIED);
  game_assert_allowed (game, game_drive (game, MOVER, 16, 20));
}

/* §6.1. Each stand pays for its own ground. */
static void
test_a_unit_keeps_its_formation (void)
{
  g_autoptr (Game) game = game_new ();
  int leader = game_put (game, BLUE, "m1a1", 10, 20);
  int follower = game_put_mate (game, 8, 20);
  int flanker = game_put_mate (game, 10, 23);

  game_put (game, RED, "t-80u", 70, 20);
  game_lay (game, "rough", 0, 22, 30, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game,
             order_joined (order_joined (game_drive (game, leader, 18, 20), follower), flanker));
  g_assert_cmpint (game_stand (game, leader)->at.x, ==, 18 * PL_INCH);
  g_assert_cmpint (game_stand (game, follower)->at.x, ==, 16 * PL_INCH);
  g_assert_cmpint (game_stand (game, flanker)->at.x, ==, 15 * PL_INCH);
}

/* §6.5. */
static void
test_a_strategic_move_is_double_or_twelve (void)
{
  static const struct
  {
    const char *mover;
    int inches;
  } cases[] = { { "m1a1", 20 }, { "sp-155", 12 }, { "us-infantry", 6 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].mover, 60);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
      g_assert_cmpint (game_allowance (game, MOVER), ==, cases[i].inches * PL_INCH);
    }
}

/* §6.5. */
static void
test_a_strategic_move_is_the_whole_move (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("m1a1", 60);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game,
                 game_aim (game, mode == PL_MODE_MAP ? PL_FFT2_ORDER_MOVE : PL_FFT2_ORDER_MOVED,
                           MOVER, 11, 20));
      game_assert_refused (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER), HAS_MOVED);
    }
}

/* §6.5, items 2 and 7. */
static void
test_a_strategic_move_keeps_ten_inches_off (void)
{
  g_autoptr (Game) game = field ("m1a1", 11);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER), NEAR_ENEMY);

  game_place (game, ENEMY, 30.2, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  game_assert_allowed (game, game_move (game, MOVER, 19, 20));
  game_assert_refused (game, game_move (game, MOVER, 19.5, 20), NEAR_ENEMY);
}

/* §6.5, item 2: whether or not it can be seen. */
static void
test_a_hidden_enemy_stops_a_strategic_move (void)
{
  g_autoptr (Game) game = field ("m1a1", 20.2);

  game_lay (game, "ridge", 25, 0, 25, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  game_give (game, game_move (game, MOVER, 23, 20));
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 19 * PL_INCH);
  g_assert_false (game_stand (game, ENEMY)->spotted);
}

/* §6.5, items 1, 3, 4 and 5. */
static void
test_a_strategic_mover_is_exposed_until_its_next_turn (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("m1a1", 15);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
      game_mark (game, ENEMY, PL_FFT2_MARKER_HOLD_FIRE);
      game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
      game_assert_refused (game, game_shot (game, MOVER, ENEMY, PL_NONE), STRATEGIC);

      game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
      g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_OVERWATCH)
                      || game_has (game, MOVER, PL_FFT2_MARKER_HOLD_FIRE));
      game_give (game, game_shot (game, ENEMY, MOVER, PL_FFT2_WEAPON_GUN));
      game_roll (game, HIT, 4 - 1, "31");
      game_roll (game, PENETRATION, 6, "4");
      game_end_phase (game);
      game_roll (game, FIRE_CHECK, 5 + 1, "6");
      g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_STRATEGIC));
    }
}

/* §6.5, items 4 and 5. */
static void
test_artillery_gains_nothing_against_a_strategic_mover (void)
{
  g_autoptr (Game) game = field ("m1a1", 15);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_give (game, game_cover (game, PL_FFT2_ORDER_BOMBARD, ENEMY, MOVER));
  game_roll (game, BARRAGE, 6, "6");
  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 5 - 2, "3");
}

/* §6.5, items 2 and 6. */
static void
test_a_strategic_mover_cannot_assault_but_fights_normally (void)
{
  g_autoptr (Game) game = field ("m1a1", 15);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  game_assert_refused (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, MOVER, ENEMY), STRATEGIC);

  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, ENEMY, MOVER));
  game_roll (game, HIT, 3, "111");
  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "41");
  game_roll (game, CLOSE_COMBAT_CHECK, 5, "5");
}

/* §6.1. The road is the cheap way, and the last two inches off it run north. */
static void
test_a_stand_ends_facing_the_way_it_was_sent (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_put (game, BLUE, "m1a1", 10, 20);

  game_put (game, RED, "truck", 70, 45);
  game_lay (game, "road", 0, 22, 40, 22);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, tank, 22, 20));

  g_assert_cmpint (game_stand (game, tank)->at.x, ==, 22 * PL_INCH);
  g_assert_cmpint (game_stand (game, tank)->facing, ==, 90 * PL_DEGREE);
}

/* §6.1, §12.5. */
static void
test_a_far_move_on_the_table_silences_an_unstabilised_gun (void)
{
  g_autoptr (Game) game = field ("jagdpanzer", 12);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED_FAR, MOVER));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN), MOVED_TOO_FAR);
}

/* §6.5. */
static void
test_an_unspotted_enemy_prevents_a_strategic_move (void)
{
  g_autoptr (Game) game = field ("m1a1", 8);

  game_lay (game, "light-woods", 15, 10, 25, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_STRATEGIC));
}

/* §6.5. */
static void
test_declaring_a_strategic_move_ends_overwatch (void)
{
  g_autoptr (Game) game = field ("m1a1", 40);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, MOVER));
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_OVERWATCH));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/02-an-inch-buys-a-half-two-or-four",
                   test_example_02_an_inch_buys_a_half_two_or_four);
  g_test_add_func ("/fft2/movement/a-stand-moves-up-to-its-allowance",
                   test_a_stand_moves_up_to_its_allowance);
  g_test_add_func ("/fft2/movement/only-in-the-own-movement-phase",
                   test_only_in_the_own_movement_phase);
  g_test_add_func ("/fft2/movement/the-allowance-comes-back-each-turn",
                   test_the_allowance_comes_back_each_turn);
  g_test_add_func ("/fft2/movement/reversing-is-at-quarter-rate",
                   test_reversing_is_at_quarter_rate);
  g_test_add_func ("/fft2/movement/infantry-go-any-way-at-full-rate",
                   test_infantry_go_any_way_at_full_rate);
  g_test_add_func ("/fft2/movement/turning-is-not-moving", test_turning_is_not_moving);
  g_test_add_func ("/fft2/movement/a-stand-that-has-fired-a-missile-can-still-turn",
                   test_a_stand_that_has_fired_a_missile_can_still_turn);
  g_test_add_func ("/fft2/movement/a-pin-holds-and-suppression-does-not",
                   test_a_pin_holds_and_suppression_does_not);
  g_test_add_func ("/fft2/movement/half-a-move-is-rounded-up", test_half_a_move_is_rounded_up);
  g_test_add_func ("/fft2/movement/waypoints-are-paid-for", test_waypoints_are_paid_for);
  g_test_add_func ("/fft2/movement/friends-are-passed-but-not-stood-on",
                   test_friends_are_passed_but_not_stood_on);
  g_test_add_func ("/fft2/movement/a-unit-keeps-its-formation", test_a_unit_keeps_its_formation);
  g_test_add_func ("/fft2/movement/a-strategic-move-is-double-or-twelve",
                   test_a_strategic_move_is_double_or_twelve);
  g_test_add_func ("/fft2/movement/a-strategic-move-is-the-whole-move",
                   test_a_strategic_move_is_the_whole_move);
  g_test_add_func ("/fft2/movement/a-strategic-move-keeps-ten-inches-off",
                   test_a_strategic_move_keeps_ten_inches_off);
  g_test_add_func ("/fft2/movement/a-hidden-enemy-stops-a-strategic-move",
                   test_a_hidden_enemy_stops_a_strategic_move);
  g_test_add_func ("/fft2/movement/a-strategic-mover-is-exposed-until-its-next-turn",
                   test_a_strategic_mover_is_exposed_until_its_next_turn);
  g_test_add_func ("/fft2/movement/artillery-gains-nothing-against-a-strategic-mover",
                   test_artillery_gains_nothing_against_a_strategic_mover);
  g_test_add_func ("/fft2/movement/a-strategic-mover-cannot-assault-but-fights-normally",
                   test_a_strategic_mover_cannot_assault_but_fights_normally);

  g_test_add_func ("/fft2/movement/a-stand-ends-facing-the-way-it-was-sent",
                   test_a_stand_ends_facing_the_way_it_was_sent);
  g_test_add_func ("/fft2/movement/a-far-move-on-the-table-silences-an-unstabilised-gun",
                   test_a_far_move_on_the_table_silences_an_unstabilised_gun);
  g_test_add_func ("/fft2/movement/an-unspotted-enemy-prevents-a-strategic-move",
                   test_an_unspotted_enemy_prevents_a_strategic_move);
  g_test_add_func ("/fft2/movement/declaring-a-strategic-move-ends-overwatch",
                   test_declaring_a_strategic_move_ends_overwatch);

  return g_test_run ();
}
