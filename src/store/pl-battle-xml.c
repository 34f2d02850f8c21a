/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <battle>: the opening state and the orders. Reading applies events, and never runs a rule. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "store/pl-sections.h"

static void
stand_xml (PlXml *xml, const PlCampaign *campaign, const PlScenario *scenario, PlStandState *state)
{
  const PlStand *stand = pl_roster_attribute (xml, campaign->roster, &state->id);

  if (stand == NULL)
    return;
  if (pl_xml_is_reading (xml))
    *state = (PlStandState){ stand->id, .side = pl_stand_state_make (scenario, stand).side };
  if (stand->unit->side->id != scenario->forces[state->side].side)
    pl_xml_fail (xml, _ ("stand %d is on another side"), stand->id);

  /* The roster may be rearranged afterwards, so a battle keeps its own note of all this. */
  pl_xml_int (xml, "unit", &state->unit, 1, PL_MAX_ID);
  if (pl_xml_has (xml, "formation", state->formation != 0))
    pl_xml_int (xml, "formation", &state->formation, 1, PL_MAX_ID);
  if (pl_xml_has (xml, "battalion", state->battalion != state->unit))
    pl_xml_int (xml, "battalion", &state->battalion, 1, PL_MAX_ID);
  else if (pl_xml_is_reading (xml))
    state->battalion = state->unit;
  pl_type_attribute (xml, campaign, &state->type);
  pl_assignment_attributes (xml, &state->assignment);

  pl_xml_term (xml, "quality", &pl_qualities, (int *) &state->quality);
  pl_xml_point (xml, &state->at);
  pl_xml_facing (xml, &state->facing);
  if (pl_xml_has (xml, "post", state->post != PL_POST_TABLE))
    pl_xml_term (xml, "post", &pl_posts, (int *) &state->post);
  if (pl_xml_has (xml, "carrier", state->carrier != 0))
    pl_xml_int (xml, "carrier", &state->carrier, 1, PL_MAX_ID);
  pl_xml_flag (xml, "short", &state->markers[pl_rule_set_of (campaign)->short_marker]);
}

/* A carrier is never itself carried, which also rules out circles. @lines has each stand's. */
static void
check_carriers (PlXml *xml, const PlState *opening, const GArray *lines)
{
  int line = pl_xml_line (xml);

  for (int i = 0; i < opening->n_stands && pl_xml_is_sound (xml); i++)
    {
      const PlStandState *rider = &opening->stands[i];
      int carrier = rider->carrier != 0 ? pl_state_find (opening, rider->carrier) : PL_NONE;

      pl_xml_blame_line (xml, g_array_index (lines, int, i));
      if (rider->carrier == 0 && rider->post == PL_POST_CARRIED)
        pl_xml_fail (xml, _ ("“%s” is missing"), "carrier");
      else if (rider->carrier != 0 && carrier == PL_NONE)
        pl_xml_fail (xml, _ ("stand %d is not in this battle"), rider->carrier);
      else if (rider->carrier != 0
               && (opening->stands[carrier].side != rider->side
                   || opening->stands[carrier].carrier != 0))
        pl_xml_fail (xml, _ ("stand %d cannot ride in stand %d"), rider->id, rider->carrier);
    }

  pl_xml_blame_line (xml, line);
}

static void
claims_xml (PlXml *xml, const PlBattle *battle)
{
  PlClaim *claim;

  for (guint i = 0; (claim = pl_array_xml (xml, "claim", battle->claims, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      pl_xml_term (xml, "kind", &pl_claim_kinds, (int *) &claim->kind);
      if (claim->kind == PL_CLAIM_FIELD)
        {
          pl_optional_side_attribute (xml, "side", battle->setting.scenario, &claim->value);
        }
      else if (claim->kind == PL_CLAIM_RESULT)
        {
          pl_xml_term (xml, "result", &pl_results, &claim->value);
        }
      else
        {
          gboolean is_count = claim->kind == PL_CLAIM_KILLS;

          pl_xml_int (xml, "for", &claim->subject, 1, PL_MAX_ID);
          pl_xml_int (xml, "value", &claim->value, is_count ? 0 : 1,
                      is_count ? PL_MAX_KILLS : PL_D6);
          if (is_count && pl_state_find (battle->opening, claim->subject) == PL_NONE)
            pl_xml_fail (xml, _ ("stand %d is not in this battle"), claim->subject);
        }
    }
}

static void
sitting_xml (PlXml *xml, PlSitting *sitting)
{
  if (!pl_xml_enter (xml, "sitting", memcmp (sitting, &PL_USUAL_SITTING, sizeof *sitting) != 0))
    return;

  pl_xml_optional_term (xml, "view", &pl_viewings, (int *) &sitting->viewing);
  pl_xml_flag (xml, "clock", &sitting->has_clock);
  pl_xml_flag (xml, "silent", &sitting->is_silent);
  pl_xml_int (xml, "planning", &sitting->planning_seconds, 1, PL_MAX_CLOCK_SECONDS);
  pl_xml_int (xml, "moving", &sitting->moving_seconds, 1, PL_MAX_CLOCK_SECONDS);
  pl_xml_int (xml, "time-out", &sitting->time_out_seconds, 1, PL_MAX_CLOCK_SECONDS);
  pl_xml_optional_int (xml, "first-time-outs", &sitting->n_time_outs[0], 1, PL_MAX_ID);
  pl_xml_optional_int (xml, "second-time-outs", &sitting->n_time_outs[1], 1, PL_MAX_ID);
  pl_xml_flag (xml, "guided", &sitting->is_guided);
  pl_xml_leave (xml);
}

static gboolean
is_engaged (const PlCampaign *campaign, PlId stand)
{
  for (guint i = 0; i < campaign->battles->len; i++)
    if (!pl_campaign_battle (campaign, i)->accepted
        && pl_state_find (pl_campaign_battle (campaign, i)->opening, stand) != PL_NONE)
      return TRUE;

  return FALSE;
}

static void
orders_xml (const PlBattleXml *context, PlBattle *battle)
{
  PlXml *xml = context->xml;

  for (guint i = 0; pl_xml_enter (xml, "order", i < battle->records->len); i++, pl_xml_leave (xml))
    {
      PlOrder blank = pl_order_make (PL_ORDER_BEGIN, 0);
      g_autoptr (PlRecord) record = NULL;

      if (!pl_xml_is_reading (xml))
        {
          pl_record_xml (context, g_ptr_array_index (battle->records, i));
          continue;
        }

      if (pl_battle_unfinished (battle) != NULL)
        pl_xml_fail (xml, _ ("only the last order can be unfinished"));

      record = pl_record_new (&blank);
      pl_record_xml (context, record);
      if (pl_xml_is_sound (xml))
        pl_battle_append (battle, g_steal_pointer (&record));
    }
}

static PlScenario *
scenario_attribute (PlXml *xml, const PlCampaign *campaign, const PlBattle *battle)
{
  g_autofree char *id = battle != NULL ? g_strdup (battle->setting.scenario->id) : NULL;

  pl_xml_string (xml, "scenario", &id);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      PlScenario *scenario = g_ptr_array_index (campaign->scenarios, i);

      if (g_str_equal (scenario->id, id))
        return scenario;
    }

  pl_xml_fail (xml, _ ("there is no scenario “%s”"), id);

  return NULL;
}

/* @battle is NULL when reading. */
static void
battle_xml (PlXml *xml, PlCampaign *campaign, PlBattle *battle)
{
  static const char *const dice_names[PL_N_SIDES] = { "first-dice", "second-dice" };
  static const char *const computer_names[PL_N_SIDES] = { "first-computer", "second-computer" };
  g_autoptr (GArray) stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  const PlScenario *scenario = scenario_attribute (xml, campaign, battle);
  PlSetting setting =
      scenario != NULL ? pl_campaign_setting (campaign, scenario) : (PlSetting){ 0 };
  PlBattle values = battle != NULL ? *battle : (PlBattle){ .sitting = PL_USUAL_SITTING };
  PlMode mode = battle != NULL ? battle->opening->mode : PL_MODE_TABLE;
  PlStandState *stand;

  if (setting.scenario == NULL)
    return;
  if (battle != NULL)
    g_array_append_vals (stands, battle->opening->stands, battle->opening->n_stands);
  else if (pl_campaign_find_battle (campaign, scenario->id) != NULL)
    pl_xml_fail (xml, _ ("the scenario “%s” has two battles"), scenario->id);

  pl_xml_int (xml, "number", &values.number, pl_campaign_next_number (campaign), PL_MAX_ID);

  pl_xml_term (xml, "mode", &pl_modes, (int *) &mode);
  pl_xml_int (xml, "seed", (int *) &values.seed, G_MININT, G_MAXINT);
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_xml_term (xml, dice_names[side], &pl_dice_sources, (int *) &values.dice[side]);
      pl_xml_flag (xml, computer_names[side], &values.by_computer[side]);
    }
  pl_xml_flag (xml, "accepted", &values.accepted);
  pl_xml_optional_term (xml, "custody", &pl_custodies, (int *) &values.custody);
  pl_xml_optional_int (xml, "ticket", &values.ticket, 1, G_MAXINT);
  pl_policy_xml (xml, &values.policy, values.accepted);
  sitting_xml (xml, &values.sitting);

  for (guint i = 0; (stand = pl_array_xml (xml, "opening", stands, i)) != NULL;
       i++, pl_xml_leave (xml))
    {
      stand_xml (xml, campaign, setting.scenario, stand);
      if (!g_hash_table_add (ids, GINT_TO_POINTER (stand->id)))
        pl_xml_fail (xml, _ ("stand %d is listed twice"), stand->id);
      if (!g_hash_table_add (units, GINT_TO_POINTER (stand->unit))
          && (stand[-1].unit != stand->unit || stand[-1].side != stand->side))
        pl_xml_fail (xml, _ ("stand %d is apart from the rest of unit %d"), stand->id, stand->unit);
      g_array_append_vals (lines, &(int){ pl_xml_line (xml) }, 1);
      if (battle == NULL && !values.accepted && is_engaged (campaign, stand->id))
        pl_xml_fail (xml, _ ("stand %d is in two open battles"), stand->id);
    }

  if (!pl_xml_is_sound (xml))
    return;

  if (battle == NULL)
    {
      battle =
          pl_battle_new (&setting,
                         pl_state_new (setting.scenario, mode,
                                       (PlStandState *) (gpointer) stands->data, (int) stands->len),
                         values.seed);
      battle->number = values.number;
      battle->accepted = values.accepted;
      battle->policy = values.policy;
      battle->sitting = values.sitting;
      battle->custody = values.custody;
      battle->ticket = values.ticket;
      for (int side = 0; side < PL_N_SIDES; side++)
        {
          battle->dice[side] = values.dice[side];
          battle->by_computer[side] = values.by_computer[side];
        }
      g_ptr_array_add (campaign->battles, battle);
      check_carriers (xml, battle->opening, lines);
    }

  orders_xml (&(PlBattleXml){ xml, pl_rule_set_of (campaign), battle }, battle);

  claims_xml (xml, battle);
  if (battle->accepted && !pl_state_is_over (battle->state))
    pl_xml_fail (xml, _ ("a battle is marked as accepted, but never ended"));
}

void
pl_battles_xml (PlXml *xml, PlCampaign *campaign)
{
  for (guint i = 0; pl_xml_enter (xml, "battle", i < campaign->battles->len);
       i++, pl_xml_leave (xml))
    battle_xml (xml, campaign,
                pl_xml_is_reading (xml) ? NULL : g_ptr_array_index (campaign->battles, i));
}
