/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every type that a force can be built from: the bundled ones, and the user's own over them.
 *
 * Another window may change the user's file at any time, so open the library, change it and save
 * it in one go. */

#pragma once

#include "model/pl-catalogue.h"

typedef struct
{
  PlCatalogue *bundled;
  PlCatalogue *own;   /* the user's file */
  PlCatalogue *types; /* both: a bundled row keeps only the years that the user's rows leave it */
} PlTypeLibrary;

/* How many rows were… */
typedef struct
{
  int added; /* for years that had none */
  int changed;
  int unchanged;
} PlTypeTally;

/* Just the types of one rule set. A user's own figures and their vehicles stay in the campaign. */
PlCatalogue *pl_type_library_load (const char *rules, GError **error);

/* Fails if the user's file is there and cannot be read, so that it is never saved over. */
PlTypeLibrary *pl_type_library_open (GError **error);
gboolean pl_type_library_save (const PlTypeLibrary *self, GError **error);
void pl_type_library_free (PlTypeLibrary *self);

/* Each of @rows takes over its id for its years, and becomes the user's own unless it differs only
 * in price. One that would change the kind of an id fails them all. @tally may be NULL. */
gboolean pl_type_library_put (PlTypeLibrary *self,
                              const PlCatalogue *rows,
                              PlTypeTally *tally,
                              GError **error);

/* Puts @row in the place of @old, which is NULL for a new one. */
gboolean pl_type_library_change (PlTypeLibrary *self,
                                 const PlStandType *old,
                                 const PlStandType *row,
                                 GError **error);

/* Whether @row, or its price, comes from the user's file. */
gboolean pl_type_library_owns (const PlTypeLibrary *self, const PlStandType *row);

/* Whether a bundled row would show through if @row were removed. */
gboolean pl_type_library_covers (const PlTypeLibrary *self, const PlStandType *row);
void pl_type_library_remove (PlTypeLibrary *self, const PlStandType *row);

/* Goes back to @own, the user's rows as they once were. */
void pl_type_library_restore (PlTypeLibrary *self, const PlCatalogue *own);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlTypeLibrary, pl_type_library_free)
