/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-carriers.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/variant/pl-fall-of-shot.h"
#include "survey/pl-base.h"

#define HALF_INCH (PL_INCH / 2)

/* Who gets into, or out of, what. */
typedef struct
{
  PlRefusal refusal; /* of the first pair that is left out */
  int n_riders;
  int riders[PL_MAX_ACTORS];
  int carriers[PL_MAX_ACTORS];
} Loading;

static void
add_pair (Loading *self, const PlOrder *order, int rider, int carrier, PlRefusal refusal)
{
  if (pl_refusal_is_waived (refusal, order) && self->n_riders < PL_MAX_ACTORS)
    {
      self->riders[self->n_riders] = rider;
      self->carriers[self->n_riders++] = carrier;
    }
  else if (self->refusal.firm)
    {
      self->refusal = refusal;
    }
}

static gboolean
names_kind (const PlView *view, const PlOrder *order, PlKind kind)
{
  for (int i = 0; i < order->n_actors; i++)
    if (pl_view_type (view, pl_view_stand (view, order->actors[i]))->kind == kind)
      return TRUE;

  return FALSE;
}

/* Whether @stand is named, or the order names none of its kind. */
static gboolean
is_meant (const PlView *view, const PlOrder *order, int stand, PlKind kind)
{
  const PlStandState *state = pl_view_stand (view, stand);

  return state->side == order->side && pl_view_type (view, state)->kind == kind
         && (pl_order_has_actor (order, stand) || !names_kind (view, order, kind));
}

/* A carrier tows one weapon, whatever it has inside. */
static gboolean
has_room (const Loading *self, const PlView *view, int carrier, int rider)
{
  const PlStandType *newcomer = pl_view_type (view, pl_view_stand (view, rider));
  int room = pl_view_type (view, pl_view_stand (view, carrier))->capacity;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      gboolean is_aboard =
          pl_fft2_rides_in (pl_view_stand (view, i), pl_view_stand (view, carrier));

      for (int j = 0; j < self->n_riders; j++)
        is_aboard |= self->riders[j] == i && self->carriers[j] == carrier;

      if (is_aboard
          && pl_stand_type_is_towed (pl_view_type (view, pl_view_stand (view, i)))
                 == pl_stand_type_is_towed (newcomer))
        room = pl_stand_type_is_towed (newcomer)
                   ? 0
                   : room - pl_view_type (view, pl_view_stand (view, i))->size;
    }

  return room > 0 && (pl_stand_type_is_towed (newcomer) || room >= newcomer->size);
}

static gboolean
is_at_hand (const PlView *view, const PlOrder *order, int carrier, int rider)
{
  const PlStandState *a = pl_view_stand (view, carrier);
  const PlStandState *b = pl_view_stand (view, rider);

  if (pl_view_is_on_map (view))
    return pl_stands_are_within (view, a, b, PL_FFT2_ALONGSIDE);

  return a->unit == b->unit
         || (pl_order_has_actor (order, carrier) && pl_order_has_actor (order, rider));
}

static Loading
plan_mounting (const PlView *view, const PlOrder *order)
{
  Loading self = { pl_forbid (PL_FFT2_REFUSAL_NO_CARRIER, order->actors[0]) };

  for (int rider = 0; rider < view->state->n_stands; rider++)
    {
      int n_before = self.n_riders;

      if (!pl_stand_is_on_table (pl_view_stand (view, rider))
          || !is_meant (view, order, rider, PL_KIND_INFANTRY))
        continue;

      for (int carrier = 0; carrier < view->state->n_stands && self.n_riders == n_before; carrier++)
        if (pl_stand_is_on_table (pl_view_stand (view, carrier))
            && is_meant (view, order, carrier, PL_KIND_VEHICLE)
            && is_at_hand (view, order, carrier, rider) && has_room (&self, view, carrier, rider))
          add_pair (&self, order, rider, carrier,
                    pl_allowance_check (view, rider).reason != PL_REFUSAL_NONE
                        ? pl_allowance_check (view, rider)
                        : pl_allowance_check_half (view, carrier));
    }

  return self;
}

PlRefusal
pl_carriers_check_mount (const PlView *view, const PlOrder *order)
{
  Loading loading = plan_mounting (view, order);

  return loading.n_riders > 0 ? PL_ALLOWED : loading.refusal;
}

/* A carrier pays once, however many get in or out. */
static void
charge_carriers (PlRun *run, const Loading *self)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < self->n_riders; i++)
    {
      int first = 0;

      while (self->carriers[first] != self->carriers[i])
        first++;
      if (first == i)
        pl_allowance_lose (run, self->carriers[i],
                           pl_allowance_full (view, pl_view_stand (view, self->carriers[i])) / 2);
    }
}

void
pl_carriers_mount (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  Loading loading = plan_mounting (view, order);

  charge_carriers (run, &loading);
  for (int i = 0; i < loading.n_riders; i++)
    {
      int rider = loading.riders[i];
      const PlStandState *carrier = pl_view_stand (view, loading.carriers[i]);

      pl_run_note_pair (run, rider,
                        pl_stand_type_is_towed (pl_view_type (view, pl_view_stand (view, rider)))
                            ? PL_FFT2_NOTE_LIMBERED
                            : PL_FFT2_NOTE_MOUNTED,
                        loading.carriers[i]);
      pl_run_place (run, rider, carrier->at, carrier->facing);
      pl_run_post (run, rider, PL_POST_CARRIED, carrier->id);
      pl_run_mark (run, rider, PL_FFT2_MARKER_ADRIFT, FALSE);
      pl_run_mark (run, rider, PL_FFT2_MARKER_SWIMMING, FALSE);
      pl_smoke_leave (run, rider);
      pl_spotting_set (run, rider, FALSE);
      pl_allowance_spend (run, loading.carriers[i], 0);
    }
}

static PlRefusal
check_drop (const PlView *view, int rider, int carrier)
{
  PlRefusal refusal = pl_allowance_check_drop (view, carrier);
  PlPoint spot;

  if (refusal.reason != PL_REFUSAL_NONE)
    return refusal;

  return pl_view_is_on_map (view) && !pl_passengers_find_footing (view, rider, &spot)
             ? pl_refuse (PL_FFT2_REFUSAL_NO_FOOTING, rider)
             : PL_ALLOWED;
}

static Loading
plan_dismounting (const PlView *view, const PlOrder *order)
{
  Loading self = { pl_forbid (PL_FFT2_REFUSAL_NO_PASSENGERS, order->actors[0]) };

  for (int rider = 0; rider < view->state->n_stands; rider++)
    {
      int carrier = pl_fft2_host (view, rider);

      if (carrier != rider && pl_stand_is_on_table (pl_view_stand (view, carrier))
          && (pl_order_has_actor (order, rider)
              || (pl_order_has_actor (order, carrier)
                  && is_meant (view, order, rider, PL_KIND_INFANTRY))))
        add_pair (&self, order, rider, carrier, check_drop (view, rider, carrier));
    }

  return self;
}

PlRefusal
pl_carriers_check_dismount (const PlView *view, const PlOrder *order)
{
  Loading loading = plan_dismounting (view, order);

  return loading.n_riders > 0 ? PL_ALLOWED : loading.refusal;
}

/* §9.7: the same share of its allowance as the carrier has left, down to the half inch. */
static PlLength
move_after_drop (const PlView *view, const PlStandState *rider, const PlStandState *carrier)
{
  gint64 share = (gint64) pl_allowance_full (view, rider)
                 * (pl_allowance_left (view, carrier) + PL_ROUNDING)
                 / MAX (pl_allowance_full (view, carrier), 1);

  if (pl_stand_type_is_towed (pl_view_type (view, rider)))
    return pl_allowance_full (view, rider);
  if (pl_view_has_option (view, PL_FFT2_OPTION_SIMPLE_DISMOUNT) && pl_fft2_has_moved (carrier))
    return HALF_INCH;

  return (PlLength) (share / HALF_INCH * HALF_INCH);
}

void
pl_carriers_dismount (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  Loading loading = plan_dismounting (view, order);

  charge_carriers (run, &loading);
  for (int i = 0; i < loading.n_riders; i++)
    {
      const PlStandState *rider = pl_view_stand (view, loading.riders[i]);
      const PlStandState *carrier = pl_view_stand (view, loading.carriers[i]);

      pl_passengers_dismount (run, loading.riders[i]);
      if (pl_fft2_has (carrier, PL_FFT2_MARKER_STRATEGIC))
        pl_run_mark (run, loading.riders[i], PL_FFT2_MARKER_STRATEGIC, TRUE);
      pl_allowance_lose (run, loading.riders[i],
                         pl_allowance_left (view, rider) - move_after_drop (view, rider, carrier));
    }

  for (int i = 0; i < loading.n_riders; i++)
    pl_fall_of_shot_catch (run, loading.riders[i]);
}
