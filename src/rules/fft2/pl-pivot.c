/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-pivot.h"

#include "rules/fft2/pl-spotting.h"

enum
{
  NOT_SET_OFF,
  SET_OFF,
  ANSWERED,
};

void
pl_pivot_note_start (PlRun *run, int stand)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (run), stand);

  if (mover->markers[PL_FFT2_MARKER_HAS_SET_OFF] == NOT_SET_OFF)
    {
      pl_run_mark (run, stand, PL_FFT2_MARKER_START_X, MAX (mover->at.x, 0));
      pl_run_mark (run, stand, PL_FFT2_MARKER_START_Y, MAX (mover->at.y, 0));
    }

  pl_run_mark (run, stand, PL_FFT2_MARKER_HAS_SET_OFF, SET_OFF);
}

static gboolean
has_outflanked (const PlView *view, const PlStandState *enemy, int stand)
{
  PlStandState at_start = *enemy;
  PlBase base = pl_base_of (view, pl_view_stand (view, stand));
  PlBase before;
  PlBase after = pl_base_of (view, enemy);

  at_start.at =
      (PlPoint){ enemy->markers[PL_FFT2_MARKER_START_X], enemy->markers[PL_FFT2_MARKER_START_Y] };
  before = pl_base_of (view, &at_start);

  return pl_base_faces (&base, &before, PL_FFT2_FRONT_ARC)
         && !pl_base_faces (&base, &after, PL_FFT2_FRONT_ARC)
         && pl_spotting_can_see (view, stand, &after);
}

/* The nearest enemy that gives @stand a pivot, or PL_NONE. */
static int
find_flanker (const PlView *view, int stand, int side)
{
  const PlStandState *pivoter = pl_view_stand (view, stand);
  int nearest = PL_NONE;

  if (pivoter->side != side || !pl_stand_is_on_table (pivoter)
      || !pl_stand_type_has_facing (pl_view_type (view, pivoter))
      || pl_fft2_has (pivoter, PL_FFT2_MARKER_PIVOTED)
      || pl_fft2_has (pivoter, PL_FFT2_MARKER_STUCK))
    return PL_NONE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (enemy->side != side && pl_stand_is_on_table (enemy) && enemy->spotted
          && enemy->markers[PL_FFT2_MARKER_HAS_SET_OFF] == SET_OFF
          && (nearest == PL_NONE
              || pl_point_distance (pivoter->at, enemy->at)
                     < pl_point_distance (pivoter->at, pl_view_stand (view, nearest)->at))
          && has_outflanked (view, enemy, stand))
        nearest = i;
    }

  return nearest;
}

gboolean
pl_pivot_is_due (const PlView *view, int side)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (find_flanker (view, i, side) != PL_NONE)
      return TRUE;

  return FALSE;
}

void
pl_pivot_towards (PlRun *run, int stand, int enemy)
{
  const PlView *view = pl_run_view (run);
  PlPoint at = pl_view_stand (view, stand)->at;

  pl_run_place (run, stand, at, pl_point_bearing (at, pl_view_stand (view, enemy)->at));
  pl_run_note_pair (run, stand, PL_FFT2_NOTE_PIVOTED, enemy);
}

static PlQuestion
make_question (const PlView *view, int side)
{
  PlQuestion question = pl_question_for_choice (PL_FFT2_ROLL_PIVOT, side, PL_NONE);

  for (int i = 0; i < view->state->n_stands && question.n_options < PL_MAX_OPTIONS - 2; i++)
    if (find_flanker (view, i, side) != PL_NONE)
      pl_question_add_option (&question, PL_FFT2_CHOICE_PIVOT, i);

  if (question.n_options > 1)
    pl_question_add_option (&question, PL_FFT2_CHOICE_ALL_PIVOT, PL_NONE);
  pl_question_add_option (&question, PL_FFT2_CHOICE_NO_PIVOT, PL_NONE);

  return question;
}

void
pl_pivot_offer (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);

  while (pl_pivot_is_due (view, side))
    {
      PlQuestion question = make_question (view, side);
      PlOption chosen = pl_run_choose (run, &question);

      if (chosen.choice == PL_FFT2_CHOICE_NO_PIVOT)
        break;

      for (int i = 0; i < view->state->n_stands; i++)
        if ((chosen.stand == i || chosen.stand == PL_NONE)
            && find_flanker (view, i, side) != PL_NONE)
          {
            pl_pivot_towards (run, i, find_flanker (view, i, side));
            pl_run_mark (run, i, PL_FFT2_MARKER_PIVOTED, TRUE);
          }
    }

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side != side
        && pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_HAS_SET_OFF))
      pl_run_mark (run, i, PL_FFT2_MARKER_HAS_SET_OFF, ANSWERED);
}
