/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-run.h"

#include "base/pl-dice.h"

struct _PlRun
{
  const PlRuleSet *rules;
  const PlBattle *battle;
  const PlLiveSource *live;
  const GArray *tape;
  guint played; /* how much of the tape */
  PlRecord *record;
  PlView view;
  const PlView *known;    /* to the side of the order, before its first event; or NULL */
  PlStandState *supposed; /* a stand that is not where it really is, or NULL */
  PlPoint real_at;
  PlAngle real_facing;
  guint n_rolls;
  guint n_events;
  guint results;
  int result;
  PlChainFunc list_chain;
  gconstpointer chain;
};

const PlRuleSet *
pl_run_rules (const PlRun *self)
{
  return self->rules;
}

const PlView *
pl_run_view (const PlRun *self)
{
  return &self->view;
}

PlView
pl_run_side_view (const PlRun *self, int side)
{
  if (self->known != NULL && self->n_events == 0 && side == self->record->order.side)
    return (PlView){ self->view.setting, g_atomic_rc_box_acquire (self->known->state) };

  return pl_view_make (self->view.setting, self->view.state, side);
}

void
pl_run_suppose (PlRun *self, int stand, PlPoint at, PlAngle facing)
{
  g_assert (self->supposed == NULL);

  self->supposed = &self->view.state->stands[stand];
  self->real_at = self->supposed->at;
  self->real_facing = self->supposed->facing;
  self->supposed->at = at;
  self->supposed->facing = facing;
}

void
pl_run_stop_supposing (PlRun *self)
{
  self->supposed->at = self->real_at;
  self->supposed->facing = self->real_facing;
  self->supposed = NULL;
}

guint
pl_run_count_events (const PlRun *self)
{
  return self->n_events;
}

void
pl_run_emit (PlRun *self, PlEvent event)
{
  g_assert (self->supposed == NULL);

  event.audience = pl_event_audience (&event, self->view.state);
  pl_event_apply (&event, self->view.state);
  self->n_events++;

  if (!self->record->unfinished)
    g_array_append_val (self->record->events, event);
}

void
pl_run_mark (PlRun *self, int stand, int marker, int value)
{
  if (pl_view_stand (&self->view, stand)->markers[marker] != value)
    pl_run_emit (self, (PlEvent){ PL_EVENT_MARKER, stand, .marker = { marker, value } });
}

void
pl_run_set_status (PlRun *self, int stand, PlStatus status)
{
  if (pl_view_stand (&self->view, stand)->status != status)
    pl_run_emit (self, (PlEvent){ PL_EVENT_STATUS, stand, .status = status });
}

void
pl_run_report (PlRun *self, int stand, int result)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_RESULT, stand, .result = result });
}

void
pl_run_note (PlRun *self, int stand, int note, PlLength length)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_NOTE, stand, .note = { note, length } });
}

void
pl_run_note_pair (PlRun *self, int stand, int note, int other)
{
  pl_run_emit (self,
               (PlEvent){ PL_EVENT_NOTE, stand,
                          .note = { note, .other = pl_view_stand (&self->view, other)->id } });
}

void
pl_run_note_number (PlRun *self, int stand, int note, int number)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_NOTE, stand, .note = { note, .number = number } });
}

void
pl_run_place (PlRun *self, int stand, PlPoint to, PlAngle facing)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_MOVED, stand, .moved = { to, facing } });
}

void
pl_run_post (PlRun *self, int stand, PlPost post, PlId carrier)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_POSTED, stand, .posted = { post, carrier } });
}

int
pl_run_add_token (PlRun *self, const PlToken *token)
{
  int index = pl_state_find_free_token (self->view.state);

  if (index != PL_NONE)
    pl_run_emit (self, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { index, *token } });

  return index;
}

void
pl_run_remove_token (PlRun *self, int index)
{
  pl_run_emit (self, (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { index } });
}

void
pl_run_label (PlRun *self, const PlOrder *order)
{
  PlEvent event = { PL_EVENT_TOKEN, PL_NONE, .by_referee = TRUE };

  event.token.index = pl_state_find_free_token (self->view.state);
  event.token.is =
      pl_token_make (PL_TOKEN_LABEL, order->side,
                     pl_state_number_token (self->view.state, PL_TOKEN_LABEL), order->to);
  pl_token_set_name (&event.token.is, order->name);
  pl_run_emit (self, event);
}

void
pl_run_edit (PlRun *self, const PlOrder *order)
{
  PlEvent edit = order->edit;

  edit.by_referee = TRUE;
  for (int i = 0; i < MAX (order->n_actors, 1); i++)
    {
      edit.stand = order->n_actors > 0 ? order->actors[i] : PL_NONE;
      pl_run_emit (self, edit);
    }
}

static const PlAnswer *
peek_tape (const PlRun *self)
{
  return self->tape != NULL && self->played < self->tape->len
             ? &g_array_index (self->tape, PlAnswer, self->played)
             : NULL;
}

static void
play_edits (PlRun *self)
{
  for (const PlAnswer *next = peek_tape (self); next != NULL && next->kind == PL_ANSWER_EDIT;
       next = peek_tape (self))
    {
      pl_record_add_answer (self->record, next);
      pl_run_emit (self, next->edit);
      self->played++;
    }
}

/* Drops the answers that are left. The referee's edits hold whatever the question was. */
static void
cut_tape (PlRun *self)
{
  for (play_edits (self); peek_tape (self) != NULL; play_edits (self))
    self->played++;
}

static gboolean
fits (const PlQuestion *question, const PlAnswer *answer)
{
  PlTag tag = pl_question_tag (question);

  return tag.purpose == answer->tag.purpose && tag.stand == answer->tag.stand
         && tag.dice == answer->tag.dice && tag.needs == answer->tag.needs
         && pl_question_accepts (question, answer);
}

static gboolean
has_lapsed (const PlRun *self, const PlQuestion *question)
{
  return question->roll.stand != PL_NONE
         && !pl_stand_is_in_play (pl_view_stand (&self->view, question->roll.stand));
}

PlAnswer
pl_run_generate (const PlQuestion *question, guint32 seed, guint order)
{
  PlDice dice = pl_dice_for_roll (seed, order, question->number);

  if (question->is_lottery)
    return (PlAnswer){ PL_ANSWER_CHOICE,
                       .option = question->options[pl_dice_roll (&dice, question->n_options) - 1] };

  return (PlAnswer){ PL_ANSWER_GENERATED,
                     .faces = pl_dice_roll_many (&dice, question->roll.dice.total,
                                                 question->roll.sides) };
}

static PlAnswer
generate (const PlRun *self, const PlQuestion *question)
{
  return pl_run_generate (question, self->battle->seed, self->battle->records->len);
}

static void
suspend (PlRun *self, const PlQuestion *question)
{
  self->record->unfinished = TRUE;
  self->record->question = g_memdup2 (question, sizeof *question);
  if (self->list_chain != NULL)
    {
      self->record->chain = g_array_new (FALSE, FALSE, sizeof (PlLink));
      self->list_chain (self->chain, self->record->chain);
    }
}

static gboolean
ask_live (const PlRun *self, const PlQuestion *question, PlAnswer *answer)
{
  if ((question->n_options == 0 || question->is_lottery)
      && self->battle->dice[question->roll.side] == PL_DICE_GENERATED)
    {
      *answer = generate (self, question);
      return TRUE;
    }

  return self->live != NULL && self->live->answer (question, answer, self->live->data);
}

/* Returns the answer as it now stands on the record, or NULL if there is none to be had. */
static const PlAnswer *
ask (PlRun *self, const PlQuestion *question)
{
  g_auto (PlAnswer) fresh = { 0 };
  const PlAnswer *answer;

  if (self->record->unfinished)
    return NULL;

  play_edits (self);
  if (!has_lapsed (self, question) && peek_tape (self) != NULL
      && !fits (question, peek_tape (self)))
    cut_tape (self);
  if (has_lapsed (self, question))
    return NULL;

  answer = peek_tape (self);
  if (answer != NULL)
    {
      self->played++;
    }
  else if (ask_live (self, question, &fresh))
    {
      g_assert (pl_question_accepts (question, &fresh));
      fresh.tag = pl_question_tag (question);
      answer = &fresh;
    }
  else
    {
      suspend (self, question);
      return NULL;
    }

  pl_record_add_answer (self->record, answer);

  return pl_record_answer (self->record, self->record->tape->len - 1);
}

/* @pool may be NULL. */
static int
roll_dice (PlRun *self, const PlRoll *roll, PlPool *pool)
{
  PlQuestion question = { *roll, PL_AUDIENCE_ALL, self->n_rolls++, self->results };
  const PlAnswer *answer;
  int outcome;

  if (self->result != PL_NONE || roll->dice.total == 0)
    return 0;

  answer = ask (self, &question);
  if (answer == NULL)
    {
      g_auto (PlAnswer) throwaway = generate (self, &question);

      if (has_lapsed (self, &question))
        return 0;
      if (pool != NULL)
        *pool = pl_pool_keep (throwaway.faces, roll->needs.total);

      return pl_roll_read (roll, throwaway.faces);
    }

  if (answer->kind == PL_ANSWER_RESULT)
    {
      self->result = answer->result;
      return 0;
    }

  if (pool != NULL)
    *pool = pl_pool_keep (answer->faces, roll->needs.total);
  outcome =
      answer->kind == PL_ANSWER_OUTCOME ? answer->outcome : pl_roll_read (roll, answer->faces);
  pl_run_emit (self, (PlEvent){ PL_EVENT_ROLLED, roll->stand,
                                .rolled = { *roll, outcome, (int) self->record->tape->len - 1 } });

  return outcome;
}

int
pl_run_roll (PlRun *self, const PlRoll *roll)
{
  return roll_dice (self, roll, NULL);
}

PlPool
pl_run_roll_pool (PlRun *self, const PlRoll *roll)
{
  PlPool pool = { 0 };

  roll_dice (self, roll, &pool);

  return pool;
}

void
pl_run_roll_any (PlRun *self, const PlOrder *order)
{
  const PlCommonTerms *terms = &self->rules->terms;

  pl_run_roll (self,
               &(PlRoll){ terms->any_roll, PL_READING_SUM, order->side, PL_NONE, order->n_sides,
                          pl_working_start (terms->dice_reason, order->n_dice) });
}

PlOption
pl_run_draw_lots (PlRun *self, PlQuestion *question)
{
  question->is_lottery = TRUE;
  question->number = self->n_rolls++;

  return question->n_options > 1 ? pl_run_choose (self, question) : question->options[0];
}

void
pl_run_set_chain (PlRun *self, PlChainFunc list, gconstpointer chain)
{
  self->list_chain = list;
  self->chain = chain;
}

PlOption
pl_run_choose (PlRun *self, const PlQuestion *question)
{
  const PlAnswer *answer = ask (self, question);

  return answer != NULL ? answer->option : question->options[question->n_options - 1];
}

void
pl_run_offer_results (PlRun *self, guint results)
{
  self->results = results;
}

int
pl_run_take_result (PlRun *self)
{
  int result = self->result;

  self->results = 0;
  self->result = PL_NONE;

  return result;
}

static PlRecord *
play (PlRun *run, const PlOrder *order)
{
  run->record = pl_record_new (order);
  run->result = PL_NONE;
  if (order->overruled != PL_REFUSAL_NONE)
    pl_run_emit (run, (PlEvent){ PL_EVENT_OVERRULED, PL_NONE, .overruled = order->overruled });

  run->rules->run (run, order);
  cut_tape (run);
  return run->record;
}

PlRecord *
pl_run_order (const PlRuleSet *rules,
              const PlBattle *battle,
              const PlOrder *order,
              const GArray *tape,
              const PlLiveSource *live)
{
  g_autoptr (PlState) state = pl_state_copy (battle->state);

  return play (&(PlRun){ rules, battle, live, tape, .view = { &battle->setting, state } }, order);
}

void
pl_run_straight_through (const PlRuleSet *rules,
                         PlBattle *battle,
                         const PlView *known,
                         const PlOrder *order,
                         const PlLiveSource *live)
{
  PlRecord *record = play (
      &(PlRun){ rules, battle, live, .view = { &battle->setting, battle->state }, known }, order);

  g_assert (!record->unfinished);
  g_ptr_array_add (battle->records, record);
}
