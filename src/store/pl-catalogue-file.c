/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-catalogue-file.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"
#include "store/pl-sections.h"

static PlCatalogue *
read_catalogue (GInputStream *stream, GError **error)
{
  g_autoptr (PlCampaign) parts = pl_campaign_new ("", "", 0);

  if (!pl_campaign_read_parts (parts, stream, error))
    return NULL;

  /* Saving the catalogue again would lose the rest. */
  if (*parts->rules != '\0' || parts->tables->terrain->len > 0)
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_FOREIGN,
                           _ ("The file holds more than a catalogue of types."));
      return NULL;
    }

  return g_atomic_rc_box_acquire (parts->catalogue);
}

PlCatalogue *
pl_catalogue_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL ? read_catalogue (G_INPUT_STREAM (stream), error) : NULL;
}

static GBytes *
write_catalogue (const PlCatalogue *catalogue)
{
  g_autoptr (PlXml) xml = pl_xml_new_writer ();
  int version = PL_FORMAT_VERSION;

  pl_xml_enter (xml, "phaseline", TRUE);
  pl_xml_int (xml, "version", &version, 1, G_MAXINT);
  pl_catalogue_write_whole (xml, catalogue);
  pl_xml_leave (xml);

  return pl_xml_finish_writing (xml);
}

gboolean
pl_catalogue_save (const PlCatalogue *catalogue, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = write_catalogue (catalogue);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (PlCatalogue) proof = read_catalogue (stream, error);

  return proof != NULL && pl_file_replace (bytes, file, error);
}
