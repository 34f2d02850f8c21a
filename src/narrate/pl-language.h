/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The user's language and way of writing numbers. */

#pragma once

/* Takes up the locale, and finds the translations: those of the build directory if @program, which
 * is argv[0], is run from one, and otherwise the installed ones. */
void pl_language_load (const char *program);
