/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-spotting.h"

#include "rules/fft2/pl-smoke.h"
#include "survey/pl-ground.h"
#include "survey/pl-memo.h"

#define THERMAL_RANGE (10 * PL_INCH) /* §10.7.2 */
#define CLOSE (3 * PL_FOOT)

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

  if (!pl_memo_sees (view, host, other, NULL))
    return FALSE;

  pl_smoke_list_screens (view, stand, &screens);
  return screens.n_screens == 0 || pl_memo_sees (view, host, other, &screens);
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

static inline gboolean
is_on_the_move (const PlStandState *stand)
{
  return pl_fft2_has_moved (stand) || pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTED);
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
  gboolean is_moving = is_on_the_move (target);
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

/* No stand that is not conspicuous can be detected from farther off. */
static PlLength
find_longest_range (const PlView *view)
{
  PlLength longest = THERMAL_RANGE;

  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    for (int kind = 0; kind < PL_N_SPOTTERS; kind++)
      for (int posture = 0; posture < PL_N_POSTURES; posture++)
        {
          const PlSpottingRow *row = &view->setting->tables->spotting[quality][kind];

          longest = MAX (longest, MAX (row->vehicle[posture], row->personnel[posture]));
        }

  return longest;
}

/* Whether it is yet to be spotted, and could be at any range. */
static inline gboolean
is_conspicuous (const PlStandState *stand)
{
  return !stand->spotted && (is_on_the_move (stand) || pl_fft2_has (stand, PL_FFT2_MARKER_FIRING));
}

/* The same, with the ground taken into account. */
static gboolean
stands_out (const PlView *view, const PlStandState *stand)
{
  return is_conspicuous (stand)
         && (pl_fft2_has (stand, PL_FFT2_MARKER_FIRING)
             || !pl_memo_is_in_area (view, stand, view->setting->tables->tall));
}

/* Goes through the enemies of one stand, and passes quickly over the many that are too far off or
 * too well hidden for anything to be spotted. */
typedef struct
{
  const PlStandState *stand;
  gboolean stands_out;
  PlLength range;
  PlGaze gaze;
} Sweep;

static void
start_sweep (Sweep *self, const PlView *view, int stand)
{
  self->stand = pl_view_stand (view, stand);
  self->stands_out = stands_out (view, self->stand);
  self->range = find_longest_range (view) + pl_base_slack (view);
  pl_gaze_init (&self->gaze, view, self->stand);
}

/* The first stand after @last that is worth a look, or PL_NONE. */
static int
sweep_on (const Sweep *self, int last)
{
  const PlState *state = self->gaze.view->state;
  const PlStandRange *enemies = &state->sides[pl_enemy_of (self->stand->side)];
  const PlStandState *end = state->stands + enemies->end;
  const PlStandState *stand = self->stand;
  gboolean is_seen_afar = self->stands_out && !stand->spotted;
  gint64 squared = (gint64) self->range * self->range;

  for (const PlStandState *other = state->stands + MAX (last + 1, enemies->first); other < end;
       other++)
    if (pl_stand_is_on_table (other)
        && (is_seen_afar || is_conspicuous (other)
            || (!(stand->spotted && other->spotted)
                && pl_point_distance_squared (stand->at, other->at) <= squared))
        && !pl_gaze_misses (&self->gaze, other, (int) (other - state->stands)))
      return (int) (other - state->stands);

  return PL_NONE;
}

static gboolean
is_discovered (const PlView *view, int stand, PlLength range)
{
  const PlStandState *target = pl_view_stand (view, stand);
  int side = pl_enemy_of (target->side);
  const PlStandRange enemies = view->state->sides[side];
  PlGaze gaze;

  pl_gaze_init (&gaze, view, target);
  if (stands_out (view, target))
    {
      for (int i = enemies.first; i < enemies.end; i++)
        if (pl_stand_is_on_table (&view->state->stands[i])
            && !pl_gaze_misses (&gaze, &view->state->stands[i], i) && discovers (view, i, stand))
          return TRUE;
      return FALSE;
    }

  for (int i = pl_stands_find_near (view, side, target->at, range, 0); i != PL_NONE;
       i = pl_stands_find_near (view, side, target->at, range, i + 1))
    if (!pl_gaze_misses (&gaze, &view->state->stands[i], i) && discovers (view, i, stand))
      return TRUE;

  return FALSE;
}

void
pl_spotting_look (PlRun *run)
{
  const PlView *view = pl_run_view (run);
  PlLength range = find_longest_range (view);

  for (int i = 0; pl_view_is_on_map (view) && i < view->state->n_stands; i++)
    if (pl_stand_is_on_table (pl_view_stand (view, i)) && !pl_view_stand (view, i)->spotted
        && is_discovered (view, i, range))
      pl_spotting_set (run, i, TRUE);
}

void
pl_spotting_look_around (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);
  Sweep sweep;

  if (!pl_view_is_on_map (view))
    return;

  start_sweep (&sweep, view, stand);
  for (int i = sweep_on (&sweep, PL_NONE); i != PL_NONE; i = sweep_on (&sweep, i))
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
  Sweep sweep;

  start_sweep (&sweep, view, stand);
  for (int i = sweep_on (&sweep, PL_NONE); i != PL_NONE; i = sweep_on (&sweep, i))
    if (discovers (view, stand, i) || discovers (view, i, stand))
      return TRUE;

  return FALSE;
}

/* The nearer enemies are the likelier to see it, and so are asked first. */
static gboolean
is_in_sight (const PlView *view, const PlStandState *stand)
{
  int side = pl_enemy_of (stand->side);
  PlGaze gaze;

  if (!pl_stand_is_on_table (stand))
    return FALSE;

  for (int i = pl_stands_find_near (view, side, stand->at, CLOSE, 0); i != PL_NONE;
       i = pl_stands_find_near (view, side, stand->at, CLOSE, i + 1))
    if (pl_spotting_sees_stand (view, i, stand))
      return TRUE;

  pl_gaze_init (&gaze, view, stand);
  for (int i = view->state->sides[side].first; i < view->state->sides[side].end; i++)
    if (pl_stand_is_on_table (&view->state->stands[i])
        && !pl_gaze_misses (&gaze, &view->state->stands[i], i)
        && view->state->stands[i].side == side
        && !pl_stands_may_be_within (view, &view->state->stands[i], stand, CLOSE)
        && pl_spotting_sees_stand (view, i, stand))
      return TRUE;

  return FALSE;
}

void
pl_spotting_refresh (PlRun *run)
{
  const PlView *view = pl_run_view (run);

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_stand_is_in_play (pl_view_stand (view, i)) && pl_view_stand (view, i)->spotted
        && !is_in_sight (view, pl_view_stand (view, i)))
      pl_spotting_set (run, i, FALSE);

  pl_spotting_look (run);
}
