/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-battle-page.h"

#include "app/battle/pl-aftermath-page.h"
#include "app/battle/pl-result-page.h"
#include "app/battle/pl-setup-page.h"
#include "app/fight/pl-fight-page.h"

struct _PlBattlePage
{
  PlPage parent_instance;

  GtkStack *stages;
};

G_DEFINE_FINAL_TYPE (PlBattlePage, pl_battle_page, PL_TYPE_PAGE)

static const char *
stage_of (const PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);

  if (battle == NULL)
    return pl_campaign_current_scenario (campaign) != NULL ? "setup"
           : pl_campaign_is_finished (campaign)            ? "finished"
                                                           : "none";
  if (battle->custody == PL_CUSTODY_AWAY)
    return "away";
  if (pl_state_is_over (battle->state))
    return "aftermath";

  return battle->state->mode == PL_MODE_RESULT_ONLY ? "result" : "fight";
}

/* This runs before any stage hears of the change, so a stage sees only campaigns that suit it. */
static void
pl_battle_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  gtk_stack_set_visible_child_name (PL_BATTLE_PAGE (page)->stages, stage_of (campaign));
}

static void
pl_battle_page_class_init (PlBattlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_battle_page_refresh;

  g_type_ensure (PL_TYPE_SETUP_PAGE);
  g_type_ensure (PL_TYPE_FIGHT_PAGE);
  g_type_ensure (PL_TYPE_RESULT_PAGE);
  g_type_ensure (PL_TYPE_AFTERMATH_PAGE);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("battle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlBattlePage, stages);
}

static void
pl_battle_page_init (PlBattlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_battle_page_expect_result (PlBattlePage *self)
{
  pl_setup_page_expect_result (PL_SETUP_PAGE (gtk_stack_get_child_by_name (self->stages, "setup")));
}

int
pl_battle_page_get_viewer (PlBattlePage *self)
{
  return pl_fight_page_get_viewer (
      PL_FIGHT_PAGE (gtk_stack_get_child_by_name (self->stages, "fight")));
}
