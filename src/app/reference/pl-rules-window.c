/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/reference/pl-rules-window.h"

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-rulebook.h"

#define INDENT 12

struct _PlRulesWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkScrolledWindow *list_scroller;
  GtkListBox *list;
  GtkScrolledWindow *text_scroller;
  GtkBox *text;

  GPtrArray *sections; /* one for each row of the list */
  GtkWidget *current;  /* the selected section's part of the text */
  guint scrolling;
  int frames_waited;
};

G_DEFINE_FINAL_TYPE (PlRulesWindow, pl_rules_window, ADW_TYPE_WINDOW)

static const PlSection *
get_section (PlRulesWindow *self, int index)
{
  return g_ptr_array_index (self->sections, index);
}

static char *
name_section (const PlSection *section)
{
  return g_strconcat (section->number, *section->number != '\0' ? "  " : "", section->title, NULL);
}

static GtkWidget *
paragraph_view_new (const PlParagraph *paragraph)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = pl_text_new ("", "body");

  pl_label_set_linked_markup (GTK_LABEL (label), paragraph->markup);
  gtk_widget_set_can_focus (label, TRUE);
  gtk_widget_set_hexpand (label, TRUE);

  if (paragraph->is_bullet)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", "•", "valign",
                                                 GTK_ALIGN_START, "margin-start", 6, NULL));
  gtk_box_append (GTK_BOX (box), label);

  return box;
}

static GtkWidget *
section_view_new (const PlSection *section)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  g_autofree char *name = name_section (section);

  gtk_widget_add_css_class (box, "rule-section");
  gtk_box_append (GTK_BOX (box), pl_text_new (name, section->depth == 0 ? "title-2" : "heading"));
  for (guint i = 0; i < section->paragraphs->len; i++)
    gtk_box_append (GTK_BOX (box),
                    paragraph_view_new (&g_array_index (section->paragraphs, PlParagraph, i)));

  return box;
}

/* Nothing has a place to scroll to until a frame has been laid out. */
static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  PlRulesWindow *self = PL_RULES_WINDOW (widget);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  graphene_rect_t bounds;

  if (self->frames_waited++ == 0 || gtk_widget_get_height (self->current) == 0)
    return G_SOURCE_CONTINUE;

  if (gtk_widget_compute_bounds (self->current, GTK_WIDGET (self->text), &bounds))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->text_scroller),
                              bounds.origin.y);
  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->list_scroller),
                               bounds.origin.y - bounds.size.height,
                               bounds.origin.y + 3 * bounds.size.height);

  self->scrolling = 0;

  return G_SOURCE_REMOVE;
}

/* A section is shown among the rest of its chapter. */
static void
row_selected (PlRulesWindow *self, GtkListBoxRow *row)
{
  int selected;
  int first;

  if (row == NULL)
    return;

  first = selected = gtk_list_box_row_get_index (row);
  while (first > 0 && get_section (self, first)->depth > 0)
    first--;

  pl_container_clear (self->text);
  for (int i = first;
       i < (int) self->sections->len && (i == first || get_section (self, i)->depth > 0); i++)
    {
      GtkWidget *view = section_view_new (get_section (self, i));

      pl_widget_set_style (view, "current", i == selected && i != first);
      gtk_box_append (self->text, view);
      if (i == selected)
        self->current = view;
    }

  self->frames_waited = 0;
  if (self->scrolling == 0)
    self->scrolling =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
}

static void
select_section (PlRulesWindow *self, int index)
{
  gtk_list_box_unselect_all (self->list);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, index));
}

static gboolean
is_listed (GtkListBoxRow *row, gpointer data)
{
  PlRulesWindow *self = data;

  return pl_section_matches (get_section (self, gtk_list_box_row_get_index (row)),
                             gtk_editable_get_text (self->search));
}

/* A section that has the words in its title is likelier than one that only mentions them. */
static void
search_changed (PlRulesWindow *self)
{
  const char *query = gtk_editable_get_text (self->search);
  int best = PL_NONE;

  gtk_list_box_invalidate_filter (self->list);

  for (int i = 0; *query != '\0' && i < (int) self->sections->len; i++)
    if (pl_section_matches (get_section (self, i), query)
        && (best == PL_NONE
            || (g_str_match_string (query, get_section (self, i)->title, TRUE)
                && !g_str_match_string (query, get_section (self, best)->title, TRUE))))
      best = i;

  if (best != PL_NONE)
    select_section (self, best);
}

static void
search_activated (PlRulesWindow *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);

  if (row != NULL && is_listed (row, self))
    gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
show_activated (GtkWidget *widget, const char *action, GVariant *number)
{
  pl_rules_window_present (PL_RULES_WINDOW (widget), g_variant_get_string (number, NULL));
}

static void
pl_rules_window_finalize (GObject *object)
{
  g_ptr_array_unref (PL_RULES_WINDOW (object)->sections);

  G_OBJECT_CLASS (pl_rules_window_parent_class)->finalize (object);
}

static void
pl_rules_window_class_init (PlRulesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_rules_window_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("rules-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlRulesWindow, search);
  gtk_widget_class_bind_template_child (widget_class, PlRulesWindow, list_scroller);
  gtk_widget_class_bind_template_child (widget_class, PlRulesWindow, list);
  gtk_widget_class_bind_template_child (widget_class, PlRulesWindow, text_scroller);
  gtk_widget_class_bind_template_child (widget_class, PlRulesWindow, text);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, search_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);

  gtk_widget_class_install_action (widget_class, "rules.show", "s", show_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "rules.show", "s",
                                       "");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_rules_window_init (PlRulesWindow *self)
{
  self->sections = pl_rulebook_load ();
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < (int) self->sections->len; i++)
    {
      const PlSection *section = get_section (self, i);
      g_autofree char *name = name_section (section);
      GtkWidget *label = pl_line_new (name, section->depth == 0 ? "heading" : NULL);

      gtk_widget_set_margin_start (label, INDENT * section->depth);
      gtk_list_box_append (self->list, label);
      pl_widget_set_label (gtk_widget_get_parent (label), name);
    }

  gtk_list_box_set_filter_func (self->list, is_listed, self, NULL);
  select_section (self, 0);
}

PlRulesWindow *
pl_rules_window_new (GtkWindow *parent)
{
  return g_object_new (PL_TYPE_RULES_WINDOW, "transient-for", parent, "application",
                       gtk_window_get_application (parent), NULL);
}

void
pl_rules_window_present (PlRulesWindow *self, const char *number)
{
  int index = pl_rulebook_find (self->sections, number);

  gtk_widget_grab_focus (GTK_WIDGET (self->search));

  if (index != PL_NONE)
    {
      gtk_editable_set_text (self->search, "");
      select_section (self, index);
    }

  gtk_editable_select_region (self->search, 0, -1);
  gtk_window_present (GTK_WINDOW (self));
}
