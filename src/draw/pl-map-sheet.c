/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-map-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/pl-terrain-art.h"

#define FOOT (12 * PL_INCH)
#define INK_MARGIN 0x5e5648

/* In surface units. The foot of the sheet holds the scale bar. */
#define MARGIN 16.0
#define FOOTER 24.0
#define GAP 6.0

/* A game inch is 100 m (§2.2). */
#define INCHES_PER_KM 10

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
  cairo_save (cr);
  cairo_translate (cr, viewport->x, viewport->y);
  cairo_scale (cr, viewport->scale, viewport->scale);
  cairo_rectangle (cr, 0, 0, (double) map->width / PL_INCH, (double) map->height / PL_INCH);
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  pl_terrain_art_draw (cr, map, tables, hairline / viewport->scale);
  cairo_restore (cr);
}

/* Columns are lettered and rows numbered, so that players can name a square foot. */
static void
draw_grid (cairo_t *cr, const PlViewport *viewport, const PlMap *map, PlSpot far)
{
  const PlLettering lettering = { "Sans", 10, INK_MARGIN };

  for (int i = 0; i * FOOT < MAX (map->width, map->height); i++)
    {
      PlSpot line = pl_viewport_project (viewport, (PlPoint){ i * FOOT, i * FOOT });
      double middle = viewport->scale * FOOT / PL_INCH / 2;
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
      const PlLabel *label = &g_array_index (map->labels, PlLabel, i);

      pl_lettering_draw (&letterings[label->kind], cr, label->text,
                         pl_viewport_project (viewport, label->at));
    }
}

static void
draw_footer (cairo_t *cr, const PlViewport *viewport, PlSpot far, gboolean in_centimetres)
{
  const PlLettering lettering = { "Sans", 10, INK_MARGIN };
  const char *caption = in_centimetres ? _ ("10 cm = 2.5 km") : _ ("10″ = 1 km");
  double y = round (far.y + FOOTER / 2);
  double step = viewport->scale * INCHES_PER_KM / 5;

  for (int i = 0; i < 5; i++)
    {
      cairo_rectangle (cr, viewport->x + i * step, y - 2.5, step, 5);
      pl_ink_fill_and_stroke (cr, i % 2 == 0 ? INK_MARGIN : PL_INK_WHITE, INK_MARGIN, 1);
    }
  pl_lettering_draw (
      &lettering, cr, caption,
      (PlSpot){ viewport->x + 5 * step + 8 + pl_lettering_width (&lettering, cr, caption) / 2, y });

  cairo_move_to (cr, far.x - 5, y - 8);
  cairo_rel_line_to (cr, 5, 16);
  cairo_rel_line_to (cr, -5, -4);
  cairo_rel_line_to (cr, -5, 4);
  cairo_close_path (cr);
  pl_ink_use (cr, INK_MARGIN, 1);
  cairo_fill (cr);
  pl_lettering_draw (&lettering, cr, C_ ("north", "N"), (PlSpot){ far.x - 17, y });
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
  draw_footer (cr, viewport, far, pl_scenario_has_option (scenario, PL_OPTION_CENTIMETRES));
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
