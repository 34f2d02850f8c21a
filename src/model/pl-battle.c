/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-battle.h"

static const PlTerm dice_sources[] = { { "real" }, { "generated" } };

static const PlTerm custodies[] = { { "home" }, { "away" }, { "borrowed" }, { "returned" } };
static const PlTerm viewings[] = { { "referee" }, { "first" }, { "second" }, { "in-turn" } };
static const PlTerm claim_kinds[] = {
  { "rally" }, { "recovery" }, { "resupply" }, { "healing" }, { "release" },
  { "rout" },  { "kills" },    { "field" },    { "result" },
};

const PlVocabulary pl_dice_sources = PL_VOCABULARY (dice_sources);
const PlVocabulary pl_custodies = PL_VOCABULARY (custodies);
const PlVocabulary pl_viewings = PL_VOCABULARY (viewings);
const PlVocabulary pl_claim_kinds = PL_VOCABULARY (claim_kinds);

static void
clear_battle (gpointer data)
{
  PlBattle *self = data;

  pl_tables_unref (self->setting.tables);
  pl_catalogue_unref (self->setting.catalogue);
  pl_scenario_unref (self->setting.scenario);
  pl_state_unref (self->opening);
  pl_state_unref (self->state);
  g_ptr_array_unref (self->records);
  g_array_unref (self->claims);
}

PlBattle *
pl_battle_new (const PlSetting *setting, PlState *opening, guint32 seed)
{
  PlBattle *self = g_atomic_rc_box_new0 (PlBattle);

  self->setting.tables = g_atomic_rc_box_acquire (setting->tables);
  self->setting.catalogue = g_atomic_rc_box_acquire (setting->catalogue);
  self->setting.scenario = g_atomic_rc_box_acquire (setting->scenario);
  self->setting.year = setting->year;
  self->seed = seed;
  self->sitting = PL_USUAL_SITTING;
  self->claims = g_array_new (FALSE, FALSE, sizeof (PlClaim));
  self->opening = opening;
  self->state = pl_state_copy (opening);
  self->records = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_record_unref);

  return self;
}

PlBattle *
pl_battle_copy (const PlBattle *self)
{
  PlBattle *copy =
      pl_battle_new (&self->setting, g_atomic_rc_box_acquire (self->opening), self->seed);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      copy->dice[side] = self->dice[side];
      copy->by_computer[side] = self->by_computer[side];
    }
  for (guint i = 0; i < self->records->len; i++)
    g_ptr_array_add (copy->records, g_atomic_rc_box_acquire (g_ptr_array_index (self->records, i)));

  pl_state_unref (copy->state);
  copy->state = pl_state_copy (self->state);
  g_array_append_vals (copy->claims, self->claims->data, self->claims->len);
  copy->number = self->number;
  copy->sitting = self->sitting;
  copy->accepted = self->accepted;
  copy->policy = self->policy;
  copy->custody = self->custody;
  copy->ticket = self->ticket;

  return copy;
}

void
pl_battle_unref (PlBattle *self)
{
  g_atomic_rc_box_release_full (self, clear_battle);
}

static void
apply_events (const PlRecord *record, guint n_events, PlState *state)
{
  for (guint i = 0; i < n_events; i++)
    pl_event_apply (pl_record_event (record, i), state);
}

void
pl_battle_append (PlBattle *self, PlRecord *record)
{
  g_assert (pl_battle_unfinished (self) == NULL);

  apply_events (record, record->events->len, self->state);
  g_ptr_array_add (self->records, record);
}

PlRecord *
pl_battle_pop (PlBattle *self)
{
  g_assert (self->records->len > 0);

  pl_state_unref (self->state);
  self->state = pl_battle_replay (self, self->records->len - 1, 0);

  return g_ptr_array_steal_index (self->records, self->records->len - 1);
}

PlState *
pl_battle_replay (const PlBattle *self, guint n_records, guint n_events)
{
  PlState *state = pl_state_copy (self->opening);

  for (guint i = 0; i < n_records; i++)
    apply_events (pl_battle_record (self, i), pl_battle_record (self, i)->events->len, state);
  if (n_events > 0)
    apply_events (pl_battle_record (self, n_records), n_events, state);

  return state;
}

const PlRecord *
pl_battle_unfinished (const PlBattle *self)
{
  const PlRecord *last =
      self->records->len > 0 ? pl_battle_record (self, self->records->len - 1) : NULL;

  return last != NULL && last->unfinished ? last : NULL;
}

const PlQuestion *
pl_battle_question (const PlBattle *self)
{
  const PlRecord *record = pl_battle_unfinished (self);

  return record != NULL ? record->question : NULL;
}

gboolean
pl_battle_keeps_secrets (const PlBattle *self)
{
  return self != NULL && self->sitting.viewing != PL_VIEWING_REFEREE
         && self->custody != PL_CUSTODY_AWAY && self->state->mode != PL_MODE_RESULT_ONLY
         && !pl_state_is_over (self->state);
}

static int
find_claim (const PlBattle *self, PlClaimKind kind, PlId subject)
{
  for (guint i = 0; i < self->claims->len; i++)
    {
      const PlClaim *claim = &g_array_index (self->claims, PlClaim, i);

      if (claim->kind == kind && claim->subject == subject)
        return (int) i;
    }

  return PL_NONE;
}

int
pl_battle_get_claim (const PlBattle *self, PlClaimKind kind, PlId subject, int otherwise)
{
  int index = find_claim (self, kind, subject);

  return index != PL_NONE ? g_array_index (self->claims, PlClaim, index).value : otherwise;
}

void
pl_battle_drop_claim (PlBattle *self, PlClaimKind kind, PlId subject)
{
  int index = find_claim (self, kind, subject);

  if (index != PL_NONE)
    g_array_remove_index (self->claims, (guint) index);
}

void
pl_battle_set_claim (PlBattle *self, PlClaimKind kind, PlId subject, int value)
{
  pl_battle_drop_claim (self, kind, subject);
  g_array_append_vals (self->claims, &(PlClaim){ kind, subject, value }, 1);
}

PlResult
pl_battle_result (const PlBattle *self)
{
  const PlOutcome *outcome = &self->state->outcome;
  int steps = outcome->winner == PL_NONE ? 0 : MAX ((int) outcome->grade, PL_GRADE_NARROW);

  return (PlResult) pl_battle_get_claim (self, PL_CLAIM_RESULT, 0,
                                         PL_RESULT_DRAW + (outcome->winner == 0 ? -steps : steps));
}

PlOutcome
pl_battle_outcome (const PlBattle *self)
{
  PlOutcome outcome = self->state->outcome;

  outcome.winner = pl_result_winner (pl_battle_result (self));
  outcome.grade = pl_result_grade (pl_battle_result (self));

  return outcome;
}
