/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fof/pl-standpoint.h"

#include "rules/fof/pl-fof-terms.h"
#include "rules/fof/pl-team.h"
#include "survey/pl-ground.h"

#define FRONT_ARC (45 * PL_DEGREE)
#define REAR_ARC (135 * PL_DEGREE)

/* The models that a team is seen as: its vehicle, or its fit men, or else those who are down. */
static int
list_models (const PlView *view, const PlTeam *team, const PlStandState **models)
{
  int carrier = pl_fof_carrier (view, team->lead);
  int count = team->n_standing > 0 ? team->n_standing : team->n_members;

  if (pl_team_is_vehicle (team) || carrier != PL_NONE || count == 0)
    {
      models[0] = pl_view_stand (view, carrier != PL_NONE ? carrier : team->lead);
      return 1;
    }

  for (int i = 0; i < count; i++)
    models[i] = pl_view_stand (view, team->members[i]);

  return count;
}

static gboolean
sees_any (const PlView *view, const PlTeam *team, const PlLookout *others, int n_others)
{
  const PlStandState *models[PL_MAX_TEAM];
  int n_models = list_models (view, team, models);

  for (int i = 0; i < n_models; i++)
    {
      PlLookout lookout = pl_lookout_of (view, models[i]);

      for (int j = 0; j < n_others; j++)
        if (pl_sight_is_clear (view->setting, &lookout, &others[j], NULL))
          return TRUE;
    }

  return FALSE;
}

gboolean
pl_standpoint_sees (const PlView *view, const PlTeam *a, const PlTeam *b)
{
  const PlStandState *models[PL_MAX_TEAM];
  PlLookout lookouts[PL_MAX_TEAM];
  int n_models;

  if (!pl_view_is_on_map (view))
    return TRUE;

  n_models = list_models (view, b, models);

  for (int i = 0; i < n_models; i++)
    lookouts[i] = pl_lookout_of (view, models[i]);

  return sees_any (view, a, lookouts, n_models);
}

gboolean
pl_standpoint_sees_point (const PlView *view, const PlTeam *team, PlPoint point)
{
  PlBase base = pl_base_at (point);
  PlLookout lookout = pl_lookout_make (view->setting, &base);

  return !pl_view_is_on_map (view) || sees_any (view, team, &lookout, 1);
}

PlLength
pl_standpoint_range (const PlView *view, const PlTeam *a, const PlTeam *b)
{
  const PlStandState *first[PL_MAX_TEAM];
  const PlStandState *second[PL_MAX_TEAM];
  int n_first = list_models (view, a, first);
  int n_second = list_models (view, b, second);
  PlLength least = PL_MAX_LENGTH;

  for (int i = 0; i < n_first; i++)
    for (int j = 0; j < n_second; j++)
      least = MIN (least, pl_stands_range (view, first[i], second[j]));

  return least;
}

gboolean
pl_standpoint_is_within (const PlView *view, const PlTeam *team, PlPoint point, PlLength radius)
{
  const PlStandState *models[PL_MAX_TEAM];
  int n_models = list_models (view, team, models);

  for (int i = 0; i < n_models; i++)
    if (pl_point_distance (models[i]->at, point) <= radius)
      return TRUE;

  return FALSE;
}

PlFofCover
pl_standpoint_terrain_cover (const PlTerrain *terrain)
{
  if (terrain->works > 0)
    return terrain->works > 1 ? PL_FOF_COVER_FORTIFIED : PL_FOF_COVER_IMPROVED;

  return terrain->cover == PL_COVER_HEAVY   ? PL_FOF_COVER_SOLID
         : terrain->cover == PL_COVER_LIGHT ? PL_FOF_COVER_LIGHT
                                            : PL_FOF_COVER_EXPOSED;
}

/* An area shelters a model that is in it, and an obstacle one that touches it. */
static PlFofCover
cover_model (const PlView *view, const PlStandState *model, const PlBase *firer)
{
  const PlSetting *setting = view->setting;
  PlBase base = pl_base_of (view, model);
  PlOutline outline = pl_base_outline (&base);
  PlTerrainSet shelter = pl_ground_shelter (setting, firer, &base);
  const PlTerrain *ground = pl_ground_at (setting, model->at);
  PlFofCover best = ground->is_water ? PL_FOF_COVER_EXPOSED : pl_standpoint_terrain_cover (ground);
  PlTerrainSet covering = 0;
  PlFound near;

  for (int i = 0; i < (int) setting->tables->terrain->len; i++)
    {
      const PlTerrain *terrain = pl_view_terrain (view, i);
      PlFofCover cover = pl_standpoint_terrain_cover (terrain);

      covering |= (PlTerrainSet) (cover != PL_FOF_COVER_EXPOSED) << i;

      if (pl_terrain_set_has (shelter, i)
          && (terrain->layout != PL_LAYOUT_AREA || terrain->works > 0 || terrain->is_water))
        best = MAX (best, cover);
    }

  if (best != PL_FOF_COVER_EXPOSED)
    return best;

  pl_index_find_within (pl_index_of (&setting->scenario->map), covering, &outline,
                        pl_fof_inches (view, PL_VALUE_EXPOSED_GAP), &near);

  return near.n_features > 0 ? PL_FOF_COVER_OPEN : PL_FOF_COVER_EXPOSED;
}

PlFofCover
pl_standpoint_measure_cover (const PlView *view, const PlTeam *team, const PlTeam *firer)
{
  const PlStandState *models[PL_MAX_TEAM];
  int n_models = list_models (view, team, models);
  PlBase from = pl_base_of (view, pl_view_stand (view, firer != NULL ? firer->lead : team->lead));
  int counts[PL_FOF_N_COVERS] = { 0 };
  int cover = PL_FOF_COVER_FORTIFIED;

  for (int i = 0; i < n_models; i++)
    counts[cover_model (view, models[i], firer != NULL ? &from : NULL)]++;

  for (int covered = counts[cover]; 2 * covered < n_models; covered += counts[cover])
    cover--;

  return (PlFofCover) cover;
}

PlFofCover
pl_standpoint_cover (const PlView *view, const PlTeam *team, const PlTeam *firer)
{
  int stated = pl_team_marker (view, team, PL_FOF_MARKER_COVER);

  return pl_view_is_on_map (view) ? pl_standpoint_measure_cover (view, team, firer)
                                  : (PlFofCover) CLAMP (stated, 0, PL_FOF_COVER_FORTIFIED);
}

PlFace
pl_standpoint_face (const PlView *view, int vehicle, int firer)
{
  const PlStandState *target = pl_view_stand (view, vehicle);
  PlAngle angle = pl_angle_between (target->facing,
                                    pl_point_bearing (target->at, pl_view_stand (view, firer)->at));

  return angle <= FRONT_ARC ? PL_FACE_FRONT : angle >= REAR_ARC ? PL_FACE_REAR : PL_FACE_SIDE;
}

PlFofCover
pl_standpoint_ask_cover (PlField *field, int asked, const PlTeam *team, PlFofCover usual)
{
  if (!pl_team_is_vehicle (team))
    {
      pl_field_add_options (field, PL_FOF_FACT_EXPOSED, PL_FOF_FACT_FORTIFIED);
      return (PlFofCover) (pl_field_settle (
                               field, asked != PL_NONE ? asked : PL_FOF_FACT_EXPOSED + (int) usual)
                           - PL_FOF_FACT_EXPOSED);
    }

  pl_field_add_options (field, PL_FOF_FACT_CLEAR, PL_FOF_FACT_HULL_DOWN);
  usual = CLAMP (usual, PL_FOF_COVER_OPEN, PL_FOF_COVER_SOLID);

  return (PlFofCover) (PL_FOF_COVER_OPEN
                       + pl_field_settle (field, asked != PL_NONE ? asked
                                                                  : PL_FOF_FACT_CLEAR + (int) usual
                                                                        - PL_FOF_COVER_OPEN)
                       - PL_FOF_FACT_CLEAR);
}
