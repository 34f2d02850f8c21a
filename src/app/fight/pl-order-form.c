/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-order-form.h"

#include <glib/gi18n.h>

#include "app/fight/pl-control-button.h"
#include "app/fight/pl-offer-list.h"
#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-switch-row.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-words.h"

/* Options whose labels come to more than this go in a drop-down list. */
#define MAX_SWITCH_CHARACTERS 27

GtkWidget *
pl_odds_view_new (const char *title, const PlOdds *odds)
{
  const PlShare shares[] = { { odds->destroyed, PL_INK_RED },
                             { odds->removed, 0xe66100 },
                             { odds->pinned, PL_INK_AMBER } };
  g_autofree char *figures = pl_words_odds (odds);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  if (title != NULL)
    {
      gtk_box_append (GTK_BOX (box), pl_text_new (title, NULL));
      gtk_widget_set_margin_bottom (box, 6);
    }
  if (*figures == '\0')
    return box;
  gtk_box_append (GTK_BOX (box), pl_bar_new (shares, G_N_ELEMENTS (shares)));
  gtk_box_append (GTK_BOX (box), pl_text_new (figures, "caption-heading"));

  return box;
}

GtkWidget *
pl_roll_view_new (const PlNarrator *narrator, const PlRoll *roll, const char *prefix)
{
  g_autofree char *purpose = pl_narrator_purpose (narrator, roll);
  g_autofree char *dice = pl_narrator_roll (narrator->rules, roll);
  g_autofree char *working = pl_narrator_working (narrator, roll);
  g_autofree char *line = g_strdup_printf ("%s%s%s: %s", prefix != NULL ? prefix : "",
                                           prefix != NULL ? " · " : "", purpose, dice);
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
describe_reach (const PlFightScene *scene)
{
  const PlForecast *forecast = &scene->forecast;
  g_autoptr (GString) bands = g_string_new (NULL);
  g_autofree char *least = pl_narrator_length (&scene->narrator, forecast->least_range);

  for (int i = 0; i < PL_MAX_BANDS && forecast->bands[i] > 0; i++)
    {
      g_autofree char *limit = pl_narrator_length (&scene->narrator, forecast->bands[i]);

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
  g_autofree char *range = scene->forecast.range != PL_NONE
                               ? pl_narrator_length (&scene->narrator, scene->forecast.range)
                               : NULL;
  g_autoptr (GString) stated = g_string_new (range);
  g_autofree char *reach = describe_reach (scene);
  int row = 0;

  for (int i = 0; i < scene->rules->topics[PL_TOPIC_FIELD].n_terms; i++)
    {
      const PlField *field = &scene->forecast.fields[i];

      if (scene->rules->fields[i].kind == PL_FIELD_OFFER)
        {
          if (field->n_options > 0)
            gtk_box_append (form, pl_offer_list_new (scene, i));
        }
      else if (field->n_options == 1)
        {
          g_autofree char *fact = pl_narrator_fact (&scene->narrator, i, field->value);

          if (stated->len > 0)
            g_string_append (stated, " · ");
          if (scene->rules->fields[i].kind == PL_FIELD_STAND
              || scene->rules->fields[i].kind == PL_FIELD_NUMBER)
            g_string_append_printf (stated,
                                    "%s: ", pl_phrase_label (scene->rules, PL_TOPIC_FIELD, i));
          g_string_append (stated, fact);
        }
      else if (field->n_options > 1)
        {
          gtk_grid_attach (grid, pl_key_cap_new (pl_controls_field_key (scene, i)), 0, row, 1, 1);
          gtk_grid_attach (grid,
                           pl_line_new (pl_phrase_label (scene->rules, PL_TOPIC_FIELD, i), NULL), 1,
                           row, 1, 1);
          gtk_grid_attach (grid, field_input_new (scene, i), 2, row++, 1, 1);
        }
    }

  if (stated->len > 0)
    gtk_box_append (form, pl_text_new (stated->str, NULL));
  if (scene->forecast.bands[0] > 0)
    gtk_box_append (form, pl_text_new (reach, "caption dim-label"));
  gtk_box_append (form, GTK_WIDGET (grid));
}

/* The worse a result, the darker its share. The mildest is the rest of the bar. */
static GtkWidget *
chances_view_new (const PlFightScene *scene)
{
  static const PlInk inks[PL_MAX_CHANCES] = { 0,        PL_INK_AMBER, 0xe66100, PL_INK_RED,
                                              0xa51d2d, 0x813d9c,     0x613583, 0x3d3846 };
  const PlForecast *forecast = &scene->forecast;
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  g_autoptr (GString) figures = g_string_new (NULL);
  PlShare shares[PL_MAX_CHANCES];

  for (int i = 0; i < forecast->n_chances; i++)
    {
      g_autofree char *chance = pl_words_chance (forecast->chances[i].chance);

      shares[forecast->n_chances - 1 - i] = (PlShare){ forecast->chances[i].chance, inks[i] };

      if (forecast->chances[i].chance > 0)
        pl_history_words_join (figures,
                               g_strdup_printf ("%s:\u00a0%s",
                                                pl_phrase_label (scene->rules, PL_TOPIC_RESULT,
                                                                 forecast->chances[i].result),
                                                chance));
    }

  gtk_box_append (box, pl_bar_new (shares, forecast->n_chances - 1));
  gtk_box_append (box, pl_text_new (figures->str, "caption-heading"));

  return GTK_WIDGET (box);
}

static void
append_attack (GtkBox *form, const PlFightScene *scene)
{
  const PlForecast *forecast = &scene->forecast;
  gboolean is_mixed = forecast->rolls[0].n_actors < forecast->n_actors;

  gtk_box_append (form, forecast->n_chances > 0 ? chances_view_new (scene)
                                                : pl_odds_view_new (NULL, &forecast->odds));

  /* With real dice the first roll is on the pad already. */
  for (int i = scene->question != NULL && scene->question->n_options == 0; i < forecast->n_rolls;
       i++)
    {
      const PlForecastRoll *roll = &forecast->rolls[i];
      g_autofree char *firers =
          !is_mixed
              ? NULL
              : g_strdup_printf ("%d × %s", roll->n_actors,
                                 pl_phrase_label (scene->rules, PL_TOPIC_WEAPON, roll->weapon));

      gtk_box_append (form, pl_roll_view_new (&scene->narrator, &roll->roll,
                                              roll->n_actors == 0 ? _ ("Each hit") : firers));
    }
}

static char *
describe_barrage (const PlFightScene *scene)
{
  const PlForecast *forecast = &scene->forecast;
  g_autofree char *length = pl_narrator_length (&scene->narrator, forecast->extent.length);
  g_autofree char *width = pl_narrator_length (&scene->narrator, forecast->extent.width);

  if (forecast->factors == 0)
    return g_strdup_printf ("%s × %s", length, width);

  /* Translators: a barrage's strength, with L for light shells, and its length and width. */
  return g_strdup_printf (
      ngettext ("%d%s factor over %s × %s", "%d%s factors over %s × %s", forecast->factors),
      forecast->factors, forecast->is_light ? "L" : "", length, width);
}

static char *
describe_fate (const char *name, const PlVictim *victim)
{
  g_autofree char *effect = pl_fire_words_effect (victim->effect, victim->needs);

  return g_strdup_printf (C_ ("setting", "%s: %s"), name, effect);
}

/* The chart's whole row stands in for the victims until there are some. */
static void
append_weight (GtkBox *form, const PlFightScene *scene)
{
  const PlSetting *setting = &scene->battle->setting;
  const PlWeight *weight = &scene->forecast.weight;
  g_autofree char *heading = pl_fire_words_weight (setting->scenario, weight);
  g_autofree char *guns = pl_fire_words_guns (weight);
  g_autofree char *legend = pl_fire_words_legend (1u << weight->origin);
  g_autofree char *effects = pl_fire_words_effects (setting->tables, weight->index);

  gtk_box_append (form, pl_text_new (heading, "heading"));
  if (weight->calibre > 0)
    gtk_box_append (form, pl_text_new (guns, "caption dim-label"));
  if (legend != NULL && pl_offer_list_find_chosen (scene) == NULL)
    gtk_box_append (form, pl_text_new (legend, "caption dim-label"));
  if (scene->forecast.n_victims == 0)
    gtk_box_append (form, pl_text_new (effects, "caption"));
  if (pl_view_is_on_map (&scene->view))
    gtk_box_append (
        form, pl_text_new (_ ("Unspotted stands in the zone are hit too, but are not listed."),
                           "caption dim-label"));
}

static void
append_victims (GtkBox *form, const PlFightScene *scene)
{
  for (int i = 0; i < scene->forecast.n_victims; i++)
    {
      const PlVictim *victim = &scene->forecast.victims[i];
      g_autofree char *name = pl_fight_scene_name_stands (scene, &victim->stand, 1);
      /* Translators: a stand under a barrage, and the face that hits it. */
      g_autofree char *line = victim->effect == PL_EFFECT_NONE
                                  ? g_strdup_printf (_ ("%s: hit on %d+"), name, victim->needs)
                                  : describe_fate (name, victim);
      gtk_box_append (form, pl_odds_view_new (line, &victim->odds));
    }
}

static void
append_cautions (GtkBox *form, const PlFightScene *scene)
{
  const PlForecast *forecast = &scene->forecast;
  int n_picked = scene->order.n_declared;

  for (int i = 0; i < scene->order.n_actors; i++)
    n_picked += pl_stand_is_on_table (pl_view_stand (&scene->view, scene->order.actors[i]));

  if (forecast->n_actors > 0 && forecast->n_actors < n_picked)
    {
      g_autofree char *note =
          g_strdup_printf (ngettext ("Only %d of the %d stands can take part.",
                                     "Only %d of the %d stands can take part.", forecast->n_actors),
                           forecast->n_actors, n_picked);

      gtk_box_append (form, pl_text_new (note, "caption warning"));
    }

  if (forecast->caution.reason != PL_REFUSAL_NONE
      && forecast->caution.reason != scene->refusal.reason)
    {
      g_autofree char *caution = pl_narrator_cite (
          &scene->narrator, PL_TOPIC_REFUSAL, forecast->caution.reason, forecast->caution.stand);

      gtk_box_append (form, pl_text_new (caution, "caption warning"));
    }
}

GtkWidget *
pl_order_form_new (PlFight *fight)
{
  const PlFightScene *scene = pl_fight_get_scene (fight);
  const PlForecast *forecast = &scene->forecast;
  GtkBox *form = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  const PlOffer *offer = pl_offer_list_find_chosen (scene);
  g_autofree char *figures = NULL;

  if (forecast->extent.length > 0)
    figures = describe_barrage (scene);
  else if (forecast->cost > 0)
    figures = pl_narrator_cost (&scene->narrator, forecast);

  append_cautions (form, scene);
  append_fields (form, scene);
  if (offer != NULL)
    gtk_box_append (form, pl_roll_view_new (&scene->narrator, &offer->roll, NULL));
  if (forecast->weight.index > 0)
    append_weight (form, scene);
  if (figures != NULL)
    gtk_box_append (form, pl_text_new (figures, "heading"));
  if (forecast->is_blind)
    gtk_box_append (form, pl_text_new (_ ("The range is measured only once the shot is declared."),
                                       "caption dim-label"));
  if (forecast->n_rolls > 0)
    append_attack (form, scene);
  append_victims (form, scene);

  return GTK_WIDGET (form);
}
