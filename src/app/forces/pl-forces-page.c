/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-forces-page.h"

#include "app/forces/pl-data-card.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"

struct _PlForcesPage
{
  PlPage parent_instance;

  GtkBox *rosters;
  AdwBin *card;

  PlId chosen;
  GtkWidget *chosen_row;
};

G_DEFINE_FINAL_TYPE (PlForcesPage, pl_forces_page, PL_TYPE_PAGE)

static void
choose (PlForcesPage *self, GtkWidget *row)
{
  const PlCampaign *campaign = pl_page_get_campaign (PL_PAGE (self));
  const PlStand *stand = g_object_get_data (G_OBJECT (row), "stand");

  if (self->chosen_row != NULL)
    gtk_widget_remove_css_class (self->chosen_row, "chosen");
  gtk_widget_add_css_class (row, "chosen");

  self->chosen = stand->id;
  self->chosen_row = row;
  adw_bin_set_child (self->card, pl_data_card_new (campaign, stand));
}

static void
append_stand (PlForcesPage *self, GtkListBox *list, const PlCampaign *campaign, PlStand *stand)
{
  PlCounter counter = pl_counter_for_roster (campaign, stand);
  AdwActionRow *row = pl_stand_row_new (campaign, stand, &counter);
  gboolean is_fit = counter.status == PL_STATUS_IN_PLAY;

  adw_action_row_add_suffix (row, pl_line_new (is_fit ? pl_words_quality (counter.quality)
                                                      : pl_words_status (counter.status),
                                               is_fit ? "dim-label" : "error"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  g_object_set_data (G_OBJECT (row), "stand", stand);
  g_signal_connect_swapped (row, "activated", G_CALLBACK (choose), self);
  gtk_list_box_append (list, GTK_WIDGET (row));

  if (stand->id == self->chosen || pl_roster_find_stand (campaign->roster, self->chosen) == NULL)
    choose (self, GTK_WIDGET (row));
}

static GtkWidget *
roster_new (PlForcesPage *self, const PlCampaign *campaign, const PlSide *side)
{
  GtkBox *roster = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (roster, pl_line_new (side->name, "title-2"));

  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);
      GtkListBox *list = pl_section_append (roster, unit->name);

      for (guint j = 0; j < unit->stands->len; j++)
        append_stand (self, list, campaign, g_ptr_array_index (unit->stands, j));
    }

  return GTK_WIDGET (roster);
}

static void
pl_forces_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlForcesPage *self = PL_FORCES_PAGE (page);

  self->chosen_row = NULL;
  adw_bin_set_child (self->card, NULL);
  pl_container_clear (self->rosters);

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    gtk_box_append (self->rosters,
                    roster_new (self, campaign, g_ptr_array_index (campaign->roster->sides, i)));
}

static void
pl_forces_page_class_init (PlForcesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_forces_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("forces-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, rosters);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, card);
}

static void
pl_forces_page_init (PlForcesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
