/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of a *.phaseline file. Each of these reads or writes, as its cursor does, and fills in
 * what it is given when it reads. Only the store includes this. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"
#include "store/pl-xml.h"

#define PL_MAX_ID 9999999

/* What the terms and ids inside a battle refer to. */
typedef struct
{
  PlXml *xml;
  const PlRuleSet *rules;
  const PlBattle *battle;
} PlBattleXml;

void pl_tables_xml (PlXml *xml, PlTables *tables);
void pl_fire_tables_xml (PlXml *xml, PlFireTables *tables);
void pl_fire_plan_xml (PlXml *xml, const PlRoster *roster, PlForce *force);
void pl_catalogue_xml (PlXml *xml, PlCampaign *campaign);
void pl_roster_xml (PlXml *xml, PlCampaign *campaign);
void pl_scenarios_xml (PlXml *xml, PlCampaign *campaign);
void pl_map_xml (PlXml *xml, const PlTables *tables, PlMap *map);
void pl_battles_xml (PlXml *xml, PlCampaign *campaign);
void pl_course_xml (PlXml *xml, PlCampaign *campaign);
void pl_ledger_xml (PlXml *xml, PlCampaign *campaign);
void pl_policy_xml (PlXml *xml, PlPolicy *policy, gboolean wanted);

/* A <catalogue> with every row, used or not. */
void pl_catalogue_write_whole (PlXml *xml, const PlCatalogue *catalogue);

/* The inside of an <order>. */
void pl_record_xml (const PlBattleXml *context, PlRecord *record);

/* The next event, if there is one or it is @wanted. */
gboolean pl_event_xml (const PlBattleXml *context, PlEvent *event, gboolean wanted);

/* Attributes that name something by its id. */
void pl_terrain_attribute (PlXml *xml, const char *name, const PlTables *tables, int *terrain);
void pl_type_attribute (PlXml *xml, const PlCampaign *campaign, int *type);
void pl_side_attribute (PlXml *xml, const char *name, const PlScenario *scenario, int *side);
void pl_stand_attribute (const PlBattleXml *context, const char *name, int *stand);
void pl_term_attribute (const PlBattleXml *context, const char *name, PlTopic topic, int *term);
/* The <fact>s of a form: one value for each of the rule set's fields. */
void pl_facts_xml (const PlBattleXml *context, int *facts);

/* A run of elements called @name that each name one stand. */
void
pl_stands_xml (const PlBattleXml *context, const char *name, int *stands, int *n_stands, int most);

/* The name of a token, in a buffer of PL_TOKEN_NAME_SIZE. */
void pl_token_name_attribute (PlXml *xml, char *name);

void pl_assignment_attributes (PlXml *xml, PlAssignment *assignment);
void pl_moment_attributes (const PlBattleXml *context, PlMoment *moment);

/* Returns the stand, or NULL if the file names one that the roster lacks. */
const PlStand *pl_roster_attribute (PlXml *xml, const PlRoster *roster, PlId *stand);

/* These leave PL_NONE out of the file, and read nothing as PL_NONE. */
void
pl_optional_side_attribute (PlXml *xml, const char *name, const PlScenario *scenario, int *side);
void pl_optional_stand_attribute (const PlBattleXml *context, const char *name, int *stand);

/* Goes into the next @name, and returns the element of @array that it stands for: a new, zeroed
 * one when reading. Returns NULL after the last. */
gpointer pl_array_xml (PlXml *xml, const char *name, GArray *array, guint index);

void pl_profile_xml (PlXml *xml, PlStandType *type);
void pl_attributes_xml (PlXml *xml, PlAttributes *attributes);
