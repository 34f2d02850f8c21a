/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scenario's map as a file: its title, terrain, zones and objectives, and no stands. */

#pragma once

#include <gio/gio.h>

#include "model/pl-campaign.h"

typedef enum
{
  PL_MAP_FORMAT_PNG,
  PL_MAP_FORMAT_SVG,
  PL_MAP_FORMAT_PDF,
  PL_MAP_FORMAT_GEOJSON,
} PlMapFormat;

/* Their names are their suffixes. */
extern const PlVocabulary pl_map_formats;

/* The format that the end of a file's name asks for, or PL_NONE. */
int pl_map_format_of (GFile *file);

GBytes *pl_map_export (const PlCampaign *campaign,
                       const PlScenario *scenario,
                       PlMapFormat format,
                       GError **error);
