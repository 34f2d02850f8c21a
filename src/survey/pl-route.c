/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-route.h"

#include <math.h>
#include <string.h>

#include "survey/pl-ground.h"
#include "survey/pl-leg.h"

#define STRIDE (PL_INCH / 2.0)

#define RAFT_MOVE (PL_INCH / 2)    /* §7.14 */
#define WRECK_DETOUR (2 * PL_INCH) /* §7.15 */

/* A stand that was stopped at the verge of a road may have been rounded a little way off it. */
#define TOEHOLD 10

#define MAX_NEARBY 64

/* Rounds a price up, but not for an error in its last place. */
#define ALMOST_ONE 0.999999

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
    return PL_COST_NORMAL * MAX (traveller->allowance, RAFT_MOVE) / RAFT_MOVE;

  return traveller->swims ? terrain->swimming_cost : PL_COST_IMPASSABLE;
}

static gboolean
is_of_layout (const PlLeg *self, const PlCut *cut, PlLayout layout)
{
  return cut->edge != NULL && self->terrain[cut->edge->terrain].layout == layout;
}

/* The ground from @entered, the last edge of an area, as far as the next at or after cut @next. */
static const PlTerrain *
find_ground (const PlLeg *self, const PlCut *entered, guint next)
{
  const PlCut *cuts = &g_array_index (self->cuts, PlCut, 0);

  if (entered == NULL)
    return pl_ground_at (self->setting, self->from);

  while (next + 1 < self->cuts->len && !is_of_layout (self, &cuts[next], PL_LAYOUT_AREA))
    next++;

  return pl_ground_at (
      self->setting,
      pl_point_between (self->from, self->to, (entered->fraction + cuts[next].fraction) / 2));
}

/* The cheapest road that the stand follows between two cuts, or NULL. */
static const PlTerrain *
find_road (const PlLeg *self, double start, double end)
{
  PlMobility mobility = self->traveller->mobility;
  const PlTerrain *best = NULL;

  for (guint i = 0; i < self->stretches->len; i++)
    {
      const PlStretch *stretch = &g_array_index (self->stretches, PlStretch, i);

      if (stretch->road != NULL && stretch->start <= start && end <= stretch->end
          && (best == NULL || stretch->road->cost[mobility] < best->cost[mobility]))
        best = stretch->road;
    }

  return best;
}

/* §7.15, §7.16: a detour costs 2" on a road, and 2" of the surrounding ground on a path. */
static int
detour_rate (const PlLeg *self, const PlTerrain *route, PlPoint wreck)
{
  if (pl_ground_is_bridge (self->setting, wreck))
    return PL_COST_IMPASSABLE;
  if (route->cost[self->traveller->mobility] < PL_COST_NORMAL)
    return PL_COST_NORMAL;

  return pl_route_rate (self->traveller, pl_ground_at (self->setting, wreck));
}

static double
pay (PlStep *step, double amount, int rate, PlBar bar)
{
  if (rate == PL_COST_IMPASSABLE && step->bar == PL_BAR_NONE)
    step->bar = bar;

  return amount * MAX (rate, 0) / PL_COST_NORMAL;
}

static double
pay_for_ground (const PlLeg *self, PlStep *step, const PlTerrain *going, double start, double end)
{
  int rate = pl_route_rate (self->traveller, going);
  double distance = (end - start) * self->length * self->traveller->slowness;

  if (rate != PL_COST_IMPASSABLE)
    return pay (step, distance, rate, PL_BAR_GROUND);
  if (step->bar == PL_BAR_NONE && (end == 1 || end * self->length > TOEHOLD))
    step->bar = PL_BAR_GROUND;

  return distance;
}

static double
pay_for_wrecks (const PlLeg *self, PlStep *step, const PlTerrain *road, double start, double end)
{
  double cost = 0;

  for (guint i = 0; i < self->stretches->len; i++)
    {
      const PlStretch *stretch = &g_array_index (self->stretches, PlStretch, i);

      if (stretch->road == NULL && stretch->start <= start && end <= stretch->end)
        cost +=
            pay (step, (end - start) * self->length * WRECK_DETOUR / PL_WRECK_RADIUS,
                 detour_rate (self, road, self->traveller->wrecks[stretch->wreck]), PL_BAR_WRECK);
    }

  return cost;
}

/* A road crosses an obstacle by a bridge or a cutting, unless a wreck stands on that. */
static gboolean
is_bridge_open (const PlLeg *self, const PlCut *cut)
{
  for (int i = 0; i < self->traveller->n_wrecks; i++)
    {
      PlPoint wreck = self->traveller->wrecks[i];

      if (pl_point_distance (pl_point_between (self->from, self->to, cut->fraction), wreck)
              <= PL_WRECK_RADIUS
          && pl_ground_is_bridge (self->setting, wreck))
        return FALSE;
    }

  return TRUE;
}

/* Moves @at back over @edge if rounding has put it on the same side as @end. */
static PlPoint
keep_off (const PlMapEdge *edge, PlPoint end, PlPoint at)
{
  int side = pl_point_side (edge->from, edge->to, end) > 0 ? 1 : -1;

  if (pl_point_side (edge->from, edge->to, at) * side > 0)
    {
      at.x += edge->to.y > edge->from.y ? side : -side;
      at.y -= edge->to.x > edge->from.x ? side : -side;
    }

  return at;
}

/* A stand that has paid to cross a line must not be rounded back short of it, to pay again, nor one
 * at the edge of an area on into ground where it may not go. */
static PlPoint
find_stop (const PlLeg *self, const PlCut *cut, const PlMapEdge *crossed, const PlCut *entered)
{
  PlPoint at = pl_point_between (self->from, self->to, cut->fraction);

  if (entered != NULL && entered->fraction == cut->fraction)
    at = keep_off (entered->edge, self->to, at);

  return crossed != NULL ? keep_off (crossed, self->from, at) : at;
}

/* A stand that has not paid for the line at @next must not be rounded on to it, to leave it free.
 */
static gboolean
is_short_of (const PlLeg *self, const PlCut *next, PlPoint at)
{
  return !is_of_layout (self, next, PL_LAYOUT_OBSTACLE)
         || (double) pl_point_side (next->edge->from, next->edge->to, self->from)
                    * (double) pl_point_side (next->edge->from, next->edge->to, at)
                > 0;
}

/* Returns the price of the leg that has been surveyed. @step, which has the price of any earlier
 * legs, is barred if need be and added to @steps at each cut, unless that is NULL. */
static double
walk_leg (PlLeg *self, PlStep *step, GArray *steps)
{
  PlLength earlier = step->cost;
  const PlTerrain *road = NULL;
  const PlMapEdge *crossed = NULL;
  const PlCut *entered = NULL;
  double start = 0;
  double cost = 0;

  pl_leg_finish (self);
  for (guint i = 0; i < self->cuts->len; i++)
    {
      const PlCut *cut = &g_array_index (self->cuts, PlCut, i);

      if (cut->fraction > start)
        {
          road = find_road (self, start, cut->fraction);
          if (road == NULL && self->ground == NULL)
            self->ground = find_ground (self, entered, i);

          cost +=
              pay_for_ground (self, step, road != NULL ? road : self->ground, start, cut->fraction);
          if (road != NULL)
            cost += pay_for_wrecks (self, step, road, start, cut->fraction);
          step->is_boggy = (road != NULL ? road : self->ground)->bogs;
          start = cut->fraction;
        }

      if (is_of_layout (self, cut, PL_LAYOUT_AREA))
        {
          entered = cut;
          self->ground = NULL;
        }
      else if (cut->edge != NULL && (road == NULL || !is_bridge_open (self, cut)))
        {
          cost += pay (step, self->traveller->allowance,
                       pl_route_rate (self->traveller, &self->terrain[cut->edge->terrain]),
                       PL_BAR_GROUND);
          crossed = cut->edge;
        }

      /* Only the last of the cuts at one place has the whole price of getting there. */
      step->ends_leg = i + 1 == self->cuts->len;
      if (steps != NULL && start > 0 && (step->ends_leg || cut[1].fraction > start))
        {
          step->at = find_stop (self, cut, crossed, entered);
          step->cost = earlier + (PlLength) lround (cost);
          if (step->ends_leg || is_short_of (self, &cut[1], step->at))
            g_array_append_vals (steps, step, 1);
        }
    }

  return cost;
}

GArray *
pl_route_walk (const PlSetting *setting, const PlTraveller *traveller, const PlPath *path)
{
  g_auto (PlLeg) leg = pl_leg_make (setting, traveller);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (PlStep));
  PlStep step = { 0 };

  for (int i = 1; i < path->n_points; i++)
    {
      PlLength cost = step.cost;
      int n_strides;

      if (pl_point_equal (path->points[i - 1], path->points[i]))
        continue;

      /* Strides add rounding errors of their own, so the whole is priced without them. */
      pl_leg_survey (&leg, path->points[i - 1], path->points[i]);
      cost += (PlLength) lround (walk_leg (&leg, &(PlStep){ 0 }, NULL));

      pl_leg_survey (&leg, path->points[i - 1], path->points[i]);
      n_strides = (int) ceil (leg.length / STRIDE);
      for (int stride = 1; stride < n_strides; stride++)
        pl_leg_cut (&leg, (double) stride / n_strides, NULL);

      step.heading = pl_point_bearing (leg.from, leg.to);
      walk_leg (&leg, &step, steps);
      g_array_index (steps, PlStep, steps->len - 1).cost = step.cost = cost;
    }

  return steps;
}

PlLength
pl_route_price (const PlSetting *setting, const PlTraveller *traveller, PlPoint from, PlPoint to)
{
  g_auto (PlLeg) leg = pl_leg_make (setting, traveller);
  PlStep step = { 0 };
  double cost;

  if (pl_point_equal (from, to))
    return 0;

  pl_leg_survey (&leg, from, to);
  cost = walk_leg (&leg, &step, NULL);

  return step.bar == PL_BAR_NONE ? (PlLength) lround (cost) : PL_NONE;
}

struct _PlFan
{
  PlLeg leg;
  PlPoint hub;
  const PlTerrain *ground;
  gboolean is_crowded; /* by more edges than can be listed */
  int n_edges;
  const PlMapEdge *edges[MAX_NEARBY];
};

PlFan *
pl_fan_new (const PlSetting *setting, const PlTraveller *traveller)
{
  PlFan *self = g_new0 (PlFan, 1);

  self->leg = pl_leg_make (setting, traveller);

  return self;
}

void
pl_fan_free (PlFan *self)
{
  pl_leg_clear (&self->leg);
  g_free (self);
}

/* Whether meeting it can change the price, as crossing a ridge cannot. */
static gboolean
matters (const PlTraveller *traveller, const PlTerrain *terrain)
{
  return terrain->layout != PL_LAYOUT_OBSTACLE || pl_route_rate (traveller, terrain) != 0;
}

static gboolean
list_edge (const PlMapEdge *edge, gpointer data)
{
  PlFan *self = data;

  if (!matters (self->leg.traveller, &self->leg.terrain[edge->terrain]))
    return FALSE;

  for (int i = 0; i < self->n_edges; i++)
    if (memcmp (self->edges[i], edge, sizeof *edge) == 0)
      return FALSE;

  if (self->n_edges == MAX_NEARBY)
    return TRUE;

  self->edges[self->n_edges++] = edge;

  return FALSE;
}

void
pl_fan_move (PlFan *self, PlPoint hub, PlLength spread)
{
  self->hub = hub;
  self->ground = pl_ground_at (self->leg.setting, hub);
  self->n_edges = 0;
  self->is_crowded =
      pl_index_visit_near (self->leg.index, ~self->leg.setting->tables->relief,
                           pl_box_around (hub, hub, spread + PL_ROAD_REACH), list_edge, self);
}

PlLength
pl_fan_price (PlFan *self, PlPoint to)
{
  PlLeg *leg = &self->leg;
  PlStep step = { 0 };
  double cost;

  if (self->is_crowded)
    pl_leg_survey (leg, self->hub, to);
  else
    pl_leg_survey_among (leg, self->hub, to, self->edges, self->n_edges);

  leg->ground = self->ground;
  cost = leg->cuts->len + leg->stretches->len > 0 ? walk_leg (leg, &step, NULL)
                                                  : pay_for_ground (leg, &step, self->ground, 0, 1);

  return step.bar == PL_BAR_NONE ? (PlLength) (cost + ALMOST_ONE) : PL_NONE;
}
