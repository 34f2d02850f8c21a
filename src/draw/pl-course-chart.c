/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-course-chart.h"

#include "draw/pl-counter.h"
#include "model/pl-itinerary.h"

#define COLUMN_GAP 72
#define ROW_GAP 14
#define LANE_HEIGHT 8
#define LOOSE_COLUMNS 5

/* Part of an arrow, from one column to the next. */
typedef struct
{
  guint from, to;
  guint outcomes; /* bit n: side n's victory leads this way; the next bit is for a draw */
  PlColour colours[PL_N_SIDES];
  gboolean is_taken;
  gboolean is_open; /* it may yet be taken */
} Leg;

static Leg *
get_leg (const PlCourseChart *self, guint index)
{
  return &g_array_index (self->legs, Leg, index);
}

static guint
add_stop (PlCourseChart *self, const char *id, int column)
{
  g_array_append_vals (self->stops, &(PlStop){ g_intern_string (id), .column = column }, 1);

  return self->stops->len - 1;
}

static guint
find_stop (const PlCourseChart *self, const char *id)
{
  guint index = 0;

  while (pl_course_chart_stop (self, index)->id != id)
    index++;

  return index;
}

/* Each stop goes to the right of all that lead to it. A course has no cycles, so this ends. */
static void
assign_columns (PlCourseChart *self, const PlCourse *course)
{
  for (gboolean has_moved = TRUE; has_moved;)
    {
      has_moved = FALSE;
      for (guint i = 0; i < course->forks->len; i++)
        for (PlResult result = 0; result < PL_N_RESULTS; result++)
          {
            const PlFork *fork = pl_course_fork (course, i);
            PlStop *from = pl_course_chart_stop (self, find_stop (self, fork->scenario));
            PlStop *to =
                fork->sequels[result].next != NULL
                    ? pl_course_chart_stop (self, find_stop (self, fork->sequels[result].next))
                    : NULL;

            if (to == NULL)
              continue;
            from->column = MAX (from->column, 0);
            has_moved |= to->column <= from->column;
            to->column = MAX (to->column, from->column + 1);
          }
    }
}

static void
add_arrow (PlCourseChart *self, const PlCampaign *campaign, const PlFork *fork, const char *next)
{
  const PlScenario *scenario = pl_campaign_scenario_of (campaign, fork->scenario);
  const PlBattle *battle = pl_campaign_find_battle (campaign, fork->scenario);
  guint last = find_stop (self, next);
  Leg leg = { find_stop (self, fork->scenario),
              .is_taken = battle != NULL && pl_itinerary_next (campaign, battle) == next,
              .is_open = pl_itinerary_stage (campaign, fork->scenario) < PL_STAGE_DONE };

  for (int side = 0; side < PL_N_SIDES; side++)
    leg.colours[side] = pl_campaign_colour (campaign, scenario, side);
  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    if (fork->sequels[result].next == next)
      leg.outcomes |= 1u << (result == PL_RESULT_DRAW ? PL_N_SIDES : pl_result_winner (result));

  for (int column = pl_course_chart_stop (self, leg.from)->column + 1; leg.from != last;
       column++, leg.from = leg.to)
    {
      leg.to =
          column < pl_course_chart_stop (self, last)->column ? add_stop (self, NULL, column) : last;
      g_array_append_val (self->legs, leg);
    }
}

static void
add_arrows (PlCourseChart *self, const PlCampaign *campaign, const PlFork *fork)
{
  for (PlResult result = 0; result < PL_N_RESULTS; result++)
    {
      PlResult first = 0;

      while (fork->sequels[first].next != fork->sequels[result].next)
        first++;
      if (first == result && fork->sequels[result].next != NULL)
        add_arrow (self, campaign, fork, fork->sequels[result].next);
    }
}

/* Level with what leads to it: higher after the first side's victory, and lower after the other's.
 */
static double
find_wish (const PlCourseChart *self, guint stop)
{
  double sum = 0;
  int count = 0;

  for (guint i = 0; i < self->legs->len; i++)
    if (get_leg (self, i)->to == stop)
      {
        guint outcomes = get_leg (self, i)->outcomes;

        sum += pl_course_chart_stop (self, get_leg (self, i)->from)->at.y - (outcomes & 1)
               + (outcomes >> 1 & 1);
        count++;
      }

  return sum / MAX (count, 1);
}

static int
compare_heights (gconstpointer a, gconstpointer b)
{
  double difference = (*(PlStop *const *) a)->at.y - (*(PlStop *const *) b)->at.y;

  return (difference > 0) - (difference < 0);
}

static double
height_of (const PlStop *stop)
{
  return (stop->id != NULL ? PL_STOP_HEIGHT : LANE_HEIGHT) + ROW_GAP;
}

/* About a middle line at 0. Returns its height. */
static double
stack_column (PlCourseChart *self, int column)
{
  g_autoptr (GPtrArray) stops = g_ptr_array_new ();
  double height = 0;
  double y;

  for (guint i = 0; i < self->stops->len; i++)
    if (pl_course_chart_stop (self, i)->column == column)
      {
        pl_course_chart_stop (self, i)->at =
            (PlSpot){ column * (PL_STOP_WIDTH + COLUMN_GAP), find_wish (self, i) };
        height += height_of (pl_course_chart_stop (self, i));
        g_ptr_array_add (stops, pl_course_chart_stop (self, i));
      }

  g_ptr_array_sort (stops, compare_heights);
  y = -height / 2;
  for (guint i = 0; i < stops->len; i++)
    {
      PlStop *stop = g_ptr_array_index (stops, i);

      stop->at.y = y + height_of (stop) / 2;
      y += height_of (stop);
    }

  return height;
}

static void
place_stops (PlCourseChart *self)
{
  double linked = 0;
  double height;
  int n_loose = 0;

  for (int column = 0; (height = stack_column (self, column)) > 0; column++)
    linked = MAX (linked, height);

  for (guint i = 0; i < self->stops->len; i++)
    {
      PlStop *stop = pl_course_chart_stop (self, i);
      int row = n_loose / LOOSE_COLUMNS;

      if (stop->column != PL_NONE)
        stop->at.y += linked / 2;
      else
        stop->at = (PlSpot){ n_loose++ % LOOSE_COLUMNS * (PL_STOP_WIDTH + ROW_GAP),
                             linked + (row + 0.5) * height_of (stop) };
      self->size.x = MAX (self->size.x, stop->at.x + PL_STOP_WIDTH);
      self->size.y = MAX (self->size.y, stop->at.y + height_of (stop) / 2);
    }
}

PlCourseChart *
pl_course_chart_new (const PlCampaign *campaign)
{
  const PlCourse *course = campaign->course;
  PlCourseChart *self = g_new0 (PlCourseChart, 1);

  self->stops = g_array_new (FALSE, FALSE, sizeof (PlStop));
  self->legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  for (guint i = 0; i < campaign->scenarios->len; i++)
    add_stop (self, pl_campaign_scenario (campaign, i)->id, PL_NONE);
  for (guint i = 0; i < course->finales->len; i++)
    add_stop (self, pl_course_finale (course, i)->id, PL_NONE);

  assign_columns (self, course);
  for (guint i = 0; i < course->forks->len; i++)
    add_arrows (self, campaign, pl_course_fork (course, i));
  place_stops (self);

  return self;
}

void
pl_course_chart_free (PlCourseChart *self)
{
  g_array_unref (self->stops);
  g_array_unref (self->legs);
  g_free (self);
}

/* Arrows leave a stop apart, in the order of where they go. */
static PlSpot
find_start (const PlCourseChart *self, const Leg *leg)
{
  PlSpot start = pl_course_chart_stop (self, leg->from)->at;

  start.x += PL_STOP_WIDTH;
  for (guint i = 0; i < self->legs->len; i++)
    if (get_leg (self, i)->from == leg->from && get_leg (self, i) != leg)
      start.y += pl_course_chart_stop (self, get_leg (self, i)->to)->at.y
                         < pl_course_chart_stop (self, leg->to)->at.y
                     ? 9
                     : -9;

  return start;
}

/* A side's victory is marked as its counters are, and a draw with a circle. */
static void
draw_outcomes (const Leg *leg, cairo_t *cr, PlSpot at)
{
  static const int order[] = { 0, PL_N_SIDES, 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    if ((leg->outcomes >> order[i] & 1) != 0)
      {
        gboolean is_draw = order[i] == PL_N_SIDES;

        cairo_save (cr);
        cairo_translate (cr, at.x += 11, at.y);
        cairo_rotate (cr, !is_draw && leg->colours[order[i]] == PL_COLOUR_RED ? G_PI_4 : 0);
        if (is_draw)
          cairo_arc (cr, 0, 0, 4.2, 0, 2 * G_PI);
        else
          cairo_rectangle (cr, -4, -4, 8, 8);
        pl_ink_fill_and_stroke (cr, is_draw ? 0x77767b : pl_colour_ink (leg->colours[order[i]]),
                                PL_INK_WHITE, 1);
        cairo_restore (cr);
      }
}

static void
draw_leg (const PlCourseChart *self, const Leg *leg, cairo_t *cr, PlInk ink)
{
  const PlStop *to = pl_course_chart_stop (self, leg->to);
  PlSpot start = find_start (self, leg);
  double end = to->at.x - (to->id != NULL ? 7 : 0);

  pl_ink_use (cr, ink, leg->is_taken ? 0.9 : leg->is_open ? 0.45 : 0.2);
  cairo_set_line_width (cr, leg->is_taken ? 3 : 1.5);
  cairo_set_dash (cr, (const double[]){ 4, 4 }, leg->is_taken || leg->is_open ? 0 : 2, 0);
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, start.x + 26, start.y);
  cairo_curve_to (cr, start.x + 54, start.y, end - 26, to->at.y, end, to->at.y);
  if (to->id == NULL)
    cairo_rel_line_to (cr, PL_STOP_WIDTH, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  if (to->id != NULL)
    {
      cairo_move_to (cr, end, to->at.y - 5);
      cairo_line_to (cr, to->at.x, to->at.y);
      cairo_line_to (cr, end, to->at.y + 5);
      cairo_fill (cr);
    }
  if (pl_course_chart_stop (self, leg->from)->id != NULL)
    draw_outcomes (leg, cr, start);
}

void
pl_course_chart_draw (const PlCourseChart *self, cairo_t *cr, PlInk ink)
{
  for (guint i = 0; i < self->legs->len; i++)
    draw_leg (self, get_leg (self, i), cr, ink);
}
