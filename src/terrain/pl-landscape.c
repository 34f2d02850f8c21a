/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-landscape.h"

static void
clear_landscape (gpointer data)
{
  PlLandscape *self = data;

  g_array_unref (self->landmarks);
  g_array_unref (self->strands);
  g_array_unref (self->places);
  g_string_chunk_free (self->names);
  g_ptr_array_unref (self->notes);
}

PlLandscape *
pl_landscape_new (void)
{
  PlLandscape *self = g_atomic_rc_box_new0 (PlLandscape);

  self->landmarks = g_array_new (FALSE, FALSE, sizeof (PlLandmark));
  self->strands = g_array_new (FALSE, FALSE, sizeof (PlStrand));
  self->places = g_array_new (FALSE, FALSE, sizeof (PlPlace));
  self->names = g_string_chunk_new (4096);
  self->notes = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
pl_landscape_unref (PlLandscape *self)
{
  g_atomic_rc_box_release_full (self, clear_landscape);
}

void
pl_landscape_begin (PlLandscape *self, PlLand land, const char *name)
{
  PlLandmark landmark = { land,
                          name != NULL ? g_string_chunk_insert_const (self->names, name) : NULL,
                          self->strands->len };

  g_array_append_val (self->landmarks, landmark);
}

void
pl_landscape_begin_strand (PlLandscape *self, gboolean is_hole)
{
  PlStrand strand = { self->places->len, 0, is_hole };

  g_array_append_val (self->strands, strand);
  g_array_index (self->landmarks, PlLandmark, self->landmarks->len - 1).n_strands++;
}

void
pl_landscape_add_place (PlLandscape *self, PlPlace place)
{
  g_array_append_val (self->places, place);
  g_array_index (self->strands, PlStrand, self->strands->len - 1).n_places++;
}

PlPlace
pl_landscape_centre (const PlLandscape *self)
{
  double west = pl_globe_degrees (self->south_west.longitude);
  double east = pl_globe_degrees (self->north_east.longitude);

  return pl_place_make (
      (pl_globe_degrees (self->south_west.latitude) + pl_globe_degrees (self->north_east.latitude))
          / 2,
      (west + east + (east < west ? 360 : 0)) / 2);
}
