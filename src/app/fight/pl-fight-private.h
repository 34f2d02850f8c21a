/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/fight/pl-fight.h"

struct _PlFight
{
  GObject parent_instance;

  PlCampaignModel *model;
  PlFightScene scene;
  guint announcement;
};

/* Works out everything in the scene that follows from the battle and the order. */
void pl_fight_reconsider (PlFight *self);

void pl_fight_pick_next (PlFight *self, const PlOrder *done);
