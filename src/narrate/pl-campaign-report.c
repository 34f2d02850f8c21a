/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-campaign-report.h"

#include <glib/gi18n.h>

#include "model/pl-itinerary.h"
#include "narrate/pl-battle-report.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"
#include "rules/pl-rule-set.h"

static void
add_standings (PlReport *report, const char *heading, const char *who, const GArray *tallies)
{
  if (tallies->len == 0)
    return;

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (heading));
  pl_report_add_table (report, "lrrrrrr",
                       (const char *[]){ who, _ ("Won"), _ ("Drawn"), C_ ("battles", "Lost"),
                                         _ ("Kills"), _ ("Losses"), _ ("Score") });
  for (guint i = 0; i < tallies->len; i++)
    {
      const PlTally *tally = &g_array_index (tallies, PlTally, i);
      const int figures[] = { tally->won,   tally->drawn,  tally->lost,
                              tally->kills, tally->losses, tally->score };

      pl_report_add_cell (report, tally->player != NULL ? g_strdup_printf ("%s (%s)", tally->player,
                                                                           tally->side->name)
                                                        : g_strdup (tally->side->name));
      for (gsize j = 0; j < G_N_ELEMENTS (figures); j++)
        pl_report_add_figure (report, figures[j]);
    }
}

static void
add_battles (PlReport *report, const GPtrArray *battles)
{
  if (battles->len == 0)
    {
      pl_report_add (report, PL_BLOCK_TEXT, g_strdup (_ ("No battle has been fought yet.")));
      return;
    }

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (_ ("Battles")));
  pl_report_add_table (report, "ll", (const char *[]){ _ ("Battle"), _ ("Result") });
  for (guint i = 0; i < battles->len; i++)
    {
      PlNarrator narrator = pl_narrator_make (report->campaign, g_ptr_array_index (battles, i));

      pl_report_add_cell (
          report, g_strdup_printf ("%u. %s", i + 1, narrator.battle->setting.scenario->title));
      pl_report_add_cell (report, pl_narrator_result (&narrator));
    }
  pl_report_add (report, PL_BLOCK_TRENDS, NULL);
}

static void
add_honours (PlReport *report)
{
  const PlCampaign *campaign = report->campaign;
  g_autoptr (GPtrArray) stands = pl_annals_list_honours (campaign, PL_N_HONOURS);

  if (stands->len == 0)
    return;

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (_ ("Roll of Honour")));
  pl_report_add_table (report, "lllrrr",
                       (const char *[]){ pl_phrase_idiom (pl_rule_set_of (campaign), N_ ("Stand")),
                                         _ ("Unit"), _ ("Now"), _ ("Battles"), _ ("Checks"),
                                         _ ("Kills") });
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      PlStanding now = pl_standing_of (campaign, stand);

      pl_report_add_cell (
          report,
          pl_rule_set_of (campaign)->has_figures
              ? g_strdup (stand->name)
              : g_strdup_printf ("%s %s", stand->name,
                                 pl_catalogue_get (campaign->catalogue, stand->type)->name));
      pl_report_add_cell (report, g_strdup (stand->unit->name));
      pl_report_add_cell (
          report, g_strdup (pl_history_words_standing (pl_rule_set_of (report->campaign), now)));
      pl_report_add_figure (report, now.battles);
      pl_report_add_figure (report, now.checks);
      pl_report_add_figure (report, now.kills);
    }
}

static void
add_forces (PlReport *report, const PlSide *side)
{
  pl_report_add (report, PL_BLOCK_HEADING, g_strdup_printf (_ ("Forces: %s"), side->name));
  pl_report_add_table (report, "lllrrr",
                       (const char *[]){ _ ("Unit"), side->players->len > 0 ? _ ("Player") : "",
                                         _ ("Quality"), C_ ("stand", "Ready"), _ ("In repair"),
                                         C_ ("stands", "Lost") });
  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);
      g_auto (PlStrength) strength = pl_strength_of_stands (report->campaign, unit->stands);

      pl_report_add_cell (report, g_strdup (unit->name));
      pl_report_add_cell (report, g_strdup (unit->player != NULL ? unit->player : ""));
      pl_report_add_cell (report, g_strdup (pl_force_words_quality (&strength)));
      pl_report_add_figure (report, strength.n_fit);
      pl_report_add_figure (report, strength.n_repairing);
      pl_report_add_figure (report, strength.n_lost);
    }
}

PlReport *
pl_campaign_report_new (const PlCampaign *campaign)
{
  PlReport *report = pl_report_new (campaign, campaign->title);
  const PlFinale *finale = pl_itinerary_finale (campaign);
  g_autoptr (GPtrArray) battles = pl_annals_list_battles (campaign);
  g_autoptr (GArray) sides = pl_annals_rank_sides (campaign);
  g_autoptr (GArray) players = pl_annals_rank_players (campaign);

  pl_report_add (report, PL_BLOCK_NOTE,
                 g_strdup_printf (_ ("Campaign report · %s · %d"),
                                  pl_phrasebook_for (pl_rule_set_of (campaign))->title,
                                  campaign->year));
  if (battles->len > 0)
    pl_report_add (report, PL_BLOCK_LEAD, pl_history_words_verdict (campaign));
  pl_report_add (report, PL_BLOCK_TEXT, g_strdup (campaign->summary));
  if (finale != NULL && *finale->text != '\0')
    {
      pl_report_add (report, PL_BLOCK_HEADING, g_strdup (finale->title));
      pl_report_add (report, PL_BLOCK_TEXT, g_strdup (finale->text));
    }

  add_standings (report, _ ("Standings"), _ ("Side"), sides);
  add_standings (report, _ ("Players"), _ ("Player"), players);
  add_battles (report, battles);
  add_honours (report);
  for (guint i = 0; i < campaign->roster->sides->len; i++)
    add_forces (report, g_ptr_array_index (campaign->roster->sides, i));
  for (guint i = 0; i < battles->len; i++)
    pl_battle_report_append (report, g_ptr_array_index (battles, i));

  return report;
}
