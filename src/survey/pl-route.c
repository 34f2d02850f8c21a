/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-route.h"

#include <math.h>

#include "survey/pl-ground.h"
#include "survey/pl-index.h"

#define STRIDE (PL_INCH / 2)

/* A stand follows a road if it heads along it to within 35°, which has this sine squared. */
#define ROAD_SINE_SQUARED 0.329

#define RAFT_MOVE (PL_INCH / 2)    /* §7.14 */
#define WRECK_DETOUR (2 * PL_INCH) /* §7.15 */

/* A place along a leg where the price may change. */
typedef struct
{
  double fraction;
  int feature; /* the obstacle crossed here, or PL_NONE */
  int wreck;   /* the one met here, or PL_NONE */
} Cut;

typedef struct
{
  const PlSetting *setting;
  const PlTraveller *traveller;
  PlPoint from, to;
  GArray *cuts;

  PlPoint at; /* where a road is being looked for */
  const PlTerrain *road;
} Leg;

void
pl_path_add (PlPath *self, PlPoint point)
{
  if (self->n_points < PL_MAX_PATH_POINTS
      && (self->n_points == 0 || !pl_point_equal (self->points[self->n_points - 1], point)))
    self->points[self->n_points++] = point;
}

int
pl_route_rate (const PlTraveller *traveller, const PlTerrain *terrain)
{
  int rate = terrain->cost[traveller->mobility];

  if (terrain->bogs && traveller->shuns_bogs)
    return PL_COST_IMPASSABLE;
  if (rate != PL_COST_IMPASSABLE)
    return rate;
  if (terrain->is_climbable && traveller->climbs)
    return terrain->layout == PL_LAYOUT_OBSTACLE ? 0 : PL_COST_NORMAL;
  if (terrain->is_water && traveller->has_rafts)
    return PL_COST_NORMAL * traveller->allowance / RAFT_MOVE;

  return traveller->swims ? terrain->swimming_cost : PL_COST_IMPASSABLE;
}

static int
compare_cuts (gconstpointer a, gconstpointer b)
{
  const Cut *first = a;
  const Cut *second = b;

  if (first->fraction != second->fraction)
    return first->fraction > second->fraction ? 1 : -1;

  return first->feature - second->feature;
}

/* A line is crossed on arriving at it, and not again on leaving. */
static gboolean
cut_at_edge (const PlMapEdge *edge, gpointer data)
{
  Leg *self = data;
  PlLayout layout = pl_tables_terrain (self->setting->tables, edge->terrain)->layout;
  Cut cut = { 0, layout == PL_LAYOUT_OBSTACLE ? edge->feature : PL_NONE, PL_NONE };

  if (layout != PL_LAYOUT_ROUTE
      && pl_segments_cross (self->from, self->to, edge->from, edge->to, &cut.fraction)
      && cut.fraction > 0)
    g_array_append_val (self->cuts, cut);

  return FALSE;
}

static void
cut_at_wreck (Leg *self, int wreck, PlLength length)
{
  PlPoint at = self->traveller->wrecks[wreck];
  double dx = at.x - self->from.x;
  double dy = at.y - self->from.y;
  double along = (dx * (self->to.x - self->from.x) + dy * (self->to.y - self->from.y)) / length;

  if (pl_point_distance (self->from, at) > PL_WRECK_RADIUS
      && pl_segment_distance (self->from, self->to, at) <= PL_WRECK_RADIUS)
    {
      double before = sqrt (
          MAX ((double) PL_WRECK_RADIUS * PL_WRECK_RADIUS - dx * dx - dy * dy + along * along, 0));

      g_array_append_vals (self->cuts,
                           &(Cut){ CLAMP ((along - before) / length, 0, 1), PL_NONE, wreck }, 1);
    }
}

static void
find_cuts (Leg *self, PlLength length)
{
  int n_strides = (length + STRIDE - 1) / STRIDE;

  g_array_set_size (self->cuts, 0);
  for (int i = 1; i <= n_strides; i++)
    g_array_append_vals (self->cuts, &(Cut){ (double) i / n_strides, PL_NONE, PL_NONE }, 1);
  for (int i = 0; i < self->traveller->n_wrecks; i++)
    cut_at_wreck (self, i, length);

  pl_index_visit_crossed (pl_index_of (&self->setting->scenario->map),
                          ~self->setting->tables->relief, self->from, self->to, cut_at_edge, self);
  g_array_sort (self->cuts, compare_cuts);
}

static gboolean
try_road (const PlMapEdge *edge, gpointer data)
{
  Leg *self = data;
  const PlTerrain *terrain = pl_tables_terrain (self->setting->tables, edge->terrain);
  int rate = terrain->cost[self->traveller->mobility];
  double road_x = edge->to.x - edge->from.x;
  double road_y = edge->to.y - edge->from.y;
  double x = self->to.x - self->from.x;
  double y = self->to.y - self->from.y;
  double cross = road_x * y - road_y * x;

  if (terrain->layout == PL_LAYOUT_ROUTE && rate != PL_COST_IMPASSABLE
      && (self->road == NULL || rate < self->road->cost[self->traveller->mobility])
      && cross * cross < ROAD_SINE_SQUARED * (road_x * road_x + road_y * road_y) * (x * x + y * y)
      && pl_segment_distance (edge->from, edge->to, self->at) <= PL_ROAD_REACH)
    self->road = terrain;

  return FALSE;
}

/* The cheapest road that the stand is following, or else the ground under its centre. */
static const PlTerrain *
going_at (Leg *self, double fraction)
{
  self->at = pl_point_between (self->from, self->to, fraction);
  self->road = NULL;
  pl_index_visit_near (pl_index_of (&self->setting->scenario->map),
                       ~(self->setting->tables->relief | self->setting->tables->tall),
                       pl_box_around (self->at, self->at, PL_ROAD_REACH), try_road, self);

  return self->road != NULL ? self->road : pl_ground_at (self->setting, self->at);
}

/* §7.15, §7.16: a detour costs 2" on a road, and 2" of the surrounding ground on a path. */
static int
detour_rate (const Leg *self, const PlTerrain *route, PlPoint wreck)
{
  if (pl_ground_is_bridge (self->setting, wreck))
    return PL_COST_IMPASSABLE;
  if (route->cost[self->traveller->mobility] < PL_COST_NORMAL)
    return PL_COST_NORMAL;

  return pl_route_rate (self->traveller, pl_ground_at (self->setting, wreck));
}

static void
pay (PlStep *step, double *cost, double amount, int rate, PlBar bar)
{
  if (rate == PL_COST_IMPASSABLE && step->bar == PL_BAR_NONE)
    step->bar = bar;

  *cost += amount * MAX (rate, 0) / PL_COST_NORMAL;
}

/* Carries @step on to the end of the leg. @steps may be NULL. */
static void
walk_leg (Leg *self, PlStep *step, GArray *steps)
{
  const PlTraveller *traveller = self->traveller;
  PlLength length = pl_point_distance (self->from, self->to);
  const Cut *previous = &(Cut){ 0, PL_NONE, PL_NONE };
  const PlTerrain *going = NULL;
  double cost = step->cost;

  find_cuts (self, length);

  for (guint i = 0; i < self->cuts->len; i++)
    {
      const Cut *cut = &g_array_index (self->cuts, Cut, i);
      double distance = (cut->fraction - previous->fraction) * length * traveller->slowness;
      gboolean is_repeat = cut->feature == previous->feature && distance < 1;

      if (distance > 0 || going == NULL)
        going = going_at (self, (previous->fraction + cut->fraction) / 2);
      if (distance > 0)
        pay (step, &cost, distance, pl_route_rate (traveller, going), PL_BAR_GROUND);
      if (pl_route_rate (traveller, going) == PL_COST_IMPASSABLE)
        cost += distance;

      /* A road crosses an obstacle by a bridge or a cutting. */
      if (cut->feature != PL_NONE && !is_repeat && going->layout != PL_LAYOUT_ROUTE)
        pay (step, &cost, traveller->allowance,
             pl_route_rate (
                 traveller,
                 pl_tables_terrain (
                     self->setting->tables,
                     pl_map_feature (&self->setting->scenario->map, cut->feature)->terrain)),
             PL_BAR_GROUND);
      if (cut->wreck != PL_NONE && going->layout == PL_LAYOUT_ROUTE)
        pay (step, &cost, WRECK_DETOUR, detour_rate (self, going, traveller->wrecks[cut->wreck]),
             PL_BAR_WRECK);

      previous = cut;
      step->at = pl_point_between (self->from, self->to, cut->fraction);
      step->cost = (PlLength) lround (cost);
      step->is_boggy = going->bogs;
      step->ends_leg = i + 1 == self->cuts->len;

      /* Only the last of the cuts at one place has the whole price of getting there. */
      if (steps != NULL && (step->ends_leg || cut[1].fraction > cut->fraction))
        g_array_append_vals (steps, step, 1);
    }
}

GArray *
pl_route_walk (const PlSetting *setting, const PlTraveller *traveller, const PlPath *path)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (PlStep));
  PlStep step = { 0 };

  for (int i = 1; i < path->n_points; i++)
    {
      step.heading = pl_point_bearing (path->points[i - 1], path->points[i]);
      walk_leg (&(Leg){ setting, traveller, path->points[i - 1], path->points[i], cuts }, &step,
                steps);
    }

  return steps;
}

PlLength
pl_route_price (const PlSetting *setting, const PlTraveller *traveller, PlPoint from, PlPoint to)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (Cut));
  PlStep step = { 0 };

  if (!pl_point_equal (from, to))
    walk_leg (&(Leg){ setting, traveller, from, to, cuts }, &step, NULL);

  return step.bar == PL_BAR_NONE ? step.cost : PL_NONE;
}
