/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing a file safely. */

#pragma once

#include <gio/gio.h>

/* Replaces @file in one step, or leaves it as it was. Any thread may call it. */
gboolean pl_file_replace (GBytes *bytes, GFile *file, GError **error);

/* Makes the folder that @file is to go in, if that is not there. */
gboolean pl_file_make_folder (GFile *file, GError **error);
