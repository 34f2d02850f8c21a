/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How well the computer plays on mirrored tables. Each match is played from both ends, and with
 * either side moving first. An argument gives the games in each, and a second picks matches by
 * name. */

#include "support/arena.h"

#define N_GROUNDS 50
#define N_SETTINGS (4 * N_GROUNDS)
#define USUAL_GAMES 1000

typedef struct
{
  const char *name;
  const char *rules, *force;
  ArenaPlayer rival;
  PlQuality own, other;
  int target; /* per cent of all games; or 0 for even among those decided, whoever plays the west */
} Match;

typedef struct
{
  const Match *match;
  int n_games;    /* in each setting */
  int results[3]; /* draws, wins and defeats */
} Series;

static void
play_setting (gpointer desk, int setting, gpointer data)
{
  Series *series = data;
  const Match *match = series->match;
  int side = match->target > 0 ? setting % 2 : 0;
  Arena arena = { match->rules,
                  { match->force, match->force },
                  .ground = (guint32) setting / 4 + 1,
                  setting / 2 % 2 };
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (PlPlaytest) playtest = NULL;
  g_autoptr (PlStaff) staff = NULL;

  arena.qualities[side] = match->own;
  arena.qualities[pl_enemy_of (side)] = match->other;
  campaign = arena_make (&arena);
  playtest = pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), (guint32) setting);
  staff = pl_playtest_hire_staff (playtest);

  for (int game = 0; game < series->n_games; game++)
    {
      g_autoptr (PlBattle) battle =
          arena_fight (playtest, staff, game, side == 0 ? ARENA_COMPUTER : match->rival,
                       side == 0 ? match->rival : ARENA_COMPUTER);
      int winner = battle->state->outcome.winner;

      g_atomic_int_inc (&series->results[winner == PL_NONE ? 0 : winner == side ? 1 : 2]);
    }
}

static gboolean
play_match (const Match *match, int n_games)
{
  Series series = { match, MAX (n_games / N_SETTINGS, 1) };
  PlRate rate;

  pl_workers_run (&(PlWork){ .play = play_setting }, &series, N_SETTINGS, 0, &(PlMeter){ 0 });
  rate = pl_rate_of (series.results[1], series.results[1] + series.results[2]
                                            + (match->target > 0 ? series.results[0] : 0));
  g_print ("%s: won %d, drew %d, lost %d; %.0f%% (%.0f to %.0f), target %d\n", match->name,
           series.results[1], series.results[0], series.results[2], 100 * rate.share,
           100 * rate.low, 100 * rate.high, match->target > 0 ? match->target : 50);

  return match->target > 0 ? 100 * rate.share >= match->target
                           : rate.low <= 0.5 && rate.high >= 0.5;
}

int
main (int argc, char **argv)
{
  static const Match matches[] = {
    { "fft2 against random", "fft2", ARENA_COMBAT_TEAM, ARENA_RANDOM, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 95 },
    { "fft2 against charger", "fft2", ARENA_COMBAT_TEAM, ARENA_CHARGER, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 70 },
    { "fft2 veteran against green", "fft2", ARENA_COMBAT_TEAM, ARENA_COMPUTER, PL_QUALITY_VETERAN,
      PL_QUALITY_GREEN, 85 },
    { "fft2 west against east", "fft2", ARENA_COMBAT_TEAM, ARENA_COMPUTER, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 0 },

    { "fof against random", "fof", ARENA_PLATOON, ARENA_RANDOM, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 95 },
    { "fof against charger", "fof", ARENA_PLATOON, ARENA_CHARGER, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 70 },
    { "fof veteran against green", "fof", ARENA_PLATOON, ARENA_COMPUTER, PL_QUALITY_VETERAN,
      PL_QUALITY_GREEN, 85 },
    { "fof west against east", "fof", ARENA_PLATOON, ARENA_COMPUTER, PL_QUALITY_AVERAGE,
      PL_QUALITY_AVERAGE, 0 },
  };
  gboolean are_met = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (matches); i++)
    if (argc < 3 || strstr (matches[i].name, argv[2]) != NULL)
      are_met &= play_match (&matches[i],
                             argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : USUAL_GAMES);

  return !are_met;
}
