/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "terrain/pl-city.h"

#define BLOCK (12 * PL_INCH)
#define STREET (3 * PL_INCH)
#define ALLEY PL_INCH

typedef struct
{
  const PlRecipe *recipe;
  const PlTables *tables;
  PlMap *map;
  GRand *chance;
} City;

static void
add (const City *self, const char *terrain, const PlPoint *points, int n_points)
{
  int index = pl_tables_find_terrain (self->tables, terrain);

  if (index != PL_NONE)
    pl_map_add_feature (self->map, index, points, n_points,
                        pl_terrain_is_closed (pl_tables_terrain (self->tables, index)));
}

static PlLength
pick (const City *self, PlLength most)
{
  return g_rand_int_range (self->chance, 0, most + 1);
}

/* A house, or else a walled yard, a ruin or a grove. */
static void
fill_lot (const City *self, PlBox lot)
{
  static const char *const others[] = { "wall", "wall", "rough", "light-woods" };
  gboolean is_built =
      pick (self, 2 * PL_USUAL_DENSITY) < self->recipe->density + PL_USUAL_DENSITY / 2;
  int other = pick (self, G_N_ELEMENTS (others) - 1);
  int first = pick (self, 3);
  PlPoint corners[4];

  lot.min.x += pick (self, PL_INCH / 2);
  lot.min.y += pick (self, PL_INCH / 2);
  lot.max.x -= pick (self, PL_INCH / 2);
  lot.max.y -= pick (self, PL_INCH / 2);

  for (int i = 0; i < 4; i++)
    corners[i] = pl_box_corner (lot, (first + i) % 4);

  add (self, is_built ? "building" : others[other], corners, 4);
}

static void
fill_block (const City *self, PlBox block)
{
  PlPoint split = pl_box_centre (block);

  split.x += pick (self, PL_INCH) - PL_INCH / 2;
  split.y += pick (self, PL_INCH) - PL_INCH / 2;

  for (int corner = 0; corner < 4; corner++)
    fill_lot (self, pl_box_around (split, pl_box_corner (block, corner), -ALLEY / 2));
}

void
pl_city_make (const PlRecipe *recipe, const PlTables *tables, PlMap *map)
{
  g_autoptr (GRand) chance = g_rand_new_with_seed (recipe->seed);
  const City self = { recipe, tables, map, chance };
  int columns = MAX (map->width / BLOCK, 1);
  int rows = MAX (map->height / BLOCK, 1);
  PlPoint size = { map->width / columns, map->height / rows };

  for (int column = 1; column < columns; column++)
    add (&self, "road",
         (const PlPoint[]){ { column * size.x, 0 }, { column * size.x, map->height } }, 2);

  for (int row = 1; row < rows; row++)
    add (&self, "road", (const PlPoint[]){ { 0, row * size.y }, { map->width, row * size.y } }, 2);

  for (int i = 0; MIN (size.x, size.y) >= BLOCK && i < columns * rows; i++)
    {
      PlPoint corner = { i % columns * size.x, i / columns * size.y };

      fill_block (&self, pl_box_around (corner, (PlPoint){ corner.x + size.x, corner.y + size.y },
                                        (ALLEY - STREET) / 2));
    }
}
