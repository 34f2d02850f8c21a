/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Other names that players and the army lists use for the bundled types. */

#pragma once

#include "model/pl-catalogue.h"

/* Folded, as by pl_text_fold(). It is empty for most types. */
GStrv pl_type_list_aliases (const PlStandType *type);
