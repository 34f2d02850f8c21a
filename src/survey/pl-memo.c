/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-memo.h"

#include "survey/pl-ground.h"

#define FOOTING_BITS 12
#define PAIR_BITS 17
#define HINT_BITS 13
#define HORIZON_BITS 15

/* Places share a hint within squares of 2 to this power. */
#define HINT_SHIFT 11

/* Beyond this, they share one with every place in the same direction, of so many to a quarter turn.
 */
#define FAR (30 * PL_INCH)
#define N_SECTORS 16

#define GOLDEN G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define SILVER G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9)

typedef struct
{
  guint64 key;
  PlLookout lookout;
  gboolean has_shelter;
  gboolean is_one_sided; /* its shelter depends on where the fire comes from */
  PlTerrainSet shelter;
} Footing;

typedef struct
{
  guint64 keys[2];
  gboolean is_clear;
} Pair;

struct _PlMemo
{
  Footing footings[1 << FOOTING_BITS];
  Pair pairs[1 << PAIR_BITS];
  PlSightHint hints[1 << HINT_BITS];
  PlSightHint horizons[1 << HORIZON_BITS];
};

PlMemo *
pl_memo_new (void)
{
  return g_new0 (PlMemo, 1);
}

/* All that its base depends on. It is never 0. */
static inline guint64
key_of (const PlView *view, const PlStandState *stand)
{
  guint64 facing =
      pl_stand_type_has_facing (pl_view_type (view, stand)) ? (guint16) stand->facing : G_MAXINT16;

  return (facing + 1) << 48 | (guint64) (stand->at.x & 0xffffff) << 24
         | (guint64) (stand->at.y & 0xffffff);
}

static Footing *
get_footing (const PlView *view, const PlStandState *stand, guint64 key)
{
  Footing *footing = &view->setting->memo->footings[key * GOLDEN >> (64 - FOOTING_BITS)];

  if (footing->key != key)
    {
      footing->key = key;
      footing->lookout = pl_lookout_of (view, stand);
      footing->has_shelter = FALSE;
    }

  return footing;
}

static PlSightHint *
find_hint (PlMemo *self, PlPoint a, PlPoint b)
{
  guint64 first = (guint64) (a.x >> HINT_SHIFT) << 16 ^ (guint64) (a.y >> HINT_SHIFT);
  guint64 second = (guint64) (b.x >> HINT_SHIFT) << 16 ^ (guint64) (b.y >> HINT_SHIFT);

  return &self->hints[(MIN (first, second) << 32 ^ MAX (first, second)) * GOLDEN
                      >> (64 - HINT_BITS)];
}

static gboolean
look_afresh (const PlView *view,
             const PlStandState *a,
             const PlStandState *b,
             const PlScreens *screens)
{
  PlLookout from = pl_lookout_of (view, a);
  PlLookout to = pl_lookout_of (view, b);

  return pl_sight_is_clear (view->setting, &from, &to, screens);
}

static PlSightHint *
find_horizon (PlMemo *self, PlPoint from, PlPoint to)
{
  gint64 east = to.x - from.x;
  gint64 south = to.y - from.y;
  guint64 sector =
      (guint64) (N_SECTORS + N_SECTORS * east / (ABS (east) + ABS (south))) << 1 | (south > 0);
  guint64 square = (guint64) (from.x >> HINT_SHIFT) << 16 ^ (guint64) (from.y >> HINT_SHIFT);

  return &self->horizons[(square << 8 ^ sector) * GOLDEN >> (64 - HORIZON_BITS)];
}

/* What hides one distant stand is usually near one end, and hides the others that way too. */
static gboolean
look (const PlSetting *setting, const PlLookout *a, const PlLookout *b)
{
  PlPoint ends[] = { pl_base_centre (&a->base), pl_base_centre (&b->base) };
  PlSightHint found = { FALSE };
  PlSightHint *horizons[2];
  PlPoint edge;

  if (pl_point_distance_squared (ends[0], ends[1]) < (gint64) FAR * FAR)
    return pl_sight_is_clear_with_hint (setting, a, b, NULL,
                                        find_hint (setting->memo, ends[0], ends[1]));

  for (int end = 0; end < 2; end++)
    {
      horizons[end] = find_horizon (setting->memo, ends[end], ends[1 - end]);
      if (pl_sight_is_stopped_at (setting, a, b, *horizons[end]))
        return FALSE;
    }

  if (pl_sight_is_clear_with_hint (setting, a, b, NULL, &found))
    return TRUE;

  if (found.is_set)
    {
      edge = pl_map_feature (&setting->scenario->map, (guint) found.feature)
                 ->outline.points[found.edge];
      *horizons[pl_point_distance_squared (edge, ends[1])
                < pl_point_distance_squared (edge, ends[0])] = found;
    }

  return FALSE;
}

gboolean
pl_memo_sees (const PlView *view,
              const PlStandState *a,
              const PlStandState *b,
              const PlScreens *screens)
{
  PlMemo *self = view->setting->memo;
  guint64 first = key_of (view, a);
  guint64 second = key_of (view, b);
  guint64 keys[] = { MIN (first, second), MAX (first, second) };
  Pair *pair;

  if (self == NULL)
    return look_afresh (view, a, b, screens);

  pair = &self->pairs[(keys[0] * GOLDEN ^ keys[1]) * SILVER >> (64 - PAIR_BITS)];
  if (pair->keys[0] != keys[0] || pair->keys[1] != keys[1])
    {
      const Footing *from = get_footing (view, a, first);
      const Footing *to = get_footing (view, b, second);

      /* One may have taken the other's place. */
      *pair = (Pair){ { keys[0], keys[1] },
                      from->key == first ? look (view->setting, &from->lookout, &to->lookout)
                                         : look_afresh (view, a, b, NULL) };
    }

  return pair->is_clear
         && (screens == NULL || screens->n_screens == 0 || look_afresh (view, a, b, screens));
}

PlBase
pl_memo_base (const PlView *view, const PlStandState *stand)
{
  return view->setting->memo != NULL ? get_footing (view, stand, key_of (view, stand))->lookout.base
                                     : pl_base_of (view, stand);
}

static void
find_shelter (Footing *self, const PlSetting *setting)
{
  self->has_shelter = TRUE;
  self->is_one_sided = FALSE;
  self->shelter = pl_ground_touched (setting, &self->lookout.base);

  for (int i = 0; i < (int) setting->tables->terrain->len; i++)
    if (pl_terrain_set_has (self->shelter, i))
      {
        const PlTerrain *terrain = pl_tables_terrain (setting->tables, i);

        self->is_one_sided |= terrain->is_water || terrain->layout == PL_LAYOUT_OBSTACLE;
        if (terrain->layout != PL_LAYOUT_AREA || terrain->is_water)
          self->shelter &= ~((PlTerrainSet) 1 << i);
      }
}

PlTerrainSet
pl_memo_shelter (const PlView *view, const PlStandState *firer, const PlStandState *target)
{
  Footing *footing =
      view->setting->memo != NULL ? get_footing (view, target, key_of (view, target)) : NULL;
  PlBase from;
  PlBase to;

  if (footing != NULL && !footing->has_shelter)
    find_shelter (footing, view->setting);
  if (footing != NULL && !footing->is_one_sided)
    return footing->shelter;

  from = pl_memo_base (view, firer);
  to = pl_memo_base (view, target);
  return pl_ground_shelter (view->setting, &from, &to);
}

gboolean
pl_memo_is_in_area (const PlView *view, const PlStandState *stand, PlTerrainSet set)
{
  Footing *footing =
      view->setting->memo != NULL ? get_footing (view, stand, key_of (view, stand)) : NULL;

  if (footing != NULL && !footing->has_shelter)
    find_shelter (footing, view->setting);
  return footing != NULL && (footing->shelter & set) != 0;
}
