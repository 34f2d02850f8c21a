/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-ledger.h"

static const PlTerm entry_kinds[] = {
  { "result" }, { "service" }, { "level" },    { "points" }, { "arrived" },
  { "joined" }, { "moved" },   { "equipped" }, { "ruling" }, { "corrected" },
};
static const PlTerm causes[] = {
  { "none" },   { "blooded", "5.2" }, { "promoted" }, { "routed" },
  { "unit" },   { "replacements" },   { "transfer" }, { "roster" },
  { "rules" },  { "correction" },     { "referee" },  { "grant" },
  { "refund" }, { "top-up" },         { "purchase" }, { "refit" },
};
static const PlTerm conditions[] = {
  { "ready" }, { "repairing" }, { "dispersed" }, { "destroyed" }, { "awaited" },
};

const PlVocabulary pl_entry_kinds = PL_VOCABULARY (entry_kinds);
const PlVocabulary pl_causes = PL_VOCABULARY (causes);
const PlVocabulary pl_conditions = PL_VOCABULARY (conditions);

static void
clear_entry (gpointer data)
{
  PlEntry *entry = data;

  if (entry->note != NULL)
    g_ref_string_release ((char *) entry->note);
}

static void
clear_ledger (gpointer data)
{
  PlLedger *self = data;

  g_array_unref (self->entries);
  g_hash_table_unref (self->subjects);
}

PlLedger *
pl_ledger_new (void)
{
  PlLedger *self = g_atomic_rc_box_new (PlLedger);

  self->entries = g_array_new (FALSE, FALSE, sizeof (PlEntry));
  self->subjects = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  g_array_set_clear_func (self->entries, clear_entry);

  return self;
}

PlLedger *
pl_ledger_copy (const PlLedger *self, guint n_entries)
{
  PlLedger *copy = pl_ledger_new ();

  for (guint i = 0; i < MIN (n_entries, self->entries->len); i++)
    pl_ledger_append (copy, pl_ledger_entry (self, i));

  return copy;
}

void
pl_ledger_unref (PlLedger *self)
{
  g_atomic_rc_box_release_full (self, clear_ledger);
}

void
pl_ledger_append (PlLedger *self, const PlEntry *entry)
{
  GArray *indices = g_hash_table_lookup (self->subjects, GINT_TO_POINTER (entry->subject));
  PlEntry copy = *entry;

  if (indices == NULL)
    {
      indices = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (self->subjects, GINT_TO_POINTER (entry->subject), indices);
    }

  copy.note = entry->note != NULL && *entry->note != '\0' ? g_ref_string_new (entry->note) : NULL;
  g_array_append_val (indices, self->entries->len);
  g_array_append_val (self->entries, copy);
}

const PlEntry *
pl_ledger_next (const PlLedger *self, PlId subject, guint *cursor)
{
  const GArray *indices = g_hash_table_lookup (self->subjects, GINT_TO_POINTER (subject));

  if (indices == NULL || *cursor >= indices->len)
    return NULL;

  return pl_ledger_entry (self, g_array_index (indices, guint, (*cursor)++));
}

const PlEntry *
pl_ledger_find (const PlLedger *self, PlEntryKind kind, PlId subject, int battle)
{
  const PlEntry *entry;

  for (guint i = 0; (entry = pl_ledger_next (self, subject, &i)) != NULL;)
    if (entry->kind == kind && (battle == PL_NONE || entry->battle == battle))
      return entry;

  return NULL;
}

guint
pl_ledger_find_start (const PlLedger *self, int battle)
{
  guint start = 0;

  while (start < self->entries->len && pl_ledger_entry (self, start)->battle != battle)
    start++;

  return start;
}

guint
pl_ledger_find_end (const PlLedger *self, int battle)
{
  guint end = pl_ledger_find_start (self, battle);

  while (end < self->entries->len && pl_ledger_entry (self, end)->battle == battle
         && pl_ledger_entry (self, end)->kind != PL_ENTRY_CORRECTED)
    end++;

  return end;
}

int
pl_ledger_balance (const PlLedger *self, PlId side)
{
  const PlEntry *entry;
  gint64 balance = 0;

  for (guint i = 0; (entry = pl_ledger_next (self, side, &i)) != NULL;)
    balance += entry->points;

  return (int) CLAMP (balance, -PL_MAX_REPLACEMENT_POINTS, PL_MAX_REPLACEMENT_POINTS);
}
