/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Firepower, defence, casualties, morale and assault, by the working rules. */

#include "support/skirmish.h"

static void
test_firepower_adds_up_and_is_capped (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "squad-leader " FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_attributes (game, us)->supply = PL_SUPPLY_ABUNDANT;
  skirmish_attributes (game, foe)->supply = PL_SUPPLY_POOR;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=1000 cover=open"), ==, "8d8 4d8");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=8 cover=open"), ==, "9d8 4d8");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=8 cover=exposed"), ==, "10d8 4d8");
  skirmish_mark (game, foe, PL_FOF_MARKER_RAPID, TRUE);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=8 cover=exposed"), ==, "10d8 4d8");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=1000 cover=open"), ==, "9d8 4d8");

  /* The cap comes before what is taken off. */
  skirmish_mark (game, us, PL_FOF_MARKER_PRISONERS, TRUE);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=8 cover=exposed"), ==, "9d8 4d8");
  g_assert_cmpstr (skirmish_shot (game, foe, us, "range=8 cover=open"), ==, "4d8 4d8");
}

static void
test_defence_is_the_lesser_number_plus_cover (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4 rifleman-m4", 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_rate (game, foe, PL_QUALITY_GREEN, PL_QUALITY_ELITE);
  skirmish_attributes (game, us)->body_armour = 1;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=open"), ==, "3d8 3d6");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=cover"), ==, "3d8 4d6");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=solid"), ==, "3d8 5d6");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=improved"), ==, "3d8 6d6");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=fortified"), ==, "3d8 7d6");
  skirmish_mark (game, us, PL_FOF_MARKER_SMOKE, TRUE);
  g_assert_cmpstr (skirmish_shot (game, foe, us, "range=6 cover=open"), ==, "5d6 4d8");
}

static void
test_the_map_gives_range_and_cover (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4", 2, 2);
  int housed = skirmish_add (game, FOE, "rifleman-ak", 2, 8);
  int near = skirmish_add (game, FOE, "rifleman-ak", 6.5, 8);
  int far = skirmish_add (game, FOE, "rifleman-ak", 20, 2);

  skirmish_add_area (game, "building", 0, 6, 5);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, housed, ""), ==, "2d8 3d8");
  g_assert_cmpstr (skirmish_shot (game, us, near, ""), ==, "2d8 1d8");
  g_assert_cmpstr (skirmish_shot (game, us, far, ""), ==, "2d8 1d8");
  g_assert_cmpstr (skirmish_shot (game, near, us, ""), ==, "3d8 1d8");
}

/* The 8 stops the 7 and the 5 the 5, which leaves the 6. */
static void
test_dice_are_matched_to_the_defenders_advantage (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, "cover=open"),
      "who-reacts: nobody; firepower: 7 6 5 3 3 2 1; defence: 8 5 4 1; who-is-hit: figure 6; morale 3d8: 4 4 1");
  g_assert_true (skirmish_has (game, 6, PL_FOF_MARKER_DOWN));
  g_assert_false (skirmish_has (game, foe, PL_FOF_MARKER_PINNED));
}

static void
test_half_is_not_enough_for_morale_and_twice_pinned_pulls_back (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 10, 10);
  int second = skirmish_add (game, US, FIRETEAM, 10, 11);
  int foe = skirmish_add (game, FOE, RPG_GROUP, 10, 16);

  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, ""),
      "who-reacts: nobody; firepower: =one-casualty; who-is-hit: figure 12; morale 4d8: 8 8 3 3");
  g_assert_true (skirmish_has (game, foe, PL_FOF_MARKER_PINNED));
  g_assert_cmpint (skirmish_stand (game, foe)->at.y, ==, 16 * PL_INCH);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, ""),
      "who-reacts: nobody; firepower: =one-casualty; who-is-hit: figure 11; morale: =fails");
  g_assert_cmpint (skirmish_stand (game, foe)->at.y, >, 21 * PL_INCH);
}

static void
test_irregulars_have_no_first_aid_and_are_shaken_away (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 1, 1);
  int second = skirmish_add (game, US, FIRETEAM, 1, 2);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_attributes (game, foe)->is_irregular = TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, foe, ""),
      "who-reacts: nobody; firepower: =one-casualty; who-is-hit: figure 11; morale 3d8: =fails");
  g_assert_cmpint (skirmish_stand (game, 11)->status, ==, PL_STATUS_DESTROYED);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, "manner=suppress"),
                 "who-reacts: nobody; suppression: 8 8 1 1 1; morale 3d6: =fails");
  g_assert_cmpint (skirmish_stand (game, foe)->status, ==, PL_STATUS_REMOVED);
}

static void
test_suppression_needs_two_passes_or_three_against_high_confidence (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int first = skirmish_add (game, US, FIRETEAM, 1, 1);
  int second = skirmish_add (game, US, FIRETEAM, 1, 2);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);
  int bold = skirmish_add (game, FOE, RIFLEMEN, 1, 6);

  skirmish_attributes (game, bold)->confidence = PL_CONFIDENCE_HIGH;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_mark (game, foe, PL_FOF_MARKER_PINNED, TRUE);
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, first, bold, "manner=suppress cover=open"),
      "who-reacts: nobody; suppression 5d8: 4 4 3 3 3");
  skirmish_begin (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, second, foe, "manner=suppress cover=open"),
      "who-reacts: nobody; suppression: 4 4 3 3 3; morale: =fails");

  for (guint i = 0; i < pl_battle_record (game->battle, 2)->events->len; i++)
    {
      const PlEvent *event = pl_record_event (pl_battle_record (game->battle, 2), i);

      g_assert_false (event->kind == PL_EVENT_NOTE && event->note.note == PL_FOF_NOTE_PULLS_BACK);
    }
}

static void
test_low_confidence_checks_whenever_fired_on (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_attributes (game, foe)->confidence = PL_CONFIDENCE_LOW;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, ""),
                 "who-reacts: nobody; firepower: 0; morale 4d8: =fails");
  g_assert_true (skirmish_has (game, foe, PL_FOF_MARKER_PINNED));
}

static void
test_first_aid_follows_both_tables (void)
{
  static const char *const fates[] = { "dwwllu", "dwlluu" };

  for (int i = 0; i < 12; i++)
    {
      g_autoptr (Skirmish) game = skirmish_new ();
      g_autofree char *script = g_strdup_printf ("first-aid 1d6: %d", i % 6 + 1);
      char fate = fates[i / 6][i % 6];

      skirmish_add (game, US, i < 6 ? "rifleman-m4 rifleman-m4" : "rifleman-m4 medic", 1, 1);
      skirmish_add (game, FOE, RIFLEMEN, 1, 5);
      skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_END);
      skirmish_mark (game, 0, PL_FOF_MARKER_DOWN, TRUE);
      skirmish_end_phase (game, script);
      g_assert_cmpint (skirmish_stand (game, 0)->status, ==,
                       fate == 'd'   ? PL_STATUS_DESTROYED
                       : fate == 'w' ? PL_STATUS_WOUNDED
                                     : PL_STATUS_IN_PLAY);
      g_assert_cmpint (skirmish_has (game, 0, PL_FOF_MARKER_LIGHT_WOUND), ==, fate == 'l');
      g_assert_false (skirmish_has (game, 0, PL_FOF_MARKER_DOWN));
    }
}

static void
test_a_unit_with_nobody_standing_gets_no_aid_and_is_captured (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int fallen = skirmish_add (game, FOE, "rifleman-ak", 1, 5);

  skirmish_add (game, FOE, RIFLEMEN, 30, 30);
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_END);
  skirmish_mark (game, fallen, PL_FOF_MARKER_DOWN, TRUE);
  skirmish_end_phase (game, "");
  skirmish_end_phase (game, "");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, fallen, ""),
                 "who-reacts: nobody");
  g_assert_cmpint (skirmish_stand (game, fallen)->status, ==, PL_STATUS_CAPTURED);
  g_assert_true (skirmish_has (game, us, PL_FOF_MARKER_PRISONERS));
}

/* The defenders fire a die down, and then there is no cover and no support. */
static void
test_an_assault_alternates_until_one_side_gives_up (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RPG_GROUP, 1, 5);

  skirmish_attributes (game, us)->body_armour = 1;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_POSITION, foe, PL_NONE, "position=solid"),
                 "");
  skirmish_mark (game, foe, PL_FOF_MARKER_HOPPED_UP, TRUE);
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, "manner=assault"),
                 "charge 1d8: 4; stand-fast: 4; firepower 7d6: 0;"
                 "firepower 4d8: 8; defence 4d8: 0; who-is-hit: figure 8; morale 4d10: =holds;"
                 "firepower 5d8: 4; defence 5d8: 4;"
                 "firepower 4d8: =one-casualty; who-is-hit: figure 7; morale: =fails");
  g_assert_cmpint (pl_state_count (game->battle->state, FOE, PL_STATUS_CAPTURED), ==, 5);
}

static void
test_an_assault_needs_a_rapid_move_and_a_check (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4", 1, 1);
  int near = skirmish_add (game, FOE, "rifleman-ak", 1, 13);
  int far = skirmish_add (game, FOE, "rifleman-ak", 15, 1);

  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_refusal (
                       game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, far, "manner=assault")),
                   ==, "too-far");
  skirmish_play (game, skirmish_order (game, PL_FOF_ORDER_ATTACK, us, near, "manner=assault"),
                 "charge: 3");
  g_assert_cmpint (skirmish_stand (game, us)->at.y, ==, PL_INCH);
  g_assert_true (skirmish_has (game, us, PL_FOF_MARKER_DONE));
}

static void
test_night_halves_range_and_then_firepower (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RPG_GROUP, 1, 7);

  pl_scenario_set_option (game->scenario, PL_FOF_OPTION_NIGHT, TRUE);
  skirmish_attributes (game, us)->has_night_vision = TRUE;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "range=8 cover=open"), ==, "7d8 5d8");
  g_assert_cmpstr (skirmish_shot (game, foe, us, "range=4 cover=open"), ==, "8d8 4d8");
  g_assert_cmpstr (skirmish_shot (game, foe, us, "range=8 cover=open"), ==, "4d8 4d8");
}

static void
test_a_sniper_is_always_in_range (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "sniper rifleman-m4", 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 30);

  skirmish_add_area (game, "light-woods", 0, 29, 6);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, ""), ==, "5d8 4d8");
}

static void
test_the_at_4_fires_once (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-at4", 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=open"), ==, "2d8 2d8");
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, "cover=open one-shot=used"),
                 "who-reacts: nobody; firepower 5d8: 0");
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=open one-shot=used"), ==, "2d8 2d8");
}

static void
test_mortars_attack_each_unit_within_three_inches (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int observer = skirmish_add (game, US, "observer", 1, 1);
  PlOrder call;

  skirmish_add (game, FOE, "rifleman-ak", 12, 10);
  skirmish_add (game, FOE, IFV, 10, 12.9);
  skirmish_add (game, FOE, "rifleman-ak", 13.1, 10);
  skirmish_start (game, PL_MODE_MAP, PL_FOF_PHASE_ACTIVATIONS);
  call = skirmish_order (game, PL_FOF_ORDER_CALL, observer, PL_NONE, "");
  call.to = (PlPoint){ 10 * PL_INCH, 10 * PL_INCH };
  skirmish_play (
      game, call,
      "who-reacts: nobody; call 1d8: 4; firepower 6d8: 0; morale: =holds; firepower 6d8: 4; armour 3d10: 4; morale 3d8: =holds");
  g_assert_cmpstr (skirmish_fire_order (game), ==, "0>1 0>2");
  g_assert_true (skirmish_has (game, observer, PL_FOF_MARKER_DONE));
}

static void
test_an_edited_table_changes_play (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, FIRETEAM, 1, 1);
  int foe = skirmish_add (game, FOE, RIFLEMEN, 1, 5);

  game->campaign->tables->values[PL_VALUE_MOST_FIREPOWER].value = 5;
  game->campaign->tables->values[PL_VALUE_SOLID].value = 3;
  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  g_assert_cmpstr (skirmish_shot (game, us, foe, "cover=solid"), ==, "5d8 8d8");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fof/infantry/firepower-adds-up-and-is-capped",
                   test_firepower_adds_up_and_is_capped);
  g_test_add_func ("/fof/infantry/defence-is-the-lesser-number-plus-cover",
                   test_defence_is_the_lesser_number_plus_cover);
  g_test_add_func ("/fof/infantry/the-map-gives-range-and-cover",
                   test_the_map_gives_range_and_cover);
  g_test_add_func ("/fof/infantry/dice-are-matched-to-the-defenders-advantage",
                   test_dice_are_matched_to_the_defenders_advantage);
  g_test_add_func ("/fof/infantry/half-is-not-enough-for-morale-and-twice-pinned-pulls-back",
                   test_half_is_not_enough_for_morale_and_twice_pinned_pulls_back);
  g_test_add_func ("/fof/infantry/irregulars-have-no-first-aid-and-are-shaken-away",
                   test_irregulars_have_no_first_aid_and_are_shaken_away);
  g_test_add_func ("/fof/infantry/suppression-needs-two-passes-or-three-against-high-confidence",
                   test_suppression_needs_two_passes_or_three_against_high_confidence);
  g_test_add_func ("/fof/infantry/low-confidence-checks-whenever-fired-on",
                   test_low_confidence_checks_whenever_fired_on);
  g_test_add_func ("/fof/infantry/first-aid-follows-both-tables",
                   test_first_aid_follows_both_tables);
  g_test_add_func ("/fof/infantry/a-unit-with-nobody-standing-gets-no-aid-and-is-captured",
                   test_a_unit_with_nobody_standing_gets_no_aid_and_is_captured);
  g_test_add_func ("/fof/infantry/an-assault-alternates-until-one-side-gives-up",
                   test_an_assault_alternates_until_one_side_gives_up);
  g_test_add_func ("/fof/infantry/an-assault-needs-a-rapid-move-and-a-check",
                   test_an_assault_needs_a_rapid_move_and_a_check);
  g_test_add_func ("/fof/infantry/night-halves-range-and-then-firepower",
                   test_night_halves_range_and_then_firepower);
  g_test_add_func ("/fof/infantry/a-sniper-is-always-in-range", test_a_sniper_is_always_in_range);
  g_test_add_func ("/fof/infantry/the-at-4-fires-once", test_the_at_4_fires_once);
  g_test_add_func ("/fof/infantry/mortars-attack-each-unit-within-three-inches",
                   test_mortars_attack_each_unit_within_three_inches);
  g_test_add_func ("/fof/infantry/an-edited-table-changes-play", test_an_edited_table_changes_play);

  return g_test_run ();
}
