/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Places on the earth, and how a table lies among them. */

#pragma once

#include "base/pl-geometry.h"

/* §2.2. */
#define PL_METRES_PER_INCH 100

/* Coordinates are in these parts of a degree, as OpenStreetMap keeps them. */
#define PL_GLOBE_DEGREE 10000000

/* Nearer a pole than this, a flat table is a poor model of the ground. */
#define PL_MAX_LATITUDE 85

/* WGS 84. */
typedef struct
{
  gint32 latitude, longitude;
} PlPlace;

typedef struct
{
  PlPlace place;
  PlPoint at;      /* where on the table that is */
  PlAngle bearing; /* of the way to the table's top edge */
} PlSite;

/* A site, with what is needed to convert many points. */
typedef struct
{
  PlSite site;
  double north, east; /* lengths to a part of a degree, the second at the equator */
  double sine, cosine;
} PlProjection;

PlPlace pl_place_make (double latitude, double longitude);

/* Reads "50.02,11.55", also with spaces, a semicolon and decimal commas, or N, S, E and W. */
gboolean pl_place_parse (const char *text, PlPlace *place);
char *pl_place_to_string (PlPlace place);

PlProjection pl_projection_make (const PlSite *site);

/* A place that is very far from the table comes out nearer, in the same direction. */
PlPoint pl_projection_to_table (const PlProjection *self, PlPlace place);
PlPlace pl_projection_to_globe (const PlProjection *self, PlPoint point);

static inline double
pl_globe_degrees (gint32 coordinate)
{
  return (double) coordinate / PL_GLOBE_DEGREE;
}
