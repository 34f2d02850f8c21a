/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"
#include "support/player.h"

#include "model/pl-element.h"
#include "model/pl-intelligence.h"
#include "narrate/pl-log.h"
#include "rules/pl-secrecy.h"

static void
plant_names (PlRoster *roster)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (roster);

  for (guint i = 0; i < stands->len; i++)
    {
      PlStand *stand = g_ptr_array_index (stands, i);

      g_free (stand->name);
      stand->name = g_strdup_printf ("<stand %d>", stand->id);
      g_free (stand->unit->name);
      stand->unit->name = g_strdup_printf ("<unit %d>", stand->unit->id);
    }
}

static gboolean
is_secret (const PlState *state, const PlStandState *stand)
{
  return state->mode != PL_MODE_RESULT_ONLY && stand->status == PL_STATUS_IN_PLAY
         && (state->mode == PL_MODE_MAP
                 ? !stand->spotted
                 : stand->post == PL_POST_RESERVE || stand->post == PL_POST_OFF_BOARD);
}

/* Of the names in a line that @side could not know. */
static int
count_leaks (const char *text, const PlState *state, int side)
{
  int count = 0;

  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    {
      g_autofree char *unit = g_strdup_printf ("<unit %d>", state->stands[first].unit);
      gboolean is_unknown = state->stands[first].side != side;

      for (int i = first; state->stands[first].side != side && i < pl_state_unit_end (state, first);
           i++)
        {
          g_autofree char *name = g_strdup_printf ("<stand %d>", state->stands[i].id);

          is_unknown &= is_secret (state, &state->stands[i]);
          count += is_secret (state, &state->stands[i]) && strstr (text, name) != NULL;
        }

      count += is_unknown && strstr (text, unit) != NULL;
    }

  return count;
}

/* Even with no name, that would say that something is there. */
static gboolean
hits_a_secret (const PlEvent *event, const PlState *state, int side)
{
  return event->kind == PL_EVENT_ATTACKED && state->stands[event->attacked.target].side != side
         && is_secret (state, &state->stands[event->attacked.target]);
}

static int
count_leaks_in_log (const Player *player, int reader, int side)
{
  const PlBattle *battle = player_battle (player);
  PlNarrator narrator = pl_narrator_make (player->campaign, battle);
  g_autoptr (GArray) lines = pl_log_list (&narrator, reader, 0);
  g_autoptr (PlState) state = pl_state_copy (battle->opening);
  guint next = 0;
  int count = 0;

  for (guint i = 0; i < battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (battle, i)->events->len; j++)
      {
        const PlLogLine *line = next < lines->len ? &g_array_index (lines, PlLogLine, next) : NULL;

        pl_event_apply (pl_record_event (pl_battle_record (battle, i), j), state);
        if (line != NULL && line->record == i && line->event == j)
          {
            count += count_leaks (line->text, state, side);
            count += hits_a_secret (pl_log_line_event (line, battle), state, side);
            next++;
          }
      }

  return count;
}

static void
test_no_log_names_what_its_reader_cannot_see (void)
{
  static const char *const campaigns[] = { "crossing", "gunners", "relief", PROVING_GROUND };
  int n_secrets = 0;

  for (guint32 seed = 0; seed < 16; seed++)
    {
      g_autoptr (Player) player = player_new (campaigns[seed % 4], seed);

      plant_names (player->campaign->roster);
      player_fight (player, seed / 4 % 2 == 0 ? PL_MODE_MAP : PL_MODE_TABLE);

      for (int viewer = 0; viewer <= PL_PUBLIC; viewer++)
        g_assert_cmpint (count_leaks_in_log (player, viewer, viewer), ==, 0);

      n_secrets += count_leaks_in_log (player, PL_REFEREE, 0);
    }

  g_assert_cmpint (n_secrets, >, 100);
}

/* A wood lies between a blue tank and a red one. */
static Game *
ambush_new (PlFft2Phase phase)
{
  Game *game = game_new ();

  game_lay (game, "heavy-woods", 20, 18, 26, 22);
  game_put (game, BLUE, "m1a1", 25, 26);
  game_put (game, RED, "t-72a", 25, 14);
  game_start (game, PL_MODE_MAP, phase);
  return game;
}

static void
test_a_stand_is_remembered_where_it_went_out_of_sight (void)
{
  g_autoptr (Game) game = ambush_new (PL_FFT2_PHASE_MOVEMENT);
  g_autoptr (PlIntelligence) before =
      pl_intelligence_gather (game->battle, BLUE, game->battle->records->len, 0);
  g_autoptr (PlIntelligence) after = NULL;

  g_assert_cmpint (before->sightings[1].turn, ==, 0);

  game_give (game, game_move (game, 0, 29.5, 25));
  g_assert_true (game_stand (game, 1)->spotted);
  game_give (game, game_move (game, 0, 25, 26));
  game_catch_up (game, 2, RED, PL_FFT2_PHASE_MOVEMENT);
  game_give (game, game_move (game, 1, 23, 12));

  after = pl_intelligence_gather (game->battle, BLUE, game->battle->records->len, 0);
  g_assert_true (pl_intelligence_has_lost (after, 1));
  g_assert_true (pl_point_equal (after->sightings[1].stand.at, (PlPoint){ 25000, 14000 }));
  g_assert_true (pl_point_equal (pl_view_stand (&after->view, 1)->at, (PlPoint){ 0 }));
}

static void
test_undo_is_no_way_to_scout (void)
{
  g_autoptr (Game) game = ambush_new (PL_FFT2_PHASE_MOVEMENT);
  g_autoptr (PlBattle) start = pl_battle_copy (game->battle);

  game_give (game, game_move (game, 0, 24, 26));
  g_assert_cmpint (pl_secrecy_judge_undo (game->battle, start, BLUE), ==, PL_TAKING_BACK_FREE);
  g_assert_cmpint (pl_secrecy_judge_undo (game->battle, start, RED), ==, PL_TAKING_BACK_TELLING);

  game_give (game, game_move (game, 0, 30, 25));
  g_assert_cmpint (pl_secrecy_judge_undo (game->battle, start, BLUE), ==, PL_TAKING_BACK_TELLING);
  g_assert_cmpint (pl_secrecy_judge_undo (game->battle, NULL, BLUE), ==, PL_TAKING_BACK_BARRED);
}

static void
test_a_refused_move_is_routed_as_if_no_hidden_enemy_were_there (void)
{
  PlLength costs[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (Game) game = game_new ();
      PlOrder order;

      game_lay (game, "light-woods", 10, 5, 40, 25);
      game_put (game, BLUE, "m1a1", 25, 26.5);
      game_put (game, RED, "soviet-infantry", i == 0 ? 25 : 12, 18);
      game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
      order = game_move (game, 0, 25, 10);

      g_assert_false (game_stand (game, 1)->spotted);
      game_assert_refused (game, order, TOO_FAR);
      costs[i] = game_forecast (game, order).cost;
    }

  g_assert_cmpint (costs[0], ==, 16500);
  g_assert_cmpint (costs[1], ==, 16500);
}

static void
test_the_screen_goes_to_whoever_acts_in_secret (void)
{
  static const struct
  {
    PlMode mode;
    PlFft2Phase phase;
    int seat;
  } cases[] = {
    { PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT, BLUE },
    { PL_MODE_MAP, PL_FFT2_PHASE_OVERWATCH_LAST, RED },
    { PL_MODE_TABLE, PL_FFT2_PHASE_COMMAND, BLUE },
    { PL_MODE_TABLE, PL_FFT2_PHASE_MOVEMENT, PL_PUBLIC },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Game) game = ambush_new (PL_FFT2_PHASE_MOVEMENT);

      game->battle->state->mode = cases[i].mode;
      game->battle->state->now.phase = (int) cases[i].phase;
      g_assert_cmpint (pl_secrecy_find_seat (&pl_fft2, game->battle), ==, cases[i].seat);

      game->battle->by_computer[BLUE] = TRUE;
      g_assert_cmpint (pl_secrecy_find_seat (&pl_fft2, game->battle), ==, RED);
    }
}

static void
test_holding_a_move_keeps_the_screen_with_the_watcher (void)
{
  g_autoptr (Game) game = game_new ();

  game_put (game, BLUE, "t-72b", 10, 20);
  game_put (game, RED, "m1a1", 30, 20);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_MOVEMENT);
  game_mark (game, 1, PL_FFT2_MARKER_OVERWATCH);

  game_give (game, game_move (game, 0, 14, 20));
  game_choose (game, PL_FFT2_CHOICE_HOLD_THERE);
  g_assert_cmpint (pl_secrecy_find_seat (&pl_fft2, game->battle), ==, RED);
  game_mark (game, 0, PL_FFT2_MARKER_FIRING);
  g_assert_cmpint (pl_secrecy_find_seat (&pl_fft2, game->battle), ==, RED);

  game_give (game, game_move (game, 0, 14, 20));
  game_choose (game, PL_FFT2_CHOICE_NOT_THIS_PHASE);
  g_assert_cmpint (pl_secrecy_find_seat (&pl_fft2, game->battle), ==, BLUE);
}

static int
count_lines (const Game *game, int viewer, const char *words)
{
  PlNarrator narrator = { &pl_fft2, game->battle };
  g_autoptr (GArray) lines = pl_log_list (&narrator, viewer, 0);
  int count = 0;

  for (guint i = 0; i < lines->len; i++)
    count += strstr (g_array_index (lines, PlLogLine, i).text, words) != NULL;

  return count;
}

static void
test_a_stand_lost_unseen_is_named_to_the_enemy (void)
{
  g_autoptr (Game) game = ambush_new (PL_FFT2_PHASE_MOVEMENT);

  g_assert_cmpint (count_lines (game, BLUE, "T-72A"), ==, 0);

  game_set_status (game, 1, PL_STATUS_DESTROYED);
  g_assert_cmpint (count_lines (game, BLUE, "unseen until now: T-72A"), ==, 1);
  g_assert_cmpint (count_lines (game, RED, "unseen until now"), ==, 0);
}

static void
test_an_overruling_while_plotting_is_secret (void)
{
  g_autoptr (Game) game = game_new ();
  PlOrder order;

  game_put (game, BLUE, "sp-155", 5, 20);
  game_put (game, RED, "t-72a", 60, 20);
  game_lay (game, "heavy-woods", 20, 1, 26, 47);
  game_start (game, PL_MODE_MAP, PL_FFT2_PHASE_COMMAND);
  order = game_aim (game, PL_FFT2_ORDER_PLOT, 0, 60, 20);
  order.overruled = game_refusal (game, order);
  game_give (game, order);

  g_assert_cmpint (count_lines (game, BLUE, "overrul"), ==, 1);
  g_assert_cmpint (count_lines (game, PL_REFEREE, "overrul"), ==, 1);
  g_assert_cmpint (count_lines (game, RED, "overrul"), ==, 0);
  g_assert_cmpint (count_lines (game, PL_PUBLIC, "overrul"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/secrecy/no-log-names-what-its-reader-cannot-see",
                   test_no_log_names_what_its_reader_cannot_see);
  g_test_add_func ("/secrecy/a-stand-is-remembered-where-it-went-out-of-sight",
                   test_a_stand_is_remembered_where_it_went_out_of_sight);
  g_test_add_func ("/secrecy/undo-is-no-way-to-scout", test_undo_is_no_way_to_scout);
  g_test_add_func ("/secrecy/a-refused-move-is-routed-as-if-no-hidden-enemy-were-there",
                   test_a_refused_move_is_routed_as_if_no_hidden_enemy_were_there);
  g_test_add_func ("/secrecy/the-screen-goes-to-whoever-acts-in-secret",
                   test_the_screen_goes_to_whoever_acts_in_secret);
  g_test_add_func ("/secrecy/holding-a-move-keeps-the-screen-with-the-watcher",
                   test_holding_a_move_keeps_the_screen_with_the_watcher);
  g_test_add_func ("/secrecy/a-stand-lost-unseen-is-named-to-the-enemy",
                   test_a_stand_lost_unseen_is_named_to_the_enemy);
  g_test_add_func ("/secrecy/an-overruling-while-plotting-is-secret",
                   test_an_overruling_while_plotting_is_secret);

  return g_test_run ();
}
