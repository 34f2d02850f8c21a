/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages of a pack that depend on the game. Each function adds blocks to a report. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

#define PL_TICK_BOX "☐"

/* That of a small coin. */
#define PL_MARKER_SIZE ((PlExtent){ 3 * PL_INCH / 4, 3 * PL_INCH / 4 })

typedef struct
{
  int marker;
  int stands_to_one; /* how many stands one copy serves */
} PlPrintedMarker;

typedef struct
{
  const char *credit; /* untranslated */
  const PlPrintedMarker *markers;
  int n_markers;

  /* For the roster: a stand's quality, and tick boxes for whatever it can run out of. */
  char *(*rate) (const PlDossier *dossier, int stand);
  char *(*list_ammunition) (const PlDossier *dossier, int stand);

  void (*add_types) (PlReport *report, const PlDossier *dossier, const GArray *types);
  void (*add_kills) (PlReport *report, const PlDossier *dossier);
  /* These two add nothing for a force that has no artillery. */
  void (*add_missions) (PlReport *report, const PlDossier *dossier);
  void (*add_templates) (PlReport *report, const PlDossier *dossier);
  void (*add_reference) (PlReport *report, const PlDossier *dossier);
} PlSheets;

extern const PlSheets pl_fft2_sheets;
extern const PlSheets pl_fof_sheets;

const PlSheets *pl_sheets_for (const PlDossier *dossier);

void pl_sheets_add_heading (PlReport *report, const char *text);
void pl_sheets_add_note (PlReport *report, const char *text);

/* A table that is empty but for its @headings, which end with NULL. */
void pl_sheets_add_form (PlReport *report, const char *const *headings, int n_rows);

/* @extent is in game inches. It takes @text and @detail. */
void pl_sheets_add_template (PlReport *report,
                             const PlDossier *dossier,
                             PlExtent extent,
                             gboolean is_round,
                             char *text,
                             char *detail);

/* Open ground, and whatever is on the map. */
PlTerrainSet pl_sheets_list_terrain (const PlDossier *dossier);

/* What it costs to move through, as a multiple or, for an obstacle, a share of the allowance. */
char *pl_sheets_describe_cost (const PlTerrain *terrain, PlMobility mobility);

static inline PlColour
pl_sheets_colour (const PlDossier *dossier)
{
  return pl_campaign_colour (dossier->campaign, dossier->setting.scenario, dossier->side);
}
