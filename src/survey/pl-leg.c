/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-leg.h"

#include <math.h>

#include "survey/pl-ground.h"

/* A stand follows a road if it heads along it to within 35°, which has this sine squared. */
#define ROAD_SINE_SQUARED 0.329

/* Roads are looked for along this much of a leg at a time. */
#define ROAD_SEARCH (4 * PL_INCH)

static const PlLength road_reach = PL_ROAD_REACH;

PlLeg
pl_leg_make (const PlSetting *setting, const PlTraveller *traveller)
{
  return (PlLeg){
    setting,
    traveller,
    pl_index_of (&setting->scenario->map),
    pl_tables_terrain (setting->tables, 0),
    g_array_sized_new (FALSE, FALSE, sizeof (PlCut), 16),
    g_array_sized_new (FALSE, FALSE, sizeof (PlStretch), 4),
  };
}

void
pl_leg_clear (PlLeg *self)
{
  g_array_unref (self->cuts);
  g_array_unref (self->stretches);
}

void
pl_leg_cut (PlLeg *self, double fraction, const PlMapEdge *edge)
{
  guint at = self->cuts->len;

  while (at > 0 && g_array_index (self->cuts, PlCut, at - 1).fraction > fraction)
    at--;

  /* The index may show an edge twice, and two edges meet at a vertex. */
  for (guint i = at; i > 0 && g_array_index (self->cuts, PlCut, i - 1).fraction == fraction; i--)
    {
      const PlMapEdge *other = g_array_index (self->cuts, PlCut, i - 1).edge;

      if (edge == NULL || (other != NULL && other->feature == edge->feature))
        return;
    }

  g_array_insert_vals (self->cuts, at, &(PlCut){ fraction, edge }, 1);
}

/* A line is crossed on arriving at it, and not again on leaving. */
static gboolean
cut_at_edge (const PlMapEdge *edge, gpointer data)
{
  PlLeg *self = data;
  PlLayout layout = self->terrain[edge->terrain].layout;
  double fraction;

  if (layout != PL_LAYOUT_ROUTE
      && pl_segments_cross (self->from, self->to, edge->from, edge->to, &fraction)
      && (fraction > 0 || layout == PL_LAYOUT_AREA))
    pl_leg_cut (self, fraction, edge);

  return FALSE;
}

/* Narrows @self to where @value, which grows by @gain along the leg, is from @least to @most. */
static void
confine (PlStretch *self, double value, double gain, double least, double most)
{
  if (gain != 0)
    {
      double enters = ((gain > 0 ? least : most) - value) / gain;
      double leaves = ((gain > 0 ? most : least) - value) / gain;

      self->start = MAX (self->start, enters);
      self->end = MIN (self->end, leaves);
    }
  else if (value < least || value > most)
    self->end = self->start;
}

static void
widen (PlStretch *self, const PlStretch *other)
{
  if (self->start >= self->end)
    *self = *other;
  else if (other->start < other->end)
    {
      self->start = MIN (self->start, other->start);
      self->end = MAX (self->end, other->end);
    }
}

/* How far along the leg's line it is abreast of @point, and how far aside that then is. */
static void
locate (const PlLeg *self, PlPoint point, double *ahead, double *aside)
{
  *ahead = ((double) (point.x - self->from.x) * (self->to.x - self->from.x)
            + (double) (point.y - self->from.y) * (self->to.y - self->from.y))
           / self->length;
  *aside = fabs ((double) pl_point_side (self->from, self->to, point)) / self->length;
}

static void
widen_at_bend (const PlLeg *self, PlStretch *stretch, PlPoint bend)
{
  PlStretch near = { 0, 1, stretch->road };
  double ahead;
  double aside;
  double half;

  locate (self, bend, &ahead, &aside);
  if (aside >= road_reach)
    return;

  half = sqrt ((road_reach - aside) * (road_reach + aside));
  confine (&near, 0, self->length, ahead - half, ahead + half);
  widen (stretch, &near);
}

static gboolean
follow_road (const PlMapEdge *edge, gpointer data)
{
  PlLeg *self = data;
  PlStretch stretch = { 0, 1, &self->terrain[edge->terrain] };
  double road_x = edge->to.x - edge->from.x;
  double road_y = edge->to.y - edge->from.y;
  double x = self->to.x - self->from.x;
  double y = self->to.y - self->from.y;
  double squared = road_x * road_x + road_y * road_y;
  double cross = road_x * y - road_y * x;
  double reach;

  if (stretch.road->layout != PL_LAYOUT_ROUTE
      || stretch.road->cost[self->traveller->mobility] == PL_COST_IMPASSABLE
      || cross * cross >= ROAD_SINE_SQUARED * squared * (x * x + y * y))
    return FALSE;

  reach = road_reach * sqrt (squared);
  confine (&stretch, (double) pl_point_side (edge->from, edge->to, self->from), cross, -reach,
           reach);
  if (stretch.start >= stretch.end)
    return FALSE;

  confine (&stretch,
           road_x * (self->from.x - edge->from.x) + road_y * (self->from.y - edge->from.y),
           road_x * x + road_y * y, 0, squared);
  if (stretch.start > 0 || stretch.end < 1)
    {
      widen_at_bend (self, &stretch, edge->from);
      widen_at_bend (self, &stretch, edge->to);
    }
  if (stretch.start >= stretch.end)
    return FALSE;

  for (guint i = self->stretches->len; i > 0; i--)
    {
      const PlStretch *other = &g_array_index (self->stretches, PlStretch, i - 1);

      if (other->road == stretch.road && other->start <= stretch.end && stretch.start <= other->end)
        {
          widen (&stretch, other);
          g_array_remove_index_fast (self->stretches, i - 1);
        }
    }

  g_array_append_val (self->stretches, stretch);

  return FALSE;
}

/* The detour is paid for over the last inch before a wreck, so that a stand pays once however its
 * move is divided, and pays even if it starts right behind. */
static void
find_wrecks (PlLeg *self)
{
  PlBox near = pl_box_around (self->from, self->to, 2 * PL_WRECK_RADIUS);

  for (int i = 0; i < self->traveller->n_wrecks; i++)
    {
      PlPoint wreck = self->traveller->wrecks[i];
      PlStretch stretch = { 0, 1, NULL, i };
      double ahead;
      double aside;

      if (!pl_boxes_overlap (near, (PlBox){ wreck, wreck }))
        continue;

      locate (self, wreck, &ahead, &aside);
      confine (&stretch, 0, self->length, ahead - PL_WRECK_RADIUS, ahead);
      if (aside <= PL_WRECK_RADIUS && stretch.start < stretch.end)
        g_array_append_val (self->stretches, stretch);
    }
}

static void
start_leg (PlLeg *self, PlPoint from, PlPoint to)
{
  double x = to.x - from.x;
  double y = to.y - from.y;

  self->from = from;
  self->to = to;
  self->length = sqrt (x * x + y * y);
  self->ground = NULL;
  if (self->cuts->len > 0)
    g_array_set_size (self->cuts, 0);
  if (self->stretches->len > 0)
    g_array_set_size (self->stretches, 0);
}

void
pl_leg_survey (PlLeg *self, PlPoint from, PlPoint to)
{
  PlTerrainSet set = ~self->setting->tables->relief;
  int n_parts;

  start_leg (self, from, to);
  pl_index_visit_crossed (self->index, set, from, to, cut_at_edge, self);

  n_parts = (int) (self->length / ROAD_SEARCH) + 1;
  for (int i = 0; i < n_parts; i++)
    pl_index_visit_near (self->index, set,
                         pl_box_around (pl_point_between (from, to, (double) i / n_parts),
                                        pl_point_between (from, to, (double) (i + 1) / n_parts),
                                        road_reach + 1),
                         follow_road, self);
}

void
pl_leg_survey_among (
    PlLeg *self, PlPoint from, PlPoint to, const PlMapEdge *const *edges, int n_edges)
{
  start_leg (self, from, to);

  for (int i = 0; i < n_edges; i++)
    if (self->terrain[edges[i]->terrain].layout == PL_LAYOUT_ROUTE)
      follow_road (edges[i], self);
    else if ((double) pl_point_side (from, to, edges[i]->from)
                 * (double) pl_point_side (from, to, edges[i]->to)
             <= 0)
      cut_at_edge (edges[i], self);
}

void
pl_leg_finish (PlLeg *self)
{
  if (self->stretches->len > 0)
    find_wrecks (self);
  for (guint i = 0; i < self->stretches->len; i++)
    {
      PlStretch stretch = g_array_index (self->stretches, PlStretch, i);

      if (stretch.start > 0)
        pl_leg_cut (self, stretch.start, NULL);
      pl_leg_cut (self, stretch.end, NULL);
    }
  pl_leg_cut (self, 1, NULL);
}
