/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-roster.h"

static const PlTerm colours[] = { { "blue" }, { "red" } };
static const PlTerm echelons[] = { { "team" },      { "squad" },    { "platoon" }, { "company" },
                                   { "battalion" }, { "regiment" }, { "brigade" } };

static const PlTerm confidences[] = { { "confident" }, { "low" }, { "high" } };
static const PlTerm supplies[] = { { "normal" }, { "poor" }, { "abundant" } };

const PlVocabulary pl_confidences = PL_VOCABULARY (confidences);
const PlVocabulary pl_supplies = PL_VOCABULARY (supplies);
const PlVocabulary pl_colours = PL_VOCABULARY (colours);
const PlVocabulary pl_echelons = PL_VOCABULARY (echelons);

static void
clear_remarks (PlRemarks *self)
{
  g_free (self->commander);
  g_free (self->notes);
}

void
pl_remarks_copy (PlRemarks *self, const PlRemarks *other)
{
  *self = (PlRemarks){ g_strdup (other->commander), g_strdup (other->notes) };
}

static void
free_stand (gpointer data)
{
  PlStand *stand = data;

  clear_remarks (&stand->remarks);
  g_free (stand->name);
  g_free (stand);
}

static void
free_unit (gpointer data)
{
  PlUnit *unit = data;

  clear_remarks (&unit->remarks);
  g_ptr_array_unref (unit->stands);
  g_free (unit->name);
  g_free (unit->pattern);
  g_free (unit->player);
  g_free (unit);
}

static void
free_formation (gpointer data)
{
  PlFormation *formation = data;

  clear_remarks (&formation->remarks);
  g_free (formation->name);
  g_free (formation->pattern);
  g_free (formation);
}

static void
free_side (gpointer data)
{
  PlSide *side = data;

  clear_remarks (&side->remarks);
  g_ptr_array_unref (side->units);
  g_ptr_array_unref (side->players);
  g_ptr_array_unref (side->formations);
  g_free (side->name);
  g_free (side);
}

static void
clear_roster (gpointer data)
{
  PlRoster *self = data;

  for (int tier = 0; tier < PL_N_TIERS; tier++)
    g_hash_table_unref (self->by_id[tier]);
  g_ptr_array_unref (self->sides);
}

PlRoster *
pl_roster_new (void)
{
  PlRoster *self = g_atomic_rc_box_new0 (PlRoster);

  self->sides = g_ptr_array_new_with_free_func (free_side);
  for (int tier = 0; tier < PL_N_TIERS; tier++)
    self->by_id[tier] = g_hash_table_new (NULL, NULL);

  return self;
}

static gpointer
find (const PlRoster *self, PlTier tier, PlId id)
{
  return g_hash_table_lookup (self->by_id[tier], GINT_TO_POINTER (id));
}

static void
copy_unit (PlRoster *self, PlSide *side, const PlUnit *original)
{
  PlUnit *unit = pl_roster_add_unit (self, side, original->id, original->name, original->echelon);

  unit->formation =
      original->formation != NULL ? find (self, PL_TIER_FORMATION, original->formation->id) : NULL;
  unit->pattern = g_strdup (original->pattern);
  unit->batch = original->batch;
  unit->player = g_strdup (original->player);
  pl_remarks_copy (&unit->remarks, &original->remarks);

  for (guint i = 0; i < original->stands->len; i++)
    {
      const PlStand *old = g_ptr_array_index (original->stands, i);
      PlStand *stand =
          pl_roster_add_stand (self, unit, old->id, old->name, old->type, old->quality);

      stand->assignment = old->assignment;
      stand->is_untried = old->is_untried;
      stand->is_reservist = old->is_reservist;
      pl_remarks_copy (&stand->remarks, &old->remarks);
    }
}

static void
copy_side (PlRoster *self, const PlSide *original)
{
  PlSide *side = pl_roster_add_side (self, original->id, original->name, original->colour);

  pl_remarks_copy (&side->remarks, &original->remarks);
  side->is_blooded = original->is_blooded;
  for (guint i = 0; i < original->players->len; i++)
    pl_side_add_player (side, g_ptr_array_index (original->players, i));

  for (guint i = 0; i < original->formations->len; i++)
    {
      const PlFormation *old = g_ptr_array_index (original->formations, i);
      PlFormation *formation =
          pl_roster_add_formation (self, side, old->id, old->name, old->echelon);

      formation->pattern = g_strdup (old->pattern);
      pl_remarks_copy (&formation->remarks, &old->remarks);
    }

  for (guint i = 0; i < original->units->len; i++)
    copy_unit (self, side, g_ptr_array_index (original->units, i));
}

PlRoster *
pl_roster_copy (const PlRoster *self)
{
  PlRoster *copy = pl_roster_new ();

  for (guint i = 0; i < self->sides->len; i++)
    copy_side (copy, g_ptr_array_index (self->sides, i));

  return copy;
}

void
pl_roster_unref (PlRoster *self)
{
  g_atomic_rc_box_release_full (self, clear_roster);
}

static gpointer
enrol (PlRoster *self, PlTier tier, PlId id, GPtrArray *fellows, gconstpointer values, gsize size)
{
  gpointer element = g_memdup2 (values, size);

  g_ptr_array_add (fellows, element);
  g_hash_table_insert (self->by_id[tier], GINT_TO_POINTER (id), element);

  return element;
}

PlSide *
pl_roster_add_side (PlRoster *self, PlId id, const char *name, PlColour colour)
{
  PlSide side = { id,
                  g_strdup (name),
                  colour,
                  g_ptr_array_new_with_free_func (free_formation),
                  g_ptr_array_new_with_free_func (free_unit),
                  .players = g_ptr_array_new_with_free_func (g_free) };

  return enrol (self, PL_TIER_SIDE, id, self->sides, &side, sizeof side);
}

PlFormation *
pl_roster_add_formation (PlRoster *self, PlSide *side, PlId id, const char *name, PlEchelon echelon)
{
  PlFormation formation = { id, side, g_strdup (name), echelon };

  return enrol (self, PL_TIER_FORMATION, id, side->formations, &formation, sizeof formation);
}

PlUnit *
pl_roster_add_unit (PlRoster *self, PlSide *side, PlId id, const char *name, PlEchelon echelon)
{
  PlUnit unit = { id,      side, g_strdup (name),
                  echelon, NULL, g_ptr_array_new_with_free_func (free_stand) };

  return enrol (self, PL_TIER_UNIT, id, side->units, &unit, sizeof unit);
}

PlStand *
pl_roster_add_stand (
    PlRoster *self, PlUnit *unit, PlId id, const char *name, int type, PlQuality quality)
{
  PlStand stand = { id, unit, g_strdup (name), type, quality };

  return enrol (self, PL_TIER_STAND, id, unit->stands, &stand, sizeof stand);
}

static void
strike_off (PlRoster *self, PlTier tier, PlId id, GPtrArray *fellows)
{
  g_ptr_array_remove (fellows, find (self, tier, id));
  g_hash_table_remove (self->by_id[tier], GINT_TO_POINTER (id));
}

void
pl_roster_remove_stand (PlRoster *self, PlStand *stand)
{
  strike_off (self, PL_TIER_STAND, stand->id, stand->unit->stands);
}

void
pl_roster_remove_unit (PlRoster *self, PlUnit *unit)
{
  while (unit->stands->len > 0)
    pl_roster_remove_stand (self, g_ptr_array_index (unit->stands, 0));
  strike_off (self, PL_TIER_UNIT, unit->id, unit->side->units);
}

void
pl_roster_remove_formation (PlRoster *self, PlFormation *formation)
{
  const GPtrArray *units = formation->side->units;

  for (guint i = units->len; i > 0; i--)
    if (((const PlUnit *) g_ptr_array_index (units, i - 1))->formation == formation)
      pl_roster_remove_unit (self, g_ptr_array_index (units, i - 1));
  strike_off (self, PL_TIER_FORMATION, formation->id, formation->side->formations);
}

void
pl_roster_remove_side (PlRoster *self, PlSide *side)
{
  while (side->units->len > 0)
    pl_roster_remove_unit (self, g_ptr_array_index (side->units, 0));
  while (side->formations->len > 0)
    pl_roster_remove_formation (self, g_ptr_array_index (side->formations, 0));
  strike_off (self, PL_TIER_SIDE, side->id, self->sides);
}

static void
transfer (gpointer element, GPtrArray *from, GPtrArray *to, gconstpointer before)
{
  guint index = 0;

  if (element == before)
    return;

  g_ptr_array_find (from, element, &index);
  g_ptr_array_steal_index (from, index);
  if (!g_ptr_array_find (to, before, &index))
    index = to->len;
  g_ptr_array_insert (to, (int) index, element);
}

void
pl_stand_move (PlStand *self, PlUnit *unit, const PlStand *before)
{
  transfer (self, self->unit->stands, unit->stands, before);
  self->unit = unit;
}

void
pl_unit_move (PlUnit *self, PlSide *side, PlFormation *formation, const PlUnit *before)
{
  transfer (self, self->side->units, side->units, before);
  if (side != self->side)
    g_clear_pointer (&self->player, g_free);
  self->side = side;
  self->formation = formation;
}

void
pl_formation_move (PlFormation *self, PlSide *side, const PlFormation *before)
{
  const GPtrArray *units = self->side->units;

  for (guint i = 0; side != self->side && i < units->len;)
    if (((const PlUnit *) g_ptr_array_index (units, i))->formation == self)
      pl_unit_move (g_ptr_array_index (units, i), side, self, NULL);
    else
      i++;

  transfer (self, self->side->formations, side->formations, before);
  self->side = side;
}

const PlSide *
pl_roster_find_side (const PlRoster *self, PlId id)
{
  return find (self, PL_TIER_SIDE, id);
}

const PlFormation *
pl_roster_find_formation (const PlRoster *self, PlId id)
{
  return find (self, PL_TIER_FORMATION, id);
}

const PlUnit *
pl_roster_find_unit (const PlRoster *self, PlId id)
{
  return find (self, PL_TIER_UNIT, id);
}

const PlStand *
pl_roster_find_stand (const PlRoster *self, PlId id)
{
  return find (self, PL_TIER_STAND, id);
}

guint
pl_roster_count_stands (const PlRoster *self)
{
  return g_hash_table_size (self->by_id[PL_TIER_STAND]);
}

gboolean
pl_roster_fields (const PlRoster *self, int type)
{
  GHashTableIter iter;
  gpointer stand;

  g_hash_table_iter_init (&iter, self->by_id[PL_TIER_STAND]);
  while (g_hash_table_iter_next (&iter, NULL, &stand))
    if (((const PlStand *) stand)->type == type)
      return TRUE;

  return FALSE;
}

void
pl_side_add_player (PlSide *self, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (self->players, name, g_str_equal, NULL))
    g_ptr_array_add (self->players, g_strdup (name));
}

void
pl_unit_set_player (PlUnit *self, const char *name)
{
  g_autofree char *old = self->player;

  self->player = g_strdup (name);
  if (name != NULL && g_strcmp0 (old, name) != 0)
    pl_side_add_player (self->side, name);
}

gboolean
pl_roster_side_has_unit (const PlRoster *self, PlId side, PlId unit)
{
  const PlUnit *found = pl_roster_find_unit (self, unit);

  return found != NULL && found->side->id == side;
}
