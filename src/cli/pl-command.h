/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the commands of phaseline-cli share: their options, output and exit codes. */

#pragma once

#include <json-glib/json-glib.h>

#include "base/pl-vocabulary.h"
#include "model/pl-campaign.h"

#include <gio/gio.h>

typedef struct
{
  const char *name;
  const char *arguments; /* for its help */
  const char *summary;
  gboolean json;
  JsonBuilder *builder; /* inside the object that --json prints */
  GString *text;        /* what is printed otherwise */
  GStrv words;          /* the command line from the command's name on */
} PlCommand;

/* An error in G_OPTION_ERROR is bad usage, and exits with 2. Any other exits with 1. */
typedef gboolean (*PlCommandFunc) (PlCommand *command, GError **error);

/* Each reports bad usage, and returns FALSE. */
gboolean pl_command_fail_usage (const char *message, GError **error);
gboolean pl_command_fail_with_synopsis (const PlCommand *self, GError **error);

/* Takes the options out of @self's words, and checks how many arguments that leaves. */
gboolean pl_command_parse (PlCommand *self,
                           const GOptionEntry *entries,
                           guint min_arguments,
                           guint max_arguments,
                           GError **error);

/* For a command whose JSON holds sentences: with --json, words and numbers are from now on those of
 * the C locale, so that a script reads the same everywhere. */
void pl_command_keep_json_english (const PlCommand *self);

/* The campaign in the file at @path, which any error names. */
PlCampaign *pl_command_load_campaign (const char *path, GError **error);

/* With no @id it is the scenario that is being fought or comes next, or else the last. */
const PlScenario *
pl_command_find_scenario (const PlCampaign *campaign, const char *id, GError **error);

/* For "import FILE" and "export FILE", with the @path that -o gave. */
gboolean pl_command_read_conversion (
    const PlCommand *self, const char *path, GFile **input, GFile **output, GError **error);

/* The file's name, less its suffix. */
char *pl_command_make_title (const char *path);

/* Refuses a campaign that has battles, since somebody may well expect an import to add to it. */
gboolean pl_command_check_expendable (GFile *file, GError **error);

/* A file that this replaces is kept among its backups. */
gboolean pl_command_save_campaign (const PlCampaign *campaign, GFile *file, GError **error);

/* Refuses to write under a campaign's name. */
gboolean pl_command_save_sheet (GBytes *sheet, GFile *file, GError **error);

/* @suffix is in lower case, and @path in any. @path may be NULL. */
gboolean pl_command_has_suffix (const char *path, const char *suffix);

/* Reads an option's @text as one of @terms. It leaves @value alone if @text is NULL. */
gboolean pl_command_read_term (
    const char *option, const char *text, const PlVocabulary *terms, int *value, GError **error);

void pl_command_add_string (PlCommand *self, const char *key, const char *value);
void pl_command_add_int (PlCommand *self, const char *key, int value);
void pl_command_begin_array (PlCommand *self, const char *key);

gboolean pl_command_example (PlCommand *command, GError **error);
gboolean pl_command_check (PlCommand *command, GError **error);
gboolean pl_command_status (PlCommand *command, GError **error);
gboolean pl_command_report (PlCommand *command, GError **error);
gboolean pl_command_print (PlCommand *command, GError **error);
gboolean pl_command_types (PlCommand *command, GError **error);
gboolean pl_command_roster (PlCommand *command, GError **error);
gboolean pl_command_map (PlCommand *command, GError **error);
gboolean pl_command_odds (PlCommand *command, GError **error);
gboolean pl_command_resolve (PlCommand *command, GError **error);
gboolean pl_command_play (PlCommand *command, GError **error);
gboolean pl_command_simulate (PlCommand *command, GError **error);
