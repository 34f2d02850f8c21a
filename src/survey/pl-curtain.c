/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-curtain.h"

#include <math.h>

/* Positions along and across a beam, both times its length. */
typedef struct
{
  const PlBeam *beam;
  double x, y;
  double edge;        /* of the beam, to either side */
  double least, most; /* along it, of the curtain so far */
  PlBox box;
} Frame;

static inline double
across (const Frame *self, PlPoint point)
{
  return self->x * (point.y - self->beam->from.y) - self->y * (point.x - self->beam->from.x);
}

static inline double
along (const Frame *self, PlPoint point)
{
  return self->x * (point.x - self->beam->from.x) + self->y * (point.y - self->beam->from.y);
}

/* Follows @outline from vertex @start by @step until it leaves the beam. Returns 1 or -1 for the
 * side by which it does, or 0 if it ends first. */
static inline int
follow (Frame *self, const PlOutline *outline, int start, int step)
{
  PlPoint last = outline->points[start];

  for (int n = 0, i = start + step; n < outline->n_points; n++, i += step)
    {
      PlPoint point;
      double aside;
      double ahead;

      if (i < 0 || i == outline->n_points)
        {
          if (!outline->closed)
            return 0;
          i -= step * outline->n_points;
        }

      point = outline->points[i];
      aside = across (self, point);
      ahead = along (self, point);
      if (fabs (aside) > self->edge && aside != across (self, last))
        ahead -= (ahead - along (self, last))
                 * MIN ((aside - copysign (self->edge, aside)) / (aside - across (self, last)), 1);

      self->least = MIN (self->least, ahead);
      self->most = MAX (self->most, ahead);
      self->box = pl_box_join (self->box, (PlBox){ point, point });
      if (fabs (aside) > self->edge)
        return aside > 0 ? 1 : -1;
      last = point;
    }

  return 0;
}

gboolean
pl_curtain_find (const PlBeam *beam, const PlOutline *outline, int number, PlCurtain *curtain)
{
  Frame frame = { beam,
                  beam->to.x - beam->from.x,
                  beam->to.y - beam->from.y,
                  .least = G_MAXDOUBLE,
                  .most = -G_MAXDOUBLE,
                  .box = { outline->points[number], outline->points[number] } };
  double squared = frame.x * frame.x + frame.y * frame.y;
  int side;

  frame.edge = beam->reach * sqrt (squared);
  side = follow (&frame, outline, number, 1);
  if (side == 0
      || follow (&frame, outline, number + 1 < outline->n_points ? number + 1 : 0, -1) != -side)
    return FALSE;

  *curtain = (PlCurtain){ (frame.least - frame.edge) / squared, (frame.most + frame.edge) / squared,
                          frame.box };
  return curtain->first > 0 && curtain->last < 1;
}

/* Follows @outline from vertex @start by @step, for as long as that takes it farther out to @side,
 * which is 1 or -1. Returns the slope of the outermost beam that it covers there, times @side. */
static inline double
widen (PlWedge *self,
       const PlBeam *beam,
       const PlOutline *outline,
       int start,
       int step,
       int side,
       PlBox *box)
{
  double reach = beam->reach;
  double length = pl_wedge_along (self, beam->to);
  double widest = 0;

  for (int n = 0, i = start; n < outline->n_points; n++, i += step)
    {
      PlPoint point;
      double ahead;
      double aside;
      double tangent;
      double slope;

      if (i < 0 || i == outline->n_points)
        {
          if (!outline->closed)
            break;
          i -= step * outline->n_points;
        }

      point = outline->points[i];
      ahead = pl_wedge_along (self, point);
      aside = side * pl_wedge_across (self, point);
      if (ahead <= reach || ahead >= length - reach || aside < -reach)
        break;

      tangent = sqrt (ahead * ahead + aside * aside - reach * reach);
      slope = (aside * tangent - ahead * reach) / (ahead * tangent + aside * reach);
      if (widest > 0 && slope <= widest)
        break;

      widest = MAX (widest, slope);
      self->first = MIN (self->first, ahead - reach);
      self->last = MAX (self->last, ahead + reach);
      *box = pl_box_join (*box, (PlBox){ point, point });
    }

  return widest;
}

gboolean
pl_wedge_find (const PlBeam *beam, const PlOutline *outline, int number, PlWedge *wedge, PlBox *box)
{
  double length = sqrt ((double) pl_point_distance_squared (beam->from, beam->to));
  int next = number + 1 < outline->n_points ? number + 1 : 0;
  int step = pl_point_side (beam->from, beam->to, outline->points[next]) > 0 ? 1 : -1;

  *wedge = (PlWedge){ beam->from, (beam->to.x - beam->from.x) / length,
                      (beam->to.y - beam->from.y) / length, .first = G_MAXDOUBLE };
  *box = (PlBox){ outline->points[number], outline->points[number] };

  wedge->right = widen (wedge, beam, outline, step > 0 ? next : number, step, 1, box);
  if (wedge->right > 0)
    wedge->left = -widen (wedge, beam, outline, step > 0 ? number : next, -step, -1, box);

  return wedge->left < 0;
}
