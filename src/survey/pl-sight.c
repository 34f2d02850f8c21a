/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-sight.h"

/* §7.3: how far one stand sees another inside the same piece of cover. */
#define SIGHT_IN_COVER (2 * PL_INCH)

/* §7.4: two stands this near an obstacle fight as if it were not there. */
#define NEAR_OBSTACLE PL_INCH

#define N_LINES (PL_BASE_POINTS * PL_BASE_POINTS)

/* Bit n stands for line n. */
typedef guint32 LineSet;

#define ALL_LINES ((1u << N_LINES) - 1)

/* Every line between two bases. They stop just short at each end, so that a stand which only
 * touches the edge of cover still sees across it. */
typedef struct
{
  PlPoint from[N_LINES], to[N_LINES];
  PlPoint axis[2];
  PlOutline ends[2];
} Fan;

static void
spread_fan (Fan *fan, const PlBase *a, const PlBase *b)
{
  for (int i = 0; i < N_LINES; i++)
    {
      PlPoint from = a->points[i / PL_BASE_POINTS];
      PlPoint to = b->points[i % PL_BASE_POINTS];
      PlLength length = pl_point_distance (from, to);
      double margin = (double) PL_TOUCHING / MAX (length, 2 * PL_TOUCHING);

      fan->from[i] = pl_point_between (from, to, margin);
      fan->to[i] = pl_point_between (to, from, margin);
    }

  fan->axis[0] = pl_base_centre (a);
  fan->axis[1] = pl_base_centre (b);
  fan->ends[0] = pl_base_outline (a);
  fan->ends[1] = pl_base_outline (b);
}

/* Whether the edge lies wholly to one side of the fan. */
static gboolean
passes_by (const Fan *fan, double width, PlPoint from, PlPoint to)
{
  double dx = fan->axis[1].x - fan->axis[0].x;
  double dy = fan->axis[1].y - fan->axis[0].y;
  double start = dx * (from.y - fan->axis[0].y) - dy * (from.x - fan->axis[0].x);
  double end = dx * (to.y - fan->axis[0].y) - dy * (to.x - fan->axis[0].x);

  return (start > width && end > width) || (start < -width && end < -width);
}

/* Which of @lines keep clear of @outline, and out of it. */
static LineSet
lines_clear_of (const Fan *fan, LineSet lines, const PlOutline *outline)
{
  double width = (double) PL_BASE_RADIUS * (pl_point_distance (fan->axis[0], fan->axis[1]) + 1);
  gboolean is_near = FALSE;

  for (int edge = 0; edge < pl_outline_n_edges (outline) && lines != 0; edge++)
    {
      PlPoint from = outline->points[edge];
      PlPoint to = pl_outline_edge_end (outline, edge);

      if (passes_by (fan, width, from, to))
        continue;

      is_near = TRUE;
      for (int i = 0; i < N_LINES; i++)
        if ((lines & (1u << i)) && pl_segments_cross (fan->from[i], fan->to[i], from, to, NULL))
          lines &= ~(1u << i);
    }

  for (int i = 0; is_near && i < N_LINES; i++)
    if ((lines & (1u << i)) && pl_outline_contains (outline, fan->from[i]))
      lines &= ~(1u << i);

  return lines;
}

static gboolean
both_within (const PlOutline ends[2], const PlOutline *outline, PlLength gap)
{
  return pl_outline_is_within (&ends[0], outline, gap)
         && pl_outline_is_within (&ends[1], outline, gap);
}

/* §7.2 to §7.5: the cases in which terrain between two stands does not come between them. */
static gboolean
is_seen_past (const Fan *fan, const PlOutline *outline)
{
  if (outline->closed)
    return pl_outline_is_within (&fan->ends[0], &fan->ends[1], SIGHT_IN_COVER)
           && both_within (fan->ends, outline, PL_TOUCHING);

  return pl_outline_is_within (&fan->ends[0], outline, PL_TOUCHING)
         || pl_outline_is_within (&fan->ends[1], outline, PL_TOUCHING)
         || both_within (fan->ends, outline, NEAR_OBSTACLE);
}

gboolean
pl_sight_is_clear (const PlSetting *setting, const PlBase *a, const PlBase *b)
{
  const PlMap *map = &setting->scenario->map;
  PlBox corridor = pl_box_around (pl_base_centre (a), pl_base_centre (b), PL_BASE_RADIUS);
  LineSet lines = ALL_LINES;
  Fan fan;

  spread_fan (&fan, a, b);

  for (guint i = 0; i < map->features->len && lines != 0; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);
      LineSet clear;

      if (!pl_boxes_overlap (corridor, feature->outline.box)
          || !pl_tables_terrain (setting->tables, feature->terrain)->blocks_sight)
        continue;

      clear = lines_clear_of (&fan, lines, &feature->outline);
      if (clear != lines && !is_seen_past (&fan, &feature->outline))
        lines = clear;
    }

  return lines != 0;
}

gboolean
pl_sight_is_sheltered (const PlSetting *setting,
                       const PlFeature *feature,
                       const PlBase *firer,
                       const PlBase *target)
{
  PlLayout layout = pl_tables_terrain (setting->tables, feature->terrain)->layout;
  PlOutline ends[2] = { pl_base_outline (firer), pl_base_outline (target) };

  if (layout == PL_LAYOUT_ROUTE || layout == PL_LAYOUT_RELIEF
      || !pl_outline_is_within (&ends[1], &feature->outline, PL_TOUCHING))
    return FALSE;
  if (layout == PL_LAYOUT_AREA)
    return TRUE;
  if (both_within (ends, &feature->outline, NEAR_OBSTACLE))
    return FALSE;

  return pl_outline_crosses (&feature->outline, pl_base_centre (firer), pl_base_centre (target));
}
