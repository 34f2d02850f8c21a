/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-standing.h"

#include "model/pl-element.h"

/* §5.2: the level that a stand attains with its first battle behind it. */
static PlQuality
normal_level (const PlStand *stand)
{
  return stand->is_reservist ? MIN (stand->quality, PL_QUALITY_AVERAGE) : stand->quality;
}

static PlQuality
first_level (const PlCampaign *campaign, const PlStand *stand)
{
  gboolean is_raw = stand->is_untried || !stand->unit->side->is_blooded;

  if (is_raw && (stand->is_reservist || stand->quality == PL_QUALITY_GREEN))
    return PL_QUALITY_GREEN;
  if (is_raw && (stand->is_untried || campaign->policy.has_untried_penalty))
    return stand->quality - 1;

  return normal_level (stand);
}

/* Whether @side has fought a battle that was begun once a repair was under way. */
static gboolean
has_missed_a_battle (const PlLedger *ledger, PlId side, int due, guint n_entries)
{
  const PlEntry *entry;

  for (guint i = 0; (entry = pl_ledger_next (ledger, side, &i)) != NULL;)
    if (entry->kind == PL_ENTRY_RESULT && entry->battle >= due
        && pl_ledger_index_of (ledger, entry) < n_entries)
      return TRUE;

  return FALSE;
}

static gboolean
is_awaited (const PlCampaign *campaign, const PlUnit *unit, guint n_entries)
{
  const PlEntry *arrival = pl_ledger_find (campaign->ledger, PL_ENTRY_ARRIVED, unit->id, PL_NONE);

  if (arrival != NULL)
    return pl_ledger_index_of (campaign->ledger, arrival) >= n_entries;

  return pl_course_grants (campaign->course, unit->id);
}

static void
add_service (PlStanding *self, const PlEntry *entry)
{
  self->kills += entry->service.kills;
  self->checks += entry->service.checks;
  self->battles += entry->service.has_fought;
  self->is_tried |= entry->service.has_fought;
  self->is_short = entry->is_short;

  /* A correction can lose a stand that went on to fight. Only the referee brings it back. */
  if (!pl_standing_is_lost (*self))
    self->condition = entry->condition;
  if (entry->service.has_fought)
    {
      self->level = entry->level;
      self->experience = entry->experience;
    }
}

static void
add_ruling (PlStanding *self, const PlEntry *entry)
{
  if (entry->ruled & PL_RULED_LEVEL)
    {
      self->experience = entry->level == self->level ? self->experience : 0;
      self->level = entry->level;
      self->is_tried = TRUE;
    }
  if (entry->ruled & PL_RULED_CONDITION)
    self->condition = entry->condition;
  if (entry->ruled & PL_RULED_EXPERIENCE)
    self->experience = entry->experience;
  if (entry->ruled & PL_RULED_MISSILES)
    self->is_short = entry->is_short;
}

static PlStanding
add_up (const PlCampaign *campaign, const PlStand *stand, guint n_entries)
{
  const PlLedger *ledger = campaign->ledger;
  PlStanding self = { .level = first_level (campaign, stand) };
  const PlEntry *entry;
  int due = 0;

  for (guint i = 0; (entry = pl_ledger_next (ledger, stand->id, &i)) != NULL
                    && pl_ledger_index_of (ledger, entry) < n_entries;)
    {
      if (entry->kind == PL_ENTRY_SERVICE)
        add_service (&self, entry);
      else if (entry->kind == PL_ENTRY_RULING)
        add_ruling (&self, entry);
      due = MAX (due, entry->due);
    }

  if (self.condition == PL_CONDITION_REPAIRING
      && has_missed_a_battle (ledger, stand->unit->side->id, due, n_entries))
    self.condition = PL_CONDITION_READY;
  self.quality = self.level;

  return self;
}

PlStanding
pl_standing_after (const PlCampaign *campaign, const PlStand *stand, guint n_entries)
{
  PlStanding self = add_up (campaign, stand, n_entries);

  if (self.battles == 0 && pl_standing_is_fit (self)
      && is_awaited (campaign, stand->unit, n_entries))
    self.condition = PL_CONDITION_AWAITED;

  return self;
}

/* The mean of the stands that it has left, with a half rounded down. */
static PlQuality
unit_level (const PlCampaign *campaign, const PlUnit *unit)
{
  int sum = 0;
  int count = 0;

  for (guint i = 0; i < unit->stands->len; i++)
    {
      PlStanding standing = add_up (campaign, g_ptr_array_index (unit->stands, i), G_MAXUINT);

      if (!pl_standing_is_lost (standing))
        {
          sum += (int) standing.level;
          count++;
        }
    }

  return count > 0 ? (PlQuality) ((2 * sum + count - 1) / (2 * count)) : PL_QUALITY_GREEN;
}

PlStanding
pl_standing_of (const PlCampaign *campaign, const PlStand *stand)
{
  PlStanding self = pl_standing_alone (campaign, stand);

  if (campaign->policy.is_by_unit && !pl_standing_is_lost (self))
    self.quality = unit_level (campaign, stand->unit);

  return self;
}

void
pl_standing_advance (const PlCampaign *campaign, const PlPolicy *policy, PlEntry *service)
{
  const PlStand *stand = pl_roster_find_stand (campaign->roster, service->subject);
  PlStanding before = add_up (campaign, stand, G_MAXUINT);

  service->level = before.level;
  service->experience = before.experience;
  service->cause = PL_CAUSE_NONE;
  if (!service->service.has_fought || pl_condition_is_lost (service->condition))
    return;

  if (!before.is_tried && normal_level (stand) > before.level)
    {
      service->level = normal_level (stand);
      service->cause = PL_CAUSE_BLOODED;
    }

  if (service->service.has_routed)
    {
      service->level -= service->level > PL_QUALITY_GREEN;
      service->experience = 0;
      service->cause = PL_CAUSE_ROUTED;
    }
  else if (policy->has_experience && service->level < PL_QUALITY_ELITE)
    {
      service->experience = MIN (service->experience + service->service.gain, PL_MAX_EXPERIENCE);
      if (service->experience >= policy->thresholds[service->level])
        {
          service->experience -= policy->thresholds[service->level++];
          service->cause = PL_CAUSE_PROMOTED;
        }
    }
}

gboolean
pl_standing_has_fought (const PlCampaign *campaign, const PlStand *stand)
{
  for (guint i = 0; i < campaign->battles->len; i++)
    if (pl_state_find (pl_campaign_battle (campaign, i)->opening, stand->id) != PL_NONE)
      return TRUE;

  return FALSE;
}

void
pl_standing_note_changes (PlCampaign *campaign, const PlCampaign *before, int battle, PlCause cause)
{
  g_autoptr (GPtrArray) stands = NULL;

  if (campaign->ledger->entries->len == 0)
    return;

  stands = pl_element_list_all_stands (campaign->roster);
  for (guint i = 0; i < stands->len; i++)
    {
      const PlStand *stand = g_ptr_array_index (stands, i);
      const PlStand *earlier = pl_roster_find_stand (before->roster, stand->id);
      const PlEntry *service =
          pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE, stand->id, battle);
      PlEntry entry = { PL_ENTRY_LEVEL, battle, stand->id, cause };
      PlStanding now = pl_standing_of (campaign, stand);

      if (earlier == NULL || pl_standing_is_lost (now))
        continue;

      entry.from = pl_standing_of (before, earlier).quality;
      entry.level = now.quality;
      if (service != NULL && service->cause != PL_CAUSE_NONE
          && (service->cause == PL_CAUSE_ROUTED) == (entry.level < entry.from))
        entry.cause = service->cause;
      if (entry.level != entry.from)
        pl_ledger_append (campaign->ledger, &entry);
    }
}
