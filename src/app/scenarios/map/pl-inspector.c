/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/map/pl-inspector.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/scenarios/map/pl-edit-actions.h"
#include "app/widgets/pl-choice-row.h"
#include "narrate/pl-item-words.h"
#include "narrate/pl-words.h"

#define MOST_POINTS 99999

typedef struct
{
  char *text;
  int terrain;
  PlLabelKind kind;
  int point; /* counted from 1, or 0 for the whole */
  PlPoint at;
  PlLength width, depth, radius;
  PlAngle facing;
} Values;

struct _PlInspector
{
  PlPlanPane parent_instance;

  GtkBox *content;
  GtkLabel *heading;

  PlForm *form;
  Values values;
  PlItem item; /* if it is the whole selection */
};

G_DEFINE_FINAL_TYPE (PlInspector, pl_inspector, PL_TYPE_PLAN_PANE)

static const char *
name_label_kind (int kind)
{
  const char *const names[] = { C_ ("lettering", "Place"), C_ ("lettering", "Land"),
                                C_ ("lettering", "Water") };

  return names[kind];
}

/* An area can turn into any other area, and a line into any other line. */
static void
offer_terrain (PlInspector *self, const PlTables *tables, gboolean closed)
{
  AdwActionRow *row = pl_form_get_row (self->form, offsetof (Values, terrain));

  pl_choice_row_begin (row);
  for (int terrain = 0; terrain < (int) tables->terrain->len; terrain++)
    if (pl_terrain_is_closed (pl_tables_terrain (tables, terrain)) == closed)
      pl_choice_row_add (row, pl_words_terrain (pl_tables_terrain (tables, terrain)),
                         GINT_TO_POINTER (terrain));
  pl_choice_row_end (row);
}

static void
read_values (PlInspector *self, const PlPlanScene *scene)
{
  PlBox box = pl_selection_bounds (scene->selection, scene->deployed);
  PlOutline outline = pl_item_outline (scene->deployed, self->item);
  guint index = (guint) self->item.index;
  int point = outline.n_points > 1 ? MIN (self->values.point, outline.n_points) : 0;
  Values *values = &self->values;

  g_free (values->text);
  *values = (Values){ .point = point,
                      point > 0 ? outline.points[point - 1] : pl_box_centre (box),
                      box.max.x - box.min.x,
                      box.max.y - box.min.y };

  if (self->item.kind == PL_ITEM_FEATURE)
    {
      values->terrain = pl_map_feature (&scene->plan->map, index)->terrain;
      offer_terrain (self, scene->campaign->tables, outline.closed);
    }
  else if (self->item.kind == PL_ITEM_LABEL)
    {
      values->text = g_strdup (pl_map_label (&scene->plan->map, index)->text);
      values->kind = pl_map_label (&scene->plan->map, index)->kind;
    }
  else if (self->item.kind == PL_ITEM_OBJECTIVE)
    {
      values->text = g_strdup (pl_scenario_objective (scene->plan, index)->name);
      values->radius = pl_scenario_objective (scene->plan, index)->radius;
    }
  else if (self->item.kind == PL_ITEM_STAND)
    {
      values->facing = pl_item_placement (scene->deployed, self->item)->facing;
    }
}

static void
update (PlInspector *self, const PlPlanScene *scene)
{
  PlItemKind kind = self->item.kind;
  gboolean is_shape = kind == PL_ITEM_FEATURE || kind == PL_ITEM_ZONE;
  g_autofree char *heading =
      kind != PL_ITEM_NONE
          ? pl_item_words_name (scene->campaign, scene->deployed, self->item)
          : g_strdup_printf (ngettext ("%u Selected", "%u Selected", scene->selection->len),
                             scene->selection->len);

  read_values (self, scene);
  gtk_label_set_text (self->heading, heading);
  pl_form_show_row (self->form, offsetof (Values, text), self->values.text != NULL);
  pl_form_show_row (self->form, offsetof (Values, terrain), kind == PL_ITEM_FEATURE);
  pl_form_show_row (self->form, offsetof (Values, kind), kind == PL_ITEM_LABEL);
  pl_form_show_row (self->form, offsetof (Values, point), is_shape);
  pl_form_show_row (self->form, offsetof (Values, width),
                    self->values.width > 0 && self->values.point == 0);
  pl_form_show_row (self->form, offsetof (Values, depth),
                    self->values.depth > 0 && self->values.point == 0);
  pl_form_show_row (self->form, offsetof (Values, radius), kind == PL_ITEM_OBJECTIVE);
  pl_form_show_row (self->form, offsetof (Values, facing), kind == PL_ITEM_STAND);
  pl_form_update (self->form, scene->plan);
}

static void
transform (PlInspector *self, const PlPlanScene *scene, gconstpointer run)
{
  const Values *values = &self->values;
  PlBox box = pl_selection_bounds (scene->selection, scene->deployed);
  PlPoint centre = pl_box_centre (box);

  pl_edit_actions_transform (
      pl_plan_pane_get_planner (self),
      &(PlTransform){ { values->at.x - centre.x, values->at.y - centre.y },
                      centre,
                      self->item.kind == PL_ITEM_STAND
                          ? values->facing - pl_item_placement (scene->deployed, self->item)->facing
                          : 0,
                      (double) values->width / MAX (box.max.x - box.min.x, 1),
                      (double) values->depth / MAX (box.max.y - box.min.y, 1) },
      run);
}

/* Everything but the place and size of the whole. */
static void
write_values (PlInspector *self, PlScenario *plan)
{
  const Values *values = &self->values;
  guint index = (guint) self->item.index;

  if (self->item.kind == PL_ITEM_FEATURE)
    {
      pl_map_retype_feature (&plan->map, index, values->terrain);
    }
  else if (self->item.kind == PL_ITEM_LABEL)
    {
      g_free (pl_map_label (&plan->map, index)->text);
      *pl_map_label (&plan->map, index) =
          (PlLabel){ g_strdup (values->text), values->kind, values->at };
    }
  else if (self->item.kind == PL_ITEM_OBJECTIVE)
    {
      PlObjective *objective = &g_array_index (plan->objectives, PlObjective, index);

      g_free (objective->name);
      objective->name = g_strdup (values->text);
      objective->radius = values->radius;
    }

  if (values->point > 0)
    {
      PlOutline outline = pl_item_outline (plan, self->item);
      g_autoptr (GArray) points = pl_polyline_new_from (&outline);

      g_array_index (points, PlPoint, values->point - 1) = values->at;
      pl_item_reshape (plan, self->item, points);
    }
}

static void
changed (gpointer data, gsize member)
{
  PlInspector *self = data;
  const PlPlanScene *scene = pl_plan_pane_get_scene (self);
  gconstpointer run = G_STRUCT_MEMBER_P (&self->values, member);
  gboolean is_geometry = member >= offsetof (Values, at) && member != offsetof (Values, radius);

  if (scene->selection->len == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (is_geometry && self->values.point == 0)
    {
      transform (self, scene, run);
    }
  else if (member != offsetof (Values, point))
    {
      PlScenario *plan = pl_scenario_copy (scene->plan);

      write_values (self, plan);
      pl_planner_commit (pl_plan_pane_get_planner (self), plan, NULL, run);
    }

  if (scene->selection->len > 0)
    update (self, scene);
}

static void
pl_inspector_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlInspector *self = PL_INSPECTOR (pane);
  PlItem item = scene->selection->len == 1 ? pl_selection_item (scene->selection, 0)
                                           : (PlItem){ PL_ITEM_NONE };

  if (item.kind != self->item.kind || item.index != self->item.index)
    self->values.point = 0;
  self->item = item;

  gtk_widget_set_visible (GTK_WIDGET (self->content), scene->selection->len > 0);
  if (scene->selection->len == 0)
    return;

  update (self, scene);
  if ((changes & PL_CHANGE_FRESH) && self->values.text != NULL)
    {
      pl_form_focus_row (self->form, offsetof (Values, text));
      gtk_editable_select_region (
          GTK_EDITABLE (pl_form_get_row (self->form, offsetof (Values, text))), 0, -1);
    }
}

static void
pl_inspector_finalize (GObject *object)
{
  g_free (PL_INSPECTOR (object)->values.text);

  G_OBJECT_CLASS (pl_inspector_parent_class)->finalize (object);
}

static void
pl_inspector_class_init (PlInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_inspector_finalize;
  PL_PLAN_PANE_CLASS (klass)->interests = PL_CHANGE_SELECTION | PL_CHANGE_FRESH;
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_inspector_refresh;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("inspector.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlInspector, content);
  gtk_widget_class_bind_template_child (widget_class, PlInspector, heading);
}

/* Enter gives the keys back to the map's shortcuts. */
static void
name_entered (GtkWidget *self)
{
  gtk_root_set_focus (gtk_widget_get_root (self), NULL);
}

static void
pl_inspector_init (PlInspector *self)
{
  PlForm *form = pl_form_new_for (&self->values, changed, self);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->form = form;
  pl_form_embed (form);
  g_signal_connect_swapped (pl_form_add_text (form, _ ("Name"), offsetof (Values, text)),
                            "entry-activated", G_CALLBACK (name_entered), self);
  pl_form_add_choice (form, _ ("Terrain"), offsetof (Values, terrain));
  pl_form_add_terms (form, _ ("Lettering"), offsetof (Values, kind), pl_label_kinds.n_terms,
                     name_label_kind);
  pl_form_add_int (form, _ ("Point"), offsetof (Values, point), 0, MOST_POINTS,
                   C_ ("points of a shape", "All"));
  pl_form_add_length (form, _ ("From left"), offsetof (Values, at.x), -PL_MAX_LENGTH,
                      PL_MAX_LENGTH);
  pl_form_add_length (form, _ ("From top"), offsetof (Values, at.y), -PL_MAX_LENGTH, PL_MAX_LENGTH);
  pl_form_add_length (form, _ ("Width"), offsetof (Values, width), PL_INCH / 10, PL_MAX_LENGTH);
  pl_form_add_length (form, _ ("Depth"), offsetof (Values, depth), PL_INCH / 10, PL_MAX_LENGTH);
  pl_form_add_length (form, _ ("Radius"), offsetof (Values, radius), PL_INCH / 2, PL_MAX_LENGTH);
  pl_form_add_angle (form, _ ("Facing"), offsetof (Values, facing));
  gtk_box_append (self->content, GTK_WIDGET (form));
}
