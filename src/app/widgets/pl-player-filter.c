/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-player-filter.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"

struct _PlPlayerFilter
{
  AdwBin parent_instance;

  GtkDropDown *choice;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PlPlayerFilter, pl_player_filter, ADW_TYPE_BIN)

static guint changed_signal;

const char *
pl_player_filter_get (PlPlayerFilter *self)
{
  GtkStringObject *item = gtk_drop_down_get_selected_item (self->choice);

  return item != NULL && gtk_drop_down_get_selected (self->choice) > 0
             ? gtk_string_object_get_string (item)
             : NULL;
}

void
pl_player_filter_reset (PlPlayerFilter *self)
{
  self->is_showing = TRUE;
  gtk_drop_down_set_selected (self->choice, 0);
  self->is_showing = FALSE;
}

void
pl_player_filter_show (PlPlayerFilter *self, const PlRoster *roster)
{
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("All Players"), NULL });
  g_autofree char *chosen = g_strdup (pl_player_filter_get (self));
  guint count = 0;
  guint selected = 0;

  for (guint i = 0; i < roster->sides->len; i++)
    {
      const GPtrArray *players = ((const PlSide *) g_ptr_array_index (roster->sides, i))->players;

      for (guint j = 0; j < players->len; j++)
        {
          gtk_string_list_append (names, g_ptr_array_index (players, j));
          count++;
          selected = g_strcmp0 (g_ptr_array_index (players, j), chosen) == 0 ? count : selected;
        }
    }

  self->is_showing = TRUE;
  pl_drop_down_set_labels (self->choice, names);
  gtk_drop_down_set_selected (self->choice, selected);
  self->is_showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
chosen (PlPlayerFilter *self)
{
  if (!self->is_showing)
    g_signal_emit (self, changed_signal, 0);
}

static void
pl_player_filter_class_init (PlPlayerFilterClass *klass)
{
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pl_player_filter_init (PlPlayerFilter *self)
{
  self->choice = g_object_new (GTK_TYPE_DROP_DOWN, "focus-on-click", FALSE, NULL);
  pl_drop_down_shorten (self->choice);
  pl_widget_set_label (GTK_WIDGET (self->choice), _ ("Show the units of"));
  gtk_widget_add_css_class (GTK_WIDGET (self), "player-filter");
  g_signal_connect_swapped (self->choice, "notify::selected", G_CALLBACK (chosen), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->choice));
}
