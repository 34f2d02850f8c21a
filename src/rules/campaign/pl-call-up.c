/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-call-up.h"

#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"

typedef struct
{
  const PlUnit *unit;
  PlArm arm;
  int price;
  int call; /* or PL_NONE */
  gboolean is_spare;
  int pledge; /* higher for one that was committed later, and 0 for one that was not */
} Candidate;

static PlArm
arm_of_stand (const PlCampaign *campaign, const PlStand *stand)
{
  static const PlArm arms[PL_N_ROLES] = {
    [PL_ROLE_TANK] = PL_ARM_TANKS,          [PL_ROLE_INFANTRY] = PL_ARM_INFANTRY,
    [PL_ROLE_ENGINEER] = PL_ARM_INFANTRY,   [PL_ROLE_RECON] = PL_ARM_RECON,
    [PL_ROLE_ANTI_TANK] = PL_ARM_ANTI_TANK, [PL_ROLE_ARTILLERY] = PL_ARM_ARTILLERY,
    [PL_ROLE_MORTAR] = PL_ARM_ARTILLERY,    [PL_ROLE_ROCKETS] = PL_ARM_ARTILLERY,
  };

  return stand->assignment.is_recon
             ? PL_ARM_RECON
             : arms[pl_catalogue_get (campaign->catalogue, stand->type)->role];
}

PlArm
pl_call_up_arm (const PlCampaign *campaign, const PlUnit *unit)
{
  int counts[PL_N_ARMS] = { 0 };
  PlArm most = PL_ARM_ANY;

  for (guint i = 0; i < unit->stands->len; i++)
    if (!pl_standing_is_lost (pl_standing_alone (campaign, g_ptr_array_index (unit->stands, i))))
      counts[arm_of_stand (campaign, g_ptr_array_index (unit->stands, i))]++;

  counts[PL_ARM_ANY] = 0;
  for (PlArm arm = PL_ARM_TANKS; arm < PL_N_ARMS; arm++)
    if (counts[arm] > counts[most])
      most = arm;

  return most;
}

int
pl_call_up_price (const PlCampaign *campaign, const PlUnit *unit)
{
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, unit->stands);

  return strength.n_fit > 0 ? strength.points : PL_NONE;
}

int
pl_call_up_count_set (const PlScenario *scenario, int side, const PlUnit *unit)
{
  int count = 0;

  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlPlacement *placement = pl_scenario_find_placement (
          scenario, side, ((const PlStand *) g_ptr_array_index (unit->stands, i))->id);

      count += placement != NULL && !placement->is_free;
    }

  return count;
}

static gboolean
is_better (const Candidate *a, const Candidate *b)
{
  return a->pledge != b->pledge ? a->pledge > b->pledge : a->price > b->price;
}

static void
fill_slot (const PlCall *slot, guint index, Candidate *candidates, guint n_candidates)
{
  int budget = slot->points > 0 ? slot->points : G_MAXINT;

  for (int n_taken = 0; slot->n_units == 0 || n_taken < slot->n_units; n_taken++)
    {
      Candidate *best = NULL;

      for (Candidate *next = candidates; next < candidates + n_candidates; next++)
        if (next->is_spare && next->price <= budget
            && (pl_call_arm (slot) == PL_ARM_ANY || pl_call_arm (slot) == next->arm)
            && (best == NULL || is_better (next, best)))
          best = next;

      if (best == NULL)
        return;

      best->is_spare = FALSE;
      best->call = (int) index;
      budget -= best->price;
    }
}

/* A slot for everything that is left must not starve one for a tank company. */
static int
rank_slot (const PlCall *slot)
{
  return 2 * (pl_call_arm (slot) == PL_ARM_ANY) + (slot->n_units == 0 && slot->points == 0);
}

GArray *
pl_call_up (const PlCampaign *campaign, const PlScenario *scenario, int side)
{
  const PlForce *force = &scenario->forces[side];
  const GPtrArray *units = pl_campaign_side (campaign, scenario, side)->units;
  g_autofree Candidate *candidates = g_new0 (Candidate, units->len + 1);
  GArray *answers = g_array_new (FALSE, FALSE, sizeof (PlAnswered));

  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (units, i);
      const PlCall *named = pl_force_find_call (force, unit->id);
      const PlPledge *pledge = pl_force_find_pledge (force, unit->id);

      candidates[i] =
          (Candidate){ unit, pl_call_up_arm (campaign, unit), pl_call_up_price (campaign, unit),
                       named != NULL ? (int) (named - pl_force_call (force, 0)) : PL_NONE };
      candidates[i].is_spare = named == NULL && candidates[i].price != PL_NONE
                               && pl_call_up_count_set (scenario, side, unit) == 0
                               && pl_engagement_is_free (campaign, scenario, side, unit);
      if (pledge != NULL)
        candidates[i].pledge = 1 + (int) (pledge - &g_array_index (force->pledges, PlPledge, 0));
    }

  for (int rank = 0; rank <= rank_slot (&(PlCall){ 0 }); rank++)
    for (guint i = 0; i < force->calls->len; i++)
      if (pl_force_call (force, i)->unit == 0
          && pl_rule_set_heeds_call (pl_rule_set_of (campaign), scenario, pl_force_call (force, i))
          && rank_slot (pl_force_call (force, i)) == rank)
        fill_slot (pl_force_call (force, i), i, candidates, units->len);

  for (guint i = 0; i < units->len; i++)
    if (candidates[i].call != PL_NONE)
      g_array_append_vals (answers, &(PlAnswered){ candidates[i].unit, (guint) candidates[i].call },
                           1);

  return answers;
}

const PlCall *
pl_call_up_find (const PlCampaign *campaign,
                 const PlScenario *scenario,
                 int side,
                 const PlUnit *unit)
{
  g_autoptr (GArray) answers = pl_call_up (campaign, scenario, side);

  for (guint i = 0; i < answers->len; i++)
    if (g_array_index (answers, PlAnswered, i).unit == unit)
      return pl_force_call (&scenario->forces[side], g_array_index (answers, PlAnswered, i).call);

  return NULL;
}
