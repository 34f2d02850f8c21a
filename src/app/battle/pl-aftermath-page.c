/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-aftermath-page.h"

#include <glib/gi18n.h>

#include "app/battle/pl-casualty-list.h"
#include "app/battle/pl-objective-list.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-ledger.h"
#include "rules/pl-score.h"

struct _PlAftermathPage
{
  PlPage parent_instance;

  GtkLabel *title;
  GtkLabel *outcome;
  GtkLabel *tally;
  GtkWidget *check;
  GtkScrolledWindow *scroller;
  GtkBox *columns;
};

G_DEFINE_FINAL_TYPE (PlAftermathPage, pl_aftermath_page, PL_TYPE_PAGE)

static void
accept_clicked (PlPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (self));

  pl_ledger_accept (campaign);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "campaign");
  pl_campaign_model_commit (pl_page_get_model (self), campaign);
}

static void
back_clicked (PlPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (self));

  while (pl_campaign_open_battle (campaign) != NULL
         && pl_state_is_over (pl_campaign_open_battle (campaign)->state))
    pl_ledger_take_back (campaign);
  pl_campaign_model_commit (pl_page_get_model (self), campaign);
}

static void
describe_entry (AdwActionRow *row, const PlCampaign *campaign, const PlEntry *entry)
{
  PlQuality before =
      pl_ledger_standing (campaign, pl_roster_find_stand (campaign->roster, entry->stand)).quality;
  g_autofree char *change =
      g_strdup_printf ("%s → %s", pl_words_quality (before), pl_words_quality (entry->quality));
  GtkWidget *verdict = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "valign", GTK_ALIGN_CENTER, "width-request", 140, NULL);
  const char *style = entry->fate == PL_STATUS_DESTROYED ? "heading error"
                      : entry->fate == PL_STATUS_REMOVED ? "heading warning"
                                                         : "heading";

  gtk_box_append (GTK_BOX (verdict), pl_line_new (pl_words_fate (entry->fate), style));
  if (entry->fate != PL_STATUS_DESTROYED)
    gtk_box_append (GTK_BOX (verdict), before != entry->quality
                                           ? pl_line_new (change, "caption success")
                                           : pl_line_new (pl_words_quality (before), "caption"));

  pl_row_set_subtitle (row, pl_words_entry (entry));
  adw_action_row_add_suffix (row, verdict);
}

static char *
tally_losses (const PlNarrator *narrator)
{
  const PlState *state = narrator->battle->state;
  const PlScenario *scenario = narrator->battle->setting.scenario;
  GString *text = g_string_new (NULL);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      int held = 0;

      for (guint i = 0; i < scenario->objectives->len; i++)
        held += pl_score_objective (scenario, state, i, side);

      g_string_append (text, side > 0 ? "\n" : "");
      g_string_append_printf (
          text, _ ("%s: %d destroyed, %d removed, %d withdrawn; has objectives worth %d"),
          pl_narrator_side (narrator, side), pl_state_count (state, side, PL_STATUS_DESTROYED),
          pl_state_count (state, side, PL_STATUS_REMOVED),
          pl_state_count (state, side, PL_STATUS_WITHDRAWN), held);
    }

  return g_string_free (text, FALSE);
}

static void
pl_aftermath_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlAftermathPage *self = PL_AFTERMATH_PAGE (page);
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  PlNarrator narrator = pl_narrator_make (campaign, battle);
  g_autofree char *title = g_strdup_printf (_ ("Aftermath of %s"), battle->setting.scenario->title);
  g_autofree char *outcome = pl_narrator_outcome (&narrator, &battle->state->outcome);
  g_autofree char *tally = tally_losses (&narrator);
  g_autoptr (GArray) entries = pl_ledger_review (campaign);
  g_autoptr (GPtrArray) rows = pl_casualty_list_fill (self->columns, campaign);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->outcome, outcome);
  gtk_label_set_text (self->tally, tally);
  gtk_widget_set_visible (self->check, battle->setting.scenario->objectives->len > 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);

  for (guint i = 0; i < rows->len; i++)
    describe_entry (g_ptr_array_index (rows, i), campaign, &g_array_index (entries, PlEntry, i));
}

/* The focus would otherwise fall to Undo, where a stray Enter would take the battle's end back. */
static void
pl_aftermath_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pl_aftermath_page_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (PL_AFTERMATH_PAGE (widget)->scroller));
}

static void
pl_aftermath_page_class_init (PlAftermathPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = pl_aftermath_page_map;

  PL_PAGE_CLASS (klass)->refresh = pl_aftermath_page_refresh;

  g_type_ensure (PL_TYPE_OBJECTIVE_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("aftermath-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, title);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, tally);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, check);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, columns);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_bind_template_callback (widget_class, back_clicked);
}

static void
pl_aftermath_page_init (PlAftermathPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
