/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-transfers.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "rules/campaign/pl-standing.h"

typedef struct
{
  PlRosterEdit *edit;
  const PlCampaign *source;
  GHashTable *batches; /* from the source's to the copy's */
  GHashTable *ids;     /* the same for elements, or NULL */
} Copying;

static PlId
note_copy (const Copying *self, PlId original, PlId copy)
{
  if (self->ids != NULL)
    g_hash_table_insert (self->ids, GINT_TO_POINTER (original), GINT_TO_POINTER (copy));

  return copy;
}

gboolean
pl_transfers_can_move (const PlRoster *roster, const GArray *ids, PlId target)
{
  g_autoptr (GArray) elements = pl_element_list_outermost (roster, ids);
  PlElement place;

  if (elements->len == 0 || !pl_element_find (roster, target, &place))
    return FALSE;

  for (guint i = 0; i < elements->len; i++)
    {
      const PlElement *element = &g_array_index (elements, PlElement, i);

      if (element->tier == PL_TIER_SIDE || element->tier < place.tier || element->id == target
          || (element->tier == PL_TIER_STAND && place.unit == NULL))
        return FALSE;
    }

  return TRUE;
}

/* The first of @ids' stands that has fought, other than those of side @spared. */
static const PlStand *
find_veteran (const PlCampaign *campaign, const GArray *ids, const PlSide *spared)
{
  g_autoptr (GPtrArray) stands = pl_element_list_stands (campaign->roster, ids);

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);

      if (stand->unit->side != spared && pl_standing_has_fought (campaign, stand))
        return stand;
    }

  return NULL;
}

gboolean
pl_transfers_move (PlRosterEdit *edit, const GArray *ids, PlId target, GError **error)
{
  g_autoptr (GArray) elements = pl_element_list_outermost (edit->campaign->roster, ids);
  PlElement place = pl_roster_edit_find (edit, target);
  const PlStand *veteran = find_veteran (edit->campaign, ids, place.side);

  g_assert (pl_transfers_can_move (edit->campaign->roster, ids, target));

  if (veteran != NULL)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                   _ ("%s has fought for %s, and cannot change sides."), veteran->name,
                   veteran->unit->side->name);
      return FALSE;
    }

  for (guint i = 0; i < elements->len; i++)
    {
      const PlElement *element = &g_array_index (elements, PlElement, i);

      if (element->tier == PL_TIER_STAND)
        pl_stand_move (element->stand, place.unit, place.stand);
      else if (element->tier == PL_TIER_UNIT)
        pl_unit_move (element->unit, place.side, place.formation, place.unit);
      else
        pl_formation_move (element->formation, place.side, place.formation);
    }

  return TRUE;
}

static gboolean
check_side_is_spare (const PlCampaign *campaign, const PlSide *side, GError **error)
{
  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      const PlScenario *scenario = g_ptr_array_index (campaign->scenarios, i);

      if (scenario->forces[0].side == side->id || scenario->forces[1].side == side->id)
        {
          g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                       _ ("%s is a side in “%s”, and cannot be deleted."), side->name,
                       scenario->title);
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
pl_transfers_delete (PlRosterEdit *edit, const GArray *ids, GError **error)
{
  PlRoster *roster = edit->campaign->roster;
  g_autoptr (GArray) elements = pl_element_list_outermost (roster, ids);
  const PlStand *veteran = find_veteran (edit->campaign, ids, NULL);

  for (guint i = 0; i < elements->len; i++)
    if (g_array_index (elements, PlElement, i).tier == PL_TIER_SIDE
        && !check_side_is_spare (edit->campaign, g_array_index (elements, PlElement, i).side,
                                 error))
      return FALSE;

  if (veteran != NULL)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                   _ ("%s has fought, so it stays in the campaign’s records."), veteran->name);
      return FALSE;
    }

  for (guint i = 0; i < elements->len; i++)
    {
      const PlElement *element = &g_array_index (elements, PlElement, i);

      if (element->tier == PL_TIER_STAND)
        pl_roster_remove_stand (roster, element->stand);
      else if (element->tier == PL_TIER_UNIT)
        pl_roster_remove_unit (roster, element->unit);
      else if (element->tier == PL_TIER_FORMATION)
        pl_roster_remove_formation (roster, element->formation);
      else
        pl_roster_remove_side (roster, element->side);
    }

  return TRUE;
}

static PlId
copy_stand (const Copying *self, const PlStand *original, PlUnit *unit, gboolean keeps_name)
{
  PlStanding standing = pl_standing_of (self->source, original);
  PlStand *stand;

  if (pl_standing_is_lost (standing))
    return 0;

  stand = pl_roster_edit_add_stand (self->edit, unit, keeps_name ? original->name : NULL,
                                    pl_catalogue_get (self->source->catalogue, original->type),
                                    standing.is_tried ? standing.level : original->quality);
  stand->assignment = original->assignment;
  stand->is_reservist = original->is_reservist && !standing.is_tried;
  stand->is_untried =
      !standing.is_tried
      && (original->is_untried
          || (!original->unit->side->is_blooded && self->source->policy.has_untried_penalty
              && !self->edit->campaign->policy.has_untried_penalty));
  pl_remarks_copy (&stand->remarks, &original->remarks);

  return note_copy (self, original->id, stand->id);
}

static PlId
copy_unit (const Copying *self, const PlUnit *original, const PlElement *parent)
{
  g_autofree char *name = pl_roster_edit_take_name (self->edit, parent, original->name);
  PlUnit *unit = pl_roster_edit_add_unit (self->edit, parent, name, original->echelon);
  const PlDesignator *designator = pl_roster_edit_designator (self->edit, parent->side);
  gpointer batch = GINT_TO_POINTER (original->batch);
  gboolean keeps_names = TRUE;

  if (batch != NULL && !g_hash_table_contains (self->batches, batch))
    g_hash_table_insert (self->batches, batch, GINT_TO_POINTER (unit->id));
  unit->batch = GPOINTER_TO_INT (g_hash_table_lookup (self->batches, batch));
  unit->pattern = g_strdup (original->pattern);
  pl_unit_set_player (unit, original->player);
  pl_remarks_copy (&unit->remarks, &original->remarks);

  for (guint i = 0; i < original->stands->len; i++)
    keeps_names &= !pl_designator_is_taken (
        designator, ((const PlStand *) g_ptr_array_index (original->stands, i))->name);
  for (guint i = 0; i < original->stands->len; i++)
    copy_stand (self, g_ptr_array_index (original->stands, i), unit, keeps_names);

  return note_copy (self, original->id, unit->id);
}

static PlElement
copy_side_heading (const Copying *self, const PlSide *original)
{
  g_autofree char *name = pl_roster_edit_take_name (self->edit, NULL, original->name);
  PlSide *side = pl_roster_edit_add_side (self->edit, name, original->colour);

  pl_remarks_copy (&side->remarks, &original->remarks);
  side->is_blooded = original->is_blooded;

  return pl_element_of_side (side);
}

static PlElement
copy_formation_heading (const Copying *self, const PlFormation *original, const PlElement *side)
{
  g_autofree char *name = pl_roster_edit_take_name (self->edit, side, original->name);
  PlFormation *formation =
      pl_roster_edit_add_formation (self->edit, side->side, name, original->echelon);

  formation->pattern = g_strdup (original->pattern);
  pl_remarks_copy (&formation->remarks, &original->remarks);

  return pl_element_of_formation (formation);
}

static PlId
copy_element (const Copying *self, const PlElement *element, const PlElement *parent)
{
  g_autoptr (GArray) children = NULL;
  PlElement copy;

  g_assert (parent != NULL || element->tier == PL_TIER_SIDE);

  if (element->tier == PL_TIER_STAND)
    return copy_stand (self, element->stand, parent->unit, FALSE);
  if (element->tier == PL_TIER_UNIT)
    return copy_unit (self, element->unit, parent);

  if (element->tier == PL_TIER_FORMATION)
    copy = copy_formation_heading (self, element->formation, parent);
  else
    copy = parent != NULL ? *parent : copy_side_heading (self, element->side);

  children = pl_element_list_children (element);
  for (guint i = 0; i < children->len; i++)
    copy_element (self, &g_array_index (children, PlElement, i), &copy);

  return copy.id;
}

PlId
pl_transfers_copy (PlRosterEdit *edit,
                   const PlCampaign *source,
                   const PlElement *element,
                   const PlElement *parent)
{
  g_autoptr (GHashTable) batches = g_hash_table_new (NULL, NULL);

  return copy_element (&(Copying){ edit, source, batches }, element, parent);
}

GHashTable *
pl_transfers_copy_units (PlRosterEdit *edit,
                         const PlCampaign *source,
                         const PlSide *side,
                         const GPtrArray *units)
{
  g_autoptr (GHashTable) batches = g_hash_table_new (NULL, NULL);
  const Copying copying = { edit, source, batches, g_hash_table_new (NULL, NULL) };
  PlElement top = copy_side_heading (&copying, side);

  note_copy (&copying, side->id, top.id);
  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (units, i);
      PlElement parent = top;

      if (unit->formation != NULL)
        {
          PlId id = GPOINTER_TO_INT (
              g_hash_table_lookup (copying.ids, GINT_TO_POINTER (unit->formation->id)));

          parent = id != 0 ? pl_roster_edit_find (edit, id)
                           : copy_formation_heading (&copying, unit->formation, &top);
          note_copy (&copying, unit->formation->id, parent.id);
        }

      copy_unit (&copying, unit, &parent);
    }

  return copying.ids;
}

GArray *
pl_transfers_duplicate (PlRosterEdit *edit, const PlCampaign *source, const GArray *ids)
{
  g_autoptr (GArray) elements = pl_element_list_outermost (source->roster, ids);
  g_autoptr (GHashTable) batches = g_hash_table_new (NULL, NULL);
  GArray *copies = g_array_new (FALSE, FALSE, sizeof (PlId));

  for (guint i = 0; i < elements->len; i++)
    {
      const PlElement *element = &g_array_index (elements, PlElement, i);
      PlElement parent;
      gboolean has_parent =
          pl_element_find (edit->campaign->roster, pl_element_parent (element), &parent);
      PlId copy =
          copy_element (&(Copying){ edit, source, batches }, element, has_parent ? &parent : NULL);

      if (copy != 0)
        g_array_append_val (copies, copy);
    }

  return copies;
}
