/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A new campaign, with its forces raised and its battles laid out on generated tables. */

#pragma once

#include "model/pl-campaign.h"
#include "terrain/pl-generator.h"

#define PL_MAX_FOUNDERS 6
#define PL_MAX_LADDER_ROUNDS 12
#define PL_MAX_TREE_ROUNDS 4

typedef enum
{
  PL_SHAPE_LADDER,     /* one battle after another, whoever wins */
  PL_SHAPE_TREE,       /* whoever is ahead attacks, and the lead at the end decides */
  PL_SHAPE_OPEN_ENDED, /* one round, and then whatever the players add */
} PlCourseShape;

typedef struct
{
  char *name;
  char *players; /* separated by commas */
  int force;     /* in the list of pl_founding_list_forces(), or PL_NONE */
  gboolean is_blooded;
} PlFounder;

/* It owns its strings. */
typedef struct
{
  char *title;
  int year;
  int rules; /* the index of a rule set */
  PlCourseShape shape;
  int n_rounds;
  PlClimate climate;
  PlPreset preset;
  gboolean has_top_up;
  int n_sides;
  PlFounder sides[PL_MAX_FOUNDERS];
  gboolean uses_variant; /* of FFT2's artillery */
} PlFounding;

/* Every formation of @armies, as PlPatterns. */
GPtrArray *pl_founding_list_forces (const GPtrArray *armies);

PlCampaign *pl_founding_make (const PlFounding *self, const GPtrArray *forces, guint32 seed);
void pl_founding_clear (PlFounding *self);

/* A copy of @campaign with a battle between two of its sides, to which nothing leads. It is on a
 * bare table if there is no @recipe. */
PlCampaign *pl_founding_add_battle (const PlCampaign *campaign,
                                    const char *title,
                                    const PlId sides[PL_N_SIDES],
                                    int attacker,
                                    const PlRecipe *recipe);
