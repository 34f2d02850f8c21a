/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-observers.h"

#include "rules/fft2/pl-battery.h"
#include "rules/fft2/pl-spotting.h"
#include "survey/pl-memo.h"

static gboolean
is_separate (const PlView *view, int stand)
{
  return (pl_view_traits (view, stand) & PL_TRAIT_OBSERVER) != 0;
}

/* The observer that can be with @stand. */
static int
observer_with (const PlView *view, int stand)
{
  int first = pl_state_unit_start (view->state, stand);

  if (is_separate (view, stand))
    return stand;

  while (is_separate (view, first))
    first++;

  return first;
}

static gboolean
can_be_with (const PlView *view, int observer, int stand)
{
  return pl_stand_is_present (pl_view_stand (view, stand))
         && observer_with (view, stand) == observer;
}

gboolean
pl_observer_is_alive (const PlView *view, int observer)
{
  for (int i = observer; observer != PL_NONE && i < pl_state_unit_end (view->state, observer); i++)
    if (can_be_with (view, observer, i))
      return TRUE;

  return FALSE;
}

/* A marker that is put on an enemy is seen if any of that enemy is, as at the edge of a town. */
static const PlStandState *
find_marked (const PlView *view, int side, PlPoint point)
{
  PlBase spot = pl_base_at (point);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = &view->state->stands[i];
      PlBase base;

      if (!enemy->spotted || enemy->side == side || !pl_stand_is_on_table (enemy)
          || ABS (enemy->at.x - point.x) > pl_base_slack (view))
        continue;

      base = pl_memo_base (view, enemy);
      if (pl_bases_are_within (&base, &spot, 0))
        return enemy;
    }

  return NULL;
}

/* A place that any number of one side's stands may be asked about. */
typedef struct
{
  const PlStandState *enemy; /* that is there, or NULL */
  PlGaze gaze;
} Marker;

static void
place_marker (Marker *self, const PlView *view, int side, PlPoint point)
{
  PlBase spot = pl_base_at (point);

  self->enemy = find_marked (view, side, point);
  if (self->enemy != NULL)
    pl_gaze_init (&self->gaze, view, self->enemy);
  else
    pl_gaze_init_at (&self->gaze, view, &spot);
}

static gboolean
sees_marker (const PlView *view, int stand, const Marker *marker)
{
  int host = pl_fft2_host (view, stand);

  if (pl_gaze_misses (&marker->gaze, pl_view_stand (view, host), host))
    return FALSE;

  return marker->enemy != NULL ? pl_spotting_sees_stand (view, stand, marker->enemy)
                               : pl_spotting_can_see (view, stand, &marker->gaze.lookout.base);
}

/* @second may be NULL. */
static gboolean
sees_markers (const PlView *view, int observer, const Marker *first, const Marker *second)
{
  int end = pl_state_unit_end (view->state, observer);

  for (int i = observer; i < end; i++)
    if (can_be_with (view, observer, i) && sees_marker (view, i, first)
        && (second == NULL || sees_marker (view, i, second)))
      return TRUE;

  return FALSE;
}

gboolean
pl_observer_sees (const PlView *view, int observer, PlPoint a, PlPoint b)
{
  int side = pl_view_stand (view, observer)->side;
  Marker first;
  Marker second;

  place_marker (&first, view, side, a);
  if (pl_point_equal (a, b))
    return sees_markers (view, observer, &first, NULL);

  place_marker (&second, view, side, b);
  return sees_markers (view, observer, &first, &second);
}

gboolean
pl_observer_stand_sees (const PlView *view, int stand, PlPoint point)
{
  Marker marker;

  place_marker (&marker, view, pl_view_stand (view, stand)->side, point);
  return sees_marker (view, stand, &marker);
}

static gboolean
is_busy (const PlView *view, int observer)
{
  for (int i = 0; i < view->state->n_tokens; i++)
    if (view->state->tokens[i].kind == PL_FFT2_TOKEN_BARRAGE
        && view->state->tokens[i].facts[PL_FFT2_FIELD_OBSERVER] == observer)
      return TRUE;

  return FALSE;
}

/* Guns observe only for themselves (§15.7), and a lone stand is not a combat unit. */
static gboolean
can_call (const PlView *view, int observer, int gun)
{
  const PlStandState *stand = pl_view_stand (view, observer);

  if (is_separate (view, observer) || stand->unit == pl_view_stand (view, gun)->unit)
    return TRUE;

  return !pl_battery_is_gun (pl_view_type (view, stand)) && !stand->assignment.is_lone
         && pl_state_unit_end (view->state, observer) - pl_state_unit_start (view->state, observer)
                > 1;
}

void
pl_observers_offer (const PlView *view, int side, int gun, const PlPoint *point, PlField *field)
{
  gboolean must_see = point != NULL && pl_view_is_on_map (view);
  Marker marker;

  if (must_see)
    place_marker (&marker, view, side, *point);

  for (int i = view->state->sides[side].first; i < view->state->sides[side].end; i++)
    if (pl_view_stand (view, i)->side == side && observer_with (view, i) == i
        && can_call (view, i, gun) && pl_observer_is_alive (view, i) && !is_busy (view, i)
        && (!must_see || sees_markers (view, i, &marker, NULL)))
      pl_field_add_option (field, i);
}
