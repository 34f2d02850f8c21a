/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the battle is and how it stands, with the referee's ways to skip ahead or end it. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_PHASE_BAR (pl_phase_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlPhaseBar, pl_phase_bar, PL, PHASE_BAR, PlPanel)

/* Only once, in place of pl_panel_set_fight(): the bar has panels of its own. */
void pl_phase_bar_set_fight (PlPhaseBar *self, PlFight *fight);
