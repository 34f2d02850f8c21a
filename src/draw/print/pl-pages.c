/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "draw/print/pl-pages.h"

#include "draw/pl-output.h"
#include "draw/pl-trend-chart.h"
#include "draw/print/pl-cutout-print.h"
#include "draw/print/pl-map-print.h"
#include "draw/print/pl-table-print.h"
#include <cairo-pdf.h>

#define POINTS (72 / PL_PRESS_INCH)
#define CHART_HEIGHT 200.0

/* A card is shrunk by a step at a time, until its text would be under 6 points. */
#define ZOOM_STEP 0.05
#define MOST_ZOOM_STEPS 5

static const PlTerm papers[] = { { "a4" }, { "letter" } };
const PlVocabulary pl_papers = PL_VOCABULARY (papers);

typedef struct
{
  char *text;
  guint page;
  gboolean is_part;
} Bookmark;

struct _PlPages
{
  GPtrArray *recordings;
  GArray *bookmarks;
  PlSpot paper;
  char *title;
};

typedef struct
{
  PlLettering lettering;
  double above;
  double indent;
} Style;

static const Style styles[] = {
  [PL_BLOCK_TITLE] = { { "Serif Bold", 28, PL_INK_BLACK } },
  [PL_BLOCK_CARD] = { { "Serif Bold", 28, PL_INK_BLACK } },
  [PL_BLOCK_LEAD] = { { "Serif Bold", 17, PL_INK_BLUE }, 12 },
  [PL_BLOCK_HEADING] = { { "Serif Bold", 15, PL_INK_BLACK }, 16 },
  [PL_BLOCK_TEXT] = { { "Serif", 13, PL_INK_BLACK }, 6 },
  [PL_BLOCK_NOTE] = { { "Sans", 10, PL_INK_GREY }, 4 },
  [PL_BLOCK_ITEM] = { { "Sans", 11, PL_INK_BLACK }, 4, 16 },
};

static gboolean
starts_page (const PlBlock *block)
{
  return block->kind == PL_BLOCK_TITLE || block->kind == PL_BLOCK_CARD;
}

/* Line by line, so that a long text flows on to the next page. */
static void
print_text (PlPress *press, const PlBlock *block, double kept_with)
{
  const Style *style = &styles[block->kind];
  double leading = style->lettering.size * 1.35;
  g_autoptr (PangoLayout) layout =
      pl_press_lay_out (press, &style->lettering, block->text, press->width - style->indent);

  press->y += press->y > press->top ? style->above : 0;
  pl_press_make_room (press, leading + kept_with);

  for (int i = 0; i < pango_layout_get_line_count (layout); i++)
    {
      pl_press_make_room (press, leading);
      pl_ink_use (press->cr, style->lettering.ink, 1);

      if (i == 0 && block->kind == PL_BLOCK_ITEM)
        {
          cairo_arc (press->cr, press->left + 5, press->y + 7, 1.8, 0, 2 * G_PI);
          cairo_fill (press->cr);
        }

      cairo_move_to (press->cr, press->left + style->indent, press->y + style->lettering.size);
      pango_cairo_show_layout_line (press->cr, pango_layout_get_line_readonly (layout, i));
      cairo_new_path (press->cr);
      press->y += leading;
    }

  if (starts_page (block))
    {
      pl_press_shade (press, press->y + 1, 2.5, 0.85);
      press->y += 8;
    }
}

static void
print_trends (PlPress *press, const PlCampaign *campaign)
{
  g_autoptr (PlTrendChart) chart = pl_trend_chart_new (campaign, NULL);
  double half = (press->width - PL_PRESS_GUTTER) / 2;

  press->y += 22;
  pl_press_make_room (press, CHART_HEIGHT);

  for (PlTrend trend = PL_TREND_STRENGTH; trend <= PL_TREND_QUALITY; trend++)
    {
      cairo_save (press->cr);
      cairo_translate (press->cr, press->left + trend * (half + PL_PRESS_GUTTER), press->y);
      pl_trend_chart_draw (chart, trend, press->cr, (PlSpot){ half, CHART_HEIGHT }, PL_INK_BLACK);
      cairo_restore (press->cr);
    }

  press->y += CHART_HEIGHT;
}

/* The room that a heading needs under it. */
static double
measure_start (const PlPress *press, const PlBlock *block)
{
  if (block->kind == PL_BLOCK_TABLE)
    return pl_table_print_measure_start (press, block) + 8;

  return block->kind == PL_BLOCK_CUTOUTS ? pl_cutout_print_measure_start (press, block->cutouts)
                                         : 60;
}

/* Prints a title and all that is under it, and returns the index of the block after those. */
static guint
print_sheet (PlPress *press, const PlReport *report, guint first)
{
  guint i = first;

  press->n_columns = 1;
  pl_press_start_page (press);

  for (; i < report->blocks->len; i++)
    {
      const PlBlock *block = pl_report_block (report, i);

      if (block->kind == PL_BLOCK_PART || (i > first && starts_page (block)))
        break;

      if (block->kind == PL_BLOCK_MAP)
        i += pl_map_print_turns (press, report, i) - 1;
      else if (block->kind == PL_BLOCK_PLAN || block->kind == PL_BLOCK_LAYOUT)
        pl_map_print_sheet (press, report->campaign, block);
      else if (block->kind == PL_BLOCK_TRENDS)
        print_trends (press, report->campaign);
      else if (block->kind == PL_BLOCK_TABLE)
        pl_table_print (press, block);
      else if (block->kind == PL_BLOCK_CUTOUTS)
        pl_cutout_print (press, block->cutouts);
      else if (block->kind == PL_BLOCK_COLUMNS)
        pl_press_start_column (press);
      else
        print_text (press, block,
                    block->kind == PL_BLOCK_HEADING && i + 1 < report->blocks->len
                        ? measure_start (press, block + 1)
                        : 0);
    }

  pl_press_end_page (press);
  return i;
}

/* One that will not go on a page at any size runs on at full size. */
static guint
print_card (PlPress *press, const PlReport *report, guint first)
{
  guint n_pages = press->pages->len;

  for (int step = 0; step <= MOST_ZOOM_STEPS; step++)
    {
      guint end;

      press->zoom = 1 - step * ZOOM_STEP;
      end = print_sheet (press, report, first);
      press->zoom = 1;

      if (press->pages->len == n_pages + 1)
        return end;
      g_ptr_array_set_size (press->pages, (int) n_pages);
    }

  return print_sheet (press, report, first);
}

static void
clear_bookmark (gpointer data)
{
  g_free (((Bookmark *) data)->text);
}

PlPages *
pl_pages_new (const PlReport *report, PlPaper paper)
{
  PlPages *self = g_atomic_rc_box_new (PlPages);
  PlPress press = { g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy),
                    paper == PL_PAPER_A4 ? (PlSpot){ 840, 1188 }
                                         : (PlSpot){ 8.5 * PL_PRESS_INCH, 11 * PL_PRESS_INCH },
                    .foot = report->campaign->title, .zoom = 1 };

  *self = (PlPages){ press.pages, g_array_new (FALSE, FALSE, sizeof (Bookmark)), press.paper,
                     g_strdup (pl_report_block (report, 0)->text) };
  g_array_set_clear_func (self->bookmarks, clear_bookmark);

  for (guint i = 0; i < report->blocks->len;)
    {
      const PlBlock *block = pl_report_block (report, i);

      g_array_append_vals (
          self->bookmarks,
          &(Bookmark){ g_strdup (block->text), press.pages->len, block->kind == PL_BLOCK_PART }, 1);

      if (block->kind == PL_BLOCK_PART)
        press.head = pl_report_block (report, i++)->text;
      else
        i = (block->kind == PL_BLOCK_CARD ? print_card : print_sheet) (&press, report, i);
    }

  return self;
}

PlPages *
pl_pages_ref (PlPages *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_pages (gpointer data)
{
  PlPages *self = data;

  g_ptr_array_unref (self->recordings);
  g_array_unref (self->bookmarks);
  g_free (self->title);
}

void
pl_pages_unref (PlPages *self)
{
  g_atomic_rc_box_release_full (self, clear_pages);
}

int
pl_pages_count (const PlPages *self)
{
  return (int) self->recordings->len;
}

PlSpot
pl_pages_size (const PlPages *self)
{
  return (PlSpot){ self->paper.x * POINTS, self->paper.y * POINTS };
}

void
pl_pages_draw (const PlPages *self, int page, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, POINTS, POINTS);
  cairo_set_source_surface (cr, g_ptr_array_index (self->recordings, page), 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

GBytes *
pl_pages_to_pdf (const PlPages *self, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);
  cairo_surface_t *surface = pl_output_new_pdf (output, pl_pages_size (self), self->title);
  cairo_t *cr = cairo_create (surface);
  int part = CAIRO_PDF_OUTLINE_ROOT;

  for (int i = 0; i < pl_pages_count (self); i++)
    {
      pl_pages_draw (self, i, cr);
      cairo_show_page (cr);
    }

  for (guint i = 0; i < self->bookmarks->len; i++)
    {
      const Bookmark *bookmark = &g_array_index (self->bookmarks, Bookmark, i);
      g_autofree char *link = g_strdup_printf ("page=%u", bookmark->page + 1);
      int id = cairo_pdf_surface_add_outline (
          surface, bookmark->is_part ? CAIRO_PDF_OUTLINE_ROOT : part, bookmark->text, link, 0);

      part = bookmark->is_part ? id : part;
    }

  cairo_destroy (cr);
  return pl_output_finish (surface, error) ? g_string_free_to_bytes (g_steal_pointer (&output))
                                           : NULL;
}
