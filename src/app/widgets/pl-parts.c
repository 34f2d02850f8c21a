/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-parts.h"

static GtkLabel *
label_new (const char *text, const char *styles)
{
  g_auto (GStrv) classes = g_strsplit (styles != NULL ? styles : "", " ", -1);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "css-classes", classes, NULL);
}

GtkWidget *
pl_text_new (const char *text, const char *styles)
{
  GtkLabel *label = label_new (text, styles);

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);

  return GTK_WIDGET (label);
}

GtkWidget *
pl_line_new (const char *text, const char *styles)
{
  GtkLabel *label = label_new (text, styles);

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);

  return GTK_WIDGET (label);
}

AdwActionRow *
pl_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");

  return row;
}

AdwActionRow *
pl_stand_row_new (const PlCampaign *campaign, const PlStand *stand, const PlCounter *counter)
{
  g_autofree char *title = g_strdup_printf (
      "%s  %s", stand->name, pl_catalogue_get (campaign->catalogue, stand->type)->name);
  AdwActionRow *row = pl_row_new (title, NULL);
  GtkWidget *symbol = pl_symbol_new (24);

  pl_symbol_set (symbol, counter);
  adw_action_row_add_prefix (row, symbol);
  adw_action_row_set_title_lines (row, 1);
  gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");

  return row;
}

GtkListBox *
pl_section_append (GtkBox *box, const char *heading)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_box_append (box, pl_line_new (heading, "heading section-heading"));
  gtk_box_append (box, list);

  return GTK_LIST_BOX (list);
}

/* The room around a frame for its pips and badges. */
#define SYMBOL_WIDTH 1.75
#define SYMBOL_HEIGHT 1.4

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer counter)
{
  double size = gtk_drawing_area_get_content_height (area) / SYMBOL_HEIGHT;

  pl_counter_draw (counter, cr, (PlSpot){ width / 2.0, height / 2.0 + size * 0.12 }, size);
}

GtkWidget *
pl_symbol_new (int size)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) (size * SYMBOL_WIDTH),
                       "content-height", (int) (size * SYMBOL_HEIGHT), "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
pl_symbol_set (GtkWidget *symbol, const PlCounter *counter)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (symbol), draw_symbol,
                                  g_memdup2 (counter, sizeof *counter), g_free);
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  gsize size;
  const PlShare *shares = g_bytes_get_data (data, &size);

  pl_share_bar_draw (cr, shares, (int) (size / sizeof *shares), width, height);
}

GtkWidget *
pl_bar_new (const PlShare *shares, int n_shares)
{
  GtkDrawingArea *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 12, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (area, draw_bar, g_bytes_new (shares, n_shares * sizeof *shares),
                                  (GDestroyNotify) g_bytes_unref);

  return GTK_WIDGET (area);
}

void
pl_container_clear (gpointer container)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (container)) != NULL)
    {
      if (GTK_IS_LIST_BOX (container))
        gtk_list_box_remove (container, child);
      else if (GTK_IS_FLOW_BOX (container))
        gtk_flow_box_remove (container, child);
      else if (GTK_IS_GRID (container))
        gtk_grid_remove (container, child);
      else
        gtk_box_remove (container, child);
    }
}

void
pl_widget_set_style (GtkWidget *widget, const char *style, gboolean applies)
{
  if (applies)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}

void
pl_widget_set_label (GtkWidget *widget, const char *accessible_label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_label, -1);
}
