/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/variant/pl-call-for-fire.h"

#include "rules/fft2/pl-barrage.h"
#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-mission.h"
#include "rules/fft2/pl-observers.h"
#include "rules/fft2/variant/pl-fire-mission.h"
#include "rules/fft2/variant/pl-fire-zone.h"
#include "rules/fft2/variant/pl-request.h"
#include "rules/fft2/variant/pl-salvo.h"

/* An order with its form filled in. */
typedef struct
{
  PlFireControl control;
  PlRefusal refusal;
  int caller;
  PlField *fields;
  GArray *requests;
  const PlRequest *chosen; /* or NULL if the refusal is firm */
} Call;

static void
call_clear (Call *self)
{
  g_free (self->fields);
  g_clear_pointer (&self->requests, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)

static PlRefusal
check_caller (const PlFireControl *control, int stand)
{
  const PlStandState *caller = pl_view_stand (control->view, stand);

  if (!pl_stand_is_present (caller))
    return pl_forbid (PL_FFT2_REFUSAL_ABSENT, stand);
  if (!pl_fft2_is_own_phase (control->view, caller, PL_FFT2_PHASE_CALLS))
    return pl_forbid (PL_FFT2_REFUSAL_NOT_CALLS, stand);
  if (pl_fft2_has (caller, PL_FFT2_MARKER_CALLING))
    return pl_forbid (PL_FFT2_REFUSAL_HAS_CALLED, stand);

  return pl_requests_exist (control, stand) ? PL_ALLOWED
                                            : pl_forbid (PL_FFT2_REFUSAL_NO_GUNS, stand);
}

gboolean
pl_call_for_fire_is_possible (const PlView *view, int stand)
{
  PlFireControl control;

  if (!pl_fft2_is_own_phase (view, pl_view_stand (view, stand), PL_FFT2_PHASE_CALLS))
    return FALSE;

  control = pl_fire_control_make (view, pl_view_stand (view, stand)->side);

  return check_caller (&control, stand).reason == PL_REFUSAL_NONE;
}

static void
choose_caller (Call *self, const PlOrder *order)
{
  const PlView *view = self->control.view;

  for (int i = 0; i < order->n_actors; i++)
    {
      int stand = order->actors[i];
      PlRefusal refusal = check_caller (&self->control, stand);

      if (refusal.reason == PL_REFUSAL_NONE && pl_view_is_on_map (view)
          && !pl_observer_stand_sees (view, stand, order->to))
        refusal = pl_refuse (PL_FFT2_REFUSAL_SPOT_UNSEEN, stand);
      if (i == 0 || refusal.reason == PL_REFUSAL_NONE || (self->refusal.firm && !refusal.firm))
        {
          self->caller = stand;
          self->refusal = refusal;
        }
      if (refusal.reason == PL_REFUSAL_NONE)
        return;
    }
}

static void
choose_guns (Call *self, const PlOrder *order)
{
  static const PlFft2Fact shells[] = { PL_FFT2_FACT_HIGH_EXPLOSIVE, PL_FFT2_FACT_SMOKE,
                                       PL_FFT2_FACT_INCENDIARY };
  PlField *ammunition = &self->fields[PL_FFT2_FIELD_AMMUNITION];
  PlField *guns = &self->fields[PL_FFT2_FIELD_GUNS];

  for (gsize i = 0; i < G_N_ELEMENTS (shells); i++)
    {
      g_autoptr (GArray) requests =
          pl_requests_list (&self->control, self->caller, &(PlDemand){ shells[i], &order->to });

      if (requests->len == 0)
        continue;

      pl_field_add_option (ammunition, (int) shells[i]);
      if (pl_field_settle (ammunition, order->facts[PL_FFT2_FIELD_AMMUNITION]) == (int) shells[i])
        {
          g_clear_pointer (&self->requests, g_array_unref);
          self->requests = g_steal_pointer (&requests);
        }
    }

  for (guint i = 0; self->requests != NULL && i < self->requests->len; i++)
    pl_field_add_option (guns, pl_request_number (&g_array_index (self->requests, PlRequest, i)));
  pl_field_settle (guns, order->facts[PL_FFT2_FIELD_GUNS]);

  for (int i = 0; self->requests != NULL && i < guns->n_options; i++)
    if (guns->options[i] == guns->value)
      self->chosen = &g_array_index (self->requests, PlRequest, i);
}

static const GArray *
get_registered_points (const PlFireControl *control)
{
  return control->view->setting->scenario->forces[control->side].fire_plan.points;
}

/* On the table the players say. */
static void
find_registration (const Call *self, const PlOrder *order)
{
  const GArray *points = get_registered_points (&self->control);
  PlField *field = &self->fields[PL_FFT2_FIELD_REGISTERED];

  if (!pl_view_is_on_map (self->control.view) && points->len > 0)
    pl_field_add_options (field, PL_FFT2_FACT_UNREGISTERED, PL_FFT2_FACT_REGISTERED);
  for (guint i = 0; field->n_options == 0 && i < points->len; i++)
    if (pl_point_distance (g_array_index (points, PlPoint, i), order->to) <= PL_REGISTERED_REACH)
      pl_field_add_option (field, PL_FFT2_FACT_REGISTERED);

  pl_field_settle (field, order->facts[PL_FFT2_FIELD_REGISTERED]);
}

static gboolean
is_explosive (const Call *self)
{
  return self->fields[PL_FFT2_FIELD_AMMUNITION].value == PL_FFT2_FACT_HIGH_EXPLOSIVE;
}

static PlLength
find_radius (const Call *self)
{
  return is_explosive (self) ? pl_salvo_weigh (&self->control, self->chosen->guns).radius : 0;
}

static Call
make_call (const PlView *view, const PlOrder *order)
{
  Call self = { pl_fire_control_make (view, order->side), PL_ALLOWED,
                .fields = g_new0 (PlField, PL_MAX_FIELDS) };

  self.refusal = pl_mission_check_marker (view, order);
  if (!self.refusal.firm)
    choose_caller (&self, order);
  if (self.refusal.firm)
    return self;

  choose_guns (&self, order);
  find_registration (&self, order);
  if (self.chosen == NULL)
    self.refusal = pl_forbid (PL_FFT2_REFUSAL_GUNS_OUT_OF_RANGE, self.caller);
  else if (self.refusal.reason == PL_REFUSAL_NONE
           && pl_fire_mission_would_overlap (view, order->to, find_radius (&self)))
    self.refusal = pl_refuse (PL_FFT2_REFUSAL_OVERLAP, PL_NONE);

  return self;
}

PlRefusal
pl_call_for_fire_check (const PlView *view, const PlOrder *order)
{
  g_auto (Call) self = make_call (view, order);

  return self.refusal;
}

/* Adds the choices that shape the screen to the form. */
static PlBarrage
compose_smoke (const Call *self, const PlOrder *order)
{
  PlOrder asked = *order;
  PlField ammunition = self->fields[PL_FFT2_FIELD_AMMUNITION];
  PlBarrage smoke;

  asked.facts[PL_FFT2_FIELD_AMMUNITION] = ammunition.value;
  if (asked.facts[PL_FFT2_FIELD_TEMPLATES] == PL_NONE)
    asked.facts[PL_FFT2_FIELD_TEMPLATES] = PL_FFT2_FACT_END_TO_END;

  smoke = pl_battery_compose (self->control.view, &g_array_index (self->chosen->guns, int, 0),
                              (int) self->chosen->guns->len, asked.facts, self->fields);
  self->fields[PL_FFT2_FIELD_AMMUNITION] = ammunition;

  return smoke;
}

static void
list_offers (const Call *self, PlForecast *forecast)
{
  const GArray *points = get_registered_points (&self->control);

  for (int i = 0; i < self->fields[PL_FFT2_FIELD_GUNS].n_options; i++)
    {
      forecast->offers[i] = pl_request_describe (
          &g_array_index (self->requests, PlRequest, i), &self->control, self->caller,
          self->fields[PL_FFT2_FIELD_REGISTERED].value == PL_FFT2_FACT_REGISTERED);
      forecast->offers[i].roll.number = pl_fire_mission_find_number (self->control.view->state);
      if (!is_explosive (self))
        forecast->offers[i].weight.index = 0;
    }

  for (guint i = 0; i < points->len; i++)
    forecast->landmarks[forecast->n_landmarks++] = g_array_index (points, PlPoint, i);
}

void
pl_call_for_fire_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  g_auto (Call) self = make_call (view, order);

  if (self.chosen == NULL)
    return;

  list_offers (&self, forecast);
  if (is_explosive (&self))
    {
      PlFireZone zone = { order->side, pl_salvo_weigh (&self.control, self.chosen->guns), PL_NONE,
                          PL_NONE };

      if (self.chosen->weakener != PL_NONE)
        forecast->caution = pl_refuse (PL_FFT2_REFUSAL_WEAKENED, self.chosen->weakener);
      pl_fire_zone_forecast (&zone, view, order, forecast);
    }
  else
    {
      PlBarrage smoke = compose_smoke (&self, order);

      pl_barrage_forecast (&smoke, view, order, forecast);
    }

  memcpy (forecast->fields, self.fields, sizeof forecast->fields);
}

void
pl_call_for_fire_declare (PlRun *run, const PlOrder *order)
{
  g_auto (PlView) known =
      pl_run_side_view (run, order->overruled != PL_REFUSAL_NONE ? PL_REFEREE : order->side);
  g_auto (Call) self = make_call (&known, order);
  PlToken marker = pl_token_make (PL_FFT2_TOKEN_CALL, order->side, 0, order->to);

  g_assert (self.chosen != NULL);

  if (!is_explosive (&self))
    compose_smoke (&self, order);
  for (int i = 0; i < PL_MAX_FIELDS; i++)
    if (self.fields[i].n_options > 0 && i != PL_FFT2_FIELD_GUNS)
      marker.facts[i] = (gint16) self.fields[i].value;

  marker.length = 2 * find_radius (&self);
  if (order->target != PL_NONE)
    marker.stands[marker.n_stands++] = (gint16) order->target;

  pl_fire_mission_start (run, &marker, self.caller, self.chosen->guns, self.chosen->size);
}
