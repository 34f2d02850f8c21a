/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-deployment.h"

#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/campaign/pl-standing.h"
#include "survey/pl-ground.h"
#include "survey/pl-route.h"

/* Between neighbours: half of the shortest distance for cohesion, and room for a counter. */
#define PITCH (2 * PL_INCH)

/* Bases that are nearer than this may overlap. */
#define ELBOW_ROOM (5 * PL_INCH / 4)

/* Reinforcements start no deeper than this. */
#define ENTRY_DEPTH (5 * PL_INCH)

/* Figures stand twice as close. */
static PlLength
to_scale (const PlCampaign *campaign, PlLength length)
{
  return campaign->tables->has_values ? length / 2 : length;
}

typedef struct
{
  const PlCampaign *campaign;
  PlSetting setting;
  int side;
  PlForce *force;
} Deployment;

static const PlStandType *
type_of (const PlCampaign *campaign, PlId id)
{
  return pl_catalogue_get (campaign->catalogue, pl_roster_find_stand (campaign->roster, id)->type);
}

/* A carrier tows one weapon, whatever it has inside (§9.7). */
gboolean
pl_deployment_can_ride (
    const PlCampaign *campaign, const PlForce *force, guint n_placements, PlId rider, PlId carrier)
{
  const PlStandType *type = type_of (campaign, rider);
  gboolean is_towed = pl_stand_type_is_towed (type);
  int room = type_of (campaign, carrier)->capacity;

  if (type->kind != PL_KIND_INFANTRY || type_of (campaign, carrier)->kind != PL_KIND_VEHICLE)
    return FALSE;

  for (guint i = 0; i < n_placements; i++)
    {
      const PlPlacement *other = pl_force_placement (force, i);

      if (other->carrier == carrier
          && pl_stand_type_is_towed (type_of (campaign, other->stand)) == is_towed)
        room = is_towed ? 0 : room - type_of (campaign, other->stand)->size;
    }

  return room >= MAX (is_towed ? 1 : type->size, 1);
}

static gboolean
is_crowded (const PlCampaign *campaign,
            const PlScenario *scenario,
            const PlPlacement *placement,
            PlPoint at)
{
  for (int side = 0; side < PL_N_SIDES; side++)
    for (guint i = 0; i < scenario->forces[side].placements->len; i++)
      {
        const PlPlacement *other = pl_force_placement (&scenario->forces[side], i);

        if (ABS (other->at.x - at.x) < to_scale (campaign, ELBOW_ROOM)
            && ABS (other->at.y - at.y) < to_scale (campaign, ELBOW_ROOM)
            && other->stand != placement->stand && other->carrier == 0 && !other->off_board
            && other->arrives == placement->arrives)
          return TRUE;
      }

  return FALSE;
}

gboolean
pl_deployment_lacks_room (const PlCampaign *campaign,
                          const PlScenario *deployed,
                          int side,
                          const PlPlacement *placement)
{
  return placement->is_free && placement->carrier == 0 && !placement->off_board
         && (is_crowded (campaign, deployed, placement, placement->at)
             || (placement->arrives == 0
                 && !pl_scenario_is_in_zone (deployed, side, placement->at)));
}

static gboolean
suits (const Deployment *self, const PlPlacement *placement, PlPoint at)
{
  PlMobility mobility = type_of (self->campaign, placement->stand)->mobility;
  const PlTerrain *ground;

  if (placement->arrives == 0 && !pl_scenario_is_in_zone (self->setting.scenario, self->side, at))
    return FALSE;

  ground = pl_ground_at (&self->setting, at);

  return ground->cost[mobility] != PL_COST_IMPASSABLE && !ground->is_water && !ground->bogs
         && !is_crowded (self->campaign, self->setting.scenario, placement, at);
}

/* The part of the table to look in. */
static PlBox
find_bounds (const Deployment *self, const PlCall *call)
{
  const PlMap *map = &self->setting.scenario->map;
  PlBox box =
      call->arrives > 0 || call->off_board
          ? pl_map_edge_strip (map, pl_force_entry_edge (self->force, call->approach), ENTRY_DEPTH)
          : pl_scenario_zone_bounds (self->setting.scenario, self->side);

  return (PlBox){ pl_map_clamp (map, box.min), pl_map_clamp (map, box.max) };
}

static gboolean
can_join (const Deployment *self, const PlPlacement *placement, PlPoint at, PlPoint leader)
{
  const PlStandType *type = type_of (self->campaign, placement->stand);

  return pl_route_price (&self->setting, &(PlTraveller){ type->mobility, type->move, 1 }, at,
                         leader)
         != PL_NONE;
}

/* Sets @best to the nearest place to @anchor that suits, and returns whether there is one within
 * @limit. With a @leader, one that is cut off from it, as by a river, counts as a foot farther. */
static gboolean
find_place_within (const Deployment *self,
                   const PlPlacement *placement,
                   PlBox bounds,
                   PlPoint anchor,
                   const PlPoint *leader,
                   PlLength limit,
                   PlPoint *best)
{
  PlLength pitch = to_scale (self->campaign, PITCH);
  PlLength least = limit;

  for (PlPoint at = { .y = bounds.min.y + pitch / 2 }; at.y < bounds.max.y; at.y += pitch)
    for (at.x = bounds.min.x + pitch / 2; at.x < bounds.max.x && ABS (at.y - anchor.y) < least;
         at.x += pitch)
      if (pl_point_distance (at, anchor) < least && suits (self, placement, at))
        {
          PlLength gap =
              pl_point_distance (at, anchor)
              + (leader == NULL || can_join (self, placement, at, *leader) ? 0 : PL_FOOT);

          *best = gap < least ? at : *best;
          least = MIN (least, gap);
        }

  return least < limit;
}

/* The same at any distance, or failing that @anchor. Trying a place is slow, so the search widens
 * by degrees. */
static PlPoint
find_place (const Deployment *self,
            const PlPlacement *placement,
            PlBox bounds,
            PlPoint anchor,
            const PlPoint *leader)
{
  PlPoint best = anchor;

  for (PlLength limit = 2 * PITCH; limit < 16 * PL_MAX_LENGTH; limit *= 4)
    if (find_place_within (self, placement, bounds, anchor, leader, limit, &best))
      break;

  return best;
}

static PlPlacement *
find_placement (const Deployment *self, PlId stand)
{
  return (PlPlacement *) pl_scenario_find_placement (self->setting.scenario, self->side, stand);
}

static gboolean
is_crew (const PlCampaign *campaign, PlId stand)
{
  const PlProfile *profile = type_of (campaign, stand)->profile;

  return profile != NULL && pl_profile_is_crew (profile);
}

/* A vehicle of figures keeps its crew's places for them, one of those for a commander. */
static int
count_places (const Deployment *self, PlId vehicle, PlId rider)
{
  const PlProfile *profile = type_of (self->campaign, vehicle)->profile;
  gboolean is_commander = type_of (self->campaign, rider)->profile->trade == PL_TRADE_COMMANDER;
  int count = is_crew (self->campaign, rider) ? profile->crew : profile->seats;

  for (guint i = 0; i < self->force->placements->len; i++)
    {
      const PlPlacement *other = pl_force_placement (self->force, i);

      if (other->carrier == vehicle && is_commander
          && type_of (self->campaign, other->stand)->profile->trade == PL_TRADE_COMMANDER)
        return 0;

      count -= other->carrier == vehicle
               && is_crew (self->campaign, other->stand) == is_crew (self->campaign, rider);
    }

  return count;
}

static void
mount (const Deployment *self, const PlUnit *unit, PlPlacement *rider)
{
  for (guint i = 0; i < unit->stands->len && rider->carrier == 0; i++)
    {
      const PlStand *stand = g_ptr_array_index (unit->stands, i);
      const PlPlacement *carrier = find_placement (self, stand->id);

      if (carrier != NULL
          && (!self->campaign->tables->has_values
              || count_places (self, stand->id, rider->stand) > 0)
          && pl_standing_is_fit (pl_standing_alone (self->campaign, stand))
          && pl_deployment_can_ride (self->campaign, self->force, self->force->placements->len,
                                     rider->stand, stand->id))
        {
          rider->carrier = stand->id;
          rider->at = carrier->at;
        }
    }
}

/* Units are spread evenly along the front, unless some of their stands have set positions. */
static PlPoint
find_anchor (const Deployment *self, const PlUnit *unit, PlBox bounds, double share)
{
  PlPoint anchor = pl_box_centre (bounds);
  PlPoint along = pl_point_between (bounds.min, bounds.max, share);

  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlPlacement *set =
          find_placement (self, ((const PlStand *) g_ptr_array_index (unit->stands, i))->id);

      if (set != NULL && !set->off_board)
        return set->at;
    }

  if (bounds.max.x - bounds.min.x > bounds.max.y - bounds.min.y)
    return (PlPoint){ along.x, anchor.y };

  return (PlPoint){ anchor.x, along.y };
}

static gboolean
is_observer (const PlCampaign *campaign, const PlStand *stand)
{
  return (type_of (campaign, stand->id)->traits & PL_TRAIT_OBSERVER) != 0;
}

/* The army lists put the vehicle of an observer on foot straight after it. */
gboolean
pl_deployment_goes_forward (const PlCampaign *campaign, const PlStand *stand)
{
  const PlStandType *type = type_of (campaign, stand->id);
  const PlStand *before;
  guint index = 0;

  g_ptr_array_find (stand->unit->stands, stand, &index);
  before = g_ptr_array_index (stand->unit->stands, MAX (index, 1) - 1);

  return is_observer (campaign, stand)
         || (type->capacity > 0 && type->reach == 0 && is_observer (campaign, before)
             && type_of (campaign, before->id)->kind == PL_KIND_INFANTRY);
}

/* Of off-board artillery, it deploys either the guns or, if @call says otherwise, the observers. */
static void
deploy_unit (const Deployment *self, const PlAnswered *answered, const PlCall *call, double share)
{
  gboolean is_split = pl_force_call (self->force, answered->call)->off_board;
  const GPtrArray *stands = answered->unit->stands;
  PlEdge edge =
      call->arrives > 0 ? pl_force_entry_edge (self->force, call->approach) : self->force->edge;
  PlBox bounds = find_bounds (self, call);
  PlPoint anchor = find_anchor (self, answered->unit, bounds, share);
  PlPoint leader = anchor;
  gboolean is_free =
      pl_engagement_is_free (self->campaign, self->setting.scenario, self->side, answered->unit);
  int n_placed = 0;

  /* Vehicles go first, so that the rest can ride in them. */
  for (PlKind kind = PL_KIND_VEHICLE; kind <= PL_KIND_INFANTRY; kind++)
    for (guint i = 0; i < stands->len; i++)
      {
        const PlStand *stand = g_ptr_array_index (stands, i);
        PlPlacement *set = find_placement (self, stand->id);
        PlPlacement placement = {
          stand->id,
          pl_map_nearest_on_edge (&self->setting.scenario->map, edge, anchor),
          pl_edge_inward_bearing (edge),
          .is_free = TRUE,
        };

        if (type_of (self->campaign, stand->id)->kind != kind
            || (is_split && pl_deployment_goes_forward (self->campaign, stand) == call->off_board))
          continue;

        if (set != NULL)
          placement = *set;
        placement.arrives = call->arrives;
        placement.needs = call->arrives > 0 ? call->needs : 0;
        placement.approach = call->approach;
        placement.off_board = call->off_board;

        if (set != NULL)
          {
            *set = placement;
          }
        else if (is_free && pl_standing_is_fit (pl_standing_alone (self->campaign, stand)))
          {
            if ((call->is_mounted || is_crew (self->campaign, stand->id)) && !call->off_board)
              mount (self, answered->unit, &placement);
            if (placement.carrier == 0 && !call->off_board)
              {
                placement.at =
                    find_place (self, &placement, bounds, anchor, n_placed > 0 ? &leader : NULL);
                leader = n_placed++ == 0 ? placement.at : leader;
              }
            g_array_append_val (self->force->placements, placement);
          }
      }
}

static gboolean
share_a_front (const PlCall *a, const PlCall *b)
{
  return a->arrives == b->arrives && a->off_board == b->off_board
         && (a->arrives == 0 || a->approach == b->approach);
}

/* A team of figures rides, all together, in the first vehicle of its squad that has the seats. */
static void
seat_team (const Deployment *self, const PlUnit *unit)
{
  g_autoptr (GPtrArray) riders = g_ptr_array_new ();

  for (guint i = 0; i < unit->stands->len; i++)
    {
      PlPlacement *rider =
          find_placement (self, ((const PlStand *) g_ptr_array_index (unit->stands, i))->id);

      if (rider != NULL
          && (!rider->is_free || rider->carrier != 0 || is_crew (self->campaign, rider->stand)
              || type_of (self->campaign, rider->stand)->kind == PL_KIND_VEHICLE))
        return;

      if (rider != NULL)
        g_ptr_array_add (riders, rider);
    }

  for (guint i = 0; riders->len > 0 && unit->formation != NULL && i < self->force->placements->len;
       i++)
    {
      const PlPlacement *vehicle = pl_force_placement (self->force, i);
      const PlPlacement *first = g_ptr_array_index (riders, 0);

      if (pl_roster_find_stand (self->campaign->roster, vehicle->stand)->unit->formation
              != unit->formation
          || vehicle->arrives != first->arrives
          || count_places (self, vehicle->stand, first->stand) < (int) riders->len)
        continue;

      for (guint j = 0; j < riders->len; j++)
        {
          ((PlPlacement *) g_ptr_array_index (riders, j))->carrier = vehicle->stand;
          ((PlPlacement *) g_ptr_array_index (riders, j))->at = vehicle->at;
        }

      return;
    }
}

static void
deploy_force (const Deployment *self)
{
  g_autoptr (GArray) units = pl_call_up (self->campaign, self->setting.scenario, self->side);
  const PlAnswered *answers = (const PlAnswered *) (gpointer) units->data;

  for (guint i = 0; i < units->len; i++)
    {
      PlCall call = *pl_force_call (self->force, answers[i].call);
      guint n_before = 0;
      guint n_abreast = 0;
      double share;

      for (guint j = 0; j < units->len; j++)
        if (share_a_front (pl_force_call (self->force, answers[i].call),
                           pl_force_call (self->force, answers[j].call)))
          {
            n_before += j < i ? answers[j].unit->stands->len : 0;
            n_abreast += answers[j].unit->stands->len;
          }

      share = (n_before + answers[i].unit->stands->len / 2.0) / MAX (n_abreast, 1);
      deploy_unit (self, &answers[i], &call, share);
      if (call.off_board)
        {
          call.off_board = FALSE;
          call.is_mounted = TRUE;
          deploy_unit (self, &answers[i], &call, share);
        }
    }

  for (guint i = 0; self->campaign->tables->has_values && i < units->len; i++)
    if (pl_force_call (self->force, answers[i].call)->is_mounted)
      seat_team (self, answers[i].unit);
}

/* Whether a set position still makes sense, now that its stand is called for in this way. */
static gboolean
holds_good (const PlCampaign *campaign, const PlForce *force, const PlPlacement *set)
{
  const PlStand *stand = pl_roster_find_stand (campaign->roster, set->stand);
  const PlCall *call = pl_force_find_call (force, stand->unit->id);

  if (pl_standing_is_lost (pl_standing_alone (campaign, stand)))
    return FALSE;
  if (call == NULL)
    return TRUE;
  if (call->off_board)
    return !set->off_board || !pl_deployment_goes_forward (campaign, stand);
  if (set->carrier != 0)
    return call->is_mounted;

  return !set->off_board
         && (call->arrives == 0 || (set->arrives > 0 && set->approach == call->approach));
}

/* A passenger's goes with its carrier's. */
static void
drop_stale_positions (const PlCampaign *campaign, PlForce *force)
{
  for (int pass = 0; pass < 2; pass++)
    for (guint i = force->placements->len; i-- > 0;)
      {
        PlPlacement *set = pl_force_placement (force, i);
        gboolean is_stranded =
            set->carrier != 0 && pl_force_find_placement (force, set->carrier) == NULL;
        const PlStand *stand = pl_roster_find_stand (campaign->roster, set->stand);

        if (is_stranded)
          set->carrier = 0;
        if (!holds_good (campaign, force, set)
            || (is_stranded && pl_force_find_call (force, stand->unit->id) != NULL))
          g_array_remove_index (force->placements, i);
      }
}

PlScenario *
pl_deployment_make (const PlCampaign *campaign, const PlScenario *plan)
{
  PlScenario *scenario = pl_scenario_copy (plan);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_force_drop_free_places (&scenario->forces[side]);
      drop_stale_positions (campaign, &scenario->forces[side]);
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    deploy_force (&(Deployment){ campaign, pl_campaign_setting (campaign, scenario), side,
                                 &scenario->forces[side] });

  return scenario;
}
