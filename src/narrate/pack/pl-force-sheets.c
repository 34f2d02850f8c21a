/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-force-sheets.h"

#include "narrate/pack/pl-sheets.h"
#include "narrate/pl-briefing-words.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include <glib/gi18n.h>

#define LEAST_MARKERS 2
#define MOST_MARKERS 18

/* As wide as a base. */
static const PlExtent label_size = { 3 * PL_INCH / 4, 3 * PL_INCH / 10 };

static const PlStandType *
get_type (const PlDossier *dossier, int stand)
{
  return pl_catalogue_get (dossier->setting.catalogue, dossier->state->stands[stand].type);
}

static void
add_unit_band (PlReport *report, const PlDossier *dossier, int stand)
{
  const PlUnit *unit = pl_dossier_unit (dossier, stand);
  GString *text;

  if (stand != pl_state_unit_start (dossier->state, stand))
    return;

  text = g_string_new (unit->name);
  pl_history_words_join (text, g_strdup (unit->remarks.commander));
  pl_history_words_join (text, g_strdup (unit->player));
  pl_report_add_band (report, g_string_free (text, FALSE));
}

static char *
describe_start (const PlDossier *dossier, const PlStandState *stand)
{
  const PlPlacement *place =
      pl_scenario_find_placement (dossier->setting.scenario, stand->side, stand->id);
  char *arrival = pl_briefing_words_arrival (dossier->setting.scenario, stand->side, stand->id);

  if (arrival != NULL)
    return arrival;
  if (stand->carrier != 0)
    return g_strdup_printf (_ ("Carried by %s"),
                            pl_roster_find_stand (dossier->campaign->roster, stand->carrier)->name);

  return place == NULL || place->is_free ? g_strdup (_ ("In the zone"))
                                         : pl_words_square (stand->at);
}

void
pl_force_sheets_add_roster (PlReport *report, const PlDossier *dossier)
{
  const PlSheets *sheets = pl_sheets_for (dossier);
  g_autoptr (GArray) types = pl_dossier_list_types (dossier);

  if (types->len == 0)
    {
      pl_sheets_add_note (report, _ ("No stands to fight this battle."));
      return;
    }

  pl_report_add_table (report, "lllllc",
                       (const char *[]){ _ ("Name"), _ ("Type"), _ ("Quality"), _ ("Starts"),
                                         _ ("Ammunition"), _ ("Lost") });

  for (int i = 0; i < dossier->state->n_stands; i++)
    if (pl_dossier_commands (dossier, i))
      {
        add_unit_band (report, dossier, i);
        pl_report_add_cell (report, g_strdup (pl_dossier_stand (dossier, i)->name));
        pl_report_add_cell (report, g_strdup (get_type (dossier, i)->name));
        pl_report_add_cell (report, sheets->rate (dossier, i));
        pl_report_add_cell (report, describe_start (dossier, &dossier->state->stands[i]));
        pl_report_add_cell (report, sheets->list_ammunition (dossier, i));
        pl_report_add_cell (report, g_strdup (PL_TICK_BOX));
      }

  sheets->add_types (report, dossier, types);
}

static char *
ask_objective (const PlDossier *dossier, const PlObjective *objective)
{
  const PlScenario *scenario = dossier->setting.scenario;

  if (objective->goal == PL_GOAL_EXIT)
    return g_strdup (_ ("How many left: ________"));
  if (objective->goal >= PL_GOAL_CONDITION && objective->side != PL_NONE)
    return g_strdup_printf (PL_TICK_BOX "\u00a0%s", _ ("Achieved"));

  return g_strdup_printf (PL_TICK_BOX "\u00a0%s    " PL_TICK_BOX "\u00a0%s    " PL_TICK_BOX
                                      "\u00a0%s",
                          pl_campaign_side (dossier->campaign, scenario, 0)->name,
                          pl_campaign_side (dossier->campaign, scenario, 1)->name, _ ("Nobody"));
}

static void
add_fates (PlReport *report, const PlDossier *dossier, int side)
{
  const PlRuleSet *rules = pl_rule_set_of (dossier->campaign);
  g_autofree char *columns = g_strnfill (rules->n_statuses + 1, 'c');
  const char *headings[PL_STATUS_UNSEEN + 1] = { _ ("Name") };

  columns[0] = 'l';
  for (int status = 0; status < rules->n_statuses; status++)
    headings[status + 1] = pl_words_fate (rules, (PlStatus) status);

  pl_sheets_add_heading (
      report, pl_campaign_side (dossier->campaign, dossier->setting.scenario, side)->name);
  pl_report_add_table (report, columns, headings);

  for (int i = 0; i < dossier->state->n_stands; i++)
    if (dossier->state->stands[i].side == side && pl_dossier_commands (dossier, i))
      {
        const char *fates[PL_STATUS_UNSEEN + 1];

        pl_words_list_fates (rules, get_type (dossier, i), fates);
        add_unit_band (report, dossier, i);
        pl_report_add_cell (report, g_strdup (pl_dossier_stand (dossier, i)->name));
        for (int status = 0; status < rules->n_statuses; status++)
          pl_report_add_cell (report, g_strdup (fates[status] != NULL ? PL_TICK_BOX : ""));
      }

  pl_report_drop_empty_table (report);
}

void
pl_force_sheets_add_slip (PlReport *report, const PlDossier *dossier)
{
  const PlScenario *scenario = dossier->setting.scenario;

  pl_sheets_add_note (report,
                      _ ("Say who holds each objective, and what became of everyone who fought."));
  pl_report_add_table (report, "ll", (const char *[]){ _ ("Objective"), _ ("Result") });

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);

      if (objective->goal == PL_GOAL_PRESERVE || objective->goal == PL_GOAL_TARGET)
        continue;

      pl_report_add_cell (report, g_strdup (objective->name));
      pl_report_add_cell (report, ask_objective (dossier, objective));
    }

  pl_report_drop_empty_table (report);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      /* With more fates than these, the headings are too wide for half a page. */
      if (dossier->side == PL_REFEREE
          && pl_rule_set_of (dossier->campaign)->n_statuses <= PL_STATUS_DESTROYED + 1)
        pl_report_add (report, PL_BLOCK_COLUMNS, NULL);

      add_fates (report, dossier, side);
    }
}

static void
add_markers (PlReport *report, const PlDossier *dossier, const PlPrintedMarker *printed)
{
  const PlRuleSet *rules = pl_rule_set_of (dossier->campaign);
  int n_stands = 0;

  for (int i = 0; i < dossier->state->n_stands; i++)
    n_stands += pl_dossier_commands (dossier, i)
                && dossier->state->stands[i].post != PL_POST_OFF_BOARD
                && rules->marker_applies (get_type (dossier, i), printed->marker);

  for (int i = 0;
       n_stands > 0 && i < CLAMP (n_stands / printed->stands_to_one, LEAST_MARKERS, MOST_MARKERS);
       i++)
    pl_report_add_cutout (
        report, (PlCutout){ PL_MARKER_SIZE, TRUE, FALSE, pl_sheets_colour (dossier),
                            g_strdup (pl_phrase_text (rules, PL_TOPIC_MARKER, printed->marker)),
                            g_strdup (pl_phrase_label (rules, PL_TOPIC_MARKER, printed->marker)) });
}

void
pl_force_sheets_add_cutouts (PlReport *report, const PlDossier *dossier)
{
  const PlSheets *sheets = pl_sheets_for (dossier);
  gboolean has_figures = pl_rule_set_of (dossier->campaign)->has_figures;
  g_autoptr (GArray) types = pl_dossier_list_types (dossier);

  if (types->len == 0)
    return;

  pl_sheets_add_note (
      report, _ ("Print at 100%, and not to fit the page. Each label is then ¾″, or 19 mm, wide."));
  pl_sheets_add_heading (report, _ ("Base Labels"));

  for (int i = 0; i < dossier->state->n_stands; i++)
    if (pl_dossier_commands (dossier, i) && dossier->state->stands[i].post != PL_POST_OFF_BOARD)
      pl_report_add_cutout (report,
                            (PlCutout){ label_size, FALSE, FALSE, pl_sheets_colour (dossier),
                                        g_strdup (pl_dossier_stand (dossier, i)->name),
                                        has_figures ? sheets->rate (dossier, i)
                                                    : g_strdup (get_type (dossier, i)->name) });

  pl_sheets_add_heading (report, _ ("Markers"));
  for (int i = 0; i < sheets->n_markers; i++)
    add_markers (report, dossier, &sheets->markers[i]);

  sheets->add_templates (report, dossier);
}
