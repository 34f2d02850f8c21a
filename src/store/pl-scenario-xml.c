/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <scenario>: forces and objectives. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "store/pl-sections.h"

static void
arrival_attributes (PlXml *xml, gboolean *off_board, int *turn, int *needs, PlApproach *approach)
{
  pl_xml_flag (xml, "off-board", off_board);
  pl_xml_optional_int (xml, "arrives", turn, 1, PL_MAX_TURNS);
  pl_xml_optional_int (xml, "needs", needs, 2, PL_D6);
  pl_xml_optional_term (xml, "approach", &pl_approaches, (int *) approach);
}

static void
condition_attribute (PlXml *xml, const PlRuleSet *rules, PlCall *call)
{
  int option = call->option - 1;

  if (pl_xml_has (xml, "option", call->option != 0))
    pl_xml_term (xml, "option", &rules->topics[PL_TOPIC_OPTION], &option);
  if (pl_xml_is_reading (xml))
    call->option = option + 1;
}

static void
calls_xml (PlXml *xml, const PlCampaign *campaign, PlForce *force)
{
  const PlRoster *roster = campaign->roster;
  PlCall *call;

  for (guint i = 0; (call = pl_array_xml (xml, "call", force->calls, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      pl_xml_optional_int (xml, "unit", &call->unit, 1, PL_MAX_ID);
      if (call->unit != 0 && !pl_roster_side_has_unit (roster, force->side, call->unit))
        pl_xml_fail (xml, _ ("unit %d is not on this side"), call->unit);
      else if (call->unit != 0 && pl_force_find_call (force, call->unit) != call)
        pl_xml_fail (xml, _ ("unit %d is listed twice"), call->unit);

      pl_xml_optional_term (xml, "arm", &pl_arms, (int *) &call->arm);
      pl_xml_optional_int (xml, "units", &call->n_units, 1, PL_MAX_SLOT_UNITS);
      pl_xml_optional_int (xml, "points", &call->points, 1, PL_MAX_SLOT_POINTS);
      arrival_attributes (xml, &call->off_board, &call->arrives, &call->needs, &call->approach);
      pl_xml_flag (xml, "mounted", &call->is_mounted);
      pl_xml_optional_term (xml, "stance", &pl_stances, (int *) &call->stance);
      condition_attribute (xml, pl_rule_set_of (campaign), call);
    }
}

static void
pledges_xml (PlXml *xml, const PlRoster *roster, PlForce *force)
{
  PlPledge *pledge;

  for (guint i = 0; (pledge = pl_array_xml (xml, "pledge", force->pledges, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      pl_xml_int (xml, "unit", &pledge->unit, 1, PL_MAX_ID);
      pl_xml_flag (xml, "rested", &pledge->is_rested);
      if (!pl_roster_side_has_unit (roster, force->side, pledge->unit))
        pl_xml_fail (xml, _ ("unit %d is not on this side"), pledge->unit);
    }
}

/* Adds the line of each placement to @lines. */
static void
force_xml (PlXml *xml, const PlCampaign *campaign, PlForce *force, GArray *lines)
{
  const PlRoster *roster = campaign->roster;
  PlPlacement *placement;

  pl_xml_int (xml, "side", &force->side, 1, PL_MAX_ID);
  if (pl_roster_find_side (roster, force->side) == NULL)
    pl_xml_fail (xml, _ ("side %d is not in the roster"), force->side);

  pl_xml_term (xml, "edge", &pl_edges, (int *) &force->edge);
  pl_xml_flag (xml, "ready", &force->ready);
  pl_xml_int (xml, "kill-points", &force->kill_points, 0, PL_MAX_VICTORY_POINTS);
  pl_xml_optional_int (xml, "capture-points", &force->capture_points, 0, PL_MAX_VICTORY_POINTS);
  pl_xml_optional_term (xml, "stance", &pl_stances, (int *) &force->stance);
  pl_xml_text (xml, "mission", &force->mission);
  if (pl_xml_comes_next (xml, "secret", *force->secret != '\0'))
    pl_xml_text (xml, "secret", &force->secret);

  if (pl_xml_enter (xml, "zone", force->zone.n_points > 0))
    {
      pl_xml_outline (xml, &force->zone);
      pl_xml_leave (xml);
    }

  calls_xml (xml, campaign, force);
  pledges_xml (xml, roster, force);
  pl_fire_plan_xml (xml, roster, force);

  for (guint i = 0; (placement = pl_array_xml (xml, "place", force->placements, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      const PlStand *stand = pl_roster_attribute (xml, roster, &placement->stand);

      g_array_append_vals (lines, &(int){ pl_xml_line (xml) }, 1);
      if (stand != NULL && stand->unit->side->id != force->side)
        pl_xml_fail (xml, _ ("stand %d is on another side"), stand->id);
      for (guint j = 0; j < i; j++)
        if (g_array_index (force->placements, PlPlacement, j).stand == placement->stand)
          pl_xml_fail (xml, _ ("stand %d is listed twice"), placement->stand);

      pl_xml_point (xml, &placement->at);
      pl_xml_facing (xml, &placement->facing);
      arrival_attributes (xml, &placement->off_board, &placement->arrives, &placement->needs,
                          &placement->approach);
      pl_xml_optional_int (xml, "carrier", &placement->carrier, 1, PL_MAX_ID);
      pl_xml_flag (xml, "free", &placement->is_free);
    }
}

static void
check_carriers (PlXml *xml,
                const PlCampaign *campaign,
                const PlScenario *scenario,
                int side,
                const GArray *lines)
{
  const GArray *placements = scenario->forces[side].placements;
  int line = pl_xml_line (xml);

  for (guint i = 0; pl_xml_is_sound (xml) && i < placements->len; i++)
    {
      const PlPlacement *placement = &g_array_index (placements, PlPlacement, i);
      const PlStand *rider = pl_roster_find_stand (campaign->roster, placement->stand);
      const PlStand *carrier = pl_roster_find_stand (campaign->roster, placement->carrier);

      pl_xml_blame_line (xml, g_array_index (lines, int, i));
      if (placement->carrier != 0
          && (pl_scenario_find_placement (scenario, side, placement->carrier) == NULL
              || pl_catalogue_get (campaign->catalogue, rider->type)->kind != PL_KIND_INFANTRY
              || pl_catalogue_get (campaign->catalogue, carrier->type)->kind != PL_KIND_VEHICLE))
        pl_xml_fail (xml, _ ("stand %d cannot ride in stand %d"), placement->stand,
                     placement->carrier);
    }

  pl_xml_blame_line (xml, line);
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
        pl_scenario_set_option (scenario, option, TRUE);
      pl_xml_leave (xml);
    }
}

static void
objective_xml (PlXml *xml, const PlScenario *scenario, PlObjective *objective)
{
  pl_xml_string (xml, "name", &objective->name);
  pl_xml_optional_term (xml, "goal", &pl_goals, (int *) &objective->goal);
  pl_xml_point (xml, &objective->at);
  pl_xml_int (xml, "radius", &objective->radius, 0, PL_MAX_LENGTH);
  pl_xml_int (xml, "points", &objective->points, 0, PL_MAX_VICTORY_POINTS);
  pl_optional_side_attribute (xml, "holder", scenario, &objective->holder);
  pl_optional_side_attribute (xml, "for", scenario, &objective->side);
  pl_xml_optional_int (xml, "turn", &objective->turn, 1, PL_MAX_TURNS);
  if (objective->goal == PL_GOAL_EXIT)
    pl_xml_term (xml, "edge", &pl_edges, (int *) &objective->edge);
  if (objective->goal == PL_GOAL_PRESERVE || objective->goal == PL_GOAL_REACH)
    pl_xml_int (xml, "share", &objective->share, 1, 100);

  if (objective->side == PL_NONE && pl_goal_is_one_sided (objective->goal))
    pl_xml_fail (xml, _ ("“%s” is missing"), "for");
}

static void
lead_attribute (PlXml *xml, const char *name, int *lead, int usual)
{
  if (pl_xml_has (xml, name, *lead != usual))
    pl_xml_int (xml, name, lead, 0, PL_MAX_VICTORY_POINTS);
}

static void
scenario_xml (PlXml *xml, const PlCampaign *campaign, PlScenario *scenario)
{
  PlId attacker = scenario->forces[scenario->attacker].side;
  PlObjective *objective;

  pl_xml_id (xml, "id", &scenario->id);
  pl_xml_string (xml, "title", &scenario->title);
  pl_xml_int (xml, "turns", &scenario->turns, 1, PL_MAX_TURNS);
  pl_xml_int (xml, "attacker", &attacker, 1, PL_MAX_ID);
  pl_xml_optional_int (xml, "year", &scenario->year, PL_FIRST_YEAR, PL_LAST_YEAR);
  pl_xml_optional_int (xml, "initiative-turns", &scenario->initiative_turns, 0, PL_MAX_TURNS);
  lead_attribute (xml, "draw-lead", &scenario->draw_lead, 0);
  lead_attribute (xml, "clear-lead", &scenario->clear_lead, PL_CLEAR_LEAD);
  lead_attribute (xml, "decisive-lead", &scenario->decisive_lead, PL_DECISIVE_LEAD);
  pl_xml_text (xml, "briefing", &scenario->briefing);
  options_xml (xml, pl_rule_set_of (campaign), scenario);

  for (int side = 0; side < PL_N_SIDES && pl_xml_require (xml, "force"); side++, pl_xml_leave (xml))
    {
      g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));

      force_xml (xml, campaign, &scenario->forces[side], lines);
      check_carriers (xml, campaign, scenario, side, lines);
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
      objective_xml (xml, scenario, objective);
    }

  pl_map_xml (xml, campaign->tables, &scenario->map);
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
