/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A unit or formation as an APP-6 symbol, with its echelon's mark above it. */

#pragma once

#include "draw/pl-counter.h"
#include "rules/campaign/pl-strength.h"

typedef struct
{
  PlCounter counter;
  PlEchelon echelon;
} PlUnitSymbol;

/* Its icon is that of the arm that most of its stands belong to. */
PlUnitSymbol pl_unit_symbol_make (const PlCampaign *campaign, const PlElement *element);

/* The frame is about @size across. The mark is in @ink, which should suit the background. */
void
pl_unit_symbol_draw (const PlUnitSymbol *self, cairo_t *cr, PlSpot centre, double size, PlInk ink);

/* How far any such symbol reaches above its centre. */
double pl_unit_symbol_ascent (PlColour colour, double size);
