/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-side-window.h"

#include "app/reference/pl-rules-window.h"
#include "app/widgets/pl-parts.h"

struct _PlSideWindow
{
  AdwWindow parent_instance;

  GtkWidget *history;
  AdwToastOverlay *toasts;

  PlCampaignModel *model;
  PlCampaign *opening; /* as far back as undo goes, or NULL if there is no undo */
};

G_DEFINE_FINAL_TYPE (PlSideWindow, pl_side_window, ADW_TYPE_WINDOW)

enum
{
  PROP_MODEL = 1
};

static void
update_history (PlSideWindow *self)
{
  const PlDocument *document = pl_campaign_model_get_document (self->model);
  gboolean is_allowed = document != NULL && self->opening != NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.undo",
                                 is_allowed && pl_document_has_steps (document)
                                     && pl_document_get_campaign (document) != self->opening);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.redo",
                                 is_allowed && pl_document_can_redo (document));
}

static void
history_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCampaignModel *model = PL_SIDE_WINDOW (widget)->model;

  if (g_str_equal (action, "win.undo"))
    pl_campaign_model_undo (model);
  else
    pl_document_redo (pl_campaign_model_get_document (model));
}

static void
rules_activated (GtkWidget *widget, const char *action, GVariant *number)
{
  PlRulesWindow *rules = pl_rules_window_new (GTK_WINDOW (widget));

  gtk_window_set_modal (GTK_WINDOW (rules), TRUE);
  pl_rules_window_present (rules, g_variant_get_string (number, NULL));
}

static void
pl_side_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_MODEL);

  g_value_set_object (value, PL_SIDE_WINDOW (object)->model);
}

static void
pl_side_window_finalize (GObject *object)
{
  g_clear_object (&PL_SIDE_WINDOW (object)->model);
  g_clear_pointer (&PL_SIDE_WINDOW (object)->opening, pl_campaign_unref);

  G_OBJECT_CLASS (pl_side_window_parent_class)->finalize (object);
}

static gboolean
pl_side_window_close_request (GtkWindow *window)
{
  pl_widget_finish_typing (GTK_WIDGET (window));

  return GTK_WINDOW_CLASS (pl_side_window_parent_class)->close_request (window);
}

static void
pl_side_window_class_init (PlSideWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = pl_side_window_get_property;
  G_OBJECT_CLASS (klass)->finalize = pl_side_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = pl_side_window_close_request;
  g_object_class_install_property (G_OBJECT_CLASS (klass), PROP_MODEL,
                                   g_param_spec_object ("model", NULL, NULL, PL_TYPE_CAMPAIGN_MODEL,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("side-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlSideWindow, history);
  gtk_widget_class_bind_template_child (widget_class, PlSideWindow, toasts);

  gtk_widget_class_install_action (widget_class, "win.undo", NULL, history_activated);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, history_activated);
  gtk_widget_class_install_action (widget_class, "rules.show", "s", rules_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "win.redo", NULL);
}

static void
pl_side_window_init (PlSideWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlSideWindow *
pl_side_window_show (GtkWidget *widget,
                     PlCampaignModel *model,
                     const char *title,
                     GtkWidget *content)
{
  PlSideWindow *self = g_object_new (PL_TYPE_SIDE_WINDOW, "title", title, "transient-for",
                                     gtk_widget_get_root (widget), NULL);

  self->model = g_object_ref (model);
  g_signal_connect_object (model, "changed", G_CALLBACK (update_history), self, G_CONNECT_SWAPPED);
  update_history (self);
  adw_toast_overlay_set_child (self->toasts, content);
  gtk_window_present (GTK_WINDOW (self));

  return self;
}

void
pl_side_window_allow_undo (PlSideWindow *self)
{
  self->opening =
      g_atomic_rc_box_acquire ((PlCampaign *) pl_campaign_model_get_campaign (self->model));
  gtk_widget_set_visible (self->history, TRUE);
  update_history (self);
}
