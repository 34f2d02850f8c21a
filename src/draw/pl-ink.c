/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-ink.h"

#include <math.h>
#include <pango/pangocairo.h>

void
pl_ink_use (cairo_t *cr, PlInk ink, double alpha)
{
  cairo_set_source_rgba (cr, (ink >> 16 & 0xff) / 255.0, (ink >> 8 & 0xff) / 255.0,
                         (ink & 0xff) / 255.0, alpha);
}

void
pl_ink_fill_and_stroke (cairo_t *cr, PlInk fill, PlInk stroke, double width)
{
  pl_ink_use (cr, fill, 1);
  cairo_fill_preserve (cr);
  pl_ink_use (cr, stroke, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
pl_ink_stroke_with_halo (cairo_t *cr, PlInk ink, double width)
{
  pl_ink_use (cr, PL_INK_PAPER, 0.75);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  pl_ink_use (cr, ink, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
pl_ink_add_arrowhead (cairo_t *cr, PlSpot tip, double radians, double length)
{
  PlSpot left = pl_spot_ahead (tip, radians + G_PI * 0.82, length);
  PlSpot right = pl_spot_ahead (tip, radians - G_PI * 0.82, length);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, left.x, left.y);
  cairo_line_to (cr, right.x, right.y);
  cairo_close_path (cr);
}

void
pl_ink_add_pill (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

gboolean
pl_ink_is_in_view (cairo_t *cr, PlSpot centre, double half_width, double half_height)
{
  PlSpot near, far;

  cairo_clip_extents (cr, &near.x, &near.y, &far.x, &far.y);

  return centre.x + half_width >= near.x && centre.x - half_width <= far.x
         && centre.y + half_height >= near.y && centre.y - half_height <= far.y;
}

PangoLayout *
pl_lettering_lay_out (const PlLettering *self, cairo_t *cr, const char *text)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (self->font);

  pango_font_description_set_absolute_size (font, round (self->size) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static PangoLayout *
lay_out (const PlLettering *self, cairo_t *cr, const char *text, PlSpot *size)
{
  PangoLayout *layout = pl_lettering_lay_out (self, cr, text);
  int width;
  int height;
  pango_layout_get_pixel_size (layout, &width, &height);
  *size = (PlSpot){ width, height };

  return layout;
}

double
pl_lettering_width (const PlLettering *self, cairo_t *cr, const char *text)
{
  PlSpot size;

  g_object_unref (lay_out (self, cr, text, &size));

  return size.x;
}

void
pl_lettering_draw (const PlLettering *self, cairo_t *cr, const char *text, PlSpot at)
{
  PlSpot size;
  g_autoptr (PangoLayout) layout = lay_out (self, cr, text, &size);
  PlSpot corner = { floor (at.x - size.x / 2 + 0.5), floor (at.y - size.y / 2 + 0.5) };

  if (self->halo)
    {
      cairo_move_to (cr, corner.x, corner.y);
      pango_cairo_layout_path (cr, layout);
      pl_ink_use (cr, PL_INK_PAPER, 0.9);
      cairo_set_line_width (cr, 3);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cairo_stroke (cr);
    }

  cairo_move_to (cr, corner.x, corner.y);
  pl_ink_use (cr, self->ink, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
pl_lettering_draw_tag (
    const PlLettering *self, cairo_t *cr, const char *text, PlSpot at, PlInk fill)
{
  double width = pl_lettering_width (self, cr, text) + self->size * 0.6;
  double height = self->size * 1.3;

  pl_ink_add_pill (cr, at.x - width / 2, at.y - height / 2, width, height, self->size * 0.3);
  pl_ink_use (cr, fill, 1);
  cairo_fill (cr);
  pl_lettering_draw (self, cr, text, at);
}

PlSpot
pl_spot_ahead (PlSpot from, double radians, double distance)
{
  return (PlSpot){ from.x + sin (radians) * distance, from.y - cos (radians) * distance };
}

PlSpot
pl_viewport_project (const PlViewport *self, PlPoint point)
{
  return (PlSpot){ self->x + point.x * self->scale / PL_INCH,
                   self->y + point.y * self->scale / PL_INCH };
}

static PlLength
to_length (double inches)
{
  return (PlLength) lround (CLAMP (inches * PL_INCH, -PL_MAX_LENGTH, PL_MAX_LENGTH));
}

PlPoint
pl_viewport_unproject (const PlViewport *self, PlSpot spot)
{
  return (PlPoint){ to_length ((spot.x - self->x) / self->scale),
                    to_length ((spot.y - self->y) / self->scale) };
}
