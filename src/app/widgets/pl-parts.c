/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-parts.h"

#include <glib/gi18n.h>

#include "narrate/pl-rulebook.h"

#define PARAGRAPH_CHARS 20

static gboolean
link_activated (GtkWidget *label, const char *uri)
{
  /* Opening a section may replace the very label that cites it. */
  g_autoptr (GtkWidget) held = g_object_ref (label);
  g_autofree char *number = g_strdup (uri + strlen (PL_SECTION_SCHEME));

  gtk_widget_activate_action (held, "rules.show", "s", number);

  return GDK_EVENT_STOP;
}

static void
follow_links (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    {
      g_signal_handlers_disconnect_by_func (widget, link_activated, NULL);
      g_signal_connect (widget, "activate-link", G_CALLBACK (link_activated), NULL);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    follow_links (child);
}

void
pl_label_set_linked_markup (GtkLabel *label, const char *markup)
{
  gtk_label_set_markup (label, markup);
  follow_links (GTK_WIDGET (label));
}

void
pl_label_set_text (GtkLabel *label, const char *text)
{
  g_autofree char *markup =
      text != NULL && strstr (text, "§") != NULL ? pl_rulebook_link_citations (text) : NULL;

  if (markup != NULL)
    pl_label_set_linked_markup (label, markup);
  else
    gtk_label_set_text (label, text != NULL ? text : "");
}

static GtkLabel *
label_new (const char *text, const char *styles)
{
  g_auto (GStrv) classes = g_strsplit (styles != NULL ? styles : "", " ", -1);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "can-focus", FALSE, "css-classes",
                                  classes, NULL);

  pl_label_set_text (label, text);

  return label;
}

GtkWidget *
pl_text_new (const char *text, const char *styles)
{
  GtkLabel *label = label_new (text, styles);

  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);

  return GTK_WIDGET (label);
}

/* With no least width, GTK finds one by setting the text a letter to a line, which is slow. */
GtkWidget *
pl_paragraph_new (const char *text, const char *styles)
{
  GtkWidget *label = pl_text_new (text, styles);

  gtk_label_set_width_chars (GTK_LABEL (label), PARAGRAPH_CHARS);

  return label;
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
  pl_row_set_subtitle (row, subtitle != NULL ? subtitle : "");

  return row;
}

/* A row reads both its lines as markup, or neither. */
void
pl_row_set_subtitle (AdwActionRow *row, const char *subtitle)
{
  AdwPreferencesRow *base = ADW_PREFERENCES_ROW (row);
  g_autofree char *markup = pl_rulebook_link_citations (subtitle);

  if (strstr (subtitle, "§") != NULL && !adw_preferences_row_get_use_markup (base))
    {
      g_autofree char *title = g_markup_escape_text (adw_preferences_row_get_title (base), -1);

      adw_action_row_set_subtitle (row, "");
      adw_preferences_row_set_title (base, title);
      adw_preferences_row_set_use_markup (base, TRUE);
      follow_links (GTK_WIDGET (row));
    }

  adw_action_row_set_subtitle (row, adw_preferences_row_get_use_markup (base) ? markup : subtitle);
}

void
pl_row_set_action (AdwActionRow *row, const char *action, GVariant *target)
{
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
}

GtkWidget *
pl_action_button_new (const char *label, const char *action, GVariant *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  return button;
}

void
pl_widget_limit_scrolling (GtkWidget *widget, GtkEventControllerScrollFlags flags)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_scroll_set_flags (GTK_EVENT_CONTROLLER_SCROLL (controller), flags);
    }
}

GtkSpinButton *
pl_spin_button_new (double min, double max)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (min, max, 1);

  pl_widget_limit_scrolling (spin, GTK_EVENT_CONTROLLER_SCROLL_NONE);

  return GTK_SPIN_BUTTON (spin);
}

AdwActionRow *
pl_stand_row_new (const char *name, const PlStandType *type, const PlCounter *counter)
{
  g_autofree char *title = g_strdup_printf ("%s  %s", name, type->name);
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
  /* In later versions of GTK a button's own text would win. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  accessible_label, -1);
}

PlInk
pl_widget_get_text_ink (GtkWidget *widget)
{
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &colour);

  return colour.green > 0.5 ? PL_INK_WHITE : PL_INK_BLACK;
}

void
pl_widget_announce (GtkWidget *widget, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  adw_toast_overlay_add_toast (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY)),
      adw_toast_new (markup));
}

AdwMessageDialog *
pl_widget_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, NULL));

  /* Without a width, GTK 4.22 mismeasures it over a window that has only just been presented. */
  gtk_widget_set_size_request (GTK_WIDGET (dialog), 420, -1);

  /* A list of faults reads badly when it is centred. */
  if (strchr (error->message, '\n') != NULL)
    adw_message_dialog_set_extra_child (dialog, pl_text_new (error->message, NULL));
  else
    adw_message_dialog_set_body (dialog, error->message);

  adw_message_dialog_add_response (dialog, "close", _ ("_Back"));
  gtk_window_present (GTK_WINDOW (dialog));

  return dialog;
}

GtkWidget *
pl_bare_row_new (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

void
pl_widget_set_hidden (GtkWidget *widget, gboolean is_hidden)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_STATE_HIDDEN, is_hidden, -1);
}

void
pl_widget_finish_typing (GtkWidget *widget)
{
  gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
}

AdwMessageDialog *
pl_widget_ask (
    GtkWidget *widget, const char *heading, const char *body, GtkWidget *form, const char *verb)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, body));

  if (form != NULL)
    gtk_widget_set_size_request (form, 360, -1);
  adw_message_dialog_set_extra_child (dialog, form);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "accept", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_close_response (dialog, "cancel");
  adw_message_dialog_set_default_response (dialog, "accept");

  g_signal_connect (dialog, "response", G_CALLBACK (pl_widget_finish_typing), NULL);
  gtk_window_present (GTK_WINDOW (dialog));

  return dialog;
}
