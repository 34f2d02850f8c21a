/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee's own roll, for whatever the rules leave out. It belongs in a popover. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_DICE_FORM (pl_dice_form_get_type ())
G_DECLARE_FINAL_TYPE (PlDiceForm, pl_dice_form, PL, DICE_FORM, PlPanel)
