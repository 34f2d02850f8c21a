/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-marks.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/pl-overlay.h"
#include "draw/pl-shading-outline.h"
#include "rules/pl-rule-set.h"

#define INK_SLATE 0x3d3846
#define INK_FLAME 0xc64600
#define INK_SMOKE 0x5e5c64
#define ARROWHEAD 12.0

static double
to_surface (const PlViewport *viewport, PlLength length)
{
  return viewport->scale * length / PL_INCH;
}

/* Puffs all round a rectangle about the origin, half in it and half out. */
static void
add_cloud (cairo_t *cr, double width, double length)
{
  double puff = CLAMP (MIN (width, length) / 2, 5, 22);

  cairo_new_path (cr);
  for (int side = 0; side < 4; side++)
    {
      double along = (side % 2 == 0 ? width : length) - puff / 3;
      double out = (side % 2 == 0 ? length : width) / 2 - puff / 6;
      int n_puffs = CLAMP ((int) lround (along / puff), 1, 200);
      double step = along / n_puffs;

      for (int i = 0; i < n_puffs; i++)
        cairo_arc (cr, (i + 0.5) * step - along / 2, -out + step * 0.2, step * hypot (0.5, 0.2),
                   atan2 (-0.2, -0.5), atan2 (-0.2, 0.5));
      cairo_rotate (cr, G_PI_2);
    }
  cairo_close_path (cr);
}

/* Fire is hatched as well as orange, so that it shows in grey print. */
static void
draw_cloud (
    cairo_t *cr, PlSpot centre, double radians, double width, double length, gboolean is_burning)
{
  PlInk ink = is_burning ? INK_FLAME : INK_SMOKE;

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, radians);
  add_cloud (cr, width, length);
  pl_ink_use (cr, is_burning ? 0xffbe6f : 0xd5d4d8, 0.7);
  cairo_fill_preserve (cr);
  pl_ink_use (cr, ink, 0.9);
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);

  for (int i = 0; is_burning && i < (width + length) / 5; i++)
    {
      cairo_move_to (cr, -width / 2, i * 5 - length / 2);
      cairo_rel_line_to (cr, width, -width);
    }
  pl_ink_use (cr, ink, 0.45);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_tether (cairo_t *cr, PlSpot from, PlSpot to, PlInk ink)
{
  cairo_new_path (cr);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  pl_ink_stroke_with_halo (cr, ink, 1.2);
}

/* The number keeps from under counters. Where they hide the whole screen it goes beside them, on a
 * puff of its own. */
static void
draw_screen (cairo_t *cr,
             const PlViewport *viewport,
             const PlState *state,
             const PlToken *token,
             gboolean is_burning)
{
  const PlLettering lettering = { "Sans Bold", CLAMP (viewport->scale * 0.45, 9, 14),
                                  is_burning ? INK_FLAME : INK_SMOKE, TRUE };
  PlSpot centre = pl_viewport_project (viewport, token->at);
  PlSpot plate = centre;
  double heading = pl_angle_to_radians (token->facing);
  double length = to_surface (viewport, token->length);
  g_autofree char *number = g_strdup_printf ("%d", token->number);

  draw_cloud (cr, centre, heading, to_surface (viewport, token->width), length, is_burning);

  for (int end = -1; end <= 1 && pl_overlay_stand_at (viewport, state, plate) != PL_NONE; end += 2)
    plate = pl_spot_ahead (centre, heading, end * MAX (length / 2 - lettering.size, 0));

  if (pl_overlay_stand_at (viewport, state, plate) != PL_NONE)
    {
      plate =
          pl_overlay_find_room (viewport, state, centre, pl_overlay_counter_size (viewport) * 1.6);
      draw_tether (cr, centre, plate, lettering.ink);
      draw_cloud (cr, plate, 0, 2.4 * lettering.size, 1.7 * lettering.size, is_burning);
    }

  pl_lettering_draw (&lettering, cr, number, plate);
}

/* The gunner's cross, wide enough to show round a counter that stands on it. Its number is in the
 * frame of its side. */
static void
draw_barrage (cairo_t *cr,
              const PlViewport *viewport,
              const PlState *state,
              const PlToken *token,
              PlColour colour)
{
  const PlLettering lettering = { "Sans Bold", 10, pl_colour_ink (colour) };
  PlSpot centre = pl_viewport_project (viewport, token->at);
  double arm = pl_overlay_counter_size (viewport) * 0.8;
  PlSpot plate = pl_overlay_find_room (viewport, state, centre, arm + 7);
  g_autofree char *number = g_strdup_printf ("%d", token->number);

  draw_tether (cr, centre, plate, lettering.ink);
  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, arm * 0.7, 0, 2 * G_PI);
  cairo_move_to (cr, centre.x - arm, centre.y);
  cairo_rel_line_to (cr, 2 * arm, 0);
  cairo_move_to (cr, centre.x, centre.y - arm);
  cairo_rel_line_to (cr, 0, 2 * arm);
  pl_ink_stroke_with_halo (cr, lettering.ink, 1.8);

  for (int i = 0; i < 4; i++)
    {
      PlSpot corner = pl_spot_ahead (plate, i * G_PI_2 + (colour == PL_COLOUR_BLUE) * G_PI_4, 10.5);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  pl_ink_fill_and_stroke (cr, PL_INK_WHITE, lettering.ink, 1.5);
  pl_lettering_draw (&lettering, cr, number, plate);
}

static void
draw_label (cairo_t *cr, PlSpot at, const char *name)
{
  const PlLettering lettering = { "Sans Bold", 10, PL_INK_WHITE };

  cairo_new_path (cr);
  cairo_move_to (cr, at.x, at.y);
  cairo_rel_line_to (cr, -4, -9);
  cairo_rel_line_to (cr, 8, 0);
  cairo_close_path (cr);
  pl_ink_use (cr, INK_SLATE, 1);
  cairo_fill (cr);
  pl_lettering_draw_tag (&lettering, cr, name, (PlSpot){ at.x, at.y - 14 }, INK_SLATE);
}

/* In the north-west corner of as much of the map as shows. */
static void
draw_wind (cairo_t *cr, const PlViewport *viewport, PlAngle towards)
{
  const PlLettering lettering = { "Sans", 10, INK_SLATE, TRUE };
  double heading = pl_angle_to_radians (towards);
  PlSpot near;
  PlSpot far;
  PlSpot centre;
  PlSpot tail;

  cairo_clip_extents (cr, &near.x, &near.y, &far.x, &far.y);
  centre = (PlSpot){ MAX (viewport->x, near.x) + 22, MAX (viewport->y, near.y) + 20 };
  tail = pl_spot_ahead (centre, heading, -9);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, 13, 0, 2 * G_PI);
  pl_ink_fill_and_stroke (cr, PL_INK_PAPER, INK_SLATE, 1);
  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, centre.x, centre.y);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  pl_ink_add_arrowhead (cr, pl_spot_ahead (centre, heading, 10), heading, ARROWHEAD);
  cairo_fill (cr);
  pl_lettering_draw (&lettering, cr, _ ("Wind"), (PlSpot){ centre.x, centre.y + 21 });
}

static gboolean
is_wind (const PlCampaign *campaign, const PlToken *token)
{
  const PlVocabulary *kinds = &pl_rule_set_of (campaign)->topics[PL_TOPIC_TOKEN];

  return token->kind != PL_TOKEN_NONE && token->kind == pl_vocabulary_find (kinds, "wind");
}

void
pl_marks_draw_wind (cairo_t *cr,
                    const PlViewport *viewport,
                    const PlCampaign *campaign,
                    const PlState *state)
{
  cairo_save (cr);
  for (const PlToken *token = state->tokens; token < state->tokens + PL_MAX_TOKENS; token++)
    if (is_wind (campaign, token))
      draw_wind (cr, viewport, token->facing);
  cairo_restore (cr);
}

/* A token's art follows the name that its rule set gives it. Any other of the rule set's own is a
 * gunner's marker. */
void
pl_marks_draw_tokens (cairo_t *cr,
                      const PlViewport *viewport,
                      const PlCampaign *campaign,
                      const PlScenario *scenario,
                      const PlState *state)
{
  const PlVocabulary *kinds = &pl_rule_set_of (campaign)->topics[PL_TOPIC_TOKEN];
  int falling = pl_vocabulary_find (kinds, "falling");
  int incendiary = pl_vocabulary_find (kinds, "incendiary");
  const PlToken *above[PL_MAX_TOKENS];
  int n_above = 0;

  cairo_save (cr);

  for (const PlToken *token = state->tokens; token < state->tokens + PL_MAX_TOKENS; token++)
    {
      if (token->kind == PL_TOKEN_NONE || is_wind (campaign, token))
        continue;

      if (!token->is_secret && token->length > 0 && token->width > 0)
        draw_screen (cr, viewport, state, token, token->kind == incendiary);
      else
        above[n_above++] = token;
    }

  for (int i = 0; i < n_above; i++)
    {
      const PlToken *token = above[i];
      PlSpot at = pl_viewport_project (viewport, token->at);
      g_autofree char *number = g_strdup_printf ("%d", token->number);
      PlColour colour = pl_campaign_colour (campaign, scenario, token->side);

      if (token->kind == falling)
        pl_marks_draw_zone (cr, viewport, token->at, token->length / 2, PL_INK_AMBER);
      else if (token->length > 0 && !token->is_secret)
        pl_marks_draw_circle (cr, viewport, token->at, token->length / 2, pl_colour_ink (colour));

      if (token->kind != PL_TOKEN_LABEL)
        draw_barrage (cr, viewport, state, token, colour);
      else
        draw_label (cr, at, *token->name != '\0' ? token->name : number);
    }

  cairo_restore (cr);
}

void
pl_marks_draw_path (
    cairo_t *cr, const PlViewport *viewport, const PlPath *path, PlInk ink, gboolean allowed)
{
  const double dashes[] = { 6, 5 };
  int last = path->n_points - 1;
  double heading;
  PlSpot tip;
  PlSpot bend = { 0 };

  while (last > 0 && pl_point_equal (path->points[last], path->points[last - 1]))
    last--;
  if (last < 1)
    return;

  heading = pl_angle_to_radians (pl_point_bearing (path->points[last - 1], path->points[last]));
  tip = pl_viewport_project (viewport, path->points[last]);

  cairo_save (cr);
  cairo_new_path (cr);
  for (int i = 0; i < last; i++)
    {
      bend = pl_viewport_project (viewport, path->points[i]);
      cairo_line_to (cr, bend.x, bend.y);
    }

  /* The line stops inside the head, so as not to blunt it. */
  bend = pl_spot_ahead (tip, heading, -MIN (8, hypot (tip.x - bend.x, tip.y - bend.y)));
  cairo_line_to (cr, bend.x, bend.y);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, allowed ? 0 : G_N_ELEMENTS (dashes), 0);
  pl_ink_stroke_with_halo (cr, ink, 2.5);
  pl_ink_add_arrowhead (cr, tip, heading, ARROWHEAD);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
pl_marks_draw_waypoint (cairo_t *cr, const PlViewport *viewport, PlPoint at)
{
  PlSpot centre = pl_viewport_project (viewport, at);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, 3.5, 0, 2 * G_PI);
  pl_ink_fill_and_stroke (cr, PL_INK_WHITE, PL_INK_BLACK, 1.5);
}

void
pl_marks_draw_template (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlPoint corners[4],
                        PlInk ink)
{
  cairo_new_path (cr);
  for (int i = 0; i < 4; i++)
    {
      PlSpot corner = pl_viewport_project (viewport, corners[i]);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);

  pl_ink_use (cr, ink, 0.25);
  cairo_fill_preserve (cr);
  pl_ink_stroke_with_halo (cr, ink, 1.5);
}

void
pl_marks_draw_brackets (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink)
{
  PlSpot centre = pl_viewport_project (viewport, at);
  double reach = pl_overlay_counter_size (viewport) * 0.75;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  for (int corner = 0; corner < 4; corner++)
    {
      cairo_move_to (cr, reach / 2, reach);
      cairo_line_to (cr, reach, reach);
      cairo_line_to (cr, reach, reach / 2);
      cairo_rotate (cr, G_PI_2);
    }
  pl_ink_stroke_with_halo (cr, ink, 3);
  cairo_restore (cr);
}

static void
trace_circle (cairo_t *cr, const PlViewport *viewport, PlPoint centre, PlLength radius)
{
  PlSpot spot = pl_viewport_project (viewport, centre);

  cairo_new_path (cr);
  cairo_arc (cr, spot.x, spot.y, to_surface (viewport, radius), 0, 2 * G_PI);
}

void
pl_marks_draw_circle (
    cairo_t *cr, const PlViewport *viewport, PlPoint centre, PlLength radius, PlInk ink)
{
  trace_circle (cr, viewport, centre, radius);
  pl_ink_stroke_with_halo (cr, ink, 1.2);
}

void
pl_marks_draw_zone (
    cairo_t *cr, const PlViewport *viewport, PlPoint centre, PlLength radius, PlInk ink)
{
  trace_circle (cr, viewport, centre, radius);
  pl_ink_use (cr, ink, 0.25);
  cairo_fill_preserve (cr);
  pl_ink_stroke_with_halo (cr, ink, 1.5);
}

void
pl_marks_draw_registration (
    cairo_t *cr, const PlViewport *viewport, PlPoint point, int number, PlColour colour)
{
  const PlLettering lettering = { "Sans Bold", 9, PL_INK_WHITE };
  PlSpot spot = pl_viewport_project (viewport, point);
  /* Translators: a point that is registered for defensive fire, and its number. */
  g_autofree char *tag = g_strdup_printf (_ ("DF %d"), number);

  cairo_new_path (cr);
  for (int way = -1; way <= 1; way += 2)
    {
      cairo_move_to (cr, spot.x - 6, spot.y - 6 * way);
      cairo_line_to (cr, spot.x + 6, spot.y + 6 * way);
    }
  pl_ink_stroke_with_halo (cr, pl_colour_ink (colour), 1.8);
  pl_lettering_draw_tag (&lettering, cr, tag, (PlSpot){ spot.x, spot.y + 17 },
                         pl_colour_ink (colour));
}

void
pl_marks_draw_reach (cairo_t *cr, const PlViewport *viewport, const PlShading *shading)
{
  cairo_save (cr);
  cairo_new_path (cr);
  pl_shading_outline_add (cr, viewport, shading, FALSE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  pl_ink_use (cr, 0x2ec27e, 0.17);
  cairo_fill_preserve (cr);
  pl_ink_stroke_with_halo (cr, PL_INK_GREEN, 1.2);
  cairo_restore (cr);
}

void
pl_marks_draw_sight (cairo_t *cr, const PlViewport *viewport, const PlShading *shading)
{
  PlSpot first = pl_viewport_project (viewport, shading->origin);
  double pitch = to_surface (viewport, shading->pitch);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, first.x - pitch / 2, first.y - pitch / 2, shading->columns * pitch,
                   shading->rows * pitch);
  cairo_clip_preserve (cr);
  pl_shading_outline_add (cr, viewport, shading, TRUE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  pl_ink_use (cr, PL_INK_BLACK, 0.34);
  cairo_fill (cr);
  cairo_restore (cr);
}
