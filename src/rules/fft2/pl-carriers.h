/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Loading and dropping infantry and towed weapons (§9.6, §9.7).
 *
 * Either order may name carriers, passengers or both. Whichever half it leaves out is found: on
 * the map from what is alongside, and on the table from the same unit. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

PlRefusal pl_carriers_check_mount (const PlView *view, const PlOrder *order);
void pl_carriers_mount (PlRun *run, const PlOrder *order);

PlRefusal pl_carriers_check_dismount (const PlView *view, const PlOrder *order);
void pl_carriers_dismount (PlRun *run, const PlOrder *order);
