/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-unit-symbol.h"

#include "rules/campaign/pl-standing.h"

#define MARK_HEIGHT 0.24
#define MARK_GAP 0.07

/* Trucks count for little, and infantry that has carriers is mechanised. */
static PlRole
find_arm (const int *counts)
{
  PlRole arm = PL_ROLE_SUPPORT;
  int most = 0;

  for (PlRole role = 0; role < PL_N_ROLES; role++)
    if (role != PL_ROLE_SUPPORT && counts[role] > most)
      {
        arm = role;
        most = counts[role];
      }

  if (arm == PL_ROLE_CARRIER && counts[PL_ROLE_INFANTRY] == 0)
    for (PlRole role = 0; role < PL_N_ROLES; role++)
      if (role != PL_ROLE_CARRIER && role != PL_ROLE_SUPPORT && 2 * counts[role] >= most)
        arm = role;

  return arm == PL_ROLE_INFANTRY && 2 * counts[PL_ROLE_CARRIER] >= most ? PL_ROLE_CARRIER : arm;
}

PlUnitSymbol
pl_unit_symbol_make (const PlCampaign *campaign, const PlElement *element)
{
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();
  PlMobility mobilities[PL_N_ROLES] = { 0 };
  int counts[PL_N_ROLES] = { 0 };
  gboolean has_survivor = FALSE;
  PlRole arm;

  pl_element_gather_stands (element, stands);
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
      PlRole role = stand->assignment.is_recon ? PL_ROLE_RECON : type->role;

      counts[role]++;
      mobilities[role] = type->mobility;
      has_survivor = has_survivor || !pl_standing_is_lost (pl_standing_alone (campaign, stand));
    }

  /* A formation is of its fighting arm, whatever supports it. */
  if (element->tier == PL_TIER_FORMATION
      && counts[PL_ROLE_TANK] + counts[PL_ROLE_INFANTRY] + counts[PL_ROLE_RECON] > 0)
    for (PlRole role = PL_ROLE_ARTILLERY; role < PL_N_ROLES; role++)
      counts[role] = 0;
  if (counts[PL_ROLE_CARRIER] > 0 && counts[PL_ROLE_INFANTRY] > 0)
    counts[PL_ROLE_CARRIER] += counts[PL_ROLE_INFANTRY] / 2;

  arm = stands->len > 0 ? find_arm (counts) : PL_ROLE_INFANTRY;

  return (PlUnitSymbol){
    { element->side->colour, arm, mobilities[arm],
      .status = stands->len == 0 ? PL_STATUS_WITHDRAWN
                : has_survivor   ? PL_STATUS_IN_PLAY
                                 : PL_STATUS_DESTROYED },
    pl_element_echelon (element),
  };
}

double
pl_unit_symbol_ascent (PlColour colour, double size)
{
  return pl_counter_ascent (&(PlCounter){ colour }, size) + (MARK_GAP + MARK_HEIGHT) * size;
}

/* A struck ring for a team, one dot for a squad and three for a platoon, one to three bars up to a
 * regiment, and a cross for a brigade. */
static void
draw_mark (PlEchelon echelon, cairo_t *cr, PlSpot top, double size)
{
  static const int counts[PL_N_ECHELONS] = { 1, 1, 3, 1, 2, 3, 2 };
  double height = MARK_HEIGHT * size;
  int count = counts[echelon];

  if (echelon == PL_ECHELON_TEAM)
    {
      cairo_set_line_width (cr, cairo_get_line_width (cr) * 0.6);
      cairo_arc (cr, top.x, top.y + height / 2, height * 0.4, 0, 2 * G_PI);
      cairo_move_to (cr, top.x - height / 2, top.y + height);
      cairo_line_to (cr, top.x + height / 2, top.y);
      cairo_stroke (cr);
      return;
    }

  for (int i = 0; i < count; i++)
    {
      double offset = (i - (count - 1) / 2.0) * size * 0.19;

      if (echelon <= PL_ECHELON_PLATOON)
        {
          cairo_arc (cr, top.x + offset, top.y + height * 0.65, size * 0.065, 0, 2 * G_PI);
          cairo_fill (cr);
        }
      else
        {
          cairo_move_to (cr, top.x + offset, top.y);
          cairo_line_to (cr, top.x + (echelon == PL_ECHELON_BRIGADE ? -offset : offset),
                         top.y + height);
          cairo_stroke (cr);
        }
    }
}

void
pl_unit_symbol_draw (const PlUnitSymbol *self, cairo_t *cr, PlSpot centre, double size, PlInk ink)
{
  pl_counter_draw_symbol (&self->counter, cr, centre, size);

  cairo_save (cr);
  pl_ink_use (cr, ink, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width (cr, MAX (size / 17, 1.6));
  draw_mark (self->echelon, cr,
             (PlSpot){ centre.x, centre.y - pl_unit_symbol_ascent (self->counter.colour, size) },
             size);
  cairo_restore (cr);
}
