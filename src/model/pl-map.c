/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-map.h"

static const PlTerm edges[] = { { "north" }, { "east" }, { "south" }, { "west" } };
static const PlTerm label_kinds[] = { { "place" }, { "land" }, { "water" } };

static const PlTerm units[] = { { "inches" }, { "centimetres" }, { "metres" } };
static const PlTerm backdrop_uses[] = { { "trace" }, { "play" }, { "hidden" } };

const PlVocabulary pl_units = PL_VOCABULARY (units);
const PlVocabulary pl_backdrop_uses = PL_VOCABULARY (backdrop_uses);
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
  g_free (self->credit);
  g_clear_pointer (&self->backdrop.picture, pl_picture_unref);
  g_clear_pointer (&self->index, g_bytes_unref);
}

void
pl_map_copy (PlMap *self, const PlMap *original)
{
  self->width = original->width;
  self->height = original->height;
  self->units = original->units;
  self->backdrop = original->backdrop;
  self->credit = g_strdup (original->credit);
  self->is_real = original->is_real;
  self->site = original->site;
  if (self->backdrop.picture != NULL)
    g_atomic_rc_box_acquire (self->backdrop.picture);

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

void
pl_map_reshape_feature (PlMap *self, guint index, const PlPoint *points, int n_points)
{
  pl_outline_replace (&g_array_index (self->features, PlFeature, index).outline, points, n_points);
  g_clear_pointer (&self->index, g_bytes_unref);
}

void
pl_map_retype_feature (PlMap *self, guint index, int terrain)
{
  g_array_index (self->features, PlFeature, index).terrain = terrain;
  g_clear_pointer (&self->index, g_bytes_unref);
}

void
pl_map_remove_feature (PlMap *self, guint index)
{
  g_array_remove_index (self->features, index);
  g_clear_pointer (&self->index, g_bytes_unref);
}

void
pl_map_add_label (PlMap *self, const char *text, PlLabelKind kind, PlPoint at)
{
  g_array_append_vals (self->labels, &(PlLabel){ g_strdup (text), kind, at }, 1);
}

void
pl_map_strip (PlMap *self)
{
  g_array_set_size (self->features, 0);
  g_array_set_size (self->labels, 0);
  g_clear_pointer (&self->index, g_bytes_unref);
  g_clear_pointer (&self->credit, g_free);
  self->is_real = FALSE;
  self->site = (PlSite){ 0 };
}

static gboolean
backdrops_are_equal (const PlBackdrop *a, const PlBackdrop *b)
{
  return a->picture == b->picture && pl_point_equal (a->corner, b->corner) && a->width == b->width
         && a->turn == b->turn && a->use == b->use;
}

gboolean
pl_map_equal (const PlMap *a, const PlMap *b)
{
  if (a->width != b->width || a->height != b->height || a->units != b->units
      || a->site.bearing != b->site.bearing || g_strcmp0 (a->credit, b->credit) != 0
      || !backdrops_are_equal (&a->backdrop, &b->backdrop) || a->features->len != b->features->len
      || a->labels->len != b->labels->len)
    return FALSE;

  for (guint i = 0; i < a->features->len; i++)
    if (pl_map_feature (a, i)->terrain != pl_map_feature (b, i)->terrain
        || !pl_outline_equal (&pl_map_feature (a, i)->outline, &pl_map_feature (b, i)->outline))
      return FALSE;

  for (guint i = 0; i < a->labels->len; i++)
    if (pl_map_label (a, i)->kind != pl_map_label (b, i)->kind
        || !pl_point_equal (pl_map_label (a, i)->at, pl_map_label (b, i)->at)
        || !g_str_equal (pl_map_label (a, i)->text, pl_map_label (b, i)->text))
      return FALSE;

  return TRUE;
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

PlLength
pl_map_edge_distance (const PlMap *self, PlEdge edge, PlPoint point)
{
  return pl_point_distance (point, pl_map_nearest_on_edge (self, edge, point));
}

PlBox
pl_map_edge_strip (const PlMap *self, PlEdge edge, PlLength depth)
{
  return (PlBox){
    { edge == PL_EDGE_EAST ? MAX (self->width - depth, 0) : 0,
      edge == PL_EDGE_SOUTH ? MAX (self->height - depth, 0) : 0 },
    { edge == PL_EDGE_WEST ? MIN (depth, self->width) : self->width,
      edge == PL_EDGE_NORTH ? MIN (depth, self->height) : self->height },
  };
}
