/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §10.7: smoke barrages, dischargers, and what smoke does to sight and fire. */

#include "support/game.h"

#define FIRER 0
#define TARGET 1

/* They face each other from (10, 20) and (20, 20). */
static Game *
duel (const char *firer, const char *target)
{
  Game *game = game_new ();

  game_put (game, BLUE, firer, 10, 20);
  game_put (game, RED, target, 20, 20);

  return game;
}

#define OBSERVER 0
#define GUN 1
#define ENEMY 2

/* Blue's gun plots smoke on the enemy at (20, 20), and it is now due. */
static Game *
smoke_due (PlMode mode, const char *gun, PlFft2Fact ammunition, const char *enemy)
{
  Game *game = game_new ();

  game_put (game, BLUE, "fist-v", 10, 20);
  game_add_off_board (game, BLUE, gun);
  game_put (game, RED, enemy, 20, 20);
  game_put (game, RED, "truck", 70, 45);
  game_start (game, mode, PL_FFT2_PHASE_COMMAND);
  game_give (game, order_with (game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 20, 20),
                               PL_FFT2_FIELD_AMMUNITION, (int) ammunition));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);

  return game;
}

static void
land_on_the_enemy (Game *game)
{
  PlOrder order = game_landing (game);

  game_give (game,
             game->battle->state->mode == PL_MODE_MAP ? order : order_covering (order, ENEMY));
}

/* §10.1, §10.7, §10.7.2. Fire through it is at −1, or −2 if it is incendiary. */
static void
test_smoke_blinds_all_but_thermals (void)
{
  static const struct
  {
    PlFft2Token kind;
    int needs;
  } cases[] = { { PL_FFT2_TOKEN_SMOKE, 3 + 1 }, { PL_FFT2_TOKEN_INCENDIARY, 3 + 2 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel ("m1a1", "t-72b");

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_lay_smoke (game, cases[i].kind, 15, 20);
      g_assert_cmpint (game_needs (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN)), ==,
                       cases[i].needs);
      g_assert_cmpint (game_find_roll (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN),
                                       PL_FFT2_ROLL_SAVE)
                           .dice.total,
                       ==, 0);

      game_piece (game, FIRER)->type = game_type (game, "amx-10rc");
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_lay_smoke (game, cases[i].kind, 15, 20);
      game_assert_refused (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN), NO_SIGHT);
    }
}

/* §10.7.2, §13.5. */
static void
test_a_target_in_smoke_also_saves (void)
{
  g_autoptr (Game) game = duel ("m1a1", "t-72b");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 20, 20);
  game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 3 + 1, "441");
  game_roll (game, SAVE, 4, "44");
  game_assert_settled (game);
}

/* §10.7: it blocks sight just as cover does. */
static void
test_the_edge_of_smoke_can_be_seen (void)
{
  g_autoptr (Game) game = duel ("amx-10rc", "t-72b");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 20.5, 20);
  g_assert_cmpint (game_needs (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN)), ==,
                   3 + 1);
}

/* §10.7.2. */
static void
test_on_the_table_the_form_says_what_is_in_the_way (void)
{
  g_autoptr (Game) game = duel ("m1a1", "t-72b");
  PlOrder order;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  order = game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN);
  g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_SMOKE].n_options, ==, 0);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 0, 0);
  g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_SMOKE].n_options, ==, 3);
  g_assert_cmpint (game_needs (game, order), ==, 4);
  g_assert_cmpint (game_needs (game, order_with (order, PL_FFT2_FIELD_SMOKE, PL_FFT2_FACT_SMOKE)),
                   ==, 4 + 1);
  g_assert_cmpint (
      game_needs (game, order_with (order, PL_FFT2_FIELD_SMOKE, PL_FFT2_FACT_INCENDIARY)), ==,
      4 + 2);
}

/* §10.7. A 5 or 6 for the wind is rolled again. */
static void
test_a_screen_is_three_by_one_along_the_wind (void)
{
  static const struct
  {
    const char *face;
    int degrees;
  } cases[] = { { "1", 0 }, { "2", 0 }, { "3", 90 }, { "4", 90 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game =
          smoke_due (PL_MODE_MAP, "sp-155", PL_FFT2_FACT_SMOKE, "soviet-infantry");

      land_on_the_enemy (game);
      game_roll (game, WIND, 0, "5");
      game_roll (game, WIND, 0, "6");
      game_roll (game, WIND, 0, cases[i].face);
      game_assert_settled (game);
      g_assert_cmpint (game_token (game, PL_FFT2_TOKEN_SMOKE)->length, ==, 3 * PL_INCH);
      g_assert_cmpint (game_token (game, PL_FFT2_TOKEN_SMOKE)->width, ==, PL_INCH);
      g_assert_cmpint (game_token (game, PL_FFT2_TOKEN_SMOKE)->facing % (180 * PL_DEGREE), ==,
                       cases[i].degrees * PL_DEGREE);
    }
}

/* §10.7. */
static void
test_the_wind_is_rolled_once (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "sp-81-mortar", 10, 20);
  int second = game_put (game, BLUE, "sp-81-mortar", 10, 24);

  game_put (game, RED, "t-72b", 30, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, order_with (game_aim (game, PL_FFT2_ORDER_BOMBARD, first, 20, 20),
                               PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_SMOKE));
  game_roll (game, WIND, 0, "3");
  game_give (game, order_with (game_aim (game, PL_FFT2_ORDER_BOMBARD, second, 20, 24),
                               PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_SMOKE));
  game_assert_settled (game);
}

/* §10.7, §10.7.1. */
static void
test_smoke_clears_in_any_command_phase (void)
{
  static const struct
  {
    PlFft2Token kind;
    int highest;
    const char *stays, *goes;
  } cases[] = { { PL_FFT2_TOKEN_SMOKE, 1, "2", "1" },
                { PL_FFT2_TOKEN_INCENDIARY, 2, "3", "2" },
                { PL_FFT2_TOKEN_DISCHARGE, 3, "4", "3" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel ("m113", "t-72b");

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_lay_smoke (game, cases[i].kind, 15, 20);
      game_end_phase (game);
      game_roll (game, SMOKE, cases[i].highest, cases[i].stays);
      g_assert_nonnull (game_token (game, cases[i].kind));
      game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
      game_end_phase (game);
      game_roll (game, SMOKE, cases[i].highest, cases[i].goes);
      g_assert_null (game_token (game, cases[i].kind));
    }
}

/* §10.7. */
static void
test_incendiaries_attack_soft_stands (void)
{
  static const struct
  {
    const char *target;
    gboolean is_attacked;
  } cases[] = { { "soviet-infantry", TRUE }, { "truck", TRUE }, { "t-72b", FALSE } };

  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (Game) game =
            smoke_due (mode, "sp-155", PL_FFT2_FACT_INCENDIARY, cases[i].target);

        land_on_the_enemy (game);
        game_roll (game, WIND, 0, "1");
        if (cases[i].is_attacked)
          {
            game_roll (game, INCENDIARY, 4, "4");
            game_end_phase (game);
            game_roll (game, SHELLING_CHECK, 5, "4");
            game_assert_status (game, ENEMY, REMOVED);
          }
        else
          {
            game_assert_settled (game);
          }
      }
}

/* §10.7, §15.12. The chart's notes give rockets both kinds. */
static void
test_rocket_smoke_has_the_charted_size_and_no_wind (void)
{
  static const struct
  {
    PlFft2Fact ammunition;
    PlFft2Token kind;
  } cases[] = { { PL_FFT2_FACT_SMOKE, PL_FFT2_TOKEN_SMOKE },
                { PL_FFT2_FACT_INCENDIARY, PL_FFT2_TOKEN_INCENDIARY } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game =
          smoke_due (PL_MODE_MAP, "light-mrl-smoke", cases[i].ammunition, "t-72b");

      land_on_the_enemy (game);
      game_roll (game, ACCURACY, 5, "5");
      game_assert_settled (game);
      g_assert_nonnull (game_token (game, cases[i].kind));
      g_assert_cmpint (game_token (game, cases[i].kind)->length, ==, 6 * PL_INCH);
      g_assert_cmpint (game_token (game, cases[i].kind)->width, ==, 2 * PL_INCH);
    }
}

/* §10.7.2. */
static void
test_the_table_remembers_who_is_in_incendiary_smoke (void)
{
  g_autoptr (Game) game = smoke_due (PL_MODE_TABLE, "sp-155", PL_FFT2_FACT_INCENDIARY, "t-80u");

  land_on_the_enemy (game);
  game_roll (game, WIND, 0, "1");
  game_catch_up (game, 2, RED, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_needs (game, game_shot (game, ENEMY, OBSERVER, PL_FFT2_WEAPON_GUN)), ==,
                   4 + 2);
}

/* §10.7, §10.7.1. */
static void
test_on_the_table_a_stand_is_in_smoke_until_the_last_screen_clears (void)
{
  g_autoptr (Game) game = smoke_due (PL_MODE_TABLE, "sp-155", PL_FFT2_FACT_SMOKE, "t-80u");

  land_on_the_enemy (game);
  game_roll (game, WIND, 0, "1");
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_FIRE);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, ENEMY));
  game_end_phase (game);
  game_roll (game, SMOKE, 1, "2");
  game_roll (game, SMOKE, 3, "3");
  g_assert_true (game_has (game, ENEMY, PL_FFT2_MARKER_IN_SMOKE));
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_end_phase (game);
  game_roll (game, SMOKE, 1, "1");
  g_assert_false (game_has (game, ENEMY, PL_FFT2_MARKER_IN_SMOKE));
}

/* §10.7.1: the marker stays where it was put. */
static void
test_on_the_table_any_move_leaves_the_smoke_behind (void)
{
  static const int cases[] = { PL_FFT2_ORDER_MOVED, PL_FFT2_ORDER_MOVED_FAR,
                               PL_FFT2_ORDER_STRATEGIC, PL_FFT2_ORDER_WADE, PL_FFT2_ORDER_ASSAULT };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = duel ("m113", "t-72b");

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, FIRER, PL_FFT2_MARKER_IN_SMOKE);
      game_give (game, game_cover (game, cases[i], FIRER, TARGET));
      g_assert_false (game_has (game, FIRER, PL_FFT2_MARKER_IN_SMOKE));
    }
}

/* §10.7.1, §12.7. */
static void
test_on_the_table_a_scoot_leaves_the_smoke_behind (void)
{
  g_autoptr (Game) game = duel ("m113", "t-80u");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, TARGET, PL_FFT2_MARKER_IN_SMOKE);
  game_mark (game, TARGET, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, order_with (game_shot (game, TARGET, FIRER, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SCOOT, PL_FFT2_FACT_SCOOT));
  game_roll (game, HIT, 4 + 1, "1");
  g_assert_false (game_has (game, TARGET, PL_FFT2_MARKER_IN_SMOKE));
}

/* §10.7.1. Either side's may. */
static void
test_dischargers_go_off_at_the_end_of_the_phase_once (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = duel ("m1a1", "t-72b");
      int needs;

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, TARGET));
      g_assert_null (game_token (game, PL_FFT2_TOKEN_DISCHARGE));
      game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_token (game, PL_FFT2_TOKEN_DISCHARGE)->length, ==, PL_INCH);
      g_assert_cmpint (game_token (game, PL_FFT2_TOKEN_DISCHARGE)->width, ==, PL_INCH);
      needs = game_needs (game, order_with (game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN),
                                            PL_FFT2_FIELD_RANGE, PL_FFT2_FACT_SHORT));
      g_assert_cmpint (needs, ==, 3 + 1);
      g_assert_cmpint (game_find_roll (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN),
                                       PL_FFT2_ROLL_SAVE)
                           .needs.total,
                       ==, 4);
      game_assert_refused (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, TARGET), DISCHARGED);
    }
}

/* §10.7.1. */
static void
test_only_vehicles_discharge_and_only_when_overwatch_may_fire (void)
{
  g_autoptr (Game) game = duel ("m1a1", "soviet-infantry");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, FIRER), NOT_FIRE_PHASE);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, TARGET), DISCHARGED);
}

/* §10.7.1. Without thermals it neither sees nor is seen. */
static void
test_a_vehicle_is_deep_inside_its_own_smoke (void)
{
  g_autoptr (Game) game = duel ("amx-10rc", "popgun");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISCHARGE, FIRER));
  game_end_phase (game);
  g_assert_false (game_stand (game, FIRER)->spotted || game_stand (game, TARGET)->spotted);
}

/* §10.7.2. */
static void
test_smoke_that_only_touches_the_firer_spoils_its_aim (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m1a1", 10, 20);
  int target = game_put (game, RED, "t-72b", 30, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 9.2, 20);
  g_assert_cmpint (game_needs (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN)), ==,
                   4 + 1);
}

/* §10.7.2. */
static void
test_only_the_worst_screen_on_the_way_counts (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m1a1", 10, 20);
  int target = game_put (game, RED, "t-72b", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_lay_smoke (game, PL_FFT2_TOKEN_INCENDIARY, 13, 20);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 16, 20);
  g_assert_cmpint (game_needs (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN)), ==,
                   3 + 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/smoke/smoke-blinds-all-but-thermals", test_smoke_blinds_all_but_thermals);
  g_test_add_func ("/fft2/smoke/a-target-in-smoke-also-saves", test_a_target_in_smoke_also_saves);
  g_test_add_func ("/fft2/smoke/the-edge-of-smoke-can-be-seen", test_the_edge_of_smoke_can_be_seen);
  g_test_add_func ("/fft2/smoke/on-the-table-the-form-says-what-is-in-the-way",
                   test_on_the_table_the_form_says_what_is_in_the_way);
  g_test_add_func ("/fft2/smoke/a-screen-is-three-by-one-along-the-wind",
                   test_a_screen_is_three_by_one_along_the_wind);
  g_test_add_func ("/fft2/smoke/the-wind-is-rolled-once", test_the_wind_is_rolled_once);
  g_test_add_func ("/fft2/smoke/smoke-clears-in-any-command-phase",
                   test_smoke_clears_in_any_command_phase);
  g_test_add_func ("/fft2/smoke/incendiaries-attack-soft-stands",
                   test_incendiaries_attack_soft_stands);
  g_test_add_func ("/fft2/smoke/rocket-smoke-has-the-charted-size-and-no-wind",
                   test_rocket_smoke_has_the_charted_size_and_no_wind);
  g_test_add_func ("/fft2/smoke/the-table-remembers-who-is-in-incendiary-smoke",
                   test_the_table_remembers_who_is_in_incendiary_smoke);
  g_test_add_func ("/fft2/smoke/on-the-table-a-stand-is-in-smoke-until-the-last-screen-clears",
                   test_on_the_table_a_stand_is_in_smoke_until_the_last_screen_clears);
  g_test_add_func ("/fft2/smoke/on-the-table-any-move-leaves-the-smoke-behind",
                   test_on_the_table_any_move_leaves_the_smoke_behind);
  g_test_add_func ("/fft2/smoke/on-the-table-a-scoot-leaves-the-smoke-behind",
                   test_on_the_table_a_scoot_leaves_the_smoke_behind);
  g_test_add_func ("/fft2/smoke/dischargers-go-off-at-the-end-of-the-phase-once",
                   test_dischargers_go_off_at_the_end_of_the_phase_once);
  g_test_add_func ("/fft2/smoke/only-vehicles-discharge-and-only-when-overwatch-may-fire",
                   test_only_vehicles_discharge_and_only_when_overwatch_may_fire);
  g_test_add_func ("/fft2/smoke/a-vehicle-is-deep-inside-its-own-smoke",
                   test_a_vehicle_is_deep_inside_its_own_smoke);
  g_test_add_func ("/fft2/smoke/smoke-that-only-touches-the-firer-spoils-its-aim",
                   test_smoke_that_only_touches_the_firer_spoils_its_aim);
  g_test_add_func ("/fft2/smoke/only-the-worst-screen-on-the-way-counts",
                   test_only_the_worst_screen_on_the_way_counts);

  return g_test_run ();
}
