/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-standings.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-trend-view.h"
#include "draw/pl-counter.h"
#include "draw/pl-share-bar.h"
#include "narrate/pl-campaign-report.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"

static char *
describe_record (const PlTally *tally)
{
  return g_strdup_printf (_ ("Won %d · drawn %d · lost %d"), tally->won, tally->drawn, tally->lost);
}

static void
append_strength (GtkBox *card, const PlCampaign *campaign, const PlSide *side)
{
  PlElement whole = pl_element_of_side (side);
  g_auto (PlStrength) strength = pl_strength_of (campaign, &whole);
  const int others[] = { strength.n_repairing, strength.n_lost, strength.n_awaited };
  const char *const names[] = {
    pl_history_words_condition (pl_rule_set_of (campaign), PL_CONDITION_REPAIRING),
    C_ ("stands", "Lost"),
    pl_history_words_condition (pl_rule_set_of (campaign), PL_CONDITION_AWAITED)
  };
  g_autoptr (GString) legend = g_string_new (NULL);
  PlShare shares[PL_N_QUALITIES];
  int n_shares = 0;

  for (int quality = PL_N_QUALITIES - 1; quality >= 0; quality--)
    if (strength.by_quality[quality] > 0)
      {
        shares[n_shares++] =
            (PlShare){ (double) strength.by_quality[quality]
                           / (strength.n_fit + strength.n_repairing + strength.n_lost),
                       pl_colour_ink (side->colour) };
        pl_history_words_join (
            legend,
            g_strdup_printf ("%s\u00a0%s\u00a0%d", n_shares % 2 == 1 ? "■" : "▨",
                             pl_words_quality (pl_rule_set_of (campaign), (PlQuality) quality),
                             strength.by_quality[quality]));
      }
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (others[i] > 0)
      pl_history_words_join (legend, g_strdup_printf ("%s\u00a0%d", names[i], others[i]));

  gtk_box_append (card, pl_bar_new (shares, n_shares));
  gtk_box_append (
      card, pl_text_new (legend->len > 0 ? legend->str : _ ("No stands"), "dim-label caption"));
}

static GtkWidget *
score_new (int score)
{
  g_autofree char *text = g_strdup_printf (_ ("Score %d"), score);
  GtkWidget *label = pl_line_new (text, "heading numeric");

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_NONE, "tooltip-text",
                _ ("1 for a draw, and 2, 3 or 4 for a narrow, clear or decisive victory"), NULL);

  return label;
}

static GtkWidget *
side_card_new (const PlCampaign *campaign, const PlTally *tally)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *name = pl_line_new (tally->side->name, "title-4");
  g_autoptr (GString) record = g_string_new (NULL);
  int points = pl_ledger_balance (campaign->ledger, tally->side->id);

  pl_history_words_join (record, describe_record (tally));
  if (points != 0)
    pl_history_words_join (
        record, g_strdup_printf (ngettext ("%d point to spend", "%d points to spend", ABS (points)),
                                 points));

  gtk_widget_set_hexpand (name, TRUE);
  gtk_box_append (heading, name);
  gtk_box_append (heading, score_new (tally->score));
  gtk_box_append (card, GTK_WIDGET (heading));
  gtk_box_append (card, pl_text_new (record->str, NULL));
  append_strength (card, campaign, tally->side);

  return GTK_WIDGET (card);
}

static void
append_sides (GtkBox *box, const PlCampaign *campaign)
{
  g_autoptr (GArray) tallies = pl_annals_rank_sides (campaign);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                                "row-spacing", 12, NULL);

  for (int i = 0; i < (int) tallies->len; i++)
    gtk_grid_attach (grid, side_card_new (campaign, &g_array_index (tallies, PlTally, i)), i % 2,
                     i / 2, 1, 1);
  if (tallies->len > 0)
    gtk_box_append (box, pl_line_new (_ ("Standings"), "heading"));
  gtk_box_append (box, GTK_WIDGET (grid));
}

static void
append_players (GtkBox *box, const PlCampaign *campaign)
{
  g_autoptr (GArray) tallies = pl_annals_rank_players (campaign);
  GtkListBox *list = tallies->len > 0 ? pl_section_append (box, _ ("Players")) : NULL;

  for (guint i = 0; i < tallies->len; i++)
    {
      const PlTally *tally = &g_array_index (tallies, PlTally, i);
      g_autoptr (GString) record = g_string_new (tally->side->name);
      AdwActionRow *row;

      pl_history_words_join (record, describe_record (tally));
      pl_history_words_join (
          record, g_strdup_printf (_ ("kills %d · losses %d"), tally->kills, tally->losses));
      row = pl_row_new (tally->player, record->str);
      adw_action_row_add_suffix (row, score_new (tally->score));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

static void
append_honours (GtkBox *box, const PlCampaign *campaign)
{
  g_autoptr (GPtrArray) stands = pl_annals_list_honours (campaign, PL_N_HONOURS);
  GtkListBox *list = stands->len > 0 ? pl_section_append (box, _ ("Roll of Honour")) : NULL;

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      PlStanding now = pl_standing_of (campaign, stand);
      PlCounter counter = pl_counter_for_roster (campaign, stand);
      AdwActionRow *row = pl_stand_row_new (
          stand->name, pl_catalogue_get (campaign->catalogue, stand->type), &counter);
      g_autofree char *deeds =
          pl_history_words_deeds (&(PlService){ .kills = now.kills, .checks = now.checks });
      g_autofree char *posting = g_strdup_printf (
          "%s · %s", stand->unit->name, pl_history_words_standing (pl_rule_set_of (campaign), now));

      pl_row_set_subtitle (row, posting);
      adw_action_row_add_suffix (row, pl_line_new (deeds, "numeric"));
      pl_row_set_action (row, "win.show-element", g_variant_new_int32 (stand->id));
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
}

void
pl_standings_fill (GtkBox *box, const PlCampaign *campaign)
{
  pl_container_clear (box);
  append_sides (box, campaign);
  if (pl_campaign_battles_fought (campaign) > 0)
    gtk_box_append (box, pl_trend_view_new (campaign, NULL, GTK_ORIENTATION_HORIZONTAL));
  append_players (box, campaign);
  append_honours (box, campaign);
}
