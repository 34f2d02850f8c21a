/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reactions, overwatch and the order of fire. The first two are the published examples. */

#include "rules/fof/pl-standpoint.h"
#include "support/skirmish.h"

/* A team on overwatch, a second team and a Bradley, against riflemen and a group with an RPG. */
enum
{
  WATCHERS = 0,
  MOVERS = 4,
  BRADLEY = 8,
  RIFLES = 12,
  MIXED = 16
};

static void
set_up_the_examples (Skirmish *game)
{
  skirmish_add (game, US, FIRETEAM, 1, 1);
  skirmish_add (game, US, FIRETEAM, 1, 3);
  skirmish_add (game, US, IFV, 1, 5);
  skirmish_add (game, FOE, RIFLEMEN, 1, 8);
  skirmish_add (game, FOE, RPG_GROUP, 1, 10);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_OVERWATCH);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_OVERWATCH, WATCHERS, PL_NONE, ""), "");
  skirmish_end_phase (game, "");
}

/* Four men, two support weapons and optimum range make 7 dice. The target is in a building. */
static void
play_the_first_example (Skirmish *game)
{
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_POSITION, RIFLES, PL_NONE, "position=solid"), "");
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_POSITION, WATCHERS, PL_NONE, "position=solid"), "");
  skirmish_play (
      game,
      skirmish_order (game, PL_FOF_ORDER_MOVED, MOVERS, PL_NONE,
                      "pace=rapid crossing=exposed position=solid"),
      "who-reacts: reacts 12; range: within; who-interrupts: interrupts 0; range: within;"
      "who-reacts: nobody-else; test 1d8: 5; contest 1d8 7+: 6;"
      "firepower 7d8: 8 8 6 3 2 1 1; defence 6d8: 7 3 3 2 2 1;"
      "who-is-hit: figure 14; who-is-hit: figure 15; morale 2d8: 5 2;"
      "firepower 2d6: 4 1; defence 4d8: 6 3 2 1");
}

static void
test_example_1 (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  set_up_the_examples (game);
  play_the_first_example (game);

  g_assert_cmpstr (skirmish_fire_order (game), ==, "0>12 12>0");
  g_assert_true (skirmish_has (game, RIFLES, PL_FOF_MARKER_PINNED));
  g_assert_true (skirmish_has (game, WATCHERS, PL_FOF_MARKER_OVERWATCH));
  g_assert_cmpint (skirmish_stand (game, MOVERS)->markers[PL_FOF_MARKER_COVER], ==,
                   PL_FOF_COVER_SOLID);
  g_assert_false (skirmish_has (game, WATCHERS, PL_FOF_MARKER_DOWN));
}

/* The RPG fires, then the Bradley at half strength, then the overwatch team a die down, and last
 * the Iraqis at it. */
static void
test_example_2 (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  set_up_the_examples (game);
  play_the_first_example (game);
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_ATTACK, BRADLEY, MIXED,
                                 "pace=tactical weapons=main cover=solid"),
                 "who-reacts: reacts 16; who-interrupts: interrupts 0; range: within;"
                 "test: 2; contest 1d8 4+: 6; test 1d8 5+: 4; contest 1d8 4+: 7;"
                 "face: side; firepower 2d8: 8 7; armour 3d10: 7 2 1; damage: 4;"
                 "firepower 2d8: 8 1; defence 4d8: 0; who-is-hit: figure 20; morale 4d8: 8 7 6 1;"
                 "firepower 6d8: 8; defence 6d8: 5; who-is-hit: figure 19; morale 3d8: 5 1 1;"
                 "firepower 4d6: 0");

  g_assert_cmpstr (skirmish_fire_order (game), ==, "16>8 8>16 0>16 16>0");
  g_assert_true (skirmish_has (game, BRADLEY, PL_FOF_MARKER_HALVED));
  g_assert_true (skirmish_has (game, MIXED, PL_FOF_MARKER_PINNED));
  g_assert_false (skirmish_has (game, WATCHERS, PL_FOF_MARKER_OVERWATCH));
}

static void
test_the_chain_shows_who_fires_next (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  const GArray *chain;

  set_up_the_examples (game);
  skirmish_begin (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, MOVERS, RIFLES, "cover=open"),
      "who-reacts: reacts 12; who-interrupts: interrupts 0; range: farther; who-reacts: nobody-else; test: =other-first");
  chain = pl_battle_unfinished (game->battle)->chain;

  {
    const PlLink expected[] = {
      { PL_FOF_DUTY_TEST, WATCHERS, RIFLES, PL_LINK_DONE },
      { PL_FOF_DUTY_TEST, MOVERS, RIFLES, PL_LINK_NEXT },
      { PL_FOF_DUTY_FIRE, MOVERS, RIFLES, PL_LINK_LATER, { 7, 8 } },
      { PL_FOF_DUTY_REACTION, RIFLES, MOVERS, PL_LINK_LATER, { 6, 8 } },
      { PL_FOF_DUTY_INTERRUPTION, WATCHERS, RIFLES, PL_LINK_LATER, { 6, 8 } },
      { PL_FOF_DUTY_RETURN_FIRE, RIFLES, WATCHERS, PL_LINK_LATER, { 4, 8 } },
    };

    g_assert_cmpmem (chain->data, chain->len * sizeof (PlLink), expected, sizeof expected);
  }
}

static void
test_a_tie_goes_to_the_initiative (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""),
                 "who-reacts: reacts; test: 6; contest 1d8 7+: 6; firepower: 0; firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "0>4 4>0");
  g_assert_true (skirmish_has (game, foe, PL_FOF_MARKER_SPENT));
}

static void
test_a_hopeless_die_is_not_rolled (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""),
                 "who-reacts: reacts; test: 8; firepower: 0; firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "0>4 4>0");
}

static void
test_regulars_react_again_a_die_down_until_they_fail (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 1, 1);
  int second = skirmish_add (game, US, FIRETEAM, 1, 2);
  int third = skirmish_add (game, US, FIRETEAM, 1, 3);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, ""),
                 "who-reacts: reacts; test: =other-first; firepower 6d8: 0; firepower: 0");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, ""),
                 "who-reacts: reacts; test: =initiative-first; firepower: 0; firepower 5d8: 0");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, third, foe, ""), "firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "8>12");
}

static void
test_irregulars_react_once_and_do_not_watch (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 1, 1);
  int second = skirmish_add (game, US, FIRETEAM, 1, 2);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_attributes (game, foe)->is_irregular = skirmish_attributes (game, first)->is_irregular =
      TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_OVERWATCH);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_OVERWATCH, first, PL_NONE, "")),
      ==, "irregular");
  skirmish_end_phase (game, "");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, ""),
                 "who-reacts: reacts; test: =other-first; firepower: 0; firepower: 0");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, ""), "firepower: 0");
}

static void
test_a_pinned_mover_stops_and_returns_fire_a_size_lower (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);

  skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, us, PL_NONE, "position=fortified"),
                 "who-reacts: reacts; range: within; test: =other-first; firepower: =one-casualty;"
                 "who-is-hit: figure 3; morale: =fails; firepower 6d6: 0");
  g_assert_cmpint (skirmish_stand (game, us)->markers[PL_FOF_MARKER_COVER], ==, PL_FOF_COVER_LIGHT);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, 4, "")),
                   ==, "pinned");
}

static void
test_a_unit_that_moves_first_can_get_out_of_sight (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int other = skirmish_add (game, US, FIRETEAM, 1, 2);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""),
                 "who-reacts: moves-instead; test: =other-first; still-seen: out-of-sight");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "");
  skirmish_begin (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, other, foe, ""), "");
  g_assert_cmpint (pl_battle_question (game->battle)->n_options, ==, 2);
}

static void
test_only_those_who_have_not_reacted_act_in_the_end_phase (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int busy = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  int idle = skirmish_add (game, FOE, RIFLEMEN, 1, 6);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, idle, us, "")), ==,
      "not-its-turn");
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, busy, ""),
      "who-reacts: reacts 4; who-reacts: nobody-else; test: 8; firepower: 0; firepower: 0");
  skirmish_end_phase (game, "");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, busy, us, "")), ==,
      "has-reacted");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, idle, us, ""),
                 "who-reacts: reacts 0; test: 1; contest: 4; firepower: 0; firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "8>0 0>8");
}

static void
test_one_activation_ends_when_the_next_begins (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 1, 1);
  int second = skirmish_add (game, US, FIRETEAM, 1, 2);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, first, PL_NONE, ""),
                 "who-reacts: nobody");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, "")), ==,
      "none");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, second, PL_NONE, "pace=rapid"),
                 "who-reacts: nobody");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, "")), ==,
      "activated");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, "")), ==,
      "has-moved");
}

/* The team leaves one building for another, across a street that the enemy overlooks. */
static void
test_on_the_map_a_mover_is_caught_in_the_open (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4", 3, 3);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 7, 10);

  skirmish_add_area (game, "building", 0, 0, 5);
  skirmish_add_area (game, "building", 12, 0, 5);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_move (game, us, 16, 3)), ==, "too-far");
  skirmish_begin (game, skirmish_move (game, us, 14, 3), "who-reacts: reacts; test: =other-first");

  /* Four men, optimum range, a Rapid target, and more than 2" from either building. */
  g_assert_cmpint (pl_battle_question (game->battle)->roll.dice.total, ==, 7);
  g_assert_cmpint (skirmish_stand (game, us)->at.x, >, 7 * PL_INCH);
  g_assert_cmpint (skirmish_stand (game, us)->at.x, <, 10 * PL_INCH);
  pl_play_answer (&pl_fof, game->battle, &(PlAnswer){ PL_ANSWER_OUTCOME });
  g_assert_cmpint (skirmish_stand (game, us)->at.x, ==, 14 * PL_INCH);
  g_assert_true (skirmish_has (game, foe, PL_FOF_MARKER_REACTED));
}

static void
test_on_the_map_nobody_reacts_through_a_building (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4", 10, 2);
  int foe = skirmish_add (game, FOE, "rifleman-ak", 10, 16);

  skirmish_add_area (game, "building", 4, 4, 10);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, "")),
                   ==, "no-sight");
  skirmish_play (game, skirmish_move (game, us, 8, 2), "");
}

static void
test_a_watcher_that_fails_interrupts_nobody_else (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  set_up_the_examples (game);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_MOVED, MOVERS, PL_NONE, "pace=rapid"),
      "who-reacts: reacts 12; range: within; who-interrupts: interrupts 0; range: within;"
      "who-reacts: reacts 16; range: within; who-interrupts: interrupts 0; range: within;"
      "test: 1; contest: 6; test: 1; contest: 6; firepower: 0; test: 1; contest: 6; firepower: 0;"
      "firepower: 0; firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "12>4 16>4 0>12 12>0");
}

static void
test_a_pinned_actor_has_no_test_and_fires_second (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int target;

  skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  target = skirmish_add (game, FOE, RIFLEMEN, 1, 7);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, target, ""),
                 "who-reacts: reacts 4; range: within; who-reacts: reacts 8; test: 1; contest: 6;"
                 "firepower: =one-casualty; who-is-hit: figure 3; morale: =fails;"
                 "firepower: 0; firepower: 0; firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "4>0 0>4 8>0 0>8");
}

static void
test_a_reactor_that_was_not_fired_back_at_can_be_attacked (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  set_up_the_examples (game);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_MOVED, MOVERS, PL_NONE, ""),
      "who-reacts: reacts 12; range: within; who-interrupts: interrupts 0; range: within;"
      "who-reacts: nobody-else; test: 8;"
      "firepower: =one-casualty; who-is-hit: figure 15; morale: =fails; firepower: 0");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, MOVERS, RIFLES, "")), ==,
      "none");
}

static void
test_a_unit_that_dodged_does_not_react_again_to_the_same_one (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_MOVED, us, PL_NONE, ""),
                 "who-reacts: moves-instead");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""), "firepower: 0");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "0>4");
}

static void
test_leaving_the_table_draws_reactions (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_WITHDRAW, us, PL_NONE, ""),
                 "who-reacts: reacts 4; range: within; test: 1; contest: 6;"
                 "firepower: =one-casualty; who-is-hit: figure 3; morale: =fails; firepower: 0");
  g_assert_true (pl_stand_is_on_table (skirmish_stand (game, us)));
}

static void
test_a_roll_passes_on_when_an_edit_removes_its_man (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  PlOrder edit;

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_begin (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""),
                  "who-reacts: nobody; firepower: 8 8 8");
  edit = skirmish_order (game, PL_ORDER_EDIT, foe, PL_NONE, "");
  edit.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = PL_STATUS_DESTROYED };
  skirmish_play (game, edit, "defence: 8 8 8");
  g_assert_false (skirmish_has (game, foe + 1, PL_FOF_MARKER_DOWN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fof/chain/example-1", test_example_1);
  g_test_add_func ("/fof/chain/example-2", test_example_2);
  g_test_add_func ("/fof/chain/the-chain-shows-who-fires-next",
                   test_the_chain_shows_who_fires_next);
  g_test_add_func ("/fof/chain/a-tie-goes-to-the-initiative", test_a_tie_goes_to_the_initiative);
  g_test_add_func ("/fof/chain/a-hopeless-die-is-not-rolled", test_a_hopeless_die_is_not_rolled);
  g_test_add_func ("/fof/chain/regulars-react-again-a-die-down-until-they-fail",
                   test_regulars_react_again_a_die_down_until_they_fail);
  g_test_add_func ("/fof/chain/irregulars-react-once-and-do-not-watch",
                   test_irregulars_react_once_and_do_not_watch);
  g_test_add_func ("/fof/chain/a-pinned-mover-stops-and-returns-fire-a-size-lower",
                   test_a_pinned_mover_stops_and_returns_fire_a_size_lower);
  g_test_add_func ("/fof/chain/a-unit-that-moves-first-can-get-out-of-sight",
                   test_a_unit_that_moves_first_can_get_out_of_sight);
  g_test_add_func ("/fof/chain/only-those-who-have-not-reacted-act-in-the-end-phase",
                   test_only_those_who_have_not_reacted_act_in_the_end_phase);
  g_test_add_func ("/fof/chain/one-activation-ends-when-the-next-begins",
                   test_one_activation_ends_when_the_next_begins);
  g_test_add_func ("/fof/chain/on-the-map-a-mover-is-caught-in-the-open",
                   test_on_the_map_a_mover_is_caught_in_the_open);
  g_test_add_func ("/fof/chain/on-the-map-nobody-reacts-through-a-building",
                   test_on_the_map_nobody_reacts_through_a_building);

  g_test_add_func ("/fof/chain/a-watcher-that-fails-interrupts-nobody-else",
                   test_a_watcher_that_fails_interrupts_nobody_else);
  g_test_add_func ("/fof/chain/a-pinned-actor-has-no-test-and-fires-second",
                   test_a_pinned_actor_has_no_test_and_fires_second);
  g_test_add_func ("/fof/chain/a-reactor-that-was-not-fired-back-at-can-be-attacked",
                   test_a_reactor_that_was_not_fired_back_at_can_be_attacked);
  g_test_add_func ("/fof/chain/a-unit-that-dodged-does-not-react-again-to-the-same-one",
                   test_a_unit_that_dodged_does_not_react_again_to_the_same_one);
  g_test_add_func ("/fof/chain/leaving-the-table-draws-reactions",
                   test_leaving_the_table_draws_reactions);
  g_test_add_func ("/fof/chain/a-roll-passes-on-when-an-edit-removes-its-man",
                   test_a_roll_passes_on_when_an_edit_removes_its_man);
  return g_test_run ();
}
