/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-warnings.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-rule-set.h"
#include "store/pl-bundle.h"
#include "survey/pl-ground.h"
#include "survey/pl-route.h"

static void
assert_well_placed (const PlView *view, const PlStandState *stand)
{
  const PlScenario *scenario = view->setting->scenario;
  const PlStandType *type = pl_view_type (view, stand);
  PlPoint edge =
      pl_map_nearest_on_edge (&scenario->map, scenario->forces[stand->side].edge, stand->at);
  int load = 0;

  g_test_message ("%s: stand %d", scenario->id, stand->id);

  if (stand->post == PL_POST_OFF_BOARD)
    {
      g_assert_cmpint (type->reach, >, 0);
      return;
    }

  g_assert_true (pl_map_contains (&scenario->map, stand->at));
  if (stand->post == PL_POST_RESERVE)
    g_assert_cmpint (pl_point_distance (edge, stand->at), <=, 3 * PL_INCH);
  if (stand->post == PL_POST_TABLE)
    g_assert_cmpint (pl_ground_at (view->setting, stand->at)->cost[type->mobility], !=,
                     PL_COST_IMPASSABLE);

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *other = pl_view_stand (view, i);

      if (other->carrier == stand->id)
        load += pl_view_type (view, other)->size;
      if (other != stand && pl_stand_is_on_table (stand) && pl_stand_is_on_table (other))
        g_assert_cmpint (pl_stands_range (view, stand, other), >,
                         other->side == stand->side ? 0 : PL_INCH);
    }
  g_assert_cmpint (load, <=, type->capacity);
}

/* §6.4: a chain of stands links each to the first of its unit. Recon and observers are exempt. */
static void
assert_in_cohesion (const PlView *view)
{
  int n_stands = view->state->n_stands;
  g_autofree gboolean *is_linked = g_new0 (gboolean, (guint) n_stands);
  g_autofree int *chain = g_new (int, (guint) n_stands);
  PlId unit = 0;

  for (int i = 0; i < n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);
      int length = 0;

      if (is_linked[i] || !pl_stand_is_on_table (stand) || stand->assignment.is_recon
          || (pl_view_traits (view, i) & PL_TRAIT_OBSERVER))
        continue;

      g_test_message ("%s: cohesion of stand %d", view->setting->scenario->id, stand->id);
      g_assert_cmpint (stand->unit, !=, unit);
      unit = stand->unit;
      is_linked[i] = TRUE;
      chain[length++] = i;

      for (int link = 0; link < length; link++)
        for (int j = 0; j < n_stands; j++)
          {
            const PlStandState *other = pl_view_stand (view, j);

            if (!is_linked[j] && other->unit == unit && pl_stand_is_on_table (other)
                && pl_stands_are_within (view, pl_view_stand (view, chain[link]), other,
                                         view->setting->tables->qualities[other->quality].cohesion))
              {
                is_linked[j] = TRUE;
                chain[length++] = j;
              }
          }
    }
}

static void
test_every_deployment_is_legal (void)
{
  g_auto (GStrv) ids = pl_bundle_list_examples ();

  g_assert_cmpstr (ids[0], ==, "starter");

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (PlCampaign) campaign = pl_bundle_load_example (ids[i], NULL);
      g_autoptr (GPtrArray) armies = pl_bundle_load_armies (campaign->rules);
      g_autoptr (GArray) warnings = pl_warnings_of_campaign (campaign, armies);

      g_assert_cmpuint (warnings->len, ==, 0);

      for (guint j = 0; j < campaign->scenarios->len; j++)
        {
          g_autoptr (PlScenario) deployed =
              pl_deployment_make (campaign, pl_campaign_scenario (campaign, j));
          PlSetting setting = pl_campaign_setting (campaign, deployed);
          g_auto (PlView)
              view = { &setting, pl_engagement_muster (campaign, setting.scenario, PL_MODE_MAP) };

          for (int stand = 0; stand < view.state->n_stands; stand++)
            assert_well_placed (&view, pl_view_stand (&view, stand));
          if (!pl_rule_set_of (campaign)->has_figures)
            assert_in_cohesion (&view);
        }
    }
}

static gboolean
can_cross (const PlSetting *setting, const PlTraveller *traveller, PlLength y)
{
  return pl_route_price (setting, traveller, (PlPoint){ 42000, y }, (PlPoint){ 34000, y })
         != PL_NONE;
}

static void
test_tanks_need_the_bridge_or_the_ford (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("crossing", NULL);
  PlSetting setting = { campaign->tables, campaign->catalogue,
                        g_ptr_array_index (campaign->scenarios, 0), campaign->year };
  PlTraveller tank = { PL_MOBILITY_TRACKED, 10 * PL_INCH, 1 };
  PlTraveller amphibian = { PL_MOBILITY_TRACKED, 10 * PL_INCH, 1, .swims = TRUE };

  g_assert_true (can_cross (&setting, &tank, 23900));
  g_assert_true (can_cross (&setting, &tank, 36500));
  g_assert_false (can_cross (&setting, &tank, 30000));
  g_assert_true (can_cross (&setting, &amphibian, 30000));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/examples/every-deployment-is-legal", test_every_deployment_is_legal);
  g_test_add_func ("/examples/tanks-need-the-bridge-or-the-ford",
                   test_tanks_need_the_bridge_or_the_ford);

  return g_test_run ();
}
