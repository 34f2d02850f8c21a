/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

#define FIRER 0
#define TARGET 1

/* Stopped at the roll to hit. */
static Game *
attack (void)
{
  Game *game = game_new ();

  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "t-80u");
  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, FIRER, TARGET, PL_NONE));

  return game;
}

static void
answer (Game *game, PlAnswer given)
{
  pl_play_answer (&pl_fft2, game->battle, &given);
}

static void
test_faces_outcomes_and_results_agree (void)
{
  g_autoptr (Game) faces = attack ();
  g_autoptr (Game) outcomes = attack ();
  g_autoptr (Game) result = attack ();

  game_roll (faces, HIT, 4, "451");
  game_roll (faces, PENETRATION, 6, "1111111151");
  answer (outcomes, (PlAnswer){ PL_ANSWER_OUTCOME, .outcome = 2 });
  answer (outcomes, (PlAnswer){ PL_ANSWER_OUTCOME, .outcome = 5 });
  answer (result, (PlAnswer){ PL_ANSWER_RESULT, .result = PL_FFT2_RESULT_CHECK_DUE });

  g_assert_true (game_has (faces, TARGET, PL_FFT2_MARKER_CHECK_DUE));
  g_assert_true (pl_state_equal (faces->battle->state, outcomes->battle->state));
  g_assert_true (pl_state_equal (faces->battle->state, result->battle->state));
}

static void
test_throwaway_dice_leave_no_trace (void)
{
  g_autoptr (Game) game = attack ();
  const PlRecord *record = pl_battle_unfinished (game->battle);

  g_assert_cmpuint (record->tape->len, ==, 0);
  for (guint i = 0; i < record->events->len; i++)
    g_assert_true (pl_record_event (record, i)->stand == FIRER
                   || pl_record_event (record, i)->marker.marker == PL_FFT2_MARKER_TARGETED);
}

static void
test_undo_is_no_reroll (void)
{
  g_autoptr (Game) game = attack ();
  g_autoptr (PlRecord) first = NULL;

  pl_play_generate (&pl_fft2, game->battle);
  first = pl_battle_pop (game->battle);
  game->battle->dice[BLUE] = PL_DICE_GENERATED;
  game_give (game, game_shot (game, FIRER, TARGET, PL_NONE));

  g_assert_true (g_bytes_equal (pl_record_answer (first, 0)->faces,
                                pl_record_answer (pl_battle_record (game->battle, 1), 0)->faces));
}

static void
test_an_edit_in_mid_roll_is_kept (void)
{
  g_autoptr (Game) game = attack ();

  game_roll (game, HIT, 4, "411");
  game_set_status (game, 2, PL_STATUS_DESTROYED);
  game_roll (game, PENETRATION, 6, "11111");

  g_assert_cmpuint (game->battle->records->len, ==, 2);
  g_assert_cmpint (game_stand (game, 2)->status, ==, PL_STATUS_DESTROYED);
}

static void
test_a_roll_lapses_with_its_stand (void)
{
  g_autoptr (Game) game = attack ();

  game_set_status (game, TARGET, PL_STATUS_REMOVED);
  game_assert_settled (game);
  g_assert_cmpint (game_stand (game, TARGET)->status, ==, PL_STATUS_REMOVED);
}

static void
test_a_tape_is_cut_where_it_stops_fitting (void)
{
  g_autoptr (Game) game = attack ();

  game_roll (game, HIT, 4, "411");
  game_set_status (game, 2, PL_STATUS_DESTROYED);
  game->ratings->tables->qualities[PL_QUALITY_AVERAGE].to_hit = 1;
  pl_play_resume (&pl_fft2, game->battle);

  g_assert_cmpint (game_stand (game, 2)->status, ==, PL_STATUS_DESTROYED);
  game_roll (game, HIT, 3, "111");
}

static void
test_a_form_remembers_the_last_attack_on_a_unit (void)
{
  g_autoptr (Game) game = game_new ();
  PlOrder order;

  game_add (game, BLUE, "m1a1");
  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "t-80u");
  game_add_mate (game);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = game_shot (game, 0, 2, PL_NONE);
  order.facts[PL_FFT2_FIELD_RANGE] = PL_FFT2_FACT_LONG;
  order.facts[PL_FFT2_FIELD_COVER] = game_terrain (game, "town");
  game_give (game, order);
  game_roll (game, HIT, 5, "111");

  /* Cover goes with the target's unit, and range with the pair of units. */
  order = game_shot (game, 1, 3, PL_NONE);
  pl_play_recall (&pl_fft2, game->battle, &order);
  g_assert_cmpint (order.facts[PL_FFT2_FIELD_COVER], ==, game_terrain (game, "town"));
  g_assert_cmpint (order.facts[PL_FFT2_FIELD_RANGE], ==, PL_NONE);
  order = game_shot (game, 0, 3, PL_NONE);
  pl_play_recall (&pl_fft2, game->battle, &order);
  g_assert_cmpint (order.facts[PL_FFT2_FIELD_RANGE], ==, PL_FFT2_FACT_LONG);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/run/faces-outcomes-and-results-agree", test_faces_outcomes_and_results_agree);
  g_test_add_func ("/run/throwaway-dice-leave-no-trace", test_throwaway_dice_leave_no_trace);
  g_test_add_func ("/run/undo-is-no-reroll", test_undo_is_no_reroll);
  g_test_add_func ("/run/an-edit-in-mid-roll-is-kept", test_an_edit_in_mid_roll_is_kept);
  g_test_add_func ("/run/a-roll-lapses-with-its-stand", test_a_roll_lapses_with_its_stand);
  g_test_add_func ("/run/a-tape-is-cut-where-it-stops-fitting",
                   test_a_tape_is_cut_where_it_stops_fitting);
  g_test_add_func ("/run/a-form-remembers-the-last-attack-on-a-unit",
                   test_a_form_remembers_the_last_attack_on_a_unit);

  return g_test_run ();
}
