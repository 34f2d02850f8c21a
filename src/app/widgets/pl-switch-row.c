/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-switch-row.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

GtkWidget *
pl_switch_row_new (const char *subject_name,
                   const char *const *labels,
                   const char *action,
                   int subject)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);

  for (int i = 0; labels[i] != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf (C_ ("setting", "%s: %s"), subject_name, labels[i]);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (labels[i]), NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", subject, i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
      pl_widget_set_label (button, name);
      gtk_box_append (GTK_BOX (row), button);
    }

  gtk_widget_add_css_class (row, "linked");
  gtk_widget_add_css_class (row, "switch-row");

  return row;
}

void
pl_switch_row_set (GtkWidget *row, int index)
{
  for (GtkWidget *button = gtk_widget_get_first_child (row); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), index-- == 0);
}
