/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-swatch.h"

#include "draw/pl-map-sheet.h"
#include "terrain/pl-shapes.h"

/* Pixels to the inch, for a typical patch. */
#define SCALE 9

typedef struct
{
  PlMap map;
  PlTables *tables;
} Swatch;

static void
free_swatch (gpointer data)
{
  pl_map_clear (&((Swatch *) data)->map);
  pl_tables_unref (((Swatch *) data)->tables);
  g_free (data);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Swatch *swatch = data;

  pl_ink_add_pill (cr, 0, 0, width, height, 4);
  cairo_clip (cr);
  pl_map_sheet_draw_thumbnail (cr, &swatch->map, swatch->tables, width, height);
}

static GArray *
make_patch (const PlTerrain *terrain, const PlMap *map)
{
  if (!pl_terrain_is_closed (terrain))
    return pl_shapes_make (PL_SHAPE_STRAIGHT, map->width, 0, 0);
  if (pl_shapes_is_structure (terrain))
    return pl_shapes_make (PL_SHAPE_RECTANGLE, map->width * 3 / 5, map->height / 2, 0);
  if (terrain->layout == PL_LAYOUT_RELIEF)
    return pl_shapes_make (PL_SHAPE_OVAL, map->width * 4 / 5, map->height * 3 / 4, 0);

  return pl_shapes_make (PL_SHAPE_RECTANGLE, map->width * 2, map->height * 2, 0);
}

GtkWidget *
pl_swatch_new (PlTables *tables, int terrain, const GArray *shape, int width, int height)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                  height, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Swatch *swatch = g_new0 (Swatch, 1);
  PlPoint half = shape != NULL ? pl_polyline_outline (shape, FALSE).box.max : (PlPoint){ 0 };
  PlLength pixel = MAX (PL_INCH / SCALE, MAX (half.x / (width / 2 - 2), half.y / (height / 2 - 2)));
  g_autoptr (GArray) patch = NULL;
  g_autoptr (GArray) placed = NULL;

  pl_map_init (&swatch->map);
  swatch->map.width = width * pixel;
  swatch->map.height = height * pixel;
  swatch->tables = g_atomic_rc_box_acquire (tables);

  patch = make_patch (pl_tables_terrain (tables, terrain), &swatch->map);
  placed = pl_shapes_place (shape != NULL ? shape : patch, pl_map_centre (&swatch->map), 0);
  pl_polyline_add_to_map (placed, &swatch->map, terrain,
                          pl_terrain_is_closed (pl_tables_terrain (tables, terrain)));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, swatch, free_swatch);

  return area;
}
