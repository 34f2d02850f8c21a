/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures that act as one (§W2): a unit with any squad leader who has joined it, or a vehicle
 * with its crew. A team is a plain value that describes one instant, so make it again after any
 * question. */

#pragma once

#include "model/pl-record.h"
#include "model/pl-view.h"
#include "rules/fof/pl-fof-terms.h"

/* A unit with more figures than this acts as several teams. */
#define PL_TEAM_SPLIT 20
#define PL_MAX_TEAM PL_MAX_OPTIONS

typedef struct
{
  int side;
  int home;    /* tells it from other teams in the same place */
  int vehicle; /* or PL_NONE */
  int lead;    /* who stands for it: its vehicle, or its first fit man */
  int n_members;
  int n_standing;
  int members[PL_MAX_TEAM]; /* the figures in play, those standing first */
} PlTeam;

/* The vehicle that @stand is in, or PL_NONE. */
int pl_fof_carrier (const PlView *view, int stand);

/* That of the team with which a figure fights on foot. */
int pl_fof_home (const PlView *view, int stand);

/* @stand itself need not be in play any longer. */
PlTeam pl_team_of (const PlView *view, int stand);

/* Steps to the next team that is on the table or in a vehicle there. Start with a lead of PL_NONE.
 */
gboolean pl_team_next (const PlView *view, PlTeam *self);

gboolean pl_team_equal (const PlView *view, const PlTeam *a, const PlTeam *b);

/* Whether it is on the table, or in a vehicle there, with anybody standing. */
gboolean pl_team_is_fit (const PlView *view, const PlTeam *self);

gboolean pl_team_is_carried (const PlView *view, const PlTeam *self);
gboolean pl_team_is_on_foot (const PlView *view, const PlTeam *self);

/* A vehicle bears its team's markers, and otherwise every member does. */
int pl_team_marker (const PlView *view, const PlTeam *self, PlFofMarker marker);

gboolean pl_team_has (const PlView *view, const PlTeam *self, PlFofMarker marker);
void pl_team_mark (PlRun *run, const PlTeam *self, PlFofMarker marker, int value);

/* Adds one to a marker that counts. */
void pl_team_count (PlRun *run, const PlTeam *self, PlFofMarker marker);

/* A standing member of this trade, or PL_NONE. */
int pl_team_find (const PlView *view, const PlTeam *self, PlTrade trade);

/* Those of its first man, but for the Morale. */
const PlAttributes *pl_team_attributes (const PlView *view, const PlTeam *self);

PlQuality pl_team_quality (const PlView *view, const PlTeam *self);
PlQuality pl_team_morale (const PlView *view, const PlTeam *self);

/* Whether @stand is one of its seriously wounded, who stay with it. */
gboolean pl_team_tends (const PlView *view, const PlTeam *self, int stand);

/* Whether it has casualties or prisoners to look after. */
gboolean pl_team_is_burdened (const PlView *view, const PlTeam *self);

/* Some dice of one size, to be rolled by @self for its own fate, that pass on the usual face. */
PlRoll pl_team_roll (
    const PlView *view, const PlTeam *self, PlFofRoll purpose, PlReading reading, PlQuality die);

/* Makes a Troop Quality check. */
/* As pl_run_roll() and pl_run_roll_pool(), for a roll that is the whole team's. */
int pl_team_throw (PlRun *run, PlRoll roll);
PlPool pl_team_throw_pool (PlRun *run, PlRoll roll);

gboolean pl_team_check (PlRun *run, const PlTeam *self, PlFofRoll purpose);

/* Takes all of it out of play, with any vehicle. */
void pl_team_remove (PlRun *run, const PlTeam *self, PlStatus status);

static inline int
pl_fof_value (const PlView *view, PlValue value)
{
  return view->setting->tables->values[value].value;
}

static inline PlLength
pl_fof_inches (const PlView *view, PlValue value)
{
  return pl_fof_value (view, value) * PL_INCH;
}

static inline const PlProfile *
pl_fof_profile (const PlView *view, int stand)
{
  return pl_view_type (view, pl_view_stand (view, stand))->profile;
}

/* A die size so many steps up or down, within D6 to D12. */
static inline PlQuality
pl_fof_shift (PlQuality die, int steps)
{
  return (PlQuality) CLAMP ((int) die + steps, 0, PL_N_QUALITIES - 1);
}

static inline gboolean
pl_team_is_vehicle (const PlTeam *self)
{
  return self->vehicle != PL_NONE;
}
