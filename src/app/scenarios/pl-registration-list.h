/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The points that one side has registered for defensive fire. */

#pragma once

#include "app/scenarios/pl-plan-pane.h"

#define PL_TYPE_REGISTRATION_LIST (pl_registration_list_get_type ())
G_DECLARE_FINAL_TYPE (PlRegistrationList, pl_registration_list, PL, REGISTRATION_LIST, GtkBox)

PlRegistrationList *pl_registration_list_new (PlPlanPane *pane, int side);
void pl_registration_list_update (PlRegistrationList *self);
