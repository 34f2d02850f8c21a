/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open battle, and what the players are in the middle of: the stands that they have picked and
 * the order that they propose. It knows no widget and no particular game. It emits "changed" once
 * for each burst of changes, before the next frame. */

#pragma once

#include "app/pl-campaign-model.h"
#include "narrate/pl-narrator.h"

#define PL_TYPE_FIGHT (pl_fight_get_type ())
G_DECLARE_FINAL_TYPE (PlFight, pl_fight, PL, FIGHT, GObject)

typedef struct
{
  PlCampaign *campaign;
  const PlBattle *battle;
  const PlRuleSet *rules;
  PlNarrator narrator;

  PlView view; /* what is on show: the present, or the past while the log is being read */
  gboolean is_past;
  PlOrder order;        /* its actors are the picked stands, and its kind PL_NONE until proposed */
  gboolean is_aiming;   /* whether the next enemy picked is the target, whatever the rules say */
  PlRefusal refusal;    /* of the proposed order */
  PlForecast forecast;  /* of the proposed order, unless it is firmly refused */
  PlQuestion *question; /* that waits or, with real dice, that the proposed order will ask first */
} PlFightScene;

PlFight *pl_fight_new (PlCampaignModel *model);

/* Valid until the next change. */
const PlFightScene *pl_fight_get_scene (PlFight *self);

/* Catches up with the campaign, which must have an open battle. */
void pl_fight_refresh (PlFight *self);

/* The first kind of order on offer that is aimed this way, or PL_NONE. */
int pl_fight_find_kind (PlFight *self, PlAim aim);

/* Whether @stand has a use for any order on offer. */
gboolean pl_fight_can_act (PlFight *self, int stand);

/* Whether picking @stand would aim at it. */
gboolean pl_fight_would_target (PlFight *self, int stand);

/* Aims the picked stands at @stand if it is an enemy that they might attack, or else picks it. */
void pl_fight_pick (PlFight *self, int stand);

/* The same for the unit that starts at @first: its first live target, or all of it. */
void pl_fight_pick_unit (PlFight *self, int first);

/* These never aim. */
void pl_fight_select (PlFight *self, int stand);
void pl_fight_toggle (PlFight *self, int stand);

void pl_fight_start_aiming (PlFight *self);

/* Backs out by one step: from the past, from a proposal, or from a selection. */
void pl_fight_cancel (PlFight *self);

/* Gives an order to the picked stands at once, or leaves it proposed if it is refused. */
void pl_fight_command (PlFight *self, int kind, PlPoint to);

void pl_fight_set_fact (PlFight *self, int field, int value);
void pl_fight_overrule (PlFight *self);

/* Gives the proposed order, if it is allowed. */
void pl_fight_confirm (PlFight *self);

/* Answers the scene's question, giving the proposed order first if it is that order's. A NULL
 * @answer leaves the roll to the generator. */
void pl_fight_answer (PlFight *self, const PlAnswer *answer);

/* Gives a common order, if it is allowed. */
void pl_fight_give (PlFight *self, const PlOrder *order);

/* The stands that the referee's edits go to: the target if there is one, or else those picked. */
PlOrder pl_fight_start_edit (PlFight *self);

void pl_fight_set_dice (PlFight *self, int side, PlDiceSource source);

/* Shows the battle after @n_records orders and @n_events events of the next. */
void pl_fight_look_back (PlFight *self, guint n_records, guint n_events);

static inline gboolean
pl_fight_scene_is_proposing (const PlFightScene *self)
{
  return self->order.kind != PL_NONE;
}
