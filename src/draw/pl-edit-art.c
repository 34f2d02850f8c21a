/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-edit-art.h"

#include <math.h>

#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "draw/pl-plan-art.h"

/* Between a selection and its frame, so that the frame's handles are clear of a shape's own. */
#define MARGIN 11
#define STALK 20
#define HANDLE 3.5

/* Points that are nearer than this to the last one shown are left out. */
#define POINT_GAP 7

PlSpot
pl_frame_corner_handle (const PlFrame *self, const PlViewport *viewport, int corner)
{
  return pl_spot_ahead (pl_viewport_project (viewport, pl_box_corner (self->box, corner)),
                        (2 * corner - 1) * G_PI_4, MARGIN * G_SQRT2);
}

PlSpot
pl_frame_turning_handle (const PlFrame *self, const PlViewport *viewport)
{
  PlSpot top =
      pl_viewport_project (viewport, (PlPoint){ pl_box_centre (self->box).x, self->box.min.y });

  return (PlSpot){ top.x, MAX (top.y - MARGIN - STALK, 2 * HANDLE) };
}

void
pl_frame_draw (const PlFrame *self, cairo_t *cr, const PlViewport *viewport)
{
  PlSpot knob = pl_frame_turning_handle (self, viewport);

  cairo_new_path (cr);
  for (int corner = 0; self->can_stretch && corner <= 4; corner++)
    cairo_line_to (cr, pl_frame_corner_handle (self, viewport, corner % 4).x,
                   pl_frame_corner_handle (self, viewport, corner % 4).y);
  if (self->can_turn)
    {
      cairo_move_to (cr, knob.x, pl_frame_corner_handle (self, viewport, 0).y);
      cairo_line_to (cr, knob.x, knob.y);
    }
  pl_ink_use (cr, PL_INK_SELECTION, 0.7);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  for (int corner = 0; self->can_stretch && corner < 4; corner++)
    {
      PlSpot spot = pl_frame_corner_handle (self, viewport, corner);

      cairo_rectangle (cr, spot.x - HANDLE, spot.y - HANDLE, 2 * HANDLE, 2 * HANDLE);
    }
  cairo_new_sub_path (cr);
  if (self->can_turn)
    cairo_arc (cr, knob.x, knob.y, HANDLE + 1.5, 0, 2 * G_PI);
  pl_ink_fill_and_stroke (cr, PL_INK_SELECTION, PL_INK_WHITE, 1);
}

void
pl_edit_art_draw_shape (cairo_t *cr,
                        const PlViewport *viewport,
                        const GArray *points,
                        gboolean closed)
{
  PlOutline outline = pl_polyline_outline (points, closed);

  cairo_save (cr);
  cairo_new_path (cr);
  pl_plan_art_add_outline (cr, viewport, &outline);
  pl_ink_use (cr, PL_INK_SELECTION, closed ? 0.1 : 0);
  cairo_fill_preserve (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pl_ink_use (cr, PL_INK_SELECTION, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
pl_edit_art_draw_points (cairo_t *cr, const PlViewport *viewport, const PlOutline *outline)
{
  PlSpot last = { -G_MAXINT, -G_MAXINT };

  cairo_new_path (cr);
  for (int i = 0; i < outline->n_points; i++)
    {
      PlSpot spot = pl_viewport_project (viewport, outline->points[i]);

      if ((i + 1 < outline->n_points && hypot (spot.x - last.x, spot.y - last.y) < POINT_GAP)
          || !pl_ink_is_in_view (cr, spot, HANDLE, HANDLE))
        continue;

      cairo_new_sub_path (cr);
      cairo_arc (cr, spot.x, spot.y, HANDLE - 1, 0, 2 * G_PI);
      last = spot;
    }
  pl_ink_fill_and_stroke (cr, PL_INK_WHITE, PL_INK_SELECTION, 1);
}

static void
draw_stand (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlAngle facing)
{
  double heading = pl_angle_to_radians (facing);

  pl_overlay_draw_ring (cr, viewport, at, PL_INK_SELECTION);
  pl_ink_add_arrowhead (cr,
                        pl_spot_ahead (pl_viewport_project (viewport, at), heading,
                                       pl_overlay_counter_size (viewport) * 0.8 + 8),
                        heading, 9);
  cairo_fill (cr);
}

void
pl_edit_art_draw_item (cairo_t *cr,
                       const PlViewport *viewport,
                       const PlScenario *deployed,
                       PlItem item,
                       const PlTransform *transform)
{
  PlOutline outline = pl_item_outline (deployed, item);
  g_autoptr (GArray) points = pl_polyline_new_from (&outline);
  PlPoint at;

  pl_polyline_transform (points, transform);
  at = pl_polyline_point (points, 0);

  if (item.kind == PL_ITEM_STAND)
    draw_stand (cr, viewport, at, pl_item_placement (deployed, item)->facing + transform->turn);
  else if (item.kind == PL_ITEM_OBJECTIVE)
    pl_marks_draw_circle (cr, viewport, at,
                          pl_scenario_objective (deployed, (guint) item.index)->radius,
                          PL_INK_SELECTION);

  if (item.kind == PL_ITEM_OBJECTIVE || item.kind == PL_ITEM_LABEL)
    pl_marks_draw_brackets (cr, viewport, at, PL_INK_SELECTION);
  else if (item.kind != PL_ITEM_STAND)
    pl_edit_art_draw_shape (cr, viewport, points, outline.closed);
}

void
pl_edit_art_draw_snap (cairo_t *cr, const PlViewport *viewport, PlPoint at)
{
  pl_marks_draw_circle (cr, viewport, at, pl_viewport_length (viewport, 6), PL_INK_SELECTION);
}

void
pl_edit_art_draw_caption (cairo_t *cr, const PlViewport *viewport, PlPoint at, const char *text)
{
  PlSpot spot = pl_viewport_project (viewport, at);

  pl_lettering_draw_tag (&(PlLettering){ "Sans Bold", 11, PL_INK_WHITE }, cr, text,
                         (PlSpot){ spot.x, spot.y - STALK }, PL_INK_SELECTION);
}
