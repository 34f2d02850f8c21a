/* SPDX-License-Identifier: GPL-3.0-or-later */

/* example, check, status and report. */

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "cli/pl-command.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-battle-report.h"
#include "narrate/pl-campaign-report.h"
#include "narrate/pl-history-words.h"
#include "narrate/pl-report.h"
#include "narrate/pl-warnings.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-annals.h"
#include "rules/campaign/pl-standing.h"
#include "rules/campaign/pl-strength.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

static void
list_examples (PlCommand *command)
{
  g_auto (GStrv) ids = pl_bundle_list_examples ();

  pl_command_begin_array (command, "examples");

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (PlCampaign) example = pl_bundle_load_example (ids[i], NULL);

      json_builder_begin_object (command->builder);
      pl_command_add_string (command, "id", ids[i]);
      pl_command_add_string (command, "title", example->title);
      pl_command_add_string (command, "rules", example->rules);
      json_builder_end_object (command->builder);
      g_string_append_printf (command->text, "%-12s %-6s %s\n", ids[i], example->rules,
                              example->title);
    }

  json_builder_end_array (command->builder);
}

gboolean
pl_command_example (PlCommand *command, GError **error)
{
  g_autofree char *path = NULL;
  const GOptionEntry entries[] = {
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &path,
      N_ ("Where to write the example"), N_ ("FILE") },
    { NULL },
  };
  g_autoptr (PlCampaign) example = NULL;
  g_autoptr (GFile) file = NULL;

  if (!pl_command_parse (command, entries, 0, 1, error))
    return FALSE;

  if ((command->words[1] == NULL) != (path == NULL))
    return pl_command_fail_usage (_ ("Give both an example’s id and -o FILE, or neither."), error);

  if (path == NULL)
    {
      list_examples (command);
      return TRUE;
    }

  example = pl_bundle_load_example (command->words[1], error);
  file = g_file_new_for_path (path);

  return example != NULL && pl_command_save_campaign (example, file, error);
}

static PlCampaign *
load_argument (PlCommand *command, GError **error)
{
  if (!pl_command_parse (command, NULL, 1, 1, error))
    return NULL;

  return pl_command_load_campaign (command->words[1], error);
}

gboolean
pl_command_check (PlCommand *command, GError **error)
{
  g_autoptr (PlCampaign) campaign = load_argument (command, error);
  g_autoptr (GPtrArray) armies = NULL;
  g_autoptr (GArray) warnings = NULL;

  if (campaign == NULL)
    return FALSE;

  pl_command_keep_json_english (command);
  armies = pl_bundle_load_armies (campaign->rules);
  warnings = pl_warnings_of_campaign (campaign, armies);
  pl_command_begin_array (command, "warnings");

  for (guint i = 0; i < warnings->len; i++)
    {
      const char *text = g_array_index (warnings, PlWarning, i).text;

      json_builder_add_string_value (command->builder, text);
      g_string_append_printf (command->text, _ ("Warning: %s\n"), text);
    }

  json_builder_end_array (command->builder);
  g_string_append_printf (command->text, _ ("“%s” is sound.\n"), campaign->title);

  return TRUE;
}

/* printf() would count bytes. */
static void
append_column (GString *text, const char *words, int width)
{
  g_string_append_printf (text, "%s%*s ", words, MAX (width - (int) g_utf8_strlen (words, -1), 0),
                          "");
}

static int
measure_names (const PlUnit *unit)
{
  int width = 6;

  for (guint i = 0; i < unit->stands->len; i++)
    width = MAX (width, (int) g_utf8_strlen (
                            ((const PlStand *) g_ptr_array_index (unit->stands, i))->name, -1));

  return width;
}

static void
describe_stand (PlCommand *command,
                const PlCampaign *campaign,
                const PlStand *stand,
                int name_width)
{
  const PlStandType *type = pl_catalogue_get (campaign->catalogue, stand->type);
  PlStanding standing = pl_standing_of (campaign, stand);

  json_builder_begin_object (command->builder);
  pl_command_add_int (command, "id", stand->id);
  pl_command_add_string (command, "name", stand->name);
  pl_command_add_string (command, "type", type->id);
  pl_command_add_string (command, "quality",
                         pl_vocabulary_name (&pl_qualities, (int) standing.quality));
  pl_command_add_string (command, "status",
                         pl_vocabulary_name (&pl_conditions, (int) standing.condition));
  pl_command_add_int (command, "battles", standing.battles);
  pl_command_add_int (command, "kills", standing.kills);
  pl_command_add_int (command, "experience", standing.experience);
  json_builder_end_object (command->builder);

  g_string_append (command->text, "    ");
  append_column (command->text, stand->name, name_width);
  append_column (command->text, type->name, 30);
  g_string_append_printf (command->text, "%s\n",
                          pl_history_words_standing (pl_rule_set_of (campaign), standing));
}

static void
describe_side (PlCommand *command, const PlCampaign *campaign, const PlSide *side)
{
  PlElement whole = pl_element_of_side (side);
  g_auto (PlStrength) strength = pl_strength_of (campaign, &whole);

  json_builder_begin_object (command->builder);
  pl_command_add_string (command, "name", side->name);
  pl_command_add_int (command, "points", strength.points);
  pl_command_add_int (command, "replacement_points",
                      pl_ledger_balance (campaign->ledger, side->id));
  pl_command_begin_array (command, "units");
  g_string_append_printf (command->text, "\n%s\n", side->name);

  for (guint i = 0; i < side->units->len; i++)
    {
      const PlUnit *unit = g_ptr_array_index (side->units, i);
      int name_width = measure_names (unit);

      json_builder_begin_object (command->builder);
      pl_command_add_string (command, "name", unit->name);
      pl_command_add_string (command, "formation",
                             unit->formation != NULL ? unit->formation->name : NULL);
      pl_command_add_string (command, "player", unit->player);
      pl_command_begin_array (command, "stands");
      g_string_append_printf (command->text, "  %s\n", unit->name);

      for (guint j = 0; j < unit->stands->len; j++)
        describe_stand (command, campaign, g_ptr_array_index (unit->stands, j), name_width);

      json_builder_end_object (json_builder_end_array (command->builder));
    }

  json_builder_end_object (json_builder_end_array (command->builder));
}

static void
describe_scenario (PlCommand *command, const PlCampaign *campaign, const PlScenario *scenario)
{
  static const char *const stages[] = { "ahead", "ready", "open", "fought", "passed" };
  g_autofree char *state = pl_history_words_stage (campaign, scenario->id);

  json_builder_begin_object (command->builder);
  pl_command_add_string (command, "id", scenario->id);
  pl_command_add_string (command, "title", scenario->title);
  pl_command_add_string (command, "stage", stages[pl_itinerary_stage (campaign, scenario->id)]);
  json_builder_end_object (command->builder);
  g_string_append_printf (command->text, "  %s: %s\n", scenario->title, state);
}

static void
describe_progress (PlCommand *command, const PlCampaign *campaign)
{
  gboolean is_finished = pl_campaign_is_finished (campaign);
  const PlSide *winner = is_finished ? pl_annals_find_winner (campaign) : NULL;
  g_autofree char *verdict = pl_history_words_verdict (campaign);

  pl_command_add_string (command, "title", campaign->title);
  pl_command_add_int (command, "battles_fought", pl_campaign_battles_fought (campaign));
  json_builder_add_boolean_value (json_builder_set_member_name (command->builder, "finished"),
                                  is_finished);
  pl_command_add_string (command, "winner", winner != NULL ? winner->name : NULL);
  g_string_append_printf (command->text, _ ("%s\nBattles fought: %d\n"), campaign->title,
                          pl_campaign_battles_fought (campaign));
  if (is_finished)
    g_string_append_printf (command->text, "%s\n", verdict);
}

gboolean
pl_command_status (PlCommand *command, GError **error)
{
  g_autoptr (PlCampaign) campaign = load_argument (command, error);

  if (campaign == NULL)
    return FALSE;

  describe_progress (command, campaign);
  pl_command_begin_array (command, "scenarios");
  for (guint i = 0; i < campaign->scenarios->len; i++)
    describe_scenario (command, campaign, pl_campaign_scenario (campaign, i));
  json_builder_end_array (command->builder);

  pl_command_begin_array (command, "sides");
  for (guint i = 0; i < campaign->roster->sides->len; i++)
    describe_side (command, campaign, g_ptr_array_index (campaign->roster->sides, i));
  json_builder_end_array (command->builder);

  return TRUE;
}
