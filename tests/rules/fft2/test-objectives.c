/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scenario scores, on the map and on the table. */

#include "rules/pl-score.h"
#include "support/game.h"

#define TANK 0
#define MATE 1
#define ENEMY 2

/* Two blue tanks in the west, and a red one in the far corner with a wood to hide in. */
static Game *
game_with (PlObjective objective)
{
  Game *game = game_new ();

  game_put (game, BLUE, "m1a1", 4, 4);
  game_put_mate (game, 4, 6);
  game_put (game, RED, "t-72b", 68, 44);
  game_lay (game, "heavy-woods", 60, 36, 72, 48);

  objective.name = g_strdup ("Goal");
  objective.holder = PL_NONE;
  g_array_append_val (game->scenario->objectives, objective);

  return game;
}

static PlOutcome
score (Game *game)
{
  return pl_score_outcome (&pl_fft2, &(PlView){ &game->battle->setting, game->battle->state });
}

static void
assert_points (Game *game, int blue, int red)
{
  g_assert_cmpint (score (game).half_points[BLUE], ==, 2 * blue);
  g_assert_cmpint (score (game).half_points[RED], ==, 2 * red);
}

static void
next_turn (Game *game)
{
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
}

static PlObjective
area (PlGoal goal, int turn)
{
  return (PlObjective){
    .at = { 10 * PL_INCH, 4 * PL_INCH }, 2 * PL_INCH, 7, .goal = goal, .side = PL_NONE, .turn = turn
  };
}

static void
test_an_area_counts_only_up_to_its_turn (void)
{
  for (int arrival = 1; arrival <= 2; arrival++)
    {
      g_autoptr (Game) game = game_with (area (PL_GOAL_HOLD, 1));

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      if (arrival == 2)
        next_turn (game);
      game_give (game, game_move (game, MATE, 7, 6));
      game_give (game, game_move (game, TANK, 9, 4));
      next_turn (game);
      assert_points (game, arrival == 1 ? 7 : 0, 0);
    }
}

static void
test_a_taken_area_stays_scored_and_a_held_one_does_not (void)
{
  for (PlGoal goal = PL_GOAL_HOLD; goal <= PL_GOAL_TAKE; goal++)
    {
      g_autoptr (Game) game = game_with (area (goal, 0));

      game_place (game, TANK, 10, 4, 90);
      game_place (game, MATE, 10, 5, 90);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      next_turn (game);
      assert_points (game, 7, 0);

      game_set_status (game, TANK, PL_STATUS_WITHDRAWN);
      game_set_status (game, MATE, PL_STATUS_WITHDRAWN);
      game_give (game, game_order (game, PL_ORDER_END_NOW, PL_NONE));
      assert_points (game, goal == PL_GOAL_TAKE ? 7 : 0, goal == PL_GOAL_TAKE ? 0 : 7);
    }
}

static void
test_the_table_is_asked_as_the_turn_ends (void)
{
  g_autoptr (Game) game = game_with (area (PL_GOAL_HOLD, 1));

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  while (pl_battle_question (game->battle) == NULL)
    game_end_phase (game);

  g_assert_cmpint (game->battle->state->now.turn, ==, 1);
  g_assert_cmpint (game->battle->state->now.side, ==, RED);
  g_assert_cmpint (pl_battle_question (game->battle)->roll.purpose, ==, PL_FFT2_ROLL_HELD);
  game_choose (game, PL_FFT2_CHOICE_SECOND_SIDE);
  assert_points (game, 0, 7);
}

static void
test_each_stand_that_leaves_by_the_edge_scores (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_with (
          (PlObjective){ .points = 3, .goal = PL_GOAL_EXIT, .side = BLUE, .edge = PL_EDGE_NORTH });

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_EXIT, TANK));
      assert_points (game, 3, 0);

      /* Its own edge is not the one. */
      game_give (game, game_order (game, PL_FFT2_ORDER_WITHDRAW, MATE));
      game_assert_status (game, MATE, WITHDRAWN);
      assert_points (game, 3, 0);
    }
}

static void
test_the_table_is_asked_which_of_two_exits (void)
{
  g_autoptr (Game) game = game_with (
      (PlObjective){ .points = 3, .goal = PL_GOAL_EXIT, .side = BLUE, .edge = PL_EDGE_NORTH });
  PlObjective south = { g_strdup ("South"), .points = 10, PL_NONE,
                        PL_GOAL_EXIT,       BLUE,         .edge = PL_EDGE_SOUTH };

  g_array_append_val (game->scenario->objectives, south);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_EXIT, TANK));
  game_choose (game, PL_FFT2_CHOICE_OTHER_EDGE);
  assert_points (game, 10, 0);
}

static void
test_an_exit_must_be_within_reach (void)
{
  g_autoptr (Game) game = game_with (
      (PlObjective){ .points = 3, .goal = PL_GOAL_EXIT, .side = BLUE, .edge = PL_EDGE_SOUTH });

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_EXIT, TANK), FAR_FROM_EXIT);
}

static void
test_strength_scores_while_the_share_is_kept (void)
{
  for (int share = 50; share <= 51; share++)
    {
      g_autoptr (Game) game = game_with (
          (PlObjective){ .points = 4, .goal = PL_GOAL_PRESERVE, .side = BLUE, .share = share });

      game->scenario->forces[RED].kill_points = 2;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      assert_points (game, 4, 0);
      game_set_status (game, TANK, PL_STATUS_DESTROYED);
      assert_points (game, share == 50 ? 4 : 0, 2);
    }
}

static void
test_the_lead_grades_the_result (void)
{
  static const struct
  {
    int lead;
    PlVictoryGrade grade;
  } cases[] = { { 2, PL_GRADE_DRAW },  { 3, PL_GRADE_NARROW }, { 5, PL_GRADE_NARROW },
                { 6, PL_GRADE_CLEAR }, { 9, PL_GRADE_CLEAR },  { 10, PL_GRADE_DECISIVE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_with (
          (PlObjective){ .points = cases[i].lead, .goal = PL_GOAL_CONDITION, .side = RED });
      PlOrder tick = pl_order_make (PL_ORDER_EDIT, 0);

      game->scenario->draw_lead = 2;
      game->scenario->clear_lead = 6;
      game->scenario->decisive_lead = 10;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      tick.edit = (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE, .objective = { 0, RED } };
      game_give (game, tick);
      game_give (game, game_order (game, PL_ORDER_END_NOW, PL_NONE));

      g_assert_cmpint (game->battle->state->outcome.grade, ==, cases[i].grade);
      g_assert_cmpint (game->battle->state->outcome.winner, ==,
                       cases[i].grade == PL_GRADE_DRAW ? PL_NONE : RED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/objectives/an-area-counts-only-up-to-its-turn",
                   test_an_area_counts_only_up_to_its_turn);
  g_test_add_func ("/fft2/objectives/a-taken-area-stays-scored-and-a-held-one-does-not",
                   test_a_taken_area_stays_scored_and_a_held_one_does_not);
  g_test_add_func ("/fft2/objectives/the-table-is-asked-as-the-turn-ends",
                   test_the_table_is_asked_as_the_turn_ends);
  g_test_add_func ("/fft2/objectives/each-stand-that-leaves-by-the-edge-scores",
                   test_each_stand_that_leaves_by_the_edge_scores);
  g_test_add_func ("/fft2/objectives/an-exit-must-be-within-reach",
                   test_an_exit_must_be_within_reach);
  g_test_add_func ("/fft2/objectives/strength-scores-while-the-share-is-kept",
                   test_strength_scores_while_the_share_is_kept);
  g_test_add_func ("/fft2/objectives/the-lead-grades-the-result", test_the_lead_grades_the_result);

  g_test_add_func ("/fft2/objectives/the-table-is-asked-which-of-two-exits",
                   test_the_table_is_asked_which_of_two_exits);

  return g_test_run ();
}
