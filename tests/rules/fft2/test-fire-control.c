/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who may call what under the artillery variant, with the five divisions that its text describes.
 */

#include "model/pl-notation.h"
#include "rules/fft2/variant/pl-request.h"
#include "support/gunnery.h"

#define FIRST_BRIGADE 101
#define SECOND_BRIGADE 102
#define THIRD_BRIGADE 103

static int
add_brigade (Game *game, const char *type, PlId brigade)
{
  int stand = game_add (game, BLUE, type);

  game_piece (game, stand)->formation = brigade;

  return stand;
}

static int
add_battalion (Game *game, const char *type, PlTask task, PlId supports)
{
  return gunnery_add_guns (game, BLUE, type, 3, task, supports);
}

static void
start (Game *game)
{
  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_CALLS);
}

/* Each call is its units, lettered in the order in which those with guns were added, and its cell.
 * A single stand is in lower case. Calls that only leave out small guns are left out. */
static void
assert_may_call (Game *game, int caller, const char *expected)
{
  g_auto (PlView) view = pl_view_make (&game->battle->setting, game->battle->state, BLUE);
  PlFireControl control = pl_fire_control_make (&view, BLUE);
  g_autoptr (GArray) requests =
      pl_requests_list (&control, caller, &(PlDemand){ PL_FFT2_FACT_HIGH_EXPLOSIVE });
  g_autoptr (GString) calls = g_string_new (NULL);

  for (guint i = 0; i < requests->len; i++)
    {
      const PlRequest *request = &g_array_index (requests, PlRequest, i);
      g_autofree char *cell =
          pl_cell_format (pl_fire_control_cell (&control, request->size), PL_CHART_CALLS);
      char letter = request->guns->len > 1 ? 'A' - 1 : 'a' - 1;
      PlId unit = 0;
      guint next = 0;

      if (request->is_heavy_only)
        continue;

      for (int stand = 0; next < request->guns->len; stand++)
        {
          if (pl_fire_control_has_gun (&control, stand) && game_stand (game, stand)->unit != unit)
            {
              unit = game_stand (game, stand)->unit;
              letter++;
            }
          if (g_array_index (request->guns, int, next) == stand
              && (next++ == 0 || calls->str[calls->len - 1] != letter))
            g_string_append_c (calls, letter);
        }
      g_string_append_printf (calls, " %s, ", cell);
    }

  g_string_truncate (calls, MAX (calls->len, 2) - 2);
  g_assert_cmpstr (calls->str, ==, expected);
  g_assert_cmpint (pl_requests_exist (&control, caller), ==, *expected != '\0');
}

/* Three close support regiments, one to each brigade, and MLRS in general support. */
static void
test_a_british_armoured_division (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int first = add_brigade (game, "challenger-1", FIRST_BRIGADE);
  int third = add_brigade (game, "british-infantry", THIRD_BRIGADE);
  int lorry = add_brigade (game, "truck", THIRD_BRIGADE);

  for (PlId brigade = FIRST_BRIGADE; brigade <= THIRD_BRIGADE; brigade++)
    add_battalion (game, "sp-155", PL_TASK_DIRECT, brigade);
  add_battalion (game, "heavy-mrl", PL_TASK_USUAL, 0);
  add_battalion (game, "sp-203", PL_TASK_CORPS, 0);
  start (game);

  assert_may_call (
      game, first,
      "A -/3, D 0/4, AD 0/4, B 1/5, C 1/5, ABCD 1/5, E 2/6, ABCDE 2/6, a -/2, b -/2, c -/2, d -/2, e -/2");
  assert_may_call (
      game, third,
      "C -/3, D 0/4, CD 0/4, A 1/5, B 1/5, ABCD 1/5, E 2/6, ABCDE 2/6, a -/2, b -/2, c -/2, d -/2, e -/2");
  assert_may_call (game, lorry, "");
}

/* An M109 battalion in each brigade; a mixed battalion and one of LARS in general support. */
static void
test_a_german_division (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int second = add_brigade (game, "leopard-2", SECOND_BRIGADE);

  for (PlId brigade = FIRST_BRIGADE; brigade <= THIRD_BRIGADE; brigade++)
    add_battalion (game, "sp-155", PL_TASK_DIRECT, brigade);
  add_battalion (game, "towed-155", PL_TASK_GENERAL, 0);
  game_piece (game, game_add_mate (game))->type = game_type (game, "sp-203");
  add_battalion (game, "light-mrl", PL_TASK_CORPS, 0);
  start (game);

  assert_may_call (game, second, "B -/3, D 1/5, E 1/5, DE 1/5, BDE 1/5, b -/2, d -/2, e -/2");
}

/* Two RAGs, each of a 2S1 and a 2S3 battalion, and a DAG of the BM-21s and the other two 2S1s. */
static void
test_a_soviet_tank_division (void)
{
  static const struct
  {
    const char *type;
    PlTask task;
    PlId supports;
    const char *calls;
  } battalions[] = {
    { "sp-105", PL_TASK_DIRECT, FIRST_BRIGADE, "A -/4, B 2/6, AB 2/6, a -/3, b -/3" },
    { "sp-155", PL_TASK_DIRECT, FIRST_BRIGADE, "B -/4, A 2/6, AB 2/6, a -/3, b -/3" },
    { "sp-105", PL_TASK_DIRECT, SECOND_BRIGADE, "C -/4, D 2/6, CD 2/6, c -/3, d -/3" },
    { "sp-155", PL_TASK_DIRECT, SECOND_BRIGADE, "D -/4, C 2/6, CD 2/6, c -/3, d -/3" },
    { "light-mrl", PL_TASK_GENERAL, 0, "E -/4, F 2/6, G 2/6, EFG 2/6, e -/3, f -/3, g -/3" },
    { "sp-105", PL_TASK_GENERAL, 0, "F -/4, E 2/6, G 2/6, EFG 2/6, e -/3, f -/3, g -/3" },
    { "sp-105", PL_TASK_GENERAL, 0, "G -/4, E 2/6, F 2/6, EFG 2/6, e -/3, f -/3, g -/3" },
  };
  g_autoptr (Game) game = gunnery_new ();
  int tank = add_brigade (game, "t-80u", FIRST_BRIGADE);
  int observers[G_N_ELEMENTS (battalions)];

  for (gsize i = 0; i < G_N_ELEMENTS (battalions); i++)
    {
      add_battalion (game, battalions[i].type, battalions[i].task, battalions[i].supports);
      observers[i] = gunnery_add_observer (game);
    }
  start (game);

  for (gsize i = 0; i < G_N_ELEMENTS (battalions); i++)
    assert_may_call (game, observers[i], battalions[i].calls);
  assert_may_call (game, tank, "");

  /* As in Afghanistan. */
  game->scenario->forces[BLUE].fire_plan.observers = PL_OBSERVERS_WESTERN;
  assert_may_call (
      game, tank,
      "A -/4, B -/4, E 2/6, F 2/6, G 2/6, AB 2/6, EFG 2/6, a -/3, b -/3, e -/3, f -/3, g -/3");
}

static void
set_nation (Game *game, const char *id, const char *nation)
{
  PlStandType *type =
      pl_stand_type_copy (pl_catalogue_get (game->ratings->catalogue, game_type (game, id)));

  g_free (type->nation);
  type->nation = g_strdup (nation);
  g_assert_true (pl_notation_read (type, NULL));
  pl_catalogue_replace (game->ratings->catalogue, game_type (game, id), type);
  pl_stand_type_unref (type);
}

/* A battalion for each of three brigades, and a fourth and the rockets in general support. */
static void
test_an_iraqi_infantry_division (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int infantry = add_brigade (game, "soviet-infantry", FIRST_BRIGADE);
  int stray = game_add (game, BLUE, "forward-observer");
  int observers[4];

  set_nation (game, "soviet-infantry", "IRAQ");
  for (int i = 0; i < 4; i++)
    {
      add_battalion (game, "towed-105", i < 3 ? PL_TASK_DIRECT : PL_TASK_GENERAL,
                     i < 3 ? FIRST_BRIGADE + i : 0);
      observers[i] = gunnery_add_observer (game);
    }
  add_battalion (game, "light-mrl", PL_TASK_GENERAL, 0);
  start (game);

  assert_may_call (game, observers[0], "A -/5, D 3/7, E 3/7, DE 3/7, ADE 3/7, a -/4, d -/4, e -/4");
  assert_may_call (game, observers[2], "C -/5, D 3/7, E 3/7, DE 3/7, CDE 3/7, c -/4, d -/4, e -/4");
  assert_may_call (game, observers[3], "D -/5, d -/4");
  assert_may_call (game, infantry, "");
  assert_may_call (game, stray, "");
}

/* Three Abbot battalions in direct support and the Catapults in general, with Western observers. */
static void
test_an_indian_armoured_division (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int second = add_brigade (game, "t-80u", SECOND_BRIGADE);

  set_nation (game, "t-80u", "India");
  for (PlId brigade = FIRST_BRIGADE; brigade <= THIRD_BRIGADE; brigade++)
    add_battalion (game, "sp-105", PL_TASK_DIRECT, brigade);
  add_battalion (game, "sp-155", PL_TASK_GENERAL, 0);
  start (game);

  assert_may_call (game, second, "B -/5, D 3/7, BD 3/7, b -/4, d -/4");
}

static void
test_battalion_and_regimental_weapons_serve_one_battalion (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int own = game_add (game, BLUE, "soviet-infantry");
  int mortar = game_add_mate (game);
  int other = game_add (game, BLUE, "t-80u");
  int stranger = game_add (game, BLUE, "t-80u");
  int observer = game_add (game, BLUE, "forward-observer");

  game_piece (game, mortar)->type = game_type (game, "sp-120-mortar");
  game_piece (game, mortar)->assignment.is_organic = TRUE;
  add_battalion (game, "towed-105", PL_TASK_BATTALION, game_piece (game, other)->unit);
  start (game);

  assert_may_call (game, own, "a -/3");
  assert_may_call (game, other, "B -/3, b -/3");
  assert_may_call (game, stranger, "");
  assert_may_call (game, observer, "");
}

static void
test_a_gun_takes_one_call_and_an_observer_makes_one (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int first = game_add (game, BLUE, "challenger-1");
  int comrade = game_add (game, BLUE, "challenger-1");
  int guns = add_battalion (game, "sp-155", PL_TASK_DIRECT, 0);

  add_battalion (game, "sp-155", PL_TASK_DIRECT, 0);
  add_battalion (game, "sp-203", PL_TASK_COUNTER_BATTERY, 0);
  start (game);
  assert_may_call (game, comrade, "A -/3, B -/3, AB -/3, a -/2, b -/2");

  game_give (game, gunnery_call (game, first, PL_FFT2_FACT_ONE_STAND, guns));
  assert_may_call (game, comrade, "B -/3, a -/2, b -/2");
  game_assert_refused (game, game_order (game, PL_FFT2_ORDER_CALL, first), HAS_CALLED);
}

static void
test_an_edited_table_opens_a_column (void)
{
  g_autoptr (Game) game = gunnery_new ();
  int tank = game_add (game, BLUE, "leopard-2");
  PlCell *cell = &game->ratings->tables->fire.cells[PL_CHART_CALLS][1][PL_CALL_SIZE_DIVISION];

  add_battalion (game, "sp-155", PL_TASK_DIRECT, PL_ELSEWHERE);
  start (game);
  assert_may_call (game, tank, "");

  g_assert_true (pl_cell_parse (cell, PL_CHART_CALLS, "3/8"));
  assert_may_call (game, tank, "A 3/8, a -/2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/fft2/fire-control/a-british-armoured-division",
                   test_a_british_armoured_division);
  g_test_add_func ("/fft2/fire-control/a-german-division", test_a_german_division);
  g_test_add_func ("/fft2/fire-control/a-soviet-tank-division", test_a_soviet_tank_division);
  g_test_add_func ("/fft2/fire-control/an-iraqi-infantry-division",
                   test_an_iraqi_infantry_division);
  g_test_add_func ("/fft2/fire-control/an-indian-armoured-division",
                   test_an_indian_armoured_division);
  g_test_add_func ("/fft2/fire-control/battalion-and-regimental-weapons-serve-one-battalion",
                   test_battalion_and_regimental_weapons_serve_one_battalion);
  g_test_add_func ("/fft2/fire-control/a-gun-takes-one-call-and-an-observer-makes-one",
                   test_a_gun_takes_one_call_and_an_observer_makes_one);
  g_test_add_func ("/fft2/fire-control/an-edited-table-opens-a-column",
                   test_an_edited_table_opens_a_column);

  return g_test_run ();
}
