/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-spotting.h"

#include "rules/fft2/pl-smoke.h"
#include "survey/pl-ground.h"
#include "survey/pl-memo.h"

#define THERMAL_RANGE (10 * PL_INCH) /* §10.7.2 */

gboolean
pl_spotting_can_see (const PlView *view, int stand, const PlBase *base)
{
  PlLookout from = pl_lookout_of (view, pl_view_stand (view, pl_fft2_host (view, stand)));
  PlLookout to = pl_lookout_make (view->setting, base);
  PlScreens screens;

  pl_smoke_list_screens (view, stand, &screens);

  return pl_sight_is_clear (view->setting, &from, &to, &screens);
}

gboolean
pl_spotting_sees_stand (const PlView *view, int stand, const PlStandState *other)
{
  const PlStandState *host = pl_view_stand (view, pl_fft2_host (view, stand));
  PlScreens screens;

  pl_smoke_list_screens (view, stand, &screens);
  return pl_memo_sees (view, host, other, &screens);
}

/* Rough ground and entrenchments shelter a stand without hiding it. */
static gboolean
is_in_cover (const PlView *view, const PlStandState *spotter, const PlStandState *target)
{
  PlTerrainSet shelter = pl_memo_shelter (view, spotter, target);

  for (int i = 0; shelter >> i != 0 && i < (int) view->setting->tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_view_terrain (view, i);

      if (pl_terrain_set_has (shelter, i)
          && (terrain->height > 0
              || (terrain->cover != PL_COVER_NONE
                  && (terrain->layout == PL_LAYOUT_OBSTACLE || terrain->is_water))))
        return TRUE;
    }

  return FALSE;
}

static const PlSpottingRow *
find_row (const PlView *view, const PlStandState *spotter)
{
  gboolean is_vehicle = pl_view_type (view, spotter)->kind == PL_KIND_VEHICLE;
  const PlSpottingRow *rows = view->setting->tables->spotting[spotter->quality];

  if (spotter->assignment.is_recon)
    return &rows[is_vehicle ? PL_SPOTTER_RECON_VEHICLE : PL_SPOTTER_RECON_PERSONNEL];

  return &rows[is_vehicle ? PL_SPOTTER_VEHICLE : PL_SPOTTER_PERSONNEL];
}

/* The ground is looked at only where it makes a difference, and only if there is a line of sight to
 * make it matter. */
static gboolean
detects (const PlView *view, int index, const PlStandState *target)
{
  const PlStandState *spotter = pl_view_stand (view, index);
  const PlSpottingRow *row = find_row (view, spotter);
  const PlLength *ranges =
      pl_view_type (view, target)->kind == PL_KIND_VEHICLE ? row->vehicle : row->personnel;
  gboolean is_moving = pl_fft2_has_moved (target) || pl_fft2_has (target, PL_FFT2_MARKER_SCOOTED);
  PlLength least = pl_view_type (view, spotter)->traits & PL_TRAIT_THERMALS ? THERMAL_RANGE : 0;
  PlLength in_cover =
      MAX (ranges[is_moving ? PL_POSTURE_MOVING_IN_COVER : PL_POSTURE_STILL_IN_COVER], least);
  PlLength in_open = is_moving ? 2 * PL_MAX_LENGTH : MAX (ranges[PL_POSTURE_STILL_IN_OPEN], least);

  if (pl_fft2_has (target, PL_FFT2_MARKER_FIRING))
    return pl_spotting_sees_stand (view, index, target);

  return (is_moving || pl_stands_are_within (view, spotter, target, MAX (in_cover, in_open)))
         && (!pl_memo_is_in_area (view, target, view->setting->tables->tall)
             || pl_stands_are_within (view, spotter, target, in_cover))
         && pl_spotting_sees_stand (view, index, target)
         && pl_stands_are_within (view, spotter, target,
                                  is_in_cover (view, spotter, target) ? in_cover : in_open);
}

/* Passengers neither see nor are seen. */
static inline gboolean
are_opposed (const PlStandState *a, const PlStandState *b)
{
  return a->side != b->side && pl_stand_is_on_table (a) && pl_stand_is_on_table (b);
}

static inline gboolean
discovers (const PlView *view, int spotter, int target)
{
  const PlStandState *stands = view->state->stands;

  return !stands[target].spotted && are_opposed (&stands[spotter], &stands[target])
         && detects (view, spotter, &stands[target]);
}

void
pl_spotting_set (PlRun *run, int stand, gboolean spotted)
{
  const PlView *view = pl_run_view (run);

  if (pl_view_is_on_map (view) && pl_view_stand (view, stand)->spotted != spotted)
    pl_run_emit (run, (PlEvent){ PL_EVENT_SPOTTED, stand, .spotted = spotted });
}

void
pl_spotting_look (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int target = 0; pl_view_is_on_map (view) && target < view->state->n_stands; target++)
    for (int spotter = 0;
         pl_stand_is_on_table (&view->state->stands[target]) && !view->state->stands[target].spotted
         && spotter < view->state->n_stands;
         spotter++)
      if (discovers (view, spotter, target))
        pl_spotting_set (run, target, TRUE);
}

void
pl_spotting_look_around (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    {
      if (discovers (view, stand, i))
        pl_spotting_set (run, i, TRUE);
      if (discovers (view, i, stand))
        pl_spotting_set (run, stand, TRUE);
    }
}

gboolean
pl_spotting_has_news (const PlView *view, int stand)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (discovers (view, stand, i) || discovers (view, i, stand))
      return TRUE;

  return FALSE;
}

static gboolean
is_in_sight (const PlView *view, int stand)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (are_opposed (&view->state->stands[i], &view->state->stands[stand])
        && pl_spotting_sees_stand (view, i, &view->state->stands[stand]))
      return TRUE;

  return FALSE;
}

void
pl_spotting_refresh (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_in_play (pl_view_stand (view, i)) && pl_view_stand (view, i)->spotted
        && !is_in_sight (view, i))
      pl_spotting_set (run, i, FALSE);

  pl_spotting_look (run);
}
