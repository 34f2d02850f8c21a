/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-crosshair.h"

#include "draw/pl-edit-art.h"
#include "narrate/pl-words.h"
#include <glib/gi18n.h>

#define ARM 14.0
#define HOLE 4.0

gboolean
pl_crosshair_press_key (PlCrosshair *self,
                        const PlMap *map,
                        guint keyval,
                        GdkModifierType modifiers,
                        PlSteerFunc steer,
                        gpointer data)
{
  PlLength step = modifiers & GDK_SHIFT_MASK     ? PL_INCH / 10
                  : modifiers & GDK_CONTROL_MASK ? PL_FOOT / 2
                                                 : PL_INCH;
  int across = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  gboolean was_held = self->is_held;

  if (!self->is_shown || (across == 0 && down == 0 && keyval != GDK_KEY_space))
    return FALSE;

  if (keyval != GDK_KEY_space)
    {
      self->at =
          pl_map_clamp (map, (PlPoint){ self->at.x + across * step, self->at.y + down * step });
      steer (self->is_held ? PL_STEER_DRAG : PL_STEER_HOVER, data);
      return TRUE;
    }

  self->is_held = !was_held && (modifiers & GDK_SHIFT_MASK);

  if (!was_held)
    {
      self->start = self->at;
      steer (PL_STEER_PRESS, data);
    }

  if (!self->is_held)
    steer (PL_STEER_RELEASE, data);

  return TRUE;
}

char *
pl_crosshair_describe (const PlCrosshair *self, const PlScenario *scenario)
{
  g_autofree char *square = pl_words_square (self->at);
  g_autofree char *east = pl_words_measure (scenario, self->at.x);
  g_autofree char *south = pl_words_measure (scenario, self->at.y);

  /* Translators: a square of the map, and the distances from its left and top edges. */
  return g_strdup_printf (
      self->is_held ? _ ("%s: %s, %s. Arrows drag, and Space lets go.")
                    : _ ("%s: %s, %s. Arrows move, Space clicks, and Shift+Space starts a drag."),
      square, east, south);
}

void
pl_crosshair_draw (const PlCrosshair *self, cairo_t *cr, const PlViewport *viewport)
{
  PlSpot centre = pl_viewport_project (viewport, self->at);

  cairo_new_path (cr);

  for (int i = 0; i < 4; i++)
    {
      PlSpot near = pl_spot_ahead (centre, i * G_PI_2, self->is_held ? 0 : HOLE);
      PlSpot far = pl_spot_ahead (centre, i * G_PI_2, ARM);

      cairo_move_to (cr, near.x, near.y);
      cairo_line_to (cr, far.x, far.y);
    }

  pl_ink_stroke_with_halo (cr, PL_INK_SELECTION, 2);
}
