/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kept picture of a map, and the image under it. */

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "draw/pl-backdrop.h"
#include "draw/pl-layer.h"
#include "draw/pl-map-sheet.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#define WIDTH 400
#define HEIGHT 300

static void
paint_sheet (cairo_t *cr, const PlViewport *viewport, gpointer campaign)
{
  pl_map_sheet_draw (cr, viewport, pl_campaign_scenario (campaign, 0),
                     ((const PlCampaign *) campaign)->tables);
}

static guint32 *
render (PlLayer *layer, PlViewport viewport)
{
  guint32 *pixels = g_new0 (guint32, WIDTH * HEIGHT);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, WIDTH * 4);
  cairo_t *cr = cairo_create (surface);

  pl_layer_draw (layer, cr, &viewport, WIDTH, HEIGHT, 1);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return pixels;
}

static gboolean
look_alike (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 32; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > 40)
      return FALSE;

  return TRUE;
}

static void
test_a_panned_picture_is_what_a_fresh_one_would_be (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("crossing", NULL);

  for (gboolean is_recorded = FALSE; is_recorded <= TRUE; is_recorded++)
    {
      PlLayer layer = { paint_sheet, campaign, is_recorded };
      g_autofree guint32 *panned = NULL;
      g_autofree guint32 *fresh = NULL;
      int n_unlike = 0;

      for (int step = 0; step < 12; step++)
        {
          g_free (panned);
          panned = render (&layer, (PlViewport){ 20, -500 + 17 * step, -200 - 11 * step });
        }

      pl_layer_clear (&layer);
      fresh = render (&layer, (PlViewport){ 20, -500 + 17 * 11, -200 - 11 * 11 });
      pl_layer_clear (&layer);

      for (int i = 0; i < WIDTH * HEIGHT; i++)
        n_unlike += !look_alike (panned[i], fresh[i]);
      g_assert_cmpint (n_unlike, <, 20);
      g_assert_cmphex (fresh[0] >> 24, ==, 0xff);
    }
}

/* 200 by 100 pixels: red on the left, and blue on the right. */
static PlPicture *
load_flag (void)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 100);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (image, 0, 0, 100, 100);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  PlPicture *picture;

  g_assert_null (pl_backdrop_load_picture (file, NULL));
  gdk_pixbuf_fill (image, 0x0000ffff);
  gdk_pixbuf_fill (left, 0xff0000ff);
  gdk_pixbuf_save (image, g_file_peek_path (file), "png", NULL, NULL);
  picture = pl_backdrop_load_picture (file, NULL);
  g_file_delete (file, NULL, NULL);

  return picture;
}

static void
test_two_points_scale_and_turn_an_image_that_the_file_keeps (void)
{
  /* Laid on 72″ by 48″ it spans the width, and these are the middles of its halves. */
  const PlPoint from[] = { { 18000, 24000 }, { 54000, 24000 } };
  const PlPoint to[] = { { 30000, 10000 }, { 30000, 28000 } };
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  PlMap *map = &pl_campaign_scenario (campaign, 0)->map;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PlCampaign) read = NULL;
  g_autofree guint32 *pixels = NULL;
  PlLayer layer = { paint_sheet };

  pl_map_strip (map);
  pl_backdrop_lay (map, load_flag ());
  map->backdrop.use = PL_BACKDROP_PLAY;
  g_assert_false (pl_backdrop_pin (&map->backdrop, from, (const PlPoint[]){ to[0], to[0] }));
  g_assert_true (pl_backdrop_pin (&map->backdrop, from, to));
  g_assert_cmpint (map->backdrop.width, ==, 36000);

  bytes = pl_campaign_to_bytes (campaign);
  read = pl_campaign_from_bytes (bytes, NULL);
  layer.data = read;
  pixels = render (&layer, (PlViewport){ 5, 0, 0 });
  pl_layer_clear (&layer);
  g_assert_true (look_alike (pixels[50 * WIDTH + 150], 0xffff0000));
  g_assert_true (look_alike (pixels[140 * WIDTH + 150], 0xff0000ff));
  g_assert_true (look_alike (pixels[140 * WIDTH + 50], 0xff000000 | PL_INK_PAPER));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/draw/layers/a-panned-picture-is-what-a-fresh-one-would-be",
                   test_a_panned_picture_is_what_a_fresh_one_would_be);
  g_test_add_func ("/draw/layers/two-points-scale-and-turn-an-image-that-the-file-keeps",
                   test_two_points_scale_and_turn_an_image_that_the_file_keeps);

  return g_test_run ();
}
