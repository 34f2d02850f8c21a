/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-march.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-cohesion.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/variant/pl-neutralized.h"
#include "rules/pl-score.h"
#include "survey/pl-pathfinder.h"

#define REVERSE_SLOWNESS 4 /* §6.1 */

/* A place beyond this turn's reach is still approached by the best way, if that is not much more.
 */
#define LOOK_AHEAD (16 * PL_INCH)

PlTraveller
pl_march_traveller (const PlView *view, const PlOrder *order, const PlStandState *stand)
{
  PlTraveller traveller = pl_allowance_traveller (view, stand);

  if (order->facts[PL_FFT2_FIELD_GEAR] == PL_FFT2_FACT_REVERSE
      && pl_view_type (view, stand)->kind == PL_KIND_VEHICLE)
    traveller.slowness = REVERSE_SLOWNESS;

  return traveller;
}

static PlPath
find_path (const PlView *view,
           const PlOrder *order,
           const PlStandState *stand,
           const PlTraveller *traveller,
           PlPoint shift)
{
  const PlScenario *scenario = view->setting->scenario;
  PlPath path = { 1, { stand->at } };
  int edge = pl_march_find_edge (view, order->kind, stand);

  for (int i = 0; i <= order->n_waypoints; i++)
    {
      PlPoint to = i < order->n_waypoints ? order->waypoints[i] : order->to;

      to = (PlPoint){ CLAMP (to.x + shift.x, 0, scenario->map.width),
                      CLAMP (to.y + shift.y, 0, scenario->map.height) };
      if (edge != PL_NONE)
        to = pl_map_nearest_on_edge (&scenario->map, (PlEdge) edge, stand->at);

      if (order->facts[PL_FFT2_FIELD_ROUTE] == PL_FFT2_FACT_STRAIGHT)
        pl_path_add (&path, to);
      else
        pl_pathfinder_extend (view->setting, traveller, &path, to,
                              pl_allowance_left (view, stand) + LOOK_AHEAD);
    }

  return path;
}

static void
put_in_reverse (PlMarch *self, const PlStandState *stand)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      PlStep *step = &g_array_index (self->steps, PlStep, i);

      step->heading = (step->heading + PL_FULL_CIRCLE / 2) % PL_FULL_CIRCLE;
      if (pl_march_backs_off_freely (stand))
        step->cost -= MIN (step->cost / REVERSE_SLOWNESS, PL_FREE_REVERSE) * (REVERSE_SLOWNESS - 1);
    }
}

/* Puts a shorter step before step @index, which costs too much, to use up what is left. */
static gboolean
split_step (PlMarch *self, const PlView *view, const PlTraveller *traveller, guint index)
{
  const PlStandState *stand = pl_view_stand (view, self->stand);
  PlStep before = index > 0 ? *pl_march_step (self, index - 1) : (PlStep){ stand->at };
  PlStep part = *pl_march_step (self, index);
  PlLength left = pl_allowance_left (view, stand) - before.cost;
  PlLength price;

  if (left < PL_INCH / 10)
    return FALSE;

  part.at = pl_point_between (before.at, part.at, (double) left / (part.cost - before.cost));
  price = pl_route_price (view->setting, traveller, before.at, part.at);
  if (price <= 0)
    return FALSE;

  part.cost = before.cost + MIN (price, left);
  part.ends_leg = FALSE;
  g_array_insert_val (self->steps, index, part);

  return TRUE;
}

static void
cut_short (PlMarch *self, guint n_legal, int refusal)
{
  if (n_legal < self->n_legal)
    {
      self->n_legal = n_legal;
      self->refusal = refusal;
    }
}

static void
check_ground (PlMarch *self, const PlView *view, const PlTraveller *traveller)
{
  PlLength left = pl_allowance_left (view, pl_view_stand (view, self->stand));

  for (guint i = 0; i < self->n_legal; i++)
    {
      const PlStep *step = pl_march_step (self, i);

      if (step->bar != PL_BAR_NONE)
        {
          cut_short (self, i,
                     step->bar == PL_BAR_WRECK ? PL_FFT2_REFUSAL_BLOCKED
                                               : PL_FFT2_REFUSAL_IMPASSABLE);
        }
      else if (step->cost > left + PL_ROUNDING)
        {
          self->n_legal = i + split_step (self, view, traveller, i);
          self->refusal = PL_FFT2_REFUSAL_TOO_FAR;
        }
    }
}

PlStandState
pl_march_stand_at (const PlMarch *self, const PlView *view, guint index)
{
  PlStandState moved = *pl_view_stand (view, self->stand);

  moved.at = pl_march_step (self, index)->at;
  moved.facing = pl_march_step (self, index)->heading;

  return moved;
}

/* A scoot may start within close combat range, but may neither close in nor end there. */
static guint
count_scooting_steps (const PlMarch *self, const PlView *view, guint n_steps)
{
  PlPoint from = pl_view_stand (view, self->stand)->at;
  guint n_clear = 0;

  for (guint i = 0; i < n_steps; i++)
    {
      PlStandState moved = pl_march_stand_at (self, view, i);

      if (pl_contact_is_closing (view, &moved, from))
        break;
      if (!pl_contact_is_near (view, &moved, PL_CLOSE_RANGE))
        n_clear = i + 1;
      from = moved.at;
    }

  return n_clear;
}

guint
pl_march_count_distant (const PlMarch *self, const PlView *view, guint n_steps)
{
  const PlStandState *stand = pl_view_stand (view, self->stand);

  if (pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTING))
    return count_scooting_steps (self, view, n_steps);

  for (guint i = 0; pl_fft2_has (stand, PL_FFT2_MARKER_STRATEGIC) && i < n_steps; i++)
    {
      PlStandState moved = pl_march_stand_at (self, view, i);

      if (pl_contact_is_near (view, &moved, PL_STRATEGIC_DISTANCE))
        return i;
    }

  return n_steps;
}

static void
check_end (PlMarch *self, const PlView *view, const PlOrder *company)
{
  const PlStandState *stand = pl_view_stand (view, self->stand);

  while (self->n_legal > 0)
    {
      PlStandState moved = pl_march_stand_at (self, view, self->n_legal - 1);

      if (!pl_contact_is_occupied (view, &moved, company))
        break;

      cut_short (self, self->n_legal - 1,
                 self->refusal != PL_REFUSAL_NONE ? self->refusal : PL_FFT2_REFUSAL_OCCUPIED);
    }

  if (self->n_legal > 0 && !pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTING)
      && pl_cohesion_is_straying (view, stand, pl_march_step (self, self->n_legal - 1)->at))
    cut_short (self, 0, PL_FFT2_REFUSAL_STRAYING);
}

PlMarch
pl_march_plan (
    const PlView *view, const PlOrder *order, int stand, PlPoint shift, gboolean ignores_company)
{
  const PlStandState *mover = pl_view_stand (view, stand);
  PlTraveller traveller = pl_march_traveller (view, order, mover);
  PlPath path = find_path (view, order, mover, &traveller, shift);
  PlMarch self = { stand, traveller.slowness > 1,
                   pl_route_walk (view->setting, &traveller, &path) };

  self.refusal = pl_allowance_check (view, stand).reason;
  self.n_legal = self.refusal == PL_REFUSAL_NONE ? self.steps->len : 0;
  if (self.reverses)
    put_in_reverse (&self, mover);

  check_ground (&self, view, &traveller);
  for (guint i = 0; i < self.n_legal; i++)
    if (pl_neutralized_is_advancing (view, mover, pl_march_step (&self, i)->at))
      cut_short (&self, i, PL_FFT2_REFUSAL_ADVANCING);
  cut_short (&self, pl_march_count_distant (&self, view, self.n_legal),
             pl_fft2_has (mover, PL_FFT2_MARKER_STRATEGIC) ? PL_FFT2_REFUSAL_NEAR_ENEMY
                                                           : PL_FFT2_REFUSAL_SCOOT_INTO_ENEMY);
  if (order->kind != PL_FFT2_ORDER_WITHDRAW && order->kind != PL_FFT2_ORDER_EXIT)
    check_end (&self, view, ignores_company ? order : NULL);

  return self;
}

void
pl_march_clear (PlMarch *self)
{
  g_clear_pointer (&self->steps, g_array_unref);
}

int
pl_march_find_edge (const PlView *view, int kind, const PlStandState *stand)
{
  const PlScenario *scenario = view->setting->scenario;
  int exit = kind == PL_FFT2_ORDER_EXIT ? pl_score_find_exit (view, stand) : PL_NONE;

  if (exit != PL_NONE)
    return (int) pl_scenario_objective (scenario, exit)->edge;

  return kind == PL_FFT2_ORDER_WITHDRAW ? (int) scenario->forces[stand->side].edge : PL_NONE;
}
