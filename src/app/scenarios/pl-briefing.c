/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-briefing.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"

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
      g_string_append_printf (
          units, "%s%s\u00a0(%d)", units->len > 0 ? ", " : "",
          pl_roster_find_stand (campaign->roster, opening->stands[first].id)->unit->name,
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
  gtk_box_append (box, pl_text_new (terms->str, "caption dim-label"));
}

GtkWidget *
pl_briefing_new (const PlCampaign *campaign, const PlScenario *scenario, const PlState *opening)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *length = g_strdup_printf (
      ngettext ("%d turn on a table of %d″ × %d″", "%d turns on a table of %d″ × %d″",
                scenario->turns),
      scenario->turns, scenario->map.width / PL_INCH, scenario->map.height / PL_INCH);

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

  return GTK_WIDGET (box);
}
