/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map as the computer sees it: a grid of spots where a stand might go. Each is drawn to a road
 * or to the edge of cover, if there is one in its square. */

#pragma once

#include "survey/pl-lookout.h"
#include "survey/pl-sight.h"

#define PL_N_NEIGHBOURS 8

typedef struct
{
  PlPoint at;
  gboolean has_cover; /* from some direction */
  gboolean is_hidden; /* in or against cover that is tall */
} PlAtlasSpot;

/* What one spot has of a stand at another. */
typedef enum
{
  PL_GLIMPSE_NONE,
  PL_GLIMPSE_SHELTERED,
  PL_GLIMPSE_OPEN,
} PlGlimpse;

typedef struct
{
  const PlSetting *setting; /* borrowed */
  PlLength pitch;
  int columns, rows;
  int n_spots;
  PlAtlasSpot *spots;

  /* These fill as they are asked for, so an atlas belongs to one thread. */
  PlLookout **lookouts;
  guint64 *glimpses;
  PlSightHint *hints;
} PlAtlas;

PlAtlas *pl_atlas_new (const PlSetting *setting);
void pl_atlas_free (PlAtlas *self);

/* Clockwise from the north. Returns PL_NONE beyond the table. */
int pl_atlas_neighbour (const PlAtlas *self, int spot, int direction);

/* The spot whose square has @point in it, or is nearest. */
int pl_atlas_find (const PlAtlas *self, PlPoint point);

PlGlimpse pl_atlas_look (PlAtlas *self, int from, int to);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlAtlas, pl_atlas_free)
