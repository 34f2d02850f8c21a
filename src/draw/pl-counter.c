/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-counter.h"

#include <math.h>

#include "narrate/pl-phrasebook.h"
#include "rules/campaign/pl-ledger.h"

PlInk
pl_colour_ink (PlColour colour)
{
  return colour == PL_COLOUR_BLUE ? PL_INK_BLUE : PL_INK_RED;
}

PlCounter
pl_counter_for_roster (const PlCampaign *campaign, const PlStand *stand)
{
  PlStanding standing = pl_ledger_standing (campaign, stand);

  return (PlCounter){
    stand->unit->side->colour,
    pl_catalogue_get (campaign->catalogue, stand->type)->role,
    standing.quality,
    pl_standing_is_fit (standing) ? PL_STATUS_IN_PLAY : PL_STATUS_DESTROYED,
  };
}

PlCounter
pl_counter_for_battle (const PlCampaign *campaign, const PlStandState *stand)
{
  const PlRuleSet *rules = pl_rule_set_find (campaign->rules);
  PlCounter counter = {
    pl_roster_find_stand (campaign->roster, stand->id)->unit->side->colour,
    pl_catalogue_get (campaign->catalogue, stand->type)->role,
    stand->quality,
    stand->status,
    rules->is_doomed (stand),
  };

  /* Where there are too many, the last place goes to the marker that comes latest in the list. */
  for (int marker = 0; pl_stand_is_in_play (stand) && marker < rules->n_shown_markers; marker++)
    if (stand->markers[marker] != 0)
      {
        counter.n_badges = MIN (counter.n_badges + 1, PL_MAX_BADGES);
        counter.badges[counter.n_badges - 1] = pl_phrase_text (rules, PL_TOPIC_MARKER, marker);
      }

  return counter;
}

/* Frames and icons are drawn in a unit square about the origin. */
static void
add_frame (cairo_t *cr, PlColour colour)
{
  if (colour == PL_COLOUR_BLUE)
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
add_icon (cairo_t *cr, PlRole role, PlColour colour)
{
  double x = colour == PL_COLOUR_BLUE ? 0.5 : 0.265;
  double y = colour == PL_COLOUR_BLUE ? 0.35 : 0.265;
  double track = colour == PL_COLOUR_BLUE ? 0.3 : 0.26;

  if (role == PL_ROLE_TANK || role == PL_ROLE_CARRIER || role == PL_ROLE_RECON)
    pl_ink_add_pill (cr, -track, -track / 2, 2 * track, track, track / 2);
  if (role == PL_ROLE_INFANTRY || role == PL_ROLE_CARRIER || role == PL_ROLE_RECON)
    add_line (cr, -x, y, x, -y);
  if (role == PL_ROLE_INFANTRY || role == PL_ROLE_CARRIER)
    add_line (cr, -x, -y, x, y);

  if (role == PL_ROLE_ANTI_TANK)
    {
      add_line (cr, -x, y, 0, colour == PL_COLOUR_BLUE ? -y : -0.53);
      cairo_line_to (cr, x, y);
    }
}

static PlInk
fill_for (const PlCounter *self)
{
  if (self->status != PL_STATUS_IN_PLAY)
    return self->status == PL_STATUS_DESTROYED ? 0xa8a7a4 : 0xf6f5f4;

  return self->colour == PL_COLOUR_BLUE ? 0x8fd8ff : 0xff8f8a;
}

/* A cross for a kill, a slash for a failed check, and a broken frame for a stand that has left. */
static void
draw_symbol (const PlCounter *self, cairo_t *cr, double size)
{
  const double dashes[] = { 0.12, 0.1 };
  double line = MAX (1.1 / size, 0.045);
  PlInk ink = self->status == PL_STATUS_IN_PLAY ? PL_INK_BLACK : 0x77767b;

  cairo_set_dash (cr, dashes, self->status == PL_STATUS_WITHDRAWN ? G_N_ELEMENTS (dashes) : 0, 0);
  add_frame (cr, self->colour);
  pl_ink_fill_and_stroke (cr, fill_for (self), ink, 1.2 * line);
  cairo_set_dash (cr, NULL, 0, 0);

  add_icon (cr, self->role, self->colour);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);

  if (self->status == PL_STATUS_DESTROYED || self->status == PL_STATUS_REMOVED || self->doomed)
    add_line (cr, -0.48, -0.48, 0.48, 0.48);
  if (self->status == PL_STATUS_DESTROYED || self->doomed)
    add_line (cr, -0.48, 0.48, 0.48, -0.48);
  pl_ink_use (cr,
              self->status == PL_STATUS_REMOVED ? 0xe66100
              : self->doomed                    ? PL_INK_BLACK
                                                : PL_INK_RED,
              1);
  cairo_set_line_width (cr, 2.2 * line);
  cairo_stroke (cr);
}

/* None for green troops, up to three for elite. */
static void
draw_pips (const PlCounter *self, cairo_t *cr, PlSpot centre, double size)
{
  double radius = MAX (size * 0.07, 1.9);
  double top = centre.y - size * (self->colour == PL_COLOUR_BLUE ? 0.35 : 0.53) - radius - 1.5;

  for (int pip = 0; pip < (int) self->quality; pip++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, centre.x + (pip - ((int) self->quality - 1) / 2.0) * radius * 2.8, top, radius,
                 0, 2 * G_PI);
      pl_ink_fill_and_stroke (cr, PL_INK_AMBER, PL_INK_BLACK, 0.8);
    }
}

void
pl_counter_draw (const PlCounter *self, cairo_t *cr, PlSpot centre, double size)
{
  const PlLettering lettering = { "Sans Bold", CLAMP (size * 0.27, 7, 12), PL_INK_WHITE };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, self->status == PL_STATUS_WITHDRAWN ? CAIRO_LINE_CAP_BUTT
                                                              : CAIRO_LINE_CAP_ROUND);
  draw_symbol (self, cr, size);
  cairo_restore (cr);

  if (self->status == PL_STATUS_IN_PLAY)
    draw_pips (self, cr, centre, size);

  for (int i = 0; i < self->n_badges; i++)
    pl_lettering_draw_tag (
        &lettering, cr, self->badges[i],
        (PlSpot){ centre.x + size * 0.6, centre.y - size * 0.4 + i * lettering.size * 1.4 },
        0x3d3846);
}
