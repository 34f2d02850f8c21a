/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-briefing.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-deployment.h"

#include "narrate/pl-briefing-words.h"

/* Those whose arrival is described as @arrival. A whole unit goes by its name, as do guns whose
 * observers are elsewhere. */
static char *
list_absent (const PlCampaign *campaign,
             const PlState *opening,
             const GPtrArray *arrivals,
             const char *arrival)
{
  GString *list = g_string_new (NULL);

  for (int first = 0; first < opening->n_stands; first = pl_state_unit_end (opening, first))
    {
      gsize unit_start = list->len;
      gboolean is_whole = TRUE;

      for (int i = first; i < pl_state_unit_end (opening, first); i++)
        if (g_strcmp0 (g_ptr_array_index (arrivals, i), arrival) == 0)
          g_string_append_printf (
              list, "%s%s", list->len > 0 ? ", " : "",
              pl_roster_find_stand (campaign->roster, opening->stands[i].id)->name);
        else if (!pl_deployment_goes_forward (
                     campaign, pl_roster_find_stand (campaign->roster, opening->stands[i].id)))
          is_whole = FALSE;

      if (is_whole && list->len > unit_start)
        g_string_append_printf (
            g_string_truncate (list, unit_start), "%s%s", unit_start > 0 ? ", " : "",
            pl_stand_state_unit (&opening->stands[first], campaign->roster)->name);
    }

  return g_string_free (list, FALSE);
}

static void
append_absent (GtkBox *box,
               const PlCampaign *campaign,
               const PlScenario *scenario,
               const PlState *opening,
               int side)
{
  g_autoptr (GPtrArray) arrivals = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) told = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < opening->n_stands; i++)
    g_ptr_array_add (arrivals, pl_briefing_words_arrival (scenario, side, opening->stands[i].id));

  for (guint i = 0; i < arrivals->len; i++)
    if (g_ptr_array_index (arrivals, i) != NULL
        && g_hash_table_add (told, g_ptr_array_index (arrivals, i)))
      {
        g_autofree char *stands =
            list_absent (campaign, opening, arrivals, g_ptr_array_index (arrivals, i));
        g_autofree char *line = g_strdup_printf (
            C_ ("arrival", "%s: %s"), (const char *) g_ptr_array_index (arrivals, i), stands);

        gtk_box_append (box, pl_text_new (line, "caption"));
      }
}

/* The text is there only while it is open, so that a screen reader keeps the secret too. */
static void
secret_toggled (GtkExpander *expander)
{
  gtk_expander_set_child (
      expander, gtk_expander_get_expanded (expander)
                    ? pl_text_new (g_object_get_data (G_OBJECT (expander), "secret"), "type-note")
                    : NULL);
}

static void
append_secret (GtkBox *box, const char *side, const char *secret)
{
  g_autofree char *label = g_strdup_printf (_ ("Secret Briefing: %s Only"), side);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label-widget", pl_line_new (label, NULL), NULL);

  pl_widget_set_label (expander, label);
  g_object_set_data_full (G_OBJECT (expander), "secret", g_strdup (secret), g_free);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (secret_toggled), NULL);
  gtk_box_append (box, expander);
}

static void
append_prose (GtkBox *box, const char *text)
{
  if (*text != '\0')
    gtk_box_append (box, pl_text_new (text, NULL));
}

static void
append_force (GtkBox *box,
              const PlCampaign *campaign,
              const PlScenario *scenario,
              const PlState *opening,
              int side)
{
  const PlForce *force = &scenario->forces[side];
  g_autoptr (GString) units = g_string_new (NULL);
  g_autofree char *terms = pl_briefing_words_terms (pl_rule_set_of (campaign), scenario, side);

  for (int first = 0; first < opening->n_stands; first = pl_state_unit_end (opening, first))
    if (opening->stands[first].side == side)
      g_string_append_printf (units, "%s%s\u00a0(%d)", units->len > 0 ? ", " : "",
                              pl_stand_state_unit (&opening->stands[first], campaign->roster)->name,
                              pl_state_unit_end (opening, first) - first);

  gtk_box_append (box, pl_line_new (pl_campaign_side (campaign, scenario, side)->name,
                                    "heading section-heading"));
  append_prose (box, force->mission);
  if (*force->secret != '\0')
    append_secret (box, pl_campaign_side (campaign, scenario, side)->name, force->secret);
  gtk_box_append (
      box,
      pl_text_new (units->len > 0 ? units->str : _ ("No stands to fight this battle."), "caption"));
  append_absent (box, campaign, scenario, opening, side);
  gtk_box_append (box, pl_text_new (terms, "caption dim-label"));
}

static void
append_options (GtkBox *box, const PlRuleSet *rules, const PlScenario *scenario)
{
  for (int option = 0; option < rules->topics[PL_TOPIC_OPTION].n_terms; option++)
    if (pl_scenario_has_option (scenario, option))
      {
        GtkBox *entry = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
        g_autofree char *text = pl_briefing_words_option (rules, option);

        gtk_box_append (entry,
                        pl_text_new (pl_phrase_label (rules, PL_TOPIC_OPTION, option), NULL));
        gtk_box_append (entry, pl_text_new (text, "caption dim-label"));
        gtk_box_append (box, GTK_WIDGET (entry));
      }
}

GtkWidget *
pl_briefing_new (const PlCampaign *campaign,
                 const PlScenario *scenario,
                 const PlState *opening,
                 int viewer)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *length = pl_briefing_words_summary (campaign, scenario);

  gtk_box_append (box, pl_text_new (scenario->title, "title-2"));
  gtk_box_append (box, pl_text_new (length, "dim-label"));
  append_prose (box, scenario->briefing);

  for (int side = 0; side < PL_N_SIDES; side++)
    if (viewer == PL_REFEREE || viewer == side)
      append_force (box, campaign, scenario, opening, side);

  if (scenario->objectives->len > 0)
    gtk_box_append (box, pl_line_new (_ ("Objectives"), "heading section-heading"));

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      g_autofree char *terms = pl_plan_words_objective (campaign, scenario, objective);
      g_autofree char *line = g_strdup_printf (C_ ("objective", "%s: %s"), objective->name, terms);

      gtk_box_append (box, pl_text_new (line, NULL));
    }

  if (scenario->options != 0)
    gtk_box_append (box, pl_line_new (_ ("Options in Force"), "heading section-heading"));
  append_options (box, pl_rule_set_of (campaign), scenario);

  return GTK_WIDGET (box);
}
