/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One stand's ratings, as its chart gives them, and its service record. */

#pragma once

#include <gtk/gtk.h>

#include "model/pl-campaign.h"

GtkWidget *pl_data_card_new (const PlCampaign *campaign, const PlStand *stand);
