/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-fight-scene.h"

#include "narrate/pl-words.h"

#include <glib/gi18n.h>

PlView
pl_fight_scene_present (const PlFightScene *self)
{
  return (PlView){ &self->battle->setting, self->present };
}

gboolean
pl_fight_scene_commands (const PlFightScene *self, int side)
{
  return self->incoming == PL_NONE
         && (self->viewer == side || self->viewer == PL_REFEREE
             || (self->viewer == PL_PUBLIC && !self->battle->by_computer[side]));
}

gboolean
pl_fight_scene_shows (const PlFightScene *self, int stand)
{
  return !pl_stand_is_unseen (&self->present->stands[stand]);
}

const PlRecord *
pl_fight_scene_unfinished (const PlFightScene *self)
{
  const PlRecord *record = pl_battle_unfinished (self->battle);

  return record != NULL
                 && (pl_fight_scene_commands (self, record->order.side)
                     || !self->rules->has_spotting)
             ? record
             : NULL;
}

gboolean
pl_fight_scene_find_due (const PlFightScene *self, PlOrder *order)
{
  return self->rules->suggest != NULL
         && self->rules->suggest (&(PlView){ &self->battle->setting, self->battle->state }, order)
         && pl_fight_scene_commands (self, order->side);
}

gboolean
pl_fight_scene_offers (const PlFightScene *self, int kind)
{
  PlView present = pl_fight_scene_present (self);

  return (self->rules->offers (&present) & PL_ORDER_BIT (kind)) != 0;
}

static int
count_kinds (const PlFightScene *self)
{
  return self->rules->topics[PL_TOPIC_ORDER].n_terms;
}

int
pl_fight_scene_find_kind (const PlFightScene *self, PlAim aim)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < count_kinds (self); kind++)
    if (self->rules->orders[kind].aim == aim && pl_fight_scene_offers (self, kind))
      return kind;

  return PL_NONE;
}

gboolean
pl_fight_scene_can_take (const PlFightScene *self, int stand, int kind)
{
  PlView present = pl_fight_scene_present (self);

  return pl_fight_scene_shows (self, stand)
         && pl_fight_scene_commands (self, self->present->stands[stand].side)
         && self->rules->can_act (&present, stand, kind);
}

gboolean
pl_fight_scene_picked_can_take (const PlFightScene *self, int kind)
{
  for (int i = 0; i < self->order.n_actors; i++)
    if (pl_fight_scene_can_take (self, self->order.actors[i], kind))
      return TRUE;

  return FALSE;
}

gboolean
pl_fight_scene_is_ready (const PlFightScene *self, int stand)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < count_kinds (self); kind++)
    if (self->rules->orders[kind].is_routine && pl_fight_scene_can_take (self, stand, kind))
      return TRUE;

  return FALSE;
}

static gboolean
is_only_for_attacks (const PlFightScene *self)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < count_kinds (self); kind++)
    if (!self->rules->orders[kind].is_attack && self->rules->orders[kind].is_routine
        && pl_fight_scene_offers (self, kind))
      return FALSE;

  return TRUE;
}

int
pl_fight_scene_find_attack (const PlFightScene *self)
{
  for (int kind = PL_N_COMMON_ORDERS; !self->is_aiming && kind < count_kinds (self); kind++)
    if (self->rules->orders[kind].is_attack
        && (self->order.kind == kind || pl_fight_scene_picked_can_take (self, kind)))
      return kind;

  return pl_fight_scene_find_kind (self, PL_AIM_STAND);
}

/* Where attacking is all that there is to do, a refusal says more than a change of selection. */
gboolean
pl_fight_scene_would_target (const PlFightScene *self, int stand)
{
  const PlState *state = self->present;
  int kind = pl_fight_scene_find_attack (self);

  if (kind == PL_NONE || self->order.n_actors == 0
      || !pl_fight_scene_commands (self, self->order.side)
      || state->stands[stand].side == self->order.side
      || !pl_stand_is_on_table (&state->stands[stand]) || pl_battle_question (self->battle) != NULL)
    return FALSE;

  return self->is_aiming || self->order.kind == kind || pl_fight_scene_picked_can_take (self, kind)
         || (is_only_for_attacks (self) && self->order.side == state->now.side
             && pl_stand_is_in_play (&state->stands[self->order.actors[0]]));
}

gboolean
pl_fight_scene_is_pointing (const PlFightScene *self)
{
  PlAim aim = pl_fight_scene_aim (self);

  return self->present->mode == PL_MODE_MAP
         && (aim == PL_AIM_PLACE || aim == PL_AIM_POINT || aim == PL_AIM_AREA);
}

gboolean
pl_fight_scene_is_covering (const PlFightScene *self)
{
  return self->present->mode != PL_MODE_MAP && pl_fight_scene_aim (self) == PL_AIM_AREA;
}

gboolean
pl_fight_scene_is_refused (const PlFightScene *self)
{
  gboolean is_just_begun = pl_fight_scene_is_covering (self) && self->order.n_covered == 0
                           && self->refusal.stand == PL_NONE;

  return self->refusal.reason != PL_REFUSAL_NONE && !is_just_begun;
}

/* Leaves out those that have left play, unless that is all of them. */
PlOrder
pl_fight_scene_start_order (const PlFightScene *self, int kind)
{
  const PlState *state = self->present;
  PlOrder order = pl_order_make (kind, self->order.side);

  if (kind != PL_NONE && self->rules->orders[kind].is_unmanned)
    return pl_order_make (kind, state->now.side);

  for (int i = 0; kind != PL_NONE && i < self->order.n_actors; i++)
    if (pl_stand_is_in_play (&state->stands[self->order.actors[i]]))
      pl_order_add_actor (&order, self->order.actors[i]);

  if (order.n_actors == 0)
    for (int i = 0; i < self->order.n_actors; i++)
      pl_order_add_actor (&order, self->order.actors[i]);

  return order;
}

char *
pl_fight_scene_name_stands (const PlFightScene *self, const int *stands, int n_stands)
{
  const PlStandState *first = pl_view_stand (&self->view, stands[0]);

  if (n_stands == 1)
    return self->rules->has_figures || pl_stand_is_unseen (first)
               ? g_strdup (pl_narrator_stand (&self->narrator, stands[0]))
               : g_strdup_printf ("%s %s", pl_narrator_stand (&self->narrator, stands[0]),
                                  pl_view_type (&self->view, first)->name);

  for (int i = 1; i < n_stands; i++)
    if (pl_view_stand (&self->view, stands[i])->unit != first->unit
        && pl_fight_scene_find_lead (self, stands[i]) != stands[0])
      return pl_words_stands (self->rules, n_stands);

  return g_strdup_printf ("%s (%d)", pl_narrator_unit (&self->narrator, stands[0]), n_stands);
}

char *
pl_fight_scene_name_actors (const PlFightScene *self, const int *stands, int n_stands)
{
  GString *names;

  if (!self->rules->has_figures)
    return pl_fight_scene_name_stands (self, stands, n_stands);

  names = g_string_new (NULL);

  for (int i = 0; i < n_stands; i++)
    {
      int lead = pl_fight_scene_find_lead (self, stands[i]);
      gboolean is_told = FALSE;

      for (int j = 0; j < i; j++)
        is_told |= pl_fight_scene_find_lead (self, stands[j]) == lead;

      if (!is_told)
        g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                                pl_narrator_actor (&self->narrator, lead));
    }

  return g_string_free (names, FALSE);
}

int
pl_fight_scene_find_lead (const PlFightScene *self, int stand)
{
  PlOrder together = pl_order_make (PL_NONE, 0);

  if (self->rules->gather == NULL || pl_stand_is_unseen (pl_view_stand (&self->view, stand)))
    return stand;

  self->rules->gather (&self->view, stand, &together);

  return together.actors[0];
}

void
pl_fight_scene_propose (PlFightScene *self, int kind)
{
  self->order = pl_fight_scene_start_order (self, kind);
  self->is_aiming = FALSE;
  self->needs_point = FALSE;
}

void
pl_fight_scene_drop_proposal (PlFightScene *self)
{
  pl_fight_scene_propose (self, PL_NONE);
}

void
pl_fight_scene_drop_selection (PlFightScene *self)
{
  self->order = pl_order_make (PL_NONE, self->order.side);
  self->is_aiming = FALSE;
  self->needs_point = FALSE;
}

void
pl_fight_scene_take_suggestion (PlFightScene *self)
{
  PlOrder due;

  if (pl_battle_unfinished (self->battle) == NULL && !pl_state_is_over (self->present)
      && pl_fight_scene_find_due (self, &due) && !self->battle->by_computer[due.side])
    {
      pl_fight_scene_drop_selection (self);
      self->order = due;
    }
}
