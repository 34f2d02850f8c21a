/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-match-view.h"

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-wrap-box.h"

#include <glib/gi18n.h>

static GtkWidget *
die_new (int face, const char *style)
{
  g_autofree char *text = g_strdup_printf ("%d", face);

  return g_object_new (GTK_TYPE_LABEL, "label", text, "css-classes",
                       (const char *[]){ "die", style, NULL }, NULL);
}

static void
append_pair (GtkBox *row, GtkWidget *attack, GtkWidget *defence)
{
  GtkBox *pair =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  gtk_box_append (pair, attack);

  if (defence != NULL)
    gtk_box_append (pair, defence);

  gtk_box_append (row, GTK_WIDGET (pair));
}

static void
append_match (GtkBox *box, const char *heading, const PlMatch *match, gboolean is_settled)
{
  GtkBox *row = pl_wrap_box_new (3);
  gboolean is_used[PL_MAX_POOL] = { FALSE };

  for (int i = 0; i < match->attack.n_faces; i++)
    {
      int stopper = match->stopped_by[i];

      if (stopper != PL_NONE)
        is_used[stopper] = TRUE;

      append_pair (
          row,
          die_new (match->attack.faces[i], stopper == PL_NONE && is_settled ? "hit" : "attack"),
          stopper != PL_NONE ? die_new (match->defence.faces[stopper], "defence")
          : is_settled       ? g_object_new (GTK_TYPE_LABEL, "label", _ ("hit"), "css-classes",
                                             (const char *[]){ "caption-heading", "error", NULL }, NULL)
                             : NULL);
    }

  for (int i = 0; i < match->defence.n_faces; i++)
    if (!is_used[i])
      append_pair (
          row, g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "die", NULL }, NULL),
          die_new (match->defence.faces[i], "spare"));

  gtk_box_append (box, pl_text_new (heading, "caption-heading dim-label"));
  gtk_box_append (box, GTK_WIDGET (row));
}

void
pl_match_view_append (GtkBox *box, const PlFightScene *scene)
{
  const PlRecord *record = pl_battle_record (scene->battle, scene->battle->records->len - 1);

  for (guint i = record->events->len; i-- > 0;)
    {
      const PlEvent *event = pl_record_event (record, i);
      g_autofree char *heading = NULL;
      PlPool attack;
      PlMatch match;

      if (event->kind == PL_EVENT_ATTACKED)
        return;

      if (event->kind != PL_EVENT_ROLLED || !pl_roll_is_pool (&event->rolled.roll)
          || event->stand == PL_NONE)
        continue;

      attack = pl_pool_keep (pl_record_answer (record, event->rolled.answer)->faces,
                             event->rolled.roll.needs.total);
      match = event->rolled.roll.reading == PL_READING_MATCH
                  ? pl_record_match (record, event)
                  : pl_pool_match (&attack, &(PlPool){ 0 });
      heading =
          g_strdup_printf (_ ("Fire at %s"), pl_narrator_actor (&scene->narrator, event->stand));

      if (match.attack.n_faces > 0)
        append_match (box, heading, &match, event->rolled.roll.reading == PL_READING_MATCH);

      return;
    }
}
