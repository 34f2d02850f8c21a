/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer's attacks in Force on Force. Each function that takes an order sets one that the
 * rules allow, or returns FALSE. */

#pragma once

#include "rules/fof/pl-team.h"
#include "sim/pl-tactics.h"

/* Both must be in @view. */
const PlMenace *pl_marksmanship_menace (PlCommander *commander,
                                        const PlView *view,
                                        const PlStandState *firer,
                                        const PlStandState *target,
                                        PlGait gait);

gboolean pl_marksmanship_aim (const PlCommander *commander,
                              const PlView *view,
                              const PlTeam *team,
                              PlOrder *order);

/* It takes prisoners that are close by, and assaults only at long odds. */
gboolean pl_marksmanship_assault (const PlCommander *commander,
                                  const PlView *view,
                                  const PlTeam *team,
                                  PlOrder *order);

/* Calls mortars on to the most enemy that it can, well clear of its own side. */
gboolean pl_marksmanship_call (const PlCommander *commander,
                               const PlView *view,
                               const PlTeam *team,
                               PlOrder *order);
