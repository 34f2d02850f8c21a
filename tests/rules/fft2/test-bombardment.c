/* SPDX-License-Identifier: GPL-3.0-or-later */

/* §13.10 and §15.7 to §15.9: direct HE, mortars, and guns that see their target. */

#include "support/game.h"

#define FIRER 0
#define TARGET 1

/* They face each other from (10, 20) and (@x, 20). */
static Game *
field (const char *firer, const char *target, double x)
{
  Game *game = game_new ();

  game_put (game, BLUE, firer, 10, 20);
  game_put (game, RED, target, x, 20);

  return game;
}

/* In either way of playing. */
static PlOrder
bombard (Game *game, int firer, int target)
{
  PlOrder order = game_cover (game, PL_FFT2_ORDER_BOMBARD, firer, target);

  order.to = game_stand (game, target)->at;

  return order;
}

/* §15.2, §15.8. It is all of the tank's fire, and quality adds nothing. */
static void
test_example_27_a_tank_fires_direct_he (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("m1a1", "soviet-infantry", 20);
      PlForecast forecast;

      game_piece (game, FIRER)->quality = PL_QUALITY_ELITE;
      game_start (game, mode, PL_FFT2_PHASE_FIRE);
      forecast = game_forecast (game, bombard (game, FIRER, TARGET));
      g_assert_cmpint (forecast.factors, ==, 3);
      g_assert_true (forecast.is_light);
      g_assert_cmpint (forecast.extent.length, ==, PL_INCH);
      g_assert_cmpint (forecast.extent.width, ==, PL_INCH);

      game_give (game, bombard (game, FIRER, TARGET));
      game_roll (game, BARRAGE, 4, "4");
      game_assert_refused (game, game_shot (game, FIRER, TARGET, PL_NONE), ALREADY_FIRED);
      game_assert_refused (game, bombard (game, FIRER, TARGET), ALREADY_FIRED);
      game_end_phase (game);
      game_roll (game, SHELLING_CHECK, 5, "5");
      g_assert_true (game_has (game, TARGET, PL_FFT2_MARKER_PINNED));
      g_assert_false (game_has (game, FIRER, PL_FFT2_MARKER_OVERWATCH));
    }
}

/* §15.8: a rate of fire of 3 or less, and a penetration of 4 or more. */
static void
test_direct_he_needs_a_slow_big_gun (void)
{
  static const struct
  {
    const char *firer;
    int factors;
  } cases[] = { { "t-80u", 2 },  { "bmp-3", 1 }, { "m2a2", 0 },
                { "popgun", 0 }, { "m901", 0 },  { "us-infantry", 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].firer, "soviet-infantry", 14);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      if (cases[i].factors == 0)
        game_assert_refused (game, bombard (game, FIRER, TARGET), NO_ARTILLERY);
      else
        g_assert_cmpint (game_forecast (game, bombard (game, FIRER, TARGET)).factors, ==,
                         cases[i].factors);
    }
}

/* §12.5, §15.8. */
static void
test_direct_he_is_bound_by_range_movement_and_phase (void)
{
  g_autoptr (Game) game = field ("jagdpanzer", "truck", 27.1);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, bombard (game, FIRER, TARGET), OUT_OF_RANGE);
  game_place (game, TARGET, 27, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, bombard (game, FIRER, TARGET));
  game_assert_refused (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, FIRER, 20, 20), NO_TARGET);
  game_mark (game, FIRER, PL_FFT2_MARKER_MOVED_FAR);
  game_assert_refused (game, bombard (game, FIRER, TARGET), MOVED_TOO_FAR);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, FIRER, PL_FFT2_MARKER_OVERWATCH);
  game_assert_refused (game, bombard (game, FIRER, TARGET), NOT_FIRE_PHASE);
}

/* §12.4. */
static void
test_direct_he_goes_at_the_nearest_and_mortars_anywhere (void)
{
  g_autoptr (Game) game = field ("m1a1", "soviet-infantry", 20);

  game_put (game, RED, "soviet-infantry", 15, 24);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, bombard (game, FIRER, TARGET), NOT_NEAREST);
  game_piece (game, FIRER)->type = game_type (game, "sp-81-mortar");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, bombard (game, FIRER, TARGET));
}

/* §12.4, §15.8. */
static void
test_a_gun_without_small_arms_also_takes_the_nearest (void)
{
  g_autoptr (Game) game = field ("jagdpanzer", "soviet-infantry", 20);

  game_put (game, RED, "soviet-infantry", 15, 24);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, bombard (game, FIRER, TARGET), NOT_NEAREST);
}

/* §15.8. */
static void
test_several_tanks_add_their_factors_on_everyone_covered (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "m1a1", 10, 20);
  int second = game_put_mate (game, 10, 22);

  game_put (game, RED, "soviet-infantry", 20, 20.5);
  game_put_mate (game, 20, 21.5);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, order_joined (game_aim (game, PL_FFT2_ORDER_BOMBARD, first, 20, 21), second));
  game_roll (game, BARRAGE, 3, "1");
  game_roll (game, BARRAGE, 3, "1");
  game_assert_settled (game);
}

/* §15.7, §15.11. There is no counterbattery roll. */
static void
test_a_gun_that_sees_its_target_fires_at_once (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("towed-203", "t-72b", 18);

      game_start (game, mode, PL_FFT2_PHASE_FIRE);
      game_give (game, bombard (game, FIRER, TARGET));
      game_roll (game, BARRAGE, 5, "5");
      game_assert_settled (game);
      game_end_phase (game);
      game_roll (game, SHELLING_CHECK, 5, "5");
      g_assert_true (game_has (game, TARGET, PL_FFT2_MARKER_SUPPRESSED));
    }
}

/* §15.8. A mortar cannot. */
static void
test_a_howitzer_fires_at_armour_as_a_vehicle_does (void)
{
  g_autoptr (Game) game = field ("sp-105", "amx-30", 19);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN));
  game_roll (game, HIT, 4, "4");
  game_roll (game, PENETRATION, 6, "1111111");
  game_assert_refused (game, bombard (game, FIRER, TARGET), ALREADY_FIRED);
  game_piece (game, FIRER)->type = game_type (game, "sp-81-mortar");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_GUN), NO_WEAPON);
}

/* §15.9. */
static void
test_a_battalions_mortars_have_all_its_eyes (void)
{
  static const struct
  {
    gboolean is_organic;
    PlId formation;
    int refusal;
  } cases[] = { { TRUE, 1, PL_REFUSAL_NONE },
                { TRUE, 2, PL_FFT2_REFUSAL_NO_SIGHT },
                { TRUE, 0, PL_FFT2_REFUSAL_NO_SIGHT },
                { FALSE, 1, PL_FFT2_REFUSAL_NO_SIGHT } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int mortar = game_put (game, BLUE, "sp-81-mortar", 10, 20);
      int scout = game_put (game, BLUE, "us-infantry", 20, 20);
      int target = game_put (game, RED, "soviet-infantry", 30, 20);

      game_piece (game, mortar)->assignment.is_organic = cases[i].is_organic;
      game_piece (game, mortar)->formation = MIN (cases[i].formation, 1);
      game_piece (game, scout)->formation = cases[i].formation;
      game_lay (game, "ridge", 15, 0, 15, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, bombard (game, mortar, target)), ==, cases[i].refusal);
    }
}

/* §15.9. They have one attack. */
static void
test_a_battalions_mortars_go_on_overwatch (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    for (int is_organic = FALSE; is_organic <= TRUE; is_organic++)
      {
        g_autoptr (Game) game = field ("sp-81-mortar", "soviet-infantry", 20);

        game_piece (game, FIRER)->assignment.is_organic = is_organic;
        game_start (game, mode, PL_FFT2_PHASE_FIRE);
        game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
        g_assert_cmpint (game_has (game, FIRER, PL_FFT2_MARKER_OVERWATCH), ==, is_organic);
        if (!is_organic)
          continue;

        game_give (game, bombard (game, FIRER, TARGET));
        game_roll (game, BARRAGE, 5, "5");
        game_assert_refused (game, bombard (game, FIRER, TARGET), NOT_ON_OVERWATCH);
        game_end_phase (game);
        game_roll (game, SHELLING_CHECK, 5, "5");
      }
}

/* §12.6, §15.9. Two factors hit infantry in the open on a 5. */
static void
test_mortars_on_overwatch_are_offered_a_mover (void)
{
  g_autoptr (Game) game = field ("sp-81-mortar", "soviet-infantry", 20);

  game_piece (game, FIRER)->assignment.is_organic = TRUE;
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, TARGET, 18, 20));
  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, BARRAGE, 5, "5");

  game_assert_settled (game);
  g_assert_true (game_has (game, TARGET, PL_FFT2_MARKER_SHELLED_LIGHTLY));
  g_assert_false (game_has (game, FIRER, PL_FFT2_MARKER_OVERWATCH));
}

/* §2.3. The mortar reaches 30″. */
static void
test_without_measuring_a_barrage_can_be_wasted (void)
{
  for (int is_blind = FALSE; is_blind <= TRUE; is_blind++)
    {
      g_autoptr (Game) game = field ("sp-81-mortar", "m1a1", 45);

      game_set_option (game, PL_OPTION_NO_MEASURING, is_blind);
      game_piece (game, TARGET)->spotted = TRUE;
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      if (!is_blind)
        {
          game_assert_refused (game, bombard (game, FIRER, TARGET), OUT_OF_RANGE);
          continue;
        }

      game_give (game, bombard (game, FIRER, TARGET));
      game_assert_settled (game);
      game_assert_refused (game, bombard (game, FIRER, TARGET), ALREADY_FIRED);
    }
}

/* §15.9. */
static void
test_a_mortar_carrier_may_move_half_first (void)
{
  g_autoptr (Game) game = field ("sp-81-mortar", "soviet-infantry", 20);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, FIRER, PL_FFT2_MARKER_MOVED);
  game_assert_allowed (game, bombard (game, FIRER, TARGET));
  game_mark (game, FIRER, PL_FFT2_MARKER_MOVED_FAR);
  game_assert_refused (game, bombard (game, FIRER, TARGET), MOVED_TOO_FAR);
}

/* §5.3. */
static void
test_a_stand_checks_once_for_fire_and_once_for_shells (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "m1a1");
  int mortar = game_add (game, BLUE, "sp-81-mortar");
  int target = game_add (game, RED, "soviet-infantry");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, tank, target, PL_NONE));
  game_roll (game, ANTI_INFANTRY, 5, "511");
  game_give (game, bombard (game, mortar, target));
  game_roll (game, BARRAGE, 5, "5");
  game_end_phase (game);
  game_roll (game, FIRE_CHECK, 5, "5");
  game_roll (game, SHELLING_CHECK, 5, "5");
}

/* §13.10: 1L on a 1″ template. */
static void
test_integral_mortars_are_an_extra_attack (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("mortar-infantry", "soviet-infantry", 14);

      game_start (game, mode, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_forecast (game, bombard (game, FIRER, TARGET)).factors, ==, 1);
      g_assert_true (game_forecast (game, bombard (game, FIRER, TARGET)).is_light);
      game_give (game, bombard (game, FIRER, TARGET));
      game_roll (game, BARRAGE, 5, "1");
      game_assert_refused (game, bombard (game, FIRER, TARGET), ALREADY_FIRED);
      game_assert_allowed (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_SMALL_ARMS));
    }
}

/* §13.10. */
static void
test_integral_mortars_reach_sixteen_inches_from_a_halt (void)
{
  g_autoptr (Game) game = field ("mortar-infantry", "soviet-infantry", 26.85);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, bombard (game, FIRER, TARGET), OUT_OF_RANGE);
  game_place (game, TARGET, 26.75, 20, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, bombard (game, FIRER, TARGET));
  game_mark (game, FIRER, PL_FFT2_MARKER_MOVED);
  game_assert_refused (game, bombard (game, FIRER, TARGET), TOWED_MOVED);
}

/* §12.6, §13.10. */
static void
test_integral_mortars_stay_on_watch_after_the_rifles_fire (void)
{
  g_autoptr (Game) game = field ("mortar-infantry", "soviet-infantry", 14);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_shot (game, FIRER, TARGET, PL_FFT2_WEAPON_SMALL_ARMS));
  game_roll (game, ANTI_INFANTRY, 3, "11");
  game_give (game, bombard (game, FIRER, TARGET));
  game_roll (game, BARRAGE, 5, "1");
  g_assert_false (game_has (game, FIRER, PL_FFT2_MARKER_OVERWATCH));
}

/* §12.6, §13.10. */
static void
test_mortars_fired_in_the_own_movement_phase_miss_the_fire_phase (void)
{
  g_autoptr (Game) game = field ("mortar-infantry", "soviet-infantry", 14);

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, FIRER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, bombard (game, FIRER, TARGET));
  game_roll (game, BARRAGE, 5, "1");
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, bombard (game, FIRER, TARGET), ALREADY_FIRED);
}

/* §15.8, §15.12. */
static void
test_neither_rockets_nor_quick_firing_guns_can_bombard (void)
{
  static const char *const cases[] = { "light-mrl", "quick-firer" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i], "truck", 15);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_assert_refused (game, bombard (game, FIRER, TARGET), NO_ARTILLERY);
    }
}

/* §12.5. */
static void
test_a_stabilised_gun_fires_he_after_a_far_move (void)
{
  g_autoptr (Game) game = field ("t-80u", "truck", 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_mark (game, FIRER, PL_FFT2_MARKER_MOVED_FAR);
  game_assert_allowed (game, bombard (game, FIRER, TARGET));
}

/* §15.8. */
static void
test_tanks_of_different_types_do_not_add_their_factors (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_add (game, BLUE, "m1a1");
  int second = game_add (game, BLUE, "t-80u");
  int target = game_add (game, RED, "truck");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (
      game_forecast (game, order_joined (bombard (game, first, target), second)).factors, ==, 3);
}

/* §10.4. */
static void
test_bombarding_gives_the_firer_away (void)
{
  g_autoptr (Game) game = field ("m1a1", "truck", 25);

  game_lay (game, "light-woods", 5, 10, 10, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_false (game_stand (game, FIRER)->spotted);

  game_give (game, bombard (game, FIRER, TARGET));
  game_roll (game, BARRAGE, 4, "1");
  g_assert_true (game_stand (game, FIRER)->spotted);
}

/* §12.4. */
static void
test_a_stand_under_direct_he_may_then_be_passed_over (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "m1a1", 10, 20);
  int second = game_put (game, BLUE, "m1a1", 10, 22);
  int nearer = game_put (game, RED, "truck", 15, 20);
  int farther = game_put (game, RED, "truck", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, second, farther, PL_FFT2_WEAPON_GUN), NOT_NEAREST);

  game_give (game, bombard (game, first, nearer));
  game_roll (game, BARRAGE, 4, "1");
  game_assert_allowed (game, game_shot (game, second, farther, PL_FFT2_WEAPON_GUN));
}

/* §15.3. */
static void
test_bombarding_uses_up_the_three_icm_missions (void)
{
  g_autoptr (Game) game = field ("sp-155", "truck", 20);

  game->scenario->turns = 4;
  game_set_option (game, PL_FFT2_OPTION_ICM, TRUE);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  for (int turn = 1; turn <= 4; turn++)
    {
      PlOrder order =
          order_with (bombard (game, FIRER, TARGET), PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_ICM);

      game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
      game_give (game, order);
      game_roll (game, BARRAGE, turn <= 3 ? 4 : 5, "1");
      game_end_phase (game);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/27-a-tank-fires-direct-he",
                   test_example_27_a_tank_fires_direct_he);
  g_test_add_func ("/fft2/bombardment/direct-he-needs-a-slow-big-gun",
                   test_direct_he_needs_a_slow_big_gun);
  g_test_add_func ("/fft2/bombardment/direct-he-is-bound-by-range-movement-and-phase",
                   test_direct_he_is_bound_by_range_movement_and_phase);
  g_test_add_func ("/fft2/bombardment/direct-he-goes-at-the-nearest-and-mortars-anywhere",
                   test_direct_he_goes_at_the_nearest_and_mortars_anywhere);
  g_test_add_func ("/fft2/bombardment/a-gun-without-small-arms-also-takes-the-nearest",
                   test_a_gun_without_small_arms_also_takes_the_nearest);
  g_test_add_func ("/fft2/bombardment/several-tanks-add-their-factors-on-everyone-covered",
                   test_several_tanks_add_their_factors_on_everyone_covered);
  g_test_add_func ("/fft2/bombardment/a-gun-that-sees-its-target-fires-at-once",
                   test_a_gun_that_sees_its_target_fires_at_once);
  g_test_add_func ("/fft2/bombardment/a-howitzer-fires-at-armour-as-a-vehicle-does",
                   test_a_howitzer_fires_at_armour_as_a_vehicle_does);
  g_test_add_func ("/fft2/bombardment/a-battalions-mortars-have-all-its-eyes",
                   test_a_battalions_mortars_have_all_its_eyes);
  g_test_add_func ("/fft2/bombardment/a-battalions-mortars-go-on-overwatch",
                   test_a_battalions_mortars_go_on_overwatch);
  g_test_add_func ("/fft2/bombardment/a-mortar-carrier-may-move-half-first",
                   test_a_mortar_carrier_may_move_half_first);
  g_test_add_func ("/fft2/bombardment/a-stand-checks-once-for-fire-and-once-for-shells",
                   test_a_stand_checks_once_for_fire_and_once_for_shells);
  g_test_add_func ("/fft2/bombardment/integral-mortars-are-an-extra-attack",
                   test_integral_mortars_are_an_extra_attack);
  g_test_add_func ("/fft2/bombardment/integral-mortars-reach-sixteen-inches-from-a-halt",
                   test_integral_mortars_reach_sixteen_inches_from_a_halt);
  g_test_add_func ("/fft2/bombardment/integral-mortars-stay-on-watch-after-the-rifles-fire",
                   test_integral_mortars_stay_on_watch_after_the_rifles_fire);
  g_test_add_func ("/fft2/bombardment/mortars-fired-in-the-own-movement-phase-miss-the-fire-phase",
                   test_mortars_fired_in_the_own_movement_phase_miss_the_fire_phase);

  g_test_add_func ("/fft2/bombardment/mortars-on-overwatch-are-offered-a-mover",
                   test_mortars_on_overwatch_are_offered_a_mover);
  g_test_add_func ("/fft2/bombardment/without-measuring-a-barrage-can-be-wasted",
                   test_without_measuring_a_barrage_can_be_wasted);
  g_test_add_func ("/fft2/bombardment/neither-rockets-nor-quick-firing-guns-can-bombard",
                   test_neither_rockets_nor_quick_firing_guns_can_bombard);
  g_test_add_func ("/fft2/bombardment/a-stabilised-gun-fires-he-after-a-far-move",
                   test_a_stabilised_gun_fires_he_after_a_far_move);
  g_test_add_func ("/fft2/bombardment/tanks-of-different-types-do-not-add-their-factors",
                   test_tanks_of_different_types_do_not_add_their_factors);
  g_test_add_func ("/fft2/bombardment/bombarding-gives-the-firer-away",
                   test_bombarding_gives_the_firer_away);
  g_test_add_func ("/fft2/bombardment/a-stand-under-direct-he-may-then-be-passed-over",
                   test_a_stand_under_direct_he_may_then_be_passed_over);
  g_test_add_func ("/fft2/bombardment/bombarding-uses-up-the-three-icm-missions",
                   test_bombarding_uses_up_the_three_icm_missions);

  return g_test_run ();
}
