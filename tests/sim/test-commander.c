/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The computer player. arena_fight() also checks every order that it gives, and every view that it
 * is shown. */

#include "rules/campaign/pl-engagement.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/fof/pl-fof.h"
#include "sim/pl-opponent.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "support/arena.h"
#include "survey/pl-memo.h"

#define TANKS "3 m60a3"

typedef struct
{
  PlCampaign *campaign;
  PlPlaytest *playtest;
  PlStaff *staff;
} Ground;

static void
ground_clear (Ground *self)
{
  pl_staff_free (self->staff);
  pl_playtest_free (self->playtest);
  pl_campaign_unref (self->campaign);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Ground, ground_clear)

/* Takes @campaign. */
static Ground
prepare (PlCampaign *campaign)
{
  Ground self = { campaign, pl_playtest_new (campaign, pl_campaign_scenario (campaign, 0), 1) };

  self.staff = pl_playtest_hire_staff (self.playtest);
  return self;
}

static PlCampaign *
make_mirror (const char *rules, const char *first, const char *second)
{
  return arena_make (
      &(Arena){ rules, { first, second }, { PL_QUALITY_AVERAGE, PL_QUALITY_AVERAGE }, 1 });
}

static PlOrderSet
list_kinds (const char *example, int n_games)
{
  g_auto (Ground) ground = prepare (pl_bundle_load_example (example, NULL));
  PlOrderSet kinds = 0;

  for (int game = 0; game < n_games; game++)
    {
      g_autoptr (PlBattle) battle =
          arena_fight (ground.playtest, ground.staff, game, ARENA_COMPUTER, ARENA_COMPUTER);

      g_assert_true (pl_state_is_over (battle->state));
      for (guint i = 0; i < battle->records->len; i++)
        kinds |= PL_ORDER_BIT (pl_battle_record (battle, i)->order.kind);
    }

  return kinds;
}

static void
test_it_deploys_dismounts_and_plots_barrages (void)
{
  PlOrderSet wanted = PL_ORDER_BIT (PL_FFT2_ORDER_DEPLOY) | PL_ORDER_BIT (PL_FFT2_ORDER_MOVE)
                      | PL_ORDER_BIT (PL_FFT2_ORDER_FIRE) | PL_ORDER_BIT (PL_FFT2_ORDER_DISMOUNT)
                      | PL_ORDER_BIT (PL_FFT2_ORDER_PLOT) | PL_ORDER_BIT (PL_FFT2_ORDER_LAND)
                      | PL_ORDER_BIT (PL_FFT2_ORDER_BOMBARD);

  g_assert_cmphex ((list_kinds ("crossing", 3) | list_kinds ("heath", 2)) & wanted, ==, wanted);
}

static void
test_it_calls_for_fire_under_the_variant (void)
{
  PlOrderSet wanted = PL_ORDER_BIT (PL_FFT2_ORDER_CALL) | PL_ORDER_BIT (PL_FFT2_ORDER_FALL);

  g_assert_cmphex (list_kinds ("gunners", 1) & wanted, ==, wanted);
}

static void
test_it_plays_force_on_force (void)
{
  PlOrderSet wanted = PL_ORDER_BIT (PL_FOF_ORDER_PLACE) | PL_ORDER_BIT (PL_FOF_ORDER_MOVE)
                      | PL_ORDER_BIT (PL_FOF_ORDER_ATTACK) | PL_ORDER_BIT (PL_FOF_ORDER_DISMOUNT);

  g_assert_cmphex ((list_kinds ("blocks", 2) | list_kinds ("relief", 4)) & wanted, ==, wanted);
}

static void
test_its_orders_are_legal_under_any_options (void)
{
  static const char *const examples[] = { "crossing", "heath", "blocks", "relief" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < 12; game++)
    {
      PlCampaign *campaign =
          pl_bundle_load_example (examples[game % G_N_ELEMENTS (examples)], NULL);
      g_auto (Ground) ground = { 0 };
      g_autoptr (PlBattle) battle = NULL;

      for (int option = 0; option < pl_rule_set_of (campaign)->topics[PL_TOPIC_OPTION].n_terms;
           option++)
        pl_scenario_set_option (pl_campaign_scenario (campaign, 0), option,
                                g_rand_int_range (rand, 0, 3) == 0);
      ground = prepare (campaign);
      battle = arena_fight (ground.playtest, ground.staff, game, ARENA_COMPUTER,
                            game < 8 ? ARENA_COMPUTER : ARENA_RANDOM);
      g_assert_true (pl_state_is_over (battle->state));
    }
}

/* Without a memo every line of sight is measured afresh. */
static void
test_the_memo_changes_nothing (void)
{
  g_auto (Ground) ground = prepare (pl_bundle_load_example ("crossing", NULL));
  g_autoptr (PlBattle) with = pl_playtest_play (ground.playtest, ground.staff, 0);
  g_autoptr (PlBattle) without = NULL;
  g_autoptr (PlState) replayed = pl_battle_replay (with, with->records->len, 0);

  g_clear_pointer (&ground.staff->memo, pl_memo_free);
  without = pl_playtest_play (ground.playtest, ground.staff, 0);
  g_assert_cmpuint (with->records->len, ==, without->records->len);
  g_assert_true (pl_state_equal (with->state, without->state));
  g_assert_true (pl_state_equal (with->state, replayed));
}

static void
test_it_beats_random_play (void)
{
  g_auto (Ground) ground = prepare (make_mirror ("fft2", ARENA_COMBAT_TEAM, ARENA_COMBAT_TEAM));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autoptr (PlBattle) battle =
          arena_fight (ground.playtest, ground.staff, 0, side == 0 ? ARENA_COMPUTER : ARENA_RANDOM,
                       side == 0 ? ARENA_RANDOM : ARENA_COMPUTER);

      g_assert_cmpint (battle->state->outcome.winner, ==, side);
    }
}

/* The enemy is one truck, and nobody holds anything at first. */
static void
test_an_attacker_takes_ground_and_a_delaying_unit_does_not (void)
{
  for (int delays = 0; delays < 2; delays++)
    {
      PlCampaign *campaign = make_mirror ("fft2", TANKS, "1 truck");
      PlForce *forces = pl_campaign_scenario (campaign, 0)->forces;
      g_auto (Ground) ground = { 0 };
      g_autoptr (PlBattle) battle = NULL;

      forces[0].stance = PL_STANCE_ATTACK;
      forces[1].stance = PL_STANCE_DELAY;
      pl_force_call (&forces[0], 0)->stance = delays ? PL_STANCE_DELAY : PL_STANCE_USUAL;
      ground = prepare (campaign);
      battle = pl_playtest_play (ground.playtest, ground.staff, 0);
      g_assert_cmpint (battle->state->outcome.half_points[0] >= 12, ==, !delays);
    }
}

static void
test_it_leaves_by_an_exit (void)
{
  PlCampaign *campaign = make_mirror ("fft2", "3 truck", "1 truck");
  PlScenario *scenario = pl_campaign_scenario (campaign, 0);
  PlObjective exit = {
    g_strdup ("Out"), .points = 5, PL_NONE, PL_GOAL_EXIT, 0, .edge = PL_EDGE_EAST
  };
  g_auto (Ground) ground = { 0 };
  g_autoptr (PlBattle) battle = NULL;

  g_array_set_size (scenario->objectives, 0);
  g_array_append_val (scenario->objectives, exit);
  scenario->turns = 16;
  scenario->forces[1].stance = PL_STANCE_DELAY;
  ground = prepare (campaign);
  battle = pl_playtest_play (ground.playtest, ground.staff, 0);
  g_assert_cmpint (battle->state->exits[0], ==, 3);
}

static void
test_a_side_with_nothing_left_loses_at_once (void)
{
  g_auto (Ground) ground = prepare (make_mirror ("fft2", TANKS, ""));
  g_autoptr (PlBattle) battle = pl_playtest_play (ground.playtest, ground.staff, 0);

  g_assert_cmpint (battle->state->outcome.winner, ==, 0);
  g_assert_cmpint (battle->state->now.turn, ==, 1);
}

static void
test_it_waits_for_a_person_and_its_side_is_saved (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("heath", NULL);
  g_autoptr (PlOpponent) opponent = pl_opponent_new ();
  g_autoptr (PlCampaign) reloaded = NULL;
  g_autoptr (GBytes) bytes = NULL;
  PlOrder picked = pl_order_make (PL_NONE, 0);
  PlOrder advice;
  const PlBattle *battle;

  pl_campaign_scenario (campaign, 0)->forces[1].stance = PL_STANCE_DELAY;
  pl_engagement_begin (campaign, PL_MODE_MAP, (PlDiceSource[]){ PL_DICE_REAL, PL_DICE_GENERATED },
                       1);
  pl_campaign_open_battle (campaign)->by_computer[1] = TRUE;
  while (pl_opponent_step (opponent, campaign, FALSE))
    continue;

  bytes = pl_campaign_to_bytes (campaign);
  reloaded = pl_campaign_from_bytes (bytes, NULL);
  battle = pl_campaign_open_battle (reloaded);
  g_assert_true (battle->by_computer[1] && !battle->by_computer[0]);
  g_assert_cmpint (battle->setting.scenario->forces[1].stance, ==, PL_STANCE_DELAY);
  g_assert_cmpint (battle->state->now.phase, ==, PL_FFT2_PHASE_COMMAND);
  for (guint i = 0; i < battle->records->len; i++)
    g_assert_cmpint (pl_battle_record (battle, i)->order.side, ==, 1);

  pl_order_add_actor (&picked, 2);
  g_assert_true (pl_opponent_suggest (opponent, reloaded, 0, &picked, &advice));
  g_assert_true (advice.kind == PL_FFT2_ORDER_DEPLOY && advice.actors[0] == 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sim/commander/it-deploys-dismounts-and-plots-barrages",
                   test_it_deploys_dismounts_and_plots_barrages);
  g_test_add_func ("/sim/commander/it-calls-for-fire-under-the-variant",
                   test_it_calls_for_fire_under_the_variant);
  g_test_add_func ("/sim/commander/it-plays-force-on-force", test_it_plays_force_on_force);
  g_test_add_func ("/sim/commander/its-orders-are-legal-under-any-options",
                   test_its_orders_are_legal_under_any_options);
  g_test_add_func ("/sim/commander/the-memo-changes-nothing", test_the_memo_changes_nothing);
  g_test_add_func ("/sim/commander/it-beats-random-play", test_it_beats_random_play);
  g_test_add_func ("/sim/commander/an-attacker-takes-ground-and-a-delaying-unit-does-not",
                   test_an_attacker_takes_ground_and_a_delaying_unit_does_not);
  g_test_add_func ("/sim/commander/it-leaves-by-an-exit", test_it_leaves_by_an_exit);
  g_test_add_func ("/sim/commander/a-side-with-nothing-left-loses-at-once",
                   test_a_side_with_nothing_left_loses_at_once);
  g_test_add_func ("/sim/commander/it-waits-for-a-person-and-its-side-is-saved",
                   test_it_waits_for_a_person_and_its_side_is_saved);
  return g_test_run ();
}
