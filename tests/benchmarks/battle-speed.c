/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For bench_battles.py to count: "mirror SCALE GAMES" plays on the arena, and "fire QUERIES" works
 * out one attack's odds. */

#include "rules/fft2/pl-duel.h"
#include "rules/fft2/pl-eligibility.h"
#include "rules/fft2/pl-odds.h"
#include "store/pl-bundle.h"
#include "support/arena.h"

static void
play_mirror (int scale, int n_games)
{
  g_autoptr (PlCampaign) campaign =
      arena_make (&(Arena){ "fft2",
                            { ARENA_COMBAT_TEAM, ARENA_COMBAT_TEAM },
                            { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE },
                            1,
                            .scale = scale });
  g_autoptr (PlPlaytest) playtest =
      pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 1);

  pl_findings_free (pl_playtest_run (playtest, n_games, 1, &(PlMeter){ 0 }));

  g_print ("%d\n", playtest->opening->n_stands);
}

/* A tank's gun at a tank in a wood, from the facts of the attack to its exact odds. */
static void
query_fire (int n_queries)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");
  PlDuel duel = {
    .firer = { pl_catalogue_find (ratings->catalogue, "m1a1", PL_USUAL_YEAR), PL_QUALITY_AVERAGE },
    .target = { pl_catalogue_find (ratings->catalogue, "t-80b", PL_USUAL_YEAR), PL_QUALITY_AVERAGE }
  };
  g_autoptr (PlBattle) battle = pl_duel_stage (&duel, ratings->tables, ratings->catalogue);
  const PlView view = { &battle->setting, battle->state };
  PlOrder order = pl_order_make (PL_FFT2_ORDER_FIRE, PL_DUEL_FIRER);
  PlOdds odds = { 0 };

  order.facts[PL_FFT2_FIELD_COVER] = pl_tables_find_terrain (ratings->tables, "light-woods");
  for (int i = 0; i < n_queries; i++)
    {
      PlVolley volley = { PL_DUEL_FIRER, PL_DUEL_TARGET, PL_FFT2_WEAPON_GUN };

      pl_volley_assume (&volley, &view, order.facts);
      pl_eligibility_count_shots (&view, &volley, PL_NONE);
      odds = pl_odds_of_volleys (&view, &volley, 1);
    }
  g_print ("%f\n", odds.destroyed);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "mirror"))
    play_mirror ((int) g_ascii_strtoll (argv[2], NULL, 10),
                 (int) g_ascii_strtoll (argv[3], NULL, 10));
  else if (argc == 3 && g_str_equal (argv[1], "fire"))
    query_fire ((int) g_ascii_strtoll (argv[2], NULL, 10));
  else
    return 2;

  return 0;
}
