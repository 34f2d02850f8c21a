/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A table and the terrain on it. A map owns its features and labels. */

#pragma once

#include "base/pl-geometry.h"
#include "base/pl-globe.h"
#include "base/pl-vocabulary.h"
#include "model/pl-picture.h"

/* Of either side of a new table. */
#define PL_MIN_TABLE (6 * PL_INCH)
#define PL_MAX_TABLE PL_MAX_LENGTH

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

/* How lengths on the table are shown. */
typedef enum
{
  PL_UNITS_INCHES,
  PL_UNITS_CENTIMETRES,
  PL_UNITS_METRES, /* of the ground */
} PlUnits;

typedef enum
{
  PL_BACKDROP_TRACE, /* faint, under the terrain */
  PL_BACKDROP_PLAY,  /* in full, with the terrain faint over it */
  PL_BACKDROP_HIDDEN,
} PlBackdropUse;

/* A photo or a scan that lies on the table. */
typedef struct
{
  PlPicture *picture; /* a reference, or NULL if there is no backdrop */
  PlPoint corner;     /* its top left */
  PlLength width;
  PlAngle turn; /* about that corner */
  PlBackdropUse use;
} PlBackdrop;

typedef struct
{
  PlLength width, height;
  GArray *features; /* of PlFeature; where areas overlap, the later one is on top */
  GArray *labels;   /* of PlLabel */
  GBytes *index;    /* what survey has worked out from the features, once it has been asked */
  PlUnits units;
  PlBackdrop backdrop;
  char *credit; /* owed for real ground, or NULL */
  gboolean is_real;
  PlSite site; /* if it is real */
} PlMap;

extern const PlVocabulary pl_edges;
extern const PlVocabulary pl_label_kinds;
extern const PlVocabulary pl_units;
extern const PlVocabulary pl_backdrop_uses;

void pl_map_init (PlMap *self);
void pl_map_clear (PlMap *self);

/* @self must be empty. */
void pl_map_copy (PlMap *self, const PlMap *original);

/* Copies @points. */
void
pl_map_add_feature (PlMap *self, int terrain, const PlPoint *points, int n_points, gboolean closed);

/* Copies @points. */
void pl_map_reshape_feature (PlMap *self, guint index, const PlPoint *points, int n_points);
void pl_map_retype_feature (PlMap *self, guint index, int terrain);
void pl_map_remove_feature (PlMap *self, guint index);

/* Copies @text. */
void pl_map_add_label (PlMap *self, const char *text, PlLabelKind kind, PlPoint at);

/* Takes off the features and labels, and with them any claim to be real ground. */
void pl_map_strip (PlMap *self);

/* Whether the two look alike. */
gboolean pl_map_equal (const PlMap *a, const PlMap *b);

gboolean pl_map_contains (const PlMap *self, PlPoint point);
PlPoint pl_map_nearest_on_edge (const PlMap *self, PlEdge edge, PlPoint point);
PlLength pl_map_edge_distance (const PlMap *self, PlEdge edge, PlPoint point);

/* The part of the table within @depth of @edge. */
PlBox pl_map_edge_strip (const PlMap *self, PlEdge edge, PlLength depth);

static inline PlAngle
pl_edge_inward_bearing (PlEdge edge)
{
  return ((PlAngle) edge + 2) % 4 * PL_FULL_CIRCLE / 4;
}

static inline PlPoint
pl_map_centre (const PlMap *self)
{
  return (PlPoint){ self->width / 2, self->height / 2 };
}

/* Whether any of the feature's bounds are on the table. */
static inline gboolean
pl_map_shows (const PlMap *self, const PlFeature *feature)
{
  return pl_boxes_overlap (feature->outline.box, (PlBox){ .max = { self->width, self->height } });
}

/* The nearest point that is on the table. */
static inline PlPoint
pl_map_clamp (const PlMap *self, PlPoint point)
{
  return (PlPoint){ CLAMP (point.x, 0, self->width), CLAMP (point.y, 0, self->height) };
}

static inline PlLabel *
pl_map_label (const PlMap *self, guint index)
{
  return &g_array_index (self->labels, PlLabel, index);
}

static inline const PlFeature *
pl_map_feature (const PlMap *self, guint index)
{
  return &g_array_index (self->features, PlFeature, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlMap, pl_map_clear)
