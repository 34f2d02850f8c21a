/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The small facts that a battle is made of. Applying one involves no rule. */

#pragma once

#include "model/pl-roll.h"
#include "model/pl-state.h"

/* A set of sides: bit n is side n. The referee sees everything. */
typedef guint PlAudience;

#define PL_AUDIENCE_OF(side) (1u << (side))
#define PL_AUDIENCE_ALL (PL_AUDIENCE_OF (0) | PL_AUDIENCE_OF (1))

typedef enum
{
  PL_EVENT_PHASE,
  PL_EVENT_MOVED,
  PL_EVENT_MARKER,
  PL_EVENT_STATUS,
  PL_EVENT_QUALITY,
  PL_EVENT_SPOTTED,
  PL_EVENT_POSTED,
  PL_EVENT_TOKEN,
  PL_EVENT_OBJECTIVE,
  PL_EVENT_MODE,
  PL_EVENT_ENDED,
  /* These change nothing. They are for the log. */
  PL_EVENT_ATTACKED,
  PL_EVENT_ROLLED,
  PL_EVENT_RESULT,
  PL_EVENT_NOTE,
  PL_EVENT_OVERRULED,
} PlEventKind;

typedef struct
{
  PlEventKind kind;
  int stand; /* or PL_NONE */
  PlAudience audience;
  gboolean by_referee;

  union
  {
    PlMoment phase;
    struct
    {
      PlPoint to;
      PlAngle facing;
    } moved;
    struct
    {
      int marker;
      int value;
    } marker;
    PlStatus status;
    PlQuality quality;
    gboolean spotted;
    struct
    {
      PlPost post;
      PlId carrier;
    } posted;
    struct
    {
      int index;
      PlToken is; /* of no kind, to take it off */
    } token;
    struct
    {
      int index;
      int holder;
      int exits;
    } objective;
    PlMode mode;
    PlOutcome ended;
    struct
    {
      int target;
      int weapon;
    } attacked;
    struct
    {
      PlRoll roll;
      int outcome;
      int answer; /* where on the order's tape the faces are */
    } rolled;
    int result;
    struct
    {
      int note;
      PlLength length;
      PlId other; /* a second stand that it is about, or 0 */
      int number; /* of a token, or anything else that it counts */
    } note;
    int overruled;
  };
} PlEvent;

extern const PlVocabulary pl_event_kinds;

void pl_event_apply (const PlEvent *self, PlState *state);

/* Whether events of this kind are always about a stand. */
gboolean pl_event_kind_needs_stand (PlEventKind kind);
