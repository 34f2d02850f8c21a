/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything in one *.phaseline file.
 *
 * A copy shares every part with the original, and so is cheap enough to make for each change.
 * That is all there is to undo, and to saving on another thread: change a copy, never the
 * campaign that somebody else may hold. */

#pragma once

#include "model/pl-battle.h"
#include "model/pl-course.h"
#include "model/pl-ledger.h"

#define PL_FIRST_YEAR 1900
#define PL_LAST_YEAR 2100
#define PL_USUAL_YEAR 1985

typedef struct
{
  char *title;   /* a GRefString */
  char *summary; /* a GRefString */
  char *rules;   /* a GRefString: the id of the rule set */
  int year;
  PlPolicy policy;
  PlTables *tables;
  PlCatalogue *catalogue;
  PlRoster *roster;
  GPtrArray *scenarios;
  PlCourse *course;
  GPtrArray *battles; /* by rising number, and at most one for each scenario */
  PlLedger *ledger;
  const char *focus; /* the interned id of the scenario that the players have turned to, or NULL */
} PlCampaign;

PlCampaign *pl_campaign_new (const char *title, const char *rules, int year);
PlCampaign *pl_campaign_copy (const PlCampaign *self);
void pl_campaign_unref (PlCampaign *self);

void pl_campaign_set_title (PlCampaign *self, const char *title);
void pl_campaign_set_summary (PlCampaign *self, const char *summary);

/* Whether things can be brought in from @source. */
gboolean pl_campaign_check_rules (const PlCampaign *self, const PlCampaign *source, GError **error);

int pl_campaign_battles_fought (const PlCampaign *self);

/* The number that the next battle to be begun will have. */
int pl_campaign_next_number (const PlCampaign *self);

/* Whether it has come to an ending, or has no battles left and is not open-ended. */
gboolean pl_campaign_is_finished (const PlCampaign *self);

/* The scenario in focus, unless that has been fought; or else one whose battle is open; or else the
 * first that is ready. NULL if there is none of those. */
PlScenario *pl_campaign_current_scenario (const PlCampaign *self);

/* The battle of the current scenario, or NULL if that has not been begun. */
PlBattle *pl_campaign_open_battle (const PlCampaign *self);

/* These return NULL if there is no such battle. */
PlBattle *pl_campaign_find_battle (const PlCampaign *self, const char *scenario);
PlBattle *pl_campaign_find_numbered_battle (const PlCampaign *self, int number);

/* Each of these swaps a part for a copy that may be changed, and returns that. */
PlBattle *pl_campaign_edit_battle (PlCampaign *self); /* the open one */
PlBattle *pl_campaign_edit_this_battle (PlCampaign *self, const PlBattle *battle);
PlCourse *pl_campaign_edit_course (PlCampaign *self);
PlLedger *pl_campaign_edit_ledger (PlCampaign *self);

/* The title of the scenario or ending with this id. */
const char *pl_campaign_title_of (const PlCampaign *self, const char *id);

/* These take their second argument. The scenario replaces the current one, which must not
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

static inline PlBattle *
pl_campaign_battle (const PlCampaign *self, guint index)
{
  return g_ptr_array_index (self->battles, index);
}

static inline gboolean
pl_campaign_has_begun (const PlCampaign *self, guint scenario)
{
  return pl_campaign_find_battle (self, pl_campaign_scenario (self, scenario)->id) != NULL;
}

static inline int
pl_campaign_year_of (const PlCampaign *self, const PlScenario *scenario)
{
  return scenario->year != 0 ? scenario->year : self->year;
}

/* @id must be that of one of the campaign's scenarios. */
const PlScenario *pl_campaign_scenario_of (const PlCampaign *self, const char *id);

/* The roster's side for one of a scenario's forces. */
const PlSide *pl_campaign_side (const PlCampaign *self, const PlScenario *scenario, int side);

/* The colour that a force fights in. Enemies never share one: where both sides are alike, the
 * second takes the other. */
PlColour pl_campaign_colour (const PlCampaign *self, const PlScenario *scenario, int side);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCampaign, pl_campaign_unref)
