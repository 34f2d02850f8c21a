/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-autoplay.h"

#include "base/pl-dice.h"
#include "rules/pl-play.h"

static gboolean
ask_commander (gpointer player, const PlView *view, PlOrder *order)
{
  return pl_commander_order (player, view, order);
}

static PlOption
have_commander_choose (gpointer player, const PlQuestion *question)
{
  return pl_commander_choose (player, question);
}

PlSeat
pl_seat_of (PlCommander *commander)
{
  return (PlSeat){ ask_commander, have_commander_choose, commander };
}

void
pl_seats_clear (PlSeat seats[PL_N_SIDES])
{
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_view_clear (&seats[side].view);
}

static gboolean
answer (const PlQuestion *question, PlAnswer *given, gpointer data)
{
  const PlSeat *seat = &((const PlSeat *) data)[question->roll.side];

  if (seat->player == NULL || question->n_options == 0 || question->is_lottery)
    return FALSE;

  *given = (PlAnswer){ PL_ANSWER_CHOICE, .option = seat->choose (seat->player, question) };
  return TRUE;
}

static gboolean
answer_waiting (const PlRuleSet *rules, PlBattle *battle, const PlSeat *seats)
{
  const PlQuestion *question = pl_battle_question (battle);
  PlAnswer given;

  if (seats[question->roll.side].player == NULL)
    return FALSE;

  if (answer (question, &given, (gpointer) seats))
    pl_play_answer (rules, battle, &given);
  else
    pl_play_generate (rules, battle);
  return TRUE;
}

/* Whether a person has something to do in a phase that is not theirs. */
static gboolean
has_business (const PlRuleSet *rules, const PlBattle *battle, int side)
{
  g_auto (PlView) view = pl_view_make (&battle->setting, battle->state, side);
  PlOrderSet offers = rules->offers (&view);
  PlOrder due;

  for (int kind = PL_N_COMMON_ORDERS; kind < rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
    for (int i = 0; (offers & PL_ORDER_BIT (kind)) != 0 && rules->orders[kind].is_routine
                    && i < view.state->n_stands;
         i++)
      if (pl_view_stand (&view, i)->side == side && rules->can_act (&view, i, kind))
        return TRUE;

  for (int i = 0; i < view.state->n_stands; i++)
    if (pl_view_stand (&view, i)->side == side
        && pl_view_stand (&view, i)->markers[rules->terms.arrived_marker] != 0)
      return TRUE;

  return rules->suggest != NULL && rules->suggest (&view, &due) && due.side == side;
}

/* A side's view is kept from one order to the next, since most change little of it. */
static const PlView *
look (PlSeat *seat, const PlBattle *battle, int side)
{
  if (seat->view.state == NULL)
    seat->view = pl_view_make (&battle->setting, battle->state, side);
  else
    for (; seat->n_records < battle->records->len; seat->n_records++)
      {
        const PlRecord *record = pl_battle_record (battle, seat->n_records);

        for (guint i = 0; i < record->events->len; i++)
          pl_view_follow (&seat->view, battle->state, side, pl_record_event (record, i));
      }
  seat->n_records = battle->records->len;

  return &seat->view;
}

static gboolean
find_order (const PlRuleSet *rules, const PlBattle *battle, PlSeat *seats, PlOrder *order)
{
  int phasing = battle->state->now.side;

  for (int i = 0; i < PL_N_SIDES; i++)
    {
      int side = i == 0 ? phasing : pl_enemy_of (phasing);

      if (seats[side].player != NULL
          && seats[side].order (seats[side].player, look (&seats[side], battle, side), order))
        return TRUE;
    }

  *order = pl_order_make (PL_ORDER_END_PHASE, phasing);
  return seats[phasing].player != NULL
         && (seats[pl_enemy_of (phasing)].player != NULL
             || !has_business (rules, battle, pl_enemy_of (phasing)));
}

static gboolean
is_unattended (const PlBattle *battle, const PlSeat *seats)
{
  return seats[0].player != NULL && seats[1].player != NULL && battle->dice[0] == PL_DICE_GENERATED
         && battle->dice[1] == PL_DICE_GENERATED;
}

gboolean
pl_autoplay_step (const PlRuleSet *rules, PlBattle *battle, PlSeat seats[PL_N_SIDES])
{
  const PlLiveSource live = { answer, (gpointer) seats };
  PlOrder order;

  if (pl_battle_question (battle) != NULL)
    return answer_waiting (rules, battle, seats);
  if (pl_state_is_over (battle->state) || !find_order (rules, battle, seats, &order))
    return FALSE;

  /* A player gives only orders that it has checked. */
  if (is_unattended (battle, seats))
    pl_run_straight_through (rules, battle, look (&seats[order.side], battle, order.side), &order,
                             &live);
  else
    pl_battle_append (battle, pl_run_order (rules, battle, &order, NULL, &live));
  return TRUE;
}

guint32
pl_autoplay_whim (const PlBattle *battle)
{
  return (guint32) (pl_scramble (~(guint64) battle->seed) >> 48);
}

void
pl_autoplay_finish (const PlRuleSet *rules,
                    PlBattle *battle,
                    PlStaff *staff,
                    const PlStance *stances)
{
  guint32 whim = pl_autoplay_whim (battle);
  g_autoptr (PlCommander) first =
      pl_commander_new (rules, staff, battle->opening, stances, 0, whim);
  g_autoptr (PlCommander) second =
      pl_commander_new (rules, staff, battle->opening, stances, 1, whim);
  PlSeat seats[] = { pl_seat_of (first), pl_seat_of (second) };

  battle->setting.memo = staff->memo;
  while (pl_autoplay_step (rules, battle, seats))
    continue;
  battle->setting.memo = NULL;
  pl_seats_clear (seats);
}
