/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A switch for each option of the scenario that is to be fought next. */

#pragma once

#include "app/pl-page.h"

#define PL_TYPE_OPTION_LIST (pl_option_list_get_type ())
G_DECLARE_FINAL_TYPE (PlOptionList, pl_option_list, PL, OPTION_LIST, PlPage)

/* Makes it show the scenario at @index instead. */
void pl_option_list_show_scenario (PlOptionList *self, guint index);
