/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What some stands add up to, as they are now. */

#pragma once

#include "model/pl-campaign.h"
#include "model/pl-element.h"
#include "rules/pl-rule-set.h"

typedef struct
{
  int type;
  int count;
} PlTypeCount;

typedef struct
{
  int n_fit;
  int n_lost;
  int n_repairing;
  int n_awaited;
  int points;                     /* of the fit */
  int by_quality[PL_N_QUALITIES]; /* of the fit, for their next battle */
  GArray *types;                  /* of PlTypeCount: all but the lost, the commonest first */
  const PlRuleSet *rules;
} PlStrength;

PlStrength pl_strength_of_stands (const PlCampaign *campaign, const GPtrArray *stands);
PlStrength pl_strength_of (const PlCampaign *campaign, const PlElement *element);
void pl_strength_clear (PlStrength *self);

/* What most of them have, or the worse on a tie. */
PlQuality pl_strength_quality (const PlStrength *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlStrength, pl_strength_clear)
