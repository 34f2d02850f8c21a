/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-pivot.h"

#include "rules/fft2/pl-spotting.h"
#include "survey/pl-memo.h"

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

/* An enemy that has moved in sight since pivots were last offered. */
typedef struct
{
  int stand;
  PlPoint from, to;
} Move;

static GArray *
list_moves (const PlView *view, int side)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (Move));

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);
      const int *markers = enemy->markers;
      Move move = { i,
                    { markers[PL_FFT2_MARKER_START_X], markers[PL_FFT2_MARKER_START_Y] },
                    enemy->at };

      if (enemy->side != side && pl_stand_is_on_table (enemy) && enemy->spotted
          && markers[PL_FFT2_MARKER_HAS_SET_OFF] == SET_OFF)
        g_array_append_val (moves, move);
    }

  return moves;
}

static gboolean
has_outflanked (const PlView *view, const Move *move, int stand, const PlBase *base)
{
  const PlStandState *enemy = pl_view_stand (view, move->stand);
  PlStandState at_start = *enemy;
  PlBase after = pl_memo_base (view, enemy);
  PlBase before;

  if (!pl_spotting_sees_stand (view, stand, enemy)
      || pl_base_faces (base, &after, PL_FFT2_FRONT_ARC))
    return FALSE;

  at_start.at = move->from;
  before = pl_base_of (view, &at_start);
  return pl_base_faces (base, &before, PL_FFT2_FRONT_ARC);
}

/* The nearest enemy that gives @stand a pivot, or PL_NONE. */
static int
find_flanker (const PlView *view, const GArray *moves, int stand, int side)
{
  const PlStandState *pivoter = pl_view_stand (view, stand);
  int nearest = PL_NONE;
  PlBase base;
  PlArc front;

  if (moves->len == 0 || pivoter->side != side || !pl_stand_is_on_table (pivoter)
      || !pl_stand_type_has_facing (pl_view_type (view, pivoter))
      || pl_fft2_has (pivoter, PL_FFT2_MARKER_PIVOTED)
      || pl_fft2_has (pivoter, PL_FFT2_MARKER_STUCK))
    return PL_NONE;

  base = pl_memo_base (view, pivoter);
  front = pl_arc_of (view, &base, PL_FFT2_FRONT_ARC);
  for (guint i = 0; i < moves->len; i++)
    {
      const Move *move = &g_array_index (moves, Move, i);

      if (pl_arc_holds (&front, move->from) != PL_IN_ARC_NO
          && pl_arc_holds (&front, move->to) != PL_IN_ARC_YES
          && (nearest == PL_NONE
              || pl_point_distance (pivoter->at, move->to)
                     < pl_point_distance (pivoter->at, pl_view_stand (view, nearest)->at))
          && has_outflanked (view, move, stand, &base))
        nearest = move->stand;
    }

  return nearest;
}

gboolean
pl_pivot_is_due (const PlView *view, int side)
{
  g_autoptr (GArray) moves = list_moves (view, side);

  for (int i = 0; i < view->state->n_stands; i++)
    if (find_flanker (view, moves, i, side) != PL_NONE)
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

/* Returns whether any stand may pivot. */
static gboolean
make_question (const PlView *view, int side, PlQuestion *question)
{
  g_autoptr (GArray) moves = list_moves (view, side);

  *question = pl_question_for_choice (PL_FFT2_ROLL_PIVOT, side, PL_NONE);
  for (int i = 0; i < view->state->n_stands && question->n_options < PL_MAX_OPTIONS - 2; i++)
    if (find_flanker (view, moves, i, side) != PL_NONE)
      pl_question_add_option (question, PL_FFT2_CHOICE_PIVOT, i);
  if (question->n_options == 0)
    return FALSE;

  if (question->n_options > 1)
    pl_question_add_option (question, PL_FFT2_CHOICE_ALL_PIVOT, PL_NONE);
  pl_question_add_option (question, PL_FFT2_CHOICE_NO_PIVOT, PL_NONE);

  return TRUE;
}

/* Turns @chosen, or for PL_NONE every stand that may turn. */
static void
take_pivots (PlRun *run, int side, int chosen)
{
  const PlView *view = pl_run_view (run);
  g_autoptr (GArray) moves = list_moves (view, side);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      int flanker =
          chosen == i || chosen == PL_NONE ? find_flanker (view, moves, i, side) : PL_NONE;

      if (flanker != PL_NONE)
        {
          pl_pivot_towards (run, i, flanker);
          pl_run_mark (run, i, PL_FFT2_MARKER_PIVOTED, TRUE);
        }
    }
}

void
pl_pivot_offer (PlRun *run, int side)
{
  const PlView *view = pl_run_view (run);
  PlQuestion question;

  while (make_question (view, side, &question))
    {
      PlOption chosen = pl_run_choose (run, &question);

      if (chosen.choice == PL_FFT2_CHOICE_NO_PIVOT)
        break;
      take_pivots (run, side, chosen.stand);
    }

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_view_stand (view, i)->side != side
        && pl_fft2_has (pl_view_stand (view, i), PL_FFT2_MARKER_HAS_SET_OFF))
      pl_run_mark (run, i, PL_FFT2_MARKER_HAS_SET_OFF, ANSWERED);
}
