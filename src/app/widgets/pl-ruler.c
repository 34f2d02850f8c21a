/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-ruler.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "draw/pl-overlay.h"
#include "draw/pl-sight-profile.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "survey/pl-index.h"

/* An end that is on a stand goes wherever the stand does. */
typedef struct
{
  int stand; /* or PL_NONE */
  PlPoint at;
} End;

struct _PlRuler
{
  AdwBin parent_instance;

  GtkWidget *hint;
  GtkWidget *reading;
  GtkLabel *ends;
  GtkLabel *range;
  GtkLabel *verdict;
  GtkDrawingArea *section;
  GtkWidget *flat;

  PlMapView *map;
  const PlSightScene *scene;
  gboolean is_laid;
  End from, to;
  int firer, target; /* of the attack last proposed, or PL_NONE */
  PlSightProfile profile;
};

G_DEFINE_FINAL_TYPE (PlRuler, pl_ruler, ADW_TYPE_BIN)

static PlLookout
look_from (const PlView *view, End *end)
{
  PlBase base;

  if (end->stand != PL_NONE && !pl_stand_is_present (pl_view_stand (view, end->stand)))
    end->stand = PL_NONE;
  if (end->stand != PL_NONE)
    end->at = pl_view_stand (view, end->stand)->at;

  base = end->stand != PL_NONE ? pl_base_of (view, pl_view_stand (view, end->stand))
                               : pl_base_at (end->at);

  return pl_lookout_make (view->setting, &base);
}

static void
survey (PlRuler *self, const PlSightScene *scene)
{
  PlSightProfile *profile = &self->profile;

  *profile = (PlSightProfile){ look_from (&scene->view, &self->from),
                               look_from (&scene->view, &self->to) };
  pl_sight_scene_list_screens (scene, self->from.stand, &profile->screens);
  profile->sight =
      pl_sight_explain (scene->view.setting, &profile->from, &profile->to, &profile->screens);
}

/* Returns NULL where the scenario forbids measuring. */
static char *
describe_range (PlRuler *self, const PlSightScene *scene)
{
  PlLength range = pl_base_range (&self->profile.from.base, &self->profile.to.base);

  if (pl_view_has_option (&scene->view, PL_OPTION_NO_MEASURING))
    return NULL;
  return pl_words_length_in (scene->view.setting->scenario, range);
}

static char *
describe_ends (PlRuler *self, const PlSightScene *scene)
{
  if (self->from.stand != PL_NONE && self->to.stand != PL_NONE)
    return g_strdup_printf ("%s → %s", pl_sight_scene_name (scene, self->from.stand),
                            pl_sight_scene_name (scene, self->to.stand));
  if (self->from.stand != PL_NONE)
    return g_strdup_printf (_ ("From %s"), pl_sight_scene_name (scene, self->from.stand));
  if (self->to.stand != PL_NONE)
    return g_strdup_printf (_ ("To %s"), pl_sight_scene_name (scene, self->to.stand));

  return g_strdup (_ ("Point to point"));
}

/* The profile runs between the centres, and so may show a clear line going through cover. */
static gboolean
do_centres_see (const PlSightProfile *profile, const PlSetting *setting)
{
  PlBase bases[] = { pl_base_at (pl_base_centre (&profile->from.base)),
                     pl_base_at (pl_base_centre (&profile->to.base)) };
  PlLookout from = pl_lookout_make (setting, &bases[0]);
  PlLookout to = pl_lookout_make (setting, &bases[1]);

  return pl_sight_is_clear (setting, &from, &to, &profile->screens);
}

static char *
describe_sight (const PlSightProfile *profile, const PlSightScene *scene)
{
  const PlSetting *setting = scene->view.setting;
  const PlSight *sight = &profile->sight;

  if (sight->is_clear)
    return g_strdup (do_centres_see (profile, setting) ? _ ("Clear line of sight")
                                                       : _ ("Clear, from the edge of a base"));

  if (sight->token != PL_NONE)
    {
      const PlToken *token = &scene->view.state->tokens[sight->token];

      /* Translators: a kind of smoke, and the number that it has on the map. */
      return g_strdup_printf (
          _ ("Blocked: %s %d"),
          pl_phrase_label (pl_sight_scene_rules (scene), PL_TOPIC_TOKEN, token->kind),
          token->number);
    }

  if (sight->feature != PL_NONE)
    {
      const PlTerrain *terrain = pl_view_terrain (
          &scene->view, pl_map_feature (&setting->scenario->map, sight->feature)->terrain);

      return g_strdup_printf (_ ("Blocked: %s"), terrain->layout == PL_LAYOUT_RELIEF
                                                     ? _ ("High ground")
                                                     : pl_words_terrain (terrain));
    }

  return g_strdup (_ ("Blocked"));
}

static double
get_screen_y (PlRuler *self, const End *end)
{
  return pl_viewport_project (pl_map_view_get_viewport (self->map), end->at).y;
}

/* Goes to the other edge of the view when the line comes near, if there is more room there. */
static void
keep_clear (PlRuler *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double above = MIN (get_screen_y (self, &self->from), get_screen_y (self, &self->to));
  double below = gtk_widget_get_height (GTK_WIDGET (self->map))
                 - MAX (get_screen_y (self, &self->from), get_screen_y (self, &self->to))
                 - gtk_widget_get_margin_bottom (widget);
  int needed;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &needed, NULL, NULL);
  gtk_widget_set_valign (widget, above < needed && below > above ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
show_reading (PlRuler *self, const PlSightScene *scene)
{
  const PlSetting *setting = scene->view.setting;
  g_autofree char *ends = describe_ends (self, scene);
  g_autofree char *range = describe_range (self, scene);
  g_autofree char *verdict = describe_sight (&self->profile, scene);

  gtk_label_set_text (self->ends, ends);
  gtk_label_set_text (self->range, range != NULL
                                       ? range
                                       : pl_phrase_label (pl_sight_scene_rules (scene),
                                                          PL_TOPIC_OPTION, PL_OPTION_NO_MEASURING));
  pl_widget_set_style (GTK_WIDGET (self->range), "title-3", range != NULL);
  pl_widget_set_style (GTK_WIDGET (self->range), "dim-label", range == NULL);
  gtk_label_set_text (self->verdict, verdict);
  pl_widget_set_style (GTK_WIDGET (self->verdict), "success", self->profile.sight.is_clear);
  pl_widget_set_style (GTK_WIDGET (self->verdict), "error", !self->profile.sight.is_clear);
  gtk_widget_set_visible (self->flat, !pl_view_has_option (&scene->view, PL_OPTION_LEVELS)
                                          && pl_index_meets (pl_index_of (&setting->scenario->map),
                                                             setting->tables->relief, self->from.at,
                                                             self->to.at));
  gtk_widget_queue_draw (GTK_WIDGET (self->section));
}

static void
refresh (PlRuler *self)
{
  gtk_widget_set_visible (self->hint, !self->is_laid);
  gtk_widget_set_visible (self->reading, self->is_laid);
  gtk_widget_queue_draw (pl_map_view_get_surface (self->map));

  if (self->is_laid)
    {
      survey (self, self->scene);
      show_reading (self, self->scene);
      keep_clear (self);
    }
  else
    {
      gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_START);
    }
}

static End
find_end (PlRuler *self, PlSpot spot)
{
  const PlView *view = &self->scene->view;
  const PlMap *map = &view->setting->scenario->map;
  const PlViewport *viewport = pl_map_view_get_viewport (self->map);
  PlPoint at = pl_viewport_unproject (viewport, spot);

  return (End){ pl_overlay_stand_at (viewport, view->state, spot),
                { CLAMP (at.x, 0, map->width), CLAMP (at.y, 0, map->height) } };
}

static void
pressed (PlRuler *self, double x, double y)
{
  self->from = find_end (self, (PlSpot){ x, y });
  self->is_laid = FALSE;
  refresh (self);
}

static void
stretch (PlRuler *self, PlSpot start, double dx, double dy)
{
  if (!self->is_laid
      && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) (2 * dx), (int) (2 * dy)))
    return;

  self->to = find_end (self, (PlSpot){ start.x + dx, start.y + dy });
  if (self->to.stand == self->from.stand)
    self->to.stand = PL_NONE;

  self->is_laid = TRUE;
  refresh (self);
}

static void
dragged (PlRuler *self, double dx, double dy, GtkGestureDrag *drag)
{
  PlSpot start;

  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  stretch (self, start, dx, dy);
}

static void
steered (PlRuler *self, const PlSteer *steer)
{
  if (steer->tool == GTK_WIDGET (self) && steer->kind == PL_STEER_PRESS)
    pressed (self, steer->at.x, steer->at.y);
  else if (steer->tool == GTK_WIDGET (self) && steer->kind == PL_STEER_DRAG)
    stretch (self, steer->start, steer->at.x - steer->start.x, steer->at.y - steer->start.y);
}

static void
paint_line (PlRuler *self, cairo_t *cr)
{
  g_autofree char *range = NULL;

  if (!self->is_laid || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  range = describe_range (self, self->scene);
  pl_sight_profile_draw_plan (&self->profile, cr, pl_map_view_get_viewport (self->map), range);
}

static void
draw_section (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  pl_sight_profile_draw (&PL_RULER (self)->profile, cr, PL_RULER (self)->scene->view.setting,
                         (PlSpot){ width, height });
}

static void
picked_up (PlRuler *self)
{
  self->is_laid = FALSE;
  self->target = PL_NONE;
  pl_ruler_update (self);
}

static void
pl_ruler_class_init (PlRulerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("ruler.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlRuler, hint);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, reading);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, ends);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, range);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, verdict);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, section);
  gtk_widget_class_bind_template_child (widget_class, PlRuler, flat);
  gtk_widget_class_bind_template_callback (widget_class, picked_up);
}

static void
pl_ruler_init (PlRuler *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->section, draw_section, self, NULL);
}

PlRuler *
pl_ruler_add (PlMapView *map, const PlSightScene *scene)
{
  PlRuler *self = g_object_new (PL_TYPE_RULER, NULL);
  GtkGestureDrag *drag = pl_map_view_add_tool (map, GTK_WIDGET (self));

  self->map = map;
  self->scene = scene;
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "steered", G_CALLBACK (steered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (map, "paint-over", G_CALLBACK (paint_line), self, G_CONNECT_SWAPPED);

  return self;
}

void
pl_ruler_update (PlRuler *self)
{
  const PlSightScene *scene = self->scene;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  if ((scene->picked != self->firer || scene->target != self->target)
      && pl_sight_scene_shows (scene, scene->picked) && pl_sight_scene_shows (scene, scene->target))
    {
      self->from.stand = scene->picked;
      self->to.stand = scene->target;
      self->is_laid = TRUE;
    }

  self->firer = scene->picked;
  self->target = scene->target;
  refresh (self);
}
