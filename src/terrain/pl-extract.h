/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The part of a landscape that falls on one table, in the table's own coordinates. */

#pragma once

#include "model/pl-tables.h"
#include "terrain/pl-landscape.h"
#include "terrain/pl-polyline.h"

typedef enum
{
  PL_DETAIL_TABLE, /* what a club could lay out in felt */
  PL_DETAIL_FINE,  /* the shapes as they are */
} PlDetail;

typedef struct
{
  PlLand land;
  const char *name; /* the landscape's, or NULL */
  GPtrArray *lines; /* an area's outer rings, the parts of a line, or a line of one point */
  GPtrArray *holes;
} PlShape;

typedef struct
{
  PlMap *map; /* that is being made */
  const PlTables *tables;
  PlDetail detail;
  GArray *shapes; /* of PlShape */
  int n_closed;   /* areas with part of their outline missing, which was filled in */
  int n_skipped;  /* and those with too much of it missing */
} PlExtract;

extern const PlVocabulary pl_details;

/* @map says where the table is. The extract borrows all three. */
PlExtract
pl_extract_make (const PlLandscape *landscape, PlMap *map, const PlTables *tables, PlDetail detail);
void pl_extract_clear (PlExtract *self);

/* The lines of one kind, joined end to end and cut to the table, the longest first. */
GPtrArray *pl_extract_list_lines (const PlExtract *self, PlLand land);

gboolean pl_extract_has_any_on_table (const PlExtract *self);

/* @count for a table of 6' by 4', and in proportion for any other. */
double pl_extract_scale (const PlExtract *self, double count);

static inline const PlShape *
pl_extract_shape (const PlExtract *self, guint index)
{
  return &g_array_index (self->shapes, PlShape, index);
}

static inline int
pl_extract_terrain (const PlExtract *self, const char *id)
{
  return pl_tables_find_terrain (self->tables, id);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlExtract, pl_extract_clear)
