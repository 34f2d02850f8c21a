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
