/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The form for a type's figures, which checks each cell as it is typed. It emits "changed". */

#pragma once

#include <adwaita.h>

#include "model/pl-catalogue.h"

#define PL_TYPE_TYPE_FORM (pl_type_form_get_type ())
G_DECLARE_FINAL_TYPE (PlTypeForm, pl_type_form, PL, TYPE_FORM, AdwBin)

/* Fills in the texts of @draft. One that has an id keeps it, and its kind. Any other gets an id
 * that is not in @known. */
void pl_type_form_start (PlTypeForm *self, const PlStandType *draft, PlCatalogue *known);

/* The user's own type, or NULL while something is wrong. Valid until the next change. */
const PlStandType *pl_type_form_get_result (PlTypeForm *self);

gboolean pl_type_form_is_changed (PlTypeForm *self);
