/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-head-count.h"

#include "base/pl-dice.h"
#include "rules/campaign/pl-deeds.h"
#include "rules/pl-rule-set.h"

/* The aftermath's dice are those of orders that no battle is long enough to have. */
#define FIRST_STREAM 0x7fff0000u

typedef struct
{
  const PlCampaign *campaign;
  const PlRuleSet *rules;
  const PlBattle *battle;
  const PlPolicy *policy;
  GArray *trials;
} Count;

int
pl_head_count_field (const PlBattle *battle)
{
  return pl_battle_get_claim (battle, PL_CLAIM_FIELD, 0,
                              pl_result_winner (pl_battle_result (battle)));
}

/* A generated face depends only on what it is for, so changing one fate re-rolls nothing. */
static gboolean
passes (const Count *self, PlClaimKind kind, int stand, int needs)
{
  const PlStandState *state = &self->battle->state->stands[stand];
  PlTrial trial = { kind, stand, kind == PL_CLAIM_ROUT ? state->unit : state->id, needs };
  PlDice dice = pl_dice_for_roll (self->battle->seed, FIRST_STREAM + kind, (guint) trial.subject);

  trial.face = pl_battle_get_claim (self->battle, kind, trial.subject, 0);
  trial.is_typed = trial.face != 0;
  if (!trial.is_typed)
    trial.face = pl_dice_roll (&dice, PL_D6);
  g_array_append_val (self->trials, trial);

  return trial.face >= needs;
}

/* §5.9 says only that a removed stand need not be destroyed. */
static gboolean
rallies (const Count *self, int stand)
{
  int needs = self->policy->rally_needs + PL_QUALITY_AVERAGE
              - (int) self->battle->state->stands[stand].quality;

  return self->policy->rally_needs == 0
         || passes (self, PL_CLAIM_RALLY, stand, CLAMP (needs, 2, PL_D6));
}

static gboolean
is_recovered (const Count *self, int stand)
{
  const PlStandState *state = &self->battle->state->stands[stand];

  return self->policy->recovery_needs > 0 && state->side == pl_head_count_field (self->battle)
         && pl_catalogue_get (self->campaign->catalogue, state->type)->kind == PL_KIND_VEHICLE
         && passes (self, PL_CLAIM_RECOVERY, stand, self->policy->recovery_needs);
}

static PlCondition
find_condition (const Count *self, int stand)
{
  const PlStandState *state = &self->battle->state->stands[stand];
  PlStatus fate = state->status;

  if (fate == PL_STATUS_DESTROYED)
    return is_recovered (self, stand) ? PL_CONDITION_REPAIRING : PL_CONDITION_DESTROYED;
  if (fate == PL_STATUS_WOUNDED)
    return self->policy->healing_needs > 0
                   && passes (self, PL_CLAIM_HEALING, stand, self->policy->healing_needs)
               ? PL_CONDITION_REPAIRING
               : PL_CONDITION_DISPERSED;

  if (fate == PL_STATUS_CAPTURED)
    return self->policy->release_needs > 0
                   && passes (self, PL_CLAIM_RELEASE, stand, self->policy->release_needs)
               ? PL_CONDITION_READY
               : PL_CONDITION_DISPERSED;

  /* A vehicle whose crew has bailed out goes to whoever holds the field. */
  if (fate == PL_STATUS_REMOVED && self->rules->has_figures
      && pl_catalogue_get (self->campaign->catalogue, state->type)->kind == PL_KIND_VEHICLE)
    return state->side == pl_head_count_field (self->battle) ? PL_CONDITION_REPAIRING
                                                             : PL_CONDITION_DESTROYED;

  if (fate == PL_STATUS_REMOVED)
    return rallies (self, stand) ? PL_CONDITION_READY : PL_CONDITION_DISPERSED;

  return PL_CONDITION_READY;
}

static gboolean
stays_short (const Count *self, int stand)
{
  const int *markers = self->battle->state->stands[stand].markers;

  return self->policy->resupply_needs > 0
         && (markers[self->rules->short_marker] != 0 || markers[self->rules->spent_marker] != 0)
         && !passes (self, PL_CLAIM_RESUPPLY, stand, self->policy->resupply_needs);
}

static int
count_gain (const PlPolicy *policy, const PlService *service)
{
  if (!policy->has_experience || !service->has_fought)
    return 0;

  return MIN (policy->for_fighting + service->kills * policy->for_kill
                  + service->checks * policy->for_check,
              policy->most_gain);
}

static gboolean
has_fought (const PlState *state, const PlStandState *stand)
{
  gboolean has_enemy = FALSE;

  for (int i = 0; i < state->n_stands; i++)
    has_enemy |= state->stands[i].side != stand->side;

  return has_enemy
         && (stand->post != PL_POST_RESERVE || !pl_stand_is_in_play (stand)
             || state->mode == PL_MODE_RESULT_ONLY);
}

static PlEntry
count_stand (const Count *self, int stand, const PlDeeds *deeds)
{
  const PlStandState *state = &self->battle->state->stands[stand];
  PlEntry entry = { PL_ENTRY_SERVICE, self->battle->number, state->id,
                    .note = pl_stand_state_unit (state, self->campaign->roster)->player };

  entry.service = (PlService){
    state->status,
    has_fought (self->battle->state, state),
    .kills = pl_battle_get_claim (self->battle, PL_CLAIM_KILLS, state->id,
                                  MIN (deeds->kills, PL_MAX_KILLS)),
    .checks = MIN (deeds->checks, PL_MAX_KILLS),
  };
  entry.service.gain = count_gain (self->policy, &entry.service);
  entry.condition = find_condition (self, stand);
  entry.is_short = entry.condition == PL_CONDITION_READY && stays_short (self, stand);

  return entry;
}

/* A unit has routed if none of it stayed or left in good order, and some of it ran. */
static void
check_for_rout (const Count *self, PlEntry *services, int start, int end)
{
  gboolean has_run = FALSE;
  gboolean has_survivors = FALSE;

  for (int i = start; i < end; i++)
    {
      if (!pl_stand_is_lost (&self->battle->state->stands[i]))
        return;
      has_run |= services[i].service.fate == PL_STATUS_REMOVED;
      has_survivors |= !pl_condition_is_lost (services[i].condition);
    }

  if (has_run && has_survivors && self->policy->rout_needs > 0
      && !passes (self, PL_CLAIM_ROUT, start, self->policy->rout_needs))
    for (int i = start; i < end; i++)
      {
        services[i].service.has_routed = TRUE;
        services[i].service.gain = 0;
      }
}

PlHeadCount
pl_head_count_take (const PlCampaign *campaign, const PlBattle *battle, const PlPolicy *policy)
{
  const PlState *state = battle->state;
  PlHeadCount count = { g_array_new (FALSE, FALSE, sizeof (PlTrial)),
                        g_array_new (FALSE, FALSE, sizeof (PlEntry)) };
  const Count self = { campaign, pl_rule_set_of (campaign), battle, policy, count.trials };
  g_autofree PlDeeds *deeds = pl_deeds_list (self.rules, battle);

  for (int i = 0; i < state->n_stands; i++)
    {
      PlEntry entry = count_stand (&self, i, &deeds[i]);

      g_array_append_val (count.services, entry);
      if (i + 1 == pl_state_unit_end (state, i))
        check_for_rout (&self, &g_array_index (count.services, PlEntry, 0),
                        pl_state_unit_start (state, i), i + 1);
    }

  return count;
}

void
pl_head_count_clear (PlHeadCount *self)
{
  g_clear_pointer (&self->trials, g_array_unref);
  g_clear_pointer (&self->services, g_array_unref);
}
