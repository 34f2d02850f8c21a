/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The artillery variant's tables, as grids of cells that a user can change. */

#pragma once

#include "base/pl-geometry.h"
#include "base/pl-vocabulary.h"

#define PL_MAX_FIRE_INDEX 28
#define PL_LEAST_CALIBRE 30
#define PL_MAX_CALIBRE 999
#define PL_MAX_ROCKETS 999
#define PL_HEAVY_CALIBRE 170
#define PL_N_CALIBRE_BANDS 5
#define PL_MOST_TELLING_STANDS 17 /* more add nothing */
#define PL_MAX_CHART_COLUMNS 5

/* In PlCell.floor, for a call that is sure to arrive. */
#define PL_NO_FLOOR (-99)

typedef enum
{
  PL_CHART_CALLS,     /* a row for each doctrine, and a column for each PlCallSize */
  PL_CHART_MODIFIERS, /* a row for each PlCallModifier */
  PL_CHART_RADIUS,
  PL_CHART_INDEX,
  PL_CHART_EFFECTS, /* a row for each Fire Index, and a column for each PlExposure */
  PL_CHART_ROCKETS, /* a row for each PlRocketFigure */
} PlFireChart;

#define PL_N_FIRE_CHARTS (PL_CHART_ROCKETS + 1)

typedef enum
{
  PL_CALL_SIZE_SINGLE, /* battalion weapons, or one stand */
  PL_CALL_SIZE_BATTALION,
  PL_CALL_SIZE_GROUP,
  PL_CALL_SIZE_DIVISION,
  PL_CALL_SIZE_CORPS,
} PlCallSize;

typedef enum
{
  PL_CALL_MODIFIER_GREEN, /* these four follow PlQuality */
  PL_CALL_MODIFIER_AVERAGE,
  PL_CALL_MODIFIER_VETERAN,
  PL_CALL_MODIFIER_ELITE,
  PL_CALL_MODIFIER_REGISTERED,
  PL_CALL_MODIFIER_HUNTED_MOBILE, /* these two are for each counter-battery battalion */
  PL_CALL_MODIFIER_HUNTED_TOWED,
} PlCallModifier;

typedef enum
{
  PL_EXPOSURE_SOFT,
  PL_EXPOSURE_ARMOUR,
  PL_EXPOSURE_SHELTERED,
} PlExposure;

#define PL_N_EXPOSURES (PL_EXPOSURE_SHELTERED + 1)

typedef enum
{
  PL_ROCKETS_LIGHT, /* these two are how many rockets count as a stand of guns */
  PL_ROCKETS_HEAVY,
  PL_ROCKETS_COUNTER_BATTERY, /* how many battalions one of rockets counts as */
} PlRocketFigure;

typedef enum
{
  PL_EFFECT_NONE,
  PL_EFFECT_NEUTRALIZED,
  PL_EFFECT_CHECK,
  PL_EFFECT_DESTROYED,
} PlEffect;

typedef enum
{
  PL_ORIGIN_PRINTED,
  PL_ORIGIN_OURS,
  PL_ORIGIN_EDITED,
} PlOrigin;

typedef struct
{
  int value;       /* a figure, or the roll that is needed; 0 for a call that is not allowed */
  int floor;       /* of a call: the highest total with which it never arrives */
  PlEffect effect; /* of making the roll. Missing it has the next milder one. */
  PlOrigin origin;
} PlCell;

typedef struct
{
  PlCell cells[PL_N_FIRE_CHARTS][PL_MAX_FIRE_INDEX][PL_MAX_CHART_COLUMNS];
} PlFireTables;

extern const PlVocabulary pl_fire_charts;

int pl_fire_chart_count_rows (PlFireChart chart);
int pl_fire_chart_count_columns (PlFireChart chart);

/* The fewest stands in a row of the radius or the index table, and the least calibre of a band. */
int pl_fire_chart_least_stands (PlFireChart chart, int row);
int pl_calibre_band_start (int band);

/* Anything too small for the table counts in its first band. */
int pl_calibre_band (int calibre);

/* Sets all of @self but its origin. Returns FALSE, having changed nothing, if @text is not a cell
 * of this @chart. */
gboolean pl_cell_parse (PlCell *self, PlFireChart chart, const char *text);
char *pl_cell_format (const PlCell *self, PlFireChart chart);

/* Whatever their origins. */
gboolean pl_cell_is_same (const PlCell *a, const PlCell *b);

/* What follows a cell of this origin: nothing, an asterisk or a dagger. */
const char *pl_origin_mark (PlOrigin origin);

const PlCell *pl_fire_tables_index (const PlFireTables *self, int n_stands, int calibre);
PlLength pl_fire_tables_radius (const PlFireTables *self, int n_stands);

/* How many stands of guns so many rockets count as. */
int pl_fire_tables_weigh_rockets (const PlFireTables *self, int n_rockets, int calibre);

static inline const PlCell *
pl_fire_tables_effect (const PlFireTables *self, int index, PlExposure exposure)
{
  return &self->cells[PL_CHART_EFFECTS][index - 1][exposure];
}

static inline int
pl_fire_tables_modifier (const PlFireTables *self, PlCallModifier modifier)
{
  return self->cells[PL_CHART_MODIFIERS][modifier][0].value;
}
