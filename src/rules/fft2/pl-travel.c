/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-travel.h"

#include "rules/fft2/pl-allowance.h"
#include "rules/fft2/pl-contact.h"
#include "rules/fft2/pl-overwatch.h"
#include "rules/fft2/pl-pivot.h"
#include "rules/fft2/pl-spotting.h"
#include "rules/fft2/pl-swamp.h"
#include "rules/fft2/variant/pl-fall-of-shot.h"
#include "survey/pl-ground.h"

typedef struct
{
  PlRun *run;
  const PlMarch *march;
  PlWatch *watch;
  PlStandState start;
  gboolean is_scoot;
  guint n_taken;     /* steps that are on record */
  PlLength paid;     /* for those */
  PlLength unlogged; /* distance since the last note */

  guint looked_at; /* the step of the watch's last look */
  guint n_events;  /* of the order, at that look */

  guint scouted_at; /* the number of events when the way ahead was last checked for enemies */
  gboolean has_enemy_near;
} Journey;

/* The battle as it would be with the mover after step @index, until pl_run_stop_supposing(). */
static const PlView *
imagine (Journey *self, guint index)
{
  const PlStep *step = pl_march_step (self->march, index);

  pl_run_suppose (self->run, self->march->stand, step->at, step->heading);
  return pl_run_view (self->run);
}

static void
look_from_watch (Journey *self, guint index)
{
  if (self->looked_at == index && self->n_events == pl_run_count_events (self->run))
    return;

  pl_watch_look (self->watch, imagine (self, index));
  pl_run_stop_supposing (self->run);
  self->looked_at = index;
  self->n_events = pl_run_count_events (self->run);
}

/* §16.2. A stand that began next to an enemy may go on for as long as it gets no nearer. */
static gboolean
must_halt (const PlView *view, const PlStandState *start, const PlStandState *mover, PlPoint onward)
{
  int side = pl_enemy_of (mover->side);

  if (pl_fft2_has (start, PL_FFT2_MARKER_SCOOTING))
    return FALSE;

  for (int i = pl_stands_find_near (view, side, mover->at, PL_CLOSE_RANGE, 0); i != PL_NONE;
       i = pl_stands_find_near (view, side, mover->at, PL_CLOSE_RANGE, i + 1))
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (pl_contact_exists (view, mover, enemy)
          && (!pl_contact_exists (view, start, enemy)
              || pl_point_distance (onward, enemy->at) < pl_point_distance (mover->at, enemy->at)))
        return TRUE;
    }

  return FALSE;
}

/* Whether any enemy is near enough to the rest of the move to halt it. Few moves have one. */
static gboolean
may_meet_enemy (Journey *self, const PlView *view, guint index)
{
  PlPoint at = pl_march_step (self->march, index)->at;
  PlLength length = 0;

  if (self->scouted_at == pl_run_count_events (self->run))
    return self->has_enemy_near;

  for (guint i = index; i < self->march->steps->len; i++)
    {
      PlLength distance = pl_point_distance (at, pl_march_step (self->march, i)->at);

      length = MAX (length, distance + 1);
    }

  self->scouted_at = pl_run_count_events (self->run);
  self->has_enemy_near =
      pl_stands_find_near (view, pl_enemy_of (self->start.side), at, length + PL_CLOSE_RANGE, 0)
      != PL_NONE;
  return self->has_enemy_near;
}

static void
pay (Journey *self, PlLength cost)
{
  int stand = self->march->stand;

  if (self->is_scoot)
    {
      pl_run_mark (self->run, stand, PL_FFT2_MARKER_SCOOTED, TRUE);
      pl_run_mark (self->run, stand, PL_FFT2_MARKER_SCOOTING,
                   MAX (self->start.markers[PL_FFT2_MARKER_SCOOTING] - cost, 0));
    }
  else
    {
      pl_allowance_spend (self->run, stand, cost - self->paid);
    }

  self->paid = cost;
}

/* Puts the move on record as far as step @index. */
static void
arrive (Journey *self, guint index)
{
  const PlView *view = pl_run_view (self->run);
  const PlStep *last = pl_march_step (self->march, index);
  int stand = self->march->stand;
  PlLength spent = self->start.markers[PL_FFT2_MARKER_MOVE_SPENT];
  PlStep from = { pl_view_stand (view, stand)->at, .cost = spent + self->paid };

  if (self->n_taken > index)
    return;

  for (; self->n_taken <= index; self->n_taken++)
    {
      PlStep step = *pl_march_step (self->march, self->n_taken);

      step.cost += spent;
      self->unlogged += pl_point_distance (from.at, step.at);
      if (step.is_boggy)
        pl_swamp_record (self->run, stand, from, step);
      from = step;
    }

  pl_run_place (self->run, stand, last->at, last->heading);
  pay (self, last->cost);
  pl_run_mark (self->run, stand, PL_FFT2_MARKER_SWIMMING,
               pl_allowance_is_afloat (view, pl_view_stand (view, stand)));
  pl_spotting_look_around (self->run, stand);
}

static void
log_progress (Journey *self, gboolean halts)
{
  int moved = self->march->reverses ? PL_FFT2_NOTE_REVERSED : PL_FFT2_NOTE_MOVED;

  pl_run_note (self->run, self->march->stand, halts ? PL_FFT2_NOTE_HALTED : moved, self->unlogged);
  self->unlogged = 0;
  if (halts)
    pl_run_mark (self->run, self->march->stand, PL_FFT2_MARKER_CLOSING, TRUE);
}

/* Offers the enemy its shots, and returns what that means for the move. */
static PlTravelEnd
face_overwatch (Journey *self)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (self->run), self->march->stand);
  const PlStandState before = *mover;

  if (pl_watch_interrupt (self->watch))
    {
      pl_run_note (self->run, self->march->stand, PL_FFT2_NOTE_HELD, 0);
      return PL_TRAVEL_HELD;
    }
  if (!pl_stand_is_on_table (mover) || !pl_point_equal (mover->at, before.at)
      || pl_fft2_has (mover, PL_FFT2_MARKER_PINNED) > pl_fft2_has (&before, PL_FFT2_MARKER_PINNED))
    return PL_TRAVEL_STOPPED;

  return PL_TRAVEL_ARRIVED;
}

/* §V6. The rest of the move was planned for a stand that was not neutralized. */
static PlTravelEnd
face_artillery (const Journey *self, int token)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (self->run), self->march->stand);

  pl_fall_of_shot_meet (self->run, token, self->march->stand);

  return pl_stand_is_on_table (mover)
                 && pl_fft2_has (mover, PL_FFT2_MARKER_NEUTRALIZED)
                        <= pl_fft2_has (&self->start, PL_FFT2_MARKER_NEUTRALIZED)
             ? PL_TRAVEL_ARRIVED
             : PL_TRAVEL_STOPPED;
}

/* The token of the fire that step @index leads into, or PL_NONE. */
static int
find_fire (const Journey *self, const PlView *here, guint index)
{
  PlStandState before;

  if (!pl_fft2_uses_variant (here))
    return PL_NONE;

  before = index > 0 ? pl_march_stand_at (self->march, here, index - 1) : self->start;
  return pl_fall_of_shot_find_entered (here, &before, pl_view_stand (here, self->march->stand));
}

/* A scoot may start with ¼" of reversing that draws no fire (§12.7). */
static gboolean
is_slipping_away (const Journey *self, PlPoint at)
{
  return pl_march_backs_off_freely (&self->start) && self->march->reverses
         && pl_point_distance (self->start.at, at) <= PL_FREE_REVERSE;
}

/* The mover may be next to an enemy already, or be shot before its first step hides it. */
static PlTravelEnd
set_off (Journey *self)
{
  int stand = self->march->stand;

  pay (self, 0);
  pl_run_mark (self->run, stand, PL_FFT2_MARKER_FOUGHT, FALSE);
  if (must_halt (pl_run_view (self->run), &self->start, &self->start,
                 pl_march_step (self->march, 0)->at))
    {
      log_progress (self, TRUE);
      return PL_TRAVEL_STOPPED;
    }

  pl_pivot_note_start (self->run, stand);
  pl_spotting_look_around (self->run, stand);

  pl_watch_look (self->watch, pl_run_view (self->run));
  look_from_watch (self, 0);
  if (!is_slipping_away (self, self->start.at) && pl_watch_is_slipping (self->watch))
    return face_overwatch (self);

  return PL_TRAVEL_ARRIVED;
}

/* Whether the enemy should be offered fire: a shot has come up or changed, or is about to go. */
static gboolean
is_under_watch (Journey *self, guint index, gboolean is_last)
{
  gboolean has_opening;

  look_from_watch (self, index);
  has_opening = pl_watch_has_opening (self->watch, is_last);
  if (has_opening || is_last)
    return has_opening;

  look_from_watch (self, index + 1);
  return pl_watch_is_slipping (self->watch);
}

/* The move is recorded only where something happens. */
static PlTravelEnd
take_step (Journey *self, guint index, gboolean is_last)
{
  const PlView *here = imagine (self, index);
  const PlStep *step = pl_march_step (self->march, index);
  gboolean halts = may_meet_enemy (self, here, index)
                   && must_halt (here, &self->start, pl_view_stand (here, self->march->stand),
                                 is_last ? step->at : step[1].at);
  int fire = find_fire (self, here, index);
  gboolean has_news = pl_spotting_has_news (here, self->march->stand);
  gboolean draws_fire;
  PlTravelEnd end;

  pl_run_stop_supposing (self->run);
  if (has_news)
    arrive (self, index);

  draws_fire = !is_slipping_away (self, step->at) && is_under_watch (self, index, is_last || halts);
  if (!draws_fire && fire == PL_NONE && !is_last && !halts)
    return PL_TRAVEL_ARRIVED;

  arrive (self, index);
  log_progress (self, halts);
  end = fire != PL_NONE ? face_artillery (self, fire) : PL_TRAVEL_ARRIVED;
  if (draws_fire
      && pl_stand_is_on_table (pl_view_stand (pl_run_view (self->run), self->march->stand)))
    {
      PlTravelEnd watched = face_overwatch (self);

      end = watched != PL_TRAVEL_ARRIVED ? watched : end;
    }

  return halts && end == PL_TRAVEL_ARRIVED ? PL_TRAVEL_STOPPED : end;
}

PlTravelEnd
pl_travel (PlRun *run, const PlMarch *march, guint n_steps)
{
  const PlStandState *mover = pl_view_stand (pl_run_view (run), march->stand);
  g_autoptr (PlWatch) watch = pl_watch_new (run, march->stand);
  Journey self = { run,
                   march,
                   watch,
                   *mover,
                   pl_fft2_has (mover, PL_FFT2_MARKER_SCOOTING),
                   .looked_at = G_MAXUINT,
                   .scouted_at = G_MAXUINT };
  PlTravelEnd end = n_steps > 0 ? set_off (&self) : PL_TRAVEL_ARRIVED;

  for (guint i = 0; i < n_steps && end == PL_TRAVEL_ARRIVED; i++)
    end = take_step (&self, i, i + 1 == n_steps);

  return end;
}

guint
pl_travel_count_until_halt (const PlMarch *march, const PlView *view)
{
  for (guint i = 1; i < march->n_legal; i++)
    {
      PlStandState moved = pl_march_stand_at (march, view, i - 1);

      if (must_halt (view, pl_view_stand (view, march->stand), &moved,
                     pl_march_step (march, i)->at))
        return i;
    }

  return march->n_legal;
}

gboolean
pl_travel_is_at_cliff (const PlView *view, int stand)
{
  const PlStandState *climber = pl_view_stand (view, stand);
  PlBase base = pl_base_of (view, climber);
  PlTerrainSet touched;

  if (!pl_view_is_on_map (view) || !(pl_view_traits (view, stand) & PL_TRAIT_LIGHT_INFANTRY)
      || !pl_stand_is_on_table (climber))
    return FALSE;

  touched = pl_ground_touched (view->setting, &base);
  for (int i = 0; i < (int) view->setting->tables->terrain->len; i++)
    if (pl_terrain_set_has (touched, i) && pl_view_terrain (view, i)->is_climbable)
      return TRUE;

  return FALSE;
}

void
pl_travel_prepare_climb (PlRun *run, int stand)
{
  const PlView *view = pl_run_view (run);

  pl_run_mark (run, stand, PL_FFT2_MARKER_POISED,
               !pl_fft2_has_moved (pl_view_stand (view, stand))
                   && pl_travel_is_at_cliff (view, stand));
}
