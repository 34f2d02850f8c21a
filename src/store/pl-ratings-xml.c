/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <tables> and <catalogue>: the figures that a campaign is played with. */

#include <glib/gi18n.h>

#include "base/pl-dice.h"
#include "model/pl-notation.h"
#include "store/pl-sections.h"

#define MAX_COST 1000
#define MAX_HEIGHT 20

static void
detection_xml (PlXml *xml, const char *name, PlLength *ranges)
{
  if (!pl_xml_require (xml, name))
    return;

  for (int posture = 0; posture < PL_N_POSTURES; posture++)
    pl_xml_int (xml, pl_vocabulary_name (&pl_postures, posture), &ranges[posture], 0,
                PL_MAX_LENGTH);
  pl_xml_leave (xml);
}

static void
qualities_xml (PlXml *xml, PlTables *tables)
{
  for (int quality = 0; quality < PL_N_QUALITIES
                        && pl_xml_require (xml, pl_vocabulary_name (&pl_qualities, quality));
       quality++)
    {
      PlQualityRow *row = &tables->qualities[quality];

      pl_xml_int (xml, "check", &row->check, 2, PL_D6);
      pl_xml_int (xml, "to-hit", &row->to_hit, -PL_D6, PL_D6);
      pl_xml_int (xml, "extra-shots", &row->extra_shots, 0, PL_D6);
      pl_xml_int (xml, "cohesion", &row->cohesion, 0, PL_MAX_LENGTH);
      for (int spotter = 0; spotter < PL_N_SPOTTERS
                            && pl_xml_require (xml, pl_vocabulary_name (&pl_spotters, spotter));
           spotter++, pl_xml_leave (xml))
        {
          detection_xml (xml, "sees-vehicles", tables->spotting[quality][spotter].vehicle);
          detection_xml (xml, "sees-personnel", tables->spotting[quality][spotter].personnel);
        }
      pl_xml_leave (xml);
    }
}

static void
barrage_xml (PlXml *xml, GArray *rows)
{
  PlBarrageRow *row;

  for (guint i = 0; (row = pl_array_xml (xml, "barrage", rows, i)) != NULL; i++, pl_xml_leave (xml))
    {
      pl_xml_int (xml, "factors", &row->factors, i > 0 ? row[-1].factors + 1 : 1, PL_MAX_DICE);
      pl_xml_int (xml, "armour-by-light", &row->armour_by_light, 2, PL_D6);
      pl_xml_int (xml, "armour", &row->armour, 2, PL_D6);
      pl_xml_int (xml, "soft-in-open", &row->soft_in_open, 2, PL_D6);
      pl_xml_int (xml, "soft-in-cover", &row->soft_in_cover, 2, PL_D6);
    }
  if (rows->len == 0 && pl_xml_is_reading (xml))
    pl_xml_fail (xml, _ ("“%s” is missing"), "barrage");
}

static void
values_xml (PlXml *xml, PlCell *cells)
{
  for (PlValue value = 0; value < PL_N_VALUES && pl_xml_require (xml, "value");
       value++, pl_xml_leave (xml))
    {
      int named = (int) value;

      pl_xml_term (xml, "name", &pl_values, &named);
      if (named != (int) value)
        pl_xml_fail (xml, _ ("“%s” is missing"), pl_vocabulary_name (&pl_values, (int) value));
      pl_xml_int (xml, "is", &cells[value].value, pl_value_least (value), pl_value_most (value));
      pl_xml_term (xml, "origin", &pl_origins, (int *) &cells[value].origin);
    }
}

static void
terrain_xml (PlXml *xml, PlTerrain *terrain)
{
  pl_xml_id (xml, "id", &terrain->id);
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

  if (pl_xml_has (xml, "swimming", terrain->swimming_cost != PL_COST_IMPASSABLE))
    pl_xml_int (xml, "swimming", &terrain->swimming_cost, 0, MAX_COST);
  else if (pl_xml_is_reading (xml))
    terrain->swimming_cost = PL_COST_IMPASSABLE;

  pl_xml_flag (xml, "water", &terrain->is_water);
  pl_xml_flag (xml, "bogs", &terrain->bogs);
  pl_xml_flag (xml, "climbable", &terrain->is_climbable);
  pl_xml_flag (xml, "dug", &terrain->is_dug);
  if (pl_xml_has (xml, "height", terrain->height > 0))
    pl_xml_int (xml, "height", &terrain->height, 0, MAX_HEIGHT);
  if (pl_xml_has (xml, "works", terrain->works > 0))
    pl_xml_int (xml, "works", &terrain->works, 0, 2);
  if (pl_xml_has (xml, "cover", terrain->cover != PL_COVER_NONE))
    pl_xml_term (xml, "cover", &pl_covers, (int *) &terrain->cover);
  if (pl_xml_has (xml, "save", terrain->save > 0))
    {
      pl_xml_int (xml, "save", &terrain->save, 2, PL_D6);
      pl_xml_int (xml, "missile-save", &terrain->missile_save, 2, PL_D6);
    }
}

static void
read_terrain (PlXml *xml, PlTables *tables)
{
  PlTerrain terrain = { 0 };

  terrain_xml (xml, &terrain);
  if (tables->terrain->len >= PL_MAX_TERRAIN)
    pl_xml_fail (xml, _ ("there can be no more than %d kinds of terrain"), PL_MAX_TERRAIN);
  else if (pl_tables_find_terrain (tables, terrain.id) != PL_NONE)
    pl_xml_fail (xml, _ ("two kinds of terrain have the id “%s”"), terrain.id);
  else
    pl_tables_add_terrain (tables, &terrain);

  g_free (terrain.id);
  g_free (terrain.name);
}

void
pl_tables_xml (PlXml *xml, PlTables *tables)
{
  if (!pl_xml_enter (xml, "tables", TRUE))
    return;

  if (pl_xml_is_reading (xml))
    tables->has_values = pl_xml_comes_next (xml, "value", FALSE);
  if (tables->has_values)
    {
      values_xml (xml, tables->values);
    }
  else
    {
      qualities_xml (xml, tables);
      barrage_xml (xml, tables->barrage);
      pl_fire_tables_xml (xml, &tables->fire);
    }

  for (guint i = 0; pl_xml_enter (xml, "terrain", i < tables->terrain->len);
       i++, pl_xml_leave (xml))
    {
      if (pl_xml_is_reading (xml))
        read_terrain (xml, tables);
      else
        terrain_xml (xml, &g_array_index (tables->terrain, PlTerrain, i));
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

  pl_xml_id (xml, "id", &type->id);
  pl_xml_string (xml, "name", &type->name);
  pl_xml_string (xml, "nation", &type->nation);
  pl_xml_term (xml, "kind", &pl_kinds, (int *) &type->kind);
  pl_xml_term (xml, "role", &pl_roles, (int *) &type->role);
  pl_xml_term (xml, "source", &pl_sources, (int *) &type->source);
  if (pl_xml_has (xml, "basis", type->basis != NULL))
    pl_xml_string (xml, "basis", &type->basis);
  cells_xml (xml, &pl_columns, type->cells);
  pl_profile_xml (xml, type);

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (pl_xml_enter (xml, pl_vocabulary_name (&pl_mounts, mount), type->weapons[mount].rof > 0))
      {
        cells_xml (xml, &pl_weapon_columns, type->weapons[mount].cells);
        pl_xml_leave (xml);
      }

  if (pl_xml_is_reading (xml) && !pl_notation_read (type, &error))
    pl_xml_fail (xml, "%s", error->message);
}

void
pl_catalogue_write_whole (PlXml *xml, const PlCatalogue *catalogue)
{
  pl_xml_enter (xml, "catalogue", TRUE);
  for (guint i = 0; pl_xml_enter (xml, "type", i < catalogue->types->len); i++, pl_xml_leave (xml))
    type_xml (xml, g_ptr_array_index (catalogue->types, i));
  pl_xml_leave (xml);
}

/* A campaign keeps only the types that it uses. */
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
        if (pl_xml_enter (xml, "type", pl_campaign_uses_type (campaign, (int) i)))
          {
            type_xml (xml, g_ptr_array_index (types, i));
            pl_xml_leave (xml);
          }
    }

  pl_xml_leave (xml);
}
