/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-initiative.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

typedef struct
{
  int n_units;
  int n_armoured;
  PlQuality die;
} Muster;

static Muster
muster (const PlView *view, int side)
{
  Muster self = { 0 };

  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (team.side == side && team.n_standing > 0)
      {
        self.n_units++;
        self.n_armoured += pl_team_is_vehicle (&team)
                           && pl_fof_profile (view, team.vehicle)->weight != PL_CLASS_SOFT;
        self.die = MAX (self.die, pl_team_attributes (view, &team)->initiative);
      }

  return self;
}

/* @holder is PL_NONE in the first turn. */
static PlRoll
initiative_roll (const PlView *view, int side, int holder)
{
  Muster own = muster (view, side);
  int n_dice = own.n_armoured
               + (own.n_units - own.n_armoured) / pl_fof_value (view, PL_VALUE_UNITS_TO_A_DIE);
  PlRoll roll = { PL_FOF_ROLL_INITIATIVE,
                  PL_READING_COUNT,
                  side,
                  PL_NONE,
                  pl_quality_sides (own.die),
                  pl_working_start (PL_FOF_REASON_UNITS,
                                    MIN (n_dice, pl_fof_value (view, PL_VALUE_MOST_INITIATIVE))),
                  pl_working_start (PL_FOF_REASON_PASS, pl_fof_value (view, PL_VALUE_PASS)) };

  pl_working_add (&roll.dice, PL_FOF_REASON_HOLDING,
                  side == holder ? pl_fof_value (view, PL_VALUE_HOLDING) : 0);
  pl_working_add (&roll.dice, PL_FOF_REASON_OUTNUMBERING,
                  own.n_units > muster (view, pl_enemy_of (side)).n_units
                      ? pl_fof_value (view, PL_VALUE_OUTNUMBERING)
                      : 0);
  pl_working_add (&roll.dice, PL_FOF_REASON_LEAST, MAX (1 - roll.dice.total, 0));

  return roll;
}

int
pl_initiative_test (PlRun *run, PlMoment moment)
{
  const PlView *view = pl_run_view (run);
  int passes[PL_N_SIDES];
  int winner;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      PlRoll roll = initiative_roll (view, side, moment.turn > 1 ? moment.side : PL_NONE);

      passes[side] = pl_run_roll (run, &roll);
    }

  winner = passes[0] == passes[1] ? moment.side : passes[1] > passes[0];
  pl_run_note (run, PL_NONE, PL_FOF_NOTE_FIRST_HAS_INITIATIVE + winner, 0);

  return winner;
}
