/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-sides-pane.h"

#include <glib/gi18n.h>

#include "app/scenarios/pl-call-list.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-playtest-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-muster-roll.h"

typedef struct
{
  PlSidesPane *pane;
  int side;
  GtkLabel *heading;
  AdwActionRow *fielded_by;
  PlForm *form;
  PlCallList *calls;
} Section;

struct _PlSidesPane
{
  PlPlanPane parent_instance;

  Section sections[PL_N_SIDES];
};

G_DEFINE_FINAL_TYPE (PlSidesPane, pl_sides_pane, PL_TYPE_PLAN_PANE)

static gpointer
locate_force (PlScenario *plan, int side, guint index)
{
  return &plan->forces[side];
}

static const char *
name_edge (int edge)
{
  return pl_words_edge ((PlEdge) edge);
}

static void
side_chosen (const Section *section)
{
  PlScenario *plan = pl_scenario_copy (pl_plan_pane_get_scene (section->pane)->plan);

  pl_muster_roll_set_side (plan, section->side,
                           GPOINTER_TO_INT (pl_choice_row_get (section->fielded_by)));
  pl_planner_commit (pl_plan_pane_get_planner (section->pane), plan, NULL, NULL);
}

static void
update_section (const Section *section, const PlPlanScene *scene)
{
  const GPtrArray *sides = scene->campaign->roster->sides;
  const PlSide *own = pl_campaign_side (scene->campaign, scene->plan, section->side);
  g_autofree char *heading = g_strdup_printf (
      section->side == scene->plan->attacker ? _ ("%s, Attacking") : _ ("%s, Defending"),
      own->name);

  gtk_label_set_text (section->heading, heading);
  pl_choice_row_begin (section->fielded_by);
  for (guint i = 0; i < sides->len; i++)
    pl_choice_row_add (section->fielded_by, ((const PlSide *) g_ptr_array_index (sides, i))->name,
                       GINT_TO_POINTER (((const PlSide *) g_ptr_array_index (sides, i))->id));
  pl_choice_row_end (section->fielded_by);
  pl_choice_row_set (section->fielded_by, GINT_TO_POINTER (own->id));

  pl_form_show_row (section->form, offsetof (PlForce, ready),
                    pl_rule_set_of (scene->campaign)->has_player_turns);
  pl_form_update (section->form, scene->plan);
  pl_call_list_update (section->calls);
}

static void
pl_sides_pane_refresh (PlPlanPane *pane, const PlPlanScene *scene, PlPlanChanges changes)
{
  for (int side = 0; side < PL_N_SIDES; side++)
    update_section (&PL_SIDES_PANE (pane)->sections[side], scene);
}

static void
pl_sides_pane_class_init (PlSidesPaneClass *klass)
{
  PL_PLAN_PANE_CLASS (klass)->refresh = pl_sides_pane_refresh;
}

static void
pl_sides_pane_init (PlSidesPane *self)
{
  GtkBox *column = pl_plan_pane_add_column (self);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      Section *section = &self->sections[side];
      PlForm *form = pl_plan_pane_new_form (self, locate_force, side, 0);

      *section =
          (Section){ self,
                     side,
                     GTK_LABEL (pl_line_new ("", side > 0 ? "title-4 section-heading" : "title-4")),
                     pl_choice_row_new (_ ("Side"), G_CALLBACK (side_chosen), section),
                     form,
                     pl_call_list_new (PL_PLAN_PANE (self), side) };

      pl_form_add_row (form, GTK_WIDGET (section->fielded_by));
      pl_form_add_terms (form, _ ("Own edge"), offsetof (PlForce, edge), pl_edges.n_terms,
                         name_edge);
      pl_form_add_switch (form, _ ("Starts on overwatch"), offsetof (PlForce, ready));
      pl_form_add_terms (form, _ ("Computer’s stance"), offsetof (PlForce, stance),
                         pl_stances.n_terms, pl_playtest_words_stance);
      pl_form_add_prose (form, _ ("Mission, which both sides read"), offsetof (PlForce, mission));
      pl_form_add_prose (form, _ ("Secret briefing"), offsetof (PlForce, secret));

      gtk_box_append (column, GTK_WIDGET (section->heading));
      gtk_box_append (column, GTK_WIDGET (section->calls));
      gtk_box_append (column, GTK_WIDGET (form));
    }
}
