/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-terrain-art.h"

#include <math.h>

#include "survey/pl-bridges.h"

/* No art strays farther than this from its feature, besides a few hairlines. */
#define OVERHANG 1.2

/* A motif that repeats in fewer hairlines than this would be only a smudge. */
#define LEAST_SPACING 2.5

#define STREET_WIDTH 2.2

#define INK_CONTOUR 0xa9763b
#define INK_RIDGE 0x7a4a1c
#define INK_WATER 0x3d8bcb
#define INK_CASING 0x4a4038
#define INK_EARTH 0x5c3a21

typedef void (*Motif) (cairo_t *cr, double x, double y, guint noise);

typedef struct
{
  PlInk fill;
  PlInk line;
  double spacing; /* of the motif, in inches */
  Motif motif;
} AreaStyle;

/* Adds one repeat of a line's pattern, with x along the line and y to its right. */
typedef void (*Stamp) (cairo_t *cr, double length);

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

static void
add_grain (cairo_t *cr, double x, double y, guint noise)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + (noise % 7) * 0.03, y + (noise / 7 % 7) * 0.03, 0.05, 0, 2 * G_PI);
}

static void
add_ripple (cairo_t *cr, double x, double y, guint noise)
{
  cairo_move_to (cr, x - 0.3 + (noise % 5) * 0.08, y);
  cairo_rel_curve_to (cr, 0.2, -0.25, 0.4, 0.2, 0.6, -0.03);
  cairo_rel_curve_to (cr, -0.2, 0.35, -0.4, -0.1, -0.6, 0.03);
}

static gboolean
slows (const PlTerrain *terrain, PlMobility mobility)
{
  return terrain->cost[mobility] > PL_COST_NORMAL || terrain->cost[mobility] == PL_COST_IMPASSABLE;
}

/* Art follows what the ground does and not its id, so that a user's own terrain looks its part. */
static AreaStyle
area_style (const PlTerrain *terrain)
{
  gboolean stops_tracks = terrain->cost[PL_MOBILITY_TRACKED] == PL_COST_IMPASSABLE;

  if (terrain->is_water && stops_tracks)
    return (AreaStyle){ 0x9ccbec, INK_WATER, 1.3, add_ripple };
  if (terrain->is_water)
    return (AreaStyle){ 0xd8ecf5, INK_WATER, 0.33, add_grain };
  if (terrain->bogs)
    return (AreaStyle){ 0xd9e8dd, INK_WATER, 1.05, add_reeds };

  if (terrain->height > 0 && terrain->cover == PL_COVER_HEAVY && stops_tracks)
    return (AreaStyle){ 0x7d7876, 0x3d3846 };
  if (terrain->height > 0 && terrain->cover == PL_COVER_HEAVY)
    return (AreaStyle){ 0xe3dccf, 0x6e6a68, 1.0, add_house };
  if (terrain->height > 0 && stops_tracks)
    return (AreaStyle){ 0x98c283, 0x35652f, 0.8, add_conifer };
  if (terrain->height > 0 && slows (terrain, PL_MOBILITY_TRACKED))
    return (AreaStyle){ 0xb3d394, 0x4d7f3a, 0.62, add_tree };
  if (terrain->height > 0)
    return (AreaStyle){ 0xd3e4b4, 0x6f9a52, 0.95, add_tree };

  if (terrain->cover != PL_COVER_NONE || slows (terrain, PL_MOBILITY_TRACKED))
    return (AreaStyle){ 0xebe0c0, 0x9c8355, 0.6, add_stone };
  if (slows (terrain, PL_MOBILITY_WHEELED))
    return (AreaStyle){ 0xf5e2a3, 0xc19a3f, 0.38, add_grain };

  return (AreaStyle){ PL_INK_PAPER, 0xb8ad8f };
}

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

/* What can show through the clip, and @margin inches around it. */
static PlBox
find_view (cairo_t *cr, double margin)
{
  const PlViewport in_inches = { 1 };
  PlSpot near, far;

  cairo_clip_extents (cr, &near.x, &near.y, &far.x, &far.y);

  return (PlBox){ pl_viewport_unproject (&in_inches, (PlSpot){ near.x - margin, near.y - margin }),
                  pl_viewport_unproject (&in_inches, (PlSpot){ far.x + margin, far.y + margin }) };
}

/* The motifs lie on a grid that is fixed to the area, so that they hold still under a zoom. A
 * town's grid follows its first edge, and the others' rows are staggered. */
static void
scatter (cairo_t *cr, const PlOutline *outline, const AreaStyle *style)
{
  gboolean is_built = style->motif == add_house;
  PlPoint centre = pl_box_centre (outline->box);
  double angle =
      is_built ? pl_angle_to_radians (pl_point_bearing (outline->points[0], outline->points[1]))
               : 0;
  double sine = sin (angle);
  double cosine = cos (angle);
  PlSpot near, far;

  cairo_translate (cr, inches (centre.x), inches (centre.y));
  cairo_rotate (cr, angle);
  cairo_clip_extents (cr, &near.x, &near.y, &far.x, &far.y);

  for (int row = (int) floor (near.y / style->spacing) - 1; row * style->spacing < far.y + 0.5;
       row++)
    for (int column = (int) floor (near.x / style->spacing) - 2;
         column * style->spacing < far.x + 0.5; column++)
      {
        double x = (column + (is_built || row % 2 == 0 ? 0 : 0.5)) * style->spacing;
        double y = row * style->spacing;
        PlPoint at = { centre.x + (PlLength) ((x * cosine - y * sine) * PL_INCH),
                       centre.y + (PlLength) ((x * sine + y * cosine) * PL_INCH) };

        if (pl_outline_contains (outline, at))
          style->motif (cr, x, y,
                        ((guint) row * 73856093u ^ (guint) column * 19349663u) * 2654435761u >> 12);
      }
}

/* The fill covers the inner half of the border, and with it the slit that leads to any hole. */
static void
draw_area (cairo_t *cr, const PlOutline *outline, AreaStyle style, double hairline)
{
  cairo_save (cr);
  add_outline (cr, outline);
  pl_ink_use (cr, style.line, 1);
  cairo_set_line_width (cr, 1.6 * hairline);
  cairo_stroke_preserve (cr);
  pl_ink_use (cr, style.fill, 1);
  cairo_fill_preserve (cr);

  if (style.motif != NULL && style.spacing > LEAST_SPACING * hairline)
    {
      cairo_clip (cr);
      scatter (cr, outline, &style);
      pl_ink_use (cr, style.line, 0.8);
      cairo_fill (cr);
    }

  cairo_restore (cr);
}

static double
edge_length (const PlOutline *outline, int edge)
{
  return inches (pl_point_distance (outline->points[edge], pl_outline_edge_end (outline, edge)));
}

/* Puts the origin at @a, with x running towards @b. */
static void
look_along (cairo_t *cr, PlPoint a, PlPoint b)
{
  cairo_translate (cr, inches (a.x), inches (a.y));
  cairo_rotate (cr, atan2 (b.y - a.y, b.x - a.x));
}

/* Stretches @spacing a little, so that the line holds a whole number of repeats. */
static void
add_pattern (cairo_t *cr, const PlOutline *outline, double spacing, Stamp stamp)
{
  double length = 0;
  double edge_start = 0;
  int n_repeats;
  int edge = 0;

  for (int i = 0; i < pl_outline_n_edges (outline); i++)
    length += edge_length (outline, i);
  n_repeats = MAX ((int) lround (length / spacing), 1);

  cairo_new_path (cr);
  for (int i = 0; i < n_repeats; i++)
    {
      double along = (i + 0.5) * length / n_repeats;

      while (edge + 1 < pl_outline_n_edges (outline)
             && edge_start + edge_length (outline, edge) < along)
        edge_start += edge_length (outline, edge++);

      cairo_save (cr);
      look_along (cr, outline->points[edge], pl_outline_edge_end (outline, edge));
      cairo_translate (cr, along - edge_start, 0);
      stamp (cr, length / n_repeats);
      cairo_restore (cr);
    }
}

static void
stamp_battlement (cairo_t *cr, double length)
{
  cairo_line_to (cr, -length / 4, 0.16);
  cairo_line_to (cr, -length / 4, -0.16);
  cairo_line_to (cr, length / 4, -0.16);
  cairo_line_to (cr, length / 4, 0.16);
}

static void
stamp_zigzag (cairo_t *cr, double length)
{
  cairo_line_to (cr, -length / 4, -0.17);
  cairo_line_to (cr, length / 4, 0.17);
}

static void
stamp_tooth (cairo_t *cr, double length)
{
  cairo_move_to (cr, -length * 0.35, 0);
  cairo_line_to (cr, 0, 0.55);
  cairo_line_to (cr, length * 0.35, 0);
  cairo_close_path (cr);
}

/* A long stroke and a short one on each side. */
static void
stamp_hachures (cairo_t *cr, double length)
{
  for (int side = -1; side <= 1; side += 2)
    for (int half = -1; half <= 1; half += 2)
      {
        cairo_move_to (cr, (half * 0.25 - 0.15) * length, 0);
        cairo_line_to (cr, half * 0.25 * length, side * (half == side ? 0.95 : 0.55));
        cairo_line_to (cr, (half * 0.25 + 0.15) * length, 0);
        cairo_close_path (cr);
      }
}

static void
stamp_cross (cairo_t *cr, double length)
{
  cairo_move_to (cr, -0.2, -0.2);
  cairo_line_to (cr, 0.2, 0.2);
  cairo_move_to (cr, -0.2, 0.2);
  cairo_line_to (cr, 0.2, -0.2);
}

static void
stamp_bead (cairo_t *cr, double length)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 0.17, 0, 2 * G_PI);
}

static void
stamp_pier (cairo_t *cr, double length)
{
  cairo_rectangle (cr, -0.12, -0.15, 0.24, 0.3);
}

static void
stroke_dashed (cairo_t *cr, const PlOutline *outline, PlInk ink, double width, double dash)
{
  const double dashes[] = { dash, dash * 0.8 };

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  stroke (cr, outline, ink, width);
  cairo_restore (cr);
}

/* The ground shows through, since it still counts. Deliberate works have battlements. */
static void
draw_works (cairo_t *cr, const PlOutline *outline, const PlTerrain *terrain, double hairline)
{
  add_outline (cr, outline);
  pl_ink_use (cr, 0xb5835a, 0.35);
  cairo_fill (cr);

  if (terrain->works == 1)
    {
      stroke_dashed (cr, outline, INK_EARTH, MAX (0.09, 1.2 * hairline), 0.3);
      return;
    }

  add_pattern (cr, outline, 0.8, stamp_battlement);
  cairo_close_path (cr);
  pl_ink_use (cr, INK_EARTH, 1);
  cairo_set_line_width (cr, MAX (0.09, 1.2 * hairline));
  cairo_stroke (cr);
}

/* Each level deepens the tint of the one below. */
static void
tint_hill (cairo_t *cr, const PlOutline *outline)
{
  add_outline (cr, outline);
  pl_ink_use (cr, INK_CONTOUR, 0.09);
  cairo_fill (cr);
}

/* Hachures taper down both slopes, since plain ticks would read as a railway. */
static void
draw_ridge (cairo_t *cr, const PlOutline *outline, double hairline)
{
  add_pattern (cr, outline, MAX (0.5, 6 * hairline), stamp_hachures);
  pl_ink_use (cr, INK_RIDGE, 0.7);
  cairo_fill (cr);
  stroke (cr, outline, INK_RIDGE, MAX (0.07, hairline));
}

typedef enum
{
  OBSTACLE_STREAM,
  OBSTACLE_TRENCH,
  OBSTACLE_CLIFF,
  OBSTACLE_RIDGE,
  OBSTACLE_HEDGE,
  OBSTACLE_WALL,
  OBSTACLE_WIRE,
} Obstacle;

static Obstacle
obstacle_for (const PlTerrain *terrain)
{
  if (pl_terrain_is_wet (terrain))
    return OBSTACLE_STREAM;
  if (terrain->is_dug)
    return OBSTACLE_TRENCH;
  if (terrain->is_climbable)
    return OBSTACLE_CLIFF;
  if (terrain->height > 0)
    return terrain->cost[PL_MOBILITY_TRACKED] == 0 ? OBSTACLE_RIDGE : OBSTACLE_HEDGE;

  return terrain->cover != PL_COVER_NONE ? OBSTACLE_WALL : OBSTACLE_WIRE;
}

/* A cliff's teeth point to the right of its line, which should be downhill. */
static void
draw_obstacle (cairo_t *cr, const PlOutline *outline, const PlTerrain *terrain, double hairline)
{
  double width = MAX (0.11, 1.4 * hairline);

  switch (obstacle_for (terrain))
    {
    case OBSTACLE_STREAM:
      stroke (cr, outline, INK_WATER, MAX (0.26, 1.5 * hairline));
      break;
    case OBSTACLE_TRENCH:
      stroke (cr, outline, 0xdcc3a0, 0.6);
      add_pattern (cr, outline, 0.7, stamp_zigzag);
      pl_ink_use (cr, INK_EARTH, 1);
      cairo_set_line_width (cr, width);
      cairo_stroke (cr);
      break;
    case OBSTACLE_CLIFF:
      stroke (cr, outline, INK_CASING, width);
      add_pattern (cr, outline, 0.55, stamp_tooth);
      cairo_fill (cr);
      break;
    case OBSTACLE_RIDGE:
      draw_ridge (cr, outline, hairline);
      break;
    case OBSTACLE_HEDGE:
      stroke (cr, outline, terrain->cover == PL_COVER_HEAVY ? 0x6e6a68 : 0x4d7f3a, width);
      add_pattern (cr, outline, 0.55, stamp_bead);
      cairo_fill (cr);
      break;
    case OBSTACLE_WALL:
      stroke (cr, outline, 0x5e5c64, width);
      add_pattern (cr, outline, 0.6, stamp_pier);
      cairo_fill (cr);
      break;
    case OBSTACLE_WIRE:
    default:
      stroke (cr, outline, INK_CASING, hairline);
      add_pattern (cr, outline, 0.8, stamp_cross);
      cairo_stroke (cr);
      break;
    }
}

/* A deck between parapets, from @start to @end inches along x. A parapet flares where it lands. */
static void
draw_span (cairo_t *cr, double start, double end, const gboolean lands[2], double hairline)
{
  double half = MAX (0.36, 4 * hairline);

  cairo_new_path (cr);
  cairo_rectangle (cr, start, -half, end - start, 2 * half);
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_fill (cr);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_new_sub_path (cr);
      if (lands[0])
        cairo_line_to (cr, start - 0.3, side * (half + 0.3));
      cairo_line_to (cr, start, side * half);
      cairo_line_to (cr, end, side * half);
      if (lands[1])
        cairo_line_to (cr, end + 0.3, side * (half + 0.3));
    }

  pl_ink_use (cr, PL_INK_BLACK, 1);
  cairo_set_line_width (cr, MAX (0.1, 1.3 * hairline));
  cairo_stroke (cr);
}

static void
draw_bridges (cairo_t *cr, const PlMap *map, const PlTables *tables, PlBox view, double hairline)
{
  const double abutment = 0.35;
  g_autoptr (GArray) spans = pl_bridges_list (map, tables, &view);

  for (guint i = 0; i < spans->len; i++)
    {
      const PlSpan *span = &g_array_index (spans, PlSpan, i);
      double length = inches (pl_point_distance (span->from, span->to));

      cairo_save (cr);
      look_along (cr, span->from, span->to);
      draw_span (cr, span->start * length - span->lands[0] * abutment,
                 span->end * length + span->lands[1] * abutment, span->lands, hairline);
      cairo_restore (cr);
    }
}

/* From the bottom up. Contours go over woods and towns, whose height they decide. Every road's
 * casing goes under every road's surface, so junctions join. */
typedef enum
{
  LAYER_RELIEF,
  LAYER_AREAS,
  LAYER_CONTOURS,
  LAYER_WORKS,
  LAYER_OBSTACLES,
  LAYER_BRIDGES,
  LAYER_CASINGS,
  LAYER_SURFACES,
} Layer;

/* At the scale of single figures a road is a street, and a building has room inside for its men.
 * Returns whether @terrain is one of those. */
static gboolean
draw_close_up (
    cairo_t *cr, const PlOutline *outline, const PlTerrain *terrain, Layer layer, double hairline)
{
  gboolean is_street =
      terrain->layout == PL_LAYOUT_ROUTE && terrain->cost[PL_MOBILITY_WHEELED] == PL_COST_NORMAL;
  gboolean is_building = terrain->layout == PL_LAYOUT_AREA && terrain->height > 0
                         && terrain->cover == PL_COVER_HEAVY
                         && terrain->cost[PL_MOBILITY_TRACKED] == PL_COST_IMPASSABLE;

  if (is_street && layer == LAYER_RELIEF)
    stroke (cr, outline, 0xb8ad8f, STREET_WIDTH + 2 * hairline);
  else if (is_street && layer == LAYER_AREAS)
    stroke (cr, outline, 0xe6e0d4, STREET_WIDTH);
  else if (is_building && layer == LAYER_CONTOURS)
    draw_area (cr, outline, (AreaStyle){ 0xcfc9c2, 0x3d3846 }, MAX (hairline, 0.17));

  return is_street || is_building;
}

static void
draw_feature (
    cairo_t *cr, const PlTables *tables, const PlFeature *feature, Layer layer, double hairline)
{
  const PlOutline *outline = &feature->outline;
  const PlTerrain *terrain = pl_tables_terrain (tables, feature->terrain);
  gboolean is_area = terrain->layout == PL_LAYOUT_AREA;
  gboolean is_route = terrain->layout == PL_LAYOUT_ROUTE;
  gboolean is_road = is_route && terrain->cost[PL_MOBILITY_WHEELED] != PL_COST_IMPASSABLE
                     && terrain->cost[PL_MOBILITY_WHEELED] < PL_COST_NORMAL;

  if (tables->has_values && draw_close_up (cr, outline, terrain, layer, hairline))
    return;

  if (layer == LAYER_RELIEF && terrain->layout == PL_LAYOUT_RELIEF)
    tint_hill (cr, outline);
  else if (layer == LAYER_AREAS && is_area && terrain->works == 0)
    draw_area (cr, outline, area_style (terrain), hairline);
  else if (layer == LAYER_CONTOURS && terrain->layout == PL_LAYOUT_RELIEF)
    stroke (cr, outline, INK_CONTOUR, hairline);
  else if (layer == LAYER_WORKS && is_area && terrain->works > 0)
    draw_works (cr, outline, terrain, hairline);
  else if (layer == LAYER_OBSTACLES && terrain->layout == PL_LAYOUT_OBSTACLE)
    draw_obstacle (cr, outline, terrain, hairline);

  else if (layer == LAYER_CASINGS && is_road)
    stroke (cr, outline, INK_CASING, 0.34 + 1.6 * hairline);
  else if (layer == LAYER_CASINGS && is_route)
    {
      /* The pale bed keeps a path in sight among trees. */
      stroke (cr, outline, 0xefe6cb, 0.34);
      stroke_dashed (cr, outline, INK_CASING, MAX (0.09, hairline), 0.5);
    }
  else if (layer == LAYER_SURFACES && is_road)
    stroke (cr, outline, 0xf6d58a, 0.34);
}

void
pl_terrain_art_draw (cairo_t *cr, const PlMap *map, const PlTables *tables, double hairline)
{
  PlBox view = find_view (cr, OVERHANG + 5 * hairline);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  for (Layer layer = LAYER_RELIEF; layer <= LAYER_SURFACES; layer++)
    {
      if (layer == LAYER_BRIDGES)
        draw_bridges (cr, map, tables, view, hairline);

      for (guint i = 0; i < map->features->len; i++)
        if (pl_boxes_overlap (view, pl_map_feature (map, i)->outline.box))
          draw_feature (cr, tables, pl_map_feature (map, i), layer, hairline);
    }

  cairo_new_path (cr);
}
