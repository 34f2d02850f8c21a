/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line of sight, from the side and from above. */

#pragma once

#include "draw/pl-ink.h"
#include "survey/pl-sight.h"

typedef struct
{
  PlLookout from, to;
  PlScreens screens;
  PlSight sight;
} PlSightProfile;

/* The ground, cover and smoke between the two centres, with @from on the left. It fills @size, and
 * so has no scale. */
void pl_sight_profile_draw (const PlSightProfile *self,
                            cairo_t *cr,
                            const PlSetting *setting,
                            PlSpot size);

/* The same line on the map. @tag goes beside its middle, and may be NULL. */
void pl_sight_profile_draw_plan (const PlSightProfile *self,
                                 cairo_t *cr,
                                 const PlViewport *viewport,
                                 const char *tag);
