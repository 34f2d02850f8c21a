/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/reference/pl-fire-tables-page.h"

#include <glib/gi18n.h>

#include "app/pl-side-window.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-chart-words.h"
#include "narrate/pl-fire-words.h"
#include "store/pl-bundle.h"

typedef struct
{
  PlFireChart chart;
  int row, column;
} Place;

struct _PlFireTablesPage
{
  PlPage parent_instance;

  GtkBox *left;
  GtkBox *middle;
  GtkBox *right;
  GtkLabel *legend;

  GPtrArray *entries;
  PlFireTables bundled;
};

G_DEFINE_FINAL_TYPE (PlFireTablesPage, pl_fire_tables_page, PL_TYPE_PAGE)

static const Place *
get_place (gpointer entry)
{
  return g_object_get_data (entry, "place");
}

static const PlCell *
get_cell (const PlFireTables *tables, const Place *place)
{
  return &tables->cells[place->chart][place->row][place->column];
}

static void
show_cell (GtkWidget *entry, const PlFireTables *tables)
{
  const PlCell *cell = get_cell (tables, get_place (entry));
  g_autofree char *figure = pl_cell_format (cell, get_place (entry)->chart);
  g_autofree char *text = g_strconcat (figure, pl_origin_mark (cell->origin), NULL);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (entry))))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
  pl_widget_set_style (entry, "ours", cell->origin == PL_ORIGIN_OURS);
  pl_widget_set_style (entry, "edited", cell->origin == PL_ORIGIN_EDITED);
}

static void
commit (PlFireTablesPage *self, const PlFireTables *fire)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
  PlTables *tables = pl_tables_copy (campaign->tables);

  tables->fire = *fire;
  pl_campaign_set_tables (campaign, tables);
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
}

static void
entered (GtkWidget *entry)
{
  PlFireTablesPage *self =
      PL_FIRE_TABLES_PAGE (gtk_widget_get_ancestor (entry, PL_TYPE_FIRE_TABLES_PAGE));
  const Place *place = get_place (entry);
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  PlFireTables tables;
  PlCell cell = { .origin = PL_ORIGIN_EDITED };

  if (self == NULL || !pl_page_is_current (PL_PAGE (self)))
    return;

  tables = pl_page_get_campaign (PL_PAGE (self))->tables->fire;
  if (!pl_cell_parse (&cell, place->chart, text))
    {
      g_autofree char *complaint =
          g_strdup_printf (_ ("“%s” was not kept. %s"), text, pl_chart_words_hint (place->chart));

      pl_widget_announce (entry, complaint);
    }
  else if (!pl_cell_is_same (&cell, get_cell (&tables, place)))
    {
      const PlCell *usual = get_cell (&self->bundled, place);

      tables.cells[place->chart][place->row][place->column] =
          pl_cell_is_same (&cell, usual) ? *usual : cell;
      commit (self, &tables);
    }

  show_cell (entry, &tables);
}

static GtkWidget *
entry_new (PlFireTablesPage *self, Place place, const char *row, const char *column)
{
  int width = place.chart == PL_CHART_EFFECTS ? 8 : place.chart == PL_CHART_INDEX ? 3 : 5;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width,
                                   "xalign", 0.5f, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_autofree char *name = g_strjoin (", ", pl_chart_words_title (place.chart), row, column, NULL);

  g_object_set_data_full (G_OBJECT (entry), "place", g_memdup2 (&place, sizeof place), g_free);
  g_signal_connect (entry, "activate", G_CALLBACK (entered), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (entered), entry);
  gtk_widget_add_controller (entry, focus);
  pl_widget_set_label (entry, name);
  g_ptr_array_add (self->entries, entry);

  return entry;
}

static GtkWidget *
column_heading_new (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE,
                       "max-width-chars", 8, "valign", GTK_ALIGN_END, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

static void
append_chart (PlFireTablesPage *self, GtkBox *box, PlFireChart chart)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 4, NULL);

  for (int column = 0; column < pl_fire_chart_count_columns (chart); column++)
    {
      g_autofree char *heading = pl_chart_words_column (chart, column);

      if (heading != NULL)
        gtk_grid_attach (grid, column_heading_new (heading), column + 1, 0, 1, 1);
    }

  for (int row = 0; row < pl_fire_chart_count_rows (chart); row++)
    {
      g_autofree char *name = pl_chart_words_row (chart, row);
      GtkWidget *label = pl_text_new (name, NULL);

      gtk_widget_set_hexpand (label, TRUE);
      gtk_label_set_wrap (GTK_LABEL (label), pl_fire_chart_count_columns (chart) == 1);
      gtk_label_set_max_width_chars (GTK_LABEL (label), 30);
      gtk_grid_attach (grid, label, 0, row + 1, 1, 1);
      for (int column = 0; column < pl_fire_chart_count_columns (chart); column++)
        {
          g_autofree char *heading = pl_chart_words_column (chart, column);

          gtk_grid_attach (grid, entry_new (self, (Place){ chart, row, column }, name, heading),
                           column + 1, row + 1, 1, 1);
        }
    }

  gtk_box_append (box, pl_line_new (pl_chart_words_title (chart), "heading section-heading"));
  gtk_box_append (box, pl_text_new (pl_chart_words_hint (chart), "caption dim-label"));
  gtk_box_append (box, GTK_WIDGET (grid));
}

static void
pl_fire_tables_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlFireTablesPage *self = PL_FIRE_TABLES_PAGE (page);

  for (guint i = 0; i < self->entries->len; i++)
    show_cell (g_ptr_array_index (self->entries, i), &campaign->tables->fire);
  gtk_widget_action_set_enabled (
      GTK_WIDGET (self), "tables.reset",
      memcmp (&self->bundled, &campaign->tables->fire, sizeof self->bundled) != 0);
}

static void
reset_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  commit (PL_FIRE_TABLES_PAGE (widget), &PL_FIRE_TABLES_PAGE (widget)->bundled);
}

static void
pl_fire_tables_page_finalize (GObject *object)
{
  g_ptr_array_unref (PL_FIRE_TABLES_PAGE (object)->entries);

  G_OBJECT_CLASS (pl_fire_tables_page_parent_class)->finalize (object);
}

static void
pl_fire_tables_page_class_init (PlFireTablesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_fire_tables_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_fire_tables_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("fire-tables-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlFireTablesPage, left);
  gtk_widget_class_bind_template_child (widget_class, PlFireTablesPage, middle);
  gtk_widget_class_bind_template_child (widget_class, PlFireTablesPage, right);
  gtk_widget_class_bind_template_child (widget_class, PlFireTablesPage, legend);
  gtk_widget_class_install_action (widget_class, "tables.reset", NULL, reset_activated);
}

static void
pl_fire_tables_page_init (PlFireTablesPage *self)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings (pl_fft2.id);
  g_autofree char *legend = pl_fire_words_legend (G_MAXUINT);

  self->bundled = ratings->tables->fire;
  self->entries = g_ptr_array_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->legend, legend);
  append_chart (self, self->left, PL_CHART_CALLS);
  append_chart (self, self->left, PL_CHART_MODIFIERS);
  append_chart (self, self->left, PL_CHART_ROCKETS);
  append_chart (self, self->middle, PL_CHART_INDEX);
  append_chart (self, self->middle, PL_CHART_RADIUS);
  append_chart (self, self->right, PL_CHART_EFFECTS);
}

void
pl_fire_tables_page_present (GtkWidget *widget, PlCampaignModel *model)
{
  PlSideWindow *window = pl_side_window_show (widget, model, _ ("Artillery Tables"),
                                              g_object_new (PL_TYPE_FIRE_TABLES_PAGE, NULL));

  pl_side_window_allow_undo (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 1240, 700);
}
