/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Forces of equal points and different kinds, each against every other on mirrored tables. Losses
 * score nothing, since that would count against whoever has more stands. An argument gives the
 * games for each pair. */

#include "rules/fft2/pl-points.h"
#include "store/pl-bundle.h"
#include "support/arena.h"

#define BUDGET 300
#define UNIT_SIZE 4
#define USUAL_GAMES 40

/* A type, and any that it carries. */
static const char *const kinds[][2] = {
  { "m1a1" },
  { "m60a3" },
  { "t-72a" },
  { "t-55" },
  { "m2", "us-infantry" },
  { "bmp-2", "soviet-infantry" },
  { "m901" },
};

#define N_KINDS ((int) G_N_ELEMENTS (kinds))

typedef struct
{
  char *forces[N_KINDS];
  int n_games; /* for each pair */
  int wins[N_KINDS][N_KINDS];
} League;

static char *
buy_force (const PlCatalogue *types, const char *const *kind)
{
  GString *force = g_string_new (NULL);
  int price = 0;
  int count;

  for (int i = 0; i < 2 && kind[i] != NULL; i++)
    price += pl_points_of_type (
        pl_catalogue_get (types, pl_catalogue_find_nearest (types, kind[i], PL_USUAL_YEAR)));
  count = (BUDGET + price / 2) / MAX (price, 1);
  g_print ("%-6s %2d at %2d points\n", kind[0], count, price);

  for (; count > 0; count -= UNIT_SIZE)
    for (int i = 0; i < 2 && kind[i] != NULL; i++)
      g_string_append_printf (force, "%s%d %s",
                              i > 0            ? " "
                              : force->len > 0 ? ","
                                               : "",
                              MIN (count, UNIT_SIZE), kind[i]);

  return g_string_free (force, FALSE);
}

static void
play (gpointer desk, int number, gpointer data)
{
  League *league = data;
  int game = number / (N_KINDS * N_KINDS);
  const int sides[] = { number % N_KINDS, number / N_KINDS % N_KINDS };
  Arena arena = { "fft2",
                  { league->forces[sides[0]], league->forces[sides[1]] },
                  { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE },
                  (guint32) game + 1,
                  game % 2 };
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (PlPlaytest) playtest = NULL;
  g_autoptr (PlStaff) staff = NULL;
  g_autoptr (PlBattle) battle = NULL;
  int winner;

  if (sides[0] == sides[1])
    return;

  campaign = arena_make (&arena);
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_campaign_scenario (campaign, 0)->forces[side].kill_points = 0;
  playtest = pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 1);
  staff = pl_playtest_hire_staff (playtest);
  battle = pl_playtest_play (playtest, staff, number);
  winner = battle->state->outcome.winner;
  if (winner != PL_NONE)
    g_atomic_int_inc (&league->wins[sides[winner]][sides[pl_enemy_of (winner)]]);
}

int
main (int argc, char **argv)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");
  League league = { .n_games = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : USUAL_GAMES };

  for (int i = 0; i < N_KINDS; i++)
    league.forces[i] = buy_force (ratings->catalogue, kinds[i]);
  pl_workers_run (&(PlWork){ .play = play }, &league, league.n_games / 2 * N_KINDS * N_KINDS, 0,
                  &(PlMeter){ 0 });

  g_print ("\nPer cent of decided games won, against each and against all:\n");
  for (int i = 0; i < N_KINDS; i++)
    {
      int n_won = 0;
      int n_decided = 0;

      g_print ("%-6s", kinds[i][0]);
      for (int j = 0; j < N_KINDS; j++)
        {
          g_print (
              " %3.0f",
              100 * pl_rate_of (league.wins[i][j], league.wins[i][j] + league.wins[j][i]).share);
          n_won += league.wins[i][j];
          n_decided += league.wins[i][j] + league.wins[j][i];
        }
      g_print (" | %3.0f\n", 100 * pl_rate_of (n_won, n_decided).share);
      g_free (league.forces[i]);
    }

  return 0;
}
