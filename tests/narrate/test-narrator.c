/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/fof/pl-fof.h"
#include "support/game.h"

static void
test_every_term_has_its_words (gconstpointer data)
{
  const PlRuleSet *rules = data;

  for (PlTopic topic = 0; topic < PL_N_TOPICS; topic++)
    {
      int n_terms =
          topic == PL_TOPIC_MARKER ? rules->n_shown_markers : rules->topics[topic].n_terms;

      g_assert_cmpint (pl_phrasebook_for (rules)->topics[topic].n_phrases, ==, n_terms);
      for (int term = topic == PL_TOPIC_ORDER ? PL_N_COMMON_ORDERS : 0; term < n_terms; term++)
        g_assert_nonnull (pl_phrase (rules, topic, term)->label);
    }
}

static void
test_a_working_cites_its_sections (void)
{
  g_autoptr (Game) game = game_new ();
  g_autofree char *working = NULL;
  PlForecast forecast;

  game_piece (game, game_add (game, BLUE, "m1a1"))->quality = PL_QUALITY_VETERAN;
  game_add (game, RED, "t-80u");
  game_start (game, PL_MODE_TABLE, PL_FFT2_PHASE_FIRE);
  forecast = game_forecast (game, game_shot (game, 0, 1, PL_NONE));
  working = pl_narrator_working (&(PlNarrator){ &pl_fft2, game->battle }, &forecast.rolls[0].roll);

  g_assert_cmpstr (
      working, ==,
      "rate of fire\u00a03, veteran\u00a0+1\u00a0§5.2; effective range\u00a04+\u00a0§13.4.1, veteran\u00a0+1\u00a0§5.2");
}

static void
test_chances_never_round_to_a_certainty (void)
{
  static const struct
  {
    double chance;
    const char *text;
  } cases[] = { { 0, "0%" }, { 0.001, "<1%" }, { 0.666, "67%" }, { 0.999, ">99%" }, { 1, "100%" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = pl_words_chance (cases[i].chance);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/narrate/every-term-has-its-words/fft2", &pl_fft2,
                        test_every_term_has_its_words);
  g_test_add_data_func ("/narrate/every-term-has-its-words/fof", &pl_fof,
                        test_every_term_has_its_words);
  g_test_add_func ("/narrate/a-working-cites-its-sections", test_a_working_cites_its_sections);
  g_test_add_func ("/narrate/chances-never-round-to-a-certainty",
                   test_chances_never_round_to_a_certainty);

  return g_test_run ();
}
