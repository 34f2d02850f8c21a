/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One stand's shots at one target: the weapon, and the situation that the rules read. The
 * situation comes from the map or from the form, and nothing after this can tell which. */

#pragma once

#include "rules/fft2/pl-fft2.h"

typedef struct
{
  PlFft2Fact band;
  gboolean flank;
  int cover; /* a terrain */
  int works; /* the target's entrenchment: 1 for hasty, and 2 for deliberate */
  gboolean target_moved;
  PlFft2Fact smoke; /* the worst along the way */
  gboolean in_smoke;
  gboolean is_close; /* in close combat */
} PlSituation;

typedef struct
{
  int firer;
  int target;
  PlFft2Weapon weapon;
  PlSituation situation;
  PlWorking shots;
  int spent; /* what the firer will have used of its rate of fire afterwards */
  gboolean scoots;
  gboolean is_wasted; /* declared, without measuring, at a target that is out of range */
} PlVolley;

/* The chart's ratings behind @weapon, or NULL if @type cannot fire that way. */
const PlWeapon *pl_weapon_of (const PlStandType *type, PlFft2Weapon weapon);

gboolean pl_weapon_is_anti_infantry (PlFft2Weapon weapon);
gboolean pl_weapon_suits (PlFft2Weapon weapon, const PlStandType *target);

/* Where @band ends. A missile's all end at its maximum range. */
PlLength pl_weapon_reach (const PlWeapon *rating, PlFft2Fact band);

/* Returns the refusal for a range beyond @rating, or else PL_REFUSAL_NONE. Either way it sets the
 * nearest @band. */
int pl_weapon_band (const PlWeapon *rating, PlLength range, PlFft2Fact *band);

const PlWeapon *pl_volley_rating (const PlVolley *self, const PlView *view);
gboolean pl_volley_is_heat (const PlVolley *self, const PlView *view);
gboolean pl_volley_is_missile (const PlVolley *self, const PlView *view);

/* The weapon's ratings, with the range halved for a passenger (§12.10). */
PlWeapon pl_volley_ranges (const PlVolley *self, const PlView *view);

/* Fills in the situation from the map, but for @is_close, which it reads. Returns the refusal for a
 * range beyond the weapon, or PL_REFUSAL_NONE. */
int pl_volley_measure (PlVolley *self, const PlView *view);

/* The same from an order's facts. */
void pl_volley_assume (PlVolley *self, const PlView *view, const int *facts);

/* Applies what every roll to hit shares: quality, pins, smoke, and natural ones and sixes. */
void pl_volley_finish_aim (const PlVolley *self, const PlView *view, PlWorking *needs);
