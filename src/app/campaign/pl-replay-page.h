/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle, order by order, under a slider. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_REPLAY_PAGE (pl_replay_page_get_type ())
G_DECLARE_FINAL_TYPE (PlReplayPage, pl_replay_page, PL, REPLAY_PAGE, AdwBin)

/* @battle has been begun, with the forces of @campaign, which need not have a record of it. */
void pl_replay_page_present (GtkWidget *widget, const PlCampaign *campaign, const PlBattle *battle);
