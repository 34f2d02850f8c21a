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

static char *
tell_sighting (const PlNarrator *narrator, const PlState *state, const PlEvent *event, int viewer)
{
  const PlStandState *stand = &state->stands[event->stand];
  g_autofree char *square = pl_words_square (stand->at);

  if (viewer != pl_enemy_of (stand->side) || !event->spotted || !narrator->rules->has_spotting)
    return NULL;

  /* Translators: a stand, its type, and a square of the map. */
  return g_strdup_printf (_ ("Spotted: %s %s, in %s"), pl_narrator_stand (narrator, event->stand),
                          pl_catalogue_get (narrator->battle->setting.catalogue, stand->type)->name,
                          square);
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

        pl_event_apply (event, state);
        pl_view_follow (&view, state, viewer, event);
        guarded.known = view.state;

        if (pl_secrecy_is_told (event->audience, viewer))
          line.text = event->kind == PL_EVENT_SPOTTED
                          ? tell_sighting (&guarded, state, event, viewer)
                          : pl_narrator_event (&guarded, record, event);
        if (line.text != NULL)
          g_array_append_val (lines, line);
      }

  return lines;
}
