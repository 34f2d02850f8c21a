/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-catalogue.h"

static const PlTerm kinds[] = { { "vehicle" }, { "infantry" } };
static const PlTerm roles[] = {
  { "tank" },      { "carrier" },     { "recon" },    { "anti-tank" }, { "infantry" },
  { "artillery" }, { "mortar" },      { "rockets" },  { "observer" },  { "support" },
  { "engineer" },  { "air-defence" }, { "aircraft" },
};
static const PlTerm sources[] = { { "printed" }, { "estimated" }, { "user" } };
static const PlTerm mounts[] = { { "gun" },        { "second-gun" }, { "missile" },
                                 { "small-arms" }, { "law" },        { "maw" } };
static const PlTerm columns[] = { { "period" },    { "move" },       { "armour" },  { "equipment" },
                                  { "capacity" },  { "size" },       { "reach" },   { "converged" },
                                  { "dispersed" }, { "ammunition" }, { "calibre" }, { "points" },
                                  { "traits" } };
static const PlTerm weapon_columns[] = { { "pen" }, { "rof" }, { "range" }, { "anti-infantry" } };

const PlVocabulary pl_kinds = PL_VOCABULARY (kinds);
const PlVocabulary pl_roles = PL_VOCABULARY (roles);
const PlVocabulary pl_sources = PL_VOCABULARY (sources);
const PlVocabulary pl_mounts = PL_VOCABULARY (mounts);
const PlVocabulary pl_columns = PL_VOCABULARY (columns);
const PlVocabulary pl_weapon_columns = PL_VOCABULARY (weapon_columns);

static void
clear_type (gpointer data)
{
  PlStandType *type = data;

  for (int i = 0; i < PL_N_COLUMNS; i++)
    g_free (type->cells[i]);
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    for (int i = 0; i < PL_N_WEAPON_COLUMNS; i++)
      g_free (type->weapons[mount].cells[i]);

  g_free (type->id);
  g_free (type->name);
  g_free (type->nation);
  g_free (type->basis);
  g_clear_pointer (&type->profile, pl_profile_free);
}

PlStandType *
pl_stand_type_new (void)
{
  return g_atomic_rc_box_new0 (PlStandType);
}

PlStandType *
pl_stand_type_copy (const PlStandType *self)
{
  PlStandType *copy = pl_stand_type_new ();

  *copy = (PlStandType){
    g_strdup (self->id), g_strdup (self->name), g_strdup (self->nation), self->kind,
    self->role,          self->source,          g_strdup (self->basis)
  };
  copy->profile = self->profile != NULL ? pl_profile_copy (self->profile) : NULL;
  for (int i = 0; i < PL_N_COLUMNS; i++)
    copy->cells[i] = g_strdup (self->cells[i]);
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    for (int i = 0; i < PL_N_WEAPON_COLUMNS; i++)
      copy->weapons[mount].cells[i] = g_strdup (self->weapons[mount].cells[i]);

  return copy;
}

PlStandType *
pl_stand_type_ref (const PlStandType *self)
{
  return g_atomic_rc_box_acquire ((PlStandType *) self);
}

void
pl_stand_type_unref (PlStandType *self)
{
  g_atomic_rc_box_release_full (self, clear_type);
}

static void
clear_catalogue (gpointer data)
{
  PlCatalogue *self = data;

  g_ptr_array_unref (self->types);
}

PlCatalogue *
pl_catalogue_new (void)
{
  PlCatalogue *self = g_atomic_rc_box_new0 (PlCatalogue);

  self->types = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_stand_type_unref);

  return self;
}

PlCatalogue *
pl_catalogue_copy (const PlCatalogue *self)
{
  PlCatalogue *copy = pl_catalogue_new ();

  for (int i = 0; i < (int) self->types->len; i++)
    pl_catalogue_append (copy, pl_catalogue_get (self, i));

  return copy;
}

void
pl_catalogue_unref (PlCatalogue *self)
{
  g_atomic_rc_box_release_full (self, clear_catalogue);
}

PlStandType *
pl_catalogue_add (PlCatalogue *self)
{
  PlStandType *type = pl_stand_type_new ();

  g_ptr_array_add (self->types, type);

  return type;
}

int
pl_catalogue_append (PlCatalogue *self, const PlStandType *type)
{
  g_ptr_array_add (self->types, pl_stand_type_ref (type));

  return (int) self->types->len - 1;
}

void
pl_catalogue_replace (PlCatalogue *self, int index, const PlStandType *type)
{
  PlStandType *old = g_ptr_array_index (self->types, index);

  g_ptr_array_index (self->types, index) = pl_stand_type_ref (type);
  pl_stand_type_unref (old);
}

static gboolean
suits_better (const PlStandType *a, const PlStandType *b, int year)
{
  if (pl_stand_type_serves_in (a, year) != pl_stand_type_serves_in (b, year))
    return pl_stand_type_serves_in (a, year);

  return a->first_year > b->first_year;
}

int
pl_catalogue_find (const PlCatalogue *self, const char *id, int year)
{
  int best = PL_NONE;

  for (int i = 0; i < (int) self->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (self, i);

      if (g_ascii_strcasecmp (type->id, id) == 0 && type->first_year <= year
          && (best == PL_NONE || suits_better (type, pl_catalogue_get (self, best), year)))
        best = i;
    }

  return best;
}

int
pl_catalogue_find_nearest (const PlCatalogue *self, const char *id, int year)
{
  int best = pl_catalogue_find (self, id, year);

  if (best != PL_NONE)
    return best;

  for (int i = 0; i < (int) self->types->len; i++)
    if (g_ascii_strcasecmp (pl_catalogue_get (self, i)->id, id) == 0
        && (best == PL_NONE
            || pl_catalogue_get (self, i)->first_year < pl_catalogue_get (self, best)->first_year))
      best = i;

  return best;
}

gboolean
pl_stand_type_serves_in (const PlStandType *self, int year)
{
  return self->first_year <= year && year <= self->last_year;
}

void
pl_stand_type_read_profile (PlStandType *self)
{
  const PlProfile *profile = self->profile;
  gboolean is_vehicle = self->kind == PL_KIND_VEHICLE;

  self->first_year = 0;
  self->last_year = G_MAXINT16;
  self->mobility = !is_vehicle           ? PL_MOBILITY_LEG
                   : profile->is_wheeled ? PL_MOBILITY_WHEELED
                                         : PL_MOBILITY_TRACKED;

  /* Only to judge a plan. Play takes its speeds from the tables. */
  self->move = (is_vehicle ? 20 : 12) * PL_INCH;
  self->capacity = profile->crew + profile->seats;
  self->size = 1;
  self->points = pl_profile_price (profile);
}
