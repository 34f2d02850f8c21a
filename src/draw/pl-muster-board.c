/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-muster-board.h"

#include "draw/pl-counter.h"

/* The board is laid out in these units, and then scaled. */
#define COUNTER 30.0
#define PITCH 52.0
#define NAME_HEIGHT 24.0
#define ROW_HEIGHT 62.0
#define GAP 18.0
#define MOST_SCALE 6.0

typedef struct
{
  cairo_t *cr; /* NULL to measure only */
  const PlCampaign *campaign;
  const PlView *view;
  double width;
} Board;

static void
draw_name (const Board *self, const char *name, double size, PlSpot at, double width)
{
  g_autoptr (PangoLayout) layout =
      pl_lettering_lay_out (&(PlLettering){ "Sans Bold", size }, self->cr, name);

  pango_layout_set_width (layout, (int) (width * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, width <= PITCH ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);
  pl_ink_use (self->cr, PL_INK_BLACK, 1);
  cairo_move_to (self->cr, at.x, at.y);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
draw_stand (const Board *self, const PlStandState *stand, PlSpot corner)
{
  PlCounter counter = pl_counter_for_battle (self->campaign, self->view->setting->scenario,
                                             self->view->state, stand);

  pl_counter_draw (&counter, self->cr, (PlSpot){ corner.x + PITCH / 2, corner.y + 25 }, COUNTER);
  if (counter.figure == PL_FIGURE_NONE)
    draw_name (self, pl_roster_find_stand (self->campaign->roster, stand->id)->name, 13,
               (PlSpot){ corner.x, corner.y + 44 }, PITCH);
}

/* Units flow like words, and one that is too long for a line takes several. Returns the height. */
static double
lay_out_side (const Board *self, int side)
{
  const PlState *state = self->view->state;
  int abreast = MAX ((int) (self->width / PITCH), 1);
  PlSpot at = { 0 };
  double height = 0;

  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    {
      int end = pl_state_unit_end (state, first);
      int count = 0;
      double width;

      for (int i = first; i < end; i++)
        count += state->stands[i].side == side && !pl_stand_is_unseen (&state->stands[i]);
      if (count == 0)
        continue;

      width = MIN (MAX (count, 4), abreast) * PITCH;
      if (at.x + width > self->width)
        at = (PlSpot){ 0, height };

      if (self->cr != NULL)
        draw_name (self, pl_stand_state_unit (&state->stands[first], self->campaign->roster)->name,
                   15, at, width + 1);

      for (int i = first, place = 0; self->cr != NULL && i < end; i++)
        if (!pl_stand_is_unseen (&state->stands[i]))
          {
            int row = place / abreast;

            draw_stand (self, &state->stands[i],
                        (PlSpot){ at.x + place++ % abreast * PITCH,
                                  at.y + NAME_HEIGHT + row * ROW_HEIGHT });
          }

      height =
          MAX (height, at.y + NAME_HEIGHT + ceil ((double) count / abreast) * ROW_HEIGHT + GAP / 3);
      at.x += width + GAP;
    }

  return height;
}

void
pl_muster_board_draw (cairo_t *cr, const PlCampaign *campaign, const PlView *view, PlSpot size)
{
  Board self = { NULL, campaign, view };
  double scale = MOST_SCALE;

  do
    {
      scale *= 0.97;
      self.width = size.x / 2 / scale - GAP;
    }
  while (scale > 0.1
         && (self.width < 4 * PITCH
             || MAX (lay_out_side (&self, 0), lay_out_side (&self, 1)) * scale > size.y));

  self.cr = cr;
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_paint (cr);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      cairo_save (cr);
      cairo_translate (cr, side * size.x / 2, 0);
      cairo_scale (cr, scale, scale);
      cairo_translate (cr, GAP / 2, 0);
      lay_out_side (&self, side);
      cairo_restore (cr);
    }
}
