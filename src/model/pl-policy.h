/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The campaign rules: how troops change from one battle to the next. All but the first-battle
 * penalty are house rules. With every member 0, stands are as rated and only wrecks are lost. */

#pragma once

#include "model/pl-tables.h"

#define PL_MAX_EXPERIENCE 99

typedef struct
{
  gboolean has_untried_penalty; /* a first battle is fought one level lower (§5.2) */
  gboolean is_by_unit;          /* a unit fights at one level */

  gboolean has_experience;
  int for_fighting, for_kill, for_check;
  int most_gain;                      /* in one battle */
  int thresholds[PL_N_QUALITIES - 1]; /* the experience that promotes a stand from each level */

  /* The face that each roll needs, or 0 if there is no such roll. */
  int rout_needs;     /* for a routed unit to keep its level; without it, all do */
  int rally_needs;    /* at average quality; without it, all rally */
  int recovery_needs; /* without it, no wreck is recovered */
  int resupply_needs; /* without it, all are resupplied */
  int healing_needs;  /* for a serious wound; without it, none heals */
  int release_needs;  /* for a prisoner; without it, none comes back */

  /* Replacement points, as percentages. */
  int refund; /* of a battle's losses */
  int top_up; /* of what the weaker side is behind */
} PlPolicy;

typedef enum
{
  PL_PRESET_BY_THE_BOOK,
  PL_PRESET_SEASONED,
  PL_PRESET_OWN,
} PlPreset;

/* What a new campaign starts with. */
PlPolicy pl_policy_make_usual (void);
PlPolicy pl_policy_make_for_figures (void);

/* A preset covers only how quality is gained and lost. */
void pl_policy_apply_preset (PlPolicy *self, PlPreset preset);
PlPreset pl_policy_find_preset (const PlPolicy *self);
