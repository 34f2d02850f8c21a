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
  gboolean target_moved;
} PlSituation;

typedef struct
{
  int firer;
  int target;
  PlFft2Weapon weapon;
  PlSituation situation;
  PlWorking shots;
  int spent; /* what the firer will have used of its rate of fire afterwards */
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

/* Fills in the situation from the map. Returns why the shot is impossible, or PL_REFUSAL_NONE. */
int pl_volley_measure (PlVolley *self, const PlView *view);

/* Fills in the situation from an order's facts. */
void pl_volley_assume (PlVolley *self, const PlView *view, const int *facts);

/* Applies what every roll to hit shares: quality, pins, smoke, and natural ones and sixes. */
void pl_volley_finish_aim (const PlVolley *self, const PlView *view, PlWorking *needs);
