/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the parts of the Forces page show. The page owns it, and hands it round after each change.
 */

#pragma once

#include "model/pl-army.h"
#include "model/pl-campaign.h"
#include "model/pl-element.h"

typedef struct
{
  const PlCampaign *campaign;
  GPtrArray *armies;
  GArray *warnings;  /* of PlWarning */
  GArray *selection; /* of PlId */
} PlForcesScene;

/* Returns whether anything is selected. */
static inline gboolean
pl_forces_scene_find_first (const PlForcesScene *self, PlElement *element)
{
  return self->selection->len > 0
         && pl_element_find (self->campaign->roster, g_array_index (self->selection, PlId, 0),
                             element);
}
