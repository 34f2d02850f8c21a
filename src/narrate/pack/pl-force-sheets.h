/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages of a pack that list a force's stands. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

void pl_force_sheets_add_roster (PlReport *report, const PlDossier *dossier);

/* In the order of the screen on which a result is entered. */
void pl_force_sheets_add_slip (PlReport *report, const PlDossier *dossier);

void pl_force_sheets_add_cutouts (PlReport *report, const PlDossier *dossier);
