/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-hand.h"

#include <math.h>

#include "app/scenarios/map/pl-edit-actions.h"
#include "draw/pl-overlay.h"
#include "terrain/pl-sketch.h"

/* In pixels. */
#define REACH 6
#define SNAP_REACH 12
#define PULL_REACH 45

#define TURN_STEP (15 * PL_DEGREE)
#define LEAST_STRETCH 0.05

static const PlPlanScene *
get_scene (const PlHand *self)
{
  return pl_planner_get_scene (self->planner);
}

static PlPoint
to_table (const PlHand *self, PlSpot spot)
{
  return pl_viewport_unproject (self->viewport, spot);
}

static gboolean
is_near (PlSpot a, PlSpot b)
{
  return hypot (a.x - b.x, a.y - b.y) <= REACH;
}

/* The outline of the one selected feature or zone, or else one with no points. */
static PlOutline
get_shape (const PlHand *self)
{
  const PlPlanScene *scene = get_scene (self);
  PlOutline outline = { 0 };

  if (scene->selection->len == 1)
    outline = pl_item_outline (scene->deployed, pl_selection_item (scene->selection, 0));

  return outline.n_points > 1 ? outline : (PlOutline){ 0 };
}

/* The index of the one selected feature, or PL_NONE. */
static int
get_feature (const PlHand *self)
{
  const GArray *selection = get_scene (self)->selection;

  return selection->len == 1 && pl_selection_item (selection, 0).kind == PL_ITEM_FEATURE
             ? pl_selection_item (selection, 0).index
             : PL_NONE;
}

static PlFrame
get_frame (const PlHand *self)
{
  const PlPlanScene *scene = get_scene (self);
  PlItemKind first = pl_selection_item (scene->selection, 0).kind;
  gboolean is_point = scene->selection->len == 1 && get_shape (self).n_points == 0;

  return (PlFrame){ pl_selection_bounds (scene->selection, scene->deployed),
                    .can_stretch = !is_point, .can_turn = !is_point || first == PL_ITEM_STAND };
}

static int
find_point (const PlHand *self, PlSpot spot)
{
  PlOutline shape = get_shape (self);
  int best = PL_NONE;
  PlLength least = pl_viewport_length (self->viewport, REACH);

  /* A shape that is little larger than its handles is all handle, and could never be moved. */
  for (int i = 0; pl_point_distance (shape.box.min, shape.box.max)
                      > 4 * pl_viewport_length (self->viewport, REACH)
                  && i < shape.n_points;
       i++)
    if (pl_point_distance (shape.points[i], to_table (self, spot)) <= least)
      {
        least = pl_point_distance (shape.points[i], to_table (self, spot));
        best = i;
      }

  return best;
}

static PlGrip
find_handle (PlHand *self, PlSpot spot)
{
  PlFrame frame;

  if (get_scene (self)->selection->len == 0)
    return PL_GRIP_NONE;

  frame = get_frame (self);
  if (frame.can_turn && is_near (spot, pl_frame_turning_handle (&frame, self->viewport)))
    return PL_GRIP_TURN;

  for (self->handle = 0; frame.can_stretch && self->handle < 4; self->handle++)
    if (is_near (spot, pl_frame_corner_handle (&frame, self->viewport, self->handle)))
      return PL_GRIP_STRETCH;

  self->handle = find_point (self, spot);

  return self->handle != PL_NONE ? PL_GRIP_POINT : PL_GRIP_NONE;
}

static PlItem
pick (const PlHand *self, PlSpot spot)
{
  const PlPlanScene *scene = get_scene (self);
  int stand = pl_overlay_stand_at (self->viewport, scene->opening, spot);

  if (stand != PL_NONE)
    return (PlItem){ PL_ITEM_STAND, scene->opening->stands[stand].id };

  return pl_item_pick (scene->deployed, scene->campaign->tables, to_table (self, spot),
                       pl_viewport_length (self->viewport, REACH));
}

/* Hills and zones cover so much of a table that a drag inside one is taken to mean the ground. */
static gboolean
is_background (const PlHand *self, PlItem item)
{
  const PlPlanScene *scene = get_scene (self);

  return item.kind == PL_ITEM_NONE || item.kind == PL_ITEM_ZONE
         || (item.kind == PL_ITEM_FEATURE
             && pl_terrain_set_has (
                 scene->campaign->tables->relief,
                 pl_map_feature (&scene->plan->map, (guint) item.index)->terrain));
}

static void
select_pressed (const PlHand *self)
{
  GArray *selection =
      self->has_shift ? g_array_copy (get_scene (self)->selection) : pl_selection_new ();
  int place = pl_selection_find (selection, self->pressed);

  if (place != PL_NONE)
    g_array_remove_index (selection, (guint) place);
  else if (pl_item_outline (get_scene (self)->deployed, self->pressed).n_points > 0)
    g_array_append_val (selection, self->pressed);
  pl_planner_select (self->planner, selection);
}

gboolean
pl_hand_press (PlHand *self, PlSpot spot, gboolean has_shift, gboolean can_pan)
{
  *self = (PlHand){ self->planner, self->viewport, .pressed = pick (self, spot),
                    spot,          spot,           .has_shift = has_shift };

  if (get_scene (self)->is_locked)
    self->grip = PL_GRIP_CLICK;
  else
    self->grip = find_handle (self, spot);
  if (self->grip != PL_GRIP_NONE)
    return self->grip != PL_GRIP_CLICK;

  if (has_shift)
    self->grip = PL_GRIP_BAND;
  else if (pl_selection_find (get_scene (self)->selection, self->pressed) != PL_NONE)
    self->grip = PL_GRIP_MOVE;
  else if (is_background (self, self->pressed))
    self->grip = can_pan ? PL_GRIP_CLICK : PL_GRIP_BAND;
  else
    {
      select_pressed (self);
      self->grip = get_scene (self)->selection->len > 0 ? PL_GRIP_MOVE : PL_GRIP_CLICK;
    }

  return self->grip != PL_GRIP_CLICK;
}

void
pl_hand_drag (PlHand *self, PlSpot spot)
{
  self->now = spot;
  self->has_moved |= hypot (spot.x - self->start.x, spot.y - self->start.y) > REACH / 2.0;
}

static double
find_stretch (PlLength held, PlLength fixed, PlLength shift)
{
  return held == fixed ? 1 : MAX (1 + (double) shift / (held - fixed), LEAST_STRETCH);
}

/* Shift keeps a turn to whole steps, and a stretch in proportion. */
static PlTransform
get_transform (const PlHand *self)
{
  const PlPlanScene *scene = get_scene (self);
  PlTransform transform = PL_TRANSFORM_NONE;
  PlFrame frame = get_frame (self);
  PlPoint start = to_table (self, self->start);
  PlPoint now = to_table (self, self->now);
  PlPoint shift = { now.x - start.x, now.y - start.y };

  if (self->grip == PL_GRIP_TURN)
    {
      transform.pivot = pl_box_centre (frame.box);
      transform.turn = pl_point_bearing (transform.pivot, now);
      if (self->has_shift)
        transform.turn = (transform.turn + TURN_STEP / 2) / TURN_STEP * TURN_STEP;
    }
  else if (self->grip == PL_GRIP_STRETCH)
    {
      PlPoint held = pl_box_corner (frame.box, self->handle);

      transform.pivot = pl_box_corner (frame.box, (self->handle + 2) % 4);
      transform.stretch_x = find_stretch (held.x, transform.pivot.x, shift.x);
      transform.stretch_y = find_stretch (held.y, transform.pivot.y, shift.y);
      if (self->has_shift)
        transform.stretch_x = transform.stretch_y = MAX (transform.stretch_x, transform.stretch_y);
    }
  else if (get_feature (self) != PL_NONE)
    {
      transform.shift = pl_sketch_snap_line (
          &scene->plan->map, scene->campaign->tables,
          pl_map_feature (&scene->plan->map, (guint) get_feature (self)), get_feature (self), shift,
          pl_viewport_length (self->viewport, SNAP_REACH));
    }
  else
    {
      transform.shift = shift;
    }

  return transform;
}

/* With Shift a point goes alone, and snaps to nothing. */
static GArray *
pull_point (const PlHand *self)
{
  const PlPlanScene *scene = get_scene (self);
  PlOutline shape = get_shape (self);
  int feature = get_feature (self);
  PlPoint to = pl_sketch_snap (
      &scene->plan->map, scene->campaign->tables,
      feature != PL_NONE ? pl_map_feature (&scene->plan->map, (guint) feature)->terrain : PL_NONE,
      feature, to_table (self, self->now),
      self->has_shift ? 0 : pl_viewport_length (self->viewport, SNAP_REACH));

  return pl_sketch_pull (&shape, self->handle, to,
                         self->has_shift ? 0 : pl_viewport_length (self->viewport, PULL_REACH));
}

static void
reshape (const PlHand *self, const GArray *points)
{
  PlScenario *plan = pl_scenario_copy (get_scene (self)->plan);

  pl_item_reshape (plan, pl_selection_item (get_scene (self)->selection, 0), points);
  pl_planner_commit (self->planner, plan, NULL, NULL);
}

static PlBox
get_band (const PlHand *self)
{
  return pl_box_around (to_table (self, self->start), to_table (self, self->now), 0);
}

static void
select_band (const PlHand *self)
{
  const GArray *before = get_scene (self)->selection;
  GArray *selection = pl_selection_new_within (get_scene (self)->deployed, get_band (self));

  for (guint i = 0; self->has_shift && i < before->len; i++)
    if (pl_selection_find (selection, pl_selection_item (before, i)) == PL_NONE)
      g_array_append_val (selection, g_array_index (before, PlItem, i));
  pl_planner_select (self->planner, selection);
}

void
pl_hand_release (PlHand *self)
{
  PlHand last = *self;

  self->grip = PL_GRIP_NONE;
  if (!last.has_moved)
    {
      if (last.grip == PL_GRIP_CLICK || last.grip == PL_GRIP_BAND || last.grip == PL_GRIP_MOVE)
        select_pressed (&last);
    }
  else if (last.grip == PL_GRIP_BAND)
    {
      select_band (&last);
    }
  else if (last.grip == PL_GRIP_POINT)
    {
      g_autoptr (GArray) points = pull_point (&last);

      reshape (&last, points);
    }
  else if (last.grip != PL_GRIP_NONE && last.grip != PL_GRIP_CLICK)
    {
      PlTransform transform = get_transform (&last);

      pl_edit_actions_transform (last.planner, &transform, NULL);
    }
}

void
pl_hand_double_click (PlHand *self, PlSpot spot)
{
  PlOutline shape = get_shape (self);
  g_autoptr (GArray) points = pl_polyline_new_from (&shape);
  int index = find_point (self, spot);
  PlPoint foot;

  if (shape.n_points == 0)
    {
      pl_planner_ask_for_name (self->planner);
      return;
    }

  if (index != PL_NONE)
    {
      if (shape.n_points > (shape.closed ? 3 : 2))
        reshape (self, g_array_remove_index (points, (guint) index));
      return;
    }

  foot = pl_outline_nearest (&shape, to_table (self, spot), &index);
  if (is_near (spot, pl_viewport_project (self->viewport, foot)))
    reshape (self, g_array_insert_val (points, (guint) index + 1, foot));
}

static void
paint_selection (const PlHand *self, cairo_t *cr, const PlTransform *transform)
{
  const PlPlanScene *scene = get_scene (self);

  for (guint i = 0; i < scene->selection->len; i++)
    pl_edit_art_draw_item (cr, self->viewport, scene->deployed,
                           pl_selection_item (scene->selection, i), transform);
}

void
pl_hand_paint (const PlHand *self, cairo_t *cr, gboolean is_in_use)
{
  PlGrip grip = self->has_moved ? self->grip : PL_GRIP_NONE;
  PlTransform transform = PL_TRANSFORM_NONE;
  PlOutline shape = get_shape (self);
  g_autoptr (GArray) points = NULL;

  if (grip == PL_GRIP_BAND || grip == PL_GRIP_POINT)
    {
      points = grip == PL_GRIP_BAND ? pl_polyline_new_around (get_band (self)) : pull_point (self);
      pl_edit_art_draw_shape (cr, self->viewport, points, grip == PL_GRIP_BAND || shape.closed);
      return;
    }

  if (grip != PL_GRIP_NONE && grip != PL_GRIP_CLICK)
    transform = get_transform (self);
  paint_selection (self, cr, &transform);

  if (is_in_use && (grip == PL_GRIP_NONE || grip == PL_GRIP_CLICK)
      && get_scene (self)->selection->len > 0)
    {
      PlFrame frame = get_frame (self);

      pl_edit_art_draw_points (cr, self->viewport, &shape);
      pl_frame_draw (&frame, cr, self->viewport);
    }
}
