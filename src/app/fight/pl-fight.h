/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The open battle, and what the players are in the middle of: the stands that they have picked and
 * the order that they propose. It knows no widget and no particular game. It emits "changed" once
 * for each burst of changes, before the next frame. */

#pragma once

#include "app/fight/pl-fight-scene.h"
#include "app/pl-campaign-model.h"

#define PL_TYPE_FIGHT (pl_fight_get_type ())
G_DECLARE_FINAL_TYPE (PlFight, pl_fight, PL, FIGHT, GObject)

PlFight *pl_fight_new (PlCampaignModel *model);

/* Valid until the next change. */
const PlFightScene *pl_fight_get_scene (PlFight *self);

/* Whether "changed" is still to come for the scene as it is. */
gboolean pl_fight_is_changing (PlFight *self);

/* Catches up with the campaign, which must have an open battle. */
void pl_fight_refresh (PlFight *self);

/* Aims the picked stands at @stand if it is an enemy that they might attack, or else picks it. An
 * order that is being given stands to cover takes it or lets it go instead. */
void pl_fight_pick (PlFight *self, int stand);

/* The same for the unit that starts at @first: its first live target, or all of it. */
void pl_fight_pick_unit (PlFight *self, int first);

/* These never aim. */
void pl_fight_select (PlFight *self, int stand);
void pl_fight_toggle (PlFight *self, int stand);

/* Starts an order of this @kind for the picked stands. One that needs nothing more is given at
 * once. */
void pl_fight_start (PlFight *self, int kind);

/* Gives the proposed order its place on the map or, for a move, its next one. */
void pl_fight_point (PlFight *self, PlPoint point);
void pl_fight_take_back_point (PlFight *self);

/* Keeps the proposed attack's firers as they are, so that others can be picked to join them. */
void pl_fight_declare (PlFight *self);

/* Backs out by one step: from the past, from a proposal, or from a selection. */
void pl_fight_cancel (PlFight *self);

/* Gives @order at once, or leaves it proposed if it is refused. */
void pl_fight_command (PlFight *self, const PlOrder *order);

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

/* Gives @side to the computer, or takes it back. */
void pl_fight_set_computer (PlFight *self, int side, gboolean is_computers);

/* Has people wait while it moves. */
void pl_fight_hold (PlFight *self, gboolean is_held);

/* Shows @order for the players to confirm or change. */
void pl_fight_propose (PlFight *self, const PlOrder *order);

/* Shows the battle after @n_records orders and @n_events events of the next. */
void pl_fight_look_back (PlFight *self, guint n_records, guint n_events);

void pl_fight_set_viewing (PlFight *self, PlViewing viewing);

/* Where players take turns: drops the curtain for the other side, and lifts it for them. */
void pl_fight_hand_over (PlFight *self);
void pl_fight_lift_curtain (PlFight *self);

/* Every stand that may still act, of the side whose turn it is. */
void pl_fight_pick_ready (PlFight *self);

/* Ends the phase and, if that leads straight to @next, that one too. It is one step to undo. */
void pl_fight_end_phases (PlFight *self, int next);
