/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-mortars.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-chain.h"
#include "rules/fof/pl-damage.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firefight.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-hatches.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-prospects.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

PlRefusal
pl_mortars_check_team (const PlView *view, const PlTeam *team)
{
  if (pl_team_find (view, team, PL_TRADE_OBSERVER) == PL_NONE)
    return pl_forbid (PL_FOF_REFUSAL_NO_OBSERVER, team->lead);

  if (pl_team_has (view, team, PL_FOF_MARKER_MOVED))
    return pl_refuse (PL_FOF_REFUSAL_HAS_MOVED, team->lead);

  return pl_activation_check_fire (view, team);
}

/* Friend or enemy. Passengers are shelled with their vehicle. */
static gboolean
is_under (const PlView *view, const PlOrder *order, const PlTeam *team)
{
  if (!pl_team_is_fit (view, team) || pl_team_is_carried (view, team))
    return FALSE;

  if (pl_view_is_on_map (view))
    return pl_standpoint_is_within (view, team, order->to,
                                    pl_fof_inches (view, PL_VALUE_MORTAR_RADIUS));

  for (int i = 0; i < team->n_members; i++)
    if (pl_order_covers (order, team->members[i]))
      return TRUE;

  return pl_order_covers (order, team->lead);
}

PlRefusal
pl_mortars_check (const PlView *view, const PlOrder *order)
{
  PlTeam team = pl_team_of (view, order->actors[0]);
  PlRefusal refusal = pl_mortars_check_team (view, &team);

  if (refusal.firm)
    return refusal;

  if (pl_view_is_on_map (view) ? !pl_map_contains (&view->setting->scenario->map, order->to)
                               : order->n_covered == 0)
    return pl_forbid (pl_view_is_on_map (view) ? PL_FOF_REFUSAL_OFF_TABLE
                                               : PL_FOF_REFUSAL_NOBODY_COVERED,
                      PL_NONE);

  if (refusal.reason == PL_REFUSAL_NONE && !pl_standpoint_sees_point (view, &team, order->to))
    return pl_refuse (PL_FOF_REFUSAL_NO_SIGHT, team.lead);

  return refusal;
}

/* Bombs count as a light gun, and fall on a vehicle's deck. */
static PlBurst
make_volley (const PlView *view, const PlTeam *observer, const PlTeam *target, PlShot *shot)
{
  PlBurst volley = { pl_team_roll (view, observer, PL_FOF_ROLL_FIREPOWER, PL_READING_POOL,
                                   PL_QUALITY_AVERAGE),
                     PL_FOF_WEAPON_MORTARS, PL_CLASS_LIGHT };

  volley.roll.stand = target->lead;
  volley.roll.dice =
      pl_working_start (PL_FOF_REASON_MORTARS, pl_fof_value (view, PL_VALUE_MORTAR_DICE));
  *shot =
      (PlShot){ observer->lead, target->lead, .face = PL_FACE_DECK,
                .cover = pl_team_is_vehicle (target) ? PL_FOF_COVER_OPEN
                                                     : pl_standpoint_cover (view, target, NULL) };

  return volley;
}

void
pl_mortars_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlTeam observer = pl_team_of (view, order->actors[0]);

  forecast->radius = pl_fof_inches (view, PL_VALUE_MORTAR_RADIUS);
  forecast->rolls[forecast->n_rolls++] =
      (PlForecastRoll){ pl_team_roll (view, &observer, PL_FOF_ROLL_CALL, PL_READING_PASS,
                                      pl_team_quality (view, &observer)),
                        PL_NONE, 1 };

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (is_under (view, order, &team))
      {
        PlShot shot;
        PlBurst volley = make_volley (view, &observer, &team, &shot);
        PlRoll defence = pl_defence_of_men (view, &shot, &volley);

        if (team.side == observer.side)
          forecast->caution = pl_refuse (PL_FOF_REFUSAL_FRIENDS_UNDER, team.lead);

        if (forecast->n_chances == 0 && !pl_team_is_vehicle (&team))
          pl_prospects_of_pools (&volley.roll, &defence, team.n_standing, forecast);
      }
  pl_prospects_hang_on (&forecast->rolls[0].roll, forecast);
}

static void
shell_riders (PlRun *run, PlShot shot, const PlBurst *volley)
{
  const PlView *view = pl_run_view (run);
  PlBurst own = *volley;

  shot.mark = PL_MARK_PASSENGERS;
  if (!pl_stand_is_in_play (pl_view_stand (view, shot.target))
      || pl_shot_berth (view, shot.target) < PL_BERTH_OPEN
      || !pl_shot_can_mark (view, shot.target, shot.mark))
    return;

  own.roll.stand = pl_shot_victims (view, &shot).lead;
  pl_firefight_announce (run, shot.firer, own.roll.stand, own.weapon);
  pl_firefight_strike_men (run, &shot, &own, TRUE);
}

static void
bring_down (PlRun *run, const PlOrder *order, const PlTeam *observer)
{
  const PlView *view = pl_run_view (run);
  g_auto (PlView) before = { view->setting, pl_state_copy (view->state) };

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (&before, &team);)
    if (is_under (&before, order, &team) && pl_stand_is_in_play (pl_view_stand (view, team.lead)))
      {
        PlShot shot;
        PlBurst volley = make_volley (view, observer, &team, &shot);

        pl_firefight_announce (run, observer->lead, team.lead, volley.weapon);

        if (pl_team_is_vehicle (&team))
          {
            pl_damage_strike (run, &shot, &volley);
            pl_hatches_come_under_fire (run, team.vehicle);
            shell_riders (run, shot, &volley);
            pl_morale_check (run, team.vehicle, PL_STRAIN_FIRE);
          }
        else
          {
            pl_firefight_strike_men (run, &shot, &volley, TRUE);
          }
      }
}

void
pl_mortars_call (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  PlChain chain;

  pl_activation_begin (run, team);

  if (pl_chain_open (&chain, run, &(PlAction){ team->lead, NULL, PL_FOF_DUTY_CALL, PL_NONE }))
    {
      PlTeam observer = pl_team_of (pl_run_view (run), team->lead);

      if (pl_team_find (pl_run_view (run), &observer, PL_TRADE_OBSERVER) != PL_NONE
          && pl_team_check (run, &observer, PL_FOF_ROLL_CALL))
        bring_down (run, order, &observer);
      else
        pl_run_note (run, observer.lead, PL_FOF_NOTE_NO_MISSION, 0);
    }

  pl_chain_close (&chain);
  pl_activation_review (run, team->lead, TRUE);
}
