/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-assault.h"

#include "rules/fof/pl-casualties.h"
#include "rules/fof/pl-chain.h"
#include "rules/fof/pl-defence.h"
#include "rules/fof/pl-firefight.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-morale.h"
#include "rules/fof/pl-prospects.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

static PlRoll
make_blow (const PlView *view, const PlTeam *team, const PlTeam *enemy)
{
  PlRoll roll = pl_team_roll (view, team, PL_FOF_ROLL_FIREPOWER, PL_READING_POOL,
                              pl_team_quality (view, team));

  roll.stand = enemy->lead;
  roll.dice = pl_working_start (PL_FOF_REASON_FIGURES, team->n_standing);
  pl_working_add (&roll.dice, PL_FOF_REASON_HOPPED_UP,
                  pl_team_has (view, team, PL_FOF_MARKER_HOPPED_UP)
                      ? pl_fof_value (view, PL_VALUE_HOPPED_ASSAULT)
                      : 0);

  return roll;
}

void
pl_assault_foresee (const PlView *view,
                    const PlTeam *attacker,
                    const PlTeam *defender,
                    PlForecast *forecast)
{
  PlRoll blow = make_blow (view, attacker, defender);
  PlRoll defence = pl_defence_in_the_open (view, defender, blow.dice.total);

  forecast->rolls[forecast->n_rolls++] =
      (PlForecastRoll){ pl_team_roll (view, attacker, PL_FOF_ROLL_CHARGE, PL_READING_PASS,
                                      pl_team_quality (view, attacker)),
                        PL_NONE, 1 };
  pl_prospects_of_pools (&blow, &defence, defender->n_standing, forecast);
  pl_prospects_hang_on (&forecast->rolls[0].roll, forecast);
}

/* Returns whether that has settled it. */
static gboolean
strike (PlRun *run, int striker, int struck)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, striker);
  PlTeam enemy = pl_team_of (view, struck);
  PlRoll blow = make_blow (view, &team, &enemy);
  PlRoll defence = pl_defence_in_the_open (view, &enemy, blow.dice.total);
  gboolean yields = FALSE;

  if (team.n_standing == 0)
    return TRUE;

  if (enemy.n_standing > 0)
    {
      pl_firefight_announce (run, team.lead, enemy.lead, PL_FOF_WEAPON_CLOSE_ASSAULT);
      yields = pl_casualties_roll (run, &blow, &defence, &enemy, team.lead) > 0
               && !pl_morale_holds (run, struck, PL_STRAIN_FIRE);
      enemy = pl_team_of (view, struck);
    }

  if (!yields && enemy.n_standing > 0)
    return FALSE;

  pl_casualties_capture (run, &enemy, &team);

  return TRUE;
}

/* Returns whether the attacker comes through it. */
static gboolean
brave_fire (PlRun *run, int attacker, int defender)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, defender);
  PlShot shot;

  if (pl_reactions_make_shot (view, defender, attacker, 0, &shot))
    {
      shot.is_at_assault = TRUE;
      shot.range = 0;
      shot.cover = PL_FOF_COVER_OPEN;

      if (pl_firepower_count (view, &shot) > 0
          && pl_team_check (run, &team, PL_FOF_ROLL_STAND_FAST))
        pl_firefight_play (run, &shot);
    }

  pl_team_mark (run, &team, PL_FOF_MARKER_REACTED, TRUE);
  team = pl_team_of (view, attacker);

  return team.n_standing > 0 && !pl_team_has (view, &team, PL_FOF_MARKER_PINNED);
}

static void
close_with (PlRun *run, int attacker, int defender)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, attacker);
  PlTeam enemy = pl_team_of (view, defender);

  pl_footwork_close_with (run, &team, &enemy);
  pl_team_mark (run, &team, PL_FOF_MARKER_COVER,
                pl_team_marker (view, &enemy, PL_FOF_MARKER_COVER));

  while (!strike (run, attacker, defender) && !strike (run, defender, attacker))
    continue;
}

void
pl_assault_play (PlRun *run, int attacker, int defender)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, attacker);
  PlTeam enemy = pl_team_of (view, defender);
  PlChain chain;

  pl_run_note_pair (run, team.lead, PL_FOF_NOTE_CHARGES, enemy.lead);

  if (enemy.n_standing > 0 && !pl_team_check (run, &team, PL_FOF_ROLL_CHARGE))
    {
      pl_run_note (run, team.lead, PL_FOF_NOTE_BALKS, 0);
      return;
    }

  pl_team_mark (run, &team, PL_FOF_MARKER_MOVED, TRUE);

  if (pl_chain_open (&chain, run, &(PlAction){ attacker, NULL, PL_FOF_DUTY_ASSAULT, defender })
      && brave_fire (run, attacker, defender))
    close_with (run, attacker, defender);

  pl_chain_close (&chain);
}
