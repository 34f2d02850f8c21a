/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole campaigns played at random, through the rule-set interface alone.
 *
 * PHASELINE_SOAK=100-499 also plays every seed from the first number to the second. */

#include "narrate/pl-narrator.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-engagement.h"
#include "store/pl-campaign-file.h"
#include "support/player.h"
#include "support/saved-copy.h"

#define MAX_TERMS 128

/* A change to the rules shifts every later roll, so the seeds go on until all has been reached. */
#define MAX_SEEDS 400

/* What play has come to so far. */
typedef struct
{
  const PlRuleSet *rules;
  gboolean terms[PL_N_TOPICS][MAX_TERMS];
  gboolean events[MAX_TERMS];
  gboolean answers[MAX_TERMS];
  gboolean endings[MAX_TERMS];
  PlOrderSet offered[PL_MODE_RESULT_ONLY];
  PlOrderSet given[PL_MODE_RESULT_ONLY];
  gboolean has_waypoints, has_covered, has_declared;
  guint n_battles, n_orders, n_events;
} Tally;

/* A battle on the map takes several times as long as one on the table. */
static PlMode
mode_for (guint32 seed)
{
  return seed % 3 == 0 ? PL_MODE_MAP : PL_MODE_TABLE;
}

static void
tally_event (Tally *self, const PlEvent *event)
{
  self->n_events++;
  self->events[event->kind] = TRUE;

  if (event->kind == PL_EVENT_ROLLED)
    self->terms[PL_TOPIC_ROLL][event->rolled.roll.purpose] = TRUE;
  else if (event->kind == PL_EVENT_NOTE)
    self->terms[PL_TOPIC_NOTE][event->note.note] = TRUE;
  else if (event->kind == PL_EVENT_RESULT)
    self->terms[PL_TOPIC_RESULT][event->result] = TRUE;
  else if (event->kind == PL_EVENT_ATTACKED)
    self->terms[PL_TOPIC_WEAPON][event->attacked.weapon] = TRUE;
  else if (event->kind == PL_EVENT_TOKEN)
    self->terms[PL_TOPIC_TOKEN][event->token.is.kind] = TRUE;
  else if (event->kind == PL_EVENT_PHASE)
    self->terms[PL_TOPIC_PHASE][event->phase.phase] = TRUE;
  else if (event->kind == PL_EVENT_ENDED)
    self->endings[event->ended.ending] = TRUE;
}

static void
tally_record (Tally *self, const PlRecord *record, PlMode mode)
{
  const PlOrder *order = &record->order;

  self->n_orders++;
  self->terms[PL_TOPIC_ORDER][order->kind] = TRUE;
  self->given[mode] |= PL_ORDER_BIT (order->kind);
  self->has_waypoints |= order->n_waypoints > 0;
  self->has_covered |= order->n_covered > 0;
  self->has_declared |= order->n_declared > 0;

  for (int i = 0; i < PL_MAX_FIELDS; i++)
    self->terms[PL_TOPIC_FIELD][i] |= order->facts[i] != PL_NONE;

  for (guint i = 0; i < record->tape->len; i++)
    {
      const PlAnswer *answer = pl_record_answer (record, i);

      self->answers[answer->kind] = TRUE;
      if (answer->kind == PL_ANSWER_CHOICE)
        {
          self->terms[PL_TOPIC_ROLL][answer->tag.purpose] = TRUE;
          self->terms[PL_TOPIC_CHOICE][answer->option.choice] = TRUE;
        }
    }

  for (guint i = 0; i < record->events->len; i++)
    tally_event (self, pl_record_event (record, i));
}

static void
list_unreached (GString *list, const char *what, const PlVocabulary *all, const gboolean *reached)
{
  g_assert_cmpint (all->n_terms, <=, MAX_TERMS);

  for (int i = 0; i < all->n_terms; i++)
    if (!reached[i])
      g_string_append_printf (list, "%s:%s ", what, pl_vocabulary_name (all, i));
}

/* Empty once everything has been reached. */
static char *
describe_gaps (const Tally *self)
{
  static const char *const topics[PL_N_TOPICS] = {
    [PL_TOPIC_PHASE] = "phase",   [PL_TOPIC_ORDER] = "order", [PL_TOPIC_FIELD] = "field",
    [PL_TOPIC_WEAPON] = "weapon", [PL_TOPIC_ROLL] = "roll",   [PL_TOPIC_CHOICE] = "choice",
    [PL_TOPIC_RESULT] = "result", [PL_TOPIC_NOTE] = "note",   [PL_TOPIC_TOKEN] = "token",
  };
  const PlVocabulary *orders = &self->rules->topics[PL_TOPIC_ORDER];
  GString *gaps = g_string_new (NULL);

  for (PlTopic topic = 0; topic < PL_N_TOPICS; topic++)
    if (topics[topic] != NULL)
      list_unreached (gaps, topics[topic], &self->rules->topics[topic], self->terms[topic]);

  list_unreached (gaps, "event", &pl_event_kinds, self->events);
  list_unreached (gaps, "answer", &pl_answer_kinds, self->answers);
  list_unreached (gaps, "ending", &pl_endings, self->endings);

  for (int mode = 0; mode < PL_MODE_RESULT_ONLY; mode++)
    for (int kind = 0; kind < orders->n_terms; kind++)
      if (self->offered[mode] & ~self->given[mode] & PL_ORDER_BIT (kind))
        g_string_append_printf (gaps, "%s:%s ", pl_vocabulary_name (&pl_modes, mode),
                                pl_vocabulary_name (orders, kind));

  return g_string_free (gaps, FALSE);
}

static void
assert_is_filled_in (char *text)
{
  if (text != NULL && strchr (text, '{') != NULL)
    g_error ("A placeholder is left in “%s”", text);
  g_free (text);
}

static void
assert_can_be_told (const PlCampaign *campaign, const PlBattle *battle)
{
  PlNarrator narrator = pl_narrator_make (campaign, battle);

  for (guint i = 0; i < battle->records->len; i++)
    {
      const PlRecord *record = pl_battle_record (battle, i);

      for (guint j = 0; j < record->events->len; j++)
        {
          const PlEvent *event = pl_record_event (record, j);

          assert_is_filled_in (pl_narrator_event (&narrator, record, event));
          if (event->kind == PL_EVENT_ROLLED)
            assert_is_filled_in (pl_narrator_working (&narrator, &event->rolled.roll));
        }
    }
}

static void
assert_survives_a_file (const PlCampaign *campaign)
{
  g_autoptr (PlCampaign) loaded = saved_copy (campaign);

  for (guint i = 0; i < campaign->battles->len; i++)
    {
      const PlBattle *before = g_ptr_array_index (campaign->battles, i);
      const PlBattle *after = g_ptr_array_index (loaded->battles, i);

      g_assert_true (pl_state_equal (before->state, after->state));
    }
}

static void
play_campaign (Tally *tally, const char *campaign, guint32 seed)
{
  g_autoptr (Player) player = player_new (campaign, seed);
  PlMode mode = mode_for (seed);

  g_test_message ("%s, seed %u", campaign, seed);
  player->meddles = seed % 4 >= 2;
  player->cuts_short = seed % 5 == 4;

  while (pl_campaign_current_scenario (player->campaign) != NULL)
    {
      player_fight (player, mode);
      assert_can_be_told (player->campaign, player_battle (player));
      for (guint i = 0; i < player_battle (player)->records->len; i++)
        tally_record (tally, pl_battle_record (player_battle (player), i), mode);
      tally->n_battles++;
      pl_aftermath_accept (player->campaign);
    }

  assert_survives_a_file (player->campaign);
  tally->rules = player->rules;
  tally->offered[mode] |= player->offered;
}

static void
report (const Tally *tally)
{
  g_test_message ("%u battles, %u orders, %u events", tally->n_battles, tally->n_orders,
                  tally->n_events);
}

static void
test_the_examples_always_end (void)
{
  Tally tally = { 0 };

  /* The second is on the map, and has its battles cut short. */
  play_campaign (&tally, "starter", 2);
  play_campaign (&tally, "starter", 9);
  for (guint32 seed = 0; seed < 4; seed++)
    {
      play_campaign (&tally, "crossing", seed);
      play_campaign (&tally, "blocks", seed);
      play_campaign (&tally, "relief", seed);
    }

  report (&tally);
}

/* The example has the variant on, and the player leaves three options in four as they are. */
static void
test_battles_under_the_artillery_variant_end (void)
{
  Tally tally = { 0 };

  for (guint32 seed = 1; seed <= 4; seed++)
    play_campaign (&tally, "gunners", seed);

  g_assert_true (tally.terms[PL_TOPIC_TOKEN]
                            [pl_vocabulary_find (&tally.rules->topics[PL_TOPIC_TOKEN], "falling")]);
  report (&tally);
}

static void
test_every_order_and_event_is_reached (gconstpointer ground)
{
  Tally tally = { .endings[PL_ENDING_NONE] = TRUE };
  g_autofree char *gaps = NULL;

  for (guint32 seed = 0; seed < MAX_SEEDS && g_strcmp0 (gaps, "") != 0; seed++)
    {
      play_campaign (&tally, ground, seed);
      g_free (gaps);
      gaps = describe_gaps (&tally);
      g_test_message ("Still to reach: %.200s", gaps);
    }

  report (&tally);
  g_assert_cmpstr (gaps, ==, "");
  g_assert_true (tally.has_waypoints && tally.has_covered
                 && (tally.has_declared || tally.rules->has_figures));
}

/* Returns the number of questions. */
static int
assert_reloading_changes_nothing (const char *ground, guint32 seed)
{
  g_autoptr (Player) straight = player_new (ground, seed);
  g_autoptr (Player) stopping = player_new (ground, seed);
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) actual = NULL;

  g_test_message ("reloading, seed %u", seed);
  straight->meddles = stopping->meddles = seed % 4 >= 2;
  stopping->reloads = TRUE;
  player_fight (straight, mode_for (seed));
  player_fight (stopping, mode_for (seed));

  expected = pl_campaign_to_bytes (straight->campaign);
  actual = pl_campaign_to_bytes (stopping->campaign);
  g_assert_true (g_bytes_equal (expected, actual));
  g_assert_true (pl_state_equal (player_battle (straight)->state, player_battle (stopping)->state));

  return stopping->n_questions;
}

static void
test_reloading_at_every_question_changes_nothing (gconstpointer ground)
{
  int n_questions = 0;

  for (guint32 seed = 101; seed < 103 || n_questions < 100; seed++)
    n_questions += assert_reloading_changes_nothing (ground, seed);
}

static void
test_undo_to_the_start_restores_the_opening (gconstpointer ground)
{
  for (guint32 seed = 200; seed < 204; seed++)
    {
      g_autoptr (Player) player = player_new (ground, seed);
      g_autoptr (PlState) opening = NULL;

      player_fight (player, mode_for (seed));
      opening = pl_engagement_muster (player->campaign, player_battle (player)->setting.scenario,
                                      mode_for (seed));
      g_assert_false (pl_state_equal (player_battle (player)->state, opening));
      while (player_battle (player)->records->len > 0)
        pl_record_unref (pl_battle_pop (player_battle (player)));
      g_assert_true (pl_state_equal (player_battle (player)->state, opening));
    }
}

/* The periods have no common factor with those that choose a seed's way of playing. */
static void
test_soak (gconstpointer range)
{
  char *dash;
  guint32 first = g_ascii_strtoull (range, &dash, 10);
  guint32 last = *dash == '-' ? g_ascii_strtoull (dash + 1, NULL, 10) : first;
  Tally tally = { 0 };

  for (guint32 seed = first; seed <= last; seed++)
    {
      play_campaign (&tally, PROVING_GROUND, seed);
      play_campaign (&tally, PROVING_STREETS, seed);

      if (seed % 7 == 0)
        play_campaign (&tally, "crossing", seed);
      if (seed % 23 == 0)
        play_campaign (&tally, "starter", seed);
      if (seed % 31 == 0)
        assert_reloading_changes_nothing (seed % 2 == 0 ? PROVING_GROUND : PROVING_STREETS, seed);
    }

  report (&tally);
}

static void
add_for_each_rule_set (const char *name, GTestDataFunc test)
{
  static const char *const grounds[PL_N_RULE_SETS] = { PROVING_GROUND, PROVING_STREETS };

  for (int i = 0; i < PL_N_RULE_SETS; i++)
    {
      g_autofree char *path = g_strdup_printf ("/random-play/%s/%s", pl_rule_set_at (i)->id, name);

      g_test_add_data_func (path, grounds[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/random-play/the-examples-always-end", test_the_examples_always_end);
  g_test_add_func ("/random-play/battles-under-the-artillery-variant-end",
                   test_battles_under_the_artillery_variant_end);
  add_for_each_rule_set ("every-order-and-event-is-reached", test_every_order_and_event_is_reached);
  add_for_each_rule_set ("reloading-at-every-question-changes-nothing",
                         test_reloading_at_every_question_changes_nothing);
  add_for_each_rule_set ("undo-to-the-start-restores-the-opening",
                         test_undo_to_the_start_restores_the_opening);
  if (g_getenv ("PHASELINE_SOAK") != NULL)
    g_test_add_data_func ("/random-play/soak", g_getenv ("PHASELINE_SOAK"), test_soak);

  return g_test_run ();
}
