/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving, copying and deleting, and what that does to scenarios and battles. */

#include "base/pl-error.h"
#include "model/pl-type-draft.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-standing.h"
#include "rules/pl-play.h"
#include "support/forces.h"

static gboolean
move (Forces *forces, const char *names, const char *target, GError **error)
{
  g_autoptr (GArray) ids = forces_ids (forces, names);

  return pl_transfers_move (forces->edit, ids, forces_find (forces, target).id, error);
}

static gboolean
delete_named (Forces *forces, const char *names, GError **error)
{
  g_autoptr (GArray) ids = forces_ids (forces, names);

  return pl_transfers_delete (forces->edit, ids, error);
}

static void
duplicate (Forces *forces, const char *names)
{
  g_autoptr (GArray) ids = forces_ids (forces, names);

  g_array_unref (pl_transfers_duplicate (forces->edit, forces->campaign, ids));
}

static const PlPlacement *
find_placement (Forces *forces, int side, PlId stand)
{
  return pl_scenario_find_placement (g_ptr_array_index (forces->campaign->scenarios, 0), side,
                                     stand);
}

/* The first battle, in which A/1 is destroyed. */
static void
fight (Forces *forces, gboolean accepts)
{
  PlCampaign *campaign = pl_campaign_copy (forces->campaign);
  const PlRuleSet *rules = pl_rule_set_of (campaign);
  PlOrder kill = pl_order_make (PL_ORDER_EDIT, 0);
  PlOrder end = pl_order_make (PL_ORDER_END_NOW, 0);

  pl_order_add_actor (&kill, 0);
  kill.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = PL_STATUS_DESTROYED };
  pl_engagement_begin (campaign, PL_MODE_TABLE,
                       (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
  pl_play_order (rules, pl_campaign_open_battle (campaign), &kill, NULL);
  if (accepts)
    {
      pl_play_order (rules, pl_campaign_open_battle (campaign), &end, NULL);
      pl_aftermath_accept (campaign);
    }

  forces_set_campaign (forces, campaign);
}

static void
test_an_edit_leaves_the_original_alone (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("starter");
  PlElement tank = forces_find (forces, "A/1");
  guint n_types = forces->campaign->catalogue->types->len;

  pl_element_set_name (&tank, "Anvil");
  forces_attach (forces, "Task Force Sabre", "british/armoured-squadron");
  g_assert_true (delete_named (forces, "Bravo Company", NULL));
  pl_campaign_unref (pl_roster_edit_finish (forces->edit));

  g_assert_cmpstr (pl_roster_find_stand (forces->campaign->roster, tank.id)->name, ==, "A/1");
  g_assert_cmpuint (forces->campaign->catalogue->types->len, ==, n_types);
  g_assert_nonnull (find_placement (forces, 0, 8));
}

static void
test_things_go_into_a_parent_or_ahead_of_their_like (void)
{
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "german/panzer-battalion");
  forces_raise (forces, "us/tank-battalion");
  g_assert_true (move (forces, "A/1|B/2", "C Company", NULL));
  g_assert_true (move (forces, "A/2", "C/2", NULL));
  g_assert_true (move (forces, "D Company|D/1", "3rd Company", NULL));
  g_assert_true (move (forces, "Scout Platoon", "Blue", NULL));
  g_assert_true (move (forces, "Tank Battalion", "Red", NULL));
  forces_commit (forces);

  forces_assert_children (forces, "C Company", "C/1|A/2|C/2|C/3|A/1|B/2");
  forces_assert_children (forces, "Panzer Battalion",
                          "2nd Company|D Company|3rd Company|4th Company");
  forces_assert_children (forces, "Blue", "Panzer Battalion|Scout Platoon");
  g_assert_cmpstr (forces_find (forces, "A/3").side->name, ==, "Red");
}

static void
test_some_drops_make_no_sense (void)
{
  static const char *const cases[][2] = { { "A/1", "Blue" },
                                          { "A/1", "Tank Battalion" },
                                          { "A Company", "B/1" },
                                          { "A Company", "A Company" },
                                          { "Tank Battalion", "A Company" },
                                          { "Red", "Blue" } };
  g_autoptr (Forces) forces = forces_new (1985);

  forces_raise (forces, "us/tank-battalion");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) ids = forces_ids (forces, cases[i][0]);

      g_assert_false (pl_transfers_can_move (forces->edit->campaign->roster, ids,
                                             forces_find (forces, cases[i][1]).id));
    }
}

static void
test_duplicates_get_names_of_their_own (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  PlElement company;

  forces_raise (forces, "us/tank-battalion");
  company = forces_find (forces, "A Company");
  pl_element_set_commander (&company, " Capt.\tO’Neil & <Son> ");
  pl_element_set_notes (&company, "Painted\r\n\n\"Based\"\x01\n");
  forces_commit (forces);
  duplicate (forces, "A Company|A/1|B/3");
  forces_commit (forces);

  forces_assert_children (forces, "A Company 2", "A2/1|A2/2|A2/3");
  forces_assert_children (forces, "B Company", "B/1|B/2|B/3|B/4");
  company = forces_find (forces, "A Company 2");
  g_assert_cmpstr (company.unit->remarks.commander, ==, "Capt. O’Neil & <Son>");
  g_assert_cmpstr (company.unit->remarks.notes, ==, "Painted\n\n\"Based\"");
  g_assert_cmpint (company.unit->batch, ==, company.id);
}

static void
test_scenarios_follow_the_roster (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("crossing");
  PlId carrier = forces_find (forces, "V/1").id;
  PlId turncoat = forces_find (forces, "V/2").id;

  g_assert_true (delete_named (forces, "V/1", NULL));
  g_assert_true (move (forces, "V/2", "Alpha Company", NULL));
  forces_find (forces, "L/2").stand->type = forces_find (forces, "V/4").stand->type;
  forces_commit (forces);

  g_assert_null (find_placement (forces, 1, carrier));
  g_assert_null (find_placement (forces, 1, turncoat));
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "V/4").id)->carrier, ==, 0);
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "V/5").id)->carrier, ==, 0);
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "L/1").id)->carrier, ==, 0);
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "V/6").id)->carrier, ==,
                   forces_find (forces, "V/3").id);
}

static void
test_what_battles_name_cannot_go (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("starter");
  g_autoptr (GError) fought = NULL;
  g_autoptr (GError) loyal = NULL;
  g_autoptr (GError) needed = NULL;

  fight (forces, FALSE);
  g_assert_false (delete_named (forces, "C/1|Alpha Company", &fought));
  g_assert_false (move (forces, "A/2", "K/1", &loyal));
  g_assert_false (delete_named (forces, "Soviet Tank Regiment", &needed));

  g_assert_cmpstr (fought->message, ==, "A/1 has fought, so it stays in the campaign’s records.");
  g_assert_error (loyal, PL_ERROR, PL_ERROR_REFUSED);
  g_assert_nonnull (strstr (needed->message, "Screen at Hohenrode"));
  forces_assert_children (forces, "Charlie Company", "C/1|C/2|C/3|C/4|C/5|C/6");
}

static void
test_a_battle_stays_as_it_was_fought (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("starter");
  g_autoptr (PlState) before = NULL;
  const PlCatalogue *library = forces->ratings->catalogue;
  const PlState *after;
  PlStand *gun;

  fight (forces, FALSE);
  before = pl_state_copy (pl_campaign_open_battle (forces->campaign)->state);
  g_assert_true (move (forces, "A/1|A/2|A/3", "B/2", NULL));
  g_assert_true (delete_named (forces, "Alpha Company", NULL));
  gun = forces_find (forces, "H/1").stand;
  gun->type = pl_roster_edit_adopt (
      forces->edit, pl_catalogue_get (library, pl_catalogue_find (library, "m60", 1991)));
  gun->assignment.is_organic = FALSE;
  forces_commit (forces);

  after = pl_campaign_open_battle (forces->campaign)->state;
  gun = forces_find (forces, "H/1").stand;
  for (int i = 0; i < before->n_stands; i++)
    g_assert_cmpint (after->stands[i].unit, ==, before->stands[i].unit);
  g_assert_cmpstr (pl_catalogue_get (forces->campaign->catalogue, gun->type)->id, ==, "m60");
  g_assert_cmpstr (pl_catalogue_get (forces->campaign->catalogue,
                                     after->stands[pl_state_find (after, gun->id)].type)
                       ->id,
                   ==, "sp-4.2-mortar");
  g_assert_true (after->stands[pl_state_find (after, gun->id)].assignment.is_organic);
}

static void
test_a_force_is_imported_as_it_stands (void)
{
  g_autoptr (Forces) source = forces_new_from_example ("starter");
  g_autoptr (Forces) forces = forces_new (1991);
  PlElement blue = forces_find (forces, "Blue");
  PlElement original;
  PlElement copy;

  fight (source, TRUE);
  original = pl_element_of_side (g_ptr_array_index (source->campaign->roster->sides, 0));
  forces_attach (forces, "Blue", "us/tank-company");
  g_assert_cmpint (pl_transfers_copy (forces->edit, source->campaign, &original, &blue), ==,
                   blue.id);
  copy = pl_roster_edit_find (forces->edit,
                              pl_transfers_copy (forces->edit, source->campaign, &original, NULL));
  g_assert_cmpint (copy.tier, ==, PL_TIER_SIDE);
  g_assert_cmpuint (copy.side->units->len, ==, original.side->units->len);
  forces_commit (forces);

  forces_assert_children (forces, "Alpha Company", "A2/1|A2/2");
  forces_assert_children (forces, "Delta Company", "D/1|D/2|D/3");
  g_assert_cmpint (pl_standing_of (forces->campaign, forces_find (forces, "A2/1").stand).quality,
                   ==, PL_QUALITY_VETERAN);
  g_assert_cmpint (pl_standing_of (forces->campaign, forces_find (forces, "A2/1").stand).battles,
                   ==, 0);
}

static void
test_a_campaign_keeps_its_own_ratings (void)
{
  g_autoptr (Forces) forces = forces_new (1985);
  const PlCatalogue *library = forces->ratings->catalogue;
  int type;

  forces_attach (forces, "Blue", "us/tank-company");
  forces_commit (forces);
  type = pl_roster_edit_adopt (
      forces->edit, pl_catalogue_get (library, pl_catalogue_find (library, "m1a1", 2005)));
  g_assert_cmpint (pl_catalogue_get (forces->edit->campaign->catalogue, type)->first_year, ==,
                   1985);
}

static void
test_passengers_leave_a_carrier_that_becomes_a_tank (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("crossing");

  forces_find (forces, "V/1").stand->type = forces_find (forces, "K/2").stand->type;
  forces_commit (forces);

  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "V/4").id)->carrier, ==, 0);
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "V/5").id)->carrier, ==,
                   forces_find (forces, "V/2").id);
  g_assert_cmpint (find_placement (forces, 1, forces_find (forces, "L/1").id)->carrier, ==,
                   forces_find (forces, "L/2").id);
}

static void
test_another_thing_with_the_same_id_is_kept_apart (void)
{
  g_autoptr (Forces) forces = forces_new_from_example ("crossing");
  const PlCatalogue *library = forces->ratings->catalogue;
  g_autoptr (PlStandType) impostor = pl_stand_type_copy (
      pl_catalogue_get (library, pl_catalogue_find (library, "us-infantry", 1991)));

  g_free (impostor->id);
  impostor->id = g_strdup ("truck");
  pl_roster_edit_add_stand (forces->edit, forces_find (forces, "Alpha Company").unit, "Guest",
                            pl_type_draft_finish (impostor), PL_QUALITY_GREEN);
  forces_commit (forces);

  g_assert_cmpint (
      pl_catalogue_get (forces->campaign->catalogue, forces_find (forces, "Guest").stand->type)
          ->kind,
      ==, PL_KIND_INFANTRY);
  g_assert_cmpint (
      pl_catalogue_get (forces->campaign->catalogue, forces_find (forces, "L/2").stand->type)->kind,
      ==, PL_KIND_VEHICLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/transfers/passengers-leave-a-carrier-that-becomes-a-tank",
                   test_passengers_leave_a_carrier_that_becomes_a_tank);
  g_test_add_func ("/transfers/another-thing-with-the-same-id-is-kept-apart",
                   test_another_thing_with_the_same_id_is_kept_apart);

  g_test_add_func ("/transfers/an-edit-leaves-the-original-alone",
                   test_an_edit_leaves_the_original_alone);
  g_test_add_func ("/transfers/things-go-into-a-parent-or-ahead-of-their-like",
                   test_things_go_into_a_parent_or_ahead_of_their_like);
  g_test_add_func ("/transfers/some-drops-make-no-sense", test_some_drops_make_no_sense);
  g_test_add_func ("/transfers/duplicates-get-names-of-their-own",
                   test_duplicates_get_names_of_their_own);
  g_test_add_func ("/transfers/scenarios-follow-the-roster", test_scenarios_follow_the_roster);
  g_test_add_func ("/transfers/what-battles-name-cannot-go", test_what_battles_name_cannot_go);
  g_test_add_func ("/transfers/a-battle-stays-as-it-was-fought",
                   test_a_battle_stays_as_it_was_fought);
  g_test_add_func ("/transfers/a-force-is-imported-as-it-stands",
                   test_a_force_is_imported_as_it_stands);
  g_test_add_func ("/transfers/a-campaign-keeps-its-own-ratings",
                   test_a_campaign_keeps_its_own_ratings);

  return g_test_run ();
}
