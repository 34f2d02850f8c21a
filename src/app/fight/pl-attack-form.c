/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-attack-form.h"

#include <glib/gi18n.h>

#include "app/fight/pl-controls.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "narrate/pl-words.h"

/* Options whose labels come to more than this go in a drop-down list. */
#define MAX_SWITCH_CHARACTERS 27

GtkWidget *
pl_odds_view_new (const PlOdds *odds)
{
  const PlShare shares[] = { { odds->destroyed, PL_INK_RED },
                             { odds->removed, 0xe66100 },
                             { odds->pinned, PL_INK_AMBER } };
  g_autofree char *figures = pl_words_odds (odds);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_box_append (GTK_BOX (box), pl_bar_new (shares, G_N_ELEMENTS (shares)));
  gtk_box_append (GTK_BOX (box), pl_text_new (figures, "caption-heading"));

  return box;
}

GtkWidget *
pl_roll_view_new (const PlNarrator *narrator, const PlRoll *roll, const char *prefix)
{
  g_autofree char *dice = pl_narrator_roll (roll);
  g_autofree char *working = pl_narrator_working (narrator, roll);
  g_autofree char *line =
      g_strdup_printf ("%s%s%s: %s", prefix != NULL ? prefix : "", prefix != NULL ? " · " : "",
                       pl_phrase_label (narrator->rules, PL_TOPIC_ROLL, roll->purpose), dice);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), pl_text_new (line, "roll"));
  gtk_box_append (GTK_BOX (box), pl_text_new (working, "caption dim-label"));

  return box;
}

static void
option_selected (GtkDropDown *list, GParamSpec *pspec, gpointer field)
{
  gtk_widget_activate_action (GTK_WIDGET (list), "assistant.fact", "(ii)", GPOINTER_TO_INT (field),
                              (int) gtk_drop_down_get_selected (list));
}

static GtkWidget *
field_input_new (const PlFightScene *scene, int index)
{
  const PlField *field = &scene->forecast.fields[index];
  const char *name = pl_phrase_label (scene->rules, PL_TOPIC_FIELD, index);
  g_auto (GStrv) labels = g_new0 (char *, field->n_options + 1);
  glong characters = 0;
  int selected = 0;
  GtkWidget *input;

  for (int i = 0; i < field->n_options; i++)
    {
      labels[i] = pl_narrator_fact (&scene->narrator, index, field->options[i]);
      characters += g_utf8_strlen (labels[i], -1) + 2;
      if (field->options[i] == field->value)
        selected = i;
    }

  if (characters <= MAX_SWITCH_CHARACTERS)
    {
      input = pl_switch_row_new (name, (const char *const *) labels, "assistant.fact", index);
      pl_switch_row_set (input, selected);
      return input;
    }

  input = gtk_drop_down_new_from_strings ((const char *const *) labels);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (input), selected);
  pl_widget_set_label (input, name);
  g_signal_connect (input, "notify::selected", G_CALLBACK (option_selected),
                    GINT_TO_POINTER (index));

  return input;
}

static char *
describe_reach (const PlForecast *forecast)
{
  g_autoptr (GString) bands = g_string_new (NULL);
  g_autofree char *least = pl_words_length (forecast->least_range);

  for (int i = 0; i < PL_MAX_BANDS && forecast->bands[i] > 0; i++)
    {
      g_autofree char *limit = pl_words_length (forecast->bands[i]);

      g_string_append_printf (bands, "%s%s", i > 0 ? " / " : "", limit);
    }

  return forecast->least_range > 0
             ? g_strdup_printf (_ ("The weapon reaches from %s to %s"), least, bands->str)
             : g_strdup_printf (_ ("The weapon reaches %s"), bands->str);
}

/* Facts with no choice to them are only stated, on one line. */
static void
append_fields (GtkBox *form, const PlFightScene *scene)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 6, NULL);
  g_autofree char *range =
      scene->forecast.range != PL_NONE ? pl_words_length (scene->forecast.range) : NULL;
  g_autoptr (GString) stated = g_string_new (range);
  g_autofree char *reach = describe_reach (&scene->forecast);
  int row = 0;

  for (int i = 0; i < scene->rules->topics[PL_TOPIC_FIELD].n_terms; i++)
    {
      const PlField *field = &scene->forecast.fields[i];

      if (field->n_options == 1)
        {
          g_autofree char *fact = pl_narrator_fact (&scene->narrator, i, field->value);

          g_string_append_printf (stated, "%s%s", stated->len > 0 ? " · " : "", fact);
        }
      else if (field->n_options > 1)
        {
          gtk_grid_attach (grid, pl_key_cap_new (pl_phrase (scene->rules, PL_TOPIC_FIELD, i)->key),
                           0, row, 1, 1);
          gtk_grid_attach (grid,
                           pl_line_new (pl_phrase_label (scene->rules, PL_TOPIC_FIELD, i), NULL), 1,
                           row, 1, 1);
          gtk_grid_attach (grid, field_input_new (scene, i), 2, row++, 1, 1);
        }
    }

  if (stated->len > 0)
    gtk_box_append (form, pl_text_new (stated->str, NULL));
  gtk_box_append (form, pl_text_new (reach, "caption dim-label"));
  gtk_box_append (form, GTK_WIDGET (grid));
}

GtkWidget *
pl_attack_form_new (PlFight *fight)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  const PlForecast *forecast = &scene->forecast;
  GtkBox *form = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  gboolean is_mixed = forecast->rolls[0].n_actors < forecast->n_actors;

  append_fields (form, scene);
  gtk_box_append (form, pl_odds_view_new (&forecast->odds));

  if (forecast->n_actors < scene->order.n_actors)
    {
      g_autofree char *note =
          g_strdup_printf (ngettext ("Only %d of the %d stands can fire.",
                                     "Only %d of the %d stands can fire.", forecast->n_actors),
                           forecast->n_actors, scene->order.n_actors);

      gtk_box_append (form, pl_text_new (note, "caption warning"));
    }

  /* With real dice the first roll is on the pad already. */
  for (int i = scene->question != NULL ? 1 : 0; i < forecast->n_rolls; i++)
    {
      const PlForecastRoll *roll = &forecast->rolls[i];
      g_autofree char *firers = g_strdup_printf (
          "%d × %s", roll->n_actors, pl_phrase_label (scene->rules, PL_TOPIC_WEAPON, roll->weapon));

      gtk_box_append (form, pl_roll_view_new (&scene->narrator, &roll->roll,
                                              roll->n_actors == 0 ? _ ("Each hit")
                                              : is_mixed          ? firers
                                                                  : NULL));
    }

  return GTK_WIDGET (form);
}
