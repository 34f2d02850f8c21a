/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer in a battle that people are playing too. One thread may use it at a time. */

#pragma once

#include "model/pl-campaign.h"

typedef struct _PlOpponent PlOpponent;

PlOpponent *pl_opponent_new (void);
void pl_opponent_unref (PlOpponent *self);

/* Gives one order or answer in the open battle of a fresh copy, for a side that is the computer's.
 * Returns FALSE if it has none to give. Set @reconsiders if its last step was not kept. */
gboolean pl_opponent_step (PlOpponent *self, PlCampaign *campaign, gboolean reconsiders);

/* What it would do next in the place of @side, in the open battle: with any of the actors of
 * @picked, if that has some. Returns FALSE if it would do nothing more in this phase. */
gboolean pl_opponent_suggest (
    PlOpponent *self, const PlCampaign *campaign, int side, const PlOrder *picked, PlOrder *order);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlOpponent, pl_opponent_unref)
