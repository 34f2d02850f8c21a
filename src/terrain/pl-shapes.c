/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-shapes.h"

#include <math.h>

#define N_CORNERS 32
#define N_LOBES 4

static void
add (GArray *shape, double x, double y)
{
  pl_polyline_add (shape,
                   (PlPoint){ (PlLength) lround (x * PL_INCH), (PlLength) lround (y * PL_INCH) });
}

void
pl_shapes_centre (GArray *shape)
{
  PlPoint centre = pl_box_centre (pl_polyline_outline (shape, FALSE).box);

  pl_polyline_transform (
      shape, &(PlTransform){ { -centre.x, -centre.y }, .stretch_x = 1, .stretch_y = 1 });
}

static GArray *
fit (GArray *shape, PlLength length, PlLength width)
{
  PlBox box = pl_polyline_outline (shape, FALSE).box;

  pl_polyline_transform (
      shape, &(PlTransform){ .stretch_x = (double) length / MAX (box.max.x - box.min.x, 1),
                             .stretch_y = (double) width / MAX (box.max.y - box.min.y, 1) });
  pl_shapes_centre (shape);

  return shape;
}

/* A circle whose radius swells and shrinks by a few slow waves. */
static void
add_ring (GArray *shape, double roughness, guint32 seed)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
  double heights[N_LOBES];
  double phases[N_LOBES];

  for (int lobe = 0; lobe < N_LOBES; lobe++)
    {
      heights[lobe] = roughness * g_rand_double_range (chance, 0.3, 1) / (lobe + 2);
      phases[lobe] = g_rand_double_range (chance, 0, 2 * G_PI);
    }

  for (int i = 0; i < N_CORNERS; i++)
    {
      double angle = 2 * G_PI * i / N_CORNERS;
      double radius = 1;

      for (int lobe = 0; lobe < N_LOBES; lobe++)
        radius += heights[lobe] * sin ((lobe + 2) * angle + phases[lobe]);
      add (shape, 10 * radius * cos (angle), 10 * radius * sin (angle));
    }
}

GArray *
pl_shapes_make (PlShapeKind kind, PlLength length, PlLength width, guint32 seed)
{
  GArray *shape = pl_polyline_new ();

  switch (kind)
    {
    case PL_SHAPE_IRREGULAR:
    case PL_SHAPE_OVAL:
      add_ring (shape, kind == PL_SHAPE_OVAL ? 0 : 0.42, seed);
      break;
    case PL_SHAPE_RECTANGLE:
      for (int corner = 0; corner < 4; corner++)
        add (shape, corner == 1 || corner == 2, corner >= 2);
      break;
    case PL_SHAPE_STRAIGHT:
      add (shape, 0, 0);
      add (shape, 1, 0);
      break;
    case PL_SHAPE_CURVE:
      for (int i = -4; i <= 4; i++)
        add (shape, i, i * i);
      break;
    }

  return fit (shape, length, width);
}

gboolean
pl_shapes_is_structure (const PlTerrain *terrain)
{
  return pl_terrain_is_closed (terrain)
         && (terrain->works > 0 || g_str_equal (terrain->id, "building"));
}

GArray *
pl_shapes_make_usual (const PlTerrain *terrain, guint32 seed)
{
  if (!pl_terrain_is_closed (terrain))
    return pl_shapes_make (PL_SHAPE_STRAIGHT, 12 * PL_INCH, 0, seed);
  if (!pl_shapes_is_structure (terrain))
    return pl_shapes_make (PL_SHAPE_IRREGULAR, 8 * PL_INCH, 5 * PL_INCH, seed);

  /* An entrenchment has room for one stand. */
  return pl_shapes_make (PL_SHAPE_RECTANGLE, terrain->works > 0 ? 2 * PL_INCH : PL_INCH,
                         terrain->works > 0 ? 3 * PL_INCH / 2 : 3 * PL_INCH / 4, seed);
}

GArray *
pl_shapes_make_village (PlLength length, PlLength width, guint32 seed)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (seed);
  GArray *shape = pl_polyline_new ();
  int n_corners = g_rand_int_range (chance, 6, 9);

  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * (i + g_rand_double_range (chance, -0.25, 0.25)) / n_corners;
      double radius = g_rand_double_range (chance, 8, 10);

      add (shape, radius * cos (angle), radius * sin (angle));
    }

  return fit (shape, length, width);
}

GArray *
pl_shapes_place (const GArray *shape, PlPoint at, PlAngle turn)
{
  GArray *placed = g_array_copy ((GArray *) shape);

  pl_polyline_transform (placed,
                         &(PlTransform){ at, .turn = turn, .stretch_x = 1, .stretch_y = 1 });

  return placed;
}
