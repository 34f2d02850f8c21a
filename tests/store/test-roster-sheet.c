/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "rules/campaign/pl-standing.h"
#include "store/pl-roster-sheet.h"
#include "support/forces.h"

#define HEADER "side,formation,unit,type,count,quality\n"

static const char clean_force[] =
    "NATO (blue)/Battle Group/A Squadron: chieftain 3 veteran, chieftain 1 elite\n"
    "NATO (blue)//Recce, Björn's: scimitar 2 average\n"
    "Pact (red)/7th Guards/1st Battalion: t-64b 6 green\n";

static PlCampaign *
import (Forces *forces, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return pl_roster_sheet_read (bytes, forces->ratings->catalogue, forces->campaign->year, NULL,
                               error);
}

static void
describe_unit (GString *text, const PlCampaign *campaign, const PlUnit *unit)
{
  PlStand **stands = (PlStand **) unit->stands->pdata;

  g_string_append_printf (text, "%s (%s)/%s/%s:", unit->side->name,
                          pl_vocabulary_name (&pl_colours, (int) unit->side->colour),
                          unit->formation != NULL ? unit->formation->name : "", unit->name);

  for (guint first = 0, end = 0; first < unit->stands->len; first = end)
    {
      while (end < unit->stands->len && stands[end]->type == stands[first]->type
             && stands[end]->quality == stands[first]->quality)
        end++;
      g_string_append_printf (text, "%s %s %u %s", first > 0 ? "," : "",
                              pl_catalogue_get (campaign->catalogue, stands[first]->type)->id,
                              end - first,
                              pl_vocabulary_name (&pl_qualities, (int) stands[first]->quality));
    }

  g_string_append_c (text, '\n');
}

static void
assert_force (Forces *forces, const char *sheet, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) campaign = import (forces, sheet, &error);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < campaign->roster->sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (campaign->roster->sides, i);

      for (guint j = 0; j < side->units->len; j++)
        describe_unit (text, campaign, g_ptr_array_index (side->units, j));
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_fault (Forces *forces, const char *sheet, const char *pattern)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (import (forces, sheet, &error));
  g_assert_error (error, PL_ERROR, PL_ERROR_SHEET);
  if (!g_pattern_match_simple (pattern, error->message))
    g_error ("“%s” is not like “%s”", error->message, pattern);
}

static void
test_every_way_of_saving_gives_one_force (void)
{
  static const char *const sheets[] = {
    HEADER "NATO,Battle Group,A Squadron,chieftain,3,veteran\n"
           "NATO,Battle Group,A Squadron,chieftain,1,elite\n"
           "NATO,,\"Recce, Björn's\",scimitar,2,average\n"
           "Pact,7th Guards,1st Battalion,t-64b,6,green\n",

    "\xef\xbb\xbfsep=;\r\nOur army, by type;;;;;;\r\n;;;;;;\r\n"
    " Side ;FORMATION;Unit;Type;Count;Quality;Based?\r\n"
    "NATO;Battle Group;A Squadron;CHIEFTAIN;3,0;Veteran;yes\r\n;;;;;;half done\r\n"
    "Pact;7th Guards;1st Battalion;T64 B;6.00;GREEN;\r\n"
    "nato;battle  group;a squadron;Chieftain;;Elite;no\r\n"
    "NATO;;Recce, Björn's;Scimitar;2;Regular;\r\n\r\n",

    "Qty\tType\tQuality\tUnit\tSide\tFormation\r"
    "3\t chieftain\xc2\xa0\tveteran\tA Squadron\tNATO\tBattle Group\r"
    "1\tchieftain\telite\tA Squadron\tNATO\tBattle Group\r"
    "Qty\tType\tQuality\tUnit\tSide\tFormation\r"
    "2\tscimitar\t\tRecce, Björn's\tNATO\r"
    "6\tT‑64B\tgreen\t1st Battalion\tPact\t7th Guards",

    "side,formation,unit,type,count,quality,notes\n"
    "NATO,Battle Group,A Squadron,chieftain,3,veteran,\"two\nlines\"\n"
    "NATO,Battle Group,A Squadron,chieftain,1,elite\n\n"
    "Unit,Side,Type,Count\n\"Recce, Björn's\",NATO,scimitar,2\n"
    "UNIT,TYPE,SIDE,FORMATION,QUALITY,COUNT,STAND FLAGS\n1st Battalion,t-64b,Pact,7th Guards,green,6\n",

    "side | formation | unit | type | count | quality\n"
    "NATO | Battle Group | \"A\nSquadron\" | chieftain | 3 | veteran\n"
    "NATO | Battle Group | A Squadron | chieftain | 1 | elite\n"
    "NATO | | Recce, Björn's | scimitar | 2 | average\n"
    "Pact | 7th Guards | 1st Battalion | t-64b | 6 | green\n",
  };
  g_autoptr (Forces) forces = forces_new (1985);

  for (gsize i = 0; i < G_N_ELEMENTS (sheets); i++)
    assert_force (forces, sheets[i], clean_force);
}

static void
test_two_columns_are_enough (void)
{
  g_autoptr (Forces) forces = forces_new (2005);

  assert_force (forces, "unit,type\nGuns,2S1\nGuns,M1A1 Abrams",
                "Force (blue)//Guns: sp-105 1 average, m1a1 1 average\n");

  assert_force (
      forces, "unit,type\nMortars,SP 4.2\" Mortar\nScouts,M3A2 CFV\nTanks,Leclerc",
      "Force (blue)//Mortars: sp-4.2-mortar 1 average\nForce (blue)//Scouts: m3a2 1 average\nForce (blue)//Tanks: leclerc 1 average\n");
}

static void
test_faults_give_the_row_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { "Title\r\n\r\nunit,type\r\nA,Cheiftain\r\n",
      "Row 4: There is no type “Cheiftain”. Nearest matches: Chieftain (chieftain), *" },
    { "unit,type\nA,Bradley\n", "Row 2: *Nearest matches: M2, M2A1 Bradley (m2), *" },
    { "unit,type\nA,T-80U\n",
      "Row 2: T-80U * is not in service in 1985: its period begins in 1990. Nearest matches: T-80 (t-80), T-80B (t-80b), *" },
    { "unit,type\nA,M114\n", "Row 2: M114 is not in service in 1985: its period ends in 1980.*" },
    { "unit,type,count\nA,m1,three\nA,m1,0\nA,m1,2.5\nA,m1,-1\nA,m1,1.000\nA,m1,99999999999999999999999\n",
      "Row 2: The count is “three”*\nRow 3: *\nRow 4: *\nRow 5: *\nRow 6: *\nRow 7: *" },
    { "unit,type,quality\nA,m1,crack\n",
      "Row 2: “crack” in the quality column must be one of: green, average, veteran, elite." },
    { "unit,type,count\nA,m1,3\nTotal,,3\n", "Row 3: It names no type.*" },
    { "no,unit,type\n1,A,m1\n2;B;m1\n", "Row 3: It names no unit.*" },
    { "unit,type,notes\nA,m1,\"Wolf\" pack\nB,m1,\nC,m1,\"a, b\"\nD,m1,\n",
      "Row 2: A cell starts with a quotation mark*" },
    { "unit\tnotes\ttype\nA\t\"\tm1\nB\t\"\tm1\n", "Row 2: A cell starts with a quotation mark*" },
    { "unit,type\nA,m1\n,m1\n", "Row 3: It names no unit.*" },
    { "side,unit,type\nUS,A,m1\n,B,m1\n", "Row 3: It names no side*" },
    { "unit,type,count\nA,m1,1,5\n", "Row 2: It has more cells than the header.*" },
    { "unit,type\nA,m1\n\"B,m1\nC,m1\n", "Row 3: A quotation mark is opened, and never closed." },
    { "unit,type\r\nA,m1\r\nM\xfcller,m1\r\n", "Row 3: The text is not UTF-8.*" },
    { "unit,type\nA,m1\n\xc4ther,m1\n", "Row 3: The text is not UTF-8.*" },
    { "\xff\xfeu", "Row 1: The text is not UTF-8.*" },
    { "unit,type,Type\nA,m1,m60\n", "Row 1: There are two “type” columns.*" },
    { "unit,vehicle\nA,m1\n", "The sheet has no “type” column.*" },
    { "unit,type\n\n", "The sheet has no rows*" },
    { "", "The sheet is empty." },
  };
  g_autoptr (Forces) forces = forces_new (1985);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_fault (forces, cases[i][0], cases[i][1]);
}

static void
test_a_flood_of_faults_is_cut_short (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  g_autoptr (GString) unknown = g_string_new ("unit,type\n");
  g_autoptr (GString) huge = g_string_new ("unit,type,count\n");

  for (int i = 0; i < 50; i++)
    {
      g_string_append (unknown, "A,zeppelin\n");
      g_string_append (huge, "A,m1,9999\n");
    }

  assert_fault (forces, unknown->str, "Row 2: *\nRow 11: *\nThere are more faults from row 12 on.");
  assert_fault (forces, huge->str, "Row 12: It takes the sheet over 100000 stands*");
}

static char *export(Forces *forces)
{
  g_autoptr (GBytes) bytes = pl_roster_sheet_write (forces->edit->campaign);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_names_stay_text_and_come_back (void)
{
  static const char *const names[][2] = { { "=1+1", ",'=1+1," },
                                          { "+Coy", ",'+Coy," },
                                          { "-A-", ",'-A-," },
                                          { "@home", ",'@home," },
                                          { "'=x", ",''=x," },
                                          { "'tis", ",'tis," },
                                          { "=A;\"B\"", ",\"'=A;\"\"B\"\"\"," } };
  g_autoptr (Forces) forces = forces_new (1985);
  PlId id;

  forces_attach (forces, "Blue", "us/tank-company");
  id = forces_find (forces, "A Company").id;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      PlElement unit = pl_roster_edit_find (forces->edit, id);
      g_autofree char *sheet = NULL;
      g_autofree char *expected =
          g_strdup_printf ("Blue (blue)//%s: m1a1 3 average\n", names[i][0]);

      pl_element_set_name (&unit, names[i][0]);
      sheet = export(forces);
      g_assert_nonnull (strstr (sheet, names[i][1]));
      assert_force (forces, sheet, expected);
    }
}

static void
test_a_regiment_survives_the_round_trip (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  PlElement battalion;

  forces_raise (forces, "soviet/bmp-regiment");
  battalion = forces_find (forces, "2nd Rifle Battalion");
  pl_element_set_name (&battalion, "1ST RIFLE BATTALION");
  pl_element_set_commander (&battalion, "Major Orlov");
  first = export(forces);
  forces_set_campaign (forces, import (forces, first, NULL));
  forces_commit (forces);
  second = export(forces);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpuint (pl_roster_count_stands (forces->campaign->roster), ==, 64);
  g_assert_cmpstr (forces_find (forces, "1ST RIFLE BATTALION (2)").unit->remarks.commander, ==,
                   "Major Orlov");
  g_assert_cmpint (forces_find (forces, "BMP Motor Rifle Regiment").formation->echelon, ==,
                   PL_ECHELON_REGIMENT);
  g_assert_cmpint (forces_find (forces, "122/6").stand->assignment.battery, ==, 3);
  g_assert_true (forces_find (forces, "R/1").stand->assignment.is_recon);
}

static void
test_given_names_are_not_given_again (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_set_campaign (forces,
                       import (forces, "unit,type,stand name\nAlpha,m1,\nBravo,m1,A/1\n", NULL));
  forces_assert_children (forces, "Alpha", "A2/1");
}

/* §5.2. The starter's A/1 is rated veteran, and has yet to fight. */
static void
test_a_first_battle_costs_one_level_however_a_stand_travels (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("starter");
  g_autofree char *sheet = export(forces);
  g_autoptr (PlCampaign) imported = import (forces, sheet, NULL);
  PlElement side = pl_element_of_side (g_ptr_array_index (imported->roster->sides, 0));
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (imported->roster);
  PlElement copy =
      pl_roster_edit_find (forces->edit, pl_transfers_copy (forces->edit, imported, &side, NULL));
  const PlStand *returned =
      g_ptr_array_index (((PlUnit *) g_ptr_array_index (copy.side->units, 0))->stands, 0);

  g_assert_nonnull (strstr (sheet, ",m1a1,1,average,A/1,untried,"));
  g_assert_cmpint (pl_standing_of (imported, g_ptr_array_index (stands, 0)).quality, ==,
                   PL_QUALITY_AVERAGE);
  g_assert_cmpint (pl_standing_of (forces->edit->campaign, returned).quality, ==,
                   PL_QUALITY_AVERAGE);
  g_assert_cmpint (returned->quality, ==, PL_QUALITY_VETERAN);
  forces_commit (forces);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/roster-sheet/given-names-are-not-given-again",
                   test_given_names_are_not_given_again);
  g_test_add_func ("/roster-sheet/a-first-battle-costs-one-level-however-a-stand-travels",
                   test_a_first_battle_costs_one_level_however_a_stand_travels);

  g_test_add_func ("/roster-sheet/every-way-of-saving-gives-one-force",
                   test_every_way_of_saving_gives_one_force);
  g_test_add_func ("/roster-sheet/two-columns-are-enough", test_two_columns_are_enough);
  g_test_add_func ("/roster-sheet/faults-give-the-row-and-the-cause",
                   test_faults_give_the_row_and_the_cause);
  g_test_add_func ("/roster-sheet/a-flood-of-faults-is-cut-short",
                   test_a_flood_of_faults_is_cut_short);
  g_test_add_func ("/roster-sheet/names-stay-text-and-come-back",
                   test_names_stay_text_and_come_back);
  g_test_add_func ("/roster-sheet/a-regiment-survives-the-round-trip",
                   test_a_regiment_survives_the_round_trip);

  return g_test_run ();
}
