/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-edit-actions.h"

#include <glib/gi18n.h>

#include "app/scenarios/map/pl-placing.h"
#include "app/scenarios/pl-plan-actions.h"
#include "app/widgets/pl-parts.h"
#include "rules/campaign/pl-muster-roll.h"
#include "terrain/pl-terrain-box.h"

#define COPY_SHIFT (2 * PL_INCH)

void
pl_edit_actions_transform (PlPlanner *planner, const PlTransform *transform, gconstpointer run)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  PlScenario *plan;
  guint n_fixed = 0;

  for (guint i = 0; i < scene->selection->len; i++)
    n_fixed += pl_selection_item (scene->selection, i).kind == PL_ITEM_STAND
               && !pl_muster_roll_can_set (scene->campaign, scene->plan,
                                           pl_selection_item (scene->selection, i).index);

  if (n_fixed > 0)
    pl_widget_announce (pl_planner_get_page (planner),
                        _ ("A slot’s units set up on the day. Name a unit to set its positions."));
  if (n_fixed == scene->selection->len)
    return;

  plan = pl_scenario_copy (scene->plan);
  pl_selection_transform (scene->selection, scene->campaign, scene->deployed, plan, transform);
  pl_planner_commit (planner, plan, NULL, run);
}

static void
nudge_activated (GSimpleAction *action, GVariant *shift, gpointer planner)
{
  PlTransform transform = PL_TRANSFORM_NONE;

  g_variant_get (shift, "(ii)", &transform.shift.x, &transform.shift.y);
  pl_edit_actions_transform (planner, &transform, action);
}

static void
turn_activated (GSimpleAction *action, GVariant *degrees, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  PlTransform transform = PL_TRANSFORM_NONE;

  transform.pivot = pl_selection_centre (scene->selection, scene->deployed);
  transform.turn = g_variant_get_int32 (degrees) * PL_DEGREE;
  pl_edit_actions_transform (planner, &transform, action);
}

static void
delete_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  PlScenario *plan = pl_scenario_copy (scene->plan);

  pl_selection_delete (scene->selection, scene->campaign, plan);
  pl_planner_commit (planner, plan, pl_selection_new (), NULL);
}

static void
duplicate_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  PlScenario *plan = pl_scenario_copy (scene->plan);
  GArray *copies = pl_selection_duplicate (scene->selection, plan);

  pl_selection_transform (
      copies, scene->campaign, plan, plan,
      &(PlTransform){ { COPY_SHIFT, COPY_SHIFT }, .stretch_x = 1, .stretch_y = 1 });
  pl_planner_commit (planner, plan, copies, NULL);
}

static void
raise_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  PlScenario *plan = pl_scenario_copy (scene->plan);

  pl_planner_commit (planner, plan, pl_selection_raise (scene->selection, plan), NULL);
}

static void
box_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  GArray *box;

  pl_planner_read_box (planner);
  box = pl_terrain_box_copy (scene->box);

  for (guint i = 0; i < scene->selection->len; i++)
    if (pl_selection_item (scene->selection, i).kind == PL_ITEM_FEATURE)
      {
        const PlFeature *feature = pl_map_feature (
            &scene->plan->map, (guint) pl_selection_item (scene->selection, i).index);
        g_autoptr (GArray) shape = pl_polyline_new_from (&feature->outline);

        pl_terrain_box_add (box, pl_tables_terrain (scene->campaign->tables, feature->terrain),
                            shape, 1);
      }

  if (pl_planner_save_box (planner, box))
    pl_widget_announce (pl_planner_get_page (planner), _ ("Added to the terrain box"));
}

static void
select_all_activated (GSimpleAction *action, GVariant *parameter, gpointer planner)
{
  PlBox everywhere = pl_box_around ((PlPoint){ 0 }, (PlPoint){ 0 }, PL_MAX_LENGTH);

  pl_planner_take_tool (planner, (PlTool){ PL_TOOL_SELECT });
  pl_planner_select (
      planner, pl_selection_new_within (pl_planner_get_scene (planner)->deployed, everywhere));
}

static void
add_activated (GSimpleAction *action, GVariant *tool, gpointer planner)
{
  pl_placing_stamp (planner, pl_tool_from_variant (tool),
                    pl_map_centre (&pl_planner_get_scene (planner)->plan->map), 0);
}

static void
tool_activated (GSimpleAction *action, GVariant *tool, gpointer planner)
{
  pl_planner_take_tool (planner, pl_tool_from_variant (tool));
}

static void
tool_key_activated (GSimpleAction *action, GVariant *key, gpointer planner)
{
  const PlTables *tables = pl_planner_get_scene (planner)->campaign->tables;
  g_autoptr (GArray) tools = pl_tool_list (tables);

  for (guint i = 0; i < tools->len; i++)
    if (pl_tool_key (g_array_index (tools, PlTool, i), tables) == g_variant_get_uint32 (key))
      pl_planner_take_tool (planner, g_array_index (tools, PlTool, i));
}

static void
update (GActionMap *actions, PlPlanChanges changes, PlPlanner *planner)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  gboolean can_edit = pl_planner_can_edit (planner);
  guint kinds = 0;

  for (guint i = 0; can_edit && i < scene->selection->len; i++)
    kinds |= 1u << pl_selection_item (scene->selection, i).kind;

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "tool")),
                             pl_tool_to_variant (scene->tool));
  pl_plan_actions_enable (actions, "tool-key", can_edit);
  pl_plan_actions_enable (actions, "select-all", can_edit);
  pl_plan_actions_enable (actions, "nudge", kinds != 0);
  pl_plan_actions_enable (actions, "turn", kinds != 0);
  pl_plan_actions_enable (actions, "delete", kinds != 0);
  pl_plan_actions_enable (actions, "duplicate",
                          (kinds & ~(1u << PL_ITEM_ZONE | 1u << PL_ITEM_STAND)) != 0);
  pl_plan_actions_enable (actions, "raise", (kinds & 1u << PL_ITEM_FEATURE) != 0);
  pl_plan_actions_enable (actions, "box", (kinds & 1u << PL_ITEM_FEATURE) != 0);
}

void
pl_edit_actions_install (PlPlanner *planner)
{
  static const GActionEntry entries[] = {
    { "tool", tool_activated, "(ii)", "(0, 0)" },
    { "tool-key", tool_key_activated, "u" },
    { "add", add_activated, "(ii)" },
    { "select-all", select_all_activated },
    { "nudge", nudge_activated, "(ii)" },
    { "turn", turn_activated, "i" },
    { "delete", delete_activated },
    { "duplicate", duplicate_activated },
    { "raise", raise_activated },
    { "box", box_activated },
  };

  pl_plan_actions_add_group (planner, "edit", entries, G_N_ELEMENTS (entries), update);
}
