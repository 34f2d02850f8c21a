/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-tables.h"

static const PlTerm qualities[] = { { "green" }, { "average" }, { "veteran" }, { "elite" } };
static const PlTerm mobilities[] = { { "leg" }, { "tracked" }, { "wheeled" } };
static const PlTerm covers[] = { { "none" }, { "light" }, { "heavy" } };
static const PlTerm layouts[] = { { "area" }, { "obstacle" }, { "route" }, { "relief" } };

const PlVocabulary pl_qualities = PL_VOCABULARY (qualities);
const PlVocabulary pl_mobilities = PL_VOCABULARY (mobilities);
const PlVocabulary pl_covers = PL_VOCABULARY (covers);
const PlVocabulary pl_layouts = PL_VOCABULARY (layouts);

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

  g_array_unref (self->terrain);
}

PlTables *
pl_tables_new (void)
{
  PlTables *self = g_atomic_rc_box_new0 (PlTables);

  self->terrain = g_array_new (FALSE, FALSE, sizeof (PlTerrain));
  g_array_set_clear_func (self->terrain, clear_terrain);

  return self;
}

void
pl_tables_unref (PlTables *self)
{
  g_atomic_rc_box_release_full (self, clear_tables);
}

const PlTerrain *
pl_tables_terrain (const PlTables *self, int index)
{
  g_assert (index >= 0 && index < (int) self->terrain->len);

  return &g_array_index (self->terrain, PlTerrain, index);
}

int
pl_tables_find_terrain (const PlTables *self, const char *id)
{
  for (int i = 0; i < (int) self->terrain->len; i++)
    if (g_ascii_strcasecmp (pl_tables_terrain (self, i)->id, id) == 0)
      return i;

  return PL_NONE;
}
