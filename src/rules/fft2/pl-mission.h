/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plotting fire missions and decoys in the Command Phase (§15.3). Each is a secret token, which
 * holds its guns, and as its facts the observer and everything that was chosen on the form. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Whether @stand could be given a mission just now. */
gboolean pl_mission_is_possible (const PlView *view, int stand);

/* Whether a marker can be put where @order says. Any refusal is firm. */
PlRefusal pl_mission_check_marker (const PlView *view, const PlOrder *order);

/* The rest of a named gun's battery, or of its Soviet-style battalion, fires with it. */
PlRefusal pl_mission_check (const PlView *view, const PlOrder *order);
void pl_mission_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_mission_plot (PlRun *run, const PlOrder *order);

PlRefusal pl_mission_check_decoy (const PlView *view, const PlOrder *order);
void pl_mission_place_decoy (PlRun *run, const PlOrder *order);
