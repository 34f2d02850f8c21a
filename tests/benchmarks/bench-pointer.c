/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window asks of the survey while the pointer moves, on the starter campaign's maps and
 * on one of 20,000 vertices. Stands start anywhere that they can be, half of them on a road. The
 * pointer is anywhere on the table within half as far again as they could go in the open, or along
 * a road twice that, so that it is often over ground that cannot be reached. Times are processor
 * time. */

#include <stdlib.h>
#include <time.h>

#include "store/pl-bundle.h"
#include "survey/field.h"
#include "survey/pl-ground.h"
#include "survey/pl-pathfinder.h"

#define N_STARTS 100 /* shared between the maps */
#define N_POINTERS 10

/* In inches, of any charted vehicle. Strategic movement doubles it (§6.5). */
#define FASTEST_MOVE 12

/* In milliseconds, for 95 queries in 100. A path is extended at every motion of the pointer, and so
 * has one frame. The other two are made once for a stand. */
#define EXTEND_TARGET 16.0
#define REACH_TARGET 100.0
#define SHADING_TARGET 150.0

static void
note_time (GArray *times, clock_t start)
{
  double milliseconds = (double) (clock () - start) * 1e3 / CLOCKS_PER_SEC;

  g_array_append_val (times, milliseconds);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns whether @target is met. */
static gboolean
report (const char *what, GArray *times, double target)
{
  const double *sorted = &g_array_index (times, double, 0);
  gboolean is_met;

  g_array_sort (times, compare_times);
  is_met = sorted[times->len * 95 / 100] <= target;
  g_print ("  %-14s median %6.2f ms, 95%% %6.2f, worst %6.2f (95%% at most %.0f) %s\n", what,
           sorted[times->len / 2], sorted[times->len * 95 / 100], sorted[times->len - 1], target,
           is_met ? "met" : "MISSED");

  return is_met;
}

static PlPoint
choose_start (const Field *field, const PlTraveller *traveller, GRand *rand, gboolean is_on_road)
{
  for (;;)
    {
      PlPoint point = field_random_point (field, rand);

      if (is_on_road ? pl_ground_route_at (&field->setting, point) != NULL
                     : pl_route_rate (traveller, pl_ground_at (&field->setting, point)) > 0)
        return point;
    }
}

static void
time_pointers (
    const Field *field, const PlTraveller *traveller, PlPoint from, GRand *rand, GArray *times)
{
  PlLength farthest =
      traveller->allowance * (pl_ground_route_at (&field->setting, from) ? 6 : 3) / 2;

  for (int n_pointers = 0; n_pointers < N_POINTERS;)
    {
      PlPoint to = field_random_point (field, rand);
      PlPath path = { 1, { from } };
      clock_t start;

      if (pl_point_distance (from, to) > farthest)
        continue;

      start = clock ();
      pl_pathfinder_extend (&field->setting, traveller, &path, to, traveller->allowance);
      note_time (times, start);
      n_pointers++;
    }
}

static gboolean
measure_moves (const GArray *fields, PlMobility mobility, int allowance)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) extends = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) reaches = g_array_new (FALSE, FALSE, sizeof (double));
  PlTraveller traveller = traveller_of (mobility, allowance);
  gboolean passes;

  for (guint i = 0; i < N_STARTS; i++)
    {
      Field field = g_array_index (fields, Field, i * fields->len / N_STARTS);
      PlPoint from = choose_start (&field, &traveller, rand, i % 2 == 0);
      clock_t start = clock ();

      g_free (pl_pathfinder_reach (&field.setting, &traveller, from, traveller.allowance));
      note_time (reaches, start);
      time_pointers (&field, &traveller, from, rand, extends);
    }

  g_print ("%s, with %d\" to spend\n", mobility == PL_MOBILITY_WHEELED ? "Wheeled" : "Tracked",
           allowance);
  passes = report ("extend", extends, EXTEND_TARGET);

  return report ("reach", reaches, REACH_TARGET) && passes;
}

static gboolean
measure_sight (const GArray *fields, gboolean has_levels)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < N_STARTS; i++)
    {
      Field field = g_array_index (fields, Field, i * fields->len / N_STARTS);
      PlBase base = vehicle_base (field_random_point (&field, rand), 90);
      PlLookout lookout;
      clock_t start;

      field.setting.scenario->options = has_levels ? 1U << PL_OPTION_LEVELS : 0;
      start = clock ();
      lookout = pl_lookout_make (&field.setting, &base);
      g_free (pl_shading_of_sight (&field.setting, &lookout, NULL));
      note_time (times, start);
    }

  g_print ("A vehicle, %s Levels\n", has_levels ? "with" : "without");

  return report ("sight shading", times, SHADING_TARGET);
}

static gboolean
measure (const char *title, const GArray *fields)
{
  gboolean passes = TRUE;

  g_print ("== %s\n", title);
  for (int allowance = FASTEST_MOVE; allowance <= 2 * FASTEST_MOVE; allowance *= 2)
    {
      passes &= measure_moves (fields, PL_MOBILITY_TRACKED, allowance);
      passes &= measure_moves (fields, PL_MOBILITY_WHEELED, allowance);
    }

  passes &= measure_sight (fields, FALSE);

  return measure_sight (fields, TRUE) && passes;
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", &error);
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (Field));
  g_autoptr (Field) landscape = field_new ();
  gboolean passes;

  g_assert_no_error (error);
  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      PlScenario *scenario = g_ptr_array_index (campaign->scenarios, i);
      Field field = { NULL, { campaign->tables, campaign->catalogue, scenario }, &scenario->map };

      g_array_append_val (fields, field);
    }

  passes = measure ("The starter campaign", fields);

  field_lay_landscape (landscape, 10);
  g_array_set_size (fields, 0);
  g_array_append_vals (fields, landscape, 1);
  passes &= measure ("20,000 vertices", fields);

  return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
