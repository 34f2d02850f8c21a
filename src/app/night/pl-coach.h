/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The guide to the first battle, above the assistant. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_COACH (pl_coach_get_type ())
G_DECLARE_FINAL_TYPE (PlCoach, pl_coach, PL, COACH, PlPanel)
