/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The nodes, ways and relations of an OpenStreetMap file, which may refer to each other in any
 * order, and so are held until it has all been read. */

#pragma once

#include "terrain/pl-landscape.h"

/* The latitude of something whose place the file does not give. */
#define PL_OSM_NOWHERE G_MININT32

/* A node, or a way's mention of one, which Overpass may give with its place. */
typedef struct
{
  gint64 id;
  PlPlace place;
} PlOsmNode;

typedef struct
{
  gint64 id;
  PlLand land;
  const char *name;
  guint first, count; /* a way's mentions of nodes, or a relation's members */
  gboolean is_hole;   /* a member, of its relation */
  gboolean is_spent;  /* a way, whose relation has said all that it says */
} PlOsmObject;

typedef struct
{
  GArray *nodes;     /* of PlOsmNode */
  GArray *mentions;  /* of PlOsmNode */
  GArray *ways;      /* these three are of PlOsmObject */
  GArray *relations; /* only multipolygons */
  GArray *members;   /* with mentions of their own, if Overpass gave those inline */
  gboolean has_bounds;
  int n_deleted;
  PlLandscape *landscape; /* which has the points already */
} PlOsmGraph;

void pl_osm_graph_init (PlOsmGraph *self);
void pl_osm_graph_clear (PlOsmGraph *self);

/* How many bytes it holds, besides names. */
gsize pl_osm_graph_measure (const PlOsmGraph *self);

/* Adds the lines and areas to the landscape, with notes of what was missing. Returns FALSE, with
 * none added, if the relations would make too many places of them. */
gboolean pl_osm_graph_resolve (PlOsmGraph *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlOsmGraph, pl_osm_graph_clear)
