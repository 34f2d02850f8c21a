/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/fft2/pl-contact.h"

#include "rules/fft2/pl-allowance.h"
#include "survey/pl-base.h"

static gboolean
is_barred (const PlView *view, const PlStandState *from, const PlStandState *to)
{
  PlTraveller traveller = pl_allowance_traveller_on_clear_roads (view, from);

  return pl_route_price (view->setting, &traveller, from->at, to->at) == PL_NONE;
}

gboolean
pl_contact_exists (const PlView *view, const PlStandState *a, const PlStandState *b)
{
  return a->side != b->side && pl_stand_is_on_table (a) && pl_stand_is_on_table (b)
         && pl_stands_are_within (view, a, b, PL_CLOSE_RANGE)
         && !(is_barred (view, a, b) && is_barred (view, b, a));
}

gboolean
pl_contact_is_made (const PlView *view, const PlStandState *stand)
{
  int enemy = pl_enemy_of (stand->side);

  for (int i = pl_stands_find_near (view, enemy, stand->at, PL_CLOSE_RANGE, 0); i != PL_NONE;
       i = pl_stands_find_near (view, enemy, stand->at, PL_CLOSE_RANGE, i + 1))
    if (pl_contact_exists (view, stand, pl_view_stand (view, i)))
      return TRUE;

  return FALSE;
}

gboolean
pl_contact_is_near (const PlView *view, const PlStandState *stand, PlLength range)
{
  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (enemy->side != stand->side && pl_stand_is_on_table (enemy)
          && pl_stands_are_within (view, stand, enemy, range))
        return TRUE;
    }

  return FALSE;
}

gboolean
pl_contact_is_closing (const PlView *view, const PlStandState *stand, PlPoint from)
{
  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *enemy = pl_view_stand (view, i);

      if (enemy->side != stand->side && pl_stand_is_on_table (enemy)
          && pl_stands_are_within (view, stand, enemy, PL_CLOSE_RANGE)
          && pl_point_distance (stand->at, enemy->at) < pl_point_distance (from, enemy->at))
        return TRUE;
    }

  return FALSE;
}

gboolean
pl_contact_is_occupied (const PlView *view, const PlStandState *stand, const PlOrder *moving)
{
  for (int i = pl_stands_find_near (view, stand->side, stand->at, 0, 0); i != PL_NONE;
       i = pl_stands_find_near (view, stand->side, stand->at, 0, i + 1))
    {
      const PlStandState *other = pl_view_stand (view, i);

      if (other->id != stand->id && (moving == NULL || !pl_order_has_actor (moving, i))
          && pl_stands_are_within (view, stand, other, 0))
        return TRUE;
    }

  return FALSE;
}
