/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of pl_fft2_sheets that have files of their own. */

#pragma once

#include "narrate/pack/pl-sheets.h"

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

void pl_fft2_sheets_add_kills (PlReport *report, const PlDossier *dossier);
void pl_fft2_sheets_add_missions (PlReport *report, const PlDossier *dossier);
void pl_fft2_sheets_add_templates (PlReport *report, const PlDossier *dossier);
void pl_fft2_sheets_add_reference (PlReport *report, const PlDossier *dossier);

/* 4+. */
static inline char *
pl_fft2_sheets_face (int needs)
{
  return g_strdup_printf ("%d+", needs);
}
