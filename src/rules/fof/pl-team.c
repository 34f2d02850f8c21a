/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-team.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/pl-run.h"

static gboolean
is_vehicle (const PlView *view, int stand)
{
  return pl_view_type (view, pl_view_stand (view, stand))->kind == PL_KIND_VEHICLE;
}

int
pl_fof_carrier (const PlView *view, int stand)
{
  PlId carrier = pl_view_stand (view, stand)->carrier;

  return carrier != 0 ? pl_state_find (view->state, carrier) : PL_NONE;
}

/* The vehicle that @stand is, or serves in. */
static int
find_vehicle (const PlView *view, int stand)
{
  int carrier = pl_fof_carrier (view, stand);

  if (is_vehicle (view, stand))
    return stand;

  return carrier != PL_NONE && pl_profile_is_crew (pl_fof_profile (view, stand))
                 && pl_view_stand (view, carrier)->unit == pl_view_stand (view, stand)->unit
             ? carrier
             : PL_NONE;
}

int
pl_fof_home (const PlView *view, int stand)
{
  int joined = pl_view_stand (view, stand)->markers[PL_FOF_MARKER_JOINED];
  int first = pl_state_unit_start (view->state, stand);

  return joined > 0 ? joined - 1 : first + (stand - first) / PL_TEAM_SPLIT * PL_TEAM_SPLIT;
}

static gboolean
belongs (const PlView *view, const PlTeam *self, const PlStandState *sample, int stand)
{
  const PlStandState *state = pl_view_stand (view, stand);

  if (state->side != self->side || !pl_stand_is_in_play (state) || is_vehicle (view, stand))
    return FALSE;

  if (pl_team_is_vehicle (self))
    return find_vehicle (view, stand) == self->vehicle;

  return state->post == sample->post && state->carrier == sample->carrier
         && pl_fof_home (view, stand) == self->home && find_vehicle (view, stand) == PL_NONE;
}

/* The unit's own fit men, then any who have joined them, then those who are down. */
static int
rank (const PlStandState *stand)
{
  return stand->markers[PL_FOF_MARKER_DOWN] != 0 ? 2 : stand->markers[PL_FOF_MARKER_JOINED] != 0;
}

PlTeam
pl_team_of (const PlView *view, int stand)
{
  const PlStandState *sample = pl_view_stand (view, stand);
  PlTeam self = { sample->side, .vehicle = find_vehicle (view, stand), .lead = stand };

  self.home =
      pl_team_is_vehicle (&self) ? view->state->n_stands + self.vehicle : pl_fof_home (view, stand);

  for (int i = 0; i < view->state->n_stands && self.n_members < PL_MAX_TEAM; i++)
    if (belongs (view, &self, sample, i))
      {
        int own = rank (pl_view_stand (view, i));
        int place = self.n_members++;

        for (; place > 0 && rank (pl_view_stand (view, self.members[place - 1])) > own; place--)
          self.members[place] = self.members[place - 1];

        self.members[place] = i;
        self.n_standing += own < 2;
      }

  if (pl_team_is_vehicle (&self))
    self.lead = self.vehicle;
  else if (self.n_members > 0)
    self.lead = self.members[0];

  return self;
}

gboolean
pl_team_next (const PlView *view, PlTeam *self)
{
  for (int i = self->lead + 1; i < view->state->n_stands; i++)
    if (pl_stand_is_present (pl_view_stand (view, i)))
      {
        *self = pl_team_of (view, i);

        if (self->lead == i)
          return TRUE;
      }

  return FALSE;
}

gboolean
pl_team_equal (const PlView *view, const PlTeam *a, const PlTeam *b)
{
  return a->home == b->home
         && pl_view_stand (view, a->lead)->carrier == pl_view_stand (view, b->lead)->carrier;
}

gboolean
pl_team_is_fit (const PlView *view, const PlTeam *self)
{
  return self->n_standing > 0 && pl_stand_is_present (pl_view_stand (view, self->lead));
}

gboolean
pl_team_is_carried (const PlView *view, const PlTeam *self)
{
  return pl_stand_is_carried (pl_view_stand (view, self->lead));
}

gboolean
pl_team_is_on_foot (const PlView *view, const PlTeam *self)
{
  return !pl_team_is_vehicle (self) && !pl_team_is_carried (view, self);
}

int
pl_team_marker (const PlView *view, const PlTeam *self, PlFofMarker marker)
{
  int most = pl_view_stand (view, self->lead)->markers[marker];

  for (int i = 0; !pl_team_is_vehicle (self) && i < self->n_members; i++)
    most = MAX (most, pl_view_stand (view, self->members[i])->markers[marker]);

  return most;
}

gboolean
pl_team_has (const PlView *view, const PlTeam *self, PlFofMarker marker)
{
  return pl_team_marker (view, self, marker) != 0;
}

void
pl_team_mark (PlRun *run, const PlTeam *self, PlFofMarker marker, int value)
{
  if (pl_team_is_vehicle (self))
    pl_run_mark (run, self->vehicle, marker, value);

  for (int i = 0; !pl_team_is_vehicle (self) && i < self->n_members; i++)
    pl_run_mark (run, self->members[i], marker, value);
}

void
pl_team_count (PlRun *run, const PlTeam *self, PlFofMarker marker)
{
  pl_team_mark (run, self, marker,
                MIN (pl_team_marker (pl_run_view (run), self, marker), PL_MAX_POOL) + 1);
}

int
pl_team_find (const PlView *view, const PlTeam *self, PlTrade trade)
{
  for (int i = 0; i < self->n_standing; i++)
    if (pl_fof_profile (view, self->members[i])->trade == trade)
      return self->members[i];

  return PL_NONE;
}

const PlAttributes *
pl_team_attributes (const PlView *view, const PlTeam *self)
{
  return &pl_view_stand (view, self->n_members > 0 ? self->members[0] : self->lead)
              ->assignment.attributes;
}

/* Of those standing, to the nearest size. */
static PlQuality
average_die (const PlView *view, const PlTeam *self, gboolean is_morale)
{
  int count = MAX (self->n_standing, 1);
  int total = 0;

  for (int i = 0; i < count; i++)
    {
      const PlStandState *stand =
          pl_view_stand (view, self->n_members > 0 ? self->members[i] : self->lead);

      total += (int) (is_morale ? stand->assignment.attributes.morale : stand->quality);
    }

  return (PlQuality) ((2 * total + count - 1) / (2 * count));
}

PlQuality
pl_team_quality (const PlView *view, const PlTeam *self)
{
  return average_die (view, self, FALSE);
}

PlQuality
pl_team_morale (const PlView *view, const PlTeam *self)
{
  return average_die (view, self, TRUE);
}

gboolean
pl_team_tends (const PlView *view, const PlTeam *self, int stand)
{
  return pl_view_stand (view, stand)->status == PL_STATUS_WOUNDED
         && pl_fof_home (view, stand) == self->home;
}

gboolean
pl_team_is_burdened (const PlView *view, const PlTeam *self)
{
  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_team_tends (view, self, i))
      return TRUE;

  return self->n_standing < self->n_members || pl_team_has (view, self, PL_FOF_MARKER_PRISONERS);
}

PlRoll
pl_team_roll (
    const PlView *view, const PlTeam *self, PlFofRoll purpose, PlReading reading, PlQuality die)
{
  return (PlRoll){ (int) purpose,
                   reading,
                   self->side,
                   self->lead,
                   pl_quality_sides (die),
                   pl_working_start (PL_FOF_REASON_ONE_DIE, 1),
                   pl_working_start (PL_FOF_REASON_PASS, pl_fof_value (view, PL_VALUE_PASS)) };
}

gboolean
pl_team_check (PlRun *run, const PlTeam *self, PlFofRoll purpose)
{
  const PlView *view = pl_run_view (run);
  PlRoll roll = pl_team_roll (view, self, purpose, PL_READING_PASS, pl_team_quality (view, self));

  return pl_team_throw (run, roll) > 0;
}

void
pl_team_remove (PlRun *run, const PlTeam *self, PlStatus status)
{
  if (pl_team_is_vehicle (self))
    pl_run_set_status (run, self->vehicle, status);

  for (int i = 0; i < self->n_members; i++)
    pl_run_set_status (run, self->members[i], status);
}

/* A roll lapses if an edit takes its man out of play, and then it falls to the next of his team. */
static gboolean
hand_on (const PlView *view, PlRoll *roll)
{
  PlTeam team;

  if (pl_stand_is_in_play (pl_view_stand (view, roll->stand)))
    return FALSE;

  team = pl_team_of (view, roll->stand);
  roll->stand = team.lead;
  return pl_team_is_fit (view, &team);
}

int
pl_team_throw (PlRun *run, PlRoll roll)
{
  int outcome;

  do
    outcome = pl_run_roll (run, &roll);
  while (hand_on (pl_run_view (run), &roll));
  return outcome;
}

PlPool
pl_team_throw_pool (PlRun *run, PlRoll roll)
{
  PlPool pool;

  do
    pool = pl_run_roll_pool (run, &roll);
  while (hand_on (pl_run_view (run), &roll));
  return pool;
}
