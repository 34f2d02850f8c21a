/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a press on the map editor does. */

#pragma once

#include <gtk/gtk.h>

#include "model/pl-campaign.h"

typedef enum
{
  PL_TOOL_SELECT,
  PL_TOOL_TERRAIN, /* the index is of the terrain */
  PL_TOOL_LABEL,
  PL_TOOL_OBJECTIVE,
  PL_TOOL_ZONE,  /* of the side */
  PL_TOOL_PIECE, /* in the box */
  PL_TOOL_PIN,   /* scales the backdrop */
} PlToolKind;

typedef struct
{
  PlToolKind kind;
  int index;
} PlTool;

/* An array of the PlTool that the palette offers. */
GArray *pl_tool_list (const PlTables *tables);

char *pl_tool_name (PlTool self, const PlCampaign *campaign, const PlScenario *scenario);
const char *pl_tool_hint (PlTool self, const PlTables *tables);

/* The key that picks it up, or 0. */
guint pl_tool_key (PlTool self, const PlTables *tables);

/* Whether one click makes a whole one. */
gboolean pl_tool_is_stamp (PlTool self, const PlTables *tables);

/* Whether it makes an area from a line down the middle. */
gboolean pl_tool_is_river (PlTool self, const PlTables *tables);

/* As the target of an action. */
GVariant *pl_tool_to_variant (PlTool self);
PlTool pl_tool_from_variant (GVariant *variant);
