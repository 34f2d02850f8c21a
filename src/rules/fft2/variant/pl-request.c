/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-request.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/variant/pl-salvo.h"

/* Files hold requests by number, so this and the order of the scopes must stay as they are. */
#define SCOPE_ROOM 16

typedef struct
{
  const PlFireControl *control;
  int caller;
  const PlDemand *demand;
  GArray *requests;
} Listing;

static gboolean
is_busy (const PlStandState *gun)
{
  return pl_stand_is_in_play (gun) && pl_fft2_has (gun, PL_FFT2_MARKER_ON_MISSION);
}

static gboolean
is_ready (const PlView *view, int gun)
{
  return pl_salvo_can_join (view, gun)
         && !pl_fft2_has (pl_view_stand (view, gun), PL_FFT2_MARKER_FIRED);
}

static gboolean
meets_demand (const Listing *self, int gun)
{
  const PlView *view = self->control->view;

  return self->demand == NULL
         || (is_ready (view, gun) && pl_battery_carries (view, gun, self->demand->ammunition)
             && (self->demand->point == NULL
                 || pl_battery_reaches (view, gun, *self->demand->point)));
}

static gboolean
is_in_scope (const Listing *self, const PlRequest *request, int gun)
{
  const PlView *view = self->control->view;
  int size = pl_fire_control_size (self->control, self->caller, gun);
  gboolean is_near = size <= PL_CALL_SIZE_GROUP;
  PlTask task;

  if (size == PL_NONE)
    return FALSE;

  task = pl_fire_control_allocate (self->control, gun).task;
  switch (request->scope)
    {
    case PL_FFT2_FACT_BATTALION_WEAPONS:
      return task == PL_TASK_BATTALION;
    case PL_FFT2_FACT_ALL_DIRECT:
    case PL_FFT2_FACT_RAG:
      return task == PL_TASK_DIRECT && is_near;
    case PL_FFT2_FACT_ALL_GENERAL:
    case PL_FFT2_FACT_DAG:
      return task == PL_TASK_GENERAL && is_near;
    case PL_FFT2_FACT_DIRECT_AND_GENERAL:
      return (task == PL_TASK_DIRECT || task == PL_TASK_GENERAL) && is_near;
    case PL_FFT2_FACT_DIVISION:
      return task == PL_TASK_DIRECT || task == PL_TASK_GENERAL;
    case PL_FFT2_FACT_CORPS:
      return task != PL_TASK_BATTALION;
    default:
      return pl_view_stand (view, gun)->unit == pl_view_stand (view, request->lead)->unit;
    }
}

/* The smallest column of the call table that holds all of @guns. */
static PlCallSize
find_size (const Listing *self, const GArray *guns)
{
  const PlFireControl *control = self->control;
  gboolean is_eastern = control->doctrine == PL_DOCTRINE_EASTERN;
  int first = g_array_index (guns, int, 0);
  PlTask task = pl_fire_control_allocate (control, first).task;
  int size = PL_CALL_SIZE_SINGLE;

  for (guint i = 0; guns->len > 1 && i < guns->len; i++)
    {
      int gun = g_array_index (guns, int, i);

      size = MAX (size, pl_fire_control_size (control, self->caller, gun));
      if (pl_fire_control_allocate (control, gun).task != task)
        size = MAX (size, is_eastern ? PL_CALL_SIZE_DIVISION : PL_CALL_SIZE_GROUP);
      else if (is_eastern && task != PL_TASK_BATTALION
               && pl_view_stand (control->view, gun)->battalion
                      != pl_view_stand (control->view, first)->battalion)
        size = MAX (size, PL_CALL_SIZE_GROUP);
    }

  return (PlCallSize) size;
}

/* Takes the request's guns. */
static void
keep (const Listing *self, PlRequest request)
{
  gboolean is_kept = TRUE;

  for (guint i = 0; is_kept && i < self->requests->len; i++)
    {
      const GArray *other = g_array_index (self->requests, PlRequest, i).guns;

      is_kept = other->len != request.guns->len
                || memcmp (other->data, request.guns->data, other->len * sizeof (int)) != 0;
    }

  if (is_kept)
    request.size = find_size (self, request.guns);
  if (is_kept && pl_fire_control_cell (self->control, request.size)->value > 0)
    g_array_append_val (self->requests, request);
  else
    g_array_unref (request.guns);
}

static GArray *
pick_from_band (const PlFireControl *control, const GArray *guns, int band)
{
  GArray *picked = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < guns->len; i++)
    if (pl_calibre_band (pl_fire_control_allocate (control, g_array_index (guns, int, i)).calibre)
        >= band)
      g_array_append_vals (picked, &g_array_index (guns, int, i), 1);

  return picked;
}

/* Mixed calibres fire as the smallest, so the larger guns may do better alone. Returns the best of
 * those and sets the request's weakener, or returns NULL. */
static GArray *
find_heavier (const PlFireControl *control, PlRequest *request)
{
  PlWeight weight = pl_salvo_weigh (control, request->guns);
  int best_index = weight.index;
  GArray *best = NULL;

  for (int band = pl_calibre_band (weight.calibre) + 1; band < PL_N_CALIBRE_BANDS; band++)
    {
      g_autoptr (GArray) guns = pick_from_band (control, request->guns, band);
      int index = guns->len > 0 ? pl_salvo_weigh (control, guns).index : 0;

      if (index > best_index)
        {
          best_index = index;
          g_clear_pointer (&best, g_array_unref);
          best = g_steal_pointer (&guns);
        }
    }

  for (guint i = request->guns->len; best != NULL && i-- > 0;)
    if (pl_fire_control_allocate (control, g_array_index (request->guns, int, i)).calibre
        == weight.calibre)
      request->weakener = g_array_index (request->guns, int, i);

  return best;
}

/* A gun takes one call in a turn, which rules out every larger call that it would be part of. */
static void
add (const Listing *self, PlFft2Fact scope, int lead)
{
  const PlView *view = self->control->view;
  g_autoptr (GArray) guns = g_array_new (FALSE, FALSE, sizeof (int));
  PlRequest request = { scope, lead, FALSE, PL_NONE };
  gboolean is_single = scope == PL_FFT2_FACT_ONE_STAND;
  GArray *heavier;

  for (int i = lead; i < view->state->n_stands && !(is_single && guns->len > 0); i++)
    {
      if (!is_in_scope (self, &request, i))
        continue;

      if (self->demand != NULL && is_busy (pl_view_stand (view, i)))
        {
          if (!is_single)
            return;
        }
      else if (meets_demand (self, i))
        {
          g_array_append_val (guns, i);
        }
    }

  if (guns->len == 0)
    return;

  request.guns = g_steal_pointer (&guns);
  heavier = find_heavier (self->control, &request);
  keep (self, request);
  if (heavier != NULL)
    keep (self, (PlRequest){ scope, lead, TRUE, PL_NONE, .guns = heavier });
}

static void
add_for_each_unit (const Listing *self, const GArray *units, PlFft2Fact scope)
{
  for (guint i = 0; i < units->len; i++)
    add (self, scope,
         pl_state_unit_start (self->control->view->state, g_array_index (units, int, i)));
}

static void
clear_request (gpointer data)
{
  g_array_unref (((PlRequest *) data)->guns);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) ((const PlRequest *) a)->size - (int) ((const PlRequest *) b)->size;
}

GArray *
pl_requests_list (const PlFireControl *control, int caller, const PlDemand *demand)
{
  const Listing self = { control, caller, demand, g_array_new (FALSE, FALSE, sizeof (PlRequest)) };
  g_autoptr (GArray) units = pl_fire_control_list_units (control);
  gboolean is_eastern = control->doctrine == PL_DOCTRINE_EASTERN;

  g_array_set_clear_func (self.requests, clear_request);
  add_for_each_unit (&self, units, PL_FFT2_FACT_WHOLE_UNIT);
  add (&self, PL_FFT2_FACT_BATTALION_WEAPONS, 0);
  add (&self, is_eastern ? PL_FFT2_FACT_RAG : PL_FFT2_FACT_ALL_DIRECT, 0);
  add (&self, is_eastern ? PL_FFT2_FACT_DAG : PL_FFT2_FACT_ALL_GENERAL, 0);
  if (!is_eastern)
    add (&self, PL_FFT2_FACT_DIRECT_AND_GENERAL, 0);
  add (&self, PL_FFT2_FACT_DIVISION, 0);
  add (&self, PL_FFT2_FACT_CORPS, 0);

  g_array_sort (self.requests, compare_sizes);
  add_for_each_unit (&self, units, PL_FFT2_FACT_ONE_STAND);

  return self.requests;
}

gboolean
pl_requests_exist (const PlFireControl *control, int caller)
{
  const PlView *view = control->view;

  for (int i = 0;
       pl_fire_control_cell (control, PL_CALL_SIZE_SINGLE)->value > 0 && i < view->state->n_stands;
       i++)
    if (pl_fire_control_size (control, caller, i) != PL_NONE && is_ready (view, i)
        && !is_busy (pl_view_stand (view, i)))
      return TRUE;

  return FALSE;
}

int
pl_request_number (const PlRequest *self)
{
  return (self->lead * SCOPE_ROOM + (int) self->scope - PL_FFT2_FACT_ONE_STAND) * 2
         + self->is_heavy_only;
}

PlOffer
pl_request_describe (const PlRequest *self,
                     const PlFireControl *control,
                     int caller,
                     gboolean is_registered)
{
  return (PlOffer){
    .name = (int) self->scope,
    .stand = g_array_index (self->guns, int, 0),
    .is_minor = self->scope == PL_FFT2_FACT_ONE_STAND,
    .is_heavy_only = self->is_heavy_only,
    .origin = pl_fire_control_cell (control, self->size)->origin,
    .roll = pl_salvo_roll (control, self->guns, caller, self->size, is_registered),
    .weight = pl_salvo_weigh (control, self->guns),
  };
}
