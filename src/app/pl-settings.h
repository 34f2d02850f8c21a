/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's preferences, which belong to no campaign. */

#pragma once

#include <gio/gio.h>

#include "draw/print/pl-pages.h"

/* @program is argv[0]. A program that is not installed has its schema beside it. */
void pl_settings_load (const char *program);

GSettings *pl_settings_get (void);

/* The one that was last chosen, or else the locale's. */
PlPaper pl_settings_get_paper (void);
