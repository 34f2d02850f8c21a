/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-deeds.h"

typedef struct
{
  const PlRuleSet *rules;
  const PlState *opening;
  PlDeeds *deeds;
  int *threats;            /* for each stand, who would be credited if it were lost now */
  int *teams;              /* of figures: the first stand of the unit that each is with */
  int *hits;               /* of figures: how many each has been credited with */
  int guns[PL_MAX_TOKENS]; /* the first stand that each token commits */
  PlMoment now;
} Reading;

static void
forget_threats (const Reading *self)
{
  for (int i = 0; i < self->opening->n_stands; i++)
    self->threats[i] = PL_NONE;
}

/* Guns and close combat make no attack of their own on each stand that they hit. */
static int
find_author (const Reading *self, const PlOrder *order)
{
  if (order->kind < PL_N_COMMON_ORDERS)
    return PL_NONE;
  if (order->token != PL_NONE && self->guns[order->token] != PL_NONE)
    return self->guns[order->token];

  return order->n_actors > 0 ? order->actors[0] : PL_NONE;
}

static void
read_result (const Reading *self, const PlEvent *event, int author, gboolean was_attacked)
{
  if ((self->rules->passed_results >> event->result & 1) != 0)
    {
      self->deeds[event->stand].checks++;
      self->threats[event->stand] = PL_NONE;
    }
  else if (!was_attacked && author != PL_NONE
           && self->opening->stands[author].side != self->opening->stands[event->stand].side)
    {
      self->threats[event->stand] = author;
    }
}

/* Whether @stand is still fighting beside @other. */
static gboolean
is_with (const Reading *self, int stand, int other)
{
  return self->teams[stand] == self->teams[other] && self->deeds[stand].lost_on == 0;
}

/* Nobody knows whose shot it was, so a unit's hits go round its figures. */
static int
share_hit (const Reading *self, int firer)
{
  int credited = firer;

  for (int i = 0; firer != PL_NONE && i < self->opening->n_stands; i++)
    if (is_with (self, i, firer) && self->hits[i] < self->hits[credited])
      credited = i;
  if (credited != PL_NONE)
    self->hits[credited]++;
  return credited;
}

static void
read_unit_note (const Reading *self, const PlEvent *event)
{
  int other = pl_state_find (self->opening, event->note.other);

  if (event->note.note == self->rules->hit_note)
    self->threats[event->stand] = share_hit (self, other);
  else if (event->note.note == self->rules->join_note && other != PL_NONE)
    self->teams[event->stand] = self->teams[other];
}

/* Where units act as one, they pass their checks together, and a hit is never forgotten. */
static void
read_unit_event (const Reading *self, const PlEvent *event)
{
  if (event->kind == PL_EVENT_NOTE && event->stand != PL_NONE)
    read_unit_note (self, event);
  if (event->kind == PL_EVENT_RESULT && (self->rules->passed_results >> event->result & 1) != 0)
    for (int i = 0; i < self->opening->n_stands; i++)
      self->deeds[i].checks += is_with (self, i, event->stand);
}

static void
read_record (Reading *self, const PlRecord *record)
{
  int author = find_author (self, &record->order);
  int target = PL_NONE;

  for (guint i = 0; i < record->events->len; i++)
    {
      const PlEvent *event = pl_record_event (record, i);

      if (self->rules->has_figures && event->kind != PL_EVENT_PHASE
          && event->kind != PL_EVENT_STATUS)
        {
          read_unit_event (self, event);
        }
      else if (event->kind == PL_EVENT_PHASE)
        {
          if (!self->rules->has_figures
              && (event->phase.side != self->now.side || event->phase.turn != self->now.turn))
            forget_threats (self);
          self->now = event->phase;
        }
      else if (event->kind == PL_EVENT_TOKEN && event->token.is.kind != PL_TOKEN_NONE)
        {
          self->guns[event->token.index] =
              event->token.is.n_stands > 0 ? event->token.is.stands[0] : PL_NONE;
        }
      else if (event->kind == PL_EVENT_ATTACKED)
        {
          target = event->attacked.target;
          self->threats[target] = event->stand;
        }
      else if (event->kind == PL_EVENT_RESULT && event->stand != PL_NONE)
        {
          read_result (self, event, author, event->stand == target);
        }
      else if (event->kind == PL_EVENT_STATUS && event->status >= PL_STATUS_REMOVED)
        {
          if (self->threats[event->stand] != PL_NONE || self->deeds[event->stand].lost_on == 0)
            self->deeds[event->stand].killer = self->threats[event->stand];
          if (self->deeds[event->stand].lost_on == 0)
            self->deeds[event->stand].lost_on = self->now.turn;
        }
    }
}

PlDeeds *
pl_deeds_list (const PlRuleSet *rules, const PlBattle *battle)
{
  const PlState *state = battle->state;
  g_autofree int *threats = g_new (int, state->n_stands + 1);
  g_autofree int *teams = g_new (int, state->n_stands + 1);
  g_autofree int *hits = g_new0 (int, state->n_stands + 1);
  Reading self = { rules,
                   battle->opening,
                   g_new0 (PlDeeds, state->n_stands + 1),
                   threats,
                   teams,
                   hits,
                   .now = battle->opening->now };

  forget_threats (&self);
  for (int i = 0; i < state->n_stands; i++)
    teams[i] = pl_state_unit_start (state, i);
  for (int i = 0; i < PL_MAX_TOKENS; i++)
    self.guns[i] = PL_NONE;
  for (guint i = 0; i < battle->records->len; i++)
    read_record (&self, pl_battle_record (battle, i));

  for (int i = 0; i < state->n_stands; i++)
    {
      PlDeeds *deeds = &self.deeds[i];

      if (!pl_stand_is_lost (&state->stands[i]))
        deeds->lost_on = 0;
      if (deeds->lost_on == 0
          || (deeds->killer != PL_NONE
              && state->stands[deeds->killer].side == state->stands[i].side))
        deeds->killer = PL_NONE;

      if (deeds->killer != PL_NONE)
        self.deeds[deeds->killer].kills++;
    }

  return self.deeds;
}
