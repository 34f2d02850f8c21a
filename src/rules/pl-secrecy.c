/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-secrecy.h"

int
pl_secrecy_find_asked (const PlRuleSet *rules, const PlBattle *battle)
{
  const PlQuestion *question = pl_battle_question (battle);
  g_auto (PlView) common = { 0 };

  if (question == NULL)
    return PL_PUBLIC;

  /* A stand that is shelled in hiding is rolled for by its owner. */
  common = pl_view_make (&battle->setting, battle->state, PL_PUBLIC);
  if (question->roll.stand != PL_NONE
      && pl_stand_is_unseen (pl_view_stand (&common, question->roll.stand)))
    return battle->state->stands[question->roll.stand].side;

  /* Where every stand is in view, a choice is made aloud. */
  return question->audience != PL_AUDIENCE_ALL && rules->has_spotting && pl_view_is_on_map (&common)
             ? question->roll.side
             : PL_PUBLIC;
}

/* The last order of the rule set's own in this phase, if any. The referee's marks and rolls are
 * passed over. */
static const PlRecord *
find_last_action (const PlBattle *battle)
{
  for (guint i = battle->records->len; i > 0; i--)
    {
      const PlRecord *record = pl_battle_record (battle, i - 1);
      int kind = record->order.kind;

      if (kind != PL_ORDER_EDIT && kind != PL_ORDER_LABEL && kind != PL_ORDER_ROLL)
        return kind >= PL_N_COMMON_ORDERS ? record : NULL;
    }

  return NULL;
}

/* Whether the waiting side has stopped a move in order to act, or has just acted. */
static gboolean
is_interrupted (const PlRuleSet *rules, const PlBattle *battle)
{
  PlMoment now = battle->state->now;
  const PlRecord *last = find_last_action (battle);
  const PlAnswer *answer;

  if (!(rules->moving_phases >> now.phase & 1) || last == NULL)
    return FALSE;
  if (last->order.side != now.side)
    return TRUE;

  answer = last->tape->len > 0 ? pl_record_answer (last, last->tape->len - 1) : NULL;

  return answer != NULL && answer->kind == PL_ANSWER_CHOICE
         && answer->option.choice == rules->terms.hold_choice;
}

static int
find_actor (const PlRuleSet *rules, const PlBattle *battle)
{
  const PlView truth = { &battle->setting, battle->state };
  PlMoment now = battle->state->now;
  int asked = pl_secrecy_find_asked (rules, battle);
  PlOrder due;

  if (asked != PL_PUBLIC)
    return asked;
  if (!rules->has_spotting || !pl_view_is_on_map (&truth))
    return rules->planning_phases >> now.phase & 1 ? now.side : PL_PUBLIC;
  if (rules->suggest != NULL && rules->suggest (&truth, &due))
    return due.side;

  return (rules->replying_phases >> now.phase & 1) || is_interrupted (rules, battle)
             ? pl_enemy_of (now.side)
             : now.side;
}

int
pl_secrecy_find_seat (const PlRuleSet *rules, const PlBattle *battle)
{
  if (battle->by_computer[0] && battle->by_computer[1])
    return PL_PUBLIC;
  if (battle->by_computer[0] || battle->by_computer[1])
    return battle->by_computer[0];

  return find_actor (rules, battle);
}

/* Whether an enemy is found, or a marker shows what it was. */
static gboolean
uncovers (const PlEvent *event, const PlState *before, int viewer)
{
  if (event->kind == PL_EVENT_SPOTTED)
    return event->spotted && before->stands[event->stand].side != viewer;

  return event->kind == PL_EVENT_TOKEN && before->tokens[event->token.index].is_secret
         && before->tokens[event->token.index].side != viewer;
}

PlTakingBack
pl_secrecy_judge_undo (const PlBattle *battle, const PlBattle *earlier, int viewer)
{
  const PlRecord *unfinished;

  if (earlier == NULL || earlier->opening != battle->opening)
    return PL_TAKING_BACK_BARRED;

  unfinished = pl_battle_unfinished (earlier);

  for (guint i = earlier->records->len - (unfinished != NULL); i < battle->records->len; i++)
    {
      const PlRecord *record = pl_battle_record (battle, i);
      gboolean is_resumed = unfinished != NULL && i < earlier->records->len;
      int side = is_resumed && unfinished->question != NULL ? unfinished->question->roll.side
                                                            : record->order.side;

      if (viewer != PL_PUBLIC && side != viewer && !battle->by_computer[side]
          && record->order.kind != PL_ORDER_EDIT)
        return PL_TAKING_BACK_TELLING;

      for (guint j = is_resumed ? unfinished->events->len : 0; j < record->events->len; j++)
        if (uncovers (pl_record_event (record, j), earlier->state, viewer))
          return PL_TAKING_BACK_TELLING;
    }

  return PL_TAKING_BACK_FREE;
}
