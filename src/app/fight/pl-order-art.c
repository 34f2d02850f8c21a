/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-order-art.h"

#include <glib/gi18n.h>

#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"
#include "rules/pl-play.h"

#define TAG_RISE 22
#define TAG_DROP 32 /* which clears the pointer too */

static const PlLettering tag_lettering = { "Sans Bold", 12, PL_INK_WHITE };

static PlPoint
place_of (const PlFightScene *scene, int stand)
{
  return pl_view_stand (&scene->view, stand)->at;
}

static void
draw_shot (cairo_t *cr,
           const PlViewport *viewport,
           const PlFightScene *scene,
           int firer,
           int target,
           gboolean is_certain)
{
  if (pl_stand_is_present (pl_view_stand (&scene->view, firer))
      && pl_stand_is_present (pl_view_stand (&scene->view, target)))
    pl_overlay_draw_arrow (cr, viewport, place_of (scene, firer), place_of (scene, target),
                           PL_INK_RED, is_certain);
}

/* An attack is allowed if any of its stands can make it, and the rest are left out. */
static gboolean
takes_part (const PlFightScene *scene, const PlOrder *order, int stand)
{
  PlOrder alone = *order;

  alone.n_actors = 1;
  alone.actors[0] = stand;
  alone.n_declared = 0;
  for (int i = 0; i < scene->rules->topics[PL_TOPIC_FIELD].n_terms; i++)
    if (scene->rules->fields[i].kind == PL_FIELD_WEAPON)
      alone.facts[i] = scene->forecast.fields[i].value;

  return pl_play_check (scene->rules, scene->battle, &alone).reason == PL_REFUSAL_NONE;
}

static void
draw_fire (cairo_t *cr,
           const PlViewport *viewport,
           const PlFightScene *scene,
           const PlOrder *order,
           gboolean allowed)
{
  gboolean is_under_way = pl_battle_unfinished (scene->battle) != NULL;

  for (int i = 0; i < order->n_declared; i++)
    draw_shot (cr, viewport, scene, order->declared[i].stand, order->target, allowed);

  for (int i = 0; i < order->n_actors; i++)
    if (!allowed || is_under_way || takes_part (scene, order, order->actors[i]))
      draw_shot (cr, viewport, scene, order->actors[i], order->target, allowed);
}

/* Above the end of the move, unless the way comes in from there. */
static PlSpot
place_tag (const PlViewport *viewport, const PlForecast *forecast, PlPoint end)
{
  PlSpot tip = pl_viewport_project (viewport, end);

  for (const PlTrack *track = forecast->tracks; track < forecast->tracks + forecast->n_tracks;
       track++)
    {
      const PlPath *path = track->beyond.n_points > 1 ? &track->beyond : &track->legal;
      PlPoint from = path->points[MAX (path->n_points - 2, 0)];

      if (path->n_points > 1 && pl_point_equal (path->points[path->n_points - 1], end)
          && 2 * (end.y - from.y) > ABS (end.x - from.x))
        return (PlSpot){ tip.x, tip.y + TAG_DROP };
    }

  return (PlSpot){ tip.x, tip.y - TAG_RISE };
}

static void
draw_move (cairo_t *cr,
           const PlViewport *viewport,
           const PlFightScene *scene,
           const PlOrder *order,
           const PlForecast *forecast,
           PlInk ink)
{
  g_autofree char *tag = pl_narrator_cost (&scene->narrator, forecast);

  for (int i = 0; i < forecast->n_tracks; i++)
    {
      pl_marks_draw_path (cr, viewport, &forecast->tracks[i].legal, PL_INK_GREEN, TRUE);
      pl_marks_draw_path (cr, viewport, &forecast->tracks[i].beyond, PL_INK_RED, FALSE);
    }
  for (int i = 0; i < order->n_waypoints; i++)
    pl_marks_draw_waypoint (cr, viewport, order->waypoints[i]);

  if (forecast->cost > 0)
    pl_lettering_draw_tag (&tag_lettering, cr, tag, place_tag (viewport, forecast, order->to), ink);
}

static void
draw_barrage (cairo_t *cr,
              const PlViewport *viewport,
              const PlFightScene *scene,
              const PlOrder *order,
              const PlForecast *forecast,
              PlInk ink)
{
  if (forecast->leeway > 0 && order->token != PL_NONE)
    pl_marks_draw_circle (cr, viewport, scene->view.state->tokens[order->token].at,
                          forecast->leeway, PL_INK_BLACK);

  for (int i = 0; i < forecast->n_templates; i++)
    pl_marks_draw_template (cr, viewport, forecast->templates[i].corners, ink);
  for (int i = 0; i < forecast->n_landmarks; i++)
    pl_marks_draw_registration (
        cr, viewport, forecast->landmarks[i], i + 1,
        pl_campaign_colour (scene->campaign, scene->battle->setting.scenario, order->side));
  if (forecast->weight.index > 0)
    pl_marks_draw_zone (cr, viewport, order->to, forecast->weight.radius, ink);
  if (forecast->radius > 0)
    pl_marks_draw_zone (cr, viewport, order->to, forecast->radius, ink);

  if (forecast->n_templates == 0)
    pl_marks_draw_waypoint (cr, viewport, order->to);

  /* A template that is no larger than a counter is lost on top of one. */
  if (forecast->weight.index == 0 && forecast->radius == 0
      && viewport->scale * MAX (forecast->extent.length, forecast->extent.width) / PL_INCH
             <= pl_overlay_counter_size (viewport))
    pl_marks_draw_brackets (cr, viewport, order->to, ink);
}

void
pl_order_art_draw (cairo_t *cr,
                   const PlViewport *viewport,
                   const PlFightScene *scene,
                   const PlOrder *order)
{
  PlAim aim = scene->rules->orders[order->kind].aim;
  PlRefusal refusal = pl_play_check (scene->rules, scene->battle, order);
  gboolean allowed = refusal.reason == PL_REFUSAL_NONE;
  g_autofree PlForecast *forecast = g_new0 (PlForecast, 1);

  if (!refusal.firm && aim != PL_AIM_STAND)
    pl_play_forecast (scene->rules, scene->battle, order, forecast);

  if (aim == PL_AIM_STAND)
    draw_fire (cr, viewport, scene, order, allowed);
  else if (aim == PL_AIM_POINT || aim == PL_AIM_AREA)
    draw_barrage (cr, viewport, scene, order, forecast, allowed ? PL_INK_GREEN : PL_INK_RED);
  else if (aim == PL_AIM_PLACE && !refusal.firm)
    draw_move (cr, viewport, scene, order, forecast, allowed ? PL_INK_GREEN : PL_INK_RED);
  else if (aim != PL_AIM_NONE
           && pl_stand_is_present (pl_view_stand (&scene->view, order->actors[0])))
    pl_overlay_draw_arrow (cr, viewport, place_of (scene, order->actors[0]), order->to,
                           refusal.firm ? PL_INK_RED : PL_INK_BLACK, allowed);
}

/* The fire that is being rolled, and fainter that which is still to come. */
static void
draw_chain (cairo_t *cr, const PlViewport *viewport, const PlFightScene *scene, const GArray *chain)
{
  for (guint i = 0; i < chain->len; i++)
    {
      const PlLink *link = &g_array_index (chain, PlLink, i);

      if (link->other != PL_NONE && (link->stage == PL_LINK_NEXT || link->stage == PL_LINK_LATER)
          && link->dice.count > 0)
        draw_shot (cr, viewport, scene, link->stand, link->other, link->stage == PL_LINK_NEXT);
    }
}

void
pl_order_art_draw_waiting (cairo_t *cr, const PlViewport *viewport, const PlFightScene *scene)
{
  const PlRecord *unfinished = pl_fight_scene_unfinished (scene);
  const PlQuestion *question = scene->question;
  int subject = question->roll.stand;

  if (subject != PL_NONE && pl_stand_is_present (pl_view_stand (&scene->view, subject)))
    pl_overlay_draw_halo (cr, viewport, place_of (scene, subject), PL_INK_RED);

  for (int i = 0; i < question->n_options; i++)
    if (question->options[i].stand != PL_NONE
        && pl_fight_scene_shows (scene, question->options[i].stand))
      pl_overlay_draw_halo (cr, viewport, place_of (scene, question->options[i].stand),
                            PL_INK_AMBER);

  for (int i = 0; subject != PL_NONE && i < question->n_options; i++)
    if (question->options[i].stand != PL_NONE && question->options[i].weapon != PL_NONE)
      draw_shot (cr, viewport, scene, question->options[i].stand, subject, FALSE);

  if (unfinished != NULL && unfinished->chain != NULL
      && scene->rules->orders[unfinished->order.kind].aim == PL_AIM_PLACE)
    pl_marks_draw_brackets (cr, viewport, unfinished->order.to, PL_INK_GREEN);
  if (unfinished != NULL && unfinished->chain != NULL)
    draw_chain (cr, viewport, scene, unfinished->chain);
  else if (unfinished != NULL && scene->rules->orders[unfinished->order.kind].aim == PL_AIM_STAND)
    draw_fire (cr, viewport, scene, &unfinished->order, TRUE);
  else if (unfinished != NULL && scene->rules->orders[unfinished->order.kind].aim != PL_AIM_NONE)
    pl_marks_draw_brackets (cr, viewport, unfinished->order.to, PL_INK_GREEN);
}
