/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options of the `fire`, `barrage` and `mission` forms, made into a battle and its attack. */

#pragma once

#include "cli/pl-command.h"
#include "model/pl-battle.h"

/* Parses @command's words. @extra is one more option that it takes, or NULL. */
PlBattle *pl_attack_options_stage (PlCommand *command,
                                   const GOptionEntry *extra,
                                   PlOrder *order,
                                   GError **error);
