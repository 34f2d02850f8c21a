/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-osm-tags.h"

typedef struct
{
  const char *value;
  PlLand land;
} Meaning;

static const Meaning highways[] = {
  { "motorway", PL_LAND_HIGHWAY },
  { "trunk", PL_LAND_HIGHWAY },
  { "primary", PL_LAND_HIGHWAY },
  { "secondary", PL_LAND_MAIN_ROAD },
  { "tertiary", PL_LAND_ROAD },
  { "unclassified", PL_LAND_LANE },
  { "road", PL_LAND_LANE },
  { "residential", PL_LAND_STREET },
  { "motorway_link", PL_LAND_STREET },
  { "trunk_link", PL_LAND_STREET },
  { "primary_link", PL_LAND_STREET },
  { "secondary_link", PL_LAND_STREET },
  { "track", PL_LAND_TRACK },
  { NULL },
};

static const Meaning land_uses[] = {
  { "forest", PL_LAND_WOODS },     { "residential", PL_LAND_BUILT },
  { "industrial", PL_LAND_BUILT }, { "commercial", PL_LAND_BUILT },
  { "retail", PL_LAND_BUILT },     { "orchard", PL_LAND_ORCHARD },
  { "vineyard", PL_LAND_ROUGH },   { "quarry", PL_LAND_ROUGH },
  { "reservoir", PL_LAND_WATER },  { NULL },
};

static const Meaning natures[] = {
  { "wood", PL_LAND_WOODS },
  { "water", PL_LAND_WATER },
  { "wetland", PL_LAND_SWAMP },
  { "marsh", PL_LAND_SWAMP },
  { "mud", PL_LAND_SWAMP },
  { "scrub", PL_LAND_ROUGH },
  { "heath", PL_LAND_ROUGH },
  { "bare_rock", PL_LAND_ROUGH },
  { "scree", PL_LAND_ROUGH },
  { "sand", PL_LAND_SAND },
  { "beach", PL_LAND_SAND },
  { "dune", PL_LAND_SAND },
  { "cliff", PL_LAND_CLIFF },
  { "coastline", PL_LAND_COAST },
  { "peak", PL_LAND_PEAK },
  { "hill", PL_LAND_PEAK },
  { NULL },
};

static const Meaning waterways[] = {
  { "riverbank", PL_LAND_WATER }, { "river", PL_LAND_RIVER }, { "canal", PL_LAND_RIVER },
  { "stream", PL_LAND_STREAM },   { "wadi", PL_LAND_STREAM }, { NULL },
};

static const Meaning places[] = {
  { "city", PL_LAND_TOWN },     { "town", PL_LAND_TOWN },     { "village", PL_LAND_VILLAGE },
  { "suburb", PL_LAND_HAMLET }, { "hamlet", PL_LAND_HAMLET }, { NULL },
};

static const struct
{
  const char *key;
  const Meaning *meanings;
} keys[] = {
  { "highway", highways },   { "landuse", land_uses }, { "natural", natures },
  { "waterway", waterways }, { "place", places },
};

PlLand
pl_osm_tag_read (const char *key, const char *value)
{
  if (g_ascii_strcasecmp (key, "building") == 0)
    return g_ascii_strcasecmp (value, "no") != 0 ? PL_LAND_BUILDING : PL_LAND_NONE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_ascii_strcasecmp (key, keys[i].key) == 0)
      for (const Meaning *meaning = keys[i].meanings; meaning->value != NULL; meaning++)
        if (g_ascii_strcasecmp (value, meaning->value) == 0)
          return meaning->land;

  return PL_LAND_NONE;
}

PlLand
pl_osm_tag_choose (PlLand a, PlLand b)
{
  return a == PL_LAND_NONE || (b != PL_LAND_NONE && b < a) ? b : a;
}
