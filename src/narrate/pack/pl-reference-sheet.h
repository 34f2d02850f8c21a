/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A quick-reference sheet, from the tables and options that a scenario is played under. */

#pragma once

#include "narrate/pl-report.h"
#include "rules/campaign/pl-dossier.h"

void pl_reference_sheet_add (PlReport *report, const PlDossier *dossier);
