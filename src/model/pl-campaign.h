/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything in one *.phaseline file.
 *
 * A copy shares every part with the original, and so is cheap enough to make for each change.
 * That is all there is to undo, and to saving on another thread: change a copy, never the
 * campaign that somebody else may hold. */

#pragma once

#include "model/pl-battle.h"

#define PL_FIRST_YEAR 1900
#define PL_LAST_YEAR 2100
#define PL_USUAL_YEAR 1985

typedef enum
{
  PL_CAUSE_NONE,
  PL_CAUSE_BLOODED, /* it has fought its first battle */
} PlCause;

/* A line of the ledger: what one battle did to one stand. */
typedef struct
{
  int battle; /* its index in the campaign */
  PlId stand;
  PlStatus fate;
  PlQuality quality; /* for its next battle */
  PlCause cause;     /* of any change in that */
} PlEntry;

typedef struct
{
  char *title;   /* a GRefString */
  char *summary; /* a GRefString */
  char *rules;   /* a GRefString: the id of the rule set */
  int year;
  gboolean untried_penalty; /* whether a first battle is fought one quality level lower */
  PlTables *tables;
  PlCatalogue *catalogue;
  PlRoster *roster;
  GPtrArray *scenarios; /* in the order that they are fought */
  GPtrArray *battles;   /* only the last can be unaccepted */
  GArray *ledger;       /* of PlEntry; shared, so replace it to change it */
} PlCampaign;

extern const PlVocabulary pl_causes;

PlCampaign *pl_campaign_new (const char *title, const char *rules, int year);
PlCampaign *pl_campaign_copy (const PlCampaign *self);
void pl_campaign_unref (PlCampaign *self);

void pl_campaign_set_title (PlCampaign *self, const char *title);

int pl_campaign_battles_fought (const PlCampaign *self);

/* Whether it has had battles, and has none left. */
gboolean pl_campaign_is_finished (const PlCampaign *self);

/* The battle being fought or reviewed, or NULL. */
PlBattle *pl_campaign_open_battle (const PlCampaign *self);

/* Swaps the open battle for a copy that may be changed, and returns that. */
PlBattle *pl_campaign_edit_battle (PlCampaign *self);

/* The scenario of the open battle or the next one, or NULL if there is neither. */
PlScenario *pl_campaign_current_scenario (const PlCampaign *self);

/* These take their second argument. The scenario replaces the next to be fought, which must not
 * have begun. The tables must start with the terrain of the old ones. */
void pl_campaign_set_scenario (PlCampaign *self, PlScenario *scenario);
void pl_campaign_set_tables (PlCampaign *self, PlTables *tables);

/* Takes @catalogue, whose rows must stand for the same types as the old one's, and may add more. */
void pl_campaign_set_catalogue (PlCampaign *self, PlCatalogue *catalogue);

/* Whether any stand is of this type, or has fought as one. */
gboolean pl_campaign_uses_type (const PlCampaign *self, int type);

/* The campaign's own copy of the type with this id, or PL_NONE if it does not use one. */
int pl_campaign_find_type (const PlCampaign *self, const char *id);

/* Takes @scenario, in place of the one at @index, which must not have been begun. */
void pl_campaign_replace_scenario (PlCampaign *self, guint index, PlScenario *scenario);

/* The index of the scenario with this id, or PL_NONE. */
int pl_campaign_find_scenario (const PlCampaign *self, const char *id);

/* It borrows from both. */
PlSetting pl_campaign_setting (const PlCampaign *self, const PlScenario *scenario);

static inline PlScenario *
pl_campaign_scenario (const PlCampaign *self, guint index)
{
  return g_ptr_array_index (self->scenarios, index);
}

static inline int
pl_campaign_year_of (const PlCampaign *self, const PlScenario *scenario)
{
  return scenario->year != 0 ? scenario->year : self->year;
}

/* The roster's side for one of a scenario's forces. */
const PlSide *pl_campaign_side (const PlCampaign *self, const PlScenario *scenario, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCampaign, pl_campaign_unref)
