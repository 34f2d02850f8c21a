/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-stand-options.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "narrate/pl-profile-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/campaign/pl-standing.h"

static const struct
{
  glong offset;
  const char *name;
  const char *meaning;
} flags[] = {
  { G_STRUCT_OFFSET (PlStand, assignment.is_recon), N_ ("Recon"),
    N_ ("Spots from farther off, and may stray from its unit. It costs a point.") },
  { G_STRUCT_OFFSET (PlStand, assignment.is_organic), N_ ("Organic mortar"),
    N_ ("Fires at once on what its formation can see (§15.9).") },
  { G_STRUCT_OFFSET (PlStand, assignment.is_massed), N_ ("Massed guns"),
    N_ ("All its batteries share one mission (§15.3).") },
  { G_STRUCT_OFFSET (PlStand, assignment.is_lone), N_ ("No observer"),
    N_ ("It is not part of a combat unit, and calls no fire (§15.4).") },
  { G_STRUCT_OFFSET (PlStand, is_untried), N_ ("Untried"),
    N_ ("A level lower in its first battle (§5.2).") },
  { G_STRUCT_OFFSET (PlStand, is_reservist), N_ ("Reservist"), N_ ("Green in its first battle.") },
};

struct _PlStandOptions
{
  AdwBin parent_instance;

  AdwActionRow *type_row;
  AdwActionRow *quality_row;
  GtkWidget *untried_row;
  AdwExpanderRow *assignment;
  GtkWidget *battery_row;
  GtkSpinButton *battery;

  GtkWidget *quality;
  const PlRuleSet *rules; /* whose qualities those are */
  PlForm *form;
  PlAttributes attributes; /* of the first figure */
  GtkBox *column;
  GtkCheckButton *checks[G_N_ELEMENTS (flags)];
  const PlForcesScene *scene;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (PlStandOptions, pl_stand_options, ADW_TYPE_BIN)

/* Sets the int or enum at @offset in each stand. */
static void
set_all (PlStandOptions *self, glong offset, int value)
{
  g_autoptr (PlRosterEdit) edit = NULL;
  g_autoptr (GPtrArray) stands = NULL;

  if (self->is_showing)
    return;

  edit = pl_roster_edit_new (self->scene->campaign);
  stands = pl_element_list_stands (edit->campaign->roster, self->scene->selection);
  for (guint i = 0; i < stands->len; i++)
    {
      PlStand *stand = g_ptr_array_index (stands, i);

      if (offset != G_STRUCT_OFFSET (PlStand, quality)
          || !pl_standing_has_fought (edit->campaign, stand))
        G_STRUCT_MEMBER (int, stand, offset) = value;
    }

  pl_campaign_model_commit (pl_page_find_model (GTK_WIDGET (self)), pl_roster_edit_finish (edit));
}

/* What they all have at @offset, or PL_NONE if they differ. */
static int
get_common (const GPtrArray *stands, glong offset)
{
  int value =
      stands->len > 0 ? G_STRUCT_MEMBER (int, g_ptr_array_index (stands, 0), offset) : PL_NONE;

  for (guint i = 1; i < stands->len; i++)
    if (G_STRUCT_MEMBER (int, g_ptr_array_index (stands, i), offset) != value)
      return PL_NONE;

  return value;
}

static void
quality_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int quality;

  g_variant_get (parameter, "(ii)", NULL, &quality);
  set_all (PL_STAND_OPTIONS (widget), G_STRUCT_OFFSET (PlStand, quality), quality);
}

static void
flag_toggled (PlStandOptions *self, GtkCheckButton *check)
{
  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    if (self->checks[i] == check)
      set_all (self, flags[i].offset, gtk_check_button_get_active (check));
}

static void
battery_changed (PlStandOptions *self)
{
  set_all (self, G_STRUCT_OFFSET (PlStand, assignment.battery),
           gtk_spin_button_get_value_as_int (self->battery));
}

static void
attribute_changed (gpointer data, gsize member)
{
  PlStandOptions *self = data;

  set_all (self, G_STRUCT_OFFSET (PlStand, assignment.attributes) + (glong) member,
           G_STRUCT_MEMBER (int, &self->attributes, member));
}

static void
build_attributes (PlStandOptions *self)
{
  PlForm *form = self->form = pl_form_new_for (&self->attributes, attribute_changed, self);

  pl_form_add_terms (form, _ ("Morale"), offsetof (PlAttributes, morale), PL_N_QUALITIES,
                     pl_profile_words_die);
  pl_form_add_terms (form, _ ("Initiative"), offsetof (PlAttributes, initiative), PL_N_QUALITIES,
                     pl_profile_words_die);
  pl_form_add_terms (form, _ ("Confidence"), offsetof (PlAttributes, confidence),
                     pl_confidences.n_terms, pl_profile_words_confidence);
  pl_form_add_terms (form, _ ("Supply"), offsetof (PlAttributes, supply), pl_supplies.n_terms,
                     pl_profile_words_supply);
  pl_form_add_int (form, _ ("Body armour dice"), offsetof (PlAttributes, body_armour), 0,
                   PL_MAX_BODY_ARMOUR, NULL);
  pl_form_add_switch (form, _ ("Irregular"), offsetof (PlAttributes, is_irregular));
  pl_form_add_switch (form, _ ("Night vision"), offsetof (PlAttributes, has_night_vision));
  pl_form_add_switch (form, _ ("May be Hopped Up"), offsetof (PlAttributes, has_stimulants));
  gtk_box_append (self->column, GTK_WIDGET (form));
}

static void
take_rules (PlStandOptions *self, const PlRuleSet *rules)
{
  const char *qualities[PL_N_QUALITIES + 1] = { NULL };

  for (int quality = 0; quality < PL_N_QUALITIES; quality++)
    qualities[quality] = pl_words_quality (rules, (PlQuality) quality);

  if (self->quality != NULL)
    adw_action_row_remove (self->quality_row, self->quality);

  self->rules = rules;
  self->quality = pl_switch_row_new (_ ("Quality"), qualities, "stands.quality", 0);
  (rules->has_figures ? adw_action_row_add_suffix : adw_action_row_add_prefix) (self->quality_row,
                                                                                self->quality);
  gtk_widget_set_visible (GTK_WIDGET (self->assignment), !rules->has_figures);
  gtk_widget_set_visible (GTK_WIDGET (self->form), rules->has_figures);
}

/* After a battle, a stand's quality is the ledger's. */
static void
show_quality (PlStandOptions *self, const GPtrArray *stands)
{
  g_autoptr (GPtrArray) untried = g_ptr_array_new ();
  gboolean starts_lower = FALSE;

  for (guint i = 0; i < stands->len; i++)
    {
      PlStand *stand = g_ptr_array_index (stands, i);

      if (pl_standing_has_fought (self->scene->campaign, stand))
        continue;

      g_ptr_array_add (untried, stand);
      starts_lower |= pl_standing_of (self->scene->campaign, stand).quality < stand->quality;
    }

  gtk_widget_set_visible (self->untried_row, starts_lower);

  pl_switch_row_set (self->quality, get_common (untried, G_STRUCT_OFFSET (PlStand, quality)));
  gtk_widget_set_visible (self->quality, untried->len > 0);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->quality_row),
                                 untried->len == 0 ? _ ("Quality follows the service record")
                                 : self->rules->has_figures ? _ ("Troop Quality")
                                                            : "");
  gtk_widget_set_tooltip_text (self->quality, untried->len < stands->len
                                                  ? _ ("Quality of those that have not fought")
                                                  : _ ("Quality"));
}

static void
show_assignment (PlStandOptions *self, const GPtrArray *stands)
{
  g_autoptr (GString) summary = g_string_new (NULL);
  gboolean are_guns = TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      int common = get_common (stands, flags[i].offset);

      gtk_check_button_set_active (self->checks[i], common == TRUE);
      gtk_check_button_set_inconsistent (self->checks[i], common == PL_NONE);
      if (common == TRUE)
        g_string_append_printf (summary, "%s%s", summary->len > 0 ? " · " : "", _ (flags[i].name));
    }

  for (guint i = 0; i < stands->len; i++)
    are_guns &= pl_catalogue_get (self->scene->campaign->catalogue,
                                  ((const PlStand *) g_ptr_array_index (stands, i))->type)
                    ->reach
                > 0;

  adw_expander_row_set_subtitle (self->assignment, summary->str);
  gtk_widget_set_visible (self->battery_row, are_guns);
  gtk_spin_button_set_value (
      self->battery, MAX (get_common (stands, G_STRUCT_OFFSET (PlStand, assignment.battery)), 0));
}

void
pl_stand_options_show (PlStandOptions *self, const PlForcesScene *scene)
{
  g_autoptr (GPtrArray) stands = pl_element_list_stands (scene->campaign->roster, scene->selection);
  int type = get_common (stands, G_STRUCT_OFFSET (PlStand, type));
  PlElement first = { PL_TIER_SIDE };

  self->scene = scene;
  gtk_widget_set_visible (GTK_WIDGET (self), stands->len > 0);

  self->is_showing = TRUE;

  if (self->rules != pl_rule_set_of (scene->campaign))
    take_rules (self, pl_rule_set_of (scene->campaign));

  if (stands->len > 0)
    self->attributes = ((const PlStand *) g_ptr_array_index (stands, 0))->assignment.attributes;

  pl_form_update (self->form, NULL);
  pl_forces_scene_find_first (scene, &first);
  gtk_widget_set_visible (GTK_WIDGET (self->type_row),
                          type != PL_NONE || first.tier == PL_TIER_STAND);
  pl_row_set_subtitle (self->type_row,
                       type != PL_NONE ? pl_catalogue_get (scene->campaign->catalogue, type)->name
                                       : _ ("Several"));
  show_quality (self, stands);
  show_assignment (self, stands);
  self->is_showing = FALSE;
}

static void
pl_stand_options_class_init (PlStandOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("stand-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, column);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, type_row);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, quality_row);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, untried_row);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, assignment);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, battery_row);
  gtk_widget_class_bind_template_child (widget_class, PlStandOptions, battery);
  gtk_widget_class_bind_template_callback (widget_class, battery_changed);
  gtk_widget_class_install_action (widget_class, "stands.quality", "(ii)", quality_activated);
}

static void
pl_stand_options_init (PlStandOptions *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  build_attributes (self);

  for (gsize i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      AdwActionRow *row = pl_row_new (_ (flags[i].name), _ (flags[i].meaning));

      self->checks[i] = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
      g_signal_connect_swapped (self->checks[i], "toggled", G_CALLBACK (flag_toggled), self);
      adw_action_row_add_prefix (row, GTK_WIDGET (self->checks[i]));
      adw_action_row_set_activatable_widget (row, GTK_WIDGET (self->checks[i]));
      adw_expander_row_add_row (self->assignment, GTK_WIDGET (row));
    }
}
