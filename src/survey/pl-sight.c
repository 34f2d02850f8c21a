/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "survey/pl-sight.h"

#include "survey/pl-ground.h"

/* §7.3: how far one stand sees another inside the same piece of cover. */
#define SIGHT_IN_COVER (2 * PL_INCH)

#define EYE_HEIGHT 0.5

/* How many edges around that of a hint are tried for a shadow. */
#define HINT_EDGES 11

static const PlMap *
map_of (const PlSetting *setting)
{
  return &setting->scenario->map;
}

static int
height_of (const PlSetting *setting, int feature)
{
  return pl_tables_terrain (setting->tables, pl_map_feature (map_of (setting), feature)->terrain)
      ->height;
}

typedef struct
{
  const PlSetting *setting;
  const PlIndex *index;
  const PlLookout *ends[2];
  const PlScreens *screens;
  gboolean has_levels;
  gboolean is_near; /* enough to see each other inside cover */

  int last_asked; /* a feature, since many lines meet the same one, or PL_NONE */
  gboolean is_last_seen_past;

  PlPoint from, to;         /* the line being tried */
  PlSight *blocker;         /* where to keep the nearest thing in its way, or NULL if any will do */
  PlPoint viewer;           /* from where that is the nearest */
  const PlMapEdge *culprit; /* that stopped the last line, or NULL */
} Trace;

/* The most that any part of a base is east or west of its centre, or north or south. */
static inline PlLength
spread_of (const PlBase *base)
{
  return ABS (base->points[0].x - pl_base_centre (base).x)
         + ABS (base->points[0].y - pl_base_centre (base).y) + 1;
}

static gboolean
is_beside (const Trace *self, int end, int feature, PlLength gap)
{
  const PlBase *base = &self->ends[end]->base;
  const PlOutline *shape = &pl_map_feature (map_of (self->setting), feature)->outline;
  PlPoint centre = pl_base_centre (base);
  PlOutline outline;

  if (!pl_boxes_overlap (shape->box, pl_box_around (centre, centre, spread_of (base) + gap)))
    return FALSE;

  outline = pl_base_outline (base);

  return pl_index_is_at_edge (self->index, feature, &outline, gap)
         || pl_outline_contains (shape, centre);
}

/* §7.2 to §7.5: cover that both are in, and ridges that either touches or both are beside. */
static gboolean
is_seen_past (Trace *self, int feature)
{
  gboolean is_cover = pl_map_feature (map_of (self->setting), feature)->outline.closed;

  if (is_cover && !self->is_near)
    return FALSE;
  if (feature == self->last_asked)
    return self->is_last_seen_past;

  self->last_asked = feature;
  if (is_cover)
    self->is_last_seen_past =
        is_beside (self, 0, feature, PL_TOUCHING) && is_beside (self, 1, feature, PL_TOUCHING);
  else
    self->is_last_seen_past = is_beside (self, 0, feature, PL_TOUCHING)
                              || is_beside (self, 1, feature, PL_TOUCHING)
                              || (is_beside (self, 0, feature, PL_BESIDE_OBSTACLE)
                                  && is_beside (self, 1, feature, PL_BESIDE_OBSTACLE));

  return self->is_last_seen_past;
}

/* Returns whether to look no further. */
static gboolean
block (Trace *self, int feature, int token, PlPoint at)
{
  PlSight *blocker = self->blocker;

  if (blocker != NULL
      && (blocker->is_clear
          || pl_point_distance (self->viewer, at) < pl_point_distance (self->viewer, blocker->at)))
    *blocker = (PlSight){ FALSE, feature, token, at };

  return blocker == NULL;
}

/* The tallest cover at @point that the two do not see past, or PL_NONE. */
static int
find_cover (Trace *self, PlPoint point)
{
  int tallest = PL_NONE;
  PlFound around;

  pl_index_find_around (self->index, self->setting->tables->tall, point, &around);
  for (int i = 0; i < around.n_features; i++)
    if (!is_seen_past (self, around.features[i])
        && (tallest == PL_NONE
            || height_of (self->setting, around.features[i]) > height_of (self->setting, tallest)))
      tallest = around.features[i];

  return tallest;
}

static gboolean
is_either_on (const Trace *self, int contour)
{
  return pl_found_has (&self->ends[0]->hills, contour)
         || pl_found_has (&self->ends[1]->hills, contour);
}

/* Heights change only at edges, so those are the only places where a straight line can first dip
 * below them. A hill slopes evenly (§7.5), and so its contours never hide a stand that is on it. */
static gboolean
try_edge (const PlMapEdge *edge, gpointer data)
{
  Trace *self = data;
  const PlSetting *setting = self->setting;
  gboolean is_contour = pl_terrain_set_has (setting->tables->relief, edge->terrain);
  int feature = edge->feature;
  int cover = PL_NONE;
  double along = 0;
  PlPoint at;
  PlFound hills;
  int top;
  double line;

  if (!is_contour && is_seen_past (self, feature))
    return FALSE;
  if (!self->has_levels && self->blocker == NULL)
    return TRUE;

  pl_segments_cross (self->from, self->to, edge->from, edge->to, &along);
  at = pl_point_between (self->from, self->to, along);
  if (!self->has_levels)
    return block (self, feature, PL_NONE, at);

  line = self->ends[0]->level + along * (self->ends[1]->level - self->ends[0]->level) + EYE_HEIGHT;
  if (self->blocker == NULL && height_of (setting, feature) > line
      && !(is_contour && is_either_on (self, feature)))
    return TRUE;

  if (is_contour && pl_index_may_touch (self->index, setting->tables->tall, at))
    cover = find_cover (self, at);
  if (is_contour && cover == PL_NONE && is_either_on (self, feature))
    return FALSE;

  top = pl_ground_level_at (setting, at, &hills);
  if (!pl_found_has (&hills, feature))
    top += height_of (setting, feature);
  if (cover != PL_NONE)
    {
      top += height_of (setting, cover);
      feature = cover;
    }

  return top > line && block (self, feature, PL_NONE, at);
}

static gboolean
try_crossed (const PlMapEdge *edge, gpointer data)
{
  if (!try_edge (edge, data))
    return FALSE;

  ((Trace *) data)->culprit = edge;
  return TRUE;
}

static gboolean
is_shared (const Trace *self, const PlOutline *smoke)
{
  for (int end = 0; end < 2; end++)
    {
      PlOutline base = pl_base_outline (&self->ends[end]->base);

      if (!self->is_near || !pl_outline_is_within (&base, smoke, PL_TOUCHING))
        return FALSE;
    }

  return TRUE;
}

/* §10.7: smoke hides as cover does, whatever the heights. A line may begin and end just inside it,
 * for a stand on its edge. */
static gboolean
try_screen (Trace *self, const PlScreen *screen)
{
  PlOutline smoke = pl_outline_make (screen->corners, 4, TRUE);
  PlPoint ends[2];
  double margin;

  for (int end = 0; screen->engulfs && end < 2; end++)
    {
      PlPoint centre = pl_base_centre (&self->ends[end]->base);

      if (pl_outline_contains (&smoke, centre) && !is_shared (self, &smoke)
          && block (self, PL_NONE, screen->token, centre))
        return TRUE;
    }

  if (!pl_boxes_overlap (pl_box_around (self->from, self->to, 0), smoke.box)
      || is_shared (self, &smoke))
    return FALSE;

  margin = (double) PL_TOUCHING / MAX (pl_point_distance (self->from, self->to), 2 * PL_TOUCHING);
  ends[0] = pl_point_between (self->from, self->to, margin);
  ends[1] = pl_point_between (self->to, self->from, margin);

  for (int end = 0; end < 2; end++)
    if (pl_outline_contains (&smoke, ends[end]) && block (self, PL_NONE, screen->token, ends[end]))
      return TRUE;

  for (int i = 0; i < smoke.n_points; i++)
    {
      double along;

      if (pl_segments_cross (ends[0], ends[1], smoke.points[i], pl_outline_edge_end (&smoke, i),
                             &along)
          && block (self, PL_NONE, screen->token, pl_point_between (ends[0], ends[1], along)))
        return TRUE;
    }

  return FALSE;
}

/* A corner that overhangs the foot of a hill gives no view through it. */
static gboolean
try_hillside (Trace *self, PlPoint point)
{
  PlFound hills;

  pl_index_find_around (self->index, self->setting->tables->relief, point, &hills);
  for (int i = 0; i < hills.n_features; i++)
    if (!is_either_on (self, hills.features[i]))
      return block (self, hills.features[i], PL_NONE, point);

  return FALSE;
}

static gboolean
try_eye (Trace *self, int end, int eye)
{
  PlPoint point = self->ends[end]->eyes[eye];
  int cover;

  if (self->ends[end]->is_underground[eye] && try_hillside (self, point))
    return TRUE;
  if (!self->ends[end]->is_buried[eye])
    return FALSE;
  if (!self->is_near && self->blocker == NULL)
    return TRUE;

  cover = find_cover (self, point);

  return cover != PL_NONE && block (self, cover, PL_NONE, point);
}

/* Lines that are so close together are often stopped by the same edge. */
static gboolean
meets_culprit (Trace *self)
{
  return self->culprit != NULL
         && pl_segments_cross (self->from, self->to, self->culprit->from, self->culprit->to, NULL)
         && try_edge (self->culprit, self);
}

static gboolean
is_blocked (Trace *self, int first_eye, int second_eye)
{
  const PlTables *tables = self->setting->tables;

  self->from = self->ends[0]->eyes[first_eye];
  self->to = self->ends[1]->eyes[second_eye];

  if (try_eye (self, 0, first_eye) || try_eye (self, 1, second_eye) || meets_culprit (self)
      || pl_index_visit_crossed (self->index,
                                 tables->tall | (self->has_levels ? tables->relief : 0), self->from,
                                 self->to, try_crossed, self))
    return TRUE;

  for (int i = 0; self->screens != NULL && i < self->screens->n_screens; i++)
    if (try_screen (self, &self->screens->screens[i]))
      return TRUE;

  return FALSE;
}

static inline gboolean
are_near (const PlBase *a, const PlBase *b)
{
  PlPoint from = pl_base_centre (a);
  PlPoint to = pl_base_centre (b);
  PlLength east = ABS (to.x - from.x);
  PlLength south = ABS (to.y - from.y);

  return MAX (east, south) <= SIGHT_IN_COVER + spread_of (a) + spread_of (b)
         && pl_bases_are_within (a, b, SIGHT_IN_COVER);
}

/* Always from the same end, so that rounding cannot favour either. */
static inline Trace
start_trace (const PlSetting *setting,
             const PlLookout *a,
             const PlLookout *b,
             const PlScreens *screens)
{
  const PlLookout *ends[] = { a, b };
  PlPoint start = pl_base_centre (&a->base);
  PlPoint end = pl_base_centre (&b->base);
  int first = (start.x > end.x) | ((start.x == end.x) & (start.y > end.y));

  if (G_UNLIKELY (start.x == end.x && start.y == end.y))
    first = a->base.facing > b->base.facing;

  return (Trace){
    setting,
    pl_index_of (map_of (setting)),
    { ends[first], ends[1 - first] },
    screens,
    pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS),
    are_near (&a->base, &b->base),
    .last_asked = PL_NONE,
  };
}

static gboolean
is_of_feature (const PlMapEdge *edge, gpointer feature)
{
  return edge->feature == *(const int *) feature;
}

/* The height of the hills, @feature aside, that the whole of @box is on. */
static int
find_firm_ground (const PlSetting *setting, PlBox box, int feature)
{
  const PlIndex *index = pl_index_of (map_of (setting));
  PlTerrainSet relief = setting->tables->relief;
  int level = 0;
  PlFound hills;

  pl_index_find_around (index, relief, box.min, &hills);
  for (int i = 0; i < hills.n_features; i++)
    if (hills.features[i] != feature
        && !pl_index_visit_near (index, relief, pl_box_around (box.min, box.max, 1), is_of_feature,
                                 &hills.features[i]))
      level += height_of (setting, hills.features[i]);

  return level;
}

/* Whether try_edge() is sure to stop every line at the feature of @hint. */
static gboolean
is_curtained (Trace *self, PlSightHint hint)
{
  const PlFeature *feature = pl_map_feature (map_of (self->setting), hint.feature);
  const PlLookout *const *ends = self->ends;
  PlBeam beam = { pl_base_centre (&ends[0]->base), pl_base_centre (&ends[1]->base),
                  MAX (ends[0]->reach, ends[1]->reach) };
  int rise = ends[1]->level - ends[0]->level;
  double shortfall;
  PlCurtain curtain;

  if (!pl_curtain_find (&beam, &feature->outline, hint.edge, &curtain)
      || (pl_terrain_set_has (self->setting->tables->relief, feature->terrain)
              ? is_either_on (self, hint.feature)
              : is_seen_past (self, hint.feature)))
    return FALSE;

  shortfall = ends[0]->level + (rise > 0 ? curtain.last : curtain.first) * rise + EYE_HEIGHT
              - height_of (self->setting, hint.feature);
  return !self->has_levels || shortfall < 0
         || find_firm_ground (self->setting, curtain.box, hint.feature) > shortfall;
}

/* The first line usually settles it: either it is clear, or what stops it stops them all. */
gboolean
pl_sight_is_clear_with_hint (const PlSetting *setting,
                             const PlLookout *a,
                             const PlLookout *b,
                             const PlScreens *screens,
                             PlSightHint *hint)
{
  Trace trace = start_trace (setting, a, b, screens);
  int n_lines = a->n_eyes * b->n_eyes;

  if (((a->is_blind || b->is_blind) && !trace.is_near)
      || (hint->is_set && is_curtained (&trace, *hint)))
    return FALSE;

  for (int i = 0; i < trace.ends[0]->n_eyes; i++)
    for (int j = 0; j < trace.ends[1]->n_eyes; j++)
      {
        const PlMapEdge *last = trace.culprit;

        if (!is_blocked (&trace, i, j))
          return TRUE;
        if (--n_lines > 0 && trace.culprit != NULL
            && (last == NULL || last->feature != trace.culprit->feature)
            && is_curtained (&trace,
                             (PlSightHint){ TRUE, trace.culprit->feature, trace.culprit->number }))
          {
            *hint = (PlSightHint){ TRUE, trace.culprit->feature, trace.culprit->number };
            return FALSE;
          }
      }

  return FALSE;
}

gboolean
pl_sight_is_clear (const PlSetting *setting,
                   const PlLookout *a,
                   const PlLookout *b,
                   const PlScreens *screens)
{
  return pl_sight_is_clear_with_hint (setting, a, b, screens, &(PlSightHint){ FALSE });
}

PlSight
pl_sight_explain (const PlSetting *setting,
                  const PlLookout *a,
                  const PlLookout *b,
                  const PlScreens *screens)
{
  Trace trace = start_trace (setting, a, b, screens);
  PlSight sight = { TRUE, PL_NONE, PL_NONE, pl_base_centre (&b->base) };

  if (pl_sight_is_clear (setting, a, b, screens))
    return sight;

  trace.blocker = &sight;
  trace.viewer = a->eyes[0];
  is_blocked (&trace, 0, 0);

  return sight;
}

typedef struct
{
  const PlSetting *setting;
  const PlLookout *from, *to;
  PlBeam beam;
  PlSightHint *hint;
  PlShadow *shadow;
} Casting;

/* Keeps both ends of a shadow too far from @ridge to see past it. Returns whether that can be. */
static gboolean
keep_off_ridge (PlShadow *shadow, const PlOutline *ridge, PlLength reach)
{
  PlPoint apex = shadow->wedge.apex;

  for (int i = 0; i < 4; i++)
    {
      double along = pl_wedge_along (&shadow->wedge, pl_box_corner (ridge->box, i));

      shadow->start = MAX (shadow->start, along + reach + PL_BESIDE_OBSTACLE + PL_TOUCHING);
    }

  return !pl_boxes_overlap (ridge->box, pl_box_around (apex, apex, reach + PL_TOUCHING));
}

/* A quick first look, at one place. */
static gboolean
may_be_tall_enough (const Casting *self, const PlMapEdge *edge)
{
  double along = (double) pl_point_distance (self->beam.from, edge->from)
                 / pl_point_distance (self->beam.from, self->beam.to);
  double shortfall = self->from->level + along * (self->to->level - self->from->level) + EYE_HEIGHT
                     - height_of (self->setting, edge->feature);
  PlFound hills;
  int ground;

  if (shortfall < 0 || !pl_scenario_has_option (self->setting->scenario, PL_OPTION_LEVELS))
    return TRUE;

  ground = pl_ground_level_at (self->setting, edge->from, &hills);
  return ground
             - (pl_found_has (&hills, edge->feature) ? height_of (self->setting, edge->feature) : 0)
         > shortfall;
}

/* The conditions are those of is_curtained(), for a far end that is not yet known. */
static gboolean
try_casting (const PlMapEdge *edge, gpointer data)
{
  Casting *self = data;
  const PlSetting *setting = self->setting;
  const PlOutline *outline = &pl_map_feature (map_of (setting), edge->feature)->outline;
  PlShadow *shadow = self->shadow;
  PlBox box;

  if (pl_found_has (&self->from->hills, edge->feature)
      || pl_found_has (&self->to->hills, edge->feature) || !may_be_tall_enough (self, edge)
      || !pl_wedge_find (&self->beam, outline, edge->number, &shadow->wedge, &box))
    return FALSE;

  shadow->slack = 2 * self->beam.reach;
  shadow->start = MAX (shadow->wedge.last, SIGHT_IN_COVER + PL_TOUCHING + shadow->slack);
  shadow->level = self->from->level;
  shadow->feature = edge->feature;
  shadow->headroom = pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS)
                         ? height_of (setting, edge->feature) - shadow->level - EYE_HEIGHT
                         : 1;
  if (!outline->closed && !keep_off_ridge (shadow, outline, self->beam.reach))
    return FALSE;

  if (!pl_shadow_hides (shadow, self->beam.from, self->to))
    shadow->headroom += find_firm_ground (setting, box, edge->feature);
  if (!pl_shadow_hides (shadow, self->beam.from, self->to))
    return FALSE;

  *self->hint = (PlSightHint){ TRUE, edge->feature, edge->number };
  return TRUE;
}

/* The line need not cross the very edge of the hint, but will cross one near it if any. */
static gboolean
try_hint (Casting *self)
{
  PlSightHint hint = *self->hint;
  const PlFeature *feature = pl_map_feature (map_of (self->setting), hint.feature);
  const PlOutline *outline = &feature->outline;
  int n_edges = pl_outline_n_edges (outline);

  for (int i = 0; i < MIN (n_edges, HINT_EDGES); i++)
    {
      int number = (hint.edge + (i % 2 == 0 ? i / 2 : n_edges - (i + 1) / 2)) % n_edges;
      PlMapEdge edge = { outline->points[number], pl_outline_edge_end (outline, number),
                         hint.feature, feature->terrain, number };

      if (pl_segments_cross (self->beam.from, self->beam.to, edge.from, edge.to, NULL))
        return try_casting (&edge, self);
    }

  return FALSE;
}

/* The nearest feature that will do casts the widest shadow. */
gboolean
pl_shadow_cast (const PlSetting *setting,
                const PlLookout *from,
                const PlLookout *to,
                PlLength reach,
                PlSightHint *hint,
                PlShadow *shadow)
{
  const PlTables *tables = setting->tables;
  gboolean has_levels = pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS);
  Casting casting = { setting, from,
                      to,      { pl_base_centre (&from->base), pl_base_centre (&to->base), reach },
                      hint,    shadow };

  return (hint->is_set && try_hint (&casting))
         || pl_index_visit_crossed (pl_index_of (map_of (setting)),
                                    tables->tall | (has_levels ? tables->relief : 0),
                                    casting.beam.from, casting.beam.to, try_casting, &casting);
}

PlHeight
pl_sight_height_at (const PlSetting *setting, PlPoint point, PlLength reach)
{
  const PlIndex *index = pl_index_of (map_of (setting));
  PlHeight height = { .terrain = PL_TERRAIN_OPEN };
  PlOutline spot = pl_outline_make (&point, 1, TRUE);
  PlFound found;

  if (pl_scenario_has_option (setting->scenario, PL_OPTION_LEVELS))
    height.ground = height.top = pl_ground_level_at (setting, point, &found);

  pl_index_find_within (index, setting->tables->tall, &spot, reach, &found);
  for (int i = 0; i < found.n_features; i++)
    if (height.ground + height_of (setting, found.features[i]) > height.top)
      {
        height.top = height.ground + height_of (setting, found.features[i]);
        height.terrain = pl_map_feature (map_of (setting), found.features[i])->terrain;
      }

  return height;
}
