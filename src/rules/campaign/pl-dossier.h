/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What one side, or the referee, knows before a battle. Handouts and briefings are made from it. */

#pragma once

#include "model/pl-campaign.h"

typedef struct
{
  PlCampaign *campaign; /* held */
  int side;             /* or PL_REFEREE */
  char *player;         /* or NULL for all of the side */
  /* For a side these have nothing of the enemy but its name, its public briefing and its scoring.
   */
  PlSetting setting;
  PlState *state;
  GArray *enemy_types; /* of int: those that start in view, or that the side has met before */
} PlDossier;

/* For the battle of @scenario or, if that has not been begun, for the rosters as they now stand. */
PlDossier *pl_dossier_new (const PlCampaign *campaign,
                           const PlScenario *scenario,
                           int side,
                           const char *player);
void pl_dossier_free (PlDossier *self);

/* Whether @stand is the player's, if there is one. */
gboolean pl_dossier_commands (const PlDossier *self, int stand);

/* The types of those stands, each once, as an array of int. */
GArray *pl_dossier_list_types (const PlDossier *self);

/* The names of those who command units of @side in @state. They are borrowed from @roster. */
GPtrArray *pl_dossier_list_players (const PlRoster *roster, const PlState *state, int side);

static inline PlView
pl_dossier_view (const PlDossier *self)
{
  return (PlView){ &self->setting, self->state };
}

static inline const PlStand *
pl_dossier_stand (const PlDossier *self, int stand)
{
  return pl_roster_find_stand (self->campaign->roster, self->state->stands[stand].id);
}

static inline const PlUnit *
pl_dossier_unit (const PlDossier *self, int stand)
{
  return pl_stand_state_unit (&self->state->stands[stand], self->campaign->roster);
}

static inline const PlStandType *
pl_dossier_type (const PlDossier *self, const GArray *types, guint index)
{
  return pl_catalogue_get (self->setting.catalogue, g_array_index (types, int, index));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlDossier, pl_dossier_free)
