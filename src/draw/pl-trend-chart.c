/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-trend-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "draw/pl-counter.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"

#define TEXT_SIZE 11
#define LINE_HEIGHT 20.0
#define LABEL_ROOM 36.0

typedef struct
{
  char *name;
  PlColour colour;
  int style;      /* how many earlier lines have its colour */
  GArray *points; /* of PlCensus */
} Line;

struct _PlTrendChart
{
  const PlRuleSet *rules;
  GArray *lines;
  int most_stands;
};

typedef struct
{
  cairo_t *cr;
  PlTrend trend;
  PlLettering lettering;
  double left, right, top, bottom;
  int step, n_steps; /* of the scale */
  const PlRuleSet *rules;
} Plot;

static void
clear_line (gpointer data)
{
  g_free (((Line *) data)->name);
  g_array_unref (((Line *) data)->points);
}

static const Line *
get_line (const PlTrendChart *self, guint index)
{
  return &g_array_index (self->lines, Line, index);
}

static const PlCensus *
get_point (const Line *line, guint index)
{
  return &g_array_index (line->points, PlCensus, index);
}

static void
add_line (PlTrendChart *self, const PlCampaign *campaign, const PlElement *element)
{
  Line line = { g_strdup (pl_element_name (element)), element->side->colour, 0,
                pl_annals_take_census (campaign, element) };

  for (guint i = 0; i < self->lines->len; i++)
    line.style += get_line (self, i)->colour == line.colour;
  for (guint i = 0; i < line.points->len; i++)
    self->most_stands = MAX (self->most_stands, get_point (&line, i)->n_stands);
  g_array_append_val (self->lines, line);
}

PlTrendChart *
pl_trend_chart_new (const PlCampaign *campaign, const PlElement *element)
{
  PlTrendChart *self = g_rc_box_new0 (PlTrendChart);

  self->rules = pl_rule_set_of (campaign);
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_array_set_clear_func (self->lines, clear_line);

  if (element != NULL)
    add_line (self, campaign, element);
  for (guint i = 0; element == NULL && i < campaign->roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (campaign->roster->sides, i));

      add_line (self, campaign, &side);
    }

  return self;
}

PlTrendChart *
pl_trend_chart_ref (PlTrendChart *self)
{
  return g_rc_box_acquire (self);
}

static void
clear_chart (gpointer data)
{
  g_array_unref (((PlTrendChart *) data)->lines);
}

void
pl_trend_chart_unref (PlTrendChart *self)
{
  g_rc_box_release_full (self, clear_chart);
}

static const char *
name_trend (PlTrend trend)
{
  return trend == PL_TREND_STRENGTH ? _ ("Stands after each battle")
                                    : _ ("Mean quality after each battle");
}

static double
find_x (const Plot *plot, const Line *line, guint index)
{
  return plot->left + 10 + (plot->right - plot->left - 20) * index / MAX (line->points->len - 1, 1);
}

static double
find_y (const Plot *plot, double value)
{
  return plot->bottom - (plot->bottom - plot->top) * value / (plot->step * plot->n_steps);
}

/* The map's inks are too dark for a dark window. */
static void
use_line (const Plot *plot, const Line *line)
{
  static const double dashes[][2] = { { 6, 4 }, { 2, 3 }, { 12, 4 } };
  static const PlInk light[] = { [PL_COLOUR_BLUE] = 0x62a0ea, [PL_COLOUR_RED] = 0xf66151 };

  pl_ink_use (
      plot->cr,
      (plot->lettering.ink & 0xff) > 0x80 ? light[line->colour] : pl_colour_ink (line->colour), 1);
  cairo_set_line_width (plot->cr, 2);
  cairo_set_dash (plot->cr, dashes[(line->style + 2) % 3], line->style > 0 ? 2 : 0, 0);
}

static void
draw_mark (cairo_t *cr, PlColour colour, PlSpot at, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, colour == PL_COLOUR_RED ? G_PI_4 : 0);
  cairo_rectangle (cr, -radius, -radius, 2 * radius, 2 * radius);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_line (const Plot *plot, const Line *line)
{
  PlSpot last = { -1 };

  use_line (plot, line);
  for (guint i = 0; i < line->points->len; i++)
    {
      const PlCensus *point = get_point (line, i);
      PlSpot at = { find_x (plot, line, i),
                    find_y (plot,
                            plot->trend == PL_TREND_STRENGTH ? point->n_stands : point->level) };

      if (plot->trend == PL_TREND_QUALITY && point->n_stands == 0)
        at.x = -1;
      if (at.x >= 0 && last.x >= 0)
        {
          cairo_move_to (plot->cr, last.x, last.y);
          cairo_line_to (plot->cr, at.x, at.y);
          cairo_stroke (plot->cr);
        }
      if (at.x >= 0)
        draw_mark (plot->cr, line->colour, at, line->points->len > 20 ? 2 : 3.5);
      last = at;
    }
  cairo_set_dash (plot->cr, NULL, 0, 0);
}

static void
draw_scale (const Plot *plot)
{
  for (int i = 0; i <= plot->n_steps; i++)
    {
      g_autofree char *text = plot->trend == PL_TREND_QUALITY
                                  ? g_strdup (pl_words_quality (plot->rules, (PlQuality) i))
                                  : g_strdup_printf ("%d", i * plot->step);
      double y = floor (find_y (plot, i * plot->step)) + 0.5;

      pl_lettering_draw (
          &plot->lettering, plot->cr, text,
          (PlSpot){ plot->left - 6 - pl_lettering_width (&plot->lettering, plot->cr, text) / 2,
                    y });
      pl_ink_use (plot->cr, plot->lettering.ink, i == 0 ? 0.4 : 0.13);
      cairo_set_line_width (plot->cr, 1);
      cairo_move_to (plot->cr, plot->left, y);
      cairo_line_to (plot->cr, plot->right, y);
      cairo_stroke (plot->cr);
    }
}

static void
draw_battles (const Plot *plot, const Line *line)
{
  double free_from = 0;

  for (guint i = 0; i < line->points->len; i++)
    {
      int battle = get_point (line, i)->battle;
      g_autofree char *text = battle > 0 ? g_strdup_printf ("%d", battle)
                                         : g_strdup (battle == 0 ? _ ("Start") : _ ("Now"));

      if (find_x (plot, line, i) < free_from)
        continue;
      pl_lettering_draw (&plot->lettering, plot->cr, text,
                         (PlSpot){ find_x (plot, line, i), plot->bottom + 13 });
      free_from = find_x (plot, line, i) + LABEL_ROOM;
    }
}

static void
draw_key (const Plot *plot, const PlTrendChart *self, PlSpot size)
{
  double share = size.x / self->lines->len;
  double y = size.y - LINE_HEIGHT / 2;

  for (guint i = 0; i < self->lines->len; i++)
    {
      g_autoptr (PangoLayout) name =
          pl_lettering_lay_out (&plot->lettering, plot->cr, get_line (self, i)->name);

      use_line (plot, get_line (self, i));
      cairo_move_to (plot->cr, i * share, y);
      cairo_rel_line_to (plot->cr, 28, 0);
      cairo_stroke (plot->cr);
      draw_mark (plot->cr, get_line (self, i)->colour, (PlSpot){ i * share + 14, y }, 3.5);

      pango_layout_set_width (name, (int) MAX (share - 38, 1) * PANGO_SCALE);
      pango_layout_set_ellipsize (name, PANGO_ELLIPSIZE_END);
      pl_ink_use (plot->cr, plot->lettering.ink, 1);
      cairo_move_to (plot->cr, i * share + 33, y - 7);
      pango_cairo_show_layout (plot->cr, name);
      cairo_new_path (plot->cr);
    }
}

/* A round number, of which four reach @most. */
static int
choose_step (int most)
{
  static const int steps[] = { 1, 2, 5 };

  for (int scale = 1;; scale *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
      if (4 * scale * steps[i] >= most)
        return scale * steps[i];
}

void
pl_trend_chart_draw (const PlTrendChart *self, PlTrend trend, cairo_t *cr, PlSpot size, PlInk ink)
{
  const PlLettering bold = { "Sans Bold", TEXT_SIZE, ink };
  Plot plot = { cr,
                trend,
                { "Sans", TEXT_SIZE, ink },
                30,
                size.x - 6,
                1.5 * LINE_HEIGHT,
                size.y - (self->lines->len > 1 ? 2.3 : 1.2) * LINE_HEIGHT,
                1,
                PL_N_QUALITIES - 1,
                .rules = self->rules };

  if (self->lines->len == 0)
    return;

  if (trend == PL_TREND_STRENGTH)
    {
      plot.step = choose_step (self->most_stands);
      plot.n_steps = MAX ((self->most_stands + plot.step - 1) / plot.step, 1);
    }
  for (int level = 0; trend == PL_TREND_QUALITY && level < PL_N_QUALITIES; level++)
    plot.left = MAX (plot.left,
                     8
                         + pl_lettering_width (&plot.lettering, cr,
                                               pl_words_quality (self->rules, (PlQuality) level)));

  cairo_save (cr);
  pl_lettering_draw (
      &bold, cr, name_trend (trend),
      (PlSpot){ pl_lettering_width (&bold, cr, name_trend (trend)) / 2, LINE_HEIGHT / 2 });
  draw_scale (&plot);
  draw_battles (&plot, get_line (self, 0));
  for (guint i = 0; i < self->lines->len; i++)
    draw_line (&plot, get_line (self, i));
  if (self->lines->len > 1)
    draw_key (&plot, self, size);
  cairo_restore (cr);
}

char *
pl_trend_chart_describe (const PlTrendChart *self, PlTrend trend)
{
  GString *text = g_string_new (name_trend (trend));

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = get_line (self, i);

      g_string_append_printf (text, ". %s:", line->name);
      for (guint j = 0; j < line->points->len; j++)
        if (trend == PL_TREND_STRENGTH)
          g_string_append_printf (text, " %d", get_point (line, j)->n_stands);
        else
          g_string_append_printf (text, " %s",
                                  get_point (line, j)->n_stands > 0 ? pl_words_quality (
                                      self->rules, (PlQuality) lround (get_point (line, j)->level))
                                                                    : "–");
    }

  return g_string_free (text, FALSE);
}
