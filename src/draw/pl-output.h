/* SPDX-License-Identifier: GPL-3.0-or-later */

/* cairo surfaces that become files, in memory. */

#pragma once

#include "draw/pl-ink.h"

/* A cairo_write_func_t for a GString. */
cairo_status_t pl_output_append (void *text, const unsigned char *data, unsigned int length);

/* @size is in points. */
cairo_surface_t *pl_output_new_pdf (GString *output, PlSpot size, const char *title);

/* Takes @surface, and writes what is left of it. */
gboolean pl_output_finish (cairo_surface_t *surface, GError **error);
