/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-opponent.h"

#include "sim/pl-autoplay.h"
#include "sim/pl-errands.h"

#define MAX_TRIES 8 /* for each stand */

struct _PlOpponent
{
  PlState *opening; /* of the battle that the rest is for, or NULL */
  PlStaff *staff;
  PlStance *stances;
  PlCommander *commanders[PL_N_SIDES];
};

static void
forget (gpointer data)
{
  PlOpponent *self = data;

  for (int side = 0; side < PL_N_SIDES; side++)
    g_clear_pointer (&self->commanders[side], pl_commander_free);
  g_clear_pointer (&self->staff, pl_staff_free);
  g_clear_pointer (&self->stances, g_free);
  g_clear_pointer (&self->opening, pl_state_unref);
}

PlOpponent *
pl_opponent_new (void)
{
  return g_atomic_rc_box_new0 (PlOpponent);
}

void
pl_opponent_unref (PlOpponent *self)
{
  g_atomic_rc_box_release_full (self, forget);
}

static PlCommander *
appoint (const PlOpponent *self, const PlCampaign *campaign, const PlBattle *battle, int side)
{
  return pl_commander_new (pl_rule_set_of (campaign), self->staff, battle->opening, self->stances,
                           side, pl_autoplay_whim (battle));
}

/* Ratings and tables can be edited while a battle is open. */
static void
prepare (PlOpponent *self, const PlCampaign *campaign, const PlBattle *battle)
{
  if (self->opening == battle->opening && self->staff->setting.tables == battle->setting.tables
      && self->staff->setting.catalogue == battle->setting.catalogue)
    return;

  forget (self);
  self->opening = g_atomic_rc_box_acquire (battle->opening);
  self->staff = pl_staff_new (&battle->setting, battle->state->n_stands);
  self->stances = pl_errands_list_stances (campaign, battle->setting.scenario, battle->opening);
  for (int side = 0; side < PL_N_SIDES; side++)
    self->commanders[side] = appoint (self, campaign, battle, side);
}

gboolean
pl_opponent_step (PlOpponent *self, PlCampaign *campaign, gboolean reconsiders)
{
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  PlSeat seats[PL_N_SIDES] = { 0 };
  gboolean has_played;

  prepare (self, campaign, battle);
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      if (reconsiders)
        pl_commander_reconsider (self->commanders[side]);
      if (battle->by_computer[side])
        seats[side] = pl_seat_of (self->commanders[side]);
    }

  has_played = pl_autoplay_step (pl_rule_set_of (campaign), battle, seats);
  pl_seats_clear (seats);
  return has_played;
}

gboolean
pl_opponent_suggest (
    PlOpponent *self, const PlCampaign *campaign, int side, const PlOrder *picked, PlOrder *order)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  g_auto (PlView) view = pl_view_make (&battle->setting, battle->state, side);
  g_autoptr (PlCommander) adviser = NULL;

  prepare (self, campaign, battle);
  adviser = appoint (self, campaign, battle, side);

  /* Each order is the next that it would give, so with none given it comes to the end of them. */
  for (int n_tries = 0;
       n_tries < MAX_TRIES * view.state->n_stands && pl_commander_order (adviser, &view, order);
       n_tries++)
    {
      gboolean is_wanted = picked->n_actors == 0;

      for (int i = 0; i < picked->n_actors; i++)
        is_wanted |= pl_order_has_actor (order, picked->actors[i]);
      if (is_wanted)
        return TRUE;
    }

  return FALSE;
}
