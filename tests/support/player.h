/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays both sides and the referee at random, through the rule-set interface alone. A seed gives
 * the same battles with any compiler. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

/* The campaign in proving-ground.xml. Any other name is that of a bundled example. */
#define PROVING_GROUND "proving-ground"
#define PROVING_STREETS "proving-streets" /* the same for Force on Force */

/* Orders and answers come from streams of their own, so that it does not matter when each is
 * drawn. */
typedef struct
{
  PlCampaign *campaign; /* owned */
  const PlRuleSet *rules;
  GRand *orders;
  GRand *answers;
  gboolean reloads;    /* at every question, where it would otherwise answer live */
  gboolean meddles;    /* as the referee, while questions wait */
  gboolean cuts_short; /* by a concession or the like, some way into the battle */
  int n_questions;
  PlOrderSet offered; /* every kind that has been on offer so far */
} Player;

Player *player_new (const char *campaign, guint32 seed);
void player_free (Player *self);

/* Fights the next battle to its end, with random options, and leaves it open. */
void player_fight (Player *self, PlMode mode);

PlBattle *player_battle (const Player *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Player, player_free)
