/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reinforcements (§3.2). They come on where the scenario puts them, in their side's Command Phase,
 * and on the map can then be placed elsewhere along its edge. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

gboolean pl_reinforcements_can_deploy (const PlView *view, int stand);
PlRefusal pl_reinforcements_check (const PlView *view, const PlOrder *order);
void pl_reinforcements_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_reinforcements_deploy (PlRun *run, const PlOrder *order);

void pl_reinforcements_list_duties (const PlView *view, GArray *duties);
