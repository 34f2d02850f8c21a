/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-order.h"

PlOrder
pl_order_make (int kind, int side)
{
  PlOrder order = { .kind = kind, .side = side, .target = PL_NONE };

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
