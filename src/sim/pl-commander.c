/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-commander.h"

#include "base/pl-dice.h"
#include "sim/pl-tactics.h"

#define MEMORY_TURNS 3

static const PlTactics *const tactics[] = { &pl_fft2_tactics, &pl_fof_tactics };
G_STATIC_ASSERT (G_N_ELEMENTS (tactics) == PL_N_RULE_SETS);

static double
price_of (const PlCommander *self, const PlStandState *stand)
{
  return self->staff->prices[stand->type * PL_N_QUALITIES + (int) stand->quality];
}

PlCommander *
pl_commander_new (const PlRuleSet *rules,
                  PlStaff *staff,
                  const PlState *opening,
                  const PlStance *stances,
                  int side,
                  guint32 whim)
{
  PlCommander *self = g_new0 (PlCommander, 1);

  double total = 0;
  int n_own = 0;

  *self = (PlCommander){ rules, tactics[pl_rule_set_index (rules)],
                         staff, side,
                         whim,  opening->n_stands };
  self->chores = g_new0 (guint, opening->n_stands + 1);
  self->sightings = g_new0 (PlSighting, opening->n_stands + 1);
  self->known = g_new0 (int, opening->n_stands + 1);
  self->errands = g_new0 (PlErrand, opening->n_stands + 1);
  self->menaces = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (int i = 0; i < opening->n_stands; i++)
    if (opening->stands[i].side == side)
      {
        self->errands[i] = (PlErrand){ stances[i], PL_NONE };
        total += price_of (self, &opening->stands[i]);
        n_own++;
      }
  self->mean_price = MAX (total / MAX (n_own, 1), 1);

  return self;
}

void
pl_commander_free (PlCommander *self)
{
  g_queue_clear_full (&self->agenda, g_free);
  g_hash_table_unref (self->menaces);
  g_free (self->chores);
  g_free (self->sightings);
  g_free (self->known);
  g_free (self->errands);
  g_free (self);
}

void
pl_commander_reconsider (PlCommander *self)
{
  memset (self->chores, 0, (gsize) self->n_stands * sizeof *self->chores);
  g_queue_clear_full (&self->agenda, g_free);
  g_hash_table_remove_all (self->menaces);
  self->stage = 0;
  self->has_reviewed = FALSE;
}

static void
take_sightings (PlCommander *self, const PlView *view)
{
  const PlStandRange *enemies = &view->state->sides[pl_enemy_of (self->side)];
  int turn = view->state->now.turn;

  self->n_known = 0;
  self->has_unknown = FALSE;
  for (int i = enemies->first; i < enemies->end; i++)
    {
      const PlStandState *stand = &view->state->stands[i];
      PlSighting *sighting = &self->sightings[i];

      if (stand->side == self->side)
        continue;

      sighting->is_in_sight = !pl_stand_is_unseen (stand) && self->tactics->is_piece (view, i)
                              && !self->rules->is_doomed (stand);
      if (sighting->is_in_sight)
        {
          sighting->stand = *stand;
          sighting->turn = turn;
        }
      else if (!pl_stand_is_unseen (stand) || sighting->turn > turn
               || sighting->turn + MEMORY_TURNS < turn)
        {
          sighting->turn = 0;
        }

      if (sighting->turn > 0)
        self->known[self->n_known++] = i;
      else
        self->has_unknown |= pl_stand_is_unseen (stand);
    }
}

gboolean
pl_commander_order (PlCommander *self, const PlView *view, PlOrder *order)
{
  if (memcmp (&self->moment, &view->state->now, sizeof self->moment) != 0)
    {
      self->moment = view->state->now;
      pl_commander_reconsider (self);
    }
  take_sightings (self, view);

  return self->tactics->order (self, view, order);
}

PlOption
pl_commander_choose (const PlCommander *self, const PlQuestion *question)
{
  return self->tactics->choose (question);
}

double
pl_commander_worth (const PlCommander *self, const PlView *view, const PlStandState *stand)
{
  const PlStandType *type = pl_view_type (view, stand);
  const PlStandRange *own = &view->state->sides[self->side];
  gboolean may_carry =
      type->capacity > 0 || (type->profile != NULL && type->kind == PL_KIND_VEHICLE);
  double worth = (1 + price_of (self, stand) / self->mean_price) / 2;

  for (int i = own->first; stand->side == self->side && may_carry && i < own->end; i++)
    if (view->state->stands[i].carrier == stand->id
        && pl_stand_is_carried (&view->state->stands[i]))
      worth += (1 + price_of (self, &view->state->stands[i]) / self->mean_price) / 4;

  return worth;
}

double
pl_commander_fancy (const PlCommander *self, int stand, int number)
{
  return (double) (pl_scramble (pl_scramble ((guint64) self->whim << 32 | (guint) stand)
                                ^ (guint) number)
                   >> 48)
         / G_MAXUINT16;
}

PlMenace *
pl_menace_look_up (GHashTable *table, gint64 key, gboolean *is_new)
{
  PlMenace *menace = g_hash_table_lookup (table, &key);

  *is_new = menace == NULL;
  if (*is_new)
    {
      menace = g_new0 (PlMenace, 1);
      menace->key = key;
      g_hash_table_add (table, menace);
    }

  return menace;
}
