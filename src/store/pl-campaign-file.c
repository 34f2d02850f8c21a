/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-campaign-file.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "store/pl-file.h"
#include "store/pl-sections.h"

static void
replace_string (char **ref_string, const char *text)
{
  g_ref_string_release (*ref_string);
  *ref_string = g_ref_string_new (text);
}

static void
heading_xml (PlXml *xml, PlCampaign *campaign)
{
  g_autofree char *title = g_strdup (campaign->title);
  g_autofree char *rules = g_strdup (campaign->rules);
  g_autofree char *summary = g_strdup (campaign->summary);

  if (!pl_xml_enter (xml, "campaign", TRUE))
    return;

  pl_xml_string (xml, "title", &title);
  pl_xml_string (xml, "rules", &rules);
  pl_xml_int (xml, "year", &campaign->year, PL_FIRST_YEAR, PL_LAST_YEAR);

  if (pl_rule_set_find (rules) == NULL)
    pl_xml_fail (xml, _ ("there is no rule set “%s”"), rules);
  pl_xml_text (xml, "summary", &summary);
  pl_policy_xml (xml, &campaign->policy, TRUE);
  pl_xml_leave (xml);

  if (pl_xml_is_reading (xml))
    {
      replace_string (&campaign->title, title);
      replace_string (&campaign->rules, rules);
      replace_string (&campaign->summary, summary);
    }
}

static void
document_xml (PlXml *xml, PlCampaign *campaign)
{
  int version = PL_FORMAT_VERSION;

  if (!pl_xml_enter (xml, "phaseline", TRUE))
    {
      pl_xml_fail_with (
          xml,
          g_error_new_literal (PL_ERROR, PL_ERROR_FOREIGN,
                               _ ("This is not a Phaseline file: it is some other kind of XML.")));
      return;
    }

  pl_xml_int (xml, "version", &version, 1, G_MAXINT);
  if (version > PL_FORMAT_VERSION)
    pl_xml_fail_with (
        xml,
        g_error_new (
            PL_ERROR, PL_ERROR_NEWER,
            _ ("The file is in format version %d, and this Phaseline reads up to version %d. Open it with a newer Phaseline."),
            version, PL_FORMAT_VERSION));

  heading_xml (xml, campaign);
  pl_tables_xml (xml, campaign->tables);
  if (pl_rule_set_of (campaign) != NULL && campaign->tables->terrain->len > 0
      && campaign->tables->has_values != pl_rule_set_of (campaign)->has_figures)
    pl_xml_fail (xml, _ ("the tables are those of another rule set"));
  pl_catalogue_xml (xml, campaign);

  /* The rest means nothing without a rule set. */
  if (pl_rule_set_find (campaign->rules) != NULL)
    {
      pl_roster_xml (xml, campaign);
      pl_scenarios_xml (xml, campaign);
      pl_course_xml (xml, campaign);
      pl_battles_xml (xml, campaign);
      pl_ledger_xml (xml, campaign);
    }

  pl_xml_leave (xml);
}

gboolean
pl_campaign_read_parts (PlCampaign *campaign, GInputStream *stream, GError **error)
{
  g_autoptr (PlXml) xml = pl_xml_new_reader (stream);

  document_xml (xml, campaign);

  return pl_xml_finish_reading (xml, error);
}

static PlCampaign *
read_campaign (GInputStream *stream, GError **error)
{
  g_autoptr (PlCampaign) campaign = pl_campaign_new ("", "", 0);

  if (!pl_campaign_read_parts (campaign, stream, error))
    return NULL;

  if (campaign->tables->terrain->len == 0 || *campaign->rules == '\0')
    {
      g_set_error_literal (
          error, PL_ERROR, PL_ERROR_DAMAGED,
          _ ("The file is not a whole campaign: it needs a heading and rule tables."));
      return NULL;
    }

  return g_steal_pointer (&campaign);
}

PlCampaign *
pl_campaign_from_bytes (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return read_campaign (stream, error);
}

PlCampaign *
pl_campaign_load (GFile *file, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);

  return stream != NULL ? read_campaign (G_INPUT_STREAM (stream), error) : NULL;
}

GBytes *
pl_campaign_to_bytes (const PlCampaign *campaign)
{
  g_autoptr (PlXml) xml = pl_xml_new_writer ();

  document_xml (xml, (PlCampaign *) campaign);

  return pl_xml_finish_writing (xml);
}

GBytes *
pl_campaign_to_proven_bytes (const PlCampaign *campaign, GError **error)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_bytes (campaign);
  g_autoptr (PlCampaign) proof = pl_campaign_from_bytes (bytes, error);

  return proof != NULL ? g_steal_pointer (&bytes) : NULL;
}

gboolean
pl_campaign_save (const PlCampaign *campaign, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_proven_bytes (campaign, error);

  return bytes != NULL && pl_file_replace (bytes, file, error);
}
