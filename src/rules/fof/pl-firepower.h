/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dice that a shot rolls (§W7, §P5, §P6). Play and the odds both call these. */

#pragma once

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"

#define PL_MAX_VOLLEYS PL_MAX_FORECAST_ROLLS

/* One roll of a shot. Fire at men is pooled in one, but each weapon attacks a vehicle alone. */
typedef struct
{
  PlRoll roll;
  PlFofWeapon weapon;
  PlClass weight;
  gboolean is_rocket;
  gboolean is_heavy_hitter;
  gboolean is_sniped;
} PlBurst;

/* The passengers who would add their fire to that of the vehicle that makes @shot, if there are
 * any. */
gboolean pl_firepower_find_passengers (const PlView *view, const PlShot *shot, PlTeam *passengers);

/* Fills in up to PL_MAX_VOLLEYS, and returns how many. */
int pl_firepower_list (const PlView *view, const PlShot *shot, PlBurst *volleys);

/* Of all its volleys together. */
int pl_firepower_count (const PlView *view, const PlShot *shot);

/* Whether a vehicle may fire this set of armaments, each of which has dice against the target. */
gboolean pl_firepower_suits (const PlView *view, const PlShot *shot, guint armaments);

/* Chooses the vehicle's weapons that have the most dice. */
void pl_firepower_arm (const PlView *view, PlShot *shot);

/* Aims at the first part of the target that can be harmed, and returns whether there is one. A
 * one-shot weapon is kept for vehicles. */
gboolean pl_firepower_choose (const PlView *view, PlShot *shot);

/* Whether @figure would spend a one-shot weapon on @shot. */
gboolean pl_firepower_spends (const PlView *view, const PlShot *shot, int figure);
