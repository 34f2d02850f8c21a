/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finished battle on its map, order by order. */

#pragma once

#include "model/pl-campaign.h"

#include <adwaita.h>

#define PL_TYPE_REPLAY (pl_replay_get_type ())
G_DECLARE_FINAL_TYPE (PlReplay, pl_replay, PL, REPLAY, AdwBin)

/* It keeps a reference to each. */
GtkWidget *pl_replay_new (PlCampaign *campaign, PlBattle *battle);
