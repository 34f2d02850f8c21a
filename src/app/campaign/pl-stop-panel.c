/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-stop-panel.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-narrator.h"

typedef struct
{
  const PlCampaign *campaign;
  const char *id;
  GtkBox *box;
  GtkBox *buttons;
} Panel;

static GtkWidget *
add_button (const Panel *self, const char *label, const char *action)
{
  GtkWidget *button = pl_action_button_new (label, action, g_variant_new_string (self->id));

  gtk_box_append (self->buttons, button);

  return button;
}

static void
add_open_buttons (const Panel *self, const PlBattle *battle)
{
  if (battle->custody == PL_CUSTODY_AWAY)
    {
      gtk_box_append (self->buttons,
                      pl_action_button_new (_ ("Merge Its Result…"), "loan.merge", NULL));
      add_button (self, _ ("Take It Back…"), "loan.recall");
      return;
    }

  add_button (self,
              pl_state_is_over (battle->state) ? _ ("Go to Its Aftermath") : _ ("Go to the Battle"),
              "campaign.fight");
  if (battle->custody == PL_CUSTODY_HOME && !pl_state_is_over (battle->state))
    add_button (self, _ ("Export to Another Laptop…"), "loan.export");
  add_button (self, _ ("Replay"), "campaign.replay");
  if (battle->custody != PL_CUSTODY_BORROWED)
    add_button (self, _ ("Abandon"), "campaign.abandon");
}

static void
add_buttons (const Panel *self, const PlBattle *battle)
{
  PlStage stage = pl_itinerary_stage (self->campaign, self->id);

  if (stage == PL_STAGE_OPEN && battle != NULL)
    {
      add_open_buttons (self, battle);
    }
  else if (stage == PL_STAGE_DONE)
    {
      add_button (self, _ ("Replay"), "campaign.replay");
      add_button (self, _ ("Correct…"), "campaign.correct");
      add_button (self, _ ("Save Report…"), "campaign.save-report");
      add_button (self, _ ("Copy Report"), "campaign.copy-report");
    }
  else
    {
      add_button (self, stage == PL_STAGE_READY ? _ ("Set Up") : _ ("Fight Out of Turn"),
                  "campaign.fight");
      add_button (self, _ ("Edit Scenario"), "win.show-scenario");
      add_button (self, _ ("Delete"), "campaign.delete");
    }
}

/* Like an action row, whose box would try each label at some 25 widths. That slows the start of
 * the program, and a grid does not do it. */
static GtkWidget *
sequel_row_new (const char *title, const char *sequel)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, "margin-start", 12,
                    "margin-end", 12, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);

  gtk_grid_attach (grid, pl_paragraph_new (title, NULL), 0, 0, 1, 1);
  gtk_grid_attach (grid, pl_paragraph_new (sequel, "caption dim-label"), 0, 1, 1, 1);
  gtk_grid_attach (grid, gtk_image_new_from_icon_name ("document-edit-symbolic"), 1, 0, 1, 2);
  gtk_widget_set_hexpand (gtk_grid_get_child_at (grid, 0, 0), TRUE);
  gtk_widget_set_hexpand (row, FALSE);
  pl_widget_set_label (row, title);

  return row;
}

/* One row for the results from @first to @last. */
static void
add_sequel (
    const Panel *self, GtkListBox *list, const PlScenario *scenario, PlResult first, PlResult last)
{
  const PlBattle *battle = pl_campaign_find_battle (self->campaign, self->id);
  g_autofree char *title =
      first == last
          ? pl_history_words_result (self->campaign, scenario, first)
          : g_strdup_printf (
              _ ("%s wins"),
              pl_campaign_side (self->campaign, scenario, pl_result_winner (first))->name);
  g_autofree char *sequel = pl_history_words_sequel (
      self->campaign, scenario, pl_course_sequel (self->campaign->course, self->id, first));
  GtkWidget *row = sequel_row_new (title, sequel);

  if (battle != NULL && battle->accepted && first <= pl_battle_result (battle)
      && pl_battle_result (battle) <= last)
    gtk_widget_add_css_class (row, "chosen");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(sii)", self->id, first, last);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "campaign.edit-sequel");
  gtk_list_box_append (list, row);
}

static void
add_sequels (const Panel *self, const PlScenario *scenario)
{
  GtkListBox *list = pl_section_append (self->box, _ ("What Follows"));

  for (PlResult first = 0; first < PL_N_RESULTS;)
    {
      const PlSequel *sequel = pl_course_sequel (self->campaign->course, self->id, first);
      gboolean is_whole = first == PL_RESULT_FIRST_DECISIVE || first == PL_RESULT_SECOND_NARROW;
      PlResult last = first + (is_whole ? PL_GRADE_DECISIVE - PL_GRADE_NARROW : 0);

      for (PlResult other = first; other <= last; other++)
        is_whole &=
            pl_sequel_equal (sequel, pl_course_sequel (self->campaign->course, self->id, other));
      last = is_whole ? last : first;
      add_sequel (self, list, scenario, first, last);
      first = last + 1;
    }
}

static void
fill_for_scenario (const Panel *self, const PlScenario *scenario)
{
  const PlBattle *battle = pl_campaign_find_battle (self->campaign, self->id);
  PlNarrator narrator = pl_narrator_make (self->campaign, battle);
  g_autofree char *stage = battle != NULL && battle->accepted
                               ? pl_narrator_result (&narrator)
                               : pl_history_words_stage (self->campaign, self->id);
  g_autofree char *sides = g_strdup_printf (
      _ ("%s attacks %s"), pl_campaign_side (self->campaign, scenario, scenario->attacker)->name,
      pl_campaign_side (self->campaign, scenario, pl_enemy_of (scenario->attacker))->name);

  gtk_box_append (self->box, pl_paragraph_new (sides, "dim-label"));
  gtk_box_append (self->box, pl_paragraph_new (stage, "heading"));
  gtk_box_append (self->box, GTK_WIDGET (self->buttons));
  add_buttons (self, battle);
  add_sequels (self, scenario);
  gtk_box_append (self->box, pl_paragraph_new (scenario->briefing, "section-heading"));
}

static void
fill_for_finale (const Panel *self, const PlFinale *finale)
{
  const PlSide *side = pl_roster_find_side (self->campaign->roster, finale->winner);
  g_autofree char *stage = pl_history_words_stage (self->campaign, self->id);
  g_autofree char *winner = side != NULL ? g_strdup_printf (_ ("%s wins the campaign"), side->name)
                                         : g_strdup (_ ("The side with the highest score wins"));

  gtk_box_append (
      self->box,
      pl_paragraph_new (
          pl_course_links (self->campaign->course, NULL, self->id)
              ? stage
              : _ ("Nothing leads here yet. Select a battle, and choose what follows it."),
          "dim-label"));
  gtk_box_append (self->box, pl_paragraph_new (winner, "heading"));
  gtk_box_append (self->box, GTK_WIDGET (self->buttons));
  add_button (self, _ ("Edit Ending…"), "campaign.edit-ending");
  add_button (self, _ ("Delete"), "campaign.delete");
  gtk_box_append (self->box, pl_paragraph_new (finale->text, "section-heading"));
}

void
pl_stop_panel_fill (GtkBox *box, const PlCampaign *campaign, const char *id)
{
  Panel self = { campaign, id, box };

  pl_container_clear (box);
  if (id == NULL)
    {
      gtk_box_append (box, pl_paragraph_new (
                               _ ("This file has only forces. Add a battle to make it a campaign."),
                               "dim-label"));
      return;
    }

  self.buttons = pl_wrap_box_new (6);
  gtk_box_append (box, pl_paragraph_new (pl_campaign_title_of (campaign, id), "title-2"));
  if (pl_course_find_finale (campaign->course, id) != NULL)
    fill_for_finale (&self, pl_course_find_finale (campaign->course, id));
  else
    fill_for_scenario (&self, pl_campaign_scenario_of (campaign, id));
}
