/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-selection.h"

#include "rules/campaign/pl-muster-roll.h"

const PlPlacement *
pl_item_placement (const PlScenario *deployed, PlItem stand)
{
  const PlPlacement *placement = pl_scenario_find_placement (deployed, 0, stand.index);

  return placement != NULL ? placement : pl_scenario_find_placement (deployed, 1, stand.index);
}

PlOutline
pl_item_outline (const PlScenario *deployed, PlItem item)
{
  const PlMap *map = &deployed->map;
  const PlPlacement *placement =
      item.kind == PL_ITEM_STAND ? pl_item_placement (deployed, item) : NULL;
  guint index = (guint) item.index;

  if (item.kind == PL_ITEM_FEATURE && index < map->features->len)
    return pl_map_feature (map, index)->outline;
  if (item.kind == PL_ITEM_ZONE)
    return deployed->forces[index].zone;
  if (item.kind == PL_ITEM_LABEL && index < map->labels->len)
    return pl_outline_make (&pl_map_label (map, index)->at, 1, FALSE);
  if (item.kind == PL_ITEM_OBJECTIVE && index < deployed->objectives->len
      && pl_objective_has_place (pl_scenario_objective (deployed, index)))
    return pl_outline_make (&pl_scenario_objective (deployed, index)->at, 1, FALSE);
  if (placement != NULL && pl_placement_is_in_sight (placement))
    return pl_outline_make (&placement->at, 1, FALSE);

  return (PlOutline){ 0 };
}

void
pl_item_reshape (PlScenario *plan, PlItem item, const GArray *points)
{
  const PlPoint *first = &g_array_index (points, PlPoint, 0);

  if (item.kind == PL_ITEM_ZONE)
    pl_outline_replace (&plan->forces[item.index].zone, first, (int) points->len);
  else
    pl_map_reshape_feature (&plan->map, (guint) item.index, first, (int) points->len);
}

GArray *
pl_selection_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PlItem));
}

static void
add (GArray *self, PlItemKind kind, guint index)
{
  g_array_append_vals (self, &(PlItem){ kind, (int) index }, 1);
}

/* From the bottom up. Some may not be on the map. */
static GArray *
list_everything (const PlScenario *deployed)
{
  GArray *items = pl_selection_new ();

  for (guint side = 0; side < PL_N_SIDES; side++)
    add (items, PL_ITEM_ZONE, side);
  for (guint i = 0; i < deployed->map.features->len; i++)
    add (items, PL_ITEM_FEATURE, i);
  for (guint i = 0; i < deployed->map.labels->len; i++)
    add (items, PL_ITEM_LABEL, i);
  for (guint i = 0; i < deployed->objectives->len; i++)
    add (items, PL_ITEM_OBJECTIVE, i);
  for (int side = 0; side < PL_N_SIDES; side++)
    for (guint i = 0; i < deployed->forces[side].placements->len; i++)
      add (items, PL_ITEM_STAND, (guint) pl_force_placement (&deployed->forces[side], i)->stand);

  return items;
}

/* How well a click fits an item, from the worst. */
typedef enum
{
  FIT_NONE,
  FIT_IN_ZONE,
  FIT_ON_HILL,
  FIT_IN_AREA,
  FIT_ON_RIM,
  FIT_ON_LINE,
  FIT_ON_POINT,
} Fit;

static Fit
measure_fit (
    const PlScenario *deployed, const PlTables *tables, PlItem item, PlPoint point, PlLength reach)
{
  PlOutline outline = pl_item_outline (deployed, item);
  gboolean is_hill =
      item.kind == PL_ITEM_FEATURE
      && pl_terrain_set_has (tables->relief,
                             pl_map_feature (&deployed->map, (guint) item.index)->terrain);
  gboolean is_near;

  if (outline.n_points == 0 || item.kind == PL_ITEM_STAND)
    return FIT_NONE;

  if (item.kind == PL_ITEM_LABEL)
    {
      PlLength half =
          reach
          * (PlLength) MAX (
              g_utf8_strlen (pl_map_label (&deployed->map, (guint) item.index)->text, -1), 3)
          / 2;

      return ABS (point.x - outline.points->x) <= half
                     && ABS (point.y - outline.points->y) <= 3 * reach / 2
                 ? FIT_ON_POINT
                 : FIT_NONE;
    }

  if (item.kind == PL_ITEM_OBJECTIVE)
    {
      PlLength distance = pl_point_distance (point, *outline.points);

      if (distance <= 2 * reach)
        return FIT_ON_POINT;

      return ABS (distance - pl_scenario_objective (deployed, (guint) item.index)->radius) <= reach
                 ? FIT_ON_LINE
                 : FIT_NONE;
    }

  if (!pl_boxes_overlap (outline.box, pl_box_around (point, point, reach)))
    return FIT_NONE;

  is_near = pl_point_distance (point, pl_outline_nearest (&outline, point, NULL)) <= reach;
  if (!outline.closed)
    return is_near ? FIT_ON_LINE : FIT_NONE;
  if (item.kind == PL_ITEM_FEATURE && !is_hill)
    return is_near || pl_outline_contains (&outline, point) ? FIT_IN_AREA : FIT_NONE;
  if (is_near)
    return FIT_ON_RIM;
  if (pl_outline_contains (&outline, point))
    return is_hill ? FIT_ON_HILL : FIT_IN_ZONE;

  return FIT_NONE;
}

PlItem
pl_item_pick (const PlScenario *deployed, const PlTables *tables, PlPoint point, PlLength reach)
{
  g_autoptr (GArray) items = list_everything (deployed);
  PlItem picked = { PL_ITEM_NONE };
  Fit best = FIT_IN_ZONE;

  for (guint i = 0; i < items->len; i++)
    {
      Fit fit = measure_fit (deployed, tables, pl_selection_item (items, i), point, reach);

      if (fit >= best)
        {
          best = fit;
          picked = pl_selection_item (items, i);
        }
    }

  return picked;
}

GArray *
pl_selection_new_within (const PlScenario *deployed, PlBox box)
{
  GArray *items = list_everything (deployed);

  for (guint i = items->len; i-- > 0;)
    {
      PlOutline outline = pl_item_outline (deployed, pl_selection_item (items, i));
      PlBox both = pl_box_join (box, outline.box);

      if (outline.n_points == 0 || !pl_point_equal (both.min, box.min)
          || !pl_point_equal (both.max, box.max))
        g_array_remove_index (items, i);
    }

  return items;
}

int
pl_selection_find (const GArray *self, PlItem item)
{
  for (guint i = 0; i < self->len; i++)
    if (pl_selection_item (self, i).kind == item.kind
        && pl_selection_item (self, i).index == item.index)
      return (int) i;

  return PL_NONE;
}

PlBox
pl_selection_bounds (const GArray *self, const PlScenario *deployed)
{
  PlBox box = pl_item_outline (deployed, pl_selection_item (self, 0)).box;

  for (guint i = 1; i < self->len; i++)
    box = pl_box_join (box, pl_item_outline (deployed, pl_selection_item (self, i)).box);

  return box;
}

PlPoint
pl_selection_centre (const GArray *self, const PlScenario *deployed)
{
  gint64 x = 0;
  gint64 y = 0;
  int count = 0;

  for (guint i = 0; i < self->len; i++)
    {
      PlOutline outline = pl_item_outline (deployed, pl_selection_item (self, i));

      for (int j = 0; j < outline.n_points; j++, count++)
        {
          x += outline.points[j].x;
          y += outline.points[j].y;
        }
    }

  return (PlPoint){ (PlLength) (x / MAX (count, 1)), (PlLength) (y / MAX (count, 1)) };
}

void
pl_selection_transform (const GArray *self,
                        const PlCampaign *campaign,
                        const PlScenario *deployed,
                        PlScenario *plan,
                        const PlTransform *transform)
{
  for (guint i = 0; i < self->len; i++)
    {
      PlItem item = pl_selection_item (self, i);
      PlOutline outline = pl_item_outline (deployed, item);
      g_autoptr (GArray) points = pl_polyline_new_from (&outline);
      PlPoint at;

      pl_polyline_transform (points, transform);
      at = pl_map_clamp (&plan->map, pl_polyline_point (points, 0));

      if (item.kind == PL_ITEM_LABEL)
        pl_map_label (&plan->map, (guint) item.index)->at = at;
      else if (item.kind == PL_ITEM_OBJECTIVE)
        g_array_index (plan->objectives, PlObjective, item.index).at = at;
      else if (item.kind != PL_ITEM_STAND)
        pl_item_reshape (plan, item, points);
      else if (pl_muster_roll_can_set (campaign, plan, item.index))
        pl_muster_roll_set_position (campaign, plan, item.index, at,
                                     (pl_item_placement (deployed, item)->facing
                                      + transform->turn % PL_FULL_CIRCLE + PL_FULL_CIRCLE)
                                         % PL_FULL_CIRCLE);
    }
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return ((const PlItem *) a)->index - ((const PlItem *) b)->index;
}

static GArray *
copy_in_order (const GArray *self)
{
  GArray *sorted = g_array_copy ((GArray *) self);

  g_array_sort (sorted, compare_indices);

  return sorted;
}

void
pl_selection_delete (const GArray *self, const PlCampaign *campaign, PlScenario *plan)
{
  g_autoptr (GArray) sorted = copy_in_order (self);

  for (guint i = sorted->len; i-- > 0;)
    {
      PlItem item = pl_selection_item (sorted, i);

      if (item.kind == PL_ITEM_FEATURE)
        pl_map_remove_feature (&plan->map, (guint) item.index);
      else if (item.kind == PL_ITEM_LABEL)
        g_array_remove_index (plan->map.labels, (guint) item.index);
      else if (item.kind == PL_ITEM_OBJECTIVE)
        g_array_remove_index (plan->objectives, (guint) item.index);
      else if (item.kind == PL_ITEM_ZONE)
        pl_outline_replace (&plan->forces[item.index].zone, NULL, 0);
      else
        pl_muster_roll_unset_position (campaign, plan, item.index);
    }
}

static void
copy_feature (PlMap *map, guint index)
{
  PlFeature original = *pl_map_feature (map, index);

  pl_map_add_feature (map, original.terrain, original.outline.points, original.outline.n_points,
                      original.outline.closed);
}

GArray *
pl_selection_duplicate (const GArray *self, PlScenario *plan)
{
  g_autoptr (GArray) sorted = copy_in_order (self);
  GArray *copies = pl_selection_new ();
  PlMap *map = &plan->map;

  for (guint i = 0; i < sorted->len; i++)
    {
      PlItem item = pl_selection_item (sorted, i);

      if (item.kind == PL_ITEM_FEATURE)
        {
          add (copies, item.kind, map->features->len);
          copy_feature (map, (guint) item.index);
        }
      else if (item.kind == PL_ITEM_LABEL)
        {
          PlLabel original = *pl_map_label (map, (guint) item.index);

          add (copies, item.kind, map->labels->len);
          pl_map_add_label (map, original.text, original.kind, original.at);
        }
      else if (item.kind == PL_ITEM_OBJECTIVE && plan->objectives->len < PL_MAX_OBJECTIVES)
        {
          PlObjective copy = *pl_scenario_objective (plan, (guint) item.index);

          add (copies, item.kind, plan->objectives->len);
          copy.name = g_strdup (copy.name);
          g_array_append_val (plan->objectives, copy);
        }
    }

  return copies;
}

GArray *
pl_selection_raise (const GArray *self, PlScenario *plan)
{
  g_autoptr (GArray) sorted = copy_in_order (self);
  GArray *raised = pl_selection_new ();

  for (guint i = 0; i < sorted->len; i++)
    if (pl_selection_item (sorted, i).kind == PL_ITEM_FEATURE)
      {
        guint index = (guint) pl_selection_item (sorted, i).index - raised->len;

        copy_feature (&plan->map, index);
        pl_map_remove_feature (&plan->map, index);
        add (raised, PL_ITEM_FEATURE, plan->map.features->len - 1 - raised->len);
      }

  return raised;
}
