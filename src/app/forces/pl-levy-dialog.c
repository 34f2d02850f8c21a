/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-levy-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-levy.h"

struct _PlLevyDialog
{
  PlProposalDialog parent_instance;

  AdwActionRow *army;
  AdwActionRow *year;
  AdwActionRow *pattern;
  AdwActionRow *grade;
  AdwActionRow *place; /* the side of a formation, or the unit that an attachment replaces */
  GtkEditable *name;
  GtkWidget *special_row;
  GtkSwitch *special;
  GtkBox *equipment;

  const PlRuleSet *rules;
  const GPtrArray *armies;
  PlCatalogue *library;
  GHashTable *choice_rows; /* from a PlArmyChoice to its row */
  GHashTable *picks;
  gboolean is_formation;
  PlElement parent; /* of an attachment, in the campaign as it was */
};

G_DEFINE_FINAL_TYPE (PlLevyDialog, pl_levy_dialog, PL_TYPE_PROPOSAL_DIALOG)

static const PlCampaign *
get_campaign (PlLevyDialog *self)
{
  return pl_proposal_dialog_get_campaign (PL_PROPOSAL_DIALOG (self));
}

static PlLevy
get_levy (PlLevyDialog *self)
{
  return (PlLevy){ self->library, pl_year_row_get (self->year), pl_choice_row_get (self->grade),
                   self->picks, gtk_switch_get_active (self->special) };
}

static PlId
raise_formation (PlLevyDialog *self,
                 const PlLevy *levy,
                 PlRosterEdit *edit,
                 const PlPattern *pattern)
{
  const PlSide *chosen = pl_choice_row_get (self->place);
  g_autofree char *side_name = pl_roster_edit_take_name (edit, NULL, pattern->army->name);
  PlElement side =
      chosen != NULL
          ? pl_roster_edit_find (edit, chosen->id)
          : pl_element_of_side (pl_roster_edit_add_side (edit, side_name, pattern->army->colour));
  g_autofree char *typed = pl_text_tidy (gtk_editable_get_text (self->name));
  g_autofree char *name =
      pl_roster_edit_take_name (edit, &side, *typed != '\0' ? typed : pattern->name);

  return pl_levy_raise_formation (levy, edit, side.side, pattern, name)->id;
}

/* Returns 0 if the unit that it replaces cannot be deleted. */
static PlId
raise_attachment (PlLevyDialog *self,
                  const PlLevy *levy,
                  PlRosterEdit *edit,
                  const PlPattern *pattern,
                  GError **error)
{
  const PlUnit *leaving = pl_choice_row_get (self->place);
  PlElement parent = pl_roster_edit_find (edit, self->parent.id);

  if (leaving != NULL)
    return pl_levy_exchange (levy, edit, pl_roster_edit_find (edit, leaving->id).unit, pattern,
                             error);

  return pl_levy_raise_units (levy, edit, &parent, pattern, NULL);
}

/* The first force sets the year of the campaign. */
static void
propose (PlLevyDialog *self)
{
  PlProposalDialog *dialog = PL_PROPOSAL_DIALOG (self);
  const PlPattern *pattern = pl_choice_row_get (self->pattern);
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (get_campaign (self));
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) ids = NULL;
  PlLevy levy = get_levy (self);
  PlId id;

  if (pl_roster_count_stands (edit->campaign->roster) == 0)
    edit->campaign->year = levy.year;

  id = self->is_formation ? raise_formation (self, &levy, edit, pattern)
                          : raise_attachment (self, &levy, edit, pattern, &error);
  if (error != NULL)
    {
      pl_proposal_dialog_refuse (dialog, _ ("That Unit Cannot Be Given Up"), error->message);
      return;
    }

  ids = self->is_formation ? g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PlId)), &id, 1)
                           : pl_levy_list_batch (pl_roster_edit_find (edit, id).unit);
  pl_proposal_dialog_propose (dialog, pl_roster_edit_finish (edit),
                              self->is_formation ? id : self->parent.id, ids);
}

static void
pick_changed (PlLevyDialog *self)
{
  GHashTableIter iter;
  gpointer choice;
  gpointer row;
  PlLevy levy = get_levy (self);

  g_hash_table_iter_init (&iter, self->choice_rows);
  while (g_hash_table_iter_next (&iter, &choice, &row))
    if (pl_choice_row_get (row) != pl_levy_pick (&levy, choice))
      g_hash_table_insert (self->picks, choice, ((PlStandType *) pl_choice_row_get (row))->id);

  propose (self);
}

static void
add_choice_row (PlLevyDialog *self, GtkListBox **list, const PlArmyChoice *choice)
{
  PlLevy levy = get_levy (self);
  g_autoptr (GPtrArray) options = pl_levy_list_options (&levy, choice);
  AdwActionRow *row;

  if (options->len < 2 || g_hash_table_contains (self->choice_rows, choice))
    return;

  row = pl_choice_row_new (choice->name, G_CALLBACK (pick_changed), self);
  pl_choice_row_begin (row);
  for (guint i = 0; i < options->len; i++)
    pl_choice_row_add (row, ((const PlStandType *) g_ptr_array_index (options, i))->name,
                       g_ptr_array_index (options, i));
  pl_choice_row_end (row);
  pl_choice_row_set (row, pl_levy_pick (&levy, choice));

  if (*list == NULL)
    *list = pl_section_append (self->equipment, _ ("Equipment"));
  gtk_list_box_append (*list, GTK_WIDGET (row));
  g_hash_table_insert (self->choice_rows, (gpointer) choice, row);
}

static gboolean
has_house_part (const PlPattern *pattern)
{
  for (guint i = 0; i < pattern->parts->len; i++)
    if (has_house_part (g_array_index (pattern->parts, PlArmyPart, i).pattern))
      return TRUE;

  return pattern->is_house;
}

/* Everything that depends on the year, the entry or the troops. */
static void
show_details (PlLevyDialog *self)
{
  const PlPattern *pattern = pl_choice_row_get (self->pattern);
  PlLevy levy = get_levy (self);
  g_autoptr (GArray) lines = pl_pattern_list_lines (pattern, levy.year);
  gboolean has_special = FALSE;
  GtkListBox *list = NULL;

  g_hash_table_remove_all (self->choice_rows);
  pl_container_clear (self->equipment);
  for (guint i = 0; i < lines->len; i++)
    {
      add_choice_row (self, &list, g_array_index (lines, PlArmyLine, i).choice);
      has_special |= g_array_index (lines, PlArmyLine, i).n_special > 0;
    }
  if (has_house_part (pattern))
    gtk_box_append (
        self->equipment,
        pl_text_new (
            _ ("House rule: the book does not say what is in all of this, so part of it is our guess."),
            "dim-label caption"));

  pl_proposal_dialog_explain_year (PL_PROPOSAL_DIALOG (self), self->year);
  gtk_widget_set_visible (self->special_row, has_special);
  pl_row_set_subtitle (
      self->grade, pl_words_quality (self->rules, pl_army_grade_quality (levy.grade, levy.year)));
  propose (self);
}

static void
pattern_changed (PlLevyDialog *self)
{
  const PlPattern *pattern = pl_choice_row_get (self->pattern);

  pl_choice_row_set (self->grade, pattern->grade);
  show_details (self);
}

static void
list_patterns (PlLevyDialog *self, const PlArmy *army, PlUse use)
{
  for (guint i = 0; i < army->patterns->len; i++)
    {
      const PlPattern *pattern = g_ptr_array_index (army->patterns, i);
      g_autofree char *label =
          g_strdup_printf (use == PL_USE_SUPPORT ? _ ("Support: %s") : "%s", pattern->name);

      if (pattern->use == use)
        pl_choice_row_add (self->pattern, label, pattern);
    }
}

static gboolean
is_named_for_another (PlLevyDialog *self, const PlSide *side, const PlArmy *army)
{
  for (guint i = 0; i < self->armies->len; i++)
    if (g_ptr_array_index (self->armies, i) != army
        && g_str_equal (((const PlArmy *) g_ptr_array_index (self->armies, i))->name, side->name))
      return TRUE;

  return FALSE;
}

/* A formation goes to a side of its army's colour, the selected one before any other. */
static void
list_sides (PlLevyDialog *self, const PlArmy *army)
{
  const GPtrArray *sides = get_campaign (self)->roster->sides;
  const PlSide *likely = NULL;

  pl_choice_row_begin (self->place);
  for (guint i = 0; i < sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (sides, i);

      pl_choice_row_add (self->place, side->name, side);
      if (side->colour == army->colour && !is_named_for_another (self, side, army)
          && (likely == NULL || side == self->parent.side))
        likely = side;
    }
  pl_choice_row_add (self->place, _ ("A new side"), NULL);
  pl_choice_row_end (self->place);
  pl_choice_row_set (self->place, likely);
}

static void
fill_for_army (PlLevyDialog *self)
{
  const PlArmy *army = pl_choice_row_get (self->army);

  pl_choice_row_begin (self->pattern);
  list_patterns (self, army, self->is_formation ? PL_USE_FORMATION : PL_USE_COMBAT);
  if (!self->is_formation)
    list_patterns (self, army, PL_USE_SUPPORT);
  pl_choice_row_end (self->pattern);

  pl_choice_row_begin (self->grade);
  for (guint i = 0; i < army->grades->len; i++)
    pl_choice_row_add (self->grade,
                       ((const PlArmyGrade *) g_ptr_array_index (army->grades, i))->name,
                       g_ptr_array_index (army->grades, i));
  pl_choice_row_end (self->grade);

  if (self->is_formation)
    list_sides (self, army);
}

static void
army_changed (PlLevyDialog *self)
{
  fill_for_army (self);
  pattern_changed (self);
}

/* One entry for each batch. Returns the one that @selected is in, or failing that the first. */
static const PlUnit *
list_units (PlLevyDialog *self, const PlUnit *selected)
{
  g_autoptr (GArray) children = pl_element_list_children (&self->parent);
  const PlUnit *likely = NULL;

  pl_choice_row_begin (self->place);
  pl_choice_row_add (self->place, _ ("Nothing"), NULL);
  for (guint i = 0; self->parent.formation != NULL && i < children->len; i++)
    {
      const PlUnit *unit = g_array_index (children, PlElement, i).unit;
      g_autoptr (GArray) batch = pl_levy_list_batch (unit);

      if (g_array_index (batch, PlId, 0) != unit->id)
        continue;

      pl_choice_row_add (self->place, unit->name, unit);
      if (likely == NULL
          || (selected != NULL
              && (selected == unit || (unit->batch != 0 && selected->batch == unit->batch))))
        likely = unit;
    }
  pl_choice_row_end (self->place);

  return likely;
}

/* For the first other kind of unit that may be cross-attached. */
static void
offer_exchange (PlLevyDialog *self, const PlUnit *leaving)
{
  const PlArmy *army = pl_choice_row_get (self->army);

  pl_choice_row_set (self->place, leaving);
  for (guint i = army->patterns->len; i > 0; i--)
    {
      const PlPattern *pattern = g_ptr_array_index (army->patterns, i - 1);

      if (pattern->is_attachable && g_strcmp0 (pattern->key, leaving->pattern) != 0)
        pl_choice_row_set (self->pattern, pattern);
    }
}

/* The army that @stands were raised from or, failing that, the first of their side's colour. */
static const PlArmy *
guess_army (const PlForcesScene *scene, const PlSide *side, const GPtrArray *stands)
{
  for (guint i = 0; i < stands->len; i++)
    {
      const PlPattern *pattern = pl_armies_find_pattern (
          scene->armies, ((const PlStand *) g_ptr_array_index (stands, i))->unit->pattern);

      if (pattern != NULL)
        return pattern->army;
    }

  for (guint i = 0; i < scene->armies->len; i++)
    if (((const PlArmy *) g_ptr_array_index (scene->armies, i))->colour == side->colour)
      return g_ptr_array_index (scene->armies, i);

  return NULL;
}

/* What is added starts with the army, troops and equipment of what is there. */
static void
take_after_parent (PlLevyDialog *self, const PlForcesScene *scene)
{
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();
  const PlArmy *army;

  pl_element_gather_stands (&self->parent, stands);
  pl_choice_row_set (self->army, guess_army (scene, self->parent.side, stands));
  fill_for_army (self);
  army = pl_choice_row_get (self->army);

  for (guint i = stands->len; i > 0; i--)
    {
      const PlStand *stand = g_ptr_array_index (stands, i - 1);
      char *type = pl_catalogue_get (scene->campaign->catalogue, stand->type)->id;

      for (guint j = 0; j < army->choices->len; j++)
        if (g_strv_contains (
                (const char *const *) ((const PlArmyChoice *) g_ptr_array_index (army->choices, j))
                    ->types,
                type))
          g_hash_table_insert (self->picks, g_ptr_array_index (army->choices, j), type);
    }

  for (guint i = army->grades->len; stands->len > 0 && i > 0; i--)
    {
      const PlArmyGrade *grade = g_ptr_array_index (army->grades, i - 1);
      const PlStand *stand = g_ptr_array_index (stands, 0);

      if (pl_army_grade_quality (grade, scene->campaign->year) == stand->quality
          && grade->is_reserve == stand->is_reservist)
        pl_choice_row_set (self->grade, grade);
    }
}

static void
build_form (PlLevyDialog *self, const PlForcesScene *scene)
{
  GtkBox *form = pl_proposal_dialog_get_form (PL_PROPOSAL_DIALOG (self));
  GtkListBox *list = pl_section_append (form, _ ("Army List"));

  self->army = pl_choice_row_new (_ ("Army"), G_CALLBACK (army_changed), self);
  self->year = pl_year_row_new (scene->campaign->year, G_CALLBACK (show_details), self);
  self->pattern = pl_choice_row_new (self->is_formation ? _ ("Formation") : _ ("Unit"),
                                     G_CALLBACK (pattern_changed), self);
  self->grade = pl_choice_row_new (_ ("Troops"), G_CALLBACK (show_details), self);
  self->place = pl_choice_row_new (self->is_formation ? _ ("Side") : _ ("In place of"),
                                   G_CALLBACK (propose), self);
  self->name = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Name, if Not the List’s"),
                             "activates-default", TRUE, "visible", self->is_formation, NULL);
  self->special = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  self->special_row = GTK_WIDGET (pl_row_new (_ ("Special companies as separate units"), NULL));
  self->equipment =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  g_signal_connect_swapped (self->name, "changed", G_CALLBACK (propose), self);
  g_signal_connect_swapped (self->special, "notify::active", G_CALLBACK (propose), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->special_row), GTK_WIDGET (self->special));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self->special_row),
                                         GTK_WIDGET (self->special));
  gtk_widget_add_css_class (self->special_row, "choice-row");

  gtk_list_box_append (list, GTK_WIDGET (self->army));
  gtk_list_box_append (list, GTK_WIDGET (self->year));
  gtk_list_box_append (list, GTK_WIDGET (self->pattern));
  gtk_list_box_append (list, GTK_WIDGET (self->grade));
  gtk_list_box_append (list, GTK_WIDGET (self->place));
  gtk_list_box_append (list, GTK_WIDGET (self->name));
  gtk_list_box_append (list, self->special_row);
  gtk_box_append (form, GTK_WIDGET (self->equipment));

  pl_choice_row_begin (self->army);
  for (guint i = 0; i < scene->armies->len; i++)
    pl_choice_row_add (self->army, ((const PlArmy *) g_ptr_array_index (scene->armies, i))->name,
                       g_ptr_array_index (scene->armies, i));
  pl_choice_row_end (self->army);
}

static void
pl_levy_dialog_finalize (GObject *object)
{
  PlLevyDialog *self = PL_LEVY_DIALOG (object);

  pl_catalogue_unref (self->library);
  g_hash_table_unref (self->choice_rows);
  g_hash_table_unref (self->picks);

  G_OBJECT_CLASS (pl_levy_dialog_parent_class)->finalize (object);
}

static void
pl_levy_dialog_class_init (PlLevyDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_levy_dialog_finalize;
}

static void
pl_levy_dialog_init (PlLevyDialog *self)
{
  self->choice_rows = g_hash_table_new (NULL, NULL);
  self->picks = g_hash_table_new (NULL, NULL);
}

PlLevyDialog *
pl_levy_dialog_new (const PlForcesScene *scene, PlCatalogue *library, PlLevyTask task)
{
  PlLevyDialog *self = g_object_new (PL_TYPE_LEVY_DIALOG, NULL);
  const char *const titles[] = { _ ("Add a Formation"), _ ("Attach a Unit"), _ ("Cross-Attach") };
  PlElement selected = { 0 };

  self->armies = scene->armies;
  self->rules = pl_rule_set_of (scene->campaign);
  self->library = g_atomic_rc_box_acquire (library);
  self->is_formation = task == PL_LEVY_FORMATION;
  pl_proposal_dialog_set_up (PL_PROPOSAL_DIALOG (self), scene, titles[task],
                             self->is_formation ? _ ("_Add") : _ ("_Attach"));
  build_form (self, scene);

  if (pl_forces_scene_find_first (scene, &selected))
    {
      self->parent = selected.formation != NULL ? pl_element_of_formation (selected.formation)
                                                : pl_element_of_side (selected.side);
      take_after_parent (self, scene);
    }
  else
    {
      fill_for_army (self);
    }

  if (!self->is_formation)
    {
      const PlUnit *likely = list_units (self, selected.unit);

      if (task == PL_LEVY_EXCHANGE && likely != NULL)
        offer_exchange (self, likely);
      gtk_widget_set_visible (GTK_WIDGET (self->place), likely != NULL);
    }

  show_details (self);
  pl_choice_row_focus (self->is_formation ? self->army : self->pattern);

  return self;
}
