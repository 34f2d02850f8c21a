/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-element-panel.h"

#include <glib/gi18n.h>

#include "app/forces/pl-element-summary.h"
#include "app/forces/pl-stand-options.h"
#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-players.h"
#include "rules/campaign/pl-roster-edit.h"

struct _PlElementPanel
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkBox *warnings;
  GtkEditable *name;
  GtkEditable *commander;
  GtkEditable *players;
  GtkListBox *fields;
  GtkWidget *blooded_row;
  GtkSwitch *blooded;
  AdwComboRow *echelon;
  AdwComboRow *colour;
  GtkWidget *year_row;
  GtkSpinButton *year;
  PlStandOptions *options;
  GtkWidget *notes_box;
  GtkTextBuffer *notes;
  GtkBox *details;

  AdwActionRow *player;
  const PlForcesScene *scene;
  gboolean is_showing;

  /* A run of typing in one field is one step of the history, made again for each key. */
  gpointer typed_in;
  PlCampaign *before_typing;
  gboolean is_committing;
};

G_DEFINE_FINAL_TYPE (PlElementPanel, pl_element_panel, ADW_TYPE_BIN)

static void
stop_typing (PlElementPanel *self)
{
  self->typed_in = NULL;
  g_clear_pointer (&self->before_typing, pl_campaign_unref);
}

/* Returns NULL if the field is only being filled in. */
static PlRosterEdit *
begin_typing (PlElementPanel *self, gpointer field)
{
  if (self->is_showing)
    return NULL;
  if (field != self->typed_in)
    stop_typing (self);

  return pl_roster_edit_new (self->before_typing != NULL ? self->before_typing
                                                         : self->scene->campaign);
}

static void
end_typing (PlElementPanel *self, gpointer field, PlRosterEdit *edit)
{
  PlDocument *document = pl_campaign_model_get_document (pl_page_find_model (GTK_WIDGET (self)));
  gboolean is_first_key = self->typed_in == NULL;

  self->typed_in = field;
  if (is_first_key)
    self->before_typing = g_atomic_rc_box_acquire ((PlCampaign *) self->scene->campaign);

  self->is_committing = TRUE;
  (is_first_key ? pl_document_commit : pl_document_amend) (document, pl_roster_edit_finish (edit));
  self->is_committing = FALSE;
}

static void
name_changed (PlElementPanel *self)
{
  g_autoptr (PlRosterEdit) edit = begin_typing (self, self->name);
  g_autofree char *title = pl_text_tidy (gtk_editable_get_text (self->name));
  PlElement element;

  if (edit == NULL)
    return;

  if (self->scene->selection->len > 0)
    {
      element = pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, 0));
      pl_element_set_name (&element, title);
    }
  else if (*title != '\0')
    {
      pl_campaign_set_title (edit->campaign, title);
    }

  end_typing (self, self->name, edit);
}

static void
remarks_changed (PlElementPanel *self, gpointer field)
{
  g_autoptr (PlRosterEdit) edit = begin_typing (self, field);
  g_autofree char *text = NULL;

  if (edit == NULL)
    return;

  g_object_get (field, "text", &text, NULL);
  for (guint i = 0; i < self->scene->selection->len; i++)
    {
      PlElement element =
          pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, i));

      (field == self->notes ? pl_element_set_notes : pl_element_set_commander) (&element, text);
    }

  end_typing (self, field, edit);
}

static void
players_changed (PlElementPanel *self)
{
  g_autoptr (PlRosterEdit) edit = begin_typing (self, self->players);

  if (edit == NULL)
    return;

  pl_players_set (edit,
                  pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, 0)).side,
                  gtk_editable_get_text (self->players));
  end_typing (self, self->players, edit);
}

/* It goes for each unit in the selection that is on the first one's side. */
static void
player_chosen (PlElementPanel *self)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (self->scene->campaign);
  g_autoptr (GPtrArray) stands =
      pl_element_list_stands (edit->campaign->roster, self->scene->selection);
  PlElement first = pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, 0));
  int index = GPOINTER_TO_INT (pl_choice_row_get (self->player));
  const char *player = index != PL_NONE ? g_ptr_array_index (first.side->players, index) : NULL;

  if (first.unit != NULL)
    pl_unit_set_player (first.unit, player);
  for (guint i = 0; i < stands->len; i++)
    if (((const PlStand *) g_ptr_array_index (stands, i))->unit->side == first.side)
      pl_unit_set_player (((const PlStand *) g_ptr_array_index (stands, i))->unit, player);

  pl_campaign_model_commit (pl_page_find_model (GTK_WIDGET (self)), pl_roster_edit_finish (edit));
}

static void
blooded_switched (PlElementPanel *self)
{
  g_autoptr (PlRosterEdit) edit =
      self->is_showing ? NULL : pl_roster_edit_new (self->scene->campaign);

  if (edit == NULL)
    return;

  pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, 0)).side->is_blooded =
      gtk_switch_get_active (self->blooded);
  pl_campaign_model_commit (pl_page_find_model (GTK_WIDGET (self)), pl_roster_edit_finish (edit));
}

static void
year_changed (PlElementPanel *self)
{
  g_autoptr (PlRosterEdit) edit = begin_typing (self, self->year);

  if (edit == NULL)
    return;

  edit->campaign->year = gtk_spin_button_get_value_as_int (self->year);
  end_typing (self, self->year, edit);
}

static void
choice_changed (PlElementPanel *self, GParamSpec *pspec, AdwComboRow *row)
{
  g_autoptr (PlRosterEdit) edit =
      self->is_showing ? NULL : pl_roster_edit_new (self->scene->campaign);
  guint choice = adw_combo_row_get_selected (row);
  PlElement element;

  if (edit == NULL)
    return;

  element = pl_roster_edit_find (edit, g_array_index (self->scene->selection, PlId, 0));
  if (element.tier == PL_TIER_SIDE)
    element.side->colour = (PlColour) choice;
  else if (element.tier == PL_TIER_FORMATION)
    element.formation->echelon = (PlEchelon) choice;
  else
    element.unit->echelon = (PlEchelon) choice;

  pl_campaign_model_commit (pl_page_find_model (GTK_WIDGET (self)), pl_roster_edit_finish (edit));
}

static void
show_text (PlElementPanel *self, gpointer field, const char *text)
{
  if (field != self->typed_in)
    g_object_set (field, "text", text != NULL ? text : "", NULL);
}

static const char *
describe_kind (const PlForcesScene *scene, const PlElement *element)
{
  const PlPattern *pattern = NULL;

  if (element->tier == PL_TIER_STAND)
    return pl_catalogue_get (scene->campaign->catalogue, element->stand->type)->name;
  if (element->tier != PL_TIER_SIDE)
    pattern =
        pl_armies_find_pattern (scene->armies, element->unit != NULL ? element->unit->pattern
                                                                     : element->formation->pattern);

  return pattern != NULL && !g_str_equal (pattern->name, pl_element_name (element)) ? pattern->name
                                                                                    : NULL;
}

static void
show_heading (PlElementPanel *self, const char *title, const char *kind, const char *posting)
{
  g_autofree char *subtitle =
      kind != NULL ? g_strdup_printf ("%s\n%s", kind, posting) : g_strdup (posting);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), *subtitle != '\0');
}

static void
show_players (PlElementPanel *self, const PlElement *first)
{
  g_autoptr (GPtrArray) stands =
      pl_element_list_stands (self->scene->campaign->roster, self->scene->selection);
  g_autofree char *names = pl_players_list (first->side);
  const char *player = first->unit != NULL ? first->unit->player : NULL;
  guint index = 0;

  for (guint i = 0; i < stands->len; i++)
    {
      const char *own = ((const PlStand *) g_ptr_array_index (stands, i))->unit->player;

      player = i == 0 || g_strcmp0 (own, player) == 0 ? own : NULL;
    }

  pl_choice_row_begin (self->player);
  pl_choice_row_add (self->player, "–", GINT_TO_POINTER (PL_NONE));
  for (guint i = 0; i < first->side->players->len; i++)
    pl_choice_row_add (self->player, g_ptr_array_index (first->side->players, i),
                       GINT_TO_POINTER (i));
  pl_choice_row_end (self->player);
  pl_choice_row_set (self->player,
                     GINT_TO_POINTER (player != NULL
                                              && g_ptr_array_find_with_equal_func (
                                                  first->side->players, player, g_str_equal, &index)
                                          ? (int) index
                                          : PL_NONE));

  show_text (self, self->players, names);
  gtk_switch_set_active (self->blooded, first->side->is_blooded);
}

static void
show_element (PlElementPanel *self, const PlElement *element)
{
  g_autofree char *posting = pl_force_words_posting (element);

  show_heading (self, pl_element_name (element), describe_kind (self->scene, element), posting);
  show_text (self, self->name, pl_element_name (element));
  show_text (self, self->commander, pl_element_remarks (element)->commander);
  show_text (self, self->notes, pl_element_remarks (element)->notes);

  adw_combo_row_set_selected (self->colour, element->side->colour);
  if (element->tier == PL_TIER_FORMATION || element->tier == PL_TIER_UNIT)
    adw_combo_row_set_selected (self->echelon, pl_element_echelon (element));
}

/* The commander is shown only if they all have the same. */
static void
show_several (PlElementPanel *self, const PlElement *first)
{
  const GArray *selection = self->scene->selection;
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Selected", "%u Selected", selection->len), selection->len);
  const char *commander = pl_element_remarks (first)->commander;
  PlElement element;

  for (guint i = 1; i < selection->len; i++)
    if (pl_element_find (self->scene->campaign->roster, g_array_index (selection, PlId, i),
                         &element)
        && g_strcmp0 (pl_element_remarks (&element)->commander, commander) != 0)
      commander = NULL;

  show_heading (self, title, NULL, "");
  show_text (self, self->commander, commander);
}

/* Ratings and quality go by the year, so it is fixed once there is a stand. */
static void
show_campaign (PlElementPanel *self)
{
  const PlCampaign *campaign = self->scene->campaign;

  show_heading (self, campaign->title, NULL, "");
  show_text (self, self->name, campaign->title);
  gtk_spin_button_set_value (self->year, campaign->year);
  gtk_widget_set_sensitive (GTK_WIDGET (self->year),
                            pl_roster_count_stands (campaign->roster) == 0);
}

void
pl_element_panel_show (PlElementPanel *self, const PlForcesScene *scene)
{
  guint count = scene->selection->len;
  PlElement first = { PL_TIER_STAND };

  self->scene = scene;
  if (!self->is_committing)
    stop_typing (self);

  self->is_showing = TRUE;
  if (!pl_forces_scene_find_first (scene, &first))
    show_campaign (self);
  else if (count == 1)
    show_element (self, &first);
  else
    show_several (self, &first);
  if (first.side != NULL)
    show_players (self, &first);
  self->is_showing = FALSE;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->name),
                                 count == 0 ? _ ("Title") : _ ("Name"));
  gtk_widget_set_visible (GTK_WIDGET (self->name), count <= 1);
  gtk_widget_set_visible (GTK_WIDGET (self->commander), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->colour), count == 1 && first.tier == PL_TIER_SIDE);
  gtk_widget_set_visible (GTK_WIDGET (self->echelon),
                          count == 1
                              && (first.tier == PL_TIER_FORMATION || first.tier == PL_TIER_UNIT));
  gtk_widget_set_visible (GTK_WIDGET (self->players), count == 1 && first.tier == PL_TIER_SIDE);
  gtk_widget_set_visible (self->blooded_row, count == 1 && first.tier == PL_TIER_SIDE
                                                 && scene->campaign->policy.has_untried_penalty);
  gtk_widget_set_visible (GTK_WIDGET (self->player),
                          (first.tier == PL_TIER_FORMATION || first.tier == PL_TIER_UNIT)
                              && first.side != NULL && first.side->players->len > 0);
  gtk_widget_set_visible (self->year_row, count == 0);
  gtk_widget_set_visible (self->notes_box, count == 1);
  pl_stand_options_show (self->options, scene);

  pl_container_clear (self->warnings);
  pl_element_summary_append_warnings (self->warnings, scene);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings),
                          gtk_widget_get_first_child (GTK_WIDGET (self->warnings)) != NULL);
  pl_container_clear (self->details);
  pl_element_summary_append_details (self->details, scene);
}

void
pl_element_panel_start_renaming (PlElementPanel *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}

static void
entry_activated (PlElementPanel *self)
{
  pl_element_panel_show (self, self->scene);
  gtk_widget_activate_action (GTK_WIDGET (self), "forces.focus", NULL);
}

static void
pl_element_panel_finalize (GObject *object)
{
  stop_typing (PL_ELEMENT_PANEL (object));

  G_OBJECT_CLASS (pl_element_panel_parent_class)->finalize (object);
}

static void
pl_element_panel_class_init (PlElementPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_element_panel_finalize;

  g_type_ensure (PL_TYPE_STAND_OPTIONS);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("element-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, title);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, subtitle);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, warnings);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, name);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, commander);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, players);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, fields);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, blooded_row);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, blooded);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, echelon);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, colour);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, year_row);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, year);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, options);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, notes_box);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, notes);
  gtk_widget_class_bind_template_child (widget_class, PlElementPanel, details);
  gtk_widget_class_bind_template_callback (widget_class, name_changed);
  gtk_widget_class_bind_template_callback (widget_class, remarks_changed);
  gtk_widget_class_bind_template_callback (widget_class, year_changed);
  gtk_widget_class_bind_template_callback (widget_class, players_changed);
  gtk_widget_class_bind_template_callback (widget_class, blooded_switched);
  gtk_widget_class_bind_template_callback (widget_class, choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, entry_activated);
}

static void
pl_element_panel_init (PlElementPanel *self)
{
  g_autoptr (GtkStringList) echelons = gtk_string_list_new (NULL);

  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  self->player = pl_choice_row_new (_ ("Player"), G_CALLBACK (player_chosen), self);
  gtk_list_box_append (self->fields, GTK_WIDGET (self->player));

  for (int echelon = 0; echelon < PL_N_ECHELONS; echelon++)
    gtk_string_list_append (echelons, pl_words_echelon ((PlEchelon) echelon));
  adw_combo_row_set_model (self->echelon, G_LIST_MODEL (echelons));
}
