/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-counter.h"

#include <math.h>

#include "narrate/pl-phrasebook.h"
#include "rules/campaign/pl-standing.h"

#define FIGURE_RADIUS 0.44

PlInk
pl_colour_ink (PlColour colour)
{
  return colour == PL_COLOUR_BLUE ? PL_INK_BLUE : PL_INK_RED;
}

PlCounter
pl_counter_for_roster (const PlCampaign *campaign, const PlStand *stand)
{
  const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
  PlStanding standing = pl_standing_of (campaign, stand);

  return (PlCounter){
    stand->unit->side->colour,
    type->role,
    type->mobility,
    standing.quality,
    pl_standing_is_lost (standing)  ? PL_STATUS_DESTROYED
    : pl_standing_is_fit (standing) ? PL_STATUS_IN_PLAY
                                    : PL_STATUS_WITHDRAWN,
    .figure = pl_figure_icon_for (type),
  };
}

void
pl_counter_add_badge (PlCounter *self, const char *badge)
{
  self->n_badges = MIN (self->n_badges + 1, PL_MAX_BADGES);
  self->badges[self->n_badges - 1] = badge;
}

/* The markers that a unit of figures has together are shown once, on its first fit man. */
static gboolean
bears_markers (const PlRuleSet *rules, const PlState *state, const PlStandState *stand)
{
  for (const PlStandState *other = stand; other > state->stands && other[-1].unit == stand->unit;
       other--)
    if (pl_stand_is_in_play (&other[-1]) && !rules->is_doomed (&other[-1])
        && other[-1].carrier == stand->carrier)
      return FALSE;

  return !rules->is_doomed (stand);
}

PlCounter
pl_counter_for_battle (const PlCampaign *campaign,
                       const PlScenario *scenario,
                       const PlState *state,
                       const PlStandState *stand)
{
  const PlRuleSet *rules = pl_rule_set_of (campaign);
  const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
  PlCounter counter = {
    pl_campaign_colour (campaign, scenario, stand->side),
    type->role,
    type->mobility,
    stand->quality,
    stand->status,
    rules->is_doomed (stand),
    .figure = pl_figure_icon_for (type),
  };
  guint hidden = counter.figure != PL_FIGURE_NONE && !bears_markers (rules, state, stand)
                     ? rules->unit_markers
                     : 0;

  for (int marker = 0; pl_stand_is_in_play (stand) && marker < rules->n_shown_markers; marker++)
    if (stand->markers[marker] != 0 && (hidden >> marker & 1) == 0)
      pl_counter_add_badge (&counter, pl_phrase_text (rules, PL_TOPIC_MARKER, marker));

  return counter;
}

/* Frames and icons are drawn in a unit square about the origin. */
static void
add_frame (cairo_t *cr, const PlCounter *self)
{
  if (self->colour == PL_COLOUR_BLUE && self->figure != PL_FIGURE_NONE)
    {
      cairo_arc (cr, 0, 0, FIGURE_RADIUS, 0, 2 * G_PI);
      return;
    }

  if (self->colour == PL_COLOUR_BLUE)
    {
      cairo_rectangle (cr, -0.5, -0.35, 1, 0.7);
      return;
    }

  cairo_move_to (cr, 0, -0.53);
  cairo_line_to (cr, 0.53, 0);
  cairo_line_to (cr, 0, 0.53);
  cairo_line_to (cr, -0.53, 0);
  cairo_close_path (cr);
}

static void
add_line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
add_ring (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
add_track (cairo_t *cr, double y, double half_width, double half_height)
{
  pl_ink_add_pill (cr, -half_width, y - half_height, 2 * half_width, 2 * half_height, half_height);
}

static void
add_chevron (cairo_t *cr, double y, double half_width)
{
  add_line (cr, -half_width, y + half_width, 0, y);
  cairo_line_to (cr, half_width, y + half_width);
}

static double
half_height (const PlCounter *self)
{
  return self->colour != PL_COLOUR_BLUE   ? 0.53
         : self->figure != PL_FIGURE_NONE ? FIGURE_RADIUS
                                          : 0.35;
}

static gboolean
is_vehicle (const PlCounter *self)
{
  return self->mobility == PL_MOBILITY_TRACKED || self->mobility == PL_MOBILITY_WHEELED;
}

/* A spanner for recovery and repair, and a wheel for transport. */
static void
add_support_icon (cairo_t *cr, PlMobility mobility)
{
  if (mobility == PL_MOBILITY_WHEELED)
    {
      add_ring (cr, 0, 0, 0.22);
      for (int spoke = 0; spoke < 3; spoke++)
        add_line (cr, 0.22 * sin (spoke * G_PI / 3), 0.22 * cos (spoke * G_PI / 3),
                  -0.22 * sin (spoke * G_PI / 3), -0.22 * cos (spoke * G_PI / 3));
      return;
    }

  add_line (cr, -0.16, 0, 0.16, 0);
  cairo_new_sub_path (cr);
  cairo_arc (cr, -0.28, 0, 0.12, -G_PI_2, G_PI_2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0.28, 0, 0.12, G_PI_2, 3 * G_PI_2);
}

/* A bridge for engineers, a dome for air defence, and a rotor. @x and @y are a corner. */
static void
add_specialist_icon (cairo_t *cr, PlRole role, double x, double y)
{
  if (role == PL_ROLE_ENGINEER)
    {
      add_line (cr, -0.23, -0.11, 0.23, -0.11);
      for (int pier = -1; pier <= 1; pier++)
        add_line (cr, pier * 0.23, -0.11, pier * 0.23, 0.13);
    }
  else if (role == PL_ROLE_AIR_DEFENCE)
    {
      cairo_move_to (cr, -x, y);
      cairo_curve_to (cr, -x * 0.7, y - 0.4, x * 0.7, y - 0.4, x, y);
    }
  else if (role == PL_ROLE_AIRCRAFT)
    {
      add_line (cr, -0.26, -0.13, 0.26, 0.13);
      cairo_line_to (cr, 0.26, -0.13);
      cairo_line_to (cr, -0.26, 0.13);
      cairo_close_path (cr);
    }
}

/* A self-propelled weapon, and an observer's vehicle, has the track of armour in its icon. */
static void
draw_icon (const PlCounter *self, cairo_t *cr)
{
  double x = self->colour == PL_COLOUR_BLUE ? 0.5 : 0.265;
  double y = self->colour == PL_COLOUR_BLUE ? 0.35 : 0.265;
  double track = self->colour == PL_COLOUR_BLUE ? 0.3 : 0.26;
  PlRole role = self->role;

  if (role == PL_ROLE_TANK || role == PL_ROLE_CARRIER || role == PL_ROLE_RECON)
    add_track (cr, 0, track, track / 2);
  if (role == PL_ROLE_INFANTRY || role == PL_ROLE_CARRIER || role == PL_ROLE_RECON)
    add_line (cr, -x, y, x, -y);
  if (role == PL_ROLE_INFANTRY || role == PL_ROLE_CARRIER)
    add_line (cr, -x, -y, x, y);

  if (role == PL_ROLE_ANTI_TANK)
    {
      add_line (cr, -x, y, 0, -half_height (self));
      cairo_line_to (cr, x, y);
    }
  else if (role == PL_ROLE_ARTILLERY && is_vehicle (self))
    {
      add_track (cr, 0, track + 0.03, 0.18);
    }
  else if (role == PL_ROLE_MORTAR)
    {
      add_chevron (cr, -0.26, 0.11);
      add_line (cr, 0, -0.26, 0, 0.07);
      add_track (cr, 0.16, is_vehicle (self) ? 0.24 : 0.09, 0.09);
    }
  else if (role == PL_ROLE_ROCKETS)
    {
      add_chevron (cr, -0.27, 0.14);
      add_chevron (cr, -0.12, 0.14);
    }
  else if (role == PL_ROLE_OBSERVER)
    {
      add_line (cr, -0.21, is_vehicle (self) ? 0.08 : 0.17, 0, -0.27);
      cairo_line_to (cr, 0.21, is_vehicle (self) ? 0.08 : 0.17);
      cairo_close_path (cr);
      if (is_vehicle (self))
        add_track (cr, 0.165, 0.24, 0.085);
    }
  else if (role == PL_ROLE_SUPPORT)
    {
      add_support_icon (cr, self->mobility);
    }
  else
    {
      add_specialist_icon (cr, role, x, y);
    }
  cairo_stroke (cr);

  /* The cannonball of the artillery. */
  if (role == PL_ROLE_ARTILLERY)
    add_ring (cr, 0, 0, is_vehicle (self) ? 0.1 : 0.15);
  else if (role == PL_ROLE_ROCKETS)
    add_ring (cr, 0, 0.16, 0.1);
  else if (role == PL_ROLE_OBSERVER)
    add_ring (cr, 0, is_vehicle (self) ? -0.04 : 0.03, 0.06);
  cairo_fill (cr);
}

/* APP-6 shows a towed weapon by an axle under its frame. */
static void
draw_axle (cairo_t *cr, PlInk ink, double line)
{
  const double y = 0.46;

  add_line (cr, -0.24, y, 0.24, y);
  add_ring (cr, -0.33, y, 0.09);
  add_ring (cr, 0.33, y, 0.09);
  pl_ink_fill_and_stroke (cr, PL_INK_PAPER, ink, line);
}

static PlInk
fill_for (const PlCounter *self)
{
  if (self->status != PL_STATUS_IN_PLAY)
    return self->status == PL_STATUS_DESTROYED ? 0xa8a7a4 : 0xf6f5f4;

  return self->colour == PL_COLOUR_BLUE ? 0x8fd8ff : 0xff8f8a;
}

/* A cross for a kill, and a slash for a failed check. The frame is broken where the enemy has no
 * sight of the stand: it has left, or is not yet spotted. */
static void
draw_symbol (const PlCounter *self, cairo_t *cr, double size)
{
  const double dashes[] = { 0.15, 0.1 };
  double line = MAX (MIN (size / 16, 1.1) / size, 0.045);
  PlInk ink = self->status == PL_STATUS_IN_PLAY ? PL_INK_BLACK : 0x77767b;
  gboolean is_broken = self->status == PL_STATUS_WITHDRAWN || self->is_unspotted;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, dashes, is_broken ? G_N_ELEMENTS (dashes) : 0, 0);
  add_frame (cr, self);
  pl_ink_fill_and_stroke (cr, fill_for (self), ink, 1.2 * line);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  cairo_set_line_width (cr, line);

  if (self->figure != PL_FIGURE_NONE)
    pl_figure_icon_draw (self->figure, cr);
  else
    draw_icon (self, cr);

  if (self->mobility == PL_MOBILITY_TOWED)
    draw_axle (cr, ink, line);

  if (self->status >= PL_STATUS_REMOVED || self->doomed)
    add_line (cr, -0.48, -0.48, 0.48, 0.48);
  if (self->status == PL_STATUS_DESTROYED || self->doomed)
    add_line (cr, -0.48, 0.48, 0.48, -0.48);
  pl_ink_use (cr,
              self->status == PL_STATUS_REMOVED || self->status == PL_STATUS_CAPTURED ? 0xe66100
              : self->doomed                                                          ? PL_INK_BLACK
                                                                                      : PL_INK_RED,
              1);
  cairo_set_line_width (cr, 2.2 * line);
  cairo_stroke (cr);
}

static double
pip_radius (double size)
{
  return MAX (size * 0.07, MIN (size * 0.1, 1.9));
}

double
pl_counter_ascent (const PlCounter *self, double size)
{
  return size * half_height (self)
         + (self->quality > PL_QUALITY_GREEN && self->figure == PL_FIGURE_NONE
                ? 2.6 * pip_radius (size)
                : 0);
}

double
pl_counter_descent (const PlCounter *self, double size)
{
  return size * (self->mobility == PL_MOBILITY_TOWED ? 0.58 : half_height (self));
}

/* None for green troops, up to three for elite. */
static void
draw_pips (const PlCounter *self, cairo_t *cr, PlSpot centre, double size)
{
  double radius = pip_radius (size);
  double top = centre.y - pl_counter_ascent (self, size) + radius;

  for (int pip = 0; pip < (int) self->quality; pip++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, centre.x + (pip - ((int) self->quality - 1) / 2.0) * radius * 2.8, top, radius,
                 0, 2 * G_PI);
      pl_ink_fill_and_stroke (cr, PL_INK_AMBER, PL_INK_BLACK, 0.8);
    }
}

void
pl_counter_draw_symbol (const PlCounter *self, cairo_t *cr, PlSpot centre, double size)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_symbol (self, cr, size);
  cairo_restore (cr);
}

void
pl_counter_draw (const PlCounter *self, cairo_t *cr, PlSpot centre, double size)
{
  const PlLettering lettering = { "Sans Bold", CLAMP (size * 0.27, 7, 12), PL_INK_WHITE };

  pl_counter_draw_symbol (self, cr, centre, size);
  if (self->status == PL_STATUS_IN_PLAY && self->figure == PL_FIGURE_NONE)
    draw_pips (self, cr, centre, size);

  for (int i = 0; i < self->n_badges; i++)
    pl_lettering_draw_tag (
        &lettering, cr, self->badges[i],
        (PlSpot){ centre.x + size * 0.6, centre.y - size * 0.4 + i * lettering.size * 1.4 },
        0x3d3846);
}
