/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-map-export.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/pl-error.h"
#include "draw/pl-map-sheet.h"
#include "draw/pl-output.h"
#include "draw/pl-plan-art.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-deployment.h"
#include "store/pl-geojson.h"

/* The page is laid out in these units, and then scaled. It has the shape of A4. */
#define LONG_SIDE 1188.0
#define SHORT_SIDE 840.0
#define BORDER 34.0
#define HEADING 34.0

#define A4_POINTS 841.89
#define PNG_DENSITY 2.5

static const PlTerm formats[] = { { "png" }, { "svg" }, { "pdf" }, { "geojson" } };

const PlVocabulary pl_map_formats = PL_VOCABULARY (formats);

int
pl_map_format_of (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = strrchr (name, '.');

  return dot != NULL ? pl_vocabulary_find (&pl_map_formats, dot + 1) : PL_NONE;
}

static void
draw_heading (cairo_t *cr, const PlScenario *scenario, double left, double right, double bottom)
{
  const PlLettering bold = { "Serif Bold", 22, PL_INK_BLACK };
  const PlLettering plain = { "Sans", 12, PL_INK_BLACK };
  g_autofree char *size = pl_words_table_size (scenario);
  g_autoptr (PangoLayout) title = pl_lettering_lay_out (&bold, cr, scenario->title);
  double aside = pl_lettering_width (&plain, cr, size);

  pl_lettering_draw (&plain, cr, size, (PlSpot){ right - aside / 2, bottom - 16 });
  pango_layout_set_width (title, (int) (right - left - aside - 20) * PANGO_SCALE);
  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  cairo_move_to (cr, left, bottom - HEADING);
  pango_cairo_show_layout (cr, title);
  cairo_new_path (cr);
}

static void
draw_page (cairo_surface_t *surface,
           double scale,
           PlSpot size,
           const PlCampaign *campaign,
           const PlScenario *scenario)
{
  g_autoptr (PlScenario) deployed = pl_deployment_make (campaign, scenario);
  cairo_t *cr = cairo_create (surface);
  PlViewport viewport =
      pl_map_sheet_fit (&scenario->map, size.x - 2 * BORDER, size.y - 2 * BORDER - HEADING);
  double left;

  viewport.x += BORDER;
  viewport.y += BORDER + HEADING;
  left = MIN (viewport.x - PL_MAP_SHEET_MARGIN, size.x / 4);

  cairo_scale (cr, scale, scale);
  pl_ink_use (cr, PL_INK_WHITE, 1);
  cairo_paint (cr);

  draw_heading (cr, scenario, left, size.x - left, viewport.y - PL_MAP_SHEET_MARGIN);
  pl_map_sheet_draw (cr, &viewport, scenario, campaign->tables);
  pl_plan_art_draw (cr, &viewport, campaign, deployed, NULL);
  pl_plan_art_draw_names (cr, &viewport, scenario);
  cairo_destroy (cr);
}

/* cairo writes an SVG's text as outlines, which cannot be searched or read aloud. */
static void
describe_svg (GString *svg, const PlScenario *scenario)
{
  g_autofree char *words =
      g_markup_printf_escaped ("\n<title>%s</title>\n<desc>%s</desc>", scenario->title,
                               scenario->map.credit != NULL ? scenario->map.credit : "");

  g_string_insert (svg, strchr (strstr (svg->str, "<svg"), '>') + 1 - svg->str, words);
}

static cairo_surface_t *
new_surface (PlMapFormat format, PlSpot size, const PlScenario *scenario, GString *output)
{
  if (format == PL_MAP_FORMAT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) size.x, (int) size.y);
  if (format == PL_MAP_FORMAT_SVG)
    return cairo_svg_surface_create_for_stream (pl_output_append, output, size.x, size.y);

  return pl_output_new_pdf (output, size, scenario->title);
}

GBytes *
pl_map_export (const PlCampaign *campaign,
               const PlScenario *scenario,
               PlMapFormat format,
               GError **error)
{
  PlSpot size = scenario->map.width >= scenario->map.height ? (PlSpot){ LONG_SIDE, SHORT_SIDE }
                                                            : (PlSpot){ SHORT_SIDE, LONG_SIDE };
  double scale = format == PL_MAP_FORMAT_PNG ? PNG_DENSITY : A4_POINTS / LONG_SIDE;
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_surface_t *surface;

  if (format == PL_MAP_FORMAT_GEOJSON)
    return pl_geojson_write (scenario, campaign->tables, error);

  surface = new_surface (format, (PlSpot){ size.x * scale, size.y * scale }, scenario, output);
  draw_page (surface, scale, size, campaign, scenario);
  if (format == PL_MAP_FORMAT_PNG)
    cairo_surface_write_to_png_stream (surface, pl_output_append, output);
  if (!pl_output_finish (surface, error))
    return NULL;

  if (format == PL_MAP_FORMAT_SVG)
    describe_svg (output, scenario);

  return g_string_free_to_bytes (g_steal_pointer (&output));
}
