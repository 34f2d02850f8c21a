/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The notation of the FFT2 data charts (§4.4, §4.5): 12ta, 10c/2c, {3}, 18h2T, 1-38. */

#pragma once

#include "model/pl-catalogue.h"

/* Works out every rating of @type from its cells. */
gboolean pl_notation_read (PlStandType *type, GError **error);
