/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-polyline.h"

#include <math.h>

static PlLength
to_length (double value)
{
  return (PlLength) lround (CLAMP (value, -PL_MAX_LENGTH, PL_MAX_LENGTH));
}

PlPoint
pl_transform_apply (const PlTransform *self, PlPoint point)
{
  double x = (point.x - self->pivot.x) * self->stretch_x;
  double y = (point.y - self->pivot.y) * self->stretch_y;
  double turn = pl_angle_to_radians (self->turn);

  return (PlPoint){ to_length (self->pivot.x + self->shift.x + x * cos (turn) - y * sin (turn)),
                    to_length (self->pivot.y + self->shift.y + x * sin (turn) + y * cos (turn)) };
}

GArray *
pl_polyline_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (PlPoint));
}

GArray *
pl_polyline_new_from (const PlOutline *outline)
{
  return g_array_append_vals (pl_polyline_new (), outline->points, outline->n_points);
}

GArray *
pl_polyline_new_around (PlBox box)
{
  GArray *self = pl_polyline_new ();

  for (int corner = 0; corner < 4; corner++)
    pl_polyline_add (self, pl_box_corner (box, corner));

  return self;
}

void
pl_polyline_add (GArray *self, PlPoint point)
{
  if (self->len == 0 || !pl_point_equal (pl_polyline_end (self), point))
    g_array_append_val (self, point);
}

PlOutline
pl_polyline_outline (const GArray *self, gboolean closed)
{
  return pl_outline_make (&g_array_index (self, PlPoint, 0), (int) self->len, closed);
}

void
pl_polyline_transform (GArray *self, const PlTransform *transform)
{
  for (guint i = 0; i < self->len; i++)
    g_array_index (self, PlPoint, i) = pl_transform_apply (transform, pl_polyline_point (self, i));
}

void
pl_polyline_reverse (GArray *self)
{
  for (guint i = 0; i < self->len / 2; i++)
    {
      PlPoint first = pl_polyline_point (self, i);

      g_array_index (self, PlPoint, i) = pl_polyline_point (self, self->len - 1 - i);
      g_array_index (self, PlPoint, self->len - 1 - i) = first;
    }
}

void
pl_polyline_smooth (GArray *self, gboolean closed)
{
  g_autoptr (GArray) rough = g_array_copy (self);
  PlOutline outline = pl_polyline_outline (rough, closed);
  int last = pl_outline_n_edges (&outline) - 1;

  g_array_set_size (self, 0);
  for (int i = 0; i <= last; i++)
    {
      PlPoint from = outline.points[i];
      PlPoint to = pl_outline_edge_end (&outline, i);

      pl_polyline_add (self, pl_point_between (from, to, !closed && i == 0 ? 0 : 0.25));
      pl_polyline_add (self, pl_point_between (from, to, !closed && i == last ? 1 : 0.75));
    }
}

GArray *
pl_polyline_divide (const GArray *self, PlLength spacing)
{
  GArray *fine = pl_polyline_new ();

  pl_polyline_add (fine, pl_polyline_point (self, 0));
  for (guint i = 1; i < self->len; i++)
    {
      PlPoint from = pl_polyline_point (self, i - 1);
      int n_steps = pl_point_distance (from, pl_polyline_point (self, i)) / spacing + 1;

      for (int step = 1; step <= n_steps; step++)
        pl_polyline_add (
            fine, pl_point_between (from, pl_polyline_point (self, i), (double) step / n_steps));
    }

  return fine;
}

void
pl_polyline_add_to_map (const GArray *self, PlMap *map, int terrain, gboolean closed)
{
  if (terrain != PL_NONE && self->len >= (closed ? 3 : 2))
    pl_map_add_feature (map, terrain, &g_array_index (self, PlPoint, 0), (int) self->len, closed);
}

GPtrArray *
pl_polylines_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  double first = pl_polyline_length (*(GArray *const *) a);
  double second = pl_polyline_length (*(GArray *const *) b);

  return (first < second) - (first > second);
}

void
pl_polylines_sort_longest_first (GPtrArray *self)
{
  g_ptr_array_sort (self, compare_lengths);
}

/* End 2n is the start of line n, and 2n + 1 its end. The ends at one point form a list. */
typedef struct
{
  GPtrArray *lines;
  GHashTable *first_at; /* from a point to one more than an end */
  int *next;            /* for each end, or PL_NONE */
  gboolean *is_used;
} Junctions;

static guint
hash_point (gconstpointer key)
{
  const PlPoint *point = key;

  return (guint) point->x * 73856093u ^ (guint) point->y * 19349663u;
}

static gboolean
points_are_equal (gconstpointer a, gconstpointer b)
{
  return pl_point_equal (*(const PlPoint *) a, *(const PlPoint *) b);
}

/* The point @steps in from an end. */
static PlPoint *
point_from_end (const Junctions *self, int end, guint steps)
{
  GArray *line = g_ptr_array_index (self->lines, end / 2);

  return &g_array_index (line, PlPoint, end % 2 == 0 ? steps : line->len - 1 - steps);
}

static int
find_way_on (const Junctions *self, const GArray *line)
{
  PlPoint tip = pl_polyline_end (line);
  PlAngle heading = pl_point_bearing (pl_polyline_point (line, line->len - 2), tip);
  PlAngle least = PL_FULL_CIRCLE;
  int best = PL_NONE;

  for (int end = GPOINTER_TO_INT (g_hash_table_lookup (self->first_at, &tip)) - 1; end != PL_NONE;
       end = self->next[end])
    if (!self->is_used[end / 2])
      {
        PlAngle turn =
            pl_angle_between (heading, pl_point_bearing (tip, *point_from_end (self, end, 1)));

        if (turn < least)
          {
            least = turn;
            best = end;
          }
      }

  return best;
}

static void
extend (const Junctions *self, GArray *line)
{
  int end;

  while (!pl_polyline_is_ring (line) && (end = find_way_on (self, line)) != PL_NONE)
    {
      const GArray *onward = g_ptr_array_index (self->lines, end / 2);

      self->is_used[end / 2] = TRUE;
      for (guint i = 1; i < onward->len; i++)
        pl_polyline_add (line, *point_from_end (self, end, i));
    }
}

GPtrArray *
pl_polylines_join (GPtrArray *self)
{
  g_autoptr (GHashTable) first_at = g_hash_table_new (hash_point, points_are_equal);
  g_autofree int *next = g_new (int, 2 * self->len + 1);
  g_autofree gboolean *is_used = g_new0 (gboolean, self->len + 1);
  const Junctions junctions = { self, first_at, next, is_used };
  GPtrArray *joined = pl_polylines_new ();

  for (int end = 0; end < 2 * (int) self->len; end++)
    {
      PlPoint *point = point_from_end (&junctions, end, 0);

      next[end] = GPOINTER_TO_INT (g_hash_table_lookup (first_at, point)) - 1;
      g_hash_table_insert (first_at, point, GINT_TO_POINTER (end + 1));
    }

  for (guint i = 0; i < self->len; i++)
    if (!is_used[i])
      {
        GArray *line = g_array_copy (g_ptr_array_index (self, i));

        is_used[i] = TRUE;
        for (int pass = 0; pass < 2; pass++)
          {
            extend (&junctions, line);
            pl_polyline_reverse (line);
          }
        g_ptr_array_add (joined, line);
      }

  return joined;
}

PlLength
pl_polylines_distance (const GPtrArray *self, PlPoint point, PlLength reach, PlPoint *nearest)
{
  for (guint i = 0; i < self->len; i++)
    {
      const GArray *line = g_ptr_array_index (self, i);

      for (guint j = 1; j < line->len; j++)
        {
          const PlPoint *ends = &g_array_index (line, PlPoint, j - 1);
          PlPoint foot;

          if (!pl_boxes_overlap (pl_box_around (ends[0], ends[1], reach), (PlBox){ point, point }))
            continue;

          foot = pl_outline_nearest (&(PlOutline){ ends, 2 }, point, NULL);
          if (pl_point_distance (foot, point) >= reach)
            continue;

          reach = pl_point_distance (foot, point);
          if (nearest != NULL)
            *nearest = foot;
        }
    }

  return reach;
}
