/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sight on random maps, against a plain statement of the rule in GEOS. The oracle uses no index and
 * none of our geometry: it is given only vertices, heights and the corners of the bases.
 *
 * It covers, for points and for bases:
 *   - any of the lines between centres and corners (G6);
 *   - cover that is crossed, looked out of from a narrow or wide edge, or all around (T1);
 *   - 2" within one piece of cover, where pieces overlap too;
 *   - ridges that are crossed, touched, or within 1" of both stands, and streams (T3);
 *   - Levels, with cover and ridges on hills, where a stand's own hill never hides it (T2);
 *   - smoke that is crossed, touched, shared or all around a stand (T8).
 *
 * We round to a thousandth of an inch and GEOS does not, so a line is in doubt if it passes within
 * BAND of a vertex, if it or a base is within BAND of any limit, or if it clears or misses a height
 * by less than HEIGHT_BAND. So is a line from a corner whose nearest way out of cover leads into
 * more. A pair is skipped only if its verdict hangs on such a line, and fewer than 3% may be.
 * Contours nest but do not cross. Symmetry is checked for every pair. */

#include <math.h>

#include "survey/field.h"
#include "survey/pl-sight.h"
#include "survey/shapes.h"

#define N_MAPS 12
#define N_PAIRS 150
#define MAX_SHAPES 48
#define N_SCREENS 8

#define BAND 1.5
#define HEIGHT_BAND 0.005

/* The rule's own figures, in thousandths of an inch and in levels. */
#define TOUCH 100
#define WIDE_TOUCH 500
#define BESIDE 1000
#define IN_COVER 2000
#define STEP_OUT 3
#define EYE 0.5

typedef enum
{
  CLEAR,
  IN_DOUBT,
  BLOCKED,
} Verdict;

typedef enum
{
  COVER,
  RIDGE,
  CONTOUR,
  SMOKE,
} Kind;

typedef struct
{
  Kind kind;
  int height;
  gboolean engulfs;
  GEOSGeometry *body;
  GEOSGeometry *edge;
  GEOSGeometry *vertices;

  gboolean is_ignored; /* between the pair being judged; for a contour, one of them is on it */
} Shape;

/* What decided a case, so that the test can tell that it met each. */
typedef enum
{
  CASE_CLEAR,
  CASE_BLOCKED,
  CASE_SKIPPED,
  CASE_BY_A_CORNER,
  CASE_OUT_OF_COVER,
  CASE_INSIDE_COVER,
  CASE_OVER_A_RIDGE,
  CASE_OVER_THE_TOP,
  CASE_BEHIND_A_HILL,
  CASE_IN_SMOKE,
  N_CASES,
} Case;

typedef struct
{
  double x, y;
  Verdict verdict; /* of any line from it */
  gboolean has_stepped;
} Eye;

typedef struct
{
  gboolean has_levels;
  gboolean has_wide_edges;
  gboolean has_smoke;
} Rules;

typedef struct
{
  Rules rules;
  int n_shapes;
  Shape shapes[MAX_SHAPES];
  int levels[2];
  gboolean is_in_doubt; /* the whole pair */
  guint met;            /* a bit for each Case, along the last line */
  int counts[N_CASES];
} Oracle;

static void
add_shape (Oracle *self, Shape shape, const PlPoint *points, int n_points)
{
  g_assert_cmpint (self->n_shapes, <, MAX_SHAPES);

  shape.body = shape_new (points, n_points, shape.kind != RIDGE);
  shape.edge = shape.kind != RIDGE ? GEOSBoundary (shape.body) : GEOSGeom_clone (shape.body);
  shape.vertices = GEOSGeom_extractUniquePoints (shape.body);
  g_assert_true (GEOSisValid (shape.body));
  self->shapes[self->n_shapes++] = shape;
}

static void
clear_shapes (Oracle *self)
{
  for (int i = 0; i < self->n_shapes; i++)
    {
      GEOSGeom_destroy (self->shapes[i].body);
      GEOSGeom_destroy (self->shapes[i].edge);
      GEOSGeom_destroy (self->shapes[i].vertices);
    }

  self->n_shapes = 0;
}

static double
distance (const GEOSGeometry *a, const GEOSGeometry *b)
{
  double gap = 0;

  g_assert_true (GEOSDistance (a, b, &gap));

  return gap;
}

static gboolean
is_within (Oracle *self, const GEOSGeometry *a, const GEOSGeometry *b, double limit)
{
  double gap = distance (a, b);

  self->is_in_doubt |= fabs (gap - limit) < BAND;

  return gap <= limit;
}

static gboolean
holds (const Shape *shape, const GEOSGeometry *point)
{
  return GEOSIntersects (shape->body, point);
}

static GEOSGeometry *
line_new (double x1, double y1, double x2, double y2)
{
  return GEOSGeom_createLineString (
      GEOSCoordSeq_copyFromBuffer ((const double[]){ x1, y1, x2, y2 }, 2, FALSE, FALSE));
}

/* A point near enough to the edge of the cover that it is in looks from just outside. */
static Eye
find_eye (const Oracle *self, PlPoint from)
{
  g_autoptr (GEOSGeometry) point = GEOSGeom_createPointFromXY (from.x, from.y);
  g_autoptr (GEOSGeometry) place = NULL;
  double reach = self->rules.has_wide_edges ? WIDE_TOUCH : TOUCH;
  Eye eye = { from.x, from.y, CLEAR };
  const Shape *nearest = NULL;
  double depth = G_MAXDOUBLE;

  for (const Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    if (shape->kind == COVER && holds (shape, point) && distance (shape->edge, point) < depth)
      {
        nearest = shape;
        depth = distance (shape->edge, point);
      }

  if (depth < BAND || fabs (depth - reach) < BAND)
    return (Eye){ .verdict = IN_DOUBT };

  if (nearest != NULL && depth <= reach)
    {
      GEOSCoordSequence *ends = GEOSNearestPoints (nearest->edge, point);

      GEOSCoordSeq_getXY (ends, 0, &eye.x, &eye.y);
      GEOSCoordSeq_destroy (ends);
      eye.x += (eye.x - from.x) * STEP_OUT / depth;
      eye.y += (eye.y - from.y) * STEP_OUT / depth;
      eye.has_stepped = TRUE;
    }

  place = GEOSGeom_createPointFromXY (eye.x, eye.y);
  for (const Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    {
      gboolean is_in = shape->kind != RIDGE && holds (shape, place);

      if (distance (shape->edge, place) < BAND
          || (is_in && shape->kind == COVER
              && (shape == nearest ? eye.has_stepped : !holds (shape, point))))
        return (Eye){ .verdict = IN_DOUBT };
      if (is_in && shape->kind == COVER && !shape->is_ignored)
        eye.verdict = BLOCKED;
    }

  return eye;
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Adds the fractions of @line at which it crosses the edge of @shape. */
static void
add_crossings (GArray *fractions, const GEOSGeometry *line, const Shape *shape)
{
  g_autoptr (GEOSGeometry) points = GEOSIntersection (line, shape->edge);

  for (int i = 0; !GEOSisEmpty (points) && i < GEOSGetNumGeometries (points); i++)
    {
      double fraction = GEOSProjectNormalized (line, GEOSGetGeometryN (points, i));

      g_array_append_val (fractions, fraction);
    }
}

typedef struct
{
  int ground;
  int cover;
  gboolean is_other_hill;
  gboolean is_at_edge; /* of cover or a contour */
} Column;

static Column
find_column (const Oracle *self, const GEOSGeometry *line, double fraction)
{
  g_autoptr (GEOSGeometry) point = GEOSInterpolateNormalized (line, fraction);
  Column column = { 0 };

  for (const Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    if (shape->kind == CONTOUR || (shape->kind == COVER && !shape->is_ignored))
      column.is_at_edge |= GEOSDistanceWithin (shape->edge, point, BAND);

  for (const Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    if (shape->kind == CONTOUR && holds (shape, point))
      {
        column.ground += shape->height;
        column.is_other_hill |= !shape->is_ignored;
      }
    else if (shape->kind == COVER && !shape->is_ignored && holds (shape, point))
      column.cover = MAX (column.cover, shape->height);

  return column;
}

static Verdict
judge_height (Oracle *self, int top, double fraction)
{
  double above = self->levels[0] + fraction * (self->levels[1] - self->levels[0]) + EYE - top;

  if (fabs (above) < HEIGHT_BAND)
    return IN_DOUBT;
  if (above > 0)
    self->met |= 1 << CASE_OVER_THE_TOP;

  return above > 0 ? CLEAR : BLOCKED;
}

static Verdict
worse (Verdict a, Verdict b)
{
  return MAX (a, b);
}

/* Cuts the line at every edge, and holds each piece of it against what is under its middle. */
static Verdict
judge_profile (Oracle *self, const GEOSGeometry *line)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (double));
  Verdict verdict = CLEAR;

  g_array_append_vals (cuts, (const double[]){ 0, 1 }, 2);
  for (const Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    {
      guint first = cuts->len;

      if (shape->kind == CONTOUR || (shape->kind != SMOKE && !shape->is_ignored))
        add_crossings (cuts, line, shape);

      for (guint i = first; shape->kind == RIDGE && i < cuts->len; i++)
        {
          double fraction = g_array_index (cuts, double, i);
          Column column = find_column (self, line, fraction);

          verdict =
              worse (verdict, column.is_at_edge
                                  ? IN_DOUBT
                                  : judge_height (self, column.ground + shape->height, fraction));
        }
    }

  g_array_sort (cuts, compare_doubles);
  for (guint i = 1; i < cuts->len; i++)
    {
      double start = g_array_index (cuts, double, i - 1);
      double end = g_array_index (cuts, double, i);
      Column column = find_column (self, line, (start + end) / 2);
      Verdict piece = CLEAR;

      if (column.is_at_edge)
        piece = IN_DOUBT;
      else if (column.cover > 0 || column.is_other_hill)
        piece = judge_height (self, column.ground + column.cover,
                              self->levels[0] < self->levels[1] ? start : end);
      if (piece == BLOCKED && column.cover == 0)
        self->met |= 1 << CASE_BEHIND_A_HILL;
      verdict = worse (verdict, piece);
    }

  return verdict;
}

/* Smoke within touching distance of either end is not in the way. */
static Verdict
judge_smoke (const Shape *smoke, const GEOSGeometry *line)
{
  g_autoptr (GEOSGeometry) start = NULL;
  g_autoptr (GEOSGeometry) end = NULL;
  double length = 0;
  double ends[4];

  GEOSLength (line, &length);
  start = GEOSInterpolate (line, MIN (TOUCH, length / 2));
  end = GEOSInterpolate (line, MAX (length - TOUCH, length / 2));
  if (distance (smoke->edge, start) < BAND || distance (smoke->edge, end) < BAND)
    return IN_DOUBT;
  if (holds (smoke, start))
    return BLOCKED;

  GEOSGeomGetX (start, &ends[0]);
  GEOSGeomGetY (start, &ends[1]);
  GEOSGeomGetX (end, &ends[2]);
  GEOSGeomGetY (end, &ends[3]);

  {
    g_autoptr (GEOSGeometry) middle = line_new (ends[0], ends[1], ends[2], ends[3]);

    return distance (smoke->body, middle) == 0 ? BLOCKED : CLEAR;
  }
}

static Verdict
judge_line (Oracle *self, const Eye *from, const Eye *to)
{
  g_autoptr (GEOSGeometry) line = NULL;
  Verdict verdict = worse (from->verdict, to->verdict);
  gboolean needs_profile = FALSE;

  self->met = 0;
  if (verdict != CLEAR)
    return verdict;

  line = line_new (from->x, from->y, to->x, to->y);
  for (const Shape *shape = self->shapes;
       shape < self->shapes + self->n_shapes && verdict != BLOCKED; shape++)
    {
      double gap = distance (shape->body, line);

      if (gap < BAND && distance (shape->vertices, line) < BAND)
        verdict = IN_DOUBT;
      else if (gap > 0)
        continue;
      else if (shape->is_ignored)
        self->met |= (shape->kind == RIDGE) << CASE_OVER_A_RIDGE
                     | (shape->kind == COVER) << CASE_INSIDE_COVER;
      else if (shape->kind == SMOKE)
        {
          verdict = worse (verdict, judge_smoke (shape, line));
          self->met |= (verdict == BLOCKED) << CASE_IN_SMOKE;
        }
      else if (self->rules.has_levels)
        needs_profile = TRUE;
      else
        verdict = BLOCKED;
    }

  return needs_profile && verdict != BLOCKED ? worse (verdict, judge_profile (self, line))
                                             : verdict;
}

static gboolean
is_point (const PlBase *base)
{
  return base->points[0].x == base->points[2].x && base->points[0].y == base->points[2].y;
}

static GEOSGeometry *
centre_new (const PlBase *base)
{
  return GEOSGeom_createPointFromXY (base->points[4].x, base->points[4].y);
}

/* Works out what does not come between these two. Returns whether smoke engulfs either. */
static gboolean
consider_pair (Oracle *self, const PlBase *a, const PlBase *b)
{
  g_autoptr (GEOSGeometry) first = is_point (a) ? centre_new (a) : shape_new (a->points, 4, TRUE);
  g_autoptr (GEOSGeometry) second = is_point (b) ? centre_new (b) : shape_new (b->points, 4, TRUE);
  g_autoptr (GEOSGeometry) first_centre = centre_new (a);
  g_autoptr (GEOSGeometry) second_centre = centre_new (b);
  gboolean is_engulfed = FALSE;
  gboolean are_near;

  self->is_in_doubt = FALSE;
  self->levels[0] = self->levels[1] = 0;
  are_near = is_within (self, first, second, IN_COVER);

  for (Shape *shape = self->shapes; shape < self->shapes + self->n_shapes; shape++)
    {
      gboolean holds_first = holds (shape, first_centre);
      gboolean holds_second = holds (shape, second_centre);

      if (shape->kind == CONTOUR || shape->engulfs)
        self->is_in_doubt |= distance (shape->edge, first_centre) < BAND
                             || distance (shape->edge, second_centre) < BAND;

      if (shape->kind == CONTOUR)
        {
          shape->is_ignored = holds_first || holds_second;
          self->levels[0] += holds_first ? shape->height : 0;
          self->levels[1] += holds_second ? shape->height : 0;
        }
      else if (shape->kind == RIDGE)
        shape->is_ignored = is_within (self, shape->body, first, TOUCH)
                            || is_within (self, shape->body, second, TOUCH)
                            || (is_within (self, shape->body, first, BESIDE)
                                && is_within (self, shape->body, second, BESIDE));
      else
        shape->is_ignored = are_near && is_within (self, shape->body, first, TOUCH)
                            && is_within (self, shape->body, second, TOUCH);

      is_engulfed |= shape->engulfs && !shape->is_ignored && (holds_first || holds_second);
    }

  return is_engulfed;
}

static Verdict
judge_pair (Oracle *self, const PlBase *a, const PlBase *b)
{
  gboolean is_engulfed = consider_pair (self, a, b);
  int n_eyes[] = { is_point (a) ? 1 : 5, is_point (b) ? 1 : 5 };
  Verdict verdict = BLOCKED;
  Eye eyes[2][5];

  self->met = 1 << CASE_IN_SMOKE;
  if (self->is_in_doubt || is_engulfed)
    return self->is_in_doubt ? IN_DOUBT : BLOCKED;

  for (int end = 0; end < 2; end++)
    for (int i = 0; i < n_eyes[end]; i++)
      eyes[end][i] = find_eye (self, (end == 0 ? a : b)->points[4 - i]);

  for (int i = 0; i < n_eyes[0]; i++)
    for (int j = 0; j < n_eyes[1]; j++)
      {
        Verdict line = judge_line (self, &eyes[0][i], &eyes[1][j]);

        if (line == CLEAR)
          {
            self->met |= (i + j > 0) << CASE_BY_A_CORNER
                         | (eyes[0][i].has_stepped || eyes[1][j].has_stepped) << CASE_OUT_OF_COVER;
            return CLEAR;
          }

        verdict = MIN (verdict, line);
      }

  return verdict;
}

static void
count (Oracle *self, Verdict verdict)
{
  self->counts[verdict == CLEAR ? CASE_CLEAR : verdict == BLOCKED ? CASE_BLOCKED : CASE_SKIPPED]++;
  for (Case i = CASE_BY_A_CORNER; i < N_CASES; i++)
    if (verdict == (i < CASE_BEHIND_A_HILL ? CLEAR : BLOCKED))
      self->counts[i] += (int) (self->met >> i & 1);
}

static void
lay_map (Field *field, GRand *rand)
{
  static const char *const areas[] = { "light-woods", "town", "forest", "heavy-woods", "rough" };

  field->map->width = inches (36);
  field->map->height = inches (24);

  for (int hill = 0; hill < 3; hill++)
    {
      PlPoint top = at (6 + 12 * hill, g_rand_double_range (rand, 4, 20));
      guint32 seed = g_rand_int (rand);

      for (int contour = 0; contour <= hill; contour++)
        field_lay_blob (field, "contour", seed, top, 6 - 1.7 * contour, 20);
    }

  for (int i = 0; i < 19; i++)
    {
      PlPoint place = field_random_point (field, rand);
      guint32 seed = g_rand_int (rand);
      double size = g_rand_double_range (rand, 1.5, 5);

      if (i < 13)
        field_lay_blob (field, areas[i % G_N_ELEMENTS (areas)], seed, place, size, 9 + 2 * i);
      else
        field_lay_winding (field, i < 17 ? "ridge" : "stream", seed, place, 3 * size, 7);
    }
}

static void
lay_smoke (const Field *field, GRand *rand, PlScreens *screens)
{
  for (screens->n_screens = 0; screens->n_screens < N_SCREENS; screens->n_screens++)
    {
      PlScreen *screen = &screens->screens[screens->n_screens];
      PlPoint place = field_random_point (field, rand);

      screen->token = screens->n_screens;
      screen->engulfs = screen->token % 2 == 1;
      pl_rectangle_corners (place, g_rand_int_range (rand, 0, PL_FULL_CIRCLE),
                            inches (screen->engulfs ? 1 : 3), inches (1), screen->corners);
    }
}

static void
show_map (Oracle *self, const Field *field, const PlScreens *screens)
{
  for (guint i = 0; i < field->map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (field->map, i);
      const PlTerrain *terrain = pl_tables_terrain (field->setting.tables, feature->terrain);
      Kind kind = terrain->layout == PL_LAYOUT_RELIEF ? CONTOUR
                  : terrain->layout == PL_LAYOUT_AREA ? COVER
                                                      : RIDGE;

      if (terrain->height > 0 && (kind != CONTOUR || self->rules.has_levels))
        add_shape (self, (Shape){ kind, terrain->height }, feature->outline.points,
                   feature->outline.n_points);
    }

  for (int i = 0; i < screens->n_screens; i++)
    add_shape (self, (Shape){ SMOKE, 0, screens->screens[i].engulfs }, screens->screens[i].corners,
               4);
}

static PlPoint
scatter (GRand *rand, PlPoint around, double reach)
{
  around.x += g_rand_int_range (rand, -inches (reach), inches (reach));
  around.y += g_rand_int_range (rand, -inches (reach), inches (reach));

  return around;
}

/* Mostly near an edge, since that is where the rule is. */
static PlPoint
choose_place (const Field *field, const PlScreens *screens, GRand *rand)
{
  const PlOutline *outline =
      &pl_map_feature (field->map, g_rand_int_range (rand, 0, (int) field->map->features->len))
           ->outline;
  int edge = g_rand_int_range (rand, 0, pl_outline_n_edges (outline));
  int sort = g_rand_int_range (rand, 0, 8);
  PlPoint place = pl_point_between (outline->points[edge], pl_outline_edge_end (outline, edge),
                                    g_rand_double (rand));

  if (sort == 0 && screens->n_screens > 0)
    return scatter (rand, screens->screens[edge % screens->n_screens].corners[0], 0.7);
  if (sort < 3)
    return field_random_point (field, rand);

  return scatter (rand, place, sort < 5 ? 0.15 : 1);
}

static PlBase
choose_base (GRand *rand, PlPoint place)
{
  int degrees = g_rand_int_range (rand, 0, 360);

  return g_rand_boolean (rand) ? vehicle_base (place, degrees) : pl_base_at (place);
}

static void
try_pair (Oracle *oracle, const Field *field, const PlScreens *screens, GRand *rand)
{
  PlBase a = choose_base (rand, choose_place (field, screens, rand));
  int sort = g_rand_int_range (rand, 0, 3);
  PlBase b =
      choose_base (rand, sort == 0 ? choose_place (field, screens, rand)
                                   : scatter (rand, pl_base_centre (&a), sort == 1 ? 2.5 : 8));
  PlLookout from = pl_lookout_make (&field->setting, &a);
  PlLookout to = pl_lookout_make (&field->setting, &b);
  gboolean is_clear = pl_sight_is_clear (&field->setting, &from, &to, screens);
  PlSight sight = pl_sight_explain (&field->setting, &to, &from, screens);
  Verdict verdict = judge_pair (oracle, &a, &b);

  g_assert_cmpint (pl_sight_is_clear (&field->setting, &to, &from, screens), ==, is_clear);
  g_assert_cmpint (sight.is_clear, ==, is_clear);
  g_assert_cmpint ((sight.feature != PL_NONE) + (sight.token != PL_NONE), ==, !is_clear);

  count (oracle, verdict);
  if (verdict != IN_DOUBT && is_clear != (verdict == CLEAR))
    g_test_fail_printf ("From %d,%d to %d,%d GEOS finds it %s", a.points[4].x, a.points[4].y,
                        b.points[4].x, b.points[4].y, verdict == CLEAR ? "clear" : "blocked");
}

static void
test_agreement (gconstpointer data)
{
  g_autoptr (Field) field = field_new ();
  Oracle oracle = { *(const Rules *) data };
  const Rules *rules = data;
  const int *counts = oracle.counts;
  int n_maps = g_test_thorough () ? 30 * N_MAPS : N_MAPS;

  for (int seed = 0; seed < n_maps && !g_test_failed (); seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (
          8 * seed + 4 * rules->has_levels + 2 * rules->has_wide_edges + rules->has_smoke);
      PlScreens screens = { 0 };

      field_clear (field);
      lay_map (field, rand);
      if (rules->has_levels)
        field_set_option (field, PL_OPTION_LEVELS);
      if (rules->has_wide_edges)
        field_set_option (field, PL_OPTION_WIDE_EDGES);
      if (rules->has_smoke)
        lay_smoke (field, rand, &screens);

      show_map (&oracle, field, &screens);
      for (int i = 0; i < N_PAIRS; i++)
        try_pair (&oracle, field, &screens, rand);
      clear_shapes (&oracle);
    }

  if (g_test_failed ())
    return;

  g_test_message ("%d clear, %d blocked, %d skipped", counts[CASE_CLEAR], counts[CASE_BLOCKED],
                  counts[CASE_SKIPPED]);
  g_assert_cmpint (counts[CASE_CLEAR], >, n_maps * N_PAIRS / 4);
  g_assert_cmpint (counts[CASE_BLOCKED], >, n_maps * N_PAIRS / 4);
  g_assert_cmpint (counts[CASE_SKIPPED], <, n_maps * N_PAIRS * 3 / 100);
  for (Case i = CASE_BY_A_CORNER; i < N_CASES; i++)
    if (i == CASE_IN_SMOKE ? rules->has_smoke : i < CASE_OVER_THE_TOP || rules->has_levels)
      g_assert_cmpint (counts[i], >=, 15);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  initGEOS (NULL, NULL);

  g_test_add_data_func ("/survey/oracle/flat", &(Rules){ 0 }, test_agreement);
  g_test_add_data_func ("/survey/oracle/flat-with-smoke", &(Rules){ .has_smoke = TRUE },
                        test_agreement);
  g_test_add_data_func ("/survey/oracle/wide-edges", &(Rules){ .has_wide_edges = TRUE },
                        test_agreement);
  g_test_add_data_func ("/survey/oracle/levels", &(Rules){ .has_levels = TRUE }, test_agreement);
  g_test_add_data_func ("/survey/oracle/levels-with-smoke",
                        &(Rules){ .has_levels = TRUE, .has_smoke = TRUE }, test_agreement);

  status = g_test_run ();
  finishGEOS ();

  return status;
}
