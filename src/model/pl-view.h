/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle as one side, or the referee, knows it. Legality, odds and routes take a view and never
 * the state, so that they cannot give a secret away. */

#pragma once

#include "model/pl-catalogue.h"
#include "model/pl-event.h"

#define PL_REFEREE PL_NONE

/* In place of a side: somebody who knows only what both sides do. */
#define PL_PUBLIC PL_N_SIDES

typedef struct _PlMemo PlMemo;

/* What stays the same throughout a battle. */
typedef struct
{
  PlTables *tables;
  PlCatalogue *catalogue;
  PlScenario *scenario;
  int year;
  PlMemo *memo; /* borrowed while one thread has the battle to itself, and otherwise NULL */
} PlSetting;

typedef struct
{
  const PlSetting *setting; /* borrowed */
  PlState *state;           /* a reference */
} PlView;

/* An enemy that @side has not spotted is PL_STATUS_UNSEEN, with nothing left but its ids. The
 * enemy's tokens keep only their places. */
PlView pl_view_make (const PlSetting *setting, PlState *state, int side);
void pl_view_clear (PlView *self);

/* Called for each event since @self was made for @side, this makes it what pl_view_make() would
 * give for @state. */
void pl_view_follow (PlView *self, const PlState *state, int side, const PlEvent *event);

/* Who may know of @event, were it to happen in @state. */
PlAudience pl_event_audience (const PlEvent *event, const PlState *state);

static inline const PlStandState *
pl_view_stand (const PlView *self, int stand)
{
  g_assert (stand >= 0 && stand < self->state->n_stands);

  return &self->state->stands[stand];
}

static inline const PlStandType *
pl_view_type (const PlView *self, const PlStandState *stand)
{
  return pl_catalogue_get (self->setting->catalogue, stand->type);
}

static inline gboolean
pl_view_is_on_map (const PlView *self)
{
  return self->state->mode == PL_MODE_MAP;
}

static inline gboolean
pl_view_has_option (const PlView *self, int option)
{
  return pl_scenario_has_option (self->setting->scenario, option);
}

static inline const PlTerrain *
pl_view_terrain (const PlView *self, int terrain)
{
  return pl_tables_terrain (self->setting->tables, terrain);
}

static inline PlTraits
pl_view_traits (const PlView *self, int stand)
{
  return pl_view_type (self, pl_view_stand (self, stand))->traits;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlView, pl_view_clear)
