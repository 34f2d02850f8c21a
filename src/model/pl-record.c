/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-record.h"

static const PlTerm answer_kinds[] = { { "faces" },  { "generated" }, { "outcome" },
                                       { "result" }, { "choice" },    { "edit" } };

const PlVocabulary pl_answer_kinds = PL_VOCABULARY (answer_kinds);

PlQuestion
pl_question_for_choice (int purpose, int side, int stand)
{
  return (PlQuestion){ { purpose, .side = side, .stand = stand }, PL_AUDIENCE_OF (side) };
}

void
pl_question_add_option (PlQuestion *self, int choice, int stand)
{
  g_assert (self->n_options < PL_MAX_OPTIONS);

  self->options[self->n_options++] = (PlOption){ choice, stand, PL_NONE };
}

PlTag
pl_question_tag (const PlQuestion *self)
{
  return (PlTag){ self->roll.purpose, self->roll.stand, self->roll.dice.total,
                  self->roll.needs.total };
}

/* The index of the option that matches @option, or PL_NONE. */
static int
find_option (const PlQuestion *self, const PlOption *option)
{
  for (int i = 0; i < self->n_options; i++)
    if (self->options[i].choice == option->choice && self->options[i].stand == option->stand
        && self->options[i].weapon == option->weapon && self->options[i].length == option->length)
      return i;

  return PL_NONE;
}

static gboolean
faces_fit (const PlRoll *roll, GBytes *faces)
{
  gsize count;
  const guint8 *face = g_bytes_get_data (faces, &count);
  gboolean is_abridged = pl_roll_is_pool (roll) && count > 0 && (int) count < roll->dice.total;

  for (gsize i = 0; i < count; i++)
    if (face[i] < (is_abridged ? roll->needs.total : 1) || face[i] > roll->sides)
      return FALSE;

  return is_abridged || (int) count == roll->dice.total;
}

gboolean
pl_question_accepts (const PlQuestion *self, const PlAnswer *answer)
{
  if (self->n_options > 0)
    return answer->kind == PL_ANSWER_CHOICE && find_option (self, &answer->option) != PL_NONE;

  switch (answer->kind)
    {
    case PL_ANSWER_FACES:
    case PL_ANSWER_GENERATED:
      return faces_fit (&self->roll, answer->faces);
    case PL_ANSWER_OUTCOME:
      return (!pl_roll_is_pool (&self->roll) || answer->outcome == 0)
             && answer->outcome >= pl_roll_least_outcome (&self->roll)
             && answer->outcome <= pl_roll_greatest_outcome (&self->roll);
    case PL_ANSWER_RESULT:
      return (self->results & (1u << answer->result)) != 0;
    case PL_ANSWER_CHOICE:
    case PL_ANSWER_EDIT:
      break;
    }

  return FALSE;
}

void
pl_answer_clear (PlAnswer *self)
{
  g_clear_pointer (&self->faces, g_bytes_unref);
}

static void
clear_record (gpointer data)
{
  PlRecord *self = data;

  g_array_unref (self->tape);
  g_array_unref (self->events);
  g_free (self->question);
  g_clear_pointer (&self->chain, g_array_unref);
}

PlRecord *
pl_record_new (const PlOrder *order)
{
  PlRecord *self = g_atomic_rc_box_new0 (PlRecord);

  self->order = *order;
  self->tape = g_array_new (FALSE, FALSE, sizeof (PlAnswer));
  self->events = g_array_new (FALSE, FALSE, sizeof (PlEvent));
  g_array_set_clear_func (self->tape, (GDestroyNotify) pl_answer_clear);

  return self;
}

void
pl_record_unref (PlRecord *self)
{
  g_atomic_rc_box_release_full (self, clear_record);
}

void
pl_record_add_answer (PlRecord *self, const PlAnswer *answer)
{
  if (answer->faces != NULL)
    g_bytes_ref (answer->faces);
  g_array_append_vals (self->tape, answer, 1);
}

static PlPool
find_pool (const PlRecord *self, const PlEvent *event)
{
  return pl_pool_keep (pl_record_answer (self, event->rolled.answer)->faces,
                       event->rolled.roll.needs.total);
}

PlMatch
pl_record_match (const PlRecord *self, const PlEvent *event)
{
  PlPool defence = find_pool (self, event);
  PlPool attack = { 0 };

  for (const PlEvent *other = pl_record_event (self, 0); other < event; other++)
    if (other->kind == PL_EVENT_ROLLED && other->rolled.roll.reading == PL_READING_POOL)
      attack = find_pool (self, other);

  return pl_pool_match (&attack, &defence);
}
