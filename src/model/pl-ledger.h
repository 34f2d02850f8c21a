/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that has happened to a campaign's forces, in order. A ledger is shared, so change
 * only a fresh copy. */

#pragma once

#include "model/pl-state.h"

#define PL_MAX_REPLACEMENT_POINTS 99999

typedef enum
{
  PL_ENTRY_RESULT,    /* a side has fought a battle; the first of that battle's entries */
  PL_ENTRY_SERVICE,   /* what a battle did to a stand */
  PL_ENTRY_LEVEL,     /* a stand fights at another level; only for the record */
  PL_ENTRY_POINTS,    /* a side gains or spends replacement points */
  PL_ENTRY_ARRIVED,   /* a unit comes as a reinforcement */
  PL_ENTRY_JOINED,    /* a stand is added once the fighting has begun */
  PL_ENTRY_MOVED,     /* a stand changes its unit */
  PL_ENTRY_EQUIPPED,  /* a stand changes its type */
  PL_ENTRY_RULING,    /* the referee changes a stand */
  PL_ENTRY_CORRECTED, /* a battle's entries have been written again; it has no subject */
} PlEntryKind;

typedef enum
{
  PL_CAUSE_NONE,

  /* Of a change of level. */
  PL_CAUSE_BLOODED,
  PL_CAUSE_PROMOTED,
  PL_CAUSE_ROUTED,
  PL_CAUSE_UNIT, /* the rest of its unit has changed */
  PL_CAUSE_REPLACEMENTS,
  PL_CAUSE_TRANSFER,
  PL_CAUSE_ROSTER,
  PL_CAUSE_RULES,
  PL_CAUSE_CORRECTION,

  /* Of either. */
  PL_CAUSE_REFEREE,

  /* Of points. */
  PL_CAUSE_GRANT,
  PL_CAUSE_REFUND,
  PL_CAUSE_TOP_UP,
  PL_CAUSE_PURCHASE,
  PL_CAUSE_REFIT,
} PlCause;

typedef enum
{
  PL_CONDITION_READY,
  PL_CONDITION_REPAIRING,
  PL_CONDITION_DISPERSED, /* it did not rally, or is a prisoner or an invalid */
  PL_CONDITION_DESTROYED,
  PL_CONDITION_AWAITED, /* a reinforcement that has not come; never in an entry */
} PlCondition;

/* What a ruling decides. It leaves the rest to the battles, which may yet be corrected. */
typedef enum
{
  PL_RULED_CONDITION = 1 << 0,
  PL_RULED_LEVEL = 1 << 1,
  PL_RULED_EXPERIENCE = 1 << 2,
  PL_RULED_MISSILES = 1 << 3,
} PlRuled;

typedef struct
{
  PlStatus fate;
  gboolean has_fought; /* as opposed to waiting in reserve throughout */
  gboolean has_routed; /* and so lost a level */
  int kills, checks;
  int gain; /* of experience */
} PlService;

typedef struct
{
  PlEntryKind kind;
  int battle;   /* the number of the one whose aftermath wrote it, or 0 */
  PlId subject; /* a side, unit or stand */
  PlCause cause;

  /* The referee's note; for a service, the commanding player; for a move or new equipment, the
   * name of what was left behind. A GRefString once it is in a ledger, or NULL. */
  const char *note;

  int points; /* for new equipment, the price of the old */
  PlId other; /* the unit that a stand has left, or the stand that it replaces; for a correction,
                 the number of a later battle that the campaign keeps to; or 0 */
  PlQuality from; /* for a change of level */
  PlService service;
  PlRuled ruled;

  /* The stand after a service or a ruling. A change of level has only @level. */
  PlCondition condition;
  PlQuality level;
  int experience;
  gboolean is_short; /* of missiles */
  int due;           /* the number of the next battle to be begun; a result has it too */
} PlEntry;

typedef struct
{
  GArray *entries;
  GHashTable *subjects; /* from an id to a GArray of indices */
} PlLedger;

extern const PlVocabulary pl_entry_kinds;
extern const PlVocabulary pl_causes;
extern const PlVocabulary pl_conditions;

PlLedger *pl_ledger_new (void);

/* With only the first @n_entries, or all if it has fewer. */
PlLedger *pl_ledger_copy (const PlLedger *self, guint n_entries);
void pl_ledger_unref (PlLedger *self);

/* Copies @entry, and its note. */
void pl_ledger_append (PlLedger *self, const PlEntry *entry);

/* Steps through the entries about @subject. *@cursor starts at 0. Returns NULL after the last. */
const PlEntry *pl_ledger_next (const PlLedger *self, PlId subject, guint *cursor);

/* The first such entry, or NULL. @battle may be PL_NONE for any. */
const PlEntry *pl_ledger_find (const PlLedger *self, PlEntryKind kind, PlId subject, int battle);

/* Where the entries of a battle's aftermath start, and one past where they end. Both are the
 * ledger's length if it has none. */
guint pl_ledger_find_start (const PlLedger *self, int battle);
guint pl_ledger_find_end (const PlLedger *self, int battle);

/* The replacement points that a side has to spend. */
int pl_ledger_balance (const PlLedger *self, PlId side);

static inline const PlEntry *
pl_ledger_entry (const PlLedger *self, guint index)
{
  return &g_array_index (self->entries, PlEntry, index);
}

static inline guint
pl_ledger_index_of (const PlLedger *self, const PlEntry *entry)
{
  return (guint) (entry - pl_ledger_entry (self, 0));
}

static inline gboolean
pl_condition_is_lost (PlCondition condition)
{
  return condition == PL_CONDITION_DISPERSED || condition == PL_CONDITION_DESTROYED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlLedger, pl_ledger_unref)
