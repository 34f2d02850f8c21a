/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a force goes beyond its army list. None of this stops anything, and a force may always have
 * less than its list allows. */

#pragma once

#include "model/pl-army.h"
#include "model/pl-campaign.h"

typedef enum
{
  PL_BREACH_YEAR,           /* @pattern is not in the list for the campaign's year */
  PL_BREACH_NOT_UNIQUE,     /* the side has @count of @pattern */
  PL_BREACH_SUPPORTS,       /* the formation has @count support units */
  PL_BREACH_WRONG_PARENT,   /* @pattern may support only another kind of formation */
  PL_BREACH_NOT_ATTACHABLE, /* the unit is neither the formation's own nor one that it may take */
  PL_BREACH_NO_EXCHANGE,    /* it has taken @count more than it gave up */
  PL_BREACH_FIXED_GIVEN,    /* it gave up @pattern, which it must keep */
  PL_BREACH_WRONG_TYPE,     /* @pattern has no place for @type */
  PL_BREACH_OVERSTRENGTH,   /* @pattern has no place left for it */
} PlBreachKind;

typedef struct
{
  PlBreachKind kind;
  PlId element; /* the formation or unit at fault */
  const PlPattern *pattern;
  int count;
  int type;
} PlBreach;

/* An array of PlBreach, which borrow from @armies. */
GArray *pl_list_limits_check (const PlCampaign *campaign, const GPtrArray *armies);
