/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The initiative test (§W3). */

#pragma once

#include "rules/pl-rule-set.h"

/* Returns the side that has it in the turn of @moment, whose side has had it so far. */
int pl_initiative_test (PlRun *run, PlMoment moment);
