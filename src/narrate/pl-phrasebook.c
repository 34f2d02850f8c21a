/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-phrasebook.h"

#include <glib/gi18n.h>

static const PlPhrase common_refusals[PL_N_COMMON_REFUSALS] = {
  [PL_REFUSAL_NONE] = { N_ ("That is allowed") },
  [PL_REFUSAL_OVER] = { N_ ("The battle is over") },
  [PL_REFUSAL_WAITING] = { N_ ("Answer the open question first") },
  [PL_REFUSAL_NOT_ON_OFFER] = { N_ ("That is not part of this way of playing") },
  [PL_REFUSAL_NOT_LATER] = { N_ ("Choose a moment that is still to come") },
  [PL_REFUSAL_INCOMPLETE] = { N_ ("Choose who is to act, and on what") },
  [PL_REFUSAL_OUT_OF_PLAY] = { N_ ("{stand} is no longer in play") },
  [PL_REFUSAL_NO_ROOM] = { N_ ("There are too many markers on the table") },
};

const PlPhrasebook *
pl_phrasebook_for (const PlRuleSet *rules)
{
  g_assert (g_str_equal (rules->id, "fft2"));

  return &pl_fft2_phrasebook;
}

const PlPhrase *
pl_phrase (const PlRuleSet *rules, PlTopic topic, int term)
{
  const PlPhraseList *list = &pl_phrasebook_for (rules)->topics[topic];

  g_assert (term >= 0 && term < list->n_phrases);

  return topic == PL_TOPIC_REFUSAL && term < PL_N_COMMON_REFUSALS ? &common_refusals[term]
                                                                  : &list->phrases[term];
}

const char *
pl_phrase_label (const PlRuleSet *rules, PlTopic topic, int term)
{
  return _ (pl_phrase (rules, topic, term)->label);
}

const char *
pl_phrase_text (const PlRuleSet *rules, PlTopic topic, int term)
{
  return _ (pl_phrase (rules, topic, term)->text);
}
