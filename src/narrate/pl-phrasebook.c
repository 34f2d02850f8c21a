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

static const PlPhrase common_options[PL_N_COMMON_OPTIONS] = {
  [PL_OPTION_CENTIMETRES] = { N_ ("Centimetre scale"),
                              N_ ("Each inch of the rules is a centimetre of the table, for very large battles") },
  [PL_OPTION_NO_MEASURING] = { N_ ("No pre-measuring"),
                               N_ ("Range and odds stay hidden until a shot is declared, and one out of range is wasted") },
  [PL_OPTION_LEVELS] = { N_ ("Levels"),
                         N_ ("A stand on a hill sees over what is lower (house rule)"),
                         .is_ruling = TRUE },
  [PL_OPTION_WIDE_EDGES] = { N_ ("Wide cover edges"),
                             N_ ("A stand up to ½″ inside cover counts as on its edge (house rule)"),
                             .is_ruling = TRUE },
};

static const PlPhrase common_tokens[PL_N_COMMON_TOKENS] = {
  [PL_TOKEN_NONE] = { N_ ("Nothing") },
  [PL_TOKEN_LABEL] = { N_ ("Marker") },
};

const PlPhrasebook *
pl_phrasebook_for (const PlRuleSet *rules)
{
  static const PlPhrasebook *const books[] = { &pl_fft2_phrasebook, &pl_fof_phrasebook };
  G_STATIC_ASSERT (G_N_ELEMENTS (books) == PL_N_RULE_SETS);

  return books[pl_rule_set_index (rules)];
}

const PlPhrase *
pl_phrase (const PlRuleSet *rules, PlTopic topic, int term)
{
  static const PlPhraseList common[PL_N_TOPICS] = {
    [PL_TOPIC_OPTION] = PL_PHRASE_LIST (common_options),
    [PL_TOPIC_TOKEN] = PL_PHRASE_LIST (common_tokens),
    [PL_TOPIC_REFUSAL] = PL_PHRASE_LIST (common_refusals)
  };
  const PlPhraseList *list = &pl_phrasebook_for (rules)->topics[topic];

  g_assert (term >= 0 && term < list->n_phrases);

  return term < common[topic].n_phrases ? &common[topic].phrases[term] : &list->phrases[term];
}

const char *
pl_phrase_label (const PlRuleSet *rules, PlTopic topic, int term)
{
  const PlPhrase *phrase = pl_phrase (rules, topic, term);

  return phrase->context != NULL ? g_dpgettext2 (NULL, phrase->context, phrase->label)
                                 : _ (phrase->label);
}

const char *
pl_phrase_text (const PlRuleSet *rules, PlTopic topic, int term)
{
  const char *text = pl_phrase (rules, topic, term)->text;

  return text != NULL ? _ (text) : NULL;
}

const char *
pl_phrase_idiom (const PlRuleSet *rules, const char *usual)
{
  const PlPhrasebook *book = pl_phrasebook_for (rules);

  for (int i = 0; i < book->idioms.count; i++)
    if (g_str_equal (book->idioms.all[i].usual, usual))
      return _ (book->idioms.all[i].own);

  return _ (usual);
}
