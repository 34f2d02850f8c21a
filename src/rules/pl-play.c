/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pl-play.h"

#include "base/pl-dice.h"

static PlRefusal
refuse (PlCommonRefusal reason, int stand)
{
  return (PlRefusal){ reason, stand, TRUE };
}

static int
position_in_battle (const PlRuleSet *rules, const PlScenario *scenario, PlMoment moment)
{
  int player_turn =
      moment.turn * PL_N_SIDES + (rules->has_player_turns && moment.side != scenario->attacker);

  return player_turn * rules->topics[PL_TOPIC_PHASE].n_terms + moment.phase;
}

static PlRefusal
check_catch_up (const PlRuleSet *rules, const PlBattle *battle, PlMoment until)
{
  const PlScenario *scenario = battle->setting.scenario;

  if (until.turn > scenario->turns
      || !(rules->playable_phases & rules->list_phases (scenario) & (1u << until.phase)))
    return refuse (PL_REFUSAL_INCOMPLETE, PL_NONE);
  if (position_in_battle (rules, scenario, until)
      <= position_in_battle (rules, scenario, battle->state->now))
    return refuse (PL_REFUSAL_NOT_LATER, PL_NONE);

  return PL_ALLOWED;
}

static PlRefusal
check_common (const PlRuleSet *rules, const PlBattle *battle, const PlOrder *order)
{
  gboolean has_phases = battle->state->mode != PL_MODE_RESULT_ONLY;

  switch ((PlCommonOrder) order->kind)
    {
    case PL_ORDER_BEGIN:
      return battle->records->len == 0 ? PL_ALLOWED : refuse (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);
    case PL_ORDER_END_PHASE:
      if (pl_battle_unfinished (battle) != NULL)
        return refuse (PL_REFUSAL_WAITING, PL_NONE);
      G_GNUC_FALLTHROUGH;
    case PL_ORDER_RESULT_ONLY:
      return has_phases ? PL_ALLOWED : refuse (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);
    case PL_ORDER_CATCH_UP:
      return has_phases ? check_catch_up (rules, battle, order->until)
                        : refuse (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);
    case PL_ORDER_EDIT:
      return order->n_actors == 0 && pl_event_kind_needs_stand (order->edit.kind)
                 ? refuse (PL_REFUSAL_INCOMPLETE, PL_NONE)
                 : PL_ALLOWED;
    case PL_ORDER_LABEL:
      if (pl_state_find_free_token (battle->state) == PL_NONE)
        return refuse (PL_REFUSAL_NO_ROOM, PL_NONE);
      return pl_battle_unfinished (battle) != NULL ? refuse (PL_REFUSAL_WAITING, PL_NONE)
                                                   : PL_ALLOWED;
    case PL_ORDER_ROLL:
      if (order->n_dice < 1 || order->n_sides < 2)
        return refuse (PL_REFUSAL_INCOMPLETE, PL_NONE);
      return pl_battle_unfinished (battle) != NULL ? refuse (PL_REFUSAL_WAITING, PL_NONE)
                                                   : PL_ALLOWED;
    case PL_ORDER_CONCEDE:
    case PL_ORDER_END_NOW:
    case PL_N_COMMON_ORDERS:
      break;
    }

  return PL_ALLOWED;
}

static PlRefusal
check_stands (const PlRuleSet *rules, const PlState *state, const PlOrder *order)
{
  gboolean aimed = rules->orders[order->kind].aim == PL_AIM_STAND;
  int n_stands = order->n_actors + order->n_declared;

  if ((n_stands == 0 && !rules->orders[order->kind].is_unmanned)
      || (aimed && (order->target == PL_NONE || state->stands[order->target].side == order->side)))
    return refuse (PL_REFUSAL_INCOMPLETE, PL_NONE);
  if (aimed && !pl_stand_is_in_play (&state->stands[order->target]))
    return refuse (PL_REFUSAL_OUT_OF_PLAY, order->target);

  for (int i = 0; i < n_stands; i++)
    {
      int stand =
          i < order->n_actors ? order->actors[i] : order->declared[i - order->n_actors].stand;

      if (state->stands[stand].side != order->side)
        return refuse (PL_REFUSAL_INCOMPLETE, PL_NONE);
      if (!pl_stand_is_in_play (&state->stands[stand]))
        return refuse (PL_REFUSAL_OUT_OF_PLAY, stand);
    }

  return PL_ALLOWED;
}

static PlView
view_for (const PlBattle *battle, const PlOrder *order)
{
  return pl_view_make (&battle->setting, battle->state,
                       order->overruled != PL_REFUSAL_NONE ? PL_REFEREE : order->side);
}

PlRefusal
pl_play_check (const PlRuleSet *rules, const PlBattle *battle, const PlOrder *order)
{
  g_auto (PlView) view = view_for (battle, order);
  PlRefusal refusal;

  /* The result can be corrected until it is accepted. */
  if (pl_state_is_over (battle->state) && order->kind != PL_ORDER_EDIT)
    return refuse (PL_REFUSAL_OVER, PL_NONE);
  if (order->kind < PL_N_COMMON_ORDERS)
    return check_common (rules, battle, order);
  if (pl_battle_unfinished (battle) != NULL)
    return refuse (PL_REFUSAL_WAITING, PL_NONE);
  if (battle->state->mode == PL_MODE_RESULT_ONLY)
    return refuse (PL_REFUSAL_NOT_ON_OFFER, PL_NONE);

  refusal = check_stands (rules, battle->state, order);
  if (refusal.reason == PL_REFUSAL_NONE)
    refusal = rules->check (&view, order);

  return order->overruled != PL_REFUSAL_NONE && !refusal.firm ? PL_ALLOWED : refusal;
}

/* Overruling shows a side no more than it knew, unless the referee has aimed it at a hidden stand.
 */
void
pl_play_forecast (const PlRuleSet *rules,
                  const PlBattle *battle,
                  const PlOrder *order,
                  PlForecast *forecast)
{
  g_auto (PlView) view = pl_view_make (&battle->setting, battle->state, order->side);
  PlOrder allowed = *order;

  if (allowed.overruled == PL_REFUSAL_NONE)
    allowed.overruled = pl_play_check (rules, battle, order).reason;

  if (order->target != PL_NONE && pl_stand_is_unseen (pl_view_stand (&view, order->target)))
    {
      pl_view_clear (&view);
      view = view_for (battle, &allowed);
    }

  *forecast = (PlForecast){ .range = PL_NONE, .caution = PL_ALLOWED };
  rules->forecast (&view, &allowed, forecast);
}

static gboolean
remembers (PlMemory memory, const PlState *state, const PlOrder *past, const PlOrder *order)
{
  gboolean same_actor =
      past->n_actors > 0 && order->n_actors > 0
      && state->stands[past->actors[0]].unit == state->stands[order->actors[0]].unit;
  gboolean same_target = past->target != PL_NONE && order->target != PL_NONE
                         && state->stands[past->target].unit == state->stands[order->target].unit;

  return memory != PL_MEMORY_NONE && past->kind == order->kind
         && (same_actor || memory == PL_MEMORY_TARGET)
         && (same_target || memory == PL_MEMORY_ACTOR);
}

void
pl_play_recall (const PlRuleSet *rules, const PlBattle *battle, PlOrder *order)
{
  for (int field = 0; field < rules->topics[PL_TOPIC_FIELD].n_terms; field++)
    for (guint i = battle->records->len; i > 0 && order->facts[field] == PL_NONE; i--)
      {
        const PlOrder *past = &pl_battle_record (battle, i - 1)->order;

        if (remembers (rules->fields[field].memory, battle->state, past, order))
          order->facts[field] = past->facts[field];
      }
}

/* A record that may be changed, with the order and answers of @record. */
static PlRecord *
copy_tape (const PlRecord *record)
{
  PlRecord *copy = pl_record_new (&record->order);

  for (guint i = 0; i < record->tape->len; i++)
    pl_record_add_answer (copy, pl_record_answer (record, i));

  return copy;
}

static void
run_again (const PlRuleSet *rules, PlBattle *battle, const PlAnswer *answers, int n_answers)
{
  g_autoptr (PlRecord) unfinished = pl_battle_pop (battle);
  g_autoptr (PlRecord) longer = copy_tape (unfinished);

  for (int i = 0; i < n_answers; i++)
    pl_record_add_answer (longer, &answers[i]);

  pl_battle_append (battle, pl_run_order (rules, battle, &longer->order, longer->tape, NULL));
}

static void
edit_unfinished (const PlRuleSet *rules, PlBattle *battle, const PlOrder *order)
{
  PlAnswer edits[PL_MAX_ACTORS];
  int n_edits = MAX (order->n_actors, 1);

  for (int i = 0; i < n_edits; i++)
    {
      edits[i] = (PlAnswer){ PL_ANSWER_EDIT, .edit = order->edit };
      edits[i].edit.stand = order->n_actors > 0 ? order->actors[i] : PL_NONE;
      edits[i].edit.by_referee = TRUE;
    }

  run_again (rules, battle, edits, n_edits);
}

static void
close_unfinished (PlBattle *battle)
{
  g_autoptr (PlRecord) unfinished = pl_battle_pop (battle);
  PlRecord *closed = copy_tape (unfinished);

  g_array_append_vals (closed->events, unfinished->events->data, unfinished->events->len);
  pl_battle_append (battle, closed);
}

void
pl_play_order (const PlRuleSet *rules,
               PlBattle *battle,
               const PlOrder *order,
               const PlLiveSource *live)
{
  g_assert (pl_play_check (rules, battle, order).reason == PL_REFUSAL_NONE);

  if (pl_battle_unfinished (battle) != NULL && order->kind == PL_ORDER_EDIT)
    {
      edit_unfinished (rules, battle, order);
      return;
    }

  if (pl_battle_unfinished (battle) != NULL)
    close_unfinished (battle);
  pl_battle_append (battle, pl_run_order (rules, battle, order, NULL, live));
}

void
pl_play_answer (const PlRuleSet *rules, PlBattle *battle, const PlAnswer *answer)
{
  const PlQuestion *question = pl_battle_question (battle);
  PlAnswer tagged = *answer;

  g_assert (question != NULL && pl_question_accepts (question, answer));

  tagged.tag = pl_question_tag (question);
  run_again (rules, battle, &tagged, 1);
}

void
pl_play_generate (const PlRuleSet *rules, PlBattle *battle)
{
  g_auto (PlAnswer) answer =
      pl_run_generate (pl_battle_question (battle), battle->seed, battle->records->len - 1);

  pl_play_answer (rules, battle, &answer);
}

void
pl_play_resume (const PlRuleSet *rules, PlBattle *battle)
{
  PlRecord *unfinished;
  gboolean is_allowed;

  if (pl_battle_unfinished (battle) == NULL)
    return;

  /* The rules may have been corrected since the order was given. */
  unfinished = pl_battle_pop (battle);
  is_allowed = pl_play_check (rules, battle, &unfinished->order).reason == PL_REFUSAL_NONE;
  pl_battle_append (battle, unfinished);

  if (is_allowed)
    run_again (rules, battle, NULL, 0);
  else
    close_unfinished (battle);
}
