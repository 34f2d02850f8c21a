/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-log.h"

#include "narrate/pl-words.h"
#include "rules/pl-secrecy.h"
#include <glib/gi18n.h>

static void
clear_line (gpointer data)
{
  g_free (((PlLogLine *) data)->text);
}

/* A stand that comes into view, by being spotted or by being lost. */
static char *
tell_sighting (const PlNarrator *narrator, const PlStandState *stand, int index)
{
  g_autofree char *square = pl_words_square (stand->at);
  const char *name = pl_narrator_stand (narrator, index);
  const char *type = pl_catalogue_get (narrator->battle->setting.catalogue, stand->type)->name;

  if (!pl_stand_is_in_play (stand))
    /* Translators: a stand, and its type. */
    return g_strdup_printf (_ ("Out of the battle, unseen until now: %s %s"), name, type);

  /* Translators: a stand, its type, and a square of the map. */
  return g_strdup_printf (_ ("Spotted: %s %s, in %s"), name, type, square);
}

static gboolean
is_unseen (const PlView *view, int stand)
{
  return stand != PL_NONE && pl_stand_is_unseen (pl_view_stand (view, stand));
}

/* To have overruled something while plotting tells what was plotted. */
static gboolean
is_told (const PlNarrator *narrator, const PlState *state, const PlEvent *event, int viewer)
{
  if (event->kind == PL_EVENT_OVERRULED
      && (narrator->rules->planning_phases >> state->now.phase & 1))
    return viewer == PL_REFEREE || viewer == state->now.side;

  return event->kind != PL_EVENT_SPOTTED && pl_secrecy_is_told (event->audience, viewer);
}

GArray *
pl_log_list (const PlNarrator *narrator, int viewer, guint first)
{
  const PlBattle *battle = narrator->battle;
  g_autoptr (PlState) state = pl_battle_replay (battle, first, 0);
  g_auto (PlView) view = pl_view_make (&battle->setting, state, viewer);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PlLogLine));
  PlNarrator guarded = *narrator;

  g_array_set_clear_func (lines, clear_line);

  for (guint i = first; i < battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (battle, i)->events->len; j++)
      {
        const PlRecord *record = pl_battle_record (battle, i);
        const PlEvent *event = pl_record_event (record, j);
        PlLogLine line = { i, j };
        gboolean was_unseen = is_unseen (&view, event->stand);

        pl_event_apply (event, state);
        pl_view_follow (&view, state, viewer, event);
        guarded.known = view.state;

        if (was_unseen && !is_unseen (&view, event->stand) && viewer != PL_PUBLIC
            && state->mode == PL_MODE_MAP && (i > 0 || narrator->rules->has_spotting))
          line.text = tell_sighting (&guarded, &state->stands[event->stand], event->stand);
        else if (is_told (narrator, state, event, viewer))
          line.text = pl_narrator_event (&guarded, record, event);
        if (line.text != NULL)
          g_array_append_val (lines, line);
      }

  return lines;
}
