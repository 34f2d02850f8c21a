/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each scenario option, played once without it and once with. */

#include "support/game.h"

#define FIRST 0  /* blue's */
#define SECOND 1 /* red's */

/* They face each other from (10, 20) and (@x, 20). */
static Game *
pair (int option, gboolean is_on, const char *first, const char *second, double x)
{
  Game *game = game_new ();

  game_put (game, BLUE, first, 10, 20);
  game_put (game, RED, second, x, 20);
  game_set_option (game, option, is_on);

  return game;
}

static PlOrder
shot (Game *game, PlFft2Weapon weapon)
{
  return game_shot (game, FIRST, SECOND, (int) weapon);
}

#define GUN 1
#define TARGET 2

/* Blue has an observer and one gun off the table. */
static Game *
battery (int option, gboolean is_on, const char *gun)
{
  Game *game = game_new ();

  game_put (game, BLUE, "forward-observer", 10, 20);
  game_add_off_board (game, BLUE, gun);
  game_put (game, RED, "soviet-infantry", 30, 20);
  game_set_option (game, option, is_on);
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);

  return game;
}

static void
fire_mission (Game *game, PlFft2Fact ammunition)
{
  game_skip_to (game, BLUE, PL_FFT2_PHASE_COMMAND);
  game_give (game, order_with (game_aim (game, PL_FFT2_ORDER_PLOT, GUN, 30, 20),
                               PL_FFT2_FIELD_AMMUNITION, (int) ammunition));
  game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
  game_give (game, game_landing (game));
}

/* §2.2. The models stay the same size, so an inch of hull is 2.54 of the game's. */
static void
test_centimetres (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_CENTIMETRES, on, "m1a1", "t-80u", 24);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_forecast (game, shot (game, PL_FFT2_WEAPON_GUN)).range, ==,
                       on ? 11460 : 13000);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_GUN)), ==, on ? 3 : 4);
    }
}

/* §2.3. A shot that is out of range is wasted, but costs no missile. */
static void
test_no_measuring (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_NO_MEASURING, on, "m2a2", "t-80u", 50);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_MISSILE)), ==,
                       on ? PL_REFUSAL_NONE : PL_FFT2_REFUSAL_OUT_OF_RANGE);
      if (!on)
        continue;

      g_assert_cmpint (game_forecast (game, shot (game, PL_FFT2_WEAPON_MISSILE)).range, ==,
                       PL_NONE);
      g_assert_cmpint (game_forecast (game, shot (game, PL_FFT2_WEAPON_MISSILE)).n_rolls, ==, 0);
      game_give (game, shot (game, PL_FFT2_WEAPON_MISSILE));
      game_assert_settled (game);
      g_assert_false (game_has (game, FIRST, PL_FFT2_MARKER_MISSILES_LOW));
      game_assert_refused (game, shot (game, PL_FFT2_WEAPON_MISSILE), ALREADY_FIRED);
    }
}

/* §7.5. From a hill, a stand sees over a wood at its foot. */
static void
test_levels (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_LEVELS, on, "m1a1", "t-80u", 30);

      game_lay (game, "contour", 5, 10, 12, 30);
      game_lay (game, "light-woods", 14, 10, 16, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_GUN)), ==,
                       on ? PL_REFUSAL_NONE : PL_FFT2_REFUSAL_NOT_SPOTTED);
    }
}

/* §7.2. */
static void
test_wide_edges (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_WIDE_EDGES, on, "m1a1", "t-80u", 18);

      game_lay (game, "light-woods", 17.1, 10, 25, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_GUN)), ==,
                       on ? PL_REFUSAL_NONE : PL_FFT2_REFUSAL_NOT_SPOTTED);
    }
}

/* Chapter 24. Cohesion is 2″ whatever the quality. */
static void
test_one_to_one (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = game_new ();

      game_piece (game, game_put (game, BLUE, "m1a1", 10, 20))->quality = PL_QUALITY_ELITE;
      game_put_mate (game, 13.1, 20);
      game_put (game, RED, "t-80u", 70, 20);
      game_set_option (game, PL_FFT2_OPTION_ONE_TO_ONE, on);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_OVERWATCH_FIRST);
      game_end_phase (game);
      g_assert_cmpint (game_has (game, 1, PL_FFT2_MARKER_ADRIFT), ==, on);
    }
}

/* §7.12, note 5. */
static void
test_impassable_swamp (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_IMPASSABLE_SWAMP, on, "m2a2", "t-80u", 70);

      game_lay (game, "swamp", 11, 0, 20, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_refusal (game, game_move (game, FIRST, 12, 20)), ==,
                       on ? PL_FFT2_REFUSAL_IMPASSABLE : PL_REFUSAL_NONE);
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_WADE, FIRST)), ==,
                       on ? PL_FFT2_REFUSAL_IMPASSABLE : PL_REFUSAL_NONE);
      game_piece (game, FIRST)->type = game_type (game, "us-infantry");
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_assert_allowed (game, game_move (game, FIRST, 12, 20));
    }
}

/* §7.14: ½″ a turn, and no fire from the water. */
static void
test_rafts (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_RAFTS, on, "us-infantry", "soviet-infantry", 14);

      game_lay (game, "river", 10, 0, 12, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_refusal (game, game_drive (game, FIRST, 10.5, 20)), ==,
                       on ? PL_REFUSAL_NONE : PL_FFT2_REFUSAL_IMPASSABLE);
      if (!on)
        continue;

      game_assert_refused (game, game_drive (game, FIRST, 10.6, 20), TOO_FAR);
      game_give (game, game_drive (game, FIRST, 10.5, 20));
      game_catch_up (game, 1, BLUE, PL_FFT2_PHASE_FIRE);
      game_assert_refused (game, shot (game, PL_FFT2_WEAPON_SMALL_ARMS), SWIMMING);
    }
}

/* §6.2. */
static void
test_steep_banks (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_STEEP_BANKS, on, "m2a2", "t-80u", 70);

      game_lay (game, "river", 11, 0, 12, 48);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      g_assert_cmpint (game_refusal (game, game_move (game, FIRST, 13, 20)), ==,
                       on ? PL_FFT2_REFUSAL_IMPASSABLE : PL_REFUSAL_NONE);
    }
}

/* §9.7, note 7. Otherwise a carrier that has used 60 per cent leaves them 1″. */
static void
test_simple_dismount (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = game_new ();
      int rider = game_add_passenger (game, game_put (game, BLUE, "m2a2", 10, 20), "us-infantry");

      game_put (game, RED, "t-80u", 70, 20);
      game_set_option (game, PL_FFT2_OPTION_SIMPLE_DISMOUNT, on);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_move (game, FIRST, 11, 20));
      game_give (game, game_order (game, PL_FFT2_ORDER_DISMOUNT, FIRST));
      g_assert_cmpint (game_allowance (game, rider), ==, on ? PL_INCH / 2 : PL_INCH);
    }
}

/* §10.3. It holds for fire in both directions, and not for infantry. */
static void
test_carl_rule (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_CARL_RULE, on, "m1a1", "t-80u", 14);

      game_lay (game, "town", 14, 10, 24, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_assert_allowed (game, shot (game, PL_FFT2_WEAPON_GUN));

      game_place (game, SECOND, 14, 20, 0);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_mark (game, SECOND, PL_FFT2_MARKER_HOLD_FIRE);
      g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_GUN)), ==,
                       on ? PL_FFT2_REFUSAL_CARL_RULE : PL_REFUSAL_NONE);
      g_assert_cmpint (game_refusal (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, FIRST, 14, 20)),
                       ==, on ? PL_FFT2_REFUSAL_CARL_RULE : PL_REFUSAL_NONE);
      g_assert_cmpint (game_refusal (game, game_shot (game, SECOND, FIRST, PL_FFT2_WEAPON_GUN)), ==,
                       on ? PL_FFT2_REFUSAL_CARL_RULE : PL_REFUSAL_NONE);

      game_piece (game, SECOND)->type = game_type (game, "soviet-infantry");
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_assert_allowed (game, shot (game, PL_FFT2_WEAPON_SMALL_ARMS));
    }
}

/* §10.7.3: only after 1998. */
static void
test_multispectral (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    for (int year = 1998; year <= 1999; year++)
      {
        g_autoptr (Game) game = pair (PL_FFT2_OPTION_MULTISPECTRAL, on, "m1a1", "t-80u", 20);

        game->year = year;
        game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
        game_lay_smoke (game, PL_FFT2_TOKEN_SMOKE, 15, 20);
        g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_GUN)), ==,
                         on && year == 1999 ? PL_FFT2_REFUSAL_NO_SIGHT : PL_REFUSAL_NONE);
      }
}

/* §13.6, note 14. A 4 still forces a check, and a 3 does not. */
static void
test_six_dice (void)
{
  static const struct
  {
    const char *faces;
    gboolean is_killed, is_due;
  } cases[] = { { "511111", TRUE, FALSE }, { "411111", FALSE, TRUE }, { "311111", FALSE, FALSE } };
  g_autoptr (Game) game = pair (PL_FFT2_OPTION_SIX_DICE, FALSE, "m1a1", "t-72b", 15);

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  g_assert_cmpint (
      game_find_roll (game, shot (game, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_PENETRATION).dice.total,
      ==, 7);
  game_set_option (game, PL_FFT2_OPTION_SIX_DICE, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_give (game, shot (game, PL_FFT2_WEAPON_GUN));
      game_roll (game, HIT, 3, "311");
      game_roll (game, PENETRATION, 5, cases[i].faces);
      g_assert_cmpint (pl_stand_is_lost (game_stand (game, SECOND)), ==, cases[i].is_killed);
      g_assert_cmpint (game_has (game, SECOND, PL_FFT2_MARKER_CHECK_DUE), ==, cases[i].is_due);
    }
}

/* §13.8. A 9h missile meets 4R. */
static void
test_reactive_as_spaced (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game =
          pair (PL_FFT2_OPTION_REACTIVE_AS_SPACED, on, "third-generation", "light-reactive", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_give (game, shot (game, PL_FFT2_WEAPON_MISSILE));
      game_roll (game, HIT, 2, "2");
      if (!on)
        game_roll (game, REACTIVE, 4, "3");
      game_roll (game, PENETRATION, 6, on ? "11" : "11111");
    }
}

/* The artillery chart: one more factor on a 2″ square, for three missions. */
static void
test_icm (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = battery (PL_FFT2_OPTION_ICM, on, "sp-155");
      PlOrder order = order_with (game_order (game, PL_FFT2_ORDER_PLOT, GUN),
                                  PL_FFT2_FIELD_AMMUNITION, PL_FFT2_FACT_ICM);

      game_set_option (game, PL_FFT2_OPTION_NO_COUNTERBATTERY, TRUE);
      game->scenario->turns = 4;
      for (int turn = 1; turn <= 4; turn++)
        {
          game_skip_to (game, BLUE, PL_FFT2_PHASE_COMMAND);
          g_assert_cmpint (game_forecast (game, order).factors, ==, on && turn <= 3 ? 3 : 2);
          g_assert_cmpint (game_forecast (game, order).extent.width, ==,
                           on && turn <= 3 ? 2 * PL_INCH : PL_INCH);
          fire_mission (game, PL_FFT2_FACT_ICM);
        }
    }
}

/* The artillery chart: from 1980, and for guns with the letter i. */
static void
test_icm_needs_the_year_and_the_gun (void)
{
  g_autoptr (Game) game = battery (PL_FFT2_OPTION_ICM, TRUE, "sp-105");
  PlOrder order = order_with (game_order (game, PL_FFT2_ORDER_PLOT, GUN), PL_FFT2_FIELD_AMMUNITION,
                              PL_FFT2_FACT_ICM);

  g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_AMMUNITION].value, ==,
                   PL_FFT2_FACT_HIGH_EXPLOSIVE);
  game_piece (game, GUN)->type = game_type (game, "sp-155");
  game->year = 1979;
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND);
  g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_AMMUNITION].value, ==,
                   PL_FFT2_FACT_HIGH_EXPLOSIVE);
}

/* §15.10, note 15. */
static void
test_hidden_units (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = battery (PL_FFT2_OPTION_HIDDEN_UNITS, on, "sp-155");

      game_lay (game, "light-woods", 30, 10, 40, 30);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
      fire_mission (game, PL_FFT2_FACT_HIGH_EXPLOSIVE);
      if (!on)
        game_roll (game, UNSPOTTED, 3, "1");
      game_roll (game, BARRAGE, 6, "1");
    }
}

/* §15.11. */
static void
test_no_counterbattery (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = battery (PL_FFT2_OPTION_NO_COUNTERBATTERY, on, "towed-155");

      fire_mission (game, PL_FFT2_FACT_HIGH_EXPLOSIVE);
      if (!on)
        game_roll (game, COUNTERBATTERY, 5, "1");
      game_assert_settled (game);
    }
}

/* §15.11. */
static void
test_rested_guns (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = battery (PL_FFT2_OPTION_RESTED_GUNS, on, "sp-155");

      fire_mission (game, PL_FFT2_FACT_HIGH_EXPLOSIVE);
      game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_COMMAND);
      g_assert_cmpint (game_refusal (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN)), ==,
                       on ? PL_FFT2_REFUSAL_MUST_REST : PL_REFUSAL_NONE);
      game_catch_up (game, 3, BLUE, PL_FFT2_PHASE_COMMAND);
      game_assert_allowed (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
    }
}

/* §3.2, §15.1. */
static void
test_prompt_recovery (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = battery (PL_FFT2_OPTION_PROMPT_RECOVERY, on, "sp-155");

      game_give (game, game_order (game, PL_FFT2_ORDER_PLOT, GUN));
      game_skip_to (game, RED, PL_FFT2_PHASE_ARTILLERY);
      game_give (game, order_covering (game_landing (game), TARGET));
      game_roll (game, BARRAGE, 5, "5");
      game_end_phase (game);
      game_roll (game, SHELLING_CHECK, 5, "5");
      g_assert_cmpint (game_has (game, TARGET, PL_FFT2_MARKER_PINNED), ==, !on);
    }
}

/* Returns whether blue's stand has to roll for a check that it owes at the end of this phase. */
static gboolean
rolls_check (Game *game, int side, PlFft2Phase phase)
{
  game_skip_to (game, side, phase);
  game_mark (game, FIRST, PL_FFT2_MARKER_CHECK_DUE);
  game_end_phase (game);
  if (pl_battle_question (game->battle) == NULL)
    return FALSE;

  game_roll (game, FIRE_CHECK, 5, "5");

  return TRUE;
}

/* §5.3, §13.1. */
static void
test_check_each_phase (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_CHECK_EACH_PHASE, on, "m1a1", "t-80u", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      g_assert_true (rolls_check (game, BLUE, PL_FFT2_PHASE_MOVEMENT));
      g_assert_cmpint (rolls_check (game, BLUE, PL_FFT2_PHASE_FIRE), ==, on);
    }
}

/* §5.3, §5.4. */
static void
test_check_each_turn (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_CHECK_EACH_TURN, on, "m1a1", "t-80u", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      g_assert_true (rolls_check (game, BLUE, PL_FFT2_PHASE_MOVEMENT));
      g_assert_cmpint (rolls_check (game, RED, PL_FFT2_PHASE_FIRE), ==, !on);
      g_assert_true (rolls_check (game, BLUE, PL_FFT2_PHASE_MOVEMENT));
    }
}

/* §5.5, §6.1. */
static void
test_prompt_checks (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_PROMPT_CHECKS, on, "us-infantry", "t-80u", 20);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, SECOND, PL_FFT2_MARKER_OVERWATCH);
      game_give (game, game_move (game, FIRST, 13, 20));
      game_choose (game, PL_FFT2_CHOICE_FIRE);
      game_roll (game, ANTI_INFANTRY, 5 - 2, "31");
      if (on)
        game_roll (game, FIRE_CHECK, 5, "5");
      game_assert_settled (game);
      g_assert_cmpint (game_stand (game, FIRST)->at.x, ==, on ? 10500 : 13000);
    }
}

/* §12.4. */
static void
test_free_targets (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_FREE_TARGETS, on, "m1a1", "t-80u", 20);

      game_put (game, RED, "t-80u", 15, 22);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_refusal (game, shot (game, PL_FFT2_WEAPON_GUN)), ==,
                       on ? PL_REFUSAL_NONE : PL_FFT2_REFUSAL_NOT_NEAREST);
    }
}

/* §3.2, §12.9. */
static void
test_late_pivots (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_LATE_PIVOTS, on, "m1a1", "t-80u", 16);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_move (game, FIRST, 16, 16));
      game_end_phase (game);
      g_assert_cmpint (game->battle->state->now.phase, ==,
                       on ? PL_FFT2_PHASE_FIRE : PL_FFT2_PHASE_MOVEMENT);
      game_choose (game, PL_FFT2_CHOICE_PIVOT);
      game_assert_settled (game);
    }
}

/* §4.4, §13.3. */
static void
test_flank_one (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_FLANK_ONE, on, "popgun", "m113", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_find_roll (game,
                                       order_with (shot (game, PL_FFT2_WEAPON_GUN),
                                                   PL_FFT2_FIELD_ASPECT, PL_FFT2_FACT_FLANK),
                                       PL_FFT2_ROLL_PENETRATION)
                           .dice.total,
                       ==, on ? 1 : 2);
    }
}

/* §13.4.2 and sheet D. */
static void
test_elite_plus_one (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_ELITE_PLUS_ONE, on, "m1a1", "t-80u", 20);

      game_piece (game, FIRST)->quality = PL_QUALITY_ELITE;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_GUN)), ==, on ? 3 : 2);
    }
}

/* §13.4.2, §13.9. Small arms keep their extra shot. */
static void
test_no_law_bonus (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game =
          pair (PL_FFT2_OPTION_NO_LAW_BONUS, on, "soviet-infantry", "truck", 20);

      game_piece (game, FIRST)->quality = PL_QUALITY_VETERAN;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_LAW), PL_FFT2_ROLL_HIT).dice.total, ==,
          on ? 1 : 2);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_MAW), PL_FFT2_ROLL_HIT).dice.total, ==,
          on ? 1 : 2);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_SMALL_ARMS), PL_FFT2_ROLL_ANTI_INFANTRY)
              .dice.total,
          ==, 3);
    }
}

/* §10.7.2, §13.5. */
static void
test_no_smoke_save (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_NO_SMOKE_SAVE, on, "m1a1", "t-80u", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, SECOND, PL_FFT2_MARKER_IN_SMOKE);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_GUN)), ==, 4 + 1);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_SAVE).dice.total, ==,
          !on);
    }
}

/* §13.1, §13.6. Pen 12 meets armour 12. */
static void
test_no_last_die (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_NO_LAST_DIE, on, "t-80u", "m1a1", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_give (game, shot (game, PL_FFT2_WEAPON_GUN));
      game_roll (game, HIT, 4, "41");
      if (!on)
        game_roll (game, PENETRATION, 6, "1");
      game_assert_settled (game);
      g_assert_false (game_has (game, SECOND, PL_FFT2_MARKER_CHECK_DUE));
    }
}

/* §13.4.7, §13.8. A 10h2T missile meets 2L. */
static void
test_tandem_laminate (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_TANDEM_LAMINATE, on, "at-4c-team", "m2a2", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_MAW), PL_FFT2_ROLL_PENETRATION)
              .dice.total,
          ==, on ? 8 : 5);
      g_assert_cmpint (
          game_find_roll (game, shot (game, PL_FFT2_WEAPON_LAW), PL_FFT2_ROLL_PENETRATION)
              .dice.total,
          ==, 2);
    }
}

/* §5.2, §14.1. */
static void
test_flat_small_arms (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_FLAT_SMALL_ARMS, on, "m2a2", "truck", 20);

      game_piece (game, FIRST)->quality = PL_QUALITY_GREEN;
      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_SMALL_ARMS)), ==, on ? 4 : 5);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_GUN)), ==, 5);
    }
}

/* §14.3 and sheet C. */
static void
test_sheet_cover (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_SHEET_COVER, on, "m2a2", "soviet-infantry", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, SECOND, PL_FFT2_MARKER_MOVED);
      g_assert_cmpint (
          game_needs (game, order_with (shot (game, PL_FFT2_WEAPON_SMALL_ARMS), PL_FFT2_FIELD_COVER,
                                        game_terrain (game, "town"))),
          ==, on ? 3 : 5);
    }
}

/* §14.3. */
static void
test_moved_this_turn (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game =
          pair (PL_FFT2_OPTION_MOVED_THIS_TURN, on, "m2a2", "soviet-infantry", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
      game_mark (game, SECOND, PL_FFT2_MARKER_MOVED);
      g_assert_cmpint (game_needs (game, shot (game, PL_FFT2_WEAPON_SMALL_ARMS)), ==, on ? 4 : 2);
    }
}

/* §15.8. */
static void
test_sure_he (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_SURE_HE, on, "m1a1", "soviet-infantry", 20);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      game_give (game, game_aim (game, PL_FFT2_ORDER_BOMBARD, FIRST, 20, 20));
      if (!on)
        game_roll (game, BARRAGE, 4, "1");
      game_assert_settled (game);
      g_assert_cmpint (game_has (game, SECOND, PL_FFT2_MARKER_SHELLED_LIGHTLY), ==, on);
    }
}

/* §16.3. */
static void
test_three_rounds (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_FFT2_OPTION_THREE_ROUNDS, on, "popgun", "m113", 20);

      game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
      game_give (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, FIRST, SECOND));
      for (int round = 1; round <= 3; round++)
        game_roll (game, HIT, 3, "11");
      if (!on)
        game_roll (game, HIT, 3, "11");
      else
        game_assert_settled (game);
    }
}

/* §10.7.3. */
static void
test_incendiary_smoke_is_never_multispectral (void)
{
  g_autoptr (Game) game = pair (PL_FFT2_OPTION_MULTISPECTRAL, TRUE, "m1a1", "t-80u", 20);

  game->year = 1999;
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_lay_smoke (game, PL_FFT2_TOKEN_INCENDIARY, 15, 20);
  game_assert_allowed (game, shot (game, PL_FFT2_WEAPON_GUN));
}

/* §10.3. */
static void
test_the_carl_rule_spares_neighbours_in_cover (void)
{
  g_autoptr (Game) game = pair (PL_FFT2_OPTION_CARL_RULE, TRUE, "m1a1", "t-80u", 12.5);

  game_lay (game, "town", 5, 10, 24, 30);
  game_place (game, SECOND, 12.5, 20, 0);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
  game_assert_allowed (game, shot (game, PL_FFT2_WEAPON_GUN));
}

/* §2.3. */
static void
test_no_measuring_hides_the_odds (void)
{
  for (int on = FALSE; on <= TRUE; on++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_NO_MEASURING, on, "m1a1", "t-80u", 20);

      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_forecast (game, shot (game, PL_FFT2_WEAPON_GUN)).n_rolls == 0, ==, on);
    }
}

/* §7.5. The two stands look from hills of the same height as the one between them. */
static void
test_a_wood_adds_its_level_to_the_hill_that_it_covers (void)
{
  for (int is_wooded = FALSE; is_wooded <= TRUE; is_wooded++)
    {
      g_autoptr (Game) game = pair (PL_OPTION_LEVELS, TRUE, "m1a1", "t-80u", 30);

      game_lay (game, "contour", 5, 10, 12, 30);
      game_lay (game, "contour", 18, 10, 22, 30);
      game_lay (game, "contour", 28, 10, 35, 30);
      if (is_wooded)
        game_lay (game, "light-woods", 16, 8, 24, 32);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (game_stand (game, SECOND)->spotted, ==, !is_wooded);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/option/centimetres", test_centimetres);
  g_test_add_func ("/fft2/option/no-measuring", test_no_measuring);
  g_test_add_func ("/fft2/option/levels", test_levels);
  g_test_add_func ("/fft2/option/wide-edges", test_wide_edges);
  g_test_add_func ("/fft2/option/one-to-one", test_one_to_one);
  g_test_add_func ("/fft2/option/impassable-swamp", test_impassable_swamp);
  g_test_add_func ("/fft2/option/rafts", test_rafts);
  g_test_add_func ("/fft2/option/steep-banks", test_steep_banks);
  g_test_add_func ("/fft2/option/simple-dismount", test_simple_dismount);
  g_test_add_func ("/fft2/option/carl-rule", test_carl_rule);
  g_test_add_func ("/fft2/option/multispectral", test_multispectral);
  g_test_add_func ("/fft2/option/six-dice", test_six_dice);
  g_test_add_func ("/fft2/option/reactive-as-spaced", test_reactive_as_spaced);
  g_test_add_func ("/fft2/option/icm", test_icm);
  g_test_add_func ("/fft2/option/icm-needs-the-year-and-the-gun",
                   test_icm_needs_the_year_and_the_gun);
  g_test_add_func ("/fft2/option/hidden-units", test_hidden_units);
  g_test_add_func ("/fft2/option/no-counterbattery", test_no_counterbattery);
  g_test_add_func ("/fft2/option/rested-guns", test_rested_guns);
  g_test_add_func ("/fft2/option/prompt-recovery", test_prompt_recovery);
  g_test_add_func ("/fft2/option/check-each-phase", test_check_each_phase);
  g_test_add_func ("/fft2/option/check-each-turn", test_check_each_turn);
  g_test_add_func ("/fft2/option/prompt-checks", test_prompt_checks);
  g_test_add_func ("/fft2/option/free-targets", test_free_targets);
  g_test_add_func ("/fft2/option/late-pivots", test_late_pivots);
  g_test_add_func ("/fft2/option/flank-one", test_flank_one);
  g_test_add_func ("/fft2/option/elite-plus-one", test_elite_plus_one);
  g_test_add_func ("/fft2/option/no-law-bonus", test_no_law_bonus);
  g_test_add_func ("/fft2/option/no-smoke-save", test_no_smoke_save);
  g_test_add_func ("/fft2/option/no-last-die", test_no_last_die);
  g_test_add_func ("/fft2/option/tandem-laminate", test_tandem_laminate);
  g_test_add_func ("/fft2/option/flat-small-arms", test_flat_small_arms);
  g_test_add_func ("/fft2/option/sheet-cover", test_sheet_cover);
  g_test_add_func ("/fft2/option/moved-this-turn", test_moved_this_turn);
  g_test_add_func ("/fft2/option/sure-he", test_sure_he);
  g_test_add_func ("/fft2/option/three-rounds", test_three_rounds);
  g_test_add_func ("/fft2/option/incendiary-smoke-is-never-multispectral",
                   test_incendiary_smoke_is_never_multispectral);
  g_test_add_func ("/fft2/option/the-carl-rule-spares-neighbours-in-cover",
                   test_the_carl_rule_spares_neighbours_in_cover);
  g_test_add_func ("/fft2/option/no-measuring-hides-the-odds", test_no_measuring_hides_the_odds);
  g_test_add_func ("/fft2/option/a-wood-adds-its-level-to-the-hill-that-it-covers",
                   test_a_wood_adds_its_level_to_the_hill_that_it_covers);

  return g_test_run ();
}
