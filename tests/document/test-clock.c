/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"
#include "support/saved-copy.h"

#include "document/pl-clock.h"
#include "rules/campaign/pl-engagement.h"
#include "store/pl-bundle.h"

#define AT(seconds) ((gint64) (seconds) *G_USEC_PER_SEC)

static Game *
timed_game_new (void)
{
  Game *game = game_new ();

  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "t-72a");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game->battle->sitting.has_clock = TRUE;
  return game;
}

static void
enter (PlClock *clock, Game *game, PlFft2Phase phase, int second)
{
  game->battle->state->now.phase = (int) phase;
  pl_clock_follow (clock, &pl_fft2, game->battle, AT (second));
}

static void
test_one_minute_for_barrages_and_five_to_move (void)
{
  g_autoptr (Game) game = timed_game_new ();
  PlClock clock = { 0 };

  enter (&clock, game, PL_FFT2_PHASE_COMMAND, 100);
  g_assert_cmpint (pl_clock_remaining (&clock, AT (100)), ==, 60);
  g_assert_cmpint (pl_clock_alarm (&clock, AT (144)), ==, PL_ALARM_NONE);
  g_assert_cmpint (pl_clock_alarm (&clock, AT (145)), ==, PL_ALARM_WARNING);
  g_assert_cmpint (pl_clock_alarm (&clock, AT (160)), ==, PL_ALARM_TIME);

  enter (&clock, game, PL_FFT2_PHASE_OVERWATCH_FIRST, 170);
  g_assert_false (pl_clock_is_running (&clock));
  g_assert_cmpint (pl_clock_alarm (&clock, AT (500)), ==, PL_ALARM_NONE);

  enter (&clock, game, PL_FFT2_PHASE_MOVEMENT, 600);
  g_assert_cmpint (pl_clock_remaining (&clock, AT (610)), ==, 290);
}

static void
test_it_runs_only_when_nothing_stops_it (void)
{
  g_autoptr (Game) game = timed_game_new ();
  PlClock clock = { 0 };

  enter (&clock, game, PL_FFT2_PHASE_MOVEMENT, 0);
  pl_clock_stop (&clock, PL_STOP_FIRE, TRUE, AT (20));
  pl_clock_stop (&clock, PL_STOP_REFEREE, TRUE, AT (30));
  pl_clock_stop (&clock, PL_STOP_FIRE, FALSE, AT (40));
  g_assert_cmpint (pl_clock_remaining (&clock, AT (90)), ==, 280);

  pl_clock_stop (&clock, PL_STOP_REFEREE, FALSE, AT (100));
  g_assert_cmpint (pl_clock_remaining (&clock, AT (110)), ==, 270);
}

static void
test_a_late_time_out_is_worth_five_minutes (void)
{
  g_autoptr (Game) game = timed_game_new ();
  PlClock clock = { 0 };

  enter (&clock, game, PL_FFT2_PHASE_MOVEMENT, 0);
  pl_clock_take_time_out (&clock, &game->battle->sitting, AT (400));
  g_assert_cmpint (pl_clock_remaining (&clock, AT (400)), ==, 300);
  g_assert_cmpint (game->battle->sitting.n_time_outs[BLUE], ==, 1);
}

static void
test_undo_wins_no_time (void)
{
  g_autoptr (Game) game = timed_game_new ();
  PlClock clock = { 0 };

  enter (&clock, game, PL_FFT2_PHASE_COMMAND, 0);
  enter (&clock, game, PL_FFT2_PHASE_MOVEMENT, 50);
  enter (&clock, game, PL_FFT2_PHASE_COMMAND, 70);
  g_assert_cmpint (pl_clock_remaining (&clock, AT (70)), ==, 10);
}

static void
test_each_player_has_one_time_out (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCampaign) copy = NULL;
  const PlBattle *battle;
  PlSitting sitting;

  pl_engagement_begin (campaign, PL_MODE_TABLE, (PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
  battle = pl_campaign_open_battle (campaign);
  g_assert_cmpint (pl_clock_count_time_outs (campaign->roster, battle), ==, 1);

  pl_unit_set_player ((PlUnit *) pl_roster_find_unit (campaign->roster, 32), "Tanks");
  pl_unit_set_player ((PlUnit *) pl_roster_find_unit (campaign->roster, 59), "Rifles");
  g_assert_cmpint (pl_clock_count_time_outs (campaign->roster, battle), ==, 2);

  sitting = (PlSitting){ PL_VIEWING_IN_TURN, TRUE, TRUE, 90, 240, 120, { 0, 2 } };
  pl_campaign_open_battle (campaign)->sitting = sitting;
  copy = saved_copy (campaign);
  g_assert_cmpmem (&pl_campaign_open_battle (copy)->sitting, sizeof sitting, &sitting,
                   sizeof sitting);
  g_assert_cmpint (pl_clock_count_time_outs (copy->roster, pl_campaign_open_battle (copy)), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/clock/one-minute-for-barrages-and-five-to-move",
                   test_one_minute_for_barrages_and_five_to_move);
  g_test_add_func ("/clock/it-runs-only-when-nothing-stops-it",
                   test_it_runs_only_when_nothing_stops_it);
  g_test_add_func ("/clock/a-late-time-out-is-worth-five-minutes",
                   test_a_late_time_out_is_worth_five_minutes);
  g_test_add_func ("/clock/undo-wins-no-time", test_undo_wins_no_time);
  g_test_add_func ("/clock/each-player-has-one-time-out", test_each_player_has_one_time_out);

  return g_test_run ();
}
