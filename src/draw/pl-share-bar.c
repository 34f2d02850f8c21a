/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-share-bar.h"

#define HATCH_SPACING 6

static void
hatch (cairo_t *cr, double width, double height)
{
  for (int x = 0; x < width + height; x += HATCH_SPACING)
    {
      cairo_move_to (cr, x, 0);
      cairo_rel_line_to (cr, -height, height);
    }

  pl_ink_use (cr, PL_INK_WHITE, 0.55);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

void
pl_share_bar_draw (cairo_t *cr, const PlShare *shares, int n_shares, double width, double height)
{
  double x = 0;

  cairo_save (cr);
  pl_ink_add_pill (cr, 0, 0, width, height, MIN (height / 2, 5));
  cairo_clip (cr);
  pl_ink_use (cr, 0x888888, 0.25);
  cairo_paint (cr);

  for (int i = 0; i < n_shares; i++)
    {
      cairo_save (cr);
      cairo_rectangle (cr, x, 0, shares[i].share * width, height);
      cairo_clip (cr);
      pl_ink_use (cr, shares[i].ink, 1);
      cairo_paint (cr);
      if (i % 2 == 1)
        hatch (cr, width, height);
      cairo_restore (cr);

      x += shares[i].share * width;
    }

  cairo_restore (cr);
}
