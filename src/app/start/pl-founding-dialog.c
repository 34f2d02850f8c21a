/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/start/pl-founding-dialog.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "document/pl-founding.h"
#include "model/pl-army.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-plan-words.h"
#include "rules/pl-rule-set.h"
#include "store/pl-bundle.h"
#include "terrain/pl-climate.h"

#define USUAL_YEAR_OF_FIGURES 2004

struct _PlFoundingDialog
{
  AdwWindow parent_instance;

  GtkWidget *columns;
  AdwBin *general;
  GtkBox *sides;
  GtkWidget *add;
  GtkWidget *remove;

  PlFounding founding;
  PlForm *forms[PL_MAX_FOUNDERS];
  GPtrArray *armies;
  GPtrArray *forces;
};

G_DEFINE_FINAL_TYPE (PlFoundingDialog, pl_founding_dialog, ADW_TYPE_WINDOW)

static int
find_force (PlFoundingDialog *self, const char *key)
{
  guint index = 0;

  return g_ptr_array_find (self->forces, pl_armies_find_pattern (self->armies, key), &index)
             ? (int) index
             : PL_NONE;
}

/* Only those of the year, so a side may lose its choice when that changes. */
static void
list_forces (PlFoundingDialog *self, int side)
{
  AdwActionRow *row = pl_form_get_row (self->forms[side], offsetof (PlFounder, force));

  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("None yet"), GINT_TO_POINTER (PL_NONE));
  for (int i = 0; i < (int) self->forces->len; i++)
    {
      const PlPattern *pattern = g_ptr_array_index (self->forces, i);
      g_autofree char *label = g_strdup_printf ("%s · %s", pattern->army->name, pattern->name);

      if (pl_years_include (pattern->years, self->founding.year)
          && pl_years_include (pattern->army->years, self->founding.year))
        pl_choice_row_add (row, label, GINT_TO_POINTER (i));
    }
  pl_choice_row_end (row);
}

static void
list_climates (AdwActionRow *row, gboolean has_figures)
{
  pl_choice_row_begin (row);

  for (int climate = 0; climate < PL_N_CLIMATES + has_figures; climate++)
    pl_choice_row_add (row, pl_plan_words_climate (climate), GINT_TO_POINTER (climate));

  pl_choice_row_end (row);
}

/* Each rule set has its own lists, and a year and a country that suit them. */
static void
take_rules (PlFoundingDialog *self)
{
  static const char *const usual[][PL_N_SIDES] = { { "us/tank-battalion", "soviet/tank-regiment" },
                                                   { "us-2004/rifle-squad", "insurgents/band" } };
  const PlRuleSet *rules = pl_rule_set_at (self->founding.rules);
  PlForm *form = PL_FORM (adw_bin_get_child (self->general));

  g_clear_pointer (&self->forces, g_ptr_array_unref);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  self->armies = pl_bundle_load_armies (rules->id);
  self->forces = pl_founding_list_forces (self->armies);
  self->founding.year = rules->has_figures ? USUAL_YEAR_OF_FIGURES : PL_USUAL_YEAR;
  self->founding.climate = rules->has_figures ? PL_CLIMATE_CITY : PL_CLIMATE_CENTRAL_EUROPE;
  list_climates (pl_form_get_row (form, offsetof (PlFounding, climate)), rules->has_figures);
  pl_form_show_row (form, offsetof (PlFounding, uses_variant), !rules->has_figures);
  pl_form_show_row (form, offsetof (PlFounding, preset), !rules->has_figures);

  for (int side = 0; side < PL_MAX_FOUNDERS; side++)
    {
      self->founding.sides[side].force =
          find_force (self, usual[rules->has_figures ? 1 : 0][side % PL_N_SIDES]);
      pl_form_show_row (self->forms[side], offsetof (PlFounder, is_blooded), !rules->has_figures);
    }
}

static void
update (gpointer data, gsize member)
{
  const char *const meanings[] = {
    _ ("One battle after another. The highest score wins."),
    _ ("Each result picks the next battle, and the last picks an ending."),
    _ ("Add battles as you go, and fight them in any order.")
  };
  PlFoundingDialog *self = data;
  PlFounding *founding = &self->founding;
  PlForm *form = PL_FORM (adw_bin_get_child (self->general));

  if (member == offsetof (PlFounding, rules))
    take_rules (self);

  founding->n_rounds =
      MIN (founding->n_rounds,
           founding->shape == PL_SHAPE_TREE ? PL_MAX_TREE_ROUNDS : PL_MAX_LADDER_ROUNDS);
  pl_row_set_subtitle (pl_form_get_row (form, offsetof (PlFounding, shape)),
                       meanings[founding->shape]);
  pl_form_show_row (form, offsetof (PlFounding, n_rounds), founding->shape != PL_SHAPE_OPEN_ENDED);
  pl_form_update (form, NULL);

  for (int side = 0; side < PL_MAX_FOUNDERS; side++)
    {
      list_forces (self, side);
      pl_form_update (self->forms[side], NULL);
      gtk_widget_set_visible (GTK_WIDGET (self->forms[side]), side < founding->n_sides);
    }
  gtk_widget_set_sensitive (self->add, founding->n_sides < PL_MAX_FOUNDERS);
  gtk_widget_set_sensitive (self->remove, founding->n_sides > PL_N_SIDES);
}

static void
sides_activated (GtkWidget *widget, const char *action, GVariant *change)
{
  PlFounding *founding = &PL_FOUNDING_DIALOG (widget)->founding;

  founding->n_sides =
      CLAMP (founding->n_sides + g_variant_get_int32 (change), PL_N_SIDES, PL_MAX_FOUNDERS);
  update (widget, 0);
}

static void
found (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const PlFoundingDialog *self = source;

  g_task_return_pointer (task, pl_founding_make (&self->founding, self->forces, g_random_int ()),
                         (GDestroyNotify) pl_campaign_unref);
}

static void
founded (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (source));

  if (!gtk_widget_get_visible (GTK_WIDGET (source)))
    return;

  gtk_window_destroy (GTK_WINDOW (source));
  pl_window_start (PL_WINDOW (parent), g_task_propagate_pointer (G_TASK (result), NULL),
                   "campaign");
}

/* Each table takes a moment to generate. The forms are locked meanwhile, since the thread reads
 * their values. */
static void
create_clicked (PlFoundingDialog *self, GtkButton *button)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, founded, NULL);

  pl_widget_finish_typing (GTK_WIDGET (self));
  for (int side = 0; side < self->founding.n_sides; side++)
    self->founding.sides[side].force = GPOINTER_TO_INT (
        pl_choice_row_get (pl_form_get_row (self->forms[side], offsetof (PlFounder, force))));

  g_object_set (button, "label", _ ("Laying Out the Tables…"), "sensitive", FALSE, NULL);
  gtk_widget_set_sensitive (self->columns, FALSE);
  g_task_run_in_thread (task, found);
}

static const char *
name_shape (int shape)
{
  const char *const names[] = { _ ("Ladder"), _ ("Branching tree"), _ ("Open-ended") };

  return names[shape];
}

static const char *
name_preset (int preset)
{
  return pl_history_words_preset ((PlPreset) preset);
}

static const char *
name_rules (int index)
{
  return pl_phrasebook_for (pl_rule_set_at (index))->title;
}

static void
build_general (PlFoundingDialog *self)
{
  PlForm *form = pl_form_new_for (&self->founding, update, self);

  pl_form_add_text (form, _ ("Title"), offsetof (PlFounding, title));
  pl_form_add_int (form, _ ("Year"), offsetof (PlFounding, year), PL_FIRST_YEAR, PL_LAST_YEAR,
                   NULL);
  pl_form_add_terms (form, _ ("Rule set"), offsetof (PlFounding, rules), PL_N_RULE_SETS,
                     name_rules);
  pl_form_add_terms (form, _ ("Artillery"), offsetof (PlFounding, uses_variant), 2,
                     pl_fire_words_system);
  pl_form_add_terms (form, _ ("Shape"), offsetof (PlFounding, shape), PL_SHAPE_OPEN_ENDED + 1,
                     name_shape);
  pl_form_add_int (form, _ ("Battles to fight"), offsetof (PlFounding, n_rounds), 1,
                   PL_MAX_LADDER_ROUNDS, NULL);
  pl_row_set_subtitle (pl_form_add_terms (form, _ ("Country"), offsetof (PlFounding, climate),
                                          PL_N_CLIMATES, pl_plan_words_climate),
                       _ ("Each battle gets a table, which you can redraw."));
  pl_row_set_subtitle (pl_form_add_terms (form, _ ("Troop quality"), offsetof (PlFounding, preset),
                                          PL_PRESET_OWN, name_preset),
                       _ ("Seasoned adds experience and promotion to the book’s rule."));
  pl_row_set_subtitle (ADW_ACTION_ROW (pl_form_add_switch (form, _ ("Top up the weaker side"),
                                                           offsetof (PlFounding, has_top_up))),
                       _ ("So that one bad night does not settle it."));
  adw_bin_set_child (self->general, GTK_WIDGET (form));
}

static void
build_side (PlFoundingDialog *self, int side)
{
  PlFounder *founder = &self->founding.sides[side];
  PlForm *form = self->forms[side] = pl_form_new_for (founder, NULL, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Name of side %d"), side + 1);

  *founder = (PlFounder){ side < PL_N_SIDES ? g_strdup (side == 0 ? _ ("Blue") : _ ("Red"))
                                            : g_strdup_printf (_ ("Side %d"), side + 1),
                          g_strdup ("") };
  pl_form_add_text (form, name, offsetof (PlFounder, name));
  pl_form_add_optional_text (form, _ ("Players, with commas between"),
                             offsetof (PlFounder, players));
  pl_form_add_choice (form, _ ("Force"), offsetof (PlFounder, force));
  pl_form_add_switch (form, _ ("Already blooded"), offsetof (PlFounder, is_blooded));
  gtk_box_append (self->sides, GTK_WIDGET (form));
}

static void
pl_founding_dialog_finalize (GObject *object)
{
  PlFoundingDialog *self = PL_FOUNDING_DIALOG (object);

  pl_founding_clear (&self->founding);
  g_ptr_array_unref (self->forces);
  g_ptr_array_unref (self->armies);

  G_OBJECT_CLASS (pl_founding_dialog_parent_class)->finalize (object);
}

static void
pl_founding_dialog_class_init (PlFoundingDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_founding_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("founding-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlFoundingDialog, general);
  gtk_widget_class_bind_template_child (widget_class, PlFoundingDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, PlFoundingDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, PlFoundingDialog, add);
  gtk_widget_class_bind_template_child (widget_class, PlFoundingDialog, remove);
  gtk_widget_class_bind_template_callback (widget_class, create_clicked);
  gtk_widget_class_install_action (widget_class, "founding.sides", "i", sides_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_founding_dialog_init (PlFoundingDialog *self)
{
  self->founding = (PlFounding){ g_strdup (_ ("My Campaign")), .year = PL_USUAL_YEAR,
                                 .shape = PL_SHAPE_TREE,       .n_rounds = 3,
                                 .preset = PL_PRESET_SEASONED, .has_top_up = TRUE,
                                 .n_sides = PL_N_SIDES };

  gtk_widget_init_template (GTK_WIDGET (self));
  build_general (self);
  for (int side = 0; side < PL_MAX_FOUNDERS; side++)
    build_side (self, side);

  update (self, offsetof (PlFounding, rules));
}

void
pl_founding_dialog_present (PlWindow *window)
{
  PlFoundingDialog *self = g_object_new (PL_TYPE_FOUNDING_DIALOG, "transient-for", window, NULL);

  gtk_window_present (GTK_WINDOW (self));
  pl_form_focus_row (PL_FORM (adw_bin_get_child (self->general)), offsetof (PlFounding, title));
}
