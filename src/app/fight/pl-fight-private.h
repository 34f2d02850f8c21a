/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/fight/pl-fight.h"

struct _PlFight
{
  GObject parent_instance;

  PlCampaignModel *model;
  PlFightScene scene;
  guint announcement;
  int seat; /* where players take turns, whose the screen last became by the rules */
  PlViewing viewing;
  gboolean has_passed; /* whether the screen has been handed over in this phase */
};

/* Works out everything in the scene that follows from the battle and the order. */
void pl_fight_reconsider (PlFight *self);

void pl_fight_pick_next (PlFight *self, const PlOrder *done);

/* Works out who is looking, and what they know, for a scene whose battle has changed. */
void pl_fight_seat (PlFight *self, gboolean is_another_battle);

/* Whether the waiting side has yet to be given the screen, in a phase in which it may fire back. */
gboolean pl_fight_owes_reply (const PlFight *self);
