/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-sight-profile.h"

#include <math.h>

#include "narrate/pl-words.h"

#define MARGIN 12.0
#define HEADROOM 16.0 /* for the names of the cover */
#define BEDROCK 7.0
#define MAX_LEVEL_HEIGHT 26.0
#define N_SAMPLES 320

#define INK_EARTH 0xe0c9a0
#define INK_CONTOUR 0xa9763b
#define INK_SMOKE 0x77767b

typedef struct
{
  PlHeight heights[N_SAMPLES];
  gboolean is_smoky[N_SAMPLES];
  double step;  /* the width of a sample */
  double floor; /* where level 0 is */
  double level; /* the height of one */
} Section;

static double
x_of (const Section *self, double sample)
{
  return MARGIN + sample * self->step;
}

static double
y_of (const Section *self, double level)
{
  return self->floor - level * self->level;
}

static gboolean
is_in_smoke (const PlScreens *screens, PlPoint point)
{
  for (int i = 0; i < screens->n_screens; i++)
    {
      PlOutline smoke = pl_outline_make (screens->screens[i].corners, 4, TRUE);

      if (pl_outline_contains (&smoke, point))
        return TRUE;
    }

  return FALSE;
}

static void
cut_section (Section *self, const PlSightProfile *profile, const PlSetting *setting, PlSpot size)
{
  PlPoint from = pl_base_centre (&profile->from.base);
  PlPoint to = pl_base_centre (&profile->to.base);
  PlLength reach = 2 * pl_point_distance (from, to) / N_SAMPLES;
  int highest = MAX (profile->from.level, profile->to.level) + 1;

  for (int i = 0; i < N_SAMPLES; i++)
    {
      PlPoint point = pl_point_between (from, to, (i + 0.5) / N_SAMPLES);

      self->heights[i] = pl_sight_height_at (setting, point, reach);
      self->is_smoky[i] = is_in_smoke (&profile->screens, point);
      highest = MAX (highest, self->heights[i].top);
    }

  self->step = (size.x - 2 * MARGIN) / N_SAMPLES;
  self->floor = size.y - BEDROCK;
  self->level = MIN ((self->floor - HEADROOM) / highest, MAX_LEVEL_HEIGHT);
}

static void
draw_ground (const Section *self, cairo_t *cr, PlSpot size)
{
  cairo_move_to (cr, -1, size.y + 1);
  cairo_line_to (cr, -1, y_of (self, self->heights[0].ground));
  for (int i = 0; i < N_SAMPLES; i++)
    cairo_line_to (cr, x_of (self, i + 0.5), y_of (self, self->heights[i].ground));
  cairo_line_to (cr, size.x + 1, y_of (self, self->heights[N_SAMPLES - 1].ground));
  cairo_line_to (cr, size.x + 1, size.y + 1);
  pl_ink_fill_and_stroke (cr, INK_EARTH, INK_CONTOUR, 1);
}

/* Samples @first to @end have the same @terrain on them. */
static void
draw_block (const Section *self, cairo_t *cr, const PlTerrain *terrain, int first, int end)
{
  cairo_new_path (cr);
  for (int i = first; i < end; i++)
    cairo_line_to (cr, x_of (self, i + 0.5), y_of (self, self->heights[i].top));
  for (int i = end - 1; i >= first; i--)
    cairo_line_to (cr, x_of (self, i + 0.5), y_of (self, self->heights[i].ground));
  cairo_close_path (cr);

  if (terrain->layout != PL_LAYOUT_AREA)
    pl_ink_fill_and_stroke (cr, INK_CONTOUR, 0x7a4a1c, 1);
  else if (terrain->cover == PL_COVER_HEAVY)
    pl_ink_fill_and_stroke (cr, 0xcfc8bb, 0x6e6a68, 1);
  else
    pl_ink_fill_and_stroke (cr, 0xb3d394, 0x4d7f3a, 1);
}

/* The sample after the last that has the same terrain as @first. */
static int
end_of_run (const Section *self, int first)
{
  int end = first;

  while (end < N_SAMPLES && self->heights[end].terrain == self->heights[first].terrain)
    end++;

  return end;
}

static void
draw_cover (const Section *self, cairo_t *cr, const PlTables *tables)
{
  for (int first = 0; first < N_SAMPLES; first = end_of_run (self, first))
    if (self->heights[first].terrain != PL_TERRAIN_OPEN)
      draw_block (self, cr, pl_tables_terrain (tables, self->heights[first].terrain), first,
                  end_of_run (self, first));
}

/* Each piece of cover is named, unless the last name is in the way. */
static void
draw_names (const Section *self, cairo_t *cr, const PlTables *tables, PlSpot size)
{
  const PlLettering lettering = { "Sans", 10, PL_INK_BLACK, TRUE };
  double written_to = 0;

  for (int first = 0; first < N_SAMPLES; first = end_of_run (self, first))
    {
      int kind = self->heights[first].terrain;
      int end = end_of_run (self, first);
      const char *name = pl_words_terrain (pl_tables_terrain (tables, kind));
      double half = pl_lettering_width (&lettering, cr, name) / 2 + 3;
      double middle = CLAMP (x_of (self, (first + end) / 2.0), half, size.x - half);
      int top = 0;

      if (kind == PL_TERRAIN_OPEN || middle - half < written_to)
        continue;

      for (int i = first; i < end; i++)
        top = MAX (top, self->heights[i].top);
      pl_lettering_draw (&lettering, cr, name, (PlSpot){ middle, y_of (self, top) - 8 });
      written_to = middle + half;
    }
}

/* It goes all the way up, since nobody sees over it. */
static void
draw_smoke (const Section *self, cairo_t *cr)
{
  for (int i = 0; i < N_SAMPLES; i++)
    if (self->is_smoky[i])
      cairo_rectangle (cr, x_of (self, i), 0, self->step, y_of (self, self->heights[i].ground));

  pl_ink_use (cr, INK_SMOKE, 0.45);
  cairo_fill (cr);
}

/* Solid as far as the eye gets, and broken beyond the cross where it is stopped. */
static void
draw_line (const PlSightProfile *self, cairo_t *cr, PlSpot from, PlSpot to)
{
  const double dashes[] = { 5, 4 };
  PlPoint start = pl_base_centre (&self->from.base);
  double seen = (double) pl_point_distance (start, self->sight.at)
                / MAX (pl_point_distance (start, pl_base_centre (&self->to.base)), 1);
  double along = self->sight.is_clear ? 1 : MIN (seen, 1);
  PlSpot stop = { from.x + along * (to.x - from.x), from.y + along * (to.y - from.y) };

  cairo_new_path (cr);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, stop.x, stop.y);
  pl_ink_stroke_with_halo (cr, PL_INK_GREEN, 2);

  if (!self->sight.is_clear)
    {
      cairo_move_to (cr, stop.x, stop.y);
      cairo_line_to (cr, to.x, to.y);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      pl_ink_stroke_with_halo (cr, PL_INK_RED, 2);
      cairo_set_dash (cr, NULL, 0, 0);
    }

  cairo_arc (cr, from.x, from.y, 3, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc (cr, to.x, to.y, 3, 0, 2 * G_PI);
  pl_ink_fill_and_stroke (cr, PL_INK_WHITE, PL_INK_BLACK, 1.5);

  if (!self->sight.is_clear)
    {
      cairo_move_to (cr, stop.x - 5, stop.y - 5);
      cairo_rel_line_to (cr, 10, 10);
      cairo_move_to (cr, stop.x + 5, stop.y - 5);
      cairo_rel_line_to (cr, -10, 10);
      pl_ink_stroke_with_halo (cr, PL_INK_RED, 2.5);
    }
}

void
pl_sight_profile_draw (const PlSightProfile *self,
                       cairo_t *cr,
                       const PlSetting *setting,
                       PlSpot size)
{
  Section section;

  cut_section (&section, self, setting, size);

  cairo_save (cr);
  cairo_new_path (cr);
  pl_ink_add_pill (cr, 0, 0, size.x, size.y, 5);
  cairo_clip (cr);
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_paint (cr);

  draw_smoke (&section, cr);
  draw_ground (&section, cr, size);
  draw_cover (&section, cr, setting->tables);
  draw_line (self, cr, (PlSpot){ x_of (&section, 0), y_of (&section, self->from.level + 0.5) },
             (PlSpot){ x_of (&section, N_SAMPLES), y_of (&section, self->to.level + 0.5) });
  draw_names (&section, cr, setting->tables, size);
  cairo_restore (cr);
}

void
pl_sight_profile_draw_plan (const PlSightProfile *self,
                            cairo_t *cr,
                            const PlViewport *viewport,
                            const char *tag)
{
  const PlLettering lettering = { "Sans Bold", 12, PL_INK_WHITE };
  PlSpot from = pl_viewport_project (viewport, pl_base_centre (&self->from.base));
  PlSpot to = pl_viewport_project (viewport, pl_base_centre (&self->to.base));
  PlSpot middle = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
  gboolean is_steep = fabs (to.y - from.y) > fabs (to.x - from.x);
  double upwards =
      to.x >= from.x ? atan2 (to.y - from.y, to.x - from.x) : atan2 (from.y - to.y, from.x - to.x);

  cairo_save (cr);
  draw_line (self, cr, from, to);
  if (tag != NULL)
    pl_lettering_draw_tag (&lettering, cr, tag, pl_spot_ahead (middle, upwards, is_steep ? 34 : 20),
                           PL_INK_BLACK);
  cairo_restore (cr);
}
