/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle's events, rolls and refusals as translated plain text. */

#pragma once

#include "model/pl-campaign.h"
#include "narrate/pl-phrasebook.h"

/* It borrows everything. */
typedef struct
{
  const PlRuleSet *rules;
  const PlBattle *battle;
  const PlRoster *roster; /* or NULL, to call stands by their types */
  const PlState *known;   /* a side's view, whose unseen stands go unnamed; or NULL */
} PlNarrator;

PlNarrator pl_narrator_make (const PlCampaign *campaign, const PlBattle *battle);

const char *pl_narrator_stand (const PlNarrator *self, int stand);
const char *pl_narrator_unit (const PlNarrator *self, int stand);
const char *pl_narrator_side (const PlNarrator *self, int side);

/* Whatever acts when @stand does: its unit if it is a figure, and otherwise itself. */
const char *pl_narrator_actor (const PlNarrator *self, int stand);

/* Whom a roll is for. It must have a stand. */
const char *pl_narrator_subject (const PlNarrator *self, const PlRoll *roll);

/* In the scenario's scale: 4.5″, or 4.5 cm. */
char *pl_narrator_length (const PlNarrator *self, PlLength length);

/* Fills in a translated @sentence. @stand may be PL_NONE. */
char *pl_narrator_fill (const PlNarrator *self, const char *sentence, int stand);

/* A term's label as a sentence about @stand, with its section of the rules. */
char *pl_narrator_cite (const PlNarrator *self, PlTopic topic, int term, int stand);

/* As everybody sees it: "Barrage 2 · Task Force". */
char *pl_narrator_token (const PlNarrator *self, const PlToken *token);

/* Where a stand that has no base on the table is instead. */
char *pl_narrator_post (const PlNarrator *self, const PlStandState *stand);

/* What a move costs, and the allowance that is left for it. */
char *pl_narrator_cost (const PlNarrator *self, const PlForecast *forecast);

char *pl_narrator_duty (const PlNarrator *self, const PlDuty *duty);
char *pl_narrator_link (const PlNarrator *self, const PlLink *link);
char *pl_narrator_option (const PlNarrator *self, const PlOption *option);

/* What a roll is for, or what a choice asks. */
char *pl_narrator_purpose (const PlNarrator *self, const PlRoll *roll);

/* What an outcome of a roll that reads as yes or no is called. */
const char *pl_narrator_verdict (const PlNarrator *self, const PlRoll *roll, int outcome);

/* "4 dice, 2+" or, in a game with dice of several sizes, "4d8, 4+". */
char *pl_narrator_roll (const PlRuleSet *rules, const PlRoll *roll);

/* How a roll's number of dice and its target came about, with their sections. */
char *pl_narrator_working (const PlNarrator *self, const PlRoll *roll);

/* The value of a form's field. */
char *pl_narrator_fact (const PlNarrator *self, int field, int value);

char *pl_narrator_moment (const PlNarrator *self, PlMoment moment);

/* Who won, and the score. */
char *pl_narrator_outcome (const PlNarrator *self, const PlOutcome *outcome);

/* The same for a battle that is over, where the players may have overruled the score. */
char *pl_narrator_result (const PlNarrator *self);

/* @event is one of @record's. Returns NULL if it is not worth a line. */
char *pl_narrator_event (const PlNarrator *self, const PlRecord *record, const PlEvent *event);
