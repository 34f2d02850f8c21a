/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table and the terrain on it. A map owns its features and labels. */

#pragma once

#include "base/pl-geometry.h"
#include "base/pl-vocabulary.h"

typedef enum
{
  PL_EDGE_NORTH,
  PL_EDGE_EAST,
  PL_EDGE_SOUTH,
  PL_EDGE_WEST,
} PlEdge;

typedef struct
{
  int terrain; /* in the campaign's tables */
  PlOutline outline;
} PlFeature;

typedef enum
{
  PL_LABEL_PLACE,
  PL_LABEL_LAND,
  PL_LABEL_WATER,
} PlLabelKind;

typedef struct
{
  char *text;
  PlLabelKind kind;
  PlPoint at;
} PlLabel;

typedef struct
{
  PlLength width, height;
  GArray *features; /* of PlFeature; where areas overlap, the later one is on top */
  GArray *labels;   /* of PlLabel */
  GBytes *index;    /* what survey has worked out from the features, once it has been asked */
} PlMap;

extern const PlVocabulary pl_edges;
extern const PlVocabulary pl_label_kinds;

void pl_map_init (PlMap *self);
void pl_map_clear (PlMap *self);

/* @self must be empty. */
void pl_map_copy (PlMap *self, const PlMap *original);

/* Copies @points. */
void
pl_map_add_feature (PlMap *self, int terrain, const PlPoint *points, int n_points, gboolean closed);

gboolean pl_map_contains (const PlMap *self, PlPoint point);
PlPoint pl_map_nearest_on_edge (const PlMap *self, PlEdge edge, PlPoint point);

static inline const PlFeature *
pl_map_feature (const PlMap *self, guint index)
{
  return &g_array_index (self->features, PlFeature, index);
}
