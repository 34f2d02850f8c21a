/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-contender.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-odds-chart.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"

struct _PlContender
{
  AdwBin parent_instance;

  GtkDrawingArea *symbol;
  GtkLabel *name;
  GtkLabel *summary;
  GtkDropDown *quality;
  GtkDropDown *cover;
  GtkLabel *heading;
  GtkDrawingArea *plot;
  GtkGrid *figures;

  int covers[PL_MAX_TERRAIN]; /* the terrain of each choice */
  PlOddsChart chart;
  PlColour colour;
};

G_DEFINE_FINAL_TYPE (PlContender, pl_contender, ADW_TYPE_BIN)

static guint changed_signal;

static void
changed (PlContender *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_plot (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const PlInk on_dark[] = { [PL_COLOUR_BLUE] = 0x78aeed, [PL_COLOUR_RED] = 0xff7b63 };
  PlContender *self = data;
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  self->chart.ink = is_dark ? on_dark[self->colour] : pl_colour_ink (self->colour);
  self->chart.text = is_dark ? 0xc0bfbc : 0x5e5c64;
  pl_odds_chart_draw (&self->chart, cr, width, height);
}

static void
attach_chance (PlContender *self, const PlBestShot *shot, int column, int row)
{
  g_autofree char *chance = pl_words_chance (pl_best_shot_kills (shot));
  g_autofree char *odds = pl_words_odds (&shot->odds);
  GtkWidget *label = pl_line_new (chance, "numeric heading");

  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_widget_set_tooltip_text (label, odds);
  gtk_grid_attach (self->figures, label, column, row, 1, 1);
}

static const char *
name_weapon (const PlBestShot *shot)
{
  return shot->weapon != PL_NONE ? pl_phrase_label (&pl_fft2, PL_TOPIC_WEAPON, shot->weapon) : "–";
}

static void
attach_span (PlContender *self, const PlMatchupSpan *span, int row, gboolean has_flank)
{
  g_autofree char *to = pl_words_length (span->to);
  g_autofree char *range = g_strdup_printf (_ ("to %s"), to);
  g_autofree char *weapons = g_strjoin (
      " / ", name_weapon (&span->front),
      span->flank.weapon != span->front.weapon ? name_weapon (&span->flank) : NULL, NULL);
  GtkWidget *label = pl_line_new (weapons, "dim-label");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (self->figures, pl_line_new (range, "numeric"), 0, row, 1, 1);
  gtk_grid_attach (self->figures, label, 1, row, 1, 1);
  attach_chance (self, &span->front, 2, row);
  if (has_flank)
    attach_chance (self, &span->flank, 3, row);
}

static void
show_figures (PlContender *self)
{
  gboolean has_flank = pl_odds_chart_has_flank (&self->chart);
  const char *const headings[] = { C_ ("distance", "Range"), _ ("Best weapon"),
                                   has_flank ? _ ("Front") : _ ("Any side"),
                                   has_flank ? _ ("Flank") : NULL, NULL };

  pl_container_clear (self->figures);
  if (self->chart.spans->len == 0)
    {
      gtk_grid_attach (self->figures,
                       pl_text_new (_ ("Its direct fire can do no harm."), "dim-label"), 0, 0, 1,
                       1);
      return;
    }

  for (int column = 0; headings[column] != NULL; column++)
    {
      GtkWidget *label = pl_line_new (headings[column], "caption dim-label");

      gtk_label_set_xalign (GTK_LABEL (label), column < 2 ? 0 : 1);
      gtk_grid_attach (self->figures, label, column, 0, 1, 1);
    }

  for (guint i = 0; i < self->chart.spans->len; i++)
    attach_span (self, &g_array_index (self->chart.spans, PlMatchupSpan, i), (int) i + 1,
                 has_flank);
}

static void
pl_contender_finalize (GObject *object)
{
  g_clear_pointer (&PL_CONTENDER (object)->chart.spans, g_array_unref);

  G_OBJECT_CLASS (pl_contender_parent_class)->finalize (object);
}

static void
pl_contender_class_init (PlContenderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_contender_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("contender.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlContender, symbol);
  gtk_widget_class_bind_template_child (widget_class, PlContender, name);
  gtk_widget_class_bind_template_child (widget_class, PlContender, summary);
  gtk_widget_class_bind_template_child (widget_class, PlContender, quality);
  gtk_widget_class_bind_template_child (widget_class, PlContender, cover);
  gtk_widget_class_bind_template_child (widget_class, PlContender, heading);
  gtk_widget_class_bind_template_child (widget_class, PlContender, plot);
  gtk_widget_class_bind_template_child (widget_class, PlContender, figures);
  gtk_widget_class_bind_template_callback (widget_class, changed);
}

static void
pl_contender_init (PlContender *self)
{
  self->chart.spans = g_array_new (FALSE, FALSE, sizeof (PlMatchupSpan));
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->quality)),
                            pl_words_quality (&pl_fft2, (PlQuality) quality));
  gtk_drop_down_set_selected (self->quality, PL_QUALITY_AVERAGE);

  gtk_drawing_area_set_draw_func (self->plot, draw_plot, self, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self->plot, G_CONNECT_SWAPPED);
}

void
pl_contender_set_tables (PlContender *self, const PlTables *tables)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  int n_covers = 0;

  for (int i = 0; i < (int) tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_tables_terrain (tables, i);

      if (i == PL_TERRAIN_OPEN || terrain->cover != PL_COVER_NONE || terrain->save > 0)
        {
          self->covers[n_covers++] = i;
          gtk_string_list_append (names, pl_words_terrain (terrain));
        }
    }

  gtk_drop_down_set_model (self->cover, G_LIST_MODEL (names));
}

PlQuality
pl_contender_get_quality (PlContender *self)
{
  return (PlQuality) gtk_drop_down_get_selected (self->quality);
}

int
pl_contender_get_cover (PlContender *self)
{
  return self->covers[gtk_drop_down_get_selected (self->cover)];
}

void
pl_contender_show (PlContender *self,
                   const PlStandType *type,
                   const PlStandType *target,
                   GArray *spans,
                   PlLength reach)
{
  g_autofree char *summary = pl_type_words_summary (type);
  g_autofree char *heading = g_strdup_printf (_ ("Chance to kill %s"), target->name);

  g_array_unref (self->chart.spans);
  self->chart = (PlOddsChart){ g_array_ref (spans), reach };
  self->colour = pl_type_card_counter (type).colour;

  pl_type_card_set_symbol (self->symbol, type);
  gtk_label_set_text (self->name, type->name);
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->heading, heading);
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
  show_figures (self);
}
