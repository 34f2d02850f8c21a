/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files that are well formed, and say what cannot be. */

#include "base/pl-error.h"
#include "draw/pl-backdrop.h"
#include "rules/campaign/pl-engagement.h"
#include "store/pl-army-file.h"
#include "store/pl-box-file.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"
#include "support/saved-copy.h"

#define IN_ORDER(inside) "<order kind='end-phase' side='1'>" inside "</order></battle>"
#define ROLL(faces, outcome)                                                                       \
  IN_ORDER ("<answer kind='faces' to='anti-infantry' dice='2' needs='4' faces='" faces "'/>"       \
            "<rolled for='anti-infantry' reading='count' side='1' sides='6' outcome='" outcome     \
            "' answer='0'><dice total='2'/><needs total='4'/></rolled>")

/* The starter with its first battle begun, and the first @old replaced on *@line. */
static PlCampaign *
open_changed (const char *old, const char *changed, int *line, GError **error)
{
  g_autoptr (PlCampaign) campaign = pl_bundle_load_example ("starter", NULL);
  g_autoptr (GBytes) sound = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GString *text;

  pl_engagement_begin (campaign, PL_MODE_TABLE,
                       (const PlDiceSource[]){ PL_DICE_REAL, PL_DICE_REAL }, 1);
  sound = pl_campaign_to_bytes (campaign);
  text = g_string_new_len (g_bytes_get_data (sound, NULL), (gssize) g_bytes_get_size (sound));

  *line = 1;
  for (const char *at = strstr (text->str, old); at != NULL && at > text->str; at--)
    *line += at[-1] == '\n';
  g_assert_cmpuint (g_string_replace (text, old, changed, 1), ==, 1);
  bytes = g_string_free_to_bytes (text);

  return pl_campaign_from_bytes (bytes, error);
}

static void
assert_says (const GError *error, const char *cause)
{
  if (error == NULL || strstr (error->message, cause) == NULL)
    g_error ("Expected “%s”, but got “%s”", cause, error != NULL ? error->message : "");
}

static void
test_the_impossible_is_refused_with_its_line (void)
{
  static const struct
  {
    const char *sound, *damaged, *cause;
  } cases[] = {
    { "<opening stand=\"4\"", "<opening carrier='999' stand='4'", "stand 999 is not in this" },
    { "<opening stand=\"4\"", "<opening carrier='4' stand='4'", "stand 4 cannot ride in stand 4" },
    { "<opening stand=\"4\"", "<opening post='carried' stand='4'", "“carrier” is missing" },
    { "<place stand=\"4\"", "<place carrier='999' stand='4'", "stand 4 cannot ride" },
    { "<opening stand=\"6\" unit=\"3\"",
      "<opening stand='22' unit='9999' type='m1a1' quality='green' x='0' y='0' facing='0'/>"
      "<opening stand='6' unit='3'",
      "stand 6 is apart from the rest of unit 3" },
    { "</battle>", IN_ORDER ("<posted stand='4' is='carried'/>"), "“carrier” is missing" },
    { "</battle>", IN_ORDER ("<posted stand='4' is='carried' carrier='4'/>"),
      "stand 4 cannot ride in stand 4" },
    { "</battle>",
      IN_ORDER ("<posted stand='4' is='carried' carrier='5'/>"
                "<posted stand='5' is='carried' carrier='4'/>"),
      "stand 5 cannot ride in stand 4" },
    { "</battle>", "<order kind='begin' side='1'/></battle>", "the battle begins a second time" },
    { "</battle>",
      "<order kind='end-now' side='1'>"
      "<ended ending='called' first-half-points='0' second-half-points='0'/></order>" IN_ORDER (""),
      "an order is given after the battle has ended" },
    { "</battle>", ROLL ("4 7", "2"), "a roll shows a face" },
    { "</battle>", ROLL ("4 6", "3"), "a roll has an outcome" },
    { "</battle>",
      IN_ORDER ("<token index='0' kind='barrage' side='1' number='1' x='0' y='0' facing='0' "
                "length='0' width='0'><fact field='guns' value='40000'/></token>"),
      "a marker on the table cannot hold the value 40000" },
    { "</battle>", "<claim kind='kills' for='999' value='1'/></battle>", "stand 999 is not in" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *cause = NULL;
      int line;

      g_assert_null (open_changed (cases[i].sound, cases[i].damaged, &line, &error));
      cause = g_strdup_printf ("line %d: %s", line, cases[i].cause);
      assert_says (error, cause);
    }
}

static void
test_text_is_read_across_comments_and_sections (void)
{
  int line;
  g_autoptr (PlCampaign) campaign =
      open_changed ("<summary>", "<summary>a<!-- b --> <![CDATA[<c>]]>&amp;", &line, NULL);

  g_assert_true (g_str_has_prefix (campaign->summary, "a <c>&"));
}

static void
test_what_play_takes_out_of_range_is_still_saved (void)
{
  int line;
  g_autoptr (PlCampaign) campaign = open_changed ("</battle>", IN_ORDER (""), &line, NULL);
  PlOrder order = pl_order_make (PL_ORDER_END_PHASE, 0);
  PlRecord *record = pl_record_new (&order);
  const PlEvent events[] = {
    { PL_EVENT_MARKER, .marker = { 0, G_MAXINT } },
    { PL_EVENT_MARKER, .marker = { 0, -1 } },
    { PL_EVENT_MOVED, .moved = { { PL_MAX_LENGTH + 1, -PL_MAX_LENGTH - 1 } } },
    { PL_EVENT_TOKEN, .token = { 0, pl_token_make (PL_TOKEN_LABEL, 0, 10000, (PlPoint){ 0 }) } },
  };

  g_array_append_vals (record->events, events, G_N_ELEMENTS (events));
  pl_battle_append (pl_campaign_open_battle (campaign), record);
  pl_campaign_unref (saved_copy (campaign));
}

static void
assert_army_refused (const char *text, const char *cause)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (pl_army_read (stream, &error));
  assert_says (error, cause);
}

#define ARMY(inside)                                                                               \
  "<army id='a' name='A' colour='red' supports='1' designators='A'>" inside "</army>"
#define PART(id, inside) "<part id='" id "' name='P' echelon='company'>" inside "</part>"

static void
test_army_lists (void)
{
  assert_army_refused ("<phaseline/>", "“army” is missing");
  assert_army_refused (ARMY ("<grade id='g' name='G'/>"), "“band” is missing");
  assert_army_refused (ARMY (PART ("a", "<stands type='t' count='99'/>")
                                 PART ("b", "<units entry='a' count='99'/>")
                                     PART ("c", "<units entry='b' count='99'/>")),
                       "no more than 10000");
}

static GFile *
file_new (const char *contents, gssize size)
{
  g_autoptr (GFileIOStream) stream = NULL;
  GFile *file = g_file_new_tmp (NULL, &stream, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), contents, size, NULL));

  return file;
}

/* If it were, the next piece to be added would overwrite it. */
static void
test_other_xml_is_not_an_empty_box (void)
{
  g_autoptr (GFile) file = file_new ("<terrainbox version='1'/>", -1);
  g_autoptr (GError) error = NULL;

  g_assert_null (pl_box_file_load (file, &error));
  assert_says (error, "“terrain-box” is missing");
  g_file_delete (file, NULL, NULL);
}

static void
assert_picture_refused (const char *contents, gssize size, const char *cause)
{
  g_autoptr (GFile) file = file_new (contents, size);
  g_autoptr (GError) error = NULL;

  g_assert_null (pl_backdrop_load_picture (file, &error));
  assert_says (error, cause);
  g_file_delete (file, NULL, NULL);
}

static void
test_pictures (void)
{
  /* The heads of a PNG and a GIF of 20,000 pixels square. */
  static const char png[] =
      "\211PNG\r\n\32\n\0\0\0\rIHDR\0\0\116\40\0\0\116\40\1\0\0\0\0\313\13\173\224\0\0\0\1IDAT";
  static const char gif[] = "GIF89a\x20\x4e\x20\x4e\0\0\0;";

  assert_picture_refused (png, sizeof png - 1, "megapixels");
  assert_picture_refused (gif, sizeof gif - 1, "megapixels");
  assert_picture_refused ("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>", -1,
                          "not a picture");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bad-input/the-impossible-is-refused-with-its-line",
                   test_the_impossible_is_refused_with_its_line);
  g_test_add_func ("/bad-input/text-is-read-across-comments-and-sections",
                   test_text_is_read_across_comments_and_sections);
  g_test_add_func ("/bad-input/what-play-takes-out-of-range-is-still-saved",
                   test_what_play_takes_out_of_range_is_still_saved);
  g_test_add_func ("/bad-input/army-lists", test_army_lists);
  g_test_add_func ("/bad-input/other-xml-is-not-an-empty-box", test_other_xml_is_not_an_empty_box);
  g_test_add_func ("/bad-input/pictures", test_pictures);

  return g_test_run ();
}
