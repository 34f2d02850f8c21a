/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-rule-set.h"

#include "rules/fft2/pl-fft2.h"
#include "rules/fof/pl-fof.h"

const PlRuleSet *
pl_rule_set_at (int index)
{
  static const PlRuleSet *const rule_sets[PL_N_RULE_SETS] = { &pl_fft2, &pl_fof };

  return rule_sets[index];
}

static int
find_index (const char *id)
{
  for (int i = 0; i < PL_N_RULE_SETS; i++)
    if (g_str_equal (pl_rule_set_at (i)->id, id))
      return i;

  return PL_NONE;
}

int
pl_rule_set_index (const PlRuleSet *self)
{
  int index = find_index (self->id);

  g_assert (index != PL_NONE);

  return index;
}

const PlRuleSet *
pl_rule_set_find (const char *id)
{
  int index = find_index (id);

  return index != PL_NONE ? pl_rule_set_at (index) : NULL;
}

const PlRuleSet *
pl_rule_set_of (const PlCampaign *campaign)
{
  return pl_rule_set_find (campaign->rules);
}

gboolean
pl_rule_set_heeds_call (const PlRuleSet *self, const PlScenario *scenario, const PlCall *call)
{
  guint64 options = self->list_options != NULL ? self->list_options (scenario) : scenario->options;

  return call->option == 0 || (options >> (call->option - 1) & 1) != 0;
}
