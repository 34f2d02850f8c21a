/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The army lists, raising forces from them, and their limits. */

#include "narrate/pl-warnings.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"
#include "rules/fft2/pl-points.h"
#include "support/forces.h"

static int
count_type (Forces *forces, const char *element_name, const char *type)
{
  PlElement element = forces_find (forces, element_name);
  g_auto (PlStrength) strength = pl_strength_of (forces->edit->campaign, &element);

  for (guint i = 0; i < strength.types->len; i++)
    if (g_str_equal (pl_catalogue_get (forces->edit->campaign->catalogue,
                                       g_array_index (strength.types, PlTypeCount, i).type)
                         ->id,
                     type))
      return g_array_index (strength.types, PlTypeCount, i).count;

  return 0;
}

/* All of them, one to a line. */
static void
assert_warnings (Forces *forces, const char *expected)
{
  g_autoptr (GArray) warnings = pl_warnings_of_forces (forces->edit->campaign, forces->armies);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            g_array_index (warnings, PlWarning, i).text);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
exchange (Forces *forces, const char *unit, const char *key)
{
  PlLevy levy = forces_levy (forces, key);

  g_assert_cmpint (pl_levy_exchange (&levy, forces->edit, forces_find (forces, unit).unit,
                                     forces_pattern (forces, key), NULL),
                   !=, 0);
}

static void
test_every_type_that_a_list_names_is_in_the_catalogue (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  g_assert_cmpuint (forces->armies->len, ==, 5);
  for (guint i = 0; i < forces->armies->len; i++)
    {
      const PlArmy *army = g_ptr_array_index (forces->armies, i);

      for (guint j = 0; j < army->choices->len; j++)
        for (char **id = ((PlArmyChoice *) g_ptr_array_index (army->choices, j))->types;
             *id != NULL; id++)
          if (pl_catalogue_find_nearest (forces->ratings->catalogue, *id, 1985) == PL_NONE)
            g_error ("%s names the missing type %s", army->id, *id);

      for (guint j = 0; j < army->patterns->len; j++)
        {
          const PlPattern *pattern = g_ptr_array_index (army->patterns, j);

          g_assert_true (pl_army_find_pattern (army, pattern->id) == pattern);
          g_assert_true (pattern->only_for == NULL
                         || pl_army_find_pattern (army, pattern->only_for) != NULL);
        }
    }
}

/* Returns how many formations that was. */
static int
raise_everything (Forces *forces, const PlArmy *army)
{
  int n_formations = 0;

  for (guint i = 0; i < army->patterns->len; i++)
    {
      const PlPattern *pattern = g_ptr_array_index (army->patterns, i);
      guint n_before = pl_roster_count_stands (forces->edit->campaign->roster);

      if (pattern->use == PL_USE_PART || !pl_years_include (pattern->years, forces->campaign->year))
        continue;

      if (pattern->use == PL_USE_FORMATION)
        forces_raise (forces, pattern->key);
      else
        forces_attach (forces, "Red", pattern->key);
      n_formations += pattern->use == PL_USE_FORMATION;
      g_assert_cmpuint (pl_roster_count_stands (forces->edit->campaign->roster), >, n_before);
    }

  return n_formations;
}

/* A row that was out of its period would be a warning. The book has 5, 3, 7, 4 and 6 formations. */
static void
test_every_list_builds_in_every_year (void)
{
  static const int n_formations[] = { 5, 3, 7, 4, 6 };
  g_autoptr (Forces) forces = forces_new (1980);

  for (guint i = 0; i < forces->armies->len; i++)
    {
      const PlArmy *army = g_ptr_array_index (forces->armies, i);

      g_assert_true (army->years.first <= 1980 && army->years.last >= 2010);
      for (int year = army->years.first; year <= army->years.last; year++)
        {
          PlCampaign *blank = pl_campaign_copy (forces->campaign);

          blank->year = year;
          forces_set_campaign (forces, blank);
          g_assert_cmpint (raise_everything (forces, army), ==, n_formations[i]);
          assert_warnings (forces, "");
        }
    }
}

/* Counted from the book, with every transport and bracketed stand. */
static void
test_formations_have_the_books_strength (void)
{
  static const struct
  {
    const char *key;
    int year;
    guint n_stands;
  } cases[] = {
    { "us/tank-battalion", 1985, 2 + 4 * 3 },
    { "us/mechanised-battalion", 1985, 2 + 3 + 4 * 6 },
    { "us/cavalry-squadron", 1985, 1 + 3 * 5 + 3 },
    { "us/divisional-cavalry", 1985, 3 + 3 + 2 * 5 },
    { "us/light-battalion", 1985, 5 + 3 * 6 },
    { "soviet/tank-regiment", 1985, 4 + 3 * 6 + 6 },
    { "soviet/bmp-regiment", 1985, 6 + 2 + 2 * 20 + 9 + 7 },
    { "soviet/btr-regiment", 1985, 6 + 2 + 3 * 22 + 9 + 7 },
    { "british/armoured-regiment", 1989, 3 + 4 * 4 },
    { "british/armoured-regiment", 1990, 2 + 4 * 3 },
    { "british/mechanised-battalion", 1985, 8 + 3 * 6 },
    { "british/recce-regiment", 1985, 4 + 2 * 4 + 5 },
    { "british/light-battalion", 1985, 6 + 3 * 3 },
    { "british/motorised-battalion", 1985, 4 * 6 + 4 },
    { "british/corps-recon-regiment", 1985, 4 * 5 },
    { "british/reserve-battalion", 1985, 4 * 6 + 4 },
    { "french/mechanised-regiment", 1985, 2 + 3 * 6 + 3 },
    { "french/armoured-regiment", 1985, 1 + 4 * 3 },
    { "french/infantry-regiment", 1985, 9 + 4 * 6 },
    { "french/light-regiment", 1985, 3 * 4 + 3 },
    { "german/panzer-battalion", 1985, 3 * 3 },
    { "german/mixed-battalion", 1985, 2 * 3 + 8 },
    { "german/grenadier-battalion", 1985, 1 + 3 * 8 },
    { "german/recon-battalion", 1985, 2 * 3 + 3 + 6 },
    { "german/jaeger-battalion", 1985, 3 * 6 + 10 },
  };
  g_autoptr (Forces) forces = forces_new (1985);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PlCampaign *blank = pl_campaign_copy (forces->campaign);

      blank->year = cases[i].year;
      forces_set_campaign (forces, blank);
      forces_raise (forces, cases[i].key);
      g_test_message ("%s", cases[i].key);
      g_assert_cmpuint (pl_roster_count_stands (forces->edit->campaign->roster), ==,
                        cases[i].n_stands);
    }
}

/* Ruling Q10: the later band has a year that two share. */
static void
test_quality_goes_by_the_year (void)
{
  static const struct
  {
    const char *key;
    const char *grade;
    int year;
    PlQuality quality;
  } cases[] = {
    { "us/scouts", "regular", 1969, PL_QUALITY_AVERAGE },
    { "us/scouts", "regular", 1981, PL_QUALITY_GREEN },
    { "us/scouts", "regular", 1982, PL_QUALITY_AVERAGE },
    { "us/scouts", "regular", 1989, PL_QUALITY_VETERAN },
    { "us/scouts", "regular", 1994, PL_QUALITY_VETERAN },
    { "us/scouts", "regular", 1995, PL_QUALITY_AVERAGE },
    { "us/scouts", "reserve", 1991, PL_QUALITY_AVERAGE },
    { "soviet/zsu", "category-1", 1989, PL_QUALITY_AVERAGE },
    { "soviet/zsu", "category-1", 1990, PL_QUALITY_GREEN },
    { "soviet/zsu", "airborne", 1995, PL_QUALITY_AVERAGE },
    { "british/sp-milan", "regular", 1985, PL_QUALITY_VETERAN },
    { "british/sp-milan", "elite", 1985, PL_QUALITY_ELITE },
    { "french/scouts", "far", 1985, PL_QUALITY_VETERAN },
    { "german/mortars", "second", 1985, PL_QUALITY_GREEN },
  };
  g_autoptr (Forces) forces = forces_new (1985);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        pl_army_grade_quality (
            pl_army_find_grade (forces_pattern (forces, cases[i].key)->army, cases[i].grade),
            cases[i].year),
        ==, cases[i].quality);
}

static void
test_the_national_guard_starts_green (void)
{
  g_autoptr (Forces) forces = forces_new (1991);
  const PlPattern *pattern = forces_pattern (forces, "us/tank-battalion");
  PlLevy levy = forces_levy (forces, pattern->key);
  const PlStand *stand;

  levy.grade = pl_army_find_grade (pattern->army, "reserve");
  pl_levy_raise_formation (&levy, forces->edit, forces_find (forces, "Blue").side, pattern,
                           "Guard");
  forces_commit (forces);

  stand = forces_find (forces, "A/1").stand;
  g_assert_cmpint (stand->quality, ==, PL_QUALITY_AVERAGE);
  g_assert_cmpint (pl_standing_of (forces->campaign, stand).quality, ==, PL_QUALITY_GREEN);
}

static void
test_a_bmp_regiment_with_chosen_vehicles (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  g_autoptr (GHashTable) picks = g_hash_table_new (NULL, NULL);
  const PlPattern *pattern = forces_pattern (forces, "soviet/bmp-regiment");
  PlLevy levy = forces_levy (forces, pattern->key);

  levy.picks = picks;
  levy.has_special_companies = TRUE;
  g_hash_table_insert (picks, (gpointer) pl_army_find_choice (pattern->army, "mbt"),
                       (gpointer) "t-62");
  g_hash_table_insert (picks, (gpointer) pl_army_find_choice (pattern->army, "bmp"),
                       (gpointer) "bmp-3");
  pl_levy_raise_formation (&levy, forces->edit, forces_find (forces, "Red").side, pattern,
                           "Regiment");
  forces_commit (forces);

  g_assert_cmpint (count_type (forces, "Regiment", "t-62"), ==, 9);
  g_assert_cmpint (count_type (forces, "Regiment", "bmp-2"), ==, 19);
  g_assert_cmpint (count_type (forces, "1st Rifle Battalion", "bmp-2"), ==, 6);
  g_assert_cmpint (count_type (forces, "3rd Tank Battalion, Special Company", "t-62"), ==, 3);
  forces_assert_children (forces, "3rd Tank Battalion", "3/1|3/2|3/3|3/4|3/5|3/6");
  g_assert_true (forces_find (forces, "1.3/1").stand->assignment.is_organic);
  g_assert_true (forces_find (forces, "R/1").stand->assignment.is_recon);
  g_assert_true (forces_find (forces, "122/1").stand->assignment.is_massed);
  g_assert_cmpint (forces_find (forces, "122/2").stand->assignment.battery, ==, 1);
  g_assert_cmpint (forces_find (forces, "122/5").stand->assignment.battery, ==, 3);
  assert_warnings (forces, "");
}

static void
test_no_two_stands_of_a_side_share_a_name (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) stands = NULL;

  forces_raise (forces, "us/tank-battalion");
  forces_raise (forces, "us/mechanised-battalion");
  forces_raise (forces, "soviet/btr-regiment");
  forces_raise (forces, "soviet/btr-regiment");
  forces_assert_children (forces, "Tank Battalion",
                          "A Company|B Company|C Company|D Company|Scout Platoon|Mortar Platoon");
  g_assert_true (forces_find (forces, "A2/6").formation
                 == forces_find (forces, "Mechanized Infantry Battalion").formation);

  stands = pl_element_list_all_stands (forces->edit->campaign->roster);
  for (guint i = 0; i < stands->len; i++)
    g_assert_true (g_hash_table_add (names, ((PlStand *) g_ptr_array_index (stands, i))->name));
}

/* §5.2, ruling Q11: twelve tanks, a mortar and a scout with its extra point, at one and a half. */
static void
test_points_are_multiplied_and_then_rounded (void)
{
  g_autoptr (Forces) forces = forces_new (1991);
  PlElement battalion = pl_element_of_formation (forces_raise (forces, "us/tank-battalion"));
  g_auto (PlStrength) strength = pl_strength_of (forces->edit->campaign, &battalion);
  const PlCatalogue *library = forces->ratings->catalogue;
  int plain =
      12
          * pl_points_estimate (
              pl_catalogue_get (library, pl_catalogue_find (library, "m1a1", 1991)))
      + pl_points_estimate (
          pl_catalogue_get (library, pl_catalogue_find (library, "sp-4.2-mortar", 1991)))
      + pl_points_estimate (pl_catalogue_get (library, pl_catalogue_find (library, "m3a2", 1991)))
      + 1;

  g_assert_cmpint (strength.points, ==, (3 * plain + 1) / 2);
  g_assert_cmpint (strength.by_quality[PL_QUALITY_VETERAN], ==, 14);
}

static void
test_an_exchange_takes_the_place_and_letter_of_what_leaves (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "us/tank-battalion");
  exchange (forces, "B Company", "us/cavalry-troop");
  forces_assert_children (forces, "Tank Battalion",
                          "A Company|B Troop|C Company|D Company|Scout Platoon|Mortar Platoon");
  assert_warnings (forces, "");

  forces_attach (forces, "Tank Battalion", "us/mechanised-company");
  assert_warnings (
      forces,
      "US Army list, Cross-Attachments: Tank Battalion has taken 1 unit without giving up a combat unit of its own.");
}

static void
test_a_battalion_leaves_with_its_mortars (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "soviet/bmp-regiment");
  exchange (forces, "2nd Rifle Battalion", "soviet/independent-tank-battalion");
  g_assert_cmpint (count_type (forces, "Blue", "towed-120-mortar"), ==, 1);
  g_assert_cmpint (count_type (forces, "2nd Tank Battalion", "t-80b"), ==, 9);
  assert_warnings (forces, "");
}

static void
test_only_listed_units_may_be_exchanged (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "us/mechanised-battalion");
  exchange (forces, "E Company", "us/tank-company");
  exchange (forces, "A Company", "us/ground-troop");
  exchange (forces, "B Company", "british/armoured-squadron");
  assert_warnings (
      forces,
      "US Army list, Cross-Attachments: A Troop may not be attached to this Mechanized Infantry Battalion.\n"
      "US Army list, Cross-Attachments: B Squadron may not be attached to this Mechanized Infantry Battalion.");

  exchange (forces, "A Troop", "us/mechanised-company");
  exchange (forces, "B Squadron", "us/mechanised-company");
  assert_warnings (
      forces,
      "US Army list, Cross-Attachments: Mechanized Infantry Battalion may not exchange its Anti-Tank Company.");
}

static void
test_a_formation_has_two_support_units (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "soviet/bmp-regiment");
  forces_attach (forces, "BMP Motor Rifle Regiment", "soviet/artillery-regiment");
  forces_attach (forces, "BMP Motor Rifle Regiment", "soviet/sp-122-battalion");
  forces_commit (forces);
  assert_warnings (forces, "");

  forces_attach (forces, "BMP Motor Rifle Regiment", "soviet/sam-battery");
  assert_warnings (
      forces,
      "Soviet Army list, Support Units: BMP Motor Rifle Regiment has 3 support units, and may have 2.");
}

/* The US list's second and third notes. */
static void
test_one_divisional_squadron_and_towed_guns_only_for_light_infantry (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "us/light-battalion");
  forces_raise (forces, "us/divisional-cavalry");
  forces_attach (forces, "Light or Airborne Infantry Battalion", "us/general-support-battery");
  assert_warnings (forces, "");

  forces_attach (forces, "Divisional Cavalry Squadron", "us/general-support-battery");
  forces_raise (forces, "us/divisional-cavalry");
  assert_warnings (
      forces,
      "US Army list, Support Units: C Battery may be attached only to a Light or Airborne Infantry Battalion.\n"
      "US Army list, Combat Formations: A side may have only one Divisional Cavalry Squadron, and Divisional Cavalry Squadron is another.");
}

static void
move (Forces *forces, const char *names, const char *target)
{
  g_autoptr (GArray) ids = forces_ids (forces, names);

  g_assert_true (pl_transfers_move (forces->edit, ids, forces_find (forces, target).id, NULL));
}

/* The US list's first note lets the anti-tank company be shared out. */
static void
test_a_unit_keeps_to_its_organisation (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "us/mechanised-battalion");
  move (forces, "E/1|E/2", "A Company");
  assert_warnings (forces, "");

  move (forces, "B/1", "A Company");
  move (forces, "S/1", "C Company");
  assert_warnings (
      forces,
      "US Army list, Unit Organisation: A Company has more stands of M2, M2A1 Bradley than the entry “Mechanized Infantry Company” allows.\n"
      "US Army list, Unit Organisation: C Company has a stand of M3, M3A1 CFV, which the entry “Mechanized Infantry Company” does not list.");
}

static void
test_a_year_before_the_list_still_builds (void)
{
  g_autoptr (Forces) forces = forces_new (1976);

  forces_raise (forces, "german/panzer-battalion");
  forces_commit (forces);
  assert_warnings (
      forces,
      "German Army list, Combat Formations: Panzer Battalion is listed for 1980–2010, and the year is 1976.\n"
      "The ratings of M48A2G2 begin in 1978, but the campaign is set in 1976.");
}

static void
test_a_lost_stand_leaves_its_place_free (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  g_autoptr (GPtrArray) lost = g_ptr_array_new ();
  PlRuling ruling = { PL_CONDITION_DESTROYED, PL_NONE, PL_NONE, PL_NONE };

  forces_raise (forces, "us/mechanised-battalion");
  forces_commit (forces);
  g_ptr_array_add (lost, (gpointer) pl_roster_find_stand (forces->campaign->roster,
                                                          forces_find (forces, "A/1").id));
  forces_set_campaign (forces, pl_depot_rule (forces->campaign, lost, &ruling, "Lost"));

  move (forces, "B/1", "A Company");
  assert_warnings (forces, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/levy/every-type-that-a-list-names-is-in-the-catalogue",
                   test_every_type_that_a_list_names_is_in_the_catalogue);
  g_test_add_func ("/levy/every-list-builds-in-every-year", test_every_list_builds_in_every_year);
  g_test_add_func ("/levy/formations-have-the-books-strength",
                   test_formations_have_the_books_strength);
  g_test_add_func ("/levy/quality-goes-by-the-year", test_quality_goes_by_the_year);
  g_test_add_func ("/levy/the-national-guard-starts-green", test_the_national_guard_starts_green);
  g_test_add_func ("/levy/a-bmp-regiment-with-chosen-vehicles",
                   test_a_bmp_regiment_with_chosen_vehicles);
  g_test_add_func ("/levy/no-two-stands-of-a-side-share-a-name",
                   test_no_two_stands_of_a_side_share_a_name);
  g_test_add_func ("/levy/points-are-multiplied-and-then-rounded",
                   test_points_are_multiplied_and_then_rounded);
  g_test_add_func ("/levy/an-exchange-takes-the-place-and-letter-of-what-leaves",
                   test_an_exchange_takes_the_place_and_letter_of_what_leaves);
  g_test_add_func ("/levy/a-battalion-leaves-with-its-mortars",
                   test_a_battalion_leaves_with_its_mortars);
  g_test_add_func ("/levy/only-listed-units-may-be-exchanged",
                   test_only_listed_units_may_be_exchanged);
  g_test_add_func ("/levy/a-formation-has-two-support-units",
                   test_a_formation_has_two_support_units);
  g_test_add_func ("/levy/one-divisional-squadron-and-towed-guns-only-for-light-infantry",
                   test_one_divisional_squadron_and_towed_guns_only_for_light_infantry);
  g_test_add_func ("/levy/a-unit-keeps-to-its-organisation", test_a_unit_keeps_to_its_organisation);
  g_test_add_func ("/levy/a-year-before-the-list-still-builds",
                   test_a_year_before_the_list_still_builds);
  g_test_add_func ("/levy/a-lost-stand-leaves-its-place-free",
                   test_a_lost_stand_leaves_its_place_free);

  return g_test_run ();
}
