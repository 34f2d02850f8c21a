/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Rule tables: what troop quality and each kind of terrain do. A campaign carries its own copy.
 * Tables are shared, and never change once they are read. */

#pragma once

#include "base/pl-vocabulary.h"

typedef enum
{
  PL_QUALITY_GREEN,
  PL_QUALITY_AVERAGE,
  PL_QUALITY_VETERAN,
  PL_QUALITY_ELITE,
} PlQuality;

#define PL_N_QUALITIES (PL_QUALITY_ELITE + 1)

typedef struct
{
  int check; /* the face that passes a quality check */
  int to_hit;
  int extra_shots;
} PlQualityRow;

typedef enum
{
  PL_MOBILITY_LEG,
  PL_MOBILITY_TRACKED,
  PL_MOBILITY_WHEELED,
} PlMobility;

#define PL_N_MOBILITIES (PL_MOBILITY_WHEELED + 1)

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
  gboolean blocks_sight;
  int save; /* against anti-vehicle fire; 0 for none */
  int missile_save;
  PlCover cover; /* against anti-infantry fire */
} PlTerrain;

/* Every table starts with the ground that lies where a map shows nothing. */
#define PL_TERRAIN_OPEN 0

typedef struct
{
  PlQualityRow qualities[PL_N_QUALITIES];
  GArray *terrain; /* of PlTerrain */
} PlTables;

extern const PlVocabulary pl_qualities;
extern const PlVocabulary pl_mobilities;
extern const PlVocabulary pl_covers;
extern const PlVocabulary pl_layouts;

PlTables *pl_tables_new (void);
void pl_tables_unref (PlTables *self);

const PlTerrain *pl_tables_terrain (const PlTables *self, int index);

/* Returns PL_NONE for an unknown id. */
int pl_tables_find_terrain (const PlTables *self, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlTables, pl_tables_unref)
