/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-output.h"

#include <cairo-pdf.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

cairo_status_t
pl_output_append (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);

  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t *
pl_output_new_pdf (GString *output, PlSpot size, const char *title)
{
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (pl_output_append, output, size.x, size.y);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Phaseline");

  return surface;
}

gboolean
pl_output_finish (cairo_surface_t *surface, GError **error)
{
  cairo_status_t status;

  cairo_surface_finish (surface);
  status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("It could not be drawn: %s"),
                 cairo_status_to_string (status));

  return status == CAIRO_STATUS_SUCCESS;
}
