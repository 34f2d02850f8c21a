/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-order.h"

PlOrder
pl_order_make (int kind, int side)
{
  PlOrder order = { .kind = kind, .side = side, .target = PL_NONE, .token = PL_NONE };

  for (int i = 0; i < PL_MAX_FIELDS; i++)
    order.facts[i] = PL_NONE;

  return order;
}

void
pl_order_add_actor (PlOrder *self, int stand)
{
  if (self->n_actors < PL_MAX_ACTORS && !pl_order_has_actor (self, stand))
    self->actors[self->n_actors++] = stand;
}

gboolean
pl_order_has_actor (const PlOrder *self, int stand)
{
  for (int i = 0; i < self->n_actors; i++)
    if (self->actors[i] == stand)
      return TRUE;

  return FALSE;
}

void
pl_order_add_waypoint (PlOrder *self)
{
  if (self->n_waypoints < PL_MAX_WAYPOINTS)
    self->waypoints[self->n_waypoints++] = self->to;
}

gboolean
pl_order_covers (const PlOrder *self, int stand)
{
  for (int i = 0; i < self->n_covered; i++)
    if (self->covered[i] == stand)
      return TRUE;

  return FALSE;
}

void
pl_order_toggle_covered (PlOrder *self, int stand)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_covered; i++)
    if (self->covered[i] != stand)
      self->covered[n_kept++] = self->covered[i];

  if (n_kept == self->n_covered && n_kept < PL_MAX_ACTORS)
    self->covered[n_kept++] = stand;

  self->n_covered = n_kept;
}

gboolean
pl_order_declare (PlOrder *self)
{
  if (self->n_declared + self->n_actors > PL_MAX_DECLARED)
    return FALSE;

  for (int i = 0; i < self->n_actors; i++)
    {
      PlDeclaration *declaration = &self->declared[self->n_declared++];

      declaration->stand = self->actors[i];
      memcpy (declaration->facts, self->facts, sizeof self->facts);
    }

  self->n_actors = 0;

  return TRUE;
}
