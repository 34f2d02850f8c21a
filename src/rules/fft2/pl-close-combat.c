/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-close-combat.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-melee.h"
#include "rules/fft2/pl-movement.h"
#include "rules/fft2/pl-passengers.h"
#include "rules/fft2/pl-quality.h"
#include "rules/fft2/pl-smoke.h"
#include "rules/fft2/pl-spotting.h"

#define MOVEMENT_DIE (PL_D6 * PL_INCH)

static gboolean
must_fight (const PlView *view, const PlStandState *stand)
{
  return pl_view_is_on_map (view) && pl_fft2_is_own_phase (view, stand, PL_FFT2_PHASE_MOVEMENT)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_FOUGHT) && pl_contact_is_made (view, stand);
}

/* Brings in everyone who was chained to @stand by contact @before the fighting. */
static void
gather (PlRun *run, const PlView *before, PlMelee *melee, int stand)
{
  pl_spotting_set (run, stand, TRUE);
  for (int i = 0; i < before->state->n_stands; i++)
    if (pl_contact_exists (before, pl_view_stand (before, stand), pl_view_stand (before, i)))
      {
        gboolean is_new = !pl_melee_has (melee, i);

        pl_melee_engage (melee, stand, i);
        if (is_new)
          gather (run, before, melee, i);
      }
}

/* The movement die shows 6″ at most, and loses a pip in each round. Returns whether @stand can move
 * on. */
static gboolean
turn_die (PlRun *run, int stand, PlLength before, int n_rounds)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *mover = pl_view_stand (view, stand);
  PlLength since = before - pl_allowance_left (view, mover);

  pl_run_mark (run, stand, PL_FFT2_MARKER_FOUGHT, TRUE);
  pl_allowance_lose (run, stand,
                     pl_allowance_left (view, mover)
                         - (MIN (before, MOVEMENT_DIE) - n_rounds * PL_INCH - since));
  if (!pl_fft2_has (mover, PL_FFT2_MARKER_CLOSING))
    return FALSE;

  pl_run_mark (run, stand, PL_FFT2_MARKER_CLOSING, FALSE);
  if (!pl_stand_is_on_table (mover) || !pl_movement_is_possible (view, stand))
    return FALSE;

  pl_run_note (run, stand, PL_FFT2_NOTE_MAY_MOVE_ON, pl_allowance_left (view, mover));

  return TRUE;
}

static gboolean
fight_around (PlRun *run, const PlView *before, int stand)
{
  const PlView *view = pl_run_view (run);
  g_autoptr (PlMelee) melee = pl_melee_new (run, NULL);
  gboolean can_move_on = FALSE;
  int n_rounds;

  gather (run, before, melee, stand);
  n_rounds = pl_melee_fight (melee);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_melee_has (melee, i) && pl_view_stand (view, i)->side == view->state->now.side)
      can_move_on |=
          turn_die (run, i, pl_allowance_left (before, pl_view_stand (before, i)), n_rounds);

  return can_move_on;
}

gboolean
pl_close_combat_settle (PlRun *run)
{
  const PlView *view = pl_run_view (run);
  g_auto (PlView) before = { view->setting, pl_state_copy (view->state) };
  guint n_events = pl_run_count_events (run);
  gboolean can_move_on = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    if (must_fight (view, pl_view_stand (view, i))
        && must_fight (&before, pl_view_stand (&before, i)))
      can_move_on |= fight_around (run, &before, i);

  /* §16.6: a stand that the fighting has come near is not drawn in unless it moves. */
  for (int i = 0; pl_run_count_events (run) > n_events && i < view->state->n_stands; i++)
    if (must_fight (view, pl_view_stand (view, i)))
      pl_run_mark (run, i, PL_FFT2_MARKER_FOUGHT, TRUE);

  /* Those whose enemy has gone, in the checks or by scooting, have no rounds to pay for. */
  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_CLOSING))
      can_move_on |= turn_die (run, i, pl_allowance_left (view, pl_view_stand (view, i)), 0);

  return can_move_on;
}

void
pl_close_combat_list_duties (const PlView *view, GArray *duties)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_CLOSING)
        && must_fight (view, pl_view_stand (view, i)))
      pl_duties_add (duties, PL_FFT2_DUTY_CLOSE_COMBAT, i);
}

PlRefusal
pl_close_combat_check_attacker (const PlView *view, int stand)
{
  PlRefusal refusal = pl_allowance_check_dash (view, stand);

  if (refusal.reason == PL_REFUSAL_NONE
      && pl_fft2_has (pl_view_stand (view, stand), PL_FFT2_MARKER_STRATEGIC))
    return pl_refuse (PL_FFT2_REFUSAL_STRATEGIC, stand);

  return refusal;
}

static gboolean
is_attacker (const PlView *view, const PlOrder *order, int stand)
{
  return pl_order_has_actor (order, stand)
         && pl_refusal_is_waived (pl_close_combat_check_attacker (view, stand), order);
}

static gboolean
is_defender (const PlView *view, const PlOrder *order, int stand)
{
  return pl_order_covers (order, stand) && pl_view_stand (view, stand)->side != order->side
         && pl_stand_is_on_table (pl_view_stand (view, stand));
}

PlRefusal
pl_close_combat_check (const PlView *view, const PlOrder *order)
{
  PlRefusal refusal = PL_ALLOWED;
  gboolean has_attacker = FALSE;

  if (order->side != view->state->now.side)
    return pl_forbid (PL_FFT2_REFUSAL_NOT_MOVEMENT, order->actors[0]);

  for (int i = 0; i < order->n_actors; i++)
    {
      has_attacker |= is_attacker (view, order, order->actors[i]);
      refusal =
          pl_refusal_choose (refusal, pl_close_combat_check_attacker (view, order->actors[i]));
    }
  if (!has_attacker)
    return refusal;

  for (int i = 0; i < order->n_covered; i++)
    if (is_defender (view, order, order->covered[i]))
      return PL_ALLOWED;

  return pl_forbid (PL_FFT2_REFUSAL_NO_DEFENDERS, PL_NONE);
}

void
pl_close_combat_forecast (const PlView *view, const PlOrder *order, PlForecast *forecast)
{
  PlField *fields = forecast->fields;
  gboolean has_vehicle = FALSE;
  gboolean has_stuck = FALSE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      forecast->n_actors += is_attacker (view, order, i);
      has_vehicle |= is_defender (view, order, i)
                     && pl_view_type (view, pl_view_stand (view, i))->kind == PL_KIND_VEHICLE;
      has_stuck |= is_defender (view, order, i)
                   && pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_STUCK);
    }

  pl_field_add_options (&fields[PL_FFT2_FIELD_ACCOUNT], PL_FFT2_FACT_EACH_ROLL,
                        PL_FFT2_FACT_RESULT);
  if (pl_field_settle (&fields[PL_FFT2_FIELD_ACCOUNT], order->facts[PL_FFT2_FIELD_ACCOUNT])
      == PL_FFT2_FACT_RESULT)
    return;

  pl_fire_offer_cover (view, &fields[PL_FFT2_FIELD_COVER]);
  if (pl_field_settle (&fields[PL_FFT2_FIELD_COVER], order->facts[PL_FFT2_FIELD_COVER])
      != PL_TERRAIN_OPEN)
    pl_field_add_options (&fields[PL_FFT2_FIELD_FOOTING], PL_FFT2_FACT_IN_OPEN,
                          PL_FFT2_FACT_IN_COVER);
  if (has_vehicle && (forecast->n_actors > 1 || has_stuck))
    pl_field_add_options (&fields[PL_FFT2_FIELD_ASPECT], PL_FFT2_FACT_FRONT, PL_FFT2_FACT_FLANK);

  pl_field_settle (&fields[PL_FFT2_FIELD_FOOTING], order->facts[PL_FFT2_FIELD_FOOTING]);
  pl_field_settle (&fields[PL_FFT2_FIELD_ASPECT], order->facts[PL_FFT2_FIELD_ASPECT]);
}

/* Returns whether anybody else may have come to harm. Only a vehicle is killed outright, and only
 * infantry is pinned. */
static gboolean
ask_fate (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *fighter = pl_view_stand (view, stand);
  PlQuestion question = pl_question_for_choice (PL_FFT2_ROLL_FATE, fighter->side, stand);
  gboolean is_vehicle = pl_view_type (view, fighter)->kind == PL_KIND_VEHICLE;
  int fate;

  if (is_vehicle)
    pl_question_add_option (&question, PL_FFT2_CHOICE_DESTROYED, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_REMOVED, PL_NONE);
  if (!is_vehicle)
    pl_question_add_option (&question, PL_FFT2_CHOICE_PINNED, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_UNHARMED, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_REST_UNHARMED, PL_NONE);

  fate = pl_run_choose (run, &question).choice;
  if (!pl_stand_is_in_play (fighter))
    return TRUE;

  if (fate == PL_FFT2_CHOICE_DESTROYED)
    pl_quality_lose (run, stand, PL_STATUS_DESTROYED);
  else if (fate == PL_FFT2_CHOICE_REMOVED || fate == PL_FFT2_CHOICE_PINNED)
    pl_quality_apply_close_combat (run, stand, fate == PL_FFT2_CHOICE_PINNED);

  return fate != PL_FFT2_CHOICE_REST_UNHARMED;
}

/* Vehicles come first, since passengers who got out of a wreck went on to fight. */
static gboolean
ask_fates (PlRun *run, const PlMelee *melee, int side)
{
  static const PlKind kinds[] = { PL_KIND_VEHICLE, PL_KIND_INFANTRY };
  const PlView *view = pl_run_view (run);
  gboolean has_more = TRUE;

  for (gsize kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
    {
      for (int i = 0; has_more && i < view->state->n_stands; i++)
        {
          const PlStandState *stand = pl_view_stand (view, i);

          if (pl_melee_has (melee, i) && stand->side == side && pl_stand_is_on_table (stand)
              && pl_view_type (view, stand)->kind == kinds[kind])
            has_more = ask_fate (run, i);
        }

      pl_passengers_settle (run);
    }

  return has_more;
}

/* Checks that are owed for overwatch fire come before the fight (§3.2). */
void
pl_close_combat_run (PlRun *run, const PlOrder *order)
{
  const PlView *view = pl_run_view (run);
  g_autoptr (PlMelee) melee = pl_melee_new (run, order->facts);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      if (!is_attacker (view, order, i))
        continue;

      pl_allowance_spend (run, i, 0);
      pl_smoke_leave (run, i);
      for (int j = 0; j < order->n_covered; j++)
        if (is_defender (view, order, order->covered[j]))
          pl_melee_engage (melee, i, order->covered[j]);
    }

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_melee_has (melee, i))
      pl_quality_settle_stand (run, i);
  pl_passengers_settle (run);

  if (order->facts[PL_FFT2_FIELD_ACCOUNT] != PL_FFT2_FACT_RESULT)
    {
      pl_melee_fight (melee);
      return;
    }

  pl_run_note (run, PL_NONE, PL_FFT2_NOTE_FOUGHT_OUT, 0);
  if (ask_fates (run, melee, pl_enemy_of (order->side)))
    ask_fates (run, melee, order->side);
}
