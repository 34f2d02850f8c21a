/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-layer.h"

#include <math.h>

void
pl_layer_clear (PlLayer *self)
{
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_pointer (&self->spare, cairo_surface_destroy);
  g_clear_pointer (&self->recording, cairo_surface_destroy);
}

static cairo_surface_t *
new_picture (int width, int height, int density)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * density, height * density);

  cairo_surface_set_device_scale (picture, density, density);

  return picture;
}

static void
record (PlLayer *self)
{
  cairo_t *cr;

  self->recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  self->recorded = self->shown;
  cr = cairo_create (self->recording);
  self->paint (cr, &self->recorded, self->data);
  cairo_destroy (cr);
}

static void
paint_part (PlLayer *self, double x, double y, double width, double height, gboolean is_strip)
{
  cairo_t *cr;

  if (width == 0 || height == 0)
    return;

  cr = cairo_create (self->picture);
  cairo_rectangle (cr, x, y, width, height);
  cairo_clip (cr);

  if (is_strip && self->is_recorded)
    {
      if (self->recording == NULL)
        record (self);
      cairo_set_source_surface (cr, self->recording, round (self->shown.x - self->recorded.x),
                                round (self->shown.y - self->recorded.y));
      cairo_paint (cr);
    }
  else
    {
      self->paint (cr, &self->shown, self->data);
    }

  cairo_destroy (cr);
}

static void
scroll (PlLayer *self, int dx, int dy, int width, int height, int density)
{
  cairo_surface_t *old = self->picture;
  cairo_t *cr;

  self->picture = self->spare != NULL ? self->spare : new_picture (width, height, density);
  self->spare = old;

  cr = cairo_create (self->picture);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, old, dx, dy);
  cairo_paint (cr);
  cairo_destroy (cr);

  paint_part (self, dx > 0 ? 0 : width + dx, 0, ABS (dx), height, TRUE);
  paint_part (self, MAX (dx, 0), dy > 0 ? 0 : height + dy, width - ABS (dx), ABS (dy), TRUE);
}

static gboolean
is_whole (double shift)
{
  return fabs (shift - round (shift)) < 1e-6;
}

void
pl_layer_draw (
    PlLayer *self, cairo_t *cr, const PlViewport *viewport, int width, int height, int density)
{
  double dx = viewport->x - self->shown.x;
  double dy = viewport->y - self->shown.y;

  if (self->picture != NULL
      && (cairo_image_surface_get_width (self->picture) != width * density
          || cairo_image_surface_get_height (self->picture) != height * density
          || viewport->scale != self->shown.scale || !is_whole (dx) || !is_whole (dy)
          || fabs (dx) >= width || fabs (dy) >= height))
    pl_layer_clear (self);

  self->shown = *viewport;

  if (self->picture == NULL)
    {
      self->picture = new_picture (width, height, density);
      paint_part (self, 0, 0, width, height, FALSE);
    }
  else if (lround (dx) != 0 || lround (dy) != 0)
    {
      scroll (self, (int) lround (dx), (int) lround (dy), width, height, density);
    }

  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint (cr);
}
