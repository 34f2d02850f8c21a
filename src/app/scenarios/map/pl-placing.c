/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-placing.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-plan-words.h"
#include "terrain/pl-shapes.h"
#include "terrain/pl-sketch.h"
#include "terrain/pl-terrain-box.h"

#define USUAL_RADIUS (3 * PL_INCH)
#define USUAL_POINTS 5
#define USUAL_SHARE 50

/* How near a name on the map must be to lend itself to an objective. */
#define NAMING_REACH (7 * PL_INCH)

static GArray *
select_range (PlItemKind kind, guint first, guint end)
{
  GArray *selection = pl_selection_new ();

  for (guint i = first; i < end; i++)
    g_array_append_vals (selection, &(PlItem){ kind, (int) i }, 1);

  return selection;
}

int
pl_placing_find_terrain (const PlPlanScene *scene, PlTool tool)
{
  if (tool.kind == PL_TOOL_PIECE)
    return pl_piece_find_terrain (pl_terrain_box_piece (scene->box, (guint) tool.index),
                                  scene->campaign->tables);

  return tool.kind == PL_TOOL_TERRAIN ? tool.index : PL_NONE;
}

static gboolean
add_outline (PlPlanner *planner, PlTool tool, const GArray *points)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  g_autoptr (PlScenario) plan = pl_scenario_copy (scene->plan);
  int terrain = pl_placing_find_terrain (scene, tool);
  guint first = plan->map.features->len;
  guint end;

  if (tool.kind == PL_TOOL_ZONE)
    {
      if (points->len < 3)
        return FALSE;

      pl_item_reshape (plan, (PlItem){ PL_ITEM_ZONE, tool.index }, points);
      pl_planner_commit (planner, g_steal_pointer (&plan),
                         select_range (PL_ITEM_ZONE, (guint) tool.index, (guint) tool.index + 1),
                         NULL);
      return TRUE;
    }

  /* A piece keeps its very points, by which the box knows it. */
  if (tool.kind == PL_TOOL_PIECE)
    pl_polyline_add_to_map (
        points, &plan->map, terrain,
        pl_terrain_is_closed (pl_tables_terrain (scene->campaign->tables, terrain)));
  else
    pl_sketch_add (points, terrain, scene->campaign->tables, &plan->map);

  end = plan->map.features->len;
  if (end > first)
    pl_planner_commit (planner, g_steal_pointer (&plan), select_range (PL_ITEM_FEATURE, first, end),
                       NULL);

  return end > first;
}

gboolean
pl_placing_add_shape (PlPlanner *planner, PlTool tool, const GArray *points)
{
  const PlPlanScene *scene = pl_planner_get_scene (planner);
  g_autoptr (GArray) banks = pl_tool_is_river (tool, scene->campaign->tables)
                                 ? pl_sketch_find_banks (points, &scene->plan->map)
                                 : NULL;

  return add_outline (planner, tool, banks != NULL ? banks : points);
}

GArray *
pl_placing_trace_stamp (const PlPlanScene *scene, PlTool tool, PlPoint at, PlLength reach)
{
  const PlTables *tables = scene->campaign->tables;
  int terrain = pl_placing_find_terrain (scene, tool);
  g_autoptr (GArray) shape = NULL;

  if (tool.kind == PL_TOOL_ZONE)
    {
      shape = pl_shapes_make (PL_SHAPE_RECTANGLE, scene->plan->map.width / 4,
                              scene->plan->map.height / 2, 0);
      return pl_shapes_place (shape, at, 0);
    }

  if (terrain == PL_NONE)
    return NULL;

  shape = tool.kind == PL_TOOL_PIECE
              ? g_array_ref (pl_terrain_box_piece (scene->box, (guint) tool.index)->shape)
              : pl_shapes_make_usual (pl_tables_terrain (tables, terrain),
                                      scene->plan->map.features->len);
  at = pl_sketch_snap_line (
      &scene->plan->map, tables,
      &(PlFeature){ terrain, pl_polyline_outline (shape, pl_terrain_is_closed (pl_tables_terrain (
                                                             tables, terrain))) },
      PL_NONE, at, reach);

  return pl_shapes_place (shape, at, 0);
}

static void
add_label (PlPlanner *planner, PlPoint at)
{
  PlScenario *plan = pl_scenario_copy (pl_planner_get_scene (planner)->plan);
  guint index = plan->map.labels->len;

  pl_map_add_label (&plan->map, _ ("Name"), PL_LABEL_PLACE, at);
  pl_planner_commit (planner, plan, select_range (PL_ITEM_LABEL, index, index + 1), NULL);
  pl_planner_ask_for_name (planner);
}

void
pl_placing_stamp (PlPlanner *planner, PlTool tool, PlPoint at, PlLength reach)
{
  g_autoptr (GArray) points =
      pl_placing_trace_stamp (pl_planner_get_scene (planner), tool, at, reach);

  if (points != NULL)
    add_outline (planner, tool, points);
  else if (tool.kind == PL_TOOL_LABEL)
    add_label (planner, at);
  else if (tool.kind == PL_TOOL_OBJECTIVE
           && pl_placing_add_objective (planner, PL_GOAL_HOLD, at, 0))
    pl_planner_ask_for_name (planner);
}

static char *
name_objective (const PlScenario *plan, PlGoal goal, PlPoint at)
{
  const char *name = NULL;
  PlLength least = NAMING_REACH;

  if (goal != PL_GOAL_HOLD && goal != PL_GOAL_TAKE)
    return g_strdup (pl_plan_words_goal (goal));

  for (guint i = 0; i < plan->map.labels->len; i++)
    if (pl_point_distance (pl_map_label (&plan->map, i)->at, at) < least)
      {
        least = pl_point_distance (pl_map_label (&plan->map, i)->at, at);
        name = pl_map_label (&plan->map, i)->text;
      }

  return name != NULL ? g_strdup (name)
                      : g_strdup_printf (_ ("Objective %u"), plan->objectives->len + 1);
}

gboolean
pl_placing_add_objective (PlPlanner *planner, PlGoal goal, PlPoint at, PlLength radius)
{
  const PlScenario *before = pl_planner_get_scene (planner)->plan;
  int defender = pl_enemy_of (before->attacker);
  guint index = before->objectives->len;
  PlObjective objective = { NULL,
                            at,
                            radius > 0 ? MIN (radius, PL_MAX_LENGTH) : USUAL_RADIUS,
                            goal == PL_GOAL_EXIT     ? 1
                            : goal == PL_GOAL_TARGET ? 0
                                                     : USUAL_POINTS,
                            PL_NONE,
                            goal,
                            goal == PL_GOAL_PRESERVE || goal == PL_GOAL_DENY      ? defender
                            : goal == PL_GOAL_TAKE || pl_goal_is_one_sided (goal) ? before->attacker
                                                                                  : PL_NONE,
                            .edge = before->forces[defender].edge,
                            .share = USUAL_SHARE };
  PlScenario *plan;

  if (index >= PL_MAX_OBJECTIVES)
    {
      g_autofree char *refusal =
          g_strdup_printf (_ ("A scenario can have no more than %d objectives"), PL_MAX_OBJECTIVES);

      pl_widget_announce (pl_planner_get_page (planner), refusal);
      return FALSE;
    }

  plan = pl_scenario_copy (before);
  objective.name = name_objective (plan, goal, at);
  g_array_append_val (plan->objectives, objective);
  pl_planner_commit (planner, plan, select_range (PL_ITEM_OBJECTIVE, index, index + 1), NULL);

  return TRUE;
}
