/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-casualty-list.h"

#include "app/widgets/pl-parts.h"

GPtrArray *
pl_casualty_list_fill (GtkBox *columns, const PlCampaign *campaign)
{
  const PlBattle *battle = pl_campaign_open_battle (campaign);
  const PlState *state = battle->state;
  GPtrArray *rows = g_ptr_array_new ();
  GtkBox *sides[PL_N_SIDES];
  GtkListBox *list = NULL;

  pl_container_clear (columns);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      sides[side] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
      gtk_box_append (
          sides[side],
          pl_line_new (pl_campaign_side (campaign, battle->setting.scenario, side)->name,
                       "title-3"));
      gtk_box_append (columns, GTK_WIDGET (sides[side]));
    }

  for (int i = 0; i < state->n_stands; i++)
    {
      const PlStand *stand = pl_roster_find_stand (campaign->roster, state->stands[i].id);
      PlCounter counter =
          pl_counter_for_battle (campaign, battle->setting.scenario, state, &state->stands[i]);

      if (i == 0 || state->stands[i].unit != state->stands[i - 1].unit)
        list = pl_section_append (sides[state->stands[i].side],
                                  pl_stand_state_unit (&state->stands[i], campaign->roster)->name);

      counter.n_badges = 0;
      if (!pl_state_is_over (state))
        counter.status = PL_STATUS_IN_PLAY;

      g_ptr_array_add (
          rows, pl_stand_row_new (stand->name,
                                  pl_catalogue_get (campaign->catalogue, state->stands[i].type),
                                  &counter));
      gtk_list_box_append (list, g_ptr_array_index (rows, i));
    }

  return rows;
}
