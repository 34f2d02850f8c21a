/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-traces.h"

#include "draw/pl-overlay.h"

void
pl_traces_draw (cairo_t *cr,
                const PlViewport *viewport,
                const PlRecord *record,
                const PlState *before,
                const PlState *after)
{
  for (int i = 0; i < after->n_stands; i++)
    if (pl_stand_is_on_table (&before->stands[i]) && !pl_stand_is_unseen (&after->stands[i])
        && pl_point_distance (before->stands[i].at, after->stands[i].at) > PL_INCH)
      pl_overlay_draw_arrow (cr, viewport, before->stands[i].at, after->stands[i].at, PL_INK_GREEN,
                             TRUE);

  for (guint i = 0; i < record->events->len; i++)
    {
      const PlEvent *event = pl_record_event (record, i);

      if (event->kind == PL_EVENT_ATTACKED && !pl_stand_is_unseen (&after->stands[event->stand])
          && !pl_stand_is_unseen (&after->stands[event->attacked.target]))
        pl_overlay_draw_arrow (cr, viewport, after->stands[event->stand].at,
                               after->stands[event->attacked.target].at, PL_INK_RED, TRUE);
      else if (event->kind == PL_EVENT_STATUS && event->status >= PL_STATUS_REMOVED)
        pl_overlay_draw_halo (cr, viewport, after->stands[event->stand].at, PL_INK_RED);
    }
}

gboolean
pl_traces_exist (const PlRuleSet *rules, const PlRecord *record)
{
  for (guint i = 0; i < record->events->len; i++)
    if (pl_record_event (record, i)->kind == PL_EVENT_ATTACKED
        || pl_record_event (record, i)->kind == PL_EVENT_STATUS)
      return TRUE;

  return rules->orders[record->order.kind].has_waypoints;
}
