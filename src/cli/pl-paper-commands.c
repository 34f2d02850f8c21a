/* SPDX-License-Identifier: GPL-3.0-or-later */

/* report and print. */

#include "cli/pl-command.h"

#include "base/pl-error.h"
#include "base/pl-text.h"
#include "draw/print/pl-pages.h"
#include "narrate/pack/pl-pack.h"
#include "narrate/pl-battle-report.h"
#include "narrate/pl-campaign-report.h"
#include "store/pl-file.h"
#include <glib/gi18n.h>

static GOptionEntry
paper_entry (char **name)
{
  return (GOptionEntry){
    "paper",    0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, name, N_ ("a4, the default, or letter"),
    N_ ("SIZE")
  };
}

static gboolean
write_report (
    PlCommand *command, const PlReport *report, PlPaper paper, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (PlPages) pages =
      pl_command_has_suffix (path, ".pdf") ? pl_pages_new (report, paper) : NULL;
  g_autoptr (GBytes) bytes = pages != NULL ? pl_pages_to_pdf (pages, error)
                                           : g_string_free_to_bytes (pl_report_to_text (report));

  if (pages != NULL)
    pl_command_add_int (command, "pages", pl_pages_count (pages));

  return bytes != NULL && pl_file_replace (bytes, file, error);
}

static const PlBattle *
find_fought (const PlCampaign *campaign, const char *id, GError **error)
{
  int index = pl_campaign_find_scenario (campaign, id);
  const PlBattle *battle =
      index != PL_NONE
          ? pl_campaign_find_battle (campaign, pl_campaign_scenario (campaign, (guint) index)->id)
          : NULL;

  if (battle != NULL && battle->accepted)
    return battle;

  g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND,
               _ ("No scenario “%s” has been fought. “status” lists them."), id);

  return NULL;
}

gboolean
pl_command_report (PlCommand *command, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *id = NULL;
  g_autofree char *paper_name = NULL;
  const GOptionEntry entries[] = {
    paper_entry (&paper_name),
    { "scenario", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &id,
      N_ ("Report only the battle of this scenario"), N_ ("ID") },
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &path,
      N_ ("The file to write: .pdf or .txt"), N_ ("FILE") },
    { NULL },
  };
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (PlReport) report = NULL;

  const PlBattle *battle = NULL;
  int paper = PL_PAPER_A4;

  if (!pl_command_parse (command, entries, 1, 1, error)
      || !pl_command_read_term ("--paper", paper_name, &pl_papers, &paper, error))
    return FALSE;
  if (!pl_command_has_suffix (path, ".pdf") && !pl_command_has_suffix (path, ".txt"))
    return pl_command_fail_usage (_ ("Give -o with a file that ends in .pdf or .txt."), error);

  campaign = pl_command_load_campaign (command->words[1], error);
  if (campaign == NULL || (id != NULL && (battle = find_fought (campaign, id, error)) == NULL))
    return FALSE;

  report =
      battle != NULL ? pl_battle_report_new (campaign, battle) : pl_campaign_report_new (campaign);

  pl_command_add_int (command, "battles",
                      battle != NULL ? 1 : pl_campaign_battles_fought (campaign));
  return write_report (command, report, (PlPaper) paper, path, error);
}

static gboolean
is_named (const char *name, const char *typed)
{
  g_autofree char *folded = pl_text_fold (name);
  g_autofree char *wanted = pl_text_fold (typed);

  return g_str_equal (name, typed) || (*wanted != '\0' && g_str_equal (folded, wanted));
}

/* Either name may be NULL. With neither, it is the referee's. */
static PlDossier *
find_dossier (const PlCampaign *campaign,
              const PlScenario *scenario,
              const char *name,
              const char *player,
              GError **error)
{
  g_autoptr (PlDossier) whole = pl_dossier_new (campaign, scenario, PL_REFEREE, NULL);
  const char *const sides[PL_N_SIDES] = { pl_campaign_side (campaign, scenario, 0)->name,
                                          pl_campaign_side (campaign, scenario, 1)->name };
  int named = name == NULL                   ? PL_NONE
              : g_str_equal (sides[1], name) ? 1
              : is_named (sides[0], name)    ? 0
              : is_named (sides[1], name)    ? 1
                                             : PL_NONE;

  if (name != NULL && named == PL_NONE)
    {
      g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND,
                   _ ("There is no side “%s” in this scenario. Its sides are “%s” and “%s”."), name,
                   sides[0], sides[1]);
      return NULL;
    }

  if (player == NULL)
    return name != NULL ? pl_dossier_new (campaign, scenario, named, NULL)
                        : g_steal_pointer (&whole);

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_autoptr (GPtrArray) players =
          pl_dossier_list_players (campaign->roster, whole->state, side);

      for (guint i = 0; named != pl_enemy_of (side) && i < players->len; i++)
        if (is_named (g_ptr_array_index (players, i), player))
          return pl_dossier_new (campaign, scenario, side, g_ptr_array_index (players, i));
    }

  g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND, _ ("Nobody called “%s” commands a unit here."),
               player);
  return NULL;
}

static gboolean
read_sheets (const char *text, guint *sheets, GError **error)
{
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", ",", 0);

  *sheets = names[0] != NULL ? 0 : PL_ALL_SHEETS;

  for (int i = 0; names[i] != NULL; i++)
    {
      int kind;

      if (!pl_command_read_term ("--sheets", g_strstrip (names[i]), &pl_sheet_kinds, &kind, error))
        return FALSE;
      *sheets |= 1u << kind;
    }

  return TRUE;
}

gboolean
pl_command_print (PlCommand *command, GError **error)
{
  g_autofree char *path = NULL;
  g_autofree char *id = NULL;
  g_autofree char *side = NULL;
  g_autofree char *player = NULL;
  g_autofree char *paper_name = NULL;
  g_autofree char *sheet_names = NULL;
  const GOptionEntry entries[] = {
    { "scenario", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &id,
      N_ ("The scenario, if not the next one"), N_ ("ID") },
    { "side", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &side,
      N_ ("The side, if it is not for the referee"), N_ ("NAME") },
    { "player", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &player,
      N_ ("Only the units of this player"), N_ ("NAME") },
    { "sheets", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &sheet_names,
      N_ ("Only these sheets, separated by commas"), N_ ("LIST") },
    paper_entry (&paper_name),
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &path, N_ ("The PDF to write"),
      N_ ("FILE") },
    { NULL },
  };
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (PlDossier) dossier = NULL;
  g_autoptr (PlReport) pack = NULL;
  const PlScenario *scenario;
  int paper = PL_PAPER_A4;
  guint sheets;

  if (!pl_command_parse (command, entries, 1, 1, error)
      || !pl_command_read_term ("--paper", paper_name, &pl_papers, &paper, error)
      || !read_sheets (sheet_names, &sheets, error))
    return FALSE;
  if (!pl_command_has_suffix (path, ".pdf"))
    return pl_command_fail_usage (_ ("Give -o with a file that ends in .pdf."), error);
  if (!g_utf8_validate (side != NULL ? side : "", -1, NULL)
      || !g_utf8_validate (player != NULL ? player : "", -1, NULL))
    return pl_command_fail_usage (_ ("Names must be in UTF-8."), error);

  campaign = pl_command_load_campaign (command->words[1], error);
  scenario = campaign != NULL ? pl_command_find_scenario (campaign, id, error) : NULL;
  dossier = scenario != NULL ? find_dossier (campaign, scenario, side, player, error) : NULL;
  if (dossier == NULL)
    return FALSE;

  pack = pl_pack_new (dossier, sheets);
  if (pack == NULL)
    g_set_error_literal (error, PL_ERROR, PL_ERROR_NOT_FOUND,
                         _ ("This pack has none of those sheets."));

  return pack != NULL && write_report (command, pack, (PlPaper) paper, path, error);
}
