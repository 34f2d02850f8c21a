/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapter 10, but for smoke: detection, and who stays spotted. */

#include "support/game.h"

#define SPOTTER 0
#define TARGET 1

static double
half_length (Game *game, int stand)
{
  int type = game_piece (game, stand)->type;

  return pl_stand_type_has_facing (pl_catalogue_get (game->ratings->catalogue, type)) ? 0.5 : 0.375;
}

/* The target is at (60, 20), on the edge of any @cover. */
static Game *
field (const char *spotter, const char *target, const char *cover)
{
  Game *game = game_new ();

  game_put (game, BLUE, spotter, 0, 20);
  game_put (game, RED, target, 60, 20);
  if (cover != NULL)
    game_lay (game, cover, 60, 10, 70, 30);

  return game;
}

static gboolean
is_spotted_at (Game *game, double range)
{
  game_place (game, SPOTTER, 60 - range - half_length (game, SPOTTER) - half_length (game, TARGET),
              20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);

  return game_stand (game, TARGET)->spotted;
}

static void
assert_spotted_to (Game *game, double range)
{
  g_assert_true (is_spotted_at (game, range));
  g_assert_false (is_spotted_at (game, range + 0.1));
}

/* §10.4, §10.6 and sheet A. Each row is vehicles and then personnel: moving in cover, still in
 * cover, and still in the open. */
static void
test_the_spotting_chart (void)
{
  static const struct
  {
    const char *spotter;
    PlQuality quality;
    gboolean is_recon;
    int inches[6];
  } cases[] = {
    { "us-infantry", PL_QUALITY_GREEN, FALSE, { 20, 10, 40, 10, 1, 20 } },
    { "popgun", PL_QUALITY_GREEN, FALSE, { 10, 5, 40, 5, 1, 10 } },
    { "popgun", PL_QUALITY_GREEN, TRUE, { 20, 10, 40, 10, 1, 20 } },
    { "us-infantry", PL_QUALITY_GREEN, TRUE, { 30, 15, 40, 15, 1, 30 } },
    { "us-infantry", PL_QUALITY_AVERAGE, FALSE, { 30, 15, 45, 15, 1, 30 } },
    { "popgun", PL_QUALITY_AVERAGE, FALSE, { 20, 10, 45, 10, 1, 20 } },
    { "popgun", PL_QUALITY_AVERAGE, TRUE, { 30, 15, 45, 15, 1, 30 } },
    { "us-infantry", PL_QUALITY_AVERAGE, TRUE, { 40, 20, 45, 20, 1, 40 } },
    { "us-infantry", PL_QUALITY_VETERAN, FALSE, { 40, 20, 50, 20, 1, 40 } },
    { "popgun", PL_QUALITY_VETERAN, FALSE, { 30, 15, 50, 15, 1, 30 } },
    { "popgun", PL_QUALITY_VETERAN, TRUE, { 40, 20, 50, 20, 1, 40 } },
    { "us-infantry", PL_QUALITY_VETERAN, TRUE, { 50, 25, 50, 25, 1, 50 } },
    { "us-infantry", PL_QUALITY_ELITE, FALSE, { 40, 20, 50, 20, 1, 40 } },
    { "popgun", PL_QUALITY_ELITE, FALSE, { 30, 15, 50, 15, 1, 30 } },
    { "popgun", PL_QUALITY_ELITE, TRUE, { 40, 20, 50, 20, 1, 40 } },
    { "us-infantry", PL_QUALITY_ELITE, TRUE, { 50, 25, 50, 25, 1, 50 } },
  };

  for (int column = 0; column < 6; column++)
    {
      g_autoptr (Game) game = field ("popgun", column < 3 ? "t-80u" : "soviet-infantry",
                                     column % 3 < 2 ? "light-woods" : NULL);

      game_piece (game, TARGET)->markers[PL_FFT2_MARKER_MOVED] = column % 3 == 0;
      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          game_piece (game, SPOTTER)->type = game_type (game, cases[i].spotter);
          game_piece (game, SPOTTER)->quality = cases[i].quality;
          game_piece (game, SPOTTER)->assignment.is_recon = cases[i].is_recon;
          assert_spotted_to (game, cases[i].inches[column]);
        }
    }
}

/* §9.6, §10.4. */
static void
test_a_towed_gun_is_personnel (void)
{
  g_autoptr (Game) game = field ("popgun", "towed-105", NULL);

  assert_spotted_to (game, 20);
}

/* §7.5, §7.11, §7.13, §7.14, §10.6. */
static void
test_what_hides_a_stand (void)
{
  static const struct
  {
    const char *terrain;
    double x2, range;
  } cases[] = { { "ridge", 59.5, 10 }, { "stream", 59.5, 10 }, { "ford", 64, 10 },
                { "town", 64, 10 },    { "swamp", 64, 10 },    { "rough", 64, 45 },
                { "sand", 64, 45 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("popgun", "t-80u", NULL);

      game_lay (game, cases[i].terrain, 59.5, 10, cases[i].x2, 30);
      assert_spotted_to (game, cases[i].range);
    }
}

/* §10.4. */
static void
test_moving_in_the_open_is_seen_at_any_range (void)
{
  g_autoptr (Game) game = field ("popgun", "soviet-infantry", NULL);

  g_assert_false (is_spotted_at (game, 55));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, TARGET, 61, 20));
  g_assert_true (game_stand (game, TARGET)->spotted);
}

/* §10.4. */
static void
test_firing_gives_a_stand_away (void)
{
  g_autoptr (Game) game = field ("popgun", "at-4c-team", "town");

  g_assert_false (is_spotted_at (game, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_FIRE);
  game_give (game, game_shot (game, TARGET, SPOTTER, PL_FFT2_WEAPON_MAW));
  game_roll (game, HIT, 3, "1");
  g_assert_true (game_stand (game, TARGET)->spotted);
}

/* §10.1, §10.7.2. They take nothing from the chart's longer ranges. */
static void
test_thermals_detect_anything_within_ten (void)
{
  g_autoptr (Game) game = field ("m1a1", "soviet-infantry", "town");
  g_autoptr (Game) open = field ("m1a1", "t-80u", NULL);

  assert_spotted_to (game, 10);
  assert_spotted_to (open, 45);
}

/* §10.2, §13.2, §14.2. On the table that is for the players to judge. */
static void
test_only_a_spotted_stand_can_be_fired_at (void)
{
  g_autoptr (Game) game = field ("m2a2", "soviet-infantry", "town");

  g_assert_false (is_spotted_at (game, 12));
  game_assert_refused (game, game_shot (game, SPOTTER, TARGET, PL_NONE), NOT_SPOTTED);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, SPOTTER, TARGET, PL_NONE));
}

/* §10.5, §13.2. */
static void
test_one_spots_for_all_but_each_needs_its_own_sight (void)
{
  g_autoptr (Game) game = game_new ();
  int distant = game_put (game, BLUE, "m1a1", 10, 20);
  int blind = game_put (game, BLUE, "m1a1", 22, 30);
  int target;

  game_put (game, BLUE, "us-infantry", 20, 18);
  target = game_put (game, RED, "t-80u", 30, 20);
  game_lay (game, "town", 30, 15, 35, 25);
  game_lay (game, "ridge", 15, 27, 30, 27);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, distant, target, PL_FFT2_WEAPON_GUN));
  game_assert_refused (game, game_shot (game, blind, target, PL_FFT2_WEAPON_GUN), NO_SIGHT);
}

/* §10.2, §10.5. One is near enough but behind a ridge, and the other sees it from too far. */
static void
test_sight_and_detection_must_be_one_stands (void)
{
  g_autoptr (Game) game = game_new ();
  int target;

  game_put (game, BLUE, "m1a1", 10, 20);
  game_put (game, BLUE, "m1a1", 25, 26);
  target = game_put (game, RED, "t-80u", 30, 20);
  game_lay (game, "town", 30, 15, 35, 22);
  game_lay (game, "ridge", 15, 24, 35, 24);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_false (game_stand (game, target)->spotted);
}

/* §10.3. */
static void
test_stands_do_not_block_sight (void)
{
  g_autoptr (Game) game = game_new ();
  int firer = game_put (game, BLUE, "m1a1", 10, 20);
  int target;

  game_put (game, BLUE, "m1a1", 12, 20);
  game_put (game, RED, "bmp-3", 18, 20);
  target = game_put (game, RED, "t-80u", 20, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, firer, target, PL_FFT2_WEAPON_GUN));
}

/* §10.5: even beyond detection range. */
static void
test_a_stand_stays_spotted_while_it_is_in_sight (void)
{
  g_autoptr (Game) game = field ("popgun", "t-72b", "town");

  g_assert_true (is_spotted_at (game, 10));
  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, SPOTTER, 44, 20));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_true (game_stand (game, TARGET)->spotted);
}

/* §10.5. */
static void
test_a_stand_is_lost_when_a_phase_begins_without_sight (void)
{
  g_autoptr (Game) game = field ("m113", "t-72b", "town");

  g_assert_true (is_spotted_at (game, 10));
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, TARGET, 62, 20));
  g_assert_true (game_stand (game, TARGET)->spotted);
  game_end_phase (game);
  g_assert_false (game_stand (game, TARGET)->spotted);
}

/* §10.4. On foot they would see this tank at 15″. */
static void
test_passengers_neither_spot_nor_are_spotted (void)
{
  g_autoptr (Game) game = game_new ();
  int rider = game_add_passenger (game, game_put (game, BLUE, "m113", 10, 20), "us-infantry");
  int tank = game_put (game, RED, "t-72b", 23, 20);

  game_lay (game, "town", 23, 15, 30, 25);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_stand (game, tank)->spotted || game_stand (game, rider)->spotted);
  game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, rider));
  g_assert_true (game_stand (game, tank)->spotted && game_stand (game, rider)->spotted);
}

/* §10.4, §12.7. */
static void
test_a_scoot_in_the_open_is_seen_at_any_range (void)
{
  g_autoptr (Game) game = game_new ();
  int enemy;

  game_put (game, BLUE, "m1a1", 10, 20);
  enemy = game_put (game, RED, "t-80u", 60, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_stand (game, enemy)->spotted);

  game_mark (game, enemy, PL_FFT2_MARKER_SCOOTED);
  g_assert_true (game_stand (game, enemy)->spotted);
}

/* §10.4. */
static void
test_firing_gives_a_stand_away_only_in_that_phase (void)
{
  g_autoptr (Game) game = game_new ();
  int spotter = game_put (game, BLUE, "m1a1", 10, 20);
  int enemy = game_put (game, RED, "t-80u", 60, 20);

  game_lay (game, "light-woods", 12, 19, 13, 21);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_OVERWATCH_FIRST);
  game_mark (game, enemy, PL_FFT2_MARKER_FIRING);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, spotter, 10, 26));
  g_assert_false (game_stand (game, enemy)->spotted);
}

static void
test_sides_may_be_listed_in_any_order (void)
{
  g_autoptr (Game) game = game_new ();

  for (int i = 0; i < 6; i++)
    game_put (game, BLUE, "m1a1", 10 + 2 * i, 20);
  for (int i = 1; i < 6; i += 2)
    game_piece (game, i)->side = RED;
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);

  for (int i = 0; i < 6; i++)
    g_assert_true (game_stand (game, i)->spotted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/spotting/the-spotting-chart", test_the_spotting_chart);
  g_test_add_func ("/fft2/spotting/a-towed-gun-is-personnel", test_a_towed_gun_is_personnel);
  g_test_add_func ("/fft2/spotting/what-hides-a-stand", test_what_hides_a_stand);
  g_test_add_func ("/fft2/spotting/moving-in-the-open-is-seen-at-any-range",
                   test_moving_in_the_open_is_seen_at_any_range);
  g_test_add_func ("/fft2/spotting/firing-gives-a-stand-away", test_firing_gives_a_stand_away);
  g_test_add_func ("/fft2/spotting/thermals-detect-anything-within-ten",
                   test_thermals_detect_anything_within_ten);
  g_test_add_func ("/fft2/spotting/only-a-spotted-stand-can-be-fired-at",
                   test_only_a_spotted_stand_can_be_fired_at);
  g_test_add_func ("/fft2/spotting/one-spots-for-all-but-each-needs-its-own-sight",
                   test_one_spots_for_all_but_each_needs_its_own_sight);
  g_test_add_func ("/fft2/spotting/sight-and-detection-must-be-one-stands",
                   test_sight_and_detection_must_be_one_stands);
  g_test_add_func ("/fft2/spotting/stands-do-not-block-sight", test_stands_do_not_block_sight);
  g_test_add_func ("/fft2/spotting/a-stand-stays-spotted-while-it-is-in-sight",
                   test_a_stand_stays_spotted_while_it_is_in_sight);
  g_test_add_func ("/fft2/spotting/a-stand-is-lost-when-a-phase-begins-without-sight",
                   test_a_stand_is_lost_when_a_phase_begins_without_sight);
  g_test_add_func ("/fft2/spotting/passengers-neither-spot-nor-are-spotted",
                   test_passengers_neither_spot_nor_are_spotted);
  g_test_add_func ("/fft2/spotting/a-scoot-in-the-open-is-seen-at-any-range",
                   test_a_scoot_in_the_open_is_seen_at_any_range);
  g_test_add_func ("/fft2/spotting/firing-gives-a-stand-away-only-in-that-phase",
                   test_firing_gives_a_stand_away_only_in_that_phase);
  g_test_add_func ("/fft2/spotting/sides-may-be-listed-in-any-order",
                   test_sides_may_be_listed_in_any_order);

  return g_test_run ();
}
