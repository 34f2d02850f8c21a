/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-offer-list.h"

#include <glib/gi18n.h>

#include "app/fight/pl-control-button.h"
#include "app/fight/pl-controls.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-words.h"
#include "rules/fft2/variant/pl-salvo.h"

#define FIGURE_WIDTH 44

static void
append_figure (GtkBox *row, const char *text, const char *styles)
{
  GtkWidget *label = pl_line_new (text, styles);

  gtk_label_set_ellipsize (GTK_LABEL (label), PANGO_ELLIPSIZE_NONE);
  gtk_label_set_xalign (GTK_LABEL (label), 1);
  gtk_widget_set_size_request (label, FIGURE_WIDTH, -1);
  gtk_box_append (row, label);
}

static GtkWidget *
heading_new (const PlFightScene *scene, int field)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *name = pl_line_new (pl_phrase_label (scene->rules, PL_TOPIC_FIELD, field), NULL);

  gtk_widget_set_hexpand (name, TRUE);
  gtk_widget_set_margin_start (name, 6);
  gtk_widget_add_css_class (GTK_WIDGET (row), "offer-heading");
  gtk_box_append (row, pl_key_cap_new (pl_controls_field_key (scene, field)));
  gtk_box_append (row, name);
  append_figure (row, _ ("Now"), "caption dim-label");
  append_figure (row, C_ ("turn", "Next"), "caption dim-label");
  append_figure (row, _ ("Index"), "caption dim-label");

  return GTK_WIDGET (row);
}

static char *
describe (const PlFightScene *scene, const PlOffer *offer, const char *name)
{
  const PlSetting *setting = &scene->battle->setting;
  g_autofree char *arrival = pl_fire_words_arrival (&offer->roll);
  g_autofree char *weight = NULL;
  g_autofree char *effects = NULL;

  if (offer->weight.index > 0)
    {
      weight = pl_fire_words_weight (setting->scenario, &offer->weight);
      effects = pl_fire_words_effects (setting->tables, offer->weight.index);
    }

  return g_strjoin ("\n", name, arrival, weight, effects, NULL);
}

static void
append_chance (GtkBox *row, const PlOffer *offer, PlArrival arrival, const char *mark)
{
  double chance = pl_roll_chance (&offer->roll, (int) arrival);
  g_autofree char *figure = pl_words_chance (chance);
  g_autofree char *marked = g_strconcat (figure, mark, NULL);

  append_figure (row, marked, "numeric");
}

static GtkWidget *
offer_new (const PlFightScene *scene, int field, int option)
{
  const PlField *state = &scene->forecast.fields[field];
  const PlOffer *offer = &scene->forecast.offers[option];
  g_autofree char *name =
      pl_fire_words_offer (scene->campaign->roster, scene->battle->opening, offer);
  g_autofree char *index =
      g_strdup_printf ("%d%s", offer->weight.index, pl_origin_mark (offer->weight.origin));
  g_autofree char *details = describe (scene, offer, name);
  GtkWidget *button =
      pl_action_button_new (name, "assistant.fact", g_variant_new ("(ii)", field, option));
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *label = pl_text_new (name, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (row, label);
  append_chance (row, offer, PL_ARRIVAL_NOW, pl_origin_mark (offer->origin));
  append_chance (row, offer, PL_ARRIVAL_LATE, "");
  append_figure (row, offer->weight.index > 0 ? index : "–", "numeric");

  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (row));
  gtk_widget_set_tooltip_text (button, details);
  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_widget_set_halign (button, GTK_ALIGN_FILL);
  gtk_widget_add_css_class (button, "offer");
  gtk_widget_add_css_class (button, state->options[option] == state->value ? "chosen" : "flat");
  pl_widget_set_label (button, name);

  return button;
}

GtkWidget *
pl_offer_list_new (const PlFightScene *scene, int field)
{
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *minor = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Single stands"), "child", minor, "expanded",
                    pl_offer_list_find_chosen (scene)->is_minor, NULL);
  g_autofree char *legend = NULL;
  guint origins = 0;

  pl_widget_set_label (expander, _ ("Single stands"));
  gtk_box_append (list, heading_new (scene, field));
  for (int i = 0; i < scene->forecast.fields[field].n_options; i++)
    {
      const PlOffer *offer = &scene->forecast.offers[i];

      gtk_box_append (offer->is_minor ? minor : list, offer_new (scene, field, i));
      origins |= 1u << offer->origin | 1u << offer->weight.origin;
    }

  gtk_widget_add_css_class (expander, "caption");
  gtk_widget_set_visible (expander, gtk_widget_get_first_child (GTK_WIDGET (minor)) != NULL);
  gtk_box_append (list, expander);

  legend = pl_fire_words_legend (origins);
  if (legend != NULL)
    gtk_box_append (list, pl_text_new (legend, "caption dim-label"));

  return GTK_WIDGET (list);
}

const PlOffer *
pl_offer_list_find_chosen (const PlFightScene *scene)
{
  for (int i = 0; i < scene->rules->topics[PL_TOPIC_FIELD].n_terms; i++)
    {
      const PlField *field = &scene->forecast.fields[i];

      for (int j = 0; scene->rules->fields[i].kind == PL_FIELD_OFFER && j < field->n_options; j++)
        if (field->options[j] == field->value)
          return &scene->forecast.offers[j];
    }

  return NULL;
}
