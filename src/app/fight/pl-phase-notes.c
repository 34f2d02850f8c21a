/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-phase-notes.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

#include "narrate/pl-log.h"

#define MAX_NEWS_LINES 6
#define HEADING_STYLE "caption-heading dim-label section-heading"

/* While rolls wait, it matters who is firing, unless the order says so itself. */
static gboolean
is_news (const PlFightScene *scene, const PlRecord *record, const PlEvent *event)
{
  if (event->kind == PL_EVENT_ATTACKED)
    return record->unfinished && record->order.target == PL_NONE && record->chain == NULL;
  if (event->kind == PL_EVENT_NOTE)
    return pl_phrase (scene->rules, PL_TOPIC_NOTE, event->note.note)->is_news;

  return event->kind == PL_EVENT_RESULT || event->kind == PL_EVENT_OBJECTIVE
         || event->kind == PL_EVENT_SPOTTED;
}

void
pl_phase_notes_append_news (GtkBox *box, const PlFightScene *scene)
{
  g_autoptr (GArray) lines =
      pl_log_list (&scene->narrator, scene->viewer, MAX (scene->battle->records->len, 1) - 1);
  g_autoptr (GString) text = g_string_new (NULL);
  int n_lines = 0;

  for (guint i = lines->len; i > 0 && n_lines <= MAX_NEWS_LINES; i--)
    {
      const PlLogLine *line = &g_array_index (lines, PlLogLine, i - 1);

      if (!is_news (scene, pl_battle_record (scene->battle, line->record),
                    pl_log_line_event (line, scene->battle)))
        continue;

      if (n_lines > 0)
        g_string_prepend_c (text, '\n');
      g_string_prepend (text, n_lines++ < MAX_NEWS_LINES ? line->text
                                                         : _ ("Earlier results are in the log."));
    }

  if (n_lines > 0)
    gtk_box_append (box, pl_text_new (text->str, "notice"));
}

void
pl_phase_notes_append_guidance (GtkBox *box, const PlFightScene *scene)
{
  const PlMoment *now = &scene->view.state->now;
  const PlPhrase *phase = pl_phrase (scene->rules, PL_TOPIC_PHASE, now->phase);
  g_autoptr (GString) guidance = g_string_new (
      _ (pl_view_is_on_map (&scene->view) || phase->table_text == NULL ? phase->text
                                                                       : phase->table_text));

  g_string_replace (guidance, "{waiting}",
                    pl_narrator_side (&scene->narrator, pl_enemy_of (now->side)), 1);
  gtk_box_append (box, pl_text_new (guidance->str, NULL));
}

static void
append_readiness (GtkBox *box, const PlFightScene *scene)
{
  int ready[PL_N_SIDES] = { 0 };

  for (int i = 0; i < scene->view.state->n_stands; i++)
    ready[pl_view_stand (&scene->view, i)->side] +=
        pl_fight_scene_is_ready (scene, i) && pl_fight_scene_find_lead (scene, i) == i;

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autofree char *line = g_strdup_printf (
          scene->rules->has_figures
              ? ngettext ("%s: %d unit may still act", "%s: %d units may still act", ready[side])
              : ngettext ("%s: %d stand may still act", "%s: %d stands may still act", ready[side]),
          pl_narrator_side (&scene->narrator, side), ready[side]);

      if (ready[side] > 0)
        gtk_box_append (box, pl_text_new (line, "caption dim-label"));
    }
}

void
pl_phase_notes_append_duties (GtkBox *box, const PlFightScene *scene)
{
  g_autoptr (GArray) duties = g_array_new (FALSE, FALSE, sizeof (PlDuty));

  scene->rules->list_duties (&scene->view, duties);
  gtk_box_append (box, pl_line_new (_ ("Still owed"), HEADING_STYLE));

  for (guint i = 0; i < duties->len; i++)
    {
      g_autofree char *line =
          pl_narrator_duty (&scene->narrator, &g_array_index (duties, PlDuty, i));

      gtk_box_append (box, pl_text_new (line, NULL));
    }

  if (duties->len > 0 && scene->question == NULL && scene->rules->has_player_turns)
    gtk_box_append (box,
                    pl_text_new (_ ("Ending the phase asks for any rolls."), "caption dim-label"));
  if (duties->len == 0)
    gtk_box_append (box, pl_text_new (scene->question != NULL
                                          ? _ ("Only the answer below.")
                                          : _ ("Nothing has to be done before this phase ends."),
                                      NULL));

  append_readiness (box, scene);
}

void
pl_phase_notes_append_tokens (GtkBox *box, const PlFightScene *scene)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; !pl_view_is_on_map (&scene->view) && i < PL_MAX_TOKENS; i++)
    if (scene->view.state->tokens[i].kind != PL_TOKEN_NONE)
      {
        g_autofree char *line = pl_narrator_token (&scene->narrator, &scene->view.state->tokens[i]);

        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
      }

  if (text->len > 0)
    {
      gtk_box_append (box, pl_line_new (_ ("On the table"), HEADING_STYLE));
      gtk_box_append (box, pl_text_new (text->str, "caption"));
    }
}
