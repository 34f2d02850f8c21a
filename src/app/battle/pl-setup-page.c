/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-setup-page.h"

#include <glib/gi18n.h>

#include "app/battle/pl-commitment-list.h"
#include "app/battle/pl-option-list.h"
#include "app/battle/pl-settling.h"
#include "app/scenarios/pl-briefing.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-problems.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"

/* In the lists of dice, after each PlDiceSource. */
#define COMPUTER (PL_DICE_GENERATED + 1)

struct _PlSetupPage
{
  PlPage parent_instance;

  AdwBin *briefing;
  GtkCheckButton *on_table;
  GtkCheckButton *on_map;
  GtkCheckButton *result_only;
  GtkWidget *dice;
  GtkWidget *start;
  AdwComboRow *first_dice;
  AdwComboRow *second_dice;
  GtkCheckButton *hidden;
  GtkCheckButton *clock;
};

G_DEFINE_FINAL_TYPE (PlSetupPage, pl_setup_page, PL_TYPE_PAGE)

static PlMode
get_mode (PlSetupPage *self)
{
  if (gtk_check_button_get_active (self->on_table))
    return PL_MODE_TABLE;

  return gtk_check_button_get_active (self->on_map) ? PL_MODE_MAP : PL_MODE_RESULT_ONLY;
}

/* Whoever plays on the screen is unlikely to have dice in hand. */
static void
mode_changed (PlSetupPage *self)
{
  PlDiceSource likely = get_mode (self) == PL_MODE_MAP ? PL_DICE_GENERATED : PL_DICE_REAL;

  gtk_widget_set_sensitive (self->dice, get_mode (self) != PL_MODE_RESULT_ONLY);
  adw_combo_row_set_selected (self->first_dice, likely);
  adw_combo_row_set_selected (self->second_dice, likely);
}

/* The computer can play only on the map, and is a fairer opponent for not being seen. */
static void
seat_changed (PlSetupPage *self, GParamSpec *pspec, AdwComboRow *row)
{
  if (adw_combo_row_get_selected (row) == COMPUTER)
    gtk_check_button_set_active (self->hidden,
                                 adw_combo_row_get_selected (self->first_dice)
                                     != adw_combo_row_get_selected (self->second_dice));

  if (adw_combo_row_get_selected (row) == COMPUTER && get_mode (self) != PL_MODE_MAP)
    {
      gtk_check_button_set_active (self->on_map, TRUE);
      adw_combo_row_set_selected (row, COMPUTER);
    }
}

static void
start_clicked (PlSetupPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (PL_PAGE (self)));
  const guint seats[PL_N_SIDES] = { adw_combo_row_get_selected (self->first_dice),
                                    adw_combo_row_get_selected (self->second_dice) };
  const PlDiceSource dice[PL_N_SIDES] = { MIN (seats[0], PL_DICE_GENERATED),
                                          MIN (seats[1], PL_DICE_GENERATED) };

  PlSitting *sitting;

  pl_engagement_begin (campaign, get_mode (self), dice, g_random_int ());
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_campaign_open_battle (campaign)->by_computer[side] = seats[side] == COMPUTER;

  sitting = &pl_campaign_open_battle (campaign)->sitting;
  sitting->has_clock = gtk_check_button_get_active (self->clock);
  sitting->viewing =
      gtk_check_button_get_active (self->hidden) ? PL_VIEWING_IN_TURN : PL_VIEWING_REFEREE;
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
}

/* It has to be possible, or a side that is wiped out would stop the campaign. */
static gboolean
is_walkover (const PlState *opening)
{
  return pl_state_count (opening, 0, PL_STATUS_IN_PLAY) == 0
         || pl_state_count (opening, 1, PL_STATUS_IN_PLAY) == 0;
}

static void
pl_setup_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlSetupPage *self = PL_SETUP_PAGE (page);
  g_autoptr (PlScenario) scenario =
      pl_deployment_make (campaign, pl_campaign_current_scenario (campaign));
  g_autoptr (PlState) opening = pl_engagement_muster (campaign, scenario, PL_MODE_TABLE);
  g_autoptr (GArray) problems =
      pl_problems_list (campaign, pl_campaign_current_scenario (campaign), NULL);
  GtkBox *briefing = GTK_BOX (pl_briefing_new (campaign, scenario, opening, PL_REFEREE));

  for (guint i = problems->len; i-- > 0;)
    gtk_box_insert_child_after (
        briefing, pl_text_new (g_array_index (problems, PlProblem, i).text, "warning-notice"),
        gtk_widget_get_first_child (GTK_WIDGET (briefing)));
  gtk_button_set_label (GTK_BUTTON (self->start),
                        is_walkover (opening) ? _ ("_Record a Walkover") : _ ("_Start Battle"));
  pl_widget_set_style (self->start, "suggested-action", !is_walkover (opening));
  adw_bin_set_child (self->briefing, GTK_WIDGET (briefing));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->first_dice),
                                 pl_campaign_side (campaign, scenario, 0)->name);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->second_dice),
                                 pl_campaign_side (campaign, scenario, 1)->name);
}

static void
pl_setup_page_class_init (PlSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_setup_page_refresh;

  g_type_ensure (PL_TYPE_COMMITMENT_LIST);
  g_type_ensure (PL_TYPE_OPTION_LIST);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, briefing);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, on_table);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, on_map);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, result_only);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, dice);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, start);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, first_dice);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, second_dice);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, hidden);
  gtk_widget_class_bind_template_child (widget_class, PlSetupPage, clock);
  gtk_widget_class_bind_template_callback (widget_class, mode_changed);
  gtk_widget_class_bind_template_callback (widget_class, start_clicked);
  gtk_widget_class_bind_template_callback (widget_class, seat_changed);
  gtk_widget_class_bind_template_callback (widget_class, pl_settling_start);
}

static void
pl_setup_page_init (PlSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_setup_page_expect_result (PlSetupPage *self)
{
  gtk_check_button_set_active (self->result_only, TRUE);
}
