/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-fight.h"

#include "rules/pl-play.h"

struct _PlFight
{
  GObject parent_instance;

  PlCampaignModel *model;
  PlFightScene scene;
  guint announcement;
};

G_DEFINE_FINAL_TYPE (PlFight, pl_fight, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
announce (gpointer data)
{
  PlFight *self = data;

  self->announcement = 0;
  g_signal_emit (self, changed_signal, 0);

  return G_SOURCE_REMOVE;
}

static void
show (PlFight *self, PlState *state, gboolean is_past)
{
  pl_view_clear (&self->scene.view);
  self->scene.view = (PlView){ &self->scene.battle->setting, state };
  self->scene.is_past = is_past;

  if (self->announcement == 0)
    self->announcement = g_idle_add_full (G_PRIORITY_HIGH_IDLE, announce, self, NULL);
}

/* Plays the proposed order on a copy, so that its first roll can be answered from the form. */
static PlQuestion *
rehearse (const PlFightScene *scene)
{
  g_autoptr (PlRecord) record = NULL;

  if (scene->refusal.reason != PL_REFUSAL_NONE || pl_fight_scene_aim (scene) != PL_AIM_STAND
      || scene->order.n_actors == 0 || scene->forecast.is_blind
      || scene->battle->dice[scene->order.side] != PL_DICE_REAL)
    return NULL;

  record = pl_run_order (scene->rules, scene->battle, &scene->order, NULL, NULL);

  return g_steal_pointer (&record->question);
}

/* Works out everything in the scene that follows from the battle and the order. */
static void
reconsider (PlFight *self)
{
  PlFightScene *scene = &self->scene;
  const PlQuestion *waiting = pl_battle_question (scene->battle);

  g_clear_pointer (&scene->question, g_free);
  scene->refusal = PL_ALLOWED;
  scene->forecast = (PlForecast){ .range = PL_NONE };

  if (waiting != NULL)
    {
      scene->question = g_memdup2 (waiting, sizeof *waiting);
    }
  else if (scene->needs_point && scene->rules->orders[scene->order.kind].has_waypoints)
    {
      /* A move that goes nowhere, for the sake of its form. */
      scene->order.to = scene->battle->state->stands[scene->order.actors[0]].at;
      if (!pl_play_check (scene->rules, scene->battle, &scene->order).firm)
        pl_play_forecast (scene->rules, scene->battle, &scene->order, &scene->forecast);
      scene->forecast.cost = scene->forecast.n_actors = 0;
    }
  else if (pl_fight_scene_is_proposing (scene) && !scene->needs_point)
    {
      scene->refusal = pl_play_check (scene->rules, scene->battle, &scene->order);
      if (!scene->refusal.firm)
        pl_play_forecast (scene->rules, scene->battle, &scene->order, &scene->forecast);
      scene->question = rehearse (scene);
    }

  show (self, pl_state_copy (scene->battle->state), FALSE);
}

static void
propose (PlFightScene *scene, int kind)
{
  scene->order = pl_fight_scene_start_order (scene, kind);
  scene->is_aiming = FALSE;
  scene->needs_point = FALSE;
}

static void
drop_proposal (PlFightScene *scene)
{
  propose (scene, PL_NONE);
}

static void
drop_selection (PlFightScene *scene)
{
  scene->order = pl_order_make (PL_NONE, scene->order.side);
  scene->is_aiming = FALSE;
  scene->needs_point = FALSE;
}

/* Brings up whatever the rules say is due. */
static void
take_suggestion (PlFightScene *scene)
{
  PlView present = pl_fight_scene_present (scene);
  PlOrder due;

  if (pl_battle_unfinished (scene->battle) == NULL && !pl_state_is_over (present.state)
      && scene->rules->suggest (&present, &due))
    {
      drop_selection (scene);
      scene->order = due;
    }
}

/* Whom the waiting question is about, or PL_NONE. */
static int
find_subject (const PlBattle *battle)
{
  const PlRecord *record = pl_battle_unfinished (battle);

  if (record == NULL)
    return PL_NONE;

  return record->order.target != PL_NONE ? record->order.target : record->question->roll.stand;
}

void
pl_fight_refresh (PlFight *self)
{
  PlFightScene *scene = &self->scene;
  const PlCampaign *campaign = pl_campaign_model_get_campaign (self->model);
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  g_autoptr (PlCampaign) previous = scene->campaign;

  if (previous == NULL || scene->battle->opening != battle->opening
      || memcmp (&scene->battle->state->now, &battle->state->now, sizeof (PlMoment)) != 0)
    drop_selection (scene);
  else if (previous != campaign)
    drop_proposal (scene);

  /* So that a mark made during a roll goes to the stand that it is for. */
  if (find_subject (battle) != PL_NONE
      && (previous == NULL || find_subject (battle) != find_subject (scene->battle)))
    {
      drop_selection (scene);
      scene->order.side = battle->state->stands[find_subject (battle)].side;
      pl_order_add_actor (&scene->order, find_subject (battle));
    }

  scene->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  scene->battle = battle;
  scene->narrator = pl_narrator_make (campaign, battle);
  scene->rules = scene->narrator.rules;
  if (previous != campaign)
    take_suggestion (scene);
  reconsider (self);
}

static const PlStandState *
get_stand (PlFight *self, int stand)
{
  return &self->scene.battle->state->stands[stand];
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
select_range (PlFight *self, int first, int end)
{
  PlFightScene *scene = &self->scene;
  int first_in_play = first;

  while (first_in_play + 1 < end && !pl_stand_is_in_play (get_stand (self, first_in_play)))
    first_in_play++;
  if (scene->order.n_declared == 0 || !would_join (self, first_in_play))
    drop_selection (scene);

  start_picking (self, first);
  for (int i = first; i < end; i++)
    if (pl_stand_is_in_play (get_stand (self, i)))
      pl_order_add_actor (&scene->order, i);

  /* A stand that is out of play can be picked on its own, so that the referee can bring it back. */
  if (scene->order.n_actors == 0)
    pl_order_add_actor (&scene->order, first);
  if (scene->order.n_declared > 0)
    pl_play_recall (scene->rules, scene->battle, &scene->order);

  reconsider (self);
}

void
pl_fight_select (PlFight *self, int stand)
{
  select_range (self, stand, stand + 1);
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

  reconsider (self);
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
    drop_selection (scene);

  start_picking (self, stand);
  for (int i = 0; before.side == scene->order.side && i < before.n_actors; i++)
    if (before.actors[i] != stand)
      pl_order_add_actor (&scene->order, before.actors[i]);
  if (!pl_order_has_actor (&before, stand))
    pl_order_add_actor (&scene->order, stand);
  if (scene->order.n_actors + scene->order.n_declared == 0)
    drop_selection (scene);

  reconsider (self);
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
      propose (scene, pl_fight_scene_find_attack (scene));
      if (pl_fight_scene_is_covering (scene))
        pl_order_toggle_covered (&scene->order, stand);
      else if (pl_fight_scene_is_pointing (scene))
        scene->order.to = get_stand (self, stand)->at;
      else
        scene->order.target = stand;
      pl_play_recall (scene->rules, scene->battle, &scene->order);
      reconsider (self);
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
          || scene->rules->is_doomed (&scene->battle->state->stands[order.target]))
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
  int end = pl_state_unit_end (self->scene.battle->state, first);
  int target = find_target (&self->scene, first, end);

  if (pl_fight_scene_is_covering (&self->scene))
    cover_range (self, first, end);
  else if (target != PL_NONE)
    pl_fight_pick (self, target);
  else
    select_range (self, first, end);
}

static void
confirm_unless_form (PlFight *self)
{
  reconsider (self);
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
      reconsider (self);
      return;
    }

  if (scene->rules->orders[kind].needs_token)
    {
      take_suggestion (scene);
    }
  else
    {
      propose (scene, kind);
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
    scene->order.to = scene->battle->state->tokens[scene->order.token].at;
  else
    scene->needs_point = TRUE;

  reconsider (self);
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

  reconsider (self);
}

void
pl_fight_cancel (PlFight *self)
{
  PlFightScene *scene = &self->scene;

  if (!scene->is_past && (pl_fight_scene_is_proposing (scene) || scene->is_aiming))
    drop_proposal (scene);
  else if (!scene->is_past)
    drop_selection (scene);

  reconsider (self);
}

/* A stand after a stand, and a unit after a unit. */
static void
pick_next_in_line (PlFight *self, const PlOrder *done, int last)
{
  const PlState *state = self->scene.battle->state;

  drop_selection (&self->scene);
  for (int i = last + 1; i < state->n_stands; i++)
    if (state->stands[i].side == done->side
        && pl_stand_is_carried (&state->stands[i])
               <= pl_stand_is_carried (&state->stands[done->actors[0]])
        && pl_fight_scene_can_take (&self->scene, i, done->kind))
      {
        select_range (self, i, done->n_actors > 1 ? pl_state_unit_end (state, i) : i + 1);
        return;
      }
}

/* After what a phase is for, picks whoever is next in line for the same. The stands that have acted
 * stay picked after anything else, and for as long as they have somewhere to be dragged. */
static void
pick_next (PlFight *self, const PlOrder *done)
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
      && (move == PL_NONE || !pl_fight_scene_picked_can_take (scene, move)))
    pick_next_in_line (self, done, done->actors[done->n_actors - 1]);

  reconsider (self);
}

/* Takes @campaign, whose last order has just been given or answered. */
static void
commit (PlFight *self, PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  const PlRecord *last = pl_battle_record (battle, battle->records->len - 1);

  pl_campaign_model_commit (self->model, campaign);
  pl_fight_refresh (self);

  if (!last->unfinished && last->order.kind >= PL_N_COMMON_ORDERS)
    pick_next (self, &last->order);
}

/* The same for something that the referee does on the side, which leaves a proposal standing. */
static void
commit_aside (PlFight *self, PlCampaign *campaign)
{
  PlFightScene *scene = &self->scene;
  PlOrder proposed = scene->order;
  gboolean needs_point = scene->needs_point;

  pl_campaign_model_commit (self->model, campaign);
  pl_fight_refresh (self);

  if (proposed.kind != PL_NONE && pl_battle_question (scene->battle) == NULL)
    {
      scene->order = proposed;
      scene->needs_point = needs_point;
      reconsider (self);
    }
}

void
pl_fight_give (PlFight *self, const PlOrder *order)
{
  PlCampaign *campaign;

  if (pl_play_check (self->scene.rules, self->scene.battle, order).reason != PL_REFUSAL_NONE)
    return;

  campaign = pl_campaign_copy (self->scene.campaign);
  pl_play_order (self->scene.rules, pl_campaign_edit_battle (campaign), order, NULL);
  if (order->kind == PL_ORDER_EDIT || order->kind == PL_ORDER_LABEL || order->kind == PL_ORDER_ROLL)
    commit_aside (self, campaign);
  else
    commit (self, campaign);
}

void
pl_fight_confirm (PlFight *self)
{
  if (pl_fight_scene_is_proposing (&self->scene) && !self->scene.needs_point)
    pl_fight_give (self, &self->scene.order);
}

void
pl_fight_command (PlFight *self, const PlOrder *order)
{
  if (pl_battle_question (self->scene.battle) != NULL)
    return;

  drop_proposal (&self->scene);
  self->scene.order = *order;
  reconsider (self);
  pl_fight_confirm (self);
}

void
pl_fight_set_fact (PlFight *self, int field, int value)
{
  self->scene.order.facts[field] = value;
  if (self->scene.rules->fields[field].kind == PL_FIELD_WEAPON)
    self->scene.order.overruled = PL_REFUSAL_NONE;
  reconsider (self);
}

void
pl_fight_overrule (PlFight *self)
{
  self->scene.order.overruled = self->scene.refusal.reason;
  reconsider (self);

  if (pl_fight_scene_aim (&self->scene) != PL_AIM_STAND)
    pl_fight_confirm (self);
}

void
pl_fight_answer (PlFight *self, const PlAnswer *answer)
{
  const PlFightScene *scene = &self->scene;
  PlCampaign *campaign = pl_campaign_copy (scene->campaign);
  PlBattle *battle = pl_campaign_edit_battle (campaign);

  if (pl_battle_question (battle) == NULL)
    pl_play_order (scene->rules, battle, &scene->order, NULL);

  if (answer != NULL)
    pl_play_answer (scene->rules, battle, answer);
  else
    pl_play_generate (scene->rules, battle);

  commit (self, campaign);
}

PlOrder
pl_fight_start_edit (PlFight *self)
{
  const PlOrder *picked = &self->scene.order;
  PlOrder edit = pl_order_make (PL_ORDER_EDIT, picked->side);

  if (picked->target != PL_NONE)
    pl_order_add_actor (&edit, picked->target);
  for (int i = 0; picked->target == PL_NONE && i < picked->n_actors; i++)
    pl_order_add_actor (&edit, picked->actors[i]);

  return edit;
}

void
pl_fight_set_dice (PlFight *self, int side, PlDiceSource source)
{
  PlCampaign *campaign = pl_campaign_copy (self->scene.campaign);
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  gboolean was_waiting = pl_battle_question (battle) != NULL;

  battle->dice[side] = source;
  pl_play_resume (self->scene.rules, battle);
  if (was_waiting)
    commit (self, campaign);
  else
    commit_aside (self, campaign);
}

void
pl_fight_look_back (PlFight *self, guint n_records, guint n_events)
{
  show (self, pl_battle_replay (self->scene.battle, n_records, n_events), TRUE);
}

const PlFightScene *
pl_fight_get_scene (PlFight *self)
{
  return &self->scene;
}

static void
pl_fight_finalize (GObject *object)
{
  PlFight *self = PL_FIGHT (object);

  g_clear_handle_id (&self->announcement, g_source_remove);
  g_clear_pointer (&self->scene.campaign, pl_campaign_unref);
  g_clear_pointer (&self->scene.question, g_free);
  pl_view_clear (&self->scene.view);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (pl_fight_parent_class)->finalize (object);
}

static void
pl_fight_class_init (PlFightClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_fight_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
pl_fight_init (PlFight *self)
{
}

PlFight *
pl_fight_new (PlCampaignModel *model)
{
  PlFight *self = g_object_new (PL_TYPE_FIGHT, NULL);

  self->model = g_object_ref (model);
  pl_fight_refresh (self);

  return self;
}
