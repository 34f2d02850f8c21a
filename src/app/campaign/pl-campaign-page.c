/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-campaign-page.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "draw/pl-map-sheet.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-ledger.h"

struct _PlCampaignPage
{
  PlPage parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *ending;
  GtkButton *next;
  GtkBox *battles;
  GtkBox *sides;
};

G_DEFINE_FINAL_TYPE (PlCampaignPage, pl_campaign_page, PL_TYPE_PAGE)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PlScenario *scenario = data;
  PlPage *page = PL_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (area), PL_TYPE_PAGE));

  pl_map_sheet_draw_thumbnail (cr, &scenario->map, pl_page_get_campaign (page)->tables, width,
                               height);
}

static char *
describe_battle (const PlCampaign *campaign, guint index)
{
  const PlBattle *battle =
      index < campaign->battles->len ? g_ptr_array_index (campaign->battles, index) : NULL;
  PlNarrator narrator = pl_narrator_make (campaign, battle);

  if (battle == NULL)
    return g_strdup ((int) index == pl_campaign_battles_fought (campaign) ? _ ("Next to be fought")
                                                                          : _ ("Still to come"));
  if (pl_state_is_over (battle->state))
    return pl_narrator_outcome (&narrator, &battle->state->outcome);

  return battle->state->mode == PL_MODE_RESULT_ONLY
             ? g_strdup (_ ("Waiting for its result"))
             : pl_narrator_moment (&narrator, battle->state->now);
}

static GtkWidget *
battle_card_new (const PlCampaign *campaign, guint index)
{
  PlScenario *scenario = g_ptr_array_index (campaign->scenarios, index);
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1, scenario->title);
  g_autofree char *state = describe_battle (campaign, index);
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  GtkDrawingArea *thumbnail = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", 170, NULL);

  gtk_drawing_area_set_draw_func (thumbnail, draw_thumbnail, scenario, NULL);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (thumbnail));
  gtk_box_append (GTK_BOX (card), pl_line_new (title, "heading"));
  gtk_box_append (GTK_BOX (card), pl_text_new (state, "dim-label"));
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "battle-card");
  pl_widget_set_style (card, "current", scenario == pl_campaign_current_scenario (campaign));

  return card;
}

static int
count_wins (const PlCampaign *campaign, const PlSide *side)
{
  int wins = 0;

  for (int i = 0; i < pl_campaign_battles_fought (campaign); i++)
    {
      const PlBattle *battle = g_ptr_array_index (campaign->battles, i);
      int winner = battle->state->outcome.winner;

      wins += winner != PL_NONE && battle->setting.scenario->forces[winner].side == side->id;
    }

  return wins;
}

/* Counts the fit stands by quality, and returns how many the side began with. */
static int
count_stands (const PlCampaign *campaign, const PlSide *side, int *by_quality)
{
  int total = 0;

  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);

      for (guint j = 0; j < unit->stands->len; j++, total++)
        {
          PlStanding standing = pl_ledger_standing (campaign, g_ptr_array_index (unit->stands, j));

          by_quality[standing.quality] += pl_standing_is_fit (standing);
        }
    }

  return total;
}

static GtkWidget *
side_card_new (const PlCampaign *campaign, const PlSide *side)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_autoptr (GString) legend = g_string_new (NULL);
  g_autofree char *record = NULL;
  int by_quality[PL_N_QUALITIES] = { 0 };
  int total = count_stands (campaign, side, by_quality);
  int wins = count_wins (campaign, side);
  PlShare shares[PL_N_QUALITIES];
  int n_shares = 0;
  int fit = 0;

  for (int quality = PL_N_QUALITIES - 1; quality >= 0; quality--)
    if (by_quality[quality] > 0)
      {
        shares[n_shares++] =
            (PlShare){ (double) by_quality[quality] / total, pl_colour_ink (side->colour) };
        g_string_append_printf (legend, "%s %s %d · ", n_shares % 2 == 1 ? "■" : "▨",
                                pl_words_quality ((PlQuality) quality), by_quality[quality]);
        fit += by_quality[quality];
      }

  g_string_append_printf (legend, "%s %d", pl_words_status (PL_STATUS_DESTROYED), total - fit);
  record = g_strdup_printf (
      ngettext ("%d battle won · %d of %d stands", "%d battles won · %d of %d stands", wins), wins,
      fit, total);

  gtk_box_append (card, pl_line_new (side->name, "title-4"));
  gtk_box_append (card, pl_line_new (record, NULL));
  gtk_box_append (card, pl_bar_new (shares, n_shares));
  gtk_box_append (card, pl_line_new (legend->str, "dim-label caption"));
  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "padded");

  return GTK_WIDGET (card);
}

/* Whoever has won the most battles wins. */
static char *
describe_ending (const PlCampaign *campaign)
{
  const PlSide *leader = NULL;
  int most = -1;

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (campaign->roster->sides, i);
      int wins = count_wins (campaign, side);

      if (wins >= most)
        leader = wins > most ? side : NULL;
      most = MAX (most, wins);
    }

  return leader != NULL ? g_strdup_printf (_ ("%s wins the campaign"), leader->name)
                        : g_strdup (_ ("The campaign is drawn"));
}

static const char *
next_step (const PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle == NULL)
    return _ ("_Next Battle");

  return pl_state_is_over (battle->state) ? _ ("_Review Aftermath") : _ ("_Resume Battle");
}

static void
pl_campaign_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlCampaignPage *self = PL_CAMPAIGN_PAGE (page);

  g_autofree char *ending = describe_ending (campaign);

  gtk_label_set_text (self->title, campaign->title);
  gtk_label_set_text (self->summary, campaign->summary);
  gtk_button_set_label (self->next, next_step (campaign));
  gtk_widget_set_visible (GTK_WIDGET (self->next), pl_campaign_current_scenario (campaign) != NULL);
  gtk_label_set_text (self->ending, ending);
  gtk_widget_set_visible (GTK_WIDGET (self->ending), pl_campaign_is_finished (campaign));

  pl_container_clear (self->battles);
  for (guint i = 0; i < campaign->scenarios->len; i++)
    gtk_box_append (self->battles, battle_card_new (campaign, i));
  if (campaign->scenarios->len == 0)
    gtk_box_append (self->battles, pl_text_new (_ ("This file has only forces."), "dim-label"));

  pl_container_clear (self->sides);
  for (guint i = 0; i < campaign->roster->sides->len; i++)
    gtk_box_append (self->sides,
                    side_card_new (campaign, g_ptr_array_index (campaign->roster->sides, i)));
}

static void
pl_campaign_page_class_init (PlCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_campaign_page_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("campaign-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, title);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, summary);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, ending);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, next);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, battles);
  gtk_widget_class_bind_template_child (widget_class, PlCampaignPage, sides);
}

static void
pl_campaign_page_init (PlCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
