/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <roster> and <ledger>: the forces, and what has happened to them. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

typedef struct
{
  PlXml *xml;
  PlCampaign *campaign;
  GHashTable *ids;
} RosterXml;

static void
id_attribute (const RosterXml *self, PlId *id)
{
  pl_xml_int (self->xml, "id", id, 1, PL_MAX_ID);
  if (!g_hash_table_add (self->ids, GINT_TO_POINTER (*id)))
    pl_xml_fail (self->xml, _ ("the id %d is used twice"), *id);
}

/* @stand is NULL when reading. */
static void
stand_xml (const RosterXml *self, PlUnit *unit, const PlStand *stand)
{
  const PlCampaign *campaign = self->campaign;
  PlStand values = stand != NULL ? *stand : (PlStand){ 0 };
  g_autofree char *name = g_strdup (values.name);
  g_autofree char *type =
      stand != NULL ? g_strdup (pl_catalogue_get (campaign->catalogue, stand->type)->id) : NULL;

  id_attribute (self, &values.id);
  pl_xml_string (self->xml, "name", &name);
  pl_xml_string (self->xml, "type", &type);
  pl_xml_term (self->xml, "quality", &pl_qualities, (int *) &values.quality);
  pl_xml_flag (self->xml, "recon", &values.assignment.is_recon);
  pl_xml_flag (self->xml, "organic", &values.assignment.is_organic);
  pl_xml_flag (self->xml, "massed", &values.assignment.is_massed);
  if (pl_xml_has (self->xml, "battery", values.assignment.battery != 0))
    pl_xml_int (self->xml, "battery", &values.assignment.battery, 1, PL_MAX_ID);

  if (stand != NULL)
    return;

  values.type = pl_catalogue_find (campaign->catalogue, type, campaign->year);
  if (values.type == PL_NONE)
    pl_xml_fail (self->xml, _ ("the catalogue has no type “%s” that is in service by %d"), type,
                 campaign->year);
  else
    pl_roster_add_stand (campaign->roster, unit, values.id, name, values.type, values.quality)
        ->assignment = values.assignment;
}

static gpointer
item_to_write (const RosterXml *self, const GPtrArray *items, guint index)
{
  return pl_xml_is_reading (self->xml) ? NULL : g_ptr_array_index (items, index);
}

static void
unit_xml (const RosterXml *self, PlSide *side, PlUnit *unit)
{
  PlUnit values = unit != NULL ? *unit : (PlUnit){ 0 };
  g_autofree char *name = g_strdup (values.name);

  id_attribute (self, &values.id);
  pl_xml_string (self->xml, "name", &name);
  pl_xml_term (self->xml, "echelon", &pl_echelons, (int *) &values.echelon);

  if (unit == NULL)
    unit = pl_side_add_unit (side, values.id, name, values.echelon);
  if (pl_xml_has (self->xml, "formation", unit->formation != NULL))
    pl_xml_string (self->xml, "formation", &unit->formation);

  for (guint i = 0; pl_xml_enter (self->xml, "stand", i < unit->stands->len);
       i++, pl_xml_leave (self->xml))
    stand_xml (self, unit, item_to_write (self, unit->stands, i));
}

static void
side_xml (const RosterXml *self, PlSide *side)
{
  PlSide values = side != NULL ? *side : (PlSide){ 0 };
  g_autofree char *name = g_strdup (values.name);

  id_attribute (self, &values.id);
  pl_xml_string (self->xml, "name", &name);
  pl_xml_term (self->xml, "colour", &pl_colours, (int *) &values.colour);

  if (side == NULL)
    side = pl_roster_add_side (self->campaign->roster, values.id, name, values.colour);

  for (guint i = 0; pl_xml_enter (self->xml, "unit", i < side->units->len);
       i++, pl_xml_leave (self->xml))
    unit_xml (self, side, item_to_write (self, side->units, i));
}

void
pl_roster_xml (PlXml *xml, PlCampaign *campaign)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  RosterXml self = { xml, campaign, ids };
  const GPtrArray *sides = campaign->roster->sides;

  if (!pl_xml_enter (xml, "roster", TRUE))
    return;

  for (guint i = 0; pl_xml_enter (xml, "side", i < sides->len); i++, pl_xml_leave (xml))
    side_xml (&self, item_to_write (&self, sides, i));

  pl_xml_leave (xml);
}

void
pl_ledger_xml (PlXml *xml, PlCampaign *campaign)
{
  PlEntry *entry;

  if (!pl_xml_enter (xml, "ledger", campaign->ledger->len > 0))
    return;

  for (guint i = 0; (entry = pl_array_xml (xml, "entry", campaign->ledger, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      int number = entry->battle + 1;

      pl_xml_int (xml, "battle", &number, 1, PL_MAX_ID);
      if (number > pl_campaign_battles_fought (campaign))
        pl_xml_fail (xml, _ ("the ledger has an entry for battle %d, which has not been fought"),
                     number);
      if (pl_xml_is_reading (xml))
        entry->battle = number - 1;

      pl_roster_attribute (xml, campaign->roster, &entry->stand);
      pl_xml_term (xml, "fate", &pl_statuses, (int *) &entry->fate);
      pl_xml_term (xml, "quality", &pl_qualities, (int *) &entry->quality);
      if (pl_xml_has (xml, "cause", entry->cause != PL_CAUSE_NONE))
        pl_xml_term (xml, "cause", &pl_causes, (int *) &entry->cause);
    }

  pl_xml_leave (xml);
}
