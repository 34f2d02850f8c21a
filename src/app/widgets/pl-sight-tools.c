/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-sight-tools.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-ruler.h"
#include "draw/pl-marks.h"
#include "draw/pl-overlay.h"

#define INK_WATCHER 0xe5a50a

/* All that a shading depends on, within one scenario. */
typedef struct
{
  PlBase base;
  PlScreens screens;
} Viewpoint;

struct _PlSightTools
{
  AdwBin parent_instance;

  GtkLabel *caption; /* visible while the shading is switched on */

  PlMapView *map;
  PlRuler *ruler;
  PlSightScene scene; /* holds its campaign and its state */
  PlSetting setting;  /* of that; it holds its scenario */
  PlShading *shading; /* or NULL */
  Viewpoint viewpoint;
};

G_DEFINE_FINAL_TYPE (PlSightTools, pl_sight_tools, ADW_TYPE_BIN)

/* A shading is thousands of lines of sight, so it is kept for as long as it holds. */
static void
shade (PlSightTools *self, int watcher)
{
  const PlSightScene *scene = &self->scene;
  Viewpoint viewpoint = { pl_base_of (&scene->view, pl_view_stand (&scene->view, watcher)) };
  PlLookout lookout;

  pl_sight_scene_list_screens (scene, watcher, &viewpoint.screens);
  if (self->shading != NULL && memcmp (&viewpoint, &self->viewpoint, sizeof viewpoint) == 0)
    return;

  lookout = pl_lookout_make (scene->view.setting, &viewpoint.base);
  self->viewpoint = viewpoint;
  g_free (self->shading);
  self->shading = pl_shading_of_sight (scene->view.setting, &lookout, &viewpoint.screens);
}

static void
update_shading (PlSightTools *self)
{
  const PlSightScene *scene = &self->scene;
  g_autofree char *caption = NULL;

  if (gtk_widget_get_visible (GTK_WIDGET (self->caption))
      && pl_sight_scene_shows (scene, scene->picked))
    {
      shade (self, scene->picked);
      caption =
          g_strdup_printf (_ ("Dark: hidden from %s"), pl_sight_scene_name (scene, scene->picked));
    }
  else
    {
      g_clear_pointer (&self->shading, g_free);
      caption = g_strdup (_ ("Pick a stand to look from"));
    }

  gtk_label_set_text (self->caption, caption);
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

/* A tool in hand would take the click that is about to be asked for. */
static void
shading_switched (PlSightTools *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->caption)) && self->scene.picked == PL_NONE)
    pl_map_view_put_tool_down (self->map);

  update_shading (self);
}

static void
paint_shading (PlSightTools *self, cairo_t *cr)
{
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);

  if (self->shading == NULL)
    return;

  pl_marks_draw_sight (cr, viewport, self->shading);
  pl_overlay_draw_halo (cr, viewport, pl_base_centre (&self->viewpoint.base), INK_WATCHER);
}

static void
clear_scene (PlSightScene *scene)
{
  g_clear_pointer (&scene->campaign, pl_campaign_unref);
  pl_view_clear (&scene->view);
}

static void
pl_sight_tools_finalize (GObject *object)
{
  PlSightTools *self = PL_SIGHT_TOOLS (object);

  clear_scene (&self->scene);
  g_clear_pointer (&self->setting.scenario, pl_scenario_unref);
  g_free (self->shading);

  G_OBJECT_CLASS (pl_sight_tools_parent_class)->finalize (object);
}

static void
pl_sight_tools_class_init (PlSightToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_sight_tools_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("sight-tools.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlSightTools, caption);
  gtk_widget_class_bind_template_callback (widget_class, shading_switched);
}

static void
pl_sight_tools_init (PlSightTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_switch (GSimpleActionGroup *actions, const char *name, gpointer shown)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, shown, "visible");

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
}

PlSightTools *
pl_sight_tools_add (PlMapView *map)
{
  PlSightTools *self = g_object_new (PL_TYPE_SIGHT_TOOLS, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->map = map;
  self->ruler = pl_ruler_add (map, &self->scene);
  pl_map_view_add_control (map, GTK_WIDGET (self));
  g_signal_connect_object (map, "paint-under", G_CALLBACK (paint_shading), self, G_CONNECT_SWAPPED);

  add_switch (actions, "ruler", self->ruler);
  add_switch (actions, "shading", self->caption);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sight", G_ACTION_GROUP (actions));

  return self;
}

static gboolean
is_same_table (const PlView *a, const PlView *b)
{
  return g_str_equal (a->setting->scenario->id, b->setting->scenario->id)
         && a->state->mode == b->state->mode && a->state->n_stands == b->state->n_stands;
}

void
pl_sight_tools_show (PlSightTools *self, const PlSightScene *scene)
{
  PlSightScene previous = self->scene;
  g_autoptr (PlScenario) old_scenario = self->setting.scenario;

  if (previous.campaign != NULL && !is_same_table (&previous.view, &scene->view))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->ruler), FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->caption), FALSE);
    }

  if (old_scenario != scene->view.setting->scenario)
    g_clear_pointer (&self->shading, g_free);

  self->setting = *scene->view.setting;
  g_atomic_rc_box_acquire (self->setting.scenario);
  self->scene = (PlSightScene){ g_atomic_rc_box_acquire (scene->campaign),
                                { &self->setting, pl_state_copy (scene->view.state) },
                                scene->picked,
                                scene->target };
  clear_scene (&previous);

  update_shading (self);
  pl_ruler_update (self->ruler);
}
