/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any one thing in a roster, for code that treats sides, formations, units and stands alike. An
 * element only points into its roster. */

#pragma once

#include "model/pl-roster.h"

/* The pointers lead down from the side to the element itself. The rest are NULL. */
typedef struct
{
  PlTier tier;
  PlId id;
  PlSide *side;
  PlFormation *formation;
  PlUnit *unit;
  PlStand *stand;
} PlElement;

PlElement pl_element_of_side (const PlSide *side);
PlElement pl_element_of_formation (const PlFormation *formation);
PlElement pl_element_of_unit (const PlUnit *unit);

/* Returns whether the roster has such an id. */
gboolean pl_element_find (const PlRoster *roster, PlId id, PlElement *element);

const char *pl_element_name (const PlElement *self);
const PlRemarks *pl_element_remarks (const PlElement *self);

/* Of a formation or a unit. */
PlEchelon pl_element_echelon (const PlElement *self);

/* These tidy what was typed. An empty name changes nothing. */
void pl_element_set_name (const PlElement *self, const char *typed);
void pl_element_set_commander (const PlElement *self, const char *typed);
void pl_element_set_notes (const PlElement *self, const char *typed);

/* The id of what it is directly in, or 0 for a side. */
PlId pl_element_parent (const PlElement *self);

/* An array of PlElement. A side's formations come before its independent units. */
GArray *pl_element_list_children (const PlElement *self);

/* Adds the stands that are in it, or the stand that it is, to @stands. */
void pl_element_gather_stands (const PlElement *self, GPtrArray *stands);

/* The elements that @ids name, less any that are inside another of them. */
GArray *pl_element_list_outermost (const PlRoster *roster, const GArray *ids);

/* Every stand in those. */
GPtrArray *pl_element_list_stands (const PlRoster *roster, const GArray *ids);

GPtrArray *pl_element_list_all_stands (const PlRoster *roster);
