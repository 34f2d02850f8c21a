/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-overlay.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/pl-marks.h"

#define MIN_COUNTER_SIZE 21.0
#define MIN_CROWDED_SIZE 13.0

/* A counter with its pips, pointer and name needs this many times its size. */
#define ELBOW_ROOM 1.65

/* The tip of a counter's pointer is this many times its size from its centre. */
#define POINTER_REACH 0.8

/* A name is left out if more of it than this would lie on a counter or another name. */
#define MAX_NAME_OVERLAP 0.25

/* How far a plate with a number on it reaches from its centre. */
#define PLATE_REACH 12
#define N_PLATE_RINGS 3

typedef struct
{
  PlSpot centre;
  double width, height;
} Plot;

typedef struct
{
  int stand;
  PlCounter counter;
  PlSpot centre;
  double size;
  gboolean has_pointer;
  double facing; /* in radians */
} Piece;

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

      if (pl_stand_is_on_table (&state->stands[i]) && distance < nearest)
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
                        pl_overlay_counter_size (viewport) * POINTER_REACH + 3);
}

static gboolean
would_cover (const PlViewport *viewport, PlPoint at, PlSpot plate)
{
  PlSpot centre = pl_viewport_project (viewport, at);

  return hypot (centre.x - plate.x, centre.y - plate.y)
         <= pl_overlay_counter_size (viewport) / 2 + PLATE_REACH;
}

static gboolean
has_room (const PlViewport *viewport, const PlState *state, PlSpot plate)
{
  for (int i = 0; i < state->n_stands; i++)
    if (pl_stand_is_on_table (&state->stands[i])
        && would_cover (viewport, state->stands[i].at, plate))
      return FALSE;

  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (state->tokens[i].kind != PL_TOKEN_NONE
        && would_cover (viewport, state->tokens[i].at, plate))
      return FALSE;

  return TRUE;
}

PlSpot
pl_overlay_find_room (const PlViewport *viewport,
                      const PlState *state,
                      PlSpot centre,
                      double radius)
{
  for (int ring = 0; ring < N_PLATE_RINGS; ring++)
    for (int eighth = -1; eighth < 7; eighth++)
      {
        PlSpot spot = pl_spot_ahead (centre, eighth * G_PI_4, radius + ring * PLATE_REACH);

        if (has_room (viewport, state, spot))
          return spot;
      }

  return pl_spot_ahead (centre, -G_PI_4, radius);
}

/* An exit's plate is in the middle of its edge, with an arrow that points off the table. */
static PlSpot
draw_exit (cairo_t *cr, const PlViewport *viewport, const PlMap *map, PlEdge edge, PlInk ink)
{
  PlSpot tip =
      pl_viewport_project (viewport, pl_map_nearest_on_edge (map, edge, pl_map_centre (map)));

  cairo_new_path (cr);
  pl_ink_add_arrowhead (cr, tip, edge * G_PI_2, 16);
  pl_ink_fill_and_stroke (cr, ink, PL_INK_PAPER, 1);

  return pl_spot_ahead (tip, edge * G_PI_2, edge % 2 == 0 ? -23 : -31);
}

static PlSpot
draw_area (cairo_t *cr,
           const PlViewport *viewport,
           const PlMap *map,
           const PlState *state,
           const PlObjective *objective,
           PlInk ink)
{
  const double dashes[] = { 7, 4 };
  PlSpot centre = pl_viewport_project (viewport, objective->at);
  double radius = viewport->scale * objective->radius / PL_INCH;

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  pl_ink_use (cr, ink, 0.75);
  cairo_set_line_width (cr, 1.5);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  /* A place's name is usually just above it, where the plate would go. */
  for (guint i = 0; i < map->labels->len; i++)
    if (pl_point_distance (pl_map_label (map, i)->at, objective->at) < objective->radius
        && pl_map_label (map, i)->at.y < objective->at.y)
      return pl_overlay_find_room (viewport, state,
                                   (PlSpot){ centre.x, centre.y + G_SQRT2 * radius }, radius);

  return pl_overlay_find_room (viewport, state, centre, radius);
}

void
pl_overlay_draw_objectives (cairo_t *cr,
                            const PlViewport *viewport,
                            const PlCampaign *campaign,
                            const PlScenario *scenario,
                            const PlState *state)
{
  const PlLettering lettering = { "Sans Bold", 10, PL_INK_WHITE };

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      int side = objective->goal == PL_GOAL_EXIT || objective->goal == PL_GOAL_TARGET
                     ? objective->side
                     : state->holders[i];
      PlInk ink = side == PL_NONE ? 0x5e5c64
                                  : pl_colour_ink (pl_campaign_colour (campaign, scenario, side));
      g_autofree char *worth = objective->goal == PL_GOAL_TARGET
                                   ? g_strdup (objective->name)
                                   : g_strdup_printf ("%s %d",
                                                      ink == PL_INK_BLUE  ? "■"
                                                      : ink == PL_INK_RED ? "◆"
                                                                          : "○",
                                                      objective->points);

      if (objective->goal == PL_GOAL_EXIT)
        pl_lettering_draw_tag (&lettering, cr, worth,
                               draw_exit (cr, viewport, &scenario->map, objective->edge, ink), ink);
      else if (pl_objective_has_place (objective))
        pl_lettering_draw_tag (&lettering, cr, worth,
                               draw_area (cr, viewport, &scenario->map, state, objective, ink),
                               ink);
    }
}

/* Counters give way to each other by shrinking and never by moving, since place is what matters.
 * Returns an array of Piece. */
static GArray *
lay_out (const PlViewport *viewport,
         const PlCampaign *campaign,
         const PlScenario *scenario,
         const PlState *state,
         PlPost post)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));
  double most = pl_overlay_counter_size (viewport);
  double least = MAX (viewport->scale * 0.75, MIN_CROWDED_SIZE);

  for (int i = 0; i < state->n_stands; i++)
    {
      const PlStandState *stand = &state->stands[i];
      gboolean will_ride = post == PL_POST_RESERVE && stand->carrier != 0;
      Piece piece = { i, .centre = pl_viewport_project (viewport, stand->at), .size = most };

      if (!pl_stand_is_in_play (stand) || stand->post != post || will_ride)
        continue;

      piece.counter = pl_counter_for_battle (campaign, scenario, state, stand);
      piece.has_pointer =
          pl_stand_type_has_facing (pl_catalogue_get (campaign->catalogue, stand->type));
      piece.facing = pl_angle_to_radians (stand->facing);
      for (guint j = 0; j < pieces->len; j++)
        {
          Piece *other = &g_array_index (pieces, Piece, j);
          double gap = hypot (other->centre.x - piece.centre.x, other->centre.y - piece.centre.y);
          double fit = MAX (gap / ELBOW_ROOM, least);

          piece.size = MIN (piece.size, fit);
          other->size = MIN (other->size, fit);
        }
      g_array_append_val (pieces, piece);
    }

  return pieces;
}

/* Each passenger is a small symbol tucked behind its carrier's upper left corner. */
static void
draw_load (cairo_t *cr,
           const PlCampaign *campaign,
           const PlScenario *scenario,
           const PlState *state,
           const Piece *piece)
{
  const PlStandState *carrier = &state->stands[piece->stand];
  double size = MAX (piece->size * 0.5, 9);
  PlId shown = 0;
  double inset = piece->counter.colour == PL_COLOUR_BLUE ? 0.55 : 0.45;
  PlSpot at = { piece->centre.x - piece->size * inset, piece->centre.y - piece->size * 0.42 };

  for (int i = 0; i < state->n_stands; i++)
    {
      const PlStandState *stand = &state->stands[i];
      PlCounter counter;

      if (!pl_stand_is_in_play (stand) || stand->carrier != carrier->id
          || stand->post == PL_POST_TABLE)
        continue;

      counter = pl_counter_for_battle (campaign, scenario, state, stand);

      /* One figure stands for his whole team. */
      if (counter.figure >= PL_FIGURE_CREW
          || (campaign->tables->has_values && stand->unit == shown))
        continue;

      shown = stand->unit;

      pl_counter_draw_symbol (&counter, cr, at, size);
      at = (PlSpot){ at.x - size * 0.3, at.y + size * 0.75 };
    }
}

static PlSpot
pointer_tip (const Piece *piece)
{
  return pl_spot_ahead (piece->centre, piece->facing, piece->size * POINTER_REACH);
}

static void
draw_piece (cairo_t *cr,
            const PlCampaign *campaign,
            const PlScenario *scenario,
            const PlState *state,
            const Piece *piece)
{
  if (piece->has_pointer)
    {
      pl_ink_add_arrowhead (cr, pointer_tip (piece), piece->facing, piece->size * 0.45);
      pl_ink_use (cr, pl_colour_ink (piece->counter.colour), 1);
      cairo_fill (cr);
    }

  pl_counter_draw (&piece->counter, cr, piece->centre, piece->size);
  draw_load (cr, campaign, scenario, state, piece);
}

/* A burnt-out hull with its turret askew, on a scorch of its side's colour. */
static void
draw_wreck (cairo_t *cr, const PlViewport *viewport, const PlStandState *stand, PlColour colour)
{
  PlSpot centre = pl_viewport_project (viewport, stand->at);
  double size = MAX (viewport->scale, MIN_CROWDED_SIZE);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_rotate (cr, pl_angle_to_radians (stand->facing));
  cairo_scale (cr, size, size);

  for (int i = 0; i < 14; i++)
    {
      PlSpot spike = pl_spot_ahead ((PlSpot){ 0 }, i * G_PI / 7, i % 2 == 0 ? 0.78 : 0.5);

      cairo_line_to (cr, spike.x, spike.y);
    }
  pl_ink_use (cr, pl_colour_ink (colour), 0.35);
  cairo_fill (cr);

  cairo_rectangle (cr, -0.28, -0.42, 0.56, 0.84);
  pl_ink_fill_and_stroke (cr, 0x77767b, PL_INK_BLACK, 0.07);

  cairo_rotate (cr, 0.7);
  cairo_arc (cr, 0, 0, 0.19, 0, 2 * G_PI);
  cairo_rectangle (cr, -0.05, -0.72, 0.1, 0.6);
  cairo_fill (cr);
  cairo_restore (cr);
}

static double
shared_length (double a, double a_length, double b, double b_length)
{
  return MAX (MIN (a + a_length / 2, b + b_length / 2) - MAX (a - a_length / 2, b - b_length / 2),
              0);
}

static double
covered_share (const Plot *plot, const GArray *taken)
{
  double area = 0;

  for (guint i = 0; i < taken->len; i++)
    {
      const Plot *other = &g_array_index (taken, Plot, i);

      area += shared_length (plot->centre.x, plot->width, other->centre.x, other->width)
              * shared_length (plot->centre.y, plot->height, other->centre.y, other->height);
    }

  return area / MAX (plot->width * plot->height, 1);
}

/* Under its counter if there is room, and otherwise on any side that has. It keeps off the
 * pointer. */
static gboolean
draw_name (cairo_t *cr, const Piece *piece, const char *name, GArray *taken)
{
  const PlLettering lettering = { "Sans Bold", CLAMP (piece->size * 0.3, 8, 14), PL_INK_BLACK,
                                  TRUE };
  Plot plot = { .width = pl_lettering_width (&lettering, cr, name), .height = lettering.size };
  PlSpot centre = piece->centre;
  double tip = piece->has_pointer ? pointer_tip (piece).y - centre.y : 0;
  double below = MAX (pl_counter_descent (&piece->counter, piece->size), tip);
  double above = MAX (pl_counter_ascent (&piece->counter, piece->size), -tip);
  double aside = piece->size * POINTER_REACH + plot.width / 2;
  const PlSpot places[] = {
    { centre.x, centre.y + below + plot.height * 0.6 },
    { centre.x, centre.y - above - plot.height * 0.6 },
    { centre.x - aside, centre.y },
    { centre.x + aside, centre.y },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      plot.centre = places[i];
      if (covered_share (&plot, taken) < MAX_NAME_OVERLAP)
        {
          g_array_append_val (taken, plot);
          pl_lettering_draw (&lettering, cr, name, plot.centre);
          return TRUE;
        }
    }

  return FALSE;
}

static void
draw_pieces (cairo_t *cr,
             const PlCampaign *campaign,
             const PlScenario *scenario,
             const PlState *state,
             const GArray *pieces)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (Plot));
  PlId labelled = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      double ascent = pl_counter_ascent (&piece->counter, piece->size);
      double descent = pl_counter_descent (&piece->counter, piece->size);
      Plot plot = { { piece->centre.x, piece->centre.y + (descent - ascent) / 2 },
                    piece->size,
                    ascent + descent };

      draw_piece (cr, campaign, scenario, state, piece);
      g_array_append_val (taken, plot);
    }

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);

      const PlStandState *stand = &state->stands[piece->stand];
      const PlStand *named = pl_roster_find_stand (campaign->roster, stand->id);

      /* Figures stand too close for their own names, so one bears that of their unit. */
      if (piece->counter.figure == PL_FIGURE_NONE)
        draw_name (cr, piece, named->name, taken);
      else if (stand->unit != labelled && named->unit->stands->len > 1
               && draw_name (cr, piece, named->unit->name, taken))
        labelled = stand->unit;
    }
}

void
pl_overlay_draw_stands (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlCampaign *campaign,
                        const PlScenario *scenario,
                        const PlState *state)
{
  g_autoptr (GArray) pieces = lay_out (viewport, campaign, scenario, state, PL_POST_TABLE);

  for (const PlStandState *stand = state->stands; stand < state->stands + state->n_stands; stand++)
    if (stand->status == PL_STATUS_DESTROYED && stand->post == PL_POST_TABLE
        && pl_catalogue_get (campaign->catalogue, stand->type)->kind == PL_KIND_VEHICLE)
      draw_wreck (cr, viewport, stand, pl_campaign_colour (campaign, scenario, stand->side));

  for (guint i = 0; i < pieces->len; i++)
    {
      Piece *piece = &g_array_index (pieces, Piece, i);

      piece->counter.is_unspotted =
          state->mode == PL_MODE_MAP && !state->stands[piece->stand].spotted;
    }

  draw_pieces (cr, campaign, scenario, state, pieces);
}

/* Beside the first stand of each unit to come, on the side that is towards the battle. */
static void
draw_arrivals (cairo_t *cr, const PlScenario *scenario, const PlState *state, const GArray *pieces)
{
  const PlLettering lettering = { "Sans Bold", 9, PL_INK_WHITE };
  PlId unit = 0;
  int turn = 0;

  for (guint i = 0; i < pieces->len; i++)
    {
      const Piece *piece = &g_array_index (pieces, Piece, i);
      const PlStandState *stand = &state->stands[piece->stand];
      const PlPlacement *placement = pl_scenario_find_placement (scenario, stand->side, stand->id);
      g_autofree char *text = NULL;
      double inwards;

      if (placement == NULL || (stand->unit == unit && placement->arrives == turn))
        continue;

      unit = stand->unit;
      turn = placement->arrives;
      inwards = pl_angle_to_radians (pl_edge_inward_bearing (
          pl_force_entry_edge (&scenario->forces[stand->side], placement->approach)));
      text = placement->needs > 0 ? g_strdup_printf (_ ("Turn %d, on %d+"), turn, placement->needs)
                                  : g_strdup_printf (_ ("Turn %d"), turn);
      pl_lettering_draw_tag (
          &lettering, cr, text,
          pl_spot_ahead (piece->centre, inwards,
                         piece->size * POINTER_REACH + 8
                             + fabs (sin (inwards)) * pl_lettering_width (&lettering, cr, text) / 2
                             + 14 * fabs (cos (inwards))),
          pl_colour_ink (piece->counter.colour));
    }
}

void
pl_overlay_draw_deployment (cairo_t *cr,
                            const PlViewport *viewport,
                            const PlCampaign *campaign,
                            const PlScenario *scenario,
                            const PlState *state)
{
  g_autoptr (GArray) present = lay_out (viewport, campaign, scenario, state, PL_POST_TABLE);
  g_autoptr (GArray) to_come = lay_out (viewport, campaign, scenario, state, PL_POST_RESERVE);

  if (to_come->len > 0)
    {
      cairo_push_group (cr);
      draw_pieces (cr, campaign, scenario, state, to_come);
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, 0.5);
    }

  draw_arrivals (cr, scenario, state, to_come);
  draw_pieces (cr, campaign, scenario, state, present);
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
pl_overlay_draw_ring (cairo_t *cr, const PlViewport *viewport, PlPoint at, PlInk ink)
{
  PlSpot centre = pl_viewport_project (viewport, at);

  cairo_new_path (cr);
  cairo_arc (cr, centre.x, centre.y, pl_overlay_counter_size (viewport) * 0.8, 0, 2 * G_PI);
  pl_ink_stroke_with_halo (cr, ink, 2.5);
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

void
pl_overlay_draw_battle (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlCampaign *campaign,
                        const PlScenario *scenario,
                        const PlState *state)
{
  pl_overlay_draw_objectives (cr, viewport, campaign, scenario, state);
  pl_marks_draw_tokens (cr, viewport, campaign, scenario, state);
  pl_overlay_draw_stands (cr, viewport, campaign, scenario, state);
}
