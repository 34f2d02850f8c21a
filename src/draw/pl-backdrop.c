/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-backdrop.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "base/pl-error.h"

/* About 40 pixels to the inch on a 6' table. */
#define MAX_PIXELS 3000
#define JPEG_QUALITY "85"

/* A picture is unpacked whole before it is shrunk, however small its file is. */
#define MAX_MEGAPIXELS 64
#define MAX_MEGABYTES 64

typedef struct
{
  int width, height;
  guint32 pixels[];
} Decoded;

typedef struct
{
  gint64 most_pixels;
  gboolean is_exceeded;
} Limit;

/* A size of nothing stops the loader before it has made room for any. */
static void
limit_size (GdkPixbufLoader *loader, int width, int height, Limit *limit)
{
  double shrink = (double) MAX_PIXELS / MAX (width, height);

  limit->is_exceeded = (gint64) width * height > limit->most_pixels;
  if (limit->is_exceeded)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (shrink < 1)
    gdk_pixbuf_loader_set_size (loader, MAX ((int) lround (width * shrink), 1),
                                MAX ((int) lround (height * shrink), 1));
}

/* Only formats that say their size first, and refer to no other file. So not SVG. */
static const char *
find_format (GBytes *bytes)
{
  static const struct
  {
    const char *name, *mark;
  } formats[] = {
    { "jpeg", "\xff\xd8" }, { "png", "\x89P" }, { "tiff", "II" }, { "tiff", "MM" },
    { "gif", "GI" },        { "bmp", "BM" },    { "webp", "RI" },
  };
  gsize size;
  const char *start = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; size > 2 && i < G_N_ELEMENTS (formats); i++)
    if (memcmp (start, formats[i].mark, 2) == 0)
      return formats[i].name;

  return NULL;
}

/* With no transparency: what was clear is white. */
static GdkPixbuf *
decode (GBytes *bytes, Limit *limit)
{
  const char *format = find_format (bytes);
  g_autoptr (GdkPixbufLoader) loader =
      format != NULL ? gdk_pixbuf_loader_new_with_type (format, NULL) : NULL;
  g_autoptr (GdkPixbuf) upright = NULL;
  gboolean is_read;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (limit_size), limit);
  is_read = gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !is_read || limit->is_exceeded
      || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    return NULL;

  upright = gdk_pixbuf_apply_embedded_orientation (gdk_pixbuf_loader_get_pixbuf (loader));

  return gdk_pixbuf_composite_color_simple (upright, gdk_pixbuf_get_width (upright),
                                            gdk_pixbuf_get_height (upright), GDK_INTERP_NEAREST,
                                            255, 8, PL_INK_WHITE, PL_INK_WHITE);
}

/* As much as is allowed, and a byte more if there is one. */
static GBytes *
load_bytes (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  gsize size = ((gsize) MAX_MEGABYTES << 20) + 1;
  g_autofree char *data = g_malloc (size);

  if (stream == NULL
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), data, size, &size, NULL, error))
    return NULL;

  return g_bytes_new_take (g_steal_pointer (&data), size);
}

PlPicture *
pl_backdrop_load_picture (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = load_bytes (file, error);
  Limit limit = { (gint64) MAX_MEGAPIXELS * 1000 * 1000,
                  bytes != NULL && g_bytes_get_size (bytes) > (gsize) MAX_MEGABYTES << 20 };
  g_autoptr (GdkPixbuf) pixbuf =
      bytes != NULL && !limit.is_exceeded ? decode (bytes, &limit) : NULL;
  char *jpeg;
  gsize size;

  if (limit.is_exceeded)
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                 _ ("The picture is over %d megapixels or %d MB. Save a smaller copy."),
                 MAX_MEGAPIXELS, MAX_MEGABYTES);
  else if (bytes != NULL && pixbuf == NULL)
    g_set_error_literal (error, PL_ERROR, PL_ERROR_FOREIGN,
                         _ ("This is not a picture that can be read. Save it as JPEG or PNG."));

  if (pixbuf == NULL
      || !gdk_pixbuf_save_to_buffer (pixbuf, &jpeg, &size, "jpeg", error, "quality", JPEG_QUALITY,
                                     NULL))
    return NULL;

  return pl_picture_new (g_bytes_new_take (jpeg, size));
}

static GBytes *
make_pixels (GBytes *encoded)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (encoded, &(Limit){ (gint64) MAX_PIXELS * MAX_PIXELS });
  int width = pixbuf != NULL ? gdk_pixbuf_get_width (pixbuf) : 0;
  int height = pixbuf != NULL ? gdk_pixbuf_get_height (pixbuf) : 0;
  gsize size = sizeof (Decoded) + sizeof (guint32) * width * height;
  Decoded *decoded = g_malloc (size);

  *decoded = (Decoded){ width, height };
  for (int y = 0; y < height; y++)
    {
      const guchar *pixel =
          gdk_pixbuf_read_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);
      int n_channels = gdk_pixbuf_get_n_channels (pixbuf);

      for (int x = 0; x < width; x++, pixel += n_channels)
        decoded->pixels[y * width + x] = 0xff000000u | pixel[0] << 16 | pixel[1] << 8 | pixel[2];
    }

  return g_bytes_new_take (decoded, size);
}

static const Decoded *
get_decoded (PlPicture *picture)
{
  if (g_once_init_enter (&picture->pixels))
    g_once_init_leave (&picture->pixels, make_pixels (picture->encoded));

  return g_bytes_get_data (picture->pixels, NULL);
}

/* In pixels, or 0 by 0 if it cannot be decoded. */
static PlSpot
picture_size (PlPicture *picture)
{
  return (PlSpot){ get_decoded (picture)->width, get_decoded (picture)->height };
}

void
pl_backdrop_lay (PlMap *map, PlPicture *picture)
{
  PlSpot size = picture_size (picture);
  double scale = MIN (map->width / MAX (size.x, 1), map->height / MAX (size.y, 1));

  g_clear_pointer (&map->backdrop.picture, pl_picture_unref);
  map->backdrop = (PlBackdrop){
    picture,
    { (PlLength) (map->width - scale * size.x) / 2, (PlLength) (map->height - scale * size.y) / 2 },
    MAX ((PlLength) (scale * size.x), 1),
  };
}

gboolean
pl_backdrop_pin (PlBackdrop *self, const PlPoint from[2], const PlPoint to[2])
{
  double stretch =
      (double) pl_point_distance (to[0], to[1]) / MAX (pl_point_distance (from[0], from[1]), 1);
  PlAngle turn =
      PL_FULL_CIRCLE + pl_point_bearing (to[0], to[1]) - pl_point_bearing (from[0], from[1]);
  double reach = stretch * pl_point_distance (from[0], self->corner);

  if (stretch * self->width < PL_INCH || stretch * self->width > PL_MAX_LENGTH
      || reach + pl_point_distance ((PlPoint){ 0 }, to[0]) > PL_MAX_LENGTH)
    return FALSE;

  self->corner = pl_point_offset (
      to[0], (pl_point_bearing (from[0], self->corner) + turn) % PL_FULL_CIRCLE, (PlLength) reach);
  self->width = (PlLength) lround (stretch * self->width);
  self->turn = (self->turn + turn) % PL_FULL_CIRCLE;

  return TRUE;
}

void
pl_backdrop_draw (const PlBackdrop *self, cairo_t *cr, double alpha)
{
  const Decoded *decoded = get_decoded (self->picture);
  gsize size;
  const guchar *jpeg = g_bytes_get_data (self->picture->encoded, &size);
  cairo_surface_t *surface;
  double scale;

  if (decoded->width == 0)
    return;

  scale = (double) self->width / PL_INCH / decoded->width;
  surface = cairo_image_surface_create_for_data ((guchar *) decoded->pixels, CAIRO_FORMAT_RGB24,
                                                 decoded->width, decoded->height,
                                                 decoded->width * (int) sizeof (guint32));

  /* A PDF or an SVG then holds the JPEG as it is. */
  cairo_surface_set_mime_data (surface, CAIRO_MIME_TYPE_JPEG, jpeg, size,
                               (cairo_destroy_func_t) g_bytes_unref,
                               g_bytes_ref (self->picture->encoded));

  cairo_save (cr);
  cairo_translate (cr, (double) self->corner.x / PL_INCH, (double) self->corner.y / PL_INCH);
  cairo_rotate (cr, pl_angle_to_radians (self->turn));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}
