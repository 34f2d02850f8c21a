/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is on the screen while it passes from one player to the other. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_CURTAIN_PAGE (pl_curtain_page_get_type ())
G_DECLARE_FINAL_TYPE (PlCurtainPage, pl_curtain_page, PL, CURTAIN_PAGE, PlPanel)
