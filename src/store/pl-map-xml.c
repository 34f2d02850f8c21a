/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <map>: terrain, labels, the backdrop, and where on earth it is. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

/* libxml2 refuses a text node of 10 MB, so a picture is kept in pieces. */
#define CHUNK_BYTES ((gsize) 384 * 1024)

static void
site_xml (PlXml *xml, PlMap *map)
{
  if (!pl_xml_enter (xml, "site", map->is_real))
    return;

  if (pl_xml_is_reading (xml))
    map->is_real = TRUE;

  pl_xml_int (xml, "latitude", &map->site.place.latitude, -90 * PL_GLOBE_DEGREE,
              90 * PL_GLOBE_DEGREE);
  pl_xml_int (xml, "longitude", &map->site.place.longitude, -180 * PL_GLOBE_DEGREE,
              180 * PL_GLOBE_DEGREE);
  pl_xml_point (xml, &map->site.at);
  pl_xml_facing (xml, &map->site.bearing);
  pl_xml_leave (xml);
}

static void
write_picture (PlXml *xml, const PlPicture *picture)
{
  gsize size;
  const guchar *bytes = g_bytes_get_data (picture->encoded, &size);

  for (gsize start = 0; start < size; start += CHUNK_BYTES)
    {
      g_autofree char *text = g_base64_encode (bytes + start, MIN (size - start, CHUNK_BYTES));

      pl_xml_text (xml, "chunk", &text);
    }
}

static PlPicture *
read_picture (PlXml *xml)
{
  GByteArray *bytes = g_byte_array_new ();

  while (pl_xml_comes_next (xml, "chunk", TRUE))
    {
      g_autofree char *text = NULL;
      g_autofree guchar *chunk = NULL;
      gsize size;

      pl_xml_text (xml, "chunk", &text);
      chunk = g_base64_decode (text, &size);
      g_byte_array_append (bytes, chunk, size);
    }

  if (bytes->len == 0)
    pl_xml_fail (xml, _ ("the backdrop has no picture"));

  return pl_picture_new (g_byte_array_free_to_bytes (bytes));
}

static void
backdrop_xml (PlXml *xml, PlBackdrop *backdrop)
{
  if (!pl_xml_enter (xml, "backdrop", backdrop->picture != NULL))
    return;

  pl_xml_point (xml, &backdrop->corner);
  pl_xml_int (xml, "width", &backdrop->width, 1, PL_MAX_LENGTH);
  pl_xml_facing (xml, &backdrop->turn);
  pl_xml_term (xml, "use", &pl_backdrop_uses, (int *) &backdrop->use);
  if (pl_xml_is_reading (xml))
    backdrop->picture = read_picture (xml);
  else
    write_picture (xml, backdrop->picture);

  pl_xml_leave (xml);
}

static void
feature_xml (PlXml *xml, const PlTables *tables, PlFeature *feature)
{
  pl_terrain_attribute (xml, "terrain", tables, &feature->terrain);
  if (!pl_xml_is_sound (xml))
    return;

  if (pl_xml_is_reading (xml))
    feature->outline.closed = pl_terrain_is_closed (pl_tables_terrain (tables, feature->terrain));
  pl_xml_outline (xml, &feature->outline);
}

void
pl_map_xml (PlXml *xml, const PlTables *tables, PlMap *map)
{
  PlFeature *feature;
  PlLabel *label;

  if (!pl_xml_require (xml, "map"))
    return;

  pl_xml_int (xml, "width", &map->width, PL_INCH, PL_MAX_LENGTH);
  pl_xml_int (xml, "height", &map->height, PL_INCH, PL_MAX_LENGTH);
  pl_xml_optional_term (xml, "units", &pl_units, (int *) &map->units);
  pl_xml_optional_string (xml, "credit", &map->credit);
  site_xml (xml, map);
  backdrop_xml (xml, &map->backdrop);

  for (guint i = 0; (feature = pl_array_xml (xml, "feature", map->features, i)) != NULL;
       i++, pl_xml_leave (xml))
    feature_xml (xml, tables, feature);

  for (guint i = 0; (label = pl_array_xml (xml, "label", map->labels, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      pl_xml_string (xml, "text", &label->text);
      pl_xml_term (xml, "kind", &pl_label_kinds, (int *) &label->kind);
      pl_xml_point (xml, &label->at);
    }

  pl_xml_leave (xml);
}
