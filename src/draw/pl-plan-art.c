/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-plan-art.h"

#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"

void
pl_plan_art_add_outline (cairo_t *cr, const PlViewport *viewport, const PlOutline *outline)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < outline->n_points; i++)
    {
      PlSpot spot = pl_viewport_project (viewport, outline->points[i]);

      cairo_line_to (cr, spot.x, spot.y);
    }
  if (outline->closed)
    cairo_close_path (cr);
}

void
pl_plan_art_draw_zone (cairo_t *cr,
                       const PlViewport *viewport,
                       const PlCampaign *campaign,
                       const PlScenario *scenario,
                       int side)
{
  const double dashes[] = { 10, 3, 2, 3 };
  PlInk ink = pl_colour_ink (pl_campaign_colour (campaign, scenario, side));
  PlBox box = pl_scenario_zone_bounds (scenario, side);
  const PlPoint corners[] = {
    box.min, { box.max.x, box.min.y }, box.max, { box.min.x, box.max.y }
  };
  PlOutline strip = pl_outline_make (corners, G_N_ELEMENTS (corners), TRUE);
  const PlOutline *zone = &scenario->forces[side].zone;

  cairo_save (cr);
  cairo_new_path (cr);
  pl_plan_art_add_outline (cr, viewport, zone->n_points > 0 ? zone : &strip);
  pl_ink_use (cr, ink, 0.06);
  cairo_fill_preserve (cr);
  pl_ink_use (cr, ink, 0.8);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
pl_plan_art_draw (cairo_t *cr,
                  const PlViewport *viewport,
                  const PlCampaign *campaign,
                  const PlScenario *scenario,
                  const PlState *opening)
{
  g_autoptr (PlState) empty = pl_state_new (scenario, PL_MODE_MAP, NULL, 0);

  for (int side = 0; side < PL_N_SIDES; side++)
    if (scenario->forces[side].zone.n_points > 0
        || pl_force_sets_up_freely (&scenario->forces[side]))
      pl_plan_art_draw_zone (cr, viewport, campaign, scenario, side);

  pl_overlay_draw_objectives (cr, viewport, campaign, scenario, opening != NULL ? opening : empty);
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const GArray *points = scenario->forces[side].fire_plan.points;

      for (guint i = 0; i < points->len; i++)
        pl_marks_draw_registration (cr, viewport, g_array_index (points, PlPoint, i), (int) i + 1,
                                    pl_campaign_colour (campaign, scenario, side));
    }
}

static gboolean
is_labelled (const PlMap *map, const char *name)
{
  for (guint i = 0; i < map->labels->len; i++)
    if (g_str_equal (pl_map_label (map, i)->text, name))
      return TRUE;

  return FALSE;
}

void
pl_plan_art_draw_names (cairo_t *cr, const PlViewport *viewport, const PlScenario *scenario)
{
  const PlLettering lettering = { "Sans Bold", 9, PL_INK_BLACK, TRUE };

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      PlSpot foot = pl_viewport_project (
          viewport, (PlPoint){ objective->at.x, objective->at.y + objective->radius });

      if (pl_objective_has_place (objective) && !is_labelled (&scenario->map, objective->name))
        pl_lettering_draw (&lettering, cr, objective->name,
                           (PlSpot){ foot.x, foot.y + lettering.size });
    }
}
