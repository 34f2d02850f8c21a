/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-marker-form.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "rules/pl-play.h"

struct _PlMarkerForm
{
  PlPanel parent_instance;

  GtkEntry *name;
  GtkLabel *note;
  GtkWidget *scroller;
  GtkBox *list;

  gboolean is_allowed; /* whether another can be placed now */
};

G_DEFINE_FINAL_TYPE (PlMarkerForm, pl_marker_form, PL_TYPE_PANEL)

static char *
read_name (PlMarkerForm *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->name))));
}

static void
name_changed (PlMarkerForm *self)
{
  g_autofree char *name = read_name (self);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "marker.place",
                                 self->is_allowed && *name != '\0');
}

static void
name_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "marker.place", NULL);
}

/* On the table the list is all that there is to see of a marker, so it stays open. */
static void
place_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlMarkerForm *self = PL_MARKER_FORM (widget);
  g_autofree char *name = read_name (self);

  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_set_text (GTK_EDITABLE (self->name), "");
  if (pl_view_is_on_map (&pl_panel_get_scene (self)->view))
    gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));

  gtk_widget_activate_action (widget, "fight.place-marker", "s", name);
}

static void
remove_activated (GtkWidget *widget, const char *action, GVariant *index)
{
  PlMarkerForm *self = PL_MARKER_FORM (widget);
  const PlState *state = pl_panel_get_scene (self)->present;
  PlOrder order = pl_order_make (PL_ORDER_EDIT, state->now.side);

  order.edit = (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { g_variant_get_int32 (index) } };
  g_strlcpy (order.name, state->tokens[order.edit.token.index].name, sizeof order.name);

  /* The button that has the focus is about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  pl_fight_give (pl_panel_get_fight (self), &order);
}

static GtkWidget *
row_new (const PlToken *token, int index)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *name = pl_line_new (token->name, NULL);
  GtkWidget *button = gtk_button_new_from_icon_name ("user-trash-symbolic");
  g_autofree char *purpose = g_strdup_printf (_ ("Remove %s"), token->name);

  gtk_widget_set_hexpand (name, TRUE);
  gtk_widget_add_css_class (button, "flat");
  gtk_widget_set_tooltip_text (button, purpose);
  pl_widget_set_label (button, purpose);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "marker.remove");
  gtk_box_append (GTK_BOX (row), name);
  gtk_box_append (GTK_BOX (row), button);

  return row;
}

static void
list_markers (PlMarkerForm *self, const PlState *state)
{
  pl_container_clear (self->list);

  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (state->tokens[i].kind == PL_TOKEN_LABEL)
      gtk_box_append (self->list, row_new (&state->tokens[i], i));

  gtk_widget_set_visible (self->scroller,
                          gtk_widget_get_first_child (GTK_WIDGET (self->list)) != NULL);
}

static void
pl_marker_form_update (PlPanel *panel, const PlFightScene *scene)
{
  PlMarkerForm *self = PL_MARKER_FORM (panel);
  PlOrder order = pl_order_make (PL_ORDER_LABEL, scene->present->now.side);
  PlRefusal refusal = pl_play_check (scene->rules, scene->battle, &order);
  g_autofree char *note =
      refusal.reason != PL_REFUSAL_NONE
          ? pl_narrator_cite (&scene->narrator, PL_TOPIC_REFUSAL, refusal.reason, refusal.stand)
          : g_strdup (_ ("Markers are reminders: the rules ignore them."));

  self->is_allowed = refusal.reason == PL_REFUSAL_NONE;
  pl_label_set_text (self->note, note);
  name_changed (self);
  list_markers (self, scene->present);
}

static void
pl_marker_form_class_init (PlMarkerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_marker_form_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("marker-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlMarkerForm, name);
  gtk_widget_class_bind_template_child (widget_class, PlMarkerForm, note);
  gtk_widget_class_bind_template_child (widget_class, PlMarkerForm, scroller);
  gtk_widget_class_bind_template_child (widget_class, PlMarkerForm, list);
  gtk_widget_class_bind_template_callback (widget_class, name_changed);
  gtk_widget_class_bind_template_callback (widget_class, name_entered);

  gtk_widget_class_install_action (widget_class, "marker.place", NULL, place_activated);
  gtk_widget_class_install_action (widget_class, "marker.remove", "i", remove_activated);
}

static void
pl_marker_form_init (PlMarkerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (self->name, PL_TOKEN_NAME_SIZE - 1);
}
