/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-pool.h"

PlPool
pl_pool_keep (GBytes *faces, int needs)
{
  gsize count = 0;
  const guint8 *face = faces != NULL ? g_bytes_get_data (faces, &count) : NULL;
  PlPool self = { 0 };

  for (gsize i = 0; i < count && self.n_faces < PL_MAX_POOL; i++)
    if (face[i] >= needs)
      {
        int place = self.n_faces++;

        for (; place > 0 && self.faces[place - 1] < face[i]; place--)
          self.faces[place] = self.faces[place - 1];
        self.faces[place] = face[i];
      }

  return self;
}

PlMatch
pl_pool_match (const PlPool *attack, const PlPool *defence)
{
  PlMatch self = { *attack, *defence };
  int next = 0;

  /* If the best defence die that is left cannot stop this one, none can. */
  for (int i = 0; i < attack->n_faces; i++)
    {
      gboolean is_stopped = next < defence->n_faces && defence->faces[next] >= attack->faces[i];

      self.stopped_by[i] = is_stopped ? next++ : PL_NONE;
      self.n_hits += !is_stopped;
    }

  return self;
}

/* The chance of each state of a match, with the faces looked at from the highest down: how many
 * attack and defence dice have shown so far, and how many hits there are. */
typedef struct
{
  int n_attack, n_defence;
  double *chances;
} Tally;

static double *
find_chance (const Tally *self, int attack, int defence, int hits)
{
  return &self->chances[(attack * (self->n_defence + 1) + defence) * (self->n_attack + 1) + hits];
}

/* Moves on the share of one state in which @face shows on some of the dice that are left in one
 * pool. Those are known to be no higher, so each shows it with a chance of 1 in @face. */
static void
spread (const Tally *self, gboolean is_attack, int face, int attack, int defence, int hits)
{
  double *source = find_chance (self, attack, defence, hits);
  int left = is_attack ? self->n_attack - attack : self->n_defence - defence;
  double share = *source;

  for (int i = 0; i < left; i++)
    share *= (face - 1.0) / face;
  *source = share;

  for (int shown = 1; shown <= left; shown++)
    {
      share *= (left - shown + 1.0) / (shown * (face - 1.0));
      if (is_attack)
        *find_chance (self, attack + shown, defence, MAX (hits, attack + shown - defence)) += share;
      else
        *find_chance (self, attack, defence + shown, hits) += share;
    }
}

/* States only lead to later ones, so going backwards moves nothing twice. */
static void
show_face (const Tally *self, gboolean is_attack, int face)
{
  for (int attack = self->n_attack; attack >= 0; attack--)
    for (int defence = self->n_defence; defence >= 0; defence--)
      for (int hits = MAX (attack - defence, 0); hits <= attack; hits++)
        if (*find_chance (self, attack, defence, hits) > 0)
          spread (self, is_attack, face, attack, defence, hits);
}

void
pl_pool_odds (PlHandful attack, PlHandful defence, int needs, int most, double *chances)
{
  g_autofree double *states =
      g_new0 (double, (gsize) (attack.count + 1) * (attack.count + 1) * (defence.count + 1));
  const Tally tally = { attack.count, defence.count, states };

  /* The hits are the most by which the attack dice of some face or more outnumber the defence's. */
  states[0] = 1;
  for (int face = MAX (attack.sides, defence.sides); face >= needs; face--)
    {
      if (face <= defence.sides)
        show_face (&tally, FALSE, face);
      if (face <= attack.sides)
        show_face (&tally, TRUE, face);
    }

  for (int hits = 0; hits <= most; hits++)
    chances[hits] = 0;
  for (int shown = 0; shown <= attack.count; shown++)
    for (int against = 0; against <= defence.count; against++)
      for (int hits = 0; hits <= shown; hits++)
        chances[MIN (hits, most)] += *find_chance (&tally, shown, against, hits);
}
