/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Text that people type. Everything returned is newly allocated. */

#pragma once

#include <glib.h>

/* One line that XML can hold: each run of spaces or control characters becomes one space. */
char *pl_text_tidy (const char *typed);

/* The same for each line of a longer text. */
char *pl_text_tidy_lines (const char *typed);

/* Only the letters and digits, in one case and without accents, for comparing names. */
char *pl_text_fold (const char *text);
