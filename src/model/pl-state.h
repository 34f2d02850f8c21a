/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle at one moment: a plain struct with no pointers. Only events change it. */

#pragma once

#include "model/pl-scenario.h"
#include "model/pl-token.h"

#define PL_MAX_MARKERS 72
#define PL_MAX_TOKENS 96

typedef enum
{
  PL_MODE_TABLE,
  PL_MODE_MAP,
  PL_MODE_RESULT_ONLY,
} PlMode;

typedef enum
{
  PL_STATUS_IN_PLAY,
  PL_STATUS_WITHDRAWN,
  PL_STATUS_REMOVED, /* by a failed quality check */
  PL_STATUS_DESTROYED,
  PL_STATUS_WOUNDED, /* these two are only for figures */
  PL_STATUS_CAPTURED,
  PL_STATUS_UNSEEN, /* only in a side's view, and never stored */
} PlStatus;

/* Where a stand that is in play can be found. */
typedef enum
{
  PL_POST_TABLE,
  PL_POST_CARRIED, /* riding or limbered, and so wherever its carrier is */
  PL_POST_OFF_BOARD,
  PL_POST_RESERVE, /* still to arrive */
} PlPost;

typedef enum
{
  PL_ENDING_NONE,
  PL_ENDING_TIME,
  PL_ENDING_FIELD_CLEARED,
  PL_ENDING_CONCEDED,
  PL_ENDING_CALLED,
} PlEnding;

typedef enum
{
  PL_GRADE_DRAW,
  PL_GRADE_NARROW,
  PL_GRADE_CLEAR,
  PL_GRADE_DECISIVE,
} PlVictoryGrade;

typedef struct
{
  PlEnding ending;
  int winner;                  /* a side, or PL_NONE for a draw */
  int half_points[PL_N_SIDES]; /* halves, since a removed stand scores half */
  PlVictoryGrade grade;
} PlOutcome;

/* A winner and a grade in one. */
typedef enum
{
  PL_RESULT_FIRST_DECISIVE,
  PL_RESULT_FIRST_CLEAR,
  PL_RESULT_FIRST_NARROW,
  PL_RESULT_DRAW,
  PL_RESULT_SECOND_NARROW,
  PL_RESULT_SECOND_CLEAR,
  PL_RESULT_SECOND_DECISIVE,
} PlResult;

#define PL_N_RESULTS (PL_RESULT_SECOND_DECISIVE + 1)

typedef struct
{
  int turn;  /* from 1 */
  int side;  /* whose player turn it is */
  int phase; /* in the rule set's list */
} PlMoment;

typedef struct
{
  PlId id;
  PlId unit;
  int side;
  int type;
  PlQuality quality;
  PlStatus status;
  PlPoint at;
  PlAngle facing;
  gboolean spotted;
  PlPost post;
  PlId carrier;   /* what it is in, or will arrive in; or 0 */
  PlId formation; /* shared by the units of one battalion or regiment */
  PlId battalion; /* shared by the stands of one battalion, however the roster has it */
  PlAssignment assignment;
  int markers[PL_MAX_MARKERS]; /* the rule set says what each means */
} PlStandState;

/* The indices from @first up to @end. */
typedef struct
{
  int first, end;
} PlStandRange;

/* Orders and events name a stand by its index in @stands. A unit's stands are adjacent. */
typedef struct
{
  PlMode mode;
  PlMoment now;
  PlOutcome outcome;
  int holders[PL_MAX_OBJECTIVES];
  int exits[PL_MAX_OBJECTIVES];   /* how many stands have left for each */
  PlToken tokens[PL_MAX_TOKENS];  /* orders and events name one by its index */
  int n_tokens;                   /* one past the last that is in use */
  PlStandRange sides[PL_N_SIDES]; /* holds all of a side's stands, and seldom any others */
  int n_stands;
  PlStandState stands[];
} PlState;

extern const PlVocabulary pl_modes;
extern const PlVocabulary pl_statuses;
extern const PlVocabulary pl_posts;
extern const PlVocabulary pl_endings;
extern const PlVocabulary pl_victory_grades;
extern const PlVocabulary pl_results;

/* The moment before the first phase of @scenario. Copies @stands. */
PlState *
pl_state_new (const PlScenario *scenario, PlMode mode, const PlStandState *stands, int n_stands);
PlState *pl_state_copy (const PlState *self);
void pl_state_unref (PlState *self);
gboolean pl_state_equal (const PlState *a, const PlState *b);

/* Returns the index of the stand, or PL_NONE. */
int pl_state_find (const PlState *self, PlId id);

/* A stand of the roster as a battle of @scenario starts with it, but for its quality and place. */
PlStandState pl_stand_state_make (const PlScenario *scenario, const PlStand *stand);

/* The unit that it fought in or, if that has been deleted, the one that it is in now. */
const PlUnit *pl_stand_state_unit (const PlStandState *self, const PlRoster *roster);

/* The index of the first free place for a token, or PL_NONE. */
int pl_state_find_free_token (const PlState *self);

/* The lowest number that no token of this kind has. */
int pl_state_number_token (const PlState *self, int kind);

/* The first stand of the unit that @stand belongs to. */
int pl_state_unit_start (const PlState *self, int stand);

/* One past the last stand of the unit that @stand belongs to. */
int pl_state_unit_end (const PlState *self, int stand);

int pl_state_count (const PlState *self, int side, PlStatus status);

static inline int
pl_result_winner (PlResult result)
{
  return result == PL_RESULT_DRAW ? PL_NONE : result > PL_RESULT_DRAW;
}

static inline PlVictoryGrade
pl_result_grade (PlResult result)
{
  return (PlVictoryGrade) ABS ((int) result - PL_RESULT_DRAW);
}

static inline gboolean
pl_state_is_over (const PlState *self)
{
  return self->outcome.ending != PL_ENDING_NONE;
}

/* In a side's view. */
static inline gboolean
pl_stand_is_unseen (const PlStandState *self)
{
  return self->status == PL_STATUS_UNSEEN;
}

static inline gboolean
pl_stand_is_in_play (const PlStandState *stand)
{
  return stand->status == PL_STATUS_IN_PLAY;
}

/* Whether it has a base of its own there, to be seen, shot at and bumped into. */
static inline gboolean
pl_stand_is_on_table (const PlStandState *stand)
{
  return pl_stand_is_in_play (stand) && stand->post == PL_POST_TABLE;
}

static inline gboolean
pl_stand_is_carried (const PlStandState *stand)
{
  return pl_stand_is_in_play (stand) && stand->post == PL_POST_CARRIED;
}

/* Either of those. */
static inline gboolean
pl_stand_is_present (const PlStandState *stand)
{
  return pl_stand_is_on_table (stand) || pl_stand_is_carried (stand);
}

static inline gboolean
pl_stand_is_lost (const PlStandState *stand)
{
  return stand->status >= PL_STATUS_REMOVED && stand->status < PL_STATUS_UNSEEN;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlState, pl_state_unref)
