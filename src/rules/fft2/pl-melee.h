/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One close combat (chapter 16), fought round by round to its end. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

typedef struct _PlMelee PlMelee;

/* On the table @facts are those of the order, and on the map NULL. They are borrowed. */
PlMelee *pl_melee_new (PlRun *run, const int *facts);
void pl_melee_free (PlMelee *self);

/* Sets two enemies, and whoever they carry, against each other. */
void pl_melee_engage (PlMelee *self, int a, int b);

gboolean pl_melee_has (const PlMelee *self, int stand);

/* Returns the number of rounds that it took. */
int pl_melee_fight (PlMelee *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlMelee, pl_melee_free)
