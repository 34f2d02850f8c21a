/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-chain.h"

#include "rules/fof/pl-activation.h"
#include "rules/fof/pl-firefight.h"
#include "rules/fof/pl-firepower.h"
#include "rules/fof/pl-footwork.h"
#include "rules/fof/pl-reaction-test.h"
#include "rules/fof/pl-team.h"
#include "rules/pl-run.h"

static PlTeam
team_of (const PlChain *self, int stand)
{
  return pl_team_of (pl_run_view (self->run), stand);
}

static gboolean
has (const PlChain *self, int stand, PlFofMarker marker)
{
  PlTeam team = team_of (self, stand);

  return pl_team_has (pl_run_view (self->run), &team, marker);
}

static gboolean
is_fit (const PlChain *self, int stand)
{
  PlTeam team = team_of (self, stand);

  return pl_team_is_fit (pl_run_view (self->run), &team);
}

static void
add_step (PlChain *self, PlFofDuty duty, int stand, int other, int reaction, gboolean interrupts)
{
  self->steps[self->n_steps++] =
      (PlChainStep){ { (int) duty, stand, other, PL_LINK_LATER }, reaction, interrupts };
}

/* Returns whether it includes the declared fire. Whoever has the initiative is listed first, until
 * a test says otherwise. A Pinned team has no test, and goes second. */
static gboolean
add_exchange (PlChain *self, int index, gboolean is_fire_owed)
{
  const PlView *view = pl_run_view (self->run);
  const PlReaction *reaction = &self->reactions[index];
  PlTeam reactor = team_of (self, reaction->reactor);
  int actor = self->action.actor;
  gboolean is_target = is_fire_owed && pl_reactions_is_target (view, &self->action, &reactor);
  gboolean is_pinned = pl_team_has (view, &reactor, PL_FOF_MARKER_PINNED);
  PlShot shot;

  if (reaction->watcher != PL_NONE)
    {
      add_step (self, PL_FOF_DUTY_TEST, reaction->watcher, reaction->reactor, index, TRUE);
      add_step (self, PL_FOF_DUTY_INTERRUPTION, reaction->watcher, reaction->reactor, index, TRUE);
    }

  if (!is_pinned && (is_target || !reaction->dodges))
    add_step (self, PL_FOF_DUTY_TEST, actor, reaction->reactor, index, FALSE);

  if (is_target)
    add_step (self, PL_FOF_DUTY_FIRE, actor, self->action.shot->target, index, FALSE);
  else if (!reaction->dodges
           && pl_reactions_make_shot (view, actor, reaction->reactor, reaction->range, &shot))
    add_step (self, PL_FOF_DUTY_RETURN_FIRE, actor, reaction->reactor, index, FALSE);

  add_step (self,
            reaction->dodges ? PL_FOF_DUTY_DODGE
            : is_pinned      ? PL_FOF_DUTY_RETURN_FIRE
                             : PL_FOF_DUTY_REACTION,
            reaction->reactor, actor, index, FALSE);

  return is_target;
}

static int
compare_reactions (gconstpointer a, gconstpointer b, gpointer data)
{
  return ((const PlReaction *) a)->step - ((const PlReaction *) b)->step;
}

static void
lay_out (PlChain *self)
{
  const PlAction *action = &self->action;
  gboolean is_fire_owed = action->shot != NULL;

  g_qsort_with_data (self->reactions, self->n_reactions, sizeof (PlReaction), compare_reactions,
                     NULL);

  for (int i = 0; i < self->n_reactions; i++)
    is_fire_owed &= !add_exchange (self, i, is_fire_owed);

  if (is_fire_owed)
    add_step (self, PL_FOF_DUTY_FIRE, action->actor, action->shot->target, PL_NONE, FALSE);

  if (action->deed != PL_NONE)
    add_step (self, (PlFofDuty) action->deed, action->actor, action->other, PL_NONE, FALSE);

  for (int i = 0; i < self->n_reactions; i++)
    if (self->reactions[i].watcher != PL_NONE)
      add_step (self, PL_FOF_DUTY_RETURN_FIRE, self->reactions[i].reactor,
                self->reactions[i].watcher, i, TRUE);
}

static gboolean
is_fire (const PlChainStep *step)
{
  return step->link.duty >= PL_FOF_DUTY_FIRE && step->link.duty <= PL_FOF_DUTY_RETURN_FIRE;
}

/* A Pinned actor makes its declared attack only as return fire. */
static gboolean
is_kept_down (const PlChain *self, const PlChainStep *step)
{
  PlTeam team = team_of (self, step->link.stand);

  if (!has (self, team.lead, PL_FOF_MARKER_PINNED))
    return FALSE;

  for (const PlChainStep *other = self->steps; other < step; other++)
    if (other->reaction == step->reaction && other->link.duty == PL_FOF_DUTY_REACTION
        && other->link.stage != PL_LINK_DROPPED)
      return pl_team_marker (pl_run_view (self->run), &team, PL_FOF_MARKER_FLIGHT)
             == PL_FLIGHT_PULL_BACK;
  return TRUE;
}

/* Returns whether the step has any dice to roll, as things stand. */
static gboolean
make_shot (const PlChain *self, const PlChainStep *step, PlShot *shot)
{
  const PlView *view = pl_run_view (self->run);
  const PlReaction *reaction = &self->reactions[MAX (step->reaction, 0)];

  if (!is_fit (self, step->link.stand) || !is_fit (self, step->link.other))
    return FALSE;

  if (step->link.duty != PL_FOF_DUTY_FIRE)
    return pl_reactions_make_shot (view, step->link.stand, step->link.other,
                                   step->interrupts ? reaction->watcher_range : reaction->range,
                                   shot);

  *shot = *self->action.shot;
  pl_shot_measure (view, shot);

  if (shot->armaments != 0 && !pl_firepower_suits (view, shot, shot->armaments))
    pl_firepower_arm (view, shot);

  return !self->is_target_hidden && pl_shot_victims (view, shot).n_standing > 0
         && pl_firepower_count (view, shot) > 0 && !is_kept_down (self, step);
}

static void
count_dice (const PlView *view, const PlShot *shot, PlLink *link)
{
  PlBurst volleys[PL_MAX_VOLLEYS];

  pl_firepower_list (view, shot, volleys);
  link->dice = (PlHandful){ volleys[0].roll.dice.total, volleys[0].roll.sides };
  link->n_more = pl_firepower_count (view, shot) - link->dice.count;
}

/* Of the steps before @step, those that will have cost its firer a die by then. */
static int
count_shots_to_come (const PlChain *self, const PlChainStep *step)
{
  PlTeam team = team_of (self, step->link.stand);
  int count = 0;

  for (const PlChainStep *earlier = self->steps; earlier < step; earlier++)
    count +=
        earlier->link.stage == PL_LINK_LATER && is_fire (earlier)
        && earlier->link.stand == step->link.stand
        && (pl_team_is_vehicle (&team)
            || (earlier->link.duty != PL_FOF_DUTY_FIRE && step->link.duty != PL_FOF_DUTY_FIRE));

  return count;
}

/* Fire that is still to come shows the dice that it will have if nobody is hit meanwhile. */
static void
list_links (gconstpointer chain, GArray *links)
{
  PlChain copy = *(const PlChain *) chain;

  if (copy.is_declaring)
    lay_out (&copy);

  for (int i = 0; i < copy.n_steps; i++)
    {
      PlChainStep *step = &copy.steps[i];
      PlShot shot;

      if (step->link.stage == PL_LINK_LATER && is_fire (step) && make_shot (&copy, step, &shot))
        {
          count_dice (pl_run_view (copy.run), &shot, &step->link);
          step->link.dice.count += count_shots_to_come (&copy, step)
                                   * pl_fof_value (pl_run_view (copy.run), PL_VALUE_LATER_SHOT);
        }

      g_array_append_val (links, step->link);
    }
}

/* Moves a step on to just before @place. */
static void
postpone (PlChain *self, int index, int place)
{
  PlChainStep step = self->steps[index];

  memmove (&self->steps[index], &self->steps[index + 1], (gsize) (place - 1 - index) * sizeof step);
  self->steps[place - 1] = step;
}

/* One past the last step of the same exchange as the next. */
static int
find_exchange_end (const PlChain *self)
{
  const PlChainStep *test = &self->steps[self->next];
  int end = self->n_steps;

  while (self->steps[end - 1].reaction != test->reaction
         || self->steps[end - 1].interrupts != test->interrupts)
    end--;

  return end;
}

/* Drops what is left of a reaction's exchange with the actor, or of that with its watcher. */
static void
drop_exchange (PlChain *self, int reaction, gboolean interrupts)
{
  for (PlChainStep *step = &self->steps[self->next]; step < self->steps + self->n_steps; step++)
    if (step->reaction == reaction && step->interrupts == interrupts
        && step->link.stage == PL_LINK_LATER && step->link.duty != PL_FOF_DUTY_FIRE)
      step->link.stage = PL_LINK_DROPPED;
}

/* If the reactor wins, the other's fire moves to after its own or, for a watcher, to the end. */
static gboolean
play_test (PlChain *self, const PlChainStep *step)
{
  const PlView *view = pl_run_view (self->run);
  PlTeam first = team_of (self, step->link.stand);
  PlTeam reactor = team_of (self, step->link.other);
  int end = find_exchange_end (self);
  gboolean has_reactor_won;

  if (!pl_team_is_fit (view, &first) || !pl_team_is_fit (view, &reactor)
      || (!step->interrupts && pl_team_has (view, &reactor, PL_FOF_MARKER_PINNED)))
    return FALSE;

  /* A watcher may have lost its watch since, or the actor been stopped before it came into sight.
   */
  if (step->interrupts ? !pl_team_has (view, &first, PL_FOF_MARKER_OVERWATCH)
                       : !pl_standpoint_sees (view, &first, &reactor))
    {
      drop_exchange (self, step->reaction, step->interrupts);
      return FALSE;
    }
  if (pl_team_has (view, &first, PL_FOF_MARKER_PINNED))
    {
      postpone (self, self->next + 1, end);
      return FALSE;
    }

  if (reactor.side == pl_activation_initiative (view))
    has_reactor_won = pl_reaction_test_play (self->run, &reactor, &first);
  else
    has_reactor_won = !pl_reaction_test_play (self->run, &first, &reactor);

  if (has_reactor_won)
    postpone (self, self->next + 1, step->interrupts ? end - 1 : end);
  else
    pl_team_mark (self->run, &reactor, PL_FOF_MARKER_SPENT, TRUE);

  if (step->interrupts == has_reactor_won)
    pl_activation_leave_overwatch (self->run, has_reactor_won ? &first : &reactor);

  return TRUE;
}

static PlFace
ask_face (PlRun *run, const PlShot *shot)
{
  PlQuestion question = { { PL_FOF_ROLL_FACE,
                            .side = pl_view_stand (pl_run_view (run), shot->firer)->side,
                            .stand = shot->target },
                          PL_AUDIENCE_ALL };

  for (int face = 0; face < PL_N_FACES; face++)
    pl_question_add_option (&question, PL_FOF_CHOICE_FRONT + face, PL_NONE);

  return (PlFace) (pl_run_choose (run, &question).choice - PL_FOF_CHOICE_FRONT);
}

static gboolean
play_fire (PlChain *self, PlChainStep *step)
{
  const PlView *view = pl_run_view (self->run);
  PlTeam firer = team_of (self, step->link.stand);
  PlTeam target = team_of (self, step->link.other);
  PlShot shot;

  if (!make_shot (self, step, &shot)
      || (step->link.duty != PL_FOF_DUTY_FIRE && !pl_standpoint_sees (view, &firer, &target)))
    return FALSE;

  count_dice (view, &shot, &step->link);

  if (shot.is_reaction && !pl_view_is_on_map (view) && pl_shot_is_at_armour (view, &shot))
    shot.face = ask_face (self->run, &shot);

  if (step->link.duty == PL_FOF_DUTY_RETURN_FIRE && step->link.stand == self->action.actor)
    pl_team_mark (self->run, &target, PL_FOF_MARKER_EXCHANGED, firer.home + 1);
  pl_firefight_play (self->run, &shot);

  return TRUE;
}

static gboolean
is_still_seen (const PlChain *self, const PlTeam *team)
{
  const PlView *view = pl_run_view (self->run);
  PlTeam actor = team_of (self, self->action.actor);
  PlQuestion question = { { PL_FOF_ROLL_STILL_SEEN, .side = team->side, .stand = team->lead },
                          PL_AUDIENCE_ALL };

  if (pl_view_is_on_map (view))
    return pl_standpoint_sees (view, &actor, team);

  pl_question_add_option (&question, PL_FOF_CHOICE_IN_SIGHT, PL_NONE);
  pl_question_add_option (&question, PL_FOF_CHOICE_OUT_OF_SIGHT, PL_NONE);

  return pl_run_choose (self->run, &question).choice == PL_FOF_CHOICE_IN_SIGHT;
}

static gboolean
play_dodge (PlChain *self, const PlChainStep *step)
{
  PlTeam team = team_of (self, step->link.stand);

  if (!is_fit (self, team.lead) || has (self, team.lead, PL_FOF_MARKER_PINNED))
    return FALSE;

  pl_run_note (self->run, team.lead, PL_FOF_NOTE_DODGES, 0);
  pl_footwork_flee (self->run, &team, PL_FLIGHT_PULL_BACK);

  if (find_exchange_end (self) > self->next + 1)
    self->is_target_hidden = !is_still_seen (self, &team);

  return TRUE;
}

static gboolean
can_go_on (const PlChain *self)
{
  int actor = self->action.actor;

  return is_fit (self, actor) && !has (self, actor, PL_FOF_MARKER_PINNED)
         && !(self->action.deed == PL_FOF_DUTY_MOVE && has (self, actor, PL_FOF_MARKER_IMMOBILE));
}

/* Takes a moving actor on to where a reaction catches it, unless it has been stopped short. */
static void
walk_to (PlChain *self, int step)
{
  PlTeam actor = team_of (self, self->action.actor);

  if (step > self->reached && can_go_on (self))
    {
      self->reached = step;
      pl_footwork_place (self->run, &actor, self->action.steps[step].at,
                         self->action.steps[step].heading);
    }
}

static void
play_next (PlChain *self)
{
  PlChainStep *step = &self->steps[self->next];
  gboolean is_played;

  if (step->link.stage == PL_LINK_DROPPED)
    return;

  if (step->reaction != PL_NONE)
    walk_to (self, self->reactions[step->reaction].step);

  step->link.stage = PL_LINK_NEXT;

  if (is_fire (step))
    is_played = play_fire (self, step);
  else
    is_played =
        step->link.duty == PL_FOF_DUTY_TEST ? play_test (self, step) : play_dodge (self, step);

  step->link.stage = is_played ? PL_LINK_DONE : PL_LINK_DROPPED;

  /* A reactor that an interruption has Pinned loses its reaction. */
  if (step->link.duty == PL_FOF_DUTY_INTERRUPTION
      && has (self, step->link.other, PL_FOF_MARKER_PINNED))
    drop_exchange (self, step->reaction, FALSE);
}

gboolean
pl_chain_open (PlChain *self, PlRun *run, const PlAction *action)
{
  gboolean goes_on;

  *self = (PlChain){ run, *action, .is_declaring = TRUE, .reached = PL_NONE };
  pl_run_set_chain (run, list_links, self);
  pl_reactions_declare (run, action, self->reactions, &self->n_reactions);
  self->is_declaring = FALSE;
  lay_out (self);

  for (; self->next < self->n_steps && self->steps[self->next].link.duty != action->deed;
       self->next++)
    play_next (self);

  goes_on = can_go_on (self);

  if (self->next == self->n_steps)
    return goes_on;

  self->steps[self->next].link.stage = goes_on ? PL_LINK_NEXT : PL_LINK_DROPPED;

  if (goes_on)
    walk_to (self, action->n_steps - 1);
  else
    pl_run_note (run, action->actor, PL_FOF_NOTE_LOSES_ACTION, 0);

  return goes_on;
}

void
pl_chain_close (PlChain *self)
{
  if (self->next < self->n_steps && self->steps[self->next].link.stage == PL_LINK_NEXT)
    self->steps[self->next].link.stage = PL_LINK_DONE;

  while (++self->next < self->n_steps)
    play_next (self);

  pl_run_set_chain (self->run, NULL, NULL);
}
