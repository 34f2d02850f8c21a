/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-item-words.h"

#include <glib/gi18n.h>

#include "narrate/pl-words.h"

char *
pl_item_words_name (const PlCampaign *campaign, const PlScenario *deployed, PlItem item)
{
  guint index = (guint) item.index;

  if (item.kind == PL_ITEM_FEATURE)
    return g_strdup (pl_words_terrain (
        pl_tables_terrain (campaign->tables, pl_map_feature (&deployed->map, index)->terrain)));
  if (item.kind == PL_ITEM_LABEL)
    return g_strdup (pl_map_label (&deployed->map, index)->text);
  if (item.kind == PL_ITEM_OBJECTIVE)
    return g_strdup (pl_scenario_objective (deployed, index)->name);
  if (item.kind == PL_ITEM_ZONE)
    return g_strdup_printf (_ ("Zone: %s"),
                            pl_campaign_side (campaign, deployed, item.index)->name);

  return g_strdup (pl_roster_find_stand (campaign->roster, item.index)->name);
}

char *
pl_item_words_size (const PlScenario *scenario, const PlOutline *outline)
{
  if (outline->closed)
    return pl_words_dimensions (scenario, outline->box.max.x - outline->box.min.x,
                                outline->box.max.y - outline->box.min.y);

  return pl_words_measure (
      scenario, (PlLength) MIN (pl_outline_length (outline) * PL_INCH, 10 * PL_MAX_LENGTH));
}

char *
pl_item_words_detail (const PlCampaign *campaign, const PlScenario *deployed, PlItem item)
{
  PlOutline outline = pl_item_outline (deployed, item);
  gboolean is_on_table = pl_boxes_overlap (
      outline.box, (PlBox){ .max = { deployed->map.width, deployed->map.height } });
  g_autofree char *square =
      is_on_table ? pl_words_square (pl_map_clamp (&deployed->map, pl_box_centre (outline.box)))
                  : g_strdup (_ ("Off the table"));
  g_autofree char *size = pl_item_words_size (deployed, &outline);
  const char *what = size;

  if (item.kind == PL_ITEM_LABEL)
    what = _ ("Label");
  else if (item.kind == PL_ITEM_OBJECTIVE)
    what = _ ("Objective");
  else if (item.kind == PL_ITEM_STAND)
    what = pl_roster_find_stand (campaign->roster, item.index)->unit->side->name;

  return g_strdup_printf ("%s · %s", square, what);
}
