/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-odds-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "narrate/pl-words.h"

#define LEFT 38.0
#define RIGHT 14.0
#define TOP 26.0
#define BOTTOM 20.0
#define TEXT_SIZE 11.0
#define MAX_TICKS 7
#define KEY_LENGTH 20.0

typedef struct
{
  const PlOddsChart *chart;
  cairo_t *cr;
  double width, height; /* inside the axes */
  PlLength tick, reach;
  PlLettering lettering;
} Plot;

static PlLength
choose_tick (PlLength reach)
{
  static const int inches[] = { 1, 2, 5, 10, 20, 50 };
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (inches) && inches[i] * PL_INCH * MAX_TICKS < reach)
    i++;

  return inches[i] * PL_INCH;
}

/* On the middle of a pixel, so that thin lines stay sharp. */
static PlSpot
place (const Plot *self, PlLength range, double chance)
{
  return (PlSpot){ floor (LEFT + self->width * range / self->reach) + 0.5,
                   floor (TOP + self->height * (1 - chance)) + 0.5 };
}

static void
draw_rule (const Plot *self, PlSpot from, PlSpot to, double alpha)
{
  cairo_move_to (self->cr, from.x, from.y);
  cairo_line_to (self->cr, to.x, to.y);
  pl_ink_use (self->cr, self->chart->text, alpha);
  cairo_set_line_width (self->cr, 1);
  cairo_stroke (self->cr);
}

static void
draw_axes (const Plot *self)
{
  for (int quarter = 0; quarter <= 4; quarter++)
    {
      PlSpot start = place (self, 0, quarter / 4.0);
      g_autofree char *label = pl_words_chance (quarter / 4.0);
      double width = pl_lettering_width (&self->lettering, self->cr, label);

      draw_rule (self, start, place (self, self->reach, quarter / 4.0), quarter == 0 ? 0.5 : 0.12);
      pl_lettering_draw (&self->lettering, self->cr, label,
                         (PlSpot){ start.x - 5 - width / 2, start.y });
    }

  for (PlLength range = 0; range <= self->reach; range += self->tick)
    {
      PlSpot foot = place (self, range, 0);
      g_autofree char *label = pl_words_length (range);

      draw_rule (self, foot, (PlSpot){ foot.x, foot.y + 4 }, 0.5);
      pl_lettering_draw (&self->lettering, self->cr, label, (PlSpot){ foot.x, foot.y + 12 });
    }
}

static void
add_steps (const Plot *self, gboolean flank)
{
  const GArray *spans = self->chart->spans;
  PlSpot end = place (self, 0, 0);

  for (guint i = 0; i < spans->len; i++)
    {
      const PlMatchupSpan *span = &g_array_index (spans, PlMatchupSpan, i);

      end = place (self, span->to, pl_best_shot_kills (flank ? &span->flank : &span->front));
      cairo_line_to (self->cr, place (self, span->from, 0).x, end.y);
      cairo_line_to (self->cr, end.x, end.y);
    }

  cairo_line_to (self->cr, end.x, place (self, 0, 0).y);
}

static void
stroke_line (const Plot *self, gboolean flank)
{
  const double dashes[] = { 4, 3 };

  cairo_set_dash (self->cr, dashes, flank ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_set_line_width (self->cr, flank ? 1.5 : 2.5);
  pl_ink_use (self->cr, self->chart->ink, 1);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

static void
draw_steps (const Plot *self, gboolean flank)
{
  add_steps (self, flank);
  cairo_line_to (self->cr, place (self, 0, 0).x, place (self, 0, 0).y);
  pl_ink_use (self->cr, self->chart->ink, flank ? 0.08 : 0.22);
  cairo_fill (self->cr);

  add_steps (self, flank);
  stroke_line (self, flank);
}

/* Returns where the key to its left should end. */
static double
draw_key (const Plot *self, const char *name, gboolean flank, double right)
{
  const double y = 8.5;
  double width = pl_lettering_width (&self->lettering, self->cr, name);
  double line_end = right - width - 6;

  pl_lettering_draw (&self->lettering, self->cr, name, (PlSpot){ right - width / 2, y });
  cairo_move_to (self->cr, line_end - KEY_LENGTH, y);
  cairo_line_to (self->cr, line_end, y);
  stroke_line (self, flank);

  return line_end - KEY_LENGTH - 14;
}

gboolean
pl_odds_chart_has_flank (const PlOddsChart *self)
{
  for (guint i = 0; i < self->spans->len; i++)
    {
      const PlMatchupSpan *span = &g_array_index (self->spans, PlMatchupSpan, i);

      if (pl_best_shot_kills (&span->flank) != pl_best_shot_kills (&span->front))
        return TRUE;
    }

  return FALSE;
}

void
pl_odds_chart_draw (const PlOddsChart *self, cairo_t *cr, double width, double height)
{
  PlLength tick = choose_tick (self->reach);
  Plot plot = { self,
                cr,
                width - LEFT - RIGHT,
                height - TOP - BOTTOM,
                tick,
                MAX ((self->reach + tick - 1) / tick, 1) * tick,
                { "Sans", TEXT_SIZE, self->text } };

  cairo_save (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_axes (&plot);

  if (pl_odds_chart_has_flank (self))
    {
      draw_steps (&plot, TRUE);
      draw_key (&plot, _ ("Front"), FALSE, draw_key (&plot, _ ("Flank"), TRUE, width - RIGHT));
    }

  draw_steps (&plot, FALSE);
  cairo_restore (cr);
}
