/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who has been seen. On the map, a stand is spotted while any enemy has a line of sight to it. */

#pragma once

#include "rules/pl-run.h"

/* Spots every stand that an enemy can see. */
void pl_spotting_look (PlRun *run);

/* The same, where only @stand has moved. */
void pl_spotting_look_around (PlRun *run, int stand);

/* At the start of a phase: also loses track of those that nobody can see any longer. */
void pl_spotting_refresh (PlRun *run);
