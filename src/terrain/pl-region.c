/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-region.h"

#include <math.h>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#define SQUARE_INCH ((double) PL_INCH * PL_INCH)
#define QUADRANT_SEGMENTS 3
#define SLIT_REACH 4

static void
finish_context (gpointer context)
{
  GEOS_finish_r (context);
}

/* A context serves one thread, though what it makes may go to any. */
static GEOSContextHandle_t
geos (void)
{
  static GPrivate key = G_PRIVATE_INIT (finish_context);

  if (g_private_get (&key) == NULL)
    g_private_set (&key, GEOS_init_r ());

  return g_private_get (&key);
}

void
pl_region_free (PlRegion *self)
{
  GEOSGeom_destroy_r (geos (), self);
}

static PlRegion *
or_empty (GEOSGeometry *geometry)
{
  return geometry != NULL ? geometry : GEOSGeom_createEmptyPolygon_r (geos ());
}

static void
replace (PlRegion **self, GEOSGeometry *geometry)
{
  pl_region_free (*self);
  *self = or_empty (geometry);
}

static GEOSCoordSequence *
make_sequence (const GArray *line, gboolean closes)
{
  guint size =
      line->len + (closes && !pl_point_equal (pl_polyline_point (line, 0), pl_polyline_end (line)));
  GEOSCoordSequence *sequence = GEOSCoordSeq_create_r (geos (), size, 2);

  for (guint i = 0; i < size; i++)
    GEOSCoordSeq_setXY_r (geos (), sequence, i, pl_polyline_point (line, i % line->len).x,
                          pl_polyline_point (line, i % line->len).y);

  return sequence;
}

static GEOSGeometry *
make_line (const GArray *line)
{
  return or_empty (line->len == 1
                       ? GEOSGeom_createPoint_r (geos (), make_sequence (line, FALSE))
                       : GEOSGeom_createLineString_r (geos (), make_sequence (line, FALSE)));
}

static GArray *
read_sequence (const GEOSCoordSequence *sequence)
{
  GArray *line = pl_polyline_new ();
  guint size = 0;

  GEOSCoordSeq_getSize_r (geos (), sequence, &size);
  for (guint i = 0; i < size; i++)
    {
      double x = 0;
      double y = 0;

      GEOSCoordSeq_getXY_r (geos (), sequence, i, &x, &y);
      pl_polyline_add (line, (PlPoint){ (PlLength) lround (x), (PlLength) lround (y) });
    }

  return line;
}

static GArray *
read_line (const GEOSGeometry *line)
{
  return read_sequence (GEOSGeom_getCoordSeq_r (geos (), line));
}

/* Takes the geometries out of @parts, which must not free them. */
static GEOSGeometry *
collect (int type, GPtrArray *parts)
{
  return or_empty (
      GEOSGeom_createCollection_r (geos (), type, (GEOSGeometry **) parts->pdata, parts->len));
}

/* Lends each part of this type to @parts. */
static void
gather (const GEOSGeometry *geometry, int type, GPtrArray *parts)
{
  int own = GEOSGeomTypeId_r (geos (), geometry);

  if (own == type && !GEOSisEmpty_r (geos (), geometry))
    g_ptr_array_add (parts, (gpointer) geometry);

  for (int i = 0; own >= GEOS_MULTIPOINT && i < GEOSGetNumGeometries_r (geos (), geometry); i++)
    gather (GEOSGetGeometryN_r (geos (), geometry, i), type, parts);
}

static GPtrArray *
lend_parts (const GEOSGeometry *geometry, int type)
{
  GPtrArray *parts = g_ptr_array_new ();

  gather (geometry, type, parts);

  return parts;
}

static gpointer
copy_geometry (gconstpointer geometry, gpointer data)
{
  return GEOSGeom_clone_r (geos (), geometry);
}

/* An overlay can leave stray lines where two outlines touch. */
static void
replace_with_polygons (PlRegion **self, GEOSGeometry *geometry)
{
  replace (self, geometry);
  if (GEOSGeomTypeId_r (geos (), *self) != GEOS_POLYGON
      && GEOSGeomTypeId_r (geos (), *self) != GEOS_MULTIPOLYGON)
    pl_region_tidy (self, 0, 0);
}

static void
mend (PlRegion **self)
{
  GEOSMakeValidParams *params;

  if (GEOSisValid_r (geos (), *self) == 1)
    return;

  params = GEOSMakeValidParams_create_r (geos ());
  GEOSMakeValidParams_setMethod_r (geos (), params, GEOS_MAKE_VALID_STRUCTURE);
  GEOSMakeValidParams_setKeepCollapsed_r (geos (), params, FALSE);
  replace_with_polygons (self, GEOSMakeValidWithParams_r (geos (), *self, params));
  GEOSMakeValidParams_destroy_r (geos (), params);
}

PlRegion *
pl_region_new_inside (const GArray *ring)
{
  GEOSGeometry *shell =
      ring->len >= 3 ? GEOSGeom_createLinearRing_r (geos (), make_sequence (ring, TRUE)) : NULL;
  PlRegion *self =
      or_empty (shell != NULL ? GEOSGeom_createPolygon_r (geos (), shell, NULL, 0) : NULL);

  mend (&self);

  return self;
}

PlRegion *
pl_region_new_between (const GPtrArray *rings)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new ();
  PlRegion *self;

  for (guint i = 0; i < rings->len; i++)
    g_ptr_array_add (lines, make_line (g_ptr_array_index (rings, i)));

  self = collect (GEOS_MULTILINESTRING, lines);
  replace_with_polygons (&self, GEOSBuildArea_r (geos (), self));

  return self;
}

PlRegion *
pl_region_new_along (const GArray *line, PlLength reach)
{
  g_autoptr (PlRegion) geometry = make_line (line);

  return or_empty (GEOSBuffer_r (geos (), geometry, reach, QUADRANT_SEGMENTS));
}

GPtrArray *
pl_regions_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pl_region_free);
}

PlRegion *
pl_regions_unite (const GPtrArray *regions)
{
  g_autoptr (GPtrArray) copies = g_ptr_array_new ();
  PlRegion *self;

  for (guint i = 0; i < regions->len; i++)
    g_ptr_array_add (copies, copy_geometry (g_ptr_array_index (regions, i), NULL));

  self = collect (GEOS_GEOMETRYCOLLECTION, copies);
  replace_with_polygons (&self, GEOSUnaryUnion_r (geos (), self));

  return self;
}

void
pl_region_add (PlRegion **self, const PlRegion *other)
{
  replace_with_polygons (self, GEOSUnion_r (geos (), *self, other));
}

void
pl_region_subtract (PlRegion **self, const PlRegion *other)
{
  replace_with_polygons (self, GEOSDifference_r (geos (), *self, other));
}

void
pl_region_clip (PlRegion **self, const PlMap *map)
{
  g_autoptr (PlRegion) table = GEOSGeom_createRectangle_r (geos (), 0, 0, map->width, map->height);

  replace_with_polygons (self, GEOSIntersection_r (geos (), *self, table));
}

void
pl_region_simplify (PlRegion **self, PlLength tolerance)
{
  replace (self, GEOSTopologyPreserveSimplify_r (geos (), *self, tolerance));
  mend (self);
}

static double
ring_area (const GEOSGeometry *ring)
{
  g_autoptr (GArray) line = read_line (ring);
  PlOutline outline = pl_polyline_outline (line, TRUE);

  return pl_outline_area (&outline);
}

static GEOSGeometry *
fill_holes (const GEOSGeometry *polygon, double least)
{
  g_autoptr (GPtrArray) holes = g_ptr_array_new ();

  for (int i = 0; i < GEOSGetNumInteriorRings_r (geos (), polygon); i++)
    if (ring_area (GEOSGetInteriorRingN_r (geos (), polygon, i)) >= least)
      g_ptr_array_add (holes, copy_geometry (GEOSGetInteriorRingN_r (geos (), polygon, i), NULL));

  return GEOSGeom_createPolygon_r (geos (),
                                   copy_geometry (GEOSGetExteriorRing_r (geos (), polygon), NULL),
                                   (GEOSGeometry **) holes->pdata, holes->len);
}

void
pl_region_tidy (PlRegion **self, double least_part, double least_hole)
{
  g_autoptr (GPtrArray) parts = lend_parts (*self, GEOS_POLYGON);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  for (guint i = 0; i < parts->len; i++)
    if (pl_region_area (g_ptr_array_index (parts, i)) >= least_part)
      g_ptr_array_add (kept, fill_holes (g_ptr_array_index (parts, i), least_hole));

  replace (self, collect (GEOS_MULTIPOLYGON, kept));

  /* A hole that is filled may have held an island. */
  if (least_hole > least_part)
    mend (self);
}

double
pl_region_area (const PlRegion *self)
{
  double area = 0;

  GEOSArea_r (geos (), self, &area);

  return area / SQUARE_INCH;
}

gboolean
pl_region_meets (const PlRegion *self, const PlRegion *other)
{
  return GEOSIntersects_r (geos (), self, other) == 1;
}

gboolean
pl_region_meets_line (const PlRegion *self, const GArray *line)
{
  g_autoptr (PlRegion) geometry = make_line (line);

  return pl_region_meets (self, geometry);
}

PlRegion *
pl_region_copy (const PlRegion *self)
{
  return copy_geometry (self, NULL);
}

GPtrArray *
pl_region_list_parts (const PlRegion *self)
{
  g_autoptr (GPtrArray) parts = lend_parts (self, GEOS_POLYGON);
  GPtrArray *copies = pl_regions_new ();

  g_ptr_array_extend (copies, parts, copy_geometry, NULL);

  return copies;
}

/* From the hole that is nearest to the outside, so that it crosses no other. */
static PlRegion *
make_slit (const GEOSGeometry *polygon)
{
  g_autoptr (GPtrArray) rings = g_ptr_array_new ();
  g_autoptr (PlRegion) holes = NULL;
  g_autoptr (PlRegion) line = NULL;

  for (int i = 0; i < GEOSGetNumInteriorRings_r (geos (), polygon); i++)
    g_ptr_array_add (rings, copy_geometry (GEOSGetInteriorRingN_r (geos (), polygon, i), NULL));

  holes = collect (GEOS_GEOMETRYCOLLECTION, rings);
  line = GEOSGeom_createLineString_r (
      geos (), GEOSNearestPoints_r (geos (), holes, GEOSGetExteriorRing_r (geos (), polygon)));

  return or_empty (GEOSBuffer_r (geos (), line, SLIT_REACH, 1));
}

static void
add_outlines (const PlRegion *region, int most_holes, GPtrArray *outlines)
{
  g_autoptr (GPtrArray) parts = lend_parts (region, GEOS_POLYGON);

  for (guint i = 0; i < parts->len; i++)
    {
      const GEOSGeometry *part = g_ptr_array_index (parts, i);
      int n_holes = GEOSGetNumInteriorRings_r (geos (), part);

      if (n_holes > 0 && n_holes <= most_holes)
        {
          g_autoptr (PlRegion) slit = make_slit (part);
          g_autoptr (PlRegion) opened = or_empty (GEOSDifferencePrec_r (geos (), part, slit, 1));

          add_outlines (opened, n_holes - 1, outlines);
        }
      else
        {
          GArray *line = read_line (GEOSGetExteriorRing_r (geos (), part));

          g_ptr_array_add (outlines, g_array_set_size (line, line->len - 1));
        }
    }
}

GPtrArray *
pl_region_list_outlines (const PlRegion *self)
{
  g_autoptr (PlRegion) rounded = or_empty (GEOSGeom_setPrecision_r (geos (), self, 1, 0));
  GPtrArray *outlines = pl_polylines_new ();

  add_outlines (rounded, G_MAXINT, outlines);

  return outlines;
}

void
pl_region_add_to_map (const PlRegion *self, PlMap *map, int terrain)
{
  g_autoptr (GPtrArray) outlines = pl_region_list_outlines (self);

  for (guint i = 0; i < outlines->len; i++)
    pl_polyline_add_to_map (g_ptr_array_index (outlines, i), map, terrain, TRUE);
}

GArray *
pl_polyline_simplify (const GArray *line, PlLength tolerance)
{
  g_autoptr (PlRegion) geometry = line->len > 2 ? make_line (line) : NULL;
  g_autoptr (PlRegion) simple =
      geometry != NULL ? GEOSSimplify_r (geos (), geometry, tolerance) : NULL;
  g_autoptr (GArray) points = simple != NULL ? read_line (simple) : NULL;

  return points != NULL && points->len >= 2 ? g_steal_pointer (&points)
                                            : g_array_copy ((GArray *) line);
}

/* Takes @geometry. */
static void
add_lines (GEOSGeometry *geometry, GPtrArray *parts)
{
  g_autoptr (PlRegion) owned = or_empty (geometry);
  g_autoptr (GPtrArray) pieces = lend_parts (owned, GEOS_LINESTRING);

  for (guint i = 0; i < pieces->len; i++)
    {
      g_autoptr (GArray) part = read_line (g_ptr_array_index (pieces, i));

      if (part->len >= 2)
        g_ptr_array_add (parts, g_steal_pointer (&part));
    }
}

void
pl_polyline_clip (const GArray *line, const PlMap *map, GPtrArray *parts)
{
  g_autoptr (PlRegion) geometry = make_line (line);

  add_lines (GEOSClipByRect_r (geos (), geometry, 0, 0, map->width, map->height), parts);
}

void
pl_polyline_subtract (const GArray *line, const PlRegion *region, GPtrArray *parts)
{
  g_autoptr (PlRegion) geometry = make_line (line);

  add_lines (GEOSDifference_r (geos (), geometry, region), parts);
}
