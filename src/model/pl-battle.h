/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle: its opening state and the orders given since. The last may be unfinished.
 *
 * Battles are shared between the versions of a campaign, so change only a fresh copy. */

#pragma once

#include "model/pl-policy.h"
#include "model/pl-record.h"
#include "model/pl-view.h"

typedef enum
{
  PL_DICE_REAL,
  PL_DICE_GENERATED,
} PlDiceSource;

/* Where a battle is being fought, when a club has more than one laptop. */
typedef enum
{
  PL_CUSTODY_HOME,
  PL_CUSTODY_AWAY,     /* exported, and not to be played in this file */
  PL_CUSTODY_BORROWED, /* this file is the export */
  PL_CUSTODY_RETURNED, /* its result has been merged back */
} PlCustody;

typedef enum
{
  /* The faces of real dice. */
  PL_CLAIM_RALLY,
  PL_CLAIM_RECOVERY,
  PL_CLAIM_RESUPPLY,
  PL_CLAIM_HEALING,
  PL_CLAIM_RELEASE,
  PL_CLAIM_ROUT, /* about a unit */

  PL_CLAIM_KILLS,
  PL_CLAIM_FIELD,  /* the side that holds it, or PL_NONE; it has no subject */
  PL_CLAIM_RESULT, /* a PlResult; it has no subject */
} PlClaimKind;

/* Something that the players say of the aftermath, in place of what the program makes of it. */
typedef struct
{
  PlClaimKind kind;
  PlId subject;
  int value;
} PlClaim;

#define PL_MAX_KILLS 99

/* Whose eyes the window shows a battle through. */
typedef enum
{
  PL_VIEWING_REFEREE,
  PL_VIEWING_FIRST, /* these two follow the sides */
  PL_VIEWING_SECOND,
  PL_VIEWING_IN_TURN, /* two players share one screen */
} PlViewing;

#define PL_MAX_CLOCK_SECONDS 3600

/* How the players have arranged their evening. No rule reads it, and undo leaves it alone. */
typedef struct
{
  PlViewing viewing;
  gboolean has_clock;
  gboolean is_silent;
  int planning_seconds, moving_seconds, time_out_seconds;
  int n_time_outs[PL_N_SIDES]; /* that have been taken */
  gboolean is_guided;          /* it is the lesson */
} PlSitting;

/* §3.3. */
#define PL_USUAL_SITTING                                                                           \
  ((PlSitting){ .planning_seconds = 60, .moving_seconds = 300, .time_out_seconds = 300 })

typedef struct
{
  PlSetting setting; /* holds a reference to each part */
  int number;        /* from 1, in the order of beginning */
  guint32 seed;
  PlDiceSource dice[PL_N_SIDES];
  gboolean by_computer[PL_N_SIDES]; /* whether the computer plays that side */
  PlSitting sitting;
  PlState *opening;
  GPtrArray *records;
  PlState *state;    /* after every event so far */
  GArray *claims;    /* of PlClaim */
  gboolean accepted; /* whether its aftermath is in the ledger */
  PlPolicy policy;   /* that it was accepted under */
  PlCustody custody;
  int ticket; /* shared with its export, and with no other file */
} PlBattle;

extern const PlVocabulary pl_dice_sources;
extern const PlVocabulary pl_custodies;
extern const PlVocabulary pl_viewings;
extern const PlVocabulary pl_claim_kinds;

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

/* Whether it is being fought, and not in the referee's view. @self may be NULL. */
gboolean pl_battle_keeps_secrets (const PlBattle *self);

/* Returns @otherwise if there is no such claim. */
int pl_battle_get_claim (const PlBattle *self, PlClaimKind kind, PlId subject, int otherwise);
void pl_battle_set_claim (PlBattle *self, PlClaimKind kind, PlId subject, int value);
void pl_battle_drop_claim (PlBattle *self, PlClaimKind kind, PlId subject);

/* As it was scored, unless the players have said otherwise. */
PlResult pl_battle_result (const PlBattle *self);
PlOutcome pl_battle_outcome (const PlBattle *self);

static inline const PlRecord *
pl_battle_record (const PlBattle *self, guint index)
{
  return g_ptr_array_index (self->records, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlBattle, pl_battle_unref)
