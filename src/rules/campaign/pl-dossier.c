/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-dossier.h"

#include "model/pl-intelligence.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"

#include "rules/pl-rule-set.h"

static void
add_type (GArray *types, int type)
{
  for (guint i = 0; i < types->len; i++)
    if (g_array_index (types, int, i) == type)
      return;

  g_array_append_val (types, type);
}

static gboolean
starts_in_view (const PlScenario *scenario, int side, PlId stand)
{
  const PlPlacement *place = pl_scenario_find_placement (scenario, side, stand);
  const PlPlacement *carrier =
      place != NULL ? pl_scenario_find_placement (scenario, side, place->carrier) : NULL;

  if (carrier != NULL)
    place = carrier;

  return place != NULL && !place->off_board
         && (place->arrives == 0 || (place->arrives == 1 && place->needs == 0));
}

static void
recall_types (PlDossier *self, const PlBattle *battle)
{
  const PlForce *own = &self->setting.scenario->forces[self->side];
  const PlForce *then = battle->setting.scenario->forces;
  int side = then[1].side == own->side;
  g_autoptr (PlIntelligence) intelligence = NULL;

  if (then[side].side != own->side
      || then[pl_enemy_of (side)].side
             != self->setting.scenario->forces[pl_enemy_of (self->side)].side)
    return;

  intelligence = pl_intelligence_gather (battle, side, battle->records->len, 0);
  for (int i = 0; i < battle->opening->n_stands; i++)
    if (battle->opening->stands[i].side != side && intelligence->sightings[i].turn > 0)
      add_type (self->enemy_types, battle->opening->stands[i].type);
}

static void
gather_types (PlDossier *self, const PlState *opening)
{
  const PlScenario *scenario = self->setting.scenario;
  gboolean is_hidden = (scenario->options & pl_rule_set_of (self->campaign)->hiding_options) != 0;

  for (const PlStandState *stand = opening->stands; stand < opening->stands + opening->n_stands;
       stand++)
    if (!is_hidden && stand->side != self->side
        && starts_in_view (scenario, stand->side, stand->id))
      add_type (self->enemy_types, stand->type);

  for (guint i = 0; i < self->campaign->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (self->campaign, i);

      if (g_str_equal (battle->setting.scenario->id, scenario->id))
        break;
      if (battle->accepted)
        recall_types (self, battle);
    }
}

static void
censor (PlForce *force)
{
  *force->secret = '\0';
  force->ready = FALSE;
  force->stance = PL_STANCE_USUAL;
  pl_outline_replace (&force->zone, NULL, 0);
  g_array_set_size (force->calls, 0);
  g_array_set_size (force->pledges, 0);
  g_array_set_size (force->placements, 0);
  pl_fire_plan_clear (&force->fire_plan);
  force->fire_plan = pl_fire_plan_make ();
}

PlDossier *
pl_dossier_new (const PlCampaign *campaign,
                const PlScenario *scenario,
                int side,
                const char *player)
{
  const PlBattle *battle = pl_campaign_find_battle (campaign, scenario->id);
  PlScenario *deployed = battle != NULL ? pl_scenario_copy (battle->setting.scenario)
                                        : pl_deployment_make (campaign, scenario);
  g_autoptr (PlState) opening = battle != NULL
                                    ? pl_state_copy (battle->opening)
                                    : pl_engagement_muster (campaign, deployed, PL_MODE_TABLE);
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  PlDossier *self = g_new (PlDossier, 1);

  *self = (PlDossier){ g_atomic_rc_box_acquire ((PlCampaign *) campaign), side, g_strdup (player),
                       pl_campaign_setting (campaign, deployed),
                       .enemy_types = g_array_new (FALSE, FALSE, sizeof (int)) };

  if (side != PL_REFEREE)
    {
      gather_types (self, opening);
      censor (&deployed->forces[pl_enemy_of (side)]);
    }

  for (int i = 0; i < opening->n_stands; i++)
    if (side == PL_REFEREE || opening->stands[i].side == side)
      g_array_append_val (own, opening->stands[i]);

  self->state =
      pl_state_new (deployed, PL_MODE_TABLE, (PlStandState *) (gpointer) own->data, (int) own->len);
  return self;
}

void
pl_dossier_free (PlDossier *self)
{
  pl_scenario_unref (self->setting.scenario);
  pl_state_unref (self->state);
  pl_campaign_unref (self->campaign);
  g_array_unref (self->enemy_types);
  g_free (self->player);
  g_free (self);
}

gboolean
pl_dossier_commands (const PlDossier *self, int stand)
{
  return self->player == NULL
         || g_strcmp0 (pl_dossier_unit (self, stand)->player, self->player) == 0;
}

GArray *
pl_dossier_list_types (const PlDossier *self)
{
  GArray *types = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < self->state->n_stands; i++)
    if (pl_dossier_commands (self, i))
      add_type (types, self->state->stands[i].type);

  return types;
}

GPtrArray *
pl_dossier_list_players (const PlRoster *roster, const PlState *state, int side)
{
  GPtrArray *players = g_ptr_array_new ();

  for (int i = 0; i < state->n_stands; i = pl_state_unit_end (state, i))
    {
      char *player = pl_stand_state_unit (&state->stands[i], roster)->player;

      if (state->stands[i].side == side && player != NULL
          && !g_ptr_array_find_with_equal_func (players, player, g_str_equal, NULL))
        g_ptr_array_add (players, player);
    }

  return players;
}
