/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-sight-scene.h"

gboolean
pl_sight_scene_shows (const PlSightScene *self, int stand)
{
  return stand != PL_NONE && pl_stand_is_present (pl_view_stand (&self->view, stand));
}

const char *
pl_sight_scene_name (const PlSightScene *self, int stand)
{
  return pl_roster_find_stand (self->campaign->roster, pl_view_stand (&self->view, stand)->id)
      ->name;
}

void
pl_sight_scene_list_screens (const PlSightScene *self, int stand, PlScreens *screens)
{
  screens->n_screens = 0;

  if (pl_sight_scene_rules (self)->list_screens != NULL)
    pl_sight_scene_rules (self)->list_screens (&self->view, stand, screens);
}
