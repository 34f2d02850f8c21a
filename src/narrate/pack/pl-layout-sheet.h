/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee's page for setting up the table: what to bring, and where it goes. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

void pl_layout_sheet_add (PlReport *report, const PlDossier *dossier);
