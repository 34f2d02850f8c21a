/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Forces page's actions that add, copy, move and delete. */

#include <glib/gi18n.h>

#include "app/catalogue/pl-catalogue-dialog.h"
#include "app/forces/pl-element-dialog.h"
#include "app/forces/pl-forces-private.h"
#include "app/forces/pl-levy-dialog.h"
#include "app/forces/pl-profile-dialog.h"
#include "app/widgets/pl-parts.h"
#include "rules/campaign/pl-levy.h"
#include "rules/campaign/pl-strength.h"
#include "rules/campaign/pl-transfers.h"

static void
levy_activated (GtkWidget *widget, const char *action, GVariant *task)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlCatalogue) library = pl_forces_page_load_library (self);

  if (library != NULL)
    pl_forces_page_present (
        self, pl_levy_dialog_new (&self->scene, library,
                                  g_str_equal (action, "forces.raise")    ? PL_LEVY_FORMATION
                                  : g_str_equal (action, "forces.attach") ? PL_LEVY_ATTACHMENT
                                                                          : PL_LEVY_EXCHANGE));
}

static PlElement
add_side (PlRosterEdit *edit)
{
  gboolean is_second = edit->campaign->roster->sides->len == 1;
  g_autofree char *name = pl_roster_edit_take_name (edit, NULL, _ ("New Side"));

  return pl_element_of_side (pl_roster_edit_add_side (
      edit, name,
      is_second
              && ((PlSide *) g_ptr_array_index (edit->campaign->roster->sides, 0))->colour
                     == PL_COLOUR_BLUE
          ? PL_COLOUR_RED
          : PL_COLOUR_BLUE));
}

/* The side, or the formation too, that the selection is in. Failing that, the first side. */
static PlElement
find_home (PlForcesPage *self, PlRosterEdit *edit, PlTier tier)
{
  const GPtrArray *sides = edit->campaign->roster->sides;
  PlElement first;

  if (!pl_forces_scene_find_first (&self->scene, &first))
    return sides->len > 0 ? pl_element_of_side (g_ptr_array_index (sides, 0)) : add_side (edit);

  return pl_roster_edit_find (edit, tier > PL_TIER_FORMATION && first.formation != NULL
                                        ? first.formation->id
                                        : first.side->id);
}

static PlId
add_blank (PlForcesPage *self, PlRosterEdit *edit, PlTier tier)
{
  g_autofree char *name = NULL;
  PlElement home;

  if (tier == PL_TIER_SIDE)
    return add_side (edit).id;

  home = find_home (self, edit, tier);
  name = pl_roster_edit_take_name (edit, &home,
                                   tier == PL_TIER_UNIT ? _ ("New Unit") : _ ("New Formation"));

  return tier == PL_TIER_UNIT
             ? pl_roster_edit_add_unit (edit, &home, name,
                                        self->rules->has_figures ? PL_ECHELON_TEAM
                                                                 : PL_ECHELON_COMPANY)
                   ->id
             : pl_roster_edit_add_formation (edit, home.side, name,
                                             self->rules->has_figures ? PL_ECHELON_SQUAD
                                                                      : PL_ECHELON_BATTALION)
                   ->id;
}

static void
new_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  PlTier tier = g_str_equal (action, "forces.new-side")   ? PL_TIER_SIDE
                : g_str_equal (action, "forces.new-unit") ? PL_TIER_UNIT
                                                          : PL_TIER_FORMATION;

  pl_forces_page_finish (self, edit, add_blank (self, edit, tier));
  pl_element_panel_start_renaming (self->panel);
}

/* They go into the selected unit or else a new one, and are as good as most of those there. */
static void
add_stands (PlForcesPage *self, const PlStandType *type, int count)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (PlId));
  g_autoptr (PlCatalogue) library =
      type->profile != NULL ? pl_forces_page_load_library (self) : NULL;
  PlStand like = { .quality = PL_QUALITY_AVERAGE,
                   .assignment.attributes = { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE } };
  PlElement unit;

  if (pl_forces_scene_find_first (&self->scene, &unit) && unit.unit != NULL)
    unit = pl_roster_edit_find (edit, unit.unit->id);
  else
    unit = pl_roster_edit_find (edit, add_blank (self, edit, PL_TIER_UNIT));
  if (unit.unit->stands->len > 0)
    like = *(const PlStand *) g_ptr_array_index (unit.unit->stands, 0);

  for (int i = 0; i < count; i++)
    {
      PlStand *stand = pl_roster_edit_add_stand (edit, unit.unit, NULL, type, like.quality);

      g_array_append_val (ids, stand->id);

      if (type->profile != NULL)
        stand->assignment.attributes = like.assignment.attributes;

      pl_levy_raise_crew (library, edit, stand);
    }

  pl_forces_page_commit (self, pl_roster_edit_finish (edit), ids);
}

static void
change_type (PlForcesPage *self, const PlStandType *type)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  g_autoptr (GPtrArray) stands =
      pl_element_list_stands (edit->campaign->roster, self->scene.selection);
  int index = pl_roster_edit_adopt (edit, type);

  for (guint i = 0; i < stands->len; i++)
    ((PlStand *) g_ptr_array_index (stands, i))->type = index;

  pl_campaign_model_commit (pl_page_get_model (PL_PAGE (self)), pl_roster_edit_finish (edit));
}

static void
pick_profile (PlForcesPage *self, gboolean is_adding)
{
  const PlCampaign *campaign = self->scene.campaign;
  g_autoptr (GPtrArray) stands = pl_element_list_stands (campaign->roster, self->scene.selection);
  PlProfileDialog *dialog = pl_profile_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), campaign,
      stands->len > 0 ? pl_catalogue_get (campaign->catalogue,
                                          ((const PlStand *) g_ptr_array_index (stands, 0))->type)
                      : NULL);

  pl_profile_dialog_ask (dialog, is_adding ? _ ("_Add to the Roster") : _ ("_Use These Ratings"),
                         is_adding);
  g_signal_connect_object (dialog, "picked",
                           is_adding ? G_CALLBACK (add_stands) : G_CALLBACK (change_type), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
pick_chart_row (PlForcesPage *self, gboolean is_adding)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PlCatalogueDialog *dialog = pl_catalogue_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)),
                                                       pl_page_get_model (PL_PAGE (self)));
  g_autoptr (GPtrArray) stands =
      pl_element_list_stands (self->scene.campaign->roster, self->scene.selection);

  pl_catalogue_dialog_ask (dialog, is_adding ? _ ("_Add Stands") : _ ("_Use This Type"), is_adding);
  if (stands->len > 0)
    pl_catalogue_dialog_show_type (
        dialog, pl_catalogue_get (self->scene.campaign->catalogue,
                                  ((const PlStand *) g_ptr_array_index (stands, 0))->type)
                    ->id);

  g_signal_connect_object (dialog, "picked",
                           is_adding ? G_CALLBACK (add_stands) : G_CALLBACK (change_type), self,
                           G_CONNECT_SWAPPED);
  gtk_window_set_modal (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
pick_type_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);

  (self->rules->has_figures ? pick_profile
                            : pick_chart_row) (self, g_str_equal (action, "forces.add-stands"));
}

static void
duplicate_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  g_autoptr (GArray) copies =
      pl_transfers_duplicate (edit, self->scene.campaign, self->scene.selection);

  if (copies->len > 0)
    pl_forces_page_commit (self, pl_roster_edit_finish (edit), copies);
  else
    pl_widget_announce (widget, _ ("A stand that is destroyed cannot be copied."));
}

/* What the selection goes to once @gone is deleted: the next of its fellows, or else its parent. */
static PlId
find_heir (const PlRoster *before, const PlRoster *after, const PlElement *gone)
{
  g_autoptr (GArray) fellows = NULL;
  gboolean is_past = FALSE;
  PlElement element;

  if (!pl_element_find (before, pl_element_parent (gone), &element))
    return 0;

  fellows = pl_element_list_children (&element);
  for (guint i = 0; i < fellows->len; i++)
    {
      PlId id = g_array_index (fellows, PlElement, i).id;

      if (is_past && pl_element_find (after, id, &element))
        return id;
      is_past |= id == gone->id;
    }

  return pl_element_parent (gone);
}

static void
delete_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  g_autoptr (GError) error = NULL;
  PlElement first;

  if (!pl_forces_scene_find_first (&self->scene, &first))
    return;

  if (pl_transfers_delete (edit, self->scene.selection, &error))
    pl_forces_page_finish (
        self, edit, find_heir (self->scene.campaign->roster, edit->campaign->roster, &first));
  else
    pl_widget_announce (widget, error->message);
}

static void
move_activated (GtkWidget *widget, const char *action, GVariant *target)
{
  PlForcesPage *self = PL_FORCES_PAGE (widget);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene.campaign);
  g_autoptr (GError) error = NULL;

  if (pl_transfers_move (edit, self->scene.selection, g_variant_get_int32 (target), &error))
    pl_forces_page_commit (self, pl_roster_edit_finish (edit), self->scene.selection);
  else
    pl_widget_announce (widget, error->message);
}

static void
destination_picked (PlForcesPage *self, PlId id)
{
  if (pl_transfers_can_move (self->scene.campaign->roster, self->scene.selection, id))
    gtk_widget_activate_action (GTK_WIDGET (self), "forces.move", "i", id);
}

static void
pick_element_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const PlForcesScene *scene = &PL_FORCES_PAGE (widget)->scene;
  gboolean is_finding = g_str_equal (action, "forces.find");
  PlElementDialog *dialog =
      is_finding ? pl_element_dialog_new_to_find (scene) : pl_element_dialog_new_to_move (scene);

  g_signal_connect_object (dialog, "picked",
                           is_finding ? G_CALLBACK (pl_forces_page_select)
                                      : G_CALLBACK (destination_picked),
                           widget, G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (gtk_widget_get_root (widget)));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
rename_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pl_element_panel_start_renaming (PL_FORCES_PAGE (widget)->panel);
}

void
pl_forces_enable_editing (PlForcesPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PlElement first = { PL_TIER_SIDE };
  gboolean has_selection = pl_forces_scene_find_first (&self->scene, &first);

  gtk_widget_action_set_enabled (widget, "forces.attach", has_selection);
  gtk_widget_action_set_enabled (widget, "forces.exchange",
                                 first.formation != NULL && !self->rules->has_figures);
  gtk_widget_action_set_enabled (widget, "forces.duplicate", has_selection);
  gtk_widget_action_set_enabled (widget, "forces.delete", has_selection);
  gtk_widget_action_set_enabled (widget, "forces.move-to", first.tier != PL_TIER_SIDE);
  gtk_widget_action_set_enabled (widget, "forces.rename", self->scene.selection->len <= 1);
  gtk_widget_action_set_enabled (widget, "forces.export",
                                 pl_roster_count_stands (self->scene.campaign->roster) > 0);
}

void
pl_forces_install_editing (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "forces.raise", NULL, levy_activated);
  gtk_widget_class_install_action (widget_class, "forces.attach", NULL, levy_activated);
  gtk_widget_class_install_action (widget_class, "forces.exchange", NULL, levy_activated);
  gtk_widget_class_install_action (widget_class, "forces.new-side", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "forces.new-formation", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "forces.new-unit", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "forces.add-stands", NULL, pick_type_activated);
  gtk_widget_class_install_action (widget_class, "forces.change-type", NULL, pick_type_activated);
  gtk_widget_class_install_action (widget_class, "forces.duplicate", NULL, duplicate_activated);
  gtk_widget_class_install_action (widget_class, "forces.delete", NULL, delete_activated);
  gtk_widget_class_install_action (widget_class, "forces.move", "i", move_activated);
  gtk_widget_class_install_action (widget_class, "forces.move-to", NULL, pick_element_activated);
  gtk_widget_class_install_action (widget_class, "forces.find", NULL, pick_element_activated);
  gtk_widget_class_install_action (widget_class, "forces.rename", NULL, rename_activated);
}
