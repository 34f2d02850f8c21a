/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Movement, sight and overwatch, where the program does the measuring. */

#include "support/game.h"

#define MOVER 0
#define ENEMY 1

/* The mover faces east from (10, 20), and the enemy west from (@x, @y). */
static Game *
field (const char *mover, const char *enemy, double x, double y)
{
  Game *game = game_new ();

  game_place (game, game_add (game, BLUE, mover), 10, 20, 90);
  game_place (game, game_add (game, RED, enemy), x, y, 270);

  return game;
}

/* §6.3, §7.5, §7.13. */
static void
test_terrain_sets_the_cost (void)
{
  static const struct
  {
    const char *mover, *terrain;
    double y1, x2, y2;
    PlLength cost;
  } cases[] = {
    { "m1a1", "light-woods", 15, 13, 25, 4000 },  { "m1a1", "heavy-woods", 15, 13, 25, 6000 },
    { "m1a1", "town", 15, 13, 25, 6000 },         { "m1a1", "swamp", 15, 13, 25, 10000 },
    { "us-infantry", "swamp", 15, 13, 25, 4000 }, { "m1a1", "ridge", 15, 11, 25, 4000 },
    { "m1a1", "stream", 15, 11, 25, 9000 },       { "us-infantry", "stream", 15, 11, 25, 4000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field (cases[i].mover, "t-80u", 60, 20);

      game_lay (game, cases[i].terrain, 11, cases[i].y1, cases[i].x2, cases[i].y2);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_forecast (game, game_move (game, MOVER, 14, 20)).cost, ==,
                       cases[i].cost);
    }
}

/* §7.15. */
static void
test_a_road_bridges_a_stream (void)
{
  g_autoptr (Game) game = field ("popgun", "t-80u", 60, 40);

  game_lay (game, "road", 0, 20, 72, 20);
  game_lay (game, "stream", 15, 0, 15, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_move (game, MOVER, 34, 20)).cost, ==, 6000);
}

/* §6.1, §12.5. */
static void
test_legs_share_one_allowance (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 60, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 10, 25));
  g_assert_cmpint (game_stand (game, MOVER)->facing, ==, 180 * PL_DEGREE);
  g_assert_false (game_has (game, MOVER, PL_FFT2_MARKER_MOVED_FAR));

  g_assert_cmpint (game_refusal (game, game_move (game, MOVER, 16, 25)), ==,
                   PL_FFT2_REFUSAL_TOO_FAR);
  g_assert_cmpint (game_forecast (game, game_move (game, MOVER, 16, 25)).reach.x, ==, 15 * PL_INCH);
  game_give (game, game_move (game, MOVER, 15, 25));
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_MOVED_FAR));
}

/* §7.9. */
static void
test_the_referee_can_allow_a_forest (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 60, 20);
  PlOrder order;

  game_lay (game, "forest", 12, 15, 14, 25);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  order = game_move (game, MOVER, 16, 20);
  order.facts[PL_FFT2_FIELD_ROUTE] = PL_FFT2_FACT_STRAIGHT;
  order.overruled = game_refusal (game, order);
  g_assert_cmpint (order.overruled, ==, PL_FFT2_REFUSAL_IMPASSABLE);

  game_give (game, order);
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 16 * PL_INCH);
  g_assert_cmpint (pl_record_event (pl_battle_record (game->battle, 1), 0)->kind, ==,
                   PL_EVENT_OVERRULED);
}

/* §16.2. */
static void
test_a_hidden_enemy_halts_a_move_and_never_refuses_it (void)
{
  g_autoptr (Game) game = field ("m1a1", "soviet-infantry", 17, 20);

  game_lay (game, "light-woods", 13, 15, 25, 25);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_stand (game, ENEMY)->spotted);

  /* Half a hull, an inch, and half an infantry base short of it, to the nearest half inch. */
  game_give (game, game_move (game, MOVER, 19, 20));
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 15500);
  g_assert_true (game_stand (game, ENEMY)->spotted);
}

/* §6.1. */
static void
test_withdrawing_needs_the_own_edge (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 60, 20);
  int slow = game_add (game, BLUE, "us-infantry");

  game_place (game, slow, 10, 30, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_WITHDRAW, slow)), ==,
                   PL_FFT2_REFUSAL_FAR_FROM_EDGE);
  game_give (game, game_order (game, PL_FFT2_ORDER_WITHDRAW, MOVER));
  g_assert_cmpint (game_stand (game, MOVER)->status, ==, PL_STATUS_WITHDRAWN);
}

/* §7.2, §7.3, §7.5, §11.2. */
static void
test_cover_hides_and_shelters (void)
{
  static const struct
  {
    const char *terrain;
    double x1, x2;
    int refusal;
    const char *cover;
  } cases[] = {
    { "light-woods", 15, 17, PL_FFT2_REFUSAL_NOT_SPOTTED }, /* between them */
    { "town", 25, 35, PL_FFT2_REFUSAL_NOT_SPOTTED },        /* the target is deep inside */
    { "town", 30, 35, PL_REFUSAL_NONE, "town" },            /* it is on the edge */
    { "rough", 15, 35, PL_REFUSAL_NONE, "clear" },          /* no help to a vehicle */
    { "ridge", 20, 20, PL_FFT2_REFUSAL_NOT_SPOTTED },
    { "ridge", 29.5, 29.5, PL_REFUSAL_NONE, "ridge" }, /* it is hull down */
    { "ridge", 10.5, 10.5, PL_REFUSAL_NONE, "clear" }, /* the firer is */
    { "stream", 20, 20, PL_REFUSAL_NONE, "clear" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = field ("m1a1", "t-80u", 30, 20);
      PlOrder order;

      game_lay (game, cases[i].terrain, cases[i].x1, 10, cases[i].x2, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_mark (game, ENEMY, PL_FFT2_MARKER_MOVED); /* so that it is detected in cover at 19″ */
      order = game_shot (game, MOVER, ENEMY, PL_NONE);
      g_assert_cmpint (game_refusal (game, order), ==, cases[i].refusal);
      if (cases[i].cover != NULL)
        g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_COVER].value, ==,
                         game_terrain (game, cases[i].cover));
    }
}

/* §2.3, §13.3. */
static void
test_range_and_arc_are_measured (void)
{
  static const struct
  {
    int facing;
    PlFft2Fact aspect;
  } cases[] = { { 270, PL_FFT2_FACT_FRONT },
                { 330, PL_FFT2_FACT_FRONT },
                { 335, PL_FFT2_FACT_FLANK },
                { 90, PL_FFT2_FACT_FLANK } };
  g_autoptr (Game) game = field ("m1a1", "t-80u", 23, 20);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      game_place (game, ENEMY, 23, 20, cases[i].facing);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_forecast (game, game_shot (game, MOVER, ENEMY, PL_NONE))
                           .fields[PL_FFT2_FIELD_ASPECT]
                           .value,
                       ==, cases[i].aspect);
    }

  g_assert_cmpint (game_forecast (game, game_shot (game, MOVER, ENEMY, PL_NONE)).range, ==,
                   12 * PL_INCH);
  g_assert_cmpint (game_forecast (game, game_shot (game, MOVER, ENEMY, PL_NONE))
                       .fields[PL_FFT2_FIELD_RANGE]
                       .value,
                   ==, PL_FFT2_FACT_SHORT);
}

/* The mover dashes south from behind one wood to behind another, across a gap from y 23 to 26. */
static Game *
dash_across_a_gap (void)
{
  Game *game = field ("t-80u", "m1a1", 30, 24.5);

  game_lay (game, "heavy-woods", 11, 10, 13, 23);
  game_lay (game, "heavy-woods", 11, 26, 13, 40);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, ENEMY, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, MOVER, 10, 29));

  return game;
}

/* §12.6. */
static void
test_overwatch_kills_in_mid_move (void)
{
  g_autoptr (Game) game = dash_across_a_gap ();

  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 4, "411");
  game_roll (game, PENETRATION, 6, "1111111116"); /* in the flank */

  game_assert_settled (game);
  g_assert_cmpint (game_stand (game, MOVER)->status, ==, PL_STATUS_DESTROYED);
  g_assert_cmpint (game_stand (game, MOVER)->at.y, ==, 22500);
  g_assert_false (game_has (game, ENEMY, PL_FFT2_MARKER_OVERWATCH));
}

/* §12.6. */
static void
test_a_miss_lets_the_move_go_on (void)
{
  g_autoptr (Game) game = dash_across_a_gap ();

  game_choose (game, PL_FFT2_CHOICE_FIRE);
  game_roll (game, HIT, 4, "111");
  game_assert_settled (game);
  g_assert_cmpint (game_stand (game, MOVER)->at.y, ==, 29 * PL_INCH);
}

/* §12.6. */
static void
test_waiting_earns_a_last_chance (void)
{
  g_autoptr (Game) game = dash_across_a_gap ();

  game_choose (game, PL_FFT2_CHOICE_WAIT);
  g_assert_cmpint (game_stand (game, MOVER)->at.y, ==, 26500);
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  game_assert_settled (game);
  g_assert_true (game_has (game, ENEMY, PL_FFT2_MARKER_OVERWATCH));
}

/* §12.6. */
static void
test_declining_a_stand_ends_the_offers (void)
{
  g_autoptr (Game) game = dash_across_a_gap ();

  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_STAND);
  game_assert_settled (game);
}

/* §10.2. */
static void
test_a_view_keeps_secrets (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 30, 20);
  g_auto (PlView) view = { 0 };

  game_lay (game, "ridge", 20, 0, 20, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 12, 20));
  view = pl_view_make (&game->battle->setting, game->battle->state, RED);

  g_assert_cmpint (pl_view_stand (&view, MOVER)->status, ==, PL_STATUS_UNSEEN);
  g_assert_cmpint (pl_view_stand (&view, MOVER)->at.x, ==, 0);
  g_assert_cmpint (pl_view_stand (&view, ENEMY)->at.x, ==, 30 * PL_INCH);
  for (guint i = 0; i < pl_battle_record (game->battle, 1)->events->len; i++)
    g_assert_cmpuint (pl_record_event (pl_battle_record (game->battle, 1), i)->audience, ==,
                      PL_AUDIENCE_OF (BLUE));
}

/* §7.5. */
static void
test_a_ridge_behind_the_target_is_no_cover (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 19.6, 20);

  game_lay (game, "ridge", 20, 10, 20, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (game_forecast (game, game_shot (game, MOVER, ENEMY, PL_NONE))
                       .fields[PL_FFT2_FIELD_COVER]
                       .value,
                   ==, PL_TERRAIN_OPEN);
}

/* §12.6. */
static void
test_backing_off_a_crest_can_be_interrupted (void)
{
  g_autoptr (Game) game = field ("t-80u", "m1a1", 30, 20);

  game_lay (game, "ridge", 10.5, 10, 10.5, 30);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, ENEMY, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, MOVER, 7, 20));
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 10 * PL_INCH);
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 7 * PL_INCH);
}

/* §6.1. */
static void
test_a_pin_ends_a_move (void)
{
  g_autoptr (Game) game = field ("us-infantry", "bmp-3", 20, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, ENEMY, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, game_move (game, MOVER, 13, 20));
  game_mark (game, MOVER, PL_FFT2_MARKER_PINNED);
  game_choose (game, PL_FFT2_CHOICE_WAIT);
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 10500);
}

/* §12.6. */
static void
test_a_harmless_shot_is_never_offered (void)
{
  g_autoptr (Game) game = field ("m1a1", "popgun", 22, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, ENEMY, PL_FFT2_MARKER_OVERWATCH);
  game_mark (game, MOVER, PL_FFT2_MARKER_CHECK_DUE);
  game_give (game, game_move (game, MOVER, 15, 20));
  game_assert_settled (game);
}

/* §16.2. */
static void
test_an_enemy_cannot_be_driven_through (void)
{
  g_autoptr (Game) game = field ("m1a1", "t-80u", 12, 20);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 18, 20));
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 10 * PL_INCH);
  game_assert_refused (game, game_move (game, MOVER, 18, 20), CLOSING);
  g_assert_true (game_has (game, MOVER, PL_FFT2_MARKER_MOVED));

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, MOVER, 8, 20));
  g_assert_cmpint (game_stand (game, MOVER)->at.x, ==, 8 * PL_INCH);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/map/terrain-sets-the-cost", test_terrain_sets_the_cost);
  g_test_add_func ("/fft2/map/a-road-bridges-a-stream", test_a_road_bridges_a_stream);
  g_test_add_func ("/fft2/map/legs-share-one-allowance", test_legs_share_one_allowance);
  g_test_add_func ("/fft2/map/the-referee-can-allow-a-forest", test_the_referee_can_allow_a_forest);
  g_test_add_func ("/fft2/map/a-hidden-enemy-halts-a-move-and-never-refuses-it",
                   test_a_hidden_enemy_halts_a_move_and_never_refuses_it);
  g_test_add_func ("/fft2/map/withdrawing-needs-the-own-edge", test_withdrawing_needs_the_own_edge);
  g_test_add_func ("/fft2/map/cover-hides-and-shelters", test_cover_hides_and_shelters);
  g_test_add_func ("/fft2/map/range-and-arc-are-measured", test_range_and_arc_are_measured);
  g_test_add_func ("/fft2/map/overwatch-kills-in-mid-move", test_overwatch_kills_in_mid_move);
  g_test_add_func ("/fft2/map/a-miss-lets-the-move-go-on", test_a_miss_lets_the_move_go_on);
  g_test_add_func ("/fft2/map/waiting-earns-a-last-chance", test_waiting_earns_a_last_chance);
  g_test_add_func ("/fft2/map/declining-a-stand-ends-the-offers",
                   test_declining_a_stand_ends_the_offers);
  g_test_add_func ("/fft2/map/a-view-keeps-secrets", test_a_view_keeps_secrets);
  g_test_add_func ("/fft2/map/a-ridge-behind-the-target-is-no-cover",
                   test_a_ridge_behind_the_target_is_no_cover);
  g_test_add_func ("/fft2/map/backing-off-a-crest-can-be-interrupted",
                   test_backing_off_a_crest_can_be_interrupted);
  g_test_add_func ("/fft2/map/a-pin-ends-a-move", test_a_pin_ends_a_move);
  g_test_add_func ("/fft2/map/a-harmless-shot-is-never-offered",
                   test_a_harmless_shot_is_never_offered);
  g_test_add_func ("/fft2/map/an-enemy-cannot-be-driven-through",
                   test_an_enemy_cannot_be_driven_through);

  return g_test_run ();
}
