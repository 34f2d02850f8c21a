/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn clock beside the assistant, with the referee's pause, time-outs and its settings. */

#pragma once

#include "app/fight/pl-panel.h"
#include "app/night/pl-timekeeper.h"

#define PL_TYPE_CLOCK_BAR (pl_clock_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlClockBar, pl_clock_bar, PL, CLOCK_BAR, PlPanel)

/* Only once, before it is given a fight. */
void pl_clock_bar_set_timekeeper (PlClockBar *self, PlTimekeeper *timekeeper);
