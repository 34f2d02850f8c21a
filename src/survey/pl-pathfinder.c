/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A* over a half-inch grid, whose winding result is then pulled straight wherever that is no
 * dearer. Every price comes from pl-route, so a route costs what walking it does. */

#include "survey/pl-pathfinder.h"

#include <math.h>

#include "survey/pl-ground.h"

#define PITCH (PL_INCH / 2)
#define UNREACHED G_MAXINT32

/* Sixteen headings are enough to follow any road. */
static const PlPoint strides[] = {
  { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 1 },   { -1, 1 },  { -1, -1 }, { 1, -1 },
  { 2, 1 }, { 1, 2 }, { -1, 2 }, { -2, 1 }, { -2, -1 }, { -1, -2 }, { 1, -2 },  { 2, -1 },
};

#define LONGEST_STRIDE (9 * PITCH / 4)

/* A way that is held to those headings costs up to this much more than a straight one. */
#define WINDING_PER_CENT 3

/* A way round has to save this much to be worth its corners. */
#define LEAST_SAVING (PL_INCH / 20)

/* More than any move, and little enough to add to. */
#define MOST_BUDGET (100 * PL_MAX_LENGTH)

typedef struct
{
  PlLength cost;
  PlLength ahead; /* the least that the rest of the way can cost, or PL_NONE until it is asked */
  int parent;
  gboolean is_settled;
} Node;

typedef struct
{
  PlLength rank;
  int node;
} Entry;

typedef struct
{
  const PlSetting *setting;
  const PlTraveller *traveller;
  PlShading *grid; /* which has a sample at the start */
  Node *nodes;
  GArray *queue; /* a heap of Entry */
  PlFan *fan;
  int least_rate;
  int least_rate_off_road;
  PlLength off_road; /* how far the goal is from any road */
  PlLength budget;
  const PlPoint *goal; /* or NULL */
  int best;            /* the node from which the goal is cheapest, or PL_NONE */
} Search;

static void
search_clear (Search *self)
{
  g_free (self->grid);
  g_free (self->nodes);
  g_array_unref (self->queue);
  pl_fan_free (self->fan);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static void
push (GArray *queue, Entry entry)
{
  guint at = queue->len;

  g_array_set_size (queue, at + 1);
  for (; at > 0 && g_array_index (queue, Entry, (at - 1) / 2).rank > entry.rank; at = (at - 1) / 2)
    g_array_index (queue, Entry, at) = g_array_index (queue, Entry, (at - 1) / 2);
  g_array_index (queue, Entry, at) = entry;
}

static Entry
pop (GArray *queue)
{
  Entry *heap = &g_array_index (queue, Entry, 0);
  Entry first = heap[0];
  Entry last = heap[queue->len - 1];
  guint at = 0;

  for (guint child = 1; child + 1 < queue->len; child = 2 * at + 1)
    {
      child += child + 2 < queue->len && heap[child + 1].rank < heap[child].rank;
      if (heap[child].rank >= last.rank)
        break;
      heap[at] = heap[child];
      at = child;
    }

  heap[at] = last;
  g_array_set_size (queue, queue->len - 1);

  return first;
}

static void
note_road (Search *self, const PlOutline *road)
{
  for (int i = 0; i < pl_outline_n_edges (road); i++)
    {
      PlPoint from = road->points[i];
      PlPoint to = pl_outline_edge_end (road, i);
      PlLength gap;

      if (!pl_boxes_overlap (pl_box_around (from, to, self->off_road + PL_ROAD_REACH),
                             (PlBox){ *self->goal, *self->goal }))
        continue;

      gap = pl_segment_distance (from, to, *self->goal) - PL_ROAD_REACH - 1;
      self->off_road = CLAMP (gap, 0, self->off_road);
    }
}

static void
find_least_rates (Search *self)
{
  const PlMap *map = &self->setting->scenario->map;
  const PlTables *tables = self->setting->tables;
  int open = pl_route_rate (self->traveller, pl_tables_terrain (tables, PL_TERRAIN_OPEN));

  self->least_rate = self->least_rate_off_road = MAX (open, 1);
  self->off_road = PL_MAX_LENGTH;

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (map, i);
      const PlTerrain *terrain = pl_tables_terrain (tables, feature->terrain);
      int rate = pl_route_rate (self->traveller, terrain);

      if (rate == PL_COST_IMPASSABLE)
        continue;
      if (terrain->layout == PL_LAYOUT_AREA)
        self->least_rate_off_road = CLAMP (rate, 1, self->least_rate_off_road);
      if (terrain->layout == PL_LAYOUT_AREA || terrain->layout == PL_LAYOUT_ROUTE)
        self->least_rate = CLAMP (rate, 1, self->least_rate);
      if (terrain->layout == PL_LAYOUT_ROUTE && self->goal != NULL)
        note_road (self, &feature->outline);
    }

  self->least_rate *= MAX (self->traveller->slowness, 1);
  self->least_rate_off_road *= MAX (self->traveller->slowness, 1);
}

/* As if there were a road straight to the goal, from here until the nearest real one. */
static PlLength
least_cost_ahead (const Search *self, PlPoint from)
{
  double x;
  double y;
  double distance;

  if (self->goal == NULL)
    return 0;

  x = self->goal->x - from.x;
  y = self->goal->y - from.y;
  distance = sqrt (x * x + y * y);

  return (
      PlLength) ((distance * self->least_rate
                  + MIN (distance, self->off_road) * (self->least_rate_off_road - self->least_rate))
                 / PL_COST_NORMAL);
}

static void
spread (Search *self, int node)
{
  const PlShading *grid = self->grid;
  PlPoint from = pl_shading_point (grid, node);
  PlPoint place = { node % grid->columns, node / grid->columns };
  PlLength cost = self->nodes[node].cost;

  pl_fan_move (self->fan, from, 2 * PITCH);

  for (gsize i = 0; i < G_N_ELEMENTS (strides); i++)
    {
      int column = place.x + strides[i].x;
      int row = place.y + strides[i].y;
      PlPoint to = { from.x + strides[i].x * PITCH, from.y + strides[i].y * PITCH };
      Node *next;
      PlLength price;
      PlLength too_much;

      if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows)
        continue;

      next = &self->nodes[row * grid->columns + column];
      if (next->is_settled)
        continue;
      if (next->ahead == PL_NONE)
        next->ahead = least_cost_ahead (self, to);

      too_much = MIN (next->cost, self->budget - next->ahead + 1) - cost;
      if (too_much <= 0)
        continue;

      price = pl_fan_price (self->fan, to);
      if (price != PL_NONE && price < too_much)
        {
          next->cost = cost + price;
          next->parent = node;
          push (self->queue, (Entry){ next->cost + next->ahead, (int) (next - self->nodes) });
        }
    }
}

/* Finding the goal lowers the budget, so that only a cheaper way is looked for afterwards. */
static void
try_goal (Search *self, int node)
{
  PlPoint from = pl_shading_point (self->grid, node);
  PlLength price;

  if (!pl_boxes_overlap (pl_box_around (from, from, LONGEST_STRIDE),
                         (PlBox){ *self->goal, *self->goal }))
    return;

  price = pl_route_price (self->setting, self->traveller, from, *self->goal);
  if (price != PL_NONE && self->nodes[node].cost + price <= self->budget)
    {
      self->budget = self->nodes[node].cost + price - 1;
      self->best = node;
    }
}

static Search
search_make (const PlSetting *setting,
             const PlTraveller *traveller,
             const PlPoint *goal,
             PlLength budget)
{
  Search self = { setting,
                  traveller,
                  .queue = g_array_new (FALSE, FALSE, sizeof (Entry)),
                  .fan = pl_fan_new (setting, traveller),
                  .budget = budget + budget / 100 * WINDING_PER_CENT,
                  .goal = goal,
                  .best = PL_NONE };

  find_least_rates (&self);

  return self;
}

static void
search_from (Search *self, PlPoint from)
{
  const PlMap *map = &self->setting->scenario->map;
  int radius = (int) ((gint64) self->budget * PL_COST_NORMAL / self->least_rate / PITCH);
  int west = CLAMP (from.x / PITCH, 0, radius);
  int north = CLAMP (from.y / PITCH, 0, radius);
  int columns = west + 1 + CLAMP ((map->width - from.x) / PITCH, 0, radius);
  int rows = north + 1 + CLAMP ((map->height - from.y) / PITCH, 0, radius);

  self->grid = pl_shading_new ((PlPoint){ from.x - west * PITCH, from.y - north * PITCH }, PITCH,
                               columns, rows);
  self->nodes = g_new (Node, (gsize) columns * rows);
  for (int i = 0; i < columns * rows; i++)
    self->nodes[i] = (Node){ UNREACHED, PL_NONE, PL_NONE };

  self->nodes[north * columns + west].cost = 0;
  push (self->queue, (Entry){ 0, north * columns + west });

  while (self->queue->len > 0)
    {
      Entry entry = pop (self->queue);

      if (entry.rank > self->budget)
        break;
      if (self->nodes[entry.node].is_settled)
        continue;

      self->nodes[entry.node].is_settled = TRUE;
      if (self->goal != NULL)
        try_goal (self, entry.node);
      spread (self, entry.node);
    }
}

static gboolean
is_affordable (const Search *self, PlPoint from, PlPoint to, PlLength budget)
{
  PlLength price = pl_route_price (self->setting, self->traveller, from, to);

  return price != PL_NONE && price <= budget;
}

PlShading *
pl_pathfinder_reach (const PlSetting *setting,
                     const PlTraveller *traveller,
                     PlPoint from,
                     PlLength budget)
{
  PlLength limit = CLAMP (budget, 0, MOST_BUDGET);
  g_auto (Search) search = search_make (setting, traveller, NULL, limit);

  search_from (&search, from);
  for (int i = 0; i < search.grid->columns * search.grid->rows; i++)
    search.grid->is_in[i] =
        search.nodes[i].is_settled
        && (search.nodes[i].cost <= limit
            || is_affordable (&search, from, pl_shading_point (search.grid, i), limit));

  return g_steal_pointer (&search.grid);
}

static gboolean
is_short_cut (const Search *self, const PlStep *from, const PlStep *to)
{
  return is_affordable (self, from->at, to->at, to->cost - from->cost);
}

/* A far step of the @n_steps in @trail to which it is no dearer to go straight from the first.
 * Trying them all would take longer than the search did. */
static guint
find_short_cut (const Search *self, const PlStep *trail, guint n_steps)
{
  guint good = n_steps - 1;
  guint bad = n_steps;

  while (good > 1 && !is_short_cut (self, trail, &trail[good]))
    {
      bad = good;
      good = good * 2 / 3;
    }

  while (good + 1 < bad)
    {
      guint middle = (good + bad) / 2;

      if (is_short_cut (self, trail, &trail[middle]))
        good = middle;
      else
        bad = middle;
    }

  return good;
}

/* Adds the way that was found to @path, and returns whether it fits and costs @limit at most. */
static gboolean
pull_straight (const Search *self, PlPath *path, PlLength limit)
{
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (PlStep));

  g_array_append_vals (trail, &(PlStep){ *self->goal, .cost = self->budget + 1 }, 1);
  for (int node = self->best; node != PL_NONE; node = self->nodes[node].parent)
    g_array_prepend_vals (
        trail, &(PlStep){ pl_shading_point (self->grid, node), .cost = self->nodes[node].cost }, 1);

  for (guint done = 0; done + 1 < trail->len;)
    {
      const PlStep *rest = &g_array_index (trail, PlStep, done);
      guint ahead = find_short_cut (self, rest, trail->len - done);
      PlLength price = pl_route_price (self->setting, self->traveller, rest->at, rest[ahead].at);

      if (price == PL_NONE || price > limit || path->n_points == PL_MAX_PATH_POINTS)
        return FALSE;

      pl_path_add (path, rest[ahead].at);
      limit -= price;
      done += ahead;
    }

  return TRUE;
}

/* Whether @point is impassable from every side, which a search would be slow to find out. */
static gboolean
is_sealed (const PlSetting *setting, const PlTraveller *traveller, PlPoint point)
{
  const PlPoint around[] = { { point.x - 1, point.y - 1 },
                             { point.x + 1, point.y - 1 },
                             { point.x + 1, point.y + 1 },
                             { point.x - 1, point.y + 1 } };

  for (gsize i = 0; i < G_N_ELEMENTS (around); i++)
    if (pl_route_rate (traveller, pl_ground_at (setting, around[i])) != PL_COST_IMPASSABLE)
      return FALSE;

  return pl_ground_route_at (setting, point) == NULL;
}

void
pl_pathfinder_extend (const PlSetting *setting,
                      const PlTraveller *traveller,
                      PlPath *path,
                      PlPoint to,
                      PlLength budget)
{
  PlLength limit = CLAMP (budget, 0, MOST_BUDGET);
  int n_given = path->n_points;
  PlPoint from;
  PlLength straight;

  g_assert (n_given > 0);

  from = path->points[n_given - 1];
  straight = pl_route_price (setting, traveller, from, to);
  if (straight != PL_NONE && straight <= limit)
    limit = straight - LEAST_SAVING;

  if (limit > 0 && !is_sealed (setting, traveller, to))
    {
      g_auto (Search) search = search_make (setting, traveller, &to, limit);

      if (least_cost_ahead (&search, from) <= limit)
        search_from (&search, from);
      if (search.best != PL_NONE && !pull_straight (&search, path, limit))
        path->n_points = n_given;
    }

  pl_path_add (path, to);
}
