/* SPDX-License-Identifier: GPL-3.0-or-later */

/* phaseline-cli: picks the command, and prints what it has to say. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/pl-command.h"
#include "narrate/pl-language.h"

#define EXIT_USAGE 2

static const struct
{
  const char *name;
  const char *arguments;
  const char *summary;
  PlCommandFunc run;
} commands[] = {
  { "example", N_ ("[ID -o FILE]"), N_ ("List the example campaigns, or write one to a file"),
    pl_command_example },
  { "check", N_ ("FILE"), N_ ("Check that a campaign file is sound"), pl_command_check },
  { "status", N_ ("FILE"), N_ ("Show a campaign’s progress and rosters"), pl_command_status },
  { "report", N_ ("FILE [--scenario ID] -o OUT.pdf|txt"),
    N_ ("Write the campaign so far, with its after-action reports"), pl_command_report },
  { "print", N_ ("FILE [--scenario ID] [--side NAME] [OPTION…] -o OUT.pdf"),
    N_ ("Write the handouts for a side, a player or the referee"), pl_command_print },
  { "play", N_ ("FILE --seed S -o OUT"),
    N_ ("Have the computer fight the next battle for both sides"), pl_command_play },
  { "simulate", N_ ("FILE [--scenario ID | --campaign] --games N --seed S [OPTION…]"),
    N_ ("Have the computer play a scenario many times, to see if it is fair"),
    pl_command_simulate },
  { "roster", N_ ("import IN.csv --year YEAR -o FILE | export FILE -o OUT.csv"),
    N_ ("Bring forces in from a spreadsheet, or write them to one"), pl_command_roster },
  { "map", N_ ("import IN.osm [OPTION…] -o FILE | export FILE -o OUT.png|svg|pdf|geojson"),
    N_ ("Make a scenario on real ground, or write a scenario’s map to a file"), pl_command_map },
  { "types", N_ ("[import IN.csv | export -o OUT.csv]"),
    N_ ("List, import or export the types of stand"), pl_command_types },
  { "odds", N_ ("fire|barrage|mission|firefight|reaction OPTION…"),
    N_ ("Give the exact odds of an attack"), pl_command_odds },
  { "resolve", N_ ("fire|barrage|mission OPTION… --dice FACES"),
    N_ ("Play an attack with given dice"), pl_command_resolve },
};

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: phaseline-cli COMMAND [--json] [OPTION…]"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-9s %s\n", commands[i].name, _ (commands[i].summary));
  fprintf (stream, "\n%s\n", _ ("Each command takes --help."));
}

static int
run (PlCommand *command, PlCommandFunc func)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autofree char *json = NULL;

  json_builder_begin_object (command->builder);

  if (!func (command, &error))
    {
      fprintf (stderr, "phaseline-cli: %s\n", error->message);
      return error->domain == G_OPTION_ERROR ? EXIT_USAGE : EXIT_FAILURE;
    }

  root = json_builder_get_root (json_builder_end_object (command->builder));
  json = json_to_string (root, TRUE);

  /* Not g_print(), which would turn names into question marks in the C locale. */
  if (command->json)
    puts (json);
  else
    fputs (command->text->str, stdout);

  return fflush (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";

  pl_language_load (argv[0]);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autofree char *program = g_strconcat ("phaseline-cli ", name, NULL);
        g_autoptr (JsonBuilder) builder = json_builder_new ();
        g_autoptr (GString) text = g_string_new (NULL);
        PlCommand command = {
          name, _ (commands[i].arguments), _ (commands[i].summary), FALSE, builder,
          text, g_strdupv (argv + 1)
        };
        int status;

        g_set_prgname (program);
        status = run (&command, commands[i].run);
        g_strfreev (command.words);

        return status;
      }

  if (g_str_equal (name, "--version"))
    {
      puts ("phaseline-cli " PL_VERSION);
      return EXIT_SUCCESS;
    }

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    {
      print_usage (stdout);
      return EXIT_SUCCESS;
    }

  if (argc > 1)
    fprintf (stderr, _ ("phaseline-cli: there is no command “%s”\n"), name);
  print_usage (stderr);

  return EXIT_USAGE;
}
