/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rolls of the open battle's aftermath. Each is generated until a real die is entered for it.
 */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_TRIAL_LIST (pl_trial_list_get_type ())
G_DECLARE_FINAL_TYPE (PlTrialList, pl_trial_list, PL, TRIAL_LIST, PlPage)
