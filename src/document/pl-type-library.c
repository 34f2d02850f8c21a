/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-type-library.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "document/pl-library.h"
#include "model/pl-type-draft.h"
#include "rules/pl-rule-set.h"
#include "store/pl-bundle.h"
#include "store/pl-catalogue-file.h"
#include "store/pl-file.h"

typedef gboolean (*Relation) (const PlStandType *row, const PlStandType *other);

static gboolean
shares_id (const PlStandType *row, const PlStandType *other)
{
  return g_ascii_strcasecmp (row->id, other->id) == 0;
}

static gboolean
clashes (const PlStandType *row, const PlStandType *other)
{
  return row->kind != other->kind && shares_id (row, other);
}

static gboolean
overlaps (const PlStandType *row, const PlStandType *other)
{
  return row->first_year <= other->last_year && other->first_year <= row->last_year
         && shares_id (row, other);
}

static gboolean
shares_period (const PlStandType *row, const PlStandType *other)
{
  return row->first_year == other->first_year && row->last_year == other->last_year
         && shares_id (row, other);
}

/* Whether @other is @row, or what is left of it, at any price. */
static gboolean
is_origin (const PlStandType *row, const PlStandType *other)
{
  return row->first_year <= other->first_year && other->last_year <= row->last_year
         && shares_id (row, other) && pl_stand_type_is_rated_like (row, other);
}

static const PlStandType *
find (const PlCatalogue *rows, Relation relation, const PlStandType *other)
{
  for (int i = 0; i < (int) rows->types->len; i++)
    if (relation (pl_catalogue_get (rows, i), other))
      return pl_catalogue_get (rows, i);

  return NULL;
}

/* Such a row lends the bundled one only its price, so that corrected ratings still get through. */
static gboolean
is_only_a_price (const PlTypeLibrary *self, const PlStandType *own)
{
  return own->source != PL_SOURCE_USER && find (self->bundled, shares_period, own) != NULL;
}

static void
insert_years (PlCatalogue *rows, int index, const PlStandType *row, int first, int last)
{
  if (first <= last)
    g_ptr_array_insert (rows->types, index, pl_stand_type_with_period (row, first, last));
}

/* Takes the years of @newer from one of @rows. */
static void
cut (PlCatalogue *rows, int index, const PlStandType *newer)
{
  g_autoptr (PlStandType) row = g_ptr_array_steal_index (rows->types, index);

  insert_years (rows, index, row, newer->last_year + 1, row->last_year);
  insert_years (rows, index, row, row->first_year, newer->first_year - 1);
}

static void
add_bundled_row (PlTypeLibrary *self, const PlStandType *row)
{
  const PlStandType *own = find (self->own, shares_period, row);

  /* A later release may bundle an id that the user has given to something else. */
  if (find (self->own, clashes, row) != NULL)
    return;

  g_ptr_array_add (self->types->types,
                   own != NULL && is_only_a_price (self, own)
                       ? pl_stand_type_with (row, PL_COLUMN_POINTS, own->cells[PL_COLUMN_POINTS])
                       : pl_stand_type_ref (row));
}

static void
merge (PlTypeLibrary *self)
{
  g_autoptr (PlCatalogue) overrides = pl_catalogue_new ();

  g_clear_pointer (&self->types, pl_catalogue_unref);
  self->types = pl_catalogue_new ();

  for (int i = 0; i < (int) self->bundled->types->len; i++)
    add_bundled_row (self, pl_catalogue_get (self->bundled, i));

  for (int i = 0; i < (int) self->own->types->len; i++)
    {
      const PlStandType *own = pl_catalogue_get (self->own, i);

      if (is_only_a_price (self, own))
        continue;

      for (int j = (int) self->types->types->len - 1; j >= 0; j--)
        if (overlaps (pl_catalogue_get (self->types, j), own))
          cut (self->types, j, own);
      pl_catalogue_append (overrides, own);
    }

  for (int i = 0; i < (int) overrides->types->len; i++)
    pl_catalogue_append (self->types, pl_catalogue_get (overrides, i));
}

static PlCatalogue *
load_own (GError **error)
{
  g_autoptr (GFile) file = pl_library_types_file ();
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GError) cause = NULL;
  PlCatalogue *own = pl_catalogue_load (file, &cause);

  if (own != NULL)
    return own;
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return pl_catalogue_new ();

  g_set_error (error, cause->domain, cause->code,
               /* Translators: a file, and what is wrong with it */
               _ ("Your own types cannot be read. Mend %s, or move it away. %s"), name,
               cause->message);

  return NULL;
}

PlTypeLibrary *
pl_type_library_open (GError **error)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");
  PlCatalogue *own = load_own (error);
  PlTypeLibrary *self;

  if (own == NULL)
    return NULL;

  self = g_new (PlTypeLibrary, 1);
  *self = (PlTypeLibrary){ g_atomic_rc_box_acquire (ratings->catalogue), own };
  merge (self);

  return self;
}

PlCatalogue *
pl_type_library_load (const char *rules, GError **error)
{
  g_autoptr (PlTypeLibrary) self = NULL;

  if (pl_rule_set_find (rules)->has_figures)
    {
      g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings (rules);

      return g_atomic_rc_box_acquire (ratings->catalogue);
    }

  self = pl_type_library_open (error);

  return self != NULL ? g_atomic_rc_box_acquire (self->types) : NULL;
}

gboolean
pl_type_library_save (const PlTypeLibrary *self, GError **error)
{
  g_autoptr (GFile) file = pl_library_types_file ();

  return pl_file_make_folder (file, error) && pl_catalogue_save (self->own, file, error);
}

void
pl_type_library_free (PlTypeLibrary *self)
{
  pl_catalogue_unref (self->bundled);
  pl_catalogue_unref (self->own);
  pl_catalogue_unref (self->types);
  g_free (self);
}

/* The row of the user's file that lies behind @row. */
static const PlStandType *
find_own (const PlTypeLibrary *self, const PlStandType *row)
{
  const PlStandType *bundled =
      row->source != PL_SOURCE_USER ? find (self->bundled, is_origin, row) : NULL;
  const PlStandType *own = find (self->own, shares_period, bundled != NULL ? bundled : row);

  return own != NULL && (own->source == PL_SOURCE_USER) == (row->source == PL_SOURCE_USER) ? own
                                                                                           : NULL;
}

static void
forget (PlTypeLibrary *self, const PlStandType *row)
{
  g_ptr_array_remove (self->own->types, (gpointer) find_own (self, row));
}

static void
make_room (PlTypeLibrary *self, const PlStandType *row)
{
  for (int i = (int) self->own->types->len - 1; i >= 0; i--)
    {
      const PlStandType *own = pl_catalogue_get (self->own, i);

      if (overlaps (own, row) && (shares_period (own, row) || !is_only_a_price (self, own)))
        cut (self->own, i, row);
    }
}

/* Clears the way for @row, and returns what the user's file needs for it, if anything. @present is
 * the library's row for the same years, or NULL. */
static PlStandType *
admit (PlTypeLibrary *self, const PlStandType *row, const PlStandType *present)
{
  const PlStandType *bundled = find (self->bundled, is_origin, row);
  gboolean is_repriced = present != NULL && pl_stand_type_is_rated_like (present, row);
  PlStandType *own;

  if (is_repriced)
    forget (self, present);
  else
    make_room (self, row);

  if (bundled != NULL
      && (is_repriced ? present->source != PL_SOURCE_USER : shares_period (bundled, row)))
    return pl_stand_type_is_priced_like (bundled, row)
               ? NULL
               : pl_stand_type_with (bundled, PL_COLUMN_POINTS, row->cells[PL_COLUMN_POINTS]);

  own = pl_stand_type_with (is_repriced ? present : row, PL_COLUMN_POINTS,
                            row->cells[PL_COLUMN_POINTS]);
  if (!is_repriced && find (self->types, shares_id, row) != NULL)
    {
      own->source = PL_SOURCE_USER;
      g_clear_pointer (&own->basis, g_free);
    }

  return own;
}

static gboolean
check_kind (const PlTypeLibrary *self, const PlStandType *row, GError **error)
{
  if (find (self->types, clashes, row) == NULL)
    return TRUE;

  g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
               _ ("“%s” cannot change between vehicle and infantry. Make a new type instead."),
               row->id);

  return FALSE;
}

gboolean
pl_type_library_put (PlTypeLibrary *self,
                     const PlCatalogue *rows,
                     PlTypeTally *tally,
                     GError **error)
{
  g_autoptr (PlCatalogue) admitted = pl_catalogue_new ();
  PlTypeTally counts = { 0 };

  for (int i = 0; i < (int) rows->types->len; i++)
    if (!check_kind (self, pl_catalogue_get (rows, i), error))
      return FALSE;

  /* The new rows join the file last, since they may overlap one another as the charts' do. */
  for (int i = 0; i < (int) rows->types->len; i++)
    {
      const PlStandType *row = pl_catalogue_get (rows, i);
      const PlStandType *present = find (self->types, shares_period, row);
      g_autoptr (PlStandType) own = NULL;

      if (present != NULL && pl_stand_type_is_rated_like (present, row)
          && pl_stand_type_is_priced_like (present, row))
        {
          counts.unchanged++;
          continue;
        }

      if (find (self->types, overlaps, row) != NULL)
        counts.changed++;
      else
        counts.added++;

      own = admit (self, row, present);
      if (own != NULL)
        pl_catalogue_append (admitted, own);
    }

  for (int i = 0; i < (int) admitted->types->len; i++)
    pl_catalogue_append (self->own, pl_catalogue_get (admitted, i));
  merge (self);

  if (tally != NULL)
    *tally = counts;

  return TRUE;
}

gboolean
pl_type_library_change (PlTypeLibrary *self,
                        const PlStandType *old,
                        const PlStandType *row,
                        GError **error)
{
  g_autoptr (PlCatalogue) rows = pl_catalogue_new ();

  if (!check_kind (self, row, error))
    return FALSE;

  pl_catalogue_append (rows, row);
  if (old != NULL && !shares_period (old, row) && !is_only_a_price (self, old)
      && find (self->own, shares_period, old) != NULL)
    pl_type_library_remove (self, old);

  return pl_type_library_put (self, rows, NULL, error);
}

gboolean
pl_type_library_owns (const PlTypeLibrary *self, const PlStandType *row)
{
  return find_own (self, row) != NULL;
}

gboolean
pl_type_library_covers (const PlTypeLibrary *self, const PlStandType *row)
{
  return find (self->bundled, overlaps, row) != NULL;
}

void
pl_type_library_remove (PlTypeLibrary *self, const PlStandType *row)
{
  forget (self, row);
  merge (self);
}

void
pl_type_library_restore (PlTypeLibrary *self, const PlCatalogue *own)
{
  pl_catalogue_unref (self->own);
  self->own = pl_catalogue_copy (own);
  merge (self);
}
