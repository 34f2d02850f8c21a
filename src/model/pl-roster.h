/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every side's order of battle as the campaign began. What has happened since is in the ledger.
 * A roster owns its sides, units and stands. It is shared, and never changes once it is read. */

#pragma once

#include "model/pl-tables.h"

/* Unique among a campaign's sides, units and stands, and never 0. */
typedef int PlId;

typedef enum
{
  PL_COLOUR_BLUE,
  PL_COLOUR_RED,
} PlColour;

typedef enum
{
  PL_ECHELON_PLATOON,
  PL_ECHELON_COMPANY,
  PL_ECHELON_BATTALION,
} PlEchelon;

typedef struct
{
  PlId id;
  char *name;
  PlColour colour;
  GPtrArray *units;
} PlSide;

typedef struct
{
  PlId id;
  const PlSide *side;
  char *name;
  PlEchelon echelon;
  GPtrArray *stands;
} PlUnit;

typedef struct
{
  PlId id;
  const PlUnit *unit;
  char *name;
  int type;          /* in the campaign's catalogue */
  PlQuality quality; /* once it has seen a battle */
} PlStand;

typedef struct
{
  GPtrArray *sides;
  GHashTable *stands_by_id;
} PlRoster;

extern const PlVocabulary pl_colours;
extern const PlVocabulary pl_echelons;

PlRoster *pl_roster_new (void);
void pl_roster_unref (PlRoster *self);

PlSide *pl_roster_add_side (PlRoster *self, PlId id, const char *name, PlColour colour);
PlUnit *pl_side_add_unit (PlSide *side, PlId id, const char *name, PlEchelon echelon);
void pl_roster_add_stand (
    PlRoster *self, PlUnit *unit, PlId id, const char *name, int type, PlQuality quality);

/* Whether any stand is of this type. */
gboolean pl_roster_fields (const PlRoster *self, int type);

/* These return NULL for an unknown id. */
const PlSide *pl_roster_find_side (const PlRoster *self, PlId id);
const PlStand *pl_roster_find_stand (const PlRoster *self, PlId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRoster, pl_roster_unref)
