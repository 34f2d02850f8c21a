/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-fight-private.h"

#include "rules/pl-play.h"

#include "rules/pl-score.h"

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
show (PlFight *self, guint n_records, guint n_events, gboolean is_past)
{
  PlFightScene *scene = &self->scene;
  const PlBattle *battle = scene->battle;
  g_auto (PlView)
      truth = { &battle->setting, is_past ? pl_battle_replay (battle, n_records, n_events)
                                          : pl_state_copy (battle->state) };

  pl_view_clear (&scene->view);
  g_clear_pointer (&scene->intelligence, pl_intelligence_free);

  scene->view = pl_view_make (truth.setting, truth.state, scene->viewer);
  scene->score = pl_score_outcome (scene->rules, &truth);
  scene->narrator.known = scene->view.state;
  scene->is_past = is_past;

  if (scene->viewer != PL_REFEREE)
    scene->intelligence = pl_intelligence_gather (battle, scene->viewer, n_records, n_events);

  /* A side is not told which of its own stands the enemy has found. */
  for (int i = 0; i < truth.state->n_stands; i++)
    scene->view.state->stands[i].spotted |= truth.state->stands[i].side == scene->viewer;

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

  /* A choice, or the enemy's roll, might tell what an attack would bring out. */
  if (scene->viewer != PL_REFEREE && scene->rules->has_spotting && record->question != NULL
      && (record->question->n_options > 0 || record->question->roll.side != scene->order.side))
    return NULL;

  return g_steal_pointer (&record->question);
}

void
pl_fight_reconsider (PlFight *self)
{
  PlFightScene *scene = &self->scene;
  const PlQuestion *waiting = pl_battle_question (scene->battle);

  g_clear_pointer (&scene->question, g_free);
  scene->refusal = PL_ALLOWED;
  scene->forecast = (PlForecast){ .range = PL_NONE };

  if (waiting != NULL)
    {
      scene->question = scene->awaited == PL_NONE ? g_memdup2 (waiting, sizeof *waiting) : NULL;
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

  show (self, scene->battle->records->len, 0, FALSE);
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
  gboolean is_another = previous == NULL || scene->battle->opening != battle->opening;
  int subject = find_subject (battle);
  gboolean is_new_subject =
      subject != PL_NONE && (previous == NULL || subject != find_subject (scene->battle));

  if (is_another
      || memcmp (&scene->battle->state->now, &battle->state->now, sizeof (PlMoment)) != 0)
    pl_fight_scene_drop_selection (scene);
  else if (previous != campaign)
    pl_fight_scene_drop_proposal (scene);

  scene->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  scene->battle = battle;
  scene->narrator = pl_narrator_make (campaign, battle);
  scene->rules = scene->narrator.rules;
  pl_fight_seat (self, is_another);

  /* So that a mark made during a roll goes to the stand that it is for. */
  if (is_new_subject && scene->awaited == PL_NONE && pl_fight_scene_shows (scene, subject))
    {
      pl_fight_scene_drop_selection (scene);
      scene->order.side = battle->state->stands[subject].side;
      pl_order_add_actor (&scene->order, subject);
    }

  if (previous != campaign)
    pl_fight_scene_take_suggestion (scene);
  pl_fight_reconsider (self);
}

/* Takes @campaign, whose last order has just been given or answered. */
static void
commit (PlFight *self, PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  const PlRecord *last = pl_battle_record (battle, battle->records->len - 1);

  pl_campaign_model_commit (self->model, campaign);
  pl_fight_refresh (self);

  if (!last->unfinished && pl_fight_scene_commands (&self->scene, last->order.side)
      && last->order.kind >= PL_N_COMMON_ORDERS)
    pl_fight_pick_next (self, &last->order);
}

/* The same for something that the referee does on the side, which leaves a proposal standing. */
static void
commit_aside (PlFight *self, PlCampaign *campaign)
{
  PlFightScene *scene = &self->scene;
  PlOrder proposed = scene->order;
  gboolean needs_point = scene->needs_point;
  int viewer = scene->viewer;

  pl_campaign_model_commit (self->model, campaign);
  pl_fight_refresh (self);

  if (proposed.kind != PL_NONE && scene->viewer == viewer
      && pl_battle_question (scene->battle) == NULL)
    {
      scene->order = proposed;
      scene->needs_point = needs_point;
      pl_fight_reconsider (self);
    }
}

void
pl_fight_give (PlFight *self, const PlOrder *order)
{
  PlCampaign *campaign;

  if (((self->scene.is_computers || !pl_fight_scene_commands (&self->scene, order->side))
       && order->kind >= PL_N_COMMON_ORDERS)
      || pl_play_check (self->scene.rules, self->scene.battle, order).reason != PL_REFUSAL_NONE)
    return;

  if (order->kind == PL_ORDER_END_PHASE && pl_fight_owes_reply (self))
    {
      pl_fight_hand_over (self);
      return;
    }

  campaign = pl_campaign_copy (self->scene.campaign);
  pl_play_order (self->scene.rules, pl_campaign_edit_battle (campaign), order, NULL);
  if (order->kind == PL_ORDER_EDIT || order->kind == PL_ORDER_LABEL || order->kind == PL_ORDER_ROLL)
    commit_aside (self, campaign);
  else
    commit (self, campaign);
}

void
pl_fight_end_phases (PlFight *self, int next)
{
  PlCampaign *campaign = pl_campaign_copy (self->scene.campaign);
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  PlOrder order = pl_order_make (PL_ORDER_END_PHASE, battle->state->now.side);

  pl_play_order (self->scene.rules, battle, &order, NULL);
  if (battle->state->now.phase == next
      && pl_play_check (self->scene.rules, battle, &order).reason == PL_REFUSAL_NONE)
    pl_play_order (self->scene.rules, battle, &order, NULL);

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

  pl_fight_scene_drop_proposal (&self->scene);
  self->scene.order = *order;
  pl_fight_reconsider (self);
  pl_fight_confirm (self);
}

void
pl_fight_set_fact (PlFight *self, int field, int value)
{
  self->scene.order.facts[field] = value;
  if (self->scene.rules->fields[field].kind == PL_FIELD_WEAPON)
    self->scene.order.overruled = PL_REFUSAL_NONE;
  pl_fight_reconsider (self);
}

void
pl_fight_overrule (PlFight *self)
{
  self->scene.order.overruled = self->scene.refusal.reason;
  pl_fight_reconsider (self);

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
pl_fight_set_computer (PlFight *self, int side, gboolean is_computers)
{
  PlCampaign *campaign = pl_campaign_copy (self->scene.campaign);
  PlBattle *battle = pl_campaign_edit_battle (campaign);

  battle->by_computer[side] = is_computers;
  if (is_computers)
    battle->dice[side] = PL_DICE_GENERATED;
  pl_campaign_model_commit (self->model, campaign);
}

void
pl_fight_hold (PlFight *self, gboolean is_held)
{
  if (self->scene.is_computers == is_held)
    return;

  self->scene.is_computers = is_held;
  if (is_held)
    pl_fight_scene_drop_selection (&self->scene);
  if (!self->scene.is_past)
    pl_fight_reconsider (self);
}

void
pl_fight_propose (PlFight *self, const PlOrder *order)
{
  if (!pl_fight_scene_commands (&self->scene, order->side))
    return;

  pl_fight_scene_drop_selection (&self->scene);
  self->scene.order = *order;
  pl_fight_reconsider (self);
}

void
pl_fight_look_back (PlFight *self, guint n_records, guint n_events)
{
  show (self, n_records, n_events, TRUE);
}

gboolean
pl_fight_is_changing (PlFight *self)
{
  return self->announcement != 0;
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
  g_clear_pointer (&self->scene.present, pl_state_unref);
  g_clear_pointer (&self->scene.intelligence, pl_intelligence_free);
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
