/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-briefing-words.h"

#include "narrate/pl-phrasebook.h"
#include "narrate/pl-plan-words.h"
#include "narrate/pl-words.h"
#include <glib/gi18n.h>

char *
pl_briefing_words_summary (const PlCampaign *campaign, const PlScenario *scenario)
{
  g_autofree char *size = pl_words_table_size (scenario);

  /* Translators: a year, the length of a battle, and a width and depth */
  return g_strdup_printf (
      ngettext ("%d · %d turn on a table of %s", "%d · %d turns on a table of %s", scenario->turns),
      pl_campaign_year_of (campaign, scenario), scenario->turns, size);
}

char *
pl_briefing_words_terms (const PlRuleSet *rules, const PlScenario *scenario, int side)
{
  const char *const edges[] = { _ ("Withdraws to the north."), _ ("Withdraws to the east."),
                                _ ("Withdraws to the south."), _ ("Withdraws to the west.") };
  const PlForce *force = &scenario->forces[side];
  GString *terms = g_string_new (pl_phrase_idiom (
      rules, side == scenario->attacker ? N_ ("Moves first.") : N_ ("Moves second.")));

  if (side == scenario->attacker && !rules->has_player_turns && scenario->initiative_turns > 0)
    g_string_printf (terms,
                     _ ("Has the initiative until turn %d ends, and tests for it after that."),
                     scenario->initiative_turns);

  if (force->ready)
    g_string_append_printf (terms, " %s", _ ("Starts on overwatch."));
  g_string_append_printf (terms, " %s ", edges[force->edge]);

  if (force->kill_points == 0 && force->capture_points == 0)
    g_string_append (terms, _ ("Scores nothing for the enemy’s losses."));
  else if (rules->has_figures)
    g_string_append_printf (
        terms,
        _ ("Scores %d for each enemy killed or seriously wounded, and %d for each captured."),
        force->kill_points, force->capture_points);
  else
    g_string_append_printf (
        terms,
        ngettext ("Scores %d point for each stand destroyed, and half for each removed.",
                  "Scores %d points for each stand destroyed, and half for each removed.",
                  force->kill_points),
        force->kill_points);

  return g_string_free (terms, FALSE);
}

char *
pl_briefing_words_arrival (const PlScenario *scenario, int side, PlId stand)
{
  const PlPlacement *own = pl_scenario_find_placement (scenario, side, stand);
  const PlPlacement *carrier =
      own != NULL ? pl_scenario_find_placement (scenario, side, own->carrier) : NULL;
  const PlPlacement *leader = carrier != NULL && carrier->arrives > own->arrives ? carrier : own;

  if (leader == NULL || (leader->arrives == 0 && !leader->off_board))
    return NULL;

  return pl_plan_words_arrival (
      &scenario->forces[side],
      &(PlCall){ .arrives = leader->arrives, leader->needs, leader->approach, leader->off_board });
}

char *
pl_briefing_words_option (const PlRuleSet *rules, int option)
{
  const char *text = pl_phrase_text (rules, PL_TOPIC_OPTION, option);
  const char *section = pl_rule_set_term (rules, PL_TOPIC_OPTION, option)->section;

  return section != NULL ? g_strdup_printf ("%s\u00a0§%s", text, section) : g_strdup (text);
}
