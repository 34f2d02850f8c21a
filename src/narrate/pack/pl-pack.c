/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pack/pl-pack.h"

#include "narrate/pack/pl-briefing-sheet.h"
#include "narrate/pack/pl-force-sheets.h"
#include "narrate/pack/pl-layout-sheet.h"
#include "narrate/pack/pl-reference-sheet.h"
#include <glib/gi18n.h>

#include "narrate/pack/pl-sheets.h"

static const PlTerm sheet_kinds[] = {
  { "briefing" }, { "layout" },    { "forces" }, { "kills" },
  { "missions" }, { "reference" }, { "result" }, { "cut-outs" }
};
const PlVocabulary pl_sheet_kinds = PL_VOCABULARY (sheet_kinds);

const char *
pl_pack_name_sheet (PlSheetKind kind)
{
  const char *const names[PL_N_SHEET_KINDS] = {
    _ ("Briefing"),        _ ("Table Layout"),
    _ ("Order of Battle"), _ ("What Kills What"),
    _ ("Fire Missions"),   _ ("Quick Reference"),
    _ ("Result Slip"),     _ ("Labels, Markers and Templates")
  };

  return names[kind];
}

static void
add_sheet (PlReport *report, const PlDossier *dossier, PlSheetKind kind)
{
  gboolean is_card = kind != PL_SHEET_CUTOUTS && kind != PL_SHEET_FORCES && kind != PL_SHEET_RESULT;
  guint start = report->blocks->len;

  pl_report_add (report, is_card ? PL_BLOCK_CARD : PL_BLOCK_TITLE,
                 g_strdup (kind == PL_SHEET_BRIEFING ? dossier->setting.scenario->title
                                                     : pl_pack_name_sheet (kind)));

  switch (kind)
    {
    case PL_SHEET_BRIEFING:
      pl_briefing_sheet_add (report, dossier);
      break;
    case PL_SHEET_LAYOUT:
      pl_layout_sheet_add (report, dossier);
      break;
    case PL_SHEET_FORCES:
      pl_force_sheets_add_roster (report, dossier);
      break;
    case PL_SHEET_KILLS:
      pl_sheets_for (dossier)->add_kills (report, dossier);
      break;
    case PL_SHEET_MISSIONS:
      pl_sheets_for (dossier)->add_missions (report, dossier);
      break;
    case PL_SHEET_REFERENCE:
      pl_reference_sheet_add (report, dossier);
      break;
    case PL_SHEET_RESULT:
      pl_force_sheets_add_slip (report, dossier);
      break;
    case PL_SHEET_CUTOUTS:
      pl_force_sheets_add_cutouts (report, dossier);
      break;
    }

  if (report->blocks->len == start + 1)
    g_array_set_size (report->blocks, start);
}

static void
add_part (PlReport *report, const PlDossier *dossier, guint sheets)
{
  const PlScenario *scenario = dossier->setting.scenario;
  guint start = report->blocks->len;

  pl_report_add (
      report, PL_BLOCK_PART,
      g_strjoin (" · ", scenario->title,
                 dossier->side == PL_REFEREE
                     ? _ ("Referee")
                     : pl_campaign_side (dossier->campaign, scenario, dossier->side)->name,
                 dossier->player, NULL));

  for (PlSheetKind kind = 0; kind < PL_N_SHEET_KINDS; kind++)
    if (sheets >> kind & 1)
      add_sheet (report, dossier, kind);

  if (report->blocks->len == start + 1)
    g_array_set_size (report->blocks, start);
}

PlReport *
pl_pack_new (const PlDossier *dossier, guint sheets)
{
  const guint referees = 1u << PL_SHEET_BRIEFING | 1u << PL_SHEET_LAYOUT | 1u << PL_SHEET_REFERENCE
                         | 1u << PL_SHEET_RESULT;
  guint players = sheets & ~(1u << PL_SHEET_LAYOUT);
  g_autoptr (PlReport) report = pl_report_new (dossier->campaign, NULL);

  add_part (report, dossier, dossier->side == PL_REFEREE ? sheets & referees : players);

  for (int side = 0; dossier->side == PL_REFEREE && side < PL_N_SIDES; side++)
    {
      g_autoptr (PlDossier) own =
          pl_dossier_new (dossier->campaign, dossier->setting.scenario, side, NULL);

      add_part (report, own, players);
    }

  return report->blocks->len > 0 ? g_steal_pointer (&report) : NULL;
}
