/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-cohesion.h"

#include "survey/pl-base.h"

#define ONE_TO_ONE_DISTANCE (2 * PL_INCH)
#define FORMATION_DISTANCE (4 * PL_INCH)

static gboolean
is_bound (const PlView *view, const PlStandState *stand)
{
  return pl_stand_is_on_table (stand) && !stand->assignment.is_recon
         && !(pl_view_type (view, stand)->traits & PL_TRAIT_OBSERVER);
}

/* Whether two stands have to keep together: they share a unit or, at 1:1, a formation. */
static gboolean
are_fellows (const PlView *view, const PlStandState *a, const PlStandState *b)
{
  return (a->unit == b->unit
          || (pl_view_has_option (view, PL_FFT2_OPTION_ONE_TO_ONE) && a->formation != 0
              && a->formation == b->formation))
         && is_bound (view, a) && is_bound (view, b);
}

/* The stands that the fellows of @stand are among. */
static PlStandRange
span_fellows (const PlView *view, int stand)
{
  if (pl_view_has_option (view, PL_FFT2_OPTION_ONE_TO_ONE))
    return (PlStandRange){ 0, view->state->n_stands };

  return (PlStandRange){ pl_state_unit_start (view->state, stand),
                         pl_state_unit_end (view->state, stand) };
}

/* Whether @stand is near enough to take its cohesion from @anchor. */
static gboolean
is_linked (const PlView *view, const PlStandState *stand, const PlStandState *anchor)
{
  PlLength distance = view->setting->tables->qualities[stand->quality].cohesion;

  if (pl_view_has_option (view, PL_FFT2_OPTION_ONE_TO_ONE))
    distance = stand->unit == anchor->unit ? ONE_TO_ONE_DISTANCE : FORMATION_DISTANCE;

  return are_fellows (view, stand, anchor) && pl_stands_are_within (view, stand, anchor, distance);
}

static gboolean
has_unit (const PlState *state, const gboolean *is_in, int stand)
{
  for (int i = pl_state_unit_start (state, stand); i < pl_state_unit_end (state, stand); i++)
    if (is_in[i])
      return TRUE;

  return FALSE;
}

/* Adds to @is_in everything that is chained to it, and returns how many that was. Another unit
 * joins through one stand only, and the rest of it must link to that. */
static int
spread (const PlView *view, gboolean *is_in, int anchor)
{
  const PlState *state = view->state;
  PlStandRange span = span_fellows (view, anchor);
  int count = 0;

  for (int i = span.first; i < span.end; i++)
    if (!is_in[i] && state->stands[i].side == state->stands[anchor].side
        && is_linked (view, &state->stands[i], &state->stands[anchor])
        && (state->stands[i].unit == state->stands[anchor].unit || !has_unit (state, is_in, i)))
      {
        is_in[i] = TRUE;
        count += 1 + spread (view, is_in, i);
      }

  return count;
}

static int
gather (const PlView *view, gboolean *is_in, int command)
{
  PlStandRange span = span_fellows (view, command);

  memset (is_in + span.first, 0, (span.end - span.first) * sizeof *is_in);
  is_in[command] = TRUE;

  return spread (view, is_in, command);
}

static int
find_command (const PlView *view, gboolean *scratch, int member)
{
  const PlState *state = view->state;
  PlStandRange span = span_fellows (view, member);
  int best = member;
  int best_size = -1;
  int n_fellows = 0;

  for (int i = span.first; i < span.end; i++)
    if (are_fellows (view, &state->stands[i], &state->stands[member]))
      {
        if (pl_fft2_has (&state->stands[i], PL_FFT2_MARKER_COMMAND))
          return i;
        n_fellows++;
      }

  for (int i = span.first; i < span.end && best_size + 1 < n_fellows; i++)
    {
      int size;

      if (!are_fellows (view, &state->stands[i], &state->stands[member]))
        continue;

      size = gather (view, scratch, i);
      if (size > best_size)
        {
          best = i;
          best_size = size;
        }
    }

  return best;
}

static void
set_adrift (PlRun *run, int stand, gboolean is_adrift)
{
  if (pl_fft2_has (pl_view_stand (pl_run_view (run), stand), PL_FFT2_MARKER_ADRIFT) != is_adrift)
    pl_run_note (run, stand, is_adrift ? PL_FFT2_NOTE_ADRIFT : PL_FFT2_NOTE_REJOINED, 0);

  pl_run_mark (run, stand, PL_FFT2_MARKER_ADRIFT, is_adrift);
}

static void
assess_fellows (PlRun *run, int member, gboolean *is_done)
{
  const PlView *view = pl_run_view (run);
  g_autofree gboolean *is_in = g_new (gboolean, view->state->n_stands);
  PlStandRange span = span_fellows (view, member);

  gather (view, is_in, find_command (view, is_in, member));
  for (int i = span.first; i < span.end; i++)
    if (are_fellows (view, pl_view_stand (view, i), pl_view_stand (view, member)))
      {
        set_adrift (run, i, !is_in[i]);
        if (is_done != NULL)
          is_done[i] = TRUE;
      }
}

void
pl_cohesion_assess (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);
  g_autofree gboolean *is_done = g_new0 (gboolean, view->state->n_stands);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    {
      if (pl_view_stand (view, i)->side != side || is_done[i])
        continue;

      if (is_bound (view, pl_view_stand (view, i)))
        assess_fellows (run, i, is_done);
      else
        pl_run_mark (run, i, PL_FFT2_MARKER_ADRIFT, FALSE);
    }
}

static gboolean
is_anchor_for (const PlView *view, const PlStandState *anchor, const PlStandState *stand)
{
  return are_fellows (view, stand, anchor) && !pl_fft2_has (anchor, PL_FFT2_MARKER_ADRIFT);
}

gboolean
pl_cohesion_is_straying (const PlView *view, const PlStandState *stand, PlPoint to)
{
  PlLength before = G_MAXINT32;
  PlLength after = G_MAXINT32;

  for (int i = 0; pl_fft2_has (stand, PL_FFT2_MARKER_ADRIFT) && i < view->state->n_stands; i++)
    if (is_anchor_for (view, pl_view_stand (view, i), stand))
      {
        before = MIN (before, pl_point_distance (stand->at, pl_view_stand (view, i)->at));
        after = MIN (after, pl_point_distance (to, pl_view_stand (view, i)->at));
      }

  return before != G_MAXINT32 && after >= before;
}

static gboolean
has_rejoined (const PlView *view, int index)
{
  const PlStandState *stand = pl_view_stand (view, index);
  PlStandRange span = span_fellows (view, index);

  for (int i = span.first; i < span.end; i++)
    {
      const PlStandState *anchor = pl_view_stand (view, i);

      if (is_anchor_for (view, anchor, stand) && is_linked (view, stand, anchor)
          && (pl_fft2_has_moved (stand) || pl_fft2_has_moved (anchor)))
        return TRUE;
    }

  return FALSE;
}

void
pl_cohesion_rejoin (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);

  /* From the top after each, since one may be the link for another. */
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_fft2_has (&view->state->stands[i], PL_FFT2_MARKER_ADRIFT)
        && view->state->stands[i].side == side && has_rejoined (view, i))
      {
        set_adrift (run, i, FALSE);
        i = -1;
      }
}

PlRefusal
pl_cohesion_check_command (const PlView *view, int stand)
{
  const PlStandState *commander = pl_view_stand (view, stand);

  if (!is_bound (view, commander) || !pl_fft2_has (commander, PL_FFT2_MARKER_ADRIFT))
    return pl_forbid (PL_REFUSAL_NOT_ON_OFFER, stand);
  if (!pl_fft2_is_own_phase (view, commander, PL_FFT2_PHASE_MOVEMENT))
    return pl_refuse (PL_FFT2_REFUSAL_NOT_MOVEMENT, stand);

  for (int i = 0; i < view->state->n_stands; i++)
    if (are_fellows (view, pl_view_stand (view, i), commander)
        && pl_fft2_has_moved (pl_view_stand (view, i)))
      return pl_refuse (PL_FFT2_REFUSAL_UNIT_HAS_MOVED, i);

  return PL_ALLOWED;
}

void
pl_cohesion_take_command (PlRun *run, const PlOrder *order, int stand)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (are_fellows (view, pl_view_stand (view, i), pl_view_stand (view, stand)))
      pl_run_mark (run, i, PL_FFT2_MARKER_COMMAND, i == stand);

  pl_run_note (run, stand, PL_FFT2_NOTE_COMMAND, 0);
  assess_fellows (run, stand, NULL);
}
