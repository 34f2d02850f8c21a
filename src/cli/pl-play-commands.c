/* SPDX-License-Identifier: GPL-3.0-or-later */

/* play and simulate. */

#include "base/pl-error.h"
#include "cli/pl-command.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-playtest-words.h"
#include "rules/campaign/pl-aftermath.h"
#include "store/pl-campaign-file.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define MAX_THREADS 1024
#define NO_SEED G_MININT64

/* Whatever is printed next goes over it. */
static gboolean
show_progress (double fraction, gpointer data)
{
  fprintf (stderr, "%3.0f%%\r", 100 * fraction);
  return TRUE;
}

static gboolean
check_seed (gint64 seed, GError **error)
{
  return (seed >= 0 && seed <= G_MAXUINT32)
         || pl_command_fail_usage (_ ("Give --seed, as a whole number from 0 to 4294967295."),
                                   error);
}

gboolean
pl_command_play (PlCommand *command, GError **error)
{
  g_autofree char *path = NULL;
  gint64 seed = NO_SEED;
  const GOptionEntry entries[] = {
    { "seed", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT64, &seed,
      N_ ("The same seed gives the same battle"), "S" },
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &path,
      N_ ("Where to write the campaign afterwards"), N_ ("OUT") },
    { NULL },
  };
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (PlBattle) battle = NULL;
  g_autoptr (GFile) file = NULL;
  g_autofree char *sentence = NULL;
  PlNarrator narrator;
  PlOutcome outcome;

  if (!pl_command_parse (command, entries, 1, 1, error) || !check_seed (seed, error))
    return FALSE;
  if (path == NULL)
    return pl_command_fail_with_synopsis (command, error);

  campaign = pl_command_load_campaign (command->words[1], error);
  if (campaign == NULL || !pl_settlement_check (campaign, error))
    return FALSE;

  pl_settlement_fight (campaign, (guint32) seed);
  battle = g_atomic_rc_box_acquire (pl_campaign_open_battle (campaign));
  pl_aftermath_accept (campaign);

  outcome = pl_battle_outcome (battle);
  narrator = pl_narrator_make (campaign, battle);
  sentence = pl_narrator_outcome (&narrator, &outcome);
  pl_command_add_string (command, "scenario", battle->setting.scenario->id);
  pl_command_add_string (command, "winner",
                         outcome.winner != PL_NONE ? pl_narrator_side (&narrator, outcome.winner)
                                                   : NULL);
  g_string_append_printf (command->text, "%s\n%s\n", battle->setting.scenario->title, sentence);

  file = g_file_new_for_path (path);
  return pl_command_save_campaign (campaign, file, error);
}

static void
add_double (PlCommand *command, const char *key, double value)
{
  json_builder_add_double_value (json_builder_set_member_name (command->builder, key), value);
}

static void
add_rate (PlCommand *command, const char *key, PlRate rate)
{
  json_builder_begin_object (json_builder_set_member_name (command->builder, key));
  add_double (command, "share", rate.share);
  add_double (command, "low", rate.low);
  add_double (command, "high", rate.high);
  json_builder_end_object (command->builder);
}

static void
add_spread (PlCommand *command, const char *key, const PlSpread *spread, int divisor)
{
  json_builder_begin_object (json_builder_set_member_name (command->builder, key));
  add_double (command, "low", (double) pl_spread_percentile (spread, 10) / divisor);
  add_double (command, "median", (double) pl_spread_percentile (spread, 50) / divisor);
  add_double (command, "high", (double) pl_spread_percentile (spread, 90) / divisor);
  json_builder_end_object (command->builder);
}

static void
describe_unit (PlCommand *command,
               const PlPlaytest *playtest,
               const PlFindings *findings,
               int first)
{
  const char *name =
      pl_stand_state_unit (&playtest->opening->stands[first], playtest->campaign->roster)->name;
  PlShowing showing = pl_findings_sum_unit (findings, playtest->opening, first);
  int n_stands = pl_state_unit_end (playtest->opening, first) - first;
  double n_games = findings->n_games;

  json_builder_begin_object (command->builder);
  pl_command_add_string (command, "name", name);
  pl_command_add_int (command, "stands", n_stands);
  add_double (command, "kills", showing.kills / n_games);
  add_double (command, "losses", showing.losses / n_games);
  add_double (command, "on_objectives", showing.holds / n_games);
  json_builder_end_object (command->builder);
  g_string_append_printf (command->text, _ ("  %s: kills %.1f, loses %.1f of %d\n"), name,
                          showing.kills / n_games, showing.losses / n_games, n_stands);
}

static void
describe_side (PlCommand *command, const PlPlaytest *playtest, const PlFindings *findings, int side)
{
  const char *name = pl_campaign_side (playtest->campaign, playtest->scenario, side)->name;
  g_autofree char *rate = pl_playtest_words_rate (pl_findings_rate_wins (findings, side));
  g_autofree char *score = pl_playtest_words_spread (findings->half_points[side], 2);
  g_autofree char *losses = pl_playtest_words_spread (findings->losses[side], 1);

  json_builder_begin_object (command->builder);
  pl_command_add_string (command, "name", name);
  pl_command_add_int (command, "wins", pl_findings_count_wins (findings, side));
  add_rate (command, "of_decided", pl_findings_rate_wins (findings, side));
  add_spread (command, "score", findings->half_points[side], 2);
  add_spread (command, "losses", findings->losses[side], 1);
  g_string_append_printf (command->text,
                          _ ("\n%s\nWins: %d, or %s of those decided\nScore: %s\nLosses: %s\n"),
                          name, pl_findings_count_wins (findings, side), rate, score, losses);

  pl_command_begin_array (command, "units");
  for (int i = 0; i < playtest->opening->n_stands; i = pl_state_unit_end (playtest->opening, i))
    if (playtest->opening->stands[i].side == side)
      describe_unit (command, playtest, findings, i);
  json_builder_end_object (json_builder_end_array (command->builder));
}

static void
find_balance (PlCommand *command,
              const PlPlaytest *playtest,
              const PlFindings *findings,
              int n_threads,
              PlMeter *meter)
{
  PlRate rate = pl_findings_rate_wins (findings, 0);
  g_autoptr (GArray) tweaks = NULL;

  if (ABS (rate.share - 0.5) > PL_EVEN_MARGIN)
    tweaks = pl_balance_search (playtest, rate.share > 0.5, n_threads, meter);
  g_string_append (command->text,
                   tweaks != NULL
                       ? _ ("\nThe first side’s share after each change, the smallest first:\n")
                       : _ ("\nIt is near even as it is.\n"));

  pl_command_keep_json_english (command);
  pl_command_begin_array (command, "changes");
  for (guint i = 0; tweaks != NULL && i < tweaks->len; i++)
    {
      const PlTweak *tweak = &g_array_index (tweaks, PlTweak, i);
      g_autofree char *change = pl_playtest_words_tweak (playtest, tweak);
      g_autofree char *share = pl_playtest_words_rate (pl_tweak_rate (tweak, 0));

      json_builder_begin_object (command->builder);
      pl_command_add_string (command, "change", change);
      add_rate (command, "first_side", pl_tweak_rate (tweak, 0));
      json_builder_add_boolean_value (json_builder_set_member_name (command->builder, "near_even"),
                                      pl_tweak_is_even (tweak));
      json_builder_end_object (command->builder);
      g_string_append_printf (command->text, "  %s: %s\n", change, share);
    }
  json_builder_end_array (command->builder);
}

static void
describe_findings (PlCommand *command, const PlPlaytest *playtest, const PlFindings *findings)
{
  g_autofree char *verdict = pl_playtest_words_verdict (playtest, findings);

  pl_command_add_string (command, "scenario", playtest->scenario->id);
  pl_command_add_int (command, "games", findings->n_games);
  pl_command_add_int (command, "draws", pl_findings_count_wins (findings, PL_NONE));
  g_string_append_printf (command->text, _ ("%s: %s\nGames: %d, with %d drawn\n"),
                          playtest->scenario->title, verdict, findings->n_games,
                          pl_findings_count_wins (findings, PL_NONE));

  pl_command_begin_array (command, "sides");
  for (int side = 0; side < PL_N_SIDES; side++)
    describe_side (command, playtest, findings, side);
  json_builder_end_array (command->builder);
}

static void
describe_outlook (PlCommand *command, const PlCampaign *campaign, const PlOutlook *outlook)
{
  g_autofree char *words = pl_playtest_words_outlook (campaign, outlook);
  int n_draws = outlook->n_runs;

  pl_command_add_int (command, "games", outlook->n_runs);
  pl_command_add_int (command, "contests", outlook->n_contests);
  pl_command_add_int (command, "upsets", outlook->n_upsets);
  pl_command_begin_array (command, "sides");
  for (int i = 0; i < outlook->n_sides; i++)
    {
      json_builder_begin_object (command->builder);
      pl_command_add_string (
          command, "name", ((const PlSide *) g_ptr_array_index (campaign->roster->sides, i))->name);
      pl_command_add_int (command, "wins", outlook->wins[i]);
      json_builder_end_object (command->builder);
      n_draws -= outlook->wins[i];
    }
  json_builder_end_array (command->builder);
  pl_command_add_int (command, "draws", n_draws);
  g_string_append_printf (command->text, "%s\n%s\n", campaign->title, words);
}

typedef struct
{
  char *id;
  gboolean is_whole, balances;
  int n_games, n_threads;
  gint64 seed;
} Request;

static gboolean
simulate (PlCommand *command,
          const PlCampaign *campaign,
          const Request *request,
          PlMeter *meter,
          GError **error)
{
  g_autoptr (PlPlaytest) playtest = NULL;
  g_autoptr (PlFindings) findings = NULL;
  g_autoptr (PlOutlook) outlook = NULL;
  const PlScenario *plan;

  if (request->is_whole)
    {
      if (!pl_settlement_check (campaign, error))
        return FALSE;

      outlook = pl_settlement_foresee (campaign, (guint32) request->seed, request->n_games,
                                       request->n_threads, meter);
      describe_outlook (command, campaign, outlook);
      return TRUE;
    }

  plan = pl_command_find_scenario (campaign, request->id, error);
  if (plan == NULL)
    return FALSE;
  if (request->balances && pl_campaign_find_battle (campaign, plan->id) != NULL)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                   _ ("“%s” has been begun, and can no longer be changed."), plan->title);
      return FALSE;
    }

  playtest = pl_playtest_new (campaign, plan, (guint32) request->seed);
  if (playtest->opening->n_stands == 0)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED, _ ("Neither side has any stands in “%s”."),
                   plan->title);
      return FALSE;
    }

  findings = pl_playtest_run (playtest, request->n_games, request->n_threads, meter);
  describe_findings (command, playtest, findings);
  if (request->balances)
    find_balance (command, playtest, findings, request->n_threads, meter);
  return TRUE;
}

gboolean
pl_command_simulate (PlCommand *command, GError **error)
{
  Request request = { .n_threads = MIN ((int) g_get_num_processors (), MAX_THREADS),
                      .seed = NO_SEED };
  const GOptionEntry entries[] = {
    { "scenario", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &request.id,
      N_ ("The scenario to play, if not the next"), N_ ("ID") },
    { "campaign", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &request.is_whole,
      N_ ("Play all that is left of the campaign in each game"), NULL },
    { "games", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT, &request.n_games,
      N_ ("How many times to play it"), "N" },
    { "seed", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT64, &request.seed,
      N_ ("The same seed gives the same games"), "S" },
    { "threads", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT, &request.n_threads,
      N_ ("How many to play at once, if not one on each core"), "T" },
    { "find-balance", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &request.balances,
      N_ ("Look for the smallest change that brings it near even"), NULL },
    { NULL },
  };
  gboolean is_done = pl_command_parse (command, entries, 1, 1, error);
  g_autofree char *id = request.id;
  g_autoptr (PlCampaign) campaign = NULL;
  const PlProgress progress = { show_progress };

  if (!is_done || !check_seed (request.seed, error))
    return FALSE;
  if (request.n_games < 1 || request.n_games > PL_MAX_GAMES)
    return pl_command_fail_usage (_ ("Give --games, as a number from 1 to 1000000."), error);
  if (request.n_threads < 1 || request.n_threads > MAX_THREADS)
    return pl_command_fail_usage (_ ("--threads must be from 1 to 1024."), error);
  if (request.is_whole && (id != NULL || request.balances))
    return pl_command_fail_usage (_ ("--campaign goes with neither --scenario nor --find-balance."),
                                  error);

  campaign = pl_command_load_campaign (command->words[1], error);
  if (campaign == NULL)
    return FALSE;

  is_done =
      simulate (command, campaign, &request,
                &(PlMeter){ isatty (STDERR_FILENO) ? &progress : NULL, request.n_games }, error);
  g_string_append_printf (command->text, "\n%s\n", pl_playtest_words_caveat ());
  return is_done;
}
