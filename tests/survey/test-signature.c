/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every answer that the survey gives on some seeded maps, as a checksum. A battle can be replayed
 * only if all compilers and machines agree on these. They change when a rule or the terrain table
 * does, and the new figure then goes here. */

#include "survey/field.h"
#include "survey/pl-ground.h"
#include "survey/pl-pathfinder.h"

#define N_MAPS 8
#define N_QUERIES 200

typedef struct
{
  void (*ask) (GString *answers, const Field *field, GRand *rand);
  const char *checksum;
} Signature;

static void
lay_map (Field *field, GRand *rand)
{
  static const char *const areas[] = { "contour", "forest", "town", "swamp", "river", "ford" };
  static const char *const lines[] = { "road", "stream", "ridge", "cliff", "path", "road" };

  field->map->width = inches (36);
  field->map->height = inches (24);

  for (int i = 0; i < 12; i++)
    {
      guint32 seed = g_rand_int (rand);

      field_lay_blob (field, areas[i % 6], seed, field_random_point (field, rand), 4, 30);
      field_lay_winding (field, lines[i % 6], seed, field_random_point (field, rand), 18, 12);
    }
}

static PlBase
choose_base (const Field *field, GRand *rand)
{
  PlPoint place = field_random_point (field, rand);

  return vehicle_base (place, g_rand_int_range (rand, 0, 360));
}

static void
ask_sight (GString *answers, const Field *field, GRand *rand)
{
  PlBase a = choose_base (field, rand);
  PlBase b = choose_base (field, rand);
  PlLookout from = pl_lookout_make (&field->setting, &a);
  PlLookout to = pl_lookout_make (&field->setting, &b);
  PlScreens screens = { 1 };
  PlSight sight;

  pl_rectangle_corners (field_random_point (field, rand), a.facing, inches (3), inches (1),
                        screens.screens[0].corners);
  sight = pl_sight_explain (&field->setting, &from, &to, &screens);

  g_string_append_printf (answers, "%d %d %d,%d %d %d %" G_GUINT64_FORMAT "\n", sight.is_clear,
                          sight.feature, sight.at.x, sight.at.y, pl_base_range (&a, &b),
                          pl_point_bearing (from.eyes[1], to.eyes[1]),
                          (guint64) pl_ground_shelter (&field->setting, &a, &b));
}

static void
ask_route (GString *answers, const Field *field, GRand *rand)
{
  PlTraveller traveller = traveller_of (g_rand_int_range (rand, 0, PL_N_MOBILITIES), 12);
  PlPath path = { 1, { field_random_point (field, rand) } };
  g_autoptr (GArray) steps = NULL;

  traveller.wrecks[traveller.n_wrecks++] = pl_map_feature (field->map, 1)->outline.points[3];
  pl_pathfinder_extend (&field->setting, &traveller, &path, field_random_point (field, rand),
                        traveller.allowance);
  steps = pl_route_walk (&field->setting, &traveller, &path);

  for (guint i = 0; i < steps->len; i++)
    {
      PlStep step = g_array_index (steps, PlStep, i);

      g_string_append_printf (answers, "%d,%d %d %d %d\n", step.at.x, step.at.y, step.heading,
                              step.cost, step.bar);
    }
}

static void
test_signature (gconstpointer data)
{
  const Signature *signature = data;
  g_autoptr (Field) field = field_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) answers = g_string_new (NULL);
  g_autofree char *checksum = NULL;

  for (int map = 0; map < N_MAPS; map++)
    {
      field_clear (field);
      lay_map (field, rand);
      if (map % 2 == 1)
        field_set_option (field, PL_OPTION_LEVELS);

      for (int i = 0; i < N_QUERIES; i++)
        signature->ask (answers, field, rand);
    }

  checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, answers->str, -1);
  g_assert_cmpstr (checksum, ==, signature->checksum);
}

int
main (int argc, char **argv)
{
  static const Signature sight = { ask_sight, "790bb1f56d58ef2232bfef7a46dd393a" };
  static const Signature routes = { ask_route, "47af333a3a650f48825a56915fc49db6" };

  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/survey/signature/sight", &sight, test_signature);
  g_test_add_data_func ("/survey/signature/routes", &routes, test_signature);

  return g_test_run ();
}
