/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading and writing *.phaseline files. docs/file-format.md describes them. */

#pragma once

#include <gio/gio.h>

#include "model/pl-campaign.h"

#define PL_FORMAT_VERSION 1
#define PL_FILE_SUFFIX ".phaseline"

/* Adds whatever parts a document has to @campaign, which nobody else may hold yet. */
gboolean pl_campaign_read_parts (PlCampaign *campaign, GInputStream *stream, GError **error);

PlCampaign *pl_campaign_from_bytes (GBytes *bytes, GError **error);
PlCampaign *pl_campaign_load (GFile *file, GError **error);

GBytes *pl_campaign_to_bytes (const PlCampaign *campaign);

/* The same, once they have been read back. */
GBytes *pl_campaign_to_proven_bytes (const PlCampaign *campaign, GError **error);

/* Replaces the file in one step, and only with something that has been read back. Any thread may
 * call it. */
gboolean pl_campaign_save (const PlCampaign *campaign, GFile *file, GError **error);
