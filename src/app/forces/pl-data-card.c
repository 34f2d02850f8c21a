/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-data-card.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-ledger.h"

static void
append_rating (GtkListBox *list, const char *name, const char *value)
{
  AdwActionRow *row = pl_row_new (name, NULL);

  adw_action_row_add_suffix (row, pl_line_new (value, "numeric"));
  gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
append_assignment (GtkBox *card, const PlStand *stand)
{
  const PlAssignment *assignment = &stand->assignment;
  g_autofree char *battery = g_strdup_printf ("%d", assignment->battery);
  GtkListBox *list;

  if (stand->unit->formation == NULL && assignment->battery == 0 && !assignment->is_recon
      && !assignment->is_organic && !assignment->is_massed)
    return;

  list = pl_section_append (card, _ ("Assignment"));
  if (stand->unit->formation != NULL)
    append_rating (list, _ ("Formation"), stand->unit->formation->name);
  if (assignment->battery != 0)
    append_rating (list, _ ("Battery"), battery);
  if (assignment->is_recon)
    gtk_list_box_append (
        list, GTK_WIDGET (pl_row_new (_ ("Recon"),
                                      _ ("Spots from farther off, and may stray from its unit."))));
  if (assignment->is_massed)
    gtk_list_box_append (
        list, GTK_WIDGET (pl_row_new (_ ("Massed guns"),
                                      _ ("All its batteries share one mission (§15.3)."))));
  if (assignment->is_organic)
    gtk_list_box_append (
        list, GTK_WIDGET (pl_row_new (_ ("Organic mortar"),
                                      _ ("Fires at once on what its formation can see (§15.9)."))));
}

static void
append_service (GtkBox *card, const PlCampaign *campaign, const PlStand *stand)
{
  GtkListBox *list = pl_section_append (card, _ ("Service Record"));
  PlStanding standing = pl_ledger_standing (campaign, stand);

  for (guint i = 0; i < campaign->ledger->len; i++)
    {
      const PlEntry *entry = &g_array_index (campaign->ledger, PlEntry, i);
      const PlBattle *battle = g_ptr_array_index (campaign->battles, entry->battle);
      g_autofree char *fate =
          g_strdup_printf ("%s. %s.", pl_words_fate (entry->fate), pl_words_entry (entry));

      if (entry->stand == stand->id)
        gtk_list_box_append (list, GTK_WIDGET (pl_row_new (battle->setting.scenario->title, fate)));
    }

  if (standing.battles == 0)
    {
      g_autofree char *reason =
          g_strdup_printf (_ ("Rated %s, but fights its first battle as %s (§5.2)."),
                           pl_words_quality (stand->quality), pl_words_quality (standing.quality));

      gtk_list_box_append (
          list, GTK_WIDGET (pl_row_new (_ ("Has not seen a battle"),
                                        standing.quality != stand->quality ? reason : NULL)));
    }
}

GtkWidget *
pl_data_card_new (const PlCampaign *campaign, const PlStand *stand)
{
  GtkBox *card = GTK_BOX (pl_type_card_new (pl_catalogue_get (campaign->catalogue, stand->type)));

  append_assignment (card, stand);
  append_service (card, campaign, stand);

  return GTK_WIDGET (card);
}
