/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The icon inside the counter of a single figure, for his job or else his weapon. */

#pragma once

#include <cairo.h>

#include "model/pl-catalogue.h"

typedef enum
{
  PL_FIGURE_NONE, /* a stand or a vehicle */
  PL_FIGURE_RIFLE,
  PL_FIGURE_MACHINE_GUN,
  PL_FIGURE_GRENADES,
  PL_FIGURE_ROCKET,
  PL_FIGURE_LEADER, /* from here on they follow PlTrade */
  PL_FIGURE_SQUAD_LEADER,
  PL_FIGURE_MEDIC,
  PL_FIGURE_SNIPER,
  PL_FIGURE_OBSERVER,
  PL_FIGURE_CREW,
  PL_FIGURE_COMMANDER,
} PlFigureIcon;

PlFigureIcon pl_figure_icon_for (const PlStandType *type);

/* Strokes it in the current ink. */
void pl_figure_icon_draw (PlFigureIcon icon, cairo_t *cr);
