/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-sight-tools.h"

#include <glib/gi18n.h>

#include "app/fight/pl-ruler.h"
#include "draw/pl-marks.h"

/* All that a shading depends on, within one battle. */
typedef struct
{
  PlBase base;
  PlScreens screens;
} Viewpoint;

struct _PlSightTools
{
  PlPanel parent_instance;

  GtkLabel *caption; /* visible while the shading is switched on */

  PlMapView *map;
  PlShading *shading; /* or NULL */
  Viewpoint viewpoint;
};

G_DEFINE_FINAL_TYPE (PlSightTools, pl_sight_tools, PL_TYPE_PANEL)

static int
find_watcher (const PlFightScene *scene)
{
  for (int i = 0; i < scene->order.n_actors; i++)
    if (pl_stand_is_present (pl_view_stand (&scene->view, scene->order.actors[i])))
      return scene->order.actors[i];

  return PL_NONE;
}

/* A shading is thousands of lines of sight, so it is kept for as long as it holds. */
static void
shade (PlSightTools *self, const PlFightScene *scene, int watcher)
{
  Viewpoint viewpoint = { pl_base_of (&scene->view, pl_view_stand (&scene->view, watcher)) };
  PlLookout lookout;

  if (scene->rules->list_screens != NULL)
    scene->rules->list_screens (&scene->view, watcher, &viewpoint.screens);
  if (self->shading != NULL && memcmp (&viewpoint, &self->viewpoint, sizeof viewpoint) == 0)
    return;

  lookout = pl_lookout_make (scene->view.setting, &viewpoint.base);
  self->viewpoint = viewpoint;
  g_free (self->shading);
  self->shading = pl_shading_of_sight (scene->view.setting, &lookout, &viewpoint.screens);
}

static void
pl_sight_tools_update (PlPanel *panel, const PlFightScene *scene)
{
  PlSightTools *self = PL_SIGHT_TOOLS (panel);
  int watcher =
      gtk_widget_get_visible (GTK_WIDGET (self->caption)) ? find_watcher (scene) : PL_NONE;
  g_autofree char *caption = watcher != PL_NONE
                                 ? g_strdup_printf (_ ("%s cannot see the dark ground"),
                                                    pl_narrator_stand (&scene->narrator, watcher))
                                 : g_strdup (_ ("Pick a stand to show what it can see"));

  if (watcher != PL_NONE)
    shade (self, scene, watcher);
  else
    g_clear_pointer (&self->shading, g_free);

  gtk_label_set_text (self->caption, caption);
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));
}

static void
pl_sight_tools_begin (PlPanel *panel, const PlFightScene *scene)
{
  gtk_widget_set_visible (GTK_WIDGET (PL_SIGHT_TOOLS (panel)->caption), FALSE);
}

static void
shading_switched (PlPanel *self)
{
  pl_sight_tools_update (self, pl_panel_get_scene (self));
}

static void
paint_shading (PlSightTools *self, cairo_t *cr)
{
  if (self->shading != NULL)
    pl_marks_draw_sight (cr, pl_map_view_get_viewport (self->map), self->shading);
}

static void
pl_sight_tools_finalize (GObject *object)
{
  g_free (PL_SIGHT_TOOLS (object)->shading);

  G_OBJECT_CLASS (pl_sight_tools_parent_class)->finalize (object);
}

static void
pl_sight_tools_class_init (PlSightToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_sight_tools_finalize;
  PL_PANEL_CLASS (klass)->begin = pl_sight_tools_begin;
  PL_PANEL_CLASS (klass)->update = pl_sight_tools_update;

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

void
pl_sight_tools_add (PlMapView *map, PlFight *fight)
{
  PlSightTools *self = g_object_new (PL_TYPE_SIGHT_TOOLS, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->map = map;
  pl_panel_set_fight (PL_PANEL (self), fight);
  pl_map_view_add_overlay (map, GTK_WIDGET (self));
  g_signal_connect_object (map, "paint-under", G_CALLBACK (paint_shading), self, G_CONNECT_SWAPPED);

  add_switch (actions, "ruler", pl_ruler_add (map, fight));
  add_switch (actions, "shading", self->caption);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sight", G_ACTION_GROUP (actions));
}
