/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-escort.h"

#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-targeting.h"

static gboolean
needs_escort (const PlView *view, int stand)
{
  return (pl_view_traits (view, stand) & PL_TRAIT_OBSERVER)
         || pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_OBSERVERS_VEHICLE);
}

gboolean
pl_escort_protects (const PlView *view, int firer, int target)
{
  const PlStandState *observer = pl_view_stand (view, target);

  if (!pl_fft2_uses_variant (view) || !needs_escort (view, target))
    return FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *escort = pl_view_stand (view, i);
      PlBase base;

      if (escort->side != observer->side || !pl_stand_is_on_table (escort) || !escort->spotted
          || needs_escort (view, i)
          || !pl_stands_are_within (view, observer, escort, PL_OBSERVER_ESCORT))
        continue;

      base = pl_base_of (view, escort);
      if (pl_spotting_can_see (view, firer, &base))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_observers_vehicle (const PlView *view, int stand)
{
  const PlStandState *vehicle = pl_view_stand (view, stand);
  gboolean has_observer = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *other = pl_view_stand (view, i);
      gboolean is_observer =
          pl_stand_is_present (other) && (pl_view_traits (view, i) & PL_TRAIT_OBSERVER);

      if (pl_fft2_rides_in (other, vehicle) && !is_observer)
        return FALSE;
      has_observer |=
          is_observer && (pl_fft2_rides_in (other, vehicle) || other->unit == vehicle->unit);
    }

  return has_observer;
}

static void
mark_vehicle (PlRun *run, int stand)
{
  pl_run_mark (run, stand, PL_FFT2_MARKER_OBSERVERS_VEHICLE,
               is_observers_vehicle (pl_run_view (run), stand));
}

void
pl_escort_mark_vehicles (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0;
       pl_fft2_uses_variant (view) && pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_carried (pl_view_stand (view, i)))
      mark_vehicle (run, pl_fft2_host (view, i));
    else if (pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_OBSERVERS_VEHICLE))
      mark_vehicle (run, i);
}
