/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-setup-pane.h"

#include <glib/gi18n.h>

#include "app/battle/pl-option-list.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-phrasebook.h"

struct _PlSetupPane
{
  PlPlanPane parent_instance;

  PlForm *battle;
  PlForm *table;
  AdwActionRow *rules;
  AdwActionRow *attacker;
  PlOptionList *options;
};

G_DEFINE_FINAL_TYPE (PlSetupPane, pl_setup_pane, PL_TYPE_PLAN_PANE)

static const char *
name_units (int units)
{
  static const char *const names[] = { N_ ("Inches"), N_ ("Centimetres"), N_ ("Ground metres") };

  return _ (names[units]);
}

static void
pl_setup_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  PlSetupPane *self = PL_SETUP_PANE (pane);

  pl_plan_pane_offer_sides (self, self->attacker, NULL);
  pl_form_show_row (self->battle, offsetof (PlScenario, initiative_turns),
                    !pl_rule_set_of (scene->campaign)->has_player_turns);
  pl_form_update (self->battle, scene->plan);
  pl_form_update (self->table, scene->plan);
  pl_row_set_subtitle (self->rules, pl_phrasebook_for (pl_rule_set_of (scene->campaign))->title);
  pl_option_list_show_scenario (self->options, scene->index);
}

static void
pl_setup_pane_class_init (PlSetupPaneClass *klass)
{
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_setup_pane_refresh;
}

static void
pl_setup_pane_init (PlSetupPane *self)
{
  GtkBox *column = pl_plan_pane_add_column (self);

  self->battle = pl_plan_pane_new_form (self, NULL, 0, 0);
  self->rules = pl_row_new (_ ("Rule set"), NULL);
  pl_form_add_text (self->battle, _ ("Title"), offsetof (PlScenario, title));
  pl_form_add_prose (self->battle, _ ("Public briefing"), offsetof (PlScenario, briefing));
  pl_form_add_row (self->battle, GTK_WIDGET (self->rules));
  pl_form_add_int (self->battle, _ ("Year"), offsetof (PlScenario, year), PL_FIRST_YEAR,
                   PL_LAST_YEAR, NULL);
  pl_form_add_int (self->battle, _ ("Turns"), offsetof (PlScenario, turns), 1, PL_MAX_TURNS, NULL);
  self->attacker =
      pl_form_add_choice (self->battle, _ ("Attacker"), offsetof (PlScenario, attacker));
  pl_form_add_int (self->battle, _ ("Has the initiative until turn"),
                   offsetof (PlScenario, initiative_turns), 0, PL_MAX_TURNS,
                   C_ ("initiative", "Tested"));

  self->table = pl_plan_pane_new_form (self, NULL, 0, 0);
  pl_form_add_length (self->table, _ ("Table width"), offsetof (PlScenario, map.width),
                      PL_MIN_TABLE, PL_MAX_TABLE);
  pl_form_add_length (self->table, _ ("Table depth"), offsetof (PlScenario, map.height),
                      PL_MIN_TABLE, PL_MAX_TABLE);
  pl_form_add_terms (self->table, _ ("Shown in"), offsetof (PlScenario, map.units),
                     pl_units.n_terms, name_units);

  self->options = g_object_new (PL_TYPE_OPTION_LIST, NULL);
  gtk_box_append (column, GTK_WIDGET (self->battle));
  gtk_box_append (column, GTK_WIDGET (self->table));
  gtk_box_append (column, GTK_WIDGET (self->options));
}
