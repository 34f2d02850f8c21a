/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The odds against the real procedure, played with every possible sequence of faces. */

#include "rules/fft2/pl-duel.h"
#include "support/game.h"

/* Adds up @chance for each way that the battle can go on from here. */
static void
enumerate (const PlBattle *battle, gboolean has_ended_phase, double chance, double *fates)
{
  const PlQuestion *question = pl_battle_question (battle);
  int n_handfuls = 1;

  if (question == NULL && has_ended_phase)
    {
      fates[pl_duel_fate (battle)] += chance;
      return;
    }

  for (int die = 0; question != NULL && die < question->roll.dice.total; die++)
    n_handfuls *= 6;

  for (int handful = 0; handful < n_handfuls; handful++)
    {
      g_autoptr (PlBattle) next = pl_battle_copy (battle);

      if (question == NULL)
        {
          PlOrder end_phase = pl_order_make (PL_ORDER_END_PHASE, BLUE);

          pl_play_order (&pl_fft2, next, &end_phase, NULL);
        }
      else
        {
          guint8 faces[8];
          g_auto (PlAnswer) answer = { PL_ANSWER_FACES };

          for (int die = 0, rest = handful; die < question->roll.dice.total; die++, rest /= 6)
            faces[die] = (guint8) (rest % 6 + 1);
          answer.faces = g_bytes_new (faces, question->roll.dice.total);
          pl_play_answer (&pl_fft2, next, &answer);
        }

      enumerate (next, has_ended_phase || question == NULL, chance / n_handfuls, fates);
    }
}

static PlOdds
assert_odds_hold (Game *game, PlOrder order)
{
  PlOdds odds = game_forecast (game, order).odds;
  double fates[PL_FATE_UNHARMED + 1] = { 0 };

  game_give (game, order);
  enumerate (game->battle, FALSE, 1, fates);

  g_assert_cmpfloat_with_epsilon (odds.destroyed, fates[PL_FATE_DESTROYED], 1e-9);
  g_assert_cmpfloat_with_epsilon (odds.removed, fates[PL_FATE_REMOVED], 1e-9);
  g_assert_cmpfloat_with_epsilon (odds.pinned, fates[PL_FATE_PINNED], 1e-9);
  g_assert_cmpfloat_with_epsilon (odds.unharmed, fates[PL_FATE_UNHARMED], 1e-9);

  return odds;
}

static Game *
duel (const char *firer, const char *target)
{
  Game *game = game_new ();

  game_add (game, BLUE, firer);
  game_add (game, RED, target);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  return game;
}

/* §13.6, §14.2. */
static void
test_single_attacks (void)
{
  static const struct
  {
    const char *firer, *target;
    PlFft2Weapon weapon;
    const char *cover;
  } cases[] = {
    { "t-80u", "m1a1", PL_FFT2_WEAPON_GUN, "light-woods" },
    { "popgun", "amx-30", PL_FFT2_WEAPON_GUN, "clear" },
    { "m901", "t-80u", PL_FFT2_WEAPON_MISSILE, "town" },
    { "us-infantry", "light-reactive", PL_FFT2_WEAPON_LAW, "ridge" },
    { "us-infantry", "soviet-infantry", PL_FFT2_WEAPON_SMALL_ARMS, "rough" },
    { "m2a2", "soviet-infantry", PL_FFT2_WEAPON_SMALL_ARMS, "clear" },
    { "m1a1", "truck", PL_FFT2_WEAPON_SMALL_ARMS, "clear" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel (cases[i].firer, cases[i].target);
      PlOrder order = game_shot (game, 0, 1, (int) cases[i].weapon);

      order.facts[PL_FFT2_FIELD_COVER] = game_terrain (game, cases[i].cover);
      g_assert_cmpfloat (assert_odds_hold (game, order).removed, >, 0);
    }
}

/* §13.6. Each of two shots hits on 4+, and then one die kills on 6 or forces a 5+ check on 4 or 5.
 */
static void
test_a_case_worked_by_arithmetic (void)
{
  g_autoptr (Game) game = duel ("t-80u", "m1a1");
  PlOdds odds = assert_odds_hold (game, game_shot (game, 0, 1, PL_FFT2_WEAPON_GUN));

  g_assert_cmpfloat_with_epsilon (odds.destroyed, 1 - 121.0 / 144, 1e-12);
  g_assert_cmpfloat_with_epsilon (odds.removed, (121.0 / 144 - 9.0 / 16) * 4 / 6, 1e-12);
}

/* §14.2. */
static void
test_hits_from_earlier_in_the_phase_count (void)
{
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "us-infantry");
  game_piece (game, game_add (game, RED, "soviet-infantry"))->quality = PL_QUALITY_ELITE;
  game_piece (game, 1)->markers[PL_FFT2_MARKER_CHECK_DUE] = TRUE;
  game_piece (game, 1)->markers[PL_FFT2_MARKER_HITS] = 2;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);

  g_assert_cmpfloat_with_epsilon (assert_odds_hold (game, game_shot (game, 0, 1, PL_NONE)).unharmed,
                                  0, 1e-12);
}

/* §5.3. */
static void
test_a_stand_that_has_checked_cannot_be_removed (void)
{
  g_autoptr (Game) game = duel ("us-infantry", "soviet-infantry");

  game_mark (game, 1, PL_FFT2_MARKER_FIRE_CHECKED);
  g_assert_cmpfloat (assert_odds_hold (game, game_shot (game, 0, 1, PL_NONE)).removed, ==, 0);
}

/* §12.3. */
static void
test_mixed_weapons_at_once (void)
{
  g_autoptr (Game) game = duel ("popgun", "truck");
  int infantry = game_add (game, BLUE, "at-3d-team");
  PlOrder order;

  game_piece (game, 0)->markers[PL_FFT2_MARKER_MOVED_FAR] = TRUE;
  game_piece (game, 1)->type = game_type (game, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = game_shot (game, 0, 1, PL_NONE);
  pl_order_add_actor (&order, infantry);

  g_assert_cmpint (game_forecast (game, order).n_rolls, ==, 2);
  assert_odds_hold (game, order);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/odds/single-attacks", test_single_attacks);
  g_test_add_func ("/fft2/odds/a-case-worked-by-arithmetic", test_a_case_worked_by_arithmetic);
  g_test_add_func ("/fft2/odds/hits-from-earlier-in-the-phase-count",
                   test_hits_from_earlier_in_the_phase_count);
  g_test_add_func ("/fft2/odds/a-stand-that-has-checked-cannot-be-removed",
                   test_a_stand_that_has_checked_cannot_be_removed);
  g_test_add_func ("/fft2/odds/mixed-weapons-at-once", test_mixed_weapons_at_once);

  return g_test_run ();
}
