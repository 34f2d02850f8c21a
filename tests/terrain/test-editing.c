/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Drawing, selections and the terrain box. */

#include <math.h>

#include "rules/campaign/pl-programme.h"
#include "store/pl-box-file.h"
#include "store/pl-bundle.h"
#include "survey/pl-bridges.h"
#include "terrain/pl-selection.h"
#include "terrain/pl-shapes.h"
#include "terrain/pl-sketch.h"

#define AT(x, y) ((PlPoint){ (PlLength) ((x) *PL_INCH), (PlLength) ((y) *PL_INCH) })
#define assert_point(point, x, y) g_assert_cmpint (pl_point_distance ((point), AT (x, y)), <=, 1)

static PlCampaign *
campaign_new (void)
{
  g_autoptr (PlCampaign) blank = pl_bundle_new_campaign ("Test", "fft2", 1985);

  return pl_programme_add (blank, "Test");
}

static PlMap *
map_of (const PlCampaign *campaign)
{
  return &pl_campaign_scenario (campaign, 0)->map;
}

static int
terrain (const PlCampaign *campaign, const char *id)
{
  return pl_tables_find_terrain (campaign->tables, id);
}

/* A rectangle or, for a line, its diagonal. */
static void
lay (PlCampaign *campaign, const char *id, PlPoint from, PlPoint to)
{
  g_autoptr (GArray) corners = pl_polyline_new_around ((PlBox){ from, to });

  if (pl_terrain_is_closed (pl_tables_terrain (campaign->tables, terrain (campaign, id))))
    pl_polyline_add_to_map (corners, map_of (campaign), terrain (campaign, id), TRUE);
  else
    pl_map_add_feature (map_of (campaign), terrain (campaign, id), (const PlPoint[]){ from, to }, 2,
                        FALSE);
}

static GArray *
select_features (int first, int last)
{
  GArray *selection = pl_selection_new ();

  for (int i = first; i <= last; i++)
    g_array_append_vals (selection, &(PlItem){ PL_ITEM_FEATURE, i }, 1);

  return selection;
}

static void
test_a_road_snaps_to_an_end_before_a_side_and_not_to_a_stream (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  const PlMap *map = map_of (campaign);
  int path = terrain (campaign, "path");

  lay (campaign, "road", AT (10, 10), AT (30, 10));
  lay (campaign, "stream", AT (10, 20), AT (30, 20));

  assert_point (pl_sketch_snap (map, campaign->tables, path, PL_NONE, AT (29.5, 10.2), PL_INCH), 30,
                10);
  assert_point (pl_sketch_snap (map, campaign->tables, path, PL_NONE, AT (20, 10.8), PL_INCH), 20,
                10);
  assert_point (pl_sketch_snap (map, campaign->tables, path, 0, AT (20, 10.8), PL_INCH), 20, 10.8);
  assert_point (pl_sketch_snap (map, campaign->tables, path, PL_NONE, AT (20, 20.2), PL_INCH), 20,
                20.2);
  assert_point (pl_sketch_snap (map, campaign->tables, path, PL_NONE, AT (71.6, 5), PL_INCH), 72,
                5);
}

static void
test_a_road_makes_a_bridge_over_water (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) spans = NULL;

  lay (campaign, "river", AT (20, 0), AT (25, 48));
  lay (campaign, "heavy-woods", AT (30, 0), AT (35, 48));
  lay (campaign, "road", AT (0, 10), AT (50, 10));
  spans = pl_bridges_list (map_of (campaign), campaign->tables, NULL);

  g_assert_cmpuint (spans->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (g_array_index (spans, PlSpan, 0).start, 0.4, 1e-6);
  g_assert_cmpfloat_with_epsilon (g_array_index (spans, PlSpan, 0).end, 0.5, 1e-6);
}

static void
test_a_figure_of_eight_becomes_two_areas_and_a_scratch_none (void)
{
  const PlPoint eight[] = { AT (10, 10), AT (20, 20), AT (20, 10), AT (10, 20) };
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) points = pl_polyline_new_from (&(PlOutline){ eight, 4 });
  g_autoptr (GArray) scratch = pl_polyline_new_from (&(PlOutline){ eight, 2 });

  g_assert_cmpuint (
      pl_sketch_add (scratch, terrain (campaign, "town"), campaign->tables, map_of (campaign)), ==,
      0);
  g_assert_cmpuint (
      pl_sketch_add (points, terrain (campaign, "town"), campaign->tables, map_of (campaign)), ==,
      2);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpfloat_with_epsilon (
        pl_outline_area (&pl_map_feature (map_of (campaign), i)->outline), 25, 0.01);
}

static void
test_a_course_makes_a_river_and_a_loop_a_lake (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) course =
      pl_polyline_new_from (&(PlOutline){ (const PlPoint[]){ AT (30, 0), AT (30, 48) }, 2 });
  g_autoptr (GArray) shore = pl_polyline_new_around ((PlBox){ AT (10, 10), AT (20, 20) });
  g_autoptr (GArray) banks = pl_sketch_find_banks (course, map_of (campaign));
  PlOutline outline = pl_polyline_outline (banks, TRUE);

  g_assert_cmpfloat_with_epsilon (pl_outline_area (&outline), 2 * 48, 0.1);
  pl_polyline_add (shore, AT (10, 11));
  g_assert_null (pl_sketch_find_banks (shore, map_of (campaign)));
}

static void
test_a_shaky_circle_keeps_its_size_and_loses_its_shake (void)
{
  g_autoptr (GArray) stroke = pl_polyline_new ();
  g_autoptr (GArray) tidy = NULL;
  PlOutline outline;

  for (int i = 0; i < 360; i++)
    pl_polyline_add (stroke, pl_point_offset (AT (20, 20), i * PL_DEGREE, 5000 + (i % 2) * 100));
  tidy = pl_sketch_tidy (stroke, TRUE, 200);
  outline = pl_polyline_outline (tidy, TRUE);

  g_assert_cmpfloat_with_epsilon (pl_outline_area (&outline), 25 * G_PI, 5);
  g_assert_cmpfloat_with_epsilon (pl_outline_length (&outline), 10 * G_PI, 1.5);
}

static void
test_pulling_a_smooth_line_takes_its_neighbours_but_not_its_ends (void)
{
  g_autoptr (GArray) line = pl_polyline_new ();
  g_autoptr (GArray) pulled = NULL;
  PlOutline outline;

  for (int x = 0; x < 20; x++)
    pl_polyline_add (line, AT (x, 0));
  outline = pl_polyline_outline (line, FALSE);
  pulled = pl_sketch_pull (&outline, 2, AT (2, 4), 4 * PL_INCH);

  assert_point (pl_polyline_point (pulled, 0), 0, 0);
  assert_point (pl_polyline_point (pulled, 2), 2, 4);
  assert_point (pl_polyline_point (pulled, 4), 4, 2);
  assert_point (pl_polyline_point (pulled, 6), 6, 0);
}

static void
test_a_click_means_the_line_then_the_area_then_the_hill (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  const PlScenario *plan = pl_campaign_scenario (campaign, 0);

  lay (campaign, "road", AT (0, 20), AT (72, 20));
  lay (campaign, "town", AT (15, 15), AT (25, 25));
  lay (campaign, "contour", AT (10, 10), AT (40, 40));

  g_assert_cmpint (pl_item_pick (plan, campaign->tables, AT (20, 20.2), 500).index, ==, 0);
  g_assert_cmpint (pl_item_pick (plan, campaign->tables, AT (20, 23), 500).index, ==, 1);
  g_assert_cmpint (pl_item_pick (plan, campaign->tables, AT (30, 30), 500).index, ==, 2);
  g_assert_cmpint (pl_item_pick (plan, campaign->tables, AT (60, 40), 500).kind, ==, PL_ITEM_NONE);
}

static void
test_a_selection_turns_copies_rises_and_goes (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  PlScenario *plan = pl_campaign_scenario (campaign, 0);
  g_autoptr (GArray) first_two = select_features (0, 1);
  g_autoptr (GArray) within = NULL;
  g_autoptr (GArray) copies = NULL;
  g_autoptr (GArray) raised = NULL;

  lay (campaign, "town", AT (10, 10), AT (14, 12));
  lay (campaign, "wall", AT (10, 10), AT (20, 10));
  lay (campaign, "swamp", AT (40, 30), AT (50, 40));
  within = pl_selection_new_within (plan, (PlBox){ AT (0, 0), AT (45, 45) });
  g_assert_cmpmem (within->data, within->len * sizeof (PlItem), first_two->data,
                   2 * sizeof (PlItem));

  pl_selection_transform (first_two, campaign, plan, plan,
                          &(PlTransform){ AT (1, 0), AT (10, 10), 90 * PL_DEGREE, 2, 1 });
  assert_point (pl_map_feature (&plan->map, 1)->outline.points[1], 11, 30);

  raised = pl_selection_raise (first_two, plan);
  g_assert_cmpint (pl_map_feature (&plan->map, 0)->terrain, ==, terrain (campaign, "swamp"));
  g_assert_cmpint (pl_map_feature (&plan->map, 2)->terrain, ==, terrain (campaign, "wall"));

  copies = pl_selection_duplicate (raised, plan);
  pl_selection_delete (raised, campaign, plan);
  g_assert_cmpuint (copies->len, ==, 2);
  g_assert_cmpuint (plan->map.features->len, ==, 3);
  assert_point (pl_map_feature (&plan->map, 2)->outline.points[1], 11, 30);
}

static void
stock (GArray *box,
       const PlCampaign *campaign,
       const char *id,
       PlShapeKind kind,
       int length,
       int width,
       int count)
{
  g_autoptr (GArray) shape = pl_shapes_make (kind, length * PL_INCH, width * PL_INCH, 1);

  pl_terrain_box_add (box, pl_tables_terrain (campaign->tables, terrain (campaign, id)), shape,
                      count);
}

static guint
count_shortages (const GArray *box, const PlCampaign *campaign)
{
  g_autoptr (GArray) shortages =
      pl_terrain_box_list_shortages (box, map_of (campaign), campaign->tables);

  return shortages->len;
}

static void
test_the_box_knows_its_pieces_however_they_are_turned (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) box = pl_terrain_box_new ();

  stock (box, campaign, "town", PL_SHAPE_IRREGULAR, 6, 4, 1);
  stock (box, campaign, "town", PL_SHAPE_IRREGULAR, 6, 4, 1);
  g_assert_cmpuint (box->len, ==, 1);

  for (int count = 1; count <= 3; count++)
    {
      g_autoptr (GArray) placed =
          pl_shapes_place (pl_terrain_box_piece (box, 0)->shape, AT (10 * count, 20), 371 * count);
      g_autoptr (GArray) used = NULL;

      pl_polyline_add_to_map (placed, map_of (campaign), terrain (campaign, "town"), TRUE);
      used = pl_terrain_box_count_used (box, map_of (campaign), campaign->tables);
      g_assert_cmpint (g_array_index (used, int, 0), ==, count);
      g_assert_cmpuint (count_shortages (box, campaign), ==, count > 2);
    }
}

static void
test_several_pieces_make_one_large_wood_or_one_long_road (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GArray) box = pl_terrain_box_new ();

  lay (campaign, "heavy-woods", AT (0, 0), AT (10, 10));
  lay (campaign, "road", AT (0, 20), AT (30, 20));
  stock (box, campaign, "heavy-woods", PL_SHAPE_RECTANGLE, 6, 5, 2);
  stock (box, campaign, "road", PL_SHAPE_STRAIGHT, 12, 0, 2);
  g_assert_cmpuint (count_shortages (box, campaign), ==, 2);

  stock (box, campaign, "heavy-woods", PL_SHAPE_RECTANGLE, 4, 4, 1);
  g_assert_cmpuint (count_shortages (box, campaign), ==, 1);
  stock (box, campaign, "road", PL_SHAPE_STRAIGHT, 6, 0, 1);
  g_assert_cmpuint (count_shortages (box, campaign), ==, 0);
}

static void
test_the_box_is_kept_in_its_file (void)
{
  g_autoptr (PlCampaign) campaign = campaign_new ();
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (GArray) box = pl_terrain_box_new ();
  g_autoptr (GArray) read = NULL;
  g_autoptr (GArray) missing = NULL;

  g_assert_null (pl_box_file_load (file, NULL));
  stock (box, campaign, "road", PL_SHAPE_CURVE, 6, 2, 7);
  g_assert_true (pl_box_file_save (box, file, NULL));
  read = pl_box_file_load (file, NULL);
  g_assert_cmpint (pl_terrain_box_piece (read, 0)->count, ==, 7);
  g_assert_cmpint (pl_terrain_box_measure (read, campaign->tables, terrain (campaign, "road")), ==,
                   pl_terrain_box_measure (box, campaign->tables, terrain (campaign, "road")));

  g_file_delete (file, NULL, NULL);
  missing = pl_box_file_load (file, NULL);
  g_assert_cmpuint (missing->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/terrain/editing/a-road-snaps-to-an-end-before-a-side-and-not-to-a-stream",
                   test_a_road_snaps_to_an_end_before_a_side_and_not_to_a_stream);
  g_test_add_func ("/terrain/editing/a-road-makes-a-bridge-over-water",
                   test_a_road_makes_a_bridge_over_water);
  g_test_add_func ("/terrain/editing/a-figure-of-eight-becomes-two-areas-and-a-scratch-none",
                   test_a_figure_of_eight_becomes_two_areas_and_a_scratch_none);
  g_test_add_func ("/terrain/editing/a-shaky-circle-keeps-its-size-and-loses-its-shake",
                   test_a_shaky_circle_keeps_its_size_and_loses_its_shake);
  g_test_add_func ("/terrain/editing/pulling-a-smooth-line-takes-its-neighbours-but-not-its-ends",
                   test_pulling_a_smooth_line_takes_its_neighbours_but_not_its_ends);
  g_test_add_func ("/terrain/editing/a-click-means-the-line-then-the-area-then-the-hill",
                   test_a_click_means_the_line_then_the_area_then_the_hill);
  g_test_add_func ("/terrain/editing/a-selection-turns-copies-rises-and-goes",
                   test_a_selection_turns_copies_rises_and_goes);
  g_test_add_func ("/terrain/editing/the-box-knows-its-pieces-however-they-are-turned",
                   test_the_box_knows_its_pieces_however_they_are_turned);
  g_test_add_func ("/terrain/editing/several-pieces-make-one-large-wood-or-one-long-road",
                   test_several_pieces_make_one_large_wood_or_one_long_road);
  g_test_add_func ("/terrain/editing/the-box-is-kept-in-its-file",
                   test_the_box_is_kept_in_its_file);

  g_test_add_func ("/terrain/editing/a-course-makes-a-river-and-a-loop-a-lake",
                   test_a_course_makes_a_river_and_a_loop_a_lake);

  return g_test_run ();
}
