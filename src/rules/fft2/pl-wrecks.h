/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wrecks on roads and paths (§7.15, §7.16), and the order to push one aside. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

gboolean pl_wreck_blocks_road (const PlView *view, const PlStandState *stand);

PlRefusal pl_wreck_check_push (const PlView *view, int stand);
void pl_wreck_push (PlRun *run, const PlOrder *order, int stand);
