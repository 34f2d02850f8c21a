/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-org-chart.h"

#include <math.h>
#include <pango/pangocairo.h>

#include "narrate/pl-force-words.h"

#define MARGIN 20
#define NARROWEST_COLUMN 132
#define WIDEST_COLUMN 180
#define SIDE_HEIGHT 54
#define FORMATION_HEIGHT 78
#define FORMATION_SYMBOL 44
#define UNIT_SYMBOL 34
#define DROP 12 /* from a row's line to its symbols */
#define SYMBOL_HEIGHT 54
#define NAME_HEIGHT 32
#define LINE_HEIGHT 14
#define MAX_TYPES 6
#define GAP 14

#define INK_LINES 0x77767b
#define INK_DETAILS 0x5e5c64

typedef struct
{
  PlElement element;
  double x, y, width, height;
} Box;

typedef struct
{
  PlSpot from, to;
} Line;

struct _PlOrgChart
{
  PlCampaign *campaign;
  double width, height;
  double column; /* the width of the units that are being laid out */
  GArray *boxes;
  GArray *lines;
};

static void
add_line (PlOrgChart *self, double x1, double y1, double x2, double y2)
{
  Line line = { { floor (x1) + 0.5, floor (y1) + 0.5 }, { floor (x2) + 0.5, floor (y2) + 0.5 } };

  g_array_append_val (self->lines, line);
}

static double
measure_unit (const PlOrgChart *self, const PlElement *unit)
{
  g_auto (PlStrength) strength = pl_strength_of (self->campaign, unit);

  return SYMBOL_HEIGHT + NAME_HEIGHT + MIN (strength.types->len, MAX_TYPES) * LINE_HEIGHT + 4;
}

/* The units hang from a line that starts at @left. */
static void
lay_out_row (PlOrgChart *self, const PlElement *units, guint n_units, double first_x, double left)
{
  double tallest = 0;

  add_line (self, left, self->height, first_x + (n_units - 0.5) * self->column, self->height);
  for (guint i = 0; i < n_units; i++)
    {
      Box box = { units[i], first_x + i * self->column, self->height + DROP, self->column,
                  measure_unit (self, &units[i]) };

      add_line (self, box.x + box.width / 2, self->height, box.x + box.width / 2, box.y);
      g_array_append_val (self->boxes, box);
      tallest = MAX (tallest, box.height);
    }

  self->height += DROP + tallest + GAP;
}

/* Rows are of even length, and where there are several a line joins them down the left. */
static void
lay_out_units (PlOrgChart *self, const PlElement *units, guint n_units)
{
  guint room = (guint) MAX ((self->width - 2 * MARGIN) / NARROWEST_COLUMN, 1);
  guint n_rows = (n_units + room - 1) / room;
  guint n_columns = (n_units + n_rows - 1) / n_rows;
  double column =
      2
      * floor (CLAMP ((self->width - 2 * MARGIN) / n_columns, NARROWEST_COLUMN, WIDEST_COLUMN) / 2);
  double first_x = round ((self->width - n_columns * column) / 2);
  double left = n_rows > 1 ? first_x - 6 : first_x + column / 2;
  double top = self->height;

  self->column = column;

  for (guint first = 0; first < n_units; first += n_columns)
    {
      add_line (self, left, top, left, self->height);
      top = self->height;
      lay_out_row (self, units + first, MIN (n_columns, n_units - first), first_x, left);
    }

  self->height += GAP;
}

static void
lay_out_formation (PlOrgChart *self, const PlElement *formation)
{
  g_autoptr (GArray) units = pl_element_list_children (formation);
  double middle = round (self->width / 2);
  Box box = { *formation, middle - FORMATION_SYMBOL, self->height,
              middle + FORMATION_SYMBOL - MARGIN, FORMATION_HEIGHT - GAP };

  g_array_append_val (self->boxes, box);
  self->height += FORMATION_HEIGHT;
  if (units->len == 0)
    return;

  add_line (self, middle, box.y + box.height - GAP, middle, self->height);
  lay_out_units (self, &g_array_index (units, PlElement, 0), units->len);
}

static void
lay_out_side (PlOrgChart *self, const PlElement *side)
{
  g_autoptr (GArray) children = pl_element_list_children (side);
  Box box = { *side, MARGIN, self->height, self->width - 2 * MARGIN, SIDE_HEIGHT - GAP };
  guint n_formations = side->side->formations->len;

  g_array_append_val (self->boxes, box);
  self->height += SIDE_HEIGHT;

  for (guint i = 0; i < n_formations; i++)
    lay_out_formation (self, &g_array_index (children, PlElement, i));
  if (children->len > n_formations)
    lay_out_units (self, &g_array_index (children, PlElement, n_formations),
                   children->len - n_formations);
}

PlOrgChart *
pl_org_chart_new (const PlCampaign *campaign, PlId root, double width)
{
  PlOrgChart *self = g_new (PlOrgChart, 1);
  const PlFormation *formation = pl_roster_find_formation (campaign->roster, root);
  PlElement element;

  *self = (PlOrgChart){ g_atomic_rc_box_acquire ((PlCampaign *) campaign),
                        width,
                        MARGIN,
                        0,
                        g_array_new (FALSE, FALSE, sizeof (Box)),
                        g_array_new (FALSE, FALSE, sizeof (Line)) };

  if (formation != NULL)
    {
      element = pl_element_of_formation (formation);
      lay_out_formation (self, &element);
    }

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    {
      element = pl_element_of_side (g_ptr_array_index (campaign->roster->sides, i));
      if (root == 0 || root == element.id)
        lay_out_side (self, &element);
    }

  return self;
}

void
pl_org_chart_free (PlOrgChart *self)
{
  pl_campaign_unref (self->campaign);
  g_array_unref (self->boxes);
  g_array_unref (self->lines);
  g_free (self);
}

double
pl_org_chart_height (const PlOrgChart *self)
{
  return self->height;
}

PlId
pl_org_chart_find (const PlOrgChart *self, PlSpot spot)
{
  for (guint i = 0; i < self->boxes->len; i++)
    {
      const Box *box = &g_array_index (self->boxes, Box, i);

      if (spot.x >= box->x && spot.x < box->x + box->width && spot.y >= box->y
          && spot.y < box->y + box->height)
        return box->element.id;
    }

  return 0;
}

gboolean
pl_org_chart_locate (const PlOrgChart *self, PlId id, double *top, double *bottom)
{
  for (guint i = 0; i < self->boxes->len; i++)
    {
      const Box *box = &g_array_index (self->boxes, Box, i);

      if (box->element.id == id)
        {
          *top = box->y - MARGIN;
          *bottom = box->y + box->height + MARGIN;

          /* What is under a side or a formation belongs with it. */
          for (guint j = i + 1;
               j < self->boxes->len
               && g_array_index (self->boxes, Box, j).element.tier > box->element.tier;
               j++)
            *bottom = g_array_index (self->boxes, Box, j).y
                      + g_array_index (self->boxes, Box, j).height + MARGIN;
          return TRUE;
        }
    }

  return FALSE;
}

/* In at most @n_lines from @corner. Returns the height that it took. */
static double
draw_text (cairo_t *cr,
           const PlLettering *lettering,
           const char *text,
           PlSpot corner,
           double width,
           int n_lines,
           PangoAlignment alignment)
{
  g_autoptr (PangoLayout) layout = pl_lettering_lay_out (lettering, cr, text);
  int height;

  pango_layout_set_width (layout, (int) (MAX (width, 1) * PANGO_SCALE));
  pango_layout_set_height (layout, -n_lines);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_pixel_size (layout, NULL, &height);

  cairo_move_to (cr, round (corner.x), round (corner.y));
  pl_ink_use (cr, lettering->ink, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  return height;
}

static void
draw_side (const Box *box, const PlStrength *strength, cairo_t *cr)
{
  const PlLettering title = { "Sans Bold", 19, pl_colour_ink (box->element.side->colour) };
  const PlLettering details = { "Sans", 12, INK_DETAILS };
  g_autofree char *totals = pl_force_words_totals (strength);
  double totals_width = pl_lettering_width (&details, cr, totals);

  draw_text (cr, &title, box->element.side->name, (PlSpot){ box->x + 6, box->y + 8 },
             box->width - totals_width - 2 * GAP, 1, PANGO_ALIGN_LEFT);
  draw_text (cr, &details, totals, (PlSpot){ box->x, box->y + 15 }, box->width - 6, 1,
             PANGO_ALIGN_RIGHT);
  cairo_rectangle (cr, box->x, box->y + box->height - 2, box->width, 2);
  pl_ink_use (cr, title.ink, 1);
  cairo_fill (cr);
}

static void
draw_formation (const PlOrgChart *self, const Box *box, const PlStrength *strength, cairo_t *cr)
{
  const PlLettering title = { "Sans Bold", 15, PL_INK_BLACK };
  const PlLettering details = { "Sans", 12, INK_DETAILS };
  const char *commander = box->element.formation->remarks.commander;
  PlUnitSymbol symbol = pl_unit_symbol_make (self->campaign, &box->element);
  g_autofree char *totals = pl_force_words_totals (strength);
  PlSpot text = { box->x + 1.8 * FORMATION_SYMBOL, box->y + (commander != NULL ? 10 : 18) };
  double width = box->x + box->width - text.x;

  pl_unit_symbol_draw (&symbol, cr, (PlSpot){ box->x + FORMATION_SYMBOL + 0.5, box->y + 38.5 },
                       FORMATION_SYMBOL, PL_INK_BLACK);
  text.y += draw_text (cr, &title, box->element.formation->name, text, width, 1, PANGO_ALIGN_LEFT);
  if (commander != NULL)
    text.y += draw_text (cr, &details, commander, text, width, 1, PANGO_ALIGN_LEFT);
  draw_text (cr, &details, totals, text, width, 1, PANGO_ALIGN_LEFT);
}

static void
draw_unit (const PlOrgChart *self, const Box *box, const PlStrength *strength, cairo_t *cr)
{
  const PlLettering title = { "Sans Bold", 11, PL_INK_BLACK };
  const PlLettering details = { "Sans", 10, INK_DETAILS };
  PlUnitSymbol symbol = pl_unit_symbol_make (self->campaign, &box->element);
  double centre = box->y + 3 + pl_unit_symbol_ascent (symbol.counter.colour, UNIT_SYMBOL);
  PlSpot text = { box->x + 3, centre + pl_counter_descent (&symbol.counter, UNIT_SYMBOL) + 4 };

  pl_unit_symbol_draw (&symbol, cr, (PlSpot){ box->x + box->width / 2 + 0.5, round (centre) + 0.5 },
                       UNIT_SYMBOL, PL_INK_BLACK);
  text.y += 2
            + draw_text (cr, &title, box->element.unit->name, text, box->width - 6, 2,
                         PANGO_ALIGN_CENTER);

  for (guint i = 0; i < MIN (strength->types->len, MAX_TYPES); i++, text.y += LINE_HEIGHT)
    {
      g_autofree char *line =
          i + 1 == MAX_TYPES && strength->types->len > MAX_TYPES
              ? g_strdup ("…")
              : pl_force_words_count (self->campaign,
                                      &g_array_index (strength->types, PlTypeCount, i));

      draw_text (cr, &details, line, text, box->width - 6, 1, PANGO_ALIGN_CENTER);
    }
}

static void
draw_box (const PlOrgChart *self, const Box *box, cairo_t *cr, const GArray *marked)
{
  g_auto (PlStrength) strength = pl_strength_of (self->campaign, &box->element);

  for (guint i = 0; i < marked->len; i++)
    if (g_array_index (marked, PlId, i) == box->element.id)
      {
        pl_ink_add_pill (cr, box->x, box->y, box->width, box->height, 8);
        pl_ink_use (cr, PL_INK_AMBER, 0.3);
        cairo_fill (cr);
      }

  if (box->element.tier == PL_TIER_SIDE)
    draw_side (box, &strength, cr);
  else if (box->element.tier == PL_TIER_FORMATION)
    draw_formation (self, box, &strength, cr);
  else
    draw_unit (self, box, &strength, cr);
}

void
pl_org_chart_draw (const PlOrgChart *self, cairo_t *cr, const GArray *marked)
{
  PlSpot from;
  PlSpot to;

  cairo_clip_extents (cr, &from.x, &from.y, &to.x, &to.y);
  pl_ink_use (cr, PL_INK_PAPER, 1);
  cairo_paint (cr);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      if (line->to.y >= from.y && line->from.y <= to.y)
        {
          cairo_move_to (cr, line->from.x, line->from.y);
          cairo_line_to (cr, line->to.x, line->to.y);
        }
    }
  pl_ink_use (cr, INK_LINES, 1);
  cairo_set_line_width (cr, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_stroke (cr);

  for (guint i = 0; i < self->boxes->len; i++)
    {
      const Box *box = &g_array_index (self->boxes, Box, i);

      if (box->y + box->height >= from.y && box->y <= to.y)
        draw_box (self, box, cr, marked);
    }
}
