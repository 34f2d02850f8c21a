/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tools for sight look at: a battle, or a scenario as it is deployed. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

typedef struct
{
  PlCampaign *campaign;
  PlView view;
  int picked; /* or PL_NONE */
  int target; /* of the picked stand, or PL_NONE */
} PlSightScene;

/* Whether @stand, which may be PL_NONE, has a place on the map. */
gboolean pl_sight_scene_shows (const PlSightScene *self, int stand);

const char *pl_sight_scene_name (const PlSightScene *self, int stand);

/* What blocks the sight of @stand besides terrain. With PL_NONE, that of the naked eye. */
void pl_sight_scene_list_screens (const PlSightScene *self, int stand, PlScreens *screens);

static inline const PlRuleSet *
pl_sight_scene_rules (const PlSightScene *self)
{
  return pl_rule_set_of (self->campaign);
}
