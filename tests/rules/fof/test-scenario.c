/* SPDX-License-Identifier: GPL-3.0-or-later */

/* “A Few Blocks of Hell”: its forces, options and points, and what a campaign carries on from it.
 */

#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-deeds.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-standing.h"
#include "rules/pl-score.h"
#include "store/pl-bundle.h"
#include "support/skirmish.h"

/* A skirmish whose battle is the example's, with real dice and with @options on. */
static Skirmish *
begin_blocks (PlMode mode, guint64 options)
{
  Skirmish *game = skirmish_new ();
  PlScenario *scenario;

  pl_campaign_unref (game->campaign);
  game->campaign = pl_bundle_load_example ("blocks", NULL);
  scenario = pl_scenario_copy (pl_campaign_current_scenario (game->campaign));
  scenario->options = options;
  pl_campaign_set_scenario (game->campaign, scenario);
  pl_engagement_begin (game->campaign, mode, (PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
  game->battle = g_atomic_rc_box_acquire (pl_campaign_open_battle (game->campaign));

  return game;
}

static int
find (Skirmish *game, const char *name)
{
  for (int i = 0; i < game->battle->state->n_stands; i++)
    if (g_str_equal (
            pl_roster_find_stand (game->campaign->roster, skirmish_stand (game, i)->id)->name,
            name))
      return i;

  return PL_NONE;
}

static void
set_fate (Skirmish *game, const char *name, PlStatus fate)
{
  PlOrder order = skirmish_order (game, PL_ORDER_EDIT, find (game, name), PL_NONE, "");

  order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = fate };
  skirmish_play (game, order, "");
}

static void
end_turn (Skirmish *game, int turn, const char *script)
{
  PlOrder order = pl_order_make (PL_ORDER_CATCH_UP, US);

  order.until = (PlMoment){ turn, FOE, PL_FOF_PHASE_END };
  skirmish_play (game, order, "");
  skirmish_begin (game, pl_order_make (PL_ORDER_END_PHASE, FOE), script);
}

static int
score (Skirmish *game, int side)
{
  return pl_score_outcome (&pl_fof, &(PlView){ &game->battle->setting, game->battle->state })
             .half_points[side]
         / 2;
}

/* A fireteam with its squad leader, abundant supply and optimum range, against five in a house. */
static void
test_the_forces_are_as_listed (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  g_assert_cmpint (pl_state_count (game->battle->state, US, PL_STATUS_IN_PLAY), ==, 18);
  g_assert_cmpint (pl_state_count (game->battle->state, FOE, PL_STATUS_IN_PLAY), ==, 35);
  g_assert_cmpstr (skirmish_shot (game, find (game, "1a Leader"), find (game, "G1 RPG"), ""), ==,
                   "9d8 7d6");
  g_assert_cmpstr (
      skirmish_shot (game, find (game, "2b Leader"), find (game, "C1 RPG"), "one-shot=used"), ==,
      "10d8 7d8");
  g_assert_cmpstr (
      skirmish_shot (game, find (game, "C2 PK"), find (game, "1b Leader"), "cover=open"), ==,
      "9d8 5d8");
  g_assert_cmpstr (
      skirmish_shot (game, find (game, "G3 PK"), find (game, "1b Leader"), "cover=open"), ==,
      "7d6 5d8");
}

static void
test_a_squad_leader_changes_teams (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_JOIN, find (game, "S1 Leader"), PL_NONE, ""), "");
  g_assert_cmpstr (skirmish_shot (game, find (game, "1a Leader"), find (game, "G1 RPG"), ""), ==,
                   "8d8 7d6");
  g_assert_cmpstr (skirmish_shot (game, find (game, "1b Leader"), find (game, "G1 RPG"), ""), ==,
                   "9d8 7d6");
}

static void
test_the_sniper_brings_the_observer (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 1u << PL_FOF_OPTION_SNIPER);
  g_autoptr (Skirmish) other = begin_blocks (PL_MODE_TABLE, 1u << PL_FOF_OPTION_OBSERVER);

  g_assert_true (find (game, "Sn Sniper") != PL_NONE && find (game, "FO Observer") != PL_NONE);
  g_assert_true (find (other, "Sn Sniper") == PL_NONE && find (other, "FO Observer") != PL_NONE);
}

static void
test_each_insurgent_unit_is_hopped_up_on_a_five (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 1u << PL_FOF_OPTION_HOPPED_UP);

  for (guint8 face = 5; pl_battle_question (game->battle) != NULL; face = 4)
    {
      g_auto (PlAnswer) answer = { PL_ANSWER_FACES, .faces = g_bytes_new (&face, 1) };

      pl_play_answer (&pl_fof, game->battle, &answer);
    }

  g_assert_cmpint (pl_battle_record (game->battle, 0)->tape->len, ==, 7);
  g_assert_cmpstr (
      skirmish_shot (game, find (game, "C1 RPG"), find (game, "1b Leader"), "cover=open"), ==,
      "8d6 5d8");
  g_assert_false (skirmish_has (game, find (game, "C2 RPG"), PL_FOF_MARKER_HOPPED_UP));
}

/* Four teams make 2 dice, and 1 for holding it. Seven make 3, and 1 for numbers. */
static void
test_initiative_is_tested_from_the_third_turn (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  end_turn (game, 1, "");
  g_assert_cmpint (game->battle->state->now.phase, ==, PL_FOF_PHASE_OVERWATCH);
  end_turn (game, 2, "initiative 3d8: 4 4 1; initiative 4d6: 6 6 1 1");
  g_assert_cmpint (game->battle->state->now.side, ==, US);
  end_turn (game, 3, "initiative: 4 1 1; initiative: 6 6 1 1");
  g_assert_cmpint (game->battle->state->now.side, ==, FOE);
}

static void
test_reaching_the_line_early_scores_five_and_not_eight (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  end_turn (game, 4, "in-target: yes; in-target: yes; initiative: 4 4 4; initiative: 1 1 1 1");
  end_turn (game, 6, "in-target: yes; in-target: yes");
  g_assert_true (pl_state_is_over (game->battle->state));
  g_assert_cmpint (score (game, US), ==, 5);
  g_assert_cmpint (score (game, FOE), ==, 0);
}

static void
test_the_insurgents_take_each_award_that_they_earn (void)
{
  for (int is_reached = 0; is_reached < 2; is_reached++)
    {
      g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

      end_turn (game, 4, "in-target: yes; in-target: no; initiative: 4 4 4; initiative: 1 1 1 1");
      end_turn (game, 6, is_reached ? "in-target: yes; in-target: yes" : "in-target: no");
      g_assert_cmpint (score (game, US), ==, is_reached ? 3 : 0);
      g_assert_cmpint (score (game, FOE), ==, is_reached ? 3 : 8);
    }
}

/* Five of one squad's nine are lost, though that is under half of the force. */
static void
test_strength_is_counted_by_squad (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);
  const char *const lost[] = { "1b Leader", "1b Grenadier", "1b Gunner", "1a Rifleman",
                               "1a Gunner" };

  for (gsize i = 0; i < G_N_ELEMENTS (lost); i++)
    set_fate (game, lost[i], PL_STATUS_DESTROYED);

  end_turn (game, 4, "in-target: yes; in-target: yes");
  g_assert_cmpint (score (game, US), ==, 0);
  g_assert_cmpint (score (game, FOE), ==, 10);
}

static void
test_on_the_map_a_squad_is_in_when_most_of_it_is (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_MAP, 0);
  const char *const leaders[] = { "1a Leader", "2a Leader" };

  for (guint i = 0; i < 2; i++)
    {
      PlOrder order =
          skirmish_order (game, PL_FOF_ORDER_PLACE, find (game, leaders[i]), PL_NONE, "");

      order.to = pl_scenario_objective (game->battle->setting.scenario, i)->at;
      order.to.y += 1500;
      g_assert_cmpstr (skirmish_refusal (game, order), ==, "out-of-zone");
      order.overruled = PL_FOF_REFUSAL_OUT_OF_ZONE;
      skirmish_play (game, order, "");
    }

  end_turn (game, 4, "");
  g_assert_cmpint (score (game, US), ==, 5);
}

static void
test_casualties_and_prisoners_score_after_a_last_first_aid (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  set_fate (game, "G1 RPG", PL_STATUS_DESTROYED);
  set_fate (game, "G2 RPG", PL_STATUS_CAPTURED);
  set_fate (game, "G4 RPG", PL_STATUS_REMOVED);
  set_fate (game, "1a Gunner", PL_STATUS_CAPTURED);
  skirmish_mark (game, find (game, "2a Gunner"), PL_FOF_MARKER_DOWN, TRUE);
  skirmish_mark (game, find (game, "G5 RPG"), PL_FOF_MARKER_DOWN, TRUE);
  skirmish_play (game, pl_order_make (PL_ORDER_END_NOW, US), "first-aid: 2; first-aid: 4");
  g_assert_cmpint (score (game, US), ==, 1 + 3);
  g_assert_cmpint (score (game, FOE), ==, 5 + 2);
}

static void
test_wounds_and_prisoners_carry_into_the_campaign (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_RESULT_ONLY, 0);
  static const struct
  {
    const char *name;
    PlStatus fate;
    PlClaimKind roll;
    int face;
    PlCondition condition;
  } men[] = {
    { "1a Gunner", PL_STATUS_WOUNDED, PL_CLAIM_HEALING, 3, PL_CONDITION_REPAIRING },
    { "1b Gunner", PL_STATUS_WOUNDED, PL_CLAIM_HEALING, 2, PL_CONDITION_DISPERSED },
    { "2a Gunner", PL_STATUS_CAPTURED, PL_CLAIM_RELEASE, 6, PL_CONDITION_READY },
    { "2b Gunner", PL_STATUS_CAPTURED, PL_CLAIM_RELEASE, 5, PL_CONDITION_DISPERSED },
    { "2b AT-4", PL_STATUS_DESTROYED, PL_CLAIM_RECOVERY, 6, PL_CONDITION_DESTROYED },
  };
  g_autoptr (PlCampaign) refilled = NULL;
  const PlStand *stand = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++)
    {
      set_fate (game, men[i].name, men[i].fate);
      pl_battle_set_claim (game->battle, men[i].roll,
                           skirmish_stand (game, find (game, men[i].name))->id, men[i].face);
    }

  skirmish_play (game, pl_order_make (PL_ORDER_END_NOW, US), "");
  pl_aftermath_accept (game->campaign);

  for (gsize i = 0; i < G_N_ELEMENTS (men); i++)
    {
      stand = pl_roster_find_stand (game->campaign->roster,
                                    skirmish_stand (game, find (game, men[i].name))->id);
      g_assert_cmpint (pl_standing_of (game->campaign, stand).condition, ==, men[i].condition);
    }

  /* A replacement is untried, and so a D6, which two D8 men carry. */
  refilled = pl_depot_buy (game->campaign, stand,
                           pl_catalogue_get (game->campaign->catalogue, stand->type), NULL);
  stand = g_ptr_array_index (pl_roster_find_unit (refilled->roster, stand->unit->id)->stands, 4);
  g_assert_cmpstr (stand->name, ==, "2b Rifleman");
  g_assert_cmpint (pl_standing_of (refilled, stand).level, ==, PL_QUALITY_GREEN);
  g_assert_cmpint (pl_standing_of (refilled, stand).quality, ==, PL_QUALITY_AVERAGE);
}

static void
test_a_teams_kills_go_round_its_men (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);
  g_autofree PlDeeds *deeds = NULL;
  int team = find (game, "1b Leader");
  int group = find (game, "G1 Leader");

  skirmish_end_phase (game, "");
  skirmish_play (
      game, skirmish_order (game, PL_FOF_ORDER_ATTACK, team, group, ""),
      "who-reacts: nobody; firepower: =two-casualties; who-is-hit: figure; who-is-hit: figure; morale: =holds");
  skirmish_end_phase (game, "");
  skirmish_end_phase (game, "first-aid: =dead; first-aid: =serious");
  deeds = pl_deeds_list (&pl_fof, game->battle);
  g_assert_true (deeds[team].kills == 1 && deeds[team + 1].kills == 1
                 && deeds[team + 2].kills == 0);
  g_assert_cmpint (deeds[group + 4].checks, ==, 1);
}

static void
test_vehicles_deploy_with_their_crews_and_passengers (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("relief", NULL);
  g_autoptr (PlScenario) plan = pl_scenario_copy (pl_campaign_current_scenario (campaign));
  g_autoptr (PlScenario) deployed = NULL;
  g_autoptr (PlState) state = NULL;
  int n_aboard[3] = { 0 };
  int n_vehicles = 0;

  for (guint i = 0; i < plan->forces[US].calls->len; i++)
    pl_force_call (&plan->forces[US], i)->arrives = 0;
  deployed = pl_deployment_make (campaign, plan);
  state = pl_engagement_muster (campaign, deployed, PL_MODE_MAP);

  for (int i = 0; state->stands[i].side == US; i++)
    if (pl_stand_is_on_table (&state->stands[i]))
      {
        g_assert_cmpint (n_vehicles, <, 3);

        for (int j = 0; j < state->n_stands; j++)
          n_aboard[n_vehicles] += state->stands[j].carrier == state->stands[i].id;

        n_vehicles++;
      }

  g_assert_true (n_aboard[0] == 4 && n_aboard[1] == 3 + 4 && n_aboard[2] == 2 + 4);
}

static void
test_a_line_once_reached_cannot_be_denied (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  end_turn (game, 4, "in-target: yes; in-target: yes; initiative: 4 4 4; initiative: 1 1 1 1");
  end_turn (game, 6, "in-target: no");
  g_assert_cmpint (score (game, FOE), ==, 0);
}

static void
test_a_squad_leader_shares_his_teams_deeds_and_activation (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_TABLE, 0);

  int leader = find (game, "S1 Leader");
  g_autofree PlDeeds *deeds = NULL;

  skirmish_end_phase (game, "");
  skirmish_play (game,
                 skirmish_order (game, PL_FOF_ORDER_ATTACK, leader, find (game, "G1 Leader"), ""),
                 "who-reacts: nobody; firepower: =five-casualties");
  g_assert_cmpstr (
      skirmish_refusal (game, skirmish_order (game, PL_FOF_ORDER_JOIN, leader, PL_NONE, "")), ==,
      "activated");
  skirmish_play (
      game, pl_order_make (PL_ORDER_END_NOW, US),
      "first-aid: =dead; first-aid: =dead; first-aid: =dead; first-aid: =dead; first-aid: =dead");
  deeds = pl_deeds_list (&pl_fof, game->battle);
  g_assert_cmpint (deeds[leader].kills, ==, 1);
}

static void
test_a_denial_scores_nothing_beside_the_award_that_it_denies (void)
{
  g_autoptr (Skirmish) game = begin_blocks (PL_MODE_RESULT_ONLY, 0);

  /* On the line by turn 6, and held up to turns 4 and 6. */
  game->battle->state->holders[3] = US;
  game->battle->state->holders[4] = game->battle->state->holders[5] = FOE;
  g_assert_cmpint (score (game, FOE), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fof/scenario/the-forces-are-as-listed", test_the_forces_are_as_listed);
  g_test_add_func ("/fof/scenario/a-squad-leader-changes-teams", test_a_squad_leader_changes_teams);
  g_test_add_func ("/fof/scenario/the-sniper-brings-the-observer",
                   test_the_sniper_brings_the_observer);
  g_test_add_func ("/fof/scenario/each-insurgent-unit-is-hopped-up-on-a-five",
                   test_each_insurgent_unit_is_hopped_up_on_a_five);
  g_test_add_func ("/fof/scenario/initiative-is-tested-from-the-third-turn",
                   test_initiative_is_tested_from_the_third_turn);
  g_test_add_func ("/fof/scenario/reaching-the-line-early-scores-five-and-not-eight",
                   test_reaching_the_line_early_scores_five_and_not_eight);
  g_test_add_func ("/fof/scenario/the-insurgents-take-each-award-that-they-earn",
                   test_the_insurgents_take_each_award_that_they_earn);
  g_test_add_func ("/fof/scenario/strength-is-counted-by-squad", test_strength_is_counted_by_squad);
  g_test_add_func ("/fof/scenario/on-the-map-a-squad-is-in-when-most-of-it-is",
                   test_on_the_map_a_squad_is_in_when_most_of_it_is);
  g_test_add_func ("/fof/scenario/casualties-and-prisoners-score-after-a-last-first-aid",
                   test_casualties_and_prisoners_score_after_a_last_first_aid);
  g_test_add_func ("/fof/scenario/wounds-and-prisoners-carry-into-the-campaign",
                   test_wounds_and_prisoners_carry_into_the_campaign);
  g_test_add_func ("/fof/scenario/a-teams-kills-go-round-its-men",
                   test_a_teams_kills_go_round_its_men);
  g_test_add_func ("/fof/scenario/vehicles-deploy-with-their-crews-and-passengers",
                   test_vehicles_deploy_with_their_crews_and_passengers);

  g_test_add_func ("/fof/scenario/a-line-once-reached-cannot-be-denied",
                   test_a_line_once_reached_cannot_be_denied);
  g_test_add_func ("/fof/scenario/a-squad-leader-shares-his-teams-deeds-and-activation",
                   test_a_squad_leader_shares_his_teams_deeds_and_activation);
  g_test_add_func ("/fof/scenario/a-denial-scores-nothing-beside-the-award-that-it-denies",
                   test_a_denial_scores_nothing_beside_the_award_that_it_denies);
  return g_test_run ();
}
