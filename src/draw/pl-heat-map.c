/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-heat-map.h"

#include <math.h>

#define LEAST_HEAT 0.02 /* of the hottest cell, to show at all */

/* Each cell is a soft spot that runs into its neighbours. */
static void
draw_spot (cairo_t *cr, PlSpot centre, double radius, PlInk ink, double heat)
{
  cairo_pattern_t *fade =
      cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y, radius);

  cairo_pattern_add_color_stop_rgba (fade, 0.25, 0, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (fade, 1, 0, 0, 0, 0);
  cairo_save (cr);
  cairo_rectangle (cr, centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
  cairo_clip (cr);
  pl_ink_use (cr, ink, 0.9 * sqrt (heat));
  cairo_mask (cr, fade);
  cairo_restore (cr);
  cairo_pattern_destroy (fade);
}

void
pl_heat_map_draw (
    cairo_t *cr, const PlViewport *viewport, const PlFindings *findings, int side, PlInk ink)
{
  const int *heat = findings->heat[side];
  int most = 1;

  for (int i = 0; i < findings->columns * findings->rows; i++)
    most = MAX (most, heat[i]);

  for (int i = 0; i < findings->columns * findings->rows; i++)
    if (heat[i] > LEAST_HEAT * most)
      draw_spot (
          cr,
          pl_viewport_project (
              viewport, (PlPoint){ i % findings->columns * PL_HEAT_CELL + PL_HEAT_CELL / 2,
                                   i / findings->columns * PL_HEAT_CELL + PL_HEAT_CELL / 2 }),
          viewport->scale * PL_HEAT_CELL / PL_INCH, ink, (double) heat[i] / most);
}
