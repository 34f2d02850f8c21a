/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How one force of a scenario controls its guns under the artillery variant. Whatever is left as
 * usual follows from its nation and its equipment. */

#pragma once

#include "base/pl-geometry.h"
#include "model/pl-roster.h"

#define PL_MAX_REGISTERED_POINTS 12

typedef enum
{
  PL_DOCTRINE_USUAL,
  PL_DOCTRINE_ABCA,
  PL_DOCTRINE_CENTRAL_EUROPEAN,
  PL_DOCTRINE_EASTERN,
  PL_DOCTRINE_THIRD_WORLD,
} PlDoctrine;

typedef enum
{
  PL_OBSERVERS_USUAL,
  PL_OBSERVERS_WESTERN, /* any tank or infantry stand */
  PL_OBSERVERS_EASTERN, /* only stands of forward observers */
} PlObservers;

typedef enum
{
  PL_TASK_USUAL,
  PL_TASK_BATTALION,
  PL_TASK_DIRECT,  /* direct support, or a regimental artillery group */
  PL_TASK_GENERAL, /* general support, or the divisional artillery group */
  PL_TASK_CORPS,
  PL_TASK_COUNTER_BATTERY,
} PlTask;

/* In PlAllocation.supports, for a brigade that is not in the battle. */
#define PL_ELSEWHERE PL_NONE

/* What the guns of one unit do. */
typedef struct
{
  PlId unit;
  PlTask task;
  PlId supports; /* a formation or a unit. With 0, battalion weapons serve their own battalion, and
                    direct support the whole force. */
  int calibre;   /* in millimetres, or 0 for that of their type */
} PlAllocation;

typedef struct
{
  PlDoctrine doctrine;
  PlObservers observers;
  GArray *allocations; /* of PlAllocation */
  GArray *points;      /* of PlPoint: those that are registered for defensive fire */
} PlFirePlan;

extern const PlVocabulary pl_doctrines;
extern const PlVocabulary pl_observer_systems;
extern const PlVocabulary pl_tasks;

PlFirePlan pl_fire_plan_make (void);
PlFirePlan pl_fire_plan_copy (const PlFirePlan *self);
void pl_fire_plan_clear (PlFirePlan *self);

/* All as usual, for a unit that it does not name. */
PlAllocation pl_fire_plan_get (const PlFirePlan *self, PlId unit);
void pl_fire_plan_set (PlFirePlan *self, const PlAllocation *allocation);

/* Whether @id is something of @side that guns can support. */
gboolean pl_fire_plan_can_support (const PlRoster *roster, PlId side, PlId id);

/* Forgets the units and formations that @side does not have. Returns whether there were any. */
gboolean pl_fire_plan_mend (PlFirePlan *self, const PlRoster *roster, PlId side);

static inline PlAllocation *
pl_fire_plan_allocation (const PlFirePlan *self, guint index)
{
  return &g_array_index (self->allocations, PlAllocation, index);
}
