/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-itinerary.h"

const char *
pl_itinerary_next (const PlCampaign *campaign, const PlBattle *battle)
{
  const char *id = battle->setting.scenario->id;
  const PlBattle *kept = NULL;
  const PlEntry *entry;

  if (!battle->accepted)
    return NULL;

  for (guint i = 0; (entry = pl_ledger_next (campaign->ledger, 0, &i)) != NULL;)
    if (entry->battle == battle->number)
      kept = pl_campaign_find_numbered_battle (campaign, entry->other);

  return kept != NULL && pl_course_links (campaign->course, id, kept->setting.scenario->id)
             ? g_intern_string (kept->setting.scenario->id)
             : pl_course_sequel (campaign->course, id, pl_battle_result (battle))->next;
}

const PlFinale *
pl_itinerary_finale (const PlCampaign *campaign)
{
  const PlFinale *finale = NULL;

  for (guint i = 0; finale == NULL && i < campaign->battles->len; i++)
    finale = pl_course_find_finale (campaign->course,
                                    pl_itinerary_next (campaign, pl_campaign_battle (campaign, i)));

  return finale;
}

static gboolean
is_ready (const PlCampaign *campaign, const char *id)
{
  if (pl_campaign_find_battle (campaign, id) != NULL)
    return FALSE;

  for (guint i = 0; i < campaign->battles->len; i++)
    if (g_strcmp0 (pl_itinerary_next (campaign, pl_campaign_battle (campaign, i)), id) == 0)
      return TRUE;

  return !pl_course_links (campaign->course, NULL, id);
}

PlScenario *
pl_itinerary_first_ready (const PlCampaign *campaign)
{
  if (pl_itinerary_finale (campaign) != NULL)
    return NULL;

  for (guint i = 0; i < campaign->scenarios->len; i++)
    if (is_ready (campaign, pl_campaign_scenario (campaign, i)->id))
      return pl_campaign_scenario (campaign, i);

  return NULL;
}

static gboolean
is_ahead (const PlCampaign *campaign, const char *id)
{
  for (guint i = 0; i < campaign->scenarios->len; i++)
    {
      const char *from = pl_campaign_scenario (campaign, i)->id;
      const PlBattle *battle = pl_campaign_find_battle (campaign, from);

      if ((battle != NULL ? !battle->accepted : is_ready (campaign, from))
          && pl_course_reaches (campaign->course, from, id))
        return TRUE;
    }

  return !pl_course_links (campaign->course, NULL, id);
}

PlStage
pl_itinerary_stage (const PlCampaign *campaign, const char *id)
{
  const PlBattle *battle = pl_campaign_find_battle (campaign, id);
  const PlFinale *finale;

  if (battle != NULL)
    return battle->accepted ? PL_STAGE_DONE : PL_STAGE_OPEN;

  finale = pl_itinerary_finale (campaign);
  if (finale != NULL)
    return g_str_equal (finale->id, id) ? PL_STAGE_DONE : PL_STAGE_PASSED;
  if (pl_course_find_finale (campaign->course, id) == NULL && is_ready (campaign, id))
    return PL_STAGE_READY;

  return is_ahead (campaign, id) ? PL_STAGE_AHEAD : PL_STAGE_PASSED;
}
