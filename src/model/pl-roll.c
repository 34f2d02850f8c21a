/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-roll.h"

static const PlTerm readings[] = { { "count" }, { "pass" },  { "best" }, { "low" },
                                   { "sum" },   { "grade" }, { "pool" }, { "match" } };

const PlVocabulary pl_readings = PL_VOCABULARY (readings);

static void
append_part (PlWorking *self, int reason, int value)
{
  g_assert (self->n_parts < PL_MAX_PARTS);

  self->parts[self->n_parts++] = (PlPart){ (gint16) reason, (gint16) value };
}

PlWorking
pl_working_start (int reason, int value)
{
  PlWorking working = { .total = value };

  append_part (&working, reason, value);

  return working;
}

void
pl_working_add (PlWorking *self, int reason, int value)
{
  if (value != 0)
    append_part (self, reason, value);
  self->total += value;
}

void
pl_working_modify (PlWorking *self, int reason, int value)
{
  if (value != 0)
    append_part (self, reason, value);
  self->total -= value;
}

void
pl_working_remark (PlWorking *self, int reason)
{
  append_part (self, reason, 0);
}

int
pl_roll_read (const PlRoll *self, GBytes *faces)
{
  gsize count;
  const guint8 *face = g_bytes_get_data (faces, &count);
  int outcome = 0;

  for (gsize i = 0; i < count; i++)
    {
      if (self->reading == PL_READING_BEST)
        outcome = MAX (outcome, face[i]);
      else if (self->reading == PL_READING_SUM)
        outcome += face[i];
      else if (self->reading == PL_READING_GRADE)
        outcome += (face[i] >= self->needs.total) + (face[i] >= self->needs.total - self->margin);
      else if (self->reading == PL_READING_LOW)
        outcome += face[i] <= self->needs.total;
      else
        outcome += face[i] >= self->needs.total;
    }

  return outcome;
}

double
pl_roll_chance (const PlRoll *self, int outcome)
{
  int n_faces = 0;

  for (int face = 1; face <= self->sides; face++)
    {
      g_autoptr (GBytes) faces = g_bytes_new (&(guint8){ (guint8) face }, 1);

      n_faces += pl_roll_read (self, faces) == outcome;
    }

  return (double) n_faces / self->sides;
}

int
pl_roll_least_outcome (const PlRoll *self)
{
  if (self->reading == PL_READING_SUM)
    return self->dice.total;

  return self->reading == PL_READING_BEST ? 1 : 0;
}

int
pl_roll_greatest_outcome (const PlRoll *self)
{
  if (self->reading == PL_READING_SUM)
    return self->dice.total * self->sides;
  if (self->reading == PL_READING_GRADE)
    return 2;

  return self->reading == PL_READING_BEST ? self->sides : self->dice.total;
}
