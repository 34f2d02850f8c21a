/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer fighting a campaign's battles: one that nobody has time for, or all that are left.
 */

#pragma once

#include "model/pl-campaign.h"
#include "sim/pl-workers.h"

/* How a campaign tends to end. */
typedef struct
{
  int n_runs;
  int n_battles;
  int n_contests; /* runs whose last battle was not a decisive victory */
  int n_upsets;   /* runs whose last battle was not won by the winner of the one before */
  int n_sides;
  int *wins; /* for each side of the roster */
} PlOutlook;

gboolean pl_settlement_check (const PlCampaign *campaign, GError **error);

/* Plays the current battle of a fresh copy to its end, and leaves its aftermath to be accepted. One
 * that has been begun keeps its own seed. */
void pl_settlement_fight (PlCampaign *campaign, guint32 seed);

void pl_outlook_free (PlOutlook *self);

/* Plays the rest of a campaign that passes the check, @n_runs times. Each side spends its
 * replacement points on its losses. If it is cancelled, it returns the runs that were finished. */
PlOutlook *pl_settlement_foresee (
    const PlCampaign *campaign, guint32 seed, int n_runs, int n_threads, PlMeter *meter);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlOutlook, pl_outlook_free)
