/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/campaign/pl-annals.h"

#include "model/pl-itinerary.h"
#include "rules/campaign/pl-standing.h"

GPtrArray *
pl_annals_list_battles (const PlCampaign *campaign)
{
  GPtrArray *battles = g_ptr_array_new ();
  int last = 0;

  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    {
      const PlEntry *entry = pl_ledger_entry (campaign->ledger, i);

      if (entry->kind == PL_ENTRY_RESULT && entry->battle != last)
        {
          last = entry->battle;
          g_ptr_array_add (battles, pl_campaign_find_numbered_battle (campaign, last));
        }
    }

  return battles;
}

PlCareer
pl_annals_sum_up_unit (const PlCampaign *campaign, const PlUnit *unit)
{
  PlCareer career = { 0 };

  for (guint i = 0; i < campaign->battles->len; i++)
    {
      const PlBattle *battle = pl_campaign_battle (campaign, i);
      gboolean has_fought = FALSE;

      for (int j = 0; battle->accepted && j < battle->state->n_stands; j++)
        if (battle->state->stands[j].unit == unit->id)
          {
            const PlEntry *entry = pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE,
                                                   battle->state->stands[j].id, battle->number);

            has_fought |= entry->service.has_fought;
            career.kills += entry->service.kills;
          }
      career.battles += has_fought;
    }

  return career;
}

/* Returns whether the side or player took part. */
static gboolean
count_stands (PlTally *self, const PlCampaign *campaign, const PlBattle *battle, int side)
{
  gboolean took_part = self->player == NULL;

  for (int i = 0; i < battle->state->n_stands; i++)
    {
      const PlStandState *stand = &battle->state->stands[i];
      const PlEntry *entry =
          stand->side == side
              ? pl_ledger_find (campaign->ledger, PL_ENTRY_SERVICE, stand->id, battle->number)
              : NULL;

      if (entry == NULL || (self->player != NULL && g_strcmp0 (entry->note, self->player) != 0))
        continue;

      took_part = TRUE;
      self->kills += entry->service.kills;
      self->losses += pl_condition_is_lost (entry->condition);
    }

  return took_part;
}

static void
count_battle (PlTally *self, const PlCampaign *campaign, const PlBattle *battle)
{
  PlOutcome outcome = pl_battle_outcome (battle);
  int side = battle->setting.scenario->forces[1].side == self->side->id;

  if (!battle->accepted || battle->setting.scenario->forces[side].side != self->side->id
      || !count_stands (self, campaign, battle, side))
    return;

  self->won += outcome.winner == side;
  self->drawn += outcome.winner == PL_NONE;
  self->lost += outcome.winner == pl_enemy_of (side);
  if (outcome.winner != pl_enemy_of (side))
    self->score += 1 + (int) outcome.grade;
}

static void
add_tally (GArray *tallies, const PlCampaign *campaign, const PlSide *side, const char *player)
{
  PlTally tally = { side, player };
  guint place = 0;

  for (guint i = 0; i < campaign->battles->len; i++)
    count_battle (&tally, campaign, pl_campaign_battle (campaign, i));

  while (place < tallies->len && g_array_index (tallies, PlTally, place).score >= tally.score)
    place++;
  g_array_insert_val (tallies, place, tally);
}

GArray *
pl_annals_rank_sides (const PlCampaign *campaign)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (PlTally));

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    add_tally (tallies, campaign, g_ptr_array_index (campaign->roster->sides, i), NULL);

  return tallies;
}

GArray *
pl_annals_rank_players (const PlCampaign *campaign)
{
  GArray *tallies = g_array_new (FALSE, FALSE, sizeof (PlTally));

  for (guint i = 0; i < campaign->roster->sides->len; i++)
    {
      const PlSide *side = g_ptr_array_index (campaign->roster->sides, i);

      for (guint j = 0; j < side->players->len; j++)
        add_tally (tallies, campaign, side, g_ptr_array_index (side->players, j));
    }

  return tallies;
}

const PlSide *
pl_annals_find_winner (const PlCampaign *campaign)
{
  const PlFinale *finale = pl_itinerary_finale (campaign);
  g_autoptr (GArray) tallies = pl_annals_rank_sides (campaign);
  const PlTally *ranks = (const PlTally *) (gpointer) tallies->data;

  if (finale != NULL && finale->winner != 0)
    return pl_roster_find_side (campaign->roster, finale->winner);

  return tallies->len > 1 && ranks[0].score > ranks[1].score ? ranks[0].side : NULL;
}

/* The first entry of this kind about @stand, after the first @n_entries. */
static const PlEntry *
find_later (const PlCampaign *campaign, PlEntryKind kind, const PlStand *stand, guint n_entries)
{
  const PlEntry *entry;

  for (guint i = 0; (entry = pl_ledger_next (campaign->ledger, stand->id, &i)) != NULL;)
    if (entry->kind == kind && pl_ledger_index_of (campaign->ledger, entry) >= n_entries)
      return entry;

  return NULL;
}

const PlUnit *
pl_annals_find_unit (const PlCampaign *campaign, const PlStand *stand, guint n_entries)
{
  const PlEntry *move = find_later (campaign, PL_ENTRY_MOVED, stand, n_entries);

  if (find_later (campaign, PL_ENTRY_JOINED, stand, n_entries) != NULL)
    return NULL;

  return move != NULL ? pl_roster_find_unit (campaign->roster, move->other) : stand->unit;
}

static gboolean
was_in (const PlCampaign *campaign, const PlStand *stand, const PlElement *element, guint n_entries)
{
  const PlUnit *unit;

  if (element->tier == PL_TIER_SIDE)
    return find_later (campaign, PL_ENTRY_JOINED, stand, n_entries) == NULL;

  unit = pl_annals_find_unit (campaign, stand, n_entries);

  return unit != NULL
         && (element->unit != NULL ? unit == element->unit : unit->formation == element->formation);
}

static PlCensus
count_heads (const PlCampaign *campaign,
             const GPtrArray *stands,
             const PlElement *element,
             int battle,
             guint n_entries)
{
  PlCensus census = { battle };

  for (guint i = 0; i < stands->len; i++)
    {
      PlStanding standing;

      if (!was_in (campaign, g_ptr_array_index (stands, i), element, n_entries))
        continue;

      standing = pl_standing_after (campaign, g_ptr_array_index (stands, i), n_entries);
      if (standing.condition == PL_CONDITION_READY || standing.condition == PL_CONDITION_REPAIRING)
        {
          census.n_stands++;
          census.level += standing.level;
        }
    }
  census.level /= MAX (census.n_stands, 1);

  return census;
}

GArray *
pl_annals_take_census (const PlCampaign *campaign, const PlElement *element)
{
  const PlLedger *ledger = campaign->ledger;
  g_autoptr (GPtrArray) battles = pl_annals_list_battles (campaign);
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();
  GArray *series = g_array_new (FALSE, FALSE, sizeof (PlCensus));
  PlElement side = pl_element_of_side (element->side);
  guint end = battles->len > 0 ? pl_ledger_find_start (
                  ledger, ((const PlBattle *) g_ptr_array_index (battles, 0))->number)
                               : ledger->entries->len;
  PlCensus census;

  pl_element_gather_stands (&side, stands);
  for (guint i = 0; i <= battles->len; i++)
    {
      if (i > 0)
        end = pl_ledger_find_end (ledger,
                                  ((const PlBattle *) g_ptr_array_index (battles, i - 1))->number);
      census = count_heads (campaign, stands, element, (int) i, end);
      g_array_append_val (series, census);
    }

  if (end < ledger->entries->len)
    {
      census = count_heads (campaign, stands, element, PL_NONE, G_MAXUINT);
      g_array_append_val (series, census);
    }

  return series;
}

static int
compare_honours (gconstpointer a, gconstpointer b, gpointer campaign)
{
  PlStanding first = pl_standing_alone (campaign, *(const PlStand *const *) a);
  PlStanding second = pl_standing_alone (campaign, *(const PlStand *const *) b);

  return first.kills != second.kills ? second.kills - first.kills : second.checks - first.checks;
}

GPtrArray *
pl_annals_list_honours (const PlCampaign *campaign, guint most)
{
  g_autoptr (GPtrArray) stands = pl_element_list_all_stands (campaign->roster);
  GPtrArray *honours = g_ptr_array_new ();

  for (guint i = 0; i < stands->len; i++)
    {
      PlStanding standing = pl_standing_alone (campaign, g_ptr_array_index (stands, i));

      if (standing.kills + standing.checks > 0)
        g_ptr_array_add (honours, g_ptr_array_index (stands, i));
    }

  g_ptr_array_sort_with_data (honours, compare_honours, (gpointer) campaign);
  g_ptr_array_set_size (honours, (int) MIN (honours->len, most));

  return honours;
}
