/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-ground-actions.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-generator-dialog.h"
#include "app/scenarios/map/pl-real-ground-dialog.h"
#include "app/scenarios/pl-plan-actions.h"
#include "app/widgets/pl-file-choice.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-backdrop.h"

static PlScenario *
copy_plan (PlPlanner *planner)
{
  return pl_scenario_copy (pl_planner_get_scene (planner)->plan);
}

static void
generate_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  gtk_window_present (pl_generator_dialog_new (planner));
}

static void
import_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  gtk_window_present (pl_real_ground_dialog_new (planner));
}

static void
clear_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  PlScenario *plan = copy_plan (planner);

  pl_map_strip (&plan->map);
  pl_planner_commit (planner, plan, pl_selection_new (), NULL);
}

static void
pin_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_planner_take_tool (planner, (PlTool){ PL_TOOL_PIN });
}

static void
picture_chosen (GtkWidget *page, GFile *file)
{
  PlPlanner *planner = pl_plan_actions_find_planner (page);
  g_autoptr (GError) error = NULL;
  PlPicture *picture = pl_backdrop_load_picture (file, &error);
  PlScenario *plan;

  if (picture == NULL)
    {
      pl_widget_show_error (page, _ ("Cannot Use That Image"), error);
      return;
    }

  plan = copy_plan (planner);
  pl_backdrop_lay (&plan->map, picture);
  pl_planner_commit (planner, plan, pl_selection_new (), NULL);
  pl_planner_take_tool (planner, (PlTool){ PL_TOOL_PIN });
  pl_widget_announce (page, _ ("Click two points of the image to scale it"));
}

static void
choose_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  pl_file_choose_to_open (pl_planner_get_page (planner), _ ("Choose a Background Image"),
                          PL_FILE_IMAGE, picture_chosen);
}

static void
use_activated (GSimpleAction *action, GVariant *name, gpointer planner)
{
  PlScenario *plan = copy_plan (planner);

  plan->map.backdrop.use =
      (PlBackdropUse) pl_vocabulary_find (&pl_backdrop_uses, g_variant_get_string (name, NULL));
  pl_planner_commit (planner, plan, NULL, NULL);
}

static void
remove_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  PlScenario *plan = copy_plan (planner);

  pl_picture_unref (plan->map.backdrop.picture);
  plan->map.backdrop = (PlBackdrop){ NULL };
  pl_planner_commit (planner, plan, NULL, NULL);
}

static void
update (GActionMap *actions, PlPlanChanges changes, PlPlanner *planner)
{
  gboolean can_edit = pl_planner_can_edit (planner);
  PlBackdrop backdrop =
      can_edit ? pl_planner_get_scene (planner)->plan->map.backdrop : (PlBackdrop){ NULL };

  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "use-backdrop")),
      g_variant_new_string (pl_vocabulary_name (&pl_backdrop_uses, (int) backdrop.use)));
  pl_plan_actions_enable (actions, "generate", can_edit);
  pl_plan_actions_enable (actions, "import", can_edit);
  pl_plan_actions_enable (actions, "clear", can_edit);
  pl_plan_actions_enable (actions, "choose-backdrop", can_edit);
  pl_plan_actions_enable (actions, "pin-backdrop", backdrop.picture != NULL);
  pl_plan_actions_enable (actions, "use-backdrop", backdrop.picture != NULL);
  pl_plan_actions_enable (actions, "remove-backdrop", backdrop.picture != NULL);
}

void
pl_ground_actions_install (PlPlanner *planner)
{
  static const GActionEntry entries[] = {
    { "generate", generate_activated },
    { "import", import_activated },
    { "clear", clear_activated },
    { "choose-backdrop", choose_activated },
    { "pin-backdrop", pin_activated },
    { "use-backdrop", use_activated, "s", "'trace'" },
    { "remove-backdrop", remove_activated },
  };

  pl_plan_actions_add_group (planner, "ground", entries, G_N_ELEMENTS (entries), update);
}
