/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-forces-private.h"

#include <glib/gi18n.h>

#include "app/campaign/pl-ruling-dialogs.h"
#include "app/widgets/pl-parts.h"
#include "document/pl-type-library.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-warnings.h"
#include "store/pl-bundle.h"

G_DEFINE_FINAL_TYPE (PlForcesPage, pl_forces_page, PL_TYPE_PAGE)

static void
show_totals (PlForcesPage *self)
{
  const PlForcesScene *scene = &self->scene;
  g_autoptr (GPtrArray) stands =
      scene->selection->len > 0 ? pl_element_list_stands (scene->campaign->roster, scene->selection)
                                : pl_element_list_all_stands (scene->campaign->roster);
  g_auto (PlStrength) strength = pl_strength_of_stands (scene->campaign, stands);
  g_autofree char *totals = pl_force_words_totals (&strength);
  g_autofree char *text =
      g_strdup_printf (scene->selection->len > 0 ? _ ("Selected: %s") : _ ("In all: %s"), totals);
  g_autofree char *warnings = g_strdup_printf (
      ngettext ("%u warning", "%u warnings", scene->warnings->len), scene->warnings->len);

  gtk_label_set_text (self->totals, text);
  adw_button_content_set_label (self->warnings, warnings);
  gtk_widget_set_visible (self->warnings_button, scene->warnings->len > 0);
}

static void
show_selection (PlForcesPage *self)
{
  gboolean is_empty = self->scene.campaign->roster->sides->len == 0;
  gboolean is_chart = gtk_toggle_button_get_active (self->chart_toggle);

  gtk_stack_set_visible_child_name (self->views, is_empty ? "empty" : is_chart ? "chart" : "tree");
  if (is_chart)
    pl_chart_view_show (self->chart, self->scene.campaign, 0, self->scene.selection);
  pl_element_panel_show (self->panel, &self->scene);
  show_totals (self);
  pl_forces_enable_editing (self);
}

static void
set_selection (PlForcesPage *self, const PlId *ids, guint n_ids)
{
  GArray *selection = g_array_new (FALSE, FALSE, sizeof (PlId));

  g_array_append_vals (selection, ids, n_ids);
  g_array_unref (self->scene.selection);
  self->scene.selection = selection;
}

static void
tree_selected (PlForcesPage *self, const GArray *ids)
{
  set_selection (self, &g_array_index (ids, PlId, 0), ids->len);
  show_selection (self);
}

void
pl_forces_page_select (PlForcesPage *self, PlId id)
{
  set_selection (self, &id, id != 0);
  pl_force_tree_show (self->tree, &self->scene, TRUE);
  show_selection (self);
}

static void
pl_forces_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlForcesPage *self = PL_FORCES_PAGE (page);
  PlForcesScene *scene = &self->scene;

  guint n_kept = 0;
  PlElement element;

  if (self->rules != pl_rule_set_of (campaign))
    {
      self->rules = pl_rule_set_of (campaign);
      g_clear_pointer (&scene->armies, g_ptr_array_unref);
      scene->armies = pl_bundle_load_armies (campaign->rules);
    }
  scene->campaign = campaign;
  g_clear_pointer (&scene->warnings, g_array_unref);
  scene->warnings = pl_warnings_of_forces (campaign, scene->armies);

  for (guint i = 0; i < scene->selection->len; i++)
    if (pl_element_find (campaign->roster, g_array_index (scene->selection, PlId, i), &element))
      g_array_index (scene->selection, PlId, n_kept++) = element.id;
  g_array_set_size (scene->selection, n_kept);

  pl_force_tree_show (self->tree, scene, self->follows_selection);
  show_selection (self);
}

static void
tell_of_scenarios (PlForcesPage *self, const PlCampaign *changed)
{
  const GPtrArray *scenarios = self->scene.campaign->scenarios;
  g_autofree char *text = NULL;
  int n_scenarios = 0;

  for (guint i = 0; i < scenarios->len; i++)
    {
      const PlForce *before = ((const PlScenario *) g_ptr_array_index (scenarios, i))->forces;
      const PlForce *after =
          ((const PlScenario *) g_ptr_array_index (changed->scenarios, i))->forces;

      n_scenarios += after[0].placements->len + after[1].placements->len
                     < before[0].placements->len + before[1].placements->len;
    }

  text = g_strdup_printf (ngettext ("That takes stands out of %d scenario. Undo puts them back.",
                                    "That takes stands out of %d scenarios. Undo puts them back.",
                                    n_scenarios),
                          n_scenarios);
  if (n_scenarios > 0)
    pl_widget_announce (GTK_WIDGET (self), text);
}

void
pl_forces_page_commit (PlForcesPage *self, PlCampaign *campaign, const GArray *ids)
{
  tell_of_scenarios (self, campaign);
  set_selection (self, &g_array_index (ids, PlId, 0), ids->len);
  self->follows_selection = TRUE;
  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), campaign);
  self->follows_selection = FALSE;
}

void
pl_forces_page_finish (PlForcesPage *self, PlRosterEdit *edit, PlId id)
{
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (PlId));

  g_array_append_vals (ids, &id, id != 0);
  pl_forces_page_commit (self, pl_roster_edit_finish (edit), ids);
}

static void
dialog_done (PlForcesPage *self, PlCampaign *campaign, const GArray *ids)
{
  pl_forces_page_commit (self, g_atomic_rc_box_acquire (campaign), ids);
  gtk_widget_activate_action (GTK_WIDGET (self), "forces.focus", NULL);
}

void
pl_forces_page_present (PlForcesPage *self, gpointer dialog)
{
  g_signal_connect_object (dialog, "done", G_CALLBACK (dialog_done), self, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  gtk_window_present (dialog);
}

PlCatalogue *
pl_forces_page_load_library (PlForcesPage *self)
{
  g_autoptr (GError) error = NULL;
  PlCatalogue *library = pl_type_library_load (self->scene.campaign->rules, &error);

  if (library == NULL)
    pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Read Your Types"), error);

  return library;
}

static void
deselect_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_forces_page_select (PL_FORCES_PAGE (widget), 0);
}

static void
rule_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlForcesScene *scene = &PL_FORCES_PAGE (widget)->scene;
  g_autoptr (GPtrArray) stands = pl_element_list_stands (scene->campaign->roster, scene->selection);
  PlElement first;

  if (stands->len > 0 && pl_forces_scene_find_first (scene, &first))
    pl_ruling_ask (widget, pl_element_name (&first), stands);
}

static void
focus_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (PL_FORCES_PAGE (widget)->tree)))
    pl_force_tree_focus (PL_FORCES_PAGE (widget)->tree);
}

static void
open_units_activated (GtkWidget *widget, const char *action, GVariant *is_open)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (PL_FORCES_PAGE (widget)->tree), "tree.open-units",
                                      is_open);
}

static void
pl_forces_page_finalize (GObject *object)
{
  PlForcesScene *scene = &PL_FORCES_PAGE (object)->scene;

  g_clear_pointer (&scene->armies, g_ptr_array_unref);
  g_clear_pointer (&scene->warnings, g_array_unref);
  g_array_unref (scene->selection);

  G_OBJECT_CLASS (pl_forces_page_parent_class)->finalize (object);
}

static void
pl_forces_page_class_init (PlForcesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_forces_page_finalize;
  PL_PAGE_CLASS (klass)->refresh = pl_forces_page_refresh;

  g_type_ensure (PL_TYPE_CHART_VIEW);
  g_type_ensure (PL_TYPE_ELEMENT_PANEL);
  g_type_ensure (PL_TYPE_FORCE_TREE);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("forces-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, views);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, chart_toggle);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, tree);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, chart);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, panel);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, totals);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, warnings_button);
  gtk_widget_class_bind_template_child (widget_class, PlForcesPage, warnings);
  gtk_widget_class_bind_template_callback (widget_class, tree_selected);
  gtk_widget_class_bind_template_callback (widget_class, pl_forces_page_select);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);

  gtk_widget_class_install_action (widget_class, "forces.deselect", NULL, deselect_activated);
  gtk_widget_class_install_action (widget_class, "forces.rule", NULL, rule_activated);
  gtk_widget_class_install_action (widget_class, "forces.focus", NULL, focus_activated);
  gtk_widget_class_install_action (widget_class, "forces.open-units", "b", open_units_activated);
  pl_forces_install_editing (widget_class);
  pl_forces_install_exchange (widget_class);
}

static void
pl_forces_page_init (PlForcesPage *self)
{
  self->scene.selection = g_array_new (FALSE, FALSE, sizeof (PlId));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_forces_page_raise (PlForcesPage *self, PlId side)
{
  pl_forces_page_select (self, side);
  gtk_widget_activate_action (GTK_WIDGET (self), "forces.raise", NULL);
}
