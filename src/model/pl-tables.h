/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rule tables: troop quality, terrain, spotting and artillery. A campaign carries its own copy.
 * Tables are shared, and never change once they are read. */

#pragma once

#include "model/pl-fire-tables.h"
#include "model/pl-values.h"

typedef enum
{
  PL_QUALITY_GREEN,
  PL_QUALITY_AVERAGE,
  PL_QUALITY_VETERAN,
  PL_QUALITY_ELITE,
} PlQuality;

#define PL_N_QUALITIES (PL_QUALITY_ELITE + 1)

/* Where quality is a die, the levels are D6, D8, D10 and D12. */
static inline int
pl_quality_sides (PlQuality quality)
{
  return 6 + 2 * (int) quality;
}

typedef struct
{
  int check; /* the face that passes a quality check */
  int to_hit;
  int extra_shots;
  PlLength cohesion;
} PlQualityRow;

typedef enum
{
  PL_MOBILITY_LEG,
  PL_MOBILITY_TRACKED,
  PL_MOBILITY_WHEELED,
  PL_MOBILITY_TOWED,
} PlMobility;

#define PL_N_MOBILITIES (PL_MOBILITY_TOWED + 1)

typedef enum
{
  PL_COVER_NONE,
  PL_COVER_LIGHT,
  PL_COVER_HEAVY,
} PlCover;

typedef enum
{
  PL_LAYOUT_AREA,     /* paid for by the inch; shelters whoever is in it */
  PL_LAYOUT_OBSTACLE, /* a line, paid for by the crossing; shelters whoever is behind it */
  PL_LAYOUT_ROUTE,    /* a line, paid for by the inch in place of the ground around it */
  PL_LAYOUT_RELIEF,   /* a closed contour */
} PlLayout;

#define PL_COST_NORMAL 100
#define PL_COST_IMPASSABLE (-1)

typedef struct
{
  char *id;
  char *name;
  PlLayout layout;
  /* Per cent: of the distance moved or, for an obstacle, of the movement allowance. */
  int cost[PL_N_MOBILITIES];
  int swimming_cost;     /* for an amphibian, where its own class cannot go */
  gboolean is_water;     /* its banks shelter a stand in it, and nothing else does */
  gboolean bogs;         /* vehicles may get stuck */
  gboolean is_climbable; /* by light infantry, given time */
  gboolean is_dug;       /* an obstacle that shelters from artillery too */
  int height;            /* in levels; anything above 0 blocks sight */
  int works;             /* 1 for a hasty entrenchment, 2 for a deliberate one */
  int save;              /* against anti-vehicle fire; 0 for none */
  int missile_save;
  PlCover cover; /* against anti-infantry fire */
} PlTerrain;

/* Every table starts with the ground that lies where a map shows nothing. */
#define PL_TERRAIN_OPEN 0

#define PL_MAX_TERRAIN 64

/* Bit n is terrain n. */
typedef guint64 PlTerrainSet;

#define PL_ALL_TERRAIN G_MAXUINT64

typedef enum
{
  PL_SPOTTER_PERSONNEL,
  PL_SPOTTER_VEHICLE,
  PL_SPOTTER_RECON_PERSONNEL,
  PL_SPOTTER_RECON_VEHICLE,
} PlSpotter;

#define PL_N_SPOTTERS (PL_SPOTTER_RECON_VEHICLE + 1)

/* A stand that fires, or moves in the open, is detected at any range. */
typedef enum
{
  PL_POSTURE_MOVING_IN_COVER,
  PL_POSTURE_STILL_IN_COVER,
  PL_POSTURE_STILL_IN_OPEN,
} PlPosture;

#define PL_N_POSTURES (PL_POSTURE_STILL_IN_OPEN + 1)

/* How far off one kind of spotter detects each kind of target. */
typedef struct
{
  PlLength vehicle[PL_N_POSTURES];
  PlLength personnel[PL_N_POSTURES];
} PlSpottingRow;

/* The faces that hit under a barrage of at least so many factors. */
typedef struct
{
  int factors;
  int armour_by_light;
  int armour;
  int soft_in_open;
  int soft_in_cover;
} PlBarrageRow;

/* They have either @values, for a game of figures, or else everything that comes before those. */
typedef struct
{
  PlQualityRow qualities[PL_N_QUALITIES];
  PlSpottingRow spotting[PL_N_QUALITIES][PL_N_SPOTTERS];
  GArray *barrage; /* of PlBarrageRow, weakest first */
  PlFireTables fire;
  gboolean has_values;
  PlCell values[PL_N_VALUES];
  GArray *terrain;     /* of PlTerrain */
  PlTerrainSet tall;   /* whatever blocks sight */
  PlTerrainSet relief; /* the contours */
} PlTables;

extern const PlVocabulary pl_qualities;
extern const PlVocabulary pl_die_sizes; /* another name for each */
extern const PlVocabulary pl_mobilities;
extern const PlVocabulary pl_covers;
extern const PlVocabulary pl_layouts;
extern const PlVocabulary pl_spotters;
extern const PlVocabulary pl_postures;

PlTables *pl_tables_new (void);
PlTables *pl_tables_copy (const PlTables *self);
void pl_tables_unref (PlTables *self);

/* Copies @terrain. There must be room for it. */
void pl_tables_add_terrain (PlTables *self, const PlTerrain *terrain);

/* Returns PL_NONE for an unknown id. */
int pl_tables_find_terrain (const PlTables *self, const char *id);

static inline const PlTerrain *
pl_tables_terrain (const PlTables *self, int index)
{
  g_assert (index >= 0 && index < (int) self->terrain->len);

  return &g_array_index (self->terrain, PlTerrain, index);
}

/* Whether it is drawn as a shape with an inside, and not as a line. */
static inline gboolean
pl_terrain_is_closed (const PlTerrain *self)
{
  return self->layout == PL_LAYOUT_AREA || self->layout == PL_LAYOUT_RELIEF;
}

static inline gboolean
pl_terrain_set_has (PlTerrainSet set, int terrain)
{
  return (set >> terrain & 1) != 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlTables, pl_tables_unref)
