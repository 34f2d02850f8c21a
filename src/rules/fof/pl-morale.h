/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Morale checks, and what comes of failing one (§W10). */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

typedef enum
{
  PL_STRAIN_FIRE,
  PL_STRAIN_SUPPRESSION,    /* which never makes a team Pull Back */
  PL_STRAIN_COMMANDER_LOST, /* checked a size lower (§P4) */
} PlStrain;

PlRoll pl_morale_roll (const PlView *view, const PlTeam *team, PlStrain strain);

/* More passes than failures. */
int pl_morale_passes_needed (const PlRoll *roll);

/* Rolls for the team of @stand. One with nobody standing has nothing to fail. */
gboolean pl_morale_holds (PlRun *run, int stand, PlStrain strain);

/* A team that fails is Pinned. It goes to cover once the whole order is over, so that it can
 * return fire from where it was. */
void pl_morale_check (PlRun *run, int stand, PlStrain strain);

/* Makes the moves that failed checks have left owing. */
void pl_morale_take_flight (PlRun *run);
