/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose view of the battle is on show. It also keeps undo from giving anything away. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_VIEW_BAR (pl_view_bar_get_type ())
G_DECLARE_FINAL_TYPE (PlViewBar, pl_view_bar, PL, VIEW_BAR, PlPanel)
