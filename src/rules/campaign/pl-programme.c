/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-programme.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-muster-roll.h"
#include "rules/campaign/pl-transfers.h"
#include "rules/pl-rule-set.h"

#define USUAL_TURNS 10

static gboolean
has_title (const PlCampaign *campaign, const char *title)
{
  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (g_str_equal (pl_campaign_scenario (campaign, i)->title, title))
      return TRUE;

  return FALSE;
}

static gboolean
has_id (const PlCampaign *campaign, const char *id)
{
  return pl_campaign_find_scenario (campaign, id) != PL_NONE
         || pl_course_find_finale (campaign->course, id) != NULL;
}

/* Takes @scenario. It keeps its id and title where they are not taken. */
static void
append (PlCampaign *campaign, PlScenario *scenario)
{
  g_autofree char *title = g_strdup (scenario->title);

  for (int number = 2; has_title (campaign, scenario->title); number++)
    {
      g_free (scenario->title);
      scenario->title = g_strdup_printf ("%s %d", title, number);
    }

  for (guint number = campaign->scenarios->len + 1;
       scenario->id == NULL || has_id (campaign, scenario->id); number++)
    {
      g_free (scenario->id);
      scenario->id = g_strdup_printf ("scenario-%u", number);
    }

  g_ptr_array_add (campaign->scenarios, scenario);
}

/* The first side of @colour other than @other, or else any other, or else a new one. */
static PlId
find_side (PlRosterEdit *edit, PlColour colour, PlId other)
{
  const GPtrArray *sides = edit->campaign->roster->sides;
  g_autofree char *name = NULL;

  for (int pass = 0; pass < (sides->len > 1 ? 2 : 1); pass++)
    for (guint i = 0; i < sides->len; i++)
      {
        const PlSide *side = g_ptr_array_index (sides, i);

        if (side->id != other && (pass > 0 || side->colour == colour))
          return side->id;
      }

  name = pl_roster_edit_take_name (edit, NULL, colour == PL_COLOUR_BLUE ? _ ("Blue") : _ ("Red"));

  return pl_roster_edit_add_side (edit, name, colour)->id;
}

PlCampaign *
pl_programme_add (const PlCampaign *campaign, const char *title)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  PlScenario *scenario = pl_scenario_new ();
  gboolean has_figures = pl_rule_set_of (campaign)->has_figures;

  scenario->title = g_strdup (title);
  scenario->briefing = g_strdup ("");
  scenario->turns = USUAL_TURNS;
  scenario->attacker = 1;
  scenario->map.width = (has_figures ? 36 : 72) * PL_INCH;
  scenario->map.height = (has_figures ? 36 : 48) * PL_INCH;
  scenario->initiative_turns = has_figures;
  if (campaign->scenarios->len > 0)
    scenario->options = pl_campaign_scenario (campaign, campaign->scenarios->len - 1)->options;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      PlForce *force = &scenario->forces[side];

      force->side =
          find_side (edit, side == 0 ? PL_COLOUR_BLUE : PL_COLOUR_RED, scenario->forces[0].side);
      force->mission = g_strdup ("");
      force->edge = side == 0 ? PL_EDGE_WEST : PL_EDGE_EAST;
      force->kill_points = 1;
      force->capture_points = has_figures ? 2 : 0;
      g_array_append_vals (force->calls, &(PlCall){ .is_mounted = TRUE }, 1);
    }

  append (edit->campaign, scenario);

  return pl_roster_edit_finish (edit);
}

/* A scenario that has been begun also has the places that were chosen for that battle. */
static PlScenario *
copy_plan (const PlCampaign *campaign, guint index)
{
  PlScenario *plan = pl_scenario_copy (pl_campaign_scenario (campaign, index));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_force_drop_free_places (&plan->forces[side]);
      g_array_set_size (plan->forces[side].pledges, 0);
    }

  return plan;
}

PlCampaign *
pl_programme_duplicate (const PlCampaign *campaign, guint index)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  append (copy, copy_plan (campaign, index));

  return copy;
}

PlCampaign *
pl_programme_move (const PlCampaign *campaign, guint index, guint to)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  g_ptr_array_insert (copy->scenarios, (int) to, g_ptr_array_steal_index (copy->scenarios, index));

  return copy;
}

PlCampaign *
pl_programme_remove (const PlCampaign *campaign, guint index)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  g_assert (!pl_campaign_has_begun (campaign, index));
  pl_course_remove (pl_campaign_edit_course (copy), pl_campaign_scenario (campaign, index)->id);
  if (g_strcmp0 (copy->focus, pl_campaign_scenario (campaign, index)->id) == 0)
    copy->focus = NULL;
  g_ptr_array_remove_index (copy->scenarios, index);

  return copy;
}

PlCampaign *
pl_programme_add_finale (const PlCampaign *campaign, const char *title)
{
  PlCampaign *copy = pl_campaign_copy (campaign);
  g_autofree char *id = NULL;

  for (int number = 1; id == NULL || has_id (campaign, id); number++)
    {
      g_free (id);
      id = g_strdup_printf ("ending-%d", number);
    }
  pl_course_add_finale (pl_campaign_edit_course (copy), id, title, "");

  return copy;
}

void
pl_programme_mend_course (PlCampaign *campaign)
{
  PlCourse *course = pl_campaign_edit_course (campaign);

  for (guint i = 0; i < course->finales->len; i++)
    if (pl_roster_find_side (campaign->roster, pl_course_finale (course, i)->winner) == NULL)
      pl_course_finale (course, i)->winner = 0;

  for (guint i = 0; i < course->forks->len; i++)
    {
      PlFork *fork = pl_course_fork (course, i);
      const PlScenario *scenario = pl_campaign_scenario_of (campaign, fork->scenario);

      for (PlResult result = 0; result < PL_N_RESULTS; result++)
        for (int side = 0; side < PL_N_SIDES; side++)
          if (!pl_roster_side_has_unit (campaign->roster, scenario->forces[side].side,
                                        fork->sequels[result].units[side]))
            fork->sequels[result].units[side] = 0;
    }
}

/* One force on its way from one campaign to another. */
typedef struct
{
  PlRosterEdit *edit;
  const PlCampaign *source;
  PlScenario *scenario; /* which names the source's roster until the force has moved */
  int side;
} Posting;

static gboolean
takes_part (const Posting *self, const GArray *answers, const PlUnit *unit)
{
  for (guint i = 0; i < answers->len; i++)
    if (g_array_index (answers, PlAnswered, i).unit == unit)
      return TRUE;

  return pl_call_up_count_set (self->scenario, self->side, unit) > 0;
}

static PlId
translate (GHashTable *copies, PlId id)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (copies, GINT_TO_POINTER (id)));
}

static void
bring_force (const Posting *self)
{
  PlForce *force = &self->scenario->forces[self->side];
  const PlSide *side = pl_campaign_side (self->source, self->scenario, self->side);
  g_autoptr (GArray) answers = pl_call_up (self->source, self->scenario, self->side);
  g_autoptr (GPtrArray) units = g_ptr_array_new ();
  g_autoptr (GHashTable) copies = NULL;

  for (guint i = 0; i < side->units->len; i++)
    if (takes_part (self, answers, g_ptr_array_index (side->units, i)))
      g_ptr_array_add (units, g_ptr_array_index (side->units, i));

  copies = pl_transfers_copy_units (self->edit, self->source, side, units);
  force->side = translate (copies, side->id);
  for (guint i = 0; i < force->calls->len; i++)
    pl_force_call (force, i)->unit = translate (copies, pl_force_call (force, i)->unit);

  for (guint i = 0; i < force->fire_plan.allocations->len; i++)
    {
      PlAllocation *allocation = pl_fire_plan_allocation (&force->fire_plan, i);

      allocation->unit = translate (copies, allocation->unit);
      if (allocation->supports > 0)
        allocation->supports = translate (copies, allocation->supports) != 0
                                   ? translate (copies, allocation->supports)
                                   : PL_ELSEWHERE;
    }

  /* Finishing the edit drops the places of the destroyed, which have no copies. */
  for (guint i = 0; i < force->placements->len; i++)
    {
      PlPlacement *placement = pl_force_placement (force, i);

      placement->stand = translate (copies, placement->stand);
      placement->carrier = translate (copies, placement->carrier);
    }
}

static void
turn_into_slots (const Posting *self, PlId new_side)
{
  PlForce *force = &self->scenario->forces[self->side];

  pl_muster_roll_name_set_units (self->source, self->scenario, self->side, TRUE);
  for (guint i = 0; i < force->calls->len; i++)
    {
      PlCall *call = pl_force_call (force, i);

      if (call->unit == 0)
        continue;

      call->arm =
          pl_call_up_arm (self->source, pl_roster_find_unit (self->source->roster, call->unit));
      call->n_units = 1;
      call->unit = 0;
    }

  g_array_set_size (force->placements, 0);
  g_array_set_size (force->fire_plan.allocations, 0);
  force->side = new_side;
}

/* Terrain of the source's own making is added to the campaign's tables. */
static gboolean
bring_terrain (PlCampaign *campaign, const PlTables *source, PlMap *map, GError **error)
{
  g_autoptr (PlTables) tables = pl_tables_copy (campaign->tables);

  for (guint i = 0; i < map->features->len; i++)
    {
      const PlTerrain *terrain = pl_tables_terrain (source, pl_map_feature (map, i)->terrain);
      int own = pl_tables_find_terrain (tables, terrain->id);

      if (own == PL_NONE && tables->terrain->len < PL_MAX_TERRAIN)
        {
          own = (int) tables->terrain->len;
          pl_tables_add_terrain (tables, terrain);
        }

      if (own == PL_NONE
          || pl_terrain_is_closed (pl_tables_terrain (tables, own))
                 != pl_terrain_is_closed (terrain))
        {
          g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                       own == PL_NONE
                           ? _ ("The campaign has no room for another kind of terrain, “%s”.")
                           : _ ("“%s” is an area in one campaign and a line in the other."),
                       terrain->name);
          return FALSE;
        }

      pl_map_retype_feature (map, i, own);
    }

  if (tables->terrain->len > campaign->tables->terrain->len)
    pl_campaign_set_tables (campaign, g_steal_pointer (&tables));

  return TRUE;
}

PlCampaign *
pl_programme_import (const PlCampaign *campaign,
                     const PlCampaign *source,
                     guint index,
                     const PlId sides[PL_N_SIDES],
                     GError **error)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (campaign);
  g_autoptr (PlScenario) scenario = copy_plan (source, index);
  int year = pl_campaign_year_of (source, scenario);

  if (!g_str_equal (campaign->rules, source->rules))
    {
      g_set_error (error, PL_ERROR, PL_ERROR_REFUSED, _ ("“%s” is for another rule set."),
                   scenario->title);
      return NULL;
    }

  if (sides[0] != 0 && sides[0] == sides[1])
    {
      g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED,
                           _ ("One side cannot field both forces."));
      return NULL;
    }

  if (!bring_terrain (edit->campaign, source->tables, &scenario->map, error))
    return NULL;

  for (int side = 0; side < PL_N_SIDES; side++)
    if (sides[side] != 0)
      turn_into_slots (&(Posting){ edit, source, scenario, side }, sides[side]);
    else
      bring_force (&(Posting){ edit, source, scenario, side });

  scenario->year = year != campaign->year ? year : 0;
  append (edit->campaign, g_steal_pointer (&scenario));

  return pl_roster_edit_finish (edit);
}

PlCampaign *
pl_programme_extract (const PlCampaign *campaign, guint index)
{
  const PlScenario *scenario = pl_campaign_scenario (campaign, index);
  g_autoptr (PlCampaign) blank =
      pl_campaign_new (scenario->title, campaign->rules, pl_campaign_year_of (campaign, scenario));

  blank->policy = campaign->policy;
  pl_campaign_set_tables (blank, g_atomic_rc_box_acquire (campaign->tables));

  return pl_programme_import (blank, campaign, index, (const PlId[PL_N_SIDES]){ 0 }, NULL);
}

static gboolean
is_planned_with (const PlCampaign *campaign, guint index, int option, gboolean is_on)
{
  return !pl_campaign_has_begun (campaign, index)
         && pl_scenario_has_option (pl_campaign_scenario (campaign, index), option) == is_on;
}

gboolean
pl_programme_has_option (const PlCampaign *campaign, int option, gboolean is_on)
{
  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (is_planned_with (campaign, i, option, is_on))
      return TRUE;

  return FALSE;
}

PlCampaign *
pl_programme_set_option (const PlCampaign *campaign, int option, gboolean is_on)
{
  PlCampaign *copy = pl_campaign_copy (campaign);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (is_planned_with (campaign, i, option, !is_on))
      {
        PlScenario *scenario = pl_scenario_copy (pl_campaign_scenario (campaign, i));

        pl_scenario_set_option (scenario, option, is_on);
        pl_campaign_replace_scenario (copy, i, scenario);
      }

  return copy;
}
