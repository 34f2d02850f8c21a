/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-terrain-art.h"

#include <math.h>

#define INK_CONTOUR 0xa9763b
#define INK_RIDGE 0x7a4a1c
#define INK_WATER 0x3d8bcb
#define INK_CASING 0x4a4038

typedef void (*Motif) (cairo_t *cr, double x, double y, guint noise);

typedef struct
{
  const char *terrain;
  PlInk fill;
  PlInk line;
  double spacing; /* of the motif, in inches */
  Motif motif;
} AreaStyle;

static void
add_tree (cairo_t *cr, double x, double y, guint noise)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + (noise % 7) * 0.05, y + (noise / 7 % 7) * 0.05, 0.11 + (noise / 49 % 3) * 0.02,
             0, 2 * G_PI);
}

static void
add_conifer (cairo_t *cr, double x, double y, guint noise)
{
  cairo_move_to (cr, x + (noise % 5) * 0.04, y + (noise / 5 % 5) * 0.04 - 0.25);
  cairo_rel_line_to (cr, 0.19, 0.46);
  cairo_rel_line_to (cr, -0.38, 0);
  cairo_close_path (cr);
}

static void
add_reeds (cairo_t *cr, double x, double y, guint noise)
{
  cairo_rectangle (cr, x - 0.35, y, 0.7, 0.06);
  for (int i = -1; i <= 1; i++)
    cairo_rectangle (cr, x + i * 0.17 - 0.03, y - (i == 0 ? 0.3 : 0.18), 0.06, i == 0 ? 0.3 : 0.18);
}

static void
add_stone (cairo_t *cr, double x, double y, guint noise)
{
  cairo_rectangle (cr, x + (noise % 7) * 0.05, y + (noise / 7 % 7) * 0.05,
                   0.1 + (noise / 49 % 3) * 0.07, 0.09);
}

static void
add_house (cairo_t *cr, double x, double y, guint noise)
{
  double width = 0.45 + (noise % 4) * 0.11;
  double depth = 0.4 + (noise / 4 % 4) * 0.11;

  if (noise / 16 % 7 != 0)
    cairo_rectangle (cr, x - width / 2, y - depth / 2, width, depth);
}

static const AreaStyle area_styles[] = {
  { "light-woods", 0xd3e4b4, 0x6f9a52, 0.95, add_tree },
  { "heavy-woods", 0xb3d394, 0x4d7f3a, 0.62, add_tree },
  { "forest", 0x98c283, 0x35652f, 0.8, add_conifer },
  { "swamp", 0xd9e8dd, INK_WATER, 1.05, add_reeds },
  { "town", 0xe3dccf, 0x6e6a68, 1.0, add_house },
  { "rough", 0xebe0c0, 0x9c8355, 0.6, add_stone }, /* and any area that is not listed */
};

static double
inches (PlLength length)
{
  return (double) length / PL_INCH;
}

static void
add_outline (cairo_t *cr, const PlOutline *outline)
{
  cairo_new_path (cr);
  for (int i = 0; i < outline->n_points; i++)
    cairo_line_to (cr, inches (outline->points[i].x), inches (outline->points[i].y));
  if (outline->closed)
    cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, const PlOutline *outline, PlInk ink, double width)
{
  add_outline (cr, outline);
  pl_ink_use (cr, ink, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* The motifs lie on a grid that is fixed to the table, so that they hold still under a zoom. A
 * town's grid follows its first edge, and the others' rows are staggered. */
static void
scatter (cairo_t *cr, const PlOutline *outline, const AreaStyle *style)
{
  gboolean is_built = style->motif == add_house;
  PlPoint centre = pl_point_between (outline->box.min, outline->box.max, 0.5);
  double angle =
      is_built ? pl_angle_to_radians (pl_point_bearing (outline->points[0], outline->points[1]))
               : 0;
  int reach = (int) (inches (pl_point_distance (centre, outline->box.max)) / style->spacing) + 1;

  cairo_translate (cr, inches (centre.x), inches (centre.y));
  cairo_rotate (cr, angle);

  for (int row = -reach; row <= reach; row++)
    for (int column = -reach; column <= reach; column++)
      {
        double x = (column + (is_built || row % 2 == 0 ? 0 : 0.5)) * style->spacing;
        double y = row * style->spacing;
        PlPoint at = {
          centre.x + (PlLength) ((x * cos (angle) - y * sin (angle)) * PL_INCH),
          centre.y + (PlLength) ((x * sin (angle) + y * cos (angle)) * PL_INCH),
        };

        if (pl_outline_contains (outline, at))
          style->motif (cr, x, y, ((guint) at.x * 73856093u ^ (guint) at.y * 19349663u) >> 9);
      }
}

static void
draw_area (cairo_t *cr, const PlOutline *outline, const char *terrain, double hairline)
{
  const AreaStyle *style = area_styles;

  while (style < area_styles + G_N_ELEMENTS (area_styles) - 1
         && !g_str_equal (style->terrain, terrain))
    style++;

  cairo_save (cr);
  add_outline (cr, outline);
  pl_ink_use (cr, style->fill, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  scatter (cr, outline, style);
  pl_ink_use (cr, style->line, 0.8);
  cairo_fill (cr);
  cairo_restore (cr);

  stroke (cr, outline, style->line, hairline);
}

static void
draw_contour (cairo_t *cr, const PlOutline *outline, double hairline)
{
  add_outline (cr, outline);
  pl_ink_use (cr, INK_CONTOUR, 0.09);
  cairo_fill_preserve (cr);
  pl_ink_use (cr, INK_CONTOUR, 0.85);
  cairo_set_line_width (cr, hairline);
  cairo_stroke (cr);
}

static void
draw_ridge (cairo_t *cr, const PlOutline *outline, double hairline)
{
  const double hachures[] = { MAX (0.07, hairline), 0.45 };

  stroke (cr, outline, INK_RIDGE, MAX (0.12, 1.5 * hairline));
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, hachures, G_N_ELEMENTS (hachures), 0);
  stroke (cr, outline, INK_RIDGE, 0.7);
  cairo_restore (cr);
}

static void
draw_path (cairo_t *cr, const PlOutline *outline, double hairline)
{
  const double dashes[] = { 0.5, 0.4 };

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke (cr, outline, INK_CASING, MAX (0.09, hairline));
  cairo_restore (cr);
}

/* From the bottom up. Every road's casing goes under every road's surface, so junctions join. */
typedef enum
{
  LAYER_RELIEF,
  LAYER_AREAS,
  LAYER_OBSTACLES,
  LAYER_CASINGS,
  LAYER_SURFACES,
} Layer;

static void
draw_feature (
    cairo_t *cr, const PlOutline *outline, const PlTerrain *terrain, Layer layer, double hairline)
{
  gboolean is_road =
      terrain->layout == PL_LAYOUT_ROUTE && terrain->cost[PL_MOBILITY_WHEELED] < PL_COST_NORMAL;

  if (layer == LAYER_RELIEF && terrain->layout == PL_LAYOUT_RELIEF)
    draw_contour (cr, outline, hairline);
  else if (layer == LAYER_AREAS && terrain->layout == PL_LAYOUT_AREA)
    draw_area (cr, outline, terrain->id, hairline);
  else if (layer == LAYER_OBSTACLES && terrain->layout == PL_LAYOUT_OBSTACLE && terrain->height > 0)
    draw_ridge (cr, outline, hairline);
  else if (layer == LAYER_OBSTACLES && terrain->layout == PL_LAYOUT_OBSTACLE)
    stroke (cr, outline, INK_WATER, MAX (0.26, 1.5 * hairline));
  else if (layer == LAYER_CASINGS && is_road)
    stroke (cr, outline, INK_CASING, 0.34 + 1.6 * hairline);
  else if (layer == LAYER_CASINGS && terrain->layout == PL_LAYOUT_ROUTE)
    draw_path (cr, outline, hairline);
  else if (layer == LAYER_SURFACES && is_road)
    stroke (cr, outline, 0xf6d58a, 0.34);
}

void
pl_terrain_art_draw (cairo_t *cr, const PlMap *map, const PlTables *tables, double hairline)
{
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  for (Layer layer = LAYER_RELIEF; layer <= LAYER_SURFACES; layer++)
    for (guint i = 0; i < map->features->len; i++)
      {
        const PlFeature *feature = pl_map_feature (map, i);

        draw_feature (cr, &feature->outline, pl_tables_terrain (tables, feature->terrain), layer,
                      hairline);
      }
}
