/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapters 8 and 12: arcs, declaring fire, the nearest target and pivots. */

#include "support/game.h"

#define FIRER 0
#define NEARER 1
#define FARTHER 2

/* Blue's firer has two enemies ahead of it, at 8″ and 10″ between centres. */
static Game *
two_targets (const char *firer, const char *nearer, const char *farther)
{
  Game *game = game_new ();

  game_put (game, BLUE, firer, 10, 20);
  game_put (game, RED, nearer, 18, 20);
  game_put (game, RED, farther, 20, 22);

  return game;
}

/* §8.1, §13.3. Pen 15 at short range meets armour 10 or 1, with ten dice at most. */
static void
test_example_11_front_and_flank (void)
{
  g_autoptr (Game) game = game_new ();
  int b = game_put (game, BLUE, "m1a1", 12, 20);
  int c = game_put (game, BLUE, "m1a1", 15, 12);
  int d = game_put (game, BLUE, "m1a1", 20, 28);
  int a = game_put (game, RED, "t-80u", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (
      game_find_roll (game, game_shot (game, b, a, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_PENETRATION)
          .dice.total,
      ==, 7);
  g_assert_cmpint (
      game_find_roll (game, game_shot (game, c, a, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_PENETRATION)
          .dice.total,
      ==, 7);
  g_assert_cmpint (
      game_find_roll (game, game_shot (game, d, a, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_PENETRATION)
          .dice.total,
      ==, 10);
}

/* §12.4. */
static void
test_example_13_overwatch_passes_over_a_tank_already_fired_at (void)
{
  g_autoptr (Game) game = game_new ();
  int nearer = game_put (game, BLUE, "m1a1", 24, 20);
  int farther = game_put (game, BLUE, "m1a1", 19, 20);
  int watcher = game_put (game, RED, "t-80u", 30, 20);
  int friend = game_put_mate (game, 30, 22);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_OVERWATCH_FIRST);
  game_mark (game, watcher, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, friend, PL_FFT2_MARKER_OVERWATCH);
  game_assert_refused (game, game_shot (game, watcher, farther, PL_FFT2_WEAPON_GUN), NOT_NEAREST);
  game_give (game, game_shot (game, friend, nearer, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 3, "11");
  game_assert_allowed (game, game_shot (game, watcher, farther, PL_FFT2_WEAPON_GUN));

  /* Only in that phase. */
  game_end_phase (game);
  game_assert_refused (game, game_shot (game, watcher, farther, PL_FFT2_WEAPON_GUN), NOT_NEAREST);
}

/* §12.4, note 11. */
static void
test_example_14_the_bmp_must_fire_at_the_m1 (void)
{
  g_autoptr (Game) game = two_targets ("bmp-3", "m1a1", "m113");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_SECOND_GUN),
                       NOT_NEAREST);
  game_assert_refused (game, game_shot (game, FIRER, FARTHER, PL_NONE), NOT_NEAREST);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_SECOND_GUN));
}

/* §12.4. */
static void
test_which_nearer_stands_may_be_ignored (void)
{
  static const struct
  {
    const char *nearer, *farther;
    int refusal;
  } cases[] = {
    { "t-80u", "t-80u", PL_FFT2_REFUSAL_NOT_NEAREST },
    { "bmp-3", "m113", PL_FFT2_REFUSAL_NOT_NEAREST },
    { "soviet-infantry", "towed-105", PL_FFT2_REFUSAL_NOT_NEAREST },
    { "soviet-infantry", "t-80u", PL_REFUSAL_NONE },
    { "t-80u", "soviet-infantry", PL_REFUSAL_NONE },
    { "truck", "soviet-infantry", PL_REFUSAL_NONE },
    { "bmp-3", "t-80u", PL_REFUSAL_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = two_targets ("m1a1", cases[i].nearer, cases[i].farther);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, FARTHER, PL_NONE)), ==,
                       cases[i].refusal);
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_assert_allowed (game, game_shot (game, FIRER, FARTHER, PL_NONE));
    }
}

/* §12.4. */
static void
test_cover_may_be_ignored_only_for_the_open (void)
{
  static const struct
  {
    const char *terrain;
    double x2, y2;
    int refusal;
  } cases[] = { { "town", 19, 20.5, PL_REFUSAL_NONE },
                { "ridge", 17.625, 20.5, PL_REFUSAL_NONE },
                { "rough", 25, 25, PL_FFT2_REFUSAL_NOT_NEAREST } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = two_targets ("m2a2", "soviet-infantry", "soviet-infantry");

      game_lay (game, cases[i].terrain, 17.625, 15, cases[i].x2, cases[i].y2);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, FARTHER, PL_NONE)), ==,
                       cases[i].refusal);
    }
}

/* §12.4. It is inside the missile's least range, and then out of sight. */
static void
test_a_nearer_stand_that_cannot_be_shot_does_not_count (void)
{
  g_autoptr (Game) game = two_targets ("first-generation", "t-80u", "t-80u");

  game_place (game, NEARER, 14, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_MISSILE));

  game_piece (game, FIRER)->type = game_type (game, "amx-10rc");
  game_place (game, NEARER, 15, 15, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_GUN), NOT_NEAREST);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 13.5, 16.5);
  game_assert_allowed (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_GUN));
}

/* §12.4. */
static void
test_a_tie_is_the_firers_choice (void)
{
  g_autoptr (Game) game = two_targets ("m1a1", "t-80u", "t-80u");

  game_place (game, NEARER, 20, 18, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_NONE));
  game_assert_allowed (game, game_shot (game, FIRER, FARTHER, PL_NONE));
}

/* §12.4, §13.4.4. */
static void
test_split_fire_goes_on_to_the_next_nearest (void)
{
  g_autoptr (Game) game = two_targets ("m1a1", "t-80u", "t-80u");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, order_with (game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SHOTS, 1));
  game_roll (game, HIT, 3, "1");
  game_give (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 3, "1");
}

/* §9.3, §14.2. Riflemen lose their second shot. */
static void
test_heavy_weapons_and_machine_guns_switch_freely (void)
{
  static const struct
  {
    const char *firer;
    int refusal;
  } cases[] = { { "us-heavy-weapons", PL_REFUSAL_NONE },
                { "machine-gun-team", PL_REFUSAL_NONE },
                { "us-infantry", PL_FFT2_REFUSAL_ALREADY_FIRED } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = two_targets (cases[i].firer, "soviet-infantry", "soviet-infantry");

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_give (game, order_with (game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_SMALL_ARMS),
                                   PL_FFT2_FIELD_SHOTS, 1));
      game_roll (game, ANTI_INFANTRY, 3, "1");
      g_assert_cmpint (
          game_refusal (game, game_shot (game, FIRER, FARTHER, PL_FFT2_WEAPON_SMALL_ARMS)), ==,
          cases[i].refusal);
    }
}

/* §8.1. */
static void
test_a_fixed_gun_fires_only_to_its_front (void)
{
  g_autoptr (Game) game = two_targets ("jagdpanzer", "t-80u", "t-80u");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_GUN));
  game_place (game, FIRER, 10, 20, 0);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_GUN), OUT_OF_ARC);
  game_piece (game, FIRER)->type = game_type (game, "m1a1");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_FFT2_WEAPON_GUN));
}

/* §12.2, §12.3. On the table it is a reminder. */
static void
test_all_fire_at_a_target_is_declared_together (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_new ();
      int first = game_put (game, BLUE, "m1a1", 10, 20);
      int second = game_put (game, BLUE, "m1a1", 10, 22);
      int target = game_put (game, RED, "t-80u", 30, 20);

      game_start (game, mode, PL_FFT2_PHASE_FIRE);
      game_give (game, game_shot (game, first, target, PL_FFT2_WEAPON_GUN));
      game_roll (game, HIT, 4, "111");
      if (mode == PL_MODE_MAP)
        game_assert_refused (game, game_shot (game, second, target, PL_FFT2_WEAPON_GUN), ENGAGED);
      else
        g_assert_cmpint (game_forecast (game, game_shot (game, second, target, PL_FFT2_WEAPON_GUN))
                             .caution.reason,
                         ==, PL_FFT2_REFUSAL_ENGAGED);
    }
}

/* §12.3. */
static void
test_declared_firers_keep_their_own_forms_and_all_spend_their_shots (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "m1a1");
  int bradley = game_add (game, BLUE, "m2a2");
  int target = game_add (game, RED, "t-72b");
  PlOrder order;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = order_with (game_shot (game, tank, target, PL_FFT2_WEAPON_GUN), PL_FFT2_FIELD_RANGE,
                      PL_FFT2_FACT_LONG);
  g_assert_true (pl_order_declare (&order));
  game_give (game, order_with (order_joined (order, bradley), PL_FFT2_FIELD_WEAPON,
                               PL_FFT2_WEAPON_MISSILE));
  game_roll (game, HIT, 5, "511");
  game_roll (game, PENETRATION, 6, "611");
  game_assert_settled (game);
  g_assert_true (game_has (game, bradley, PL_FFT2_MARKER_MISSILES_LOW));
}

/* §15.4. */
static void
test_an_observer_with_an_escort_is_safe_and_never_fires (void)
{
  g_autoptr (Game) game = two_targets ("m1a1", "fist-v", "t-80u");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, FIRER, NEARER, PL_NONE), OBSERVER_SAFE);
  game_place (game, FARTHER, 23.1, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_NONE));

  game_piece (game, FIRER)->type = game_type (game, "us-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, NEARER, FIRER, PL_FFT2_WEAPON_SMALL_ARMS), NO_WEAPON);
}

/* §15.4. */
static void
test_two_observers_are_no_escort (void)
{
  g_autoptr (Game) game = two_targets ("m1a1", "fist-v", "fist-v");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, FIRER, NEARER, PL_NONE));
}

/* Blue's M1 goes from (@x, 16) to (@to, 16), past a T-80U at (20, 20), and ends its movement. */
static Game *
drive_past (double x, double to)
{
  Game *game = game_new ();

  game_put (game, BLUE, "m1a1", x, 16);
  game_put (game, RED, "t-80u", 20, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, 0, to, 16));
  game_end_phase (game);

  return game;
}

/* §3.2, §12.9. */
static void
test_a_stand_pivots_to_face_a_flanker (void)
{
  g_autoptr (Game) game = drive_past (12, 20);

  game_choose (game, PL_FFT2_CHOICE_PIVOT);
  game_assert_settled (game);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_ASPECT]
                       .value,
                   ==, PL_FFT2_FACT_FRONT);
  g_assert_false (game_has (game, 1, PL_FFT2_MARKER_MOVED));
}

/* §12.9. */
static void
test_a_pivot_may_be_declined (void)
{
  g_autoptr (Game) game = drive_past (12, 20);

  game_choose (game, PL_FFT2_CHOICE_NO_PIVOT);
  game_assert_settled (game);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_ASPECT]
                       .value,
                   ==, PL_FFT2_FACT_FLANK);
}

/* §12.9. */
static void
test_only_a_move_from_front_to_flank_earns_a_pivot (void)
{
  g_autoptr (Game) front = drive_past (10, 14);
  g_autoptr (Game) flank = drive_past (20, 24);

  game_assert_settled (front);
  game_assert_settled (flank);
}

/* §12.1, §12.9. */
static void
test_one_pivot_cannot_face_two_flankers (void)
{
  g_autoptr (Game) game = game_new ();
  int north = game_put (game, BLUE, "m1a1", 12, 16);
  int south = game_put (game, BLUE, "m1a1", 12, 25);
  int target = game_put (game, RED, "t-80u", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, north, 20, 16));
  game_give (game, game_move (game, south, 20, 25));
  game_end_phase (game);
  game_choose (game, PL_FFT2_CHOICE_PIVOT);
  game_assert_settled (game);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, north, target, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_ASPECT]
                       .value,
                   ==, PL_FFT2_FACT_FRONT);
  g_assert_cmpint (game_forecast (game, game_shot (game, south, target, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_ASPECT]
                       .value,
                   ==, PL_FFT2_FACT_FLANK);
}

/* §12.4. */
static void
test_small_arms_pass_over_a_nearer_armoured_vehicle (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m2", 10, 20);
  int truck = game_put (game, RED, "truck", 16, 20);

  game_put (game, RED, "m113", 14, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, firer, truck, PL_FFT2_WEAPON_SMALL_ARMS));
  game_assert_refused (game, game_shot (game, firer, truck, PL_FFT2_WEAPON_GUN), NOT_NEAREST);
}

/* §12.3. */
static void
test_overwatch_may_fire_at_a_target_that_was_already_declared_on (void)
{
  g_autoptr (Game) game = game_new ();
  int target = game_put (game, BLUE, "m113", 10, 20);
  int holder = game_put (game, RED, "popgun", 18, 20);
  int watcher = game_put (game, RED, "popgun", 18, 22);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_mark (game, holder, PL_FFT2_MARKER_HOLD_FIRE);
  game_mark (game, watcher, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, holder, target, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "11");
  game_assert_allowed (game, game_shot (game, watcher, target, PL_FFT2_WEAPON_GUN));
}

/* §13.3. The firer's centre is 62° off the target's heading. */
static void
test_a_corner_in_the_front_arc_strikes_the_front (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m1a1", 16.7, 13.8);
  int target = game_put (game, RED, "t-80u", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_ASPECT]
                       .value,
                   ==, PL_FFT2_FACT_FRONT);
}

/* §4.3, §9.4. */
static void
test_the_way_infantry_faces_does_not_change_the_range (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m2", 10, 20);
  int target = game_add (game, RED, "soviet-infantry");

  game_place (game, target, 15, 20, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (
      game_forecast (game, game_shot (game, firer, target, PL_FFT2_WEAPON_SMALL_ARMS)).range, ==,
      5 * PL_INCH - PL_INCH / 2 - 3 * PL_INCH / 8);
}

/* §12.9. */
static void
test_a_stand_may_pivot_again_in_the_next_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int mover = game_put (game, BLUE, "m1a1", 12, 20);
  int pivoter = game_put (game, RED, "truck", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, mover, 20, 16));
  game_end_phase (game);
  game_choose (game, PL_FFT2_CHOICE_PIVOT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);

  game_give (game, game_move (game, mover, 26, 20));
  game_end_phase (game);
  game_choose (game, PL_FFT2_CHOICE_PIVOT);
  g_assert_cmpint (game_stand (game, pivoter)->facing, ==, 90 * PL_DEGREE);
}

/* §7.12, §12.9. */
static void
test_a_stand_that_is_stuck_or_has_pivoted_cannot_pivot (void)
{
  static const PlFft2Marker cases[] = { PL_FFT2_MARKER_STUCK, PL_FFT2_MARKER_PIVOTED };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int mover = game_put (game, BLUE, "m1a1", 12, 20);
      int pivoter = game_put (game, RED, "truck", 20, 20);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, pivoter, cases[i]);
      game_give (game, game_move (game, mover, 20, 16));
      game_end_phase (game);
      game_assert_settled (game);
    }
}

/* §9.4. */
static void
test_infantry_has_no_flank_to_pivot_from (void)
{
  g_autoptr (Game) game = game_new ();
  int mover = game_put (game, BLUE, "m1a1", 20, 14);

  game_place (game, game_add (game, RED, "soviet-infantry"), 20, 20, 0);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, mover, 26, 20));
  game_end_phase (game);
  game_assert_settled (game);
}

/* §12.9. */
static void
test_a_flanker_out_of_sight_earns_no_pivot (void)
{
  g_autoptr (Game) game = game_new ();
  int mover = game_put (game, BLUE, "m1a1", 12, 20);

  game_put (game, RED, "truck", 20, 20);
  game_lay (game, "ridge", 17, 18, 23, 18);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, mover, 20, 15));
  g_assert_true (game_stand (game, mover)->spotted);
  game_end_phase (game);
  game_assert_settled (game);
}

/* §12.9. It creeps along the edge of a wood, over 5″ from a green crew. */
static void
test_an_unspotted_flanker_earns_no_pivot (void)
{
  g_autoptr (Game) game = game_new ();
  int mover = game_put (game, BLUE, "us-infantry", 14.8, 13);

  game_piece (game, game_put (game, RED, "truck", 20, 20))->quality = PL_QUALITY_GREEN;
  game_lay (game, "light-woods", 5, 5, 30, 13);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, mover, 17.6, 13));
  g_assert_false (game_stand (game, mover)->spotted);
  game_end_phase (game);
  game_assert_settled (game);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/11-front-and-flank", test_example_11_front_and_flank);
  g_test_add_func ("/fft2/example/13-overwatch-passes-over-a-tank-already-fired-at",
                   test_example_13_overwatch_passes_over_a_tank_already_fired_at);
  g_test_add_func ("/fft2/example/14-the-bmp-must-fire-at-the-m1",
                   test_example_14_the_bmp_must_fire_at_the_m1);
  g_test_add_func ("/fft2/targeting/which-nearer-stands-may-be-ignored",
                   test_which_nearer_stands_may_be_ignored);
  g_test_add_func ("/fft2/targeting/cover-may-be-ignored-only-for-the-open",
                   test_cover_may_be_ignored_only_for_the_open);
  g_test_add_func ("/fft2/targeting/a-nearer-stand-that-cannot-be-shot-does-not-count",
                   test_a_nearer_stand_that_cannot_be_shot_does_not_count);
  g_test_add_func ("/fft2/targeting/a-tie-is-the-firers-choice", test_a_tie_is_the_firers_choice);
  g_test_add_func ("/fft2/targeting/split-fire-goes-on-to-the-next-nearest",
                   test_split_fire_goes_on_to_the_next_nearest);
  g_test_add_func ("/fft2/targeting/heavy-weapons-and-machine-guns-switch-freely",
                   test_heavy_weapons_and_machine_guns_switch_freely);
  g_test_add_func ("/fft2/targeting/a-fixed-gun-fires-only-to-its-front",
                   test_a_fixed_gun_fires_only_to_its_front);
  g_test_add_func ("/fft2/targeting/all-fire-at-a-target-is-declared-together",
                   test_all_fire_at_a_target_is_declared_together);
  g_test_add_func ("/fft2/targeting/declared-firers-keep-their-own-forms-and-all-spend-their-shots",
                   test_declared_firers_keep_their_own_forms_and_all_spend_their_shots);
  g_test_add_func ("/fft2/targeting/an-observer-with-an-escort-is-safe-and-never-fires",
                   test_an_observer_with_an_escort_is_safe_and_never_fires);
  g_test_add_func ("/fft2/targeting/two-observers-are-no-escort", test_two_observers_are_no_escort);
  g_test_add_func ("/fft2/targeting/a-stand-pivots-to-face-a-flanker",
                   test_a_stand_pivots_to_face_a_flanker);
  g_test_add_func ("/fft2/targeting/a-pivot-may-be-declined", test_a_pivot_may_be_declined);
  g_test_add_func ("/fft2/targeting/only-a-move-from-front-to-flank-earns-a-pivot",
                   test_only_a_move_from_front_to_flank_earns_a_pivot);
  g_test_add_func ("/fft2/targeting/one-pivot-cannot-face-two-flankers",
                   test_one_pivot_cannot_face_two_flankers);
  g_test_add_func ("/fft2/targeting/small-arms-pass-over-a-nearer-armoured-vehicle",
                   test_small_arms_pass_over_a_nearer_armoured_vehicle);
  g_test_add_func ("/fft2/targeting/overwatch-may-fire-at-a-target-that-was-already-declared-on",
                   test_overwatch_may_fire_at_a_target_that_was_already_declared_on);
  g_test_add_func ("/fft2/targeting/a-corner-in-the-front-arc-strikes-the-front",
                   test_a_corner_in_the_front_arc_strikes_the_front);
  g_test_add_func ("/fft2/targeting/the-way-infantry-faces-does-not-change-the-range",
                   test_the_way_infantry_faces_does_not_change_the_range);
  g_test_add_func ("/fft2/targeting/a-stand-may-pivot-again-in-the-next-turn",
                   test_a_stand_may_pivot_again_in_the_next_turn);
  g_test_add_func ("/fft2/targeting/a-stand-that-is-stuck-or-has-pivoted-cannot-pivot",
                   test_a_stand_that_is_stuck_or_has_pivoted_cannot_pivot);
  g_test_add_func ("/fft2/targeting/infantry-has-no-flank-to-pivot-from",
                   test_infantry_has_no_flank_to_pivot_from);
  g_test_add_func ("/fft2/targeting/a-flanker-out-of-sight-earns-no-pivot",
                   test_a_flanker_out_of_sight_earns_no_pivot);
  g_test_add_func ("/fft2/targeting/an-unspotted-flanker-earns-no-pivot",
                   test_an_unspotted_flanker_earns_no_pivot);

  return g_test_run ();
}
