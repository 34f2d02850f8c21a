/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §15.1 to §15.7 and §15.10 to §15.12: plotted missions, from the marker to the last check. */

#include "rules/fft2/pl-barrage.h"
#include "support/game.h"

#define OBSERVER 0
#define GUN 1

/* An observer at (10, 20), and a battery that is off the table. */
static Game *
battery (const char *type, int n_guns)
{
  Game *game = game_new ();

  game_put (game, BLUE, "forward-observer", 10, 20);
  game_add_off_board (game, BLUE, type);
  for (int i = 1; i < n_guns; i++)
    game_add_mate (game);

  return game;
}

/* Plots a mission on (30, 20), and plays on until it is due. */
static void
call_for_fire (Game *game, PlMode mode)
{
  game_start (game, mode, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
}

static void
land_on (Game *game, int stand)
{
  PlOrder order = game_landing (game);

  game_give (game,
             game->battle->state->mode == PL_MODE_MAP ? order : order_covering (order, stand));
}

/* Three batteries of two 155s, and three stands in a line with its middle at (33, 20). The mission
 * is due, on a marker 3″ beyond. */
static Game *
battalion_mission (PlFft2Fact layout)
{
  Game *game = battery ("sp-155", 6);
  PlOrder order;

  for (int i = 0; i < 6; i++)
    game_piece (game, GUN + i)->assignment.battery = i / 2;
  for (int i = 0; i < 3; i++)
    game_put (game, RED, "soviet-infantry", 31 + 2 * i, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  order = order_joined (order_joined (game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 36, 20), GUN + 2),
                        GUN + 4);
  game_give (game, order_with (order_with (order, PL_FFT2_FIELD_SHEAF, PL_FFT2_FACT_DISPERSED),
                               PL_FFT2_FIELD_TEMPLATES, (int) layout));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);

  return game;
}

/* §15.3. Each stand has 2 factors. */
static void
test_a_soviet_battalion_fires_as_one (void)
{
  for (int is_massed = FALSE; is_massed <= TRUE; is_massed++)
    {
      g_autoptr (Game) game = game_new ();
      int gun;

      game_add (game, BLUE, "forward-observer");
      gun = game_add_off_board (game, BLUE, "sp-155");
      game_add_mate (game);
      for (int i = 0; i < 2; i++)
        game_piece (game, gun + i)->assignment =
            (PlAssignment){ .is_massed = is_massed, .battery = i };
      game_add (game, RED, "soviet-infantry");
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);

      g_assert_cmpint (game_forecast (game, game_order (game, PL_FFT2_ORDER_PLOT, gun)).factors, ==,
                       is_massed ? 4 : 2);
    }
}

/* §15.3, §15.6. */
static void
test_example_25_three_templates_or_one (void)
{
  g_autoptr (Game) game = battalion_mission (PL_FFT2_FACT_END_TO_END);
  g_autoptr (Game) massed = battalion_mission (PL_FFT2_FACT_SINGLE);
  PlForecast forecast = game_forecast (game, order_at (game_landing (game), 33, 20));

  g_assert_cmpint (forecast.extent.length, ==, 6 * PL_INCH);
  g_assert_cmpint (forecast.extent.width, ==, PL_INCH);
  g_assert_cmpint (forecast.factors, ==, 2);
  game_give (game, order_at (game_landing (game), 33, 20));
  for (int i = 0; i < 3; i++)
    game_roll (game, BARRAGE, 5, "1");
  game_assert_settled (game);

  forecast = game_forecast (massed, order_at (game_landing (massed), 33, 20));
  g_assert_cmpint (forecast.extent.length, ==, 2 * PL_INCH);
  g_assert_cmpint (forecast.extent.width, ==, PL_INCH);
  g_assert_cmpint (forecast.factors, ==, 6);
  game_give (massed, order_at (game_landing (massed), 33, 20));
  game_roll (massed, BARRAGE, 3, "1");
  game_assert_settled (massed);
}

/* §15.5, §15.6. Naming one gun calls on both. */
static void
test_example_26_a_battery_adds_its_factors (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = battery ("sp-155", 2);
      int target = game_put (game, RED, "t-72b", 30, 20);
      PlForecast forecast;

      call_for_fire (game, mode);
      forecast = game_forecast (game, game_landing (game));
      g_assert_cmpint (forecast.factors, ==, 4);
      g_assert_cmpint (forecast.extent.length, ==, PL_INCH);
      g_assert_cmpint (forecast.extent.width, ==, PL_INCH);
      land_on (game, target);
      game_roll (game, BARRAGE, 5, "1");
    }
}

/* §15.3. */
static void
test_templates_may_lie_side_by_side (void)
{
  g_autoptr (Game) game = battalion_mission (PL_FFT2_FACT_SIDE_BY_SIDE);

  g_assert_cmpint (game_forecast (game, game_landing (game)).extent.length, ==, 2 * PL_INCH);
  g_assert_cmpint (game_forecast (game, game_landing (game)).extent.width, ==, 3 * PL_INCH);
}

/* §15.3. */
static void
test_the_angle_is_fixed_when_plotted (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);

  game_put (game, RED, "t-72b", 30, 21.2);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, order_with (order_with (game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20),
                                           PL_FFT2_FIELD_SHEAF, PL_FFT2_FACT_DISPERSED),
                               PL_FFT2_FIELD_BEARING, 0));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_give (game, order_with (game_landing (game), PL_FFT2_FIELD_BEARING, 90));
  game_roll (game, BARRAGE, 6, "1");
}

/* §15.3 and sheet E: L-class at armour, others at armour, and soft stands in the open and in cover.
 */
static void
test_the_artillery_chart (void)
{
  static const int needs[][4] = {
    { 6, 6, 5, 6 }, { 6, 5, 4, 5 }, { 5, 4, 3, 4 }, { 5, 3, 2, 3 }, { 4, 2, 2, 2 }
  };
  g_autoptr (Game) game = game_new ();

  game_add (game, BLUE, "m1a1");
  game_add (game, RED, "m113");
  game_add (game, RED, "m113");
  game_add (game, RED, "truck");
  game_add (game, RED, "soviet-infantry");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int factors = 1; factors <= 12; factors++)
    for (int column = 0; column < 4; column++)
      {
        PlOrder order = order_covering (pl_order_make (PL_FFT2_ORDER_SHELL, BLUE), 1 + column);

        order.facts[PL_FFT2_FIELD_FACTORS] = factors;
        order.facts[PL_FFT2_FIELD_CALIBRE] = column == 0 ? PL_FFT2_FACT_LIGHT : PL_FFT2_FACT_HEAVY;
        order.facts[PL_FFT2_FIELD_SHELTER] =
            column == 2 ? PL_FFT2_FACT_IN_OPEN : PL_FFT2_FACT_IN_COVER;
        game_give (game, order);
        game_roll (game, BARRAGE, needs[MIN (factors - 1, 8) / 2][column], "1");
      }
}

/* §5.6, §15.1. */
static void
test_a_barrage_pins_or_suppresses_those_who_pass (void)
{
  static const struct
  {
    const char *target;
    int needs;
    PlFft2Marker marker;
  } cases[] = { { "soviet-infantry", 4, PL_FFT2_MARKER_PINNED },
                { "towed-105", 4, PL_FFT2_MARKER_PINNED },
                { "truck", 4, PL_FFT2_MARKER_SUPPRESSED },
                { "t-72b", 5, PL_FFT2_MARKER_SUPPRESSED } };

  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (Game) game = battery ("sp-155", 2);
        int target = game_put (game, RED, cases[i].target, 30, 20);

        call_for_fire (game, mode);
        land_on (game, target);
        game_roll (game, BARRAGE, cases[i].needs, "6");
        game_assert_settled (game);
        game_end_phase (game);
        game_roll (game, SHELLING_CHECK, 5, "5");
        game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
        g_assert_true (game_has (game, target, cases[i].marker));
      }
}

/* §3.2, §15.1, §15.3. */
static void
test_a_mission_is_plotted_in_command_and_lands_in_the_enemys_turn (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);
  PlOrder early = pl_order_make (PL_FFT2_ORDER_LAND, BLUE);

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN), NOT_COMMAND);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN), ON_MISSION);
  early.token = 0;
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, early, NO_BARRAGE);
  g_assert_false (game_has_duty (game, PL_FFT2_DUTY_BARRAGE));
  game_end_phase (game);
  g_assert_true (game_has_duty (game, PL_FFT2_DUTY_BARRAGE));
  game_give (game, early);
  g_assert_null (game_token (game, PL_FFT2_TOKEN_BARRAGE));
}

/* §15.3. */
static void
test_a_barrage_that_is_forgotten_lands_on_its_marker (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);

  game_put (game, RED, "t-72b", 30, 20);
  call_for_fire (game, PL_MODE_MAP);
  game_end_phase (game);
  game_roll (game, BARRAGE, 6, "6");
  game_roll (game, SHELLING_CHECK, 5, "5");
}

/* §15.3. */
static void
test_the_enemy_cannot_tell_a_mission_from_a_decoy (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);
  g_auto (PlView) view = { 0 };
  PlToken decoy;

  game_put (game, RED, "t-72b", 30, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20));
  game_give (game, order_at (pl_order_make (PL_FFT2_ORDER_DECOY, BLUE), 30, 20));
  view = pl_view_make (&game->battle->setting, game->battle->state, RED);
  decoy = view.state->tokens[1];
  decoy.number = view.state->tokens[0].number;
  g_assert_cmpmem (&decoy, sizeof decoy, &view.state->tokens[0], sizeof decoy);
}

/* §15.3. */
static void
test_three_decoys_anywhere_and_none_lands (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);
  PlOrder decoy = order_at (pl_order_make (PL_FFT2_ORDER_DECOY, BLUE), 30, 20);

  game_put (game, RED, "t-72b", 30, 20);
  game_lay (game, "ridge", 20, 0, 20, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  for (int i = 0; i < 3; i++)
    game_give (game, decoy);
  game_assert_refused (game, decoy, DECOYS);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_COMMAND);
  g_assert_null (game_token (game, PL_FFT2_TOKEN_BARRAGE));
  game_assert_allowed (game, decoy);
}

/* §15.3, §15.7. Guns off the table reach all of it. */
static void
test_the_observer_must_see_the_marker (void)
{
  g_autoptr (Game) game = battery ("towed-81-mortar", 1);

  game_put (game, RED, "t-72b", 30, 20);
  game_lay (game, "town", 20, 10, 25, 22);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20), NO_OBSERVER);
  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 70, 47));
}

/* §10.3, §15.3. */
static void
test_a_marker_can_go_on_an_enemy_at_the_edge_of_a_town (void)
{
  g_autoptr (Game) game = game_new ();
  int gun = game_add_off_board (game, BLUE, "sp-155");

  game_put (game, BLUE, "fist-v", 26, 20);
  game_put (game, RED, "t-72b", 30.5, 20);
  game_lay (game, "town", 30, 10, 40, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_assert_allowed (game, game_aim (game, PL_FFT2_ORDER_PLOT, gun, 30.9, 20));
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_PLOT, gun, 30.9, 22), NO_OBSERVER);
}

/* §15.3, §15.4. */
static void
test_each_observer_and_each_unit_calls_one_mission (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = battery ("sp-155", 1);
      int second = game_add_off_board (game, BLUE, "sp-155");
      int third = game_add_off_board (game, BLUE, "sp-155");

      game_put (game, BLUE, "m1a1", 10, 30);
      game_put_mate (game, 10, 32);
      game_put (game, RED, "t-72b", 60, 20);
      game_start (game, mode, PL_FFT2_PHASE_COMMAND);
      game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20));
      game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, second, 30, 20));
      game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_PLOT, third, 30, 20), NO_OBSERVER);
    }
}

/* §15.3. */
static void
test_a_mission_is_all_of_one_type (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);
  int other = game_add_off_board (game, BLUE, "sp-105");

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, order_joined (game_order (game, PL_FFT2_ORDER_PLOT, GUN), other),
                       MIXED_GUNS);
}

/* §15.3. */
static void
test_correction_is_up_to_six_inches_and_in_sight (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);

  game_put (game, RED, "t-72b", 60, 40);
  game_lay (game, "town", 28, 22, 35, 30);
  call_for_fire (game, PL_MODE_MAP);
  game_assert_allowed (game, order_at (game_landing (game), 36, 20));
  game_assert_refused (game, order_at (game_landing (game), 36.1, 20), TOO_FAR_OFF);
  game_assert_refused (game, order_at (game_landing (game), 30, 24), UNOBSERVED);
}

/* §15.3. */
static void
test_no_correction_without_sight_of_the_marker (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);

  game_put (game, RED, "t-72b", 60, 40);
  call_for_fire (game, PL_MODE_MAP);
  game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 28, 20);
  game_assert_refused (game, order_at (game_landing (game), 26, 20), UNOBSERVED);
  game_assert_allowed (game, game_landing (game));
}

/* §15.3. */
static void
test_a_lost_observer_can_neither_correct_nor_cancel (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = battery ("sp-155", 1);
      PlOrder cancel = pl_order_make (PL_FFT2_ORDER_CANCEL, BLUE);

      game_put (game, BLUE, "truck", 5, 5);
      game_put (game, RED, "t-72b", 60, 40);
      call_for_fire (game, mode);
      g_assert_cmpint (game_forecast (game, game_landing (game)).leeway, ==, 6 * PL_INCH);
      game_set_status (game, OBSERVER, PL_STATUS_DESTROYED);
      cancel.token = game_landing (game).token;
      game_assert_refused (game, cancel, OBSERVER_LOST);
      g_assert_cmpint (game_forecast (game, game_landing (game)).leeway, ==, 0);
      if (mode == PL_MODE_MAP)
        game_assert_refused (game, order_at (game_landing (game), 31, 20), OBSERVER_LOST);
      game_assert_allowed (game, game_landing (game));
    }
}

/* §15.4. */
static void
test_a_units_observer_lives_while_any_of_it_does (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "t-72b", 10, 20);
  int gun;

  game_put_mate (game, 10, 22);
  game_put_mate (game, 10, 24);
  gun = game_add_off_board (game, BLUE, "sp-155");
  game_put (game, RED, "t-72b", 60, 40);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, gun, 30, 20));
  game_set_status (game, first, PL_STATUS_DESTROYED);
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_assert_allowed (game, order_at (game_landing (game), 33, 20));
}

/* §15.3, §15.11. */
static void
test_a_cancelled_mission_does_nothing_and_risks_nothing (void)
{
  g_autoptr (Game) game = battery ("towed-155", 1);
  PlOrder cancel = pl_order_make (PL_FFT2_ORDER_CANCEL, BLUE);

  game_put (game, RED, "t-72b", 30, 20);
  call_for_fire (game, PL_MODE_MAP);
  cancel.token = game_landing (game).token;
  game_give (game, cancel);
  game_end_phase (game);
  game_assert_settled (game);

  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 50, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_give (game, game_landing (game));
  game_roll (game, COUNTERBATTERY, 5, "1");
}

/* §15.3. */
static void
test_friends_under_the_template_are_hit_too (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);

  game_put (game, BLUE, "truck", 30.9, 20);
  game_put (game, RED, "t-72b", 60, 40);
  call_for_fire (game, PL_MODE_MAP);
  g_assert_cmpint (game_forecast (game, game_landing (game)).caution.reason, ==,
                   PL_FFT2_REFUSAL_FRIENDS);
  game_give (game, game_landing (game));
  game_roll (game, BARRAGE, 4, "1");
}

/* §15.4. */
static void
test_an_escorted_observer_is_not_shelled (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);

  game_put (game, RED, "fist-v", 30, 20);
  game_put (game, RED, "t-72b", 34, 20);
  call_for_fire (game, PL_MODE_MAP);
  game_give (game, game_landing (game));
  game_assert_settled (game);
}

/* §12.10, §15.3. */
static void
test_passengers_share_their_carriers_fate (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);
  int carrier = game_put (game, RED, "m113", 30, 20);
  int rider = game_add_passenger (game, carrier, "soviet-infantry");

  call_for_fire (game, PL_MODE_MAP);
  game_give (game, game_landing (game));
  game_roll (game, BARRAGE, 5, "5");
  game_end_phase (game);
  game_roll (game, SHELLING_CHECK, 5, "4");
  game_assert_status (game, rider, REMOVED);
}

/* §5.6. It gets no +2 unless both were L-class. */
static void
test_two_missions_cause_one_check (void)
{
  g_autoptr (Game) game = battery ("sp-105", 1);
  int heavy = game_add_off_board (game, BLUE, "sp-155");

  game_put (game, BLUE, "forward-observer", 10, 30);
  game_put (game, RED, "t-72b", 30, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20));
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, heavy, 30, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_end_phase (game);
  game_roll (game, BARRAGE, 6, "6");
  game_roll (game, BARRAGE, 6, "6");
  game_roll (game, SHELLING_CHECK, 5, "5");
  game_assert_settled (game);
}

/* §15.3. */
static void
test_on_the_table_mixed_cover_is_asked_stand_by_stand (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);
  int first = game_add (game, RED, "soviet-infantry");
  int second = game_add_mate (game);

  call_for_fire (game, PL_MODE_TABLE);
  game_give (game, order_with (order_covering (order_covering (game_landing (game), first), second),
                               PL_FFT2_FIELD_SHELTER, PL_FFT2_FACT_MIXED));
  game_choose (game, PL_FFT2_CHOICE_IN_COVER);
  game_roll (game, BARRAGE, 5, "1");
  game_choose (game, PL_FFT2_CHOICE_IN_OPEN);
  game_roll (game, BARRAGE, 4, "1");
}

/* §15.7, §15.8. It then has no direct fire. */
static void
test_a_gun_on_the_table_observes_for_itself_within_its_range (void)
{
  g_autoptr (Game) game = game_new ();
  int mortar = game_put (game, BLUE, "sp-81-mortar", 10, 20);
  int howitzer = game_put (game, BLUE, "sp-155", 10, 30);
  int target = game_put (game, RED, "m113", 16, 30);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_PLOT, mortar, 41, 20), OUT_OF_RANGE);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, mortar, 40, 20));
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, howitzer, 60, 20));
  game_catch_up (game, 1, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, howitzer, target, PL_FFT2_WEAPON_GUN), ON_MISSION);
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, howitzer, 16, 30), ON_MISSION);
}

/* §15.10. */
static void
test_an_unspotted_stand_is_caught_half_the_time (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = battery ("sp-155", 2);
      int first = game_put (game, RED, "soviet-infantry", 30.5, 19.5);
      int second = game_put_mate (game, 30.5, 20.5);
      PlOrder order;

      game_lay (game, "light-woods", 30.1, 10, 40, 30);
      call_for_fire (game, mode);
      order = order_with (
          order_with (game_landing (game), PL_FFT2_FIELD_SPOTTED, PL_FFT2_FACT_UNSPOTTED),
          PL_FFT2_FIELD_SHELTER, PL_FFT2_FACT_IN_COVER);
      game_give (game, order_covering (order_covering (order, first), second));
      game_roll (game, UNSPOTTED, 3, "4");
      game_roll (game, UNSPOTTED, 3, "3");
      game_roll (game, BARRAGE, 5, "1");
      game_assert_settled (game);
    }
}

/* §15.10. */
static void
test_a_spotted_stand_wholly_covered_gives_the_rest_away (void)
{
  for (int is_wholly = FALSE; is_wholly <= TRUE; is_wholly++)
    {
      g_autoptr (Game) game = battery ("light-mrl", 1);

      game_put (game, RED, "soviet-infantry", 31.5, 20);
      game_put (game, RED, "t-72b", is_wholly ? 29.5 : 28.5, 20);
      game_lay (game, "light-woods", 31, 10, 40, 30);
      call_for_fire (game, PL_MODE_MAP);
      game_give (game, game_landing (game));
      game_roll (game, ACCURACY, 5, "5");
      if (!is_wholly)
        game_roll (game, UNSPOTTED, 3, "1");
      game_roll (game, BARRAGE, 5, "1");
    }
}

/* Blue fires in this turn, and the mission lands on nobody. */
static void
fire_in_turn (Game *game, int turn)
{
  while (game->battle->state->now.turn < turn)
    game_end_phase (game);
  game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_give (game, game_landing (game));
}

/* §15.11. Each stand rolls. */
static void
test_self_propelled_guns_risk_only_a_second_turn_running (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);

  game_add (game, RED, "t-72b");
  game->scenario->turns = 4;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  fire_in_turn (game, 1);
  game_assert_settled (game);
  fire_in_turn (game, 3);
  game_assert_settled (game);
  fire_in_turn (game, 4);
  game_roll (game, COUNTERBATTERY, 5, "4");
  game_roll (game, COUNTERBATTERY, 5, "5");
  game_assert_status (game, GUN, IN_PLAY);
  game_assert_status (game, GUN + 1, DESTROYED);
}

/* §15.11. */
static void
test_towed_guns_are_always_at_risk (void)
{
  g_autoptr (Game) game = battery ("towed-155", 1);

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  fire_in_turn (game, 1);
  game_roll (game, COUNTERBATTERY, 5, "4");
  fire_in_turn (game, 2);
  game_roll (game, COUNTERBATTERY, 3, "3");
  game_assert_status (game, GUN, DESTROYED);
}

/* §3.2, §15.11. Their missions land in the next game turn. */
static void
test_the_defenders_guns_count_their_turns_too (void)
{
  g_autoptr (Game) game = game_new ();
  int gun;

  game_add (game, BLUE, "t-72b");
  game_add (game, RED, "forward-observer");
  gun = game_add_off_board (game, RED, "sp-155");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int turn = 2; turn <= 3; turn++)
    {
      game_skip_to (game, RED, PL_FFT2_PHASE_COMMAND);
      g_assert_cmpint (
          game_forecast (game, game_order (game, PL_FFT2_ORDER_PLOT, gun)).caution.reason, ==,
          turn == 3 ? PL_FFT2_REFUSAL_COUNTERBATTERY : PL_REFUSAL_NONE);
      game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, gun));
      game_skip_to (game, BLUE, PL_FFT2_PHASE_ARTILLERY);
      g_assert_cmpint (game->battle->state->now.turn, ==, turn);
      game_give (game, game_landing (game));
    }
  game_roll (game, COUNTERBATTERY, 5, "1");
}

/* §15.9, §15.11. */
static void
test_a_battalions_mortars_draw_no_counterbattery_fire (void)
{
  g_autoptr (Game) game = battery ("towed-81-mortar", 1);

  game_add (game, RED, "t-72b");
  game_piece (game, GUN)->assignment.is_organic = TRUE;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  fire_in_turn (game, 1);
  game_assert_settled (game);
}

/* §15.12. Here it is 4″ to the south. */
static void
test_rockets_that_fail_their_check_scatter (void)
{
  g_autoptr (Game) game = battery ("heavy-mrl", 1);
  int bystander;

  game_put (game, RED, "t-72b", 30, 20);
  bystander = game_put (game, RED, "t-72b", 30, 24);
  call_for_fire (game, PL_MODE_MAP);
  game_give (game, game_landing (game));
  game_roll (game, ACCURACY, 5, "4");
  game_roll (game, SCATTER, 0, "4");
  game_roll (game, DIRECTION, 0, "6");
  game_roll (game, BARRAGE, 3, "3");
  game_assert_settled (game);
  g_assert_true (game_has (game, bystander, PL_FFT2_MARKER_SHELLED));
}

/* §15.12. */
static void
test_on_the_table_scattered_rockets_are_landed_again (void)
{
  g_autoptr (Game) game = battery ("heavy-mrl", 1);
  int target = game_add (game, RED, "t-72b");

  call_for_fire (game, PL_MODE_TABLE);
  land_on (game, target);
  game_roll (game, ACCURACY, 5, "4");
  game_roll (game, SCATTER, 0, "1");
  game_roll (game, DIRECTION, 0, "3");
  game_assert_settled (game);
  land_on (game, target);
  game_roll (game, BARRAGE, 3, "1");
  g_assert_null (game_token (game, PL_FFT2_TOKEN_BARRAGE));
}

/* §15.12. */
static void
test_rockets_check_at_the_quality_of_the_rest_of_the_force (void)
{
  g_autoptr (Game) game = battery ("heavy-mrl", 1);

  game_add (game, RED, "t-72b");
  game_piece (game, OBSERVER)->quality = PL_QUALITY_VETERAN;
  game_piece (game, GUN)->quality = PL_QUALITY_GREEN;
  call_for_fire (game, PL_MODE_TABLE);
  game_give (game, game_landing (game));
  game_roll (game, ACCURACY, 4, "4");
}

/* §15.6, §15.12. */
static void
test_rockets_have_two_shapes_for_each_sheaf (void)
{
  static const struct
  {
    PlFft2Fact sheaf, shape;
    int factors;
    PlExtent extent;
  } cases[] = {
    { PL_FFT2_FACT_CONVERGED, PL_FFT2_FACT_SQUARE, 3, { 3000, 3000 } },
    { PL_FFT2_FACT_CONVERGED, PL_FFT2_FACT_OBLONG, 3, { 6000, 1500 } },
    { PL_FFT2_FACT_DISPERSED, PL_FFT2_FACT_SQUARE, 1, { 6000, 6000 } },
    { PL_FFT2_FACT_DISPERSED, PL_FFT2_FACT_OBLONG, 1, { 12000, 3000 } },
  };
  g_autoptr (Game) game = battery ("light-mrl", 1);

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlForecast forecast =
          game_forecast (game, order_with (order_with (game_order (game, PL_FFT2_ORDER_PLOT, GUN),
                                                       PL_FFT2_FIELD_SHEAF, (int) cases[i].sheaf),
                                           PL_FFT2_FIELD_TEMPLATES, (int) cases[i].shape));

      g_assert_cmpint (forecast.factors, ==, cases[i].factors);
      g_assert_cmpmem (&forecast.extent, sizeof (PlExtent), &cases[i].extent, sizeof (PlExtent));
    }
}

/* §15.12, and the note to the chart. */
static void
test_rockets_fire_once_in_a_game (void)
{
  g_autoptr (Game) game = battery ("light-mrl", 1);

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  fire_in_turn (game, 1);
  game_roll (game, ACCURACY, 5, "5");
  game_assert_settled (game);
  game_catch_up (game, 3, BLUE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN), ROCKETS_SPENT);
}

/* §15.11, §15.12. */
static void
test_catching_up_counts_a_mission_as_fired (void)
{
  g_autoptr (Game) game = battery ("light-mrl", 1);

  game_add (game, RED, "t-72b");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_COMMAND);
  g_assert_null (game_token (game, PL_FFT2_TOKEN_BARRAGE));
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN), ROCKETS_SPENT);

  game_piece (game, GUN)->type = game_type (game, "sp-155");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_COMMAND);
  fire_in_turn (game, 2);
  game_roll (game, COUNTERBATTERY, 5, "1");
}

/* §15.3. */
static void
test_a_stand_under_two_templates_rolls_once (void)
{
  g_autoptr (Game) game = battalion_mission (PL_FFT2_FACT_END_TO_END);

  game_give (game, order_at (game_landing (game), 34, 20));
  for (int i = 0; i < 3; i++)
    game_roll (game, BARRAGE, 5, "1");
  game_assert_settled (game);
}

/* §7.5, §7.13, §7.14. */
static void
test_lines_and_banks_are_no_cover_from_a_barrage (void)
{
  static const char *const cases[] = { "ridge", "stream", "ford", "river" };
  g_autoptr (Game) game = game_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (pl_barrage_cover_of (
                         pl_tables_terrain (game->ratings->tables, game_terrain (game, cases[i]))),
                     ==, PL_COVER_NONE);
}

/* §15.3. */
static void
test_templates_side_by_side_are_no_longer_than_one (void)
{
  g_autoptr (Game) game = battalion_mission (PL_FFT2_FACT_SIDE_BY_SIDE);

  g_assert_cmpint (game_forecast (game, order_at (game_landing (game), 33, 20)).n_victims, ==, 1);
}

/* §15.4, §15.10. */
static void
test_an_escorted_and_unspotted_observer_is_not_safe_from_its_own_guns (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);

  game_put (game, BLUE, "m1a1", 10, 22);
  game_put (game, RED, "truck", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  game_give (game, game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 10, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_give (game, game_landing (game));
  game_roll (game, BARRAGE, 5, "1");
}

/* §15.3. */
static void
test_passengers_are_not_rolled_for (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);
  int carrier = game_add (game, RED, "m113");
  int rider = game_add_passenger (game, carrier, "soviet-infantry");

  call_for_fire (game, PL_MODE_TABLE);
  game_give (game, order_covering (order_covering (game_landing (game), carrier), rider));
  game_roll (game, BARRAGE, 6, "1");
  game_assert_settled (game);
}

/* §15.3. */
static void
test_an_entrenchment_marker_is_cover (void)
{
  static const PlFft2Marker cases[] = { PL_FFT2_MARKER_HASTY_WORKS,
                                        PL_FFT2_MARKER_DELIBERATE_WORKS };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = battery ("sp-155", 1);
      int target = game_add (game, RED, "soviet-infantry");

      call_for_fire (game, PL_MODE_TABLE);
      game_mark (game, target, cases[i]);
      land_on (game, target);
      game_roll (game, BARRAGE, 6, "1");
    }
}

/* §15.5. */
static void
test_a_gun_lost_before_the_barrage_adds_no_factors (void)
{
  g_autoptr (Game) game = battery ("sp-155", 2);

  game_add (game, RED, "truck");
  call_for_fire (game, PL_MODE_TABLE);
  game_set_status (game, GUN, PL_STATUS_DESTROYED);
  g_assert_cmpint (game_forecast (game, game_landing (game)).factors, ==, 2);
}

/* §4.6, §15.12. */
static void
test_a_launcher_fires_alone_and_only_what_it_carries (void)
{
  static const struct
  {
    const char *launcher;
    PlFft2Fact wanted, fired;
  } cases[] = { { "light-mrl", PL_FFT2_FACT_SMOKE, PL_FFT2_FACT_HIGH_EXPLOSIVE },
                { "light-mrl-smoke", PL_FFT2_FACT_HIGH_EXPLOSIVE, PL_FFT2_FACT_SMOKE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = battery (cases[i].launcher, 2);
      PlForecast forecast;

      game_add (game, RED, "truck");
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
      forecast = game_forecast (game, order_with (game_order (game, PL_FFT2_ORDER_PLOT, GUN),
                                                  PL_FFT2_FIELD_AMMUNITION, (int) cases[i].wanted));
      g_assert_cmpint (forecast.n_actors, ==, 1);
      g_assert_cmpint (forecast.fields[PL_FFT2_FIELD_AMMUNITION].value, ==, cases[i].fired);
    }
}

/* §9.6, §15.8. */
static void
test_a_self_propelled_gun_with_a_mission_may_move_but_not_watch (void)
{
  g_autoptr (Game) game = game_new ();
  int gun = game_add (game, BLUE, "sp-155");

  game_add (game, RED, "truck");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_mark (game, gun, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, gun));
  g_assert_false (game_has (game, gun, PL_FFT2_MARKER_OVERWATCH));

  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_MOVED, gun));
}

/* §15.3. */
static void
test_decoys_are_placed_only_in_a_sides_own_command_phase (void)
{
  g_autoptr (Game) game = battery ("sp-155", 1);

  game_add (game, RED, "truck");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, pl_order_make (PL_FFT2_ORDER_DECOY, RED), NOT_COMMAND);

  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, pl_order_make (PL_FFT2_ORDER_DECOY, BLUE), NOT_COMMAND);
}

/* §15.4. */
static void
test_neither_a_lone_stand_nor_another_battery_can_call_for_fire (void)
{
  g_autoptr (Game) game = game_new ();
  int gun = game_add_off_board (game, BLUE, "sp-155");

  game_add (game, BLUE, "m1a1");
  game_add (game, BLUE, "sp-105");
  game_add_mate (game);
  game_add (game, RED, "truck");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PLOT, gun), NO_OBSERVER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/25-three-templates-or-one",
                   test_example_25_three_templates_or_one);
  g_test_add_func ("/fft2/example/26-a-battery-adds-its-factors",
                   test_example_26_a_battery_adds_its_factors);
  g_test_add_func ("/fft2/artillery/templates-may-lie-side-by-side",
                   test_templates_may_lie_side_by_side);
  g_test_add_func ("/fft2/artillery/the-angle-is-fixed-when-plotted",
                   test_the_angle_is_fixed_when_plotted);
  g_test_add_func ("/fft2/artillery/the-artillery-chart", test_the_artillery_chart);
  g_test_add_func ("/fft2/artillery/a-marker-can-go-on-an-enemy-at-the-edge-of-a-town",
                   test_a_marker_can_go_on_an_enemy_at_the_edge_of_a_town);
  g_test_add_func ("/fft2/artillery/a-barrage-pins-or-suppresses-those-who-pass",
                   test_a_barrage_pins_or_suppresses_those_who_pass);
  g_test_add_func ("/fft2/artillery/a-mission-is-plotted-in-command-and-lands-in-the-enemys-turn",
                   test_a_mission_is_plotted_in_command_and_lands_in_the_enemys_turn);
  g_test_add_func ("/fft2/artillery/a-barrage-that-is-forgotten-lands-on-its-marker",
                   test_a_barrage_that_is_forgotten_lands_on_its_marker);
  g_test_add_func ("/fft2/artillery/the-enemy-cannot-tell-a-mission-from-a-decoy",
                   test_the_enemy_cannot_tell_a_mission_from_a_decoy);
  g_test_add_func ("/fft2/artillery/three-decoys-anywhere-and-none-lands",
                   test_three_decoys_anywhere_and_none_lands);
  g_test_add_func ("/fft2/artillery/the-observer-must-see-the-marker",
                   test_the_observer_must_see_the_marker);
  g_test_add_func ("/fft2/artillery/each-observer-and-each-unit-calls-one-mission",
                   test_each_observer_and_each_unit_calls_one_mission);
  g_test_add_func ("/fft2/artillery/a-mission-is-all-of-one-type",
                   test_a_mission_is_all_of_one_type);
  g_test_add_func ("/fft2/artillery/correction-is-up-to-six-inches-and-in-sight",
                   test_correction_is_up_to_six_inches_and_in_sight);
  g_test_add_func ("/fft2/artillery/no-correction-without-sight-of-the-marker",
                   test_no_correction_without_sight_of_the_marker);
  g_test_add_func ("/fft2/artillery/a-lost-observer-can-neither-correct-nor-cancel",
                   test_a_lost_observer_can_neither_correct_nor_cancel);
  g_test_add_func ("/fft2/artillery/a-units-observer-lives-while-any-of-it-does",
                   test_a_units_observer_lives_while_any_of_it_does);
  g_test_add_func ("/fft2/artillery/a-cancelled-mission-does-nothing-and-risks-nothing",
                   test_a_cancelled_mission_does_nothing_and_risks_nothing);
  g_test_add_func ("/fft2/artillery/friends-under-the-template-are-hit-too",
                   test_friends_under_the_template_are_hit_too);
  g_test_add_func ("/fft2/artillery/an-escorted-observer-is-not-shelled",
                   test_an_escorted_observer_is_not_shelled);
  g_test_add_func ("/fft2/artillery/passengers-share-their-carriers-fate",
                   test_passengers_share_their_carriers_fate);
  g_test_add_func ("/fft2/artillery/two-missions-cause-one-check",
                   test_two_missions_cause_one_check);
  g_test_add_func ("/fft2/artillery/on-the-table-mixed-cover-is-asked-stand-by-stand",
                   test_on_the_table_mixed_cover_is_asked_stand_by_stand);
  g_test_add_func ("/fft2/artillery/a-gun-on-the-table-observes-for-itself-within-its-range",
                   test_a_gun_on_the_table_observes_for_itself_within_its_range);
  g_test_add_func ("/fft2/artillery/an-unspotted-stand-is-caught-half-the-time",
                   test_an_unspotted_stand_is_caught_half_the_time);
  g_test_add_func ("/fft2/artillery/a-spotted-stand-wholly-covered-gives-the-rest-away",
                   test_a_spotted_stand_wholly_covered_gives_the_rest_away);
  g_test_add_func ("/fft2/artillery/self-propelled-guns-risk-only-a-second-turn-running",
                   test_self_propelled_guns_risk_only_a_second_turn_running);
  g_test_add_func ("/fft2/artillery/towed-guns-are-always-at-risk",
                   test_towed_guns_are_always_at_risk);
  g_test_add_func ("/fft2/artillery/the-defenders-guns-count-their-turns-too",
                   test_the_defenders_guns_count_their_turns_too);
  g_test_add_func ("/fft2/artillery/a-battalions-mortars-draw-no-counterbattery-fire",
                   test_a_battalions_mortars_draw_no_counterbattery_fire);
  g_test_add_func ("/fft2/artillery/rockets-that-fail-their-check-scatter",
                   test_rockets_that_fail_their_check_scatter);
  g_test_add_func ("/fft2/artillery/on-the-table-scattered-rockets-are-landed-again",
                   test_on_the_table_scattered_rockets_are_landed_again);
  g_test_add_func ("/fft2/artillery/rockets-check-at-the-quality-of-the-rest-of-the-force",
                   test_rockets_check_at_the_quality_of_the_rest_of_the_force);
  g_test_add_func ("/fft2/artillery/rockets-have-two-shapes-for-each-sheaf",
                   test_rockets_have_two_shapes_for_each_sheaf);
  g_test_add_func ("/fft2/artillery/rockets-fire-once-in-a-game", test_rockets_fire_once_in_a_game);
  g_test_add_func ("/fft2/artillery/catching-up-counts-a-mission-as-fired",
                   test_catching_up_counts_a_mission_as_fired);
  g_test_add_func ("/fft2/artillery/a-stand-under-two-templates-rolls-once",
                   test_a_stand_under_two_templates_rolls_once);

  g_test_add_func ("/fft2/artillery/a-soviet-battalion-fires-as-one",
                   test_a_soviet_battalion_fires_as_one);
  g_test_add_func ("/fft2/artillery/lines-and-banks-are-no-cover-from-a-barrage",
                   test_lines_and_banks_are_no_cover_from_a_barrage);
  g_test_add_func ("/fft2/artillery/templates-side-by-side-are-no-longer-than-one",
                   test_templates_side_by_side_are_no_longer_than_one);
  g_test_add_func (
      "/fft2/artillery/an-escorted-and-unspotted-observer-is-not-safe-from-its-own-guns",
      test_an_escorted_and_unspotted_observer_is_not_safe_from_its_own_guns);
  g_test_add_func ("/fft2/artillery/passengers-are-not-rolled-for",
                   test_passengers_are_not_rolled_for);
  g_test_add_func ("/fft2/artillery/an-entrenchment-marker-is-cover",
                   test_an_entrenchment_marker_is_cover);
  g_test_add_func ("/fft2/artillery/a-gun-lost-before-the-barrage-adds-no-factors",
                   test_a_gun_lost_before_the_barrage_adds_no_factors);
  g_test_add_func ("/fft2/artillery/a-launcher-fires-alone-and-only-what-it-carries",
                   test_a_launcher_fires_alone_and_only_what_it_carries);
  g_test_add_func ("/fft2/artillery/a-self-propelled-gun-with-a-mission-may-move-but-not-watch",
                   test_a_self_propelled_gun_with_a_mission_may_move_but_not_watch);
  g_test_add_func ("/fft2/artillery/decoys-are-placed-only-in-a-sides-own-command-phase",
                   test_decoys_are_placed_only_in_a_sides_own_command_phase);
  g_test_add_func ("/fft2/artillery/neither-a-lone-stand-nor-another-battery-can-call-for-fire",
                   test_neither_a_lone_stand_nor_another_battery_can_call_for_fire);

  return g_test_run ();
}
