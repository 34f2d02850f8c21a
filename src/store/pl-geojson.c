/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-geojson.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/pl-error.h"
#include "survey/pl-bridges.h"

typedef struct
{
  JsonBuilder *builder;
  PlProjection projection;
} Writer;

static void
add_string (const Writer *self, const char *key, const char *value)
{
  if (value != NULL)
    json_builder_add_string_value (json_builder_set_member_name (self->builder, key), value);
}

static void
add_position (const Writer *self, PlPoint point)
{
  PlPlace place = pl_projection_to_globe (&self->projection, point);

  json_builder_begin_array (self->builder);
  json_builder_add_double_value (self->builder, pl_globe_degrees (place.longitude));
  json_builder_add_double_value (self->builder, pl_globe_degrees (place.latitude));
  json_builder_end_array (self->builder);
}

static gboolean
is_clockwise (const PlOutline *outline)
{
  double twice_area = 0;

  for (int i = 1; i + 1 < outline->n_points; i++)
    twice_area +=
        (double) pl_point_side (outline->points[0], outline->points[i], outline->points[i + 1]);

  return twice_area > 0;
}

/* A ring runs anticlockwise, and ends where it began. */
static void
add_coordinates (const Writer *self, const PlOutline *outline)
{
  int count = outline->n_points;
  gboolean is_backwards = outline->closed && is_clockwise (outline);

  if (count == 1)
    {
      add_position (self, outline->points[0]);
      return;
    }

  if (outline->closed)
    json_builder_begin_array (self->builder);

  json_builder_begin_array (self->builder);
  for (int i = 0; i <= pl_outline_n_edges (outline); i++)
    add_position (self, outline->points[(is_backwards ? count - i : i) % count]);
  json_builder_end_array (self->builder);

  if (outline->closed)
    json_builder_end_array (self->builder);
}

static void
add_feature (const Writer *self, const char *terrain, const char *name, const PlOutline *outline)
{
  json_builder_begin_object (self->builder);
  add_string (self, "type", "Feature");

  json_builder_begin_object (json_builder_set_member_name (self->builder, "properties"));
  add_string (self, "terrain", terrain);
  add_string (self, "name", name);
  json_builder_end_object (self->builder);

  json_builder_begin_object (json_builder_set_member_name (self->builder, "geometry"));
  add_string (self, "type",
              outline->closed         ? "Polygon"
              : outline->n_points > 1 ? "LineString"
                                      : "Point");
  json_builder_set_member_name (self->builder, "coordinates");
  add_coordinates (self, outline);
  json_builder_end_object (self->builder);

  json_builder_end_object (self->builder);
}

static void
add_features (const Writer *self, const PlMap *map, const PlTables *tables)
{
  const PlPoint corners[] = {
    { 0, 0 }, { map->width, 0 }, { map->width, map->height }, { 0, map->height }
  };
  g_autoptr (GArray) bridges = pl_bridges_list (map, tables, NULL);

  add_feature (self, "table", NULL, &(PlOutline){ corners, G_N_ELEMENTS (corners), TRUE });

  for (guint i = 0; i < map->features->len; i++)
    add_feature (self, pl_tables_terrain (tables, pl_map_feature (map, i)->terrain)->id, NULL,
                 &pl_map_feature (map, i)->outline);

  for (guint i = 0; i < bridges->len; i++)
    {
      const PlSpan *span = &g_array_index (bridges, PlSpan, i);
      PlPoint landfall = pl_point_between (span->from, span->to, span->start);

      if (span->lands[0])
        add_feature (self, "bridge", NULL, &(PlOutline){ &landfall, 1 });
    }

  for (guint i = 0; i < map->labels->len; i++)
    add_feature (self, "label", pl_map_label (map, i)->text,
                 &(PlOutline){ &pl_map_label (map, i)->at, 1 });
}

GBytes *
pl_geojson_write (const PlScenario *scenario, const PlTables *tables, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  const Writer writer = { builder, pl_projection_make (&scenario->map.site) };
  g_autoptr (JsonNode) root = NULL;
  char *text;

  if (!scenario->map.is_real)
    {
      g_set_error (
          error, PL_ERROR, PL_ERROR_REFUSED,
          _ ("The map of “%s” is not of real ground, and so has no coordinates for GeoJSON. Export it as SVG, PNG or PDF."),
          scenario->title);
      return NULL;
    }

  json_builder_begin_object (builder);
  add_string (&writer, "type", "FeatureCollection");
  add_string (&writer, "name", scenario->title);
  add_string (&writer, "attribution", scenario->map.credit);
  json_builder_begin_array (json_builder_set_member_name (builder, "features"));
  add_features (&writer, &scenario->map, tables);
  json_builder_end_array (builder);
  json_builder_end_object (builder);

  root = json_builder_get_root (builder);
  text = json_to_string (root, FALSE);

  return g_bytes_new_take (text, strlen (text));
}
