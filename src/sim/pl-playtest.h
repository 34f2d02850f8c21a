/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One scenario, played many times by the computer. A game depends only on the seed and its own
 * number, so any of them can be played again, and threads make no difference. */

#pragma once

#include "sim/pl-findings.h"
#include "sim/pl-staff.h"
#include "sim/pl-workers.h"

#define PL_MAX_GAMES 1000000

typedef struct
{
  PlCampaign *campaign;
  PlScenario *scenario; /* deployed */
  PlState *opening;
  PlStance *stances;
  guint32 seed;
} PlPlaytest;

/* With the forces as they now stand or, if @plan has been begun, as they stood then. */
PlPlaytest *pl_playtest_new (const PlCampaign *campaign, const PlScenario *plan, guint32 seed);

void pl_playtest_free (PlPlaytest *self);
PlStaff *pl_playtest_hire_staff (const PlPlaytest *self);

/* The seed of one game of a series. */
guint32 pl_playtest_seed (guint32 seed, int game);

/* A game that has had its first order, and no other. */
PlBattle *pl_playtest_begin (const PlPlaytest *self, const PlStaff *staff, int game);

PlBattle *pl_playtest_play (const PlPlaytest *self, PlStaff *staff, int game);

/* If it is cancelled, it returns the games that were finished. */
PlFindings *pl_playtest_run (const PlPlaytest *self, int n_games, int n_threads, PlMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlPlaytest, pl_playtest_free)
