/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-lookout.h"

#include <math.h>

#include "survey/pl-ground.h"

#define WIDE_EDGE (PL_INCH / 2)

/* How far outside cover an eye is put, to be clear of its edge after rounding. */
#define CLEARANCE 3

/* The nearest place on the edge of the cover that a point is in, or on. */
typedef struct
{
  const PlMap *map;
  PlPoint point;
  const PlFound *around;
  double distance;
  int feature;   /* or PL_NONE */
  double x, y;   /* from the point */
  double out[2]; /* a unit vector across the edge, one way or the other */
} Exit;

static gboolean
try_exit (const PlMapEdge *edge, gpointer data)
{
  Exit *self = data;
  double dx = edge->to.x - edge->from.x;
  double dy = edge->to.y - edge->from.y;
  double squared = dx * dx + dy * dy;
  double along;
  double x;
  double y;
  double distance;

  if (squared == 0 || !pl_map_feature (self->map, edge->feature)->outline.closed)
    return FALSE;

  along = CLAMP (
      ((self->point.x - edge->from.x) * dx + (self->point.y - edge->from.y) * dy) / squared, 0, 1);
  x = edge->from.x + along * dx - self->point.x;
  y = edge->from.y + along * dy - self->point.y;
  distance = sqrt (x * x + y * y);
  if (distance >= self->distance || (distance >= 1 && !pl_found_has (self->around, edge->feature)))
    return FALSE;

  self->distance = distance;
  self->feature = edge->feature;
  self->x = x;
  self->y = y;
  self->out[0] = distance >= 1 ? x / distance : dy / sqrt (squared);
  self->out[1] = distance >= 1 ? y / distance : -dx / sqrt (squared);

  return FALSE;
}

static gboolean
is_on_edge (const PlMapEdge *edge, gpointer data)
{
  const PlPoint *point = data;

  return pl_segment_distance (edge->from, edge->to, *point) == 0;
}

/* Straight across the edge is out, except at a corner, where the way has to be felt for. A step
 * that leads only into other cover is not taken. */
static gboolean
step_out (const PlSetting *setting, const Exit *way, PlPoint *eye, PlFound *around)
{
  static const double turns[][2] = { { 1, 0 },  { -1, 0 },  { 1, 1 }, { 1, -1 },
                                     { -1, 1 }, { -1, -1 }, { 0, 1 }, { 0, -1 } };
  const PlIndex *index = pl_index_of (&setting->scenario->map);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      double x = way->x + CLEARANCE * (turns[i][0] * way->out[0] - turns[i][1] * way->out[1]);
      double y = way->y + CLEARANCE * (turns[i][0] * way->out[1] + turns[i][1] * way->out[0]);
      gboolean is_out = TRUE;

      *eye =
          (PlPoint){ way->point.x + (PlLength) lround (x), way->point.y + (PlLength) lround (y) };
      pl_index_find_around (index, setting->tables->tall, *eye, around);
      for (int j = 0; j < around->n_features; j++)
        is_out &=
            around->features[j] != way->feature && pl_found_has (way->around, around->features[j]);

      if (is_out
          && !pl_index_visit_near (index, setting->tables->tall, pl_box_around (*eye, *eye, 1),
                                   is_on_edge, eye))
        return TRUE;
    }

  return FALSE;
}

static PlLength
edge_width (const PlSetting *setting)
{
  return pl_scenario_has_option (setting->scenario, PL_OPTION_WIDE_EDGES) ? WIDE_EDGE : PL_TOUCHING;
}

static PlLength
window_depth (const PlSetting *setting)
{
  return setting->tables->has_values ? setting->tables->values[PL_VALUE_WINDOWS].value * PL_INCH
                                     : 0;
}

/* §7.2: a stand that touches the edge of cover sees out of it, whichever way it looks along it. */
static void
place_eye (PlLookout *self, const PlSetting *setting, int eye)
{
  const PlIndex *index = pl_index_of (&setting->scenario->map);
  PlPoint point = self->eyes[eye];
  PlLength reach = edge_width (setting);
  PlFound around;
  PlFound beyond;
  PlPoint outside;
  Exit way = { &setting->scenario->map, point, &around, reach + 0.5, PL_NONE };
  gboolean steps;

  pl_index_find_around (index, setting->tables->tall, point, &around);
  pl_index_visit_near (index, setting->tables->tall,
                       pl_box_around (point, point, around.n_features > 0 ? reach + 1 : 1),
                       try_exit, &way);
  steps = way.feature != PL_NONE && step_out (setting, &way, &outside, &beyond);

  self->eyes[eye] = steps ? outside : point;
  self->is_buried[eye] = (steps ? beyond.n_features : around.n_features) > 0;
}

typedef struct
{
  int feature;
  PlPoint from, to;
  double along; /* to the nearest wall so far, or more than 1 */
} Ray;

static gboolean
try_wall (const PlMapEdge *edge, gpointer data)
{
  Ray *self = data;
  double along;

  if (edge->feature == self->feature
      && pl_segments_cross (self->from, self->to, edge->from, edge->to, &along))
    self->along = MIN (self->along, along);

  return FALSE;
}

/* A figure inside a building can go to a window on any side that is within @depth. */
static void
open_windows (PlLookout *self, const PlSetting *setting, PlLength depth)
{
  const PlIndex *index = pl_index_of (&setting->scenario->map);
  PlPoint centre = pl_base_centre (&self->base);
  PlFound around;

  pl_index_find_around (index, setting->tables->tall, centre, &around);
  for (int side = 0, eye = 1; around.n_features > 0 && side < PL_BASE_CORNERS; side++)
    {
      PlAngle bearing = side * PL_FULL_CIRCLE / PL_BASE_CORNERS;
      Ray ray = { around.features[around.n_features - 1], centre,
                  pl_point_offset (centre, bearing, depth), 2 };

      pl_index_visit_crossed (index, setting->tables->tall, ray.from, ray.to, try_wall, &ray);
      if (ray.along <= 1)
        {
          self->eyes[eye++] =
              pl_point_offset (centre, bearing, (PlLength) (ray.along * depth) + PL_TOUCHING);
          self->n_eyes = MAX (self->n_eyes, eye);
        }
    }
}

static void
find_level (PlLookout *self, const PlSetting *setting)
{
  PlPoint centre = pl_base_centre (&self->base);
  PlFound hills;

  self->level = pl_ground_level_at (setting, centre, &self->hills);
  for (int i = 0; i < self->n_eyes; i++)
    self->is_underground[i] = !pl_point_equal (self->eyes[i], centre)
                              && pl_ground_level_at (setting, self->eyes[i], &hills) > self->level;
}

PlLookout
pl_lookout_make (const PlSetting *setting, const PlBase *base)
{
  const PlIndex *index = pl_index_of (&setting->scenario->map);
  PlLookout self = { *base, 1, { pl_base_centre (base) } };

  for (int i = 0; i < PL_BASE_CORNERS && !pl_point_equal (base->points[i], pl_base_centre (base));
       i++)
    self.eyes[self.n_eyes++] = base->points[i];
  if (setting->tables->has_values)
    open_windows (&self, setting, window_depth (setting));

  for (int i = 0; i < self.n_eyes; i++)
    if (pl_index_may_touch (index, setting->tables->tall, self.eyes[i]))
      place_eye (&self, setting, i);

  if (pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS))
    find_level (&self, setting);

  self.is_blind = TRUE;
  for (int i = 0; i < self.n_eyes; i++)
    {
      PlLength reach = pl_point_distance (pl_base_centre (base), self.eyes[i]) + CLEARANCE;

      self.reach = MAX (self.reach, reach);
      self.is_blind &= self.is_buried[i];
    }

  return self;
}

PlLookout
pl_lookout_of (const PlView *view, const PlStandState *stand)
{
  PlBase base = pl_base_of (view, stand);

  return pl_lookout_make (view->setting, &base);
}

PlLength
pl_lookout_most_reach (const PlView *view)
{
  return MAX (pl_base_slack (view) / 2, window_depth (view->setting) + PL_TOUCHING)
         + edge_width (view->setting) + 4 * CLEARANCE;
}
