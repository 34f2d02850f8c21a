/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-pen.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-backdrop-dialog.h"
#include "app/scenarios/map/pl-placing.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-edit-art.h"
#include "draw/pl-marks.h"
#include "narrate/pl-words.h"
#include "terrain/pl-sketch.h"

/* In pixels. */
#define CLICK_SLACK 6
#define SNAP_REACH 12
#define TREMOR 2

void
pl_pen_init (PlPen *self, PlPlanner *planner, const PlViewport *viewport)
{
  *self = (PlPen){ planner, viewport, pl_polyline_new (), pl_polyline_new () };
}

void
pl_pen_clear (PlPen *self)
{
  g_clear_pointer (&self->points, g_array_unref);
  g_clear_pointer (&self->stroke, g_array_unref);
}

static const PlPlanScene *
get_scene (const PlPen *self)
{
  return pl_planner_get_scene (self->planner);
}

static gboolean
is_stamp (const PlPen *self)
{
  return pl_tool_is_stamp (get_scene (self)->tool, get_scene (self)->campaign->tables);
}

static gboolean
draws_closed (const PlPen *self)
{
  const PlPlanScene *scene = get_scene (self);
  int terrain = pl_placing_find_terrain (scene, scene->tool);

  if (pl_tool_is_river (scene->tool, scene->campaign->tables))
    return FALSE;

  return terrain != PL_NONE
             ? pl_terrain_is_closed (pl_tables_terrain (scene->campaign->tables, terrain))
             : scene->tool.kind == PL_TOOL_ZONE;
}

static PlPoint
snap (const PlPen *self, PlPoint point)
{
  const PlPlanScene *scene = get_scene (self);

  if (scene->tool.kind == PL_TOOL_PIN || is_stamp (self))
    return point;

  return pl_sketch_snap (&scene->plan->map, scene->campaign->tables,
                         pl_placing_find_terrain (scene, scene->tool), PL_NONE, point,
                         pl_viewport_length (self->viewport, SNAP_REACH));
}

static gboolean
are_one (const PlPen *self, PlPoint a, PlPoint b)
{
  return pl_point_distance (a, b) <= pl_viewport_length (self->viewport, CLICK_SLACK);
}

static gboolean
is_click (const PlPen *self)
{
  PlBox box = pl_polyline_outline (self->stroke, FALSE).box;

  return are_one (self, box.min, box.max);
}

void
pl_pen_hover (PlPen *self, PlSpot spot)
{
  self->pointer =
      pl_map_clamp (&get_scene (self)->plan->map, pl_viewport_unproject (self->viewport, spot));
  self->is_over_map = TRUE;
}

void
pl_pen_press (PlPen *self, PlSpot spot)
{
  g_array_set_size (self->stroke, 0);
  pl_pen_hover (self, spot);
  pl_polyline_add (self->stroke, self->pointer);
}

void
pl_pen_drag (PlPen *self, PlSpot spot)
{
  pl_pen_hover (self, spot);
  if (self->stroke->len > 0)
    pl_polyline_add (self->stroke, self->pointer);
}

gboolean
pl_pen_finish (PlPen *self)
{
  g_autoptr (GArray) points = g_array_copy (self->points);

  pl_pen_cancel (self);
  if (points->len > 1 && get_scene (self)->tool.kind == PL_TOOL_PIN)
    pl_backdrop_dialog_ask (self->planner, pl_polyline_point (points, 0), pl_polyline_end (points));
  else if (points->len > 1 && !pl_placing_add_shape (self->planner, get_scene (self)->tool, points))
    pl_widget_announce (pl_planner_get_page (self->planner),
                        _ ("That encloses no ground. Draw round the edge of it."));

  return points->len > 0;
}

/* A second click on the last point ends the shape, and so does one on an area's first. */
static void
add_point (PlPen *self, PlPoint point)
{
  gboolean is_pin = get_scene (self)->tool.kind == PL_TOOL_PIN;

  if (self->points->len > 0 && are_one (self, point, pl_polyline_end (self->points)))
    {
      if (self->points->len >= (draws_closed (self) ? 3 : 2))
        pl_pen_finish (self);
    }
  else if (self->points->len > 2 && draws_closed (self)
           && are_one (self, point, pl_polyline_point (self->points, 0)))
    {
      pl_pen_finish (self);
    }
  else
    {
      pl_polyline_add (self->points, point);
      if (is_pin
              ? self->points->len == 2
              : self->points->len > 3 && are_one (self, point, pl_polyline_point (self->points, 0)))
        pl_pen_finish (self);
    }
}

/* The rectangle that a drag spans. */
static GArray *
span (const PlPen *self)
{
  PlBox box = pl_box_around (pl_polyline_point (self->stroke, 0), self->pointer, 0);

  return pl_polyline_new_around (box);
}

static void
stamp (PlPen *self)
{
  PlTool tool = get_scene (self)->tool;
  PlPoint start = pl_polyline_point (self->stroke, 0);
  g_autoptr (GArray) corners = span (self);

  if (is_click (self) || tool.kind == PL_TOOL_LABEL || tool.kind == PL_TOOL_PIECE)
    pl_placing_stamp (self->planner, tool, self->pointer,
                      pl_viewport_length (self->viewport, SNAP_REACH));
  else if (tool.kind == PL_TOOL_TERRAIN)
    pl_placing_add_shape (self->planner, tool, corners);
  else if (pl_placing_add_objective (self->planner, PL_GOAL_HOLD, start,
                                     MAX (pl_point_distance (start, self->pointer), PL_INCH / 2)))
    pl_planner_ask_for_name (self->planner);
}

/* It carries on from any points that have been clicked. */
static void
finish_stroke (PlPen *self)
{
  gboolean is_closed = draws_closed (self) && self->points->len == 0;
  g_autoptr (GArray) line =
      pl_sketch_tidy (self->stroke, is_closed, pl_viewport_length (self->viewport, TREMOR));

  for (guint i = 0; i < line->len; i++)
    pl_polyline_add (self->points, !is_closed && (i == 0 || i + 1 == line->len)
                                       ? snap (self, pl_polyline_point (line, i))
                                       : pl_polyline_point (line, i));
  pl_pen_finish (self);
}

void
pl_pen_release (PlPen *self)
{
  if (self->stroke->len == 0)
    return;

  if (is_stamp (self))
    stamp (self);
  else if (is_click (self))
    add_point (self, snap (self, self->pointer));
  else
    finish_stroke (self);

  g_array_set_size (self->stroke, 0);
}

gboolean
pl_pen_take_back (PlPen *self)
{
  if (self->points->len == 0)
    return FALSE;

  g_array_set_size (self->points, self->points->len - 1);

  return TRUE;
}

gboolean
pl_pen_cancel (PlPen *self)
{
  gboolean was_drawing = self->points->len + self->stroke->len > 0;

  g_array_set_size (self->points, 0);
  g_array_set_size (self->stroke, 0);

  return was_drawing;
}

static void
paint_stamp (const PlPen *self, cairo_t *cr)
{
  const PlPlanScene *scene = get_scene (self);
  gboolean is_dragged = self->stroke->len > 0 && !is_click (self);
  g_autoptr (GArray) shape =
      is_dragged && scene->tool.kind == PL_TOOL_TERRAIN
          ? span (self)
          : pl_placing_trace_stamp (scene, scene->tool, self->pointer,
                                    pl_viewport_length (self->viewport, SNAP_REACH));

  if (shape != NULL)
    pl_edit_art_draw_shape (cr, self->viewport, shape, draws_closed (self));
  else if (is_dragged && scene->tool.kind == PL_TOOL_OBJECTIVE)
    pl_marks_draw_circle (cr, self->viewport, pl_polyline_point (self->stroke, 0),
                          pl_point_distance (pl_polyline_point (self->stroke, 0), self->pointer),
                          PL_INK_SELECTION);
}

void
pl_pen_paint (const PlPen *self, cairo_t *cr)
{
  g_autoptr (GArray) line = g_array_copy (self->points);
  g_autofree char *length = NULL;
  PlPoint tip = snap (self, self->pointer);

  if (is_stamp (self))
    {
      if (self->is_over_map)
        paint_stamp (self, cr);
      return;
    }

  g_array_append_vals (line, self->stroke->data, self->stroke->len);
  pl_polyline_add (line, tip);
  pl_edit_art_draw_shape (cr, self->viewport, line, draws_closed (self) && self->stroke->len < 2);
  for (guint i = 0; i < self->points->len; i++)
    pl_marks_draw_waypoint (cr, self->viewport, pl_polyline_point (self->points, i));
  if (self->is_over_map && !pl_point_equal (tip, self->pointer))
    pl_edit_art_draw_snap (cr, self->viewport, tip);

  if (line->len > 1 && !draws_closed (self))
    {
      length = pl_words_measure (
          get_scene (self)->plan,
          (PlLength) MIN (pl_polyline_length (line) * PL_INCH, 10 * PL_MAX_LENGTH));
      pl_edit_art_draw_caption (cr, self->viewport, tip, length);
    }
}
