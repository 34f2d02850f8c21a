/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Matching and its odds against brute force, and the odds of a form against play. */

#include "rules/fof/pl-reaction-test.h"
#include "support/skirmish.h"

/* The most attack dice from @first on that the defence dice not yet @used can stop. */
static int
stop_most (
    const guint8 *attack, int n_attack, const guint8 *defence, int n_defence, int first, guint used)
{
  int most =
      first < n_attack ? stop_most (attack, n_attack, defence, n_defence, first + 1, used) : 0;

  for (int i = 0; first < n_attack && attack[first] >= 4 && i < n_defence; i++)
    if (!(used >> i & 1) && defence[i] >= attack[first])
      {
        int stopped =
            1 + stop_most (attack, n_attack, defence, n_defence, first + 1, used | 1u << i);

        most = MAX (most, stopped);
      }

  return most;
}

/* Tries every pairing of every roll. */
static void
assert_agrees_with_brute_force (PlHandful attack, PlHandful defence)
{
  double expected[PL_MAX_POOL + 1] = { 0 };
  double chances[PL_MAX_POOL + 1];
  int n_dice = attack.count + defence.count;
  int n_rolls = 1;

  for (int i = 0; i < n_dice; i++)
    n_rolls *= i < attack.count ? attack.sides : defence.sides;

  for (int roll = 0; roll < n_rolls; roll++)
    {
      g_autoptr (GBytes) attacking = NULL;
      g_autoptr (GBytes) defending = NULL;
      guint8 faces[8] = { 0 };
      PlPool pools[2];
      int n_hits = 0;

      for (int i = 0, rest = roll; i < n_dice; i++)
        {
          int sides = i < attack.count ? attack.sides : defence.sides;

          faces[i] = (guint8) (rest % sides + 1);
          rest /= sides;
          n_hits += i < attack.count && faces[i] >= 4;
        }

      n_hits -= stop_most (faces, attack.count, faces + attack.count, defence.count, 0, 0);
      attacking = g_bytes_new (faces, attack.count);
      defending = g_bytes_new (faces + attack.count, defence.count);
      pools[0] = pl_pool_keep (attacking, 4);
      pools[1] = pl_pool_keep (defending, 4);
      g_assert_cmpint (pl_pool_match (&pools[0], &pools[1]).n_hits, ==, n_hits);
      expected[MIN (n_hits, 3)] += 1.0 / n_rolls;
    }

  pl_pool_odds (attack, defence, 4, 3, chances);

  for (int i = 0; i <= 3; i++)
    g_assert_cmpfloat_with_epsilon (chances[i], expected[i], 1e-9);
}

static void
test_matching_agrees_with_brute_force (void)
{
  static const PlHandful pairs[][2] = { { { 3, 8 }, { 3, 6 } },  { { 4, 6 }, { 2, 12 } },
                                        { { 2, 12 }, { 4, 6 } }, { { 3, 10 }, { 2, 8 } },
                                        { { 5, 6 }, { 0, 6 } },  { { 0, 6 }, { 2, 8 } } };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    assert_agrees_with_brute_force (pairs[i][0], pairs[i][1]);
}

/* A D6 beats d8+1 with a 4 against two faces, a 5 against three and a 6 against four. */
static void
test_a_reaction_test_has_exact_odds (void)
{
  g_assert_cmpfloat_with_epsilon (
      pl_reaction_test_chance ((PlTestDie){ 8, 1 }, (PlTestDie){ 6, 0 }, 4), 1 - 9.0 / 48, 1e-12);
}

/* One die of 4+ on a D8 gets past one D6 with 4, 5, 6, 7 or 8 in 3, 4, 5, 6 and 6 ways. */
static void
test_the_form_gives_the_chance_of_each_damage (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  g_autofree PlForecast *forecast = g_new (PlForecast, 1);
  int us = skirmish_add (game, US, "gunner-rpg", 1, 1);
  int truck = skirmish_add (game, FOE, "soft-vehicle crewman", 1, 5);
  const double hit = 24.0 / 48;
  PlOrder order;

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  order = skirmish_order (game, PL_FOF_ORDER_ATTACK, us, truck, "range=1000");
  pl_play_forecast (&pl_fof, game->battle, &order, forecast);

  /* Two classes above it, so +4: a 5 or more wrecks it. */
  g_assert_cmpfloat_with_epsilon (forecast->chances[0].chance, 1 - hit, 1e-12);
  g_assert_cmpfloat_with_epsilon (
      forecast->chances[PL_FOF_RESULT_WRECKED - PL_FOF_RESULT_NO_HIT].chance, hit * 0.6, 1e-12);
}

/* One man against one: the charge needs 4 or more on a D8, and only then can anybody fall. */
static void
test_an_assault_hangs_on_its_check (void)
{
  g_autoptr (Skirmish) game = skirmish_new ();
  int us = skirmish_add (game, US, "rifleman-m4", 1, 1);
  int foe = skirmish_add (game, FOE, "rifleman-ak", 1, 3);
  g_autofree PlForecast *forecast = g_new (PlForecast, 1);
  PlOrder order;

  skirmish_start (game, PL_MODE_TABLE, PL_FOF_PHASE_ACTIVATIONS);
  order = skirmish_order (game, PL_FOF_ORDER_ATTACK, us, foe, "manner=assault");
  pl_play_forecast (&pl_fof, game->battle, &order, forecast);

  /* A face from 4 to 8 gets past the 3 to 7 faces below it: 25 of 64. */
  g_assert_cmpfloat_with_epsilon (forecast->chances[1].chance, 5.0 / 8 * 25 / 64, 1e-12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fof/odds/matching-agrees-with-brute-force",
                   test_matching_agrees_with_brute_force);
  g_test_add_func ("/fof/odds/a-reaction-test-has-exact-odds", test_a_reaction_test_has_exact_odds);
  g_test_add_func ("/fof/odds/the-form-gives-the-chance-of-each-damage",
                   test_the_form_gives_the_chance_of_each_damage);

  g_test_add_func ("/fof/odds/an-assault-hangs-on-its-check", test_an_assault_hangs_on_its_check);
  return g_test_run ();
}
