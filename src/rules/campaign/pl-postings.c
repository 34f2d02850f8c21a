/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-postings.h"

#include "model/pl-element.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-standing.h"

static void
drop_the_deleted (PlCampaign *campaign)
{
  g_autoptr (PlLedger) old = campaign->ledger;
  PlElement element;

  campaign->ledger = pl_ledger_new ();
  for (guint i = 0; i < old->entries->len; i++)
    {
      const PlEntry *entry = pl_ledger_entry (old, i);

      if (entry->subject == 0 || pl_element_find (campaign->roster, entry->subject, &element))
        pl_ledger_append (campaign->ledger, entry);
    }
}

/* Returns the cause that this gives any change of level, or else @cause. */
static PlCause
record_stand (PlCampaign *campaign, const PlCampaign *before, const PlStand *stand, PlCause cause)
{
  const PlStand *earlier = pl_roster_find_stand (before->roster, stand->id);
  const PlStandType *type;

  if (earlier == NULL)
    {
      if (pl_ledger_find (campaign->ledger, PL_ENTRY_JOINED, stand->id, PL_NONE) == NULL)
        pl_ledger_append (campaign->ledger,
                          &(PlEntry){ PL_ENTRY_JOINED, 0, stand->id, PL_CAUSE_ROSTER });
      return PL_CAUSE_REPLACEMENTS;
    }

  type = pl_catalogue_get (before->catalogue, earlier->type);
  if (!g_str_equal (type->id, pl_catalogue_get (campaign->catalogue, stand->type)->id))
    pl_ledger_append (campaign->ledger,
                      &(PlEntry){ PL_ENTRY_EQUIPPED, 0, stand->id, .note = type->name,
                                  .points = pl_depot_price (type, earlier) });

  if (earlier->unit->id == stand->unit->id)
    return cause;

  pl_ledger_append (campaign->ledger,
                    &(PlEntry){ PL_ENTRY_MOVED, 0, stand->id, .note = earlier->unit->name,
                                .other = earlier->unit->id });

  return PL_CAUSE_TRANSFER;
}

void
pl_postings_record (PlCampaign *campaign, const PlCampaign *before)
{
  g_autoptr (GPtrArray) stands = NULL;
  PlCause cause = PL_CAUSE_ROSTER;

  drop_the_deleted (campaign);

  /* Until the first battle is over, the forces are still being made. */
  if (pl_campaign_battles_fought (campaign) > 0)
    stands = pl_element_list_all_stands (campaign->roster);
  for (guint i = 0; stands != NULL && i < stands->len; i++)
    cause = record_stand (campaign, before, g_ptr_array_index (stands, i), cause);

  pl_standing_note_changes (campaign, before, 0, cause);
}
