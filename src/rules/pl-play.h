/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Playing a battle: proposing orders, giving them, and answering what they ask. */

#pragma once

#include "rules/pl-run.h"

/* Judged from what the order's side knows. An overruled order meets only firm refusals. */
PlRefusal pl_play_check (const PlRuleSet *rules, const PlBattle *battle, const PlOrder *order);

/* For one of the rule set's own orders that is not firmly refused. If it is refused at all, this
 * is what would come of overruling that. */
void pl_play_forecast (const PlRuleSet *rules,
                       const PlBattle *battle,
                       const PlOrder *order,
                       PlForecast *forecast);

/* Fills in the facts that @order leaves open and that earlier orders have stated. */
void pl_play_recall (const PlRuleSet *rules, const PlBattle *battle, PlOrder *order);

/* @order must be allowed. While a question waits, an edit joins the unfinished order, and an order
 * that skips ahead closes it as it stands. @live may be NULL. */
void pl_play_order (const PlRuleSet *rules,
                    PlBattle *battle,
                    const PlOrder *order,
                    const PlLiveSource *live);

/* The waiting question must accept @answer. */
void pl_play_answer (const PlRuleSet *rules, PlBattle *battle, const PlAnswer *answer);

/* Has the generator make the waiting roll. */
void pl_play_generate (const PlRuleSet *rules, PlBattle *battle);

/* Runs any unfinished order again: after reading a file, or a change of dice. */
void pl_play_resume (const PlRuleSet *rules, PlBattle *battle);
