/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-state.h"

static const PlTerm modes[] = { { "table" }, { "map" }, { "result-only" } };
static const PlTerm statuses[] = { { "in-play" },   { "withdrawn" }, { "removed" },
                                   { "destroyed" }, { "wounded" },   { "captured" } };
static const PlTerm posts[] = { { "table" }, { "carried" }, { "off-board" }, { "reserve" } };
static const PlTerm endings[] = {
  { "none" }, { "time" }, { "field-cleared" }, { "conceded" }, { "called" }
};

static const PlTerm grades[] = { { "draw" }, { "narrow" }, { "clear" }, { "decisive" } };

const PlVocabulary pl_victory_grades = PL_VOCABULARY (grades);

static const PlTerm results[] = {
  { "first-decisive" }, { "first-clear" },  { "first-narrow" },    { "draw" },
  { "second-narrow" },  { "second-clear" }, { "second-decisive" },
};

const PlVocabulary pl_results = PL_VOCABULARY (results);
const PlVocabulary pl_modes = PL_VOCABULARY (modes);
const PlVocabulary pl_statuses = PL_VOCABULARY (statuses);
const PlVocabulary pl_posts = PL_VOCABULARY (posts);
const PlVocabulary pl_endings = PL_VOCABULARY (endings);

static gsize
size_for (int n_stands)
{
  return sizeof (PlState) + n_stands * sizeof (PlStandState);
}

PlState *
pl_state_new (const PlScenario *scenario, PlMode mode, const PlStandState *stands, int n_stands)
{
  PlState *self = g_atomic_rc_box_alloc0 (size_for (n_stands));

  self->mode = mode;
  self->now = (PlMoment){ .turn = 1, .side = scenario->attacker };
  self->outcome.winner = PL_NONE;
  self->n_stands = n_stands;

  for (guint i = 0; i < scenario->objectives->len; i++)
    self->holders[i] = pl_scenario_objective (scenario, i)->holder;
  for (int i = 0; i < n_stands; i++)
    {
      PlStandRange *side = &self->sides[stands[i].side];

      self->stands[i] = stands[i];
      *side = (PlStandRange){ side->end > 0 ? side->first : i, i + 1 };
    }

  return self;
}

PlState *
pl_state_copy (const PlState *self)
{
  return g_atomic_rc_box_dup (size_for (self->n_stands), (PlState *) self);
}

void
pl_state_unref (PlState *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
pl_state_equal (const PlState *a, const PlState *b)
{
  return a->n_stands == b->n_stands && memcmp (a, b, size_for (a->n_stands)) == 0;
}

int
pl_state_find (const PlState *self, PlId id)
{
  for (int i = 0; i < self->n_stands; i++)
    if (self->stands[i].id == id)
      return i;

  return PL_NONE;
}

int
pl_state_find_free_token (const PlState *self)
{
  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (self->tokens[i].kind == PL_TOKEN_NONE)
      return i;

  return PL_NONE;
}

int
pl_state_number_token (const PlState *self, int kind)
{
  int number = 1;

  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (self->tokens[i].kind == kind && self->tokens[i].number == number)
      {
        number++;
        i = -1;
      }

  return number;
}

int
pl_state_unit_start (const PlState *self, int stand)
{
  while (stand > 0 && self->stands[stand - 1].unit == self->stands[stand].unit)
    stand--;

  return stand;
}

int
pl_state_unit_end (const PlState *self, int stand)
{
  int end = stand;

  while (end < self->n_stands && self->stands[end].unit == self->stands[stand].unit)
    end++;

  return end;
}

int
pl_state_count (const PlState *self, int side, PlStatus status)
{
  int count = 0;

  for (int i = 0; i < self->n_stands; i++)
    count += self->stands[i].side == side && self->stands[i].status == status;

  return count;
}

/* Batteries that were raised as one regiment are in no formation. A regiment's own weapons go
 * with its first battalion. */
static PlId
find_battalion (const PlStand *stand)
{
  const PlUnit *unit = stand->unit;

  if (unit->echelon >= PL_ECHELON_BATTALION)
    return unit->id;
  if (unit->formation == NULL)
    return unit->batch != 0 ? unit->batch : unit->id;

  for (guint i = 0; stand->assignment.is_organic && i < unit->side->units->len; i++)
    {
      const PlUnit *other = g_ptr_array_index (unit->side->units, i);

      if (other->formation == unit->formation && other->echelon >= PL_ECHELON_BATTALION
          && unit->formation->echelon > PL_ECHELON_BATTALION)
        return other->id;
    }

  return unit->formation->id;
}

PlStandState
pl_stand_state_make (const PlScenario *scenario, const PlStand *stand)
{
  return (PlStandState){ .id = stand->id,
                         .unit = stand->unit->id,
                         .side = stand->unit->side->id == scenario->forces[1].side,
                         .type = stand->type,
                         .formation =
                             stand->unit->formation != NULL ? stand->unit->formation->id : 0,
                         .battalion = find_battalion (stand),
                         .assignment = stand->assignment };
}

const PlUnit *
pl_stand_state_unit (const PlStandState *self, const PlRoster *roster)
{
  const PlUnit *unit = pl_roster_find_unit (roster, self->unit);

  return unit != NULL ? unit : pl_roster_find_stand (roster, self->id)->unit;
}
