/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §12.6 to §12.8: overwatch, shoot and scoot, and holding fire. */

#include "support/game.h"

#define MOVER 0
#define WATCHER 1

/* In blue's Movement Phase, with red's stand on overwatch 20″ away. */
static Game *
watched (PlMode mode, const char *mover, const char *watcher)
{
  Game *game = game_new ();

  game_put (game, BLUE, mover, 10, 20);
  game_put (game, RED, watcher, 30, 20);
  game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, WATCHER, PL_FFT2_MARKER_OVERWATCH);

  return game;
}

static PlOrder
scoot (Game *game, PlFft2Weapon weapon)
{
  return order_with (game_shot (game, WATCHER, MOVER, (int) weapon), PL_FFT2_FIELD_SCOOT,
                     PL_FFT2_FACT_SCOOT);
}

/* §12.6. */
static void
test_example_15_overwatch_in_the_own_movement_phase (void)
{
  g_autoptr (Game) game = game_new ();
  int m1 = game_put (game, BLUE, "m1a1", 10, 20);
  int bait = game_put (game, BLUE, "t-72b", 12, 24);
  int t80 = game_put (game, RED, "t-80u", 30, 20);

  game_lay (game, "light-woods", 30, 10, 40, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  g_assert_true (game_has (game, m1, PL_FFT2_MARKER_OVERWATCH));
  game_assert_refused (game, game_shot (game, m1, t80, PL_FFT2_WEAPON_GUN), NOT_SPOTTED);

  game_give (game, game_move (game, bait, 13, 24));
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 5, "11");
  game_give (game, game_shot (game, m1, t80, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "111");

  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, m1, t80, PL_FFT2_WEAPON_GUN), ALREADY_FIRED);
  game_end_phase (game);
  g_assert_true (game_has (game, m1, PL_FFT2_MARKER_OVERWATCH));
}

/* §3.2, §12.6. */
static void
test_the_phases_that_allow_it (void)
{
  static const struct
  {
    PlFft2Phase phase;
    int refusal;
  } cases[] = {
    { PL_FFT2_PHASE_COMMAND, PL_FFT2_REFUSAL_NOT_FIRE_PHASE },
    { PL_FFT2_PHASE_OVERWATCH_FIRST, PL_REFUSAL_NONE },
    { PL_FFT2_PHASE_MOVEMENT, PL_REFUSAL_NONE },
    { PL_FFT2_PHASE_OVERWATCH_LAST, PL_REFUSAL_NONE },
    { PL_FFT2_PHASE_FIRE, PL_REFUSAL_NONE },
    { PL_FFT2_PHASE_ARTILLERY, PL_FFT2_REFUSAL_NOT_FIRE_PHASE },
  };
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "m1a1", "t-80u");

  game_piece (game, WATCHER)->markers[PL_FFT2_MARKER_OVERWATCH] = TRUE;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      game_start (game, PL_MODE_TABLE, cases[i].phase);
      g_assert_cmpint (game_refusal (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN)),
                       ==, cases[i].refusal);
    }
}

/* §12.5, §12.6, §12.8. */
static void
test_on_the_map_the_move_decides_the_marker (void)
{
  static const struct
  {
    const char *type;
    double inches;
    gboolean watches, holds;
  } cases[] = {
    { "t-80u", 0, TRUE, FALSE },      { "t-80u", 1, FALSE, TRUE },
    { "m1a1", 5, TRUE, FALSE },       { "m1a1", 5.5, FALSE, TRUE },
    { "jagdpanzer", 5, FALSE, TRUE }, { "jagdpanzer", 6, FALSE, FALSE },
    { "pen-20", 1, FALSE, FALSE },    { "truck", 0, FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = watched (PL_MODE_MAP, cases[i].type, "truck");

      if (cases[i].inches > 0)
        game_give (game, game_move (game, MOVER, 10 + cases[i].inches, 20));
      game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_has (game, MOVER, PL_FFT2_MARKER_OVERWATCH), ==, cases[i].watches);
      g_assert_cmpint (game_has (game, MOVER, PL_FFT2_MARKER_HOLD_FIRE), ==, cases[i].holds);
    }
}

/* §12.6, §13.4.4. The marker goes with the last. */
static void
test_shots_can_be_saved_for_another_target (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_add (game, BLUE, "t-80u");
  int second = game_add_mate (game);
  int watcher = game_add (game, RED, "m1a1");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_OVERWATCH_FIRST);
  game_mark (game, watcher, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, order_with (game_shot (game, watcher, first, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SHOTS, 1));
  game_roll (game, HIT, 4, "1");
  game_end_phase (game);
  g_assert_true (game_has (game, watcher, PL_FFT2_MARKER_OVERWATCH));
  game_give (game, game_shot (game, watcher, second, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "1");
  g_assert_false (game_has (game, watcher, PL_FFT2_MARKER_OVERWATCH));

  /* Its own Fire Phase is not affected. */
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, watcher, second, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "111");
}

/* §12.6, §13.4.3. */
static void
test_moving_ends_overwatch_and_a_pin_does_not (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "us-infantry", "soviet-infantry");

  game_mark (game, WATCHER, PL_FFT2_MARKER_PINNED);
  g_assert_cmpint (game_needs (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_SMALL_ARMS)),
                   ==, 3 + 2);
  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED, MOVER));
  game_assert_refused (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_SMALL_ARMS),
                       NOT_ON_OVERWATCH);
}

/* §12.1, §12.6. */
static void
test_a_missile_in_the_enemys_turn_does_not_hold_a_stand_in_its_own (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "truck", "us-infantry");

  game_give (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_MAW));
  game_roll (game, HIT, 3, "1");
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_SMALL_ARMS));
  game_roll (game, ANTI_INFANTRY, 3, "11");
  game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_MOVED, WATCHER));
}

/* §5.5. The mover goes on, and is pinned where it ends. */
static void
test_the_check_waits_for_the_end_of_the_phase (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "us-infantry", "t-80u");

  game_place (game, WATCHER, 17, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, WATCHER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, MOVER, 13, 20));
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, ANTI_INFANTRY, 5 - 2, "31");
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 13 * PL_INCH);
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_PINNED));
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_PINNED));
}

/* Two of blue's trucks, and two watchers who have been offered the first. */
static Game *
two_watchers (void)
{
  Game *game = game_new ();

  game_put (game, BLUE, "truck", 10, 20);
  game_put (game, BLUE, "truck", 10, 24);
  game_put (game, RED, "m1a1", 30, 20);
  game_put_mate (game, 30, 22);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, 2, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, 3, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, 0, 12, 20));

  return game;
}

/* §12.6. */
static void
test_every_watcher_is_offered_in_one_question (void)
{
  g_autoptr (Game) game = two_watchers ();

  game_choose (game, PL_FFT2_CHOICE_ALL_FIRE);
  game_roll (game, HIT, 4, "111111");
  game_assert_settled (game);
}

/* §12.2: overwatch need not be declared together. */
static void
test_watchers_may_fire_one_after_another (void)
{
  g_autoptr (Game) game = two_watchers ();

  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 4, "111");
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 4, "111");
  game_assert_settled (game);
}

/* §12.6. */
static void
test_declining_a_phase_lasts_only_that_phase (void)
{
  g_autoptr (Game) game = two_watchers ();

  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_PHASE);
  game_give (game, game_move (game, 1, 16, 24));
  game_assert_settled (game);
  game_end_phase (game);
  g_assert_cmpint (game->battle->state->now.phase, ==, PL_FFT2_PHASE_OVERWATCH_LAST);
  game_assert_allowed (game, game_shot (game, 3, 1, PL_FFT2_WEAPON_GUN));
}

/* §12.6. */
static void
test_a_new_range_band_is_a_new_offer (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "t-72b", "m1a1");

  game_give (game, game_move (game, MOVER, 19, 20));
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 17 * PL_INCH);
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 3, "111");
}

/* §12.7. */
static void
test_a_scoot_is_one_shot_fewer_and_half_a_move (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "t-72b", "m1a1");

  game_give (game, game_move (game, MOVER, 14, 20));
  game_choose (game, PL_FFT2_CHOICE_HOLD_THERE);
  game_give (game, scoot (game, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "11");
  g_assert_false (game_has (game, WATCHER, PL_FFT2_MARKER_OVERWATCH));
  g_assert_true (game_has_duty (game, PL_FFT2_DUTY_SCOOT));
  game_assert_refused (game, game_move (game, WATCHER, 35.1, 20), TOO_FAR);
  game_give (game, game_move (game, WATCHER, 35, 20));
  game_assert_refused (game, game_move (game, WATCHER, 35.5, 20), NOT_MOVEMENT);

  /* Blue can finish its move, and red's next is whole. */
  game_give (game, game_move (game, MOVER, 14, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_allowance (game, WATCHER), ==, 10 * PL_INCH);
}

/* §12.7. */
static void
test_a_missile_scoots_with_its_one_shot (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = watched (mode, "t-72b", "m2a2");

      game_give (game, scoot (game, PL_FFT2_WEAPON_MISSILE));
      game_roll (game, HIT, 3, "1");
      g_assert_false (game_has (game, WATCHER, PL_FFT2_MARKER_OVERWATCH));
      g_assert_true (game_has (
          game, WATCHER, mode == PL_MODE_MAP ? PL_FFT2_MARKER_SCOOTING : PL_FFT2_MARKER_SCOOTED));
    }
}

/* §12.7. */
static void
test_a_scoot_needs_an_anti_vehicle_shot_from_overwatch (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "truck", "m1a1");

  g_assert_cmpint (game_forecast (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_SCOOT]
                       .n_options,
                   ==, 2);
  g_assert_cmpint (game_forecast (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_SMALL_ARMS))
                       .fields[PL_FFT2_FIELD_SCOOT]
                       .n_options,
                   ==, 0);
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN))
                       .fields[PL_FFT2_FIELD_SCOOT]
                       .n_options,
                   ==, 0);
}

/* §12.7. It costs ¼″, and each further inch in reverse costs 4″. */
static void
test_only_the_first_quarter_inch_back_is_safe (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "m1a1", "m1a1");

  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, scoot (game, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "11");
  game_give (game, order_with (game_move (game, WATCHER, 30.25, 20), PL_FFT2_FIELD_GEAR,
                               PL_FFT2_FACT_REVERSE));
  game_assert_settled (game);
  g_assert_cmpint (game_allowance (game, WATCHER), ==, 4750);

  game_give (game, order_with (game_move (game, WATCHER, 30.5, 20), PL_FFT2_FIELD_GEAR,
                               PL_FFT2_FACT_REVERSE));
  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_STAND);
  g_assert_cmpint (game_allowance (game, WATCHER), ==, 3750);
}

/* §12.7. */
static void
test_backing_off_a_crest_draws_no_fire (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "m1a1", 10, 20);
  game_put (game, RED, "m1a1", 30, 20);
  game_lay (game, "ridge", 29.5, 0, 29.5, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, WATCHER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, scoot (game, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "11");
  game_give (game, order_with (game_move (game, WATCHER, 31, 20), PL_FFT2_FIELD_GEAR,
                               PL_FFT2_FACT_REVERSE));
  game_assert_settled (game);
}

/* §12.7. */
static void
test_a_scoot_keeps_out_of_close_combat (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "t-72b", "m1a1");

  game_place (game, MOVER, 26, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, WATCHER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, scoot (game, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 3, "11");
  game_assert_refused (game, game_move (game, WATCHER, 27.5, 20), SCOOT_INTO_ENEMY);
}

/* §12.7. */
static void
test_a_scoot_can_start_from_close_range (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "t-72b", "m1a1");

  game_place (game, MOVER, 28.8, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, WATCHER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, scoot (game, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 3, "11");
  game_assert_refused (game, game_move (game, WATCHER, 30.5, 20), SCOOT_INTO_ENEMY);
  game_assert_refused (game, game_drive (game, WATCHER, 26, 20), SCOOT_INTO_ENEMY);
  game_assert_allowed (game, game_move (game, WATCHER, 34, 20));
}

/* §12.7, §14.3. */
static void
test_infantry_that_scoot_have_moved (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "m2a2", "soviet-infantry");

  game_give (game, scoot (game, PL_FFT2_WEAPON_LAW));
  game_roll (game, HIT, 4, "1");
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_needs (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_SMALL_ARMS)),
                   ==, 4 - 2);
}

/* §12.8. It is simultaneous, and keeps the limits of the move. */
static void
test_held_fire_comes_in_the_enemys_fire_phase (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = watched (mode, "m2a2", "t-80u");

      game_mark (game, MOVER, PL_FFT2_MARKER_MOVED);
      game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
      game_assert_refused (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_GUN),
                           NOT_ON_OVERWATCH);

      game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
      game_give (game, order_with (game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN),
                                   PL_FFT2_FIELD_RANGE, PL_FFT2_FACT_LONG));
      game_roll (game, HIT, 5, "51");
      game_roll (game, PENETRATION, 6, "61111111");
      g_assert_true (game_has_duty (game, PL_FFT2_DUTY_LAST_SHOT));
      game_assert_refused (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_MISSILE),
                           MISSILE_MOVED);
      game_give (game, order_with (game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_GUN),
                                   PL_FFT2_FIELD_RANGE, PL_FFT2_FACT_LONG));
      game_roll (game, HIT, 5, "11111");
      game_end_phase (game);
      game_assert_status (game, MOVER, DESTROYED);
    }
}

/* §12.8. */
static void
test_a_hold_fire_marker_lapses (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "m2a2", "t-80u");

  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED, MOVER));
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_HOLD_FIRE));
  game_end_phase (game);
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_HOLD_FIRE));
}

/* §12.6, §15.4. */
static void
test_an_escorted_observer_is_never_offered (void)
{
  g_autoptr (Game) game = game_new ();
  int observer = game_put (game, BLUE, "fist-v", 10, 20);
  int watcher;

  game_put (game, BLUE, "us-infantry", 11, 22);
  watcher = game_put (game, RED, "t-80u", 25, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, watcher, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, observer, 13, 20));
  game_assert_settled (game);
  game_give (game, game_move (game, observer, 17, 20));
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 3, "11"); /* it leaves its escort behind at a range of 8″ */
}

static gboolean
may_scoot (Game *game, int firer, int target)
{
  PlOrder order = game_shot (game, firer, target, PL_NONE);

  game_assert_allowed (game, order);

  return game_forecast (game, order).fields[PL_FFT2_FIELD_SCOOT].n_options > 0;
}

/* §12.7. */
static void
test_a_stand_that_cannot_move_cannot_scoot (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "m113", "popgun");
  g_autoptr (Game) on_foot = watched (PL_MODE_TABLE, "m113", "soviet-infantry");

  g_assert_true (may_scoot (game, WATCHER, MOVER));
  game_mark (game, WATCHER, PL_FFT2_MARKER_STUCK);
  g_assert_false (may_scoot (game, WATCHER, MOVER));

  g_assert_true (may_scoot (on_foot, WATCHER, MOVER));
  game_mark (on_foot, WATCHER, PL_FFT2_MARKER_PINNED);
  g_assert_false (may_scoot (on_foot, WATCHER, MOVER));
}

/* §12.7. */
static void
test_a_scoot_needs_unused_overwatch_in_the_enemys_turn (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "popgun", "popgun");

  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  g_assert_false (may_scoot (game, MOVER, WATCHER));

  game_give (game, order_with (game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SHOTS, 1));
  game_roll (game, HIT, 4, "1");
  g_assert_false (may_scoot (game, WATCHER, MOVER));

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, WATCHER, PL_FFT2_MARKER_HOLD_FIRE);
  g_assert_false (may_scoot (game, WATCHER, MOVER));
}

/* §12.7. */
static void
test_a_scoot_ends_overwatch_for_every_weapon (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "m113", "soviet-infantry");

  game_give (game, scoot (game, PL_FFT2_WEAPON_LAW));
  game_roll (game, HIT, 4, "1");
  game_assert_refused (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_MAW),
                       NOT_ON_OVERWATCH);
}

/* §12.7. */
static void
test_a_scoot_may_follow_a_missile_until_the_phase_ends (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "t-80u", "m2");

  game_give (game, scoot (game, PL_FFT2_WEAPON_MISSILE));
  game_roll (game, HIT, 3, "1");
  game_assert_allowed (game, game_move (game, WATCHER, 32, 20));

  game_end_phase (game);
  game_assert_refused (game, game_move (game, WATCHER, 32, 20), NOT_MOVEMENT);
}

/* §12.7, §14.3. */
static void
test_a_scoot_counts_as_moving_until_the_stands_own_turn (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "popgun", "soviet-infantry");

  game_give (game, scoot (game, PL_FFT2_WEAPON_LAW));
  game_roll (game, HIT, 4, "1");
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_needs (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_SMALL_ARMS)),
                   ==, 4 - 2);

  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_needs (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_SMALL_ARMS)),
                   ==, 4);
}

/* §12.6. */
static void
test_a_waiting_watcher_is_asked_again_where_the_move_ends (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "m113", "t-80u");

  game_give (game, game_move (game, MOVER, 12, 20));
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 12 * PL_INCH);
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  game_assert_settled (game);
}

/* §12.6. */
static void
test_a_stand_that_was_let_pass_draws_fire_in_its_next_move (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "m113", "t-80u");

  game_give (game, game_move (game, MOVER, 11, 20));
  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_STAND);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);

  game_give (game, game_move (game, MOVER, 12, 20));
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 5, "11");
}

/* §6.1. */
static void
test_a_reversing_vehicle_shows_its_front_on_the_way (void)
{
  g_autoptr (Game) game = watched (PL_MODE_MAP, "m113", "t-80u");

  game_give (game,
             order_with (game_move (game, MOVER, 9, 20), PL_FFT2_FIELD_GEAR, PL_FFT2_FACT_REVERSE));
  game_choose (game, PL_FFT2_CHOICE_HOLD_THERE);
  g_assert_cmpint (game_stand (game, MOVER)->facing, ==, 90 * PL_DEGREE);
}

/* §12.6, §12.8. */
static void
test_firing_in_its_fire_phase_leaves_a_stand_no_shot_for_the_enemys (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "popgun", "m113");

  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_give (game, order_with (game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SHOTS, 1));
  game_roll (game, HIT, 4, "1");

  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, MOVER, WATCHER, PL_FFT2_WEAPON_GUN),
                       NOT_ON_OVERWATCH);
}

/* §5.5. */
static void
test_an_overwatch_kill_does_not_wait_for_the_victims_shot (void)
{
  g_autoptr (Game) game = watched (PL_MODE_TABLE, "popgun", "popgun");

  game_mark (game, MOVER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_shot (game, WATCHER, MOVER, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "41");
  game_roll (game, PENETRATION, 6, "61");
  game_assert_status (game, MOVER, DESTROYED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/15-overwatch-in-the-own-movement-phase",
                   test_example_15_overwatch_in_the_own_movement_phase);
  g_test_add_func ("/fft2/overwatch/the-phases-that-allow-it", test_the_phases_that_allow_it);
  g_test_add_func ("/fft2/overwatch/on-the-map-the-move-decides-the-marker",
                   test_on_the_map_the_move_decides_the_marker);
  g_test_add_func ("/fft2/overwatch/shots-can-be-saved-for-another-target",
                   test_shots_can_be_saved_for_another_target);
  g_test_add_func ("/fft2/overwatch/moving-ends-overwatch-and-a-pin-does-not",
                   test_moving_ends_overwatch_and_a_pin_does_not);
  g_test_add_func ("/fft2/overwatch/a-missile-in-the-enemys-turn-does-not-hold-a-stand-in-its-own",
                   test_a_missile_in_the_enemys_turn_does_not_hold_a_stand_in_its_own);
  g_test_add_func ("/fft2/overwatch/the-check-waits-for-the-end-of-the-phase",
                   test_the_check_waits_for_the_end_of_the_phase);
  g_test_add_func ("/fft2/overwatch/every-watcher-is-offered-in-one-question",
                   test_every_watcher_is_offered_in_one_question);
  g_test_add_func ("/fft2/overwatch/watchers-may-fire-one-after-another",
                   test_watchers_may_fire_one_after_another);
  g_test_add_func ("/fft2/overwatch/declining-a-phase-lasts-only-that-phase",
                   test_declining_a_phase_lasts_only_that_phase);
  g_test_add_func ("/fft2/overwatch/a-new-range-band-is-a-new-offer",
                   test_a_new_range_band_is_a_new_offer);
  g_test_add_func ("/fft2/overwatch/a-scoot-is-one-shot-fewer-and-half-a-move",
                   test_a_scoot_is_one_shot_fewer_and_half_a_move);
  g_test_add_func ("/fft2/overwatch/a-missile-scoots-with-its-one-shot",
                   test_a_missile_scoots_with_its_one_shot);
  g_test_add_func ("/fft2/overwatch/a-scoot-needs-an-anti-vehicle-shot-from-overwatch",
                   test_a_scoot_needs_an_anti_vehicle_shot_from_overwatch);
  g_test_add_func ("/fft2/overwatch/only-the-first-quarter-inch-back-is-safe",
                   test_only_the_first_quarter_inch_back_is_safe);
  g_test_add_func ("/fft2/overwatch/backing-off-a-crest-draws-no-fire",
                   test_backing_off_a_crest_draws_no_fire);
  g_test_add_func ("/fft2/overwatch/a-scoot-keeps-out-of-close-combat",
                   test_a_scoot_keeps_out_of_close_combat);
  g_test_add_func ("/fft2/overwatch/a-scoot-can-start-from-close-range",
                   test_a_scoot_can_start_from_close_range);
  g_test_add_func ("/fft2/overwatch/infantry-that-scoot-have-moved",
                   test_infantry_that_scoot_have_moved);
  g_test_add_func ("/fft2/overwatch/held-fire-comes-in-the-enemys-fire-phase",
                   test_held_fire_comes_in_the_enemys_fire_phase);
  g_test_add_func ("/fft2/overwatch/a-hold-fire-marker-lapses", test_a_hold_fire_marker_lapses);
  g_test_add_func ("/fft2/overwatch/an-escorted-observer-is-never-offered",
                   test_an_escorted_observer_is_never_offered);
  g_test_add_func ("/fft2/overwatch/a-stand-that-cannot-move-cannot-scoot",
                   test_a_stand_that_cannot_move_cannot_scoot);
  g_test_add_func ("/fft2/overwatch/a-scoot-needs-unused-overwatch-in-the-enemys-turn",
                   test_a_scoot_needs_unused_overwatch_in_the_enemys_turn);
  g_test_add_func ("/fft2/overwatch/a-scoot-ends-overwatch-for-every-weapon",
                   test_a_scoot_ends_overwatch_for_every_weapon);
  g_test_add_func ("/fft2/overwatch/a-scoot-may-follow-a-missile-until-the-phase-ends",
                   test_a_scoot_may_follow_a_missile_until_the_phase_ends);
  g_test_add_func ("/fft2/overwatch/a-scoot-counts-as-moving-until-the-stands-own-turn",
                   test_a_scoot_counts_as_moving_until_the_stands_own_turn);
  g_test_add_func ("/fft2/overwatch/a-waiting-watcher-is-asked-again-where-the-move-ends",
                   test_a_waiting_watcher_is_asked_again_where_the_move_ends);
  g_test_add_func ("/fft2/overwatch/a-stand-that-was-let-pass-draws-fire-in-its-next-move",
                   test_a_stand_that_was_let_pass_draws_fire_in_its_next_move);
  g_test_add_func ("/fft2/overwatch/a-reversing-vehicle-shows-its-front-on-the-way",
                   test_a_reversing_vehicle_shows_its_front_on_the_way);
  g_test_add_func ("/fft2/overwatch/firing-in-its-fire-phase-leaves-a-stand-no-shot-for-the-enemys",
                   test_firing_in_its_fire_phase_leaves_a_stand_no_shot_for_the_enemys);
  g_test_add_func ("/fft2/overwatch/an-overwatch-kill-does-not-wait-for-the-victims-shot",
                   test_an_overwatch_kill_does_not_wait_for_the_victims_shot);

  return g_test_run ();
}
