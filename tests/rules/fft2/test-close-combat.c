/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chapter 16. A popgun has two shots of penetration 2, and so three dice a hit against no armour.
 */

#include "support/game.h"

#define ATTACKER 0
#define DEFENDER 1

/* They are 4″ apart between centres, and red has a truck far away. */
static Game *
field (const char *attacker, const char *defender)
{
  Game *game = game_new ();

  game_put (game, BLUE, attacker, 10, 20);
  game_put (game, RED, defender, 14, 20);
  game_put (game, RED, "truck", 70, 45);

  return game;
}

/* Starts a combat of these two stands, in either way of playing. */
static void
charge (Game *game, int attacker, int defender)
{
  if (game->battle->state->mode == PL_MODE_TABLE)
    {
      game_give (game, game_cover (game, PL_FFT2_ORDER_ASSAULT, attacker, defender));
      return;
    }

  game_give (game, game_move (game, attacker, 13, 20));
  game_end_phase (game);
}

static Game *
assault (PlMode mode, const char *attacker, const char *defender)
{
  Game *game = field (attacker, defender);

  game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
  charge (game, ATTACKER, DEFENDER);

  return game;
}

static int
roller (Game *game)
{
  return pl_battle_question (game->battle)->roll.side;
}

/* §9.3 stops a team firing in the turn that it moves, and not when it is assaulted in the next. */
static void
test_machine_guns_that_moved_still_defend_themselves (void)
{
  g_autoptr (Game) game = field ("forward-observer", "machine-gun-team");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, DEFENDER, PL_FFT2_MARKER_MOVED);
  charge (game, ATTACKER, DEFENDER);

  g_assert_nonnull (pl_battle_question (game->battle));
  g_assert_cmpint (pl_battle_question (game->battle)->roll.purpose, ==, PL_FFT2_ROLL_ANTI_INFANTRY);
  g_assert_cmpint (roller (game), ==, RED);
}

/* §16.1, §16.2. */
static void
test_a_stand_halts_within_an_inch (void)
{
  g_autoptr (Game) game = field ("popgun", "popgun");

  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_cmpint (game_forecast (game, game_move (game, ATTACKER, 11, 20)).caution.reason, ==,
                   PL_REFUSAL_NONE);
  g_assert_cmpint (game_forecast (game, game_move (game, ATTACKER, 16, 20)).caution.reason, ==,
                   PL_FFT2_REFUSAL_ENDS_IN_COMBAT);
  game_give (game, game_move (game, ATTACKER, 16, 20));
  g_assert_cmpint (game_stand (game, ATTACKER)->at.x, ==, 12 * PL_INCH);
  game_assert_refused (game, game_move (game, ATTACKER, 10, 20), CLOSING);
  g_assert_true (game_has_duty (game, PL_FFT2_DUTY_CLOSE_COMBAT));
}

/* §3.2, §5.8, §16.1, §16.3. */
static void
test_the_defender_fires_first_and_only_survivors_reply (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = assault (mode, "popgun", "popgun");

      g_assert_cmpint (roller (game), ==, RED);
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "411");
      game_roll (game, CLOSE_COMBAT_CHECK, 5, "5");
      g_assert_cmpint (roller (game), ==, BLUE);
      game_roll (game, HIT, 3, "11");

      game_roll (game, HIT, 3, "33");
      game_roll (game, PENETRATION, 6, "444444");
      game_roll (game, CLOSE_COMBAT_CHECK, 5, "4");
      game_assert_settled (game);
      game_assert_status (game, ATTACKER, REMOVED);
    }
}

/* §16.2, §16.7. It shows 6″ at most, and loses one each round. */
static void
test_the_winner_moves_on_with_what_the_die_shows (void)
{
  static const struct
  {
    const char *attacker, *misses, *hit, *kill;
    int rounds, inches;
  } cases[] = {
    { "popgun", "11", "31", "611", 2, 4 - 2 },
    { "m1a1", "111", "311", "6111111111", 1, 6 - 1 },
    { "popgun", "11", "31", "611", 5, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = assault (PL_MODE_MAP, cases[i].attacker, "m113");

      for (int round = 1; round < cases[i].rounds; round++)
        game_roll (game, HIT, 3, cases[i].misses);
      game_roll (game, HIT, 3, cases[i].hit);
      game_roll (game, PENETRATION, 6, cases[i].kill);
      g_assert_cmpint (game->battle->state->now.side, ==, cases[i].inches > 0 ? BLUE : RED);
      if (cases[i].inches > 0)
        g_assert_cmpint (game_allowance (game, ATTACKER), ==, cases[i].inches * PL_INCH);
    }
}

/* §16.7. */
static void
test_moving_on_can_start_another_combat (void)
{
  g_autoptr (Game) game = field ("popgun", "m113");

  game_place (game, 2, 12, 24, 0);
  game_piece (game, 2)->type = game_type (game, "m113");
  game_put (game, RED, "truck", 70, 45);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  charge (game, ATTACKER, DEFENDER);

  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "611");
  game_give (game, game_move (game, ATTACKER, 12, 23));
  game_end_phase (game);
  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "611");
  game_assert_status (game, 2, DESTROYED);
}

/* §3.2. */
static void
test_overwatch_checks_come_before_the_fight (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("popgun", "popgun");

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, ATTACKER, PL_FFT2_MARKER_CHECK_DUE);
      charge (game, ATTACKER, DEFENDER);
      game_roll (game, FIRE_CHECK, 5, "5");

      /* Having passed that is no help now (§5.3). */
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "411");
      game_roll (game, CLOSE_COMBAT_CHECK, 5, "4");
    }
}

/* §16.7. Nor does it use up the turn's fire check (§5.3). */
static void
test_it_costs_neither_the_fire_phase_nor_overwatch (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("popgun", "popgun");

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, ATTACKER, PL_FFT2_MARKER_LET_PASS);
      game_mark (game, DEFENDER, PL_FFT2_MARKER_OVERWATCH);
      charge (game, ATTACKER, DEFENDER);
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "611");
      g_assert_true (game_has (game, DEFENDER, PL_FFT2_MARKER_OVERWATCH));

      game_place (game, 2, 20, 20, 270);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      charge (game, ATTACKER, DEFENDER);
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "411");
      game_roll (game, CLOSE_COMBAT_CHECK, 5, "5");
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "611");
      game_skip_to (game, BLUE, PL_FFT2_PHASE_FIRE);
      g_assert_cmpint (
          game_find_roll (game, game_shot (game, ATTACKER, 2, PL_FFT2_WEAPON_GUN), PL_FFT2_ROLL_HIT)
              .dice.total,
          ==, 2);
      game_mark (game, ATTACKER, PL_FFT2_MARKER_CHECK_DUE);
      game_end_phase (game);
      game_roll (game, FIRE_CHECK, 5, "5");
    }
}

/* §16.4, §16.7. Then neither can harm the other, and it ends. */
static void
test_only_a_still_stand_fires_a_missile_and_only_first (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = assault (mode, "pen-20", "pen-20");

      g_assert_cmpint (roller (game), ==, RED);
      game_roll (game, HIT, 3, "1");
      game_assert_settled (game);
      g_assert_true (game_has (game, DEFENDER, PL_FFT2_MARKER_MISSILES_LOW));
      g_assert_false (game_has (game, ATTACKER, PL_FFT2_MARKER_MISSILES_LOW));
    }
}

/* §16.4. */
static void
test_a_missile_needs_a_least_range_of_an_inch (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = assault (mode, "m113", "first-generation");

      game_assert_settled (game);
      g_assert_false (game_has (game, DEFENDER, PL_FFT2_MARKER_MISSILES_LOW));
    }
}

/* §16.2. */
static void
test_after_a_stalemate_a_stand_may_leave_or_fight_again (void)
{
  for (int leaves = FALSE; leaves <= TRUE; leaves++)
    {
      g_autoptr (Game) game = assault (PL_MODE_MAP, "m113", "pen-20");

      game_roll (game, HIT, 3, "1");
      game_skip_to (game, RED, PL_FFT2_PHASE_MOVEMENT);
      if (leaves)
        game_give (game, game_move (game, DEFENDER, 18, 20));
      game_end_phase (game);
      if (!leaves)
        game_roll (game, HIT, 3, "1");
      game_assert_settled (game);
    }
}

/* §9.5, §16.5. Their 7h is halved by Chobham, and meets armour 2. */
static void
test_infantry_may_freeze_before_tanks_and_then_take_the_flank (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = assault (mode, "m1a1", "soviet-infantry");

      game_roll (game, TANK_FRIGHT, 5 - 2, "2");
      game_roll (game, ANTI_INFANTRY, 5, "111");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "11");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "16");
      game_assert_status (game, ATTACKER, DESTROYED);
      g_assert_false (game_has (game, DEFENDER, PL_FFT2_MARKER_PINNED));
    }
}

/* §16.5. */
static void
test_only_tanks_frighten_and_only_when_they_attack (void)
{
  g_autoptr (Game) game = assault (PL_MODE_TABLE, "m113", "soviet-infantry");
  g_autoptr (Game) hunt = assault (PL_MODE_TABLE, "soviet-infantry", "t-72b");

  game_roll (game, HIT, 3, "1");
  game_roll (hunt, HIT, 3, "3");
  game_roll (hunt, PENETRATION, 6, "111111");
}

/* §9.5, §16.5. A LAW's 6h meets an AMX-30's front of 3, and its flank of 1 once the escort is gone.
 */
static void
test_enemy_infantry_deny_the_flank (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_new ();
      int tank = game_put (game, BLUE, "amx-30", 12.5, 20);
      int escort = game_put (game, BLUE, "forward-observer", 14, 21.5);
      int defender = game_put (game, RED, "light-infantry", 14, 20);

      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      if (mode == PL_MODE_MAP)
        game_end_phase (game);
      else
        game_give (game,
                   order_joined (game_cover (game, PL_FFT2_ORDER_ASSAULT, tank, defender), escort));
      game_roll (game, TANK_FRIGHT, 3, "3");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "111");
      game_roll (game, ANTI_INFANTRY, mode == PL_MODE_MAP ? 3 : 2, "61");
      game_roll (game, CLOSE_COMBAT_CHECK, 5, "1");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "11111");
    }
}

/* §14.3, §14.4, §16.3. Both are in the town, and the attacker has moved. */
static void
test_cover_and_new_pins_count (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("us-infantry", "soviet-infantry");

      game_lay (game, "town", 11, 10, 20, 30);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      if (mode == PL_MODE_MAP)
        charge (game, ATTACKER, DEFENDER);
      else
        game_give (game, order_with (order_with (game_cover (game, PL_FFT2_ORDER_ASSAULT, ATTACKER,
                                                             DEFENDER),
                                                 PL_FFT2_FIELD_COVER, game_terrain (game, "town")),
                                     PL_FFT2_FIELD_FOOTING, PL_FFT2_FACT_IN_COVER));
      game_roll (game, ANTI_INFANTRY, 3 + 1, "44");
      game_roll (game, CLOSE_COMBAT_CHECK, 5 + 1, "6");
      game_roll (game, ANTI_INFANTRY, 6,
                 "11"); /* −2 for the town and −2 for its pin, but a 6 hits */
      game_roll (game, ANTI_INFANTRY, 3 + 1 + 1, "11");
    }
}

/* §7.14, §16.3. */
static void
test_a_long_charge_or_a_swim_does_not_stop_the_guns (void)
{
  g_autoptr (Game) game = field ("popgun", "m113");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_order (game, PL_FFT2_ORDER_MOVED_FAR, ATTACKER));
  game_mark (game, ATTACKER, PL_FFT2_MARKER_SWIMMING);
  charge (game, ATTACKER, DEFENDER);
  game_roll (game, HIT, 3, "11");
}

/* §16.2. */
static void
test_a_cliff_keeps_them_apart (void)
{
  g_autoptr (Game) game = field ("popgun", "popgun");

  game_place (game, DEFENDER, 12.5, 20, 270);
  game_lay (game, "cliff", 11.8, 0, 11.8, 48);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, ATTACKER, 11, 20));
  g_assert_cmpint (game_stand (game, ATTACKER)->at.x, ==, 11 * PL_INCH);
  game_end_phase (game);
  game_assert_settled (game);
}

/* @n_attackers popguns come at the flanks of an AMX-30, whose armour is 3 in front and 1 elsewhere.
 */
static Game *
outflanked (PlMode mode, int n_attackers)
{
  Game *game = game_new ();
  PlOrder order = pl_order_make (PL_FFT2_ORDER_ASSAULT, BLUE);

  for (int i = 0; i < n_attackers; i++)
    pl_order_add_actor (&order, game_put (game, BLUE, "popgun", 14, 18.4 + 3.2 * i));
  pl_order_toggle_covered (&order, game_put (game, RED, "amx-30", 14, 20));
  game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
  if (mode == PL_MODE_MAP)
    game_end_phase (game);
  else
    game_give (game, order_with (order, PL_FFT2_FIELD_ASPECT, PL_FFT2_FACT_FLANK));

  return game;
}

/* §3.2, §16.6. */
static void
test_the_defender_turns_to_a_lone_flanker (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = outflanked (mode, 1);

      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "1");
    }
}

/* §16.6. */
static void
test_the_defender_cannot_face_two_ways (void)
{
  g_autoptr (Game) game = outflanked (PL_MODE_MAP, 2);
  g_autoptr (Game) table = outflanked (PL_MODE_TABLE, 2);

  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "1");
  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "11");

  game_roll (table, HIT, 3, "3111");
  game_roll (table, PENETRATION, 6, "11");
}

/* §16.6. Turning north brings the defender within 1″ of a second enemy, which stays out of it. */
static void
test_a_pivot_draws_nobody_in (void)
{
  g_autoptr (Game) game = game_new ();
  int defender;

  game_put (game, BLUE, "m113", 14, 18.4);
  game_put (game, BLUE, "popgun", 14, 21.8);
  defender = game_put (game, RED, "amx-30", 14, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_end_phase (game);
  g_assert_cmpint (game_stand (game, defender)->facing, ==, 0);
  game_assert_settled (game);
}

/* §16.2. */
static void
test_a_stand_with_two_enemies_chooses (void)
{
  g_autoptr (Game) game = game_new ();
  int attacker = game_add (game, BLUE, "popgun");
  int first = game_add (game, RED, "m113");
  int second = game_add_mate (game);
  const PlQuestion *question;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game,
             order_covering (game_cover (game, PL_FFT2_ORDER_ASSAULT, attacker, first), second));
  question = pl_battle_question (game->battle);
  g_assert_cmpint (question->options[1].stand, ==, second);
  pl_play_answer (&pl_fft2, game->battle,
                  &(PlAnswer){ PL_ANSWER_CHOICE, .option = question->options[1] });
  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "611");
  game_assert_status (game, second, DESTROYED);
  game_roll (game, HIT, 3, "11");
}

/* §9.7. The die shows 5½″, and loses two rounds and half of the truck's 6″. */
static void
test_infantry_dismount_after_the_first_round (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_new ();
      int truck = game_put (game, BLUE, "truck", 10, 20);
      int rider = game_add_passenger (game, truck, "light-infantry");
      int tank = game_put (game, RED, "t-72b", 12.5, 20);

      game_put (game, RED, "truck", 70, 45);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      charge (game, truck, tank);
      game_choose (game, PL_FFT2_CHOICE_DISMOUNT);
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "61111");
      g_assert_cmpint (game_stand (game, rider)->post, ==, PL_POST_TABLE);
      if (mode == PL_MODE_MAP)
        {
          g_assert_cmpint (game_allowance (game, truck), ==, PL_INCH / 2);
          g_assert_cmpint (game_allowance (game, rider), ==, 0);
        }
    }
}

static void
test_a_combat_can_be_entered_as_its_result (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_add (game, BLUE, "m113");
  int second = game_add_mate (game);
  int third = game_add_mate (game);
  int carrier = game_add (game, RED, "m113");
  int rider = game_add_passenger (game, carrier, "light-infantry");
  int escort = game_add (game, RED, "light-infantry");
  PlOrder order;

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  order = order_covering (game_cover (game, PL_FFT2_ORDER_ASSAULT, first, carrier), escort);
  order = order_with (order_joined (order_joined (order, second), third), PL_FFT2_FIELD_ACCOUNT,
                      PL_FFT2_FACT_RESULT);
  g_assert_cmpint (game_forecast (game, order).fields[PL_FFT2_FIELD_COVER].n_options, ==, 0);

  game_give (game, order);
  game_choose (game, PL_FFT2_CHOICE_DESTROYED);
  game_roll (game, PASSENGER_CHECK, 5, "5");
  game_choose (game, PL_FFT2_CHOICE_REMOVED);
  game_choose (game, PL_FFT2_CHOICE_PINNED);
  game_choose (game, PL_FFT2_CHOICE_REMOVED);
  game_choose (game, PL_FFT2_CHOICE_REST_UNHARMED);

  game_assert_settled (game);
  game_assert_status (game, carrier, DESTROYED);
  game_assert_status (game, rider, REMOVED);
  g_assert_true (game_has (game, escort, PL_FFT2_MARKER_PINNED));
  game_assert_status (game, first, REMOVED);
  game_assert_status (game, second, IN_PLAY);
  game_assert_status (game, third, IN_PLAY);
  g_assert_true (game_has (game, third, PL_FFT2_MARKER_MOVED));
}

/* §12.10, §16.3. */
static void
test_passengers_who_get_out_of_a_wreck_fight_on (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = game_new ();
      int carrier = game_put (game, BLUE, "m113", 10, 20);
      int enemy;

      game_add_passenger (game, carrier, "light-infantry");
      enemy = game_put (game, RED, "popgun", 14, 20);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      charge (game, carrier, enemy);
      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "611");
      game_roll (game, PASSENGER_CHECK, 5, "5");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "611111");
      game_assert_status (game, enemy, DESTROYED);
    }
}

/* §9.6, §16.5. It fires as a vehicle does, at the armour that faces it. */
static void
test_a_guns_crew_faces_tanks_as_infantry_do (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = assault (mode, "amx-30", "towed-105");

      game_roll (game, TANK_FRIGHT, 5 - 2, "3");
      game_roll (game, HIT, 3, "3");
      game_roll (game, PENETRATION, 6, "1111111");
    }
}

/* §16.6. */
static void
test_a_stand_that_a_pivot_came_near_may_choose_to_engage (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "m113", 14, 16);
  int second = game_put (game, BLUE, "popgun", 14, 21.8);

  game_put (game, RED, "amx-30", 14, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, first, 14, 19));
  game_end_phase (game);
  game_assert_settled (game);
  game_give (game, game_move (game, second, 14, 21));
  game_end_phase (game);
  game_roll (game, HIT, 3, "11");
}

/* §16.3. */
static void
test_shots_spent_on_overwatch_are_not_missed (void)
{
  g_autoptr (Game) game = field ("m113", "popgun");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, DEFENDER, PL_FFT2_MARKER_OVERWATCH);
  game_give (game, order_with (game_shot (game, DEFENDER, ATTACKER, PL_FFT2_WEAPON_GUN),
                               PL_FFT2_FIELD_SHOTS, 1));
  game_roll (game, HIT, 4, "1");

  charge (game, ATTACKER, DEFENDER);
  game_roll (game, HIT, 3, "11");
}

/* §14.3, §16.3. */
static void
test_a_defender_that_moved_in_its_own_turn_is_a_moving_target (void)
{
  g_autoptr (Game) game = field ("m901", "truck");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, DEFENDER, PL_FFT2_MARKER_MOVED);
  charge (game, ATTACKER, DEFENDER);
  game_roll (game, ANTI_INFANTRY, 5 - 2, "1");
}

/* §16.2. */
static void
test_contact_reveals_a_stand_deep_in_cover (void)
{
  g_autoptr (Game) game = field ("m113", "soviet-infantry");

  game_lay (game, "light-woods", 13.3, 10, 20, 30);
  game_place (game, ATTACKER, 12.5, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  g_assert_false (game_stand (game, DEFENDER)->spotted);

  game_end_phase (game);
  g_assert_true (game_stand (game, DEFENDER)->spotted);
}

/* §16.6. */
static void
test_a_stand_that_a_pivot_came_near_stays_out_if_it_keeps_still (void)
{
  g_autoptr (Game) game = game_new ();
  int first = game_put (game, BLUE, "m113", 14, 16);

  game_put (game, BLUE, "popgun", 14, 21.8);
  game_put (game, RED, "amx-30", 14, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, first, 14, 19));
  game_end_phase (game);
  g_assert_cmpint (game->battle->state->now.phase, ==, PL_FFT2_PHASE_MOVEMENT);

  game_end_phase (game);
  game_assert_settled (game);
}

/* §16.3. */
static void
test_stands_that_stay_in_contact_fight_again_next_turn (void)
{
  g_autoptr (Game) game = field ("m113", "popgun");

  game_set_option (game, PL_FFT2_OPTION_THREE_ROUNDS, TRUE);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  charge (game, ATTACKER, DEFENDER);
  for (int round = 1; round <= 3; round++)
    game_roll (game, HIT, 3, "11");

  game_catch_up (game, 2, BLUE, PL_FFT2_PHASE_MOVEMENT);
  game_end_phase (game);
  game_roll (game, HIT, 3, "11");
}

/* §7.12, §16.6. */
static void
test_a_stuck_defender_cannot_turn_its_flank_away (void)
{
  for (PlMode mode = PL_MODE_TABLE; mode <= PL_MODE_MAP; mode++)
    {
      g_autoptr (Game) game = field ("popgun", "amx-30");

      game_place (game, DEFENDER, 14, 20, 0);
      game_start (game, mode, PL_FFT2_PHASE_MOVEMENT);
      game_mark (game, DEFENDER, PL_FFT2_MARKER_STUCK);
      if (mode == PL_MODE_MAP)
        charge (game, ATTACKER, DEFENDER);
      else
        game_give (game, order_with (game_cover (game, PL_FFT2_ORDER_ASSAULT, ATTACKER, DEFENDER),
                                     PL_FFT2_FIELD_ASPECT, PL_FFT2_FACT_FLANK));

      game_roll (game, HIT, 3, "31");
      game_roll (game, PENETRATION, 6, "11");
    }
}

/* §16.6. */
static void
test_a_stand_with_an_enemy_to_its_front_does_not_turn (void)
{
  g_autoptr (Game) game = field ("popgun", "m113");

  game_place (game, DEFENDER, 14, 20, 250);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  charge (game, ATTACKER, DEFENDER);
  g_assert_cmpint (roller (game), ==, BLUE);
  g_assert_cmpint (game_stand (game, DEFENDER)->facing, ==, 250 * PL_DEGREE);
}

/* §16.2. */
static void
test_attackers_do_not_share_the_defenders_cover_unless_told (void)
{
  g_autoptr (Game) game = field ("m113", "popgun");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, order_with (game_cover (game, PL_FFT2_ORDER_ASSAULT, ATTACKER, DEFENDER),
                               PL_FFT2_FIELD_COVER, game_terrain (game, "town")));
  game_roll (game, HIT, 3, "31");
  game_roll (game, PENETRATION, 6, "111");
}

/* §8.1, §16.6. */
static void
test_a_fixed_gun_attacked_from_behind_loses_the_first_shot (void)
{
  g_autoptr (Game) game = field ("popgun", "jagdpanzer");

  game_place (game, DEFENDER, 14, 20, 90);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  charge (game, ATTACKER, DEFENDER);
  g_assert_cmpint (roller (game), ==, BLUE);
}

/* §9.7, §16.5. Nobody here can harm anybody. */
static void
test_defending_passengers_take_no_fright_and_may_get_out (void)
{
  g_autoptr (Game) game = game_new ();
  int tank = game_add (game, BLUE, "amx-30");
  int carrier = game_add (game, RED, "m113");
  int rider = game_add_passenger (game, carrier, "machine-guns");

  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT);
  charge (game, tank, carrier);
  game_choose (game, PL_FFT2_CHOICE_DISMOUNT);
  g_assert_true (pl_stand_is_on_table (game_stand (game, rider)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/close-combat/a-stand-halts-within-an-inch",
                   test_a_stand_halts_within_an_inch);
  g_test_add_func ("/fft2/close-combat/the-defender-fires-first-and-only-survivors-reply",
                   test_the_defender_fires_first_and_only_survivors_reply);
  g_test_add_func ("/fft2/close-combat/the-winner-moves-on-with-what-the-die-shows",
                   test_the_winner_moves_on_with_what_the_die_shows);
  g_test_add_func ("/fft2/close-combat/moving-on-can-start-another-combat",
                   test_moving_on_can_start_another_combat);
  g_test_add_func ("/fft2/close-combat/overwatch-checks-come-before-the-fight",
                   test_overwatch_checks_come_before_the_fight);
  g_test_add_func ("/fft2/close-combat/it-costs-neither-the-fire-phase-nor-overwatch",
                   test_it_costs_neither_the_fire_phase_nor_overwatch);
  g_test_add_func ("/fft2/close-combat/only-a-still-stand-fires-a-missile-and-only-first",
                   test_only_a_still_stand_fires_a_missile_and_only_first);
  g_test_add_func ("/fft2/close-combat/a-missile-needs-a-least-range-of-an-inch",
                   test_a_missile_needs_a_least_range_of_an_inch);
  g_test_add_func ("/fft2/close-combat/after-a-stalemate-a-stand-may-leave-or-fight-again",
                   test_after_a_stalemate_a_stand_may_leave_or_fight_again);
  g_test_add_func ("/fft2/close-combat/infantry-may-freeze-before-tanks-and-then-take-the-flank",
                   test_infantry_may_freeze_before_tanks_and_then_take_the_flank);
  g_test_add_func ("/fft2/close-combat/only-tanks-frighten-and-only-when-they-attack",
                   test_only_tanks_frighten_and_only_when_they_attack);
  g_test_add_func ("/fft2/close-combat/enemy-infantry-deny-the-flank",
                   test_enemy_infantry_deny_the_flank);
  g_test_add_func ("/fft2/close-combat/cover-and-new-pins-count", test_cover_and_new_pins_count);
  g_test_add_func ("/fft2/close-combat/a-combat-can-be-entered-as-its-result",
                   test_a_combat_can_be_entered_as_its_result);
  g_test_add_func ("/fft2/close-combat/a-long-charge-or-a-swim-does-not-stop-the-guns",
                   test_a_long_charge_or_a_swim_does_not_stop_the_guns);
  g_test_add_func ("/fft2/close-combat/a-cliff-keeps-them-apart", test_a_cliff_keeps_them_apart);
  g_test_add_func ("/fft2/close-combat/the-defender-turns-to-a-lone-flanker",
                   test_the_defender_turns_to_a_lone_flanker);
  g_test_add_func ("/fft2/close-combat/the-defender-cannot-face-two-ways",
                   test_the_defender_cannot_face_two_ways);
  g_test_add_func ("/fft2/close-combat/machine-guns-that-moved-still-defend-themselves",
                   test_machine_guns_that_moved_still_defend_themselves);
  g_test_add_func ("/fft2/close-combat/a-pivot-draws-nobody-in", test_a_pivot_draws_nobody_in);
  g_test_add_func ("/fft2/close-combat/a-stand-with-two-enemies-chooses",
                   test_a_stand_with_two_enemies_chooses);
  g_test_add_func ("/fft2/close-combat/infantry-dismount-after-the-first-round",
                   test_infantry_dismount_after_the_first_round);
  g_test_add_func ("/fft2/close-combat/passengers-who-get-out-of-a-wreck-fight-on",
                   test_passengers_who_get_out_of_a_wreck_fight_on);
  g_test_add_func ("/fft2/close-combat/a-guns-crew-faces-tanks-as-infantry-do",
                   test_a_guns_crew_faces_tanks_as_infantry_do);
  g_test_add_func ("/fft2/close-combat/a-stand-that-a-pivot-came-near-may-choose-to-engage",
                   test_a_stand_that_a_pivot_came_near_may_choose_to_engage);
  g_test_add_func ("/fft2/close-combat/shots-spent-on-overwatch-are-not-missed",
                   test_shots_spent_on_overwatch_are_not_missed);
  g_test_add_func ("/fft2/close-combat/a-defender-that-moved-in-its-own-turn-is-a-moving-target",
                   test_a_defender_that_moved_in_its_own_turn_is_a_moving_target);
  g_test_add_func ("/fft2/close-combat/contact-reveals-a-stand-deep-in-cover",
                   test_contact_reveals_a_stand_deep_in_cover);
  g_test_add_func ("/fft2/close-combat/a-stand-that-a-pivot-came-near-stays-out-if-it-keeps-still",
                   test_a_stand_that_a_pivot_came_near_stays_out_if_it_keeps_still);
  g_test_add_func ("/fft2/close-combat/stands-that-stay-in-contact-fight-again-next-turn",
                   test_stands_that_stay_in_contact_fight_again_next_turn);
  g_test_add_func ("/fft2/close-combat/a-stuck-defender-cannot-turn-its-flank-away",
                   test_a_stuck_defender_cannot_turn_its_flank_away);
  g_test_add_func ("/fft2/close-combat/a-stand-with-an-enemy-to-its-front-does-not-turn",
                   test_a_stand_with_an_enemy_to_its_front_does_not_turn);
  g_test_add_func ("/fft2/close-combat/attackers-do-not-share-the-defenders-cover-unless-told",
                   test_attackers_do_not_share_the_defenders_cover_unless_told);
  g_test_add_func ("/fft2/close-combat/a-fixed-gun-attacked-from-behind-loses-the-first-shot",
                   test_a_fixed_gun_attacked_from_behind_loses_the_first_shot);
  g_test_add_func ("/fft2/close-combat/defending-passengers-take-no-fright-and-may-get-out",
                   test_defending_passengers_take_no_fright_and_may_get_out);

  return g_test_run ();
}
