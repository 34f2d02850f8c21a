/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that the players can do at this moment, as one list. The assistant makes its buttons
 * from it and the keyboard looks its keys up in it, so the two always agree. */

#pragma once

#include "app/fight/pl-fight.h"

typedef enum
{
  PL_CONTROL_CHOOSE,  /* the value is the option */
  PL_CONTROL_OUTCOME, /* the roll's reading */
  PL_CONTROL_RESULT,  /* a PL_TOPIC_RESULT */
  PL_CONTROL_GENERATE,
  PL_CONTROL_CONFIRM,
  PL_CONTROL_GO_AS_FAR,
  PL_CONTROL_DECLARE,
  PL_CONTROL_TAKE_BACK_POINT,
  PL_CONTROL_OVERRULE,
  PL_CONTROL_CANCEL,
  PL_CONTROL_FIELD,      /* the field, which it steps to its next option */
  PL_CONTROL_ORDER,      /* the kind of order */
  PL_CONTROL_SIDE_ORDER, /* the same, for one that needs no stands */
  PL_CONTROL_CALL_OFF,   /* the token that it takes back */
  PL_CONTROL_STATUS,     /* a PlStatus, which it sets or clears */
  PL_CONTROL_MARKER,     /* a PL_TOPIC_MARKER, which it sets or clears */
  PL_CONTROL_QUALITY,    /* a PlQuality */
  PL_CONTROL_END_PHASE,
  PL_CONTROL_SKIP_REPLY, /* it ends the phase, and the other side's that follows */
  PL_CONTROL_PICK_ALL,
} PlControlKind;

typedef struct
{
  PlControlKind kind;
  int value;
  char *label;
  const char *key;     /* an accelerator, or NULL */
  const char *tooltip; /* or NULL */
  gboolean is_on;
  gboolean is_rare; /* whether it can wait behind an expander */
} PlControl;

/* An array of PlControl. No two have the same key. */
GArray *pl_controls_list (PlFight *fight);

/* Does nothing unless there is such a control now. */
void pl_controls_activate (PlFight *fight, PlControlKind kind, int value);

/* The accelerator that steps a field of the form. */
const char *pl_controls_field_key (const PlFightScene *scene, int field);

/* Moves a field of the form @step options on, going round at the ends. */
void pl_controls_step_field (PlFight *fight, int field, int step);
