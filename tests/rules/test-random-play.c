/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole campaigns played at random, through the rule-set interface alone. */

#include "base/pl-dice.h"
#include "narrate/pl-narrator.h"
#include "rules/campaign/pl-ledger.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#define MAX_ORDERS 5000

/* Orders and answers come from streams of their own, so that it does not matter when each is
 * drawn. */
typedef struct
{
  PlCampaign *campaign;
  const PlRuleSet *rules;
  GRand *orders;
  GRand *answers;
  gboolean reloads; /* at every question, where it would otherwise answer live */
  gboolean meddles; /* as the referee, while questions wait */
  int n_questions;
} Player;

static int
pick (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n);
}

static gboolean
answer_at_random (const PlQuestion *question, PlAnswer *answer, gpointer data)
{
  Player *self = data;
  const PlRoll *roll = &question->roll;
  int style = pick (self->answers, 10);
  int result = pick (self->answers, self->rules->topics[PL_TOPIC_RESULT].n_terms);
  PlDice dice = pl_dice_for_roll (g_rand_int (self->answers), 0, 0);

  self->n_questions++;

  if (question->n_options > 0)
    *answer = (PlAnswer){ PL_ANSWER_CHOICE,
                          .option = question->options[pick (self->answers, question->n_options)] };
  else if (style == 0 && (question->results & (1u << result)))
    *answer = (PlAnswer){ PL_ANSWER_RESULT, .result = result };
  else if (style < 4)
    *answer = (PlAnswer){ PL_ANSWER_OUTCOME,
                          .outcome = g_rand_int_range (self->answers, pl_roll_least_outcome (roll),
                                                       pl_roll_greatest_outcome (roll) + 1) };
  else
    *answer = (PlAnswer){ PL_ANSWER_FACES,
                          .faces = pl_dice_roll_many (&dice, roll->dice.total, roll->sides) };

  return TRUE;
}

static PlOrder
random_edit (Player *self, const PlState *state)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);

  pl_order_add_actor (&order, pick (self->orders, state->n_stands));
  if (pick (self->orders, 3) == 0)
    order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE,
                            .status = (PlStatus) pick (self->orders, PL_STATUS_UNSEEN) };
  else
    order.edit = (PlEvent){ PL_EVENT_MARKER, PL_NONE,
                            .marker = { pick (self->orders, self->rules->n_shown_markers),
                                        g_rand_boolean (self->orders) } };

  return order;
}

/* Moves head for an enemy, so that the sides meet. */
static PlOrder
random_order (Player *self, const PlBattle *battle)
{
  const PlState *state = battle->state;
  int actor = pick (self->orders, state->n_stands);
  int other = pick (self->orders, state->n_stands);
  int kind = g_rand_int_range (self->orders, PL_N_COMMON_ORDERS,
                               self->rules->topics[PL_TOPIC_ORDER].n_terms);
  PlOrder order = pl_order_make (kind, state->stands[actor].side);
  int end = pick (self->orders, 4) == 0 ? pl_state_unit_end (state, actor) : actor + 1;
  int luck = pick (self->orders, 200);

  if (luck < 3)
    return pl_order_make (PL_ORDER_END_PHASE, state->now.side);
  if (luck == 3)
    return random_edit (self, state);
  if (self->rules->orders[kind].aim == PL_AIM_NONE && luck > 10)
    order.n_actors = 0;
  else
    for (int i = actor; i < end; i++)
      pl_order_add_actor (&order, i);

  if (self->rules->orders[kind].aim == PL_AIM_STAND)
    order.target = other;
  else if (self->rules->orders[kind].aim != PL_AIM_NONE)
    order.to = pl_point_offset (state->stands[actor].at,
                                pl_point_bearing (state->stands[actor].at, state->stands[other].at),
                                pick (self->orders, 10 * PL_INCH));

  if (luck < 8)
    order.overruled = pl_play_check (self->rules, battle, &order).reason;

  return order;
}

static void
reload (Player *self)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_bytes (self->campaign);
  g_autoptr (GError) error = NULL;

  pl_campaign_unref (self->campaign);
  self->campaign = pl_campaign_from_bytes (bytes, &error);
  g_assert_no_error (error);
  pl_play_resume (self->rules, pl_campaign_open_battle (self->campaign));
}

static PlBattle *
get_battle (Player *self)
{
  return pl_campaign_open_battle (self->campaign);
}

static void
answer_questions (Player *self)
{
  while (pl_battle_unfinished (get_battle (self)) != NULL)
    {
      g_auto (PlAnswer) answer = { 0 };

      if (self->meddles && pick (self->orders, 5) == 0)
        {
          PlOrder edit = random_edit (self, get_battle (self)->state);

          pl_play_order (self->rules, get_battle (self), &edit, NULL);
          continue;
        }

      if (self->reloads)
        reload (self);
      answer_at_random (pl_battle_question (get_battle (self)), &answer, self);
      pl_play_answer (self->rules, get_battle (self), &answer);
    }
}

static void
fight (Player *self, PlMode mode)
{
  const PlDiceSource dice[PL_N_SIDES] = { PL_DICE_REAL,
                                          (PlDiceSource) g_rand_boolean (self->orders) };
  const PlLiveSource live = { answer_at_random, self };

  pl_ledger_start_battle (self->campaign, mode, dice, g_rand_int (self->orders));

  while (!pl_state_is_over (get_battle (self)->state))
    {
      PlOrder end_phase = pl_order_make (PL_ORDER_END_PHASE, 0);
      PlOrder order = random_order (self, get_battle (self));

      g_assert_cmpuint (get_battle (self)->records->len, <, MAX_ORDERS);
      g_assert_cmpint (pl_play_check (self->rules, get_battle (self), &end_phase).reason, ==,
                       PL_REFUSAL_NONE);

      if (pl_play_check (self->rules, get_battle (self), &order).reason == PL_REFUSAL_NONE)
        pl_play_order (self->rules, get_battle (self), &order,
                       self->reloads || self->meddles ? NULL : &live);
      answer_questions (self);
    }
}

static Player
player_make (guint32 seed)
{
  g_autoptr (PlCampaign) example = pl_bundle_load_example ("starter", NULL);
  g_autoptr (GBytes) file = pl_campaign_to_bytes (example);
  PlCampaign *campaign = pl_campaign_from_bytes (file, NULL);

  return (Player){ campaign, pl_rule_set_find (campaign->rules), g_rand_new_with_seed (seed),
                   g_rand_new_with_seed (~seed) };
}

static void
player_clear (Player *self)
{
  pl_campaign_unref (self->campaign);
  g_rand_free (self->orders);
  g_rand_free (self->answers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

static PlMode
mode_for (guint32 seed)
{
  return seed % 2 == 0 ? PL_MODE_MAP : PL_MODE_TABLE;
}

static void
assert_can_be_told (const PlCampaign *campaign, const PlBattle *battle)
{
  PlNarrator narrator = pl_narrator_make (campaign, battle);

  for (guint i = 0; i < battle->records->len; i++)
    {
      const PlRecord *record = pl_battle_record (battle, i);

      for (guint j = 0; j < record->events->len; j++)
        {
          g_autofree char *line =
              pl_narrator_event (&narrator, record, pl_record_event (record, j));

          g_assert_true (line == NULL || strchr (line, '{') == NULL);
        }
    }
}

static void
test_campaigns_always_end (void)
{
  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_auto (Player) player = player_make (seed);
      g_autoptr (GBytes) saved = NULL;
      g_autoptr (GBytes) saved_again = NULL;
      g_autoptr (PlCampaign) loaded = NULL;
      g_autoptr (GError) error = NULL;

      player.meddles = seed % 4 >= 2;
      while (pl_campaign_current_scenario (player.campaign) != NULL)
        {
          fight (&player, mode_for (seed));
          assert_can_be_told (player.campaign, get_battle (&player));
          pl_ledger_accept (player.campaign);
        }

      g_assert_cmpint (player.n_questions, >, 20);
      saved = pl_campaign_to_bytes (player.campaign);
      loaded = pl_campaign_from_bytes (saved, &error);
      g_assert_no_error (error);
      saved_again = pl_campaign_to_bytes (loaded);
      g_assert_true (g_bytes_equal (saved, saved_again));
    }
}

static void
test_reloading_at_every_question_changes_nothing (void)
{
  int n_questions = 0;

  for (guint32 seed = 100; seed < 104; seed++)
    {
      g_auto (Player) straight = player_make (seed);
      g_auto (Player) stopping = player_make (seed);
      g_autoptr (GBytes) expected = NULL;
      g_autoptr (GBytes) actual = NULL;

      stopping.reloads = TRUE;
      fight (&straight, mode_for (seed));
      fight (&stopping, mode_for (seed));

      expected = pl_campaign_to_bytes (straight.campaign);
      actual = pl_campaign_to_bytes (stopping.campaign);
      n_questions += stopping.n_questions;
      g_assert_true (g_bytes_equal (expected, actual));
      g_assert_true (pl_state_equal (get_battle (&straight)->state, get_battle (&stopping)->state));
    }

  g_assert_cmpint (n_questions, >, 40);
}

static void
test_undo_to_the_start_restores_the_opening (void)
{
  for (guint32 seed = 200; seed < 204; seed++)
    {
      g_auto (Player) player = player_make (seed);
      g_autoptr (PlState) opening = pl_ledger_muster (
          player.campaign, pl_campaign_current_scenario (player.campaign), mode_for (seed));

      fight (&player, mode_for (seed));
      g_assert_false (pl_state_equal (get_battle (&player)->state, opening));
      while (get_battle (&player)->records->len > 0)
        pl_record_unref (pl_battle_pop (get_battle (&player)));
      g_assert_true (pl_state_equal (get_battle (&player)->state, opening));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random-play/campaigns-always-end", test_campaigns_always_end);
  g_test_add_func ("/random-play/reloading-at-every-question-changes-nothing",
                   test_reloading_at_every_question_changes_nothing);
  g_test_add_func ("/random-play/undo-to-the-start-restores-the-opening",
                   test_undo_to_the_start_restores_the_opening);

  return g_test_run ();
}
