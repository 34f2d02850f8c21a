/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-real-ground.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "terrain/pl-land-cover.h"
#include "terrain/pl-network.h"
#include "terrain/pl-relief.h"

/* The wording that the licence asks for. It is stored, and so is not translated. */
#define CREDIT "© OpenStreetMap contributors, ODbL"

/* About how much room a label takes when the whole of a 6' table is in view. */
#define LETTER_WIDTH 720
#define LINE_HEIGHT 1500
#define USUAL_WIDTH (72.0 * PL_INCH)

/* A place's name goes just above it. */
#define LABEL_RISE 1300
#define NAMING_REACH 700

#define SKETCH_MARGIN (6 * PL_INCH)

/* Where the table lies. */
static PlSite
site_of (const PlFraming *self)
{
  return (PlSite){ self->centre, { self->width / 2, self->height / 2 }, self->bearing };
}

static PlBox
find_label_box (const PlMap *map, const char *text, PlPoint at)
{
  double scale = MAX (map->width, map->height) / USUAL_WIDTH;
  PlPoint half = { (PlLength) (scale * LETTER_WIDTH * g_utf8_strlen (text, -1) / 2),
                   (PlLength) (scale * LINE_HEIGHT / 2) };

  return (PlBox){ { at.x - half.x, at.y - half.y }, { at.x + half.x, at.y + half.y } };
}

/* It is moved in from the table's edge, and left out if it is there already or has no room. */
static void
add_label (PlMap *map, const char *text, PlLabelKind kind, PlPoint at)
{
  PlBox box = find_label_box (map, text, at);

  at.x += MAX (-box.min.x, 0) - MAX (box.max.x - map->width, 0);
  at.y += MAX (-box.min.y, 0) - MAX (box.max.y - map->height, 0);
  box = find_label_box (map, text, at);

  for (guint i = 0; i < map->labels->len; i++)
    if (g_str_equal (pl_map_label (map, i)->text, text)
        || pl_boxes_overlap (
            box, find_label_box (map, pl_map_label (map, i)->text, pl_map_label (map, i)->at)))
      return;

  if (pl_map_contains (map, at))
    pl_map_add_label (map, text, kind, at);
}

/* Without @towns, hamlets are named whether or not they are shown. */
static void
name_places (const PlExtract *extract, PlLand least, const PlRegion *towns)
{
  for (PlLand land = PL_LAND_TOWN; land <= least; land++)
    for (guint i = 0; i < extract->shapes->len; i++)
      {
        const PlShape *shape = pl_extract_shape (extract, i);
        const GArray *spot = g_ptr_array_index (shape->lines, 0);
        PlPoint at = pl_polyline_point (spot, 0);
        g_autoptr (PlRegion) around = NULL;

        if (shape->land != land || shape->name == NULL || !pl_map_contains (extract->map, at))
          continue;

        around = pl_region_new_along (spot, NAMING_REACH);
        if (land == PL_LAND_PEAK)
          add_label (extract->map, shape->name, PL_LABEL_LAND, at);
        else if (towns == NULL || pl_region_meets (towns, around))
          add_label (extract->map, shape->name, PL_LABEL_PLACE,
                     (PlPoint){ at.x, at.y - LABEL_RISE });
      }
}

static void
name_rivers (const PlExtract *extract)
{
  for (guint i = 0; i < extract->shapes->len; i++)
    {
      const PlShape *shape = pl_extract_shape (extract, i);
      g_autoptr (GPtrArray) parts = NULL;
      const GArray *reach;

      if (shape->land != PL_LAND_RIVER || shape->name == NULL)
        continue;

      parts = pl_polylines_new ();
      pl_polyline_clip (g_ptr_array_index (shape->lines, 0), extract->map, parts);
      reach = parts->len > 0 ? g_ptr_array_index (parts, 0) : NULL;
      if (reach != NULL && pl_polyline_length (reach) * PL_INCH > 2 * LABEL_RISE)
        add_label (extract->map, shape->name, PL_LABEL_WATER,
                   pl_polyline_point (reach, reach->len / 2));
    }
}

static void
frame (PlMap *map, const PlFraming *framing)
{
  pl_map_strip (map);
  map->width = framing->width;
  map->height = framing->height;
  map->is_real = TRUE;
  map->site = site_of (framing);
  map->credit = g_strdup (CREDIT);
}

static gboolean
add_terrain (const PlExtract *extract, const PlProgress *progress, GError **error)
{
  g_autoptr (PlRegion) towns = pl_land_cover_find_towns (extract);
  g_autoptr (GPtrArray) roads = NULL;
  g_autoptr (PlRegion) water = NULL;

  if (!pl_progress_report (progress, 0.4, error))
    return FALSE;

  roads = pl_network_find_roads (extract, towns);
  water = pl_land_cover_find_water (extract, roads);
  if (!pl_progress_report (progress, 0.6, error))
    return FALSE;

  pl_land_cover_add (extract, water, towns);
  if (!pl_progress_report (progress, 0.9, error))
    return FALSE;

  pl_network_add (extract, roads, water);
  name_places (extract, PL_LAND_HAMLET, extract->detail == PL_DETAIL_TABLE ? towns : NULL);
  name_rivers (extract);

  return TRUE;
}

static gboolean
fail_for_empty_table (const PlLandscape *landscape, const PlFraming *framing, GError **error)
{
  g_autofree char *asked = pl_place_to_string (framing->centre);
  g_autofree char *middle = pl_place_to_string (pl_landscape_centre (landscape));

  g_set_error (
      error, PL_ERROR, PL_ERROR_NOT_FOUND,
      _ ("The table at %s would be empty: the file has no woods, towns, water or roads there. Its data is centred on %s. Move the table, or download an extract that covers it."),
      asked, middle);

  return FALSE;
}

static void
note_gaps (const PlExtract *extract, const PlLandscape *landscape, GPtrArray *notes)
{
  const PlMap *map = extract->map;
  PlProjection projection = pl_projection_make (&map->site);
  gboolean overhangs = FALSE;

  if (extract->n_closed > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            ngettext ("%d area lacks part of its outline, and was closed with a straight line.",
                      "%d areas lack part of their outlines, and were closed with straight lines.",
                      extract->n_closed),
            extract->n_closed));
  if (extract->n_skipped > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (ngettext ("%d area lacks too much of an outline, which was skipped.",
                                   "%d areas lack too much of an outline, which was skipped.",
                                   extract->n_skipped),
                         extract->n_skipped));

  for (int corner = 0; corner < 4; corner++)
    {
      PlPlace place = pl_projection_to_globe (
          &projection, (PlPoint){ corner % 2 * map->width, corner / 2 * map->height });

      overhangs |= place.latitude < landscape->south_west.latitude
                   || place.latitude > landscape->north_east.latitude
                   || place.longitude < landscape->south_west.longitude
                   || place.longitude > landscape->north_east.longitude;
    }

  if (overhangs)
    g_ptr_array_add (
        notes,
        g_strdup (_ ("The table reaches beyond what the file covers, and may be bare there.")));
}

gboolean
pl_real_ground_make (const PlLandscape *landscape,
                     const GArray *tiles,
                     const PlFraming *framing,
                     const PlTables *tables,
                     PlMap *map,
                     GPtrArray *notes,
                     const PlProgress *progress,
                     GError **error)
{
  g_auto (PlExtract) extract = { 0 };
  guint n_relief;

  frame (map, framing);
  extract = pl_extract_make (landscape, map, tables, framing->detail);
  if (extract.shapes->len == 0)
    return fail_for_empty_table (landscape, framing, error);

  for (guint i = 0; i < landscape->notes->len; i++)
    g_ptr_array_add (notes, g_strdup (g_ptr_array_index (landscape->notes, i)));
  note_gaps (&extract, landscape, notes);
  if (!pl_progress_report (progress, 0.1, error)
      || (tiles != NULL && tiles->len > 0 && !pl_relief_add (&extract, tiles, notes, error)))
    return FALSE;

  n_relief = map->features->len;
  if (!pl_progress_report (progress, 0.25, error) || !add_terrain (&extract, progress, error))
    return FALSE;

  if (map->features->len == n_relief && framing->detail == PL_DETAIL_TABLE
      && pl_extract_has_any_on_table (&extract))
    g_ptr_array_add (
        notes,
        g_strdup (_ ("Nothing here is large enough for table detail. Fine detail keeps more.")));
  else if (map->features->len == 0)
    return fail_for_empty_table (landscape, framing, error);

  return pl_progress_report (progress, 1, error);
}

void
pl_real_ground_sketch (const PlLandscape *landscape, const PlTables *tables, PlMap *map)
{
  static const char *const terrain[PL_LAND_TOWN] = {
    [PL_LAND_WATER] = "river",       [PL_LAND_BUILT] = "town",        [PL_LAND_SWAMP] = "swamp",
    [PL_LAND_WOODS] = "heavy-woods", [PL_LAND_BUILDING] = "building", [PL_LAND_RIVER] = "stream",
    [PL_LAND_STREAM] = "stream",     [PL_LAND_HIGHWAY] = "road",      [PL_LAND_MAIN_ROAD] = "road",
    [PL_LAND_ROAD] = "road",
  };
  PlFraming framing = { pl_landscape_centre (landscape) };
  PlProjection projection = pl_projection_make (&(PlSite){ framing.centre });
  PlPoint corner = pl_projection_to_table (&projection, landscape->north_east);
  g_auto (PlExtract) extract = { 0 };

  framing.width = MIN (2 * (ABS (corner.x) + SKETCH_MARGIN), PL_MAX_LENGTH);
  framing.height = MIN (2 * (ABS (corner.y) + SKETCH_MARGIN), PL_MAX_LENGTH);
  frame (map, &framing);
  extract = pl_extract_make (landscape, map, tables, PL_DETAIL_FINE);

  for (PlLand land = PL_LAND_TRACK; land > PL_LAND_NONE; land--)
    for (guint i = 0; terrain[land] != NULL && i < extract.shapes->len; i++)
      {
        const PlShape *shape = pl_extract_shape (&extract, i);

        for (guint j = 0; shape->land == land && j < shape->lines->len + shape->holes->len; j++)
          pl_polyline_add_to_map (
              j < shape->lines->len ? g_ptr_array_index (shape->lines, j)
                                    : g_ptr_array_index (shape->holes, j - shape->lines->len),
              map,
              j < shape->lines->len ? pl_extract_terrain (&extract, terrain[land])
                                    : PL_TERRAIN_OPEN,
              pl_land_is_area (land));
      }

  name_places (&extract, PL_LAND_VILLAGE, NULL);
}

const char *
pl_real_ground_name (const PlMap *map)
{
  for (guint i = 0; i < map->labels->len; i++)
    if (pl_map_label (map, i)->kind == PL_LABEL_PLACE)
      return pl_map_label (map, i)->text;

  return NULL;
}
