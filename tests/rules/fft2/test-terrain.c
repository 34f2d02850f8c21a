/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapter 7: what the ground costs, what it hides and what it shelters. */

#include "support/game.h"

#define MOVER 0
#define ENEMY 1

/* The mover faces east from (10, 20), with the enemy out of the way. */
static Game *
field (const char *mover)
{
  Game *game = game_new ();

  game_put (game, BLUE, mover, 10, 20);
  game_put (game, RED, "t-80u", 70, 45);

  return game;
}

/* The same on a road or path, which a destroyed @wreck blocks at (14, 20). */
static Game *
blocked_way (const char *mover, const char *wreck, const char *way)
{
  Game *game = field (mover);

  game_piece (game, game_put (game, RED, wreck, 14, 20))->status = PL_STATUS_DESTROYED;
  game_lay (game, way, 0, 20, 72, 20);

  return game;
}

typedef struct
{
  double x, y;
} Spot;

/* Returns the terrain that shelters a tank at @to from one at @from, or NULL if there is no shot.
 * The target has given itself away, so that only sight is in question. */
static const char *
cover_between (Game *game, Spot from, Spot to)
{
  PlOrder order;

  game_place (game, MOVER, from.x, from.y, 90);
  game_place (game, ENEMY, to.x, to.y, 270);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_mark (game, ENEMY, PL_FFT2_MARKER_FIRING);
  order = game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN);
  if (game_refusal (game, order) != PL_REFUSAL_NONE)
    return NULL;

  return pl_tables_terrain (game->ratings->tables,
                            game_forecast (game, order).fields[PL_FFT2_FIELD_COVER].value)
      ->id;
}

/* §7.2, §11.2. */
static void
test_example_04_the_edge_of_a_wood (void)
{
  g_autoptr (Game) game = field ("m1a1");
  Spot a = { 10, 20 }, b = { 20, 20 }, c = { 23, 20 }, d = { 12, 12 }, deeper = { 23.1, 20 };

  game_lay (game, "light-woods", 20, 10, 30, 30);
  g_assert_cmpstr (cover_between (game, a, b), ==, "light-woods");
  g_assert_cmpstr (cover_between (game, b, a), ==, "clear");
  g_assert_cmpstr (cover_between (game, b, c), ==, "light-woods");
  g_assert_cmpstr (cover_between (game, c, b), ==, "light-woods");
  g_assert_null (cover_between (game, b, deeper));
  g_assert_cmpstr (cover_between (game, d, a), ==, "clear");
  g_assert_cmpstr (cover_between (game, d, b), ==, "light-woods");
  g_assert_null (cover_between (game, c, a));
  g_assert_null (cover_between (game, c, d));
}

/* §7.3. It cannot see out even to a stand that is within 2″. */
static void
test_example_05_an_inch_inside_a_forest (void)
{
  g_autoptr (Game) game = field ("m1a1");
  Spot inside = { 21.5, 20 }, outside = { 19, 20 };

  game_lay (game, "forest", 20, 10, 30, 30);
  g_assert_null (cover_between (game, inside, outside));
  g_assert_null (cover_between (game, outside, inside));
}

/* §7.4, §7.5, §7.13. */
static void
test_example_06_a_ridge_and_a_stream (void)
{
  g_autoptr (Game) game = field ("m1a1");
  Spot a = { 20.5, 20 }, b = { 24, 10 }, c = { 30.5, 22 }, d = { 10, 20 }, e = { 36, 22 };

  game_lay (game, "ridge", 20, 16, 20, 30);
  game_lay (game, "stream", 30, 0, 30, 48);
  g_assert_cmpstr (cover_between (game, d, a), ==, "ridge");
  g_assert_cmpstr (cover_between (game, b, a), ==, "clear");
  g_assert_cmpstr (cover_between (game, c, a), ==, "clear");
  g_assert_cmpstr (cover_between (game, e, a), ==, "clear");
  g_assert_cmpstr (cover_between (game, a, b), ==, "clear");
  g_assert_cmpstr (cover_between (game, c, b), ==, "clear");
  g_assert_cmpstr (cover_between (game, d, b), ==, "clear");
  g_assert_cmpstr (cover_between (game, e, b), ==, "clear");
  g_assert_null (cover_between (game, d, c));
  g_assert_null (cover_between (game, c, d));
  g_assert_null (cover_between (game, d, e));
  g_assert_null (cover_between (game, e, d));
  g_assert_cmpstr (cover_between (game, a, c), ==, "stream");
  g_assert_cmpstr (cover_between (game, b, c), ==, "stream");
  g_assert_cmpstr (cover_between (game, e, c), ==, "clear");
}

/* §7.14. */
static void
test_example_07_a_ford_two_inches_wide_costs_four (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_lay (game, "ford", 10, 0, 12, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 12, 20));
  g_assert_cmpint (game_allowance (game, MOVER), ==, 6 * PL_INCH);
}

/* §7.14. Only the first stand is in cover, and only from the third. */
static void
test_example_08_a_river_bank (void)
{
  g_autoptr (Game) game = field ("m1a1");
  const Spot spots[] = { { 20.5, 20 }, { 22, 25 }, { 10, 20 }, { 30, 20 }, { 28, 30 } };

  game_lay (game, "ford", 20, 0, 24, 48);
  for (gsize from = 0; from < G_N_ELEMENTS (spots); from++)
    for (gsize to = 0; to < G_N_ELEMENTS (spots); to++)
      if (from != to)
        g_assert_cmpstr (cover_between (game, spots[from], spots[to]), ==,
                         from == 2 && to == 0 ? "ford" : "clear");
}

/* §7.15. The book says 10″, forgetting the road's half rate. */
static void
test_example_09_passing_a_wreck_on_a_road (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "t-80u", "road");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, MOVER, 18, 20));
  g_assert_cmpint (game_allowance (game, MOVER), ==, (10 - 6) * PL_INCH);
}

/* §7.16. */
static void
test_example_10_passing_a_wreck_on_a_path (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "t-80u", "path");
  g_autoptr (Game) forest = blocked_way ("m1a1", "t-80u", "path");

  game_lay (game, "heavy-woods", 0, 10, 30, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 16, 20)).cost, ==,
                   (6 + 4) * PL_INCH);

  game_lay (forest, "forest", 0, 10, 30, 30);
  game_start (forest, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_allowed (forest, game_drive (forest, MOVER, 12, 20));
  game_assert_refused (forest, game_drive (forest, MOVER, 16, 20), BLOCKED);
}

/* §7.6 to §7.12, §7.14 to §7.16 and §7.18, in quarters of an inch. 0 is impassable. */
static void
test_what_an_inch_costs_each_class (void)
{
  static const char *const movers[] = { "us-infantry", "m1a1", "truck", "towed-105" };
  static const struct
  {
    const char *terrain;
    int quarters[4];
  } cases[] = {
    { "clear", { 4, 4, 4, 4 } },       { "light-woods", { 4, 4, 4, 4 } },
    { "heavy-woods", { 4, 8, 8, 8 } }, { "forest", { 4, 0, 0, 0 } },
    { "sand", { 4, 4, 8, 8 } },        { "rough", { 4, 8, 8, 8 } },
    { "swamp", { 4, 16, 16, 16 } },    { "ford", { 8, 8, 8, 8 } },
    { "river", { 0, 0, 0, 0 } },       { "road", { 2, 2, 1, 2 } },
    { "path", { 4, 4, 4, 4 } },        { "town", { 4, 8, 8, 8 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("m1a1");

      if (g_str_equal (cases[i].terrain, "road") || g_str_equal (cases[i].terrain, "path"))
        {
          game_lay (game, "forest", 5, 15, 15, 25);
          game_lay (game, cases[i].terrain, 5, 20, 15, 20);
        }
      else
        {
          game_lay (game, cases[i].terrain, 5, 15, 15, 25);
        }

      for (gsize j = 0; j < G_N_ELEMENTS (movers); j++)
        {
          game_piece (game, MOVER)->type = game_type (game, movers[j]);
          game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
          if (cases[i].quarters[j] == 0)
            game_assert_refused (game, game_drive (game, MOVER, 11, 20), IMPASSABLE);
          else
            g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 11, 20)).cost, ==,
                             cases[i].quarters[j] * PL_INCH / 4);
        }
    }
}

/* §7.6, §7.7, §7.8, §7.9, §7.10, §7.11, §7.12, §7.18, §13.5, §14.3. A Bradley hits infantry on 4+,
 * and 3L hit them on 4+. */
static void
test_what_each_area_does_to_fire (void)
{
  static const struct
  {
    const char *terrain;
    int save, missile_save, small_arms, barrage;
  } cases[] = {
    { "clear", 0, 0, 4, 4 },       { "light-woods", 5, 4, 5, 5 },
    { "heavy-woods", 5, 4, 5, 5 }, { "forest", 4, 3, 5, 5 },
    { "sand", 0, 0, 4, 4 },        { "rough", 0, 0, 5, 5 },
    { "swamp", 5, 4, 5, 5 },       { "town", 4, 3, 6, 5 },
    { "hasty-works", 0, 0, 5, 5 }, { "deliberate-works", 0, 0, 6, 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int bradley = game_put (game, BLUE, "m2a2", 10, 20);
      int m1 = game_put (game, BLUE, "m1a1", 10, 24);
      int tank = game_put (game, RED, "t-80u", 18, 20);
      int infantry = game_put (game, RED, "soviet-infantry", 18, 24);

      game_lay (game, cases[i].terrain, 18, 10, 28, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_find_roll (game, game_shot (game, bradley, tank, PL_FFT2_WEAPON_GUN),
                                       PL_FFT2_ROLL_SAVE)
                           .needs.total,
                       ==, cases[i].save);
      g_assert_cmpint (game_find_roll (game,
                                       game_shot (game, bradley, tank, PL_FFT2_WEAPON_MISSILE),
                                       PL_FFT2_ROLL_SAVE)
                           .needs.total,
                       ==, cases[i].missile_save);
      g_assert_cmpint (
          game_needs (game, game_shot (game, bradley, infantry, PL_FFT2_WEAPON_SMALL_ARMS)), ==,
          cases[i].small_arms);
      game_give (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, m1, 18, 24));
      game_roll (game, BARRAGE, cases[i].barrage, "1");
    }
}

/* §7.5, §7.13, §7.14, §14.3. A trench is the exception. */
static void
test_lines_and_banks_are_heavy_cover_but_not_from_artillery (void)
{
  static const struct
  {
    const char *terrain;
    double x2;
    int barrage;
  } cases[] = { { "ridge", 18, 4 }, { "stream", 18, 4 }, { "ford", 22, 4 }, { "trench", 18, 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int bradley = game_put (game, BLUE, "m2a2", 10, 20);
      int m1 = game_put (game, BLUE, "m1a1", 10, 22);
      int infantry = game_put (game, RED, "soviet-infantry", 18.375, 20);

      game_lay (game, cases[i].terrain, 18, 10, cases[i].x2, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (
          game_needs (game, game_shot (game, bradley, infantry, PL_FFT2_WEAPON_SMALL_ARMS)), ==,
          4 + 2);
      game_give (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, m1, 18.375, 20));
      game_roll (game, BARRAGE, cases[i].barrage, "1");
    }
}

/* §7.2, §7.6 to §7.14, §7.18. */
static void
test_only_tall_cover_blocks_sight (void)
{
  static const struct
  {
    const char *terrain;
    gboolean blocks;
  } cases[] = {
    { "light-woods", TRUE }, { "heavy-woods", TRUE }, { "forest", TRUE }, { "swamp", TRUE },
    { "town", TRUE },        { "ridge", TRUE },       { "sand", FALSE },  { "rough", FALSE },
    { "stream", FALSE },     { "river", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("m1a1");

      game_lay (game, cases[i].terrain, 14, 10, 16, 30);
      g_assert_cmpstr (cover_between (game, (Spot){ 10, 20 }, (Spot){ 20, 20 }), ==,
                       cases[i].blocks ? NULL : "clear");
    }
}

/* §7.4. */
static void
test_an_obstacle_beside_both_is_ignored (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_lay (game, "ridge", 20, 0, 20, 48);
  g_assert_cmpstr (cover_between (game, (Spot){ 18.5, 20 }, (Spot){ 20.5, 20 }), ==, "clear");
  g_assert_cmpstr (cover_between (game, (Spot){ 18.5, 20 }, (Spot){ 21.5, 20 }), ==, "clear");
  g_assert_cmpstr (cover_between (game, (Spot){ 18.4, 20 }, (Spot){ 20.5, 20 }), ==, "ridge");
}

/* §7.15, §7.16. */
static void
test_a_road_is_no_gap_in_cover (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_lay (game, "town", 20, 10, 30, 30);
  game_lay (game, "road", 0, 20, 72, 20);
  g_assert_cmpstr (cover_between (game, (Spot){ 10, 20 }, (Spot){ 20, 20 }), ==, "town");
  g_assert_null (cover_between (game, (Spot){ 10, 20 }, (Spot){ 24, 20 }));
}

/* §7.13. It is the same for an amphibian. */
static void
test_a_stream_needs_half_the_allowance_in_hand (void)
{
  g_autoptr (Game) game = field ("m2a2");

  game_lay (game, "stream", 16, 0, 16, 48);
  game_lay (game, "stream", 0, 24, 72, 24);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_drive (game, MOVER, 16.5, 20), TOO_FAR);
  game_give (game, game_drive (game, MOVER, 10, 25));
  g_assert_cmpint (game_allowance (game, MOVER), ==, 0);
}

/* §6.2, §7.14. */
static void
test_amphibians_swim_slowly_and_cannot_fire (void)
{
  g_autoptr (Game) game = field ("m2a2");

  game_place (game, ENEMY, 25, 20, 270);
  game_lay (game, "river", 11, 0, 13, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, MOVER, 12, 20));
  g_assert_cmpint (game_allowance (game, MOVER), ==, 5 * PL_INCH);
  game_mark (game, ENEMY, PL_FFT2_MARKER_HOLD_FIRE);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN), SWIMMING);
  game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_HOLD_FIRE));

  game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, MOVER, 14, 20));
  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_PHASE);
  game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN));
}

/* §7.14. */
static void
test_a_stand_that_starts_afloat_cannot_fire (void)
{
  g_autoptr (Game) game = field ("m2a2");

  game_place (game, ENEMY, 25, 20, 270);
  game_lay (game, "river", 8, 0, 12, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_refused (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN), SWIMMING);
}

/* §7.14. */
static void
test_a_swimmer_marked_on_the_table_cannot_fire (void)
{
  g_autoptr (Game) game = field ("m2a2");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, MOVER, PL_FFT2_MARKER_SWIMMING);
  game_assert_refused (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN), SWIMMING);
}

/* §7.15. Infantry still get by. */
static void
test_a_wreck_closes_a_bridge (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "t-80u", "road");

  game_lay (game, "river", 13, 0, 15, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_refused (game, game_drive (game, MOVER, 18, 20), BLOCKED);
  game_piece (game, MOVER)->type = game_type (game, "us-infantry");
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_assert_allowed (game, game_drive (game, MOVER, 16, 20));
}

/* §5.9, §7.15. */
static void
test_a_stand_that_broke_leaves_no_wreck (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "t-80u", "road");

  game_piece (game, 2)->status = PL_STATUS_REMOVED;
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 18, 20)).cost, ==, 4 * PL_INCH);
}

/* §7.15, §7.16. It takes half of the allowance. */
static void
test_who_can_push_a_wreck_aside (void)
{
  static const struct
  {
    const char *pusher, *wreck;
    int refusal;
  } cases[] = {
    { "m1a1", "t-80u", PL_REFUSAL_NONE },
    { "m1a1", "bmp-3", PL_REFUSAL_NONE },
    { "m2a2", "bmp-3", PL_REFUSAL_NONE },
    { "m2a2", "t-80u", PL_FFT2_REFUSAL_TOO_LIGHT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = blocked_way (cases[i].pusher, cases[i].wreck, "road");

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PUSH, MOVER), NO_WRECK);
      game_give (game, game_drive (game, MOVER, 12, 20));
      g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_PUSH, MOVER)), ==,
                       cases[i].refusal);
      if (cases[i].refusal != PL_REFUSAL_NONE)
        continue;

      game_give (game, game_order (game, PL_FFT2_ORDER_PUSH, MOVER));
      game_give (game, game_drive (game, MOVER, 18, 20));
      g_assert_cmpint (game_allowance (game, MOVER), ==, (10 - 1 - 5 - 3) * PL_INCH);
    }
}

/* §7.17, §9.3. */
static void
test_only_light_infantry_climb_and_after_a_wait (void)
{
  static const struct
  {
    const char *mover;
    int refusal;
  } cases[] = { { "light-infantry", PL_REFUSAL_NONE },
                { "us-infantry", PL_FFT2_REFUSAL_IMPASSABLE },
                { "m1a1", PL_FFT2_REFUSAL_IMPASSABLE } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].mover);

      game_lay (game, "cliff", 11.4, 0, 11.4, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_drive (game, MOVER, 11, 20));
      for (int turn = 1; turn <= 2; turn++)
        {
          game_assert_refused (game, game_drive (game, MOVER, 12, 20), IMPASSABLE);
          game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
          game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
        }
      g_assert_cmpint (game_refusal (game, game_drive (game, MOVER, 12, 20)), ==, cases[i].refusal);
    }
}

/* §7.12. Where that is outside the swamp, it goes to the nearest edge. */
static void
test_a_stuck_stand_goes_back_to_half_its_move (void)
{
  static const struct
  {
    double x1, x2, to;
    PlLength stuck_at;
  } cases[] = { { 11, 20, 13, 12000 }, { 10.5, 11, 17, 11000 }, { 17, 20, 17.5, 17000 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("m1a1");

      game_lay (game, "swamp", cases[i].x1, 0, cases[i].x2, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_drive (game, MOVER, cases[i].to, 20));
      g_assert_true (game_has_duty (game, PL_FFT2_DUTY_BOG));
      game_end_phase (game);
      game_roll (game, BOG, 2, "2");
      g_assert_cmpint (ABS (game_stand (game, MOVER)->at.x - cases[i].stuck_at), <=, PL_INCH / 10);
      game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
      game_assert_refused (game, game_drive (game, MOVER, 10, 20), STUCK);
    }
}

/* §7.12. Infantry never roll. */
static void
test_swamp_is_rolled_for_only_after_a_move_in_it (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("m1a1");
      int kind = mode == PL_MODE_MAP ? PL_FFT2_ORDER_MOVE : PL_FFT2_ORDER_WADE;

      game_lay (game, "swamp", 5, 0, 20, 48);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_aim (game, kind, MOVER, 11, 20));
      game_end_phase (game);
      game_roll (game, BOG, 2, "3");
      game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
      game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
      game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_aim (game, kind, MOVER, 12, 20));
      game_end_phase (game);
      game_roll (game, BOG, 2, "1");
      g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_STUCK));

      game_piece (game, MOVER)->type = game_type (game, "us-infantry");
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_give (game,
                 game_aim (game, mode == PL_MODE_MAP ? PL_FFT2_ORDER_MOVE : PL_FFT2_ORDER_MOVED,
                           MOVER, 12, 20));
      game_end_phase (game);
      game_assert_settled (game);
    }
}

/* §7.12. It has to keep from sticking itself, and then roll 1 to 4. */
static void
test_a_recovery_vehicle_pulls_a_stand_out (void)
{
  static const struct
  {
    const char *bog, *rescue;
    gboolean is_freed;
  } cases[] = { { "3", "4", TRUE }, { "3", "5", FALSE }, { "2", NULL, FALSE } };

  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autoptr (Game) game = game_new ();
        int tank = game_put (game, BLUE, "m1a1", 12, 20);
        int rescuer = game_put (game, BLUE, "recovery-vehicle", 9, 20);

        game_put (game, RED, "t-80u", 70, 45);
        game_lay (game, "swamp", 11.5, 0, 20, 48);
        game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
        game_mark (game, tank, PL_FFT2_MARKER_STUCK);
        game_give (game, mode == PL_MODE_MAP ? game_drive (game, rescuer, 10.9, 20)
                                             : game_order (game, PL_FFT2_ORDER_RESCUE, tank));
        game_end_phase (game);
        game_roll (game, BOG, 2, cases[i].bog);
        if (cases[i].rescue != NULL)
          game_roll (game, RESCUE, 4, cases[i].rescue);
        game_assert_settled (game);
        g_assert_cmpint (game_has (game, tank, PL_FFT2_MARKER_STUCK), ==, !cases[i].is_freed);
        g_assert_cmpint (game_has (game, rescuer, PL_FFT2_MARKER_STUCK), ==,
                         cases[i].rescue == NULL);
      }
}

/* §7.12. */
static void
test_a_stuck_stand_can_fire (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  game_mark (game, MOVER, PL_FFT2_MARKER_STUCK);
  game_assert_allowed (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN));
}

/* §7.14. */
static void
test_a_tank_on_a_bridge_is_not_afloat (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_place (game, ENEMY, 20, 20, 270);
  game_lay (game, "river", 8, 0, 12, 48);
  game_lay (game, "road", 0, 20, 72, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN));
}

/* §7.5, §7.13, §7.14. */
static void
test_lines_and_banks_protect_alike_from_every_weapon (void)
{
  static const char *const cases[] = { "ridge", "stream", "trench", "ford", "river" };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("m2");
      int infantry = game_add (game, RED, "soviet-infantry");
      int cover = game_terrain (game, cases[i]);
      PlOrder gun;
      PlOrder missile;

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      gun = order_with (game_shot (game, MOVER, ENEMY, PL_FFT2_WEAPON_GUN), PL_FFT2_FIELD_COVER,
                        cover);
      missile = order_with (gun, PL_FFT2_FIELD_WEAPON, PL_FFT2_WEAPON_MISSILE);

      g_assert_cmpint (game_find_roll (game, gun, PL_FFT2_ROLL_SAVE).needs.total, ==, 4);
      g_assert_cmpint (game_find_roll (game, missile, PL_FFT2_ROLL_SAVE).needs.total, ==, 4);
      g_assert_cmpint (game_needs (game, order_with (game_shot (game, MOVER, infantry,
                                                                PL_FFT2_WEAPON_SMALL_ARMS),
                                                     PL_FFT2_FIELD_COVER, cover)),
                       ==, 4 + 2);
    }
}

/* §13.5. */
static void
test_a_stand_in_two_kinds_of_cover_has_the_better (void)
{
  g_autoptr (Game) game = field ("m1a1");

  game_lay (game, "town", 14, 10, 24, 20);
  game_lay (game, "swamp", 14, 20, 24, 30);
  g_assert_cmpstr (cover_between (game, (Spot){ 10, 20 }, (Spot){ 14, 20 }), ==, "town");
}

/* §7.12. */
static void
test_only_a_recovery_vehicle_alongside_can_help (void)
{
  static const struct
  {
    const char *helper;
    double y;
  } cases[] = { { "m1a1", 21 }, { "recovery-vehicle", 21.5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = game_new ();
      int tank = game_put (game, BLUE, "m1a1", 12, 20);

      game_put (game, BLUE, cases[i].helper, 12, cases[i].y);
      game_put (game, RED, "t-80u", 70, 45);
      game_lay (game, "swamp", 10, 0, 20, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, tank, PL_FFT2_MARKER_STUCK);
      game_end_phase (game);
      game_assert_settled (game);
    }
}

/* §7.12. */
static void
test_a_recovery_may_be_tried_again_next_turn (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_put (game, BLUE, "m1a1", 12, 20);

  game_put (game, BLUE, "recovery-vehicle", 12, 21);
  game_put (game, RED, "t-80u", 70, 45);
  game_lay (game, "swamp", 10, 0, 20, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, tank, PL_FFT2_MARKER_STUCK);
  for (int turn = 1; turn <= 2; turn++)
    {
      game_skip_to (game, BLUE, PL_FFT2_PHASE_MOVEMENT);
      game_end_phase (game);
      game_roll (game, BOG, 2, "3");
      game_roll (game, RESCUE, 4, "5");
    }
}

/* §7.15. */
static void
test_lost_infantry_does_not_block_a_road (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "soviet-infantry", "road");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 18, 20)).cost, ==, 4 * PL_INCH);
}

/* §7.15. */
static void
test_a_detour_on_a_road_costs_the_same_in_woods (void)
{
  g_autoptr (Game) game = blocked_way ("m1a1", "bmp-3", "road");

  game_lay (game, "heavy-woods", 5, 10, 25, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 18, 20)).cost, ==,
                   (4 + 2) * PL_INCH);
}

/* §7.15. */
static void
test_pushing_a_wreck_needs_half_the_allowance (void)
{
  g_autoptr (Game) game = blocked_way ("m2a2", "bmp-3", "road");

  game_place (game, MOVER, 1, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_drive (game, MOVER, 12, 20));
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_PUSH, MOVER), TOO_FAR);
}

/* §7.15. */
static void
test_a_wreck_pushed_aside_at_a_crossroads_blocks_neither_road (void)
{
  g_autoptr (Game) game = blocked_way ("m2a2", "bmp-3", "road");

  game_lay (game, "road", 14, 0, 14, 48);
  game_place (game, MOVER, 12, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_PUSH, MOVER));
  game_give (game, game_drive (game, MOVER, 14, 20));
  g_assert_cmpint (game_forecast (game, game_drive (game, MOVER, 14, 24)).cost, ==, 2 * PL_INCH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/example/04-the-edge-of-a-wood", test_example_04_the_edge_of_a_wood);
  g_test_add_func ("/fft2/example/05-an-inch-inside-a-forest",
                   test_example_05_an_inch_inside_a_forest);
  g_test_add_func ("/fft2/example/06-a-ridge-and-a-stream", test_example_06_a_ridge_and_a_stream);
  g_test_add_func ("/fft2/example/07-a-ford-two-inches-wide-costs-four",
                   test_example_07_a_ford_two_inches_wide_costs_four);
  g_test_add_func ("/fft2/example/08-a-river-bank", test_example_08_a_river_bank);
  g_test_add_func ("/fft2/example/09-passing-a-wreck-on-a-road",
                   test_example_09_passing_a_wreck_on_a_road);
  g_test_add_func ("/fft2/example/10-passing-a-wreck-on-a-path",
                   test_example_10_passing_a_wreck_on_a_path);
  g_test_add_func ("/fft2/terrain/what-an-inch-costs-each-class",
                   test_what_an_inch_costs_each_class);
  g_test_add_func ("/fft2/terrain/what-each-area-does-to-fire", test_what_each_area_does_to_fire);
  g_test_add_func ("/fft2/terrain/lines-and-banks-are-heavy-cover-but-not-from-artillery",
                   test_lines_and_banks_are_heavy_cover_but_not_from_artillery);
  g_test_add_func ("/fft2/terrain/only-tall-cover-blocks-sight", test_only_tall_cover_blocks_sight);
  g_test_add_func ("/fft2/terrain/an-obstacle-beside-both-is-ignored",
                   test_an_obstacle_beside_both_is_ignored);
  g_test_add_func ("/fft2/terrain/a-road-is-no-gap-in-cover", test_a_road_is_no_gap_in_cover);
  g_test_add_func ("/fft2/terrain/a-stream-needs-half-the-allowance-in-hand",
                   test_a_stream_needs_half_the_allowance_in_hand);
  g_test_add_func ("/fft2/terrain/amphibians-swim-slowly-and-cannot-fire",
                   test_amphibians_swim_slowly_and_cannot_fire);
  g_test_add_func ("/fft2/terrain/a-stand-that-starts-afloat-cannot-fire",
                   test_a_stand_that_starts_afloat_cannot_fire);
  g_test_add_func ("/fft2/terrain/a-swimmer-marked-on-the-table-cannot-fire",
                   test_a_swimmer_marked_on_the_table_cannot_fire);
  g_test_add_func ("/fft2/terrain/a-wreck-closes-a-bridge", test_a_wreck_closes_a_bridge);
  g_test_add_func ("/fft2/terrain/a-stand-that-broke-leaves-no-wreck",
                   test_a_stand_that_broke_leaves_no_wreck);
  g_test_add_func ("/fft2/terrain/who-can-push-a-wreck-aside", test_who_can_push_a_wreck_aside);
  g_test_add_func ("/fft2/terrain/only-light-infantry-climb-and-after-a-wait",
                   test_only_light_infantry_climb_and_after_a_wait);
  g_test_add_func ("/fft2/terrain/a-stuck-stand-goes-back-to-half-its-move",
                   test_a_stuck_stand_goes_back_to_half_its_move);
  g_test_add_func ("/fft2/terrain/swamp-is-rolled-for-only-after-a-move-in-it",
                   test_swamp_is_rolled_for_only_after_a_move_in_it);
  g_test_add_func ("/fft2/terrain/a-recovery-vehicle-pulls-a-stand-out",
                   test_a_recovery_vehicle_pulls_a_stand_out);
  g_test_add_func ("/fft2/terrain/a-stuck-stand-can-fire", test_a_stuck_stand_can_fire);
  g_test_add_func ("/fft2/terrain/a-tank-on-a-bridge-is-not-afloat",
                   test_a_tank_on_a_bridge_is_not_afloat);
  g_test_add_func ("/fft2/terrain/lines-and-banks-protect-alike-from-every-weapon",
                   test_lines_and_banks_protect_alike_from_every_weapon);
  g_test_add_func ("/fft2/terrain/a-stand-in-two-kinds-of-cover-has-the-better",
                   test_a_stand_in_two_kinds_of_cover_has_the_better);
  g_test_add_func ("/fft2/terrain/only-a-recovery-vehicle-alongside-can-help",
                   test_only_a_recovery_vehicle_alongside_can_help);
  g_test_add_func ("/fft2/terrain/a-recovery-may-be-tried-again-next-turn",
                   test_a_recovery_may_be_tried_again_next_turn);
  g_test_add_func ("/fft2/terrain/lost-infantry-does-not-block-a-road",
                   test_lost_infantry_does_not_block_a_road);
  g_test_add_func ("/fft2/terrain/a-detour-on-a-road-costs-the-same-in-woods",
                   test_a_detour_on_a_road_costs_the_same_in_woods);
  g_test_add_func ("/fft2/terrain/pushing-a-wreck-needs-half-the-allowance",
                   test_pushing_a_wreck_needs_half_the_allowance);
  g_test_add_func ("/fft2/terrain/a-wreck-pushed-aside-at-a-crossroads-blocks-neither-road",
                   test_a_wreck_pushed_aside_at_a_crossroads_blocks_neither_road);

  return g_test_run ();
}
