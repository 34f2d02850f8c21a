/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every side's order of battle. What has happened to its stands in battle is in the ledger.
 * A roster owns its sides, formations, units and stands. It is shared, so change only a fresh copy.
 */

#pragma once

#include "model/pl-tables.h"

/* Unique among a campaign's sides, formations, units and stands, and never 0. */
typedef int PlId;

typedef enum
{
  PL_COLOUR_BLUE,
  PL_COLOUR_RED,
} PlColour;

typedef enum
{
  PL_ECHELON_TEAM,
  PL_ECHELON_SQUAD,
  PL_ECHELON_PLATOON,
  PL_ECHELON_COMPANY,
  PL_ECHELON_BATTALION,
  PL_ECHELON_REGIMENT,
  PL_ECHELON_BRIGADE,
} PlEchelon;

#define PL_N_ECHELONS (PL_ECHELON_BRIGADE + 1)

typedef enum
{
  PL_TIER_SIDE,
  PL_TIER_FORMATION,
  PL_TIER_UNIT,
  PL_TIER_STAND,
} PlTier;

#define PL_N_TIERS (PL_TIER_STAND + 1)

/* Either may be NULL. */
typedef struct
{
  char *commander;
  char *notes;
} PlRemarks;

typedef struct
{
  PlId id;
  char *name;
  PlColour colour;
  GPtrArray *formations;
  GPtrArray *units; /* all of them, in or out of a formation */
  PlRemarks remarks;
  GPtrArray *players;  /* their names */
  gboolean is_blooded; /* it starts the campaign with its first battle behind it */
} PlSide;

/* A battalion or regiment. */
typedef struct
{
  PlId id;
  PlSide *side;
  char *name;
  PlEchelon echelon;
  char *pattern; /* the entry of an army list that it was raised from, or NULL */
  PlRemarks remarks;
} PlFormation;

typedef struct
{
  PlId id;
  PlSide *side;
  char *name;
  PlEchelon echelon;
  PlFormation *formation; /* or NULL */
  GPtrArray *stands;
  char *pattern; /* as a formation's */
  PlId batch; /* shared by the units that were raised as one entry, such as an artillery regiment */
  PlRemarks remarks;
  char *player; /* who commands it, or NULL */
} PlUnit;

typedef enum
{
  PL_CONFIDENCE_CONFIDENT,
  PL_CONFIDENCE_LOW,
  PL_CONFIDENCE_HIGH,
} PlConfidence;

typedef enum
{
  PL_SUPPLY_NORMAL,
  PL_SUPPLY_POOR,
  PL_SUPPLY_ABUNDANT,
} PlSupply;

#define PL_MAX_BODY_ARMOUR 4

/* What a force of figures is like. Each figure has them, so that a force can be mixed. */
typedef struct
{
  PlQuality morale, initiative;
  PlConfidence confidence;
  PlSupply supply;
  int body_armour; /* dice */
  gboolean is_irregular;
  gboolean has_night_vision;
  gboolean has_stimulants; /* it may be Hopped Up, where that option is played */
} PlAttributes;

/* What an order of battle says of a stand, beyond its type. */
typedef struct
{
  gboolean is_recon;
  gboolean is_organic; /* a mortar that belongs to its battalion or regiment */
  gboolean is_massed;  /* a gun of a Soviet-style battalion, whose batteries share one mission */
  int battery;         /* tells the batteries of one unit apart */
  gboolean is_lone;    /* it serves a formation directly, and has no observer of its own */
  PlAttributes attributes;
} PlAssignment;

typedef struct
{
  PlId id;
  PlUnit *unit;
  char *name;
  int type;          /* in the campaign's catalogue */
  PlQuality quality; /* once it has seen a battle */
  PlAssignment assignment;
  gboolean is_untried;   /* a level lower in its first battle, whatever the campaign's rule */
  gboolean is_reservist; /* green in its first battle, and then at most average */
  PlRemarks remarks;
} PlStand;

typedef struct
{
  GPtrArray *sides;
  GHashTable *by_id[PL_N_TIERS];
} PlRoster;

extern const PlVocabulary pl_colours;
extern const PlVocabulary pl_echelons;
extern const PlVocabulary pl_confidences;
extern const PlVocabulary pl_supplies;

/* @self must be empty. */
void pl_remarks_copy (PlRemarks *self, const PlRemarks *other);

PlRoster *pl_roster_new (void);
PlRoster *pl_roster_copy (const PlRoster *self);
void pl_roster_unref (PlRoster *self);

PlSide *pl_roster_add_side (PlRoster *self, PlId id, const char *name, PlColour colour);
PlFormation *pl_roster_add_formation (
    PlRoster *self, PlSide *side, PlId id, const char *name, PlEchelon echelon);
PlUnit *
pl_roster_add_unit (PlRoster *self, PlSide *side, PlId id, const char *name, PlEchelon echelon);
PlStand *pl_roster_add_stand (
    PlRoster *self, PlUnit *unit, PlId id, const char *name, int type, PlQuality quality);

/* These take everything in it too. */
void pl_roster_remove_side (PlRoster *self, PlSide *side);
void pl_roster_remove_formation (PlRoster *self, PlFormation *formation);
void pl_roster_remove_unit (PlRoster *self, PlUnit *unit);
void pl_roster_remove_stand (PlRoster *self, PlStand *stand);

/* These put it ahead of @before, or last if that is NULL. A unit's @formation may be NULL. */
void pl_formation_move (PlFormation *self, PlSide *side, const PlFormation *before);
void pl_unit_move (PlUnit *self, PlSide *side, PlFormation *formation, const PlUnit *before);
void pl_stand_move (PlStand *self, PlUnit *unit, const PlStand *before);

/* Does nothing for a player that it has. */
void pl_side_add_player (PlSide *self, const char *name);

/* @name may be NULL. The player joins the unit's side. */
void pl_unit_set_player (PlUnit *self, const char *name);

/* Whether any stand is of this type. */
gboolean pl_roster_fields (const PlRoster *self, int type);

guint pl_roster_count_stands (const PlRoster *self);

gboolean pl_roster_side_has_unit (const PlRoster *self, PlId side, PlId unit);

/* These return NULL for an unknown id. */
const PlSide *pl_roster_find_side (const PlRoster *self, PlId id);
const PlFormation *pl_roster_find_formation (const PlRoster *self, PlId id);
const PlUnit *pl_roster_find_unit (const PlRoster *self, PlId id);
const PlStand *pl_roster_find_stand (const PlRoster *self, PlId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRoster, pl_roster_unref)
