/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scenarios/pl-tool.h"

#include <glib/gi18n.h>

#include "narrate/pl-words.h"
#include "terrain/pl-shapes.h"

/* In the order of the palette. Any other terrain comes after these. */
static const struct
{
  const char *id;
  guint key;
} known[] = {
  { "light-woods", GDK_KEY_l },
  { "heavy-woods", GDK_KEY_w },
  { "forest", GDK_KEY_f },
  { "swamp", GDK_KEY_m },
  { "rough", GDK_KEY_g },
  { "sand" },
  { "town", GDK_KEY_t },
  { "building", GDK_KEY_b },
  { "road", GDK_KEY_r },
  { "path", GDK_KEY_p },
  { "stream", GDK_KEY_s },
  { "river", GDK_KEY_i },
  { "ford" },
  { "cliff" },
  { "contour", GDK_KEY_c },
  { "ridge", GDK_KEY_d },
  { "wall" },
  { "trench" },
  { "hasty-works", GDK_KEY_e },
  { "deliberate-works" },
};

static void
add (GArray *tools, PlToolKind kind, int index)
{
  g_array_append_vals (tools, &(PlTool){ kind, index }, 1);
}

static int
find_known (const PlTables *tables, int terrain)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (known[i].id, pl_tables_terrain (tables, terrain)->id))
      return (int) i;

  return PL_NONE;
}

GArray *
pl_tool_list (const PlTables *tables)
{
  GArray *tools = g_array_new (FALSE, FALSE, sizeof (PlTool));

  add (tools, PL_TOOL_SELECT, 0);
  add (tools, PL_TOOL_LABEL, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (pl_tables_find_terrain (tables, known[i].id) != PL_NONE)
      add (tools, PL_TOOL_TERRAIN, pl_tables_find_terrain (tables, known[i].id));
  for (int terrain = 0; terrain < (int) tables->terrain->len; terrain++)
    if (find_known (tables, terrain) == PL_NONE)
      add (tools, PL_TOOL_TERRAIN, terrain);
  add (tools, PL_TOOL_OBJECTIVE, 0);
  for (int side = 0; side < PL_N_SIDES; side++)
    add (tools, PL_TOOL_ZONE, side);

  return tools;
}

char *
pl_tool_name (PlTool self, const PlCampaign *campaign, const PlScenario *scenario)
{
  if (self.kind == PL_TOOL_TERRAIN)
    return g_strdup (pl_words_terrain (pl_tables_terrain (campaign->tables, self.index)));
  if (self.kind == PL_TOOL_ZONE)
    return g_strdup_printf (_ ("Zone: %s"),
                            pl_campaign_side (campaign, scenario, self.index)->name);

  return g_strdup (self.kind == PL_TOOL_LABEL       ? _ ("Label")
                   : self.kind == PL_TOOL_OBJECTIVE ? _ ("Objective")
                                                    : _ ("Select"));
}

const char *
pl_tool_hint (PlTool self, const PlTables *tables)
{
  switch (self.kind)
    {
    case PL_TOOL_SELECT:
      return _ (
          "Drag to move. Drag a point to reshape; double-click to add or remove one. Shift selects more.");
    case PL_TOOL_LABEL:
      return _ ("Click where the label goes.");
    case PL_TOOL_OBJECTIVE:
      return _ ("Click on the objective, or drag from its centre to its rim.");
    case PL_TOOL_PIECE:
      return _ ("Click where the piece goes.");
    case PL_TOOL_PIN:
      return _ (
          "Click two points of the image: the ends of a known length, or the table’s top left and bottom right corners.");
    case PL_TOOL_TERRAIN:
    case PL_TOOL_ZONE:
      break;
    }

  if (pl_tool_is_stamp (self, tables))
    return _ ("Click to place one, or drag from corner to corner.");
  if (pl_tool_is_river (self, tables))
    return _ (
        "Draw along its course, by dragging or by clicks and Enter. Come back to the start for a lake.");
  if (self.kind == PL_TOOL_ZONE || pl_terrain_is_closed (pl_tables_terrain (tables, self.index)))
    return _ ("Drag round its edge, or click its corners and finish with a double click or Enter.");

  return _ ("Drag along it, or click point by point and finish with a double click or Enter.");
}

guint
pl_tool_key (PlTool self, const PlTables *tables)
{
  static const guint keys[PL_TOOL_PIN + 1] = {
    [PL_TOOL_SELECT] = GDK_KEY_v, [PL_TOOL_LABEL] = GDK_KEY_a, [PL_TOOL_OBJECTIVE] = GDK_KEY_o
  };

  if (self.kind == PL_TOOL_ZONE)
    return GDK_KEY_1 + (guint) self.index;
  if (self.kind == PL_TOOL_TERRAIN && find_known (tables, self.index) != PL_NONE)
    return known[find_known (tables, self.index)].key;

  return keys[self.kind];
}

gboolean
pl_tool_is_stamp (PlTool self, const PlTables *tables)
{
  if (self.kind == PL_TOOL_TERRAIN)
    return pl_shapes_is_structure (pl_tables_terrain (tables, self.index));

  return self.kind == PL_TOOL_LABEL || self.kind == PL_TOOL_OBJECTIVE || self.kind == PL_TOOL_PIECE;
}

gboolean
pl_tool_is_river (PlTool self, const PlTables *tables)
{
  return self.kind == PL_TOOL_TERRAIN && pl_tables_terrain (tables, self.index)->is_water
         && pl_terrain_is_closed (pl_tables_terrain (tables, self.index));
}

GVariant *
pl_tool_to_variant (PlTool self)
{
  return g_variant_new ("(ii)", self.kind, self.index);
}

PlTool
pl_tool_from_variant (GVariant *variant)
{
  int kind;
  int index;

  g_variant_get (variant, "(ii)", &kind, &index);

  return (PlTool){ (PlToolKind) kind, index };
}
