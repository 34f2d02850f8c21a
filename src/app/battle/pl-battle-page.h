/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows whichever stage the next battle has reached, from its setup to its aftermath. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_BATTLE_PAGE (pl_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (PlBattlePage, pl_battle_page, PL, BATTLE_PAGE, PlPage)

/* Has the next battle set up as a result only. */
void pl_battle_page_expect_result (PlBattlePage *self);

/* Whose eyes the battle is shown through. It must be being fought. */
int pl_battle_page_get_viewer (PlBattlePage *self);
