/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-last-seen.h"

#include "draw/pl-overlay.h"
#include <glib/gi18n.h>

void
pl_last_seen_draw (cairo_t *cr,
                   const PlViewport *viewport,
                   const PlCampaign *campaign,
                   const PlIntelligence *intelligence)
{
  const PlLettering lettering = { "Sans Italic", 9, PL_INK_BLACK, TRUE };
  const PlView *view = &intelligence->view;
  double size = pl_overlay_counter_size (viewport) * 0.85;

  for (int i = 0; i < view->state->n_stands; i++)
    if (pl_intelligence_has_lost (intelligence, i))
      {
        const PlLastSeen *last = &intelligence->sightings[i];
        PlCounter counter =
            pl_counter_for_battle (campaign, view->setting->scenario, view->state, &last->stand);
        PlSpot centre = pl_viewport_project (viewport, last->stand.at);
        /* Translators: the turn on which a stand was last seen, in a few characters. */
        g_autofree char *turn = g_strdup_printf (_ ("T%d?"), last->turn);

        cairo_save (cr);
        cairo_rectangle (cr, centre.x - size, centre.y - size, 2 * size, 2 * size);
        cairo_clip (cr);
        cairo_push_group (cr);
        pl_counter_draw_symbol (&counter, cr, centre, size);
        cairo_pop_group_to_source (cr);
        cairo_paint_with_alpha (cr, 0.4);
        cairo_restore (cr);
        pl_lettering_draw (
            &lettering, cr, turn,
            (PlSpot){ centre.x, centre.y + pl_counter_descent (&counter, size) + 5 });
      }
}
