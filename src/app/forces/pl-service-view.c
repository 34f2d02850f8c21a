/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-service-view.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "app/widgets/pl-trend-view.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-service-record.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-standing.h"

static gboolean
is_in_a_scenario (const PlCampaign *campaign, const PlStand *stand)
{
  for (guint i = 0; i < campaign->scenarios->len; i++)
    for (int side = 0; side < PL_N_SIDES; side++)
      {
        const PlScenario *scenario = pl_campaign_scenario (campaign, i);

        if (pl_scenario_find_placement (scenario, side, stand->id) != NULL
            || (!pl_campaign_has_begun (campaign, i)
                && pl_call_up_find (campaign, scenario, side, stand->unit) != NULL))
          return TRUE;
      }

  return FALSE;
}

/* Takes @chapters. */
static void
append_chapters (GtkListBox *list, GArray *chapters)
{
  for (guint i = 0; i < chapters->len; i++)
    gtk_list_box_append (list,
                         GTK_WIDGET (pl_row_new (g_array_index (chapters, PlChapter, i).title,
                                                 g_array_index (chapters, PlChapter, i).detail)));
  g_array_unref (chapters);
}

static void
append_stand (GtkListBox *list, const PlCampaign *campaign, const PlStand *stand)
{
  PlStanding now = pl_standing_of (campaign, stand);
  g_autofree char *career = pl_history_words_career (now.battles, now.kills);
  g_autofree char *present = pl_service_record_present (campaign, stand);

  gtk_list_box_append (list, GTK_WIDGET (pl_row_new (
                                 now.battles > 0 ? career : _ ("Has not seen a battle"), present)));
  append_chapters (list, pl_service_record_of_stand (campaign, stand));
  if (now.battles == 0 && pl_standing_is_fit (now) && campaign->scenarios->len > 0
      && !is_in_a_scenario (campaign, stand))
    gtk_list_box_append (list, GTK_WIDGET (pl_row_new (_ ("Is in none of the scenarios"), NULL)));
}

static void
append_unit (GtkListBox *list, const PlCampaign *campaign, const PlUnit *unit)
{
  PlCareer sum = pl_annals_sum_up_unit (campaign, unit);
  g_autofree char *career = pl_history_words_career (sum.battles, sum.kills);

  gtk_list_box_append (
      list, GTK_WIDGET (pl_row_new (sum.battles > 0 ? career : _ ("Has not seen a battle"), NULL)));
  append_chapters (list, pl_service_record_of_unit (campaign, unit));
}

void
pl_service_view_append (GtkBox *box, const PlCampaign *campaign, const PlElement *element)
{
  if (element->tier == PL_TIER_STAND)
    append_stand (pl_section_append (box, _ ("Service Record")), campaign, element->stand);
  else if (element->tier == PL_TIER_UNIT)
    append_unit (pl_section_append (box, _ ("Service Record")), campaign, element->unit);

  if (element->tier != PL_TIER_STAND && pl_campaign_battles_fought (campaign) > 0)
    gtk_box_append (box, pl_trend_view_new (campaign, element, GTK_ORIENTATION_VERTICAL));
  if (campaign->scenarios->len > 0
      && (element->stand != NULL || (element->unit != NULL && element->unit->stands->len > 0)))
    gtk_box_append (box, pl_action_button_new (_ ("Referee’s Ruling…"), "forces.rule", NULL));
}
