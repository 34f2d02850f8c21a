/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "targets.h"

#include "base/pl-dice.h"
#include "model/pl-notation.h"
#include "narrate/pl-type-words.h"
#include "store/pl-army-file.h"
#include "store/pl-box-file.h"
#include "store/pl-bundle.h"
#include "store/pl-catalogue-file.h"
#include "store/pl-osm-file.h"
#include "store/pl-roster-sheet.h"
#include "store/pl-tile-file.h"
#include "store/pl-type-sheet.h"
#include "support/saved-copy.h"
#include "terrain/pl-real-ground.h"

#define N_SEED_TYPES 6

/* Some readers take only a file. */
typedef GFile Scratch;

static Scratch *
scratch_new (const char *pattern, GBytes *contents)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp (pattern, &stream, NULL);

  if (g_bytes_get_size (contents) > 0)
    g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (stream)),
                               g_bytes_get_data (contents, NULL), g_bytes_get_size (contents), NULL,
                               NULL, NULL);

  return file;
}

static void
scratch_free (Scratch *self)
{
  g_file_delete (self, NULL, NULL);
  g_object_unref (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)

static void
add_text (GPtrArray *seeds, const char *text)
{
  g_ptr_array_add (seeds, g_bytes_new (text, strlen (text)));
}

/* The last seed again, as gzip. */
static void
add_packed (GPtrArray *seeds)
{
  g_autoptr (GZlibCompressor) packer = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GInputStream) plain =
      g_memory_input_stream_new_from_bytes (g_ptr_array_index (seeds, seeds->len - 1));
  g_autoptr (GInputStream) packed = g_converter_input_stream_new (plain, G_CONVERTER (packer));
  guint8 bytes[4096];
  gsize size;

  g_input_stream_read_all (packed, bytes, sizeof bytes, &size, NULL, NULL);
  g_ptr_array_add (seeds, g_bytes_new (bytes, size));
}

static char *
text_of (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return g_utf8_make_valid (size > 0 ? data : "", (gssize) size);
}

static const PlCampaign *
ratings (gboolean has_figures)
{
  static PlCampaign *loaded[2];

  if (loaded[has_figures] == NULL)
    loaded[has_figures] = pl_bundle_load_ratings (has_figures ? "fof" : "fft2");

  return loaded[has_figures];
}

/* A few types, from all through a bundled catalogue. */
static PlCatalogue *
sample_types (gboolean has_figures, guint first)
{
  const PlCatalogue *all = ratings (has_figures)->catalogue;
  PlCatalogue *sample = pl_catalogue_new ();

  for (guint i = first; i < all->types->len; i += all->types->len / N_SEED_TYPES)
    pl_catalogue_append (sample, pl_catalogue_get (all, (int) i));

  return sample;
}

static void
describe_type (const PlStandType *type)
{
  g_free (pl_type_words_summary (type));
  g_free (pl_type_words_points (type));
  if (type->profile == NULL)
    g_free (pl_type_words_move (type));
}

static void
use_types (const PlCatalogue *types)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (Scratch) file = scratch_new ("types-XXXXXX", nothing);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < types->types->len; i++)
    describe_type (pl_catalogue_get (types, (int) i));

  g_bytes_unref (pl_type_sheet_write (types));
  pl_catalogue_save (types, file, &error);
  g_assert_no_error (error);
}

static void
army_add_seeds (GPtrArray *seeds)
{
  static const char *const ids[] = { "us", "soviet", "insurgents" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *path = g_strconcat ("/io/github/phaseline/Phaseline/armies/", ids[i], NULL);

      g_ptr_array_add (seeds, g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL));
    }
}

static gboolean
army_run (GBytes *input)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlArmy) army = pl_army_read (stream, &error);

  target_check_verdict (army != NULL, error);
  if (army == NULL)
    return FALSE;

  g_assert_nonnull (army->id);
  for (guint i = 0; i < army->grades->len; i++)
    pl_army_grade_quality (g_ptr_array_index (army->grades, i), PL_USUAL_YEAR);
  for (guint i = 0; i < army->patterns->len; i++)
    g_array_unref (pl_pattern_list_lines (g_ptr_array_index (army->patterns, i), PL_USUAL_YEAR));

  return TRUE;
}

static void
types_add_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < 6; i++)
    {
      g_autoptr (PlCatalogue) sample = sample_types (i % 2 == 1, i);
      g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
      g_autoptr (Scratch) file = scratch_new ("types-XXXXXX", nothing);

      pl_catalogue_save (sample, file, NULL);
      g_ptr_array_add (seeds, g_file_load_bytes (file, NULL, NULL, NULL));
    }
}

static gboolean
types_run (GBytes *input)
{
  g_autoptr (Scratch) file = scratch_new ("types-XXXXXX", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlCatalogue) types = pl_catalogue_load (file, &error);

  if (types != NULL)
    use_types (types);

  return target_check_verdict (types != NULL, error);
}

static void
box_add_seeds (GPtrArray *seeds)
{
  add_text (seeds, "<terrain-box version=\"1\">\n"
                   "<piece terrain=\"woods\" count=\"3\" points=\"-3000,0 3000,0 0,4000\"/>\n"
                   "<piece terrain=\"road\" count=\"8\" line=\"yes\" points=\"0,0 12000,0\"/>\n"
                   "</terrain-box>\n");
}

static gboolean
box_run (GBytes *input)
{
  g_autoptr (Scratch) file = scratch_new ("box-XXXXXX", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) box = pl_box_file_load (file, &error);
  g_autoptr (GArray) again = NULL;

  target_check_verdict (box != NULL, error);
  if (box == NULL)
    return FALSE;

  g_assert_true (pl_box_file_save (box, file, NULL));
  again = pl_box_file_load (file, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (again->len, ==, box->len);

  return TRUE;
}

/* The kind of stand, and then a line for each cell. */
static void
notation_add_seeds (GPtrArray *seeds)
{
  const PlCatalogue *all = ratings (FALSE)->catalogue;

  for (guint i = 0; i < all->types->len; i += 9)
    {
      const PlStandType *type = pl_catalogue_get (all, (int) i);
      GString *text = g_string_new (pl_vocabulary_name (&pl_kinds, (int) type->kind));

      for (int cell = 0; cell < PL_N_CELLS; cell++)
        g_string_append_printf (
            text, "\n%s", pl_notation_get (type, cell) != NULL ? pl_notation_get (type, cell) : "");
      g_ptr_array_add (seeds, g_string_free_to_bytes (text));
    }
}

static gboolean
notation_run (GBytes *input)
{
  g_autofree char *text = text_of (input);
  g_auto (GStrv) lines = g_strsplit (text, "\n", PL_N_CELLS + 1);
  g_autoptr (PlStandType) type =
      pl_stand_type_copy (pl_catalogue_get (ratings (FALSE)->catalogue, 0));
  g_autoptr (GError) error = NULL;
  int n_lines = (int) g_strv_length (lines);
  gboolean is_read;

  type->kind = *text == 'v' ? PL_KIND_VEHICLE : PL_KIND_INFANTRY;
  for (int i = 0; i < PL_N_CELLS; i++)
    {
      char **cell = i < PL_N_COLUMNS
                        ? &type->cells[i]
                        : &type->weapons[pl_cell_mount (i)].cells[pl_cell_weapon_column (i)];

      g_free (*cell);
      *cell = i + 1 < n_lines && *lines[i + 1] != '\0' ? g_strdup (lines[i + 1]) : NULL;
    }

  for (int i = 0; i < PL_N_CELLS; i++)
    pl_notation_accepts (type, i);

  is_read = pl_notation_read (type, &error);
  if (is_read)
    describe_type (type);

  return target_check_verdict (is_read, error);
}

static void
roster_sheet_add_seeds (GPtrArray *seeds)
{
  g_autoptr (PlCampaign) example = pl_bundle_load_example ("gunners", NULL);

  g_ptr_array_add (seeds, pl_roster_sheet_write (example));
  add_text (seeds, "Our forces\r\n\r\nUnit;Type;Count;Quality\r\n\"A; Coy\";M1A1;3;veteran\r\n"
                   "B;T-80U;2;regular\r\n");
}

static gboolean
roster_sheet_run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;
  g_autoptr (PlCampaign) forces =
      pl_roster_sheet_read (input, ratings (FALSE)->catalogue, 1990, &remark, &error);

  if (!target_check_verdict (forces != NULL, error))
    return FALSE;

  g_bytes_unref (pl_roster_sheet_write (forces));
  pl_campaign_unref (saved_copy (forces));

  return TRUE;
}

static void
type_sheet_add_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (PlCatalogue) sample = sample_types (FALSE, i);

      g_ptr_array_add (seeds, pl_type_sheet_write (sample));
    }
}

static gboolean
type_sheet_run (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = NULL;
  g_autoptr (PlCatalogue) known = sample_types (FALSE, 0);
  g_autoptr (PlCatalogue) types = pl_type_sheet_read (input, known, &remark, &error);

  if (types != NULL)
    use_types (types);

  return target_check_verdict (types != NULL, error);
}

static void
osm_add_seeds (GPtrArray *seeds)
{
  add_text (seeds,
            "<osm version=\"0.6\">\n"
            "<bounds minlat=\"50.49\" minlon=\"11.49\" maxlat=\"50.51\" maxlon=\"11.51\"/>\n"
            "<node id=\"1\" lat=\"50.495\" lon=\"11.492\"/>\n"
            "<node id=\"2\" lat=\"50.495\" lon=\"11.508\"/>\n"
            "<node id=\"3\" lat=\"50.506\" lon=\"11.507\"/>\n"
            "<node id=\"4\" lat=\"50.505\" lon=\"11.493\">\n"
            "<tag k=\"place\" v=\"village\"/>\n<tag k=\"name\" v=\"Au &amp; Ober\"/>\n</node>\n"
            "<way id=\"5\">\n<nd ref=\"1\"/>\n<nd ref=\"2\"/>\n<nd ref=\"3\"/>\n"
            "<tag k=\"highway\" v=\"primary\"/>\n</way>\n"
            "<way id=\"6\">\n<nd ref=\"3\"/>\n<nd ref=\"4\"/>\n<nd ref=\"1\"/>\n"
            "<tag k=\"waterway\" v=\"river\"/>\n</way>\n"
            "<way id=\"7\">\n<nd ref=\"1\"/>\n<nd ref=\"2\"/>\n<nd ref=\"4\"/>\n<nd ref=\"1\"/>\n"
            "<tag k=\"landuse\" v=\"residential\"/>\n</way>\n"
            "<relation id=\"8\">\n<member type=\"way\" ref=\"5\" role=\"outer\"/>\n"
            "<member type=\"way\" ref=\"6\" role=\"outer\"/>\n"
            "<member type=\"way\" ref=\"9\" role=\"inner\">\n<nd lat=\"50.5\" lon=\"11.5\"/>\n"
            "<nd lat=\"50.502\" lon=\"11.5\"/>\n<nd lat=\"50.502\" lon=\"11.503\"/>\n"
            "<nd lat=\"50.5\" lon=\"11.5\"/>\n</member>\n"
            "<tag k=\"type\" v=\"multipolygon\"/>\n<tag k=\"landuse\" v=\"forest\"/>\n</relation>\n"
            "<remark>runtime error</remark>\n</osm>\n");
  add_packed (seeds);
}

/* A small table, since the time goes with its area. */
static void
make_ground (const PlLandscape *landscape, const GArray *tiles, PlDetail detail)
{
  g_autoptr (PlScenario) scenario = pl_scenario_new ();
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  PlFraming framing = { pl_landscape_centre (landscape), 0, 12 * PL_INCH, 12 * PL_INCH, detail };
  gboolean is_made = pl_real_ground_make (landscape, tiles, &framing, ratings (FALSE)->tables,
                                          &scenario->map, notes, NULL, &error);

  target_check_verdict (is_made, error);
}

static gboolean
osm_run (GBytes *input)
{
  g_autoptr (Scratch) file = scratch_new ("XXXXXX.osm", input);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlLandscape) landscape = pl_osm_file_read (file, NULL, &error);
  g_autoptr (PlScenario) sketch = pl_scenario_new ();

  if (!target_check_verdict (landscape != NULL, error))
    return FALSE;

  pl_real_ground_sketch (landscape, ratings (FALSE)->tables, &sketch->map);
  make_ground (landscape, NULL, g_bytes_hash (input) % 2 == 0 ? PL_DETAIL_TABLE : PL_DETAIL_FINE);

  return TRUE;
}

static void
tile_add_seeds (GPtrArray *seeds)
{
  guint8 samples[2 * 5 * 5];

  for (gsize i = 0; i < sizeof samples; i++)
    samples[i] = (guint8) (i % 2 == 0 ? i % 7 : i * 37);
  g_ptr_array_add (seeds, g_bytes_new (samples, sizeof samples));
  add_packed (seeds);
}

static gboolean
tile_run (GBytes *input)
{
  g_autoptr (Scratch) file = scratch_new ("N50E011.hgt-XXXXXX", input);
  g_autoptr (GArray) tiles = pl_elevation_new ();
  g_autoptr (PlLandscape) landscape = pl_landscape_new ();
  g_autoptr (GError) error = NULL;
  gboolean is_read = pl_tile_file_read (file, tiles, &error);

  if (!target_check_verdict (is_read, error))
    return FALSE;

  landscape->south_west = landscape->north_east = pl_place_make (50.5, 11.5);
  pl_landscape_begin (landscape, PL_LAND_VILLAGE, "Au");
  pl_landscape_begin_strand (landscape, FALSE);
  pl_landscape_add_place (landscape, landscape->south_west);
  make_ground (landscape, tiles, PL_DETAIL_TABLE);

  return TRUE;
}

static void
dice_add_seeds (GPtrArray *seeds)
{
  add_text (seeds, "456");
  add_text (seeds, "4 10,12;1\t7");
}

static gboolean
dice_run (GBytes *input)
{
  g_autofree char *text = text_of (input);
  gboolean is_accepted = FALSE;

  for (int sides = PL_D6; sides <= 2 * PL_D6; sides += PL_D6)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) faces = pl_faces_parse (text, sides, &error);
      g_autofree char *written = faces != NULL ? pl_faces_to_string (faces) : NULL;
      g_autoptr (GBytes) again = faces != NULL ? pl_faces_parse (written, sides, NULL) : NULL;

      is_accepted |= target_check_verdict (faces != NULL, error);
      g_assert_true (faces == NULL || g_bytes_equal (faces, again));
    }

  return is_accepted;
}

const Target targets[] = {
  { "campaign", campaign_add_seeds, campaign_run, 200 },
  { "army", army_add_seeds, army_run, 500 },
  { "types", types_add_seeds, types_run, 300 },
  { "box", box_add_seeds, box_run, 300 },
  { "notation", notation_add_seeds, notation_run, 2000 },
  { "roster-sheet", roster_sheet_add_seeds, roster_sheet_run, 60 },
  { "type-sheet", type_sheet_add_seeds, type_sheet_run, 200 },
  { "osm", osm_add_seeds, osm_run, 200 },
  { "tile", tile_add_seeds, tile_run, 200 },
  { "dice", dice_add_seeds, dice_run, 2000 },
  { NULL },
};

GPtrArray *
target_list_seeds (const Target *self)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  self->add_seeds (seeds);

  return seeds;
}
