/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file that keeps a club's terrain box. docs/file-format.md describes it. */

#pragma once

#include <gio/gio.h>

#include "terrain/pl-terrain-box.h"

/* A file that is not there is an empty box. */
GArray *pl_box_file_load (GFile *file, GError **error);

gboolean pl_box_file_save (const GArray *box, GFile *file, GError **error);
