/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <roster>: the forces. */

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

static void
remarks_xml (PlXml *xml, PlRemarks *remarks)
{
  pl_xml_optional_string (xml, "commander", &remarks->commander);
  pl_xml_optional_string (xml, "notes", &remarks->notes);
}

/* In each of these, the element is NULL when reading. */
static void
stand_xml (const RosterXml *self, PlUnit *unit, PlStand *stand)
{
  PlStand values = stand != NULL ? *stand : (PlStand){ 0 };
  g_autofree char *name = g_strdup (values.name);

  id_attribute (self, &values.id);
  pl_xml_string (self->xml, "name", &name);
  pl_type_attribute (self->xml, self->campaign, &values.type);
  pl_xml_term (self->xml, "quality", &pl_qualities, (int *) &values.quality);
  if (!pl_xml_is_sound (self->xml))
    return;

  if (stand == NULL)
    stand = pl_roster_add_stand (self->campaign->roster, unit, values.id, name, values.type,
                                 values.quality);
  pl_assignment_attributes (self->xml, &stand->assignment);
  pl_xml_flag (self->xml, "untried", &stand->is_untried);
  pl_xml_flag (self->xml, "reservist", &stand->is_reservist);
  remarks_xml (self->xml, &stand->remarks);
}

static gpointer
item_to_write (const RosterXml *self, const GPtrArray *items, guint index)
{
  return pl_xml_is_reading (self->xml) ? NULL : g_ptr_array_index (items, index);
}

static void
formation_attribute (const RosterXml *self, PlUnit *unit)
{
  PlId id = unit->formation != NULL ? unit->formation->id : 0;
  const PlFormation *formation;

  if (!pl_xml_has (self->xml, "formation", id != 0))
    return;

  pl_xml_int (self->xml, "formation", &id, 1, PL_MAX_ID);
  formation = pl_roster_find_formation (self->campaign->roster, id);
  if (formation == NULL || formation->side != unit->side)
    pl_xml_fail (self->xml, _ ("this side has no formation %d"), id);
  else if (pl_xml_is_reading (self->xml))
    unit->formation = (PlFormation *) formation;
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
    unit = pl_roster_add_unit (self->campaign->roster, side, values.id, name, values.echelon);
  formation_attribute (self, unit);
  pl_xml_optional_string (self->xml, "pattern", &unit->pattern);
  if (pl_xml_has (self->xml, "batch", unit->batch != 0))
    pl_xml_int (self->xml, "batch", &unit->batch, 1, PL_MAX_ID);
  pl_xml_optional_string (self->xml, "player", &unit->player);
  if (unit->player != NULL && pl_xml_is_reading (self->xml))
    pl_side_add_player (side, unit->player);
  remarks_xml (self->xml, &unit->remarks);

  for (guint i = 0; pl_xml_enter (self->xml, "stand", i < unit->stands->len);
       i++, pl_xml_leave (self->xml))
    stand_xml (self, unit, item_to_write (self, unit->stands, i));
}

static void
formation_xml (const RosterXml *self, PlSide *side, PlFormation *formation)
{
  PlFormation values = formation != NULL ? *formation : (PlFormation){ 0 };
  g_autofree char *name = g_strdup (values.name);

  id_attribute (self, &values.id);
  pl_xml_string (self->xml, "name", &name);
  pl_xml_term (self->xml, "echelon", &pl_echelons, (int *) &values.echelon);

  if (formation == NULL)
    formation =
        pl_roster_add_formation (self->campaign->roster, side, values.id, name, values.echelon);
  pl_xml_optional_string (self->xml, "pattern", &formation->pattern);
  remarks_xml (self->xml, &formation->remarks);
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
  pl_xml_flag (self->xml, "blooded", &side->is_blooded);
  remarks_xml (self->xml, &side->remarks);

  for (guint i = 0; pl_xml_enter (self->xml, "player", i < side->players->len);
       i++, pl_xml_leave (self->xml))
    {
      g_autofree char *player = g_strdup (item_to_write (self, side->players, i));

      pl_xml_string (self->xml, "name", &player);
      if (pl_xml_is_reading (self->xml))
        pl_side_add_player (side, player);
    }

  for (guint i = 0; pl_xml_enter (self->xml, "formation", i < side->formations->len);
       i++, pl_xml_leave (self->xml))
    formation_xml (self, side, item_to_write (self, side->formations, i));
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
