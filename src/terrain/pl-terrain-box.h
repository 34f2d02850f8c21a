/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces of terrain that a club owns. A box is an array of PlPiece, which owns their parts. */

#pragma once

#include "model/pl-tables.h"
#include "terrain/pl-polyline.h"

#define PL_MAX_PIECE_COUNT 999

typedef struct
{
  char *terrain; /* an id, which some campaigns may not know */
  GArray *shape; /* about the origin */
  gboolean is_line;
  int count;
} PlPiece;

/* What a map has of one terrain, beyond what the box holds. */
typedef struct
{
  int terrain;
  int n_areas;           /* that cannot be laid */
  int first;             /* the feature to show for it */
  PlLength needed, held; /* of a line */
} PlShortage;

GArray *pl_terrain_box_new (void);
GArray *pl_terrain_box_copy (const GArray *self);

/* Copies and centres @shape. Another of a shape that is there already only adds to its count. */
void pl_terrain_box_add (GArray *self, const PlTerrain *terrain, const GArray *shape, int count);

/* Sets the count of whichever piece is like @piece. With 0 it goes. */
void pl_terrain_box_recount (GArray *self, const PlPiece *piece, int count);

/* The index of its terrain in @tables, or PL_NONE if it is of no use with them. */
int pl_piece_find_terrain (const PlPiece *self, const PlTables *tables);

/* How long all its lines of @terrain are, laid end to end. */
PlLength pl_terrain_box_measure (const GArray *self, const PlTables *tables, int terrain);

/* For each piece, how many features of @map are that very piece, however it is turned. */
GArray *pl_terrain_box_count_used (const GArray *self, const PlMap *map, const PlTables *tables);

/* An array of PlShortage. Lines go by their whole length. An area takes the piece that it is, or
 * else whichever are left, until three quarters of it is covered. */
GArray *
pl_terrain_box_list_shortages (const GArray *self, const PlMap *map, const PlTables *tables);

static inline PlPiece *
pl_terrain_box_piece (const GArray *self, guint index)
{
  return &g_array_index (self, PlPiece, index);
}
