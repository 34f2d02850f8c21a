/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-fire-control.h"

#include "rules/fft2/pl-battery.h"

/* For a user's own type that gives no calibre. */
#define USUAL_LIGHT_CALIBRE 105
#define USUAL_CALIBRE 155

typedef struct
{
  const char *names; /* in lower case, each between commas */
  PlDoctrine doctrine;
  PlObservers observers;
} Custom;

/* On a tie the earlier wins, so that a force of no known nation has the first. */
static const Custom customs[] = {
  { ",us,usa,united states,uk,britain,great britain,united kingdom,canada,australia,",
    PL_DOCTRINE_ABCA, PL_OBSERVERS_WESTERN },
  { ",germany,west germany,france,netherlands,belgium,denmark,norway,italy,spain,portugal,greece,"
    "turkey,sweden,switzerland,austria,israel,japan,",
    PL_DOCTRINE_CENTRAL_EUROPEAN, PL_OBSERVERS_WESTERN },
  { ",russia,ussr,soviet union,east germany,poland,czechoslovakia,czech republic,hungary,romania,"
    "bulgaria,ukraine,china,north korea,vietnam,cuba,syria,egypt,libya,",
    PL_DOCTRINE_EASTERN, PL_OBSERVERS_EASTERN },
  { ",india,pakistan,", PL_DOCTRINE_THIRD_WORLD, PL_OBSERVERS_WESTERN },
  { ",iraq,iran,jordan,saudi arabia,kuwait,", PL_DOCTRINE_THIRD_WORLD, PL_OBSERVERS_EASTERN },
};

static void
vote (const char *nation, int n_stands, int votes[G_N_ELEMENTS (customs)])
{
  g_autofree char *name = g_ascii_strdown (nation, -1);
  g_autofree char *listed = g_strconcat (",", name, ",", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (customs); i++)
    if (strstr (customs[i].names, listed) != NULL)
      votes[i] += n_stands;
}

/* As the nation that most of its stands are from has it. */
static PlFireControl
make_usual (const PlView *view, int side)
{
  const PlStandState *stands = view->state->stands;
  int votes[G_N_ELEMENTS (customs)] = { 0 };
  gsize best = 0;
  int n_alike = 0;

  /* Stands of one type come in runs, each of which is looked up once. */
  for (int i = 0; i < view->state->n_stands; i++)
    {
      n_alike += stands[i].side == side;
      if (n_alike > 0
          && (i + 1 == view->state->n_stands || stands[i + 1].side != side
              || stands[i + 1].type != stands[i].type))
        {
          vote (pl_view_type (view, &stands[i])->nation, n_alike, votes);
          n_alike = 0;
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (customs); i++)
    if (votes[i] > votes[best])
      best = i;

  return (PlFireControl){ view, side, customs[best].doctrine, customs[best].observers,
                          customs[best].observers == PL_OBSERVERS_EASTERN };
}

static const PlFirePlan *
get_plan (const PlFireControl *self)
{
  return &self->view->setting->scenario->forces[self->side].fire_plan;
}

PlFireControl
pl_fire_control_make (const PlView *view, int side)
{
  PlFireControl self = make_usual (view, side);

  if (get_plan (&self)->doctrine != PL_DOCTRINE_USUAL)
    self.doctrine = get_plan (&self)->doctrine;
  if (get_plan (&self)->observers != PL_OBSERVERS_USUAL)
    self.observers = get_plan (&self)->observers;

  return self;
}

gboolean
pl_fire_control_has_gun (const PlFireControl *self, int stand)
{
  const PlStandState *state = pl_view_stand (self->view, stand);

  return state->side == self->side && pl_battery_is_gun (pl_view_type (self->view, state));
}

GArray *
pl_fire_control_list_units (const PlFireControl *self)
{
  const PlState *state = self->view->state;
  GArray *guns = g_array_new (FALSE, FALSE, sizeof (int));
  PlId last = 0;

  for (int i = 0; i < state->n_stands; i++)
    if (state->stands[i].unit != last && pl_fire_control_has_gun (self, i))
      {
        last = state->stands[i].unit;
        g_array_append_val (guns, i);
      }

  return guns;
}

static PlAllocation
allocate_usual (const PlFireControl *self, int gun)
{
  const PlStandState *stand = pl_view_stand (self->view, gun);
  const PlStandType *type = pl_view_type (self->view, stand);
  PlAllocation usual = { stand->unit, PL_TASK_DIRECT, 0, type->calibres[self->has_eastern_guns] };

  if (usual.calibre == 0)
    usual.calibre = type->converged.is_light ? USUAL_LIGHT_CALIBRE : USUAL_CALIBRE;
  if (stand->assignment.is_organic)
    usual.task = PL_TASK_BATTALION;
  else if ((type->traits & PL_TRAIT_ROCKETS) || usual.calibre >= PL_HEAVY_CALIBRE)
    usual.task = PL_TASK_GENERAL;

  return usual;
}

PlAllocation
pl_fire_control_allocate (const PlFireControl *self, int gun)
{
  PlAllocation usual = allocate_usual (self, gun);
  PlAllocation allocation = pl_fire_plan_get (get_plan (self), usual.unit);

  if (allocation.task == PL_TASK_USUAL)
    allocation.task = usual.task;
  if (allocation.task == PL_TASK_CORPS && self->doctrine != PL_DOCTRINE_ABCA)
    allocation.task = PL_TASK_GENERAL;
  if (allocation.calibre == 0)
    allocation.calibre = usual.calibre;

  return allocation;
}

static gboolean
is_separate (const PlFireControl *self, int stand)
{
  return (pl_view_traits (self->view, stand) & PL_TRAIT_OBSERVER) != 0;
}

/* Lorries and guns are neither tanks nor infantry. */
static gboolean
is_observer (const PlFireControl *self, int stand)
{
  const PlStandType *type = pl_view_type (self->view, pl_view_stand (self->view, stand));
  gboolean is_armed = FALSE;

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    is_armed |= type->weapons[mount].rof > 0;

  return is_separate (self, stand)
         || (self->observers == PL_OBSERVERS_WESTERN && is_armed && !pl_battery_is_gun (type));
}

/* A gun of the artillery battalion whose own observer @caller is, or PL_NONE. */
static int
find_own_gun (const PlFireControl *self, int caller)
{
  const PlState *state = self->view->state;

  for (int i = 0; is_separate (self, caller) && i < state->n_stands; i++)
    if (state->stands[i].battalion == state->stands[caller].battalion
        && pl_fire_control_has_gun (self, i)
        && pl_fire_control_allocate (self, i).task != PL_TASK_BATTALION)
      return i;

  return PL_NONE;
}

static gboolean
is_within (const PlStandState *stand, PlId id)
{
  return id == stand->unit || id == stand->formation;
}

/* For the observer of an artillery battalion, whose guns have the allocation @own. */
static PlCallSize
size_for_gunner (const PlFireControl *self, const PlAllocation *own, const PlAllocation *guns)
{
  gboolean is_same_group =
      guns->task == own->task && (own->task != PL_TASK_DIRECT || guns->supports == own->supports);

  if (self->doctrine == PL_DOCTRINE_EASTERN)
    return is_same_group ? PL_CALL_SIZE_GROUP : PL_CALL_SIZE_DIVISION;
  if (guns->task == PL_TASK_GENERAL)
    return self->doctrine == PL_DOCTRINE_THIRD_WORLD && own->task != PL_TASK_DIRECT
               ? PL_CALL_SIZE_DIVISION
               : PL_CALL_SIZE_GROUP;
  if (self->doctrine == PL_DOCTRINE_THIRD_WORLD)
    return PL_CALL_SIZE_DIVISION;

  return is_same_group || (own->task != PL_TASK_DIRECT && guns->supports == 0)
             ? PL_CALL_SIZE_BATTALION
             : PL_CALL_SIZE_DIVISION;
}

/* For any other observer, which goes by the brigade or the regiment that it is in. */
static PlCallSize
size_for_troops (const PlFireControl *self, const PlStandState *caller, const PlAllocation *guns)
{
  if (self->doctrine == PL_DOCTRINE_THIRD_WORLD && self->observers == PL_OBSERVERS_EASTERN)
    return PL_CALL_SIZE_DIVISION;
  if (guns->task == PL_TASK_DIRECT)
    return guns->supports == 0 || is_within (caller, guns->supports) ? PL_CALL_SIZE_BATTALION
                                                                     : PL_CALL_SIZE_DIVISION;

  return self->doctrine == PL_DOCTRINE_EASTERN && self->observers == PL_OBSERVERS_EASTERN
             ? PL_CALL_SIZE_DIVISION
             : PL_CALL_SIZE_GROUP;
}

static int
find_size (const PlFireControl *self, int caller, int gun)
{
  const PlStandState *stand = pl_view_stand (self->view, caller);
  PlAllocation guns = pl_fire_control_allocate (self, gun);
  gboolean is_own = stand->battalion == pl_view_stand (self->view, gun)->battalion;
  PlAllocation own;
  int own_gun;

  if (guns.task == PL_TASK_BATTALION)
    return (guns.supports == 0 ? is_own : is_within (stand, guns.supports)) ? PL_CALL_SIZE_SINGLE
                                                                            : PL_NONE;
  if (guns.task == PL_TASK_COUNTER_BATTERY || !is_observer (self, caller))
    return PL_NONE;

  own_gun = find_own_gun (self, caller);
  if (own_gun != PL_NONE && is_own)
    return PL_CALL_SIZE_BATTALION;
  if (guns.task == PL_TASK_CORPS)
    return PL_CALL_SIZE_CORPS;
  if (own_gun == PL_NONE)
    return (int) size_for_troops (self, stand, &guns);

  /* A battalion on counter-battery work is still part of the division's artillery. */
  own = pl_fire_control_allocate (self, own_gun);
  if (own.task == PL_TASK_COUNTER_BATTERY)
    own.task = PL_TASK_GENERAL;

  return (int) size_for_gunner (self, &own, &guns);
}

int
pl_fire_control_size (const PlFireControl *self, int caller, int gun)
{
  int size = pl_fire_control_has_gun (self, gun) ? find_size (self, caller, gun) : PL_NONE;

  return size != PL_NONE && pl_fire_control_cell (self, (PlCallSize) size)->value > 0 ? size
                                                                                      : PL_NONE;
}

const PlCell *
pl_fire_control_cell (const PlFireControl *self, PlCallSize size)
{
  return &self->view->setting->tables->fire
              .cells[PL_CHART_CALLS][self->doctrine - PL_DOCTRINE_ABCA][size];
}
