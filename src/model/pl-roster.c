/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-roster.h"

static const PlTerm colours[] = { { "blue" }, { "red" } };
static const PlTerm echelons[] = { { "platoon" }, { "company" }, { "battalion" } };

const PlVocabulary pl_colours = PL_VOCABULARY (colours);
const PlVocabulary pl_echelons = PL_VOCABULARY (echelons);

static void
free_stand (gpointer data)
{
  PlStand *stand = data;

  g_free (stand->name);
  g_free (stand);
}

static void
free_unit (gpointer data)
{
  PlUnit *unit = data;

  g_ptr_array_unref (unit->stands);
  g_free (unit->name);
  g_free (unit->formation);
  g_free (unit);
}

static void
free_side (gpointer data)
{
  PlSide *side = data;

  g_ptr_array_unref (side->units);
  g_free (side->name);
  g_free (side);
}

static void
clear_roster (gpointer data)
{
  PlRoster *self = data;

  g_hash_table_unref (self->stands_by_id);
  g_ptr_array_unref (self->sides);
}

PlRoster *
pl_roster_new (void)
{
  PlRoster *self = g_atomic_rc_box_new0 (PlRoster);

  self->sides = g_ptr_array_new_with_free_func (free_side);
  self->stands_by_id = g_hash_table_new (NULL, NULL);

  return self;
}

void
pl_roster_unref (PlRoster *self)
{
  g_atomic_rc_box_release_full (self, clear_roster);
}

PlSide *
pl_roster_add_side (PlRoster *self, PlId id, const char *name, PlColour colour)
{
  PlSide *side = g_new (PlSide, 1);

  *side = (PlSide){ id, g_strdup (name), colour, g_ptr_array_new_with_free_func (free_unit) };
  g_ptr_array_add (self->sides, side);

  return side;
}

PlUnit *
pl_side_add_unit (PlSide *side, PlId id, const char *name, PlEchelon echelon)
{
  PlUnit *unit = g_new (PlUnit, 1);

  *unit = (PlUnit){ id,      side, g_strdup (name),
                    echelon, NULL, g_ptr_array_new_with_free_func (free_stand) };
  g_ptr_array_add (side->units, unit);

  return unit;
}

PlStand *
pl_roster_add_stand (
    PlRoster *self, PlUnit *unit, PlId id, const char *name, int type, PlQuality quality)
{
  PlStand *stand = g_new (PlStand, 1);

  *stand = (PlStand){ id, unit, g_strdup (name), type, quality };
  g_ptr_array_add (unit->stands, stand);
  g_hash_table_insert (self->stands_by_id, GINT_TO_POINTER (id), stand);

  return stand;
}

PlId
pl_unit_formation (const PlUnit *self)
{
  for (guint i = 0; self->formation != NULL && i < self->side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (self->side->units, i);

      if (g_strcmp0 (unit->formation, self->formation) == 0)
        return unit->id;
    }

  return 0;
}

const PlSide *
pl_roster_find_side (const PlRoster *self, PlId id)
{
  for (guint i = 0; i < self->sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (self->sides, i);

      if (side->id == id)
        return side;
    }

  return NULL;
}

const PlStand *
pl_roster_find_stand (const PlRoster *self, PlId id)
{
  return g_hash_table_lookup (self->stands_by_id, GINT_TO_POINTER (id));
}

gboolean
pl_roster_fields (const PlRoster *self, int type)
{
  GHashTableIter iter;
  gpointer stand;

  g_hash_table_iter_init (&iter, self->stands_by_id);
  while (g_hash_table_iter_next (&iter, NULL, &stand))
    if (((const PlStand *) stand)->type == type)
      return TRUE;

  return FALSE;
}
