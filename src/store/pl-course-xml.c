/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <course>: the endings, and where each result leads. */

#include <glib/gi18n.h>

#include "store/pl-sections.h"

static void
id_attribute (PlXml *xml, const char *name, const char **id)
{
  g_autofree char *text = g_strdup (*id);

  pl_xml_id (xml, name, &text);
  if (pl_xml_is_reading (xml))
    *id = g_intern_string (text);
}

/* Returns NULL, having failed, unless the id is spelt as the scenario's is. */
static const PlScenario *
find_scenario (PlXml *xml, const PlCampaign *campaign, const char *id)
{
  int index = pl_campaign_find_scenario (campaign, id);

  if (index != PL_NONE && g_strcmp0 (pl_campaign_scenario (campaign, (guint) index)->id, id) == 0)
    return pl_campaign_scenario (campaign, (guint) index);

  pl_xml_fail (xml, _ ("there is no scenario “%s”"), id);

  return NULL;
}

static void
finale_xml (PlXml *xml, const PlCampaign *campaign, PlFinale *finale)
{
  id_attribute (xml, "id", &finale->id);
  if (pl_campaign_find_scenario (campaign, finale->id) != PL_NONE
      || pl_course_find_finale (campaign->course, finale->id) != finale)
    pl_xml_fail (xml, _ ("the id “%s” is used twice"), finale->id);

  pl_xml_string (xml, "title", &finale->title);
  pl_xml_optional_int (xml, "winner", &finale->winner, 1, PL_MAX_ID);
  if (finale->winner != 0 && pl_roster_find_side (campaign->roster, finale->winner) == NULL)
    pl_xml_fail (xml, _ ("side %d is not in the roster"), finale->winner);
  pl_xml_text (xml, "summary", &finale->text);
}

static void
sequel_xml (PlXml *xml, const PlCampaign *campaign, const PlScenario *scenario, PlSequel *sequel)
{
  static const char *const points[PL_N_SIDES] = { "first-points", "second-points" };
  static const char *const units[PL_N_SIDES] = { "first-unit", "second-unit" };

  if (pl_xml_has (xml, "next", sequel->next != NULL))
    {
      id_attribute (xml, "next", &sequel->next);
      if (pl_course_find_finale (campaign->course, sequel->next) == NULL
          && find_scenario (xml, campaign, sequel->next) != NULL
          && pl_course_reaches (campaign->course, sequel->next, scenario->id))
        pl_xml_fail (xml, _ ("“%s” leads back to itself"), scenario->id);
    }

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      pl_xml_optional_int (xml, points[side], &sequel->points[side], 0, PL_MAX_REPLACEMENT_POINTS);
      pl_xml_optional_int (xml, units[side], &sequel->units[side], 1, PL_MAX_ID);
      if (sequel->units[side] != 0
          && !pl_roster_side_has_unit (campaign->roster, scenario->forces[side].side,
                                       sequel->units[side]))
        pl_xml_fail (xml, _ ("unit %d is not on this side"), sequel->units[side]);
    }
}

/* Each element covers a run of results that have the same sequel. */
static void
fork_xml (PlXml *xml, const PlCampaign *campaign, PlFork *fork)
{
  const PlScenario *scenario;

  id_attribute (xml, "scenario", &fork->scenario);
  scenario = find_scenario (xml, campaign, fork->scenario);
  if (pl_course_sequel (campaign->course, fork->scenario, 0) != fork->sequels)
    pl_xml_fail (xml, _ ("the id “%s” is used twice"), fork->scenario);

  for (int first = 0, last = 0;
       scenario != NULL && pl_xml_enter (xml, "sequel", first < PL_N_RESULTS);
       first = last + 1, pl_xml_leave (xml))
    {
      last = first;
      while (last + 1 < PL_N_RESULTS
             && pl_sequel_equal (&fork->sequels[first], &fork->sequels[last + 1]))
        last++;

      pl_xml_term (xml, "from", &pl_results, &first);
      pl_xml_term (xml, "to", &pl_results, &last);
      if (last < first)
        pl_xml_fail (xml, _ ("“from” comes after “to”"));
      sequel_xml (xml, campaign, scenario, &fork->sequels[first]);
      for (int result = first + 1; pl_xml_is_reading (xml) && result <= last; result++)
        fork->sequels[result] = fork->sequels[first];
    }
}

void
pl_course_xml (PlXml *xml, PlCampaign *campaign)
{
  PlCourse *course = campaign->course;
  PlFinale *finale;
  PlFork *fork;

  if (!pl_xml_enter (xml, "course",
                     course->forks->len > 0 || course->finales->len > 0 || course->is_open_ended
                         || campaign->focus != NULL))
    return;

  pl_xml_flag (xml, "open-ended", &course->is_open_ended);
  if (pl_xml_has (xml, "focus", campaign->focus != NULL))
    {
      id_attribute (xml, "focus", &campaign->focus);
      find_scenario (xml, campaign, campaign->focus);
    }

  for (guint i = 0; (finale = pl_array_xml (xml, "ending", course->finales, i)) != NULL;
       i++, pl_xml_leave (xml))
    finale_xml (xml, campaign, finale);
  for (guint i = 0; (fork = pl_array_xml (xml, "fork", course->forks, i)) != NULL;
       i++, pl_xml_leave (xml))
    fork_xml (xml, campaign, fork);
  pl_xml_leave (xml);
}
