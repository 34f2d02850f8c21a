/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-briefing.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"

/* The turn on which a stand comes, or 0. A passenger comes with its carrier. */
static int
find_arrival (const PlScenario *scenario, int side, const PlPlacement *placement)
{
  const PlPlacement *carrier = pl_scenario_find_placement (scenario, side, placement->carrier);

  return carrier != NULL ? MAX (carrier->arrives, placement->arrives) : placement->arrives;
}

/* Those that arrive on @turn or, with 0, that start off-board. A whole unit goes by its name. */
static char *
list_absent (const PlCampaign *campaign,
             const PlScenario *scenario,
             const PlState *opening,
             int side,
             int turn)
{
  GString *list = g_string_new (NULL);

  for (int first = 0; first < opening->n_stands; first = pl_state_unit_end (opening, first))
    {
      gsize unit_start = list->len;
      gboolean is_whole = TRUE;

      for (int i = first; i < pl_state_unit_end (opening, first); i++)
        {
          PlId id = opening->stands[i].id;
          const PlPlacement *placement = pl_scenario_find_placement (scenario, side, id);

          if (placement != NULL && find_arrival (scenario, side, placement) == turn
              && (turn > 0 || placement->off_board))
            g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "",
                                    pl_roster_find_stand (campaign->roster, id)->name);
          else
            is_whole = FALSE;
        }

      if (is_whole)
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
  for (int turn = 0; turn <= scenario->turns; turn++)
    {
      g_autofree char *stands = list_absent (campaign, scenario, opening, side, turn);
      g_autofree char *line = turn > 0
                                  ? g_strdup_printf (_ ("Arriving on turn %d: %s"), turn, stands)
                                  : g_strdup_printf (_ ("Off-board: %s"), stands);

      if (*stands != '\0')
        gtk_box_append (box, pl_text_new (line, "caption"));
    }
}

static void
append_force (GtkBox *box,
              const PlCampaign *campaign,
              const PlScenario *scenario,
              const PlState *opening,
              int side)
{
  const char *const edges[] = { _ ("Withdraws to the north."), _ ("Withdraws to the east."),
                                _ ("Withdraws to the south."), _ ("Withdraws to the west.") };
  const PlForce *force = &scenario->forces[side];
  g_autoptr (GString) units = g_string_new (NULL);
  g_autoptr (GString) terms =
      g_string_new (side == scenario->attacker ? _ ("Moves first.") : _ ("Moves second."));

  for (int first = 0; first < opening->n_stands; first = pl_state_unit_end (opening, first))
    if (opening->stands[first].side == side)
      g_string_append_printf (units, "%s%s\u00a0(%d)", units->len > 0 ? ", " : "",
                              pl_stand_state_unit (&opening->stands[first], campaign->roster)->name,
                              pl_state_unit_end (opening, first) - first);

  if (force->ready)
    g_string_append_printf (terms, " %s", _ ("Starts on overwatch."));
  g_string_append_printf (terms, " %s ", edges[force->edge]);
  g_string_append_printf (
      terms,
      ngettext ("Scores %d point for each stand destroyed, and half for each removed.",
                "Scores %d points for each stand destroyed, and half for each removed.",
                force->kill_points),
      force->kill_points);

  gtk_box_append (box, pl_line_new (pl_campaign_side (campaign, scenario, side)->name,
                                    "heading section-heading"));
  gtk_box_append (box, pl_text_new (force->mission, NULL));
  gtk_box_append (box, pl_text_new (units->len > 0 ? units->str
                                                   : _ ("No stands are left to fight this battle."),
                                    "caption"));
  append_absent (box, campaign, scenario, opening, side);
  gtk_box_append (box, pl_text_new (terms->str, "caption dim-label"));
}

char *
pl_briefing_explain_option (const PlRuleSet *rules, int option)
{
  const char *text = pl_phrase_text (rules, PL_TOPIC_OPTION, option);
  const char *section = pl_rule_set_term (rules, PL_TOPIC_OPTION, option)->section;

  return section != NULL ? g_strdup_printf ("%s\u00a0§%s", text, section) : g_strdup (text);
}

void
pl_briefing_append_options (GtkBox *box, const PlRuleSet *rules, const PlScenario *scenario)
{
  for (int option = 0; option < rules->topics[PL_TOPIC_OPTION].n_terms; option++)
    if (pl_scenario_has_option (scenario, option))
      {
        GtkBox *entry = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
        g_autofree char *text = pl_briefing_explain_option (rules, option);

        gtk_box_append (entry,
                        pl_text_new (pl_phrase_label (rules, PL_TOPIC_OPTION, option), NULL));
        gtk_box_append (entry, pl_text_new (text, "caption dim-label"));
        gtk_box_append (box, GTK_WIDGET (entry));
      }
}

GtkWidget *
pl_briefing_new (const PlCampaign *campaign, const PlScenario *scenario, const PlState *opening)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *width = pl_words_length_in (scenario, scenario->map.width);
  g_autofree char *depth = pl_words_length_in (scenario, scenario->map.height);
  g_autofree char *length = g_strdup_printf (
      ngettext ("%d turn on a table of %s × %s", "%d turns on a table of %s × %s", scenario->turns),
      scenario->turns, width, depth);

  gtk_box_append (box, pl_text_new (scenario->title, "title-2"));
  gtk_box_append (box, pl_text_new (length, "dim-label"));
  gtk_box_append (box, pl_text_new (scenario->briefing, NULL));

  for (int side = 0; side < PL_N_SIDES; side++)
    append_force (box, campaign, scenario, opening, side);

  if (scenario->objectives->len > 0)
    gtk_box_append (box, pl_line_new (_ ("Objectives"), "heading section-heading"));

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      const PlObjective *objective = pl_scenario_objective (scenario, i);
      g_autofree char *line =
          g_strdup_printf (ngettext ("%s: %d point", "%s: %d points", objective->points),
                           objective->name, objective->points);

      gtk_box_append (box, pl_text_new (line, NULL));
    }

  if (scenario->options != 0)
    gtk_box_append (box, pl_line_new (_ ("Options in Force"), "heading section-heading"));
  pl_briefing_append_options (box, pl_rule_set_find (campaign->rules), scenario);

  return GTK_WIDGET (box);
}
