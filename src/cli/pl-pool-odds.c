/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pl-pool-odds.h"

#include "narrate/pl-words.h"
#include "rules/fof/pl-fof.h"
#include "rules/fof/pl-reaction-test.h"
#include "store/pl-bundle.h"

#include <glib/gi18n.h>

#define MOST_MODIFIER 12

static int
find_pass (void)
{
  g_autoptr (PlCampaign) blank = pl_bundle_new_campaign ("", pl_fof.id, PL_USUAL_YEAR);

  return blank->tables->values[PL_VALUE_PASS].value;
}

/* Reads 7d8 or d8+1, in either case and with any spaces. */
static gboolean
read_dice (const char *text, PlHandful *dice, int *modifier)
{
  g_autoptr (GRegex) pattern =
      g_regex_new ("^\\s*(\\d{0,3})\\s*d\\s*(6|8|10|12)\\s*(?:([+-])\\s*(\\d{1,3}))?\\s*$",
                   G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;

  if (text == NULL || !g_regex_match (pattern, text, 0, &match))
    return FALSE;

  parts = g_match_info_fetch_all (match);
  *dice = (PlHandful){ *parts[1] != '\0' ? (int) g_ascii_strtoll (parts[1], NULL, 10) : 1,
                       (int) g_ascii_strtoll (parts[2], NULL, 10) };
  *modifier = parts[3] != NULL
                  ? (int) g_ascii_strtoll (parts[4], NULL, 10) * (*parts[3] == '-' ? -1 : 1)
                  : 0;

  return TRUE;
}

static gboolean
read_pool (const char *option, const char *text, PlHandful *pool, GError **error)
{
  int modifier = 0;

  if (read_dice (text, pool, &modifier) && modifier == 0 && pool->count <= PL_MAX_POOL)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s needs up to %d dice of d6, d8, d10 or d12, such as 7d8."), option,
               PL_MAX_POOL);

  return FALSE;
}

static gboolean
read_contender (const char *option, const char *text, PlTestDie *contender, GError **error)
{
  PlHandful die = { 0 };

  if (read_dice (text, &die, &contender->modifier) && die.count == 1
      && ABS (contender->modifier) <= MOST_MODIFIER)
    {
      contender->sides = die.sides;
      return TRUE;
    }

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s needs one d6, d8, d10 or d12, with any modifier, such as d8+1."), option);

  return FALSE;
}

gboolean
pl_pool_odds_of_firefight (PlCommand *command, GError **error)
{
  g_autofree char *firepower = NULL;
  g_autofree char *defence = NULL;
  int n_figures = 0;
  const GOptionEntry entries[] = {
    { "firepower", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &firepower,
      N_ ("The firer’s dice, after every modifier"), "7d8" },
    { "defence", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &defence,
      N_ ("The target’s dice, after every modifier"), "6d6" },
    { "figures", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT, &n_figures,
      N_ ("How many figures the target has"), "N" },
    { NULL },
  };
  double chances[PL_MAX_POOL + 1];
  PlHandful pools[2];

  if (!pl_command_parse (command, entries, 1, 1, error)
      || !read_pool ("--firepower", firepower, &pools[0], error)
      || !read_pool ("--defence", defence, &pools[1], error))
    return FALSE;

  if (n_figures < 1 || n_figures > PL_MAX_POOL)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--figures must be from 1 to %d."), PL_MAX_POOL);
      return FALSE;
    }

  pl_pool_odds (pools[0], pools[1], find_pass (), n_figures, chances);
  pl_command_begin_array (command, "casualties");

  for (int i = 0; i <= n_figures; i++)
    {
      g_autofree char *chance = pl_words_chance (chances[i]);

      json_builder_add_double_value (command->builder, chances[i]);
      g_string_append_printf (command->text,
                              ngettext ("%d casualty: %s\n", "%d casualties: %s\n", i), i, chance);
    }

  json_builder_end_array (command->builder);
  g_string_append (command->text, _ ("By Phaseline’s working rule for matching dice (§W8).\n"));

  return TRUE;
}

gboolean
pl_pool_odds_of_reaction (PlCommand *command, GError **error)
{
  g_autofree char *initiative = NULL;
  g_autofree char *reacting = NULL;
  const GOptionEntry entries[] = {
    { "initiative", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &initiative,
      N_ ("The die of the unit that has the initiative"), "d8+1" },
    { "reacting", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &reacting,
      N_ ("The die of the unit that reacts"), "d6" },
    { NULL },
  };
  g_autofree char *words = NULL;
  PlTestDie contenders[2];
  double chance;

  if (!pl_command_parse (command, entries, 1, 1, error)
      || !read_contender ("--initiative", initiative, &contenders[0], error)
      || !read_contender ("--reacting", reacting, &contenders[1], error))
    return FALSE;

  chance = pl_reaction_test_chance (contenders[0], contenders[1], find_pass ());
  words = pl_words_chance (chance);
  json_builder_add_double_value (
      json_builder_set_member_name (command->builder, "initiative_first"), chance);
  g_string_printf (
      command->text,
      _ ("The unit with the initiative goes first: %s\nBy Phaseline’s working rule for reaction tests (§W5).\n"),
      words);

  return TRUE;
}
