/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/pl-report-pdf.h"

#include <cairo-pdf.h>

#include "draw/pl-ink.h"
#include "draw/pl-map-sheet.h"
#include "draw/pl-output.h"
#include "draw/pl-overlay.h"
#include "draw/pl-trend-chart.h"

/* The page is laid out in these units, and then scaled. */
#define PAGE_WIDTH 840.0
#define PAGE_HEIGHT 1188.0
#define A4_POINTS 841.89
#define MARGIN 72.0
#define WIDTH (PAGE_WIDTH - 2 * MARGIN)
#define GUTTER 18.0
#define HALF ((WIDTH - GUTTER) / 2)

#define CELL_PADDING 3.5
#define MAX_COLUMNS 8
#define CHART_HEIGHT 200.0
#define INK_GREY 0x5e5c64

/* A map is drawn this wide, as on a small screen, and then reduced. */
#define MAP_WIDTH 680.0

typedef struct
{
  PlLettering lettering;
  double above; /* the space before it */
  double needs; /* the room that it must have below it, or else start a page */
  double indent;
} Style;

static const Style styles[] = {
  [PL_BLOCK_TITLE] = { { "Serif Bold", 30, PL_INK_BLACK } },
  [PL_BLOCK_LEAD] = { { "Serif Bold", 18, PL_INK_BLUE }, 18 },
  [PL_BLOCK_HEADING] = { { "Serif Bold", 16, PL_INK_BLACK }, 22, 100 },
  [PL_BLOCK_TEXT] = { { "Serif", 13, PL_INK_BLACK }, 9 },
  [PL_BLOCK_NOTE] = { { "Sans", 11, INK_GREY }, 4 },
  [PL_BLOCK_ITEM] = { { "Sans", 12, PL_INK_BLACK }, 4, 0, 16 },
};
static const PlLettering cell_lettering = { "Sans", 12, PL_INK_BLACK };
static const PlLettering small_heading = { "Sans Bold", 11, INK_GREY };

typedef struct
{
  const PlReport *report;
  cairo_t *cr;
  int page;
  double y;
} Press;

/* @width is PL_NONE for one line. */
static PangoLayout *
lay_out (const Press *self, const PlLettering *lettering, const char *text, double width)
{
  PangoLayout *layout = pl_lettering_lay_out (lettering, self->cr, text);

  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_context_changed (layout);
  pango_layout_set_width (layout, width < 0 ? -1 : (int) (width * PANGO_SCALE));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  return layout;
}

static PlSpot
measure (PangoLayout *layout)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);

  return (PlSpot){ width, height };
}

static void
show (const Press *self, PangoLayout *layout, PlInk ink, double x, double y)
{
  pl_ink_use (self->cr, ink, 1);
  cairo_move_to (self->cr, x, y);
  pango_cairo_show_layout (self->cr, layout);
  cairo_new_path (self->cr);
}

static void
end_page (Press *self)
{
  const PlLettering *note = &styles[PL_BLOCK_NOTE].lettering;
  g_autofree char *digits = g_strdup_printf ("%d", self->page);
  g_autoptr (PangoLayout) title = lay_out (self, note, self->report->campaign->title, WIDTH - 60);
  g_autoptr (PangoLayout) number = lay_out (self, note, digits, WIDTH);

  pango_layout_set_ellipsize (title, PANGO_ELLIPSIZE_END);
  pango_layout_set_alignment (number, PANGO_ALIGN_RIGHT);
  show (self, title, INK_GREY, MARGIN, PAGE_HEIGHT - MARGIN + 22);
  show (self, number, INK_GREY, MARGIN, PAGE_HEIGHT - MARGIN + 22);
  cairo_show_page (self->cr);
  self->page++;
  self->y = MARGIN;
}

/* Returns whether that took a new page. */
static gboolean
make_room (Press *self, double height)
{
  gboolean is_full = self->y > MARGIN && self->y + height > PAGE_HEIGHT - MARGIN;

  if (is_full)
    end_page (self);

  return is_full;
}

/* Line by line, so that a long text flows on to the next page. */
static void
print_text (Press *self, const PlBlock *block)
{
  const Style *style = &styles[block->kind];
  g_autoptr (PangoLayout) layout =
      lay_out (self, &style->lettering, block->text, WIDTH - style->indent);

  if (block->kind == PL_BLOCK_TITLE)
    {
      g_autofree char *link = g_strdup_printf ("page=%d", self->page + (self->y > MARGIN));

      make_room (self, PAGE_HEIGHT);
      cairo_pdf_surface_add_outline (cairo_get_target (self->cr), CAIRO_PDF_OUTLINE_ROOT,
                                     block->text, link, 0);
    }
  self->y += style->above;
  make_room (self, style->needs);

  for (int i = 0; i < pango_layout_get_line_count (layout); i++)
    {
      make_room (self, style->lettering.size * 1.35);
      pl_ink_use (self->cr, style->lettering.ink, 1);
      if (i == 0 && block->kind == PL_BLOCK_ITEM)
        {
          cairo_arc (self->cr, MARGIN + 5, self->y + 8, 1.8, 0, 2 * G_PI);
          cairo_fill (self->cr);
        }
      cairo_move_to (self->cr, MARGIN + style->indent, self->y + style->lettering.size);
      pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (layout, i));
      cairo_new_path (self->cr);
      self->y += style->lettering.size * 1.35;
    }
}

/* Figures get the room that they need, and words share what is left. */
static void
fit_columns (const Press *self, const PlBlock *table, guint n_columns, double *widths)
{
  double spare = WIDTH - GUTTER * (n_columns - 1);
  double words = 0;

  for (guint i = 0; i < table->cells->len; i++)
    {
      g_autoptr (PangoLayout) cell = lay_out (
          self, i < n_columns ? &small_heading : &cell_lettering,
          g_ptr_array_index (table->cells, i), table->text[i % n_columns] == 'r' ? 180 : HALF);

      widths[i % n_columns] = MAX (widths[i % n_columns], measure (cell).x + 2);
    }

  for (guint i = 0; i < n_columns; i++)
    if (table->text[i] == 'r')
      spare -= widths[i];
    else
      words += widths[i] = MAX (widths[i], 150);
  for (guint i = 0; i < n_columns; i++)
    widths[i] *= table->text[i] == 'r' ? 1 : spare / words;
}

static void
print_row (Press *self, const PlBlock *table, const double *widths, guint row)
{
  const PlLettering *lettering = row == 0 ? &small_heading : &cell_lettering;
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_columns = (guint) strlen (table->text);
  double height = 0;
  double x = MARGIN;

  for (guint i = 0; i < n_columns; i++)
    {
      PangoLayout *cell = lay_out (
          self, lettering, g_ptr_array_index (table->cells, row * n_columns + i), widths[i]);

      pango_layout_set_alignment (cell,
                                  table->text[i] == 'r' ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
      if (pango_layout_get_character_count (cell) > 0)
        height = MAX (height, measure (cell).y + 2 * CELL_PADDING);
      g_ptr_array_add (cells, cell);
    }

  if (make_room (self, height) && row > 0)
    print_row (self, table, widths, 0);
  for (guint i = 0; i < n_columns; x += widths[i++] + GUTTER)
    show (self, g_ptr_array_index (cells, i), lettering->ink, x, self->y + CELL_PADDING);

  self->y += height;
  pl_ink_use (self->cr, PL_INK_BLACK, row == 0 ? 0.8 : 0.15);
  cairo_rectangle (self->cr, MARGIN, self->y - 0.4, WIDTH, 0.8);
  cairo_fill (self->cr);
}

static void
print_table (Press *self, const PlBlock *table)
{
  guint n_columns = (guint) strlen (table->text);
  double widths[MAX_COLUMNS] = { 0 };

  g_assert (n_columns > 0 && n_columns <= MAX_COLUMNS);
  fit_columns (self, table, n_columns, widths);
  for (guint row = 0; row < table->cells->len / n_columns; row++)
    print_row (self, table, widths, row);
}

static void
print_trends (Press *self)
{
  g_autoptr (PlTrendChart) chart = pl_trend_chart_new (self->report->campaign, NULL);

  self->y += 22;
  make_room (self, CHART_HEIGHT);
  for (PlTrend trend = PL_TREND_STRENGTH; trend <= PL_TREND_QUALITY; trend++)
    {
      cairo_save (self->cr);
      cairo_translate (self->cr, MARGIN + trend * (HALF + GUTTER), self->y);
      pl_trend_chart_draw (chart, trend, self->cr, (PlSpot){ HALF, CHART_HEIGHT }, PL_INK_BLACK);
      cairo_restore (self->cr);
    }
  self->y += CHART_HEIGHT;
}

/* The ground is recorded once, and so is in the file only once. */
static cairo_surface_t *
record_ground (const PlSetting *setting, const PlViewport *viewport, PlSpot size)
{
  cairo_surface_t *ground = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, size.x, size.y });
  cairo_t *cr = cairo_create (ground);

  pl_map_sheet_draw (cr, viewport, setting->scenario, setting->tables);
  cairo_destroy (cr);

  return ground;
}

/* Two abreast. Returns how many blocks there were. */
static guint
print_maps (Press *self, guint first)
{
  const PlSetting *setting = &pl_report_block (self->report, first)->battle->setting;
  const PlMap *map = &setting->scenario->map;
  PlSpot size = { MAP_WIDTH,
                  MIN (MAP_WIDTH * map->height / map->width, MAP_WIDTH) + PL_MAP_SHEET_MARGIN };
  PlViewport viewport = pl_map_sheet_fit (map, size.x, size.y);
  cairo_surface_t *ground = record_ground (setting, &viewport, size);
  double height = size.y * HALF / MAP_WIDTH + 34;
  guint count = 0;

  for (; first + count < self->report->blocks->len
         && pl_report_block (self->report, first + count)->kind == PL_BLOCK_MAP;
       count++)
    {
      const PlBlock *block = pl_report_block (self->report, first + count);
      g_autoptr (PangoLayout) caption = lay_out (self, &small_heading, block->text, HALF);
      double x = MARGIN + count % 2 * (HALF + GUTTER);

      if (count % 2 == 0)
        {
          make_room (self, height);
          self->y += height;
        }
      show (self, caption, INK_GREY, x, self->y - height + 18);

      cairo_save (self->cr);
      cairo_translate (self->cr, x, self->y - height + 34);
      cairo_scale (self->cr, HALF / MAP_WIDTH, HALF / MAP_WIDTH);
      cairo_set_source_surface (self->cr, ground, 0, 0);
      cairo_rectangle (self->cr, 0, 0, size.x, size.y);
      cairo_clip (self->cr);
      cairo_paint (self->cr);
      pl_overlay_draw_battle (self->cr, &viewport, self->report->campaign, setting->scenario,
                              block->state);
      cairo_restore (self->cr);
    }
  cairo_surface_destroy (ground);

  return count;
}

GBytes *
pl_report_pdf_make (const PlReport *report, GError **error)
{
  const double scale = A4_POINTS / PAGE_HEIGHT;
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_surface_t *surface = pl_output_new_pdf (output, (PlSpot){ PAGE_WIDTH * scale, A4_POINTS },
                                                pl_report_block (report, 0)->text);
  Press self = { report, cairo_create (surface), 1, MARGIN };

  cairo_scale (self.cr, scale, scale);
  for (guint i = 0; i < report->blocks->len; i++)
    {
      const PlBlock *block = pl_report_block (report, i);

      if (block->kind == PL_BLOCK_MAP)
        i += print_maps (&self, i) - 1;
      else if (block->kind == PL_BLOCK_TRENDS)
        print_trends (&self);
      else if (block->kind == PL_BLOCK_TABLE)
        print_table (&self, block);
      else
        print_text (&self, block);
    }
  end_page (&self);
  cairo_destroy (self.cr);

  return pl_output_finish (surface, error) ? g_string_free_to_bytes (g_steal_pointer (&output))
                                           : NULL;
}
