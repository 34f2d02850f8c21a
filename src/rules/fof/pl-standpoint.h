/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What one team has of another: sight, range, cover and facing. On the map these are measured. On
 * the table a team's cover is whatever the players last said. */

#pragma once

#include "rules/fof/pl-team.h"
#include "rules/pl-rule-set.h"

typedef enum
{
  PL_FOF_COVER_EXPOSED,
  PL_FOF_COVER_OPEN,  /* but near cover */
  PL_FOF_COVER_LIGHT, /* a vehicle is obscured */
  PL_FOF_COVER_SOLID, /* from here on, a vehicle is hull-down */
  PL_FOF_COVER_IMPROVED,
  PL_FOF_COVER_FORTIFIED,
} PlFofCover;

#define PL_FOF_N_COVERS (PL_FOF_COVER_FORTIFIED + 1)

/* If any of one sees any of the other. On the table that is taken on trust. */
gboolean pl_standpoint_sees (const PlView *view, const PlTeam *a, const PlTeam *b);

gboolean pl_standpoint_sees_point (const PlView *view, const PlTeam *team, PlPoint point);

/* Between their nearest models. */
PlLength pl_standpoint_range (const PlView *view, const PlTeam *a, const PlTeam *b);

/* Whether a model of @team is within @radius of @point. */
gboolean
pl_standpoint_is_within (const PlView *view, const PlTeam *team, PlPoint point, PlLength radius);

/* What the terrain gives to those whom it shelters. */
PlFofCover pl_standpoint_terrain_cover (const PlTerrain *terrain);

/* The best cover that half of @team has where it stands. @firer may be NULL, for fire from above.
 */
PlFofCover
pl_standpoint_measure_cover (const PlView *view, const PlTeam *team, const PlTeam *firer);

PlFofCover pl_standpoint_cover (const PlView *view, const PlTeam *team, const PlTeam *firer);
PlFace pl_standpoint_face (const PlView *view, int vehicle, int firer);

/* Fills in a field of a form with the cover that @team could be in, and returns the cover that it
 * comes to. It starts from @usual. */
PlFofCover
pl_standpoint_ask_cover (PlField *field, int asked, const PlTeam *team, PlFofCover usual);
