/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a game has to supply. The files, the log and the battle page know this table and no game. */

#pragma once

#include "model/pl-record.h"
#include "model/pl-view.h"

/* The lists of terms that a rule set defines. Orders and events hold indices into them. */
typedef enum
{
  PL_TOPIC_PHASE,
  PL_TOPIC_MARKER,
  PL_TOPIC_ORDER,
  PL_TOPIC_FIELD,
  PL_TOPIC_FACT,
  PL_TOPIC_WEAPON,
  PL_TOPIC_ROLL,
  PL_TOPIC_REASON,
  PL_TOPIC_CHOICE,
  PL_TOPIC_RESULT,
  PL_TOPIC_NOTE,
  PL_TOPIC_DUTY,
  PL_TOPIC_REFUSAL,
} PlTopic;

#define PL_N_TOPICS (PL_TOPIC_REFUSAL + 1)

/* How a rule set's list of orders starts. */
#define PL_COMMON_ORDER_TERMS                                                                      \
  { "begin" }, { "end-phase" }, { "edit" }, { "catch-up" }, { "result-only" }, { "concede" },      \
  {                                                                                                \
    "end-now"                                                                                      \
  }

typedef enum
{
  PL_REFUSAL_NONE,
  PL_REFUSAL_OVER,
  PL_REFUSAL_WAITING,
  PL_REFUSAL_NOT_ON_OFFER,
  PL_REFUSAL_NOT_LATER,
  PL_REFUSAL_INCOMPLETE,
  PL_REFUSAL_OUT_OF_PLAY,
  PL_N_COMMON_REFUSALS,
} PlCommonRefusal;

/* How a rule set's list of refusals starts. */
#define PL_COMMON_REFUSAL_TERMS                                                                    \
  { "none" }, { "over" }, { "waiting" }, { "not-on-offer" }, { "not-later" }, { "incomplete" },    \
  {                                                                                                \
    "out-of-play"                                                                                  \
  }

typedef struct
{
  int reason;    /* PL_REFUSAL_NONE where the order is allowed */
  int stand;     /* whom it is about, or PL_NONE */
  gboolean firm; /* whether the order makes no sense, so that even the referee cannot allow it */
} PlRefusal;

#define PL_ALLOWED ((PlRefusal){ PL_REFUSAL_NONE, PL_NONE, FALSE })

/* What an order needs besides its actors. */
typedef enum
{
  PL_AIM_NONE,
  PL_AIM_STAND,   /* an enemy, in PlOrder.target */
  PL_AIM_PLACE,   /* somewhere to go, in PlOrder.to */
  PL_AIM_BEARING, /* somewhere to face, in PlOrder.to */
} PlAim;

typedef enum
{
  PL_FIELD_WEAPON,  /* a PL_TOPIC_WEAPON */
  PL_FIELD_FACT,    /* a PL_TOPIC_FACT */
  PL_FIELD_TERRAIN, /* an index in the tables */
  PL_FIELD_NUMBER,
} PlFieldKind;

/* Which earlier order a form takes a field's default from. */
typedef enum
{
  PL_MEMORY_NONE,
  PL_MEMORY_TARGET,  /* the last one aimed at the target's unit */
  PL_MEMORY_PAIRING, /* the last one by the actor's unit at the target's */
} PlMemory;

typedef struct
{
  PlFieldKind kind;
  PlMemory memory;
} PlFieldSpec;

#define PL_MAX_FIELD_OPTIONS 24

typedef struct
{
  int value;
  int n_options; /* 0 where the field does not apply, and 1 where there is nothing to choose */
  int options[PL_MAX_FIELD_OPTIONS];
} PlField;

#define PL_MAX_FORECAST_ROLLS 12
#define PL_MAX_BANDS 3

typedef struct
{
  PlRoll roll;
  int weapon;
  int n_actors; /* how many share the roll */
} PlForecastRoll;

/* What an order would come to. */
typedef struct
{
  /* Aimed at a stand. */
  PlField fields[PL_MAX_FIELDS];
  PlLength range; /* or PL_NONE where nothing was measured */
  int n_actors;   /* who can take part */
  PlLength least_range;
  PlLength bands[PL_MAX_BANDS]; /* where each of the weapon's range bands ends, and then 0 */
  int n_rolls;
  PlForecastRoll rolls[PL_MAX_FORECAST_ROLLS];
  PlOdds odds;

  /* Aimed at a place. */
  PlLength cost;
  PlLength allowance; /* what is left of it before the move */
  PlPoint reach;      /* the farthest legal point on the way */
} PlForecast;

/* Something that must be settled before the turn moves on. */
typedef struct
{
  int duty;
  int stand;
} PlDuty;

typedef struct _PlRun PlRun;

typedef struct
{
  const char *id;
  PlVocabulary topics[PL_N_TOPICS];
  const PlAim *aims;         /* for each kind of order */
  const PlFieldSpec *fields; /* for each PL_TOPIC_FIELD */
  guint playable_phases;     /* bit n: players can act in phase n */
  int n_shown_markers;       /* the first so many are on or off, and players may set them */
  int n_everyday_markers;    /* the first so many of those are always to hand */

  gboolean (*marker_applies) (const PlStandType *type, int marker);

  /* Whether a stand is as good as lost, though it stays in play for now. */
  gboolean (*is_doomed) (const PlStandState *stand);

  /* Bit n: the rule set's own order n can be given in this way of playing and this phase. */
  guint (*offers) (const PlView *view);

  /* Whether @stand still has a use for an order of this kind. */
  gboolean (*can_act) (const PlView *view, int stand, int kind);

  /* Appends PlDuty. */
  void (*list_duties) (const PlView *view, GArray *duties);

  /* These two see only the rule set's own orders, with actors and any target in play. */
  PlRefusal (*check) (const PlView *view, const PlOrder *order);
  void (*forecast) (const PlView *view, const PlOrder *order, PlForecast *forecast);

  /* Carries out any order, common ones included. */
  void (*run) (PlRun *run, const PlOrder *order);

  /* The battle as it stands, with no ending. */
  PlOutcome (*score) (const PlView *view);
} PlRuleSet;

/* Returns NULL for an unknown id. */
const PlRuleSet *pl_rule_set_find (const char *id);

static inline const PlTerm *
pl_rule_set_term (const PlRuleSet *self, PlTopic topic, int term)
{
  g_assert (term >= 0 && term < self->topics[topic].n_terms);

  return &self->topics[topic].terms[term];
}

static inline void
pl_field_add_option (PlField *self, int option)
{
  if (self->n_options < PL_MAX_FIELD_OPTIONS)
    self->options[self->n_options++] = option;
}
