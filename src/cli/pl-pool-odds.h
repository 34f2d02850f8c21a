/* SPDX-License-Identifier: GPL-3.0-or-later */

/* odds firefight and odds reaction, which are those of Force on Force. */

#pragma once

#include "cli/pl-command.h"

gboolean pl_pool_odds_of_firefight (PlCommand *command, GError **error);
gboolean pl_pool_odds_of_reaction (PlCommand *command, GError **error);
