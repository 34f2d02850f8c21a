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

  if (scene->refusal.reason != PL_REFUSAL_NONE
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
  else if (pl_fight_scene_is_proposing (scene))
    {
      scene->refusal = pl_play_check (scene->rules, scene->battle, &scene->order);
      if (!scene->refusal.firm)
        pl_play_forecast (scene->rules, scene->battle, &scene->order, &scene->forecast);
      scene->question = rehearse (scene);
    }

  show (self, pl_state_copy (scene->battle->state), FALSE);
}

static void
drop_proposal (PlFightScene *scene)
{
  PlOrder picked = pl_order_make (PL_NONE, scene->order.side);

  for (int i = 0; i < scene->order.n_actors; i++)
    pl_order_add_actor (&picked, scene->order.actors[i]);

  scene->order = picked;
  scene->is_aiming = FALSE;
}

static void
drop_selection (PlFightScene *scene)
{
  scene->order.n_actors = 0;
  drop_proposal (scene);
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
  reconsider (self);
}

static const PlStandState *
get_stand (PlFight *self, int stand)
{
  return &self->scene.battle->state->stands[stand];
}

static PlView
get_present (PlFight *self)
{
  return (PlView){ &self->scene.battle->setting, self->scene.battle->state };
}

static guint
get_offers (PlFight *self)
{
  PlView present = get_present (self);

  return self->scene.rules->offers (&present);
}

int
pl_fight_find_kind (PlFight *self, PlAim aim)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < self->scene.rules->topics[PL_TOPIC_ORDER].n_terms;
       kind++)
    if ((get_offers (self) & (1u << kind)) && self->scene.rules->orders[kind].aim == aim)
      return kind;

  return PL_NONE;
}

static gboolean
can_take (PlFight *self, int stand, int kind)
{
  PlView present = get_present (self);

  return self->scene.rules->can_act (&present, stand, kind);
}

gboolean
pl_fight_can_act (PlFight *self, int stand)
{
  for (int kind = PL_N_COMMON_ORDERS; kind < self->scene.rules->topics[PL_TOPIC_ORDER].n_terms;
       kind++)
    if ((get_offers (self) & (1u << kind)) && can_take (self, stand, kind))
      return TRUE;

  return FALSE;
}

/* Where attacking is all that there is to do, a refusal says more than a change of selection. */
gboolean
pl_fight_would_target (PlFight *self, int stand)
{
  const PlFightScene *scene = &self->scene;
  int kind = pl_fight_find_kind (self, PL_AIM_STAND);

  if (kind == PL_NONE || scene->order.n_actors == 0
      || get_stand (self, stand)->side == scene->order.side
      || !pl_stand_is_in_play (get_stand (self, stand))
      || pl_battle_question (scene->battle) != NULL)
    return FALSE;

  for (int i = 0; i < scene->order.n_actors; i++)
    if (can_take (self, scene->order.actors[i], kind))
      return TRUE;

  return scene->is_aiming || scene->order.kind == kind
         || (get_offers (self) == 1u << kind && scene->order.side == scene->battle->state->now.side
             && pl_stand_is_in_play (get_stand (self, scene->order.actors[0])));
}

static void
select_range (PlFight *self, int first, int end)
{
  PlFightScene *scene = &self->scene;

  drop_selection (scene);
  scene->order.side = get_stand (self, first)->side;

  for (int i = first; i < end; i++)
    if (pl_stand_is_in_play (get_stand (self, i)))
      pl_order_add_actor (&scene->order, i);

  /* A stand that is out of play can be picked on its own, so that the referee can bring it back. */
  if (scene->order.n_actors == 0)
    pl_order_add_actor (&scene->order, first);

  reconsider (self);
}

void
pl_fight_select (PlFight *self, int stand)
{
  select_range (self, stand, stand + 1);
}

void
pl_fight_toggle (PlFight *self, int stand)
{
  PlFightScene *scene = &self->scene;
  PlOrder before = scene->order;

  drop_selection (scene);
  scene->order.side = get_stand (self, stand)->side;

  for (int i = 0; before.side == scene->order.side && i < before.n_actors; i++)
    if (before.actors[i] != stand)
      pl_order_add_actor (&scene->order, before.actors[i]);
  if (!pl_order_has_actor (&before, stand))
    pl_order_add_actor (&scene->order, stand);

  reconsider (self);
}

/* Leaves out those of the picked stands that have left play, unless that is all of them. */
static void
propose (PlFight *self, int kind)
{
  PlOrder *order = &self->scene.order;
  int n_left = 0;

  drop_proposal (&self->scene);
  order->kind = kind;

  for (int i = 0; i < order->n_actors; i++)
    if (pl_stand_is_in_play (get_stand (self, order->actors[i])))
      order->actors[n_left++] = order->actors[i];
  if (n_left > 0)
    order->n_actors = n_left;
}

void
pl_fight_pick (PlFight *self, int stand)
{
  PlFightScene *scene = &self->scene;

  if (!pl_fight_would_target (self, stand))
    {
      pl_fight_select (self, stand);
      return;
    }

  propose (self, pl_fight_find_kind (self, PL_AIM_STAND));
  scene->order.target = stand;
  pl_play_recall (scene->rules, scene->battle, &scene->order);
  reconsider (self);
}

void
pl_fight_pick_unit (PlFight *self, int first)
{
  int end = pl_state_unit_end (self->scene.battle->state, first);

  for (int i = first; i < end; i++)
    if (pl_fight_would_target (self, i) && !self->scene.rules->is_doomed (get_stand (self, i)))
      {
        pl_fight_pick (self, i);
        return;
      }

  select_range (self, first, end);
}

void
pl_fight_start_aiming (PlFight *self)
{
  self->scene.is_aiming = TRUE;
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

/* After an order that needs no pointing at the map, picks whoever is next in line for the same:
 * a stand after a stand, and a unit after a unit. */
static void
pick_next (PlFight *self, const PlOrder *done)
{
  const PlState *state = self->scene.battle->state;
  int last = done->actors[done->n_actors - 1];

  if (pl_view_is_on_map (&self->scene.view)
      && self->scene.rules->orders[done->kind].aim != PL_AIM_STAND
      && pl_stand_is_in_play (get_stand (self, last)))
    return;

  for (int i = last + 1; pl_stand_is_in_play (get_stand (self, last)) && i < state->n_stands; i++)
    if (state->stands[i].side == done->side && can_take (self, i, done->kind))
      {
        select_range (self, i, done->n_actors > 1 ? pl_state_unit_end (state, i) : i + 1);
        return;
      }

  drop_selection (&self->scene);
  reconsider (self);
}

/* Takes @campaign. @played says whether its last order has just been given or answered. */
static void
commit (PlFight *self, PlCampaign *campaign, gboolean played)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  const PlRecord *last = pl_battle_record (battle, battle->records->len - 1);

  pl_campaign_model_commit (self->model, campaign);
  pl_fight_refresh (self);

  if (played && !last->unfinished && last->order.kind >= PL_N_COMMON_ORDERS)
    pick_next (self, &last->order);
}

void
pl_fight_give (PlFight *self, const PlOrder *order)
{
  PlCampaign *campaign;

  if (pl_play_check (self->scene.rules, self->scene.battle, order).reason != PL_REFUSAL_NONE)
    return;

  campaign = pl_campaign_copy (self->scene.campaign);
  pl_play_order (self->scene.rules, pl_campaign_edit_battle (campaign), order, NULL);
  commit (self, campaign, order->kind >= PL_N_COMMON_ORDERS);
}

void
pl_fight_confirm (PlFight *self)
{
  if (pl_fight_scene_is_proposing (&self->scene))
    pl_fight_give (self, &self->scene.order);
}

void
pl_fight_command (PlFight *self, int kind, PlPoint to)
{
  if (pl_battle_question (self->scene.battle) != NULL)
    return;

  propose (self, kind);
  self->scene.order.to = to;
  reconsider (self);
  pl_fight_confirm (self);
}

void
pl_fight_set_fact (PlFight *self, int field, int value)
{
  self->scene.order.facts[field] = value;
  reconsider (self);
}

void
pl_fight_overrule (PlFight *self)
{
  self->scene.order.overruled = self->scene.refusal.reason;
  reconsider (self);

  if (self->scene.rules->orders[self->scene.order.kind].aim != PL_AIM_STAND)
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

  commit (self, campaign, TRUE);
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
  commit (self, campaign, was_waiting);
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
