/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving a team on the map: the way that it takes, and where each of its figures ends up. */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

typedef enum
{
  PL_PACE_STILL,
  PL_PACE_TACTICAL,
  PL_PACE_RAPID,
} PlPace;

typedef enum
{
  PL_FLIGHT_NONE,
  PL_FLIGHT_TO_COVER,
  PL_FLIGHT_PULL_BACK,
} PlFlight;

PlLength pl_footwork_speed (const PlView *view, const PlTeam *team, PlPace pace);
PlTraveller pl_footwork_traveller (const PlView *view, const PlTeam *team);

/* Whether @team could stand at @point. */
gboolean pl_footwork_is_passable (const PlView *view, const PlTeam *team, PlPoint point);

/* Puts a vehicle at @centre, or figures around it. It does nothing on the table. */
void pl_footwork_place (PlRun *run, const PlTeam *team, PlPoint centre, PlAngle facing);

/* A copy of @view with @team placed at @step. */
PlView pl_footwork_imagine (const PlView *view, const PlTeam *team, const PlStep *step);

/* Brings @team up to @other, on the side from which it comes. */
void pl_footwork_close_with (PlRun *run, const PlTeam *team, const PlTeam *other);

/* Makes a move that a rule forces. On the map its player can then choose another place. */
void pl_footwork_flee (PlRun *run, const PlTeam *team, PlFlight flight);
