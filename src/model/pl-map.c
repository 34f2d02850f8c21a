/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-map.h"

static const PlTerm edges[] = { { "north" }, { "east" }, { "south" }, { "west" } };
static const PlTerm label_kinds[] = { { "place" }, { "land" }, { "water" } };

const PlVocabulary pl_edges = PL_VOCABULARY (edges);
const PlVocabulary pl_label_kinds = PL_VOCABULARY (label_kinds);

static void
clear_feature (gpointer data)
{
  PlFeature *feature = data;

  g_free ((gpointer) feature->outline.points);
}

static void
clear_label (gpointer data)
{
  PlLabel *label = data;

  g_free (label->text);
}

void
pl_map_init (PlMap *self)
{
  self->features = g_array_new (FALSE, FALSE, sizeof (PlFeature));
  self->labels = g_array_new (FALSE, FALSE, sizeof (PlLabel));
  g_array_set_clear_func (self->features, clear_feature);
  g_array_set_clear_func (self->labels, clear_label);
}

void
pl_map_clear (PlMap *self)
{
  g_array_unref (self->features);
  g_array_unref (self->labels);
  g_clear_pointer (&self->index, g_bytes_unref);
}

void
pl_map_copy (PlMap *self, const PlMap *original)
{
  self->width = original->width;
  self->height = original->height;

  for (guint i = 0; i < original->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (original, i);

      pl_map_add_feature (self, feature->terrain, feature->outline.points,
                          feature->outline.n_points, feature->outline.closed);
    }

  for (guint i = 0; i < original->labels->len; i++)
    {
      PlLabel label = g_array_index (original->labels, PlLabel, i);

      label.text = g_strdup (label.text);
      g_array_append_val (self->labels, label);
    }
}

void
pl_map_add_feature (PlMap *self, int terrain, const PlPoint *points, int n_points, gboolean closed)
{
  PlFeature feature = { terrain, pl_outline_make (g_memdup2 (points, n_points * sizeof *points),
                                                  n_points, closed) };

  g_array_append_val (self->features, feature);
  g_clear_pointer (&self->index, g_bytes_unref);
}

gboolean
pl_map_contains (const PlMap *self, PlPoint point)
{
  return point.x >= 0 && point.x <= self->width && point.y >= 0 && point.y <= self->height;
}

PlPoint
pl_map_nearest_on_edge (const PlMap *self, PlEdge edge, PlPoint point)
{
  if (edge == PL_EDGE_NORTH || edge == PL_EDGE_SOUTH)
    return (PlPoint){ point.x, edge == PL_EDGE_NORTH ? 0 : self->height };

  return (PlPoint){ edge == PL_EDGE_WEST ? 0 : self->width, point.y };
}
