/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/print/pl-cutout-print.h"

#include "draw/pl-counter.h"
#include "narrate/pl-report.h"

#define GAP 8.0
#define CAPTION_HEIGHT 32.0
#define CAPTION_WIDTH 170.0

static PlSpot
measure (const PlCutout *self)
{
  return (PlSpot){ self->size.length * PL_PRESS_INCH / PL_INCH,
                   self->size.width * PL_PRESS_INCH / PL_INCH };
}

/* Of each of its parts, which are alike. */
static PlSpot
measure_part (const PlCutout *self, const PlPress *press)
{
  PlSpot size = measure (self);

  return (PlSpot){ size.x / ceil (size.x / press->width),
                   size.y
                       / ceil (size.y / (press->bottom - press->top - CAPTION_HEIGHT - 2 * GAP)) };
}

static void
add_outline (const PlCutout *self, cairo_t *cr, PlSpot size, double inset)
{
  cairo_new_path (cr);
  if (self->is_round)
    cairo_arc (cr, size.x / 2, size.y / 2, size.x / 2 - inset, 0, 2 * G_PI);
  else
    cairo_rectangle (cr, inset, inset, size.x - 2 * inset, size.y - 2 * inset);
}

static PangoLayout *
lay_out (const PlPress *press,
         const char *font,
         double size,
         const char *text,
         double width,
         int n_lines)
{
  PangoLayout *layout = pl_press_lay_out (press, &(PlLettering){ font, size }, text, width);

  pango_layout_set_height (layout, -n_lines);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

/* A red side's is white on dark, so that the two differ in grey. */
static void
draw_label (const PlCutout *self, const PlPress *press, PlSpot size)
{
  gboolean is_dark = self->colour == PL_COLOUR_RED && !self->is_round;
  gboolean is_long = g_utf8_strlen (self->text, -1) > 7;
  double width = size.x - (self->is_round ? 10 : 4);
  g_autoptr (PangoLayout) text = lay_out (press, "Sans Bold",
                                          self->is_round ? 22
                                          : is_long      ? 8
                                                         : 12,
                                          self->text, width, 1);
  g_autoptr (PangoLayout) detail =
      lay_out (press, "Sans", 8, self->detail, width, self->is_round ? 2 : 1);
  double y = (size.y - pl_press_measure (text).y - pl_press_measure (detail).y) / 2
             - (self->is_round ? 3 : 0);
  PlInk ink = is_dark ? PL_INK_WHITE : PL_INK_BLACK;

  add_outline (self, press->cr, size, 0.75);
  pl_ink_fill_and_stroke (press->cr, is_dark ? 0xa51d2d : PL_INK_WHITE,
                          pl_colour_ink (self->colour), 1.5);

  pango_layout_set_alignment (text, PANGO_ALIGN_CENTER);
  pango_layout_set_alignment (detail, PANGO_ALIGN_CENTER);
  pl_press_show (press, text, ink, (size.x - width) / 2, y);
  pl_press_show (press, detail, ink, (size.x - width) / 2, y + pl_press_measure (text).y);
}

/* The outside of its line is its true edge. */
static void
draw_template (const PlCutout *self, cairo_t *cr, PlSpot size)
{
  double arm = MIN (MIN (size.x, size.y) / 4, 16);

  add_outline (self, cr, size, 0.75);
  pl_ink_fill_and_stroke (cr, 0xf0eeec, PL_INK_BLACK, 1.5);
  cairo_rectangle (cr, size.x / 2 - arm, size.y / 2 - 0.5, 2 * arm, 1);
  cairo_rectangle (cr, size.x / 2 - 0.5, size.y / 2 - arm, 1, 2 * arm);
  pl_ink_use (cr, pl_colour_ink (self->colour), 1);
  cairo_fill (cr);
}

typedef struct
{
  PlPress *press;
  double x, height; /* that the row has come to */
} Row;

static void
print_part (Row *row, const PlCutout *self, PlSpot offset)
{
  PlPress *press = row->press;
  PlSpot part = measure_part (self, press);
  double head = self->is_template ? CAPTION_HEIGHT : 0;
  double width = self->is_template ? MAX (part.x, CAPTION_WIDTH) : part.x;

  if (row->x + width > press->width + 0.01 || press->y + head + part.y > press->bottom)
    {
      press->y += row->height + GAP;
      pl_press_make_room (press, head + part.y);
      row->x = row->height = 0;
    }

  cairo_save (press->cr);
  cairo_translate (press->cr, press->left + row->x, press->y + head);

  if (self->is_template)
    {
      g_autoptr (PangoLayout) text = lay_out (press, "Sans Bold", 10, self->text, width, 1);
      g_autoptr (PangoLayout) detail = lay_out (press, "Sans", 9, self->detail, width, 1);

      pl_press_show (press, text, PL_INK_BLACK, 0, 2 - head);
      pl_press_show (press, detail, PL_INK_BLACK, 0, 16 - head);
      cairo_rectangle (press->cr, 0, 0, part.x, part.y);
      cairo_clip (press->cr);
      cairo_translate (press->cr, -offset.x, -offset.y);
      draw_template (self, press->cr, measure (self));
    }
  else
    {
      draw_label (self, press, part);
    }

  cairo_restore (press->cr);
  row->x += width + (self->is_template ? 2 * GAP : GAP / 2);
  row->height = MAX (row->height, head + part.y - (self->is_template ? 0 : GAP / 2));
}

void
pl_cutout_print (PlPress *press, const GArray *cutouts)
{
  Row row = { press };

  press->y += GAP;

  for (guint i = 0; i < cutouts->len; i++)
    {
      const PlCutout *cutout = &g_array_index (cutouts, PlCutout, i);
      PlSpot part = measure_part (cutout, press);

      for (int down = 0; down < pl_round (measure (cutout).y / part.y); down++)
        for (int across = 0; across < pl_round (measure (cutout).x / part.x); across++)
          print_part (&row, cutout, (PlSpot){ across * part.x, down * part.y });
    }

  press->y += row.height + GAP / 2;
}

double
pl_cutout_print_measure_start (const PlPress *press, const GArray *cutouts)
{
  return measure_part (&g_array_index (cutouts, PlCutout, 0), press).y + CAPTION_HEIGHT + GAP;
}
