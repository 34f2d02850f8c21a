/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pl-command.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "document/pl-backups.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"

gboolean
pl_command_fail_usage (const char *message, GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);

  return FALSE;
}

gboolean
pl_command_fail_with_synopsis (const PlCommand *self, GError **error)
{
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Usage: phaseline-cli %s %s"),
               self->name, self->arguments);

  return FALSE;
}

gboolean
pl_command_parse (PlCommand *self,
                  const GOptionEntry *entries,
                  guint min_arguments,
                  guint max_arguments,
                  GError **error)
{
  const GOptionEntry common[] = {
    { "json", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, &self->json, N_ ("Print one JSON object") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (self->arguments);
  guint n_arguments;

  g_option_context_set_summary (context, self->summary);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &self->words, error))
    return FALSE;

  n_arguments = g_strv_length (self->words) - 1;
  if (n_arguments >= min_arguments && n_arguments <= max_arguments)
    return TRUE;

  return pl_command_fail_with_synopsis (self, error);
}

void
pl_command_keep_json_english (const PlCommand *self)
{
  if (!self->json)
    return;

  setlocale (LC_MESSAGES, "C");
  setlocale (LC_NUMERIC, "C");
}

PlCampaign *
pl_command_load_campaign (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_filename_display_name (path);
  PlCampaign *campaign = pl_campaign_load (file, error);

  if (campaign == NULL)
    g_prefix_error (error, "%s: ", name);

  return campaign;
}

gboolean
pl_command_read_conversion (
    const PlCommand *self, const char *path, GFile **input, GFile **output, GError **error)
{
  if (!g_strv_contains ((const char *const[]){ "import", "export", NULL }, self->words[1]))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("Give “%s import” or “%s export”."), self->name, self->name);
      return FALSE;
    }

  if (path == NULL)
    return pl_command_fail_usage (_ ("Give the file to write with -o."), error);

  *input = g_file_new_for_path (self->words[2]);
  *output = g_file_new_for_path (path);

  return !g_file_equal (*input, *output)
         || pl_command_fail_usage (_ ("The file to write is the one to read. Give another."),
                                   error);
}

char *
pl_command_make_title (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  char *dot;

  if (g_str_has_suffix (name, ".gz"))
    *strrchr (name, '.') = '\0';

  dot = strrchr (name, '.');
  if (dot != NULL && dot > name)
    *dot = '\0';

  return pl_text_tidy (name);
}

gboolean
pl_command_check_expendable (GFile *file, GError **error)
{
  g_autoptr (PlCampaign) old =
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
          ? pl_campaign_load (file, NULL)
          : NULL;

  if (old == NULL || old->battles->len == 0)
    return TRUE;

  g_set_error (
      error, PL_ERROR, PL_ERROR_REFUSED,
      _ ("That would replace “%s”, which has battles on record. Write to another file, or open it and import there."),
      old->title);

  return FALSE;
}

gboolean
pl_command_save_campaign (const PlCampaign *campaign, GFile *file, GError **error)
{
  g_autoptr (GError) trouble = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR
      && !pl_backups_add_as_is (file, &trouble))
    {
      g_autofree char *warning =
          g_strdup_printf (_ ("No backup could be made. %s"), trouble->message);

      fprintf (stderr, _ ("Warning: %s\n"), warning);
    }

  return pl_campaign_save (campaign, file, error);
}

gboolean
pl_command_has_suffix (const char *path, const char *suffix)
{
  g_autofree char *folded = g_ascii_strdown (path != NULL ? path : "", -1);

  return g_str_has_suffix (folded, suffix);
}

gboolean
pl_command_save_sheet (GBytes *sheet, GFile *file, GError **error)
{
  if (pl_command_has_suffix (g_file_peek_path (file), PL_FILE_SUFFIX))
    return pl_command_fail_usage (
        _ ("That is a campaign’s name. Give -o a name that ends in .csv."), error);

  return pl_file_replace (sheet, file, error);
}

gboolean
pl_command_read_term (
    const char *option, const char *text, const PlVocabulary *terms, int *value, GError **error)
{
  g_autofree char *known = pl_vocabulary_list (terms);

  if (text != NULL)
    *value = pl_vocabulary_find (terms, text);
  if (*value != PL_NONE)
    return TRUE;

  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, _ ("%s must be one of: %s"), option,
               known);

  return FALSE;
}

void
pl_command_add_string (PlCommand *self, const char *key, const char *value)
{
  json_builder_add_string_value (json_builder_set_member_name (self->builder, key), value);
}

void
pl_command_add_int (PlCommand *self, const char *key, int value)
{
  json_builder_add_int_value (json_builder_set_member_name (self->builder, key), value);
}

void
pl_command_begin_array (PlCommand *self, const char *key)
{
  json_builder_begin_array (json_builder_set_member_name (self->builder, key));
}

const PlScenario *
pl_command_find_scenario (const PlCampaign *campaign, const char *id, GError **error)
{
  int n_scenarios = (int) campaign->scenarios->len;
  const PlScenario *current = pl_campaign_current_scenario (campaign);
  int index = id != NULL        ? pl_campaign_find_scenario (campaign, id)
              : current != NULL ? pl_campaign_find_scenario (campaign, current->id)
                                : n_scenarios - 1;
  g_autoptr (GString) known = g_string_new (NULL);

  if (index != PL_NONE)
    return pl_campaign_scenario (campaign, (guint) index);

  for (guint i = 0; i < campaign->scenarios->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            pl_campaign_scenario (campaign, i)->id);

  if (n_scenarios == 0)
    g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND, _ ("“%s” has no scenarios."),
                 campaign->title);
  else
    g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND,
                 _ ("There is no scenario “%s”. The scenarios are: %s."), id, known->str);

  return NULL;
}
