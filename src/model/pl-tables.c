/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-tables.h"

static const PlTerm qualities[] = { { "green" }, { "average" }, { "veteran" }, { "elite" } };
static const PlTerm die_sizes[] = { { "d6" }, { "d8" }, { "d10" }, { "d12" } };
static const PlTerm mobilities[] = { { "leg" }, { "tracked" }, { "wheeled" }, { "towed" } };
static const PlTerm covers[] = { { "none" }, { "light" }, { "heavy" } };
static const PlTerm layouts[] = { { "area" }, { "obstacle" }, { "route" }, { "relief" } };

static const PlTerm spotters[] = {
  { "personnel" }, { "vehicle" }, { "recon-personnel" }, { "recon-vehicle" }
};
static const PlTerm postures[] = { { "moving-in-cover" },
                                   { "still-in-cover" },
                                   { "still-in-open" } };

const PlVocabulary pl_qualities = PL_VOCABULARY (qualities);
const PlVocabulary pl_die_sizes = PL_VOCABULARY (die_sizes);
const PlVocabulary pl_mobilities = PL_VOCABULARY (mobilities);
const PlVocabulary pl_covers = PL_VOCABULARY (covers);
const PlVocabulary pl_layouts = PL_VOCABULARY (layouts);
const PlVocabulary pl_spotters = PL_VOCABULARY (spotters);
const PlVocabulary pl_postures = PL_VOCABULARY (postures);

static void
clear_terrain (gpointer data)
{
  PlTerrain *terrain = data;

  g_free (terrain->id);
  g_free (terrain->name);
}

static void
clear_tables (gpointer data)
{
  PlTables *self = data;

  g_array_unref (self->barrage);
  g_array_unref (self->terrain);
}

PlTables *
pl_tables_new (void)
{
  PlTables *self = g_atomic_rc_box_new0 (PlTables);

  self->barrage = g_array_new (FALSE, FALSE, sizeof (PlBarrageRow));
  self->terrain = g_array_new (FALSE, FALSE, sizeof (PlTerrain));
  g_array_set_clear_func (self->terrain, clear_terrain);

  return self;
}

PlTables *
pl_tables_copy (const PlTables *self)
{
  PlTables *copy = pl_tables_new ();

  memcpy (copy->qualities, self->qualities, sizeof self->qualities);
  memcpy (copy->spotting, self->spotting, sizeof self->spotting);
  copy->fire = self->fire;
  copy->has_values = self->has_values;
  memcpy (copy->values, self->values, sizeof self->values);
  g_array_append_vals (copy->barrage, self->barrage->data, self->barrage->len);
  for (int i = 0; i < (int) self->terrain->len; i++)
    pl_tables_add_terrain (copy, pl_tables_terrain (self, i));

  return copy;
}

void
pl_tables_add_terrain (PlTables *self, const PlTerrain *terrain)
{
  PlTerrain row = *terrain;

  g_assert (self->terrain->len < PL_MAX_TERRAIN);

  if (row.layout == PL_LAYOUT_RELIEF)
    self->relief |= (PlTerrainSet) 1 << self->terrain->len;
  else if (row.height > 0)
    self->tall |= (PlTerrainSet) 1 << self->terrain->len;

  row.id = g_strdup (row.id);
  row.name = g_strdup (row.name);
  g_array_append_val (self->terrain, row);
}

void
pl_tables_unref (PlTables *self)
{
  g_atomic_rc_box_release_full (self, clear_tables);
}

int
pl_tables_find_terrain (const PlTables *self, const char *id)
{
  for (int i = 0; i < (int) self->terrain->len; i++)
    if (g_ascii_strcasecmp (pl_tables_terrain (self, i)->id, id) == 0)
      return i;

  return PL_NONE;
}
