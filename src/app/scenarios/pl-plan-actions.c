/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-plan-actions.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/pl-window.h"
#include "app/scenarios/balance/pl-balance-view.h"
#include "app/scenarios/pl-scenario-import.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-map-export.h"
#include "rules/campaign/pl-programme.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

#define FORMAT_KEY "pl-map-format"

PlPlanner *
pl_plan_actions_find_planner (GtkWidget *page)
{
  g_autoptr (PlPlanner) planner = NULL;

  g_object_get (page, "planner", &planner, NULL);

  /* The page holds it too. */
  return planner;
}

static void
new_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlCampaign *campaign = pl_planner_get_scene (planner)->campaign;

  pl_planner_commit_campaign (planner, pl_programme_add (campaign, _ ("New Scenario")),
                              campaign->scenarios->len);
  gtk_widget_activate_action (pl_planner_get_page (planner), "page.pane", "s", "setup");
}

static void
duplicate_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);

  pl_planner_commit_campaign (planner, pl_programme_duplicate (scene->campaign, scene->index),
                              scene->campaign->scenarios->len);
}

static void
move_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  guint to = g_str_equal (g_action_get_name (G_ACTION (action)), "later") ? scene->index + 1
                                                                          : scene->index - 1;

  pl_planner_commit_campaign (planner, pl_programme_move (scene->campaign, scene->index, to), to);
}

static void
delete_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  g_autofree char *news =
      g_strdup_printf (_ ("“%s” is deleted. Undo brings it back."), scene->plan->title);

  pl_planner_commit_campaign (planner, pl_programme_remove (scene->campaign, scene->index),
                              MAX (scene->index, 1) - 1);
  pl_widget_announce (pl_planner_get_page (planner), news);
}

static void
fight_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_campaign_model_turn_to (pl_page_find_model (pl_planner_get_page (planner)),
                             g_intern_string (pl_planner_get_scene (planner)->plan->id));
  gtk_widget_activate_action (pl_planner_get_page (planner), "win.page", "s", "battle");
}

static void
balance_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_balance_view_show (pl_planner_get_page (planner), pl_planner_get_scene (planner)->index);
}

static void
play_alone_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);

  pl_window_start (PL_WINDOW (gtk_widget_get_root (pl_planner_get_page (planner))),
                   pl_programme_extract (scene->campaign, scene->index), "battle");
}

static void
import_chosen (GtkWidget *page, GFile *file)
{
  pl_scenario_import_ask (pl_plan_actions_find_planner (page), file);
}

static void
import_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_file_choose_to_open (pl_planner_get_page (planner), _ ("Import a Scenario"), PL_FILE_CAMPAIGN,
                          import_chosen);
}

static void
report_export (GtkWidget *page, const GError *error)
{
  if (error != NULL)
    pl_widget_show_error (page, _ ("Cannot Export"), error);
  else
    pl_widget_announce (page, _ ("Exported"));
}

static void
export_chosen (GtkWidget *page, GFile *file)
{
  const PlPlanScene *scene = pl_planner_get_scene (pl_plan_actions_find_planner (page));
  g_autoptr (PlCampaign) alone = pl_programme_extract (scene->campaign, scene->index);
  g_autoptr (GError) error = NULL;

  if (pl_window_check_is_free (PL_WINDOW (gtk_widget_get_root (page)), file, &error))
    pl_campaign_save (alone, file, &error);
  report_export (page, error);
}

static void
export_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_file_choose_to_save (pl_planner_get_page (planner), _ ("Export the Scenario"),
                          PL_FILE_CAMPAIGN, pl_planner_get_scene (planner)->plan->title,
                          export_chosen);
}

static void
map_file_chosen (GtkWidget *page, GFile *file)
{
  const PlPlanScene *scene = pl_planner_get_scene (pl_plan_actions_find_planner (page));
  PlMapFormat format = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (page), FORMAT_KEY));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pl_map_export (scene->campaign, scene->plan, format, &error);

  if (bytes != NULL
      && pl_window_check_is_free (PL_WINDOW (gtk_widget_get_root (page)), file, &error))
    pl_file_replace (bytes, file, &error);
  report_export (page, error);
}

static void
export_map_activated (GSimpleAction *action, GVariant *name, gpointer planner)
{
  static const PlFileKind kinds[] = { PL_FILE_PNG, PL_FILE_SVG, PL_FILE_PDF, PL_FILE_GEOJSON };
  const PlScenario *plan = pl_planner_get_scene (planner)->plan;
  GtkWidget *page = pl_planner_get_page (planner);
  int format = pl_vocabulary_find (&pl_map_formats, g_variant_get_string (name, NULL));

  g_object_set_data (G_OBJECT (page), FORMAT_KEY, GINT_TO_POINTER (format));
  if (format == PL_MAP_FORMAT_GEOJSON && !plan->map.is_real)
    pl_widget_announce (page, _ ("GeoJSON is for maps of real ground"));
  else
    pl_file_choose_to_save (page, _ ("Export the Map"), kinds[format], plan->title,
                            map_file_chosen);
}

void
pl_plan_actions_enable (GActionMap *actions, const char *name, gboolean is_enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               is_enabled);
}

static void
update_actions (GActionMap *actions, PlPlanChanges changes, PlPlanner *planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  gboolean can_edit = pl_planner_can_edit (planner);

  pl_plan_actions_enable (actions, "delete", can_edit);
  pl_plan_actions_enable (actions, "earlier", can_edit && scene->index > 0);
  pl_plan_actions_enable (actions, "later",
                          can_edit && scene->index + 1 < scene->campaign->scenarios->len);
}

void
pl_plan_actions_add_group (PlPlanner *planner,
                           const char *prefix,
                           const GActionEntry *entries,
                           int n_entries,
                           void (*update) (GActionMap *actions,
                                           PlPlanChanges changes,
                                           PlPlanner *planner))
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, n_entries, planner);
  gtk_widget_insert_action_group (pl_planner_get_page (planner), prefix, G_ACTION_GROUP (actions));
  g_signal_connect_object (planner, "changed", G_CALLBACK (update), actions, G_CONNECT_SWAPPED);
}

void
pl_plan_actions_install (PlPlanner *planner)
{
  static const GActionEntry entries[] = {
    { "new", new_activated },
    { "duplicate", duplicate_activated },
    { "earlier", move_activated },
    { "later", move_activated },
    { "delete", delete_activated },
    { "fight", fight_activated },
    { "balance", balance_activated },
    { "play-alone", play_alone_activated },
    { "import", import_activated },
    { "export", export_activated },
    { "export-map", export_map_activated, "s" },
  };

  pl_plan_actions_add_group (planner, "plan", entries, G_N_ELEMENTS (entries), update_actions);
}
