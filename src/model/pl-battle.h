/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle: its opening state and the orders given since. The last may be unfinished.
 *
 * Battles are shared between the versions of a campaign, so change only a fresh copy. */

#pragma once

#include "model/pl-record.h"
#include "model/pl-view.h"

typedef enum
{
  PL_DICE_REAL,
  PL_DICE_GENERATED,
} PlDiceSource;

typedef struct
{
  PlSetting setting; /* holds a reference to each part */
  guint32 seed;
  PlDiceSource dice[PL_N_SIDES];
  PlState *opening;
  GPtrArray *records;
  PlState *state;    /* after every event so far */
  gboolean accepted; /* whether its aftermath is in the ledger */
} PlBattle;

extern const PlVocabulary pl_dice_sources;

/* Takes @opening. */
PlBattle *pl_battle_new (const PlSetting *setting, PlState *opening, guint32 seed);
PlBattle *pl_battle_copy (const PlBattle *self);
void pl_battle_unref (PlBattle *self);

/* Takes @record, and applies its events. */
void pl_battle_append (PlBattle *self, PlRecord *record);

/* Takes the last record off, and hands it over. */
PlRecord *pl_battle_pop (PlBattle *self);

/* The state after @n_records whole orders and @n_events events of the next. */
PlState *pl_battle_replay (const PlBattle *self, guint n_records, guint n_events);

/* These return NULL unless the last order is waiting. */
const PlRecord *pl_battle_unfinished (const PlBattle *self);
const PlQuestion *pl_battle_question (const PlBattle *self);

static inline const PlRecord *
pl_battle_record (const PlBattle *self, guint index)
{
  return g_ptr_array_index (self->records, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlBattle, pl_battle_unref)
