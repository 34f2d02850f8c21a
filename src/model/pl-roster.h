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
  char *formation; /* the name of its battalion or regiment, or NULL */
  GPtrArray *stands;
} PlUnit;

/* What an army list says of a stand, beyond its type. */
typedef struct
{
  gboolean is_recon;
  gboolean is_organic; /* a mortar that belongs to its battalion or regiment */
  gboolean is_massed;  /* a gun of a Soviet-style battalion, whose batteries share one mission */
  int battery;         /* tells the batteries of one unit apart */
} PlAssignment;

typedef struct
{
  PlId id;
  const PlUnit *unit;
  char *name;
  int type;          /* in the campaign's catalogue */
  PlQuality quality; /* once it has seen a battle */
  PlAssignment assignment;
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
PlStand *pl_roster_add_stand (
    PlRoster *self, PlUnit *unit, PlId id, const char *name, int type, PlQuality quality);

/* The id of the first unit in @self's formation, or 0 if it names none. */
PlId pl_unit_formation (const PlUnit *self);

/* Whether any stand is of this type. */
gboolean pl_roster_fields (const PlRoster *self, int type);

/* These return NULL for an unknown id. */
const PlSide *pl_roster_find_side (const PlRoster *self, PlId id);
const PlStand *pl_roster_find_stand (const PlRoster *self, PlId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRoster, pl_roster_unref)
