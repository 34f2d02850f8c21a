/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One team's fire at another, with the facts that its dice depend on. */

#pragma once

#include "model/pl-profile.h"
#include "rules/fof/pl-standpoint.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

typedef enum
{
  PL_MANNER_FIRE,
  PL_MANNER_SUPPRESS,
  PL_MANNER_ASSAULT,
  PL_MANNER_CAPTURE,
} PlManner;

/* What fire at a vehicle is aimed at. */
typedef enum
{
  PL_MARK_WHOLE, /* the vehicle itself, or a team on foot */
  PL_MARK_PASSENGERS,
  PL_MARK_COMMANDER,
} PlMark;

#define PL_MAIN_GUN 1u

/* The most weapons that a vehicle fires together: its main gun and its third. */
#define PL_LAST_ARMAMENT_SET 5u

typedef struct
{
  int firer;  /* any stand of each team */
  int target; /* a vehicle, in place of its passengers */
  PlManner manner;
  PlMark mark;
  PlLength range;
  PlFofCover cover;
  PlFace face;
  guint armaments;         /* bit n: a vehicle fires its armament n */
  gboolean has_passengers; /* who add their fire to their vehicle's */
  gboolean uses_one_shot;
  gboolean is_reaction;
  gboolean is_at_assault;
} PlShot;

/* How the passengers of @vehicle travel. In a soft-skinned one they are in the open. */
PlBerth pl_shot_berth (const PlView *view, int vehicle);

/* Finds the first fit team that rides in @vehicle. */
gboolean pl_shot_find_passengers (const PlView *view, int vehicle, PlTeam *passengers);

/* Whether that part of @target shows. Passengers show in top hatches once they have fired. */
gboolean pl_shot_can_mark (const PlView *view, int target, PlMark mark);

/* Who takes the fire. An exposed commander is a team of one. */
PlTeam pl_shot_victims (const PlView *view, const PlShot *self);

gboolean pl_shot_is_at_armour (const PlView *view, const PlShot *self);

/* Brings the cover up to date and, on the map, the range and the facing. */
void pl_shot_measure (const PlView *view, PlShot *self);

/* Plain fire at the whole of a target, with no vehicle's weapons chosen yet. */
PlShot pl_shot_make (const PlView *view, int firer, int target);

/* §P6: whether a vehicle may fire this set of its armaments now. */
gboolean pl_shot_may_fire (const PlView *view, const PlShot *self, guint armaments);

/* As many inches as its Troop Quality die has sides. Vehicles and snipers have no limit. */
PlLength pl_shot_optimum_range (const PlView *view, const PlTeam *team);

/* §W13: whether @team fires into the dark at this range. */
gboolean pl_shot_is_in_the_dark (const PlView *view, const PlTeam *team, PlLength range);

/* Offers the ranges that make a difference between two teams, the last being any farther. */
void pl_shot_list_ranges (const PlView *view, const PlTeam *a, const PlTeam *b, PlField *field);
