/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of each side's units go to the battle that is being set up, and which rest. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_COMMITMENT_LIST (pl_commitment_list_get_type ())
G_DECLARE_FINAL_TYPE (PlCommitmentList, pl_commitment_list, PL, COMMITMENT_LIST, PlPage)
