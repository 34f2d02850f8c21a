/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-battle-report.h"

#include <glib/gi18n.h>

#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-key-moments.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"
#include "rules/pl-score.h"

static const PlEntry *
find_service (const PlReport *report, const PlBattle *battle, int stand)
{
  return pl_ledger_find (report->campaign->ledger, PL_ENTRY_SERVICE,
                         battle->state->stands[stand].id, battle->number);
}

static void
add_score (PlReport *report, const PlNarrator *narrator)
{
  const PlScenario *scenario = narrator->battle->setting.scenario;
  const PlState *state = narrator->battle->state;

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (_ ("Score")));
  pl_report_add_table (
      report, "lrr",
      (const char *[]){ "", pl_narrator_side (narrator, 0), pl_narrator_side (narrator, 1) });

  pl_report_add_cell (report, g_strdup (_ ("Enemy losses")));
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_report_add_cell (
        report, pl_words_half_points (pl_score_losses (narrator->rules, scenario, state, side)));

  for (guint i = 0; i < scenario->objectives->len; i++)
    {
      if (pl_scenario_objective (scenario, i)->goal == PL_GOAL_TARGET)
        continue;

      pl_report_add_cell (report, g_strdup (pl_scenario_objective (scenario, i)->name));
      for (int side = 0; side < PL_N_SIDES; side++)
        pl_report_add_figure (report, pl_score_objective (scenario, state, i, side));
    }

  pl_report_add_cell (report, g_strdup (_ ("In all")));
  for (int side = 0; side < PL_N_SIDES; side++)
    pl_report_add_cell (report, pl_words_half_points (state->outcome.half_points[side]));
}

static void
add_best_shot (PlReport *report, const PlNarrator *narrator, int side)
{
  const PlBattle *battle = narrator->battle;
  int best = PL_NONE;
  int most = 1;

  for (int i = 0; i < battle->state->n_stands; i++)
    if (battle->state->stands[i].side == side
        && find_service (report, battle, i)->service.kills > most)
      {
        best = i;
        most = find_service (report, battle, i)->service.kills;
      }

  if (best != PL_NONE)
    pl_report_add (report, PL_BLOCK_ITEM,
                   g_strdup_printf (ngettext ("%s of %s did most for %s, with %d kill.",
                                              "%s of %s did most for %s, with %d kills.", most),
                                    pl_narrator_stand (narrator, best),
                                    pl_narrator_unit (narrator, best),
                                    pl_narrator_side (narrator, side), most));
}

/* Drops the heading that was just added, if nothing has come under it. */
static void
end_section (PlReport *report)
{
  if (pl_report_block (report, report->blocks->len - 1)->kind == PL_BLOCK_HEADING)
    g_array_remove_index (report->blocks, report->blocks->len - 1);
}

static void
add_moments (PlReport *report, const PlNarrator *narrator)
{
  g_autoptr (GArray) moments = pl_key_moments_list (report->campaign, narrator->battle);

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (_ ("Key Moments")));
  for (guint i = 0; i < moments->len; i++)
    {
      const PlKeyMoment *moment = &g_array_index (moments, PlKeyMoment, i);

      pl_report_add (report, PL_BLOCK_ITEM,
                     g_strdup_printf (_ ("Turn %d. %s"), moment->turn, moment->text));
    }
  for (int side = 0; side < PL_N_SIDES; side++)
    add_best_shot (report, narrator, side);
  end_section (report);
}

static void
add_unit (PlReport *report, const PlNarrator *narrator, int first)
{
  const PlState *state = narrator->battle->state;
  const char *player = find_service (report, narrator->battle, first)->note;
  GString *lost = g_string_new (NULL);
  int fates[PL_STATUS_UNSEEN + 1] = { 0 };
  int kills = 0;

  for (int i = first; i < pl_state_unit_end (state, first); i++)
    {
      const PlEntry *service = find_service (report, narrator->battle, i);

      fates[service->service.fate]++;
      kills += service->service.kills;
      if (pl_condition_is_lost (service->condition))
        g_string_append_printf (lost, "%s%s", lost->len > 0 ? ", " : "",
                                pl_narrator_stand (narrator, i));
    }

  pl_report_add_cell (report, player != NULL ? g_strdup_printf (
                                  "%s (%s)", pl_narrator_unit (narrator, first), player)
                                             : g_strdup (pl_narrator_unit (narrator, first)));
  pl_report_add_figure (report, pl_state_unit_end (state, first) - first);
  pl_report_add_figure (report, kills);
  pl_report_add_figure (report, fates[PL_STATUS_DESTROYED] + fates[PL_STATUS_WOUNDED]);
  pl_report_add_figure (report, fates[PL_STATUS_REMOVED] + fates[PL_STATUS_CAPTURED]);
  pl_report_add_cell (report, lost->len > 0 ? g_strdup_printf (_ ("Gone for good: %s"), lost->str)
                                            : g_strdup (""));
  g_string_free (lost, TRUE);
}

static void
add_losses (PlReport *report, const PlNarrator *narrator, int side)
{
  const PlState *state = narrator->battle->state;

  pl_report_add (report, PL_BLOCK_HEADING,
                 g_strdup_printf (_ ("Losses: %s"), pl_narrator_side (narrator, side)));
  pl_report_add_table (
      report, "lrrrrl",
      (const char *[]){
          _ ("Unit"), pl_phrase_idiom (narrator->rules, N_ ("Stands")), _ ("Kills"),
          narrator->rules->has_figures ? _ ("Casualties")
                                       : pl_words_status (narrator->rules, PL_STATUS_DESTROYED),
          narrator->rules->has_figures ? _ ("Fled or taken")
                                       : pl_words_status (narrator->rules, PL_STATUS_REMOVED),
          "" });
  for (int first = 0; first < state->n_stands; first = pl_state_unit_end (state, first))
    if (state->stands[first].side == side)
      add_unit (report, narrator, first);
}

/* Returns NULL for an entry that is not worth a line. */
static char *
describe_entry (const PlCampaign *campaign, const PlEntry *entry)
{
  const PlStand *stand = pl_roster_find_stand (campaign->roster, entry->subject);

  if (entry->kind == PL_ENTRY_POINTS || entry->kind == PL_ENTRY_ARRIVED)
    return pl_history_words_grant (campaign, entry);
  if (entry->kind == PL_ENTRY_CORRECTED)
    return entry->note != NULL ? g_strdup_printf (_ ("Corrected afterwards: %s"), entry->note)
                               : g_strdup (_ ("Corrected afterwards"));
  if (entry->kind == PL_ENTRY_SERVICE && entry->condition == PL_CONDITION_REPAIRING)
    return g_strdup_printf ("%s · %s", stand->name,
                            pl_history_words_fate (pl_rule_set_of (campaign), entry));

  return NULL;
}

static gboolean
is_same_change (const PlEntry *a, const PlEntry *b)
{
  return a->kind == b->kind && a->battle == b->battle && a->from == b->from && a->level == b->level
         && a->cause == b->cause;
}

/* Everyone who changed level as @first did, and for the same cause, unless @told has them. */
static char *
describe_change (const PlCampaign *campaign, const PlEntry *first, GHashTable *told)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *change = pl_history_words_level (pl_rule_set_of (campaign), first);

  for (guint i = pl_ledger_index_of (campaign->ledger, first); i < campaign->ledger->entries->len;
       i++)
    {
      const PlEntry *entry = pl_ledger_entry (campaign->ledger, i);
      const PlStand *stand = is_same_change (first, entry)
                                 ? pl_roster_find_stand (campaign->roster, entry->subject)
                                 : NULL;
      const PlUnit *unit = stand != NULL && campaign->policy.is_by_unit
                               ? pl_annals_find_unit (campaign, stand, i)
                               : NULL;
      char *name = unit != NULL ? unit->name : stand != NULL ? stand->name : NULL;

      if (name != NULL && g_hash_table_add (told, name))
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }

  return names->len > 0 ? g_strdup_printf ("%s · %s", names->str, change) : NULL;
}

static void
add_aftermath (PlReport *report, const PlBattle *battle)
{
  const PlCampaign *campaign = report->campaign;
  const char *next = pl_itinerary_next (campaign, battle);
  g_autoptr (GHashTable) told = g_hash_table_new (NULL, NULL);

  pl_report_add (report, PL_BLOCK_HEADING, g_strdup (_ ("Aftermath")));
  for (guint i = 0; i < campaign->ledger->entries->len; i++)
    {
      const PlEntry *entry = pl_ledger_entry (campaign->ledger, i);
      char *line = entry->battle != battle->number ? NULL
                   : entry->kind == PL_ENTRY_LEVEL ? describe_change (campaign, entry, told)
                                                   : describe_entry (campaign, entry);

      if (line != NULL)
        pl_report_add (report, PL_BLOCK_ITEM, line);
    }

  if (next != NULL)
    pl_report_add (report, PL_BLOCK_ITEM,
                   g_strdup_printf (_ ("The campaign goes on to “%s”."),
                                    pl_campaign_title_of (campaign, next)));
  end_section (report);
}

static void
add_maps (PlReport *report, const PlBattle *battle)
{
  g_autoptr (PlState) state = pl_state_copy (battle->opening);
  gboolean has_started = FALSE;

  for (guint i = 0; i < battle->records->len; i++)
    for (guint j = 0; j < pl_battle_record (battle, i)->events->len; j++)
      {
        const PlEvent *event = pl_record_event (pl_battle_record (battle, i), j);
        gboolean is_playing = state->mode == PL_MODE_MAP && !pl_state_is_over (state);

        if (is_playing && !has_started && event->kind == PL_EVENT_PHASE && event->phase.phase > 0)
          {
            pl_report_add_map (report, PL_BLOCK_MAP, &battle->setting, pl_state_copy (state),
                               g_strdup (_ ("At the start")));
            has_started = TRUE;
          }
        if (is_playing
            && (event->kind == PL_EVENT_ENDED || event->kind == PL_EVENT_MODE
                || (has_started && event->kind == PL_EVENT_PHASE
                    && event->phase.turn > state->now.turn)))
          pl_report_add_map (report, PL_BLOCK_MAP, &battle->setting, pl_state_copy (state),
                             g_strdup_printf (_ ("After turn %d"), state->now.turn));
        pl_event_apply (event, state);
      }
}

static void
add_body (PlReport *report, const PlBattle *battle)
{
  const PlScenario *scenario = battle->setting.scenario;
  PlNarrator narrator = pl_narrator_make (report->campaign, battle);

  pl_report_add (report, PL_BLOCK_NOTE,
                 g_strdup_printf (_ ("After-action report · %s · %d"), report->campaign->title,
                                  battle->setting.year));
  pl_report_add (report, PL_BLOCK_LEAD, pl_narrator_result (&narrator));
  pl_report_add (report, PL_BLOCK_TEXT, g_strdup (scenario->briefing));
  add_score (report, &narrator);
  add_moments (report, &narrator);
  for (int side = 0; side < PL_N_SIDES; side++)
    add_losses (report, &narrator, side);
  add_aftermath (report, battle);
  add_maps (report, battle);
}

PlReport *
pl_battle_report_new (const PlCampaign *campaign, const PlBattle *battle)
{
  PlReport *report = pl_report_new (campaign, battle->setting.scenario->title);

  add_body (report, battle);

  return report;
}

void
pl_battle_report_append (PlReport *report, const PlBattle *battle)
{
  pl_report_add (report, PL_BLOCK_TITLE, g_strdup (battle->setting.scenario->title));
  add_body (report, battle);
}
