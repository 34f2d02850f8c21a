/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-shot.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-team.h"

PlBerth
pl_shot_berth (const PlView *view, int vehicle)
{
  const PlProfile *profile = pl_fof_profile (view, vehicle);

  return profile->weight == PL_CLASS_SOFT && profile->berth != PL_BERTH_ON_TOP ? PL_BERTH_OPEN
                                                                               : profile->berth;
}

static gboolean
has_shown_itself (const PlView *view, const PlTeam *team)
{
  return pl_team_has (view, team, PL_FOF_MARKER_FIRED)
         || pl_team_has (view, team, PL_FOF_MARKER_SHOTS);
}

/* Of several teams, the first that has fired, or else the first. */
gboolean
pl_shot_find_passengers (const PlView *view, int vehicle, PlTeam *passengers)
{
  passengers->lead = PL_NONE;
  for (PlTeam team = { .lead = PL_NONE }; pl_team_next (view, &team);)
    if (pl_fof_carrier (view, team.lead) == vehicle && pl_team_is_fit (view, &team)
        && (passengers->lead == PL_NONE
            || (has_shown_itself (view, &team) && !has_shown_itself (view, passengers))))
      *passengers = team;

  return passengers->lead != PL_NONE;
}

gboolean
pl_shot_can_mark (const PlView *view, int target, PlMark mark)
{
  PlTeam team = pl_team_of (view, target);
  PlTeam passengers;
  PlBerth berth;

  if (mark == PL_MARK_WHOLE || !pl_team_is_vehicle (&team))
    return mark == PL_MARK_WHOLE;

  if (mark == PL_MARK_COMMANDER)
    return pl_team_has (view, &team, PL_FOF_MARKER_UNBUTTONED)
           && pl_team_find (view, &team, PL_TRADE_COMMANDER) != PL_NONE;

  berth = pl_shot_berth (view, team.vehicle);

  return berth >= PL_BERTH_HATCHES && pl_shot_find_passengers (view, team.vehicle, &passengers)
         && (berth != PL_BERTH_HATCHES || has_shown_itself (view, &passengers));
}

PlTeam
pl_shot_victims (const PlView *view, const PlShot *self)
{
  PlTeam team = pl_team_of (view, self->target);
  PlTeam passengers;

  if (!pl_shot_can_mark (view, self->target, self->mark))
    {
      team.n_members = team.n_standing = 0;
    }
  else if (self->mark == PL_MARK_COMMANDER)
    {
      team.members[0] = pl_team_find (view, &team, PL_TRADE_COMMANDER);
      team.n_members = team.n_standing = 1;
    }
  else if (self->mark == PL_MARK_PASSENGERS
           && pl_shot_find_passengers (view, team.vehicle, &passengers))
    {
      return passengers;
    }

  return team;
}

gboolean
pl_shot_is_at_armour (const PlView *view, const PlShot *self)
{
  return self->mark == PL_MARK_WHOLE
         && pl_view_type (view, pl_view_stand (view, self->target))->kind == PL_KIND_VEHICLE;
}

void
pl_shot_measure (const PlView *view, PlShot *self)
{
  PlTeam firer = pl_team_of (view, self->firer);
  PlTeam target = pl_team_of (view, self->target);

  self->cover = pl_standpoint_cover (view, &target, &firer);

  if (pl_view_is_on_map (view))
    {
      self->range = pl_standpoint_range (view, &firer, &target);
      self->face = pl_standpoint_face (view, target.lead, firer.lead);
    }
}

PlShot
pl_shot_make (const PlView *view, int firer, int target)
{
  int carrier = pl_fof_carrier (view, target);
  PlShot self = { firer, carrier != PL_NONE ? carrier : target };

  pl_shot_measure (view, &self);

  return self;
}

gboolean
pl_shot_may_fire (const PlView *view, const PlShot *self, guint armaments)
{
  PlTeam team = pl_team_of (view, self->firer);
  const PlProfile *profile = pl_fof_profile (view, team.lead);
  guint fired =
      self->is_reaction ? 0 : (guint) pl_team_marker (view, &team, PL_FOF_MARKER_WEAPONS_FIRED);
  guint barred = fired | (guint) pl_team_marker (view, &team, PL_FOF_MARKER_USED)
                 | (pl_team_has (view, &team, PL_FOF_MARKER_GUN_OUT) ? PL_MAIN_GUN : 0);
  guint all = armaments | fired;

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    barred |= (guint) !pl_armament_exists (&profile->armaments[i]) << i;

  if (2 * team.n_standing <= profile->crew && (all & (all - 1)) != 0)
    return FALSE;

  return (armaments & barred) == 0 && all <= PL_LAST_ARMAMENT_SET;
}

static gboolean
is_blind_at_night (const PlView *view, const PlTeam *team)
{
  return pl_view_has_option (view, PL_FOF_OPTION_NIGHT)
         && !pl_team_attributes (view, team)->has_night_vision;
}

PlLength
pl_shot_optimum_range (const PlView *view, const PlTeam *team)
{
  if (pl_team_is_vehicle (team) || pl_team_find (view, team, PL_TRADE_SNIPER) != PL_NONE)
    return PL_MAX_LENGTH;

  return pl_quality_sides (pl_team_quality (view, team)) * PL_INCH
         / (is_blind_at_night (view, team) ? 2 : 1);
}

gboolean
pl_shot_is_in_the_dark (const PlView *view, const PlTeam *team, PlLength range)
{
  return is_blind_at_night (view, team) && range > pl_shot_optimum_range (view, team);
}

void
pl_shot_list_ranges (const PlView *view, const PlTeam *a, const PlTeam *b, PlField *field)
{
  const PlTeam *teams[] = { a, b };
  PlLength limits[] = { PL_MAX_LENGTH, PL_MAX_LENGTH };

  for (int i = 0; i < 2; i++)
    {
      PlTeam passengers;
      gboolean has_passengers = pl_team_is_vehicle (teams[i])
                                && pl_shot_berth (view, teams[i]->vehicle) != PL_BERTH_CLOSED
                                && pl_shot_find_passengers (view, teams[i]->vehicle, &passengers);

      limits[i] = pl_shot_optimum_range (view, has_passengers ? &passengers : teams[i]);
    }

  pl_field_add_option (field, MIN (limits[0], limits[1]));

  if (limits[0] != limits[1])
    pl_field_add_option (field, MAX (limits[0], limits[1]));

  if (MAX (limits[0], limits[1]) != PL_MAX_LENGTH)
    pl_field_add_option (field, PL_MAX_LENGTH);
}
