/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <scenario>: forces, objectives and the map. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

#define MAX_POINTS 1000

static char *
format_points (const PlOutline *outline)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < outline->n_points; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "", outline->points[i].x,
                            outline->points[i].y);

  return g_string_free (text, FALSE);
}

/* Returns NULL unless @text is pairs of coordinates. */
static GArray *
parse_points (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, ", \t\r\n", -1);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (PlPoint));
  gint64 pair[2] = { 0 };
  int n_read = 0;

  for (int i = 0; words[i] != NULL; i++)
    {
      if (*words[i] == '\0')
        continue;
      if (!g_ascii_string_to_signed (words[i], 10, -PL_MAX_LENGTH, PL_MAX_LENGTH,
                                     &pair[n_read++ % 2], NULL))
        return NULL;
      if (n_read % 2 == 0)
        g_array_append_vals (points, &(PlPoint){ (PlLength) pair[0], (PlLength) pair[1] }, 1);
    }

  return n_read % 2 == 0 ? g_steal_pointer (&points) : NULL;
}

/* @feature is NULL when reading. */
static void
feature_xml (PlXml *xml, const PlTables *tables, PlMap *map, const PlFeature *feature)
{
  g_autofree char *text = feature != NULL ? format_points (&feature->outline) : NULL;
  g_autoptr (GArray) points = NULL;
  int terrain = feature != NULL ? feature->terrain : PL_NONE;
  PlLayout layout;
  gboolean closed;

  pl_terrain_attribute (xml, "terrain", tables, &terrain);
  pl_xml_string (xml, "points", &text);
  if (feature != NULL || !pl_xml_is_sound (xml))
    return;

  layout = pl_tables_terrain (tables, terrain)->layout;
  closed = layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_RELIEF;
  points = parse_points (text);

  if (points == NULL || points->len < (closed ? 3 : 2))
    pl_xml_fail (xml, _ ("the points of this feature do not make a shape"));
  else
    pl_map_add_feature (map, terrain, &g_array_index (points, PlPoint, 0), (int) points->len,
                        closed);
}

static void
map_xml (PlXml *xml, const PlTables *tables, PlMap *map)
{
  PlLabel *label;

  if (!pl_xml_enter (xml, "map", TRUE))
    return;

  pl_xml_int (xml, "width", &map->width, PL_INCH, PL_MAX_LENGTH);
  pl_xml_int (xml, "height", &map->height, PL_INCH, PL_MAX_LENGTH);

  for (guint i = 0; pl_xml_enter (xml, "feature", i < map->features->len); i++, pl_xml_leave (xml))
    feature_xml (xml, tables, map, pl_xml_is_reading (xml) ? NULL : pl_map_feature (map, i));

  for (guint i = 0; (label = pl_array_xml (xml, "label", map->labels, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      pl_xml_string (xml, "text", &label->text);
      pl_xml_term (xml, "kind", &pl_label_kinds, (int *) &label->kind);
      pl_xml_point (xml, &label->at);
    }

  pl_xml_leave (xml);
}

static void
force_xml (PlXml *xml, const PlRoster *roster, PlForce *force)
{
  PlPlacement *placement;

  pl_xml_int (xml, "side", &force->side, 1, PL_MAX_ID);
  if (pl_roster_find_side (roster, force->side) == NULL)
    pl_xml_fail (xml, _ ("side %d is not in the roster"), force->side);

  pl_xml_term (xml, "edge", &pl_edges, (int *) &force->edge);
  pl_xml_flag (xml, "ready", &force->ready);
  pl_xml_int (xml, "kill-points", &force->kill_points, 0, MAX_POINTS);
  pl_xml_text (xml, "mission", &force->mission);

  for (guint i = 0; (placement = pl_array_xml (xml, "place", force->placements, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      const PlStand *stand = pl_roster_attribute (xml, roster, &placement->stand);

      if (stand != NULL && stand->unit->side->id != force->side)
        pl_xml_fail (xml, _ ("stand %d is on another side"), stand->id);
      for (guint j = 0; j < i; j++)
        if (g_array_index (force->placements, PlPlacement, j).stand == placement->stand)
          pl_xml_fail (xml, _ ("stand %d is listed twice"), placement->stand);

      pl_xml_point (xml, &placement->at);
      pl_xml_facing (xml, &placement->facing);
      pl_xml_flag (xml, "off-board", &placement->off_board);
      if (pl_xml_has (xml, "arrives", placement->arrives != 0))
        pl_xml_int (xml, "arrives", &placement->arrives, 1, PL_MAX_TURNS);
      if (pl_xml_has (xml, "carrier", placement->carrier != 0))
        pl_xml_int (xml, "carrier", &placement->carrier, 1, PL_MAX_ID);
    }
}

static void
check_carriers (PlXml *xml, const PlCampaign *campaign, const PlScenario *scenario, int side)
{
  const GArray *placements = scenario->forces[side].placements;

  for (guint i = 0; pl_xml_is_sound (xml) && i < placements->len; i++)
    {
      const PlPlacement *placement = &g_array_index (placements, PlPlacement, i);
      const PlStand *rider = pl_roster_find_stand (campaign->roster, placement->stand);
      const PlStand *carrier = pl_roster_find_stand (campaign->roster, placement->carrier);

      if (placement->carrier != 0
          && (pl_scenario_find_placement (scenario, side, placement->carrier) == NULL
              || pl_catalogue_get (campaign->catalogue, rider->type)->kind != PL_KIND_INFANTRY
              || pl_catalogue_get (campaign->catalogue, carrier->type)->kind != PL_KIND_VEHICLE))
        pl_xml_fail (xml, _ ("stand %d cannot ride in stand %d"), placement->stand,
                     placement->carrier);
    }
}

static void
options_xml (PlXml *xml, const PlRuleSet *rules, PlScenario *scenario)
{
  const PlVocabulary *options = &rules->topics[PL_TOPIC_OPTION];

  for (int i = 0; i < options->n_terms; i++)
    {
      int option = i;

      if (!pl_xml_enter (xml, "option", pl_scenario_has_option (scenario, i)))
        continue;

      pl_xml_term (xml, "name", options, &option);
      if (pl_xml_is_reading (xml))
        scenario->options |= G_GUINT64_CONSTANT (1) << option;
      pl_xml_leave (xml);
    }
}

static void
scenario_xml (PlXml *xml, const PlCampaign *campaign, PlScenario *scenario)
{
  PlId attacker = scenario->forces[scenario->attacker].side;
  PlObjective *objective;

  pl_xml_string (xml, "id", &scenario->id);
  pl_xml_string (xml, "title", &scenario->title);
  pl_xml_int (xml, "turns", &scenario->turns, 1, PL_MAX_TURNS);
  pl_xml_int (xml, "attacker", &attacker, 1, PL_MAX_ID);
  pl_xml_text (xml, "briefing", &scenario->briefing);
  options_xml (xml, pl_rule_set_find (campaign->rules), scenario);

  for (int side = 0; side < PL_N_SIDES && pl_xml_enter (xml, "force", TRUE);
       side++, pl_xml_leave (xml))
    {
      force_xml (xml, campaign->roster, &scenario->forces[side]);
      check_carriers (xml, campaign, scenario, side);
    }

  if (pl_xml_is_reading (xml))
    scenario->attacker = attacker == scenario->forces[1].side;
  if (scenario->forces[1].side == 0 || scenario->forces[0].side == scenario->forces[1].side
      || scenario->forces[scenario->attacker].side != attacker)
    pl_xml_fail (xml, _ ("a scenario needs the forces of two sides, one of them the attacker"));

  for (guint i = 0; (objective = pl_array_xml (xml, "objective", scenario->objectives, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      if (i >= PL_MAX_OBJECTIVES)
        pl_xml_fail (xml, _ ("a scenario can have no more than %d objectives"), PL_MAX_OBJECTIVES);

      pl_xml_string (xml, "name", &objective->name);
      pl_xml_point (xml, &objective->at);
      pl_xml_int (xml, "radius", &objective->radius, 0, PL_MAX_LENGTH);
      pl_xml_int (xml, "points", &objective->points, 0, MAX_POINTS);
      pl_optional_side_attribute (xml, "holder", scenario, &objective->holder);
    }

  map_xml (xml, campaign->tables, &scenario->map);
}

void
pl_scenarios_xml (PlXml *xml, PlCampaign *campaign)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; pl_xml_enter (xml, "scenario", i < campaign->scenarios->len);
       i++, pl_xml_leave (xml))
    {
      PlScenario *scenario;

      if (pl_xml_is_reading (xml))
        g_ptr_array_add (campaign->scenarios, pl_scenario_new ());

      scenario = g_ptr_array_index (campaign->scenarios, i);
      scenario_xml (xml, campaign, scenario);
      if (!g_hash_table_add (ids, scenario->id))
        pl_xml_fail (xml, _ ("two scenarios have the id “%s”"), scenario->id);
    }
}
