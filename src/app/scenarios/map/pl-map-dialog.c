/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-map-dialog.h"

#include "app/pl-page.h"
#include "app/widgets/pl-map-view.h"

typedef struct
{
  GtkBox *form;
  GtkProgressBar *progress;
  GtkLabel *refusal;
  GtkLabel *notes;
  GtkWidget *switcher;
  GtkStack *views;
  PlMapView *preview;

  PlPlanner *planner;
  GCancellable *job;
  gboolean is_closed;
  PlScenario *plan; /* that is on offer, or NULL */
} PlMapDialogPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PlMapDialog, pl_map_dialog, ADW_TYPE_WINDOW)

static PlMapDialogPrivate *
get_private (gpointer self)
{
  return pl_map_dialog_get_instance_private (PL_MAP_DIALOG (self));
}

const PlPlanScene *
pl_map_dialog_get_scene (gpointer self)
{
  return pl_planner_get_scene (get_private (self)->planner);
}

void
pl_map_dialog_append (gpointer self, GtkWidget *widget)
{
  gtk_box_append (get_private (self)->form, widget);
}

void
pl_map_dialog_add_view (gpointer self, GtkWidget *view, const char *title)
{
  PlMapDialogPrivate *priv = get_private (self);
  g_autoptr (GtkWidget) preview = g_object_ref (GTK_WIDGET (priv->preview));
  g_autofree char *own_title =
      g_strdup (gtk_stack_page_get_title (gtk_stack_get_page (priv->views, preview)));

  gtk_stack_remove (priv->views, preview);
  gtk_stack_add_titled (priv->views, view, NULL, title);
  gtk_stack_add_titled (priv->views, preview, NULL, own_title);
  gtk_widget_set_visible (priv->switcher, TRUE);
}

static void
set_offer (gpointer self, PlScenario *plan, const char *refusal)
{
  PlMapDialogPrivate *priv = get_private (self);

  g_clear_pointer (&priv->plan, pl_scenario_unref);
  priv->plan = plan != NULL ? g_atomic_rc_box_acquire (plan) : NULL;
  gtk_label_set_text (priv->refusal, refusal);
  gtk_widget_set_visible (GTK_WIDGET (priv->refusal), *refusal != '\0');
  gtk_widget_set_opacity (GTK_WIDGET (priv->preview), plan != NULL ? 1 : 0.5);
  gtk_widget_action_set_enabled (self, "dialog.accept", plan != NULL);
}

void
pl_map_dialog_start (gpointer self, const PlJobKind *kind, gpointer task)
{
  /* A number that was being typed is reported as the dialog closes. */
  if (get_private (self)->is_closed)
    {
      kind->free_task (task);
      return;
    }

  set_offer (self, NULL, "");
  pl_job_start (&get_private (self)->job, kind, task, self, get_private (self)->progress);
}

void
pl_map_dialog_offer (gpointer self, PlScenario *plan, const GPtrArray *notes)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; notes != NULL && i < notes->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "",
                            (const char *) g_ptr_array_index (notes, i));

  set_offer (self, plan, "");
  gtk_label_set_text (get_private (self)->notes, text->str);
  pl_map_view_show (get_private (self)->preview, plan,
                    pl_map_dialog_get_scene (self)->campaign->tables);
}

void
pl_map_dialog_refuse (gpointer self, const char *reason)
{
  pl_job_cancel (&get_private (self)->job);
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->progress), FALSE);
  gtk_label_set_text (get_private (self)->notes, "");
  set_offer (self, NULL, reason);
}

static void
accept_activated (GtkWidget *self, const char *action, GVariant *parameter)
{
  PlMapDialogPrivate *priv = get_private (self);

  pl_planner_commit (priv->planner, g_steal_pointer (&priv->plan), pl_selection_new (), NULL);
  gtk_window_close (GTK_WINDOW (self));
}

static void
pl_map_dialog_unmap (GtkWidget *widget)
{
  gtk_window_set_focus (GTK_WINDOW (widget), NULL);
  get_private (widget)->is_closed = TRUE;
  pl_job_cancel (&get_private (widget)->job);

  GTK_WIDGET_CLASS (pl_map_dialog_parent_class)->unmap (widget);
}

static void
pl_map_dialog_dispose (GObject *object)
{
  pl_job_cancel (&get_private (object)->job);
  g_clear_pointer (&get_private (object)->plan, pl_scenario_unref);

  G_OBJECT_CLASS (pl_map_dialog_parent_class)->dispose (object);
}

static void
pl_map_dialog_class_init (PlMapDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_map_dialog_dispose;
  widget_class->unmap = pl_map_dialog_unmap;

  g_type_ensure (PL_TYPE_MAP_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("map-dialog.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, form);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, progress);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, refusal);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, notes);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, switcher);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, views);
  gtk_widget_class_bind_template_child_private (widget_class, PlMapDialog, preview);
  gtk_widget_class_install_action (widget_class, "dialog.accept", NULL, accept_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_map_dialog_init (PlMapDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_offer (self, NULL, "");
}

gpointer
pl_map_dialog_new (GType type, PlPlanner *planner, const char *title)
{
  gpointer self =
      g_object_new (type, "transient-for", gtk_widget_get_root (pl_planner_get_page (planner)),
                    "title", title, NULL);

  get_private (self)->planner = planner;

  return self;
}
