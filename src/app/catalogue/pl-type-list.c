/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-type-list.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-type-search.h"
#include "narrate/pl-type-words.h"

#define FIRST_YEAR 1950
#define LAST_YEAR 2010

/* The choices of the third filter. */
typedef enum
{
  SORT_ALL,
  SORT_FIRST_KIND,
  SORT_FIRST_ROLE = SORT_FIRST_KIND + PL_KIND_INFANTRY + 1,
  SORT_OWN = SORT_FIRST_ROLE + PL_N_ROLES,
} Sort;

struct _PlTypeList
{
  AdwBin parent_instance;

  GtkSearchEntry *search;
  GtkDropDown *nation;
  GtkDropDown *year;
  GtkDropDown *sort;
  GtkStack *stack;
  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *ids;
  GtkButton *widen;

  PlCatalogue *types;
  PlCatalogue *shown;
  int home_year;
  int first_year; /* of the filter's choices */
  gboolean is_changing;
  guint typing; /* the source that will bring the list up to date with the search, or 0 */
};

G_DEFINE_FINAL_TYPE (PlTypeList, pl_type_list, ADW_TYPE_BIN)

static guint selected_signal;
static guint activated_signal;

static GtkStringList *
get_choices (GtkDropDown *filter)
{
  return GTK_STRING_LIST (gtk_drop_down_get_model (filter));
}

static PlTypeSearch
read_filters (PlTypeList *self)
{
  guint nation = gtk_drop_down_get_selected (self->nation);
  int year = (int) gtk_drop_down_get_selected (self->year);
  int sort = (int) gtk_drop_down_get_selected (self->sort);

  return (PlTypeSearch){
    .text = gtk_editable_get_text (GTK_EDITABLE (self->search)),
    .nation = nation > 0 ? gtk_string_list_get_string (get_choices (self->nation), nation) : NULL,
    .year = year > 0 ? self->first_year + year - 1 : self->home_year,
    .is_any_year = year == 0,
    .kind = sort >= SORT_FIRST_KIND && sort < SORT_FIRST_ROLE ? sort - SORT_FIRST_KIND : PL_NONE,
    .role = sort >= SORT_FIRST_ROLE && sort < SORT_OWN ? sort - SORT_FIRST_ROLE : PL_NONE,
    .is_only_own = sort == SORT_OWN,
  };
}

/* The list cannot be scrolled until it has been laid out. */
static gboolean
scroll_to_selection (gpointer data)
{
  PlTypeList *self = data;

  if (gtk_widget_get_mapped (data) && pl_type_list_get_selected (self) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u",
                                gtk_single_selection_get_selected (self->selection));

  return G_SOURCE_REMOVE;
}

static void
reveal_selection (PlTypeList *self)
{
  g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 50, scroll_to_selection, g_object_ref (self),
                      g_object_unref);
}

static void
offer_to_widen (PlTypeList *self, const char *text)
{
  g_autoptr (PlCatalogue) all = pl_type_search_run (
      &(PlTypeSearch){ text, NULL, self->home_year, TRUE, PL_NONE, PL_NONE }, self->types);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Show %u Without Filters", "Show %u Without Filters", all->types->len),
      all->types->len);

  gtk_button_set_label (self->widen, label);
  gtk_widget_set_visible (GTK_WIDGET (self->widen), all->types->len > 0);
}

/* Selects @id, or else the first row. Returns whether it found @id. */
static gboolean
refill (PlTypeList *self, const char *id)
{
  PlTypeSearch search = read_filters (self);
  g_autoptr (PlCatalogue) old = self->shown;
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  int position;

  g_clear_handle_id (&self->typing, g_source_remove);
  self->is_changing = TRUE;
  gtk_string_list_splice (self->ids, 0, old->types->len, NULL);
  self->shown = pl_type_search_run (&search, self->types);
  for (int i = 0; i < (int) self->shown->types->len; i++)
    g_ptr_array_add (ids, pl_catalogue_get (self->shown, i)->id);
  g_ptr_array_add (ids, NULL);
  gtk_string_list_splice (self->ids, 0, 0, (const char *const *) ids->pdata);

  position = id != NULL ? pl_catalogue_find_nearest (self->shown, id, search.year) : PL_NONE;
  gtk_single_selection_set_selected (self->selection, MAX (position, 0));
  self->is_changing = FALSE;

  gtk_stack_set_visible_child_name (self->stack, self->shown->types->len > 0 ? "list" : "empty");
  if (self->shown->types->len == 0)
    offer_to_widen (self, search.text);

  reveal_selection (self);
  g_signal_emit (self, selected_signal, 0);

  return position != PL_NONE;
}

static void
filter_changed (PlTypeList *self)
{
  const PlStandType *selected;

  if (self->is_changing || self->types == NULL)
    return;

  selected = pl_type_list_get_selected (self);
  refill (self, selected != NULL ? selected->id : NULL);
}

static void
catch_up (gpointer data)
{
  PlTypeList *self = data;

  if (self->typing == 0)
    return;

  if (*gtk_editable_get_text (GTK_EDITABLE (self->search)) == '\0')
    filter_changed (self);
  else
    refill (self, NULL);
}

/* Keys that are already waiting come first, so that fast typing refills the list only once. */
static void
search_changed (PlTypeList *self)
{
  if (self->typing == 0 && !self->is_changing)
    self->typing = g_idle_add_once (catch_up, self);
}

static void
selection_changed (PlTypeList *self)
{
  if (!self->is_changing)
    g_signal_emit (self, selected_signal, 0);
}

static void
activated (PlTypeList *self)
{
  catch_up (self);
  g_signal_emit (self, activated_signal, 0);
}

static void
row_activated (PlTypeList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  activated (self);
}

static void
widen (PlTypeList *self)
{
  gtk_drop_down_set_selected (self->nation, 0);
  gtk_drop_down_set_selected (self->year, 0);
  gtk_drop_down_set_selected (self->sort, SORT_ALL);
}

/* The arrows work the list while the focus stays in the search. */
static gboolean
search_key_pressed (PlTypeList *self, guint key)
{
  int position;

  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  catch_up (self);
  position =
      (int) gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Up ? -1 : 1);
  if (position >= 0 && position < (int) self->shown->types->len)
    gtk_single_selection_set_selected (self->selection, position);
  scroll_to_selection (self);

  return GDK_EVENT_STOP;
}

static void
bind_row (PlTypeList *self, GtkListItem *item)
{
  const PlStandType *type = pl_catalogue_get (self->shown, (int) gtk_list_item_get_position (item));
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *names = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkDrawingArea *symbol =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 38, "content-height", 38,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autofree char *summary = pl_type_words_summary (type);
  g_autofree char *points = pl_type_words_points (type);
  GtkWidget *price = pl_line_new (points, "numeric dim-label");

  pl_type_card_set_symbol (symbol, type);
  g_object_set (price, "ellipsize", PANGO_ELLIPSIZE_NONE, "width-chars", 4, "xalign", 1.0, NULL);
  gtk_widget_set_tooltip_text (price, _ ("Points"));
  gtk_box_append (names, pl_line_new (type->name, NULL));
  gtk_box_append (names, pl_line_new (summary, "caption dim-label"));
  gtk_box_append (row, GTK_WIDGET (symbol));
  gtk_box_append (row, GTK_WIDGET (names));
  if (type->source != PL_SOURCE_PRINTED)
    gtk_box_append (row, pl_type_card_source_tag_new (type->source));
  gtk_box_append (row, price);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
list_years (PlTypeList *self, int first_year, int last_year)
{
  GtkStringList *choices = get_choices (self->year);

  self->first_year = first_year;
  gtk_string_list_splice (choices, 1, g_list_model_get_n_items (G_LIST_MODEL (choices)) - 1, NULL);
  for (int year = first_year; year <= last_year; year++)
    gtk_string_list_take (choices, g_strdup_printf ("%d", year));
}

static void
list_nations (PlTypeList *self)
{
  GtkStringList *choices = get_choices (self->nation);
  g_autofree char *chosen = g_strdup (read_filters (self).nation);
  g_auto (GStrv) nations = pl_type_search_list_nations (self->types);

  gtk_drop_down_set_selected (self->nation, 0);
  gtk_string_list_splice (choices, 1, g_list_model_get_n_items (G_LIST_MODEL (choices)) - 1,
                          (const char *const *) nations);
  for (guint i = 0; nations[i] != NULL; i++)
    if (g_strcmp0 (nations[i], chosen) == 0)
      gtk_drop_down_set_selected (self->nation, i + 1);
}

static void
pl_type_list_dispose (GObject *object)
{
  PL_TYPE_LIST (object)->is_changing = TRUE;
  g_clear_handle_id (&PL_TYPE_LIST (object)->typing, g_source_remove);

  G_OBJECT_CLASS (pl_type_list_parent_class)->dispose (object);
}

static void
pl_type_list_finalize (GObject *object)
{
  g_clear_pointer (&PL_TYPE_LIST (object)->types, pl_catalogue_unref);
  g_clear_pointer (&PL_TYPE_LIST (object)->shown, pl_catalogue_unref);

  G_OBJECT_CLASS (pl_type_list_parent_class)->finalize (object);
}

static void
pl_type_list_class_init (PlTypeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_type_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_type_list_finalize;

  selected_signal = g_signal_new ("selected", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("type-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, search);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, nation);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, year);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, sort);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, stack);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, view);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, selection);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, ids);
  gtk_widget_class_bind_template_child (widget_class, PlTypeList, widen);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, search_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, reveal_selection);
  gtk_widget_class_bind_template_callback (widget_class, activated);
  gtk_widget_class_bind_template_callback (widget_class, row_activated);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, widen);
}

static void
pl_type_list_init (PlTypeList *self)
{
  self->shown = pl_catalogue_new ();
  self->home_year = LAST_YEAR;
  gtk_widget_init_template (GTK_WIDGET (self));

  list_years (self, FIRST_YEAR, LAST_YEAR);
  for (int role = 0; role < PL_N_ROLES; role++)
    gtk_string_list_append (get_choices (self->sort), pl_type_words_role ((PlRole) role));
  gtk_string_list_append (get_choices (self->sort), _ ("Your own"));
}

void
pl_type_list_set_home_year (PlTypeList *self, int year)
{
  self->home_year = year;
  list_years (self, MIN (year, FIRST_YEAR), MAX (year, LAST_YEAR));
  gtk_drop_down_set_selected (self->year, year - self->first_year + 1);
}

void
pl_type_list_set_types (PlTypeList *self, PlCatalogue *types)
{
  g_clear_pointer (&self->types, pl_catalogue_unref);
  self->types = g_atomic_rc_box_acquire (types);
  self->is_changing = TRUE;
  list_nations (self);
  self->is_changing = FALSE;
  filter_changed (self);
}

void
pl_type_list_select (PlTypeList *self, const char *id)
{
  g_autofree char *wanted = g_strdup (id);

  if (pl_catalogue_find_nearest (self->types, wanted, self->home_year) == PL_NONE
      || refill (self, wanted))
    return;

  self->is_changing = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_drop_down_set_selected (self->nation, 0);
  gtk_drop_down_set_selected (self->sort, SORT_ALL);
  if (refill (self, wanted))
    return;

  gtk_drop_down_set_selected (self->year, 0);
  refill (self, wanted);
}

const PlStandType *
pl_type_list_get_selected (PlTypeList *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);

  return position < self->shown->types->len ? pl_catalogue_get (self->shown, (int) position) : NULL;
}

GtkSearchEntry *
pl_type_list_get_search (PlTypeList *self)
{
  return self->search;
}
