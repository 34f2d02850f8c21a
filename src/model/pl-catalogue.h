/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stand types: one row of a data chart for each period of each vehicle or kind of infantry.
 * Catalogues and their rows are shared, so change only a fresh copy of either. */

#pragma once

#include "base/pl-geometry.h"
#include "model/pl-profile.h"
#include "model/pl-tables.h"

typedef enum
{
  PL_KIND_VEHICLE,
  PL_KIND_INFANTRY, /* towed weapons too (§9.6) */
} PlKind;

/* Picks the map symbol. No rule reads it. */
typedef enum
{
  PL_ROLE_TANK,
  PL_ROLE_CARRIER,
  PL_ROLE_RECON,
  PL_ROLE_ANTI_TANK,
  PL_ROLE_INFANTRY,
  PL_ROLE_ARTILLERY,
  PL_ROLE_MORTAR,
  PL_ROLE_ROCKETS,
  PL_ROLE_OBSERVER,
  PL_ROLE_SUPPORT,
  PL_ROLE_ENGINEER,
  PL_ROLE_AIR_DEFENCE,
  PL_ROLE_AIRCRAFT,
} PlRole;

#define PL_N_ROLES (PL_ROLE_AIRCRAFT + 1)

typedef enum
{
  PL_SOURCE_PRINTED,
  PL_SOURCE_ESTIMATED,
  PL_SOURCE_USER,
} PlSource;

typedef enum
{
  PL_MOUNT_GUN,
  PL_MOUNT_SECOND_GUN,
  PL_MOUNT_MISSILE,
  PL_MOUNT_SMALL_ARMS,
  PL_MOUNT_LAW,
  PL_MOUNT_MAW,
} PlMount;

#define PL_N_MOUNTS (PL_MOUNT_MAW + 1)

typedef enum
{
  PL_COLUMN_PERIOD,
  PL_COLUMN_MOVE,
  PL_COLUMN_ARMOUR,
  PL_COLUMN_EQUIPMENT,
  PL_COLUMN_CAPACITY,
  PL_COLUMN_SIZE,
  PL_COLUMN_REACH, /* these four rate indirect fire */
  PL_COLUMN_CONVERGED,
  PL_COLUMN_DISPERSED,
  PL_COLUMN_AMMUNITION,
  PL_COLUMN_CALIBRE, /* for the artillery variant */
  PL_COLUMN_POINTS,  /* the user's own price */
  PL_COLUMN_TRAITS,
} PlColumn;

#define PL_N_COLUMNS (PL_COLUMN_TRAITS + 1)

typedef enum
{
  PL_WEAPON_COLUMN_PEN,
  PL_WEAPON_COLUMN_ROF,
  PL_WEAPON_COLUMN_RANGE,
  PL_WEAPON_COLUMN_ANTI_INFANTRY,
} PlWeaponColumn;

#define PL_N_WEAPON_COLUMNS (PL_WEAPON_COLUMN_ANTI_INFANTRY + 1)

/* What a chart's equipment column and its notes say. */
typedef enum
{
  PL_TRAIT_MBT = 1 << 0,
  PL_TRAIT_UNLIMITED_MISSILES = 1 << 1,
  PL_TRAIT_POINT_DEFENCE = 1 << 2,
  PL_TRAIT_LOW_PROFILE = 1 << 3,
  PL_TRAIT_HEAVY_WEAPONS = 1 << 4,
  PL_TRAIT_MACHINE_GUNS = 1 << 5,
  PL_TRAIT_STABILISED = 1 << 6,
  PL_TRAIT_WELL_STABILISED = 1 << 7,
  PL_TRAIT_THERMALS = 1 << 8,
  PL_TRAIT_CITV = 1 << 9,
  PL_TRAIT_AMPHIBIOUS = 1 << 10,
  PL_TRAIT_SOFT = 1 << 11,
  PL_TRAIT_FIXED_GUN = 1 << 12,
  PL_TRAIT_LIGHT_INFANTRY = 1 << 13,
  PL_TRAIT_INTEGRAL_MORTARS = 1 << 14,
  PL_TRAIT_MISSILE_PORT = 1 << 15, /* its passengers can fire their missile */
  PL_TRAIT_RECOVERY = 1 << 16,
  PL_TRAIT_OBSERVER = 1 << 17,
  PL_TRAIT_MORTAR = 1 << 18,
  PL_TRAIT_ROCKETS = 1 << 19,
  PL_TRAIT_HIGH_EXPLOSIVE = 1 << 20, /* these three are ammunition */
  PL_TRAIT_SMOKE = 1 << 21,
  PL_TRAIT_ICM = 1 << 22,
  PL_TRAIT_REFEREE = 1 << 23, /* what it is for is not in the free rules */
} PlTraits;

typedef struct
{
  PlLength length, width;
} PlExtent;

/* What one stand's indirect fire covers, and how hard it hits. */
typedef struct
{
  int factors;
  gboolean is_light; /* L-class */
  PlExtent shape;
  PlExtent long_shape; /* a rocket launcher's alternative, or zero */
} PlSheaf;

typedef struct
{
  int value;
  gboolean reactive, laminate, chobham;
} PlArmour;

typedef struct
{
  char *cells[PL_N_WEAPON_COLUMNS]; /* as the chart writes them; NULL where empty */

  int pen;        /* of solid shot, or PL_NONE */
  int heat_pen;   /* of an h-class round, or PL_NONE */
  int generation; /* of a missile; 0 for anything else */
  gboolean tandem, top_attack;
  int rof; /* 0 where the stand has no such weapon */
  gboolean halved_by_moving;
  PlLength min_range;
  PlLength range;    /* a gun's effective range, or a missile's maximum */
  int anti_infantry; /* the face that hits, or 0 */
} PlWeapon;

typedef struct
{
  char *id;
  char *name;
  char *nation;
  PlKind kind;
  PlRole role;
  PlSource source;
  char *basis;               /* of an estimate, or NULL */
  char *cells[PL_N_COLUMNS]; /* as the chart writes them; NULL where empty */

  int first_year, last_year;
  PlLength move;
  PlMobility mobility;
  PlArmour front, flank;
  PlTraits traits;
  int capacity, size; /* in half spaces */
  PlWeapon weapons[PL_N_MOUNTS];
  PlLength reach; /* of indirect fire, or 0 */
  PlSheaf converged, dispersed;
  int calibres[2]; /* in millimetres, in a Western and in an Eastern army; or 0 */
  int rockets;     /* in one launcher, or 0 */
  int points;
  PlProfile *profile; /* owned; in place of the cells, for a figure or a single vehicle; or NULL */
} PlStandType;

typedef struct
{
  GPtrArray *types; /* of PlStandType */
} PlCatalogue;

extern const PlVocabulary pl_kinds;
extern const PlVocabulary pl_roles;
extern const PlVocabulary pl_sources;
extern const PlVocabulary pl_mounts;
extern const PlVocabulary pl_columns;
extern const PlVocabulary pl_weapon_columns;

/* A copy has the texts of the original, and no ratings until pl_notation_read() works them out. */
PlStandType *pl_stand_type_new (void);
PlStandType *pl_stand_type_copy (const PlStandType *self);
PlStandType *pl_stand_type_ref (const PlStandType *self);
void pl_stand_type_unref (PlStandType *self);

PlCatalogue *pl_catalogue_new (void);
PlCatalogue *pl_catalogue_copy (const PlCatalogue *self);
void pl_catalogue_unref (PlCatalogue *self);

/* Appends a blank row, for a reader to fill in. */
PlStandType *pl_catalogue_add (PlCatalogue *self);

/* These share @type. Appending returns its index. */
int pl_catalogue_append (PlCatalogue *self, const PlStandType *type);
void pl_catalogue_replace (PlCatalogue *self, int index, const PlStandType *type);

/* The row of @id that applies in @year: of those in period, or failing that of those expired, the
 * one that starts latest. Returns PL_NONE if none has started. */
int pl_catalogue_find (const PlCatalogue *self, const char *id, int year);

/* The same or, if none has started, the first that will. */
int pl_catalogue_find_nearest (const PlCatalogue *self, const char *id, int year);

gboolean pl_stand_type_serves_in (const PlStandType *self, int year);

/* Works out what the map and the rosters need to know of a type that has a profile. */
void pl_stand_type_read_profile (PlStandType *self);

static inline const PlStandType *
pl_catalogue_get (const PlCatalogue *self, int index)
{
  g_assert (index >= 0 && index < (int) self->types->len);

  return g_ptr_array_index (self->types, index);
}

static inline gboolean
pl_stand_type_is_towed (const PlStandType *self)
{
  return self->mobility == PL_MOBILITY_TOWED;
}

/* Infantry have no front or flank (§9.4). */
static inline gboolean
pl_stand_type_has_facing (const PlStandType *self)
{
  return self->mobility != PL_MOBILITY_LEG;
}

static inline gboolean
pl_stand_type_is_armoured (const PlStandType *self)
{
  return self->kind == PL_KIND_VEHICLE && !(self->traits & PL_TRAIT_SOFT);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlStandType, pl_stand_type_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlCatalogue, pl_catalogue_unref)
