/* SPDX-License-Identifier: GPL-3.0-or-later */

/* pl_sight_is_clear() against GEOS with prepared geometries and an STRtree.
 *
 * One landscape is drawn with 2,000, 20,000 and 200,000 vertices. The segments join places in the
 * open, since a place deep in cover would be answered without looking at the map. The places are
 * also away from edges and ridges, so that the rule comes down to what GEOS is asked: does the
 * segment meet anything tall? Neither side is timed making its index, nor GEOS its line strings.
 *
 * There are two comparisons, and each must meet the target. Given polygons, GEOS also finds out
 * whether the ends are in cover, so our time includes making both lookouts. Given only outlines it
 * is spared that, and is held against lookouts that are ready made.
 *
 * Each figure is the best of several rounds of processor time, and the two sides take turns. */

#include <stdlib.h>
#include <time.h>

#include "survey/field.h"
#include "survey/pl-sight.h"
#include "survey/shapes.h"

#define N_PLACES 500
#define N_SEGMENTS 20000
#define N_ROUNDS 9
#define LONGEST (40 * PL_INCH) /* the range of the better missiles */

#define LEAST_SPEED_UP 20.0
#define MOST_GROWTH 4.0

typedef struct
{
  GEOSGeometry *shape;
  const GEOSPreparedGeometry *prepared;
} Blocker;

typedef struct
{
  int n_blockers;
  Blocker *blockers;
  GEOSSTRtree *tree;
} Layer;

typedef struct
{
  Field *field;
  int n_vertices;
  int n_tall_vertices;
  Layer polygons;
  Layer outlines;
  PlLookout points[N_PLACES];
  PlLookout bases[N_PLACES];
} Land;

typedef struct
{
  int from, to;
  GEOSGeometry *line;
} Segment;

typedef gboolean (*Query) (const Land *land, const Segment *segment);

static Layer
layer_make (guint room)
{
  return (Layer){ 0, g_new0 (Blocker, room), GEOSSTRtree_create (10) };
}

/* Takes @shape. */
static void
layer_add (Layer *self, GEOSGeometry *shape)
{
  Blocker *blocker = &self->blockers[self->n_blockers++];

  *blocker = (Blocker){ shape, GEOSPrepare (shape) };
  GEOSSTRtree_insert (self->tree, shape, blocker);
}

static void
layer_clear (Layer *self)
{
  GEOSSTRtree_destroy (self->tree);
  for (int i = 0; i < self->n_blockers; i++)
    {
      GEOSPreparedGeom_destroy (self->blockers[i].prepared);
      GEOSGeom_destroy (self->blockers[i].shape);
    }

  g_free (self->blockers);
}

static Land *
land_new (int detail)
{
  Land *self = g_new0 (Land, 1);

  self->field = field_new ();
  field_lay_landscape (self->field, detail);
  self->polygons = layer_make (self->field->map->features->len);
  self->outlines = layer_make (self->field->map->features->len);

  for (guint i = 0; i < self->field->map->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (self->field->map, i);
      const PlOutline *outline = &feature->outline;
      GEOSGeometry *shape;

      self->n_vertices += outline->n_points;
      if (!pl_terrain_set_has (self->field->setting.tables->tall, feature->terrain))
        continue;

      shape = shape_new (outline->points, outline->n_points, outline->closed);
      layer_add (&self->polygons, shape);
      layer_add (&self->outlines, outline->closed ? GEOSBoundary (shape) : GEOSGeom_clone (shape));
      self->n_tall_vertices += outline->n_points;
    }

  return self;
}

static void
land_free (Land *self)
{
  layer_clear (&self->polygons);
  layer_clear (&self->outlines);
  field_free (self->field);
  g_free (self);
}

static gboolean
is_in_the_open (const Land *land, PlPoint point)
{
  const PlIndex *index = pl_index_of (land->field->map);
  PlOutline spot = pl_outline_make (&point, 1, TRUE);
  PlFound cover;
  PlFound ridges;

  pl_index_find_within (index, land->field->setting.tables->tall, &spot, PL_TOUCHING, &cover);
  pl_index_find_within (index, (PlTerrainSet) 1 << field_terrain (land->field, "ridge"), &spot,
                        PL_INCH, &ridges);

  return cover.n_features + ridges.n_features == 0;
}

static void
choose_places (Land **lands, int n_lands, GRand *rand)
{
  for (int n_places = 0; n_places < N_PLACES;)
    {
      PlBase point = pl_base_at (field_random_point (lands[0]->field, rand));
      PlBase base = vehicle_base (pl_base_centre (&point), g_rand_int_range (rand, 0, 360));
      gboolean is_open = TRUE;

      for (int i = 0; i < n_lands; i++)
        {
          is_open &= is_in_the_open (lands[i], pl_base_centre (&point));
          lands[i]->points[n_places] = pl_lookout_make (&lands[i]->field->setting, &point);
          lands[i]->bases[n_places] = pl_lookout_make (&lands[i]->field->setting, &base);
        }

      n_places += is_open;
    }
}

static Segment *
choose_segments (const Land *land, GRand *rand)
{
  Segment *segments = g_new (Segment, N_SEGMENTS);

  for (int n_segments = 0; n_segments < N_SEGMENTS;)
    {
      int from = g_rand_int_range (rand, 0, N_PLACES);
      int to = g_rand_int_range (rand, 0, N_PLACES);
      const PlPoint ends[] = { land->points[from].eyes[0], land->points[to].eyes[0] };

      if (from != to && pl_point_distance (ends[0], ends[1]) <= LONGEST)
        segments[n_segments++] = (Segment){ from, to, shape_new (ends, 2, FALSE) };
    }

  return segments;
}

typedef struct
{
  const GEOSGeometry *line;
  gboolean is_blocked;
} Probe;

/* A tree query cannot be ended, but nothing is tested after the first blocker. */
static void
try_blocker (void *item, void *data)
{
  const Blocker *blocker = item;
  Probe *probe = data;

  probe->is_blocked = probe->is_blocked || GEOSPreparedIntersects (blocker->prepared, probe->line);
}

static gboolean
ask_geos (const Layer *layer, const Segment *segment)
{
  Probe probe = { segment->line, FALSE };

  GEOSSTRtree_query (layer->tree, segment->line, try_blocker, &probe);

  return !probe.is_blocked;
}

static gboolean
ask_polygons (const Land *land, const Segment *segment)
{
  return ask_geos (&land->polygons, segment);
}

static gboolean
ask_outlines (const Land *land, const Segment *segment)
{
  return ask_geos (&land->outlines, segment);
}

static gboolean
ask_points (const Land *land, const Segment *segment)
{
  return pl_sight_is_clear (&land->field->setting, &land->points[segment->from],
                            &land->points[segment->to], NULL);
}

static gboolean
ask_fresh_points (const Land *land, const Segment *segment)
{
  PlLookout from = pl_lookout_make (&land->field->setting, &land->points[segment->from].base);
  PlLookout to = pl_lookout_make (&land->field->setting, &land->points[segment->to].base);

  return pl_sight_is_clear (&land->field->setting, &from, &to, NULL);
}

static gboolean
ask_bases (const Land *land, const Segment *segment)
{
  return pl_sight_is_clear (&land->field->setting, &land->bases[segment->from],
                            &land->bases[segment->to], NULL);
}

/* In nanoseconds a query. */
static double
time_queries (const Land *land, const Segment *segments, Query query)
{
  clock_t start = clock ();

  for (int i = 0; i < N_SEGMENTS; i++)
    query (land, &segments[i]);

  return (double) (clock () - start) * 1e9 / CLOCKS_PER_SEC / N_SEGMENTS;
}

enum
{
  OUTLINES,
  POINTS,
  POLYGONS,
  FRESH_POINTS,
  BASES,
  N_WAYS,
};

static const struct
{
  const char *name;
  Query query;
} ways[N_WAYS] = {
  [OUTLINES] = { "GEOS, outlines", ask_outlines },
  [POINTS] = { "point to point", ask_points },
  [POLYGONS] = { "GEOS, polygons", ask_polygons },
  [FRESH_POINTS] = { "point to point, making lookouts", ask_fresh_points },
  [BASES] = { "base to base, up to 25 lines", ask_bases },
};

/* This also has GEOS build the indexes that it makes on first use. */
static gboolean
check_agreement (const Land *land, const Segment *segments)
{
  int n_disagreements = 0;
  int n_clear = 0;

  for (int i = 0; i < N_SEGMENTS; i++)
    {
      gboolean is_clear = ask_polygons (land, &segments[i]);

      n_clear += is_clear;
      n_disagreements += is_clear != ask_outlines (land, &segments[i])
                         || is_clear != ask_points (land, &segments[i]);
    }

  g_print ("%d vertices, %d of them tall: %d of %d segments clear, %d disagreements\n",
           land->n_vertices, land->n_tall_vertices, n_clear, N_SEGMENTS, n_disagreements);

  return n_disagreements == 0;
}

static void
measure (const Land *land, const Segment *segments, double best[N_WAYS])
{
  for (int round = 0; round < N_ROUNDS; round++)
    for (int i = 0; i < N_WAYS; i++)
      {
        double time = time_queries (land, segments, ways[i].query);

        best[i] = round == 0 ? time : MIN (best[i], time);
      }

  for (int i = 0; i < N_WAYS; i++)
    g_print ("  %-32s %6.0f ns\n", ways[i].name, best[i]);
}

static gboolean
report_speed (const char *against, double ratio)
{
  g_print ("Speed against %s at 20,000 vertices: %.1f (at least %.0f) %s\n", against, ratio,
           LEAST_SPEED_UP, ratio >= LEAST_SPEED_UP ? "met" : "MISSED");

  return ratio >= LEAST_SPEED_UP;
}

static gboolean
report_growth (const char *step, const double before[N_WAYS], const double after[N_WAYS])
{
  double ratio = MAX (after[POINTS] / before[POINTS], after[FRESH_POINTS] / before[FRESH_POINTS]);

  ratio = MAX (ratio, after[BASES] / before[BASES]);
  g_print ("Worst growth from %s vertices: %.1f (at most %.0f) %s\n", step, ratio, MOST_GROWTH,
           ratio <= MOST_GROWTH ? "met" : "MISSED");

  return ratio <= MOST_GROWTH;
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autofree Segment *segments = NULL;
  Land *lands[3];
  double times[3][N_WAYS];
  gboolean passes = TRUE;

  initGEOS (NULL, NULL);
  g_print ("GEOS %s\n", GEOSversion ());
  for (int i = 0, detail = 1; i < 3; i++, detail *= 10)
    lands[i] = land_new (detail);
  choose_places (lands, 3, rand);
  segments = choose_segments (lands[0], rand);

  for (int i = 0; i < 3; i++)
    {
      passes &= check_agreement (lands[i], segments);
      measure (lands[i], segments, times[i]);
      land_free (lands[i]);
    }

  passes &= report_speed ("outlines", times[1][OUTLINES] / times[1][POINTS]);
  passes &= report_speed ("polygons", times[1][POLYGONS] / times[1][FRESH_POINTS]);
  passes &= report_growth ("2,000 to 20,000", times[0], times[1]);
  passes &= report_growth ("20,000 to 200,000", times[1], times[2]);

  for (int i = 0; i < N_SEGMENTS; i++)
    GEOSGeom_destroy (segments[i].line);
  finishGEOS ();

  return passes ? EXIT_SUCCESS : EXIT_FAILURE;
}
