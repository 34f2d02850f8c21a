/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Line of sight, and the terrain that shelters a target. */

#pragma once

#include "survey/pl-base.h"

/* Whether any line between the centres or corners of two bases is clear. It is symmetric. */
gboolean pl_sight_is_clear (const PlSetting *setting, const PlBase *a, const PlBase *b);

/* Whether @target is in @feature or, if that is an obstacle, touches it with @firer beyond. */
gboolean pl_sight_is_sheltered (const PlSetting *setting,
                                const PlFeature *feature,
                                const PlBase *firer,
                                const PlBase *target);
