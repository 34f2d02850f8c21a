/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-roster-edit.h"

#include "model/pl-type-draft.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-postings.h"
#include "rules/campaign/pl-programme.h"

/* Battles and batches go on naming units that are gone, so those ids are not used again. */
static PlId
find_highest_id (const PlCampaign *campaign)
{
  PlId highest = 0;

  for (int tier = 0; tier < PL_N_TIERS; tier++)
    {
      GHashTableIter iter;
      gpointer id;
      gpointer element;

      g_hash_table_iter_init (&iter, campaign->roster->by_id[tier]);
      while (g_hash_table_iter_next (&iter, &id, &element))
        highest = MAX (highest, MAX (GPOINTER_TO_INT (id),
                                     tier == PL_TIER_UNIT ? ((const PlUnit *) element)->batch : 0));
    }

  for (guint i = 0; i < campaign->battles->len; i++)
    {
      const PlState *opening =
          ((const PlBattle *) g_ptr_array_index (campaign->battles, i))->opening;

      for (int j = 0; j < opening->n_stands; j++)
        highest = MAX (highest, MAX (opening->stands[j].unit, opening->stands[j].formation));
    }

  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    highest = MAX (highest, pl_ledger_entry (campaign->ledger, i)->other);

  return highest;
}

PlRosterEdit *
pl_roster_edit_new (const PlCampaign *campaign)
{
  PlRosterEdit *self = g_new (PlRosterEdit, 1);

  *self = (PlRosterEdit){
    pl_campaign_copy (campaign),
    pl_campaign_copy (campaign),
    find_highest_id (campaign) + 1,
    g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pl_stand_type_unref, NULL),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pl_designator_free),
  };

  pl_roster_unref (self->campaign->roster);
  self->campaign->roster = pl_roster_copy (campaign->roster);
  pl_campaign_set_catalogue (self->campaign, pl_catalogue_copy (campaign->catalogue));

  return self;
}

void
pl_roster_edit_free (PlRosterEdit *self)
{
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  pl_campaign_unref (self->original);
  g_hash_table_unref (self->types);
  g_hash_table_unref (self->names);
  g_hash_table_unref (self->designators);
  g_free (self);
}

static gboolean
is_on_side (const PlCampaign *campaign, PlId id, PlId side)
{
  const PlStand *stand = pl_roster_find_stand (campaign->roster, id);

  return stand != NULL && stand->unit->side->id == side;
}

/* Its set position would make its new unit look like a detachment, which no slot takes. */
static gboolean
has_joined_unnamed_unit (const PlRosterEdit *self, const PlForce *force, PlId id)
{
  const PlStand *before = pl_roster_find_stand (self->original->roster, id);
  PlId unit = pl_roster_find_stand (self->campaign->roster, id)->unit->id;

  return before != NULL && before->unit->id != unit && pl_force_find_call (force, unit) == NULL
         && pl_force_find_call (force, 0) != NULL;
}

/* Units and stands that are gone leave the scenario, and any that can no longer ride start on foot.
 * Returns whether there were any. */
static gboolean
mend_force (const PlRosterEdit *self, PlForce *force, gboolean is_begun)
{
  const PlCampaign *campaign = self->campaign;
  gboolean has_changed = pl_fire_plan_mend (&force->fire_plan, campaign->roster, force->side);

  for (guint i = force->calls->len; i-- > 0;)
    {
      PlId id = pl_force_call (force, i)->unit;

      if (id != 0 && !pl_roster_side_has_unit (campaign->roster, force->side, id))
        {
          g_array_remove_index (force->calls, i);
          has_changed = TRUE;
        }
    }

  for (guint i = force->pledges->len; i-- > 0;)
    if (!pl_roster_side_has_unit (campaign->roster, force->side,
                                  g_array_index (force->pledges, PlPledge, i).unit))
      {
        g_array_remove_index (force->pledges, i);
        has_changed = TRUE;
      }

  for (guint i = force->placements->len; i-- > 0;)
    {
      PlId id = pl_force_placement (force, i)->stand;

      if (!is_on_side (campaign, id, force->side)
          || (!is_begun && has_joined_unnamed_unit (self, force, id)))
        {
          g_array_remove_index (force->placements, i);
          has_changed = TRUE;
        }
    }

  for (guint i = 0; i < force->placements->len; i++)
    {
      PlPlacement *placement = pl_force_placement (force, i);

      if (placement->carrier != 0
          && (pl_force_find_placement (force, placement->carrier) == NULL
              || !pl_deployment_can_ride (campaign, force, i, placement->stand,
                                          placement->carrier)))
        {
          placement->carrier = 0;
          has_changed = TRUE;
        }
    }

  return has_changed;
}

PlCampaign *
pl_roster_edit_finish (PlRosterEdit *self)
{
  GPtrArray *scenarios = self->campaign->scenarios;

  for (guint i = 0; i < scenarios->len; i++)
    {
      g_autoptr (PlScenario) mended = pl_scenario_copy (g_ptr_array_index (scenarios, i));
      gboolean has_changed = FALSE;

      for (int side = 0; side < PL_N_SIDES; side++)
        has_changed |=
            mend_force (self, &mended->forces[side], pl_campaign_has_begun (self->campaign, i));

      if (has_changed)
        {
          pl_scenario_unref (g_ptr_array_index (scenarios, i));
          g_ptr_array_index (scenarios, i) = g_steal_pointer (&mended);
        }
    }

  pl_programme_mend_course (self->campaign);
  pl_postings_record (self->campaign, self->original);

  return g_steal_pointer (&self->campaign);
}

PlElement
pl_roster_edit_find (const PlRosterEdit *self, PlId id)
{
  PlElement element;

  if (!pl_element_find (self->campaign->roster, id, &element))
    g_assert_not_reached ();

  return element;
}

/* Users' ids are made from names, so two people can give one id to different things. */
static gboolean
is_something_else (const PlStandType *type, const PlStandType *own)
{
  return type->kind != own->kind
         || (type->source == PL_SOURCE_USER && own->source == PL_SOURCE_USER
             && !pl_stand_type_is_rated_like (type, own));
}

static int
append_namesake (PlCatalogue *catalogue, const PlStandType *type)
{
  g_autoptr (PlStandType) copy = pl_stand_type_copy (type);

  g_free (copy->id);
  copy->id = pl_catalogue_make_id (catalogue, type->id);

  return pl_catalogue_append (catalogue, pl_type_draft_finish (copy));
}

int
pl_roster_edit_adopt (PlRosterEdit *self, const PlStandType *type)
{
  PlCatalogue *catalogue = self->campaign->catalogue;
  int index = GPOINTER_TO_INT (g_hash_table_lookup (self->types, type)) - 1;

  if (index != PL_NONE)
    return index;

  index = pl_campaign_find_type (self->campaign, type->id);
  if (index == PL_NONE)
    index = pl_catalogue_append (catalogue, type);
  else if (is_something_else (type, pl_catalogue_get (catalogue, index)))
    index = append_namesake (catalogue, type);
  g_hash_table_insert (self->types, pl_stand_type_ref (type), GINT_TO_POINTER (index + 1));

  return index;
}

PlDesignator *
pl_roster_edit_designator (PlRosterEdit *self, const PlSide *side)
{
  gpointer key = GINT_TO_POINTER (side->id);

  if (!g_hash_table_contains (self->designators, key))
    g_hash_table_insert (self->designators, key, pl_designator_new (side));

  return g_hash_table_lookup (self->designators, key);
}

static GHashTable *
find_names (PlRosterEdit *self, const PlElement *parent)
{
  const GPtrArray *sides = self->campaign->roster->sides;
  gpointer key = GINT_TO_POINTER (parent != NULL ? parent->id : 0);
  GHashTable *names = g_hash_table_lookup (self->names, key);
  g_autoptr (GArray) children = NULL;

  if (names != NULL)
    return names;

  names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_insert (self->names, key, names);

  children = parent != NULL ? pl_element_list_children (parent) : NULL;
  for (guint i = 0; children != NULL && i < children->len; i++)
    g_hash_table_add (names, g_strdup (pl_element_name (&g_array_index (children, PlElement, i))));
  for (guint i = 0; children == NULL && i < sides->len; i++)
    g_hash_table_add (names, g_strdup (((const PlSide *) g_ptr_array_index (sides, i))->name));

  return names;
}

char *
pl_roster_edit_take_name (PlRosterEdit *self, const PlElement *parent, const char *name)
{
  GHashTable *taken = find_names (self, parent);
  char *candidate = g_strdup (name);

  for (int number = 2; !g_hash_table_add (taken, g_strdup (candidate)); number++)
    {
      g_free (candidate);
      candidate = g_strdup_printf ("%s %d", name, number);
    }

  return candidate;
}

PlSide *
pl_roster_edit_add_side (PlRosterEdit *self, const char *name, PlColour colour)
{
  return pl_roster_add_side (self->campaign->roster, self->next_id++, name, colour);
}

PlFormation *
pl_roster_edit_add_formation (PlRosterEdit *self, PlSide *side, const char *name, PlEchelon echelon)
{
  return pl_roster_add_formation (self->campaign->roster, side, self->next_id++, name, echelon);
}

PlUnit *
pl_roster_edit_add_unit (PlRosterEdit *self,
                         const PlElement *parent,
                         const char *name,
                         PlEchelon echelon)
{
  PlUnit *unit =
      pl_roster_add_unit (self->campaign->roster, parent->side, self->next_id++, name, echelon);

  unit->formation = parent->formation;

  return unit;
}

PlStand *
pl_roster_edit_add_stand (
    PlRosterEdit *self, PlUnit *unit, const char *name, const PlStandType *type, PlQuality quality)
{
  PlDesignator *designator = pl_roster_edit_designator (self, unit->side);
  g_autofree char *given = name != NULL ? g_strdup (name)
                           : type->profile != NULL
                               ? pl_designator_name_figure (designator, unit, type->name)
                               : pl_designator_next (designator, unit);

  pl_designator_take (designator, given);

  return pl_roster_add_stand (self->campaign->roster, unit, self->next_id++, given,
                              pl_roster_edit_adopt (self, type), quality);
}
