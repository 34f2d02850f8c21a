/* SPDX-License-Identifier: GPL-3.0-or-later */

/* odds and resolve. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "base/pl-error.h"
#include "cli/pl-attack-options.h"
#include "cli/pl-pool-odds.h"
#include "narrate/pl-fire-words.h"
#include "narrate/pl-narrator.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-duel.h"
#include "rules/pl-play.h"

/* Before the options are parsed. */
static gboolean
has_form (const PlCommand *command, const char *form)
{
  return g_strcmp0 (command->words[g_strcmp0 (command->words[1], "--json") == 0 ? 2 : 1], form)
         == 0;
}

static void
add_chance (PlCommand *command, const char *key, double chance)
{
  json_builder_add_double_value (json_builder_set_member_name (command->builder, key), chance);
}

static void
describe_shelling (GString *text, const PlBattle *battle, const PlForecast *forecast)
{
  const PlVictim *victim = &forecast->victims[0];
  g_autofree char *weight = pl_fire_words_weight (battle->setting.scenario, &forecast->weight);
  g_autofree char *effect = pl_fire_words_effect (victim->effect, victim->needs);

  if (forecast->weight.index > 0)
    g_string_append_printf (text, "%s: %s\n", weight, effect);
  else
    g_string_append_printf (text, _ ("Artillery: 1 die, %d+\n"), victim->needs);
}

static gboolean
odds_of_attack (PlCommand *command, GError **error)
{
  PlOrder order;
  g_autoptr (PlBattle) battle = pl_attack_options_stage (command, NULL, &order, error);
  g_autofree char *odds = NULL;
  PlForecast forecast;

  if (battle == NULL)
    return FALSE;

  pl_play_forecast (&pl_fft2, battle, &order, &forecast);

  for (int i = 0; i < forecast.n_rolls; i++)
    {
      const PlRoll *roll = &forecast.rolls[i].roll;
      g_autofree char *dice = pl_narrator_roll (&pl_fft2, roll);
      g_autofree char *working = pl_narrator_working (&(PlNarrator){ &pl_fft2, battle }, roll);

      g_string_append_printf (command->text, "%s: %s (%s)\n",
                              pl_phrase_label (&pl_fft2, PL_TOPIC_ROLL, roll->purpose), dice,
                              working);
    }

  if (forecast.n_victims > 0)
    {
      describe_shelling (command->text, battle, &forecast);
      forecast.odds = forecast.victims[0].odds;
    }

  odds = pl_words_odds (&forecast.odds);
  g_string_append_printf (command->text, "%s\n", odds);
  add_chance (command, "destroyed", forecast.odds.destroyed);
  add_chance (command, "removed", forecast.odds.removed);
  add_chance (command, "pinned", forecast.odds.pinned);
  add_chance (command, "unharmed", forecast.odds.unharmed);

  return TRUE;
}

gboolean
pl_command_odds (PlCommand *command, GError **error)
{
  if (has_form (command, "firefight"))
    return pl_pool_odds_of_firefight (command, error);

  return (has_form (command, "reaction") ? pl_pool_odds_of_reaction : odds_of_attack) (command,
                                                                                       error);
}

static void
list_steps (PlCommand *command, const PlBattle *battle)
{
  pl_command_keep_json_english (command);
  pl_command_begin_array (command, "steps");

  for (guint i = 0; i < battle->records->len; i++)
    {
      const PlRecord *record = pl_battle_record (battle, i);

      for (guint j = 0; j < record->events->len; j++)
        {
          const PlEvent *event = pl_record_event (record, j);
          g_autofree char *step =
              event->stand != PL_NONE
                  ? pl_narrator_event (&(PlNarrator){ &pl_fft2, battle }, record, event)
                  : NULL;

          if (step != NULL)
            {
              json_builder_add_string_value (command->builder, step);
              g_string_append_printf (command->text, "%s\n", step);
            }
        }
    }

  json_builder_end_array (command->builder);
}

gboolean
pl_command_resolve (PlCommand *command, GError **error)
{
  static const char *const fates[] = {
    [PL_FATE_DESTROYED] = "destroyed",
    [PL_FATE_REMOVED] = "removed",
    [PL_FATE_PINNED] = "pinned",
    [PL_FATE_UNHARMED] = "unharmed",
  };
  g_autofree char *dice = NULL;
  const GOptionEntry entry = { "dice", 0,
                               0,      G_OPTION_ARG_STRING,
                               &dice,  N_ ("Every face, in the order that they are rolled"),
                               "3,5,6" };
  PlOrder order;
  g_autoptr (PlBattle) battle = NULL;
  g_autoptr (GBytes) faces = NULL;
  const PlQuestion *question;
  gsize used;

  if (has_form (command, "firefight") || has_form (command, "reaction"))
    return pl_command_fail_usage (_ ("Only “odds” takes a firefight or a reaction."), error);

  battle = pl_attack_options_stage (command, &entry, &order, error);

  if (battle == NULL)
    return FALSE;

  if (dice == NULL)
    return pl_command_fail_usage (_ ("Give the faces with --dice."), error);

  faces = pl_faces_parse (dice, PL_D6, error);
  if (faces == NULL)
    return FALSE;

  used = pl_duel_fight (battle, &order, faces);
  question = pl_battle_question (battle);

  if (question != NULL)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_NOTATION,
                   _ ("Too few faces: “%s” takes %d, and the list has %d left."),
                   pl_phrase_label (&pl_fft2, PL_TOPIC_ROLL, question->roll.purpose),
                   question->roll.dice.total, (int) (g_bytes_get_size (faces) - used));
      return FALSE;
    }

  if (used < g_bytes_get_size (faces))
    {
      g_set_error (error, PL_ERROR, PL_ERROR_NOTATION,
                   _ ("Too many faces: the attack takes %d, and the list has %d."), (int) used,
                   (int) g_bytes_get_size (faces));
      return FALSE;
    }

  pl_command_add_string (command, "outcome", fates[pl_duel_fate (battle)]);
  list_steps (command, battle);
  g_string_append_printf (command->text, _ ("Outcome: %s\n"), fates[pl_duel_fate (battle)]);

  return TRUE;
}
