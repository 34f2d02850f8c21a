/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <tables> and <catalogue>: the figures that a campaign is played with. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "model/pl-notation.h"
#include "store/pl-sections.h"

#define MAX_COST 1000

static void
qualities_xml (PlXml *xml, PlTables *tables)
{
  for (int quality = 0; quality < PL_N_QUALITIES
                        && pl_xml_enter (xml, pl_vocabulary_name (&pl_qualities, quality), TRUE);
       quality++)
    {
      PlQualityRow *row = &tables->qualities[quality];

      pl_xml_int (xml, "check", &row->check, 2, PL_D6);
      pl_xml_int (xml, "to-hit", &row->to_hit, -PL_D6, PL_D6);
      pl_xml_int (xml, "extra-shots", &row->extra_shots, 0, PL_D6);
      pl_xml_leave (xml);
    }
}

static void
terrain_xml (PlXml *xml, PlTerrain *terrain)
{
  pl_xml_string (xml, "id", &terrain->id);
  pl_xml_string (xml, "name", &terrain->name);
  pl_xml_term (xml, "layout", &pl_layouts, (int *) &terrain->layout);

  for (int i = 0; i < PL_N_MOBILITIES; i++)
    {
      const char *mobility = pl_vocabulary_name (&pl_mobilities, i);

      if (pl_xml_has (xml, mobility, terrain->cost[i] != PL_COST_IMPASSABLE))
        pl_xml_int (xml, mobility, &terrain->cost[i], 0, MAX_COST);
      else if (pl_xml_is_reading (xml))
        terrain->cost[i] = PL_COST_IMPASSABLE;
    }

  pl_xml_flag (xml, "blocks-sight", &terrain->blocks_sight);
  if (pl_xml_has (xml, "cover", terrain->cover != PL_COVER_NONE))
    pl_xml_term (xml, "cover", &pl_covers, (int *) &terrain->cover);
  if (pl_xml_has (xml, "save", terrain->save > 0))
    {
      pl_xml_int (xml, "save", &terrain->save, 2, PL_D6);
      pl_xml_int (xml, "missile-save", &terrain->missile_save, 2, PL_D6);
    }
}

void
pl_tables_xml (PlXml *xml, PlTables *tables)
{
  PlTerrain *terrain;

  if (!pl_xml_enter (xml, "tables", TRUE))
    return;

  qualities_xml (xml, tables);
  for (guint i = 0; (terrain = pl_array_xml (xml, "terrain", tables->terrain, i)) != NULL; i++)
    {
      terrain_xml (xml, terrain);
      pl_xml_leave (xml);
    }

  pl_xml_leave (xml);
}

static void
cells_xml (PlXml *xml, const PlVocabulary *columns, char **cells)
{
  for (int i = 0; i < columns->n_terms; i++)
    if (pl_xml_has (xml, pl_vocabulary_name (columns, i), cells[i] != NULL))
      pl_xml_string (xml, pl_vocabulary_name (columns, i), &cells[i]);
}

static void
type_xml (PlXml *xml, PlStandType *type)
{
  g_autoptr (GError) error = NULL;

  pl_xml_string (xml, "id", &type->id);
  pl_xml_string (xml, "name", &type->name);
  pl_xml_string (xml, "nation", &type->nation);
  pl_xml_term (xml, "kind", &pl_kinds, (int *) &type->kind);
  pl_xml_term (xml, "role", &pl_roles, (int *) &type->role);
  pl_xml_term (xml, "source", &pl_sources, (int *) &type->source);
  cells_xml (xml, &pl_columns, type->cells);

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (pl_xml_enter (xml, pl_vocabulary_name (&pl_mounts, mount), type->weapons[mount].rof > 0))
      {
        cells_xml (xml, &pl_weapon_columns, type->weapons[mount].cells);
        pl_xml_leave (xml);
      }

  if (pl_xml_is_reading (xml) && !pl_notation_read (type, &error))
    pl_xml_fail (xml, "%s: %s", type->name, error->message);
}

/* Writes only the types that the roster uses. */
void
pl_catalogue_xml (PlXml *xml, PlCampaign *campaign)
{
  GPtrArray *types = campaign->catalogue->types;

  if (!pl_xml_enter (xml, "catalogue", TRUE))
    return;

  if (pl_xml_is_reading (xml))
    {
      for (; pl_xml_enter (xml, "type", TRUE); pl_xml_leave (xml))
        type_xml (xml, pl_catalogue_add (campaign->catalogue));
    }
  else
    {
      for (guint i = 0; i < types->len; i++)
        if (pl_xml_enter (xml, "type", pl_roster_fields (campaign->roster, (int) i)))
          {
            type_xml (xml, g_ptr_array_index (types, i));
            pl_xml_leave (xml);
          }
    }

  pl_xml_leave (xml);
}
