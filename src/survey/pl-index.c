/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-index.h"

#include <math.h>

/* About this many cells for each edge, on all but the barest maps. */
#define CELLS_PER_EDGE 0.6
#define LEAST_EDGES 2048

/* Few edges are then near any base, however large a bare map is. */
#define LARGEST_CELL (7 * PL_INCH / 4)

/* An edge is listed in every cell that it comes this near, so that rounding cannot lose it. */
#define SLACK 2

/* Where each cell's probe lies in it. It is off the integer grid, and so on no edge. */
#define PROBE_X 0.318309886
#define PROBE_Y 0.577215665

/* A cell's edges and rings run up to those of the next. */
typedef struct
{
  PlTerrainSet present; /* of its edges and its rings */
  guint first_edge;
  guint first_ring;
} Cell;

/* A closed feature that is around a cell's probe. */
typedef struct
{
  int feature;
  int terrain;
} Ring;

struct _PlIndex
{
  PlPoint origin;
  PlLength size; /* of a cell */
  double scale;  /* cells to the unit */
  int columns, rows;
  PlTerrainSet closed; /* the terrain whose features have an inside */
  Cell *cells;
  PlMapEdge *edges;
  Ring *rings;
};

/* The index is built in two passes over the map: one that counts, and one that fills. */
typedef struct
{
  PlIndex *index;
  gboolean fills;
} Pass;

static int
column_at (const PlIndex *self, double x)
{
  return CLAMP ((int) ((x - self->origin.x) * self->scale), 0, self->columns - 1);
}

static int
row_at (const PlIndex *self, double y)
{
  return CLAMP ((int) ((y - self->origin.y) * self->scale), 0, self->rows - 1);
}

static double
x_on_edge (PlPoint from, PlPoint to, double y)
{
  return from.x + (to.x - from.x) * CLAMP ((y - from.y) / (to.y - from.y), 0, 1);
}

static void
file_edge (const Pass *pass, const PlMapEdge *edge)
{
  PlIndex *self = pass->index;
  PlBox box = pl_box_around (edge->from, edge->to, SLACK);
  gboolean is_level = edge->from.y == edge->to.y;

  for (int row = row_at (self, box.min.y); row <= row_at (self, box.max.y); row++)
    {
      double top = self->origin.y + (double) row * self->size;
      double a = is_level ? edge->from.x : x_on_edge (edge->from, edge->to, top - SLACK);
      double b = is_level ? edge->to.x : x_on_edge (edge->from, edge->to, top + self->size + SLACK);

      for (int column = column_at (self, MIN (a, b) - SLACK);
           column <= column_at (self, MAX (a, b) + SLACK); column++)
        {
          Cell *cell = &self->cells[row * self->columns + column];

          cell->present |= (PlTerrainSet) 1 << edge->terrain;
          if (pass->fills)
            self->edges[--cell->first_edge] = *edge;
          else
            cell->first_edge++;
        }
    }
}

/* Each edge that crosses a row of probes flips those beyond it between outside and in. */
static void
file_ring (const Pass *pass, const PlOutline *outline, Ring ring)
{
  PlIndex *self = pass->index;
  int top = row_at (self, outline->box.min.y);
  int left = column_at (self, outline->box.min.x);
  int n_rows = row_at (self, outline->box.max.y) - top + 1;
  int n_columns = column_at (self, outline->box.max.x) - left + 1;
  g_autofree guint8 *flips = g_malloc0_n (n_rows, n_columns + 1);

  for (int i = 0; i < outline->n_points; i++)
    {
      PlPoint from = outline->points[i];
      PlPoint to = pl_outline_edge_end (outline, i);

      for (int row = row_at (self, MIN (from.y, to.y)); row <= row_at (self, MAX (from.y, to.y));
           row++)
        {
          double y = self->origin.y + (row + PROBE_Y) * self->size;
          int beyond;

          if ((from.y > y) == (to.y > y))
            continue;

          beyond = (int) ceil ((x_on_edge (from, to, y) - self->origin.x) * self->scale - PROBE_X);
          flips[(row - top) * (n_columns + 1) + CLAMP (beyond - left, 0, n_columns)] ^= 1;
        }
    }

  for (int row = 0; row < n_rows; row++)
    for (int column = 0, is_inside = 0; column < n_columns; column++)
      {
        Cell *cell = &self->cells[(top + row) * self->columns + left + column];

        is_inside ^= flips[row * (n_columns + 1) + column];
        if (!is_inside)
          continue;

        cell->present |= (PlTerrainSet) 1 << ring.terrain;
        if (pass->fills)
          self->rings[--cell->first_ring] = ring;
        else
          cell->first_ring++;
      }
}

/* Backwards, since each cell's lists are filled from their ends. */
static void
file_features (const Pass *pass, const PlMap *map)
{
  for (int i = (int) map->features->len - 1; i >= 0; i--)
    {
      const PlFeature *feature = pl_map_feature (map, i);
      const PlOutline *outline = &feature->outline;

      for (int edge = 0; edge < pl_outline_n_edges (outline); edge++)
        file_edge (pass, &(PlMapEdge){ outline->points[edge], pl_outline_edge_end (outline, edge),
                                       i, feature->terrain, edge });
      if (outline->closed)
        file_ring (pass, outline, (Ring){ i, feature->terrain });
    }
}

static void
free_index (gpointer data)
{
  PlIndex *self = data;

  g_free (self->cells);
  g_free (self->edges);
  g_free (self->rings);
  g_free (self);
}

static PlIndex *
build (const PlMap *map)
{
  PlIndex *self = g_new0 (PlIndex, 1);
  PlBox box = { { 0, 0 }, { map->width, map->height } };
  int n_edges = 0;
  int n_cells;

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlOutline *outline = &pl_map_feature (map, i)->outline;

      box.min =
          (PlPoint){ MIN (box.min.x, outline->box.min.x), MIN (box.min.y, outline->box.min.y) };
      box.max =
          (PlPoint){ MAX (box.max.x, outline->box.max.x), MAX (box.max.y, outline->box.max.y) };
      n_edges += pl_outline_n_edges (outline);
      self->closed |= (PlTerrainSet) (outline->closed != 0) << pl_map_feature (map, i)->terrain;
    }

  box = pl_box_around (box.min, box.max, PL_INCH);
  self->origin = box.min;
  self->size = (PlLength) ceil (sqrt ((double) (box.max.x - box.min.x) * (box.max.y - box.min.y)
                                      / (CELLS_PER_EDGE * MAX (n_edges, LEAST_EDGES))));
  self->size = MIN (self->size, LARGEST_CELL);
  self->scale = 1.0 / self->size;
  self->columns = (box.max.x - box.min.x) / self->size + 1;
  self->rows = (box.max.y - box.min.y) / self->size + 1;
  n_cells = self->columns * self->rows;
  self->cells = g_new0 (Cell, n_cells + 1);

  file_features (&(Pass){ self, FALSE }, map);
  for (int i = 1; i <= n_cells; i++)
    {
      self->cells[i].first_edge += self->cells[i - 1].first_edge;
      self->cells[i].first_ring += self->cells[i - 1].first_ring;
    }

  self->edges = g_new (PlMapEdge, self->cells[n_cells].first_edge + 1);
  self->rings = g_new (Ring, self->cells[n_cells].first_ring + 1);
  file_features (&(Pass){ self, TRUE }, map);

  return self;
}

const PlIndex *
pl_index_of (const PlMap *map)
{
  GBytes **kept = (GBytes **) &map->index;

  if (g_once_init_enter (kept))
    {
      PlIndex *index = build (map);

      g_once_init_leave (kept,
                         g_bytes_new_with_free_func (index, sizeof *index, free_index, index));
    }

  return g_bytes_get_data (*kept, NULL);
}

/* The cells along a segment, in order. */
typedef struct
{
  const Cell *cell;
  int columns_left, rows_left;
  int column_step, row_step;
  gint64 lead; /* below 0 if the segment comes to the next column before the next row */
  gint64 column_span, row_span;
} Walk;

static gboolean
is_on_grid (const PlIndex *self, PlPoint point)
{
  return point.x >= self->origin.x && point.x < self->origin.x + self->columns * self->size
         && point.y >= self->origin.y && point.y < self->origin.y + self->rows * self->size;
}

static inline Walk
start_walk (const PlIndex *self, PlPoint from, PlPoint to)
{
  int column = column_at (self, from.x);
  int row = row_at (self, from.y);
  gint64 width = ABS (to.x - from.x);
  gint64 height = ABS (to.y - from.y);

  return (Walk){
    &self->cells[row * self->columns + column],
    ABS (column_at (self, to.x) - column),
    ABS (row_at (self, to.y) - row),
    to.x > from.x ? 1 : -1,
    to.y > from.y ? self->columns : -self->columns,
    ABS (self->origin.x + (column + (to.x > from.x)) * self->size - from.x) * height
        - ABS (self->origin.y + (row + (to.y > from.y)) * self->size - from.y) * width,
    self->size * height,
    self->size * width,
  };
}

/* Which way a line leaves a cell cannot be predicted, so this works it out without branching. */
static inline gboolean
walk_on (Walk *walk)
{
  int sideways = (walk->columns_left > 0) & ((walk->rows_left == 0) | (walk->lead < 0));

  if (walk->columns_left + walk->rows_left == 0)
    return FALSE;

  walk->cell += walk->row_step + sideways * (walk->column_step - walk->row_step);
  walk->columns_left -= sideways;
  walk->rows_left -= 1 - sideways;
  walk->lead += sideways * (walk->column_span + walk->row_span) - walk->row_span;

  return TRUE;
}

static inline gboolean
is_crossed (const PlMapEdge *edge, PlPoint from, PlPoint to)
{
  gint64 start = pl_point_side (from, to, edge->from);
  gint64 end = pl_point_side (from, to, edge->to);

  return (double) start * (double) end <= 0
         && pl_segments_cross (from, to, edge->from, edge->to, NULL);
}

gboolean
pl_index_visit_near (
    const PlIndex *self, PlTerrainSet set, PlBox box, PlEdgeVisitor visitor, gpointer data)
{
  for (int row = row_at (self, box.min.y); row <= row_at (self, box.max.y); row++)
    {
      const Cell *first = &self->cells[row * self->columns + column_at (self, box.min.x)];
      const Cell *last = &self->cells[row * self->columns + column_at (self, box.max.x)];

      for (guint i = first->first_edge; i < last[1].first_edge; i++)
        {
          const PlMapEdge *edge = &self->edges[i];

          if (pl_terrain_set_has (set, edge->terrain)
              && pl_boxes_overlap (box, pl_box_around (edge->from, edge->to, 0))
              && visitor (edge, data))
            return TRUE;
        }
    }

  return FALSE;
}

typedef struct
{
  PlPoint from, to;
  PlEdgeVisitor visitor;
  gpointer data;
} Sift;

static gboolean
sift_crossed (const PlMapEdge *edge, gpointer data)
{
  const Sift *sift = data;

  return is_crossed (edge, sift->from, sift->to)
         && (sift->visitor == NULL || sift->visitor (edge, sift->data));
}

/* With no @visitor, the first edge ends the search. */
gboolean
pl_index_visit_crossed (const PlIndex *self,
                        PlTerrainSet set,
                        PlPoint from,
                        PlPoint to,
                        PlEdgeVisitor visitor,
                        gpointer data)
{
  Walk walk;

  if (!is_on_grid (self, from) || !is_on_grid (self, to))
    return pl_index_visit_near (self, set, pl_box_around (from, to, 0), sift_crossed,
                                &(Sift){ from, to, visitor, data });

  walk = start_walk (self, from, to);
  do
    {
      if ((walk.cell->present & set) == 0)
        continue;

      for (guint i = walk.cell->first_edge; i < walk.cell[1].first_edge; i++)
        {
          const PlMapEdge *edge = &self->edges[i];

          if (is_crossed (edge, from, to) && pl_terrain_set_has (set, edge->terrain)
              && (visitor == NULL || visitor (edge, data)))
            return TRUE;
        }
    }
  while (walk_on (&walk));

  return FALSE;
}

gboolean
pl_found_has (const PlFound *self, int feature)
{
  for (int i = 0; i < self->n_features; i++)
    if (self->features[i] == feature)
      return TRUE;

  return FALSE;
}

/* Puts @feature in its place, or takes it out if it is there. */
static void
toggle (PlFound *self, int feature)
{
  int at = 0;

  while (at < self->n_features && self->features[at] < feature)
    at++;

  if (at < self->n_features && self->features[at] == feature)
    {
      for (self->n_features--; at < self->n_features; at++)
        self->features[at] = self->features[at + 1];
    }
  else if (self->n_features < PL_MAX_FOUND)
    {
      for (int i = self->n_features++; i > at; i--)
        self->features[i] = self->features[i - 1];
      self->features[at] = feature;
    }
}

/* Which side of the line from a probe to @point a vertex is on. */
static gboolean
is_to_right (double x, double y, PlPoint point, PlPoint vertex)
{
  if (vertex.x == point.x && vertex.y == point.y)
    return point.y > y;

  return (point.x - x) * (vertex.y - y) > (point.y - y) * (vertex.x - x);
}

/* Ties are broken as pl_outline_contains() breaks them: as if @point were a hair to the east. */
static gboolean
lies_between (const PlMapEdge *edge, double x, double y, PlPoint point)
{
  PlPoint run = { edge->to.x - edge->from.x, edge->to.y - edge->from.y };
  gint64 side = pl_point_side (edge->from, edge->to, point);

  if (side == 0)
    side = run.y != 0 ? -run.y : run.x;

  return (run.x * (y - edge->from.y) > run.y * (x - edge->from.x)) != (side > 0)
         && is_to_right (x, y, point, edge->from) != is_to_right (x, y, point, edge->to);
}

/* What is around the cell's probe is around @point, unless an edge lies between them. */
void
pl_index_find_around (const PlIndex *self, PlTerrainSet set, PlPoint point, PlFound *found)
{
  int column = column_at (self, point.x);
  int row = row_at (self, point.y);
  const Cell *cell = &self->cells[row * self->columns + column];

  found->n_features = 0;
  if ((cell->present & set) == 0 || !is_on_grid (self, point))
    return;

  for (guint i = cell->first_ring; i < cell[1].first_ring; i++)
    if (pl_terrain_set_has (set, self->rings[i].terrain))
      toggle (found, self->rings[i].feature);

  for (guint i = cell->first_edge; i < cell[1].first_edge; i++)
    if (pl_terrain_set_has (set & self->closed, self->edges[i].terrain)
        && lies_between (&self->edges[i], self->origin.x + (column + PROBE_X) * self->size,
                         self->origin.y + (row + PROBE_Y) * self->size, point))
      toggle (found, self->edges[i].feature);
}

gboolean
pl_index_may_touch (const PlIndex *self, PlTerrainSet set, PlPoint point)
{
  return (self->cells[row_at (self, point.y) * self->columns + column_at (self, point.x)].present
          & set)
         != 0;
}

gboolean
pl_index_meets (const PlIndex *self, PlTerrainSet set, PlPoint from, PlPoint to)
{
  PlFound found;

  pl_index_find_around (self, set, from, &found);

  return found.n_features > 0 || pl_index_visit_crossed (self, set, from, to, NULL, NULL);
}

typedef struct
{
  const PlOutline *outline;
  PlLength gap;
  PlFound *found;
  int feature;
} Approach;

static gboolean
is_within (const Approach *self, const PlMapEdge *edge)
{
  const PlPoint ends[] = { edge->from, edge->to };
  PlOutline line = pl_outline_make (ends, 2, FALSE);

  return pl_outline_is_within (self->outline, &line, self->gap);
}

static gboolean
gather (const PlMapEdge *edge, gpointer data)
{
  const Approach *self = data;

  if (!pl_found_has (self->found, edge->feature) && is_within (self, edge))
    toggle (self->found, edge->feature);

  return FALSE;
}

void
pl_index_find_within (
    const PlIndex *self, PlTerrainSet set, const PlOutline *outline, PlLength gap, PlFound *found)
{
  pl_index_find_around (self, set, outline->points[0], found);
  pl_index_visit_near (self, set, pl_box_around (outline->box.min, outline->box.max, gap), gather,
                       &(Approach){ outline, gap, found });
}

static gboolean
is_approached (const PlMapEdge *edge, gpointer data)
{
  const Approach *self = data;

  return edge->feature == self->feature && is_within (self, edge);
}

gboolean
pl_index_is_at_edge (const PlIndex *self, int feature, const PlOutline *outline, PlLength gap)
{
  return pl_index_visit_near (self, PL_ALL_TERRAIN,
                              pl_box_around (outline->box.min, outline->box.max, gap),
                              is_approached, &(Approach){ outline, gap, NULL, feature });
}
