/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window for a television or a projector. It shows what both sides may see, or what one may. */

#pragma once

#include "app/night/pl-timekeeper.h"
#include "app/pl-campaign-model.h"
#include <adwaita.h>

#define PL_TYPE_PLAYERS_SCREEN (pl_players_screen_get_type ())
G_DECLARE_FINAL_TYPE (PlPlayersScreen, pl_players_screen, PL, PLAYERS_SCREEN, AdwWindow)

/* For the open battle of @model. */
GtkWindow *pl_players_screen_new (PlCampaignModel *model, PlTimekeeper *timekeeper);
