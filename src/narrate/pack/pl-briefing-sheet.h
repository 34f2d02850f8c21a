/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A pack's first page: the situation, the orders, the objectives and the map. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

void pl_briefing_sheet_add (PlReport *report, const PlDossier *dossier);
