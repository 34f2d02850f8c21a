/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-balance.h"

#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-deployment.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-transfers.h"
#include "sim/pl-errands.h"

/* Each change has a short trial, and a longer one if that looks promising. */
#define SHORT_TRIAL 60
#define LONG_TRIAL 300

#define MOST_TURNS_CHANGED 2
#define QUALITY_SIZE 0.4

static PlCampaign *
change_quality (const PlCampaign *campaign, const PlScenario *plan, const PlTweak *tweak)
{
  g_autoptr (PlScenario) deployed = pl_deployment_make (campaign, plan);
  const PlForce *force = &deployed->forces[tweak->side];
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  g_autoptr (GPtrArray) tried = g_ptr_array_new ();
  PlCampaign *result;

  for (guint i = 0; i < force->placements->len; i++)
    {
      PlStand *stand = (PlStand *) pl_roster_find_stand (edit->campaign->roster,
                                                         pl_force_placement (force, i)->stand);

      if (tweak->unit != 0 && stand->unit->id != tweak->unit)
        continue;

      if (pl_standing_of (edit->campaign, stand).is_tried)
        g_ptr_array_add (tried, GINT_TO_POINTER (stand->id));
      else
        stand->quality = (PlQuality) CLAMP ((int) stand->quality + tweak->steps, PL_QUALITY_GREEN,
                                            PL_QUALITY_ELITE);
    }
  result = pl_roster_edit_finish (edit);

  /* Once a stand has fought, its level is the ledger's, and so takes a ruling. */
  for (guint i = 0; i < tried->len; i++)
    {
      g_autoptr (PlCampaign) before = result;
      g_autoptr (GPtrArray) one = g_ptr_array_new ();
      const PlStand *stand =
          pl_roster_find_stand (before->roster, GPOINTER_TO_INT (g_ptr_array_index (tried, i)));
      int level = CLAMP ((int) pl_standing_of (before, stand).level + tweak->steps,
                         PL_QUALITY_GREEN, PL_QUALITY_ELITE);

      g_ptr_array_add (one, (gpointer) stand);
      result =
          pl_depot_rule (before, one, &(PlRuling){ PL_NONE, level, PL_NONE, PL_NONE }, plan->title);
    }

  return result;
}

static PlCampaign *
copy_unit (const PlCampaign *campaign, PlId *unit)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  g_autoptr (GArray) ids = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (PlId)), unit, 1);
  g_autoptr (GArray) copies = pl_transfers_duplicate (edit, campaign, ids);

  *unit = g_array_index (copies, PlId, 0);
  return pl_roster_edit_finish (edit);
}

PlCampaign *
pl_tweak_apply (const PlTweak *self, const PlCampaign *campaign, guint index)
{
  const PlScenario *original = pl_campaign_scenario (campaign, index);
  const PlCall *like = self->kind == PL_TWEAK_COPY
                           ? pl_call_up_find (campaign, original, self->side,
                                              pl_roster_find_unit (campaign->roster, self->unit))
                           : NULL;
  PlCall call = like != NULL ? *like : (PlCall){ .is_mounted = TRUE };
  PlCampaign *result;
  PlScenario *plan;

  if (self->kind == PL_TWEAK_QUALITY)
    return change_quality (campaign, original, self);

  call.unit = self->unit;
  call.arm = PL_ARM_ANY;
  call.n_units = call.points = 0;
  result =
      self->kind == PL_TWEAK_COPY ? copy_unit (campaign, &call.unit) : pl_campaign_copy (campaign);
  plan = pl_scenario_copy (pl_campaign_scenario (result, index));

  if (self->kind == PL_TWEAK_TURNS)
    plan->turns += self->steps;
  else if (self->kind == PL_TWEAK_DROP)
    pl_force_pledge (&plan->forces[self->side], self->unit, TRUE);
  else
    g_array_append_val (plan->forces[self->side].calls, call);

  pl_campaign_replace_scenario (result, index, plan);
  return result;
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  double difference = ((const PlTweak *) a)->size - ((const PlTweak *) b)->size;

  return (difference > 0) - (difference < 0);
}

/* The units of @side that are in the battle or, unless @are_fielded, those that could be. Each has
 * its share of the force for a size. */
static GArray *
list_units (const PlPlaytest *playtest, int side, gboolean are_fielded)
{
  const PlCampaign *campaign = playtest->campaign;
  const GPtrArray *units = pl_campaign_side (campaign, playtest->scenario, side)->units;
  GArray *list = g_array_new (FALSE, FALSE, sizeof (PlTweak));
  double total = 1;

  for (guint i = 0; i < units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (units, i);
      PlTweak tweak = { .side = side, unit->id, .size = pl_call_up_price (campaign, unit) };
      gboolean is_fielded = FALSE;

      for (int j = 0; j < playtest->opening->n_stands; j++)
        is_fielded |= playtest->opening->stands[j].unit == unit->id;
      total += is_fielded ? tweak.size : 0;
      if (is_fielded == are_fielded && tweak.size > 0
          && (is_fielded
              || (pl_force_find_call (&playtest->scenario->forces[side], unit->id) == NULL
                  && pl_engagement_is_free (campaign, playtest->scenario, side, unit))))
        g_array_append_val (list, tweak);
    }

  for (guint i = 0; i < list->len; i++)
    g_array_index (list, PlTweak, i).size /= total;
  g_array_sort (list, compare_sizes);
  return list;
}

/* For the dearest of @units, and for one of middling price. */
static void
add_for_units (GArray *tweaks, const GArray *units, PlTweakKind kind, int steps)
{
  for (guint i = units->len / 2; i < units->len; i = MAX (i + 1, units->len - 1))
    {
      PlTweak tweak = g_array_index (units, PlTweak, i);

      tweak.kind = kind;
      tweak.steps = steps;
      tweak.size *= kind == PL_TWEAK_QUALITY ? QUALITY_SIZE : 1;
      g_array_append_val (tweaks, tweak);
    }
}

/* Those that may help @underdog, the smallest first. Time can be on either side. */
static GArray *
list_tweaks (const PlPlaytest *playtest, int underdog)
{
  const PlScenario *scenario = playtest->scenario;
  int favourite = pl_enemy_of (underdog);

  g_autoptr (GArray) weak = list_units (playtest, underdog, TRUE);
  g_autoptr (GArray) strong = list_units (playtest, favourite, TRUE);
  g_autoptr (GArray) spare = list_units (playtest, underdog, FALSE);
  GArray *tweaks = g_array_new (FALSE, FALSE, sizeof (PlTweak));

  for (int n = -MOST_TURNS_CHANGED; n <= MOST_TURNS_CHANGED; n++)
    if (n != 0 && scenario->turns + n >= 2 && scenario->turns + n <= PL_MAX_TURNS)
      g_array_append_vals (
          tweaks, &(PlTweak){ PL_TWEAK_TURNS, underdog, 0, n, 0.5 * ABS (n) / scenario->turns }, 1);

  add_for_units (tweaks, weak, PL_TWEAK_QUALITY, 1);
  add_for_units (tweaks, strong, PL_TWEAK_QUALITY, -1);
  add_for_units (tweaks, spare->len > 0 ? spare : weak,
                 spare->len > 0 ? PL_TWEAK_ADD : PL_TWEAK_COPY, 0);
  if (strong->len > 1)
    add_for_units (tweaks, strong, PL_TWEAK_DROP, 0);
  g_array_append_vals (tweaks, &(PlTweak){ PL_TWEAK_QUALITY, underdog, 0, 1, QUALITY_SIZE }, 1);
  g_array_append_vals (tweaks, &(PlTweak){ PL_TWEAK_QUALITY, favourite, 0, -1, QUALITY_SIZE }, 1);

  g_array_sort (tweaks, compare_sizes);
  return tweaks;
}

static void
try_tweak (PlTweak *tweak, const PlPlaytest *original, int n_games, int n_threads, PlMeter *meter)
{
  guint index = (guint) pl_campaign_find_scenario (original->campaign, original->scenario->id);
  g_autoptr (PlCampaign) changed = pl_tweak_apply (tweak, original->campaign, index);
  g_autoptr (PlPlaytest) playtest = pl_playtest_new (changed, pl_campaign_scenario (changed, index),
                                                     original->seed + (guint) n_games);
  g_autoptr (PlFindings) findings = pl_playtest_run (playtest, n_games, n_threads, meter);

  for (int side = 0; side < PL_N_SIDES; side++)
    tweak->wins[side] = pl_findings_count_wins (findings, side);
}

GArray *
pl_balance_search (const PlPlaytest *playtest, int underdog, int n_threads, PlMeter *meter)
{
  GArray *tweaks = list_tweaks (playtest, underdog);

  meter->n_done = 0;
  meter->n_due = (int) tweaks->len * SHORT_TRIAL + LONG_TRIAL;
  for (guint i = 0; i < tweaks->len; i++)
    {
      PlTweak *tweak = &g_array_index (tweaks, PlTweak, i);

      try_tweak (tweak, playtest, SHORT_TRIAL, n_threads, meter);
      if (pl_tweak_tilt (tweak) <= PL_FAIR_MARGIN)
        {
          meter->n_due += LONG_TRIAL;
          try_tweak (tweak, playtest, LONG_TRIAL, n_threads, meter);
        }

      if (meter->is_cancelled)
        g_array_set_size (tweaks, i);
      else if (pl_tweak_is_even (tweak))
        g_array_set_size (tweaks, i + 1);
    }

  return tweaks;
}

gboolean
pl_tweak_is_even (const PlTweak *self)
{
  return self->wins[0] + self->wins[1] > 0 && pl_tweak_tilt (self) <= PL_EVEN_MARGIN;
}
