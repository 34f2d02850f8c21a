/* SPDX-License-Identifier: GPL-3.0-or-later */

/* map import and map export. */

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#include "base/pl-error.h"
#include "cli/pl-command.h"
#include "draw/pl-map-export.h"
#include "rules/campaign/pl-programme.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "store/pl-file.h"
#include "store/pl-osm-file.h"
#include "store/pl-tile-file.h"
#include "terrain/pl-real-ground.h"

typedef struct
{
  char *centre, *table, *detail, *scenario, *output;
  double bearing;
  GStrv tiles;
} Options;

static void
clear_options (Options *self)
{
  g_free (self->centre);
  g_free (self->table);
  g_free (self->detail);
  g_free (self->scenario);
  g_free (self->output);
  g_strfreev (self->tiles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
read_table (const char *text, PlFraming *framing)
{
  g_auto (GStrv) parts = g_regex_split_simple (
      "^\\s*(\\d+(?:\\.\\d+)?)\\s*[xX×*]\\s*(\\d+(?:\\.\\d+)?)\\s*$", text, 0, 0);
  PlLength *sides[] = { &framing->width, &framing->height };

  if (g_strv_length (parts) < 3)
    return FALSE;

  for (int i = 0; i < 2; i++)
    {
      double length = g_ascii_strtod (parts[i + 1], NULL) * PL_INCH;

      if (length < PL_MIN_TABLE || length > PL_MAX_TABLE)
        return FALSE;
      *sides[i] = (PlLength) lround (length);
    }

  return TRUE;
}

static gboolean
read_framing (const Options *options, PlFraming *framing, GError **error)
{
  if (options->centre != NULL && !pl_place_parse (options->centre, &framing->centre))
    return pl_command_fail_usage (
        _ ("Give --centre as a latitude and a longitude in degrees, such as 50.02,11.55."), error);
  if (!isfinite (options->bearing))
    return pl_command_fail_usage (_ ("Give --bearing in degrees."), error);
  if (!read_table (options->table != NULL ? options->table : "72x48", framing))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("Give --table in inches, such as 72x48. Each side may be from %d to %d."),
                   PL_MIN_TABLE / PL_INCH, PL_MAX_TABLE / PL_INCH);
      return FALSE;
    }

  framing->bearing = (PlAngle) (lround (fmod (options->bearing, 360) * PL_DEGREE) + PL_FULL_CIRCLE)
                     % PL_FULL_CIRCLE;

  return pl_command_read_term ("--detail", options->detail, &pl_details, (int *) &framing->detail,
                               error);
}

static gboolean
blame_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", name);

  return FALSE;
}

static gboolean
read_tiles (const Options *options, GArray *tiles, GError **error)
{
  for (char **path = options->tiles; path != NULL && *path != NULL; path++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (*path);

      if (!pl_tile_file_read (file, tiles, error))
        return blame_file (*path, error);
    }

  return TRUE;
}

static void
describe_import (PlCommand *command, const PlScenario *scenario, const GPtrArray *notes)
{
  g_autofree char *centre = pl_place_to_string (scenario->map.site.place);
  guint n_features = scenario->map.features->len;

  pl_command_add_string (command, "scenario", scenario->id);
  pl_command_add_string (command, "centre", centre);
  pl_command_add_int (command, "features", (int) n_features);
  pl_command_add_string (command, "credit", scenario->map.credit);
  pl_command_begin_array (command, "notes");
  g_string_printf (command->text,
                   ngettext ("Imported %u feature around %s.\n",
                             "Imported %u features around %s.\n", n_features),
                   n_features, centre);

  for (guint i = 0; i < notes->len; i++)
    {
      json_builder_add_string_value (command->builder, g_ptr_array_index (notes, i));
      g_string_append_printf (command->text, "%s\n", (const char *) g_ptr_array_index (notes, i));
    }

  json_builder_end_array (command->builder);
  g_string_append_printf (command->text, "%s\n", scenario->map.credit);
}

static gboolean
import (PlCommand *command, const Options *options, GFile *input, GFile *output, GError **error)
{
  g_autofree char *title = pl_command_make_title (command->words[2]);
  g_autoptr (GArray) tiles = pl_elevation_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PlLandscape) landscape = NULL;
  g_autoptr (PlCampaign) blank = NULL;
  g_autoptr (PlCampaign) campaign = NULL;
  PlFraming framing = { .detail = PL_DETAIL_TABLE };
  PlScenario *scenario;

  if (!read_framing (options, &framing, error) || !pl_command_check_expendable (output, error)
      || !read_tiles (options, tiles, error))
    return FALSE;

  landscape = pl_osm_file_read (input, NULL, error);
  if (landscape == NULL)
    return blame_file (command->words[2], error);
  if (options->centre == NULL)
    framing.centre = pl_landscape_centre (landscape);

  blank = pl_bundle_new_campaign (title, "fft2", PL_USUAL_YEAR);
  campaign = pl_programme_add (blank, title);
  scenario = pl_campaign_scenario (campaign, 0);
  if (!pl_real_ground_make (landscape, tiles, &framing, campaign->tables, &scenario->map, notes,
                            NULL, error))
    return FALSE;

  if (pl_real_ground_name (&scenario->map) != NULL)
    {
      g_free (scenario->title);
      scenario->title = g_strdup (pl_real_ground_name (&scenario->map));
      pl_campaign_set_title (campaign, scenario->title);
    }

  describe_import (command, scenario, notes);

  return pl_command_save_campaign (campaign, output, error);
}

static gboolean
write_map (PlCommand *command, const Options *options, GFile *output, GError **error)
{
  int format = pl_map_format_of (output);
  g_autoptr (PlCampaign) campaign = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const PlScenario *scenario;

  if (format == PL_NONE)
    return pl_command_fail_usage (_ ("The file to write must end in .png, .svg, .pdf or .geojson."),
                                  error);

  campaign = pl_command_load_campaign (command->words[2], error);
  scenario =
      campaign != NULL ? pl_command_find_scenario (campaign, options->scenario, error) : NULL;
  bytes = scenario != NULL ? pl_map_export (campaign, scenario, (PlMapFormat) format, error) : NULL;
  if (bytes == NULL)
    return FALSE;

  pl_command_add_string (command, "scenario", scenario->id);

  return pl_file_replace (bytes, output, error);
}

gboolean
pl_command_map (PlCommand *command, GError **error)
{
  g_auto (Options) options = { 0 };
  const GOptionEntry entries[] = {
    { "centre", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &options.centre,
      N_ ("The middle of the table; by default, of the data"), N_ ("LAT,LON") },
    { "table", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &options.table,
      N_ ("Its width and depth in inches"), "72x48" },
    { "bearing", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_DOUBLE, &options.bearing,
      N_ ("The compass bearing of the way to its top edge"), N_ ("DEGREES") },
    { "detail", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &options.detail,
      N_ ("Pieces to lay out, or the true shapes"), "table|fine" },
    { "elevation", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &options.tiles,
      N_ ("An SRTM tile, .hgt or .hgt.zip; give each that is needed"), N_ ("TILE") },
    { "scenario", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING, &options.scenario,
      N_ ("The scenario to export; by default, the current one"), N_ ("ID") },
    { "output", 'o', G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, &options.output,
      N_ ("The file to write"), N_ ("FILE") },
    { NULL },
  };
  g_autoptr (GFile) input = NULL;
  g_autoptr (GFile) output = NULL;

  if (!pl_command_parse (command, entries, 2, 2, error)
      || !pl_command_read_conversion (command, options.output, &input, &output, error))
    return FALSE;

  if (g_str_equal (command->words[1], "export"))
    return write_map (command, &options, output, error);

  pl_command_keep_json_english (command);

  return import (command, &options, input, output, error);
}
