/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Picking stands, and putting an order together. Nothing here changes the battle. */

#include "app/fight/pl-fight-private.h"

#include "rules/pl-play.h"

static const PlStandState *
get_stand (PlFight *self, int stand)
{
  return &self->scene.present->stands[stand];
}

/* Whether @stand would join the proposed attack, rather than start afresh. */
static gboolean
would_join (PlFight *self, int stand)
{
  const PlFightScene *scene = &self->scene;

  return pl_fight_scene_is_proposing (scene) && scene->rules->orders[scene->order.kind].is_joint
         && get_stand (self, stand)->side == scene->order.side
         && pl_stand_is_in_play (get_stand (self, stand));
}

/* The referee's leave was for the stands that were picked before. */
static void
start_picking (PlFight *self, int stand)
{
  self->scene.order.side = get_stand (self, stand)->side;
  self->scene.order.n_actors = 0;
  self->scene.order.overruled = PL_REFUSAL_NONE;
}

static void
select_range (PlFight *self, int first, int end, gboolean is_whole)
{
  PlFightScene *scene = &self->scene;
  int first_in_play = first;

  while (first < end && !pl_fight_scene_shows (scene, first))
    first_in_play = ++first;
  if (first == end)
    return;

  while (first_in_play + 1 < end && !pl_stand_is_in_play (get_stand (self, first_in_play)))
    first_in_play++;
  if (scene->order.n_declared == 0 || !would_join (self, first_in_play))
    pl_fight_scene_drop_selection (scene);

  start_picking (self, first);
  if (is_whole && scene->rules->gather != NULL)
    scene->rules->gather (&(PlView){ &scene->battle->setting, scene->present }, first_in_play,
                          &scene->order);

  for (int i = first; i < end && !(is_whole && scene->rules->gather != NULL); i++)
    if (pl_stand_is_in_play (get_stand (self, i)))
      pl_order_add_actor (&scene->order, i);

  /* A stand that is out of play can be picked on its own, so that the referee can bring it back. */
  if (scene->order.n_actors == 0)
    pl_order_add_actor (&scene->order, first);
  if (scene->order.n_declared > 0)
    pl_play_recall (scene->rules, scene->battle, &scene->order);

  pl_fight_reconsider (self);
}

void
pl_fight_select (PlFight *self, int stand)
{
  select_range (self, stand, stand + 1, FALSE);
}

void
pl_fight_pick_ready (PlFight *self)
{
  PlFightScene *scene = &self->scene;

  pl_fight_scene_drop_selection (scene);
  scene->order.side = scene->present->now.side;

  for (int i = 0; i < scene->present->n_stands; i++)
    if (get_stand (self, i)->side == scene->order.side && pl_stand_is_on_table (get_stand (self, i))
        && pl_fight_scene_is_ready (scene, i))
      pl_order_add_actor (&scene->order, i);

  pl_fight_reconsider (self);
}

/* An order that nobody in particular gives comes from the enemy of the first stand under it. */
static void
cover_range (PlFight *self, int first, int end)
{
  PlOrder *order = &self->scene.order;

  for (int i = first; i < end; i++)
    if (pl_stand_is_on_table (get_stand (self, i)) && !pl_order_has_actor (order, i))
      pl_order_toggle_covered (order, i);
  if (order->n_actors == 0 && order->token == PL_NONE && order->n_covered > 0)
    order->side = pl_enemy_of (get_stand (self, order->covered[0])->side);

  pl_fight_reconsider (self);
}

void
pl_fight_toggle (PlFight *self, int stand)
{
  PlFightScene *scene = &self->scene;
  PlOrder before = scene->order;

  if (pl_fight_scene_is_covering (scene))
    {
      cover_range (self, stand, stand + 1);
      return;
    }

  if (!would_join (self, stand))
    pl_fight_scene_drop_selection (scene);

  start_picking (self, stand);
  for (int i = 0; before.side == scene->order.side && i < before.n_actors; i++)
    if (before.actors[i] != stand)
      pl_order_add_actor (&scene->order, before.actors[i]);
  if (!pl_order_has_actor (&before, stand))
    pl_order_add_actor (&scene->order, stand);
  if (scene->order.n_actors + scene->order.n_declared == 0)
    pl_fight_scene_drop_selection (scene);

  pl_fight_reconsider (self);
}

void
pl_fight_pick (PlFight *self, int stand)
{
  PlFightScene *scene = &self->scene;

  if (stand == scene->order.target)
    return;

  if (pl_fight_scene_is_covering (scene))
    {
      cover_range (self, stand, stand + 1);
    }
  else if (pl_fight_scene_would_target (scene, stand))
    {
      pl_fight_scene_propose (scene, pl_fight_scene_find_attack (scene));
      if (pl_fight_scene_is_covering (scene))
        pl_order_toggle_covered (&scene->order, stand);
      else if (pl_fight_scene_is_pointing (scene))
        scene->order.to = get_stand (self, stand)->at;
      else
        scene->order.target = stand;
      pl_play_recall (scene->rules, scene->battle, &scene->order);
      pl_fight_reconsider (self);
    }
  else
    {
      pl_fight_select (self, stand);
    }
}

/* The first stand from @first to before @end that the rules allow as a target or, failing that, the
 * first that could be aimed at. Returns PL_NONE if there is neither. */
static int
find_target (const PlFightScene *scene, int first, int end)
{
  PlOrder order =
      pl_fight_scene_start_order (scene, pl_fight_scene_find_kind (scene, PL_AIM_STAND));
  int found = PL_NONE;

  for (order.target = first; order.target < end; order.target++)
    {
      if (!pl_fight_scene_would_target (scene, order.target)
          || (scene->rules->is_doomed (&scene->present->stands[order.target])
              && !scene->rules->has_figures))
        continue;
      if (pl_play_check (scene->rules, scene->battle, &order).reason == PL_REFUSAL_NONE)
        return order.target;
      if (found == PL_NONE)
        found = order.target;
    }

  return found;
}

void
pl_fight_pick_unit (PlFight *self, int first)
{
  int end = pl_state_unit_end (self->scene.present, first);
  int target;

  if (pl_fight_scene_is_covering (&self->scene))
    {
      cover_range (self, first, end);
      return;
    }

  target = find_target (&self->scene, first, end);
  if (target != PL_NONE)
    pl_fight_pick (self, target);
  else
    select_range (self, first, end, TRUE);
}

static void
confirm_unless_form (PlFight *self)
{
  pl_fight_reconsider (self);
  if (!self->scene.needs_point && !self->scene.rules->orders[self->scene.order.kind].has_form)
    pl_fight_confirm (self);
}

/* An order about a token can only be the one that is due. */
void
pl_fight_start (PlFight *self, int kind)
{
  PlFightScene *scene = &self->scene;

  if (scene->rules->orders[kind].aim == PL_AIM_STAND)
    {
      scene->is_aiming = TRUE;
      pl_fight_reconsider (self);
      return;
    }

  if (scene->rules->orders[kind].needs_token)
    {
      pl_fight_scene_take_suggestion (scene);
    }
  else
    {
      pl_fight_scene_propose (scene, kind);
      pl_play_recall (scene->rules, scene->battle, &scene->order);
      scene->needs_point = pl_fight_scene_is_pointing (scene);
    }

  confirm_unless_form (self);
}

void
pl_fight_point (PlFight *self, PlPoint point)
{
  PlFightScene *scene = &self->scene;

  if (!scene->needs_point && !scene->refusal.firm
      && scene->rules->orders[scene->order.kind].has_waypoints)
    pl_order_add_waypoint (&scene->order);

  scene->order.to = point;
  scene->order.overruled = PL_REFUSAL_NONE;
  scene->needs_point = FALSE;
  confirm_unless_form (self);
}

void
pl_fight_take_back_point (PlFight *self)
{
  PlFightScene *scene = &self->scene;

  if (scene->order.n_waypoints > 0)
    scene->order.to = scene->order.waypoints[--scene->order.n_waypoints];
  else if (scene->order.token != PL_NONE)
    scene->order.to = scene->present->tokens[scene->order.token].at;
  else
    scene->needs_point = TRUE;

  pl_fight_reconsider (self);
}

void
pl_fight_declare (PlFight *self)
{
  PlOrder *order = &self->scene.order;

  if (!pl_order_declare (order))
    return;

  /* What was said of the target still holds. */
  for (int field = 0; field < self->scene.rules->topics[PL_TOPIC_FIELD].n_terms; field++)
    if (self->scene.rules->fields[field].memory != PL_MEMORY_TARGET)
      order->facts[field] = PL_NONE;

  pl_fight_reconsider (self);
}

void
pl_fight_cancel (PlFight *self)
{
  PlFightScene *scene = &self->scene;

  if (!scene->is_past && (pl_fight_scene_is_proposing (scene) || scene->is_aiming))
    pl_fight_scene_drop_proposal (scene);
  else if (!scene->is_past)
    pl_fight_scene_drop_selection (scene);

  pl_fight_reconsider (self);
}

/* A stand after a stand, and a unit after a unit. */
static void
pick_next_in_line (PlFight *self, const PlOrder *done, int last)
{
  const PlState *state = self->scene.present;

  pl_fight_scene_drop_selection (&self->scene);
  for (int i = last + 1; i < state->n_stands; i++)
    if (pl_fight_scene_find_lead (&self->scene, i) == i && state->stands[i].side == done->side
        && pl_stand_is_carried (&state->stands[i])
               <= pl_stand_is_carried (&state->stands[done->actors[0]])
        && pl_fight_scene_can_take (&self->scene, i, done->kind))
      {
        select_range (self, i, done->n_actors > 1 ? pl_state_unit_end (state, i) : i + 1, TRUE);
        return;
      }
}

/* After what a phase is for, picks whoever is next in line for the same. The stands that have acted
 * stay picked after anything else, and for as long as they have somewhere to be dragged. */
void
pl_fight_pick_next (PlFight *self, const PlOrder *done)
{
  PlFightScene *scene = &self->scene;
  const PlOrderSpec *spec = &scene->rules->orders[done->kind];
  int move = pl_fight_scene_find_kind (scene, PL_AIM_PLACE);

  if (pl_fight_scene_is_proposing (scene))
    return;

  scene->order = pl_order_make (PL_NONE, done->side);
  for (int i = 0; i < done->n_actors; i++)
    if (pl_stand_is_in_play (get_stand (self, done->actors[i])))
      pl_order_add_actor (&scene->order, done->actors[i]);

  if (scene->order.n_actors > 0 && spec->is_routine && spec->aim != PL_AIM_PLACE
      && !(scene->rules->has_figures && pl_fight_scene_is_ready (scene, scene->order.actors[0]))
      && (move == PL_NONE || !pl_fight_scene_picked_can_take (scene, move)))
    pick_next_in_line (self, done,
                       done->actors[scene->rules->has_figures ? 0 : done->n_actors - 1]);

  pl_fight_reconsider (self);
}
