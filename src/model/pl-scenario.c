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

PlScenario *
pl_scenario_copy (const PlScenario *self)
{
  PlScenario *copy = g_atomic_rc_box_dup (sizeof *self, (PlScenario *) self);

  copy->id = g_strdup (self->id);
  copy->title = g_strdup (self->title);
  copy->briefing = g_strdup (self->briefing);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      copy->forces[side].mission = g_strdup (self->forces[side].mission);
      copy->forces[side].placements = g_array_copy (self->forces[side].placements);
    }

  copy->objectives = g_array_copy (self->objectives);
  g_array_set_clear_func (copy->objectives, clear_objective);
  for (guint i = 0; i < self->objectives->len; i++)
    g_array_index (copy->objectives, PlObjective, i).name =
        g_strdup (pl_scenario_objective (self, i)->name);

  copy->map = (PlMap){ 0 };
  pl_map_init (&copy->map);
  pl_map_copy (&copy->map, &self->map);

  return copy;
}

const PlPlacement *
pl_scenario_find_placement (const PlScenario *self, int side, PlId stand)
{
  const GArray *placements = self->forces[side].placements;

  for (guint i = 0; i < placements->len; i++)
    if (g_array_index (placements, PlPlacement, i).stand == stand)
      return &g_array_index (placements, PlPlacement, i);

  return NULL;
}
