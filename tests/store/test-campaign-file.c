/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-error.h"
#include "rules/campaign/pl-engagement.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

static GString *
sound_text (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (GBytes) bytes = NULL;

  pl_engagement_begin (campaign, PL_MODE_TABLE,
                       (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, G_MAXUINT32);
  bytes = pl_campaign_to_bytes (campaign);

  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

static PlCampaign *
parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return pl_campaign_from_bytes (bytes, error);
}

static void
assert_refused (const char *text, gsize length, PlError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, length, &error));
  if (!g_error_matches (error, PL_ERROR, (int) code) || strstr (error->message, cause) == NULL)
    g_error ("Expected “%s” with code %d, but got “%s” with code %d", cause, code, error->message,
             error->code);
}

static void
test_damage_is_named (void)
{
  static const struct
  {
    const char *sound, *damaged;
    PlError code;
    const char *cause;
  } cases[] = {
    { "<phaseline version=\"1\">", "<phaseline version=\"2\" new=\"yes\"><novelty/>",
      PL_ERROR_NEWER, "version 2" },
    { "<phaseline ", "<!DOCTYPE phaseline [<!ENTITY a \"b\">]><phaseline ", PL_ERROR_FOREIGN,
      "document type" },
    { "rules=\"fft2\"", "rules=\"chess\"", PL_ERROR_DAMAGED,
      "line 3: there is no rule set “chess”" },
    { "quality=\"veteran\"", "quality=\"heroic\"", PL_ERROR_DAMAGED,
      "“heroic”, but must be one of: green" },
    { "type=\"m1a1\"", "type=\"m9\"", PL_ERROR_DAMAGED, "no type “m9”" },
    { "<stand id=\"5\"", "<stand id=\"4\"", PL_ERROR_DAMAGED, "4 is used twice" },
    { "armour=\"12c/2c\"", "armour=\"thick\"", PL_ERROR_DAMAGED, "thick" },
    { "turns=\"8\"", "turns=\"-8\"", PL_ERROR_DAMAGED, "from 1 to 99" },
    { "<place stand=\"4\"", "<place stand=\"999\"", PL_ERROR_DAMAGED, "999 is not in the roster" },
    { "<place stand=\"5\"", "<place stand=\"4\"", PL_ERROR_DAMAGED, "4 is listed twice" },
    { "<opening stand=\"5\"", "<opening stand=\"4\"", PL_ERROR_DAMAGED, "4 is listed twice" },
    { "terrain=\"town\"", "terrain=\"lava\"", PL_ERROR_DAMAGED, "no terrain “lava”" },
    { "<marker stand=\"4\"", "<marker", PL_ERROR_DAMAGED, "“stand” is missing" },
    { "<marker stand=\"4\"", "<marker stand=\"999\"", PL_ERROR_DAMAGED,
      "999 is not in this battle" },
    { "kind=\"begin\"", "kind=\"edit\"", PL_ERROR_DAMAGED, "an edit needs a “change”" },
    { "kind=\"begin\"", "kind=\"catch-up\"", PL_ERROR_DAMAGED, "needs an “until”" },
    { "<roster>", "<roster><mascot/>", PL_ERROR_DAMAGED, "“mascot” does not belong" },
    { "<roster>", "<roster mascot=\"goat\">", PL_ERROR_DAMAGED, "mascot" },
    { "<roster>", "<roster>goat", PL_ERROR_DAMAGED, "text where none belongs" },
    { "ready=\"yes\"", "redy=\"yes\"", PL_ERROR_DAMAGED, "“redy” does not belong" },
    { "<summary>", "<summary lang=\"en\">", PL_ERROR_DAMAGED, "“lang” does not belong" },
    { "<map ", "<chart ", PL_ERROR_DAMAGED, "“map” is missing" },
    { "<sees-personnel ", "<sees-men ", PL_ERROR_DAMAGED, "“sees-personnel” is missing" },
    { "id=\"hohenrode\"", "id=\"hohen rode\"", PL_ERROR_DAMAGED, "one word" },
    { "next=\"held\"", "next=\"hohenrode\"", PL_ERROR_DAMAGED, "leads back to itself" },
    { "next=\"held\"", "next=\"nowhere\"", PL_ERROR_DAMAGED, "no scenario “nowhere”" },
    { "first-unit=\"21\"", "first-unit=\"52\"", PL_ERROR_DAMAGED, "52 is not on this side" },
    { "</roster>", "</rooster>", PL_ERROR_DAMAGED, "rooster" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) text = sound_text ();

      g_assert_cmpuint (g_string_replace (text, cases[i].sound, cases[i].damaged, 1), ==, 1);
      assert_refused (text->str, text->len, cases[i].code, cases[i].cause);
    }
}

static void
test_other_files_are_told_apart (void)
{
  static const struct
  {
    const char *text;
    PlError code;
    const char *cause;
  } cases[] = {
    { "", PL_ERROR_DAMAGED, "empty" },
    { "unit,type\nA,m1a1\n", PL_ERROR_FOREIGN, "not XML" },
    { "\x89PNG\r\n\x1a\n", PL_ERROR_FOREIGN, "not XML" },
    { "<?xml version='1.0'?><osm version='0.6'/>", PL_ERROR_FOREIGN, "other kind of XML" },
    { "<phaseline version='1'/>", PL_ERROR_DAMAGED, "not a whole campaign" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i].text, strlen (cases[i].text), cases[i].code, cases[i].cause);
}

static void
test_a_file_cut_anywhere_says_so (void)
{
  g_autoptr (GString) text = sound_text ();

  for (gsize length = 20; length < text->len - 1; length += length < 400 ? 7 : 499)
    assert_refused (text->str, length, PL_ERROR_DAMAGED, "cut short");
}

/* Whatever a damaged byte does, it must end in a campaign or an error, and never a crash. */
static void
test_random_damage_is_survived (void)
{
  g_autoptr (GString) text = sound_text ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 400; i++)
    {
      g_autofree char *copy = g_memdup2 (text->str, text->len);
      g_autoptr (GError) error = NULL;
      g_autoptr (PlCampaign) campaign = NULL;

      copy[g_rand_int_range (rand, 0, (int) text->len)] = "09a-\"< \xff"[i % 8];
      campaign = parse (copy, text->len, &error);
      g_assert_true ((campaign == NULL)
                     == (error != NULL && g_utf8_validate (error->message, -1, NULL)));
    }
}

static void
test_names_stay_text (void)
{
  const char *name = "A & B <Coy> \"Ω\"\n{stand}";
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (PlCampaign) loaded = NULL;
  g_autoptr (GBytes) bytes = NULL;
  PlScenario *scenario = g_ptr_array_index (campaign->scenarios, 0);

  g_free (scenario->title);
  g_free (scenario->briefing);
  scenario->title = g_strdup (name);
  scenario->briefing = g_strdup (name);
  bytes = pl_campaign_to_bytes (campaign);
  loaded = pl_campaign_from_bytes (bytes, NULL);

  g_assert_cmpstr (pl_campaign_current_scenario (loaded)->title, ==, name);
  g_assert_cmpstr (pl_campaign_current_scenario (loaded)->briefing, ==, name);
}

static void
test_an_unreadable_save_leaves_the_old_file (void)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);
  g_autoptr (PlCampaign) loaded = NULL;

  g_assert_true (pl_campaign_save (campaign, file, NULL));
  pl_campaign_current_scenario (campaign)->turns = 0;
  g_assert_false (pl_campaign_save (campaign, file, NULL));

  loaded = pl_campaign_load (file, NULL);
  g_assert_cmpstr (pl_campaign_current_scenario (loaded)->title, ==, "Screen at Hohenrode");
  g_file_delete (file, NULL, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/file/damage-is-named", test_damage_is_named);
  g_test_add_func ("/file/other-files-are-told-apart", test_other_files_are_told_apart);
  g_test_add_func ("/file/a-file-cut-anywhere-says-so", test_a_file_cut_anywhere_says_so);
  g_test_add_func ("/file/random-damage-is-survived", test_random_damage_is_survived);
  g_test_add_func ("/file/names-stay-text", test_names_stay_text);
  g_test_add_func ("/file/an-unreadable-save-leaves-the-old-file",
                   test_an_unreadable_save_leaves_the_old_file);

  return g_test_run ();
}
