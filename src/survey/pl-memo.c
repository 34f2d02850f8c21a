/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-memo.h"

#include "survey/pl-ground.h"

/* The tables have 2 to these powers of entries for a battle of USUAL_STANDS, and grow with it. */
#define FOOTING_BITS 13
#define PAIR_BITS 17
#define CLUE_BITS 16
#define HORIZON_BITS 17
#define SHADOW_BITS 14
#define USUAL_STANDS 128
#define MOST_GROWTH 3

/* Places share a hint within squares of 2 to this power. */
#define HINT_SHIFT 11

/* Beyond this, a place keeps a shadow for each direction, of so many to a quarter turn. */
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
  gboolean has_route;
  const PlTerrain *route;
} Footing;

typedef struct
{
  guint64 keys[2];
  gboolean is_clear;
} Pair;

/* What is known of sight between two squares. */
typedef struct
{
  guint64 key;
  gboolean lacks_shadow; /* none was found the last time */
  PlSightHint hint;
} Clue;

struct _PlMemo
{
  int growth; /* in bits */
  Footing *footings;
  Pair *pairs;
  Clue *clues;
  PlSightHint *horizons;
  PlShadow *shadows;
  PlShadow latest[PL_GAZE_SHADOWS];
  PlPoint gazer; /* where the last gaze was from */
};

PlMemo *
pl_memo_new (int n_stands)
{
  PlMemo *self = g_new0 (PlMemo, 1);

  while (USUAL_STANDS << self->growth < n_stands && self->growth < MOST_GROWTH)
    self->growth++;

  self->footings = g_new0 (Footing, 1 << (FOOTING_BITS + self->growth));
  self->pairs = g_new0 (Pair, 1 << (PAIR_BITS + self->growth));
  self->clues = g_new0 (Clue, 1 << (CLUE_BITS + self->growth));
  self->horizons = g_new0 (PlSightHint, 1 << (HORIZON_BITS + self->growth));
  self->shadows = g_new0 (PlShadow, 1 << (SHADOW_BITS + self->growth));

  return self;
}

void
pl_memo_free (PlMemo *self)
{
  g_free (self->footings);
  g_free (self->pairs);
  g_free (self->clues);
  g_free (self->horizons);
  g_free (self->shadows);
  g_free (self);
}

static inline guint64
slot_of (const PlMemo *self, guint64 key, int bits)
{
  return key * GOLDEN >> (64 - bits - self->growth);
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

static inline Footing *
get_footing (const PlView *view, const PlStandState *stand, guint64 key)
{
  PlMemo *self = view->setting->memo;
  Footing *footing = &self->footings[slot_of (self, key, FOOTING_BITS)];

  if (footing->key != key)
    {
      footing->key = key;
      footing->lookout = pl_lookout_of (view, stand);
      footing->has_shelter = footing->has_route = FALSE;
    }

  return footing;
}

static inline guint64
square_of (PlPoint point)
{
  return (guint64) (guint16) (point.x >> HINT_SHIFT) << 16 | (guint16) (point.y >> HINT_SHIFT);
}

static Clue *
get_clue (PlMemo *self, PlPoint a, PlPoint b)
{
  guint64 key = MIN (square_of (a), square_of (b)) << 32 | MAX (square_of (a), square_of (b));
  Clue *clue = &self->clues[slot_of (self, key, CLUE_BITS)];

  if (clue->key != key)
    *clue = (Clue){ key };

  return clue;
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

static inline guint64
sector_of (PlPoint from, PlPoint to)
{
  gint64 east = to.x - from.x;
  gint64 south = to.y - from.y;
  gint64 length = ABS (east) + ABS (south);

  return (guint64) (N_SECTORS + N_SECTORS * east / MAX (length, 1)) << 1 | (south > 0);
}

static inline PlShadow *
find_shadow (PlMemo *self, PlPoint from, PlPoint to)
{
  guint64 place = (guint64) from.x << 24 ^ (guint64) from.y;

  return &self->shadows[slot_of (self, place << 8 ^ sector_of (from, to), SHADOW_BITS)];
}

/* The edge that last cast a shadow that way, from anywhere in the same square. */
static PlSightHint *
find_horizon (PlMemo *self, PlPoint from, PlPoint to)
{
  return &self->horizons[slot_of (self, square_of (from) << 8 ^ sector_of (from, to),
                                  HORIZON_BITS)];
}

static inline gboolean
are_far (PlPoint a, PlPoint b)
{
  return pl_point_distance_squared (a, b) >= (gint64) FAR * FAR;
}

/* What hides one distant stand is usually near the lower end, and hides the others that way too.
 * Between equals, the one that gazes may be moving, and a shadow from the other will serve again.
 */
static gboolean
is_in_shadow (const PlView *view, const PlLookout *a, const PlLookout *b)
{
  PlMemo *self = view->setting->memo;
  gboolean is_gazing = pl_point_equal (pl_base_centre (&a->base), self->gazer);
  const PlLookout *lower = a->level + is_gazing <= b->level ? a : b;
  const PlLookout *higher = lower == a ? b : a;
  PlPoint low = pl_base_centre (&lower->base);
  PlPoint high = pl_base_centre (&higher->base);
  PlShadow *kept = find_shadow (self, low, high);
  PlShadow cast;

  if (pl_shadow_hides (kept, low, higher)
      || pl_shadow_hides (find_shadow (self, high, low), high, lower))
    return TRUE;
  if (!pl_shadow_cast (view->setting, lower, higher, pl_lookout_most_reach (view),
                       find_horizon (self, low, high), &cast))
    return FALSE;

  *kept = cast;
  return TRUE;
}

static gboolean
look (const PlView *view, const PlLookout *a, const PlLookout *b)
{
  PlPoint from = pl_base_centre (&a->base);
  PlPoint to = pl_base_centre (&b->base);
  Clue *clue = get_clue (view->setting->memo, from, to);

  if (are_far (from, to) && !clue->lacks_shadow)
    {
      if (is_in_shadow (view, a, b))
        return FALSE;
      clue->lacks_shadow = TRUE;
    }

  return pl_sight_is_clear_with_hint (view->setting, a, b, NULL, &clue->hint);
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

  pair = &self->pairs[slot_of (self, keys[0] * SILVER ^ keys[1], PAIR_BITS)];
  if (pair->keys[0] != keys[0] || pair->keys[1] != keys[1])
    {
      const Footing *from = get_footing (view, a, first);
      const Footing *to = get_footing (view, b, second);

      /* One may have taken the other's place. */
      *pair = (Pair){ { keys[0], keys[1] },
                      from->key == first ? look (view, &from->lookout, &to->lookout)
                                         : look_afresh (view, a, b, NULL) };
    }

  return pair->is_clear
         && (screens == NULL || screens->n_screens == 0 || look_afresh (view, a, b, screens));
}

void
pl_gaze_init (PlGaze *self, const PlView *view, const PlStandState *stand)
{
  PlMemo *memo = view->setting->memo;

  self->view = view;
  self->latest = memo != NULL ? memo->latest : NULL;
  if (memo == NULL)
    return;

  self->lookout = get_footing (view, stand, key_of (view, stand))->lookout;
  memo->gazer = stand->at;
}

void
pl_gaze_init_at (PlGaze *self, const PlView *view, const PlBase *base)
{
  PlMemo *memo = view->setting->memo;

  *self =
      (PlGaze){ view, memo != NULL ? memo->latest : NULL, pl_lookout_make (view->setting, base) };
}

gboolean
pl_gaze_find_shadow (const PlGaze *self, const PlStandState *other, PlShadow *latest)
{
  const PlView *view = self->view;
  PlPoint at = pl_base_centre (&self->lookout.base);
  const PlShadow *kept;

  if (!are_far (at, other->at))
    return FALSE;

  kept = find_shadow (view->setting->memo, other->at, at);
  if (pl_shadow_hides (kept, other->at, &self->lookout))
    {
      *latest = *kept;
      return TRUE;
    }

  return pl_shadow_hides (find_shadow (view->setting->memo, at, other->at), at,
                          &get_footing (view, other, key_of (view, other))->lookout);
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
pl_memo_is_on_route (const PlView *view, const PlStandState *stand)
{
  Footing *footing;

  if (view->setting->memo == NULL)
    return pl_ground_route_at (view->setting, stand->at) != NULL;

  footing = get_footing (view, stand, key_of (view, stand));
  if (!footing->has_route)
    footing->route = pl_ground_route_at (view->setting, stand->at);
  footing->has_route = TRUE;

  return footing->route != NULL;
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
