/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-figure-icon.h"

#define MOST_LINES 5

/* Lines in a unit square about the origin, and the height and radius of a ring. */
static const struct
{
  double lines[MOST_LINES][4];
  double ring[2];
} icons[] = {
  [PL_FIGURE_RIFLE] = { { { 0, 0.26, 0, -0.26 },
                          { -0.12, -0.12, 0, -0.26 },
                          { 0.12, -0.12, 0, -0.26 } } },
  [PL_FIGURE_MACHINE_GUN] = { { { 0, 0.24, 0, -0.28 },
                                { -0.12, -0.14, 0, -0.28 },
                                { 0.12, -0.14, 0, -0.28 },
                                { -0.16, 0.04, 0.16, 0.04 },
                                { -0.16, 0.18, 0.16, 0.18 } } },
  [PL_FIGURE_GRENADES] = { { { 0, 0.03, 0, -0.28 },
                             { -0.12, -0.14, 0, -0.28 },
                             { 0.12, -0.14, 0, -0.28 } },
                           { 0.15, 0.12 } },
  [PL_FIGURE_ROCKET] = { { { 0, 0.06, 0, -0.28 },
                           { -0.12, -0.14, 0, -0.28 },
                           { 0.12, -0.14, 0, -0.28 },
                           { -0.17, 0.24, 0, 0.06 },
                           { 0.17, 0.24, 0, 0.06 } } },
  [PL_FIGURE_LEADER] = { { { -0.24, 0.1, 0, -0.14 }, { 0.24, 0.1, 0, -0.14 } } },
  [PL_FIGURE_SQUAD_LEADER] = { { { -0.22, 0, 0, -0.22 },
                                 { 0.22, 0, 0, -0.22 },
                                 { -0.22, 0.2, 0, -0.02 },
                                 { 0.22, 0.2, 0, -0.02 } } },
  [PL_FIGURE_MEDIC] = { { { 0, -0.22, 0, 0.22 }, { -0.22, 0, 0.22, 0 } } },
  [PL_FIGURE_SNIPER] = { { { 0, -0.3, 0, 0.3 }, { -0.3, 0, 0.3, 0 } }, { 0, 0.17 } },
  [PL_FIGURE_OBSERVER] = { { { -0.21, 0.15, 0, -0.24 },
                             { 0.21, 0.15, 0, -0.24 },
                             { -0.21, 0.15, 0.21, 0.15 } },
                           { 0.02, 0.02 } },
  [PL_FIGURE_CREW] = { .ring = { 0, 0.16 } },
  [PL_FIGURE_COMMANDER] = { { { -0.2, -0.07, 0, -0.27 }, { 0.2, -0.07, 0, -0.27 } },
                            { 0.1, 0.14 } },
};

PlFigureIcon
pl_figure_icon_for (const PlStandType *type)
{
  const PlProfile *profile = type->profile;

  if (profile == NULL || type->kind == PL_KIND_VEHICLE)
    return PL_FIGURE_NONE;

  if (profile->trade != PL_TRADE_RIFLEMAN)
    return (PlFigureIcon) (PL_FIGURE_LEADER + profile->trade - PL_TRADE_LEADER);

  if (!pl_armament_exists (&profile->armaments[0]))
    return PL_FIGURE_RIFLE;

  return profile->armaments[0].sort == PL_SORT_ROCKET     ? PL_FIGURE_ROCKET
         : profile->armaments[0].sort == PL_SORT_GRENADES ? PL_FIGURE_GRENADES
                                                          : PL_FIGURE_MACHINE_GUN;
}

void
pl_figure_icon_draw (PlFigureIcon icon, cairo_t *cr)
{
  for (int i = 0; i < MOST_LINES; i++)
    {
      const double *line = icons[icon].lines[i];

      if (line[0] == line[2] && line[1] == line[3])
        break;

      cairo_move_to (cr, line[0], line[1]);
      cairo_line_to (cr, line[2], line[3]);
    }

  cairo_new_sub_path (cr);

  if (icons[icon].ring[1] > 0)
    cairo_arc (cr, 0, icons[icon].ring[0], icons[icon].ring[1], 0, 2 * G_PI);

  cairo_stroke (cr);
}
