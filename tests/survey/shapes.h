/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Our points as GEOS geometries, which the caller owns. */

#pragma once

#include <geos_c.h>

#include "base/pl-geometry.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GEOSGeometry, GEOSGeom_destroy)

/* A polygon if it is @closed, and otherwise a line. */
static inline GEOSGeometry *
shape_new (const PlPoint *points, int n_points, gboolean closed)
{
  int n_vertices = n_points + (closed ? 1 : 0);
  GEOSCoordSequence *sequence = GEOSCoordSeq_create (n_vertices, 2);

  for (int i = 0; i < n_vertices; i++)
    GEOSCoordSeq_setXY (sequence, i, points[i < n_points ? i : 0].x,
                        points[i < n_points ? i : 0].y);

  return closed ? GEOSGeom_createPolygon (GEOSGeom_createLinearRing (sequence), NULL, 0)
                : GEOSGeom_createLineString (sequence);
}
