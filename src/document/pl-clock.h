/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turn clock (§3.3). It is told the time, in microseconds, and never looks at it. */

#pragma once

#include "rules/pl-rule-set.h"

typedef enum
{
  PL_STOP_REFEREE = 1 << 0,
  PL_STOP_FIRE = 1 << 1,   /* overwatch, or any other roll or choice */
  PL_STOP_SCREEN = 1 << 2, /* it is changing hands, or the computer has it */
} PlStoppage;

typedef enum
{
  PL_ALARM_NONE,
  PL_ALARM_WARNING,
  PL_ALARM_TIME,
} PlAlarm;

typedef struct
{
  PlMoment moment;
  gint64 spent; /* up to PlClock.since */
  int added;    /* seconds, by time-outs */
} PlClockSpell;

/* It starts as all 0. */
typedef struct
{
  int allowed; /* seconds; 0 in a phase that is not timed */
  PlClockSpell spell;
  PlClockSpell last; /* so that undo gives back the time that was left, and no more */
  PlStoppage stoppages;
  gint64 since;
} PlClock;

/* Catches up with the phase and the sitting of @battle. */
void pl_clock_follow (PlClock *self, const PlRuleSet *rules, const PlBattle *battle, gint64 now);
void pl_clock_stop (PlClock *self, PlStoppage why, gboolean is_stopped, gint64 now);

/* In seconds, rounded up. */
int pl_clock_remaining (const PlClock *self, gint64 now);
PlAlarm pl_clock_alarm (const PlClock *self, gint64 now);

/* Each player of the side whose turn it is has one. */
int pl_clock_count_time_outs (const PlRoster *roster, const PlBattle *battle);
void pl_clock_take_time_out (PlClock *self, PlSitting *sitting, gint64 now);

static inline gboolean
pl_clock_is_running (const PlClock *self)
{
  return self->allowed > 0 && self->stoppages == 0;
}
