/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-control-button.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

GtkWidget *
pl_key_cap_new (const char *key)
{
  guint keyval;
  GdkModifierType modifiers;
  g_autofree char *label = NULL;
  GtkWidget *cap;

  gtk_accelerator_parse (key, &keyval, &modifiers);
  label = keyval == GDK_KEY_Escape ? g_strdup (_ ("Esc"))
                                   : gtk_accelerator_get_label (keyval, modifiers);
  cap = g_object_new (GTK_TYPE_LABEL, "label", label, "valign", GTK_ALIGN_CENTER, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (cap, "key-cap");

  return cap;
}

GtkWidget *
pl_control_button_new (const PlControl *control)
{
  gboolean is_edit = control->kind == PL_CONTROL_STATUS || control->kind == PL_CONTROL_MARKER
                     || control->kind == PL_CONTROL_QUALITY;
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (is_edit ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "child", content,
                    "focus-on-click", FALSE, "tooltip-text", control->tooltip, NULL);
  g_autofree char *name =
      is_edit ? g_strdup_printf (C_ ("a marker, status or quality", "Mark %s"), control->label)
              : g_strdup (control->label);

  gtk_box_append (GTK_BOX (content), pl_line_new (control->label, NULL));
  if (control->key != NULL && !g_str_equal (control->key, control->label))
    gtk_box_append (GTK_BOX (content), pl_key_cap_new (control->key));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", (int) control->kind,
                                    control->value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "fight.control");
  pl_widget_set_label (button, name);
  if (is_edit)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), control->is_on);

  return button;
}
