/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-base.h"

#define WIDTH (3 * PL_INCH / 4)
#define LONG_LENGTH PL_INCH

static PlLength
to_ground (const PlView *view, PlLength on_table)
{
  return pl_view_has_option (view, PL_OPTION_CENTIMETRES) ? on_table * 254 / 100 : on_table;
}

PlBase
pl_base_of (const PlView *view, const PlStandState *stand)
{
  gboolean has_facing = pl_stand_type_has_facing (pl_view_type (view, stand));
  PlBase base = { .points[PL_BASE_CORNERS] = stand->at, .facing = has_facing ? stand->facing : 0 };

  pl_rectangle_corners (stand->at, base.facing, to_ground (view, has_facing ? LONG_LENGTH : WIDTH),
                        to_ground (view, WIDTH), base.points);

  return base;
}

PlBase
pl_base_at (PlPoint point)
{
  return (PlBase){ { point, point, point, point, point } };
}

PlLength
pl_stands_range (const PlView *view, const PlStandState *a, const PlStandState *b)
{
  PlBase from = pl_base_of (view, a);
  PlBase to = pl_base_of (view, b);

  return pl_base_range (&from, &to);
}

int
pl_stands_find_near (const PlView *view, int side, PlPoint point, PlLength range, int first)
{
  const PlStandState *stands = view->state->stands;
  const PlStandRange *span = &view->state->sides[side];
  const PlStandState *end = stands + span->end;
  PlLength reach = MIN (range, 2 * PL_MAX_LENGTH) + pl_base_slack (view);
  PlLength top = point.y - reach;

  for (const PlStandState *stand = stands + MAX (first, span->first); stand < end; stand++)
    if ((guint) (stand->at.y - top) <= 2U * reach
        && pl_point_distance_squared (point, stand->at) <= (gint64) reach * reach
        && stand->side == side && pl_stand_is_on_table (stand))
      return (int) (stand - stands);

  return PL_NONE;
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

PlArc
pl_arc_of (const PlView *view, const PlBase *base, PlAngle half_arc)
{
  PlPoint centre = pl_base_centre (base);

  return (PlArc){ centre, pl_point_offset (centre, base->facing - half_arc, PL_ARC_RADIUS),
                  pl_point_offset (centre, base->facing + half_arc, PL_ARC_RADIUS),
                  (gint64) PL_ARC_RADIUS * (pl_base_slack (view) / 2 + PL_TOUCHING) };
}
