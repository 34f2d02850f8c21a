/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-fire-plan.h"

static const PlTerm doctrines[] = {
  { "usual" }, { "abca" }, { "central-european" }, { "eastern" }, { "third-world" }
};
static const PlTerm observer_systems[] = { { "usual" }, { "western" }, { "eastern" } };
static const PlTerm tasks[] = { { "usual" },   { "battalion" }, { "direct" },
                                { "general" }, { "corps" },     { "counter-battery" } };

const PlVocabulary pl_doctrines = PL_VOCABULARY (doctrines);
const PlVocabulary pl_observer_systems = PL_VOCABULARY (observer_systems);
const PlVocabulary pl_tasks = PL_VOCABULARY (tasks);

PlFirePlan
pl_fire_plan_make (void)
{
  return (PlFirePlan){ .allocations = g_array_new (FALSE, TRUE, sizeof (PlAllocation)),
                       .points = g_array_new (FALSE, TRUE, sizeof (PlPoint)) };
}

PlFirePlan
pl_fire_plan_copy (const PlFirePlan *self)
{
  return (PlFirePlan){ self->doctrine, self->observers, g_array_copy (self->allocations),
                       g_array_copy (self->points) };
}

void
pl_fire_plan_clear (PlFirePlan *self)
{
  g_clear_pointer (&self->allocations, g_array_unref);
  g_clear_pointer (&self->points, g_array_unref);
}

static int
find_allocation (const PlFirePlan *self, PlId unit)
{
  for (guint i = 0; i < self->allocations->len; i++)
    if (pl_fire_plan_allocation (self, i)->unit == unit)
      return (int) i;

  return PL_NONE;
}

PlAllocation
pl_fire_plan_get (const PlFirePlan *self, PlId unit)
{
  int index = find_allocation (self, unit);

  return index != PL_NONE ? *pl_fire_plan_allocation (self, (guint) index) : (PlAllocation){ unit };
}

void
pl_fire_plan_set (PlFirePlan *self, const PlAllocation *allocation)
{
  int index = find_allocation (self, allocation->unit);

  if (index != PL_NONE)
    *pl_fire_plan_allocation (self, (guint) index) = *allocation;
  else
    g_array_append_vals (self->allocations, allocation, 1);
}

gboolean
pl_fire_plan_can_support (const PlRoster *roster, PlId side, PlId id)
{
  const PlFormation *formation = pl_roster_find_formation (roster, id);

  return id == 0 || id == PL_ELSEWHERE || pl_roster_side_has_unit (roster, side, id)
         || (formation != NULL && formation->side->id == side);
}

gboolean
pl_fire_plan_mend (PlFirePlan *self, const PlRoster *roster, PlId side)
{
  gboolean has_changed = FALSE;

  for (guint i = self->allocations->len; i-- > 0;)
    {
      PlAllocation *allocation = pl_fire_plan_allocation (self, i);

      if (!pl_roster_side_has_unit (roster, side, allocation->unit))
        g_array_remove_index (self->allocations, i);
      else if (!pl_fire_plan_can_support (roster, side, allocation->supports))
        allocation->supports = PL_ELSEWHERE;
      else
        continue;

      has_changed = TRUE;
    }

  return has_changed;
}
