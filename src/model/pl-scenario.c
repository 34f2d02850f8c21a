/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-scenario.h"

#define USUAL_ZONE_DEPTH (12 * PL_INCH)

static const PlTerm approaches[] = { { "own" }, { "north" }, { "east" }, { "south" }, { "west" } };
static const PlTerm arms[] = { { "any" },   { "tanks" },     { "infantry" },
                               { "recon" }, { "anti-tank" }, { "artillery" } };
static const PlTerm goals[] = { { "hold" },      { "take" },   { "exit" },  { "preserve" },
                                { "condition" }, { "target" }, { "reach" }, { "deny" } };

static const PlTerm stances[] = { { "usual" }, { "attack" }, { "defend" }, { "delay" } };

const PlVocabulary pl_stances = PL_VOCABULARY (stances);
const PlVocabulary pl_approaches = PL_VOCABULARY (approaches);
const PlVocabulary pl_arms = PL_VOCABULARY (arms);
const PlVocabulary pl_goals = PL_VOCABULARY (goals);

static void
clear_objective (gpointer data)
{
  PlObjective *objective = data;

  g_free (objective->name);
}

static void
clear_scenario (gpointer data)
{
  PlScenario *self = data;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_free (self->forces[side].mission);
      g_free (self->forces[side].secret);
      pl_outline_replace (&self->forces[side].zone, NULL, 0);
      g_array_unref (self->forces[side].calls);
      g_array_unref (self->forces[side].pledges);
      g_array_unref (self->forces[side].placements);
      pl_fire_plan_clear (&self->forces[side].fire_plan);
    }

  pl_map_clear (&self->map);
  g_array_unref (self->objectives);
  g_free (self->id);
  g_free (self->title);
  g_free (self->briefing);
}

PlScenario *
pl_scenario_new (void)
{
  PlScenario *self = g_atomic_rc_box_new0 (PlScenario);

  for (int side = 0; side < PL_N_SIDES; side++)
    self->forces[side] = (PlForce){
      .secret = g_strdup (""),
      .zone.closed = TRUE,
      .calls = g_array_new (FALSE, FALSE, sizeof (PlCall)),
      .pledges = g_array_new (FALSE, FALSE, sizeof (PlPledge)),
      .placements = g_array_new (FALSE, FALSE, sizeof (PlPlacement)),
      .fire_plan = pl_fire_plan_make (),
    };

  self->clear_lead = PL_CLEAR_LEAD;
  self->decisive_lead = PL_DECISIVE_LEAD;

  self->objectives = g_array_new (FALSE, FALSE, sizeof (PlObjective));
  g_array_set_clear_func (self->objectives, clear_objective);
  pl_map_init (&self->map);

  return self;
}

void
pl_scenario_unref (PlScenario *self)
{
  g_atomic_rc_box_release_full (self, clear_scenario);
}

PlScenario *
pl_scenario_copy (const PlScenario *self)
{
  PlScenario *copy = g_atomic_rc_box_dup (sizeof *self, (PlScenario *) self);

  copy->id = g_strdup (self->id);
  copy->title = g_strdup (self->title);
  copy->briefing = g_strdup (self->briefing);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const PlForce *original = &self->forces[side];
      PlForce *force = &copy->forces[side];

      force->mission = g_strdup (original->mission);
      force->secret = g_strdup (original->secret);
      force->zone.points = NULL;
      pl_outline_replace (&force->zone, original->zone.points, original->zone.n_points);
      force->calls = g_array_copy (original->calls);
      force->pledges = g_array_copy (original->pledges);
      force->placements = g_array_copy (original->placements);
      force->fire_plan = pl_fire_plan_copy (&original->fire_plan);
    }

  copy->objectives = g_array_copy (self->objectives);
  g_array_set_clear_func (copy->objectives, clear_objective);
  for (guint i = 0; i < self->objectives->len; i++)
    g_array_index (copy->objectives, PlObjective, i).name =
        g_strdup (pl_scenario_objective (self, i)->name);

  copy->map = (PlMap){ 0 };
  pl_map_init (&copy->map);
  pl_map_copy (&copy->map, &self->map);

  return copy;
}

const PlPlacement *
pl_force_find_placement (const PlForce *self, PlId stand)
{
  for (guint i = 0; i < self->placements->len; i++)
    if (pl_force_placement (self, i)->stand == stand)
      return pl_force_placement (self, i);

  return NULL;
}

const PlPlacement *
pl_scenario_find_placement (const PlScenario *self, int side, PlId stand)
{
  return pl_force_find_placement (&self->forces[side], stand);
}

const PlCall *
pl_force_find_call (const PlForce *self, PlId unit)
{
  for (guint i = 0; i < self->calls->len; i++)
    if (pl_force_call (self, i)->unit == unit)
      return pl_force_call (self, i);

  return NULL;
}

PlBox
pl_scenario_zone_bounds (const PlScenario *self, int side)
{
  const PlForce *force = &self->forces[side];
  gboolean is_sideways = force->edge == PL_EDGE_EAST || force->edge == PL_EDGE_WEST;

  if (force->zone.n_points > 0)
    return force->zone.box;

  return pl_map_edge_strip (
      &self->map, force->edge,
      MIN (USUAL_ZONE_DEPTH, (is_sideways ? self->map.width : self->map.height) / 4));
}

gboolean
pl_scenario_is_in_zone (const PlScenario *self, int side, PlPoint point)
{
  const PlOutline *zone = &self->forces[side].zone;

  return pl_boxes_overlap (pl_scenario_zone_bounds (self, side), (PlBox){ point, point })
         && (zone->n_points == 0 || pl_outline_contains (zone, point));
}

PlUnits
pl_scenario_units (const PlScenario *self)
{
  return self->map.units == PL_UNITS_INCHES && pl_scenario_has_option (self, PL_OPTION_CENTIMETRES)
             ? PL_UNITS_CENTIMETRES
             : self->map.units;
}

double
pl_scenario_units_per_inch (const PlScenario *self)
{
  if (self->map.units == PL_UNITS_METRES)
    return PL_METRES_PER_INCH;

  return self->map.units == PL_UNITS_CENTIMETRES
                 && !pl_scenario_has_option (self, PL_OPTION_CENTIMETRES)
             ? 2.54
             : 1;
}

gboolean
pl_force_sets_up_freely (const PlForce *self)
{
  for (guint i = 0; i < self->placements->len; i++)
    if (pl_force_placement (self, i)->is_free
        && pl_placement_is_in_sight (pl_force_placement (self, i)))
      return TRUE;

  return FALSE;
}

void
pl_force_drop_free_places (PlForce *self)
{
  for (guint i = self->placements->len; i-- > 0;)
    if (pl_force_placement (self, i)->is_free)
      g_array_remove_index (self->placements, i);
}

const PlPledge *
pl_force_find_pledge (const PlForce *self, PlId unit)
{
  for (guint i = 0; i < self->pledges->len; i++)
    if (g_array_index (self->pledges, PlPledge, i).unit == unit)
      return &g_array_index (self->pledges, PlPledge, i);

  return NULL;
}

void
pl_force_pledge (PlForce *self, PlId unit, gboolean is_rested)
{
  for (guint i = self->pledges->len; i-- > 0;)
    if (g_array_index (self->pledges, PlPledge, i).unit == unit)
      g_array_remove_index (self->pledges, i);

  g_array_append_vals (self->pledges, &(PlPledge){ unit, is_rested }, 1);
}
