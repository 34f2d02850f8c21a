/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-key-moments.h"

#include <glib/gi18n.h>

#include "narrate/pl-narrator.h"
#include "rules/campaign/pl-deeds.h"
#include "rules/pl-rule-set.h"

typedef struct
{
  PlNarrator narrator;
  const PlDeeds *deeds;
  PlState *state; /* before the event in hand */
  GArray *moments;
  gboolean has_bled;
} Telling;

static void
clear_moment (gpointer data)
{
  g_free (((PlKeyMoment *) data)->text);
}

/* Takes @text. The stands of a unit arrive one by one, and that is told once. */
static void
tell (const Telling *self, char *text)
{
  PlKeyMoment moment = { self->state->now.turn, text };

  if (self->moments->len > 0
      && g_str_equal (g_array_index (self->moments, PlKeyMoment, self->moments->len - 1).text,
                      text))
    g_free (text);
  else
    g_array_append_val (self->moments, moment);
}

static gboolean
is_last_of_unit (const PlState *state, int stand)
{
  for (int i = pl_state_unit_start (state, stand); i < pl_state_unit_end (state, stand); i++)
    if (i != stand && !pl_stand_is_lost (&state->stands[i]))
      return FALSE;

  return TRUE;
}

static void
tell_loss (Telling *self, int stand)
{
  const PlNarrator *narrator = &self->narrator;
  int killer = self->deeds[stand].killer;

  /* The referee may have put it back. */
  if (pl_stand_is_lost (&self->state->stands[stand])
      || !pl_stand_is_lost (&narrator->battle->state->stands[stand]))
    return;

  if (!self->has_bled && killer != PL_NONE)
    tell (self, g_strdup_printf (
                    _ ("First blood: %s of %s accounts for %s of %s."),
                    pl_narrator_stand (narrator, killer), pl_narrator_unit (narrator, killer),
                    pl_narrator_stand (narrator, stand), pl_narrator_unit (narrator, stand)));
  else if (!self->has_bled)
    tell (self,
          g_strdup_printf (_ ("%s of %s is the first loss."), pl_narrator_stand (narrator, stand),
                           pl_narrator_unit (narrator, stand)));
  self->has_bled = TRUE;

  if (is_last_of_unit (self->state, stand))
    tell (self, g_strdup_printf (_ ("%s is wiped out."), pl_narrator_unit (narrator, stand)));
}

static void
tell_objective (const Telling *self, int index, int holder)
{
  const PlObjective *objective =
      pl_scenario_objective (self->narrator.battle->setting.scenario, (guint) index);

  if (holder != PL_NONE && holder != self->state->holders[index])
    tell (self, g_strdup_printf (pl_objective_is_area (objective) ? _ ("%s takes %s.")
                                                                  : _ ("%s achieves “%s”."),
                                 pl_narrator_side (&self->narrator, holder), objective->name));
}

static void
tell_event (Telling *self, const PlEvent *event)
{
  if (event->kind == PL_EVENT_STATUS && event->status >= PL_STATUS_REMOVED)
    tell_loss (self, event->stand);
  else if (event->kind == PL_EVENT_OBJECTIVE)
    tell_objective (self, event->objective.index, event->objective.holder);
  else if (event->kind == PL_EVENT_POSTED
           && self->state->stands[event->stand].post == PL_POST_RESERVE
           && event->posted.post == PL_POST_TABLE)
    tell (self,
          g_strdup_printf (_ ("%s arrives."), pl_narrator_unit (&self->narrator, event->stand)));
}

GArray *
pl_key_moments_list (const PlCampaign *campaign, const PlBattle *battle)
{
  g_autofree PlDeeds *deeds = pl_deeds_list (pl_rule_set_of (campaign), battle);
  g_autoptr (PlState) state = pl_state_copy (battle->opening);
  Telling self = { pl_narrator_make (campaign, battle), deeds, state,
                   g_array_new (FALSE, FALSE, sizeof (PlKeyMoment)) };

  g_array_set_clear_func (self.moments, clear_moment);
  for (guint i = 0; i < battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (battle, i)->events->len; j++)
      {
        const PlEvent *event = pl_record_event (pl_battle_record (battle, i), j);

        if (state->mode != PL_MODE_RESULT_ONLY && !pl_state_is_over (state))
          tell_event (&self, event);
        pl_event_apply (event, state);
      }

  return self.moments;
}
