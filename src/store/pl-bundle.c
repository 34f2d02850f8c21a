/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-bundle.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "store/pl-army-file.h"
#include "store/pl-campaign-file.h"

#define ROOT "/io/github/phaseline/Phaseline/"

/* The tests read every bundled file, so one that fails here is a broken build. */
static void
read_resource (PlCampaign *campaign, const char *folder, const char *id)
{
  g_autofree char *path = g_strconcat (ROOT, folder, "/", id, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      g_resources_open_stream (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (stream == NULL || !pl_campaign_read_parts (campaign, stream, &error))
    g_error ("%s: %s", path, error->message);
}

PlCampaign *
pl_bundle_load_ratings (const char *rules)
{
  PlCampaign *campaign = pl_campaign_new ("", rules, 0);

  read_resource (campaign, "tables", rules);
  read_resource (campaign, "catalogues", rules);

  if (!campaign->tables->has_values)
    read_resource (campaign, "estimates", rules);

  return campaign;
}

PlCampaign *
pl_bundle_new_campaign (const char *title, const char *rules, int year)
{
  PlCampaign *campaign = pl_campaign_new (title, rules, year);

  read_resource (campaign, "tables", campaign->rules);

  return campaign;
}

static PlArmy *
read_army (const char *id)
{
  g_autofree char *path = g_strconcat (ROOT "armies/", id, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) stream =
      g_resources_open_stream (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  PlArmy *army = stream != NULL ? pl_army_read (stream, &error) : NULL;

  if (army == NULL)
    g_error ("%s: %s", path, error->message);

  return army;
}

GPtrArray *
pl_bundle_load_armies (const char *rules)
{
  static const struct
  {
    const char *rules, *id;
  } lists[] = {
    { "fft2", "us" },     { "fft2", "soviet" }, { "fft2", "british" },   { "fft2", "french" },
    { "fft2", "german" }, { "fof", "us-2004" }, { "fof", "insurgents" },
  };
  GPtrArray *armies = g_ptr_array_new_with_free_func ((GDestroyNotify) pl_army_free);

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (lists[i].rules, rules))
      g_ptr_array_add (armies, read_army (lists[i].id));

  return armies;
}

/* The starter comes first, and the rest by their ids. */
static int
compare_examples (const void *a, const void *b)
{
  const char *first = *(const char *const *) a;
  const char *second = *(const char *const *) b;
  int order = g_str_equal (second, "starter") - g_str_equal (first, "starter");

  return order != 0 ? order : strcmp (first, second);
}

GStrv
pl_bundle_list_examples (void)
{
  GStrv ids = g_resources_enumerate_children (ROOT "examples", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (ids, g_strv_length (ids), sizeof *ids, compare_examples);

  return ids;
}

/* An example holds no ratings of its own. It gets the bundled ones, and keeps a copy once saved. */
PlCampaign *
pl_bundle_load_example (const char *id, GError **error)
{
  static const char *const figure_examples[] = { "blocks", "relief", NULL };
  g_auto (GStrv) ids = pl_bundle_list_examples ();
  g_autofree char *folded = g_ascii_strdown (id, -1);
  PlCampaign *campaign;

  if (!g_strv_contains ((const char *const *) ids, folded))
    {
      g_autofree char *known = g_strjoinv (", ", ids);

      g_set_error (error, PL_ERROR, PL_ERROR_NOT_FOUND,
                   _ ("There is no example “%s”. The examples are: %s."), id, known);
      return NULL;
    }

  campaign = pl_bundle_load_ratings (g_strv_contains (figure_examples, folded) ? "fof" : "fft2");
  read_resource (campaign, "examples", folded);

  return campaign;
}

PlCampaign *
pl_bundle_load_lesson (void)
{
  PlCampaign *campaign = pl_bundle_load_ratings ("fft2");

  read_resource (campaign, "lessons", "first-battle");
  return campaign;
}
