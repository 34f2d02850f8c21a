/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sim/pl-siting.h"

#include "rules/pl-arrivals.h"
#include "sim/pl-tactics.h"
#include "survey/pl-ground.h"

#define MAX_FOES 10
#define MAX_FRIENDS 48
#define SHORT_LIST 8 /* for each gait */

/* How far in front of an objective its defenders expect the enemy. */
#define APPROACH (14 * PL_INCH)

/* How far from a held objective its defenders may stand, until the enemy comes as near. */
#define LEASH (5 * PL_INCH)

/* A delaying piece falls back from an enemy that is this near. */
#define DELAYING_RANGE PL_FOOT

/* Gains and costs, as shares of the piece's worth. A pull is for each turn of the way. */
#define COVER 0.05
#define FANCY 0.05
#define ADRIFT 0.2
#define ADRIFT_PER_INCH 0.03
#define HOLDING_PULL 0.1
#define DELAYING_PULL 0.5
#define HOLDING_HASTE 0.3
#define TAKING_HASTE 0.8
#define ARRIVAL 0.3 /* in turns, for the last step */

/* How likely an enemy is to be where it was last seen, or where it is only expected. */
#define RECALL 0.7
#define SUSPICION 0.3

/* Factors. */
#define COMPANY 0.5 /* of each friend near by, in drawing fire */
#define CONCEALMENT 0.5
#define STEADINESS 1.25 /* of fire, for keeping still */
#define MOVING_RISK 1.3
#define ATTACKING_CAUTION 0.8
#define DELAYING_CAUTION 2

typedef struct
{
  const PlStandState *stand;
  PlPoint at;
  PlLength range;
  double likelihood; /* that it is there */
  gboolean is_real;
  int spot;
  double worth;
  const PlMenace *its;
  const PlMenace *ours[PL_N_GAITS];
} Foe;

typedef struct
{
  int spot; /* or PL_NONE to stay */
  PlGait gait;
  double rating;
  int rank; /* the lower wins a tie */
  double offence, danger;
} Option;

typedef struct
{
  PlCommander *commander;
  const PlView *view;
  const PlMover *mover;
  const PlStandState *stand;
  const PlErrand *errand;
  PlAtlas *atlas;
  int home;
  PlLength speed;

  int n_foes;
  Foe foes[MAX_FOES];
  double exposure;          /* the share of each enemy's fire that it can expect */
  int n_friends, n_fellows; /* the settled of its own unit come first */
  PlPoint friends[MAX_FRIENDS];

  const PlLength *costs; /* to its destination, or NULL */
  PlLength slack;        /* as near as it needs to be */
  double pull, caution;
  gboolean is_hunting;
  PlPoint quarry;

  Option options[PL_N_GAITS][SHORT_LIST];
  int n_options[PL_N_GAITS];
} Study;

/* Keeps the nearest. */
static void
add_foe (Study *self, const PlStandState *stand, PlPoint at, double likelihood, gboolean is_real)
{
  Foe foe = { stand, at, pl_point_distance (self->stand->at, at), likelihood, is_real };
  int place = self->n_foes;

  self->n_foes = MIN (self->n_foes + 1, MAX_FOES);
  for (; place > 0 && self->foes[place - 1].range > foe.range; place--)
    if (place < MAX_FOES)
      self->foes[place] = self->foes[place - 1];
  if (place < MAX_FOES)
    self->foes[place] = foe;
}

/* An enemy that has not been seen is taken to be like the piece itself, and to be on the objective
 * if it holds that, or else on its way there. */
static void
presume_foe (Study *self, double likelihood)
{
  const PlScenario *scenario = self->view->setting->scenario;
  PlEdge edge = scenario->forces[pl_enemy_of (self->commander->side)].edge;
  PlPoint at = self->errand->has_destination && self->errand->destination.radius > 0
                   ? self->errand->destination.at
                   : self->stand->at;

  if (self->errand->is_held || !self->errand->has_destination
      || self->errand->destination.radius == 0)
    at = pl_map_clamp (&scenario->map,
                       pl_point_offset (at, pl_edge_inward_bearing (edge), -APPROACH));
  add_foe (self, self->stand, at, likelihood, FALSE);
}

typedef struct
{
  PlLength range;
  int stand;
} Near;

/* Returns how many of the known enemies it has put in @nearest, the nearest first. */
static int
find_nearest (const Study *self, Near nearest[MAX_FOES + 1])
{
  const PlCommander *commander = self->commander;
  PlLength range = G_MAXINT32;
  int count = 0;

  for (int i = 0; i < commander->n_known; i++)
    {
      PlPoint at = commander->sightings[commander->known[i]].stand.at;
      Near near;
      int place = count;

      if (!pl_points_are_within (self->stand->at, at, range))
        continue;

      near = (Near){ pl_point_distance (self->stand->at, at), commander->known[i] };
      for (; place > 0 && nearest[place - 1].range > near.range; place--)
        nearest[place] = nearest[place - 1];
      nearest[place] = near;
      count = MIN (count + 1, MAX_FOES);
      if (count == MAX_FOES)
        range = nearest[count - 1].range;
    }

  return count;
}

static void
list_foes (Study *self)
{
  PlCommander *commander = self->commander;
  int turn = self->view->state->now.turn;
  double worth = pl_commander_worth (commander, self->view, self->stand);
  Near nearest[MAX_FOES + 1];

  for (int i = 0, count = find_nearest (self, nearest); i < count; i++)
    {
      const PlSighting *sighting = &commander->sightings[nearest[i].stand];

      add_foe (self, &sighting->stand, sighting->stand.at,
               sighting->is_in_sight ? 1 : RECALL / (1 + turn - sighting->turn), TRUE);
    }
  if (commander->has_unknown || self->n_foes == 0)
    presume_foe (self, SUSPICION);

  for (Foe *foe = self->foes; foe < self->foes + self->n_foes; foe++)
    {
      foe->spot = pl_atlas_find (self->atlas, foe->at);
      foe->worth =
          foe->is_real ? pl_commander_worth (commander, self->view, foe->stand) / worth : 1;
      foe->worth = CLAMP (foe->worth, 0.3, 3);
    }
}

static gboolean
is_fellow (const Study *self, int stand)
{
  return self->view->state->stands[stand].unit == self->stand->unit
         && (self->commander->chores[stand] >> self->mover->settled & 1) != 0;
}

static gboolean
is_friend (const Study *self, int stand)
{
  return self->view->state->stands[stand].side == self->commander->side
         && stand != self->mover->piece && self->commander->tactics->is_piece (self->view, stand);
}

static void
list_friends (Study *self)
{
  const PlState *state = self->view->state;
  const PlStandRange *own = &state->sides[self->commander->side];
  PlPoint at = self->stand->at;
  PlLength reach = MIN (self->mover->allowance, PL_MAX_LENGTH / 4) * 2 + self->mover->elbow_room;
  PlLength farthest = MAX (reach, PL_FOOT);
  int end = pl_state_unit_end (state, self->mover->piece);
  int n_near = 0;

  for (int i = pl_state_unit_start (state, self->mover->piece);
       i < end && self->n_friends < MAX_FRIENDS; i++)
    if (is_fellow (self, i) && is_friend (self, i))
      {
        n_near += pl_point_distance (state->stands[i].at, at) <= PL_FOOT;
        self->friends[self->n_friends++] = state->stands[i].at;
      }
  self->n_fellows = self->n_friends;

  for (int i = own->first; i < own->end && self->n_friends < MAX_FRIENDS; i++)
    {
      PlLength apart;

      if (!pl_points_are_within (state->stands[i].at, at, farthest) || is_fellow (self, i)
          || !is_friend (self, i))
        continue;

      apart = pl_point_distance (state->stands[i].at, at);

      n_near += apart <= PL_FOOT;
      if (apart <= reach)
        self->friends[self->n_friends++] = state->stands[i].at;
    }

  self->exposure = MIN (self->commander->tactics->temper.exposure / (1 + n_near * COMPANY), 1);
}

static inline double
measure_turns (const Study *self, int spot)
{
  PlLength cost = self->costs[spot];

  if (cost == PL_UNREACHED)
    cost =
        PL_FOOT + 2 * pl_point_distance (self->atlas->spots[spot].at, self->errand->destination.at);

  return (double) MAX (cost - self->slack, 0) / self->speed;
}

/* It is on an objective that is still the enemy's, so there is somebody there to be found. */
static void
start_hunt (Study *self)
{
  const PlDestination *area = &self->errand->destination;
  int number = self->view->state->now.turn;

  self->is_hunting = TRUE;
  self->quarry =
      pl_point_offset (area->at,
                       (PlAngle) (pl_commander_fancy (self->commander, self->mover->piece, number)
                                  * (PL_FULL_CIRCLE - 1)),
                       (PlLength) (pl_commander_fancy (self->commander, self->mover->piece, -number)
                                   * area->radius));
  for (int i = self->n_foes - 1; i >= 0; i--)
    if (self->foes[i].is_real
        && pl_point_distance (self->foes[i].at, area->at) <= area->radius + PL_INCH)
      self->quarry = self->foes[i].at;
}

static PlLength
measure_enemy (const Study *self, PlPoint from)
{
  PlLength least = PL_MAX_LENGTH;

  for (int i = 0; i < self->n_foes; i++)
    {
      PlLength range = pl_point_distance (from, self->foes[i].at);

      if (self->foes[i].is_real)
        least = MIN (least, range);
    }
  return least;
}

/* The pull of its errand grows as the time for it runs out. */
static void
weigh_errand (Study *self, PlGoing *going)
{
  const PlErrand *errand = self->errand;
  const PlScenario *scenario = self->view->setting->scenario;
  const PlObjective *objective = errand->objective != PL_NONE
                                     ? pl_scenario_objective (scenario, (guint) errand->objective)
                                     : NULL;
  gboolean hangs_back =
      self->mover->is_shy && errand->destination.radius > 0; /* but not from an exit */
  double haste;

  self->caution = errand->stance == PL_STANCE_ATTACK   ? ATTACKING_CAUTION
                  : errand->stance == PL_STANCE_DEFEND ? 1
                                                       : DELAYING_CAUTION;
  if (errand->stance == PL_STANCE_DELAY && measure_enemy (self, self->stand->at) < DELAYING_RANGE)
    {
      self->costs = pl_going_costs_to (
          going, &(PlDestination){ .edge = scenario->forces[self->commander->side].edge });
      self->pull = DELAYING_PULL;
      return;
    }
  if (!errand->has_destination || (errand->stance == PL_STANCE_DELAY && !errand->is_held))
    return;

  self->costs = pl_going_costs_to (going, &errand->destination);
  if (hangs_back)
    self->slack = errand->is_held ? 2 * PL_FOOT : 3 * PL_FOOT / 2;
  else if (errand->is_held
           && measure_enemy (self, errand->destination.at)
                  > errand->destination.radius + self->speed)
    self->slack = LEASH;

  haste = MIN ((measure_turns (self, self->home) + 1) / MAX (errand->n_turns, 1), 1);
  self->pull = errand->is_held ? HOLDING_PULL : self->commander->tactics->temper.drive;
  if (!hangs_back)
    self->pull += haste * haste * haste * (errand->is_held ? HOLDING_HASTE : TAKING_HASTE);
  if (objective != NULL && pl_objective_is_area (objective) && !errand->is_held
      && !self->mover->is_shy && self->costs[self->home] == 0)
    start_hunt (self);
}

/* The part of rate_ground() that is quick to work out. The rest only takes away. */
static inline double
rate_progress (const Study *self, int spot)
{
  double rating = self->atlas->spots[spot].has_cover ? COVER : 0;

  if (self->costs != NULL)
    rating -=
        self->pull * (measure_turns (self, spot) + (self->costs[spot] > self->slack ? ARRIVAL : 0));

  return rating;
}

/* All that can be told of a spot without looking from it. */
static double
rate_ground (const Study *self, int spot, PlPoint at)
{
  double rating = rate_progress (self, spot);
  PlLength nearest = self->n_fellows > 0 && self->mover->cohesion > 0 ? PL_MAX_LENGTH : 0;

  if (self->is_hunting)
    rating -= self->pull * pl_point_distance (at, self->quarry)
              / (2.0 * self->errand->destination.radius + PL_INCH);

  for (int i = self->n_fellows - 1; i >= 0 && nearest > self->mover->cohesion; i--)
    {
      PlLength apart = pl_point_distance (at, self->friends[i]);

      nearest = MIN (nearest, apart);
    }
  if (nearest > self->mover->cohesion)
    rating -= ADRIFT + ADRIFT_PER_INCH * (nearest - self->mover->cohesion) / PL_INCH;

  return rating;
}

static gboolean
is_crowded (const Study *self, PlPoint at)
{
  PlLength room = self->mover->elbow_room;

  for (const PlPoint *other = self->friends; other < self->friends + self->n_friends; other++)
    if (ABS (other->x - at.x) < room && ABS (other->y - at.y) < room)
      return TRUE;
  return FALSE;
}

static inline gboolean
beats (const Option *a, const Option *b)
{
  return a->rating > b->rating || (a->rating == b->rating && a->rank < b->rank);
}

/* Whether no fancy could get a spot with this @rating on the short list. */
static inline gboolean
is_hopeless (const Study *self, PlGait gait, double rating)
{
  return self->n_options[gait] == SHORT_LIST
         && rating + FANCY < self->options[gait][SHORT_LIST - 1].rating;
}

static void
short_list (Study *self, int spot, PlGait gait, int rank)
{
  PlPoint at = self->atlas->spots[spot].at;
  Option *list = self->options[gait];
  Option option = { spot, gait, rate_ground (self, spot, at), rank };
  int place = self->n_options[gait];

  /* Enough fancy to bring in some spots that only a look would recommend. */
  if (is_hopeless (self, gait, option.rating))
    return;
  option.rating += FANCY
                   * pl_commander_fancy (self->commander, self->mover->piece,
                                         spot + self->view->state->now.turn * self->atlas->n_spots);
  if ((place == SHORT_LIST && !beats (&option, &list[place - 1])) || is_crowded (self, at))
    return;

  self->n_options[gait] = MIN (place + 1, SHORT_LIST);
  for (place = MIN (place, SHORT_LIST - 1); place > 0 && beats (&option, &list[place - 1]); place--)
    list[place] = list[place - 1];
  list[place] = option;
}

static const PlMenace *
get_menace (Study *self, Foe *foe, PlGait gait)
{
  if (foe->ours[gait] == NULL)
    foe->ours[gait] = self->commander->tactics->menace (self->commander, self->view, self->stand,
                                                        foe->stand, gait);

  return foe->ours[gait];
}

static void
face_foe (Study *self, Foe *foe, Option *option, int spot, PlPoint at, double *safety)
{
  PlCommander *commander = self->commander;
  PlGlimpse seen = pl_atlas_look (self->atlas, foe->spot, spot);
  PlLength range;
  double chance;

  if (seen == PL_GLIMPSE_NONE)
    return;

  range = MAX (pl_point_distance (at, foe->at) - PL_INCH, 0);
  if (foe->its == NULL)
    foe->its =
        commander->tactics->menace (commander, self->view, foe->stand, self->stand, PL_GAIT_STILL);

  chance = pl_menace_at (get_menace (self, foe, option->gait), range,
                         self->atlas->spots[foe->spot].has_cover);
  option->offence =
      MAX (option->offence, foe->likelihood * (chance * foe->worth + self->mover->curiosity));

  chance = pl_menace_at (foe->its, range, seen == PL_GLIMPSE_SHELTERED) * foe->likelihood
           * self->exposure;
  if (self->atlas->spots[spot].is_hidden && !self->stand->spotted)
    chance *= CONCEALMENT;
  *safety *= 1 - chance;
}

static void
rate_option (Study *self, Option *option)
{
  gboolean stays = option->spot == PL_NONE;
  int spot = stays ? self->home : option->spot;
  PlPoint at = stays ? self->stand->at : self->atlas->spots[spot].at;
  double safety = 1;

  for (int i = 0; i < self->n_foes; i++)
    face_foe (self, &self->foes[i], option, spot, at, &safety);

  option->danger = 1 - safety;
  option->rating =
      rate_ground (self, spot, at) + option->offence * (stays ? STEADINESS : 1)
      - self->caution * option->danger * (option->gait != PL_GAIT_STILL ? MOVING_RISK : 1);
  option->rating +=
      stays ? self->mover->patience
            : FANCY / 5 * pl_commander_fancy (self->commander, self->mover->piece, spot);
  if (option->gait == PL_GAIT_FULL && measure_enemy (self, at) < 2 * PL_FOOT)
    option->rating -= self->commander->tactics->temper.dash;
}

/* No move could give it a better shot than this. */
static double
bound_offence (Study *self)
{
  double most = 0;

  for (Foe *foe = self->foes; self->mover->allowance > 0 && foe < self->foes + self->n_foes; foe++)
    {
      double chance = pl_menace_at (get_menace (self, foe, PL_GAIT_HALF),
                                    MAX (foe->range - self->mover->allowance - PL_INCH, 0),
                                    self->atlas->spots[foe->spot].has_cover);

      most = MAX (most, foe->likelihood * (chance * foe->worth + self->mover->curiosity));
    }

  return most;
}

static void
list_moves (Study *self, const PlRadius *radius)
{
  for (int i = 0; i < radius->n_spots; i++)
    short_list (self, radius->spots[i],
                radius->costs[radius->spots[i]] <= self->mover->half ? PL_GAIT_HALF : PL_GAIT_FULL,
                i);
}

static gboolean
can_set_up_at (
    const Study *self, const PlTraveller *traveller, PlBox zone, gboolean is_drawn, PlPoint at)
{
  const PlSetting *setting = self->view->setting;

  return pl_boxes_overlap (zone, (PlBox){ at, at })
         && (!is_drawn || pl_scenario_is_in_zone (setting->scenario, self->stand->side, at))
         && pl_route_rate (traveller, pl_ground_at (setting, at)) != PL_COST_IMPASSABLE;
}

/* The rows are taken outwards from its destination, so that the best come first and most of the
 * rest are hopeless. */
static void
list_set_ups (Study *self, const PlTraveller *traveller)
{
  const PlAtlas *atlas = self->atlas;
  PlBox zone = pl_arrivals_zone_bounds (self->view, self->mover->piece);
  gboolean is_drawn = pl_arrivals_is_setting_up (self->view, self->mover->piece);
  PlBox squares = pl_box_around (zone.min, zone.max, atlas->pitch);
  int first = pl_atlas_find (atlas, squares.min);
  int last = pl_atlas_find (atlas, squares.max);
  int middle = pl_atlas_find (atlas, self->errand->destination.at) / atlas->columns;

  for (int i = 0; i < 2 * atlas->rows; i++)
    {
      int row = i % 2 == 0 ? middle + i / 2 : middle - (i + 1) / 2;
      int end = row * atlas->columns + last % atlas->columns;

      if (row < first / atlas->columns || row > last / atlas->columns)
        continue;

      for (int spot = row * atlas->columns + first % atlas->columns; spot <= end; spot++)
        {
          PlGait gait = (PlGait) (spot % PL_N_GAITS);

          if ((self->costs == NULL || self->costs[spot] != PL_UNREACHED)
              && !is_hopeless (self, gait, rate_progress (self, spot))
              && can_set_up_at (self, traveller, zone, is_drawn, atlas->spots[spot].at))
            short_list (self, spot, gait, spot);
        }
    }
}

PlSiting
pl_siting_choose (PlCommander *commander, const PlView *view, const PlMover *mover, PlOrder *order)
{
  PlTraveller traveller = commander->tactics->traveller (view, mover->piece);
  PlGoing *going = pl_staff_going (commander->staff, &traveller);
  gboolean sets_up = mover->allowance == PL_MAX_LENGTH;
  Study self = { commander,
                 view,
                 mover,
                 pl_view_stand (view, mover->piece),
                 &commander->errands[mover->piece],
                 commander->staff->atlas,
                 .speed = MAX (traveller.allowance, PL_INCH) };
  Option stay = { PL_NONE };
  const Option *best = &stay;
  PlRadius radius = { 0 };
  double most_offence;

  self.home = pl_atlas_find (self.atlas, self.stand->at);
  list_foes (&self);
  list_friends (&self);
  weigh_errand (&self, going);
  rate_option (&self, &stay);
  if (mover->allowance >= PL_MAX_LENGTH)
    {
      list_set_ups (&self, &traveller);
    }
  else if (mover->allowance > 0)
    {
      radius = pl_going_explore (going, self.stand->at, mover->allowance);
      list_moves (&self, &radius);
    }

  most_offence = bound_offence (&self);
  for (int gait = 0; gait < PL_N_GAITS; gait++)
    for (Option *option = self.options[gait]; option < self.options[gait] + self.n_options[gait];
         option++)
      {
        if (sets_up)
          option->gait = PL_GAIT_STILL;
        else if (option->rating + FANCY / 5 + most_offence <= best->rating)
          break;

        rate_option (&self, option);
        if (option->rating > best->rating)
          best = option;
      }

  if (best != &stay && sets_up)
    order->to = self.atlas->spots[best->spot].at;
  else if (best != &stay)
    pl_going_lay_route (going, &radius, best->spot, order);

  return (PlSiting){ best != &stay,
                     best->gait,
                     stay.offence,
                     stay.danger,
                     best->offence,
                     self.costs != NULL ? measure_turns (&self, self.home) : 0,
                     measure_enemy (&self, self.stand->at) };
}
