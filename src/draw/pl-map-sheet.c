/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-map-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/pl-backdrop.h"
#include "draw/pl-terrain-art.h"
#include "narrate/pl-words.h"

#define INK_MARGIN 0x5e5648

/* In surface units. The foot of the sheet holds the scale bar. */
#define MARGIN PL_MAP_SHEET_MARGIN
#define FOOTER 24.0
#define GAP 6.0

/* A game inch is 100 m (§2.2). */
#define INCHES_PER_KM (1000.0 / PL_METRES_PER_INCH)

/* How strongly a backdrop shows while it is traced, and the terrain while it is played over. */
#define TRACING_ALPHA 0.55
#define PLAYING_ALPHA 0.4

PlViewport
pl_map_sheet_fit (const PlMap *map, double width, double height)
{
  double border = 2 * (MARGIN + GAP);
  double scale = MAX (MIN ((width - border) * PL_INCH / map->width,
                           (height - border - FOOTER + MARGIN) * PL_INCH / map->height),
                      0.1);

  return (PlViewport){ scale, round ((width - scale * map->width / PL_INCH) / 2),
                       round ((height - FOOTER + MARGIN - scale * map->height / PL_INCH) / 2) };
}

static void
draw_terrain (cairo_t *cr,
              const PlViewport *viewport,
              const PlMap *map,
              const PlTables *tables,
              double hairline)
{
  PlBackdropUse use = map->backdrop.picture != NULL ? map->backdrop.use : PL_BACKDROP_HIDDEN;

  cairo_save (cr);
  cairo_translate (cr, viewport->x, viewport->y);
  cairo_scale (cr, viewport->scale, viewport->scale);
  cairo_rectangle (cr, 0, 0, (double) map->width / PL_INCH, (double) map->height / PL_INCH);
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  if (use != PL_BACKDROP_HIDDEN)
    {
      pl_backdrop_draw (&map->backdrop, cr, use == PL_BACKDROP_TRACE ? TRACING_ALPHA : 1);
      cairo_push_group (cr);
    }

  pl_terrain_art_draw (cr, map, tables, hairline / viewport->scale);

  if (use != PL_BACKDROP_HIDDEN)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, use == PL_BACKDROP_TRACE ? 0.85 : PLAYING_ALPHA);
    }
  cairo_restore (cr);
}

/* Columns are lettered and rows numbered, so that players can name a square foot. */
static void
draw_grid (cairo_t *cr, const PlViewport *viewport, const PlMap *map, PlSpot far)
{
  const PlLettering lettering = { "Sans", 10, INK_MARGIN };
  int stride = (int) ceil (1.5 * lettering.size / (viewport->scale * PL_FOOT / PL_INCH));

  for (int i = 0; i * PL_FOOT < MAX (map->width, map->height); i += stride)
    {
      PlSpot line = pl_viewport_project (viewport, (PlPoint){ i * PL_FOOT, i * PL_FOOT });
      double middle = viewport->scale * PL_FOOT / PL_INCH / 2;
      g_autofree char *letter = g_strdup_printf ("%c", 'A' + i % 26);
      g_autofree char *number = g_strdup_printf ("%d", i + 1);

      if (line.x < far.x)
        {
          pl_lettering_draw (&lettering, cr, letter,
                             (PlSpot){ MIN (line.x + middle, far.x), viewport->y - MARGIN / 2 });
          cairo_rectangle (cr, round (line.x), viewport->y, 1, far.y - viewport->y);
          pl_ink_use (cr, PL_INK_BLUE, 0.16);
          cairo_fill (cr);
        }

      if (line.y < far.y)
        {
          pl_lettering_draw (&lettering, cr, number,
                             (PlSpot){ viewport->x - MARGIN / 2, MIN (line.y + middle, far.y) });
          cairo_rectangle (cr, viewport->x, round (line.y), far.x - viewport->x, 1);
          pl_ink_use (cr, PL_INK_BLUE, 0.16);
          cairo_fill (cr);
        }
    }

  cairo_rectangle (cr, viewport->x, viewport->y, far.x - viewport->x, far.y - viewport->y);
  pl_ink_use (cr, INK_MARGIN, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_labels (cairo_t *cr, const PlViewport *viewport, const PlMap *map)
{
  double size = CLAMP (viewport->scale * 1.05, 10, 22);
  const PlLettering letterings[] = {
    [PL_LABEL_PLACE] = { "Serif Bold", size, 0x3d3846, TRUE },
    [PL_LABEL_LAND] = { "Serif Italic", size, 0x7a4a1c, TRUE },
    [PL_LABEL_WATER] = { "Serif Italic", size, 0x1c64a0, TRUE },
  };

  for (guint i = 0; i < map->labels->len; i++)
    {
      const PlLabel *label = pl_map_label (map, i);
      PlSpot at = pl_viewport_project (viewport, label->at);

      if (pl_boxes_overlap (pl_box_around (label->at, label->at, PL_INCH),
                            (PlBox){ .max = { map->width, map->height } })
          && pl_ink_is_in_view (cr, at, size * (double) strlen (label->text), size))
        pl_lettering_draw (&letterings[label->kind], cr, label->text, at);
    }
}

static void
draw_north_arrow (cairo_t *cr, const PlLettering *lettering, const PlMap *map, PlSpot at)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, map->is_real ? -pl_angle_to_radians (map->site.bearing) : 0);
  cairo_move_to (cr, 0, -8);
  cairo_rel_line_to (cr, 5, 16);
  cairo_rel_line_to (cr, -5, -4);
  cairo_rel_line_to (cr, -5, 4);
  cairo_close_path (cr);
  pl_ink_use (cr, INK_MARGIN, 1);
  cairo_fill (cr);
  cairo_restore (cr);

  pl_lettering_draw (lettering, cr, C_ ("north", "N"), (PlSpot){ at.x - 15, at.y });
}

/* The bar is a kilometre long, or on a small table 100 m. Figures have no ground scale. */
static void
draw_footer (cairo_t *cr,
             const PlViewport *viewport,
             PlSpot far,
             const PlScenario *scenario,
             gboolean has_ground_scale)
{
  const PlLettering lettering = { "Sans", 10, INK_MARGIN };
  const PlLettering credit = { "Sans", 9, PL_INK_BLACK, TRUE };
  const PlMap *map = &scenario->map;
  double inches = !has_ground_scale                          ? 5
                  : map->width < 2 * INCHES_PER_KM * PL_INCH ? 1
                                                             : INCHES_PER_KM;
  g_autofree char *length = pl_words_measure (scenario, (PlLength) inches * PL_INCH);
  const char *ground = inches == 1 ? _ ("100 m") : _ ("1 km");
  g_autofree char *caption = !has_ground_scale ? g_strdup (length)
                             : map->units == PL_UNITS_METRES
                                 ? g_strdup (ground)
                                 : g_strdup_printf ("%s = %s", length, ground);
  double y = round (far.y + FOOTER / 2);
  double step = viewport->scale * inches / 5;
  double left = viewport->x + 5 * step + 8;

  for (int i = 0; i < 5; i++)
    {
      cairo_rectangle (cr, viewport->x + i * step, y - 2.5, step, 5);
      pl_ink_fill_and_stroke (cr, i % 2 == 0 ? INK_MARGIN : PL_INK_WHITE, INK_MARGIN, 1);
    }
  pl_lettering_draw (&lettering, cr, caption,
                     (PlSpot){ left + pl_lettering_width (&lettering, cr, caption) / 2, y });
  draw_north_arrow (cr, &lettering, map, (PlSpot){ far.x - 5, y });

  /* Where the footer has no room for the credit, it goes just inside the table. */
  if (map->credit != NULL)
    {
      double width = pl_lettering_width (&credit, cr, map->credit);

      left += pl_lettering_width (&lettering, cr, caption) + 16;
      pl_lettering_draw (&credit, cr, map->credit,
                         left + width < far.x - 32
                             ? (PlSpot){ left + width / 2, y }
                             : (PlSpot){ viewport->x + 4 + width / 2, far.y - 8 });
    }
}

void
pl_map_sheet_draw (cairo_t *cr,
                   const PlViewport *viewport,
                   const PlScenario *scenario,
                   const PlTables *tables)
{
  const PlMap *map = &scenario->map;
  PlSpot far = pl_viewport_project (viewport, (PlPoint){ map->width, map->height });

  pl_ink_add_pill (cr, viewport->x - MARGIN, viewport->y - MARGIN, far.x - viewport->x + 2 * MARGIN,
                   far.y - viewport->y + MARGIN + FOOTER, 3);
  pl_ink_fill_and_stroke (cr, 0xfbf8ee, 0xcfc8b4, 1);

  draw_terrain (cr, viewport, map, tables, 1);
  draw_grid (cr, viewport, map, far);
  draw_labels (cr, viewport, map);
  draw_footer (cr, viewport, far, scenario, !tables->has_values);
}

void
pl_map_sheet_draw_thumbnail (
    cairo_t *cr, const PlMap *map, const PlTables *tables, double width, double height)
{
  double scale = MAX (width * PL_INCH / map->width, height * PL_INCH / map->height);
  PlViewport viewport = { scale, (width - scale * map->width / PL_INCH) / 2,
                          (height - scale * map->height / PL_INCH) / 2 };

  draw_terrain (cr, &viewport, map, tables, 0.6);
}
