/* SPDX-License-Identifier: GPL-3.0-or-later */

/* roster import and roster export. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/pl-command.h"
#include "document/pl-type-library.h"
#include "rules/pl-rule-set.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"
#include "store/pl-roster-sheet.h"
#include "store/pl-sheet.h"

static PlCampaign *
read_under (const char *rules, GBytes *sheet, int year, char **remark, GError **error)
{
  g_autoptr (PlCatalogue) library = pl_type_library_load (rules, error);

  return library != NULL ? pl_roster_sheet_read (sheet, library, year, remark, error) : NULL;
}

/* Under the first rule set that suits the sheet. If none does, the error is that of the one which
 * found the fewest faults. */
static PlCampaign *
read_under_any (GBytes *sheet, int year, char **remark, GError **error)
{
  g_autoptr (GError) nearest = NULL;

  for (int i = 0; i < PL_N_RULE_SETS; i++)
    {
      g_autoptr (GError) faults = NULL;
      PlCampaign *campaign;

      g_clear_pointer (remark, g_free);
      campaign = read_under (pl_rule_set_at (i)->id, sheet, year, remark, &faults);
      if (campaign != NULL)
        return campaign;

      if (nearest == NULL || pl_sheet_count_faults (faults) < pl_sheet_count_faults (nearest))
        {
          g_clear_error (&nearest);
          nearest = g_steal_pointer (&faults);
        }
    }

  g_propagate_error (error, g_steal_pointer (&nearest));

  return NULL;
}

static gboolean
import (
    PlCommand *command, GFile *input, const char *rules, int year, GFile *output, GError **error)
{
  g_autofree char *title = pl_command_make_title (command->words[2]);
  g_autofree char *name = g_filename_display_name (command->words[2]);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PlCampaign) campaign = NULL;
  g_autofree char *remark = NULL;
  guint n_stands;

  if (!pl_command_check_expendable (output, error))
    return FALSE;

  bytes = pl_sheet_load (input, error);
  if (bytes != NULL)
    campaign = rules != NULL ? read_under (rules, bytes, year, &remark, error)
                             : read_under_any (bytes, year, &remark, error);
  if (campaign == NULL)
    {
      g_prefix_error (error, _ ("Nothing was imported from %s.\n"), name);
      return FALSE;
    }

  if (remark != NULL)
    fprintf (stderr, _ ("Warning: %s\n"), remark);

  pl_campaign_set_title (campaign, title);
  n_stands = pl_roster_count_stands (campaign->roster);
  pl_command_add_int (command, "stands", (int) n_stands);
  g_string_printf (command->text,
                   ngettext ("Imported %u stand.\n", "Imported %u stands.\n", n_stands), n_stands);

  return pl_command_save_campaign (campaign, output, error);
}

static gboolean
write_sheet (const char *path, GFile *output, GError **error)
{
  g_autoptr (PlCampaign) campaign = pl_command_load_campaign (path, error);
  g_autoptr (GBytes) bytes = NULL;

  if (campaign == NULL)
    return FALSE;

  bytes = pl_roster_sheet_write (campaign);

  return pl_command_save_sheet (bytes, output, error);
}

gboolean
pl_command_roster (PlCommand *command, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *rules = NULL;
  int year = 0;
  const GOptionEntry entries[] = {
    { "year", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_INT, &year, N_ ("The year of the imported force"),
      N_ ("YEAR") },
    { "rules", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &rules,
      N_ ("Its rule set, if the sheet leaves a doubt"), "fft2|fof" },
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &path, N_ ("The file to write"),
      N_ ("FILE") },
    { NULL },
  };
  g_autoptr (GFile) input = NULL;
  g_autoptr (GFile) output = NULL;

  if (!pl_command_parse (command, entries, 2, 2, error)
      || !pl_command_read_conversion (command, path, &input, &output, error))
    return FALSE;
  if (g_str_equal (command->words[1], "export"))
    return write_sheet (command->words[2], output, error);
  if (year < PL_FIRST_YEAR || year > PL_LAST_YEAR)
    return pl_command_fail_usage (_ ("Give the force’s year in full, such as --year 1985."), error);

  if (rules != NULL && pl_rule_set_find (rules) == NULL)
    return pl_command_fail_usage (_ ("--rules must be fft2 or fof."), error);

  return import (command, input, rules, year, output, error);
}
