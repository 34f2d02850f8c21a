/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/print/pl-press.h"

#define MARGIN 60.0

static const PlLettering running = { "Sans", 10, PL_INK_GREY };

PangoLayout *
pl_press_lay_out (const PlPress *self, const PlLettering *lettering, const char *text, double width)
{
  PangoLayout *layout = pl_lettering_lay_out (lettering, self->cr, text);

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_context_changed (layout);
  pango_layout_set_width (layout, width < 0 ? -1 : (int) (width * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  return layout;
}

PlSpot
pl_press_measure (PangoLayout *layout)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (PlSpot){ width, height };
}

void
pl_press_show (const PlPress *self, PangoLayout *layout, PlInk ink, double x, double y)
{
  pl_ink_use (self->cr, ink, 1);
  cairo_move_to (self->cr, x, y);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

void
pl_press_shade (const PlPress *self, double y, double height, double darkness)
{
  cairo_set_source_rgb (self->cr, 1 - darkness, 1 - darkness, 1 - darkness);
  cairo_rectangle (self->cr, self->left, y, self->width, height);
  cairo_fill (self->cr);
}

static void
show_running (const PlPress *self, const char *text, PangoAlignment alignment, double y)
{
  g_autoptr (PangoLayout) line = pl_press_lay_out (
      self, &running, text, self->paper.x - 2 * MARGIN - (alignment == PANGO_ALIGN_LEFT ? 60 : 0));

  pango_layout_set_ellipsize (line, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (line, alignment);
  pl_press_show (self, line, running.ink, MARGIN, y);
}

void
pl_press_end_page (PlPress *self)
{
  g_clear_pointer (&self->cr, cairo_destroy);
}

static void
start_column (PlPress *self, int column)
{
  double whole = (self->paper.x - 2 * MARGIN) / self->zoom;

  self->column = column;
  self->width = (whole - PL_PRESS_GUTTER * (self->n_columns - 1)) / self->n_columns;
  self->left = MARGIN / self->zoom + column * (self->width + PL_PRESS_GUTTER);
  self->y = self->top;
}

void
pl_press_start_page (PlPress *self)
{
  cairo_surface_t *page = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, self->paper.x, self->paper.y });
  g_autofree char *number = g_strdup_printf ("%u", self->pages->len + 1);
  cairo_font_options_t *unhinted = cairo_font_options_create ();

  pl_press_end_page (self);
  g_ptr_array_add (self->pages, page);
  self->cr = cairo_create (page);

  cairo_font_options_set_hint_style (unhinted, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (unhinted, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options (self->cr, unhinted);
  cairo_font_options_destroy (unhinted);

  if (self->head != NULL)
    show_running (self, self->head, PANGO_ALIGN_LEFT, MARGIN - 18);
  show_running (self, self->foot, PANGO_ALIGN_LEFT, self->paper.y - MARGIN + 6);
  show_running (self, number, PANGO_ALIGN_RIGHT, self->paper.y - MARGIN + 6);

  cairo_scale (self->cr, self->zoom, self->zoom);
  self->top = (MARGIN + 4) / self->zoom;
  self->bottom = (self->paper.y - MARGIN - 4) / self->zoom;
  start_column (self, 0);
}

void
pl_press_start_column (PlPress *self)
{
  if (self->n_columns == 1)
    {
      self->n_columns = 2;
      self->top = self->y + 12;
      start_column (self, 0);
    }
  else if (self->column == 0)
    {
      start_column (self, 1);
    }
}

gboolean
pl_press_make_room (PlPress *self, double height)
{
  if (self->y <= self->top || self->y + height <= self->bottom)
    return FALSE;

  if (self->column + 1 < self->n_columns)
    start_column (self, self->column + 1);
  else
    pl_press_start_page (self);

  return TRUE;
}
