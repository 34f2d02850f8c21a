/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-arrivals.h"

#include "base/pl-dice.h"
#include "rules/pl-run.h"

#define ENTRY_DEPTH (6 * PL_INCH)

static const PlPlacement *
find_placement (const PlView *view, int stand)
{
  const PlStandState *state = pl_view_stand (view, stand);

  return pl_scenario_find_placement (view->setting->scenario, state->side, state->id);
}

/* Returns NULL unless @stand comes on in this turn. A passenger comes when its carrier does. */
static const PlPlacement *
find_arrival (const PlView *view, int stand, int turn, int side)
{
  const PlStandState *state = pl_view_stand (view, stand);
  const PlPlacement *placement;
  int carrier;

  if (state->side != side || !pl_stand_is_in_play (state) || state->post != PL_POST_RESERVE)
    return NULL;

  carrier = pl_state_find (view->state, state->carrier);
  placement = find_placement (view, carrier != PL_NONE ? carrier : stand);

  return placement != NULL && placement->arrives <= turn ? placement : NULL;
}

gboolean
pl_arrivals_are_due (const PlView *view, int turn, int side)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (find_arrival (view, i, turn, side) != NULL)
      return TRUE;

  return FALSE;
}

static void
bring_on (PlRun *run, int stand, const PlPlacement *placement)
{
  const PlView *view = pl_run_view (run);
  PlId carrier = pl_view_stand (view, stand)->carrier;

  if (placement->off_board)
    pl_run_post (run, stand, PL_POST_OFF_BOARD, 0);
  else
    pl_run_post (run, stand,
                 pl_state_find (view->state, carrier) != PL_NONE ? PL_POST_CARRIED : PL_POST_TABLE,
                 carrier);

  pl_run_mark (run, stand, pl_run_rules (run)->terms.arrived_marker, TRUE);
  pl_run_note (run, stand, pl_run_rules (run)->terms.arrived_note, 0);
}

/* A unit that is not certain to come rolls once each turn. */
void
pl_arrivals_bring_on (PlRun *run, int turn, int side)
{
  const PlView *view = pl_run_view (run);
  g_autofree gboolean *comes = g_new0 (gboolean, view->state->n_stands + 1);
  PlId rolled_for = 0;
  gboolean has_passed = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);
      const PlPlacement *placement = find_arrival (view, i, turn, side);

      if (placement == NULL || placement->stand != stand->id)
        continue;

      if (placement->needs > 0 && stand->unit != rolled_for)
        {
          const PlCommonTerms *terms = &pl_run_rules (run)->terms;
          PlRoll roll = { terms->arrival_roll,
                          PL_READING_PASS,
                          side,
                          i,
                          PL_D6,
                          pl_working_start (terms->die_reason, 1),
                          pl_working_start (terms->arrival_reason, placement->needs) };

          rolled_for = stand->unit;
          has_passed = pl_run_roll (run, &roll) > 0;
        }

      comes[i] = placement->needs == 0 || has_passed;
    }

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlPlacement *placement = find_arrival (view, i, turn, side);
      int leader = placement != NULL ? pl_state_find (view->state, placement->stand) : PL_NONE;

      if (leader != PL_NONE
          && (comes[leader] || pl_view_stand (view, leader)->post != PL_POST_RESERVE
              || (leader != i && !pl_stand_is_in_play (pl_view_stand (view, leader)))))
        bring_on (run, i, placement);
    }
}

gboolean
pl_arrivals_is_setting_up (const PlView *view, int stand)
{
  const PlPlacement *placement = find_placement (view, stand);

  return placement != NULL && placement->is_free && placement->arrives == 0;
}

void
pl_arrivals_set_up (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i)) && pl_arrivals_is_setting_up (view, i))
      pl_run_mark (run, i, pl_run_rules (run)->terms.arrived_marker, TRUE);
}

PlBox
pl_arrivals_zone_bounds (const PlView *view, int stand)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlPlacement *placement = find_placement (view, stand);
  int side = pl_view_stand (view, stand)->side;

  if (pl_arrivals_is_setting_up (view, stand))
    return pl_scenario_zone_bounds (scenario, side);

  return pl_map_edge_strip (&scenario->map,
                            pl_force_entry_edge (&scenario->forces[side], placement != NULL
                                                                              ? placement->approach
                                                                              : PL_APPROACH_OWN),
                            ENTRY_DEPTH);
}

gboolean
pl_arrivals_is_in_zone (const PlView *view, int stand, PlPoint point)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlPlacement *placement = find_placement (view, stand);
  int side = pl_view_stand (view, stand)->side;
  PlEdge edge = pl_force_entry_edge (&scenario->forces[side],
                                     placement != NULL ? placement->approach : PL_APPROACH_OWN);

  if (pl_arrivals_is_setting_up (view, stand))
    return pl_scenario_is_in_zone (scenario, side, point);

  return pl_map_edge_distance (&scenario->map, edge, point) <= ENTRY_DEPTH;
}

PlShading *
pl_arrivals_zone (const PlView *view, int stand)
{
  const PlScenario *scenario = view->setting->scenario;
  PlShading *zone = pl_shading_new ((PlPoint){ PL_INCH / 2, PL_INCH / 2 }, PL_INCH,
                                    scenario->map.width / PL_INCH, scenario->map.height / PL_INCH);

  for (int i = 0; i < zone->columns * zone->rows; i++)
    zone->is_in[i] = pl_arrivals_is_in_zone (view, stand, pl_shading_point (zone, i));

  return zone;
}
