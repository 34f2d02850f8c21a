/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-playtest-words.h"

#include <glib/gi18n.h>

const char *
pl_playtest_words_caveat (void)
{
  return _ ("These are computer players’ results. People will play it differently.");
}

const char *
pl_playtest_words_stance (int stance)
{
  static const char *const names[] = { N_ ("Automatic"), N_ ("Attack"), N_ ("Defend"),
                                       N_ ("Delay") };

  return _ (names[stance]);
}

char *
pl_playtest_words_rate (PlRate rate)
{
  /* Translators: a share, and its confidence interval. */
  return g_strdup_printf (_ ("%.0f%% (%.0f–%.0f%%)"), 100 * rate.share, 100 * rate.low,
                          100 * rate.high);
}

char *
pl_playtest_words_spread (const PlSpread *spread, int divisor)
{
  return g_strdup_printf (_ ("%g (%g to %g)"), (double) pl_spread_percentile (spread, 50) / divisor,
                          (double) pl_spread_percentile (spread, 10) / divisor,
                          (double) pl_spread_percentile (spread, 90) / divisor);
}

char *
pl_playtest_words_verdict (const PlPlaytest *playtest, const PlFindings *findings)
{
  int favourite = pl_findings_rate_wins (findings, 1).share > 0.5;
  PlRate rate = pl_findings_rate_wins (findings, favourite);
  const char *name = pl_campaign_side (playtest->campaign, playtest->scenario, favourite)->name;

  if (pl_findings_count_wins (findings, PL_NONE) == findings->n_games)
    return g_strdup (_ ("No game was decided"));
  if (rate.low > 0.5 + PL_FAIR_MARGIN)
    return g_strdup_printf (_ ("Lopsided in favour of %s"), name);
  if (rate.high - rate.low > 2 * PL_FAIR_MARGIN)
    return g_strdup (_ ("Too few games to tell"));
  if (rate.share > 0.5 + PL_FAIR_MARGIN)
    return g_strdup_printf (_ ("Tilted towards %s"), name);
  return rate.low > 0.5 ? g_strdup_printf (_ ("Fair, with an edge to %s"), name)
                        : g_strdup (_ ("Fair"));
}

char *
pl_playtest_words_tweak (const PlPlaytest *playtest, const PlTweak *tweak)
{
  const char *side = pl_campaign_side (playtest->campaign, playtest->scenario, tweak->side)->name;
  const char *name =
      tweak->unit != 0 ? pl_roster_find_unit (playtest->campaign->roster, tweak->unit)->name : side;
  int turns = playtest->scenario->turns + tweak->steps;

  switch (tweak->kind)
    {
    case PL_TWEAK_TURNS:
      return g_strdup_printf (ngettext ("Play %d turn", "Play %d turns", (gulong) turns), turns);
    case PL_TWEAK_QUALITY:
      return g_strdup_printf (tweak->steps > 0 ? _ ("Raise the quality of %s by a level")
                                               : _ ("Lower the quality of %s by a level"),
                              name);
    case PL_TWEAK_DROP:
      return g_strdup_printf (_ ("Leave out %s"), name);
    case PL_TWEAK_ADD:
      return g_strdup_printf (_ ("Bring in %s"), name);
    case PL_TWEAK_COPY:
      break;
    }

  return g_strdup_printf (_ ("Give %s another unit like %s"), side, name);
}

char *
pl_playtest_words_outlook (const PlCampaign *campaign, const PlOutlook *outlook)
{
  g_autofree char *contests =
      pl_playtest_words_rate (pl_rate_of (outlook->n_contests, outlook->n_runs));
  g_autofree char *upsets =
      pl_playtest_words_rate (pl_rate_of (outlook->n_upsets, outlook->n_runs));
  GString *text = g_string_new (NULL);

  g_string_append_printf (
      text,
      _ ("The last battle is still a contest, and ends in less than a decisive victory, in %s of runs.\n"),
      contests);
  g_string_append_printf (text, _ ("It goes another way than the battle before it in %s.\n"),
                          upsets);
  for (int i = 0; i < outlook->n_sides; i++)
    {
      g_autofree char *wins =
          pl_playtest_words_rate (pl_rate_of (outlook->wins[i], outlook->n_runs));

      g_string_append_printf (
          text, _ ("The campaign goes to %s in %s.\n"),
          ((const PlSide *) g_ptr_array_index (campaign->roster->sides, i))->name, wins);
    }
  g_string_append_printf (text, _ ("It lasts %.1f battles on average."),
                          (double) outlook->n_battles / MAX (outlook->n_runs, 1));

  return g_string_free (text, FALSE);
}
