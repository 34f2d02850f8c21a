/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-warnings.h"

#include <glib/gi18n.h>

#include "model/pl-element.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-problems.h"
#include "rules/campaign/pl-list-limits.h"
#include "rules/campaign/pl-standing.h"
#include "rules/pl-rule-set.h"

static void
clear_warning (gpointer data)
{
  g_free (((PlWarning *) data)->text);
}

/* Takes @text. */
static void
warn (GArray *warnings, PlId element, char *text)
{
  PlWarning warning = { element };

  warning.text = text;
  g_array_append_val (warnings, warning);
}

static const char *
name_rule (PlBreachKind kind)
{
  switch (kind)
    {
    case PL_BREACH_YEAR:
    case PL_BREACH_NOT_UNIQUE:
      return _ ("Combat Formations");
    case PL_BREACH_SUPPORTS:
    case PL_BREACH_WRONG_PARENT:
      return _ ("Support Units");
    case PL_BREACH_NOT_ATTACHABLE:
    case PL_BREACH_NO_EXCHANGE:
    case PL_BREACH_FIXED_GIVEN:
      return _ ("Cross-Attachments");
    case PL_BREACH_WRONG_TYPE:
    case PL_BREACH_OVERSTRENGTH:
      break;
    }

  return _ ("Unit Organisation");
}

static char *
describe_breach (const PlCampaign *campaign, const PlBreach *breach, const char *name)
{
  const PlPattern *pattern = breach->pattern;

  switch (breach->kind)
    {
    case PL_BREACH_YEAR:
      return g_strdup_printf (_ ("%s is listed for %d–%d, and the year is %d."), name,
                              pattern->years.first, pattern->years.last, campaign->year);
    case PL_BREACH_NOT_UNIQUE:
      return g_strdup_printf (_ ("A side may have only one %s, and %s is another."), pattern->name,
                              name);
    case PL_BREACH_SUPPORTS:
      return g_strdup_printf (ngettext ("%s has %d support unit, and may have %d.",
                                        "%s has %d support units, and may have %d.", breach->count),
                              name, breach->count, pattern->army->most_supports);
    case PL_BREACH_WRONG_PARENT:
      return g_strdup_printf (_ ("%s may be attached only to a %s."), name,
                              pl_army_find_pattern (pattern->army, pattern->only_for)->name);
    case PL_BREACH_NOT_ATTACHABLE:
      return g_strdup_printf (_ ("%s may not be attached to this %s."), name, pattern->name);
    case PL_BREACH_NO_EXCHANGE:
      return g_strdup_printf (
          ngettext ("%s has taken %d unit without giving up a combat unit of its own.",
                    "%s has taken %d units without giving up as many combat units of its own.",
                    breach->count),
          name, breach->count);
    case PL_BREACH_FIXED_GIVEN:
      return g_strdup_printf (_ ("%s may not exchange its %s."), name, pattern->name);
    case PL_BREACH_WRONG_TYPE:
      return g_strdup_printf (_ ("%s has a stand of %s, which the entry “%s” does not list."), name,
                              pl_catalogue_get (campaign->catalogue, breach->type)->name,
                              pattern->name);
    case PL_BREACH_OVERSTRENGTH:
      break;
    }

  return g_strdup_printf (_ ("%s has more stands of %s than the entry “%s” allows."), name,
                          pl_catalogue_get (campaign->catalogue, breach->type)->name,
                          pattern->name);
}

static void
warn_of_limits (const PlCampaign *campaign, const GPtrArray *armies, GArray *warnings)
{
  g_autoptr (GArray) breaches = pl_list_limits_check (campaign, armies);

  for (guint i = 0; i < breaches->len; i++)
    {
      const PlBreach *breach = &g_array_index (breaches, PlBreach, i);
      g_autofree char *fault = NULL;
      PlElement element;

      pl_element_find (campaign->roster, breach->element, &element);
      fault = describe_breach (campaign, breach, pl_element_name (&element));
      /* Translators: an army, the heading of a rule in its list, and how that is broken */
      warn (warnings, breach->element,
            g_strdup_printf (_ ("%s list, %s: %s"), breach->pattern->army->name,
                             name_rule (breach->kind), fault));
    }
}

static char *
describe_period (const PlStandType *type, int year)
{
  if (type->first_year > year)
    return g_strdup_printf (_ ("The ratings of %s begin in %d, but the campaign is set in %d."),
                            type->name, type->first_year, year);

  return g_strdup_printf (_ ("The ratings of %s end in %d, but the campaign is set in %d."),
                          type->name, type->last_year, year);
}

/* Once for each type, at the first unit that has it. */
static void
warn_of_types (const PlCampaign *campaign, GArray *warnings)
{
  g_autofree gboolean *is_seen = g_new0 (gboolean, campaign->catalogue->types->len + 1);
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);

  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);

      if (!is_seen[stand->type] && !pl_stand_type_serves_in (type, campaign->year))
        warn (warnings, stand->unit->id, describe_period (type, campaign->year));
      is_seen[stand->type] = TRUE;
    }
}

/* A crewman serves whichever of his unit's vehicles needs him. */
static void
warn_of_crew (const PlCampaign *campaign, const PlUnit *unit, GArray *warnings)
{
  int n_missing = 0;

  for (guint i = 0; i < unit->stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (unit->stands, i);
      const PlProfile *profile = pl_catalogue_get (campaign->catalogue, stand->type)->profile;

      if (!pl_standing_is_lost (pl_standing_alone (campaign, stand)))
        n_missing += profile->crew - pl_profile_is_crew (profile);
    }

  if (n_missing > 0)
    warn (warnings, unit->id,
          g_strdup_printf (ngettext ("%s is %d man short of a full crew.",
                                     "%s is %d men short of a full crew.", n_missing),
                           unit->name, n_missing));
}

static void
warn_of_crews (const PlCampaign *campaign, GArray *warnings)
{
  for (guint i = 0; i < campaign->roster->sides->len; i++)
    {
      const GPtrArray *units =
          ((const PlSide *) g_ptr_array_index (campaign->roster->sides, i))->units;

      for (guint j = 0; j < units->len; j++)
        warn_of_crew (campaign, g_ptr_array_index (units, j), warnings);
    }
}

static void
warn_of_scenario (const PlCampaign *campaign, const PlScenario *scenario, GArray *warnings)
{
  g_autoptr (GArray) problems = pl_problems_list (campaign, scenario, NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const PlProblem *problem = &g_array_index (problems, PlProblem, i);

      /* The forces' own warnings have the types that are out of the campaign's period. */
      if (problem->concern != PL_CONCERN_PERIOD || scenario->year != 0)
        warn (warnings, 0, g_strdup_printf (_ ("In “%s”: %s"), scenario->title, problem->text));
    }
}

GArray *
pl_warnings_of_forces (const PlCampaign *campaign, const GPtrArray *armies)
{
  GArray *warnings = g_array_new (FALSE, FALSE, sizeof (PlWarning));

  g_array_set_clear_func (warnings, clear_warning);
  if (pl_rule_set_of (campaign)->has_figures)
    warn_of_crews (campaign, warnings);
  else
    warn_of_limits (campaign, armies, warnings);

  warn_of_types (campaign, warnings);

  return warnings;
}

GArray *
pl_warnings_of_campaign (const PlCampaign *campaign, const GPtrArray *armies)
{
  GArray *warnings = pl_warnings_of_forces (campaign, armies);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (pl_itinerary_stage (campaign, pl_campaign_scenario (campaign, i)->id) <= PL_STAGE_READY)
      warn_of_scenario (campaign, pl_campaign_scenario (campaign, i), warnings);

  return warnings;
}
