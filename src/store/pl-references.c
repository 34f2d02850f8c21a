/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Attributes by which one part of a file refers to another. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

void
pl_terrain_attribute (PlXml *xml, const char *name, const PlTables *tables, int *terrain)
{
  g_autofree char *id =
      pl_xml_is_reading (xml) ? NULL : g_strdup (pl_tables_terrain (tables, *terrain)->id);

  pl_xml_string (xml, name, &id);
  if (!pl_xml_is_reading (xml))
    return;

  *terrain = pl_tables_find_terrain (tables, id);
  if (*terrain == PL_NONE)
    pl_xml_fail (xml, _ ("there is no terrain “%s”"), id);
}

void
pl_type_attribute (PlXml *xml, const PlCampaign *campaign, int *type)
{
  g_autofree char *id =
      pl_xml_is_reading (xml) ? NULL : g_strdup (pl_catalogue_get (campaign->catalogue, *type)->id);

  pl_xml_string (xml, "type", &id);
  if (!pl_xml_is_reading (xml))
    return;

  *type = pl_catalogue_find_nearest (campaign->catalogue, id, campaign->year);
  if (*type == PL_NONE)
    pl_xml_fail (xml, _ ("the catalogue has no type “%s”"), id);
  else if ((pl_catalogue_get (campaign->catalogue, *type)->profile != NULL)
           != pl_rule_set_of (campaign)->has_figures)
    pl_xml_fail (xml, _ ("the type “%s” is rated for another rule set"), id);
}

void
pl_assignment_attributes (PlXml *xml, PlAssignment *assignment)
{
  pl_xml_flag (xml, "recon", &assignment->is_recon);
  pl_xml_flag (xml, "organic", &assignment->is_organic);
  pl_xml_flag (xml, "massed", &assignment->is_massed);
  pl_xml_flag (xml, "lone", &assignment->is_lone);
  if (pl_xml_has (xml, "battery", assignment->battery != 0))
    pl_xml_int (xml, "battery", &assignment->battery, 1, PL_MAX_ID);
  pl_attributes_xml (xml, &assignment->attributes);
}

void
pl_side_attribute (PlXml *xml, const char *name, const PlScenario *scenario, int *side)
{
  PlId id = pl_xml_is_reading (xml) ? 0 : scenario->forces[*side].side;

  pl_xml_int (xml, name, &id, 1, PL_MAX_ID);
  if (!pl_xml_is_reading (xml))
    return;

  *side = id == scenario->forces[1].side;
  if (id != scenario->forces[*side].side)
    pl_xml_fail (xml, _ ("side %d is not in this scenario"), id);
}

void
pl_optional_side_attribute (PlXml *xml, const char *name, const PlScenario *scenario, int *side)
{
  if (pl_xml_has (xml, name, *side != PL_NONE))
    pl_side_attribute (xml, name, scenario, side);
  else if (pl_xml_is_reading (xml))
    *side = PL_NONE;
}

void
pl_stand_attribute (const PlBattleXml *context, const char *name, int *stand)
{
  const PlState *state = context->battle->opening;
  PlId id = pl_xml_is_reading (context->xml) ? 0 : state->stands[*stand].id;

  pl_xml_int (context->xml, name, &id, 1, PL_MAX_ID);
  if (!pl_xml_is_reading (context->xml))
    return;

  *stand = pl_state_find (state, id);
  if (*stand == PL_NONE)
    pl_xml_fail (context->xml, _ ("stand %d is not in this battle"), id);
}

void
pl_optional_stand_attribute (const PlBattleXml *context, const char *name, int *stand)
{
  if (pl_xml_has (context->xml, name, *stand != PL_NONE))
    pl_stand_attribute (context, name, stand);
  else if (pl_xml_is_reading (context->xml))
    *stand = PL_NONE;
}

const PlStand *
pl_roster_attribute (PlXml *xml, const PlRoster *roster, PlId *stand)
{
  pl_xml_int (xml, "stand", stand, 1, PL_MAX_ID);
  if (pl_roster_find_stand (roster, *stand) == NULL)
    pl_xml_fail (xml, _ ("stand %d is not in the roster"), *stand);

  return pl_roster_find_stand (roster, *stand);
}

void
pl_term_attribute (const PlBattleXml *context, const char *name, PlTopic topic, int *term)
{
  pl_xml_term (context->xml, name, &context->rules->topics[topic], term);
}

void
pl_moment_attributes (const PlBattleXml *context, PlMoment *moment)
{
  pl_xml_int (context->xml, "turn", &moment->turn, 1, PL_MAX_TURNS);
  pl_side_attribute (context->xml, "side", context->battle->setting.scenario, &moment->side);
  pl_term_attribute (context, "phase", PL_TOPIC_PHASE, &moment->phase);
}

void
pl_stands_xml (const PlBattleXml *context, const char *name, int *stands, int *n_stands, int most)
{
  for (int i = 0; pl_xml_enter (context->xml, name, i < *n_stands);
       i++, pl_xml_leave (context->xml))
    {
      if (i >= most)
        pl_xml_fail (context->xml, _ ("there are too many of “%s”"), name);
      else
        pl_stand_attribute (context, "stand", &stands[i]);

      if (pl_xml_is_reading (context->xml))
        *n_stands = MIN (i + 1, most);
    }
}

void
pl_token_name_attribute (PlXml *xml, char *name)
{
  g_autofree char *text = pl_xml_is_reading (xml) ? NULL : g_strdup (name);
  PlToken token;

  if (!pl_xml_has (xml, "name", *name != '\0'))
    return;

  pl_xml_string (xml, "name", &text);
  if (pl_xml_is_reading (xml))
    {
      pl_token_set_name (&token, text);
      memcpy (name, token.name, sizeof token.name);
    }
}

gpointer
pl_array_xml (PlXml *xml, const char *name, GArray *array, guint index)
{
  gsize size = g_array_get_element_size (array);

  if (!pl_xml_enter (xml, name, index < array->len))
    return NULL;

  if (pl_xml_is_reading (xml))
    {
      g_autofree gpointer blank = g_malloc0 (size);

      index = array->len;
      g_array_append_vals (array, blank, 1);
    }

  return array->data + index * size;
}
