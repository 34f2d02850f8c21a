/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Force on Force, by Ambush Alley Games: its published pages, and our working rules around them. */

#pragma once

#include "rules/fof/pl-fof-terms.h"

extern const PlRuleSet pl_fof;
