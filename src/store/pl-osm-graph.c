/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-osm-graph.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* An extract has the whole of each way that it touches, so the outermost places mean little. */
#define STRAGGLERS 0.03

/* Each mention of a way as a member makes another copy of its places. */
#define MOST_MEMBER_PLACES 8000000

typedef struct
{
  int n_ways;      /* that lack nodes */
  int n_relations; /* that lack members */
  int n_coasts;
} Gaps;

void
pl_osm_graph_init (PlOsmGraph *self)
{
  *self = (PlOsmGraph){
    .nodes = g_array_new (FALSE, FALSE, sizeof (PlOsmNode)),
    .mentions = g_array_new (FALSE, FALSE, sizeof (PlOsmNode)),
    .ways = g_array_new (FALSE, FALSE, sizeof (PlOsmObject)),
    .relations = g_array_new (FALSE, FALSE, sizeof (PlOsmObject)),
    .members = g_array_new (FALSE, FALSE, sizeof (PlOsmObject)),
    .landscape = pl_landscape_new (),
  };
}

void
pl_osm_graph_clear (PlOsmGraph *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->mentions);
  g_array_unref (self->ways);
  g_array_unref (self->relations);
  g_array_unref (self->members);
  g_clear_pointer (&self->landscape, pl_landscape_unref);
}

gsize
pl_osm_graph_measure (const PlOsmGraph *self)
{
  GArray *const arrays[] = {
    self->nodes,
    self->mentions,
    self->ways,
    self->relations,
    self->members,
    self->landscape->landmarks,
    self->landscape->strands,
    self->landscape->places,
  };
  gsize size = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    size += (gsize) arrays[i]->len * g_array_get_element_size (arrays[i]);

  return size;
}

/* Nodes and objects both start with their ids. */
static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static gpointer
find (GArray *sorted, gint64 id)
{
  return sorted->len > 0 ? bsearch (&id, sorted->data, sorted->len,
                                    g_array_get_element_size (sorted), compare_ids)
                         : NULL;
}

/* Overpass repeats a way without its tags when it is also a member. */
static void
merge_repeats (GArray *objects)
{
  PlOsmObject *all = (PlOsmObject *) (gpointer) objects->data;
  guint n_kept = 0;

  g_array_sort (objects, compare_ids);
  for (guint i = 0; i < objects->len; i++)
    if (n_kept == 0 || all[n_kept - 1].id != all[i].id)
      all[n_kept++] = all[i];
    else if (all[i].land != PL_LAND_NONE && all[i].count > 0)
      all[n_kept - 1] = all[i];

  g_array_set_size (objects, n_kept);
}

static const PlOsmNode *
locate (const PlOsmGraph *self, guint mention)
{
  const PlOsmNode *node = &g_array_index (self->mentions, PlOsmNode, mention);

  return node->place.latitude != PL_OSM_NOWHERE ? node : find (self->nodes, node->id);
}

/* A way is broken where nodes are missing. Returns whether it was whole. */
static gboolean
add_strands (const PlOsmGraph *self, const PlOsmObject *way, gboolean is_hole)
{
  gboolean is_whole = way->count > 0;
  gboolean is_open = FALSE;

  for (guint i = 0; i < way->count; i++)
    {
      const PlOsmNode *node = locate (self, way->first + i);

      if (node != NULL && !is_open)
        pl_landscape_begin_strand (self->landscape, is_hole);
      if (node != NULL)
        pl_landscape_add_place (self->landscape, node->place);

      is_open = node != NULL;
      is_whole &= is_open;
    }

  return is_whole;
}

/* Older data has the tags on the outer ways, and often on the inner ones too. */
static PlLand
find_land (const PlOsmGraph *self, const PlOsmObject *relation)
{
  for (guint i = 0; relation->land == PL_LAND_NONE && i < relation->count; i++)
    {
      const PlOsmObject *member = &g_array_index (self->members, PlOsmObject, relation->first + i);
      const PlOsmObject *way = find (self->ways, member->id);

      if (!member->is_hole && way != NULL && pl_land_is_area (way->land))
        return way->land;
    }

  return relation->land;
}

static void
add_relation (PlOsmGraph *self, const PlOsmObject *relation, Gaps *gaps)
{
  PlLand land = find_land (self, relation);
  gboolean is_whole = TRUE;

  if (!pl_land_is_area (land))
    return;

  pl_landscape_begin (self->landscape, land, relation->name);
  for (guint i = 0; i < relation->count; i++)
    {
      const PlOsmObject *member = &g_array_index (self->members, PlOsmObject, relation->first + i);
      PlOsmObject *way = find (self->ways, member->id);

      is_whole &=
          add_strands (self, member->count > 0 || way == NULL ? member : way, member->is_hole);
      if (way != NULL && way->land == land)
        way->is_spent = TRUE;
    }

  gaps->n_relations += !is_whole;
}

/* A place that is drawn as an outline is named at its middle. */
static void
add_middle (const PlOsmGraph *self, const PlOsmObject *way)
{
  const PlOsmNode *first = way->count > 0 ? locate (self, way->first) : NULL;
  const PlOsmNode *opposite = first != NULL ? locate (self, way->first + way->count / 2) : NULL;

  if (opposite == NULL)
    return;

  pl_landscape_begin_strand (self->landscape, FALSE);
  pl_landscape_add_place (self->landscape,
                          (PlPlace){ first->place.latitude / 2 + opposite->place.latitude / 2,
                                     first->place.longitude / 2 + opposite->place.longitude / 2 });
}

static void
add_way (PlOsmGraph *self, const PlOsmObject *way, Gaps *gaps)
{
  gaps->n_coasts += way->land == PL_LAND_COAST;
  if (way->land == PL_LAND_NONE || way->land == PL_LAND_COAST || way->is_spent)
    return;

  pl_landscape_begin (self->landscape, way->land, way->name);
  if (pl_land_is_point (way->land))
    add_middle (self, way);
  else
    gaps->n_ways += !add_strands (self, way, FALSE);
}

static int
compare_coordinates (gconstpointer a, gconstpointer b)
{
  return (*(const gint32 *) a > *(const gint32 *) b) - (*(const gint32 *) a < *(const gint32 *) b);
}

static void
find_bounds (PlLandscape *landscape)
{
  const GArray *places = landscape->places;
  g_autoptr (GArray) latitudes = g_array_new (FALSE, FALSE, sizeof (gint32));
  g_autoptr (GArray) longitudes = g_array_new (FALSE, FALSE, sizeof (gint32));
  guint stride = places->len / 4096 + 1;
  guint low;

  for (guint i = 0; i < places->len; i += stride)
    {
      g_array_append_val (latitudes, g_array_index (places, PlPlace, i).latitude);
      g_array_append_val (longitudes, g_array_index (places, PlPlace, i).longitude);
    }

  g_array_sort (latitudes, compare_coordinates);
  g_array_sort (longitudes, compare_coordinates);
  low = latitudes->len > 1000 ? (guint) (latitudes->len * STRAGGLERS) : 0;
  landscape->south_west =
      (PlPlace){ g_array_index (latitudes, gint32, low), g_array_index (longitudes, gint32, low) };
  landscape->north_east =
      (PlPlace){ g_array_index (latitudes, gint32, latitudes->len - 1 - low),
                 g_array_index (longitudes, gint32, longitudes->len - 1 - low) };
}

static void
note_gaps (const PlOsmGraph *self, const Gaps *gaps)
{
  GPtrArray *notes = self->landscape->notes;

  if (self->n_deleted > 0)
    g_ptr_array_add (
        notes, g_strdup_printf (ngettext ("%d deleted object was skipped.",
                                          "%d deleted objects were skipped.", self->n_deleted),
                                self->n_deleted));
  if (gaps->n_ways > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (ngettext ("%d way has missing nodes, which were skipped.",
                                   "%d ways have missing nodes, which were skipped.", gaps->n_ways),
                         gaps->n_ways));
  if (gaps->n_relations > 0)
    g_ptr_array_add (
        notes, g_strdup_printf (
                   ngettext ("%d multipolygon has missing members or nodes, which were skipped.",
                             "%d multipolygons have missing members or nodes, which were skipped.",
                             gaps->n_relations),
                   gaps->n_relations));
  if (gaps->n_coasts > 0)
    g_ptr_array_add (notes, g_strdup (_ ("The coastline was skipped. Draw the sea as a river.")));
}

static guint64
count_member_places (const PlOsmGraph *self)
{
  guint64 count = 0;

  for (guint i = 0; i < self->relations->len; i++)
    {
      const PlOsmObject *relation = &g_array_index (self->relations, PlOsmObject, i);

      for (guint j = relation->first; j < relation->first + relation->count; j++)
        {
          const PlOsmObject *way =
              find (self->ways, g_array_index (self->members, PlOsmObject, j).id);

          count += way != NULL ? way->count : 0;
        }
    }

  return count;
}

gboolean
pl_osm_graph_resolve (PlOsmGraph *self)
{
  Gaps gaps = { 0 };

  merge_repeats (self->ways);
  merge_repeats (self->relations);
  if (count_member_places (self) > MOST_MEMBER_PLACES)
    return FALSE;

  g_array_sort (self->nodes, compare_ids);
  for (guint i = 0; i < self->relations->len; i++)
    add_relation (self, &g_array_index (self->relations, PlOsmObject, i), &gaps);
  for (guint i = 0; i < self->ways->len; i++)
    add_way (self, &g_array_index (self->ways, PlOsmObject, i), &gaps);

  if (!self->has_bounds && self->landscape->places->len > 0)
    find_bounds (self->landscape);
  note_gaps (self, &gaps);

  return TRUE;
}
