/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

static PlOrder
small_arms (Game *game, int firer, int target, const char *cover)
{
  PlOrder order = game_shot (game, firer, target, PL_FFT2_WEAPON_SMALL_ARMS);

  order.facts[PL_FFT2_FIELD_COVER] = game_terrain (game, cover);

  return order;
}

/* §14.2. */
static void
test_example_22_bradley_splits_its_fire (void)
{
  g_autoptr (Game) game = game_new ();
  int bradley = game_add (game, BLUE, "m2a2");
  int first = game_add (game, RED, "soviet-infantry");
  int second = game_add (game, RED, "soviet-infantry");
  PlOrder order;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = small_arms (game, bradley, first, "clear");
  order.facts[PL_FFT2_FIELD_SHOTS] = 2;
  game_give (game, order);
  game_roll (game, ANTI_INFANTRY, 4, "26");
  game_give (game, small_arms (game, bradley, second, "clear"));
  game_roll (game, ANTI_INFANTRY, 4, "54");

  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  game_roll (game, FIRE_CHECK, 6, "5");
  g_assert_true (game_has (game, first, PL_FFT2_MARKER_PINNED));
  g_assert_cmpint (game_stand (game, second)->status, ==, PL_STATUS_REMOVED);
}

#define BRITISH 0
#define RUSSIANS 1

/* The British move up through a wood, and fire at pinned Russians in it, who pass their check. */
static Game *
british_attack (void)
{
  Game *game = game_new ();

  game_add (game, BLUE, "british-infantry");
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, RUSSIANS, PL_FFT2_MARKER_PINNED);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED, BRITISH));
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);

  game_give (game, small_arms (game, BRITISH, RUSSIANS, "light-woods"));
  game_roll (game, ANTI_INFANTRY, 3 + 2, "63");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");

  return game;
}

/* §14.3, §14.4. */
static void
test_example_23_fire_at_pinned_infantry_in_woods (void)
{
  g_autoptr (Game) game = british_attack ();

  game_assert_settled (game);
  game_assert_status (game, RUSSIANS, IN_PLAY);
  g_assert_true (game_has (game, RUSSIANS, PL_FFT2_MARKER_PINNED));
}

/* §14.2, §14.3, §14.4. */
static void
test_example_24_pinned_infantry_fire_back (void)
{
  g_autoptr (Game) game = british_attack ();

  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_give (game, small_arms (game, RUSSIANS, BRITISH, "light-woods"));
  game_roll (game, ANTI_INFANTRY, 3 + 2, "56");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5 + 1, "6");

  g_assert_false (game_has (game, RUSSIANS, PL_FFT2_MARKER_PINNED));
  g_assert_true (game_has (game, BRITISH, PL_FFT2_MARKER_PINNED));
}

/* §14.3. Against a Bradley's 4+. */
static void
test_cover_and_entrenchments (void)
{
  static const struct
  {
    const char *cover;
    PlFft2Marker works;
    int still, moved;
  } cases[] = {
    { "clear", PL_FFT2_MARKER_OVERWATCH, 4, 2 },
    { "rough", PL_FFT2_MARKER_OVERWATCH, 5, 4 },
    { "forest", PL_FFT2_MARKER_OVERWATCH, 5, 4 },
    { "town", PL_FFT2_MARKER_OVERWATCH, 6, 5 },
    { "stream", PL_FFT2_MARKER_OVERWATCH, 6, 5 },
    { "light-woods", PL_FFT2_MARKER_HASTY_WORKS, 6, 4 },
    { "clear", PL_FFT2_MARKER_DELIBERATE_WORKS, 6, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();

      game_add (game, BLUE, "m2a2");
      game_add (game, RED, "soviet-infantry");
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, 1, cases[i].works);
      g_assert_cmpint (
          game_forecast (game, small_arms (game, 0, 1, cases[i].cover)).rolls[0].roll.needs.total,
          ==, cases[i].still);
      game_mark (game, 1, PL_FFT2_MARKER_MOVED);
      g_assert_cmpint (
          game_forecast (game, small_arms (game, 0, 1, cases[i].cover)).rolls[0].roll.needs.total,
          ==, cases[i].moved);
    }
}

/* §14.2. */
static void
test_long_range_costs_two (void)
{
  g_autoptr (Game) game = game_new ();
  PlOrder order;

  game_add (game, BLUE, "us-infantry");
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = small_arms (game, 0, 1, "clear");
  order.facts[PL_FFT2_FIELD_RANGE] = PL_FFT2_FACT_SHORT;
  g_assert_cmpint (game_forecast (game, order).rolls[0].roll.needs.total, ==, 3);
  order.facts[PL_FFT2_FIELD_RANGE] = PL_FFT2_FACT_LONG;
  g_assert_cmpint (game_forecast (game, order).rolls[0].roll.needs.total, ==, 5);
}

/* §9.3, §12.2. */
static void
test_heavy_weapons_suffer_for_moving (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-heavy-weapons");
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, 0, PL_FFT2_MARKER_MOVED);
  game_give (game, small_arms (game, 0, 1, "clear"));
  game_roll (game, ANTI_INFANTRY, 5, "1");
}

/* §8.1, §9.5, §11.1, §14.1, §14.2. */
static void
test_targets_must_suit_the_weapon (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_add (game, BLUE, "us-infantry");
  int tank = game_add (game, RED, "t-80u");
  int infantry = game_add (game, RED, "soviet-infantry");
  int truck = game_add (game, RED, "truck");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_refusal (game, small_arms (game, firer, tank, "clear")), ==,
                   PL_FFT2_REFUSAL_WRONG_WEAPON);
  g_assert_cmpint (game_refusal (game, game_shot (game, firer, infantry, PL_FFT2_WEAPON_LAW)), ==,
                   PL_FFT2_REFUSAL_WRONG_WEAPON);

  /* A soft vehicle checks, but is not pinned. Infantry can still use its LAW afterwards. */
  game_give (game, small_arms (game, firer, truck, "clear"));
  game_roll (game, ANTI_INFANTRY, 3, "31");
  g_assert_cmpint (game_refusal (game, game_shot (game, firer, tank, PL_FFT2_WEAPON_LAW)), ==,
                   PL_REFUSAL_NONE);
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  g_assert_false (game_has (game, truck, PL_FFT2_MARKER_PINNED)
                  || game_has (game, truck, PL_FFT2_MARKER_SUPPRESSED));
}

/* §14.3. */
static void
test_overwatch_ignores_last_turns_move (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-infantry");
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, 0, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, 1, PL_FFT2_MARKER_MOVED);
  game_give (game, small_arms (game, 0, 1, "clear"));
  game_roll (game, ANTI_INFANTRY, 3, "11");
}

/* §12.1. */
static void
test_a_missile_holds_infantry_whatever_it_fires_next (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-infantry");
  game_add (game, RED, "truck");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, 0, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_MAW));
  game_roll (game, HIT, 3, "1");
  game_give (game, small_arms (game, 0, 1, "clear"));
  game_roll (game, ANTI_INFANTRY, 3, "11");
  g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_MOVED, 0)), ==,
                   PL_FFT2_REFUSAL_FIRED_MISSILE);
}

/* §5.2, §14.1, §14.2. */
static void
test_quality_tells_in_anti_infantry_fire (void)
{
  static const int dice[PL_N_QUALITIES] = { 5, 5, 6, 6 };
  static const int needs[PL_N_QUALITIES] = { 5, 4, 3, 2 };
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "m2a2");
  game_add (game, RED, "soviet-infantry");
  for (PlQuality quality = 0; quality < PL_N_QUALITIES; quality++)
    {
      game_piece (game, 0)->quality = quality;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (
          game_find_roll (game, small_arms (game, 0, 1, "clear"), PL_FFT2_ROLL_ANTI_INFANTRY)
              .dice.total,
          ==, dice[quality]);
      g_assert_cmpint (game_needs (game, small_arms (game, 0, 1, "clear")), ==, needs[quality]);
    }
}

/* §14.2. They do not carry over to the next turn. */
static void
test_hits_from_every_firer_add_up (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-infantry");
  game_add (game, BLUE, "us-infantry");
  game_piece (game, game_add (game, RED, "soviet-infantry"))->quality = PL_QUALITY_ELITE;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int firer = 0; firer < 2; firer++)
    {
      game_give (game, small_arms (game, firer, 2, "clear"));
      game_roll (game, ANTI_INFANTRY, 3, "33");
    }
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 3 + 3, "6");

  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_give (game, small_arms (game, 0, 2, "clear"));
  game_roll (game, ANTI_INFANTRY, 3, "31");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 3, "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/22-bradley-splits-its-fire",
                   test_example_22_bradley_splits_its_fire);
  g_test_add_func ("/fft2/example/23-fire-at-pinned-infantry-in-woods",
                   test_example_23_fire_at_pinned_infantry_in_woods);
  g_test_add_func ("/fft2/example/24-pinned-infantry-fire-back",
                   test_example_24_pinned_infantry_fire_back);
  g_test_add_func ("/fft2/anti-infantry/cover-and-entrenchments", test_cover_and_entrenchments);
  g_test_add_func ("/fft2/anti-infantry/long-range-costs-two", test_long_range_costs_two);
  g_test_add_func ("/fft2/anti-infantry/heavy-weapons-suffer-for-moving",
                   test_heavy_weapons_suffer_for_moving);
  g_test_add_func ("/fft2/anti-infantry/targets-must-suit-the-weapon",
                   test_targets_must_suit_the_weapon);
  g_test_add_func ("/fft2/anti-infantry/overwatch-ignores-last-turns-move",
                   test_overwatch_ignores_last_turns_move);
  g_test_add_func ("/fft2/anti-infantry/a-missile-holds-infantry-whatever-it-fires-next",
                   test_a_missile_holds_infantry_whatever_it_fires_next);
  g_test_add_func ("/fft2/anti-infantry/quality-tells-in-anti-infantry-fire",
                   test_quality_tells_in_anti_infantry_fire);
  g_test_add_func ("/fft2/anti-infantry/hits-from-every-firer-add-up",
                   test_hits_from_every_firer_add_up);

  return g_test_run ();
}
