/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-globe.h"

#include <math.h>

/* The WGS 84 ellipsoid. */
#define EQUATOR_METRES 6378137.0
#define ECCENTRICITY_SQUARED 0.00669437999014

#define RADIANS_PER_PART (G_PI / 180 / PL_GLOBE_DEGREE)
#define FARTHEST (4.0 * PL_MAX_LENGTH)

PlPlace
pl_place_make (double latitude, double longitude)
{
  return (PlPlace){ (gint32) lround (CLAMP (latitude, -90, 90) * PL_GLOBE_DEGREE),
                    (gint32) lround (remainder (longitude, 360) * PL_GLOBE_DEGREE) };
}

static double
read_degrees (const GMatchInfo *match, int group)
{
  g_autofree char *number = g_match_info_fetch (match, group);
  g_autofree char *letter = g_match_info_fetch (match, group + 1);
  gboolean is_negative = letter != NULL && *letter != '\0' && strchr ("SWsw", *letter) != NULL;

  return g_ascii_strtod (g_strdelimit (number, ",", '.'), NULL) * (is_negative ? -1 : 1);
}

gboolean
pl_place_parse (const char *text, PlPlace *place)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^\\s*([-+]?\\d+(?:[.,]\\d+)?)\\s*°?\\s*([NS]?)\\s*[,;/\\s]"
                   "\\s*([-+]?\\d+(?:[.,]\\d+)?)\\s*°?\\s*([EW]?)\\s*$",
                   G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_utf8_validate (text, -1, NULL)
      || !g_regex_match (regex, text, G_REGEX_MATCH_DEFAULT, &match)
      || fabs (read_degrees (match, 1)) > PL_MAX_LATITUDE || fabs (read_degrees (match, 3)) > 180)
    return FALSE;

  *place = pl_place_make (read_degrees (match, 1), read_degrees (match, 3));

  return TRUE;
}

char *
pl_place_to_string (PlPlace place)
{
  char latitude[G_ASCII_DTOSTR_BUF_SIZE];
  char longitude[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strjoin (
      ",", g_ascii_formatd (latitude, sizeof latitude, "%.5f", pl_globe_degrees (place.latitude)),
      g_ascii_formatd (longitude, sizeof longitude, "%.5f", pl_globe_degrees (place.longitude)),
      NULL);
}

/* Sinusoidal, about the site's meridian, with the ellipsoid's curvature at the site. */
PlProjection
pl_projection_make (const PlSite *site)
{
  double sine = sin (site->place.latitude * RADIANS_PER_PART);
  double flattening = 1 - ECCENTRICITY_SQUARED * sine * sine;
  double east =
      EQUATOR_METRES / sqrt (flattening) * RADIANS_PER_PART * PL_INCH / PL_METRES_PER_INCH;
  double bearing = pl_angle_to_radians (site->bearing);

  return (PlProjection){ *site, east * (1 - ECCENTRICITY_SQUARED) / flattening, east, sin (bearing),
                         cos (bearing) };
}

PlPoint
pl_projection_to_table (const PlProjection *self, PlPlace place)
{
  double across =
      remainder ((double) place.longitude - self->site.place.longitude, 360.0 * PL_GLOBE_DEGREE);
  double east = across * self->east * cos (place.latitude * RADIANS_PER_PART);
  double north = ((double) place.latitude - self->site.place.latitude) * self->north;
  double shrink = FARTHEST / MAX (MAX (fabs (east), fabs (north)), FARTHEST);

  return (PlPoint){
    self->site.at.x + (PlLength) lround ((east * self->cosine - north * self->sine) * shrink),
    self->site.at.y - (PlLength) lround ((east * self->sine + north * self->cosine) * shrink),
  };
}

PlPlace
pl_projection_to_globe (const PlProjection *self, PlPoint point)
{
  double right = point.x - self->site.at.x;
  double up = self->site.at.y - point.y;
  double latitude =
      self->site.place.latitude + (up * self->cosine - right * self->sine) / self->north;
  double longitude =
      self->site.place.longitude
      + (right * self->cosine + up * self->sine) / (self->east * cos (latitude * RADIANS_PER_PART));

  return pl_place_make (latitude / PL_GLOBE_DEGREE, longitude / PL_GLOBE_DEGREE);
}
