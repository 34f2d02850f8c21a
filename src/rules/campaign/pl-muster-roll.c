/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-muster-roll.h"

#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-deployment.h"

static const PlUnit *
unit_of (const PlCampaign *campaign, PlId stand)
{
  return pl_roster_find_stand (campaign->roster, stand)->unit;
}

static int
side_of (const PlScenario *plan, const PlUnit *unit)
{
  return unit->side->id == plan->forces[1].side;
}

/* Whether @call would bring its unit just as the set positions do. */
static gboolean
says_it_all (const PlCampaign *campaign, const PlScenario *plan, int side, const PlCall *call)
{
  const GPtrArray *stands = pl_roster_find_unit (campaign->roster, call->unit)->stands;

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      const PlPlacement *set = pl_scenario_find_placement (plan, side, stand->id);
      gboolean is_off_board = call->off_board && !pl_deployment_goes_forward (campaign, stand);

      if (set == NULL
          || (set->carrier == 0
              && (set->arrives != call->arrives || set->needs != call->needs
                  || set->approach != call->approach || set->off_board != is_off_board)))
        return FALSE;
    }

  return TRUE;
}

void
pl_muster_roll_name_set_units (const PlCampaign *campaign,
                               PlScenario *plan,
                               int side,
                               gboolean takes_all)
{
  PlForce *force = &plan->forces[side];

  for (guint i = 0; i < force->placements->len; i++)
    {
      const PlPlacement *first = pl_force_placement (force, i);
      PlCall call = {
        unit_of (campaign, first->stand)->id, .arrives = first->arrives,     .needs = first->needs,
        .approach = first->approach,          .off_board = first->off_board, .is_mounted = TRUE
      };

      if (pl_force_find_call (force, call.unit) == NULL
          && (takes_all || says_it_all (campaign, plan, side, &call)))
        g_array_append_val (force->calls, call);
    }
}

void
pl_muster_roll_remove_call (const PlCampaign *campaign, PlScenario *plan, int side, guint index)
{
  PlForce *force = &plan->forces[side];
  PlId unit = pl_force_call (force, index)->unit;

  g_array_remove_index (force->calls, index);
  for (guint i = force->placements->len; i-- > 0;)
    {
      PlPlacement *placement = pl_force_placement (force, i);

      if (unit_of (campaign, placement->stand)->id == unit)
        g_array_remove_index (force->placements, i);
      else if (placement->carrier != 0 && unit_of (campaign, placement->carrier)->id == unit)
        placement->carrier = 0;
    }
}

void
pl_muster_roll_set_side (PlScenario *plan, int side, PlId id)
{
  PlForce *force = &plan->forces[side];
  PlForce *enemy = &plan->forces[pl_enemy_of (side)];
  PlForce old = *force;

  if (id == old.side)
    return;

  force->side = id;
  g_array_set_size (force->pledges, 0);
  g_array_set_size (force->placements, 0);

  if (id == enemy->side)
    {
      force->calls = enemy->calls;
      enemy->calls = old.calls;
      force->fire_plan = enemy->fire_plan;
      enemy->fire_plan = old.fire_plan;
      enemy->side = old.side;
      g_array_set_size (enemy->pledges, 0);
      g_array_set_size (enemy->placements, 0);
      return;
    }

  g_array_set_size (force->fire_plan.allocations, 0);
  for (guint i = force->calls->len; i-- > 0;)
    if (pl_force_call (force, i)->unit != 0)
      g_array_remove_index (force->calls, i);
}

static const PlCall *
find_call (const PlCampaign *campaign, const PlScenario *plan, const PlUnit *unit)
{
  return pl_call_up_find (campaign, plan, side_of (plan, unit), unit);
}

gboolean
pl_muster_roll_can_set (const PlCampaign *campaign, const PlScenario *plan, PlId stand)
{
  const PlCall *call = find_call (campaign, plan, unit_of (campaign, stand));

  return call == NULL || call->unit != 0 || (call->n_units == 0 && call->points == 0);
}

void
pl_muster_roll_set_position (
    const PlCampaign *campaign, PlScenario *plan, PlId stand, PlPoint at, PlAngle facing)
{
  const PlUnit *unit = unit_of (campaign, stand);
  PlForce *force = &plan->forces[side_of (plan, unit)];
  const PlCall *call = find_call (campaign, plan, unit);

  if (call != NULL && call->unit == 0)
    {
      PlCall named = *call;

      named.unit = unit->id;
      named.arm = PL_ARM_ANY;
      g_array_append_val (force->calls, named);
    }

  if (pl_scenario_find_placement (plan, side_of (plan, unit), stand) == NULL)
    g_array_append_vals (force->placements, &(PlPlacement){ stand }, 1);

  for (guint i = 0; i < force->placements->len; i++)
    {
      PlPlacement *placement = pl_force_placement (force, i);

      if (placement->stand == stand || placement->carrier == stand)
        {
          *placement = (PlPlacement){ placement->stand, at, facing,
                                      .carrier = placement->stand != stand ? stand : 0 };
        }
    }
}

void
pl_muster_roll_unset_position (const PlCampaign *campaign, PlScenario *plan, PlId stand)
{
  int side = side_of (plan, unit_of (campaign, stand));
  PlForce *force = &plan->forces[side];

  pl_muster_roll_name_set_units (campaign, plan, side, FALSE);
  for (guint i = force->placements->len; i-- > 0;)
    if (pl_force_placement (force, i)->stand == stand
        || pl_force_placement (force, i)->carrier == stand)
      g_array_remove_index (force->placements, i);
}
