/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-aftermath.h"

#include "model/pl-element.h"
#include "model/pl-itinerary.h"
#include "rules/campaign/pl-depot.h"
#include "rules/campaign/pl-head-count.h"
#include "rules/campaign/pl-standing.h"

gboolean
pl_aftermath_is_correction (const PlCampaign *campaign, const PlBattle *battle)
{
  return pl_ledger_find (campaign->ledger, PL_ENTRY_RESULT,
                         battle->setting.scenario->forces[0].side, battle->number)
         != NULL;
}

const PlPolicy *
pl_aftermath_policy (const PlCampaign *campaign, const PlBattle *battle)
{
  return pl_aftermath_is_correction (campaign, battle) ? &battle->policy : &campaign->policy;
}

static void
add_service (PlCampaign *campaign, const PlPolicy *policy, PlEntry entry)
{
  pl_standing_advance (campaign, policy, &entry);
  pl_ledger_append (campaign->ledger, &entry);
}

static void
add_points (PlCampaign *campaign, const PlBattle *battle, int side, PlCause cause, gint64 points)
{
  if (points > 0)
    pl_ledger_append (campaign->ledger,
                      &(PlEntry){ PL_ENTRY_POINTS, battle->number,
                                  battle->setting.scenario->forces[side].side, cause,
                                  .points = (int) MIN (points, PL_MAX_REPLACEMENT_POINTS) });
}

static gint64
price_losses (const PlCampaign *campaign, const PlBattle *battle, const GArray *services, int side)
{
  gint64 points = 0;

  for (guint i = 0; i < services->len; i++)
    {
      const PlEntry *entry = &g_array_index (services, PlEntry, i);
      const PlStandState *state = &battle->state->stands[i];

      if (state->side == side && pl_condition_is_lost (entry->condition))
        points += pl_depot_price (pl_catalogue_get (campaign->catalogue, state->type),
                                  pl_roster_find_stand (campaign->roster, state->id));
    }

  return points;
}

typedef struct
{
  gint64 at_start, now;
} Worth;

/* What @stand was worth when the ledger @old had only @start entries. */
static int
price_at_the_time (const PlCampaign *campaign,
                   const PlStand *stand,
                   const PlLedger *old,
                   guint start)
{
  const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
  const PlEntry *entry;

  for (guint i = 0; (entry = pl_ledger_next (old, stand->id, &i)) != NULL;)
    if (pl_ledger_index_of (old, entry) >= start && entry->kind == PL_ENTRY_JOINED)
      return 0;
    else if (pl_ledger_index_of (old, entry) >= start && entry->kind == PL_ENTRY_EQUIPPED)
      return entry->points;

  return pl_depot_price (type, stand);
}

/* Points in hand count, or saving them up would earn more. */
static Worth
find_worth (const PlCampaign *campaign, const PlSide *side, const PlLedger *old, guint start)
{
  PlElement whole = pl_element_of_side (side);
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();
  Worth worth = { 0, pl_ledger_balance (campaign->ledger, side->id) };

  pl_element_gather_stands (&whole, stands);
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      int price = price_at_the_time (campaign, stand, old, start);
      PlCondition condition = pl_standing_alone (campaign, stand).condition;
      gboolean is_late =
          pl_ledger_find (campaign->ledger, PL_ENTRY_JOINED, stand->id, PL_NONE) != NULL;

      if (condition == PL_CONDITION_AWAITED)
        continue;
      worth.at_start += is_late ? 0 : price;
      worth.now += pl_condition_is_lost (condition) ? 0 : price;
    }

  return worth;
}

/* Sides are seldom the same size, so the weaker is the one with less left of what it had. */
static void
top_up (PlCampaign *campaign, const PlBattle *battle, const PlLedger *old)
{
  Worth worths[PL_N_SIDES];

  for (int side = 0; side < PL_N_SIDES; side++)
    worths[side] =
        find_worth (campaign, pl_campaign_side (campaign, battle->setting.scenario, side), old,
                    pl_ledger_find_start (old, battle->number));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      const Worth *enemy = &worths[pl_enemy_of (side)];
      gint64 par =
          worths[side].at_start * MIN (enemy->now, enemy->at_start) / MAX (enemy->at_start, 1);

      add_points (campaign, battle, side, PL_CAUSE_TOP_UP,
                  (par - worths[side].now) * battle->policy.top_up / 100);
    }
}

static void
add_grants (PlCampaign *campaign, const PlBattle *battle, const GArray *services)
{
  const PlSequel *sequel =
      pl_course_sequel (campaign->course, battle->setting.scenario->id, pl_battle_result (battle));

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      PlId unit = sequel->units[side];

      if (unit != 0 && pl_ledger_find (campaign->ledger, PL_ENTRY_ARRIVED, unit, PL_NONE) == NULL)
        pl_ledger_append (campaign->ledger, &(PlEntry){ PL_ENTRY_ARRIVED, battle->number, unit });
      add_points (campaign, battle, side, PL_CAUSE_GRANT, sequel->points[side]);
      add_points (campaign, battle, side, PL_CAUSE_REFUND,
                  price_losses (campaign, battle, services, side) * battle->policy.refund / 100);
    }
}

/* @old is the ledger as it was, which in a correction knows who commanded each stand at the time.
 */
static void
add_battle (PlCampaign *campaign, const PlBattle *battle, const PlLedger *old, int due)
{
  g_auto (PlHeadCount) count = pl_head_count_take (campaign, battle, &battle->policy);

  for (int side = 0; side < PL_N_SIDES; side++)
    pl_ledger_append (campaign->ledger,
                      &(PlEntry){ PL_ENTRY_RESULT, battle->number,
                                  battle->setting.scenario->forces[side].side, .due = due });

  for (guint i = 0; i < count.services->len; i++)
    {
      PlEntry entry = g_array_index (count.services, PlEntry, i);
      const PlEntry *first = pl_ledger_find (old, PL_ENTRY_SERVICE, entry.subject, battle->number);

      entry.due = entry.condition == PL_CONDITION_REPAIRING ? due : 0;
      entry.note = first != NULL ? first->note : entry.note;
      add_service (campaign, &battle->policy, entry);
    }

  add_grants (campaign, battle, count.services);
  if (battle->policy.top_up > 0)
    top_up (campaign, battle, old);
}

/* The levels at which stands went on to fight are history, so those entries stay as they are. */
static void
add_later_entries (PlCampaign *campaign, const PlLedger *old, int number)
{
  guint end = pl_ledger_find_end (old, number);

  for (guint i = pl_ledger_find_start (old, number); i < old->entries->len; i++)
    {
      const PlEntry *entry = pl_ledger_entry (old, i);

      if (i >= end && entry->kind == PL_ENTRY_SERVICE)
        add_service (campaign, &pl_campaign_find_numbered_battle (campaign, entry->battle)->policy,
                     *entry);
      else if (i >= end || entry->kind == PL_ENTRY_LEVEL)
        pl_ledger_append (campaign->ledger, entry);
    }
}

void
pl_aftermath_accept (PlCampaign *campaign)
{
  g_autoptr (PlCampaign) before = pl_campaign_copy (campaign);
  g_autoptr (PlLedger) old = campaign->ledger;
  PlBattle *battle = pl_campaign_edit_battle (campaign);
  guint start = pl_ledger_find_start (old, battle->number);

  g_assert (pl_state_is_over (battle->state));
  battle->policy = *pl_aftermath_policy (campaign, battle);
  battle->accepted = TRUE;
  campaign->focus = NULL;
  campaign->ledger = pl_ledger_copy (old, start);

  if (start < old->entries->len)
    {
      add_battle (campaign, battle, old, pl_ledger_entry (old, start)->due);
      add_later_entries (campaign, old, battle->number);
      return;
    }

  add_battle (campaign, battle, old, pl_campaign_next_number (campaign));
  pl_standing_note_changes (campaign, before, battle->number, PL_CAUSE_UNIT);
}

static void
reopen (PlCampaign *campaign, const PlBattle *battle)
{
  campaign->focus = g_intern_string (battle->setting.scenario->id);
  pl_campaign_edit_this_battle (campaign, battle)->accepted = FALSE;
}

void
pl_aftermath_begin_correction (PlCampaign *campaign, int number)
{
  reopen (campaign, pl_campaign_find_numbered_battle (campaign, number));
}

void
pl_aftermath_end_correction (PlCampaign *campaign,
                             const PlCampaign *before,
                             int number,
                             const char *note)
{
  const char *way = pl_itinerary_next (before, pl_campaign_find_numbered_battle (before, number));
  const PlBattle *sequel = way != NULL ? pl_campaign_find_battle (before, way) : NULL;

  pl_ledger_append (pl_campaign_edit_ledger (campaign),
                    &(PlEntry){ PL_ENTRY_CORRECTED, number, .note = note,
                                .other = sequel != NULL ? sequel->number : 0 });
  pl_standing_note_changes (campaign, before, 0, PL_CAUSE_CORRECTION);
  campaign->focus = before->focus;
}

const PlBattle *
pl_aftermath_find_last (const PlCampaign *campaign)
{
  const PlLedger *ledger = campaign->ledger;
  guint length = ledger->entries->len;
  int number = length > 0 ? pl_ledger_entry (ledger, length - 1)->battle : 0;

  return number != 0 && pl_ledger_find_end (ledger, number) == length
             ? pl_campaign_find_numbered_battle (campaign, number)
             : NULL;
}

void
pl_aftermath_undo (PlCampaign *campaign)
{
  const PlBattle *battle = pl_aftermath_find_last (campaign);
  g_autoptr (PlLedger) old = campaign->ledger;

  campaign->ledger = pl_ledger_copy (old, pl_ledger_find_start (old, battle->number));
  reopen (campaign, battle);
}
