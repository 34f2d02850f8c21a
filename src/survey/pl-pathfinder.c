/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A* over a half-inch grid, whose winding result is then pulled straight wherever that is no
 * dearer. Every price comes from pl-route, so a route costs what walking it does. */

#include "survey/pl-pathfinder.h"

#include "survey/pl-ground.h"

#define PITCH (PL_INCH / 2)
#define UNREACHED G_MAXINT32

/* Sixteen headings are enough to follow any road. */
static const PlPoint strides[] = {
  { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 1 },   { -1, 1 },  { -1, -1 }, { 1, -1 },
  { 2, 1 }, { 1, 2 }, { -1, 2 }, { -2, 1 }, { -2, -1 }, { -1, -2 }, { 1, -2 },  { 2, -1 },
};

#define LONGEST_STRIDE (9 * PITCH / 4)

typedef struct
{
  PlLength cost;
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
  int least_rate;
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

static int
find_least_rate (const PlSetting *setting, const PlTraveller *traveller)
{
  const PlMap *map = &setting->scenario->map;
  int least =
      MAX (pl_route_rate (traveller, pl_tables_terrain (setting->tables, PL_TERRAIN_OPEN)), 1);

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlTerrain *terrain =
          pl_tables_terrain (setting->tables, pl_map_feature (map, i)->terrain);

      if ((terrain->layout == PL_LAYOUT_AREA || terrain->layout == PL_LAYOUT_ROUTE)
          && pl_route_rate (traveller, terrain) > 0)
        least = MIN (least, pl_route_rate (traveller, terrain));
    }

  return least * traveller->slowness;
}

static PlLength
least_cost (const Search *self, PlPoint from, PlPoint to)
{
  return (PlLength) ((gint64) pl_point_distance (from, to) * self->least_rate / PL_COST_NORMAL);
}

static gboolean
is_any (const PlMapEdge *edge, gpointer data)
{
  return TRUE;
}

/* Whether every stride from @point stays on one kind of ground, as most do. */
static gboolean
is_plain (const Search *self, PlPoint point)
{
  for (int i = 0; i < self->traveller->n_wrecks; i++)
    if (pl_point_distance (point, self->traveller->wrecks[i]) <= LONGEST_STRIDE + PL_WRECK_RADIUS)
      return FALSE;

  return !pl_index_visit_near (
      pl_index_of (&self->setting->scenario->map), ~self->setting->tables->relief,
      pl_box_around (point, point, LONGEST_STRIDE + PL_ROAD_REACH), is_any, NULL);
}

static void
spread (Search *self, int node)
{
  const PlShading *grid = self->grid;
  PlPoint from = pl_shading_point (grid, node);
  gboolean plain = is_plain (self, from);
  int rate = plain ? pl_route_rate (self->traveller, pl_ground_at (self->setting, from)) : 0;

  for (gsize i = 0; rate != PL_COST_IMPASSABLE && i < G_N_ELEMENTS (strides); i++)
    {
      int column = node % grid->columns + strides[i].x;
      int row = node / grid->columns + strides[i].y;
      int next = row * grid->columns + column;
      PlPoint to;
      PlLength price;
      PlLength ahead;

      if (column < 0 || column >= grid->columns || row < 0 || row >= grid->rows
          || self->nodes[next].is_settled)
        continue;

      to = pl_shading_point (grid, next);
      ahead = self->goal != NULL ? least_cost (self, to, *self->goal) : 0;
      if (self->nodes[node].cost + least_cost (self, from, to)
          >= MIN (self->nodes[next].cost, self->budget - ahead + 1))
        continue;

      price = plain
                  ? pl_point_distance (from, to) * rate * self->traveller->slowness / PL_COST_NORMAL
                  : pl_route_price (self->setting, self->traveller, from, to);
      if (price != PL_NONE
          && self->nodes[node].cost + price
                 < MIN (self->nodes[next].cost, self->budget - ahead + 1))
        {
          self->nodes[next] = (Node){ self->nodes[node].cost + price, node };
          push (self->queue, (Entry){ self->nodes[next].cost + ahead, next });
        }
    }
}

/* Finding the goal lowers the budget, so that only a cheaper way is looked for afterwards. */
static void
try_goal (Search *self, int node)
{
  PlPoint from = pl_shading_point (self->grid, node);
  PlLength price = pl_point_distance (from, *self->goal) <= LONGEST_STRIDE
                       ? pl_route_price (self->setting, self->traveller, from, *self->goal)
                       : PL_NONE;

  if (price != PL_NONE && self->nodes[node].cost + price <= self->budget)
    {
      self->budget = self->nodes[node].cost + price - 1;
      self->best = node;
    }
}

static Search
search (const PlSetting *setting,
        const PlTraveller *traveller,
        PlPoint from,
        const PlPoint *goal,
        PlLength budget)
{
  const PlMap *map = &setting->scenario->map;
  Search self = { setting,
                  traveller,
                  .queue = g_array_new (FALSE, FALSE, sizeof (Entry)),
                  .least_rate = find_least_rate (setting, traveller),
                  .budget = budget,
                  .goal = goal,
                  .best = PL_NONE };
  int radius = (int) ((gint64) budget * PL_COST_NORMAL / self.least_rate / PITCH);
  int west = CLAMP (from.x / PITCH, 0, radius);
  int north = CLAMP (from.y / PITCH, 0, radius);
  int columns = west + 1 + CLAMP ((map->width - from.x) / PITCH, 0, radius);
  int rows = north + 1 + CLAMP ((map->height - from.y) / PITCH, 0, radius);

  self.grid = pl_shading_new ((PlPoint){ from.x - west * PITCH, from.y - north * PITCH }, PITCH,
                              columns, rows);
  self.nodes = g_new0 (Node, (gsize) columns * rows);
  for (int i = 0; i < columns * rows; i++)
    self.nodes[i].cost = UNREACHED;

  self.nodes[north * columns + west] = (Node){ 0, PL_NONE };
  push (self.queue, (Entry){ 0, north * columns + west });

  while (self.queue->len > 0)
    {
      Entry entry = pop (self.queue);

      if (entry.rank > self.budget)
        break;
      if (self.nodes[entry.node].is_settled)
        continue;

      self.nodes[entry.node].is_settled = TRUE;
      self.grid->is_in[entry.node] = TRUE;
      if (goal != NULL)
        try_goal (&self, entry.node);
      spread (&self, entry.node);
    }

  return self;
}

PlShading *
pl_pathfinder_reach (const PlSetting *setting,
                     const PlTraveller *traveller,
                     PlPoint from,
                     PlLength budget)
{
  g_auto (Search) done = search (setting, traveller, from, NULL, budget);

  return g_steal_pointer (&done.grid);
}

/* From each corner, goes straight to the farthest point of @trail for which that is no dearer. */
static void
pull_straight (const Search *self, const GArray *trail, PlPath *path)
{
  const PlStep *steps = &g_array_index (trail, PlStep, 0);

  for (guint from = 0, to; from + 1 < trail->len; from = to)
    {
      for (to = trail->len - 1; to > from + 1; to--)
        {
          PlLength price =
              pl_route_price (self->setting, self->traveller, steps[from].at, steps[to].at);

          if (price != PL_NONE
              && price <= steps[to].cost - steps[from].cost + (PlLength) (to - from))
            break;
        }

      if (to + 1 < trail->len && path->n_points + 1 < PL_MAX_PATH_POINTS)
        pl_path_add (path, steps[to].at);
    }
}

void
pl_pathfinder_extend (const PlSetting *setting,
                      const PlTraveller *traveller,
                      PlPath *path,
                      PlPoint to,
                      PlLength budget)
{
  PlPoint from = path->points[path->n_points - 1];
  PlLength straight = pl_route_price (setting, traveller, from, to);
  g_auto (Search) done =
      search (setting, traveller, from, &to,
              straight != PL_NONE ? CLAMP (straight - PITCH / 10, 0, budget) : budget);
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (PlStep));

  g_array_append_vals (trail, &(PlStep){ to, .cost = done.budget + 1 }, 1);
  for (int node = done.best; node != PL_NONE; node = done.nodes[node].parent)
    g_array_prepend_vals (
        trail, &(PlStep){ pl_shading_point (done.grid, node), .cost = done.nodes[node].cost }, 1);

  pull_straight (&done, trail, path);
  pl_path_add (path, to);
}
