/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stand as an APP-6 symbol: a blue rectangle or a red diamond, with its state around it. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"

#define PL_MAX_BADGES 3

typedef struct
{
  PlColour colour;
  PlRole role;
  PlQuality quality;
  PlStatus status;
  gboolean doomed;
  int n_badges;
  const char *badges[PL_MAX_BADGES]; /* static strings */
} PlCounter;

/* As it is between battles. */
PlCounter pl_counter_for_roster (const PlCampaign *campaign, const PlStand *stand);
PlCounter pl_counter_for_battle (const PlCampaign *campaign, const PlStandState *stand);

/* The frame is about @size across. Pips go above it, and badges down its right side. */
void pl_counter_draw (const PlCounter *self, cairo_t *cr, PlSpot centre, double size);

PlInk pl_colour_ink (PlColour colour);
