/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Looking for the smallest change that brings a scenario near even. */

#pragma once

#include "model/pl-campaign.h"
#include "sim/pl-playtest.h"
#include "sim/pl-statistics.h"
#include "sim/pl-workers.h"

/* The share of decided games within which a scenario is fair, and within which it is near even. */
#define PL_FAIR_MARGIN 0.15
#define PL_EVEN_MARGIN 0.1

typedef enum
{
  PL_TWEAK_TURNS,
  PL_TWEAK_QUALITY, /* of a unit, or with none of all that the side fields */
  PL_TWEAK_DROP,
  PL_TWEAK_ADD,  /* a unit of the roster that has no part in it */
  PL_TWEAK_COPY, /* another like a unit that has */
} PlTweakKind;

typedef struct
{
  PlTweakKind kind;
  int side;
  PlId unit;
  int steps;            /* of turns or of quality */
  double size;          /* roughly, as a share of one side's strength */
  int wins[PL_N_SIDES]; /* when it was tried */
} PlTweak;

/* A copy of @campaign with the change made to the scenario at @index, which must not have been
 * begun. */
PlCampaign *pl_tweak_apply (const PlTweak *self, const PlCampaign *campaign, guint index);

/* Returns the changes in favour of @underdog that it tried, as an array of PlTweak, the smallest
 * first. It stops at one that is near even in games that played no part in picking it out. */
GArray *pl_balance_search (const PlPlaytest *playtest, int underdog, int n_threads, PlMeter *meter);

gboolean pl_tweak_is_even (const PlTweak *self);

static inline PlRate
pl_tweak_rate (const PlTweak *self, int side)
{
  return pl_rate_of (self->wins[side], self->wins[0] + self->wins[1]);
}

static inline double
pl_tweak_tilt (const PlTweak *self)
{
  return ABS (pl_tweak_rate (self, 0).share - 0.5);
}
