/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-access.h"

#include "survey/pl-pathfinder.h"

/* A stand holds ground with its base, and the search has a grid of its own. */
#define LEEWAY PL_INCH

typedef struct
{
  PlTraveller traveller;
  PlPoint from;
  PlLength budget;
  PlLength slack; /* what would be left after a straight march over open ground */
} Runner;

static const PlStandType *
type_of (const PlCampaign *campaign, PlId id)
{
  return pl_catalogue_get (campaign->catalogue, pl_roster_find_stand (campaign->roster, id)->type);
}

/* The part of the objective that is nearest to @from. */
static PlPoint
find_goal (const PlMap *map, const PlObjective *objective, PlPoint from)
{
  if (objective->goal == PL_GOAL_EXIT)
    return pl_map_nearest_on_edge (map, objective->edge, from);
  if (pl_point_distance (from, objective->at) <= objective->radius)
    return from;

  return pl_point_offset (objective->at, pl_point_bearing (objective->at, from), objective->radius);
}

/* A passenger is taken to walk at its carrier's speed, and a stand that is free to set up anywhere
 * gets the way across its zone for nothing. */
static Runner
make_runner (const PlCampaign *campaign,
             const PlScenario *scenario,
             int side,
             const PlPlacement *placement,
             const PlObjective *objective)
{
  const PlStandType *type = type_of (campaign, placement->stand);
  PlLength move =
      placement->carrier != 0 ? type_of (campaign, placement->carrier)->move : type->move;
  int last = objective->turn > 0 ? MIN (objective->turn, scenario->turns) : scenario->turns;
  PlBox zone = pl_scenario_zone_bounds (scenario, side);
  PlPoint goal = find_goal (&scenario->map, objective, placement->at);
  Runner runner = {
    { type->mobility, move, 1, .swims = (type->traits & PL_TRAIT_AMPHIBIOUS) != 0,
      .climbs = (type->traits & PL_TRAIT_LIGHT_INFANTRY) != 0 },
    placement->at,
    move * (last + 1 - MAX (placement->arrives, 1)),
  };

  if (placement->is_free && placement->arrives == 0)
    runner.budget +=
        pl_point_distance (runner.from, (PlPoint){ CLAMP (goal.x, zone.min.x, zone.max.x),
                                                   CLAMP (goal.y, zone.min.y, zone.max.y) });
  runner.slack = runner.budget - pl_point_distance (runner.from, goal);

  return runner;
}

static gboolean
gets_there (const PlSetting *setting, const Runner *runner, const PlObjective *objective)
{
  const PlMap *map = &setting->scenario->map;
  PlLength price = pl_route_price (setting, &runner->traveller, runner->from,
                                   find_goal (map, objective, runner->from));
  g_autofree PlShading *reach = NULL;

  if (price != PL_NONE && price <= runner->budget)
    return TRUE;

  reach = pl_pathfinder_reach (setting, &runner->traveller, runner->from, runner->budget);
  for (int i = 0; i < reach->columns * reach->rows; i++)
    if (reach->is_in[i]
        && pl_point_distance (pl_shading_point (reach, i),
                              find_goal (map, objective, pl_shading_point (reach, i)))
               <= LEEWAY)
      return TRUE;

  return FALSE;
}

/* Of the stands that move alike and come by one edge, only the best placed is tried. */
gboolean
pl_access_is_possible (const PlCampaign *campaign,
                       const PlScenario *deployed,
                       int side,
                       const PlObjective *objective)
{
  enum
  {
    N_APPROACHES = PL_APPROACH_WEST + 1,
    N_CLASSES = 2 * PL_N_MOBILITIES * N_APPROACHES
  };
  const PlForce *force = &deployed->forces[side];
  PlSetting setting = pl_campaign_setting (campaign, deployed);
  g_autofree Runner *best = g_new0 (Runner, N_CLASSES);

  for (guint i = 0; i < force->placements->len; i++)
    {
      const PlPlacement *placement = pl_force_placement (force, i);
      Runner runner = make_runner (campaign, deployed, side, placement, objective);
      Runner *rival = &best[(placement->approach * PL_N_MOBILITIES + runner.traveller.mobility) * 2
                            + runner.traveller.swims];

      if (!placement->off_board && runner.budget > 0
          && pl_map_contains (&deployed->map, runner.from)
          && (rival->budget == 0 || runner.slack > rival->slack))
        *rival = runner;
    }

  for (int i = 0; i < N_CLASSES; i++)
    if (best[i].budget > 0 && gets_there (&setting, &best[i], objective))
      return TRUE;

  return FALSE;
}
