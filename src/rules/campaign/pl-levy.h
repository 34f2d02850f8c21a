/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Raising formations and units from an army list. */

#pragma once

#include "model/pl-army.h"
#include "rules/campaign/pl-roster-edit.h"

/* What the player has chosen. It borrows everything. */
typedef struct
{
  const PlCatalogue *library; /* must have every type that the list names */
  int year;
  const PlArmyGrade *grade;
  GHashTable *picks;              /* from a PlArmyChoice to a type's id; may be NULL */
  gboolean has_special_companies; /* as units of their own */
} PlLevy;

/* The types that may fill @choice, the usual one first: those in service or, if there are none, the
 * one that comes nearest. */
GPtrArray *pl_levy_list_options (const PlLevy *self, const PlArmyChoice *choice);

/* The one of them that was picked, or else the usual one. */
const PlStandType *pl_levy_pick (const PlLevy *self, const PlArmyChoice *choice);

PlFormation *pl_levy_raise_formation (const PlLevy *self,
                                      PlRosterEdit *edit,
                                      PlSide *side,
                                      const PlPattern *pattern,
                                      const char *name);

/* Adds the units of @pattern to a side or a formation, ahead of @before unless that is NULL.
 * Returns their batch, which is the id of the first. */
PlId pl_levy_raise_units (const PlLevy *self,
                          PlRosterEdit *edit,
                          const PlElement *parent,
                          const PlPattern *pattern,
                          const PlUnit *before);

/* The ids of the units in @unit's formation that were raised with it, its own among them. */
GArray *pl_levy_list_batch (const PlUnit *unit);

/* Cross-attachment: @pattern takes the place of @unit and its batch. Returns the new batch, or 0 if
 * they cannot be deleted. */
PlId pl_levy_exchange (const PlLevy *self,
                       PlRosterEdit *edit,
                       const PlUnit *unit,
                       const PlPattern *pattern,
                       GError **error);

/* Adds the figures that serve @vehicle to its unit, if it is one that has any. */
void pl_levy_raise_crew (const PlCatalogue *library, PlRosterEdit *edit, const PlStand *vehicle);
