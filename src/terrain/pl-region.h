/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ground of any shape, in any number of parts and with any holes. This is all that knows GEOS.
 * Everything returned is the caller's, and an operation that GEOS cannot do gives an empty region.
 */

#pragma once

#include "terrain/pl-polyline.h"

typedef struct GEOSGeom_t PlRegion;

PlRegion *pl_region_copy (const PlRegion *self);
void pl_region_free (PlRegion *self);

/* The ring may cross itself. */
PlRegion *pl_region_new_inside (const GArray *ring);

/* What is inside an odd number of @rings, which must be closed and must not cross. */
PlRegion *pl_region_new_between (const GPtrArray *rings);

/* Everything within @reach of a line or a point. */
PlRegion *pl_region_new_along (const GArray *line, PlLength reach);

GPtrArray *pl_regions_new (void);
PlRegion *pl_regions_unite (const GPtrArray *regions);

/* These replace *@self. */
void pl_region_add (PlRegion **self, const PlRegion *other);
void pl_region_subtract (PlRegion **self, const PlRegion *other);
void pl_region_clip (PlRegion **self, const PlMap *map);
void pl_region_simplify (PlRegion **self, PlLength tolerance);

/* Drops the parts, and fills the holes, that have fewer square inches than these. */
void pl_region_tidy (PlRegion **self, double least_part, double least_hole);

/* In square inches. */
double pl_region_area (const PlRegion *self);

gboolean pl_region_meets (const PlRegion *self, const PlRegion *other);
gboolean pl_region_meets_line (const PlRegion *self, const GArray *line);

/* Each part as a region of its own. */
GPtrArray *pl_region_list_parts (const PlRegion *self);

/* Its outlines, as lines whose last point is not repeated. A feature cannot have a hole, so each
 * hole is opened to the outside by a slit too thin to see. */
GPtrArray *pl_region_list_outlines (const PlRegion *self);

void pl_region_add_to_map (const PlRegion *self, PlMap *map, int terrain);

/* GEOS does these to open lines too. The last two add what is left to @parts. */
GArray *pl_polyline_simplify (const GArray *line, PlLength tolerance);
void pl_polyline_clip (const GArray *line, const PlMap *map, GPtrArray *parts);

void pl_polyline_subtract (const GArray *line, const PlRegion *region, GPtrArray *parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlRegion, pl_region_free)
