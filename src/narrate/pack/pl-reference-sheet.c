/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-reference-sheet.h"

#include "narrate/pl-briefing-words.h"
#include "narrate/pl-phrasebook.h"
#include <glib/gi18n.h>

#include "narrate/pack/pl-sheets.h"

static void
add_sequence (PlReport *report, const PlRuleSet *rules, const PlScenario *scenario)
{
  int number = 0;

  pl_sheets_add_heading (report, _ ("The Turn"));
  pl_report_add_table (report, "ll", (const char *[]){ _ ("Phase"), _ ("What happens") });

  for (int phase = 0; phase < rules->topics[PL_TOPIC_PHASE].n_terms; phase++)
    if (rules->list_phases (scenario) >> phase & 1)
      {
        pl_report_add_cell (report,
                            g_strdup_printf ("%d\u00a0%s", ++number,
                                             pl_phrase_label (rules, PL_TOPIC_PHASE, phase)));
        pl_report_add_cell (report,
                            g_strdup (_ (pl_phrase (rules, PL_TOPIC_PHASE, phase)->summary)));
      }
}

void
pl_reference_sheet_add (PlReport *report, const PlDossier *dossier)
{
  const PlRuleSet *rules = pl_rule_set_of (dossier->campaign);
  const PlScenario *scenario = dossier->setting.scenario;

  pl_sheets_add_note (report, _ (pl_sheets_for (dossier)->credit));
  pl_report_add (report, PL_BLOCK_COLUMNS, NULL);
  add_sequence (report, rules, scenario);

  if (scenario->options != 0)
    pl_sheets_add_heading (report, _ ("Options in Force"));

  for (int option = 0; option < rules->topics[PL_TOPIC_OPTION].n_terms; option++)
    if (pl_scenario_has_option (scenario, option))
      {
        g_autofree char *text = pl_briefing_words_option (rules, option);

        pl_report_add (report, PL_BLOCK_ITEM,
                       g_strdup_printf (C_ ("setting", "%s: %s"),
                                        pl_phrase_label (rules, PL_TOPIC_OPTION, option), text));
      }

  pl_sheets_for (dossier)->add_reference (report, dossier);
}
