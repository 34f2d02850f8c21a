/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-scenario-import.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-error.h"
#include "rules/campaign/pl-programme.h"
#include "store/pl-campaign-file.h"

typedef struct
{
  PlPlanner *planner;
  PlCampaign *source;
  PlForm *form;
  AdwActionRow *rows[PL_N_SIDES];

  int index;
  PlId sides[PL_N_SIDES];
} Import;

static void
free_import (gpointer data)
{
  pl_campaign_unref (((Import *) data)->source);
  g_free (data);
}

/* Each force goes at first to a side of its own colour that has units. */
static void
offer_sides (Import *self)
{
  const GPtrArray *sides = pl_planner_get_scene (self->planner)->campaign->roster->sides;
  const PlScenario *scenario = pl_campaign_scenario (self->source, (guint) self->index);

  self->sides[0] = self->sides[1] = 0;
  for (int force = 0; force < PL_N_SIDES; force++)
    {
      const PlSide *original = pl_campaign_side (self->source, scenario, force);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->rows[force]), original->name);
      pl_choice_row_begin (self->rows[force]);
      pl_choice_row_add (self->rows[force], _ ("A new side"), NULL);

      for (guint i = 0; i < sides->len; i++)
        {
          const PlSide *side = g_ptr_array_index (sides, i);

          pl_choice_row_add (self->rows[force], side->name, GINT_TO_POINTER (side->id));
          if (self->sides[force] == 0 && side->colour == original->colour && side->units->len > 0
              && side->id != self->sides[0])
            self->sides[force] = side->id;
        }

      pl_choice_row_end (self->rows[force]);
    }

  pl_form_update (self->form, scenario);
}

static void
changed (gpointer data, gsize member)
{
  if (member == offsetof (Import, index))
    offer_sides (data);
}

static void
accepted (Import *self)
{
  const PlCampaign *campaign = pl_planner_get_scene (self->planner)->campaign;
  g_autoptr (GError) error = NULL;
  PlCampaign *larger =
      pl_programme_import (campaign, self->source, (guint) self->index, self->sides, &error);

  if (larger != NULL)
    pl_planner_commit_campaign (self->planner, larger, campaign->scenarios->len);
  else
    pl_widget_show_error (pl_planner_get_page (self->planner), _ ("Cannot Import the Scenario"),
                          error);
}

void
pl_scenario_import_ask (PlPlanner *planner, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) source = pl_campaign_load (file, &error);
  AdwMessageDialog *dialog;
  AdwActionRow *scenarios;
  Import *self;

  if (source != NULL
      && pl_campaign_check_rules (pl_planner_get_scene (planner)->campaign, source, &error)
      && source->scenarios->len == 0)
    g_set_error (&error, PL_ERROR, PL_ERROR_NOT_FOUND, _ ("“%s” has no scenarios."), source->title);
  if (source == NULL || error != NULL)
    {
      pl_widget_show_error (pl_planner_get_page (planner), _ ("Cannot Import the Scenario"), error);
      return;
    }

  self = g_new (Import, 1);
  *self = (Import){ planner, g_steal_pointer (&source), pl_form_new_for (self, changed, self) };

  scenarios = pl_form_add_choice (self->form, _ ("Scenario"), offsetof (Import, index));
  pl_choice_row_begin (scenarios);
  for (guint i = 0; i < self->source->scenarios->len; i++)
    pl_choice_row_add (scenarios, pl_campaign_scenario (self->source, i)->title,
                       GUINT_TO_POINTER (i));
  pl_choice_row_end (scenarios);

  self->rows[0] = pl_form_add_choice (self->form, _ ("First force"), offsetof (Import, sides[0]));
  self->rows[1] = pl_form_add_choice (self->form, _ ("Second force"), offsetof (Import, sides[1]));
  offer_sides (self);

  dialog = pl_widget_ask (
      pl_planner_get_page (planner), _ ("Import a Scenario"),
      _ ("A side of this campaign fills the force from its own roster, and sets up freely in its zone. A new side comes with the scenario’s units and their set positions."),
      GTK_WIDGET (self->form), _ ("_Import"));
  g_object_set_data_full (G_OBJECT (dialog), "import", self, free_import);
  g_signal_connect_swapped (dialog, "response::accept", G_CALLBACK (accepted), self);
}
