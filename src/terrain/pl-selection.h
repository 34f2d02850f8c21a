/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The things on a scenario's map that an editor can pick up, and what can be done to several at
 * once. A selection is an array of PlItem.
 *
 * Items are looked at in the deployed scenario, which has every stand, and changed in @plan, a
 * fresh copy of what that was made from. */

#pragma once

#include "model/pl-campaign.h"
#include "terrain/pl-polyline.h"

typedef enum
{
  PL_ITEM_NONE,
  PL_ITEM_FEATURE,
  PL_ITEM_LABEL,
  PL_ITEM_OBJECTIVE,
  PL_ITEM_ZONE,  /* whose index is its side */
  PL_ITEM_STAND, /* whose index is its id */
} PlItemKind;

typedef struct
{
  PlItemKind kind;
  int index;
} PlItem;

/* The corners of a feature or a zone, or the one point of anything else. It has no points if the
 * item is not on the map. It borrows them. */
PlOutline pl_item_outline (const PlScenario *deployed, PlItem item);

/* Of a feature or a zone. */
void pl_item_reshape (PlScenario *plan, PlItem item, const GArray *points);

/* What a click at @point means, stands aside: whatever is within @reach, or else the area on top.
 */
PlItem
pl_item_pick (const PlScenario *deployed, const PlTables *tables, PlPoint point, PlLength reach);

/* Returns NULL if the scenario leaves the stand out. */
const PlPlacement *pl_item_placement (const PlScenario *deployed, PlItem stand);

GArray *pl_selection_new (void);

/* Everything that is wholly inside @box. */
GArray *pl_selection_new_within (const PlScenario *deployed, PlBox box);

/* The place of @item in it, or PL_NONE. */
int pl_selection_find (const GArray *self, PlItem item);

/* It must not be empty. Its centre is the mean of its points, which turning about it leaves alone.
 */
PlBox pl_selection_bounds (const GArray *self, const PlScenario *deployed);
PlPoint pl_selection_centre (const GArray *self, const PlScenario *deployed);

/* Whatever is a single point stays on the table. A stand that cannot be set stays where it is. */
void pl_selection_transform (const GArray *self,
                             const PlCampaign *campaign,
                             const PlScenario *deployed,
                             PlScenario *plan,
                             const PlTransform *transform);

/* A stand only loses its set position. */
void pl_selection_delete (const GArray *self, const PlCampaign *campaign, PlScenario *plan);

/* Copies its features, labels and objectives, and returns the copies. */
GArray *pl_selection_duplicate (const GArray *self, PlScenario *plan);

/* Puts its features on top of the rest, and returns where they now are. */
GArray *pl_selection_raise (const GArray *self, PlScenario *plan);

static inline PlItem
pl_selection_item (const GArray *self, guint index)
{
  return g_array_index (self, PlItem, index);
}
