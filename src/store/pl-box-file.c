/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-box-file.h"

#include "store/pl-file.h"
#include "store/pl-sections.h"

static void
shape_attribute (PlXml *xml, PlPiece *piece)
{
  PlOutline outline = { .closed = !piece->is_line };

  if (!pl_xml_is_reading (xml))
    outline = pl_polyline_outline (piece->shape, outline.closed);

  pl_xml_outline (xml, &outline);
  if (pl_xml_is_reading (xml))
    {
      piece->shape = pl_polyline_new_from (&outline);
      pl_outline_replace (&outline, NULL, 0);
    }
}

static void
box_xml (PlXml *xml, GArray *box)
{
  int version = 1;
  PlPiece *piece;

  if (!pl_xml_require (xml, "terrain-box"))
    return;

  pl_xml_int (xml, "version", &version, 1, 1);
  for (guint i = 0; (piece = pl_array_xml (xml, "piece", box, i)) != NULL; i++, pl_xml_leave (xml))
    {
      pl_xml_string (xml, "terrain", &piece->terrain);
      pl_xml_int (xml, "count", &piece->count, 1, PL_MAX_PIECE_COUNT);
      pl_xml_flag (xml, "line", &piece->is_line);
      shape_attribute (xml, piece);
    }

  pl_xml_leave (xml);
}

GArray *
pl_box_file_load (GFile *file, GError **error)
{
  g_autoptr (GArray) box = pl_terrain_box_new ();
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (PlXml) xml = NULL;

  if (!g_file_query_exists (file, NULL))
    return g_steal_pointer (&box);

  stream = g_file_read (file, NULL, error);
  if (stream == NULL)
    return NULL;

  xml = pl_xml_new_reader (G_INPUT_STREAM (stream));
  box_xml (xml, box);

  return pl_xml_finish_reading (xml, error) ? g_steal_pointer (&box) : NULL;
}

gboolean
pl_box_file_save (const GArray *box, GFile *file, GError **error)
{
  g_autoptr (PlXml) xml = pl_xml_new_writer ();
  g_autoptr (GBytes) bytes = NULL;

  box_xml (xml, (GArray *) box);
  bytes = pl_xml_finish_writing (xml);

  return pl_file_make_folder (file, error) && pl_file_replace (bytes, file, error);
}
