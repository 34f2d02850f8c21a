/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-quality.h"

#include "rules/fft2/pl-bombardment.h"
#include "rules/fft2/pl-fire.h"
#include "rules/fft2/pl-passengers.h"

static PlRoll
start_check (const PlView *view, PlFft2Roll purpose, int stand, PlQuality quality)
{
  return pl_fft2_single_roll (purpose, pl_view_stand (view, stand)->side, stand,
                              pl_working_start (PL_FFT2_REASON_GREEN + (int) quality,
                                                view->setting->tables->qualities[quality].check));
}

/* A natural 1 always fails, and a natural 6 always passes. */
static PlRoll
finish_check (const PlView *view, PlRoll check)
{
  if (pl_fft2_has (pl_view_stand (view, check.stand), PL_FFT2_MARKER_ADRIFT))
    pl_working_modify (&check.needs, PL_FFT2_REASON_ADRIFT, -1);
  check.needs.total = CLAMP (check.needs.total, 2, PL_D6);

  return check;
}

PlRoll
pl_quality_check (
    const PlView *view, PlFft2Roll purpose, int stand, PlFft2Reason reason, int modifier)
{
  PlRoll check = start_check (view, purpose, stand, pl_view_stand (view, stand)->quality);

  pl_working_modify (&check.needs, reason, modifier);

  return finish_check (view, check);
}

PlRoll
pl_quality_fire_check (const PlView *view, int stand, int hits, gboolean is_close)
{
  const PlStandState *state = pl_view_stand (view, stand);
  PlRoll check =
      start_check (view, is_close ? PL_FFT2_ROLL_CLOSE_COMBAT_CHECK : PL_FFT2_ROLL_FIRE_CHECK,
                   stand, state->quality);

  pl_working_modify (&check.needs, PL_FFT2_REASON_EXTRA_HITS, -MAX (hits - 1, 0));
  if (!is_close && pl_fft2_has (state, PL_FFT2_MARKER_STRATEGIC))
    pl_working_modify (&check.needs, PL_FFT2_REASON_STRATEGIC, -1);

  return finish_check (view, check);
}

PlRoll
pl_quality_shelling_check (const PlView *view, int stand, gboolean is_light)
{
  gboolean shrugs_off =
      is_light && pl_stand_type_is_armoured (pl_view_type (view, pl_view_stand (view, stand)));

  return pl_quality_check (view, PL_FFT2_ROLL_SHELLING_CHECK, stand, PL_FFT2_REASON_LIGHT_SHELLS,
                           shrugs_off ? 2 : 0);
}

/* What most of the stands of @side from @first to before @end have, or the worse on a tie. @except
 * may be PL_NONE. */
static PlQuality
find_majority (const PlState *state, int side, int first, int end, int except)
{
  const PlStandState *stands = state->stands;
  int counts[PL_N_QUALITIES] = { 0 };
  int majority = PL_QUALITY_GREEN;

  for (int i = first; i < end; i++)
    counts[stands[i].quality] +=
        i != except && stands[i].side == side && pl_stand_is_in_play (&stands[i]);

  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    if (counts[quality] > counts[majority])
      majority = quality;

  return (PlQuality) majority;
}

PlRoll
pl_quality_accuracy_check (const PlView *view, int launcher)
{
  return start_check (view, PL_FFT2_ROLL_ACCURACY, launcher,
                      find_majority (view->state, pl_view_stand (view, launcher)->side, 0,
                                     view->state->n_stands, launcher));
}

void
pl_quality_lose (PlRun *run, int stand, PlStatus fate)
{
  const PlView *view = pl_run_view (run);

  pl_run_report (run, stand,
                 fate == PL_STATUS_DESTROYED ? PL_FFT2_RESULT_DESTROYED : PL_FFT2_RESULT_FAILED);
  pl_run_mark (run, stand, PL_FFT2_MARKER_CHECK_DUE, FALSE);

  if (view->state->now.phase == PL_FFT2_PHASE_FIRE
      && (pl_fire_is_possible (view, stand) || pl_bombardment_is_possible (view, stand)))
    pl_run_mark (run, stand,
                 fate == PL_STATUS_DESTROYED ? PL_FFT2_MARKER_KNOCKED_OUT : PL_FFT2_MARKER_BROKEN,
                 TRUE);
  else
    pl_run_set_status (run, stand, fate);
}

static void
remove_if_doomed (PlRun *run, int stand)
{
  const PlStandState *state = pl_view_stand (pl_run_view (run), stand);

  if (pl_stand_is_in_play (state) && pl_fft2_is_doomed (state))
    pl_run_set_status (run, stand,
                       pl_fft2_has (state, PL_FFT2_MARKER_KNOCKED_OUT) ? PL_STATUS_DESTROYED
                                                                       : PL_STATUS_REMOVED);

  pl_run_mark (run, stand, PL_FFT2_MARKER_KNOCKED_OUT, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_BROKEN, FALSE);
}

void
pl_quality_remove_doomed (PlRun *run)
{
  for (int i = 0; i < pl_run_view (run)->state->n_stands; i++)
    remove_if_doomed (run, i);
}

/* Pins infantry, and suppresses a vehicle. A renewed marker starts its time again. */
static void
hold_down (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  gboolean is_infantry = pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_INFANTRY;

  pl_run_report (run, stand, is_infantry ? PL_FFT2_RESULT_PINNED : PL_FFT2_RESULT_SUPPRESSED);
  pl_run_mark (run, stand, is_infantry ? PL_FFT2_MARKER_PINNED : PL_FFT2_MARKER_SUPPRESSED, TRUE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_RECOVERING, FALSE);
}

/* A stand rolls once in a player turn for each cause, and passes any later check (§5.3). */
static gboolean
roll_once (PlRun *run, const PlRoll *check, PlFft2Marker checked)
{
  if (!pl_fft2_has (pl_view_stand (pl_run_view (run), check->stand), checked))
    return pl_run_roll (run, check) > 0;

  pl_run_note (run, check->stand, PL_FFT2_NOTE_ALREADY_CHECKED, 0);

  return TRUE;
}

static void
fail (PlRun *run, int stand)
{
  pl_run_report (run, stand, PL_FFT2_RESULT_FAILED);
  pl_run_set_status (run, stand, PL_STATUS_REMOVED);
}

static void
pass_fire_check (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);

  if (pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_INFANTRY)
    hold_down (run, stand);
  else
    pl_run_report (run, stand, PL_FFT2_RESULT_PASSED);

  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRE_CHECKED, TRUE);
}

void
pl_quality_apply_fire_check (PlRun *run, int stand, gboolean passed)
{
  const PlView *view = pl_run_view (run);

  if (!passed)
    {
      pl_quality_lose (run, stand, PL_STATUS_REMOVED);
      return;
    }

  pl_run_report (run, stand, PL_FFT2_RESULT_PASSED);
  pl_run_mark (run, stand, PL_FFT2_MARKER_FIRE_CHECKED, TRUE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_CHECK_DUE,
               pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_INFANTRY);
}

static void
check_fire (PlRun *run, int stand)
{
  const PlStandState *state = pl_view_stand (pl_run_view (run), stand);
  PlRoll check =
      pl_quality_fire_check (pl_run_view (run), stand, state->markers[PL_FFT2_MARKER_HITS], FALSE);
  gboolean passed = roll_once (run, &check, PL_FFT2_MARKER_FIRE_CHECKED);

  pl_run_mark (run, stand, PL_FFT2_MARKER_CHECK_DUE, FALSE);

  if (passed)
    pass_fire_check (run, stand);
  else if (pl_stand_is_in_play (state))
    fail (run, stand);
}

static gboolean
is_shelled (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_SHELLED)
         || pl_fft2_has (stand, PL_FFT2_MARKER_SHELLED_LIGHTLY);
}

static void
check_shelling (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  const PlStandState *state = pl_view_stand (view, stand);
  PlRoll check =
      pl_quality_shelling_check (view, stand, !pl_fft2_has (state, PL_FFT2_MARKER_SHELLED));

  if (roll_once (run, &check, PL_FFT2_MARKER_SHELLING_CHECKED))
    hold_down (run, stand);
  else if (pl_stand_is_in_play (state))
    fail (run, stand);

  pl_run_mark (run, stand, PL_FFT2_MARKER_SHELLED, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_SHELLED_LIGHTLY, FALSE);
  pl_run_mark (run, stand, PL_FFT2_MARKER_SHELLING_CHECKED, TRUE);
}

void
pl_quality_waive (PlRun *run)
{
  pl_quality_remove_doomed (run);

  for (int i = 0; i < pl_run_view (run)->state->n_stands; i++)
    {
      pl_run_mark (run, i, PL_FFT2_MARKER_CHECK_DUE, FALSE);
      pl_run_mark (run, i, PL_FFT2_MARKER_HITS, 0);
      pl_run_mark (run, i, PL_FFT2_MARKER_SHELLED, FALSE);
      pl_run_mark (run, i, PL_FFT2_MARKER_SHELLED_LIGHTLY, FALSE);
    }
}

static gboolean
owes_check (const PlStandState *stand)
{
  return pl_stand_is_in_play (stand)
         && (pl_fft2_has (stand, PL_FFT2_MARKER_CHECK_DUE) || is_shelled (stand));
}

gboolean
pl_quality_settle_stand (PlRun *run, int stand)
{
  const PlStandState *state = pl_view_stand (pl_run_view (run), stand);

  remove_if_doomed (run, stand);

  while (owes_check (state))
    {
      if (pl_fft2_has (state, PL_FFT2_MARKER_CHECK_DUE))
        check_fire (run, stand);
      else
        check_shelling (run, stand);
    }

  return pl_stand_is_in_play (state);
}

void
pl_quality_settle (PlRun *run)
{
  const PlState *state = pl_run_view (run)->state;

  pl_quality_remove_doomed (run);
  pl_passengers_settle (run);

  /* From the top after each, since the referee may mark any stand while a roll waits. */
  for (int i = 0; i < state->n_stands; i++)
    if (owes_check (&state->stands[i]))
      {
        pl_quality_settle_stand (run, i);
        i = -1;
      }

  pl_passengers_settle (run);
  pl_quality_waive (run);
}

void
pl_quality_apply_close_combat (PlRun *run, int stand, gboolean passed)
{
  const PlView *view = pl_run_view (run);

  if (!passed)
    fail (run, stand);
  else if (pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_INFANTRY)
    hold_down (run, stand);
  else
    pl_run_report (run, stand, PL_FFT2_RESULT_PASSED);
}

void
pl_quality_check_close_combat (PlRun *run, int stand, int hits)
{
  PlRoll check = pl_quality_fire_check (pl_run_view (run), stand, hits, TRUE);
  gboolean passed = pl_run_roll (run, &check) > 0;

  if (pl_stand_is_in_play (pl_view_stand (pl_run_view (run), stand)))
    pl_quality_apply_close_combat (run, stand, passed);
}

/* If the unit that starts at @first must check for its losses (§5.7), returns a stand of it that is
 * still in play. Otherwise returns PL_NONE. */
static int
find_loss_check (const PlState *state, int first)
{
  int end = pl_state_unit_end (state, first);
  int survivor = PL_NONE;
  int lost = 0;
  gboolean has_new_loss = FALSE;

  for (int i = end - 1; i >= first; i--)
    {
      const PlStandState *stand = &state->stands[i];

      if (pl_stand_is_lost (stand) || (pl_stand_is_in_play (stand) && pl_fft2_is_doomed (stand)))
        {
          lost++;
          has_new_loss |= !pl_fft2_has (stand, PL_FFT2_MARKER_LOSS_COUNTED);
        }
      else if (pl_stand_is_in_play (stand))
        {
          survivor = i;
        }
    }

  return has_new_loss && (3 * lost >= 2 * (end - first) || end - first - lost == 1) ? survivor
                                                                                    : PL_NONE;
}

gboolean
pl_quality_has_loss_checks (const PlView *view)
{
  for (int first = 0; first < view->state->n_stands; first = pl_state_unit_end (view->state, first))
    if (find_loss_check (view->state, first) != PL_NONE)
      return TRUE;

  return FALSE;
}

static void
check_unit (PlRun *run, int first)
{
  const PlView *view = pl_run_view (run);
  int survivor = PL_NONE;
  gboolean passed = FALSE;

  /* If the referee takes off the stand that was asked, the rest still have to roll. */
  while (survivor == PL_NONE || !pl_stand_is_in_play (pl_view_stand (view, survivor)))
    {
      PlRoll check;

      survivor = find_loss_check (view->state, first);
      if (survivor == PL_NONE)
        return;

      check = start_check (view, PL_FFT2_ROLL_LOSS_CHECK, survivor,
                           find_majority (view->state, pl_view_stand (view, survivor)->side, first,
                                          pl_state_unit_end (view->state, first), PL_NONE));
      passed = pl_run_roll (run, &check) > 0;
    }

  pl_run_report (run, survivor, passed ? PL_FFT2_RESULT_UNIT_HOLDS : PL_FFT2_RESULT_UNIT_BREAKS);

  for (int i = first; !passed && i < pl_state_unit_end (view->state, first); i++)
    if (pl_stand_is_in_play (pl_view_stand (view, i)))
      pl_run_set_status (run, i, PL_STATUS_REMOVED);
}

void
pl_quality_check_losses (PlRun *run)
{
  const PlState *state = pl_run_view (run)->state;

  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    check_unit (run, first);
  pl_passengers_settle (run);
}

void
pl_quality_count_losses (PlRun *run)
{
  const PlState *state = pl_run_view (run)->state;

  for (int i = 0; i < state->n_stands; i++)
    pl_run_mark (run, i, PL_FFT2_MARKER_LOSS_COUNTED, pl_stand_is_lost (&state->stands[i]));
}

void
pl_quality_list_duties (const PlView *view, GArray *duties)
{
  const PlState *state = view->state;

  for (int i = 0; i < state->n_stands; i++)
    {
      const PlStandState *stand = &state->stands[i];

      if (!pl_stand_is_in_play (stand) || pl_fft2_is_doomed (stand))
        continue;
      if (pl_fft2_has (stand, PL_FFT2_MARKER_CHECK_DUE)
          && !pl_fft2_has (stand, PL_FFT2_MARKER_FIRE_CHECKED))
        g_array_append_vals (duties, &(PlDuty){ PL_FFT2_DUTY_FIRE_CHECK, i }, 1);
      else if (pl_fft2_has (stand, PL_FFT2_MARKER_CHECK_DUE)
               && pl_view_type (view, stand)->kind == PL_KIND_INFANTRY)
        g_array_append_vals (duties, &(PlDuty){ PL_FFT2_DUTY_PIN, i }, 1);
      if (is_shelled (stand))
        g_array_append_vals (duties, &(PlDuty){ PL_FFT2_DUTY_SHELLING_CHECK, i }, 1);
    }

  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    if (find_loss_check (state, first) != PL_NONE)
      g_array_append_vals (duties,
                           &(PlDuty){ PL_FFT2_DUTY_LOSS_CHECK, find_loss_check (state, first) }, 1);
}
