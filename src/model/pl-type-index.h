/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finding a type by what somebody called it: its id or its name, in any case and punctuation. */

#pragma once

#include "model/pl-catalogue.h"

typedef struct _PlTypeIndex PlTypeIndex;

/* Borrows @catalogue. */
PlTypeIndex *pl_type_index_new (const PlCatalogue *catalogue, int year);
void pl_type_index_free (PlTypeIndex *self);

/* The row that is in service. The error gives the cause and the nearest matches. */
const PlStandType *pl_type_index_find (const PlTypeIndex *self, const char *name, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlTypeIndex, pl_type_index_free)
