/* SPDX-License-Identifier: GPL-3.0-or-later */

/* New Campaign: a title and a shape, and two or more sides. */

#pragma once

#include "app/pl-window.h"

#define PL_TYPE_FOUNDING_DIALOG (pl_founding_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PlFoundingDialog, pl_founding_dialog, PL, FOUNDING_DIALOG, AdwWindow)

void pl_founding_dialog_present (PlWindow *window);
