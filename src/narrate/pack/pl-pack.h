/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The handouts for a game night. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

typedef enum
{
  PL_SHEET_BRIEFING,
  PL_SHEET_LAYOUT, /* only the referee's */
  PL_SHEET_FORCES,
  PL_SHEET_KILLS,
  PL_SHEET_MISSIONS,
  PL_SHEET_REFERENCE,
  PL_SHEET_RESULT,
  PL_SHEET_CUTOUTS,
} PlSheetKind;

#define PL_N_SHEET_KINDS (PL_SHEET_CUTOUTS + 1)
#define PL_ALL_SHEETS ((1u << PL_N_SHEET_KINDS) - 1)

extern const PlVocabulary pl_sheet_kinds;

const char *pl_pack_name_sheet (PlSheetKind kind);

/* For the side or player of @dossier. The referee's has both sides' packs after its own pages.
 * @sheets has bit n for PlSheetKind n. Returns NULL if that leaves nothing to print. */
PlReport *pl_pack_new (const PlDossier *dossier, guint sheets);
