/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-overlay.h"

#include <math.h>

#include "draw/pl-marks.h"

#define MIN_COUNTER_SIZE 21.0

double
pl_overlay_counter_size (const PlViewport *viewport)
{
  return MAX (viewport->scale * 1.1, MIN_COUNTER_SIZE);
}

int
pl_overlay_stand_at (const PlViewport *viewport, const PlState *state, PlSpot spot)
{
  double nearest = pl_overlay_counter_size (viewport) * 0.7;
  int found = PL_NONE;

  for (int i = 0; i < state->n_stands; i++)
    {
      PlSpot centre = pl_viewport_project (viewport, state->stands[i].at);
      double distance = hypot (centre.x - spot.x, centre.y - spot.y);

      if (pl_stand_is_in_play (&state->stands[i]) && distance < nearest)
        {
          nearest = distance;
          found = i;
        }
    }

  return found;
}

PlSpot
pl_overlay_handle (const PlViewport *viewport, const PlStandState *stand)
{
  return pl_spot_ahead (pl_viewport_project (viewport, stand->at),
                        pl_angle_to_radians (stand->facing),
                        pl_overlay_counter_size (viewport) * 0.8 + 3);
}

void
pl_overlay_draw_objectives (cairo_t *cr,
                            const PlViewport *viewport,
                            const PlCampaign *campaign,
                            const PlScenario *scenario,
                            const PlState *state)
{
  const double dashes[] = { 7, 4 };
  const PlLettering lettering = { "Sans Bold", 10, PL_INK_WHITE };

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      PlInk ink =
          state->holders[i] == PL_NONE
              ? 0x5e5c64
              : pl_colour_ink (pl_campaign_side (campaign, scenario, state->holders[i])->colour);
      PlSpot centre = pl_viewport_project (viewport, objective->at);
      double radius = viewport->scale * objective->radius / PL_INCH;
      g_autofree char *worth = g_strdup_printf ("%s %d",
                                                ink == PL_INK_BLUE  ? "■"
                                                : ink == PL_INK_RED ? "◆"
                                                                    : "○",
                                                objective->points);

      cairo_new_path (cr);
      cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
      pl_ink_use (cr, ink, 0.75);
      cairo_set_line_width (cr, 1.5);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_stroke (cr);
      cairo_set_dash (cr, NULL, 0, 0);
      pl_lettering_draw_tag (&lettering, cr, worth, pl_spot_ahead (centre, -G_PI_4, radius), ink);
    }
}

static void
draw_stand (cairo_t *cr,
            const PlViewport *viewport,
            const PlCampaign *campaign,
            const PlStandState *stand)
{
  double size = pl_overlay_counter_size (viewport);
  double facing = pl_angle_to_radians (stand->facing);
  PlSpot centre = pl_viewport_project (viewport, stand->at);
  PlCounter counter = pl_counter_for_battle (campaign, stand);

  pl_ink_add_arrowhead (cr, pl_spot_ahead (centre, facing, size * 0.8), facing, size * 0.45);
  pl_ink_use (cr, pl_colour_ink (counter.colour), 1);
  cairo_fill (cr);
  pl_counter_draw (&counter, cr, centre, size);
}

static void
draw_wreck (cairo_t *cr,
            const PlViewport *viewport,
            const PlCampaign *campaign,
            const PlStandState *stand)
{
  PlCounter counter = pl_counter_for_battle (campaign, stand);

  pl_counter_draw (&counter, cr, pl_viewport_project (viewport, stand->at),
                   pl_overlay_counter_size (viewport) * 0.6);
}

void
pl_overlay_draw_stands (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlCampaign *campaign,
                        const PlState *state)
{
  double size = pl_overlay_counter_size (viewport);
  const PlLettering lettering = { "Sans Bold", CLAMP (size * 0.3, 8, 14), PL_INK_BLACK, TRUE };

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].status == PL_STATUS_DESTROYED)
      draw_wreck (cr, viewport, campaign, &state->stands[i]);

  for (int i = 0; i < state->n_stands; i++)
    if (pl_stand_is_in_play (&state->stands[i]))
      draw_stand (cr, viewport, campaign, &state->stands[i]);

  for (int i = 0; i < state->n_stands; i++)
    if (pl_stand_is_in_play (&state->stands[i]))
      pl_lettering_draw (&lettering, cr,
                         pl_roster_find_stand (campaign->roster, state->stands[i].id)->name,
                         pl_spot_ahead (pl_viewport_project (viewport, state->stands[i].at), G_PI,
                                        size * 0.42 + lettering.size * 0.6));
}

void
pl_overlay_draw_halo (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink)
{
  PlSpot centre = pl_viewport_project (viewport, at);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, pl_overlay_counter_size (viewport) * 0.85, 0, 2 * G_PI);
  pl_ink_use (cr, ink, 0.35);
  cairo_fill_preserve (cr);
  pl_ink_use (cr, ink, 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

void
pl_overlay_draw_handle (cairo_t *cr, const PlViewport *viewport, const PlStandState *stand)
{
  PlSpot handle = pl_overlay_handle (viewport, stand);

  cairo_new_path (cr);
  cairo_arc (cr, handle.x, handle.y, 5, 0, 2 * G_PI);
  pl_ink_fill_and_stroke (cr, PL_INK_WHITE, PL_INK_BLACK, 1.5);
}

void
pl_overlay_draw_arrow (
    cairo_t *cr, const PlViewport *viewport, PlPoint from, PlPoint to, PlInk ink, gboolean allowed)
{
  pl_marks_draw_path (cr, viewport, &(PlPath){ 2, { from, to } }, ink, allowed);
}
