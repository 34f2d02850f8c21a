/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damage that mostly leaves XML and CSV well formed, and so gets past their parsers to our code. */

#pragma once

#include <glib.h>

/* Makes one change. The same state of @rand makes the same one with any compiler. */
void mutate (GString *text, GRand *rand);
