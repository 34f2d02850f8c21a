/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign that is accepted must survive being resumed, told, printed, played on and saved. */

#include "draw/pl-map-export.h"
#include "draw/print/pl-pages.h"
#include "narrate/pack/pl-pack.h"
#include "narrate/pl-campaign-report.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-log.h"
#include "narrate/pl-warnings.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "rules/pl-score.h"
#include "sim/pl-opponent.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "support/player.h"
#include "support/saved-copy.h"
#include "support/season.h"
#include "targets.h"

#define N_SEED_ORDERS 60
#define N_FURTHER_ORDERS 12

/* Drawing takes far longer than all the rest, so only one input in this many is drawn. */
#define DRAWING_RARITY 32

/* Leaves the battle in the middle of the last of its first orders that asked anything. */
static void
stop_short (Player *player)
{
  PlBattle *battle = player_battle (player);
  g_autoptr (PlRecord) last = NULL;
  PlRecord *waiting;

  do
    {
      g_clear_pointer (&last, pl_record_unref);
      last = pl_battle_pop (battle);
    }
  while (battle->records->len > N_SEED_ORDERS
         || (last->tape->len == 0 && battle->records->len > 1));

  waiting = pl_record_new (&last->order);
  waiting->unfinished = TRUE;
  for (guint i = 0; i + 1 < last->tape->len; i++)
    pl_record_add_answer (waiting, pl_record_answer (last, i));
  pl_battle_append (battle, waiting);
  pl_play_resume (player->rules, battle);
}

void
campaign_add_seeds (GPtrArray *seeds)
{
  static const char *const names[] = { PROVING_GROUND, PROVING_STREETS, "crossing", "gunners",
                                       "relief" };
  g_autoptr (PlCampaign) season = season_new (PL_PRESET_SEASONED);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (names); i++)
    {
      g_autoptr (Player) player = player_new (names[i / 2], i);

      player_fight (player, i % 2 == 0 ? PL_MODE_TABLE : PL_MODE_MAP);
      stop_short (player);
      g_ptr_array_add (seeds, pl_campaign_to_bytes (player->campaign));
    }

  season_begin (season, NULL);
  season_accept (season, PL_RESULT_FIRST_CLEAR);
  g_ptr_array_add (seeds, pl_campaign_to_bytes (season));
  season_begin (season, NULL);
  season_end (season, PL_RESULT_DRAW);
  g_ptr_array_add (seeds, pl_campaign_to_bytes (season));
}

static void
tell_battle (const PlCampaign *campaign, const PlBattle *battle)
{
  PlNarrator narrator = pl_narrator_make (campaign, battle);

  for (int viewer = PL_REFEREE; viewer <= PL_PUBLIC; viewer++)
    g_array_unref (pl_log_list (&narrator, viewer, 0));

  for (int viewer = PL_REFEREE; viewer < PL_N_SIDES; viewer++)
    {
      g_auto (PlView) view = pl_view_make (&battle->setting, battle->state, viewer);
      g_autoptr (GArray) duties = g_array_new (FALSE, FALSE, sizeof (PlDuty));
      PlOrderSet offers = narrator.rules->offers (&view);

      narrator.rules->list_duties (&view, duties);
      for (guint i = 0; i < duties->len; i++)
        g_free (pl_narrator_duty (&narrator, &g_array_index (duties, PlDuty, i)));

      for (int kind = 0; kind < narrator.rules->topics[PL_TOPIC_ORDER].n_terms; kind++)
        for (int i = 0; (offers & PL_ORDER_BIT (kind)) && i < view.state->n_stands; i++)
          if (view.state->stands[i].side == viewer)
            narrator.rules->can_act (&view, i, kind);

      pl_score_outcome (narrator.rules, &view);
    }
}

static void
print (const PlReport *report)
{
  g_autoptr (PlPages) pages = pl_pages_new (report, PL_PAPER_A4);

  g_assert_cmpint (pl_pages_count (pages), >, 0);
}

static void
tell_campaign (const PlCampaign *campaign, gboolean is_drawn)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autoptr (PlReport) report = pl_campaign_report_new (campaign);
  const PlScenario *current = pl_campaign_current_scenario (campaign);

  g_array_unref (pl_warnings_of_campaign (campaign, armies));
  g_free (pl_history_words_verdict (campaign));
  for (guint i = 0; i < campaign->scenarios->len; i++)
    g_free (pl_history_words_stage (campaign, pl_campaign_scenario (campaign, i)->id));
  g_string_free (pl_report_to_text (report), TRUE);
  if (is_drawn)
    print (report);

  if (current != NULL)
    {
      g_autoptr (PlDossier) dossier = pl_dossier_new (campaign, current, PL_REFEREE, NULL);
      g_autoptr (PlReport) pack = pl_pack_new (dossier, PL_ALL_SHEETS);

      if (is_drawn)
        print (pack);
    }
  if (current != NULL && is_drawn)
    g_bytes_unref (pl_map_export (campaign, current, PL_MAP_FORMAT_SVG, NULL));
}

/* The computer plays on the map. On the table the phases are only ended. */
static void
play_on (PlCampaign *campaign)
{
  const PlRuleSet *rules = pl_rule_set_of (campaign);
  g_autoptr (PlOpponent) opponent = pl_opponent_new ();

  for (int i = 0; i < N_FURTHER_ORDERS; i++)
    {
      PlBattle *battle = pl_campaign_edit_battle (campaign);
      const PlQuestion *question = pl_battle_question (battle);
      PlOrder order = pl_order_make (PL_ORDER_END_PHASE, battle->state->now.side);

      battle->by_computer[0] = battle->by_computer[1] = battle->state->mode == PL_MODE_MAP;

      if (question != NULL && question->n_options > 0)
        pl_play_answer (rules, battle,
                        &(PlAnswer){ PL_ANSWER_CHOICE, .option = question->options[0] });
      else if (question != NULL)
        pl_play_generate (rules, battle);
      else if (battle->by_computer[0] && i < N_FURTHER_ORDERS / 4)
        pl_opponent_step (opponent, campaign, FALSE);
      else if (pl_play_check (rules, battle, &order).reason == PL_REFUSAL_NONE)
        pl_play_order (rules, battle, &order, NULL);
    }
}

static void
go_on (const PlCampaign *opened)
{
  g_autoptr (PlCampaign) campaign = pl_campaign_copy (opened);

  if (pl_campaign_current_scenario (campaign) == NULL)
    return;

  if (pl_campaign_open_battle (campaign) == NULL)
    pl_engagement_begin (campaign, PL_MODE_TABLE,
                         (const PlDiceSource[]){ PL_DICE_GENERATED, PL_DICE_REAL }, 1);
  play_on (campaign);
  tell_battle (campaign, pl_campaign_open_battle (campaign));
  if (pl_state_is_over (pl_campaign_open_battle (campaign)->state))
    pl_aftermath_accept (campaign);

  pl_campaign_unref (saved_copy (campaign));
}

gboolean
campaign_run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCampaign) campaign = pl_campaign_from_bytes (input, &error);

  if (!target_check_verdict (campaign != NULL, error))
    return FALSE;

  for (guint i = 0; i < campaign->battles->len; i++)
    {
      PlBattle *battle = pl_campaign_battle (campaign, i);

      if (!battle->accepted)
        pl_play_resume (pl_rule_set_of (campaign), battle);
      if (battle != pl_campaign_open_battle (campaign))
        tell_battle (campaign, battle);
    }

  tell_campaign (campaign, g_bytes_hash (input) % DRAWING_RARITY == 0);
  go_on (campaign);
  if (pl_campaign_current_scenario (campaign) == NULL)
    pl_campaign_unref (saved_copy (campaign));

  return TRUE;
}
