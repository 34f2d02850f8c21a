/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-briefing-sheet.h"

#include "narrate/pl-briefing-words.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"
#include <glib/gi18n.h>

#include "narrate/pack/pl-sheets.h"

static void
add_prose (PlReport *report, const char *heading, const char *text)
{
  if (heading != NULL && *text != '\0')
    pl_sheets_add_heading (report, heading);

  pl_report_add (report, PL_BLOCK_TEXT, g_strdup (text));
}

static void
add_force (PlReport *report, const PlDossier *dossier, int side)
{
  const PlScenario *scenario = dossier->setting.scenario;
  const char *name = pl_campaign_side (dossier->campaign, scenario, side)->name;
  g_autofree char *secret = g_strdup_printf (_ ("Secret Briefing: %s Only"), name);

  pl_sheets_add_heading (report, name);
  add_prose (report, NULL, scenario->forces[side].mission);
  pl_report_add (report, PL_BLOCK_NOTE,
                 pl_briefing_words_terms (pl_rule_set_of (dossier->campaign), scenario, side));
  add_prose (report, secret, scenario->forces[side].secret);
}

static void
add_objectives (PlReport *report, const PlDossier *dossier)
{
  const PlScenario *scenario = dossier->setting.scenario;

  pl_sheets_add_heading (report, _ ("Objectives"));
  pl_report_add_table (report, "lll",
                       (const char *[]){ _ ("Objective"), _ ("Square"), _ ("Scores") });

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);

      pl_report_add_cell (report, g_strdup (objective->name));
      pl_report_add_cell (report, pl_objective_has_place (objective)
                                      ? pl_words_square (objective->at)
                                      : g_strdup (""));
      pl_report_add_cell (report, pl_plan_words_objective (dossier->campaign, scenario, objective));
    }

  pl_report_drop_empty_table (report);
  pl_report_add (report, PL_BLOCK_NOTE,
                 g_strdup_printf (_ ("A lead of %d wins narrowly, %d clearly, and %d decisively."),
                                  scenario->draw_lead + 1, scenario->clear_lead,
                                  scenario->decisive_lead));
}

void
pl_briefing_sheet_add (PlReport *report, const PlDossier *dossier)
{
  const PlScenario *scenario = dossier->setting.scenario;

  pl_report_add (report, PL_BLOCK_LEAD, pl_briefing_words_summary (dossier->campaign, scenario));
  add_prose (report, NULL, scenario->briefing);

  for (int side = 0; side < PL_N_SIDES; side++)
    if (dossier->side == side || dossier->side == PL_REFEREE)
      add_force (report, dossier, side);

  pl_report_add_map (report, PL_BLOCK_PLAN, &dossier->setting, pl_state_copy (dossier->state),
                     NULL);
  add_objectives (report, dossier);
}
