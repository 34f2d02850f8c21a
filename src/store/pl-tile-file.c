/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-tile-file.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/pl-error.h"
#include "store/pl-packed-file.h"

/* Samples along the side of a tile at one second of arc. */
#define LARGEST_SIZE 3601
#define LARGEST_BYTES (2 * LARGEST_SIZE * LARGEST_SIZE)

/* A table lies on four at most, and this many of the largest take 156 MB. */
#define MOST_TILES 6

static int
read_degrees (const GMatchInfo *match, int group)
{
  g_autofree char *text = g_match_info_fetch (match, group);

  return (int) g_ascii_strtoll (text + 1, NULL, 10) * (strchr ("SWsw", *text) != NULL ? -1 : 1);
}

static gboolean
parse_name (const char *path, PlTile *tile)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("(?:^|/)(?!\\.)[^/]*?([NS]\\d\\d)_?([EW]\\d\\d\\d)[^/]*\\.hgt[^/]*$",
                   G_REGEX_CASELESS | G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, path, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;

  tile->south = read_degrees (match, 1);
  tile->west = read_degrees (match, 2);

  return TRUE;
}

static gboolean
read_samples (PlPackedFile *packed, PlTile *tile, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 block[16384];
  gssize n_read = 0;

  while (bytes->len <= LARGEST_BYTES
         && (n_read = pl_packed_file_read (packed, block, sizeof block, error)) > 0)
    g_byte_array_append (bytes, block, n_read);
  if (n_read < 0)
    return FALSE;

  tile->size = (int) lround (sqrt (bytes->len / 2.0));
  if (tile->size < 2 || 2 * tile->size * tile->size != (int) bytes->len)
    {
      g_set_error_literal (
          error, PL_ERROR, PL_ERROR_DAMAGED,
          _ ("The tile is not a square of heights, such as 1201 × 1201. It may be cut short: download it again."));
      return FALSE;
    }

  tile->samples = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));

  return TRUE;
}

gboolean
pl_tile_file_read (GFile *file, GArray *tiles, GError **error)
{
  g_autoptr (PlPackedFile) packed = pl_packed_file_open (file, error);
  GError *failure = NULL;
  const char *name;
  int n_tiles = 0;

  if (packed == NULL)
    return FALSE;

  while (failure == NULL && (name = pl_packed_file_next (packed, &failure)) != NULL)
    {
      PlTile tile;

      if (!parse_name (name, &tile))
        continue;

      if (++n_tiles > MOST_TILES)
        failure = g_error_new (
            PL_ERROR, PL_ERROR_REFUSED,
            _ ("The file holds more than %d tiles. Unpack it, and give those that are under the table."),
            MOST_TILES);
      else if (read_samples (packed, &tile, &failure))
        g_array_append_val (tiles, tile);
    }

  if (failure == NULL && n_tiles == 0)
    failure = g_error_new_literal (
        PL_ERROR, PL_ERROR_FOREIGN,
        _ ("The file holds no SRTM tile. A tile must keep its name, such as N49E011.hgt, which says where it is."));
  if (failure == NULL)
    return TRUE;

  g_propagate_error (error, failure);

  return FALSE;
}
