/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Phaseline file that holds only a <catalogue>. */

#pragma once

#include <gio/gio.h>

#include "model/pl-catalogue.h"

PlCatalogue *pl_catalogue_load (GFile *file, GError **error);

/* Replaces the file in one step, and only with something that has been read back. */
gboolean pl_catalogue_save (const PlCatalogue *catalogue, GFile *file, GError **error);
