/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stand as an APP-6 symbol: a blue rectangle or a red diamond, with its state around it. */

#pragma once

#include "draw/pl-figure-icon.h"
#include "draw/pl-ink.h"
#include "model/pl-campaign.h"

#define PL_MAX_BADGES 3

typedef struct
{
  PlColour colour;
  PlRole role;
  PlMobility mobility;
  PlQuality quality;
  PlStatus status;
  gboolean doomed;
  gboolean is_unspotted; /* by the enemy */
  int n_badges;
  const char *badges[PL_MAX_BADGES]; /* static strings */
  PlFigureIcon figure;               /* a blue one is round */
} PlCounter;

/* As it is between battles. */
PlCounter pl_counter_for_roster (const PlCampaign *campaign, const PlStand *stand);
PlCounter pl_counter_for_battle (const PlCampaign *campaign,
                                 const PlScenario *scenario,
                                 const PlState *state,
                                 const PlStandState *stand);

/* Where there are too many, the last place goes to the one that is added last. */
void pl_counter_add_badge (PlCounter *self, const char *badge);

/* The frame is about @size across. Pips go above it, and badges down its right side. */
void pl_counter_draw (const PlCounter *self, cairo_t *cr, PlSpot centre, double size);

/* The frame and its icon, with nothing around them. */
void pl_counter_draw_symbol (const PlCounter *self, cairo_t *cr, PlSpot centre, double size);

/* How far the counter reaches above and below its centre. */
double pl_counter_ascent (const PlCounter *self, double size);
double pl_counter_descent (const PlCounter *self, double size);

PlInk pl_colour_ink (PlColour colour);
