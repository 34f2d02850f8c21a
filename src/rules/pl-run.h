/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The procedure runner. A procedure is straight-line code that rolls, chooses and emits.
 *
 * Answers come from the order's tape, and then from the dice generator or a live source. At the
 * first question that only a person can answer, the runner keeps the question and the events so
 * far, and lets the procedure finish on throwaway answers. It runs again from the top once the
 * answer is on the tape. */

#pragma once

#include "model/pl-battle.h"
#include "rules/pl-rule-set.h"

/* Answers as the procedure runs. It returns FALSE to leave a question to a person. */
typedef struct
{
  gboolean (*answer) (const PlQuestion *question, PlAnswer *answer, gpointer data);
  gpointer data;
} PlLiveSource;

/* Plays @order as the next in @battle, which it leaves alone. @tape and @live may be NULL. */
PlRecord *pl_run_order (const PlRuleSet *rules,
                        const PlBattle *battle,
                        const PlOrder *order,
                        const GArray *tape,
                        const PlLiveSource *live);

/* The same, but in @battle itself. Both sides' dice must be generated, and @live must make every
 * choice. @known is @battle as the side of @order knows it, which saves making that again. */
void pl_run_straight_through (const PlRuleSet *rules,
                              PlBattle *battle,
                              const PlView *known,
                              const PlOrder *order,
                              const PlLiveSource *live);

/* What the generator says to a roll or a lottery of the order with this number. */
PlAnswer pl_run_generate (const PlQuestion *question, guint32 seed, guint order);

const PlRuleSet *pl_run_rules (const PlRun *self);

/* The whole truth. Its stands stay where they are in memory, and change with each event. */
const PlView *pl_run_view (const PlRun *self);

/* One side's knowledge at this instant. */
PlView pl_run_side_view (const PlRun *self, int side);

/* Has pl_run_view() show @stand as if it were @at. This is not an event,
 * and so must be undone by pl_run_stop_supposing() before the next event or question. */
void pl_run_suppose (PlRun *self, int stand, PlPoint at, PlAngle facing);
void pl_run_stop_supposing (PlRun *self);

/* Returns the roll's reading. It is 0, with nothing rolled, once a result has been given or the
 * roll's stand has left play. */
int pl_run_roll (PlRun *self, const PlRoll *roll);

/* The same for a roll whose faces matter. */
PlPool pl_run_roll_pool (PlRun *self, const PlRoll *roll);

/* The last option must lead towards the end of the procedure: it is the one taken when the answer
 * is a throwaway, or the question's stand has left play. */
PlOption pl_run_choose (PlRun *self, const PlQuestion *question);

/* Leaves a choice to chance. One option is no question. */
PlOption pl_run_draw_lots (PlRun *self, PlQuestion *question);

/* If a person has to be asked, @list appends a PlLink for each step of @chain, to show with the
 * question. Set NULL before @chain goes. */
typedef void (*PlChainFunc) (gconstpointer chain, GArray *links);
void pl_run_set_chain (PlRun *self, PlChainFunc list, gconstpointer chain);

/* Between these two, a player may give one of @results in place of all the remaining rolls.
 * Taking it returns that result, or PL_NONE if the dice were rolled. */
void pl_run_offer_results (PlRun *self, guint results);
int pl_run_take_result (PlRun *self);

void pl_run_emit (PlRun *self, PlEvent event);
guint pl_run_count_events (const PlRun *self);

/* These emit nothing if nothing would change. */
void pl_run_mark (PlRun *self, int stand, int marker, int value);
void pl_run_set_status (PlRun *self, int stand, PlStatus status);

void pl_run_report (PlRun *self, int stand, int result);
void pl_run_note (PlRun *self, int stand, int note, PlLength length);

void pl_run_note_pair (PlRun *self, int stand, int note, int other);
void pl_run_note_number (PlRun *self, int stand, int note, int number);
void pl_run_place (PlRun *self, int stand, PlPoint to, PlAngle facing);
void pl_run_post (PlRun *self, int stand, PlPost post, PlId carrier);

/* Returns the token's index, or PL_NONE if the table has no room for it. */
int pl_run_add_token (PlRun *self, const PlToken *token);
void pl_run_remove_token (PlRun *self, int index);

/* These carry out PL_ORDER_ROLL, PL_ORDER_LABEL and PL_ORDER_EDIT. */
void pl_run_roll_any (PlRun *self, const PlOrder *order);
void pl_run_label (PlRun *self, const PlOrder *order);
void pl_run_edit (PlRun *self, const PlOrder *order);
