/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-reactions.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

/* Leaving room for the other options. */
#define MAX_CANDIDATES (PL_MAX_OPTIONS - 2)

gboolean
pl_reactions_make_shot (const PlView *view, int firer, int target, PlLength range, PlShot *shot)
{
  PlTeam team = pl_team_of (view, firer);

  *shot = pl_shot_make (view, firer, target);
  shot->is_reaction = TRUE;

  /* The other side's passengers react for themselves. */
  shot->has_passengers = team.side == view->state->now.side;

  if (!pl_view_is_on_map (view))
    shot->range = range;

  if (pl_team_marker (view, &team, PL_FOF_MARKER_FLIGHT) == PL_FLIGHT_PULL_BACK
      || (!pl_team_is_vehicle (&team) && pl_team_has (view, &team, PL_FOF_MARKER_RAPID)))
    return FALSE;

  return pl_team_is_fit (view, &team) && pl_firepower_choose (view, shot);
}

gboolean
pl_reactions_is_target (const PlView *view, const PlAction *action, const PlTeam *team)
{
  PlTeam target = action->shot != NULL ? pl_team_of (view, action->shot->target) : *team;
  PlTeam victims = action->shot != NULL ? pl_shot_victims (view, action->shot) : *team;

  return action->shot != NULL
         && (pl_team_equal (view, &target, team) || pl_team_equal (view, &victims, team));
}

/* A team that is Pinned only returns fire, and so does one with the initiative unless it watches.
 */
static gboolean
may_react (const PlView *view, const PlAction *action, const PlTeam *actor, const PlTeam *team)
{
  if (team->side == actor->side || !pl_team_is_fit (view, team)
      || pl_team_has (view, team, PL_FOF_MARKER_SPENT)
      || pl_team_marker (view, team, PL_FOF_MARKER_ANSWERED) == actor->home + 1)
    return FALSE;

  if (action->deed == PL_FOF_DUTY_ASSAULT && pl_team_of (view, action->other).home == team->home)
    return FALSE;

  if (pl_reactions_is_target (view, action, team))
    return TRUE;

  if (team->side == pl_activation_initiative (view))
    return pl_team_has (view, team, PL_FOF_MARKER_OVERWATCH);

  return !pl_team_has (view, team, PL_FOF_MARKER_PINNED);
}

/* How good a shot @team has at @actor where that now is, or G_MININT if it is out of sight. */
static int
rate_moment (const PlView *view, const PlTeam *team, const PlTeam *actor)
{
  PlShot shot;

  if (!pl_standpoint_sees (view, team, actor))
    return G_MININT;

  if (!pl_reactions_make_shot (view, team->lead, actor->lead, 0, &shot))
    return -PL_MAX_POOL;

  return pl_firepower_count (view, &shot) - MAX ((int) shot.cover - PL_FOF_COVER_OPEN, 0)
         + (pl_team_is_vehicle (actor) ? (int) shot.face : 0);
}

typedef struct
{
  PlTeam team;
  int step;
  int rating;
  gboolean can_fire, can_dodge;
} Candidate;

/* Each would catch a moving actor at the first place where its shot is best. */
static void
find_moments (const PlView *view,
              const PlAction *action,
              const PlTeam *actor,
              Candidate *candidates,
              int n_candidates)
{
  PlLength last = 0;

  for (int step = 0; step < action->n_steps; step++)
    if (action->steps[step].cost >= last + PL_INCH || step == action->n_steps - 1)
      {
        g_auto (PlView) then = pl_footwork_imagine (view, actor, &action->steps[step]);

        last = action->steps[step].cost;

        for (Candidate *candidate = candidates; candidate < candidates + n_candidates; candidate++)
          {
            int rating = rate_moment (&then, &candidate->team, actor);

            if (rating > candidate->rating)
              {
                candidate->rating = rating;
                candidate->step = step;
              }
          }
      }
}

static int
list_candidates (const PlView *view, const PlAction *action, Candidate *candidates)
{
  PlTeam actor = pl_team_of (view, action->actor);
  int count = 0;

  for (PlTeam team = { .lead = PL_NONE }; count < MAX_CANDIDATES && pl_team_next (view, &team);)
    if (may_react (view, action, &actor, &team))
      candidates[count++] = (Candidate){ team, PL_NONE, rate_moment (view, &team, &actor) };

  find_moments (view, action, &actor, candidates, count);

  for (Candidate *candidate = candidates; candidate < candidates + count; candidate++)
    {
      const PlTeam *team = &candidate->team;

      candidate->can_fire = candidate->rating > -PL_MAX_POOL;
      candidate->can_dodge = candidate->rating > G_MININT && !pl_team_is_carried (view, team)
                             && !pl_team_has (view, team, PL_FOF_MARKER_DODGED)
                             && !pl_team_has (view, team, PL_FOF_MARKER_PINNED)
                             && !pl_team_has (view, team, PL_FOF_MARKER_OVERWATCH)
                             && !pl_team_has (view, team, PL_FOF_MARKER_IMMOBILE)
                             && !pl_team_has (view, team, PL_FOF_MARKER_LOADING);
    }

  return count;
}

static PlQuestion
ask_side (PlFofRoll purpose, int side, int stand)
{
  return (PlQuestion){ { (int) purpose, .side = side, .stand = stand }, PL_AUDIENCE_ALL };
}

/* Returns NULL if nobody else reacts. */
static Candidate *
ask_who (PlRun *run,
         int actor,
         Candidate *candidates,
         int n_candidates,
         gboolean is_first,
         gboolean *dodges)
{
  int side = pl_enemy_of (pl_view_stand (pl_run_view (run), actor)->side);
  PlQuestion firers = ask_side (PL_FOF_ROLL_WHO_REACTS, side, actor);
  PlQuestion movers = ask_side (PL_FOF_ROLL_WHO_MOVES, side, actor);
  PlOption option;

  for (int i = 0; i < n_candidates; i++)
    {
      if (candidates[i].can_fire)
        pl_question_add_option (&firers, PL_FOF_CHOICE_REACTS, candidates[i].team.lead);

      if (candidates[i].can_dodge)
        pl_question_add_option (&movers, PL_FOF_CHOICE_MOVES, candidates[i].team.lead);
    }

  if (movers.n_options > 0)
    pl_question_add_option (&firers, PL_FOF_CHOICE_MOVES_INSTEAD, PL_NONE);

  if (firers.n_options == 0)
    return NULL;

  pl_question_add_option (&firers, is_first ? PL_FOF_CHOICE_NOBODY : PL_FOF_CHOICE_NOBODY_ELSE,
                          PL_NONE);
  option = pl_run_choose (run, &firers);
  *dodges = option.choice == PL_FOF_CHOICE_MOVES_INSTEAD;

  if (*dodges)
    option = movers.n_options > 1 ? pl_run_choose (run, &movers) : movers.options[0];

  for (int i = 0; i < n_candidates; i++)
    if (candidates[i].team.lead == option.stand)
      return &candidates[i];

  return NULL;
}

/* On the table, where it makes a difference. */
static PlLength
ask_range (PlRun *run, int firer, int target)
{
  const PlView *view = pl_run_view (run);
  PlTeam from = pl_team_of (view, firer);
  PlTeam to = pl_team_of (view, target);
  PlQuestion question = ask_side (PL_FOF_ROLL_RANGE, from.side, firer);
  PlField ranges = { 0 };

  pl_shot_list_ranges (view, &from, &to, &ranges);

  if (pl_view_is_on_map (view) || ranges.n_options == 1)
    return 0;

  for (int i = 0; i < ranges.n_options; i++)
    {
      pl_question_add_option (
          &question, i + 1 < ranges.n_options ? PL_FOF_CHOICE_WITHIN : PL_FOF_CHOICE_FARTHER,
          PL_NONE);
      question.options[i].length = ranges.options[i];
    }

  return pl_run_choose (run, &question).length;
}

static int
ask_watcher (PlRun *run, const PlTeam *reactor)
{
  const PlView *view = pl_run_view (run);
  PlQuestion question =
      ask_side (PL_FOF_ROLL_WHO_INTERRUPTS, pl_enemy_of (reactor->side), reactor->lead);
  PlShot shot;

  for (PlTeam team = { .lead = PL_NONE };
       question.n_options < MAX_CANDIDATES && pl_team_next (view, &team);)
    if (team.side != reactor->side && pl_team_has (view, &team, PL_FOF_MARKER_OVERWATCH)
        && pl_standpoint_sees (view, &team, reactor)
        && pl_reactions_make_shot (view, team.lead, reactor->lead, 0, &shot))
      pl_question_add_option (&question, PL_FOF_CHOICE_INTERRUPTS, team.lead);

  if (question.n_options == 0)
    return PL_NONE;

  pl_question_add_option (&question, PL_FOF_CHOICE_NOBODY, PL_NONE);

  return pl_run_choose (run, &question).stand;
}

static void
commit (PlRun *run, const PlTeam *team, const PlTeam *actor, gboolean dodges)
{
  pl_run_note_pair (run, team->lead, PL_FOF_NOTE_REACTS, actor->lead);
  pl_team_mark (run, team, PL_FOF_MARKER_REACTED, TRUE);

  pl_team_mark (run, team, PL_FOF_MARKER_ANSWERED, actor->home + 1);
  if (dodges)
    pl_team_mark (run, team, PL_FOF_MARKER_DODGED, TRUE);

  if (pl_team_attributes (pl_run_view (run), team)->is_irregular)
    pl_team_mark (run, team, PL_FOF_MARKER_SPENT, TRUE);
}

void
pl_reactions_declare (PlRun *run, const PlAction *action, PlReaction *reactions, int *n_reactions)
{
  const PlView *view = pl_run_view (run);
  PlTeam actor = pl_team_of (view, action->actor);
  Candidate candidates[MAX_CANDIDATES];
  int n_candidates = list_candidates (view, action, candidates);

  while (*n_reactions < PL_MAX_REACTIONS)
    {
      PlReaction *reaction = &reactions[*n_reactions];
      gboolean dodges = FALSE;
      Candidate *chosen =
          ask_who (run, actor.lead, candidates, n_candidates, *n_reactions == 0, &dodges);

      if (chosen == NULL)
        return;

      *reaction = (PlReaction){ chosen->team.lead, dodges, chosen->step, PL_NONE };
      (*n_reactions)++;
      chosen->can_fire = chosen->can_dodge = FALSE;
      commit (run, &chosen->team, &actor, dodges);

      if (pl_reactions_is_target (view, action, &chosen->team))
        reaction->range = action->shot->range;
      else if (!dodges)
        reaction->range = ask_range (run, reaction->reactor, actor.lead);

      reaction->watcher = ask_watcher (run, &chosen->team);

      if (reaction->watcher != PL_NONE)
        {
          pl_run_note_pair (run, reaction->watcher, PL_FOF_NOTE_INTERRUPTS, reaction->reactor);
          reaction->watcher_range = ask_range (run, reaction->watcher, reaction->reactor);
        }
    }
}
