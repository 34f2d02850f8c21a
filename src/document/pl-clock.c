/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-clock.h"

#include "rules/campaign/pl-dossier.h"

#define WARNING_SECONDS 30

static gint64
measure_spent (const PlClock *self, gint64 now)
{
  gint64 limit = (gint64) (self->allowed + self->spell.added) * G_USEC_PER_SEC;

  /* Time stands still once it is up, so that a time-out is worth all of itself. */
  return pl_clock_is_running (self)
             ? MAX (self->spell.spent, MIN (self->spell.spent + now - self->since, limit))
             : self->spell.spent;
}

static void
settle (PlClock *self, gint64 now)
{
  self->spell.spent = measure_spent (self, now);
  self->since = now;
}

static gboolean
is_of (const PlClockSpell *spell, PlMoment moment)
{
  return memcmp (&spell->moment, &moment, sizeof moment) == 0;
}

void
pl_clock_follow (PlClock *self, const PlRuleSet *rules, const PlBattle *battle, gint64 now)
{
  const PlSitting *sitting = &battle->sitting;
  PlMoment moment = battle->state->now;
  PlClockSpell next = is_of (&self->last, moment) ? self->last : (PlClockSpell){ moment };

  settle (self, now);

  if (!sitting->has_clock || battle->state->mode == PL_MODE_RESULT_ONLY
      || pl_state_is_over (battle->state) || battle->by_computer[moment.side])
    self->allowed = 0;
  else if (rules->planning_phases >> moment.phase & 1)
    self->allowed = sitting->planning_seconds;
  else
    self->allowed = rules->moving_phases >> moment.phase & 1 ? sitting->moving_seconds : 0;

  if (self->allowed > 0 && !is_of (&self->spell, moment))
    {
      self->last = self->spell;
      self->spell = next;
    }
}

void
pl_clock_stop (PlClock *self, PlStoppage why, gboolean is_stopped, gint64 now)
{
  settle (self, now);
  self->stoppages = is_stopped ? self->stoppages | why : self->stoppages & ~why;
}

int
pl_clock_remaining (const PlClock *self, gint64 now)
{
  return MAX (
      self->allowed + self->spell.added - (int) (measure_spent (self, now) / G_USEC_PER_SEC), 0);
}

PlAlarm
pl_clock_alarm (const PlClock *self, gint64 now)
{
  int remaining = pl_clock_remaining (self, now);

  if (self->allowed == 0 || remaining > MIN (WARNING_SECONDS, self->allowed / 4))
    return PL_ALARM_NONE;

  return remaining > 0 ? PL_ALARM_WARNING : PL_ALARM_TIME;
}

int
pl_clock_count_time_outs (const PlRoster *roster, const PlBattle *battle)
{
  int side = battle->state->now.side;
  g_autoptr (GPtrArray) players = pl_dossier_list_players (roster, battle->opening, side);

  return MAX (MAX ((int) players->len, 1) - battle->sitting.n_time_outs[side], 0);
}

void
pl_clock_take_time_out (PlClock *self, PlSitting *sitting, gint64 now)
{
  settle (self, now);
  self->spell.added += sitting->time_out_seconds;
  sitting->n_time_outs[self->spell.moment.side]++;
}
