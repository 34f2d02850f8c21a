/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer in a battle on the map: which sides it plays, and its suggestions. It thinks on
 * another thread, and gives its orders one at a time, slowly enough to be followed. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_COMPUTER_BAR (pl_computer_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlComputerBar, pl_computer_bar, PL, COMPUTER_BAR, PlPanel)
