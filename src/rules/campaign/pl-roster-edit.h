/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One change to a campaign's forces. It works on a copy, in which any element may be changed
 * directly, and at the end brings the scenarios, the course and the ledger into line. */

#pragma once

#include "model/pl-campaign.h"
#include "model/pl-element.h"
#include "rules/campaign/pl-designator.h"

typedef struct
{
  PlCampaign *campaign; /* the copy, whose roster and catalogue are its own */
  PlCampaign *original; /* as it was before the edit */
  PlId next_id;
  GHashTable *types;       /* from each type that was adopted, held, to one more than its index */
  GHashTable *names;       /* from a parent's id to the set of its children's names */
  GHashTable *designators; /* by side */
} PlRosterEdit;

PlRosterEdit *pl_roster_edit_new (const PlCampaign *campaign);
void pl_roster_edit_free (PlRosterEdit *self);

/* Hands over the campaign. After that the edit can only be freed. */
PlCampaign *pl_roster_edit_finish (PlRosterEdit *self);

/* The copy of an element, which must exist. */
PlElement pl_roster_edit_find (const PlRosterEdit *self, PlId id);

/* The index of @type in the campaign's catalogue. A campaign that uses a type of that id already
 * keeps its own ratings, unless @type is plainly something else, which then gets another id. */
int pl_roster_edit_adopt (PlRosterEdit *self, const PlStandType *type);

PlDesignator *pl_roster_edit_designator (PlRosterEdit *self, const PlSide *side);

/* Takes @name for something new in @parent, with a number after it if it is taken already. With no
 * @parent, it is for a side. */
char *pl_roster_edit_take_name (PlRosterEdit *self, const PlElement *parent, const char *name);

PlSide *pl_roster_edit_add_side (PlRosterEdit *self, const char *name, PlColour colour);
PlFormation *pl_roster_edit_add_formation (PlRosterEdit *self,
                                           PlSide *side,
                                           const char *name,
                                           PlEchelon echelon);

/* @parent is a side or a formation. */
PlUnit *pl_roster_edit_add_unit (PlRosterEdit *self,
                                 const PlElement *parent,
                                 const char *name,
                                 PlEchelon echelon);

/* Without a @name it gets the next designation of its unit. */
PlStand *pl_roster_edit_add_stand (
    PlRosterEdit *self, PlUnit *unit, const char *name, const PlStandType *type, PlQuality quality);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRosterEdit, pl_roster_edit_free)
