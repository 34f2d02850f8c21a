/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Calling fire under the artillery variant: the roll, and what follows from it. */

#include "support/gunnery.h"

#define OBSERVER 0
#define GUNS 1

/* A British tank, and three stands of 155 mm in direct support. */
static Game *
british_game_new (void)
{
  Game *game = gunnery_new ();

  game_put (game, BLUE, "challenger-1", 10, 24);
  gunnery_add_guns (game, BLUE, "sp-155", 3, PL_TASK_DIRECT, 0);

  return game;
}

/* Beyond anybody's sight, so that the battle goes on. */
static int
add_enemy (Game *game)
{
  game_lay (game, "town", 66, 0, 72, 6);

  return game_put (game, RED, "truck", 70, 2);
}

static PlOrder
own_guns (Game *game)
{
  return gunnery_call (game, OBSERVER, PL_FFT2_FACT_WHOLE_UNIT, GUNS);
}

/* For each face from 1 to 6: never (-), next turn (L) or now (N). */
static void
assert_arrivals (Game *game, PlFft2Fact scope, const char *expected)
{
  char arrivals[PL_D6 + 1] = { 0 };

  for (int face = 1; face <= PL_D6; face++)
    {
      gunnery_start (game, PL_MODE_TABLE);
      game_give (game, gunnery_call (game, OBSERVER, scope, PL_NONE));
      game_assert_settled (game);
      game_end_phase (game);
      game_answer_faces (game, (char[]){ (char) ('0' + face), '\0' });
      arrivals[face - 1] = game_token (game, PL_FFT2_TOKEN_ARRIVING) != NULL  ? 'N'
                           : game_token (game, PL_FFT2_TOKEN_DELAYED) != NULL ? 'L'
                                                                              : '-';
    }

  g_assert_cmpstr (arrivals, ==, expected);
}

/* 0/4, with +1 for a veteran and -2 for towed guns against one battalion of 2S5s. */
static void
test_the_veteran_british_observer (void)
{
  g_autoptr (Game) game = british_game_new ();

  game_piece (game, OBSERVER)->quality = PL_QUALITY_VETERAN;
  gunnery_add_guns (game, BLUE, "towed-155", 3, PL_TASK_GENERAL, 0);
  add_enemy (game);
  gunnery_add_guns (game, RED, "sp-155", 6, PL_TASK_COUNTER_BATTERY, 0);

  assert_arrivals (game, PL_FFT2_FACT_DIRECT_AND_GENERAL, "-LLLNN");
}

static void
test_one_in_five_and_three_in_seven (void)
{
  g_autoptr (Game) game = british_game_new ();
  PlFirePlan *plan = &game->scenario->forces[BLUE].fire_plan;

  gunnery_add_guns (game, BLUE, "sp-155", 3, PL_TASK_GENERAL, 0);
  add_enemy (game);

  plan->doctrine = PL_DOCTRINE_CENTRAL_EUROPEAN;
  assert_arrivals (game, PL_FFT2_FACT_DIRECT_AND_GENERAL, "-LLLNN");
  plan->doctrine = PL_DOCTRINE_THIRD_WORLD;
  assert_arrivals (game, PL_FFT2_FACT_DIRECT_AND_GENERAL, "---LLL");
  game_piece (game, OBSERVER)->quality = PL_QUALITY_ELITE;
  assert_arrivals (game, PL_FFT2_FACT_DIRECT_AND_GENERAL, "--LLLN");

  /* -/5 at -1: a natural 1 is not special. */
  game_piece (game, OBSERVER)->quality = PL_QUALITY_GREEN;
  assert_arrivals (game, PL_FFT2_FACT_WHOLE_UNIT, "LLLLLN");
}

/* One stand needs 2, so what it needs is 2 less the penalty. */
static void
test_counter_battery_goes_by_the_guns_called (void)
{
  static const struct
  {
    const char *called, *hunter;
    int n_battalions, needs;
  } cases[] = {
    { "sp-155", "sp-203", 1, 3 },          { "sp-155", "sp-203", 2, 4 },
    { "towed-81-mortar", "sp-203", 1, 3 }, { "towed-120-mortar", "sp-203", 1, 4 },
    { "towed-155", "sp-203", 2, 6 },       { "sp-155", "heavy-mrl", 1, 4 },
    { "towed-155", "heavy-mrl", 1, 6 },    { "towed-155", "sp-203", 0, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = gunnery_new ();

      game_put (game, BLUE, "challenger-1", 10, 24);
      gunnery_add_guns (game, BLUE, cases[i].called, 1, PL_TASK_DIRECT, 0);
      add_enemy (game);
      for (int j = 0; j < cases[i].n_battalions; j++)
        gunnery_add_guns (game, RED, cases[i].hunter, 2, PL_TASK_COUNTER_BATTERY, 0);

      /* On the map the hunters are hidden, and the form must still be right. */
      gunnery_start (game, PL_MODE_MAP);
      g_assert_cmpint (gunnery_offer (game, own_guns (game)).roll.needs.total, ==, cases[i].needs);
      game_give (game, own_guns (game));
      game_end_phase (game);
      game_roll (game, CALL, cases[i].needs, "1");
    }
}

static void
test_a_registered_point_is_easier_within_an_inch (void)
{
  g_autoptr (Game) game = british_game_new ();

  g_array_append_vals (game->scenario->forces[BLUE].fire_plan.points,
                       &(PlPoint){ 30 * PL_INCH, 24 * PL_INCH }, 1);
  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  g_assert_cmpint (gunnery_offer (game, order_at (own_guns (game), 31.1, 24)).roll.needs.total, ==,
                   3);
  game_give (game, order_at (own_guns (game), 31, 24));
  game_end_phase (game);
  game_roll (game, CALL, 2, "2");

  gunnery_start (game, PL_MODE_TABLE);
  g_assert_cmpint (gunnery_offer (game, own_guns (game)).roll.needs.total, ==, 3);
  game_give (game, order_with (own_guns (game), PL_FFT2_FIELD_REGISTERED, PL_FFT2_FACT_REGISTERED));
  game_end_phase (game);
  game_roll (game, CALL, 2, "2");
}

static void
test_artillery_comes_just_before_fire_with_no_overwatch (void)
{
  g_autoptr (Game) game = british_game_new ();
  int enemy = game_add (game, RED, "t-80u");
  PlOrder shot;

  gunnery_add_guns (game, RED, "sp-155", 3, PL_TASK_DIRECT, 0);
  gunnery_add_observer (game);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_OVERWATCH_LAST);
  game_mark (game, enemy, PL_FFT2_MARKER_OVERWATCH);
  shot = game_shot (game, enemy, OBSERVER, PL_FFT2_WEAPON_GUN);
  game_assert_allowed (game, shot);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, OBSERVER), NOT_CALLS);
  g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_PLOT, GUNS)), ==,
                   PL_REFUSAL_NOT_ON_OFFER);

  game_end_phase (game);
  game_assert_refused (game, shot, NOT_FIRE_PHASE);
  game_assert_refused (
      game, game_order (game, PL_FFT2_ORDER_CALL, game->battle->state->n_stands - 1), NOT_CALLS);
  gunnery_bring_down (game, own_guns (game));
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, OBSERVER), NOT_CALLS);

  game_end_phase (game);
  g_assert_cmpint (game->battle->state->now.phase, ==, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, OBSERVER, enemy, PL_FFT2_WEAPON_GUN));
}

static void
test_an_observer_needs_sight_and_the_guns_reach (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int mortar;

  game_put (game, BLUE, "challenger-1", 10, 24);
  mortar = game_put (game, BLUE, "sp-81-mortar", 4, 24);
  game_lay (game, "town", 18, 28, 22, 36);
  add_enemy (game);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, OBSERVER, PL_FFT2_MARKER_MOVED_FAR);
  game_end_phase (game);

  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_CALL, OBSERVER, 34, 24));
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_CALL, OBSERVER, 34.1, 24),
                       GUNS_OUT_OF_RANGE);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_CALL, OBSERVER, 26, 36), SPOT_UNSEEN);

  game_mark (game, mortar, PL_FFT2_MARKER_NEUTRALIZED);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_CALL, OBSERVER, 30, 24), NO_GUNS);
}

static void
test_a_late_mission_ties_up_its_stands_and_needs_no_observer (void)
{
  g_autoptr (Game) game = british_game_new ();
  int comrade = game_put (game, BLUE, "challenger-1", 10, 30);

  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  game_give (game, own_guns (game));
  game_end_phase (game);
  game_roll (game, CALL, 3, "2");

  game_skip_to (game, BLUE, PL_FFT2_PHASE_CALLS);
  g_assert_cmpint (game->battle->state->now.turn, ==, 2);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, OBSERVER), HAS_CALLED);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, comrade), NO_GUNS);

  game_set_status (game, OBSERVER, PL_STATUS_DESTROYED);
  game_end_phase (game);
  game_assert_settled (game);
  game_give (game, game_landing (game));
  g_assert_nonnull (game_token (game, PL_FFT2_TOKEN_FALLING));
}

static void
test_guns_that_drive_out_of_range_drop_a_late_mission (void)
{
  g_autoptr (Game) game = gunnery_new ();

  game_put (game, BLUE, "challenger-1", 10, 30);
  game_put (game, BLUE, "sp-81-mortar", 4, 24);
  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  game_give (game, order_at (own_guns (game), 33, 24));
  game_end_phase (game);
  game_roll (game, CALL, 2, "1");

  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, GUNS, 2, 24));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_null (game_token (game, PL_FFT2_TOKEN_FALLING));
  g_assert_false (game_has (game, GUNS, PL_FFT2_MARKER_ON_MISSION));
}

static void
test_cancelling_frees_the_guns (void)
{
  g_autoptr (Game) game = british_game_new ();
  PlOrder cancel = pl_order_make (PL_FFT2_ORDER_LIFT, BLUE);

  add_enemy (game);
  gunnery_start (game, PL_MODE_TABLE);
  game_give (game, own_guns (game));
  game_end_phase (game);
  game_roll (game, CALL, 3, "1");
  game_skip_to (game, BLUE, PL_FFT2_PHASE_CALLS);

  cancel.token = (int) (game_token (game, PL_FFT2_TOKEN_OVERDUE) - game->battle->state->tokens);
  game_give (game, cancel);
  g_assert_null (game_token (game, PL_FFT2_TOKEN_OVERDUE));
  game_assert_allowed (game, own_guns (game));
}

/* Three stands cover a radius of 1″, and six 1½″. */
static void
test_zones_may_touch_but_not_overlap (void)
{
  g_autoptr (Game) game = british_game_new ();
  int comrade = game_put (game, BLUE, "challenger-1", 10, 30);
  int others = gunnery_add_guns (game, BLUE, "sp-155", 6, PL_TASK_GENERAL, 0);
  PlOrder second;

  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  game_give (game, own_guns (game));
  second = gunnery_call (game, comrade, PL_FFT2_FACT_WHOLE_UNIT, others);

  game_assert_refused (game, order_at (second, 32.4, 24), OVERLAP);
  game_assert_allowed (game, order_at (second, 32.5, 24));
}

static void
test_smoke_comes_first_and_can_blind_an_observer (void)
{
  g_autoptr (Game) game = british_game_new ();
  int comrade = game_put (game, BLUE, "british-infantry", 10, 30);
  int others = gunnery_add_guns (game, BLUE, "sp-155", 1, PL_TASK_GENERAL, 0);
  PlOrder early;

  game_piece (game, OBSERVER)->type = game_type (game, "british-infantry");
  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  game_give (game, own_guns (game));
  game_give (game,
             order_at (order_with (gunnery_call (game, comrade, PL_FFT2_FACT_WHOLE_UNIT, others),
                                   PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_SMOKE),
                       20, 24));
  game_end_phase (game);
  game_roll (game, CALL, 2, "2");
  game_roll (game, CALL, 3, "3");

  early = order_at (game_landing (game), 30, 24);
  early.token = 0;
  game_assert_refused (game, early, SMOKE_FIRST);
  game_give (game, game_landing (game));
  game_answer_faces (game, "1");

  g_assert_nonnull (game_token (game, PL_FFT2_TOKEN_SMOKE));
  g_assert_null (game_token (game, PL_FFT2_TOKEN_ARRIVING));
  g_assert_false (game_has (game, GUNS, PL_FFT2_MARKER_ON_MISSION));
}

/* Index 14 against a lorry in the open: a check, or destroyed on a 6. */
static Game *
shelled_game_new (int *lorry)
{
  Game *game = british_game_new ();

  *lorry = game_put (game, RED, "truck", 30, 24);
  add_enemy (game);
  gunnery_start (game, PL_MODE_MAP);
  gunnery_bring_down (game, own_guns (game));
  game_roll (game, DESTROY, 6, "5");
  game_roll (game, SHELLING_CHECK, 5, "5");

  while (pl_battle_question (game->battle) == NULL)
    {
      g_assert_true (game_has (game, *lorry, PL_FFT2_MARKER_NEUTRALIZED));
      game_end_phase (game);
    }
  g_assert_cmpint (game->battle->state->now.turn, ==, 2);

  return game;
}

static void
test_fire_that_lifts_ends_neutralization (void)
{
  int lorry;
  g_autoptr (Game) game = shelled_game_new (&lorry);

  game_choose (game, PL_FFT2_CHOICE_LIFT);
  g_assert_false (game_has (game, lorry, PL_FFT2_MARKER_NEUTRALIZED));
  game_assert_allowed (game, own_guns (game));
}

static void
test_fire_continues_on_a_new_roll (void)
{
  int lorry;
  g_autoptr (Game) game = shelled_game_new (&lorry);

  game_choose (game, PL_FFT2_CHOICE_CONTINUE);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, OBSERVER), HAS_CALLED);
  game_end_phase (game);
  game_roll (game, CALL, 3, "3");
  g_assert_true (game_has (game, lorry, PL_FFT2_MARKER_NEUTRALIZED));
  game_give (game, game_landing (game));
  game_roll (game, DESTROY, 6, "6");
  game_assert_status (game, lorry, DESTROYED);
}

static void
test_a_failed_roll_to_continue_is_a_late_call (void)
{
  int lorry;
  g_autoptr (Game) game = shelled_game_new (&lorry);

  game_choose (game, PL_FFT2_CHOICE_CONTINUE);
  game_end_phase (game);
  game_roll (game, CALL, 3, "2");
  g_assert_false (game_has (game, lorry, PL_FFT2_MARKER_NEUTRALIZED));
  g_assert_null (game_token (game, PL_FFT2_TOKEN_FALLING));
  g_assert_nonnull (game_token (game, PL_FFT2_TOKEN_DELAYED));
}

static void
test_catching_up_ends_the_missions_that_were_skipped (void)
{
  g_autoptr (Game) game = british_game_new ();
  int enemy = add_enemy (game);

  gunnery_start (game, PL_MODE_TABLE);
  game_give (game, own_guns (game));
  game_mark (game, enemy, PL_FFT2_MARKER_NEUTRALIZED);
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_CALLS);

  game_assert_settled (game);
  g_assert_false (game_has (game, enemy, PL_FFT2_MARKER_NEUTRALIZED));
  game_assert_allowed (game, own_guns (game));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/calls/the-veteran-british-observer", test_the_veteran_british_observer);
  g_test_add_func ("/fft2/calls/one-in-five-and-three-in-seven",
                   test_one_in_five_and_three_in_seven);
  g_test_add_func ("/fft2/calls/counter-battery-goes-by-the-guns-called",
                   test_counter_battery_goes_by_the_guns_called);
  g_test_add_func ("/fft2/calls/a-registered-point-is-easier-within-an-inch",
                   test_a_registered_point_is_easier_within_an_inch);
  g_test_add_func ("/fft2/calls/artillery-comes-just-before-fire-with-no-overwatch",
                   test_artillery_comes_just_before_fire_with_no_overwatch);
  g_test_add_func ("/fft2/calls/an-observer-needs-sight-and-the-guns-reach",
                   test_an_observer_needs_sight_and_the_guns_reach);
  g_test_add_func ("/fft2/calls/a-late-mission-ties-up-its-stands-and-needs-no-observer",
                   test_a_late_mission_ties_up_its_stands_and_needs_no_observer);
  g_test_add_func ("/fft2/calls/guns-that-drive-out-of-range-drop-a-late-mission",
                   test_guns_that_drive_out_of_range_drop_a_late_mission);
  g_test_add_func ("/fft2/calls/cancelling-frees-the-guns", test_cancelling_frees_the_guns);
  g_test_add_func ("/fft2/calls/zones-may-touch-but-not-overlap",
                   test_zones_may_touch_but_not_overlap);
  g_test_add_func ("/fft2/calls/smoke-comes-first-and-can-blind-an-observer",
                   test_smoke_comes_first_and_can_blind_an_observer);
  g_test_add_func ("/fft2/calls/fire-that-lifts-ends-neutralization",
                   test_fire_that_lifts_ends_neutralization);
  g_test_add_func ("/fft2/calls/fire-continues-on-a-new-roll", test_fire_continues_on_a_new_roll);
  g_test_add_func ("/fft2/calls/a-failed-roll-to-continue-is-a-late-call",
                   test_a_failed_roll_to_continue_is_a_late_call);
  g_test_add_func ("/fft2/calls/catching-up-ends-the-missions-that-were-skipped",
                   test_catching_up_ends_the_missions_that_were_skipped);

  return g_test_run ();
}
