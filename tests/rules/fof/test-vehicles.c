/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each rule of the published pages on vehicles, and our damage table. */

#include "support/skirmish.h"

#define HUNTER "gunner-heavy-rpg"

static void
test_speeds_are_ten_and_twenty_and_rapid_may_fire (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int other = skirmish_add (game, US, ABRAMS, 1, 3);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 30, 30);

  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, tank, 21.5, 1)), ==, "too-far");
  skirmish_play (game, skirmish_move (game, other, 11, 3), "who-reacts: nobody");
  g_assert_false (skirmish_has (game, other, PL_FOF_MARKER_RAPID));
  skirmish_play (game, skirmish_move (game, tank, 21, 1), "who-reacts: nobody");
  g_assert_true (skirmish_has (game, tank, PL_FOF_MARKER_RAPID));
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, foe, "")), ==,
      "none");
}

static void
test_rapid_and_buttoned_up_each_cost_one_in_a_test (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int sharp = skirmish_add (game, US, ABRAMS, 1, 3);
  int open = skirmish_add (game, US, ABRAMS, 1, 5);
  int foe = skirmish_add (game, FOE, HUNTER " " HUNTER " " HUNTER, 1, 9);

  skirmish_profile (game, sharp)->has_sensors = TRUE;
  skirmish_piece (game, open)->markers[PL_FOF_MARKER_UNBUTTONED] = TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);

  for (int i = 0; i < 3; i++)
    {
      skirmish_begin (game,
                      skirmish_order (game, PL_FOF_ORDER_ATTACK,
                                      i == 0   ? tank
                                      : i == 1 ? sharp
                                               : open,
                                      foe, i == 0 ? "pace=rapid" : ""),
                      "who-reacts: reacts");
      g_assert_cmpint (pl_battle_question (game->battle)->roll.needs.total, ==, i == 0 ? 6 : 4);
      pl_record_unref (pl_battle_pop (game->battle));
    }
}

static void
test_a_vehicle_may_watch_and_falls_off_when_it_fails (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int us = skirmish_add (game, US, FIRETEAM, 1, 3);

  skirmish_add (game, FOE, RIFLEMEN, 1, 9);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_OVERWATCH);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_OVERWATCH, tank, PL_NONE, ""), "");
  skirmish_end_phase (game, "");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, us, PL_NONE, "pace=rapid"),
                 "who-reacts: reacts; range: within; who-interrupts: interrupts 0; range: within;"
                 "test 1d8 4+: =other-first; test: =other-first; firepower: 0; firepower 9d8: 0");
  g_assert_false (skirmish_has (game, tank, PL_FOF_MARKER_OVERWATCH));
}

static void
test_loading_and_moving_exclude_each_other (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int moved = skirmish_add (game, US, IFV, 30, 1);
  int riders = skirmish_add (game, US, FIRETEAM, 1, 1);
  int stuck = skirmish_add (game, US, FIRETEAM, 1, 1);

  skirmish_add (game, FOE, RIFLEMEN, 1, 9);
  skirmish_load (game, riders, ifv);
  skirmish_load (game, stuck, moved);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, moved, PL_NONE, ""),
                 "who-reacts: nobody");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_DISMOUNT, stuck, PL_NONE, "")), ==,
      "carrier-moved");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_DISMOUNT, riders, PL_NONE, ""), "");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_MOVED, ifv, PL_NONE, "")), ==,
      "loading");
}

static void
test_dismounted_men_go_tactical_and_only_suppress (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 10, 10);
  int riders = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 10, 30);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_DISMOUNT, riders, PL_NONE, ""), "");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, riders, foe,
                                                           "manner=fire")),
                   ==, "just-dismounted");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, riders, foe,
                                                           "manner=suppress")),
                   ==, "none");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, riders, 18, 11.5)), ==, "too-far");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, riders, 15, 11.5)), ==, "none");
}

static void
test_men_may_board_at_rapid_speed_if_there_is_room (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int near = skirmish_add (game, US, FIRETEAM, 12, 1);
  int next = skirmish_add (game, US, FIRETEAM, 3, 3);
  int far = skirmish_add (game, US, "rifleman-m4", 20, 1);

  skirmish_add (game, FOE, RIFLEMEN, 1, 30);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_MOUNT, far, PL_NONE, "")), ==,
      "no-carrier");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOUNT, near, PL_NONE, ""),
                 "who-reacts: nobody");
  g_assert_cmpint (skirmish_stand (game, near + 3)->carrier, ==, skirmish_stand (game, ifv)->id);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_MOUNT, next, PL_NONE, "")), ==,
      "no-carrier");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, ifv, 3, 1)), ==, "loading");
}

static void
test_unbuttoning_takes_a_check_at_the_start_of_a_turn (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int bold = skirmish_add (game, US, ABRAMS, 1, 1);
  int shy = skirmish_add (game, US, ABRAMS, 1, 3);

  skirmish_add (game, FOE, RIFLEMEN, 1, 9);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_HATCHES);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_UNBUTTON, bold, PL_NONE, ""),
                 "unbutton 1d8 4+: 4");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_UNBUTTON, shy, PL_NONE, ""),
                 "unbutton: 3");
  g_assert_true (skirmish_has (game, bold, PL_FOF_MARKER_UNBUTTONED));
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_UNBUTTON, shy, PL_NONE, "")), ==,
      "hatch-tried");
  skirmish_end_phase (game, "");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_BUTTON_UP, bold, PL_NONE, "")), ==,
      "wrong-phase");
}

static void
test_staying_up_takes_a_check_only_after_seeing_the_enemy (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int seeing = skirmish_add (game, US, ABRAMS, 20, 20);
  int hidden = skirmish_add (game, US, ABRAMS, 2, 2);

  skirmish_add (game, FOE, "rifleman-ak", 20, 24);
  skirmish_add_area (game, "building", 4, 4, 10);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_END);
  skirmish_mark (game, seeing, PL_FOF_MARKER_UNBUTTONED, TRUE);
  skirmish_mark (game, hidden, PL_FOF_MARKER_UNBUTTONED, TRUE);
  skirmish_end_phase (game, "stay-up: 3");
  g_assert_false (skirmish_has (game, seeing, PL_FOF_MARKER_UNBUTTONED));
  g_assert_true (skirmish_has (game, hidden, PL_FOF_MARKER_UNBUTTONED));
}

static void
test_an_exposed_commander_is_fired_at_as_infantry (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, RIFLEMEN, 1, 1);
  int second = skirmish_add (game, US, RIFLEMEN, 1, 2);
  int third = skirmish_add (game, US, RIFLEMEN, 1, 3);
  int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);

  skirmish_rate (game, tank, PL_QUALITY_AVERAGE, PL_QUALITY_VETERAN);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, tank, "")), ==,
      "cannot-harm");
  skirmish_mark (game, tank, PL_FOF_MARKER_UNBUTTONED, TRUE);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, tank, ""),
                 "who-reacts: nobody; firepower 5d8: 4; defence 4d8: 4; stay-up: 4");
  g_assert_true (skirmish_has (game, tank, PL_FOF_MARKER_UNBUTTONED));
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, tank, ""),
                 "who-reacts: nobody; firepower: 0; stay-up: 3");
  g_assert_false (skirmish_has (game, tank, PL_FOF_MARKER_UNBUTTONED));

  /* The crew checks on D8s for his loss, and not on its D10s. */
  skirmish_mark (game, tank, PL_FOF_MARKER_UNBUTTONED, TRUE);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, third, tank, ""),
                 "who-reacts: nobody; firepower: =one-casualty; morale 3d8: =holds");
  g_assert_true (skirmish_has (game, tank + 1, PL_FOF_MARKER_DOWN));
}

static void
test_a_hit_fells_an_exposed_commander_on_a_one (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, HUNTER, 1, 1);
  int second = skirmish_add (game, US, HUNTER, 1, 2);
  int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_mark (game, tank, PL_FOF_MARKER_UNBUTTONED, TRUE);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, tank, ""),
                 "who-reacts: nobody; firepower: =no-effect; commander-hit 1d6: 2; stay-up: 4");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, tank, ""),
                 "who-reacts: nobody; firepower: =no-effect; commander-hit: 1; morale 3d6: =holds");
  g_assert_true (skirmish_has (game, tank + 1, PL_FOF_MARKER_DOWN));
}

/* Its weapons count optimum range already, so distance changes nothing. */
static void
test_the_m1a1_is_as_printed (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int enemy = skirmish_add (game, FOE, ABRAMS, 1, 5);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 30);

  skirmish_rate (game, tank, PL_QUALITY_VETERAN, PL_QUALITY_VETERAN);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, tank, enemy, "weapons=main face=front"), ==, "6d10 4d12");
  g_assert_cmpstr (skirmish_shot (game, tank, enemy, "weapons=main face=side"), ==, "6d10 3d12");
  g_assert_cmpstr (skirmish_shot (game, tank, enemy, "weapons=second face=rear"), ==, "1d10 3d10");
  g_assert_cmpstr (skirmish_shot (game, tank, enemy, "weapons=second face=deck"), ==, "1d10 2d8");
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=main cover=open range=1000"), ==,
                   "4d10 4d8");
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=second cover=open"), ==, "4d10 4d8");
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=third cover=open"), ==, "4d10 4d8");
}

static void
test_each_class_has_its_typical_defence (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, HUNTER, 1, 1);
  int soft = skirmish_add (game, FOE, "soft-vehicle crewman", 1, 5);
  int light = skirmish_add (game, FOE, "light-vehicle crewman", 1, 6);
  int medium = skirmish_add (game, FOE, "medium-vehicle crewman", 1, 7);
  int heavy = skirmish_add (game, FOE, "heavy-vehicle crewman", 1, 8);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, soft, ""), ==, "4d8 1d6");
  g_assert_cmpstr (skirmish_shot (game, us, light, ""), ==, "4d8 3d8");
  g_assert_cmpstr (skirmish_shot (game, us, medium, ""), ==, "4d8 3d10");
  g_assert_cmpstr (skirmish_shot (game, us, heavy, ""), ==, "4d8 4d12");
}

static void
test_weapons_pool_against_men_and_not_against_armour (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int enemy = skirmish_add (game, FOE, ABRAMS, 1, 5);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 9);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=main-and-third cover=open"), ==,
                   "8d8 4d8");
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, enemy, "weapons=main-and-second"),
                 "who-reacts: nobody; firepower 6d8: 0; firepower 1d8: 0");
}

static void
test_main_gun_and_one_secondary_may_have_two_targets (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int first = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  int second = skirmish_add (game, FOE, RIFLEMEN, 1, 9);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, first, "weapons=second cover=open"),
      "who-reacts: nobody; firepower 4d8: 0");
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, second, "weapons=third cover=open"),
      "who-reacts: nobody; firepower 4d8: 0");
  g_assert_cmpint (skirmish_stand (game, tank)->markers[PL_FOF_MARKER_WEAPONS_FIRED], ==, 3);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, second, "")), ==,
      "has-fired");
}

static void
test_half_a_crew_fires_one_weapon (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, "m1a1 vehicle-commander crewman", 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game,
      skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, foe, "weapons=main-and-second cover=open"),
      "who-reacts: nobody; firepower 4d8: 0");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, foe, "")), ==,
      "has-fired");
}

static void
test_each_action_or_reaction_after_the_first_costs_a_die (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int foe = skirmish_add (game, FOE, HUNTER, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, foe, "cover=open"),
                 "who-reacts: nobody; firepower 8d8: 0");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_MOVED, tank, PL_NONE, "")), ==,
      "none");
  skirmish_end_phase (game, "");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, foe, tank, "position=open"),
                 "who-reacts: reacts; test: =initiative-first; firepower 7d8: 0; firepower: 0");
}

/* On foot they would have 6 men, 4 support dice and optimum range. */
static void
test_passengers_fire_by_how_they_ride (void)
{
  static const struct
  {
    PlBerth berth;
    const char *dice;
  } cases[] = {
    { PL_BERTH_CLOSED, "" },
    { PL_BERTH_PORTS, "4d8 4d8" },   /* half of 6 + 1 for the SAW + 1 */
    { PL_BERTH_HATCHES, "5d8 4d8" }, /* half of 6 + 3 with the launchers + 1 */
    { PL_BERTH_OPEN, "9d8 4d8" },
    { PL_BERTH_ON_TOP, "8d8 4d8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Skirmish) game = skirmish_new ();
      int ifv = skirmish_add (game, US, IFV, 1, 1);
      int riders = skirmish_add (
          game, US,
          "leader-m4 gunner-m249 grenadier-m203 grenadier-m203 gunner-rpg gunner-heavy-mg", 1, 1);
      int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

      skirmish_profile (game, ifv)->berth = cases[i].berth;
      skirmish_load (game, riders, ifv);
      skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
      g_assert_cmpstr (skirmish_shot (game, riders, foe, "cover=open"), ==, cases[i].dice);
    }
}

static void
test_fire_from_inside_is_five_dice_at_most (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int riders = skirmish_add (game, US, RIFLEMEN " " RIFLEMEN " " RIFLEMEN, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  game->campaign->tables->values[PL_VALUE_MOST_FIREPOWER].value = 20;
  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, riders, foe, "cover=open"), ==, "5d8 4d8");
}

static void
test_passengers_add_their_fire_or_choose_their_own_target (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int riders = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, ifv, foe, "cover=open"), ==, "10d8 4d8");
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_ATTACK, ifv, foe,
                                 "weapons=main cover=open passengers=held"),
                 "who-reacts: nobody; firepower 4d8: 0");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, riders, foe, "cover=open"),
                 "who-reacts: nobody; firepower 3d8: 0");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_MOVED, ifv, PL_NONE, "")), ==,
      "none");
}

/* Four men with a die of body armour, against five dice. */
static void
test_passengers_have_cover_by_how_they_ride (void)
{
  static const struct
  {
    const char *vehicle;
    PlBerth berth;
    const char *dice;
  } cases[] = {
    { IFV, PL_BERTH_HATCHES, "5d8 8d8" }, { IFV, PL_BERTH_OPEN, "5d8 7d8" },
    { IFV, PL_BERTH_ON_TOP, "5d8 6d8" },  { "soft-vehicle crewman", PL_BERTH_OPEN, "5d8 6d8" },
    { IFV, PL_BERTH_PORTS, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Skirmish) game = skirmish_new ();
      int us = skirmish_add (game, US, RIFLEMEN, 1, 1);
      int vehicle = skirmish_add (game, FOE, cases[i].vehicle, 1, 5);
      int riders = skirmish_add (game, FOE, FIRETEAM, 1, 5);

      skirmish_profile (game, vehicle)->berth = cases[i].berth;
      skirmish_attributes (game, riders)->body_armour = 1;
      skirmish_piece (game, riders)->markers[PL_FOF_MARKER_FIRED] = TRUE;
      skirmish_load (game, riders, vehicle);
      skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
      g_assert_cmpstr (skirmish_shot (game, us, vehicle, "aim=passengers"), ==, cases[i].dice);
    }
}

static void
test_small_arms_harm_only_soft_skins (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int truck = skirmish_add (game, FOE, "soft-vehicle crewman", 1, 5);
  int apc = skirmish_add (game, FOE, "light-vehicle crewman", 1, 7);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, truck, ""), ==, "7d8 1d6");
  g_assert_cmpstr (skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, apc, "")),
                   ==, "cannot-harm");
}

static void
test_defence_modifiers_add_up (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, HUNTER, 1, 1);
  int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, tank, "cover=obscured"), ==, "4d8 5d12");
  g_assert_cmpstr (skirmish_shot (game, us, tank, "cover=hull-down"), ==, "4d8 6d12");
  skirmish_mark (game, tank, PL_FOF_MARKER_RAPID, TRUE);
  g_assert_cmpstr (skirmish_shot (game, us, tank, "cover=clear"), ==, "4d8 5d12");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_SMOKE, tank, PL_NONE, ""), "");
  g_assert_cmpstr (skirmish_shot (game, us, tank, "cover=hull-down"), ==, "4d8 8d12");
}

static void
test_defence_is_never_less_than_one_die (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, HUNTER, 1, 1);
  int truck = skirmish_add (game, FOE, "soft-vehicle crewman", 1, 5);

  game->campaign->tables->values[PL_VALUE_OBSCURED].value = -3;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, truck, "cover=obscured"), ==, "4d8 1d6");
}

static void
test_reactive_armour_meets_the_first_rocket_on_each_face (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int gun = skirmish_add (game, US, ABRAMS, 1, 1);
  int pair = skirmish_add (game, US, HUNTER " " HUNTER, 1, 2);
  int last = skirmish_add (game, US, HUNTER, 1, 3);
  int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);
  PlProfile *profile = skirmish_profile (game, tank);

  profile->plates[PL_FACE_FRONT].is_reactive = profile->plates[PL_FACE_SIDE].is_reactive = TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, gun, tank, "weapons=main"), ==, "6d8 4d12");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, pair, tank, ""),
                 "who-reacts: nobody; firepower: 4; armour 5d12: 4; firepower: 4; armour 4d12: 4");
  g_assert_cmpstr (skirmish_shot (game, last, tank, "face=side"), ==, "4d8 4d12");
  g_assert_cmpstr (skirmish_shot (game, last, tank, "face=rear"), ==, "4d8 3d10");
}

/* The tank faces north. */
static void
test_the_map_gives_the_facing (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ahead = skirmish_add (game, US, HUNTER, 10, 5);
  int beside = skirmish_add (game, US, HUNTER, 15, 10);
  int behind = skirmish_add (game, US, HUNTER, 11, 15);
  int tank = skirmish_add (game, FOE, ABRAMS, 10, 10);

  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, ahead, tank, ""), ==, "4d8 4d12");
  g_assert_cmpstr (skirmish_shot (game, beside, tank, ""), ==, "4d8 3d12");
  g_assert_cmpstr (skirmish_shot (game, behind, tank, ""), ==, "4d8 3d10");
}

static void
test_damage_follows_the_table (void)
{
  static const PlFofMarker markers[] = { PL_FOF_MARKER_HALVED, PL_FOF_MARKER_HALVED,
                                         PL_FOF_MARKER_SLOWED, PL_FOF_MARKER_GUN_OUT,
                                         PL_FOF_MARKER_IMMOBILE };

  for (int face = 1; face <= 10; face++)
    {
      g_autoptr (Skirmish) game = skirmish_new ();
      g_autofree char *script =
          g_strdup_printf ("who-reacts: nobody; firepower: 8; armour: 0; damage 1d10: %d%s", face,
                           face == 8  ? "; morale: =holds"
                           : face > 8 ? "; escape: 4 4 4 4"
                                      : "");
      int us = skirmish_add (game, US, HUNTER, 1, 1);
      int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);

      skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
      skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, tank, ""), script);
      g_assert_cmpint (skirmish_stand (game, tank)->status == PL_STATUS_DESTROYED, ==, face >= 9);

      for (PlFofMarker marker = PL_FOF_MARKER_HALVED; marker <= PL_FOF_MARKER_IMMOBILE; marker++)
        g_assert_cmpint (skirmish_has (game, tank, marker), ==,
                         face >= 4 && face <= 8 && markers[face - 4] == marker);
    }
}

/* The first damage is on a 4, less 1 for a second hit, 1 for the round and 2 for a class. */
static void
test_hits_class_and_heavy_hitter_modify_damage (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int rpg = skirmish_add (game, US, "gunner-rpg", 1, 2);
  int ifv = skirmish_add (game, FOE, IFV, 1, 5);
  int heavy = skirmish_add (game, FOE, ABRAMS, 1, 7);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, tank, ifv, "weapons=main"),
                 "who-reacts: nobody; firepower: 8 8; armour: 0; damage 1d10 0+: 2");
  g_assert_true (skirmish_has (game, ifv, PL_FOF_MARKER_SLOWED));
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, rpg, heavy, ""),
                 "who-reacts: nobody; firepower: 8; armour: 0; damage 1d10 6+: 5");
  g_assert_false (skirmish_has (game, heavy, PL_FOF_MARKER_HALVED));
}

static void
test_damage_tells_on_fire_and_speed (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int tank = skirmish_add (game, US, ABRAMS, 1, 1);
  int foe = skirmish_add (game, FOE, IFV, 30, 30);

  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_mark (game, tank, PL_FOF_MARKER_HALVED, TRUE);
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=main"), ==, "3d8 3d10");
  skirmish_mark (game, tank, PL_FOF_MARKER_GUN_OUT, TRUE);
  g_assert_cmpstr (skirmish_shot (game, tank, foe, "weapons=main"), ==, "1d8 3d10");
  skirmish_mark (game, tank, PL_FOF_MARKER_SLOWED, TRUE);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, tank, 11.5, 1)), ==, "too-far");
  skirmish_mark (game, tank, PL_FOF_MARKER_IMMOBILE, TRUE);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, tank, 2, 1)), ==, "immobile");
}

static void
test_an_immobilised_crew_that_fails_bails_out (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, HUNTER, 1, 1);
  int tank = skirmish_add (game, FOE, ABRAMS, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, tank, ""),
                 "who-reacts: nobody; firepower: =immobile; morale 4d8: 8 8 1 1");
  g_assert_cmpint (skirmish_stand (game, tank)->status, ==, PL_STATUS_REMOVED);
  g_assert_true (pl_stand_is_on_table (skirmish_stand (game, tank + 4)));
}

static void
test_each_man_in_a_wreck_checks_or_is_down (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, HUNTER, 1, 1);
  int ifv = skirmish_add (game, FOE, IFV, 1, 5);
  int riders = skirmish_add (game, FOE, "rifleman-ak rifleman-ak", 1, 5);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, ifv, ""),
      "who-reacts: nobody; firepower: =wrecked; escape 3d8: 4 3 8; who-is-hit: figure 3; morale 2d8: =holds; escape 2d8: 1 2");
  g_assert_true (skirmish_has (game, 3, PL_FOF_MARKER_DOWN)
                 && skirmish_has (game, riders, PL_FOF_MARKER_DOWN)
                 && skirmish_has (game, riders + 1, PL_FOF_MARKER_DOWN));
  g_assert_false (skirmish_has (game, 2, PL_FOF_MARKER_DOWN));
  g_assert_true (pl_stand_is_on_table (skirmish_stand (game, 2)));
}

static void
test_passengers_react_apart_from_their_vehicle (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int ifv = skirmish_add (game, FOE, IFV, 1, 5);
  int riders = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_MOVED, us, PL_NONE, "pace=rapid crossing=open"),
                 "who-reacts: reacts 4; range: within; who-reacts: nobody-else;"
                 "test: 1; contest: 6; firepower 8d8: 0");
}

static void
test_passengers_fire_only_in_their_vehicles_activation (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int riders = skirmish_add (game, US, FIRETEAM, 1, 1);
  int other = skirmish_add (game, US, FIRETEAM, 1, 3);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, ifv, PL_NONE, ""),
                 "who-reacts: nobody");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, riders, foe, "")), ==,
      "none");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, other, PL_NONE, ""),
                 "who-reacts: nobody");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, riders, foe, "")), ==,
      "activated");
}

static void
test_a_vehicle_that_dodged_cannot_unload (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int riders = skirmish_add (game, US, FIRETEAM, 1, 1);

  skirmish_load (game, riders, ifv);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_mark (game, ifv, PL_FOF_MARKER_DODGED, TRUE);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_DISMOUNT, riders, PL_NONE, "")),
      ==, "carrier-moved");
}

static void
test_whichever_team_fired_from_the_hatches_is_the_target (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int ifv = skirmish_add (game, FOE, IFV, 1, 5);
  int riders = skirmish_add (game, FOE, "rifleman-ak", 1, 5);
  int firers = skirmish_add (game, FOE, "rifleman-ak", 1, 5);

  skirmish_load (game, riders, ifv);
  skirmish_load (game, firers, ifv);
  skirmish_profile (game, ifv)->berth = PL_BERTH_HATCHES;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_mark (game, firers, PL_FOF_MARKER_SHOTS, 1);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, ifv, "aim=passengers"),
                 "who-reacts: nobody; firepower: =one-casualty");
  g_assert_true (skirmish_has (game, firers, PL_FOF_MARKER_DOWN));
}

static void
test_a_one_shot_weapon_is_kept_from_men_unless_chosen (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int ifv = skirmish_add (game, US, IFV, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_profile (game, ifv)->armaments[1].is_one_shot = TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, ifv, foe, "cover=open"), ==, "4d8 4d8");
}

static void
test_shelling_reaches_riders_and_strains_the_crew (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int observer = skirmish_add (game, US, "observer", 1, 1);
  int ifv = skirmish_add (game, FOE, IFV, 1, 5);
  int riders = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  PlOrder order;

  skirmish_load (game, riders, ifv);
  skirmish_profile (game, ifv)->berth = PL_BERTH_ON_TOP;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  order = skirmish_order (game, PL_FOF_ORDER_CALL, observer, PL_NONE, "");
  order.covered[order.n_covered++] = ifv;
  skirmish_play (
      game, order,
      "who-reacts: nobody; call: 8; firepower: 0; firepower: 0; morale 4d8: =holds; morale 3d8: =fails");
  g_assert_true (skirmish_has (game, ifv, PL_FOF_MARKER_PINNED));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fof/vehicles/speeds-are-ten-and-twenty-and-rapid-may-fire",
                   test_speeds_are_ten_and_twenty_and_rapid_may_fire);
  g_test_add_func ("/fof/vehicles/rapid-and-buttoned-up-each-cost-one-in-a-test",
                   test_rapid_and_buttoned_up_each_cost_one_in_a_test);
  g_test_add_func ("/fof/vehicles/a-vehicle-may-watch-and-falls-off-when-it-fails",
                   test_a_vehicle_may_watch_and_falls_off_when_it_fails);
  g_test_add_func ("/fof/vehicles/loading-and-moving-exclude-each-other",
                   test_loading_and_moving_exclude_each_other);
  g_test_add_func ("/fof/vehicles/dismounted-men-go-tactical-and-only-suppress",
                   test_dismounted_men_go_tactical_and_only_suppress);
  g_test_add_func ("/fof/vehicles/men-may-board-at-rapid-speed-if-there-is-room",
                   test_men_may_board_at_rapid_speed_if_there_is_room);
  g_test_add_func ("/fof/vehicles/unbuttoning-takes-a-check-at-the-start-of-a-turn",
                   test_unbuttoning_takes_a_check_at_the_start_of_a_turn);
  g_test_add_func ("/fof/vehicles/staying-up-takes-a-check-only-after-seeing-the-enemy",
                   test_staying_up_takes_a_check_only_after_seeing_the_enemy);
  g_test_add_func ("/fof/vehicles/an-exposed-commander-is-fired-at-as-infantry",
                   test_an_exposed_commander_is_fired_at_as_infantry);
  g_test_add_func ("/fof/vehicles/a-hit-fells-an-exposed-commander-on-a-one",
                   test_a_hit_fells_an_exposed_commander_on_a_one);
  g_test_add_func ("/fof/vehicles/the-m1a1-is-as-printed", test_the_m1a1_is_as_printed);
  g_test_add_func ("/fof/vehicles/each-class-has-its-typical-defence",
                   test_each_class_has_its_typical_defence);
  g_test_add_func ("/fof/vehicles/weapons-pool-against-men-and-not-against-armour",
                   test_weapons_pool_against_men_and_not_against_armour);
  g_test_add_func ("/fof/vehicles/main-gun-and-one-secondary-may-have-two-targets",
                   test_main_gun_and_one_secondary_may_have_two_targets);
  g_test_add_func ("/fof/vehicles/half-a-crew-fires-one-weapon", test_half_a_crew_fires_one_weapon);
  g_test_add_func ("/fof/vehicles/each-action-or-reaction-after-the-first-costs-a-die",
                   test_each_action_or_reaction_after_the_first_costs_a_die);
  g_test_add_func ("/fof/vehicles/passengers-fire-by-how-they-ride",
                   test_passengers_fire_by_how_they_ride);
  g_test_add_func ("/fof/vehicles/fire-from-inside-is-five-dice-at-most",
                   test_fire_from_inside_is_five_dice_at_most);
  g_test_add_func ("/fof/vehicles/passengers-add-their-fire-or-choose-their-own-target",
                   test_passengers_add_their_fire_or_choose_their_own_target);
  g_test_add_func ("/fof/vehicles/passengers-have-cover-by-how-they-ride",
                   test_passengers_have_cover_by_how_they_ride);
  g_test_add_func ("/fof/vehicles/small-arms-harm-only-soft-skins",
                   test_small_arms_harm_only_soft_skins);
  g_test_add_func ("/fof/vehicles/defence-modifiers-add-up", test_defence_modifiers_add_up);
  g_test_add_func ("/fof/vehicles/defence-is-never-less-than-one-die",
                   test_defence_is_never_less_than_one_die);
  g_test_add_func ("/fof/vehicles/reactive-armour-meets-the-first-rocket-on-each-face",
                   test_reactive_armour_meets_the_first_rocket_on_each_face);
  g_test_add_func ("/fof/vehicles/the-map-gives-the-facing", test_the_map_gives_the_facing);
  g_test_add_func ("/fof/vehicles/damage-follows-the-table", test_damage_follows_the_table);
  g_test_add_func ("/fof/vehicles/hits-class-and-heavy-hitter-modify-damage",
                   test_hits_class_and_heavy_hitter_modify_damage);
  g_test_add_func ("/fof/vehicles/damage-tells-on-fire-and-speed",
                   test_damage_tells_on_fire_and_speed);
  g_test_add_func ("/fof/vehicles/an-immobilised-crew-that-fails-bails-out",
                   test_an_immobilised_crew_that_fails_bails_out);
  g_test_add_func ("/fof/vehicles/each-man-in-a-wreck-checks-or-is-down",
                   test_each_man_in_a_wreck_checks_or_is_down);

  g_test_add_func ("/fof/vehicles/passengers-react-apart-from-their-vehicle",
                   test_passengers_react_apart_from_their_vehicle);
  g_test_add_func ("/fof/vehicles/passengers-fire-only-in-their-vehicles-activation",
                   test_passengers_fire_only_in_their_vehicles_activation);
  g_test_add_func ("/fof/vehicles/a-vehicle-that-dodged-cannot-unload",
                   test_a_vehicle_that_dodged_cannot_unload);
  g_test_add_func ("/fof/vehicles/whichever-team-fired-from-the-hatches-is-the-target",
                   test_whichever_team_fired_from_the_hatches_is_the_target);
  g_test_add_func ("/fof/vehicles/a-one-shot-weapon-is-kept-from-men-unless-chosen",
                   test_a_one_shot_weapon_is_kept_from_men_unless_chosen);
  g_test_add_func ("/fof/vehicles/shelling-reaches-riders-and-strains-the-crew",
                   test_shelling_reaches_riders_and_strains_the_crew);
  return g_test_run ();
}
