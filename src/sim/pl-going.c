/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-going.h"

typedef struct
{
  PlDestination destination;
  PlLength *costs;
} Slope;

struct _PlGoing
{
  const PlAtlas *atlas;
  PlTraveller traveller;
  int *neighbours;  /* PL_N_NEIGHBOURS for each spot, with PL_NONE where there is no way */
  PlLength *prices; /* of going to each of those */
  GArray *slopes;

  /* Of the last search. */
  PlLength *costs;
  int *parents;
  int *reached;
  int n_reached;
  int *queue;
  guint8 *is_queued;
};

/* A way costs much the same in both directions, so each is priced once. */
static void
link_spots (PlGoing *self)
{
  const PlAtlas *atlas = self->atlas;
  PlFan *fan = pl_fan_new (atlas->setting, &self->traveller);

  for (int i = 0; i < atlas->n_spots * PL_N_NEIGHBOURS; i++)
    self->neighbours[i] = PL_NONE;

  for (int spot = 0; spot < atlas->n_spots; spot++)
    {
      pl_fan_move (fan, atlas->spots[spot].at, 5 * atlas->pitch / 2);
      for (int direction = 0; direction < PL_N_NEIGHBOURS / 2; direction++)
        {
          int other = pl_atlas_neighbour (atlas, spot, direction);
          int out = spot * PL_N_NEIGHBOURS + direction;
          int back = other * PL_N_NEIGHBOURS + direction + PL_N_NEIGHBOURS / 2;
          PlLength price = PL_NONE;

          if (other != PL_NONE)
            price = pl_point_equal (atlas->spots[spot].at, atlas->spots[other].at)
                        ? 1
                        : pl_fan_price (fan, atlas->spots[other].at);
          if (price == PL_NONE)
            continue;

          self->neighbours[out] = other;
          self->neighbours[back] = spot;
          self->prices[out] = self->prices[back] = MAX (price, 1);
        }
    }
  pl_fan_free (fan);
}

/* Wrecks come and go, and tolls depend little enough on speed for one allowance to do for all. */
static PlTraveller
generalise (const PlTraveller *traveller)
{
  return (PlTraveller){ traveller->mobility,
                        traveller->mobility == PL_MOBILITY_LEG ? 4 * PL_INCH : 8 * PL_INCH,
                        1,
                        traveller->swims,
                        traveller->has_rafts,
                        FALSE,
                        traveller->shuns_bogs };
}

PlGoing *
pl_going_new (const PlAtlas *atlas, const PlTraveller *traveller)
{
  PlGoing *self = g_new0 (PlGoing, 1);

  self->atlas = atlas;
  self->traveller = generalise (traveller);
  self->neighbours = g_new (int, (gsize) atlas->n_spots *PL_N_NEIGHBOURS);
  self->prices = g_new (PlLength, (gsize) atlas->n_spots * PL_N_NEIGHBOURS);
  self->slopes = g_array_new (FALSE, FALSE, sizeof (Slope));
  self->costs = g_new (PlLength, atlas->n_spots);
  self->parents = g_new (int, atlas->n_spots);
  self->reached = g_new (int, atlas->n_spots);
  self->queue = g_new (int, atlas->n_spots + 1);
  self->is_queued = g_new0 (guint8, atlas->n_spots);
  for (int i = 0; i < atlas->n_spots; i++)
    self->costs[i] = PL_UNREACHED;
  link_spots (self);

  return self;
}

void
pl_going_free (PlGoing *self)
{
  for (guint i = 0; i < self->slopes->len; i++)
    g_free (g_array_index (self->slopes, Slope, i).costs);
  g_array_unref (self->slopes);
  g_free (self->reached);
  g_free (self->queue);
  g_free (self->neighbours);
  g_free (self->prices);
  g_free (self->costs);
  g_free (self->parents);
  g_free (self->is_queued);
  g_free (self);
}

gboolean
pl_going_suits (const PlGoing *self, const PlTraveller *traveller)
{
  return self->traveller.mobility == traveller->mobility
         && self->traveller.swims == traveller->swims
         && self->traveller.has_rafts == traveller->has_rafts;
}

static void
begin_search (PlGoing *self)
{
  while (self->n_reached > 0)
    self->costs[self->reached[--self->n_reached]] = PL_UNREACHED;
}

static void
reach (PlGoing *self, int spot, PlLength cost, int parent)
{
  if (self->costs[spot] == PL_UNREACHED)
    self->reached[self->n_reached++] = spot;
  self->costs[spot] = cost;
  self->parents[spot] = parent;
}

/* Outwards from the spots that have been reached, with a ring for a queue. */
static void
spread (PlGoing *self, PlLength budget)
{
  int *queue = self->queue;
  int last = self->atlas->n_spots;
  int tail = 0;

  for (; tail < self->n_reached; tail++)
    {
      queue[tail] = self->reached[tail];
      self->is_queued[queue[tail]] = TRUE;
    }

  for (int head = 0; head != tail; head = head < last ? head + 1 : 0)
    {
      int spot = queue[head];

      self->is_queued[spot] = FALSE;
      for (int link = spot * PL_N_NEIGHBOURS; link < (spot + 1) * PL_N_NEIGHBOURS; link++)
        {
          int other = self->neighbours[link];
          PlLength cost = other != PL_NONE ? self->costs[spot] + self->prices[link] : PL_UNREACHED;

          if (cost > budget || cost >= self->costs[other])
            continue;

          reach (self, other, cost, spot);
          if (!self->is_queued[other])
            {
              self->is_queued[other] = TRUE;
              queue[tail] = other;
              tail = tail < last ? tail + 1 : 0;
            }
        }
    }
}

static gboolean
is_at (const PlAtlas *atlas, const PlDestination *destination, int spot)
{
  PlPoint at = atlas->spots[spot].at;

  if (destination->radius == 0)
    return pl_map_edge_distance (&atlas->setting->scenario->map, destination->edge, at)
           <= atlas->pitch;

  return spot == pl_atlas_find (atlas, destination->at)
         || pl_point_distance (at, destination->at) <= destination->radius;
}

const PlLength *
pl_going_costs_to (PlGoing *self, const PlDestination *destination)
{
  Slope slope = { *destination };

  for (guint i = 0; i < self->slopes->len; i++)
    if (memcmp (&g_array_index (self->slopes, Slope, i).destination, destination,
                sizeof *destination)
        == 0)
      return g_array_index (self->slopes, Slope, i).costs;

  begin_search (self);
  for (int i = 0; i < self->atlas->n_spots; i++)
    if (is_at (self->atlas, destination, i))
      reach (self, i, 0, PL_NONE);
  spread (self, PL_UNREACHED / 2);

  slope.costs = g_memdup2 (self->costs, (gsize) self->atlas->n_spots * sizeof (PlLength));
  g_array_append_val (self->slopes, slope);
  return slope.costs;
}

PlRadius
pl_going_explore (PlGoing *self, PlPoint from, PlLength budget)
{
  const PlAtlas *atlas = self->atlas;
  int home = pl_atlas_find (atlas, from);
  gboolean is_at_home = pl_point_equal (atlas->spots[home].at, from);

  begin_search (self);
  for (int direction = 0; direction <= PL_N_NEIGHBOURS; direction++)
    {
      int link = home * PL_N_NEIGHBOURS + direction;
      int spot = direction < PL_N_NEIGHBOURS ? pl_atlas_neighbour (atlas, home, direction) : home;
      PlLength price;

      if (spot == PL_NONE || (is_at_home && (spot == home || self->neighbours[link] == PL_NONE)))
        continue;

      price = is_at_home
                  ? self->prices[link]
                  : pl_route_price (atlas->setting, &self->traveller, from, atlas->spots[spot].at);
      if (price != PL_NONE)
        reach (self, spot, price, PL_NONE);
    }
  spread (self, budget);

  return (PlRadius){ from, self->n_reached, self->reached, self->costs };
}

void
pl_going_lay_route (const PlGoing *self, const PlRadius *radius, int spot, PlOrder *order)
{
  const PlAtlasSpot *spots = self->atlas->spots;
  PlPoint backwards[PL_MAX_WAYPOINTS];
  int n_points = 0;
  int end = spot;

  for (int via = self->parents[spot]; via != PL_NONE; via = self->parents[via])
    {
      int before = self->parents[via];
      PlLength price =
          pl_route_price (self->atlas->setting, &self->traveller,
                          before != PL_NONE ? spots[before].at : radius->from, spots[end].at);

      if (n_points < PL_MAX_WAYPOINTS
          && (price == PL_NONE
              || price > self->costs[end] - (before != PL_NONE ? self->costs[before] : 0)
                             + PL_TOUCHING))
        {
          backwards[n_points++] = spots[via].at;
          end = via;
        }
    }

  for (order->n_waypoints = 0; n_points > 0;)
    order->waypoints[order->n_waypoints++] = backwards[--n_points];
  order->to = spots[spot].at;
  order->is_partial = TRUE;
}
