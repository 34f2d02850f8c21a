/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-log-view.h"

#include "app/widgets/pl-parts.h"

#include "narrate/pl-log.h"

/* Where in the battle a line of the log comes from. */
typedef struct
{
  guint record;
  guint event;
} Source;

struct _PlLogView
{
  PlPanel parent_instance;

  GtkListView *list;

  GtkStringList *lines;
  GArray *sources; /* for each line */
  GPtrArray *told; /* the records that the lines are about */
  int viewer;      /* that they were told to */
};

G_DEFINE_FINAL_TYPE (PlLogView, pl_log_view, PL_TYPE_PANEL)

static const PlEvent *
get_event (PlLogView *self, guint line)
{
  const Source *source = &g_array_index (self->sources, Source, line);

  return pl_record_event (g_ptr_array_index (self->told, source->record), source->event);
}

static void
set_up_line (PlLogView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, pl_line_new ("", NULL));
}

static void
bind_line (PlLogView *self, GtkListItem *item)
{
  GtkWidget *label = gtk_list_item_get_child (item);
  PlEventKind kind = get_event (self, gtk_list_item_get_position (item))->kind;

  pl_label_set_text (GTK_LABEL (label),
                     gtk_string_object_get_string (gtk_list_item_get_item (item)));
  pl_widget_set_style (label, "log-phase", kind == PL_EVENT_PHASE);
  pl_widget_set_style (label, "dim-label", kind == PL_EVENT_ROLLED);
}

/* A line stands for its event and the silent ones that follow from it. */
static void
line_activated (PlLogView *self, guint line)
{
  const Source *source = &g_array_index (self->sources, Source, line);

  if (line + 1 == self->sources->len || source[1].record != source->record)
    pl_fight_look_back (pl_panel_get_fight (self), source->record + 1, 0);
  else if (get_event (self, line)->kind == PL_EVENT_RESULT)
    pl_fight_look_back (pl_panel_get_fight (self), source->record, source[1].event);
  else
    pl_fight_look_back (pl_panel_get_fight (self), source->record, source->event + 1);
}

static gboolean
scroll_to_end (gpointer data)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (data);

  if (adjustment != NULL)
    gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));

  return G_SOURCE_REMOVE;
}

/* The list learns its length while it is laid out, and cannot be scrolled until that is done. */
static void
length_changed (GtkListView *list)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, scroll_to_end, g_object_ref (list), g_object_unref);
}

/* Records are shared between versions of a battle, so those that are told already can be kept. */
static void
pl_log_view_update (PlPanel *panel, const PlFightScene *scene)
{
  PlLogView *self = PL_LOG_VIEW (panel);
  const GPtrArray *records = scene->battle->records;
  g_autoptr (GArray) fresh = NULL;
  guint n_records = 0;
  guint n_lines = self->sources->len;

  while (scene->viewer == self->viewer && n_records < MIN (records->len, self->told->len)
         && g_ptr_array_index (records, n_records) == g_ptr_array_index (self->told, n_records))
    n_records++;
  if (n_records == records->len && n_records == self->told->len)
    return;

  while (n_lines > 0 && g_array_index (self->sources, Source, n_lines - 1).record >= n_records)
    n_lines--;

  gtk_string_list_splice (self->lines, n_lines, self->sources->len - n_lines, NULL);
  g_array_set_size (self->sources, n_lines);
  g_ptr_array_set_size (self->told, (int) n_records);

  while (self->told->len < records->len)
    g_ptr_array_add (self->told,
                     g_atomic_rc_box_acquire (g_ptr_array_index (records, self->told->len)));

  self->viewer = scene->viewer;
  fresh = pl_log_list (&scene->narrator, scene->viewer, n_records);

  for (guint i = 0; i < fresh->len; i++)
    {
      const PlLogLine *line = &g_array_index (fresh, PlLogLine, i);

      g_array_append_vals (self->sources, &(Source){ line->record, line->event }, 1);
      gtk_string_list_append (self->lines, line->text);
    }

  length_changed (self->list);
}

static void
pl_log_view_finalize (GObject *object)
{
  g_array_unref (PL_LOG_VIEW (object)->sources);
  g_ptr_array_unref (PL_LOG_VIEW (object)->told);

  G_OBJECT_CLASS (pl_log_view_parent_class)->finalize (object);
}

static void
pl_log_view_class_init (PlLogViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_log_view_finalize;
  PL_PANEL_CLASS (klass)->update = pl_log_view_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("log-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlLogView, list);
  gtk_widget_class_bind_template_callback (widget_class, set_up_line);
  gtk_widget_class_bind_template_callback (widget_class, bind_line);
  gtk_widget_class_bind_template_callback (widget_class, line_activated);
}

static void
pl_log_view_init (PlLogView *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  self->lines = gtk_string_list_new (NULL);
  self->sources = g_array_new (FALSE, FALSE, sizeof (Source));
  self->told = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_record_unref);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->lines));

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list)), "changed",
                           G_CALLBACK (length_changed), self->list, G_CONNECT_SWAPPED);
}
