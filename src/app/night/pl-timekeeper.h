/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window's turn clock, running. It emits "changed" as what it shows changes, and sounds its
 * warnings. */

#pragma once

#include "app/pl-campaign-model.h"
#include "document/pl-clock.h"
#include <adwaita.h>

#define PL_TYPE_TIMEKEEPER (pl_timekeeper_get_type ())
G_DECLARE_FINAL_TYPE (PlTimekeeper, pl_timekeeper, PL, TIMEKEEPER, GObject)

PlTimekeeper *pl_timekeeper_new (PlCampaignModel *model);

const PlClock *pl_timekeeper_get_clock (PlTimekeeper *self);
void pl_timekeeper_stop (PlTimekeeper *self, PlStoppage why, gboolean is_stopped);
void pl_timekeeper_take_time_out (PlTimekeeper *self);

/* Gives @time the figures and a style for any alarm, and @note the reason if it is not running. */
void pl_timekeeper_show (PlTimekeeper *self, GtkLabel *time, GtkLabel *note);
