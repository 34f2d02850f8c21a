/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-rule-set.h"

#include "rules/fft2/pl-fft2.h"

const PlRuleSet *
pl_rule_set_find (const char *id)
{
  static const PlRuleSet *const rule_sets[] = { &pl_fft2 };

  for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    if (g_str_equal (rule_sets[i]->id, id))
      return rule_sets[i];

  return NULL;
}
