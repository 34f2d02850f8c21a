/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Missions coming down in the Missions Phase, smoke first (§V1), and on those who then move into
 * them (§V6). */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

/* Sets the order that brings down the next mission due. Returns whether there is one. */
gboolean pl_fall_of_shot_suggest (const PlView *view, PlOrder *order);
void pl_fall_of_shot_list_duties (const PlView *view, GArray *duties);

PlRefusal pl_fall_of_shot_check (const PlView *view, const PlOrder *order);
void pl_fall_of_shot_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fall_of_shot_run (PlRun *run, const PlOrder *order);

/* At the end of the phase, whatever is left comes down as it was suggested. */
void pl_fall_of_shot_finish (PlRun *run);

/* On the map, the token of the fire that a stand comes under by going from @before to @after, or
 * PL_NONE. @before is NULL for a stand that was not on the table. */
int pl_fall_of_shot_find_entered (const PlView *view,
                                  const PlStandState *before,
                                  const PlStandState *after);
void pl_fall_of_shot_meet (PlRun *run, int token, int stand);

/* Attacks @stand if it has been set down in fire. */
void pl_fall_of_shot_catch (PlRun *run, int stand);

/* On the table, the players say who has moved into fire. */
gboolean pl_fall_of_shot_can_enter (const PlView *view, int stand);
PlRefusal pl_fall_of_shot_check_entry (const PlView *view, const PlOrder *order);
void
pl_fall_of_shot_forecast_entry (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fall_of_shot_enter (PlRun *run, const PlOrder *order);
