/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-base.h"

#define HALF_WIDTH (3 * PL_INCH / 8)
#define HALF_VEHICLE_LENGTH (PL_INCH / 2)

PlBase
pl_base_of (const PlView *view, const PlStandState *stand)
{
  gboolean is_vehicle = pl_view_type (view, stand)->kind == PL_KIND_VEHICLE;
  PlAngle facing = is_vehicle ? stand->facing : 0;
  PlPoint origin = { 0, 0 };
  PlPoint ahead = pl_point_offset (origin, facing, is_vehicle ? HALF_VEHICLE_LENGTH : HALF_WIDTH);
  PlPoint right = pl_point_offset (origin, facing + 90 * PL_DEGREE, HALF_WIDTH);
  PlPoint at = stand->at;

  return (PlBase) {
    .points = {
      { at.x + ahead.x - right.x, at.y + ahead.y - right.y },
      { at.x + ahead.x + right.x, at.y + ahead.y + right.y },
      { at.x - ahead.x + right.x, at.y - ahead.y + right.y },
      { at.x - ahead.x - right.x, at.y - ahead.y - right.y },
      at,
    },
    .facing = facing,
  };
}

PlOutline
pl_base_outline (const PlBase *self)
{
  return pl_outline_make (self->points, PL_BASE_CORNERS, TRUE);
}

PlLength
pl_base_range (const PlBase *a, const PlBase *b)
{
  PlOutline from = pl_base_outline (a);
  PlOutline to = pl_base_outline (b);

  return pl_outline_distance (&from, &to);
}

gboolean
pl_bases_are_within (const PlBase *a, const PlBase *b, PlLength range)
{
  PlOutline from = pl_base_outline (a);
  PlOutline to = pl_base_outline (b);

  return pl_outline_is_within (&from, &to, range);
}

gboolean
pl_base_faces (const PlBase *self, const PlBase *other, PlAngle half_arc)
{
  for (int i = 0; i < PL_BASE_POINTS; i++)
    if (pl_angle_between (self->facing, pl_point_bearing (pl_base_centre (self), other->points[i]))
        <= half_arc)
      return TRUE;

  return FALSE;
}
