/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A fire mission from its call to its end (§V4, §V6). It is a token whose kind is its stage, and
 * whose length is the diameter of its zone. The token is public, so its guns and its observer are
 * told by their own markers. */

#pragma once

#include "rules/fft2/variant/pl-fire-zone.h"

/* That the next mission will have. */
int pl_fire_mission_find_number (const PlState *state);

/* Numbers @marker, puts it down and ties the stands to it. */
void pl_fire_mission_start (
    PlRun *run, const PlToken *marker, int caller, const GArray *guns, PlCallSize size);

gboolean pl_fire_mission_would_overlap (const PlView *view, PlPoint centre, PlLength radius);

/* Whether @side has any mission at all. */
gboolean pl_fire_missions_exist (const PlView *view, int side);

/* As the Calls Phase of @side starts: last turn's delayed missions come due, and its fire lifts
 * unless it @may_continue and the player says so. */
void pl_fire_missions_review (PlRun *run, int side, gboolean may_continue);

/* As its Missions Phase starts: the roll for every call, smoke first. */
void pl_fire_missions_roll (PlRun *run, int side);

/* For a Missions Phase that was played without the program. */
void pl_fire_missions_waive (PlRun *run, int side);

gboolean pl_fire_mission_is_due (const PlToken *token);
gboolean pl_fire_mission_is_smoke (const PlToken *token);

/* Those of the guns of the mission at @index that can fire. */
GArray *pl_fire_mission_list_guns (const PlView *view, int index);

/* Returns FALSE if it has no guns left. */
gboolean pl_fire_mission_get_zone (const PlView *view, int index, PlFireZone *zone);

/* Ends the HE calls that are arriving at once, but whose observers no longer see their markers. */
void pl_fire_missions_check_sight (PlRun *run, int side);

/* Frees its stands, and takes its marker up. What it has neutralized recovers, unless the fire is
 * lifted before its time. */
void pl_fire_mission_end (PlRun *run, int index);

PlRefusal pl_fire_mission_check_lift (const PlView *view, const PlOrder *order);
void pl_fire_mission_lift (PlRun *run, const PlOrder *order);
