/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a mission of the artillery variant weighs, and what it does to those under it. */

#include "model/pl-notation.h"
#include "rules/campaign/pl-deeds.h"
#include "support/gunnery.h"

#define OBSERVER 0
#define GUNS 1

static Game *
british_game_new (const char *type, int n_guns)
{
  Game *game = gunnery_new ();

  game_put (game, BLUE, "british-infantry", 10, 24);
  gunnery_add_guns (game, BLUE, type, n_guns, PL_TASK_DIRECT, 0);

  return game;
}

static PlOrder
own_guns (Game *game)
{
  return gunnery_call (game, OBSERVER, PL_FFT2_FACT_WHOLE_UNIT, GUNS);
}

static void
test_all_58_rocket_cells (void)
{
  static const struct
  {
    const char *calibre;
    int indices[9]; /* for one launcher and up */
  } launchers[] = {
    { "122x40", { 9, 11, 14, 16, 17, 17, 22, 22, 23 } },  /* RM-70 */
    { "130x32", { 6, 11, 14, 14, 16, 17, 17, 22, 22 } },  /* M51 */
    { "110x36", { 9, 11, 14, 16, 17, 17, 22, 22, 23 } },  /* LARS */
    { "122x40", { 9, 11, 14, 16, 17, 17, 22, 22, 23 } },  /* FIROS 30 */
    { "214x12", { 14, 18, 20, 21, 23, 25, 25, 26, 26 } }, /* Pinaka */
    { "130x30", { 6, 11, 14, 14, 16, 17, 17, 17, 22 } },  /* Type 75 */
    { "122x30", { 6, 11, 14, 14 } },                      /* BM-11 */
  };
  int n_cells = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (launchers); i++)
    for (int n = 1; n <= 9 && launchers[i].indices[n - 1] != 0; n++, n_cells++)
      {
        g_autoptr (Game) game = british_game_new ("light-mrl", n);
        int row = game_type (game, "light-mrl");
        g_autoptr (PlStandType) type =
            pl_stand_type_copy (pl_catalogue_get (game->ratings->catalogue, row));
        PlWeight weight;

        g_free (type->cells[PL_COLUMN_CALIBRE]);
        type->cells[PL_COLUMN_CALIBRE] = g_strdup (launchers[i].calibre);
        g_assert_true (pl_notation_read (type, NULL));
        pl_catalogue_replace (game->ratings->catalogue, row, type);
        game_add (game, RED, "truck");
        gunnery_start (game, PL_MODE_TABLE);

        weight = gunnery_offer (game, own_guns (game)).weight;
        g_assert_cmpint (weight.index, ==, launchers[i].indices[n - 1]);
        g_assert_cmpint (weight.origin, ==, PL_ORIGIN_OURS);
      }

  g_assert_cmpint (n_cells, ==, 58);
}

static void
test_index_and_radius_at_the_edges_of_their_rows (void)
{
  static const int cases[][4] = {
    /* Stands, calibre, index, and the radius in half inches. */
    { 1, 30, 1, 2 },    { 1, 69, 1, 2 },    { 1, 70, 3, 2 },    { 4, 109, 10, 2 },
    { 5, 110, 14, 3 },  { 6, 139, 16, 3 },  { 7, 140, 20, 3 },  { 8, 169, 22, 3 },
    { 10, 170, 26, 3 }, { 11, 81, 15, 3 },  { 13, 122, 22, 3 }, { 14, 155, 26, 4 },
    { 16, 60, 14, 4 },  { 17, 105, 20, 4 }, { 40, 240, 28, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = british_game_new ("sp-155", cases[i][0]);
      PlWeight weight;

      pl_fire_plan_allocation (&game->scenario->forces[BLUE].fire_plan, 0)->calibre = cases[i][1];
      game_add (game, RED, "truck");
      gunnery_start (game, PL_MODE_TABLE);

      weight = gunnery_offer (game, own_guns (game)).weight;
      g_assert_cmpint (weight.index, ==, cases[i][2]);
      g_assert_cmpint (weight.radius, ==, cases[i][3] * PL_INCH / 2);
    }
}

/* Six 155s are index 20. With one 105 they are seven of that, at 13. */
static void
test_a_small_gun_weakens_a_mission_and_can_be_left_out (void)
{
  g_autoptr (Game) game = british_game_new ("sp-155", 6);
  int small = game_add_mate (game);
  PlForecast forecast;

  game_piece (game, small)->type = game_type (game, "sp-105");
  game_add (game, RED, "truck");
  gunnery_start (game, PL_MODE_TABLE);

  forecast = game_forecast (game, own_guns (game));
  g_assert_cmpint (forecast.weight.index, ==, 13);
  g_assert_cmpint (forecast.caution.reason, ==, PL_FFT2_REFUSAL_WEAKENED);
  g_assert_cmpint (forecast.caution.stand, ==, small);

  forecast = game_forecast (game, order_with (own_guns (game), PL_FFT2_FIELD_GUNS,
                                              forecast.fields[PL_FFT2_FIELD_GUNS].options[1]));
  g_assert_cmpint (forecast.weight.index, ==, 20);
  g_assert_cmpint (forecast.caution.reason, ==, PL_REFUSAL_NONE);
}

static void
test_an_eastern_army_has_the_second_calibre (void)
{
  g_autoptr (Game) game = british_game_new ("sp-105", 6);

  game_piece (game, OBSERVER)->type = game_type (game, "soviet-infantry");
  game->scenario->forces[BLUE].fire_plan.observers = PL_OBSERVERS_WESTERN;
  game_add (game, RED, "truck");
  gunnery_start (game, PL_MODE_TABLE);

  g_assert_cmpint (gunnery_offer (game, own_guns (game)).weight.calibre, ==, 122);
}

/* Index 20 is Q 5+ D, N 3+ Q and N 5+ Q. */
static void
test_cover_picks_the_column (void)
{
  static const struct
  {
    const char *target, *terrain;
    PlFft2Roll purpose;
    int needs;
  } cases[] = {
    { "soviet-infantry", "clear", PL_FFT2_ROLL_DESTROY, 5 },
    { "soviet-infantry", "light-woods", PL_FFT2_ROLL_DESTROY, 5 },
    { "soviet-infantry", "town", PL_FFT2_ROLL_SHAKE, 5 },
    { "t-80u", "clear", PL_FFT2_ROLL_SHAKE, 3 },
    { "t-80u", "light-woods", PL_FFT2_ROLL_SHAKE, 5 },
    { "t-80u", "stream", PL_FFT2_ROLL_SHAKE, 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = british_game_new ("sp-155", 6);

      game_put (game, RED, cases[i].target, 31.2, 24);
      game_lay (game, cases[i].terrain, 30.4, 20, 34, 28);
      gunnery_start (game, PL_MODE_MAP);
      gunnery_bring_down (game, own_guns (game));

      g_assert_cmpint (pl_battle_question (game->battle)->roll.purpose, ==, cases[i].purpose);
      g_assert_cmpint (pl_battle_question (game->battle)->roll.needs.total, ==, cases[i].needs);
    }
}

/* An infantry base is ¾″ across, so its edge is ⅜″ from its centre. */
static void
test_the_zone_takes_any_stand_that_it_touches (void)
{
  g_autoptr (Game) game = british_game_new ("sp-155", 6);
  int friend = game_put (game, BLUE, "british-infantry", 30, 25.8);
  int inside = game_put (game, RED, "soviet-infantry", 31.85, 24);
  int outside = game_put (game, RED, "soviet-infantry", 30, 22.1);
  g_autofree PlDeeds *deeds = NULL;

  gunnery_start (game, PL_MODE_MAP);
  g_assert_cmpint (game_forecast (game, own_guns (game)).caution.reason, ==,
                   PL_FFT2_REFUSAL_FRIENDS_IN_ZONE);
  gunnery_bring_down (game, own_guns (game));
  game_roll (game, DESTROY, 5, "4");
  game_roll (game, SHELLING_CHECK, 5, "4");
  game_roll (game, DESTROY, 5, "5");

  game_assert_settled (game);
  game_assert_status (game, friend, REMOVED);
  game_assert_status (game, inside, DESTROYED);
  game_assert_status (game, outside, IN_PLAY);
  deeds = pl_deeds_list (&pl_fft2, game->battle);
  g_assert_cmpint (deeds[inside].killer, ==, GUNS);
}

/* One 105 is index 3: an AFV in the open is neutralized on 3+. */
static void
test_falling_fire_attacks_those_who_drive_into_it (void)
{
  g_autoptr (Game) game = british_game_new ("sp-105", 1);
  int lucky = game_put (game, RED, "t-80u", 34, 24);
  int unlucky = game_put (game, RED, "t-80u", 30, 28);

  gunnery_start (game, PL_MODE_MAP);
  game_mark (game, OBSERVER, PL_FFT2_MARKER_MOVED_FAR);
  gunnery_bring_down (game, own_guns (game));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);

  game_give (game, game_drive (game, lucky, 27, 24));
  game_roll (game, NEUTRALIZE, 3, "2");
  game_assert_settled (game);
  g_assert_cmpint (game_stand (game, lucky)->at.x, ==, 27 * PL_INCH);

  game_give (game, game_drive (game, unlucky, 30, 21));
  game_roll (game, NEUTRALIZE, 3, "3");
  g_assert_true (game_has (game, unlucky, PL_FFT2_MARKER_NEUTRALIZED));
  g_assert_cmpint (game_stand (game, unlucky)->at.y, >, 24 * PL_INCH);
}

/* Index 3 against infantry in the open is N 5+ Q. */
static void
test_falling_fire_attacks_those_who_dismount_in_it (void)
{
  g_autoptr (Game) game = british_game_new ("sp-105", 1);
  int carrier = game_put (game, RED, "m113", 30, 24);
  int riders = game_add_passenger (game, carrier, "soviet-infantry");

  gunnery_start (game, PL_MODE_MAP);
  game_mark (game, OBSERVER, PL_FFT2_MARKER_MOVED_FAR);
  gunnery_bring_down (game, own_guns (game));
  game_roll (game, NEUTRALIZE, 3, "1");
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);

  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, carrier));
  game_roll (game, SHAKE, 5, "1");
  g_assert_true (game_has (game, riders, PL_FFT2_MARKER_NEUTRALIZED));
}

static void
test_an_observers_vehicle_is_a_target_once_the_observer_is_lost (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int vehicle = game_put (game, BLUE, "m113", 30, 24);
  int observer = game_add_passenger (game, vehicle, "forward-observer");

  game_put (game, RED, "truck", 60, 24);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, vehicle));
  g_assert_true (game_has (game, vehicle, PL_FFT2_MARKER_OBSERVERS_VEHICLE));

  game_set_status (game, observer, PL_STATUS_DESTROYED);
  g_assert_false (game_has (game, vehicle, PL_FFT2_MARKER_OBSERVERS_VEHICLE));
}

static void
test_on_the_table_the_players_say_who_enters (void)
{
  g_autoptr (Game) game = british_game_new ("sp-105", 1);
  int tank = game_add (game, RED, "t-80u");
  PlOrder entry;

  gunnery_start (game, PL_MODE_TABLE);
  entry = game_order (game, PL_FFT2_ORDER_ENTER_FIRE, tank);
  game_assert_refused (game, entry, NO_MISSION);
  gunnery_bring_down (game, own_guns (game));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);

  game_give (game, order_with (entry, PL_FFT2_FIELD_PROTECTION, PL_FFT2_FACT_LIGHT_COVER));
  game_roll (game, NEUTRALIZE, 5, "5");
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_MOVED_FAR, tank), NEUTRALIZED);
  game_assert_refused (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, tank, OBSERVER), NEUTRALIZED);
  game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_MOVED, tank));
}

static void
test_a_neutralized_afv_only_backs_off_at_half_speed (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int tank = game_put (game, BLUE, "jagdpanzer", 20, 24);
  int infantry = game_put (game, BLUE, "soviet-infantry", 20, 30);
  int enemy = game_put (game, RED, "m1a1", 26, 24);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, tank, PL_FFT2_MARKER_NEUTRALIZED);
  game_mark (game, infantry, PL_FFT2_MARKER_NEUTRALIZED);

  /* Half of 9″ rounds up to 5″ (§2.2). */
  game_assert_allowed (game, game_drive (game, tank, 15, 24));
  game_assert_refused (game, game_drive (game, tank, 14.5, 24), TOO_FAR);
  game_assert_refused (game, game_drive (game, tank, 21, 24), ADVANCING);
  game_assert_refused (game, game_drive (game, infantry, 19, 30), NEUTRALIZED);

  game_catch_up (game, 1, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, tank, enemy, PL_FFT2_WEAPON_GUN), NEUTRALIZED);
}

static void
test_a_neutralized_defender_must_pass_to_fire_first (void)
{
  for (int passes = FALSE; passes <= TRUE; passes++)
    {
      g_autoptr (Game) game = gunnery_new ();
      int attacker = game_add (game, BLUE, "us-infantry");
      int defender = game_add (game, RED, "soviet-infantry");

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, defender, PL_FFT2_MARKER_NEUTRALIZED);
      game_give (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, attacker, defender));
      game_roll (game, ROUSE, 5, passes ? "5" : "4");
      g_assert_cmpint (pl_battle_question (game->battle)->roll.side, ==, passes ? RED : BLUE);

      /* Whoever is first misses, and the other has its turn. */
      pl_play_answer (&pl_fft2, game->battle, &(PlAnswer){ PL_ANSWER_OUTCOME, .outcome = 0 });
      g_assert_cmpint (pl_battle_question (game->battle)->roll.side, ==, passes ? BLUE : RED);
    }
}

static void
test_an_observer_is_safe_near_a_friend_that_the_firer_sees (void)
{
  static const struct
  {
    double y;
    gboolean is_hidden, is_safe;
  } cases[] = { { 28, FALSE, TRUE }, { 29.5, FALSE, FALSE }, { 28, TRUE, FALSE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (int is_carried = FALSE; is_carried <= TRUE; is_carried++)
      {
        g_autoptr (Game) game = gunnery_new ();
        int firer = game_put (game, BLUE, "m1a1", 22, 24);
        int escort = game_put (game, RED, "t-80u", 30, cases[i].y);
        int target = game_put (game, RED, is_carried ? "m113" : "observer-apc", 30, 24);

        if (is_carried)
          game_add_passenger (game, target, "forward-observer");
        if (cases[i].is_hidden)
          game_lay (game, "town", 26, 25.5, 28, 30);
        game_set_option (game, PL_FFT2_OPTION_FREE_TARGETS, TRUE);
        game_piece (game, escort)->spotted = game_piece (game, target)->spotted = TRUE;
        game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);

        g_assert_cmpint (game_refusal (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN)),
                         ==, cases[i].is_safe ? PL_FFT2_REFUSAL_ESCORTED : PL_REFUSAL_NONE);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/fire-zones/all-58-rocket-cells", test_all_58_rocket_cells);
  g_test_add_func ("/fft2/fire-zones/index-and-radius-at-the-edges-of-their-rows",
                   test_index_and_radius_at_the_edges_of_their_rows);
  g_test_add_func ("/fft2/fire-zones/a-small-gun-weakens-a-mission-and-can-be-left-out",
                   test_a_small_gun_weakens_a_mission_and_can_be_left_out);
  g_test_add_func ("/fft2/fire-zones/an-eastern-army-has-the-second-calibre",
                   test_an_eastern_army_has_the_second_calibre);
  g_test_add_func ("/fft2/fire-zones/cover-picks-the-column", test_cover_picks_the_column);
  g_test_add_func ("/fft2/fire-zones/the-zone-takes-any-stand-that-it-touches",
                   test_the_zone_takes_any_stand_that_it_touches);
  g_test_add_func ("/fft2/fire-zones/falling-fire-attacks-those-who-drive-into-it",
                   test_falling_fire_attacks_those_who_drive_into_it);
  g_test_add_func ("/fft2/fire-zones/on-the-table-the-players-say-who-enters",
                   test_on_the_table_the_players_say_who_enters);
  g_test_add_func ("/fft2/fire-zones/a-neutralized-afv-only-backs-off-at-half-speed",
                   test_a_neutralized_afv_only_backs_off_at_half_speed);
  g_test_add_func ("/fft2/fire-zones/a-neutralized-defender-must-pass-to-fire-first",
                   test_a_neutralized_defender_must_pass_to_fire_first);
  g_test_add_func ("/fft2/fire-zones/an-observer-is-safe-near-a-friend-that-the-firer-sees",
                   test_an_observer_is_safe_near_a_friend_that_the_firer_sees);
  g_test_add_func ("/fft2/fire-zones/falling-fire-attacks-those-who-dismount-in-it",
                   test_falling_fire_attacks_those_who_dismount_in_it);
  g_test_add_func ("/fft2/fire-zones/an-observers-vehicle-is-a-target-once-the-observer-is-lost",
                   test_an_observers_vehicle_is_a_target_once_the_observer_is_lost);

  return g_test_run ();
}
