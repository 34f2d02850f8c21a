/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle under way, on the table or on the map. It owns the model that its panels show. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_FIGHT_PAGE (pl_fight_page_get_type ())
G_DECLARE_FINAL_TYPE (PlFightPage, pl_fight_page, PL, FIGHT_PAGE, PlPage)

int pl_fight_page_get_viewer (PlFightPage *self);
