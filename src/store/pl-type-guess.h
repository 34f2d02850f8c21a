/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the printed charts leave unsaid about a type. Only the store includes this. */

#pragma once

#include "model/pl-catalogue.h"

PlKind pl_type_guess_kind (const PlStandType *draft);

/* Moves figures that have more than one place on the charts to the one that the rules read, and
 * fills in a rate of fire that goes without saying. The kind must be set. */
void pl_type_guess_weapons (PlStandType *draft);

PlRole pl_type_guess_role (const PlStandType *type);

/* The word of the traits column that a type like this would have in @role, or NULL. */
const char *pl_type_guess_trait (const PlStandType *type, PlRole role);
