/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-sight.h"

#include <math.h>

#include "survey/pl-ground.h"

/* §7.3: how far one stand sees another inside the same piece of cover. */
#define SIGHT_IN_COVER (2 * PL_INCH)

#define WIDE_EDGE (PL_INCH / 2)

/* How far outside cover an eye is put, to be clear of its edge after rounding. */
#define CLEARANCE 3

#define EYE_HEIGHT 0.5

static const PlMap *
map_of (const PlSetting *setting)
{
  return &setting->scenario->map;
}

static int
height_of (const PlSetting *setting, int feature)
{
  return pl_tables_terrain (setting->tables, pl_map_feature (map_of (setting), feature)->terrain)
      ->height;
}

static int
sum_heights (const PlSetting *setting, const PlFound *contours)
{
  int level = 0;

  for (int i = 0; i < contours->n_features; i++)
    level += height_of (setting, contours->features[i]);

  return level;
}

typedef struct
{
  const PlMap *map;
  PlPoint point;
  const PlFound *around;
  double distance;
  PlPoint outside;
} Exit;

static gboolean
try_exit (const PlMapEdge *edge, gpointer data)
{
  Exit *self = data;
  double dx = edge->to.x - edge->from.x;
  double dy = edge->to.y - edge->from.y;
  double length = hypot (dx, dy);
  double along;
  double x;
  double y;
  double distance;

  if (length == 0 || !pl_map_feature (self->map, edge->feature)->outline.closed)
    return FALSE;

  along = CLAMP (((self->point.x - edge->from.x) * dx + (self->point.y - edge->from.y) * dy)
                     / (length * length),
                 0, 1);
  x = edge->from.x + along * dx - self->point.x;
  y = edge->from.y + along * dy - self->point.y;
  distance = sqrt (x * x + y * y);
  if (distance >= self->distance || (distance >= 1 && !pl_found_has (self->around, edge->feature)))
    return FALSE;

  self->distance = distance;
  if (distance >= 1)
    {
      self->outside =
          (PlPoint){ self->point.x + (PlLength) lround (x * (1 + CLEARANCE / distance)),
                     self->point.y + (PlLength) lround (y * (1 + CLEARANCE / distance)) };
      return FALSE;
    }

  /* On the edge itself, the way out is to one side of it or the other. */
  for (int sign = -1; sign <= 1; sign += 2)
    {
      self->outside =
          (PlPoint){ self->point.x + (PlLength) lround (sign * CLEARANCE * dy / length),
                     self->point.y - (PlLength) lround (sign * CLEARANCE * dx / length) };
      if (!pl_outline_contains (&pl_map_feature (self->map, edge->feature)->outline, self->outside))
        break;
    }

  return FALSE;
}

/* §7.2: a stand that touches the edge of cover sees out of it, whichever way it looks along it. */
static void
add_eye (PlLookout *self, const PlSetting *setting, PlPoint point)
{
  const PlIndex *index = pl_index_of (map_of (setting));
  PlLength reach =
      pl_scenario_has_option (setting->scenario, PL_OPTION_WIDE_EDGES) ? WIDE_EDGE : PL_TOUCHING;
  PlFound around;
  Exit way_out = { map_of (setting), point, &around, reach + 0.5, point };

  pl_index_find_around (index, setting->tables->tall, point, &around);
  pl_index_visit_near (index, setting->tables->tall,
                       pl_box_around (point, point, around.n_features > 0 ? reach + 1 : 1),
                       try_exit, &way_out);
  if (!pl_point_equal (way_out.outside, point))
    pl_index_find_around (index, setting->tables->tall, way_out.outside, &around);

  self->eyes[self->n_eyes] = way_out.outside;
  self->is_buried[self->n_eyes++] = around.n_features > 0;
}

PlLookout
pl_lookout_make (const PlSetting *setting, const PlBase *base)
{
  PlLookout self = { *base };

  add_eye (&self, setting, pl_base_centre (base));
  for (int i = 0; i < PL_BASE_CORNERS && !pl_point_equal (base->points[i], pl_base_centre (base));
       i++)
    add_eye (&self, setting, base->points[i]);

  if (pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS))
    pl_index_find_around (pl_index_of (map_of (setting)), setting->tables->relief,
                          pl_base_centre (base), &self.hills);
  self.level = sum_heights (setting, &self.hills);

  return self;
}

PlLookout
pl_lookout_of (const PlView *view, const PlStandState *stand)
{
  PlBase base = pl_base_of (view, stand);

  return pl_lookout_make (view->setting, &base);
}

typedef struct
{
  const PlSetting *setting;
  const PlIndex *index;
  const PlLookout *ends[2];
  const PlScreens *screens;
  gboolean has_levels;
  gboolean is_near; /* enough to see each other inside cover */

  gboolean knows_past;
  PlFound past; /* the features that do not come between these two */

  PlPoint from, to; /* the line being tried */
  PlSight *blocker; /* where to keep the nearest thing in its way, or NULL if any will do */
} Trace;

/* §7.2 to §7.5: cover that both are in, and ridges that either touches or both are beside. */
static gboolean
is_seen_past (Trace *self, int feature)
{
  PlFound touched[2];
  PlFound beside[2];

  if (!self->is_near && pl_map_feature (map_of (self->setting), feature)->outline.closed)
    return FALSE;
  if (self->knows_past)
    return pl_found_has (&self->past, feature);

  for (int end = 0; end < 2; end++)
    {
      PlOutline outline = pl_base_outline (&self->ends[end]->base);

      pl_index_find_within (self->index, self->setting->tables->tall, &outline, PL_TOUCHING,
                            &touched[end]);
      pl_index_find_within (self->index, self->setting->tables->tall, &outline, PL_BESIDE_OBSTACLE,
                            &beside[end]);
    }

  for (int end = 0; end < 2; end++)
    for (int i = 0; i < beside[end].n_features && self->past.n_features < PL_MAX_FOUND; i++)
      {
        int near = beside[end].features[i];
        int n_touching = pl_found_has (&touched[0], near) + pl_found_has (&touched[1], near);

        if (pl_map_feature (map_of (self->setting), near)->outline.closed
                ? self->is_near && n_touching == 2
                : n_touching > 0 || pl_found_has (&beside[1 - end], near))
          self->past.features[self->past.n_features++] = near;
      }

  self->knows_past = TRUE;

  return pl_found_has (&self->past, feature);
}

/* Returns whether to look no further. */
static gboolean
block (Trace *self, int feature, int token, PlPoint at)
{
  PlSight *blocker = self->blocker;

  if (blocker != NULL
      && (blocker->is_clear
          || pl_point_distance (self->from, at) < pl_point_distance (self->from, blocker->at)))
    *blocker = (PlSight){ FALSE, feature, token, at };

  return blocker == NULL;
}

/* The tallest cover at @point that the two do not see past, or PL_NONE. */
static int
find_cover (Trace *self, PlPoint point)
{
  int tallest = PL_NONE;
  PlFound around;

  pl_index_find_around (self->index, self->setting->tables->tall, point, &around);
  for (int i = 0; i < around.n_features; i++)
    if (!is_seen_past (self, around.features[i])
        && (tallest == PL_NONE
            || height_of (self->setting, around.features[i]) > height_of (self->setting, tallest)))
      tallest = around.features[i];

  return tallest;
}

/* Heights change only at edges, so those are the only places where a straight line can first dip
 * below them. A hill slopes evenly (§7.5), and so its contours never hide a stand that is on it. */
static gboolean
try_edge (const PlMapEdge *edge, gpointer data)
{
  Trace *self = data;
  const PlSetting *setting = self->setting;
  gboolean is_contour = pl_terrain_set_has (setting->tables->relief, edge->terrain);
  int feature = edge->feature;
  double along = 0;
  PlPoint at;
  PlFound hills;
  int top;

  if (!is_contour && is_seen_past (self, feature))
    return FALSE;

  pl_segments_cross (self->from, self->to, edge->from, edge->to, &along);
  at = pl_point_between (self->from, self->to, along);
  if (!self->has_levels)
    return block (self, feature, PL_NONE, at);

  pl_index_find_around (self->index, setting->tables->relief, at, &hills);
  top = sum_heights (setting, &hills)
        + (pl_found_has (&hills, feature) ? 0 : height_of (setting, feature));

  if (is_contour)
    {
      int cover = find_cover (self, at);

      if (cover == PL_NONE
          && (pl_found_has (&self->ends[0]->hills, feature)
              || pl_found_has (&self->ends[1]->hills, feature)))
        return FALSE;
      if (cover != PL_NONE)
        {
          top += height_of (setting, cover);
          feature = cover;
        }
    }

  return top > self->ends[0]->level + along * (self->ends[1]->level - self->ends[0]->level)
                   + EYE_HEIGHT
         && block (self, feature, PL_NONE, at);
}

/* §10.7: smoke hides as cover does, whatever the heights. */
static gboolean
try_screen (Trace *self, const PlScreen *screen)
{
  PlOutline smoke = pl_outline_make (screen->corners, 4, TRUE);
  PlOutline bases[2] = { pl_base_outline (&self->ends[0]->base),
                         pl_base_outline (&self->ends[1]->base) };
  PlPoint centre = pl_point_between (screen->corners[0], screen->corners[2], 0.5);
  double margin =
      (double) PL_TOUCHING / MAX (pl_point_distance (self->from, self->to), 2 * PL_TOUCHING);
  PlPoint from = pl_point_between (self->from, self->to, margin);
  PlPoint to = pl_point_between (self->to, self->from, margin);
  gboolean is_in_the_way =
      pl_outline_crosses (&smoke, from, to) || pl_outline_contains (&smoke, from);

  for (int end = 0; screen->engulfs && end < 2; end++)
    is_in_the_way |= pl_outline_contains (&smoke, pl_base_centre (&self->ends[end]->base));

  if (!is_in_the_way
      || (self->is_near && pl_outline_is_within (&bases[0], &smoke, PL_TOUCHING)
          && pl_outline_is_within (&bases[1], &smoke, PL_TOUCHING)))
    return FALSE;

  return block (self, PL_NONE, screen->token,
                pl_point_between (self->from, self->to,
                                  CLAMP ((double) pl_point_distance (self->from, centre)
                                             / MAX (pl_point_distance (self->from, self->to), 1),
                                         0, 1)));
}

static gboolean
try_eye (Trace *self, int end, int eye)
{
  PlPoint point = self->ends[end]->eyes[eye];
  int cover;

  if (!self->ends[end]->is_buried[eye])
    return FALSE;
  if (!self->is_near && self->blocker == NULL)
    return TRUE;

  cover = find_cover (self, point);

  return cover != PL_NONE && block (self, cover, PL_NONE, point);
}

static gboolean
is_blocked (Trace *self, int first_eye, int second_eye)
{
  const PlTables *tables = self->setting->tables;

  self->from = self->ends[0]->eyes[first_eye];
  self->to = self->ends[1]->eyes[second_eye];

  if (try_eye (self, 0, first_eye) || try_eye (self, 1, second_eye)
      || pl_index_visit_crossed (self->index,
                                 tables->tall | (self->has_levels ? tables->relief : 0), self->from,
                                 self->to, try_edge, self))
    return TRUE;

  for (int i = 0; self->screens != NULL && i < self->screens->n_screens; i++)
    if (pl_boxes_overlap (pl_box_around (self->from, self->to, PL_INCH),
                          pl_outline_make (self->screens->screens[i].corners, 4, TRUE).box)
        && try_screen (self, &self->screens->screens[i]))
      return TRUE;

  return FALSE;
}

static Trace
start_trace (const PlSetting *setting,
             const PlLookout *a,
             const PlLookout *b,
             const PlScreens *screens)
{
  return (Trace){
    setting,
    pl_index_of (map_of (setting)),
    { a, b },
    screens,
    pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS),
    pl_bases_are_within (&a->base, &b->base, SIGHT_IN_COVER),
  };
}

/* Always from the same end, so that rounding cannot favour either. */
gboolean
pl_sight_is_clear (const PlSetting *setting,
                   const PlLookout *a,
                   const PlLookout *b,
                   const PlScreens *screens)
{
  PlPoint start = pl_base_centre (&a->base);
  PlPoint end = pl_base_centre (&b->base);
  Trace trace = start.x < end.x || (start.x == end.x && start.y <= end.y)
                    ? start_trace (setting, a, b, screens)
                    : start_trace (setting, b, a, screens);

  for (int i = 0; i < trace.ends[0]->n_eyes; i++)
    for (int j = 0; j < trace.ends[1]->n_eyes; j++)
      if (!is_blocked (&trace, i, j))
        return TRUE;

  return FALSE;
}

PlSight
pl_sight_explain (const PlSetting *setting,
                  const PlLookout *a,
                  const PlLookout *b,
                  const PlScreens *screens)
{
  Trace trace = start_trace (setting, a, b, screens);
  PlSight sight = { TRUE, PL_NONE, PL_NONE, pl_base_centre (&b->base) };

  if (pl_sight_is_clear (setting, a, b, screens))
    return sight;

  trace.blocker = &sight;
  is_blocked (&trace, 0, 0);
  sight.is_clear = FALSE;

  return sight;
}

PlHeight
pl_sight_height_at (const PlSetting *setting, PlPoint point, PlLength reach)
{
  const PlIndex *index = pl_index_of (map_of (setting));
  PlHeight height = { .terrain = PL_TERRAIN_OPEN };
  PlOutline spot = pl_outline_make (&point, 1, TRUE);
  PlFound found;

  if (pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS))
    {
      pl_index_find_around (index, setting->tables->relief, point, &found);
      height.ground = height.top = sum_heights (setting, &found);
    }

  pl_index_find_within (index, setting->tables->tall, &spot, reach, &found);
  for (int i = 0; i < found.n_features; i++)
    if (height.ground + height_of (setting, found.features[i]) > height.top)
      {
        height.top = height.ground + height_of (setting, found.features[i]);
        height.terrain = pl_map_feature (map_of (setting), found.features[i])->terrain;
      }

  return height;
}
