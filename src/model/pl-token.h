/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something on the table that is not a stand: a barrage marker, smoke, or the referee's label. */

#pragma once

#include "base/pl-geometry.h"
#include "base/pl-vocabulary.h"
#include "model/pl-roster.h"

#define PL_MAX_FIELDS 27
#define PL_MAX_TOKEN_STANDS 18
#define PL_TOKEN_NAME_SIZE 48

/* Every rule set has these kinds. Its own are numbered from PL_N_COMMON_TOKENS. */
typedef enum
{
  PL_TOKEN_NONE,
  PL_TOKEN_LABEL,
  PL_N_COMMON_TOKENS,
} PlCommonToken;

typedef struct
{
  int kind;
  int side; /* who placed it */
  int number;
  PlPoint at;

  /* If it is secret, only its side knows any of the rest. */
  gboolean is_secret;
  PlAngle facing;
  PlLength length, width; /* of the ground that it covers, or 0 */
  int n_stands;
  gint16 stands[PL_MAX_TOKEN_STANDS]; /* that it commits */
  gint16 facts[PL_MAX_FIELDS];        /* of the order that placed it, or PL_NONE */
  char name[PL_TOKEN_NAME_SIZE];
} PlToken;

PlToken pl_token_make (int kind, int side, int number, PlPoint at);

/* What the other side sees of a secret token. */
PlToken pl_token_disguise (const PlToken *self);

/* Keeps as much of @name as fits, without the characters that a file cannot hold. */
void pl_token_set_name (PlToken *self, const char *name);

/* As an order holds them. */
void pl_token_get_facts (const PlToken *self, int facts[PL_MAX_FIELDS]);

gboolean pl_token_has_stand (const PlToken *self, int stand);

/* The outline borrows @corners. */
PlOutline pl_token_outline (const PlToken *self, PlPoint corners[4]);
