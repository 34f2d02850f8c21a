/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-scenario.h"

static void
clear_objective (gpointer data)
{
  PlObjective *objective = data;

  g_free (objective->name);
}

static void
clear_scenario (gpointer data)
{
  PlScenario *self = data;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_free (self->forces[side].mission);
      g_array_unref (self->forces[side].placements);
    }

  pl_map_clear (&self->map);
  g_array_unref (self->objectives);
  g_free (self->id);
  g_free (self->title);
  g_free (self->briefing);
}

PlScenario *
pl_scenario_new (void)
{
  PlScenario *self = g_atomic_rc_box_new0 (PlScenario);

  for (int side = 0; side < PL_N_SIDES; side++)
    self->forces[side].placements = g_array_new (FALSE, FALSE, sizeof (PlPlacement));

  self->objectives = g_array_new (FALSE, FALSE, sizeof (PlObjective));
  g_array_set_clear_func (self->objectives, clear_objective);
  pl_map_init (&self->map);

  return self;
}

void
pl_scenario_unref (PlScenario *self)
{
  g_atomic_rc_box_release_full (self, clear_scenario);
}
