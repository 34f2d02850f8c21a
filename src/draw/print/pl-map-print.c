/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/print/pl-map-print.h"

#include "draw/pl-map-sheet.h"
#include "draw/pl-overlay.h"
#include "draw/pl-plan-art.h"

/* A turn's map is drawn this wide, as on a small screen, and then reduced. */
#define TURN_WIDTH 680.0

/* A map may shrink to this share of its height, to stay on the page with its text. */
#define LEAST_SHARE 0.8

static PlSpot
measure (const PlMap *map, double width, double most_height)
{
  return (PlSpot){ width,
                   MIN (width * map->height / map->width + 2 * PL_MAP_SHEET_MARGIN, most_height) };
}

/* The ground is recorded once, and so is in the file only once. */
static cairo_surface_t *
record_ground (const PlSetting *setting, const PlViewport *viewport, PlSpot size)
{
  cairo_surface_t *ground = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.x, size.y });
  cairo_t *cr = cairo_create (ground);

  pl_map_sheet_draw (cr, viewport, setting->scenario, setting->tables);
  cairo_destroy (cr);
  return ground;
}

guint
pl_map_print_turns (PlPress *press, const PlReport *report, guint first)
{
  const PlLettering lettering = { "Sans Bold", 11, PL_INK_GREY };
  const PlSetting *setting = &pl_report_block (report, first)->setting;
  double half = (press->width - PL_PRESS_GUTTER) / 2;
  PlSpot size = measure (&setting->scenario->map, TURN_WIDTH, TURN_WIDTH);
  PlViewport viewport = pl_map_sheet_fit (&setting->scenario->map, size.x, size.y);
  cairo_surface_t *ground = record_ground (setting, &viewport, size);
  double height = size.y * half / TURN_WIDTH + 34;
  guint count = 0;

  for (; first + count < report->blocks->len
         && pl_report_block (report, first + count)->kind == PL_BLOCK_MAP;
       count++)
    {
      const PlBlock *block = pl_report_block (report, first + count);
      g_autoptr (PangoLayout) caption = pl_press_lay_out (press, &lettering, block->text, half);
      double x = press->left + count % 2 * (half + PL_PRESS_GUTTER);

      if (count % 2 == 0)
        {
          pl_press_make_room (press, height);
          press->y += height;
        }

      pl_press_show (press, caption, lettering.ink, x, press->y - height + 18);

      cairo_save (press->cr);
      cairo_translate (press->cr, x, press->y - height + 34);
      cairo_scale (press->cr, half / TURN_WIDTH, half / TURN_WIDTH);
      cairo_set_source_surface (press->cr, ground, 0, 0);
      cairo_rectangle (press->cr, 0, 0, size.x, size.y);
      cairo_clip (press->cr);
      cairo_paint (press->cr);
      pl_overlay_draw_battle (press->cr, &viewport, report->campaign, setting->scenario,
                              block->state);
      cairo_restore (press->cr);
    }

  cairo_surface_destroy (ground);
  return count;
}

static void
draw_foot_grid (cairo_t *cr, const PlViewport *viewport, const PlMap *map)
{
  PlSpot far = pl_viewport_project (viewport, (PlPoint){ map->width, map->height });

  for (PlLength at = PL_FOOT; at < MAX (map->width, map->height); at += PL_FOOT)
    {
      PlSpot line = pl_viewport_project (viewport, (PlPoint){ at, at });

      if (at < map->width)
        cairo_rectangle (cr, line.x - 0.5, viewport->y, 1, far.y - viewport->y);
      if (at < map->height)
        cairo_rectangle (cr, viewport->x, line.y - 0.5, far.x - viewport->x, 1);
    }

  pl_ink_use (cr, PL_INK_BLACK, 0.7);
  cairo_fill (cr);
}

static gboolean
is_crowded (const GArray *taken, PlSpot spot)
{
  for (guint i = 0; i < taken->len; i++)
    if (fabs (g_array_index (taken, PlSpot, i).x - spot.x) < 24
        && fabs (g_array_index (taken, PlSpot, i).y - spot.y) < 17)
      return TRUE;

  return FALSE;
}

/* A number goes in the middle of its piece or, if that is taken, on its outline. */
static void
draw_numbers (cairo_t *cr, const PlViewport *viewport, const PlMap *map)
{
  const PlLettering lettering = { "Sans Bold", 10, PL_INK_WHITE };
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (PlSpot));

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlOutline *outline = &pl_map_feature (map, i)->outline;
      PlPoint middle = pl_map_clamp (map, pl_box_centre (outline->box));
      g_autofree char *number = g_strdup_printf ("%u", taken->len + 1);
      PlSpot spot = pl_viewport_project (
          viewport, outline->closed && pl_outline_contains (outline, middle)
                        ? middle
                        : pl_map_clamp (map, pl_outline_nearest (outline, middle, NULL)));

      if (!pl_map_shows (map, pl_map_feature (map, i)))
        continue;

      for (int j = 0; j < outline->n_points && is_crowded (taken, spot); j++)
        spot = pl_viewport_project (
            viewport,
            pl_map_clamp (map, outline->points[(j + outline->n_points / 2) % outline->n_points]));

      g_array_append_val (taken, spot);
      pl_lettering_draw_tag (&lettering, cr, number, spot, PL_INK_BLACK);
    }
}

void
pl_map_print_sheet (PlPress *press, const PlCampaign *campaign, const PlBlock *block)
{
  const PlScenario *scenario = block->setting.scenario;
  PlSpot size = measure (&scenario->map, press->width, press->width * 0.8);
  PlViewport viewport;

  press->y += 12;
  pl_press_make_room (press, size.y * LEAST_SHARE);
  size.y = MIN (size.y, press->bottom - press->y);
  viewport = pl_map_sheet_fit (&scenario->map, size.x, size.y);

  cairo_save (press->cr);
  cairo_translate (press->cr, press->left, press->y);
  pl_map_sheet_draw (press->cr, &viewport, scenario, block->setting.tables);

  if (block->kind == PL_BLOCK_LAYOUT)
    {
      draw_foot_grid (press->cr, &viewport, &scenario->map);
      draw_numbers (press->cr, &viewport, &scenario->map);
    }
  else
    {
      pl_plan_art_draw (press->cr, &viewport, campaign, scenario, block->state);
      pl_plan_art_draw_names (press->cr, &viewport, scenario);
      pl_overlay_draw_deployment (press->cr, &viewport, campaign, scenario, block->state);
    }

  cairo_restore (press->cr);
  press->y += size.y;
}
