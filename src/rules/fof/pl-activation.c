/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-activation.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-shot.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

int
pl_activation_initiative (const PlView *view)
{
  const PlMoment *now = &view->state->now;

  return now->phase == PL_FOF_PHASE_END ? pl_enemy_of (now->side) : now->side;
}

static PlFofRefusal
find_bar (const PlView *view, const PlTeam *team)
{
  if (team->side != view->state->now.side)
    return PL_FOF_REFUSAL_NOT_ITS_TURN;

  if (pl_team_has (view, team, PL_FOF_MARKER_PINNED))
    return PL_FOF_REFUSAL_PINNED;

  if (pl_team_has (view, team, PL_FOF_MARKER_OVERWATCH))
    return PL_FOF_REFUSAL_ON_OVERWATCH;

  if (team->side != pl_activation_initiative (view)
      && pl_team_has (view, team, PL_FOF_MARKER_REACTED))
    return PL_FOF_REFUSAL_HAS_REACTED;

  return pl_team_has (view, team, PL_FOF_MARKER_DONE) ? PL_FOF_REFUSAL_ACTIVATED
                                                      : (PlFofRefusal) PL_REFUSAL_NONE;
}

PlRefusal
pl_activation_check (const PlView *view, const PlTeam *team)
{
  return pl_refuse ((int) find_bar (view, team), team->lead);
}

PlRefusal
pl_activation_check_move (const PlView *view, const PlTeam *team)
{
  if (pl_team_is_carried (view, team))
    return pl_forbid (PL_FOF_REFUSAL_CARRIED, team->lead);

  if (pl_team_has (view, team, PL_FOF_MARKER_IMMOBILE))
    return pl_refuse (PL_FOF_REFUSAL_IMMOBILE, team->lead);

  if (pl_team_has (view, team, PL_FOF_MARKER_LOADING))
    return pl_refuse (PL_FOF_REFUSAL_LOADING, team->lead);

  if (pl_team_has (view, team, PL_FOF_MARKER_MOVED))
    return pl_refuse (PL_FOF_REFUSAL_HAS_MOVED, team->lead);

  return pl_activation_check (view, team);
}

/* A vehicle may have a weapon left for a second target. */
static gboolean
has_fire_left (const PlView *view, const PlTeam *team)
{
  if (!pl_team_has (view, team, PL_FOF_MARKER_FIRED))
    return pl_team_is_vehicle (team) || !pl_team_has (view, team, PL_FOF_MARKER_RAPID);

  for (int i = 0; pl_team_has (view, team, PL_FOF_MARKER_WEAPONS_FIRED) && i < PL_MAX_ARMAMENTS;
       i++)
    if (pl_shot_may_fire (view, &(PlShot){ team->lead }, 1u << i))
      return TRUE;

  return FALSE;
}

PlRefusal
pl_activation_check_fire (const PlView *view, const PlTeam *team)
{
  if (!has_fire_left (view, team))
    return pl_refuse (pl_team_has (view, team, PL_FOF_MARKER_FIRED) ? PL_FOF_REFUSAL_HAS_FIRED
                                                                    : PL_FOF_REFUSAL_HAS_MOVED,
                      team->lead);

  return pl_activation_check (view, team);
}

PlPace
pl_activation_best_pace (const PlView *view, const PlTeam *team)
{
  return !pl_team_is_vehicle (team)
                 && (pl_team_has (view, team, PL_FOF_MARKER_FIRED)
                     || pl_team_has (view, team, PL_FOF_MARKER_DISMOUNTED))
             ? PL_PACE_TACTICAL
             : PL_PACE_RAPID;
}

/* Passengers fire in their vehicle's activation (§P5). */
static int
find_hull (const PlView *view, const PlTeam *team)
{
  return pl_team_is_vehicle (team) ? team->vehicle : pl_fof_carrier (view, team->lead);
}

gboolean
pl_activation_has_acted (const PlView *view, const PlTeam *team)
{
  return pl_team_has (view, team, PL_FOF_MARKER_MOVED)
         || pl_team_has (view, team, PL_FOF_MARKER_FIRED);
}

/* Whether @team, or any that shares its activation, has begun it. */
static gboolean
has_begun (const PlView *view, const PlTeam *team)
{
  int hull = find_hull (view, team);

  for (PlTeam other = { .lead = PL_NONE }; hull != PL_NONE && pl_team_next (view, &other);)
    if (find_hull (view, &other) == hull && pl_activation_has_acted (view, &other))
      return TRUE;

  return pl_activation_has_acted (view, team);
}

void
pl_activation_begin (PlRun *run, const PlTeam *team)
{
  const PlView *view = pl_run_view (run);
  int hull = find_hull (view, team);
  gboolean is_new = !has_begun (view, team);

  for (PlTeam other = { .lead = PL_NONE }; pl_team_next (view, &other);)
    {
      pl_team_mark (run, &other, PL_FOF_MARKER_SHIFTED, FALSE);
      if (is_new)
        {
          pl_team_mark (run, &other, PL_FOF_MARKER_ANSWERED, 0);
          pl_team_mark (run, &other, PL_FOF_MARKER_EXCHANGED, 0);
        }
      if (other.side == team->side && !pl_team_equal (view, team, &other)
          && (hull == PL_NONE || find_hull (view, &other) != hull) && has_begun (view, &other))
        pl_team_mark (run, &other, PL_FOF_MARKER_DONE, TRUE);
    }
}

void
pl_activation_set_off (PlRun *run, const PlTeam *team, PlPace pace)
{
  if (pace == PL_PACE_STILL)
    return;

  pl_team_mark (run, team, PL_FOF_MARKER_MOVED, TRUE);
  pl_team_mark (run, team, PL_FOF_MARKER_RAPID, pace == PL_PACE_RAPID);
  pl_run_note (run, team->lead, pace == PL_PACE_RAPID ? PL_FOF_NOTE_MOVES_RAPID : PL_FOF_NOTE_MOVES,
               0);
}

void
pl_activation_review (PlRun *run, int stand, gboolean is_spent)
{
  const PlView *view = pl_run_view (run);
  PlTeam team = pl_team_of (view, stand);

  if (is_spent
      || (!has_fire_left (view, &team)
          && pl_activation_check_move (view, &team).reason != PL_REFUSAL_NONE))
    pl_team_mark (run, &team, PL_FOF_MARKER_DONE, TRUE);
}

PlRefusal
pl_activation_check_overwatch (const PlView *view, const PlTeam *team)
{
  if (pl_team_attributes (view, team)->is_irregular)
    return pl_refuse (PL_FOF_REFUSAL_IRREGULAR, team->lead);

  return pl_team_is_carried (view, team) ? pl_refuse (PL_FOF_REFUSAL_CARRIED, team->lead)
                                         : pl_activation_check (view, team);
}

void
pl_activation_go_on_overwatch (PlRun *run, const PlOrder *order, const PlTeam *team)
{
  pl_team_mark (run, team, PL_FOF_MARKER_OVERWATCH, TRUE);
  pl_run_note (run, team->lead, PL_FOF_NOTE_WATCHES, 0);
}

void
pl_activation_leave_overwatch (PlRun *run, const PlTeam *team)
{
  if (!pl_team_has (pl_run_view (run), team, PL_FOF_MARKER_OVERWATCH))
    return;

  pl_team_mark (run, team, PL_FOF_MARKER_OVERWATCH, FALSE);
  pl_team_mark (run, team, PL_FOF_MARKER_DONE, TRUE);
  pl_run_note (run, team->lead, PL_FOF_NOTE_LEAVES_OVERWATCH, 0);
}
