/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-policy.h"

#include <string.h>

PlPolicy
pl_policy_make_usual (void)
{
  PlPolicy self = { .is_by_unit = TRUE, .rally_needs = 3, .recovery_needs = 5, .refund = 25 };

  pl_policy_apply_preset (&self, PL_PRESET_SEASONED);

  return self;
}

/* A die size is a bigger step than a level of FFT2, so it takes a battle longer to earn. */
PlPolicy
pl_policy_make_for_figures (void)
{
  PlPolicy self = pl_policy_make_usual ();

  self.has_untried_penalty = FALSE;
  self.thresholds[PL_QUALITY_AVERAGE] = 12;
  self.healing_needs = 3;
  self.release_needs = 6;
  self.refund = 50;

  return self;
}

/* A stand that does well gains about 3 a battle, so an average one takes three battles to become
 * veteran, and seven more to become elite. */
void
pl_policy_apply_preset (PlPolicy *self, PlPreset preset)
{
  if (preset == PL_PRESET_OWN)
    return;

  self->has_untried_penalty = TRUE;
  self->has_experience = preset == PL_PRESET_SEASONED;
  self->rout_needs = preset == PL_PRESET_SEASONED ? 4 : 0;
  self->for_fighting = 2;
  self->for_kill = 1;
  self->for_check = 1;
  self->most_gain = 4;
  self->thresholds[PL_QUALITY_GREEN] = 6;
  self->thresholds[PL_QUALITY_AVERAGE] = 9;
  self->thresholds[PL_QUALITY_VETERAN] = 21;
}

PlPreset
pl_policy_find_preset (const PlPolicy *self)
{
  PlPolicy seasoned = *self;

  if (self->has_untried_penalty && !self->has_experience && self->rout_needs == 0)
    return PL_PRESET_BY_THE_BOOK;

  pl_policy_apply_preset (&seasoned, PL_PRESET_SEASONED);

  return memcmp (self, &seasoned, sizeof seasoned) == 0 ? PL_PRESET_SEASONED : PL_PRESET_OWN;
}
