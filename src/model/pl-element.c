/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-element.h"

#include "base/pl-text.h"

PlElement
pl_element_of_side (const PlSide *side)
{
  return (PlElement){ PL_TIER_SIDE, side->id, (PlSide *) side };
}

PlElement
pl_element_of_formation (const PlFormation *formation)
{
  return (PlElement){ PL_TIER_FORMATION, formation->id, formation->side,
                      (PlFormation *) formation };
}

PlElement
pl_element_of_unit (const PlUnit *unit)
{
  return (PlElement){ PL_TIER_UNIT, unit->id, unit->side, unit->formation, (PlUnit *) unit };
}

static PlElement
element_of_stand (const PlStand *stand)
{
  PlUnit *unit = stand->unit;

  return (
      PlElement){ PL_TIER_STAND, stand->id, unit->side, unit->formation, unit, (PlStand *) stand };
}

gboolean
pl_element_find (const PlRoster *roster, PlId id, PlElement *element)
{
  const PlStand *stand = pl_roster_find_stand (roster, id);
  const PlUnit *unit = pl_roster_find_unit (roster, id);
  const PlFormation *formation = pl_roster_find_formation (roster, id);
  const PlSide *side = pl_roster_find_side (roster, id);

  if (stand != NULL)
    *element = element_of_stand (stand);
  else if (unit != NULL)
    *element = pl_element_of_unit (unit);
  else if (formation != NULL)
    *element = pl_element_of_formation (formation);
  else if (side != NULL)
    *element = pl_element_of_side (side);
  else
    return FALSE;

  return TRUE;
}

static char **
get_name (const PlElement *self)
{
  if (self->unit != NULL)
    return self->stand != NULL ? &self->stand->name : &self->unit->name;

  return self->formation != NULL ? &self->formation->name : &self->side->name;
}

static PlRemarks *
get_remarks (const PlElement *self)
{
  if (self->unit != NULL)
    return self->stand != NULL ? &self->stand->remarks : &self->unit->remarks;

  return self->formation != NULL ? &self->formation->remarks : &self->side->remarks;
}

const char *
pl_element_name (const PlElement *self)
{
  return *get_name (self);
}

const PlRemarks *
pl_element_remarks (const PlElement *self)
{
  return get_remarks (self);
}

PlEchelon
pl_element_echelon (const PlElement *self)
{
  return self->unit != NULL ? self->unit->echelon : self->formation->echelon;
}

/* Takes @text. */
static void
replace (char **field, char *text)
{
  g_free (*field);
  *field = text;
  if (*text == '\0')
    g_clear_pointer (field, g_free);
}

void
pl_element_set_name (const PlElement *self, const char *typed)
{
  g_autofree char *name = pl_text_tidy (typed);

  if (*name != '\0')
    replace (get_name (self), g_steal_pointer (&name));
}

void
pl_element_set_commander (const PlElement *self, const char *typed)
{
  replace (&get_remarks (self)->commander, pl_text_tidy (typed));
}

void
pl_element_set_notes (const PlElement *self, const char *typed)
{
  replace (&get_remarks (self)->notes, pl_text_tidy_lines (typed));
}

PlId
pl_element_parent (const PlElement *self)
{
  if (self->tier == PL_TIER_STAND)
    return self->unit->id;
  if (self->tier == PL_TIER_UNIT && self->formation != NULL)
    return self->formation->id;

  return self->tier == PL_TIER_SIDE ? 0 : self->side->id;
}

static void
add (GArray *elements, PlElement element)
{
  g_array_append_val (elements, element);
}

GArray *
pl_element_list_children (const PlElement *self)
{
  GArray *children = g_array_new (FALSE, FALSE, sizeof (PlElement));

  for (guint i = 0; self->tier == PL_TIER_SIDE && i < self->side->formations->len; i++)
    add (children, pl_element_of_formation (g_ptr_array_index (self->side->formations, i)));

  for (guint i = 0; self->tier < PL_TIER_UNIT && i < self->side->units->len; i++)
    if (((const PlUnit *) g_ptr_array_index (self->side->units, i))->formation == self->formation)
      add (children, pl_element_of_unit (g_ptr_array_index (self->side->units, i)));

  for (guint i = 0; self->tier == PL_TIER_UNIT && i < self->unit->stands->len; i++)
    add (children, element_of_stand (g_ptr_array_index (self->unit->stands, i)));

  return children;
}

void
pl_element_gather_stands (const PlElement *self, GPtrArray *stands)
{
  if (self->tier == PL_TIER_STAND)
    g_ptr_array_add (stands, self->stand);
  if (self->tier == PL_TIER_UNIT)
    g_ptr_array_extend (stands, self->unit->stands, NULL, NULL);

  for (guint i = 0; self->tier < PL_TIER_UNIT && i < self->side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (self->side->units, i);

      if (self->tier == PL_TIER_SIDE || unit->formation == self->formation)
        g_ptr_array_extend (stands, unit->stands, NULL, NULL);
    }
}

static gboolean
is_inside_any (const PlRoster *roster, PlElement element, GHashTable *ids)
{
  while (pl_element_find (roster, pl_element_parent (&element), &element))
    if (g_hash_table_contains (ids, GINT_TO_POINTER (element.id)))
      return TRUE;

  return FALSE;
}

GArray *
pl_element_list_outermost (const PlRoster *roster, const GArray *ids)
{
  g_autoptr (GHashTable) named = g_hash_table_new (NULL, NULL);
  GArray *elements = g_array_new (FALSE, FALSE, sizeof (PlElement));
  PlElement element;

  for (guint i = 0; i < ids->len; i++)
    g_hash_table_add (named, GINT_TO_POINTER (g_array_index (ids, PlId, i)));

  for (guint i = 0; i < ids->len; i++)
    if (pl_element_find (roster, g_array_index (ids, PlId, i), &element)
        && !is_inside_any (roster, element, named))
      add (elements, element);

  return elements;
}

GPtrArray *
pl_element_list_stands (const PlRoster *roster, const GArray *ids)
{
  g_autoptr (GArray) elements = pl_element_list_outermost (roster, ids);
  GPtrArray *stands = g_ptr_array_new ();

  for (guint i = 0; i < elements->len; i++)
    pl_element_gather_stands (&g_array_index (elements, PlElement, i), stands);

  return stands;
}

GPtrArray *
pl_element_list_all_stands (const PlRoster *roster)
{
  GPtrArray *stands = g_ptr_array_new ();

  for (guint i = 0; i < roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (roster->sides, i));

      pl_element_gather_stands (&side, stands);
    }

  return stands;
}
