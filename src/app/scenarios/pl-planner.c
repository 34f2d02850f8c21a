/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-planner.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "document/pl-library.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-muster-roll.h"
#include "rules/campaign/pl-programme.h"
#include "store/pl-box-file.h"

struct _PlPlanner
{
  GObject parent_instance;

  GtkWidget *page;
  PlPlanScene scene;
  gboolean is_committing;
  gconstpointer run; /* of the last step, if that was made here */
};

G_DEFINE_FINAL_TYPE (PlPlanner, pl_planner, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (PlPlanner *self, PlPlanChanges changes)
{
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
clear_plan (PlPlanScene *scene)
{
  g_clear_pointer (&scene->opening, pl_state_unref);
  g_clear_pointer (&scene->deployed, pl_scenario_unref);
  g_clear_pointer (&scene->plan, pl_scenario_unref);
}

/* A battle that has begun is shown as it began, and any other with the stands that are left. */
static void
load_plan (PlPlanScene *scene)
{
  const PlCampaign *campaign = scene->campaign;

  clear_plan (scene);
  scene->is_locked =
      scene->index < campaign->scenarios->len && pl_campaign_has_begun (campaign, scene->index);
  if (scene->index >= campaign->scenarios->len)
    return;

  scene->plan = pl_scenario_copy (pl_campaign_scenario (campaign, scene->index));
  if (scene->is_locked)
    {
      scene->deployed = g_atomic_rc_box_acquire (scene->plan);
      scene->opening = pl_state_copy (pl_campaign_find_battle (campaign, scene->plan->id)->opening);
      return;
    }

  scene->plan->year = pl_campaign_year_of (campaign, scene->plan);
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_force_drop_free_places (&scene->plan->forces[side]);
      pl_muster_roll_name_set_units (campaign, scene->plan, side, FALSE);
    }
  scene->deployed = pl_deployment_make (campaign, scene->plan);
  scene->opening = pl_engagement_muster (campaign, scene->deployed, PL_MODE_MAP);
}

static void
reload (PlPlanner *self, gboolean is_another)
{
  PlPlanScene *scene = &self->scene;
  guint n_features = scene->plan != NULL ? scene->plan->map.features->len : 0;

  load_plan (scene);

  if (is_another || !pl_planner_can_edit (self)
      || (scene->tool.kind == PL_TOOL_PIN && scene->plan->map.backdrop.picture == NULL)
      || (scene->tool.kind == PL_TOOL_TERRAIN
          && scene->tool.index >= (int) scene->campaign->tables->terrain->len))
    scene->tool = (PlTool){ PL_TOOL_SELECT };

  /* Undo may have renumbered the features. */
  if (is_another || scene->plan == NULL
      || (!self->is_committing && n_features != scene->plan->map.features->len))
    g_array_set_size (scene->selection, 0);
  for (guint i = scene->selection->len; i-- > 0;)
    if (pl_item_outline (scene->deployed, pl_selection_item (scene->selection, i)).n_points == 0)
      g_array_remove_index (scene->selection, i);

  announce (self, PL_CHANGE_PLAN | PL_CHANGE_SELECTION | PL_CHANGE_TOOL);
}

/* What Undo has changed comes into view. After a battle, that is the next one. */
static guint
choose_index (const PlPlanScene *scene, const PlCampaign *campaign)
{
  const PlCampaign *old = scene->campaign;
  const PlScenario *current = pl_campaign_current_scenario (campaign);
  int index = scene->plan != NULL ? pl_campaign_find_scenario (campaign, scene->plan->id) : PL_NONE;
  int n_changed = 0;
  int changed = 0;

  if (index == PL_NONE && scene->plan != NULL && old->roster == campaign->roster
      && campaign->scenarios->len > 0)
    return MIN (scene->index, campaign->scenarios->len - 1);
  if (index == PL_NONE || pl_campaign_battles_fought (old) != pl_campaign_battles_fought (campaign))
    return current != NULL ? (guint) pl_campaign_find_scenario (campaign, current->id)
                           : MAX (campaign->scenarios->len, 1) - 1;

  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (!g_ptr_array_find (old->scenarios, pl_campaign_scenario (campaign, i), NULL))
      {
        n_changed++;
        changed = (int) i;
      }

  return (guint) (n_changed == 1 && old->roster == campaign->roster ? changed : index);
}

void
pl_planner_follow (PlPlanner *self, const PlCampaign *campaign)
{
  PlPlanScene *scene = &self->scene;
  PlCampaign *old = scene->campaign;

  if (!self->is_committing)
    {
      self->run = NULL;
      scene->index = choose_index (scene, campaign);
    }

  scene->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  reload (self,
          scene->plan == NULL || scene->index >= campaign->scenarios->len
              || !g_str_equal (scene->plan->id, pl_campaign_scenario (campaign, scene->index)->id));
  g_clear_pointer (&old, pl_campaign_unref);
}

void
pl_planner_show (PlPlanner *self, guint index)
{
  if (index == self->scene.index)
    return;

  self->scene.index = index;
  self->run = NULL;
  reload (self, TRUE);
}

gboolean
pl_planner_can_edit (PlPlanner *self)
{
  return self->scene.plan != NULL && !self->scene.is_locked;
}

static void
commit (PlPlanner *self, PlCampaign *campaign, gconstpointer run)
{
  PlDocument *document = pl_campaign_model_get_document (pl_page_get_model (PL_PAGE (self->page)));
  gboolean goes_on = run != NULL && run == self->run;

  self->run = run;
  self->is_committing = TRUE;
  (goes_on ? pl_document_amend : pl_document_commit) (document, campaign);
  self->is_committing = FALSE;
}

void
pl_planner_commit (PlPlanner *self, PlScenario *plan, GArray *selection, gconstpointer run)
{
  PlCampaign *campaign = pl_campaign_copy (self->scene.campaign);

  if (selection != NULL)
    {
      g_array_unref (self->scene.selection);
      self->scene.selection = selection;
    }

  /* A scenario that is played on its own gives its file its title. */
  if (campaign->scenarios->len == 1 && g_str_equal (campaign->title, self->scene.plan->title))
    pl_campaign_set_title (campaign, plan->title);
  if (plan->year == campaign->year)
    plan->year = 0;
  if (plan->forces[0].side == self->scene.plan->forces[1].side
      && plan->forces[1].side == self->scene.plan->forces[0].side)
    pl_course_swap_sides (pl_campaign_edit_course (campaign), plan->id);
  pl_campaign_replace_scenario (campaign, self->scene.index, plan);
  pl_programme_mend_course (campaign);
  commit (self, campaign, run);
}

void
pl_planner_commit_campaign (PlPlanner *self, PlCampaign *campaign, guint index)
{
  self->scene.index = index;
  commit (self, campaign, NULL);
}

void
pl_planner_select (PlPlanner *self, GArray *selection)
{
  g_array_unref (self->scene.selection);
  self->scene.selection = selection;
  self->run = NULL;
  announce (self, PL_CHANGE_SELECTION);
}

void
pl_planner_ask_for_name (PlPlanner *self)
{
  pl_planner_take_tool (self, (PlTool){ PL_TOOL_SELECT });
  announce (self, PL_CHANGE_FRESH);
}

void
pl_planner_take_tool (PlPlanner *self, PlTool tool)
{
  self->scene.tool = tool;
  announce (self, PL_CHANGE_TOOL);
}

static void
set_box (PlPlanner *self, GArray *box)
{
  g_array_unref (self->scene.box);
  self->scene.box = box;
  if (self->scene.tool.kind == PL_TOOL_PIECE)
    self->scene.tool = (PlTool){ PL_TOOL_SELECT };

  announce (self, PL_CHANGE_BOX | PL_CHANGE_TOOL);
}

void
pl_planner_read_box (PlPlanner *self)
{
  g_autoptr (GFile) file = pl_library_box_file ();
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *advice =
      g_strdup_printf (_ ("Your terrain box cannot be read. Mend %s, or move it away."), name);
  GArray *box;

  g_clear_error (&self->scene.box_error);
  box = pl_box_file_load (file, &self->scene.box_error);
  g_prefix_error (&self->scene.box_error, "%s ", advice);
  set_box (self, box != NULL ? box : pl_terrain_box_new ());
}

gboolean
pl_planner_save_box (PlPlanner *self, GArray *box)
{
  g_autoptr (GFile) file = pl_library_box_file ();
  g_autoptr (GError) error = NULL;

  if (self->scene.box_error == NULL && pl_box_file_save (box, file, &error))
    {
      set_box (self, box);
      return TRUE;
    }

  pl_widget_show_error (self->page, _ ("Cannot Change the Terrain Box"),
                        error != NULL ? error : self->scene.box_error);
  g_array_unref (box);

  return FALSE;
}

static void
pl_planner_finalize (GObject *object)
{
  PlPlanScene *scene = &PL_PLANNER (object)->scene;

  clear_plan (scene);
  g_clear_pointer (&scene->campaign, pl_campaign_unref);
  g_array_unref (scene->selection);
  g_array_unref (scene->box);
  g_clear_error (&scene->box_error);

  G_OBJECT_CLASS (pl_planner_parent_class)->finalize (object);
}

static void
pl_planner_class_init (PlPlannerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_planner_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
pl_planner_init (PlPlanner *self)
{
  self->scene.selection = pl_selection_new ();
  self->scene.box = pl_terrain_box_new ();
}

PlPlanner *
pl_planner_new (GtkWidget *page)
{
  PlPlanner *self = g_object_new (PL_TYPE_PLANNER, NULL);

  self->page = page;

  return self;
}

GtkWidget *
pl_planner_get_page (PlPlanner *self)
{
  return self->page;
}

const PlPlanScene *
pl_planner_get_scene (PlPlanner *self)
{
  return &self->scene;
}
