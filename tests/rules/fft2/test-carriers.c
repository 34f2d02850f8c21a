/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapter 9 and §12.10: infantry, their carriers and towed weapons. */

#include "support/game.h"

#define CARRIER 0
#define RIDER 1
#define ENEMY 2

/* The carrier is at (10, 20), and the enemy at (@x, 20). */
static Game *
loaded (const char *carrier, const char *rider, const char *enemy, double x)
{
  Game *game = game_new ();

  game_add_passenger (game, game_put (game, BLUE, carrier, 10, 20), rider);
  game_put (game, RED, enemy, x, 20);
  game_put (game, RED, "truck", 70, 45);

  return game;
}

/* The same with the rider standing behind it. */
static Game *
waiting (const char *carrier, const char *rider, const char *enemy, double x)
{
  Game *game = loaded (carrier, rider, enemy, x);

  game_piece (game, RIDER)->post = PL_POST_TABLE;
  game_piece (game, RIDER)->carrier = 0;
  game_place (game, RIDER, 8.9, 20, 90);

  return game;
}

/* §9.7. */
static void
test_example_12_a_warrior_drops_its_infantry (void)
{
  g_autoptr (Game) game = loaded ("warrior-milan", "british-infantry", "t-80u", 70);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, CARRIER, 12, 20));
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  g_assert_cmpint (game_allowance (game, CARRIER), ==, 3 * PL_INCH);
  g_assert_cmpint (game_allowance (game, RIDER), ==, PL_INCH / 2);
  g_assert_cmpint (game_stand (game, RIDER)->post, ==, PL_POST_TABLE);
  g_assert_cmpint (pl_point_distance (game_stand (game, RIDER)->at, game_stand (game, CARRIER)->at),
                   <=, PL_INCH);
}

/* §6.1, §9.1, §9.7. */
static void
test_loading_costs_half_and_the_infantry_ride_along (void)
{
  g_autoptr (Game) game = waiting ("m2a2", "us-infantry", "t-80u", 70);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOUNT, RIDER));
  g_assert_cmpint (game_allowance (game, CARRIER), ==, 5 * PL_INCH);
  game_assert_refused (game, game_move (game, RIDER, 11, 20), CARRIED);
  game_give (game, game_move (game, CARRIER, 15, 20));
  g_assert_cmpint (game_stand (game, RIDER)->at.x, ==, 15 * PL_INCH);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER), TOO_FAR);
}

/* §9.7. */
static void
test_loading_needs_the_carrier_alongside (void)
{
  g_autoptr (Game) game = waiting ("m2a2", "us-infantry", "t-80u", 70);

  game_place (game, RIDER, 7, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOUNT, RIDER), NO_CARRIER);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOUNT, RIDER));
  g_assert_cmpint (game_stand (game, RIDER)->post, ==, PL_POST_CARRIED);
  g_assert_true (game_has (game, CARRIER, PL_FFT2_MARKER_MOVED));
}

/* §6.1. */
static void
test_pinned_infantry_cannot_mount (void)
{
  g_autoptr (Game) game = waiting ("m2a2", "us-infantry", "t-80u", 70);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, RIDER, PL_FFT2_MARKER_PINNED);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOUNT, CARRIER), PINNED);
}

/* §9.3, §9.7. */
static void
test_teams_take_half_a_space (void)
{
  static const struct
  {
    const char *carrier, *first, *second;
    int refusal;
  } cases[] = {
    { "m2a2", "at-4c-team", "machine-gun-team", PL_REFUSAL_NONE },
    { "m2a2", "at-4c-team", "us-infantry", PL_FFT2_REFUSAL_NO_CARRIER },
    { "m2a2", "us-infantry", "at-4c-team", PL_FFT2_REFUSAL_NO_CARRIER },
    { "m2a2", "us-infantry", "towed-105", PL_REFUSAL_NONE },
    { "m2a2", "towed-105", "towed-105", PL_FFT2_REFUSAL_NO_CARRIER },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int second;

      game_add_passenger (game, game_add (game, BLUE, cases[i].carrier), cases[i].first);
      second = game_add (game, BLUE, cases[i].second);
      game_add (game, RED, "t-80u");
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (
          game_refusal (game,
                        order_joined (game_order (game, PL_FFT2_ORDER_MOUNT, CARRIER), second)),
          ==, cases[i].refusal);
    }
}

/* §9.7. */
static void
test_one_stop_drops_everyone (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "m2a2", 10, 20);
  game_add_passenger (game, CARRIER, "at-4c-team");
  game_add_passenger (game, CARRIER, "at-4c-team");
  game_put (game, RED, "t-80u", 70, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  g_assert_cmpint (game_allowance (game, CARRIER), ==, 5 * PL_INCH);
  g_assert_cmpint (game_allowance (game, 1), ==, 1500);
  g_assert_cmpint (game_allowance (game, 2), ==, 1500);
  g_assert_false (pl_point_equal (game_stand (game, 1)->at, game_stand (game, 2)->at));
}

/* §9.7, §12.2. */
static void
test_a_drop_is_a_move_only_for_the_infantry (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "t-80u", 18);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
      game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
      game_assert_allowed (game, game_shot (game, CARRIER, ENEMY, PL_FFT2_WEAPON_MISSILE));
      game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_MAW), MISSILE_MOVED);
      game_end_phase (game);
      g_assert_true (game_has (game, CARRIER, PL_FFT2_MARKER_OVERWATCH));
      g_assert_false (game_has (game, RIDER, PL_FFT2_MARKER_OVERWATCH));
    }
}

/* §9.7, §12.1. */
static void
test_a_carrier_that_has_fired_a_missile_can_still_drop (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "t-80u", 18);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, CARRIER, PL_FFT2_MARKER_OVERWATCH);
      game_give (game, game_shot (game, CARRIER, ENEMY, PL_FFT2_WEAPON_MISSILE));
      game_roll (game, HIT, 3, "1");
      game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
    }
}

/* §7.12, §9.7. */
static void
test_a_stuck_carrier_can_still_drop (void)
{
  g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "t-80u", 70);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, CARRIER, PL_FFT2_MARKER_STUCK);
  game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
}

/* §12.2, §12.5. A Warrior has no stabiliser. */
static void
test_a_drop_does_not_count_towards_the_half_move (void)
{
  g_autoptr (Game) game = loaded ("warrior-milan", "british-infantry", "bmp-3", 25);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, CARRIER, 15, 20));
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, CARRIER, ENEMY, PL_FFT2_WEAPON_GUN));
}

/* §6.5. */
static void
test_mounting_does_not_end_a_strategic_move (void)
{
  g_autoptr (Game) game = waiting ("m2a2", "us-infantry", "soviet-infantry", 70);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, RIDER));
  game_give (game, game_order (game, PL_FFT2_ORDER_MOUNT, RIDER));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS), STRATEGIC);
  game_end_phase (game);
  g_assert_false (game_has (game, RIDER, PL_FFT2_MARKER_HOLD_FIRE));

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, RIDER));
  game_give (game, game_order (game, PL_FFT2_ORDER_MOUNT, RIDER));
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, RIDER));
  g_assert_true (game_has (game, RIDER, PL_FFT2_MARKER_STRATEGIC));
}

/* §9.1, §9.5, §12.2, §13.9. */
static void
test_infantry_fire_every_weapon_in_a_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "soviet-infantry", 10, 20);
  int tank = game_put (game, RED, "bmp-3", 13.5, 20);
  int infantry = game_put (game, RED, "us-infantry", 10, 23);
  PlOrder order;

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, firer, infantry, PL_FFT2_WEAPON_SMALL_ARMS));
  game_roll (game, ANTI_INFANTRY, 3, "11");
  order = game_shot (game, firer, tank, PL_FFT2_WEAPON_LAW);
  g_assert_true (pl_order_declare (&order));
  game_give (game,
             order_with (order_joined (order, firer), PL_FFT2_FIELD_WEAPON, PL_FFT2_WEAPON_MAW));
  game_roll (game, HIT, 6, "1"); /* an h-class round at long range */
  game_roll (game, HIT, 4, "1");
  game_assert_refused (game, game_shot (game, firer, tank, PL_FFT2_WEAPON_LAW), ALREADY_FIRED);
}

/* §12.10. Their 4″ becomes 2″, with long range out to 3″. */
static void
test_passengers_fire_at_half_range_and_one_worse (void)
{
  static const struct
  {
    double range;
    int needs;
  } cases[] = { { 2, 3 + 1 }, { 3, 3 + 1 + 2 }, { 3.1, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game =
          loaded ("m113", "us-infantry", "soviet-infantry", 10.875 + cases[i].range);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      if (cases[i].needs == 0)
        game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS),
                             OUT_OF_RANGE);
      else
        g_assert_cmpint (
            game_needs (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS)), ==,
            cases[i].needs);
    }
}

/* §12.10. */
static void
test_on_the_table_passengers_fire_when_picked_alone (void)
{
  g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "soviet-infantry", 12);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_give (game, order_joined (game_shot (game, CARRIER, ENEMY, PL_NONE), RIDER));
  game_roll (game, ANTI_INFANTRY, 4, "11111");
  game_assert_settled (game);
  game_give (game, game_shot (game, RIDER, ENEMY, PL_NONE));
  game_roll (game, ANTI_INFANTRY, 3 + 1, "11");
}

/* §12.10, and the French army list. Having fired it, the carrier stays put (§12.1). */
static void
test_only_the_amx_10p_lets_a_missile_out (void)
{
  g_autoptr (Game) game = loaded ("m2a2", "french-milan-team", "t-80u", 18);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_MAW), MISSILE_INSIDE);
  game_piece (game, CARRIER)->type = game_type (game, "amx-10p");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, RIDER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_MAW));
  game_roll (game, HIT, 3 + 1, "1");
  game_assert_refused (game, game_move (game, CARRIER, 11, 20), FIRED_MISSILE);
}

/* §12.10. */
static void
test_passengers_cannot_be_fired_at (void)
{
  g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "soviet-infantry", 12);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, ENEMY, RIDER, PL_FFT2_WEAPON_SMALL_ARMS), CARRIED);
}

/* On the table or the map, red's T-80U hits the loaded carrier and rolls these ten dice. */
static Game *
carrier_under_fire (PlMode mode, const char *rider, const char *faces)
{
  Game *game = loaded ("m113", rider, "t-80u", 25);

  game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, ENEMY, CARRIER, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, faces);
  game_end_phase (game);

  return game;
}

/* §12.10, and §9.6 for a limbered gun. */
static void
test_passengers_check_to_get_out_of_a_wreck (void)
{
  static const struct
  {
    const char *rider, *face;
    PlStatus fate;
  } cases[] = {
    { "us-infantry", "5", PL_STATUS_IN_PLAY },
    { "us-infantry", "4", PL_STATUS_DESTROYED },
    { "towed-105", "5", PL_STATUS_IN_PLAY },
  };

  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (Game) game = carrier_under_fire (mode, cases[i].rider, "6111111111");

        game_roll (game, PASSENGER_CHECK, 5, cases[i].face);
        g_assert_cmpint (game_stand (game, RIDER)->status, ==, cases[i].fate);
        g_assert_cmpint (pl_stand_is_on_table (game_stand (game, RIDER)), ==,
                         cases[i].fate == PL_STATUS_IN_PLAY);
        g_assert_false (game_has (game, RIDER, PL_FFT2_MARKER_PINNED));
      }
}

/* §12.10. */
static void
test_passengers_leave_with_a_carrier_that_breaks (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = carrier_under_fire (mode, "us-infantry", "4111111111");

      game_roll (game, FIRE_CHECK, 5, "4");
      game_assert_settled (game);
      game_assert_status (game, RIDER, REMOVED);
    }
}

/* §9.7. */
static void
test_passengers_withdraw_with_their_carrier (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = loaded ("m2a2", "us-infantry", "t-80u", 70);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_WITHDRAW, CARRIER));
      game_assert_status (game, RIDER, WITHDRAWN);
    }
}

/* §9.6. */
static void
test_a_gun_moves_only_a_quarter_inch_after_unlimbering (void)
{
  g_autoptr (Game) game = waiting ("truck", "towed-105", "t-80u", 70);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_move (game, RIDER, 8.7, 20), TOO_FAR);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOUNT, CARRIER));
  g_assert_cmpint (game_allowance (game, CARRIER), ==, 3 * PL_INCH);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  g_assert_cmpint (game_allowance (game, CARRIER), ==, 0);
  g_assert_cmpint (game_allowance (game, RIDER), ==, PL_INCH / 4);
}

/* §9.1, §9.6, §12.2. */
static void
test_a_gun_cannot_fire_limbered_or_just_unlimbered (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = loaded ("truck", "towed-105", "bmp-3", 16);

      game_start (game, mode, PL_FFT2_PHASE_FIRE);
      game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_GUN), CARRIED);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
      game_catch_up (game, 1, BLUE, PL_FFT2_PHASE_FIRE);
      game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_GUN), TOWED_MOVED);
      game_assert_refused (
          game, order_covering (game_aim (game, PL_FFT2_ORDER_BOMBARD, RIDER, 16, 20), ENEMY),
          TOWED_MOVED);
      game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_FIRE);
      game_assert_allowed (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_GUN));
    }
}

/* §9.6. It can still be turned (§6.1). */
static void
test_a_gun_with_a_mission_stays_put (void)
{
  g_autoptr (Game) game = waiting ("truck", "towed-105", "t-80u", 70);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, RIDER, 30, 20));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOUNT, CARRIER), ON_MISSION);
  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_FACE, RIDER, 30, 22));
}

/* §9.6. */
static void
test_a_gun_fires_to_its_front_and_a_mortar_anywhere (void)
{
  g_autoptr (Game) game = waiting ("truck", "towed-105", "bmp-3", 3);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_GUN), OUT_OF_ARC);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, RIDER, 3, 20), OUT_OF_ARC);
  game_assert_refused (game,
                       order_with (game_aim (game, PL_FFT2_ORDER_BOMBARD, RIDER, 3, 20),
                                   PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_SMOKE),
                       OUT_OF_ARC);
  game_assert_allowed (game, order_with (game_aim (game, PL_FFT2_ORDER_BOMBARD, RIDER, 20, 20),
                                         PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_SMOKE));
  game_piece (game, RIDER)->type = game_type (game, "towed-81-mortar");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, RIDER, 3, 20));
}

/* §9.2, §9.6. */
static void
test_a_gun_is_attacked_as_infantry (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "m1a1");
  int gun = game_add (game, RED, "towed-105");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, tank, gun, PL_FFT2_WEAPON_GUN), WRONG_WEAPON);
  game_give (game, game_shot (game, tank, gun, PL_NONE));
  game_roll (game, ANTI_INFANTRY, 5, "511");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_needs (game, game_shot (game, gun, tank, PL_FFT2_WEAPON_GUN)), ==, 4 + 2);
}

/* §12.10. */
static void
test_passengers_have_moved_if_their_carrier_has (void)
{
  g_autoptr (Game) game = loaded ("m113", "machine-guns", "soviet-infantry", 14);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED, CARRIER));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS), TEAM_MOVED);
}

/* §7.14. */
static void
test_passengers_cannot_fire_while_afloat (void)
{
  g_autoptr (Game) game = loaded ("m113", "us-infantry", "soviet-infantry", 14);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, CARRIER, PL_FFT2_MARKER_SWIMMING);
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS), SWIMMING);
}

/* §6.5. */
static void
test_passengers_share_a_strategic_move_even_once_out (void)
{
  g_autoptr (Game) game = loaded ("m113", "us-infantry", "soviet-infantry", 24);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_STRATEGIC, CARRIER));
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS), STRATEGIC);

  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  game_assert_refused (game, game_shot (game, RIDER, ENEMY, PL_FFT2_WEAPON_SMALL_ARMS), STRATEGIC);
}

/* §9.7. */
static void
test_infantry_boards_another_units_carrier_only_if_both_are_picked (void)
{
  g_autoptr (Game) game = game_new ();
  int carrier = game_add (game, BLUE, "m113");
  int infantry = game_add (game, BLUE, "us-infantry");

  game_add (game, RED, "truck");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOUNT, infantry), NO_CARRIER);
  game_assert_allowed (game,
                       order_joined (game_order (game, PL_FFT2_ORDER_MOUNT, infantry), carrier));
}

/* §7.14, §9.7. */
static void
test_nobody_gets_out_in_the_middle_of_a_river (void)
{
  g_autoptr (Game) game = loaded ("m113", "us-infantry", "truck", 60);

  game_lay (game, "river", 7, 0, 13, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER), NO_FOOTING);
}

/* §9.6. */
static void
test_unlimbering_affects_only_that_turns_move (void)
{
  g_autoptr (Game) game = loaded ("truck", "towed-105", "truck", 60);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, CARRIER));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);

  g_assert_cmpint (game_allowance (game, CARRIER), ==, 6 * PL_INCH);
  g_assert_cmpint (game_allowance (game, RIDER), ==, 0);
}

/* §9.6. */
static void
test_a_limbered_gun_cannot_take_a_mission (void)
{
  g_autoptr (Game) game = loaded ("truck", "towed-105", "truck", 60);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, RIDER), CARRIED);
}

/* §12.10. */
static void
test_survivors_of_an_overwatch_kill_get_out_at_once_and_stay_there (void)
{
  g_autoptr (Game) game = loaded ("m113", "us-infantry", "popgun", 18);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, ENEMY, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, ENEMY, CARRIER, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, "61");
  game_roll (game, PASSENGER_CHECK, 5, "5");

  g_assert_true (pl_stand_is_on_table (game_stand (game, RIDER)));
  g_assert_cmpint (game_allowance (game, RIDER), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/12-a-warrior-drops-its-infantry",
                   test_example_12_a_warrior_drops_its_infantry);
  g_test_add_func ("/fft2/carriers/loading-costs-half-and-the-infantry-ride-along",
                   test_loading_costs_half_and_the_infantry_ride_along);
  g_test_add_func ("/fft2/carriers/loading-needs-the-carrier-alongside",
                   test_loading_needs_the_carrier_alongside);
  g_test_add_func ("/fft2/carriers/pinned-infantry-cannot-mount",
                   test_pinned_infantry_cannot_mount);
  g_test_add_func ("/fft2/carriers/teams-take-half-a-space", test_teams_take_half_a_space);
  g_test_add_func ("/fft2/carriers/one-stop-drops-everyone", test_one_stop_drops_everyone);
  g_test_add_func ("/fft2/carriers/a-drop-is-a-move-only-for-the-infantry",
                   test_a_drop_is_a_move_only_for_the_infantry);
  g_test_add_func ("/fft2/carriers/a-carrier-that-has-fired-a-missile-can-still-drop",
                   test_a_carrier_that_has_fired_a_missile_can_still_drop);
  g_test_add_func ("/fft2/carriers/a-stuck-carrier-can-still-drop",
                   test_a_stuck_carrier_can_still_drop);
  g_test_add_func ("/fft2/carriers/a-drop-does-not-count-towards-the-half-move",
                   test_a_drop_does_not_count_towards_the_half_move);
  g_test_add_func ("/fft2/carriers/mounting-does-not-end-a-strategic-move",
                   test_mounting_does_not_end_a_strategic_move);
  g_test_add_func ("/fft2/carriers/infantry-fire-every-weapon-in-a-turn",
                   test_infantry_fire_every_weapon_in_a_turn);
  g_test_add_func ("/fft2/carriers/passengers-fire-at-half-range-and-one-worse",
                   test_passengers_fire_at_half_range_and_one_worse);
  g_test_add_func ("/fft2/carriers/on-the-table-passengers-fire-when-picked-alone",
                   test_on_the_table_passengers_fire_when_picked_alone);
  g_test_add_func ("/fft2/carriers/only-the-amx-10p-lets-a-missile-out",
                   test_only_the_amx_10p_lets_a_missile_out);
  g_test_add_func ("/fft2/carriers/passengers-cannot-be-fired-at",
                   test_passengers_cannot_be_fired_at);
  g_test_add_func ("/fft2/carriers/passengers-check-to-get-out-of-a-wreck",
                   test_passengers_check_to_get_out_of_a_wreck);
  g_test_add_func ("/fft2/carriers/passengers-leave-with-a-carrier-that-breaks",
                   test_passengers_leave_with_a_carrier_that_breaks);
  g_test_add_func ("/fft2/carriers/passengers-withdraw-with-their-carrier",
                   test_passengers_withdraw_with_their_carrier);
  g_test_add_func ("/fft2/carriers/a-gun-moves-only-a-quarter-inch-after-unlimbering",
                   test_a_gun_moves_only_a_quarter_inch_after_unlimbering);
  g_test_add_func ("/fft2/carriers/a-gun-cannot-fire-limbered-or-just-unlimbered",
                   test_a_gun_cannot_fire_limbered_or_just_unlimbered);
  g_test_add_func ("/fft2/carriers/a-gun-with-a-mission-stays-put",
                   test_a_gun_with_a_mission_stays_put);
  g_test_add_func ("/fft2/carriers/a-gun-fires-to-its-front-and-a-mortar-anywhere",
                   test_a_gun_fires_to_its_front_and_a_mortar_anywhere);
  g_test_add_func ("/fft2/carriers/a-gun-is-attacked-as-infantry",
                   test_a_gun_is_attacked_as_infantry);
  g_test_add_func ("/fft2/carriers/passengers-have-moved-if-their-carrier-has",
                   test_passengers_have_moved_if_their_carrier_has);
  g_test_add_func ("/fft2/carriers/passengers-cannot-fire-while-afloat",
                   test_passengers_cannot_fire_while_afloat);
  g_test_add_func ("/fft2/carriers/passengers-share-a-strategic-move-even-once-out",
                   test_passengers_share_a_strategic_move_even_once_out);
  g_test_add_func ("/fft2/carriers/infantry-boards-another-units-carrier-only-if-both-are-picked",
                   test_infantry_boards_another_units_carrier_only_if_both_are_picked);
  g_test_add_func ("/fft2/carriers/nobody-gets-out-in-the-middle-of-a-river",
                   test_nobody_gets_out_in_the_middle_of_a_river);
  g_test_add_func ("/fft2/carriers/unlimbering-affects-only-that-turns-move",
                   test_unlimbering_affects_only_that_turns_move);
  g_test_add_func ("/fft2/carriers/a-limbered-gun-cannot-take-a-mission",
                   test_a_limbered_gun_cannot_take_a_mission);
  g_test_add_func ("/fft2/carriers/survivors-of-an-overwatch-kill-get-out-at-once-and-stay-there",
                   test_survivors_of_an_overwatch_kill_get_out_at_once_and_stay_there);

  return g_test_run ();
}
