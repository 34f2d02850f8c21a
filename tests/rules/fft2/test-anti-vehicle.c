/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-volley.h"
#include "support/game.h"

#define FIRER 0
#define TARGET 1

static Game *
duel (const char *firer, const char *target)
{
  Game *game = game_new ();

  game_add (game, BLUE, firer);
  for (int i = 0; i < 3; i++)
    game_add (game, RED, target);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  return game;
}

static PlOrder
shot (Game *game, PlFft2Weapon weapon, PlFft2Fact band)
{
  PlOrder order = game_shot (game, FIRER, TARGET, (int) weapon);

  order.facts[PL_FFT2_FIELD_RANGE] = (int) band;

  return order;
}

static void
fire_one_shot (Game *game, int target)
{
  PlOrder order = game_shot (game, FIRER, target, PL_FFT2_WEAPON_GUN);

  order.facts[PL_FFT2_FIELD_SHOTS] = 1;
  game_give (game, order);
  game_roll (game, HIT, 4, "1");
}

/* §13.4.4. */
static void
test_example_16_a_second_target_costs_a_shot (void)
{
  g_autoptr (Game) game = duel ("m1a1", "t-80u");

  g_assert_cmpint (
      game_forecast (game, game_shot (game, FIRER, TARGET, PL_NONE)).rolls[0].roll.dice.total, ==,
      3);
  fire_one_shot (game, TARGET);
  game_give (game, game_shot (game, FIRER, TARGET + 1, PL_NONE));
  game_roll (game, HIT, 4, "1");
  g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET + 2, PL_NONE)), ==,
                   PL_FFT2_REFUSAL_ALREADY_FIRED);
}

/* §13.4.5. */
static void
test_example_17_citv_switches_freely (void)
{
  g_autoptr (Game) game = duel ("m1a2", "t-80u");

  for (int i = 0; i < 3; i++)
    fire_one_shot (game, TARGET + i);
  g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET, PL_NONE)), ==,
                   PL_FFT2_REFUSAL_ALREADY_FIRED);
}

/* On the map, with @range between the two hulls. */
static Game *
duel_at (const char *firer, double range)
{
  Game *game = game_new ();

  game_put (game, BLUE, firer, 10, 20);
  game_put (game, RED, "t-80u", 11 + range, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);

  return game;
}

/* §13.4.7. */
static void
test_example_18_missile_range (void)
{
  static const struct
  {
    double range;
    int refusal;
  } cases[] = {
    { 0.999, PL_FFT2_REFUSAL_TOO_CLOSE },
    { 1, PL_REFUSAL_NONE },
    { 40, PL_REFUSAL_NONE },
    { 40.001, PL_FFT2_REFUSAL_OUT_OF_RANGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel_at ("fv-438", cases[i].range);

      g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE)),
                       ==, cases[i].refusal);
    }
}

/* §2.3, §13.2, §13.4.1. */
static void
test_ranges_are_measured_between_the_nearest_points (void)
{
  static const struct
  {
    double range;
    int needs;
  } cases[] = { { 8, 3 }, { 8.001, 4 }, { 16, 4 }, { 16.001, 5 }, { 24, 5 }, { 24.001, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel_at ("t-80u", cases[i].range);
      PlOrder order = game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN);

      if (cases[i].needs == 0)
        game_assert_refused (game, order, OUT_OF_RANGE);
      else
        g_assert_cmpint (game_needs (game, order), ==, cases[i].needs);
    }
}

/* §13.6. */
static void
test_example_19_m1a1_forces_a_check (void)
{
  g_autoptr (Game) game = duel ("m1a1", "t-72b");

  game_give (game, shot (game, PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_SHORT));
  game_roll (game, HIT, 3, "123");
  game_roll (game, PENETRATION, 6, "1221451");
  g_assert_true (pl_stand_is_in_play (game_stand (game, TARGET)));

  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "4");
  g_assert_cmpint (game_stand (game, TARGET)->status, ==, PL_STATUS_REMOVED);
}

/* §13.6. */
static void
test_example_20_bradley_cannot_harm (void)
{
  g_autoptr (Game) game = duel ("m2", "amx-30");

  game_give (game, shot (game, PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG));
  game_roll (game, HIT, 5, "51111");
  game_roll (game, PENETRATION, 6 + 3, "6");
  g_assert_false (game_has (game, TARGET, PL_FFT2_MARKER_CHECK_DUE));
  g_assert_true (pl_stand_is_in_play (game_stand (game, TARGET)));
}

/* §13.8. */
static void
test_example_21_reactive_then_chobham (void)
{
  g_autoptr (Game) game = duel ("pen-20", "t-80-reactive");

  game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE));
  game_roll (game, HIT, 3, "3");
  game_roll (game, REACTIVE, 4, "6");
  game_roll (game, PENETRATION, 6 + 5, "6");
  g_assert_false (game_has (game, TARGET, PL_FFT2_MARKER_CHECK_DUE));
}

/* §2.2, §13.4.1. */
static void
test_range_bands (void)
{
  static const struct
  {
    PlLength range;
    PlFft2Fact band;
    int refusal;
  } cases[] = {
    { 2000, PL_FFT2_FACT_SHORT },     { 2001, PL_FFT2_FACT_EFFECTIVE },
    { 3000, PL_FFT2_FACT_EFFECTIVE }, { 3001, PL_FFT2_FACT_LONG },
    { 4500, PL_FFT2_FACT_LONG },      { 4501, PL_FFT2_FACT_LONG, PL_FFT2_REFUSAL_OUT_OF_RANGE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlFft2Fact band;

      g_assert_cmpint (pl_weapon_band (&(PlWeapon){ .range = 3 * PL_INCH }, cases[i].range, &band),
                       ==, cases[i].refusal);
      g_assert_cmpint (band, ==, cases[i].band);
    }
}

/* §5.2, §13.4.1, §13.4.2, §13.4.3, §13.4.7, §13.9. */
static void
test_numbers_to_hit (void)
{
  static const struct
  {
    const char *firer;
    PlFft2Weapon weapon;
    PlFft2Fact band;
    PlQuality quality;
    PlFft2Marker marker;
    int dice, needs;
  } cases[] = {
    { "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG, PL_QUALITY_GREEN, PL_FFT2_MARKER_OVERWATCH, 3,
      6 },
    { "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG, PL_QUALITY_GREEN, PL_FFT2_MARKER_SUPPRESSED, 3,
      6 },
    { "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_EFFECTIVE, PL_QUALITY_VETERAN,
      PL_FFT2_MARKER_SUPPRESSED, 4, 4 },
    { "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG, PL_QUALITY_ELITE, PL_FFT2_MARKER_OVERWATCH, 4,
      3 },
    { "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_SHORT, PL_QUALITY_ELITE, PL_FFT2_MARKER_OVERWATCH, 4,
      2 },
    { "amx-10rc", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG, PL_QUALITY_AVERAGE,
      PL_FFT2_MARKER_OVERWATCH, 3, 5 },
    { "amx-10rc", PL_FFT2_WEAPON_GUN_HEAT, PL_FFT2_FACT_LONG, PL_QUALITY_AVERAGE,
      PL_FFT2_MARKER_OVERWATCH, 3, 6 },
    { "us-infantry", PL_FFT2_WEAPON_LAW, PL_FFT2_FACT_SHORT, PL_QUALITY_AVERAGE,
      PL_FFT2_MARKER_PINNED, 1, 5 },
    { "m2a2", PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_LONG, PL_QUALITY_VETERAN,
      PL_FFT2_MARKER_OVERWATCH, 1, 2 },
    { "first-generation", PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_SHORT, PL_QUALITY_AVERAGE,
      PL_FFT2_MARKER_OVERWATCH, 1, 4 },
    { "third-generation", PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_SHORT, PL_QUALITY_AVERAGE,
      PL_FFT2_MARKER_IN_SMOKE, 1, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel (cases[i].firer, "t-80u");
      PlRoll roll;

      game_piece (game, FIRER)->quality = cases[i].quality;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, FIRER, cases[i].marker);
      roll = game_find_roll (game, shot (game, cases[i].weapon, cases[i].band), PL_FFT2_ROLL_HIT);
      g_assert_cmpint (roll.dice.total, ==, cases[i].dice);
      g_assert_cmpint (roll.needs.total, ==, cases[i].needs);
    }
}

/* §13.4.6, §13.5. */
static void
test_saves (void)
{
  static const struct
  {
    const char *target;
    int year;
    const char *cover;
    int gun, missile;
  } cases[] = {
    { "t-80u", 1991, "clear", 0, 0 },       { "t-80u", 1991, "rough", 0, 0 },
    { "t-80u", 1991, "light-woods", 5, 4 }, { "t-80u", 1991, "heavy-woods", 5, 4 },
    { "t-80u", 1991, "swamp", 5, 4 },       { "t-80u", 1991, "forest", 4, 3 },
    { "t-80u", 1991, "town", 4, 3 },        { "t-80u", 1991, "ridge", 4, 4 },
    { "t-80u", 1991, "stream", 4, 4 },      { "t-80u", 1996, "clear", 0, 6 },
    { "t-80u", 1996, "town", 4, 2 },        { "m901", 1991, "clear", 0, 0 },
    { "m901", 1991, "ridge", 3, 3 },
  };
  g_autoptr (Game) game = duel ("m2a2", "t-80u");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlOrder order = game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN);

      game_piece (game, TARGET)->type =
          pl_catalogue_find (game->ratings->catalogue, cases[i].target, cases[i].year);
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      order.facts[PL_FFT2_FIELD_COVER] = game_terrain (game, cases[i].cover);
      g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_SAVE).needs.total, ==,
                       cases[i].gun);
      order.facts[PL_FFT2_FIELD_WEAPON] = PL_FFT2_WEAPON_MISSILE;
      g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_SAVE).needs.total, ==,
                       cases[i].missile);
    }
}

/* §13.3, §13.4.7, §13.6, §13.7, §13.8. */
static void
test_penetration_dice (void)
{
  static const struct
  {
    const char *firer, *target;
    PlFft2Weapon weapon;
    PlFft2Fact band, aspect;
    int dice, kills_on;
  } cases[] = {
    { "m1a1", "t-80u", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_LONG, PL_FFT2_FACT_FRONT, 3, 6 },
    { "m1a1", "t-80u", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_EFFECTIVE, PL_FFT2_FACT_FLANK, 10, 6 },
    { "t-80u", "m1a1", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_EFFECTIVE, PL_FFT2_FACT_FRONT, 1, 6 },
    { "popgun", "truck", PL_FFT2_WEAPON_GUN, PL_FFT2_FACT_SHORT, PL_FFT2_FACT_FRONT, 3, 6 },
    { "m2a2", "t-80u", PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_SHORT, PL_FFT2_FACT_FRONT, 1,
      7 }, /* 18 halves to 9 */
    { "us-infantry", "m1a1", PL_FFT2_WEAPON_LAW, PL_FFT2_FACT_SHORT, PL_FFT2_FACT_FLANK, 2,
      6 }, /* 7 halves to 4 */
    { "us-infantry", "m2a2", PL_FFT2_WEAPON_LAW, PL_FFT2_FACT_LONG, PL_FFT2_FACT_FRONT, 2,
      6 }, /* 7 less 2 and 3 */
    { "m2a3", "m1a1", PL_FFT2_WEAPON_MISSILE, PL_FFT2_FACT_SHORT, PL_FFT2_FACT_FRONT, 2,
      6 }, /* from above */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel (cases[i].firer, cases[i].target);
      PlOrder order = shot (game, cases[i].weapon, cases[i].band);

      order.facts[PL_FFT2_FIELD_ASPECT] = (int) cases[i].aspect;
      g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_PENETRATION).dice.total, ==,
                       cases[i].dice);
      g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_PENETRATION).needs.total, ==,
                       cases[i].kills_on);
    }
}

/* §13.8. */
static void
test_tandem_beats_reactive_armour_but_on_a_six (void)
{
  g_autoptr (Game) game = duel ("m2a2", "light-reactive");

  game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE));
  game_roll (game, HIT, 3, "3");
  game_roll (game, REACTIVE, 6, "6");
  game_roll (game, PENETRATION, 6, "11116");
  g_assert_cmpint (game_stand (game, TARGET)->status, ==, PL_STATUS_DESTROYED);
}

static void
next_fire_phase (Game *game)
{
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
}

/* §13.4.7. */
static void
test_limited_missiles_last_two_shots (void)
{
  g_autoptr (Game) game = duel ("m2a2", "t-80u");

  for (int i = 0; i < 2; i++, next_fire_phase (game))
    {
      game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE));
      game_roll (game, HIT, 3, "1");
    }

  g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE)), ==,
                   PL_FFT2_REFUSAL_NO_MISSILES);
}

/* §13.4.7. */
static void
test_unlimited_missiles_end_on_a_second_low_face (void)
{
  g_autoptr (Game) game = duel ("m901", "t-80u");

  game_give (game, game_shot (game, FIRER, TARGET, PL_NONE));
  game_roll (game, MISSILE, 3, "2");
  next_fire_phase (game);
  game_give (game, game_shot (game, FIRER, TARGET, PL_NONE));
  game_roll (game, MISSILE, 3, "3");
  game_roll (game, PENETRATION, 7, "1");
  g_assert_false (game_has (game, FIRER, PL_FFT2_MARKER_MISSILES_OUT));

  next_fire_phase (game);
  game_give (game, game_shot (game, FIRER, TARGET, PL_NONE));
  game_roll (game, MISSILE, 3, "1");
  g_assert_true (game_has (game, FIRER, PL_FFT2_MARKER_MISSILES_OUT));
}

/* §9.3, §12.2, §12.5. */
static void
test_movement_limits_fire (void)
{
  static const struct
  {
    const char *firer;
    PlFft2Weapon weapon;
    PlFft2Marker moved;
    int refusal;
  } cases[] = {
    { "m2a2", PL_FFT2_WEAPON_MISSILE, PL_FFT2_MARKER_MOVED, PL_FFT2_REFUSAL_MISSILE_MOVED },
    { "m2a2", PL_FFT2_WEAPON_GUN, PL_FFT2_MARKER_MOVED_FAR, PL_REFUSAL_NONE },
    { "popgun", PL_FFT2_WEAPON_GUN, PL_FFT2_MARKER_MOVED, PL_REFUSAL_NONE },
    { "popgun", PL_FFT2_WEAPON_GUN, PL_FFT2_MARKER_MOVED_FAR, PL_FFT2_REFUSAL_MOVED_TOO_FAR },
    { "popgun", PL_FFT2_WEAPON_SMALL_ARMS, PL_FFT2_MARKER_MOVED_FAR, PL_REFUSAL_NONE },
    { "machine-guns", PL_FFT2_WEAPON_SMALL_ARMS, PL_FFT2_MARKER_MOVED, PL_FFT2_REFUSAL_TEAM_MOVED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel (cases[i].firer, "truck");

      game_mark (game, FIRER, cases[i].moved);
      g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET, (int) cases[i].weapon)),
                       ==, cases[i].refusal);
    }
}

/* §12.2. */
static void
test_a_vehicle_keeps_to_one_weapon (void)
{
  g_autoptr (Game) game = duel ("m2a2", "bmp-3");

  fire_one_shot (game, TARGET);
  g_assert_cmpint (game_refusal (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_MISSILE)), ==,
                   PL_FFT2_REFUSAL_OTHER_WEAPON);
}

/* §12.3. */
static void
test_a_unit_rolls_one_handful (void)
{
  g_autoptr (Game) game = game_new ();
  PlOrder order;

  game_add (game, BLUE, "m1a1");
  game_add_mate (game);
  game_add_mate (game);
  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  order = game_shot (game, 0, 3, PL_NONE);
  pl_order_add_actor (&order, 1);
  pl_order_add_actor (&order, 2);
  game_give (game, order);
  game_roll (game, HIT, 4, "441111111");
  game_roll (game, PENETRATION, 6, "1111111116");

  g_assert_cmpint (game_stand (game, 3)->status, ==, PL_STATUS_DESTROYED);
  g_assert_true (game_has (game, 2, PL_FFT2_MARKER_FIRED));
}

/* §11.1, §12.2. */
static void
test_a_vehicle_fires_at_armour_or_at_infantry (void)
{
  g_autoptr (Game) game = duel ("m2a2", "truck");

  fire_one_shot (game, TARGET);
  g_assert_cmpint (
      game_refusal (game, game_shot (game, FIRER, TARGET + 1, PL_FFT2_WEAPON_SMALL_ARMS)), ==,
      PL_FFT2_REFUSAL_OTHER_WEAPON);
}

/* §12.3, §13.4.7. */
static void
test_a_missile_fired_at_a_wreck_still_counts (void)
{
  g_autoptr (Game) game = game_new ();
  PlOrder order;

  game_add (game, BLUE, "m901");
  game_add_mate (game);
  game_add (game, RED, "bmp-3");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = game_shot (game, 0, 2, PL_FFT2_WEAPON_MISSILE);
  pl_order_add_actor (&order, 1);
  game_give (game, order);
  game_roll (game, MISSILE, 3, "3");
  game_roll (game, PENETRATION, 6, "6111111111");
  game_roll (game, MISSILE, 3, "2");

  g_assert_true (game_has (game, 1, PL_FFT2_MARKER_MISSILES_LOW));
  g_assert_cmpint (game_stand (game, 2)->status, ==, PL_STATUS_DESTROYED);
}

static Game *
under_fire (const char *firer, const char *target)
{
  Game *game = game_new ();

  game_add (game, BLUE, firer);
  game_add (game, RED, target);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  return game;
}

/* §13.5. */
static void
test_smoke_does_not_worsen_a_better_save (void)
{
  g_autoptr (Game) game = under_fire ("m2", "t-72b");
  PlOrder order = order_with (game_shot (game, 0, 1, PL_FFT2_WEAPON_MISSILE), PL_FFT2_FIELD_COVER,
                              game_terrain (game, "town"));

  game_mark (game, 1, PL_FFT2_MARKER_IN_SMOKE);
  g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_SAVE).needs.total, ==, 3);
}

/* §13.5. */
static void
test_no_save_is_better_than_two (void)
{
  g_autoptr (Game) game = under_fire ("m2", "hard-to-hit");
  PlOrder order = order_with (game_shot (game, 0, 1, PL_FFT2_WEAPON_MISSILE), PL_FFT2_FIELD_COVER,
                              game_terrain (game, "town"));

  g_assert_cmpint (game_find_roll (game, order, PL_FFT2_ROLL_SAVE).needs.total, ==, 2);
}

/* §13.8. */
static void
test_reactive_armour_does_nothing_against_solid_shot (void)
{
  g_autoptr (Game) game = under_fire ("jagdpanzer", "light-reactive");

  game_give (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, "111");
}

/* §12.2. */
static void
test_only_a_gun_with_two_ratings_can_choose_heat (void)
{
  g_autoptr (Game) game = under_fire ("t-80u", "t-72b");

  game_assert_refused (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_GUN_HEAT), NO_WEAPON);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/16-a-second-target-costs-a-shot",
                   test_example_16_a_second_target_costs_a_shot);
  g_test_add_func ("/fft2/example/17-citv-switches-freely", test_example_17_citv_switches_freely);
  g_test_add_func ("/fft2/example/18-missile-range", test_example_18_missile_range);
  g_test_add_func ("/fft2/anti-vehicle/ranges-are-measured-between-the-nearest-points",
                   test_ranges_are_measured_between_the_nearest_points);
  g_test_add_func ("/fft2/example/19-m1a1-forces-a-check", test_example_19_m1a1_forces_a_check);
  g_test_add_func ("/fft2/example/20-bradley-cannot-harm", test_example_20_bradley_cannot_harm);
  g_test_add_func ("/fft2/example/21-reactive-then-chobham", test_example_21_reactive_then_chobham);
  g_test_add_func ("/fft2/anti-vehicle/range-bands", test_range_bands);
  g_test_add_func ("/fft2/anti-vehicle/numbers-to-hit", test_numbers_to_hit);
  g_test_add_func ("/fft2/anti-vehicle/saves", test_saves);
  g_test_add_func ("/fft2/anti-vehicle/penetration-dice", test_penetration_dice);
  g_test_add_func ("/fft2/anti-vehicle/tandem-beats-reactive-armour-but-on-a-six",
                   test_tandem_beats_reactive_armour_but_on_a_six);
  g_test_add_func ("/fft2/anti-vehicle/limited-missiles-last-two-shots",
                   test_limited_missiles_last_two_shots);
  g_test_add_func ("/fft2/anti-vehicle/unlimited-missiles-end-on-a-second-low-face",
                   test_unlimited_missiles_end_on_a_second_low_face);
  g_test_add_func ("/fft2/anti-vehicle/movement-limits-fire", test_movement_limits_fire);
  g_test_add_func ("/fft2/anti-vehicle/a-vehicle-keeps-to-one-weapon",
                   test_a_vehicle_keeps_to_one_weapon);
  g_test_add_func ("/fft2/anti-vehicle/a-unit-rolls-one-handful", test_a_unit_rolls_one_handful);
  g_test_add_func ("/fft2/anti-vehicle/a-vehicle-fires-at-armour-or-at-infantry",
                   test_a_vehicle_fires_at_armour_or_at_infantry);
  g_test_add_func ("/fft2/anti-vehicle/a-missile-fired-at-a-wreck-still-counts",
                   test_a_missile_fired_at_a_wreck_still_counts);
  g_test_add_func ("/fft2/anti-vehicle/smoke-does-not-worsen-a-better-save",
                   test_smoke_does_not_worsen_a_better_save);
  g_test_add_func ("/fft2/anti-vehicle/no-save-is-better-than-two",
                   test_no_save_is_better_than_two);
  g_test_add_func ("/fft2/anti-vehicle/reactive-armour-does-nothing-against-solid-shot",
                   test_reactive_armour_does_nothing_against_solid_shot);
  g_test_add_func ("/fft2/anti-vehicle/only-a-gun-with-two-ratings-can-choose-heat",
                   test_only_a_gun_with_two_ratings_can_choose_heat);

  return g_test_run ();
}
