/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-view-bar.h"

#include "app/pl-side-window.h"
#include "app/scenarios/pl-briefing.h"
#include "rules/campaign/pl-dossier.h"
#include "rules/pl-secrecy.h"
#include <glib/gi18n.h>

struct _PlViewBar
{
  PlPanel parent_instance;

  GtkMenuButton *menu;
  GtkLabel *viewer;
  GtkWidget *hand_over;

  GSimpleActionGroup *actions;
  PlCampaign *doubted; /* whose last step the players were advised not to undo */
};

G_DEFINE_FINAL_TYPE (PlViewBar, pl_view_bar, PL_TYPE_PANEL)

static GSimpleAction *
get_action (PlViewBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
viewing_chosen (GSimpleAction *action, GVariant *viewing, gpointer self)
{
  pl_fight_set_viewing (pl_panel_get_fight (self), (PlViewing) g_variant_get_int32 (viewing));
}

static void
hand_over_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pl_fight_hand_over (pl_panel_get_fight (self));
}

static void
briefing_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  g_autoptr (PlDossier) dossier =
      pl_dossier_new (scene->campaign, scene->battle->setting.scenario, scene->viewer, NULL);
  GtkWidget *briefing =
      pl_briefing_new (scene->campaign, dossier->setting.scenario, dossier->state, scene->viewer);
  PlSideWindow *window;

  gtk_widget_add_css_class (briefing, "padded");
  window =
      pl_side_window_show (self, pl_page_find_model (self), _ ("Briefing"),
                           g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", briefing, "vexpand",
                                         TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_window_set_default_size (GTK_WINDOW (window), 620, 600);
}

static void
undo_anyway (PlViewBar *self)
{
  PlCampaignModel *model = pl_page_find_model (GTK_WIDGET (self));

  if (pl_campaign_model_get_campaign (model) == self->doubted)
    pl_document_undo (pl_campaign_model_get_document (model));
}

/* Returns whether it has stopped the undo. */
static gboolean
guard_undo (PlViewBar *self, PlCampaignModel *model)
{
  const PlFightScene *scene = pl_panel_get_scene (self);
  g_autoptr (PlCampaign) earlier = NULL;
  PlTakingBack verdict;
  AdwToast *toast;

  if (!pl_battle_keeps_secrets (pl_campaign_model_get_battle (model)))
    return FALSE;

  earlier = pl_document_preview_undo (pl_campaign_model_get_document (model));
  verdict = pl_secrecy_judge_undo (scene->battle, pl_campaign_open_battle (earlier), scene->viewer);
  if (verdict == PL_TAKING_BACK_FREE && scene->incoming != PL_NONE)
    verdict = PL_TAKING_BACK_TELLING;
  if (verdict == PL_TAKING_BACK_FREE)
    return FALSE;

  toast = adw_toast_new (verdict == PL_TAKING_BACK_BARRED
                             ? _ ("Only the referee’s view can undo the start of a battle")
                             : _ ("That step showed something hidden, or was the other side’s"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);

  if (verdict == PL_TAKING_BACK_TELLING)
    {
      g_clear_pointer (&self->doubted, pl_campaign_unref);
      self->doubted = g_atomic_rc_box_acquire (scene->campaign);
      adw_toast_set_button_label (toast, _ ("Undo Anyway"));
      g_signal_connect_object (toast, "button-clicked", G_CALLBACK (undo_anyway), self,
                               G_CONNECT_SWAPPED);
    }

  adw_toast_overlay_add_toast (
      ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY)),
      toast);
  return TRUE;
}

static void
append_viewing (GMenu *menu, const char *name, PlViewing viewing)
{
  g_autoptr (GString) label = g_string_new (name);
  g_autofree char *action = g_strdup_printf ("view.as(%d)", viewing);

  g_string_replace (label, "_", "__", 0);
  g_menu_append (menu, label->str, action);
}

static void
pl_view_bar_begin (PlPanel *panel, const PlFightScene *scene)
{
  PlCampaignModel *model = pl_page_find_model (GTK_WIDGET (panel));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) viewings = g_menu_new ();
  g_autoptr (GMenu) rest = g_menu_new ();

  append_viewing (viewings, _ ("Referee, Who Sees All"), PL_VIEWING_REFEREE);
  for (int side = 0; side < PL_N_SIDES; side++)
    append_viewing (viewings, pl_narrator_side (&scene->narrator, side),
                    (PlViewing) (PL_VIEWING_FIRST + side));
  append_viewing (viewings, _ ("Each Side in Turn"), PL_VIEWING_IN_TURN);

  g_menu_append (rest, _ ("_Briefing"), "view.briefing");
  g_menu_append (rest, _ ("_Players’ Screen"), "fight.screen");
  g_menu_append_section (menu, _ ("View As"), G_MENU_MODEL (viewings));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (rest));
  gtk_menu_button_set_menu_model (PL_VIEW_BAR (panel)->menu, G_MENU_MODEL (menu));

  g_signal_handlers_disconnect_by_func (model, guard_undo, panel);
  g_signal_connect_object (model, "undo", G_CALLBACK (guard_undo), panel, G_CONNECT_SWAPPED);
}

static void
pl_view_bar_update (PlPanel *panel, const PlFightScene *scene)
{
  PlViewBar *self = PL_VIEW_BAR (panel);
  const PlBattle *battle = scene->battle;
  gboolean takes_turns = battle->sitting.viewing == PL_VIEWING_IN_TURN && !battle->by_computer[0]
                         && !battle->by_computer[1];
  g_autofree char *name =
      scene->viewer == PL_REFEREE ? g_strdup (_ ("Referee’s view"))
      : scene->viewer == PL_PUBLIC
          ? g_strdup (_ ("What both sides see"))
          : g_strdup_printf (_ ("View of %s"), pl_narrator_side (&scene->narrator, scene->viewer));

  gtk_label_set_text (self->viewer, name);
  gtk_widget_set_visible (self->hand_over, takes_turns);
  g_simple_action_set_enabled (get_action (self, "hand-over"), takes_turns);
  g_simple_action_set_enabled (get_action (self, "briefing"), scene->viewer != PL_PUBLIC);
  g_simple_action_set_state (get_action (self, "as"),
                             g_variant_new_int32 ((int) battle->sitting.viewing));
}

static void
pl_view_bar_finalize (GObject *object)
{
  g_object_unref (PL_VIEW_BAR (object)->actions);
  g_clear_pointer (&PL_VIEW_BAR (object)->doubted, pl_campaign_unref);

  G_OBJECT_CLASS (pl_view_bar_parent_class)->finalize (object);
}

static void
pl_view_bar_class_init (PlViewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_view_bar_finalize;
  PL_PANEL_CLASS (klass)->begin = pl_view_bar_begin;
  PL_PANEL_CLASS (klass)->update = pl_view_bar_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("view-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlViewBar, menu);
  gtk_widget_class_bind_template_child (widget_class, PlViewBar, viewer);
  gtk_widget_class_bind_template_child (widget_class, PlViewBar, hand_over);
}

static void
pl_view_bar_init (PlViewBar *self)
{
  const GActionEntry entries[] = {
    { "as", NULL, "i", "0", viewing_chosen },
    { "hand-over", hand_over_activated },
    { "briefing", briefing_activated },
  };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "view", G_ACTION_GROUP (self->actions));
}
