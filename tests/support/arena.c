/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/arena.h"

#include "rules/campaign/pl-programme.h"
#include "rules/campaign/pl-roster-edit.h"
#include "rules/pl-play.h"
#include "store/pl-bundle.h"
#include "terrain/pl-generator.h"

#define OBJECTIVE_POINTS 6

/* Keeps what is wholly in the west half, and turns a copy of it about the centre. */
static void
mirror_ground (const PlMap *whole, PlLength top, PlMap *map)
{
  for (guint i = 0; i < whole->features->len; i++)
    {
      const PlFeature *feature = pl_map_feature (whole, i);
      g_autofree PlPoint *points = g_new (PlPoint, feature->outline.n_points);

      for (int is_turned = 0;
           is_turned < 2 && pl_box_centre (feature->outline.box).x < whole->width / 2; is_turned++)
        {
          for (int j = 0; j < feature->outline.n_points; j++)
            {
              PlPoint point = feature->outline.points[j];

              points[j] = is_turned
                              ? (PlPoint){ whole->width - point.x, top + whole->height - point.y }
                              : (PlPoint){ point.x, top + point.y };
            }
          pl_map_add_feature (map, feature->terrain, points, feature->outline.n_points,
                              feature->outline.closed);
        }
    }
}

static void
lay_out (const Arena *self, const PlCampaign *campaign, PlScenario *scenario)
{
  gboolean has_figures = campaign->tables->has_values;
  int scale = MAX (self->scale, 1);
  g_auto (PlMap) whole = { 0 };

  pl_map_init (&whole);
  whole.width = scenario->map.width;
  whole.height = scenario->map.height;
  pl_generator_make (&(PlRecipe){ has_figures ? PL_CLIMATE_CITY : PL_CLIMATE_CENTRAL_EUROPE,
                                  PL_USUAL_DENSITY, self->ground },
                     campaign->tables, &whole);

  /* Two rivers could leave no way across. */
  for (guint i = whole.features->len; i-- > 0;)
    if (pl_tables_terrain (campaign->tables, pl_map_feature (&whole, i)->terrain)->is_water)
      pl_map_remove_feature (&whole, i);

  scenario->map.height *= scale;
  for (int i = 0; i < scale; i++)
    mirror_ground (&whole, i * whole.height, &scenario->map);

  for (int i = 0, count = MIN (3 * scale, PL_MAX_OBJECTIVES - 1); i < count; i++)
    {
      PlObjective objective = { g_strdup_printf ("%d", i + 1),
                                { whole.width / 2,
                                  scenario->map.height / (2 * count) * (2 * i + 1) },
                                4 * PL_INCH,
                                OBJECTIVE_POINTS,
                                PL_NONE,
                                PL_GOAL_HOLD,
                                PL_NONE };

      g_array_append_val (scenario->objectives, objective);
    }
  scenario->turns = 10;
  scenario->attacker = self->attacker;
  pl_scenario_set_option (scenario, PL_OPTION_LEVELS, !has_figures);
}

static void
raise_unit (
    PlRosterEdit *edit, PlSide *side, const PlCatalogue *types, const char *text, PlQuality quality)
{
  PlElement parent = pl_element_of_side (side);
  g_autofree char *name = pl_roster_edit_take_name (edit, &parent, "Unit");
  PlUnit *unit = pl_roster_edit_add_unit (edit, &parent, name, PL_ECHELON_COMPANY);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (int i = 0; words[i] != NULL; i += 2)
    for (gint64 n = g_ascii_strtoll (words[i], NULL, 10); n > 0; n--)
      {
        const PlStandType *type = pl_catalogue_get (
            types, pl_catalogue_find_nearest (types, words[i + 1], edit->campaign->year));

        pl_roster_edit_add_stand (edit, unit, NULL, type, quality)->assignment.attributes =
            (PlAttributes){ quality, quality };
      }
}

PlCampaign *
arena_make (const Arena *self)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings (self->rules);
  g_autoptr (PlCampaign) blank = pl_bundle_new_campaign (
      "Arena", self->rules, ratings->tables->has_values ? 2004 : PL_USUAL_YEAR);
  g_autoptr (PlCampaign) bare = pl_programme_add (blank, "Mirror");
  g_autoptr (PlRosterEdit) edit = NULL;

  bare->policy.has_untried_penalty = FALSE;
  lay_out (self, bare, pl_campaign_scenario (bare, 0));
  edit = pl_roster_edit_new (bare);
  for (int side = 0; side < PL_N_SIDES; side++)
    {
      g_auto (GStrv) units = g_strsplit (self->forces[side], ",", -1);

      for (int copy = 0; copy < MAX (self->scale, 1); copy++)
        for (int i = 0; units[i] != NULL; i++)
          raise_unit (edit, g_ptr_array_index (edit->campaign->roster->sides, side),
                      ratings->catalogue, g_strstrip (units[i]), self->qualities[side]);
    }

  return pl_roster_edit_finish (edit);
}

typedef struct
{
  const PlRuleSet *rules;
  const PlBattle *battle;
  ArenaPlayer kind;
  int side;
  PlCommander *commander;
  GRand *rand;
  PlMoment moment;
  int n_tries; /* in this phase */
} Player;

static gboolean
is_allowed (const Player *self, const PlOrder *order)
{
  return pl_play_check (self->rules, self->battle, order).reason == PL_REFUSAL_NONE;
}

/* The enemy in sight that is nearest to @from, of those farther than @beyond; or PL_NONE. */
static int
find_enemy (const Player *self, const PlView *view, PlPoint from, PlLength beyond)
{
  PlLength least = G_MAXINT32;
  int nearest = PL_NONE;

  for (int i = 0; i < view->state->n_stands; i++)
    {
      const PlStandState *stand = pl_view_stand (view, i);
      PlLength range = pl_point_distance (from, stand->at);

      if (stand->side != self->side && pl_stand_is_on_table (stand) && range > beyond
          && range < least)
        {
          least = range;
          nearest = i;
        }
    }

  return nearest;
}

static gboolean
aim_at_random (Player *self, const PlView *view, PlOrder *order)
{
  PlAngle bearing = g_rand_int_range (self->rand, 0, PL_FULL_CIRCLE);
  PlLength distance = g_rand_int_range (self->rand, PL_INCH, PL_FOOT);
  int first = g_rand_int_range (self->rand, 0, view->state->n_stands);
  PlAim aim = self->rules->orders[order->kind].aim;

  order->to = pl_point_offset (pl_view_stand (view, order->actors[0])->at, bearing, distance);
  for (int i = 0; aim != PL_AIM_PLACE && aim != PL_AIM_BEARING && aim != PL_AIM_NONE
                  && i < view->state->n_stands;
       i++)
    {
      int target = (first + i) % view->state->n_stands;

      order->target = aim == PL_AIM_STAND ? target : PL_NONE;
      order->to = pl_view_stand (view, target)->at;
      if (pl_view_stand (view, target)->side != self->side
          && pl_stand_is_on_table (pl_view_stand (view, target)) && is_allowed (self, order))
        return TRUE;
    }

  return is_allowed (self, order);
}

/* It makes for the nearest objective that is not its own, or else for the enemy, and slows down
 * near one so as to be able to fire. */
static gboolean
charge (const Player *self, const PlView *view, PlOrder *order)
{
  const PlScenario *scenario = view->setting->scenario;
  PlPoint from = pl_view_stand (view, order->actors[0])->at;
  int enemy = find_enemy (self, view, from, 0);
  PlLength least = G_MAXINT32;

  if (self->rules->orders[order->kind].aim == PL_AIM_STAND)
    {
      for (order->target = enemy; order->target != PL_NONE;
           order->target = find_enemy (
               self, view, from, pl_point_distance (from, pl_view_stand (view, order->target)->at)))
        if (is_allowed (self, order))
          return TRUE;
      return FALSE;
    }

  order->to = enemy != PL_NONE ? pl_view_stand (view, enemy)->at : from;
  for (guint i = 0; i < scenario->objectives->len; i++)
    if (view->state->holders[i] != self->side
        && pl_point_distance (from, pl_scenario_objective (scenario, i)->at) < least)
      {
        order->to = pl_scenario_objective (scenario, i)->at;
        least = pl_point_distance (from, order->to);
      }
  if (enemy != PL_NONE && pl_point_distance (from, pl_view_stand (view, enemy)->at) < 2 * PL_FOOT
      && pl_point_distance (from, order->to) > 4 * PL_INCH)
    order->to = pl_point_offset (from, pl_point_bearing (from, order->to), 4 * PL_INCH);

  return self->rules->orders[order->kind].has_waypoints
         && pl_point_distance (from, order->to) > 2 * PL_INCH && is_allowed (self, order);
}

/* Each stand gets one try at each kind of order in a phase, the last kinds first. */
static gboolean
give_order (gpointer player, const PlView *view, PlOrder *order)
{
  Player *self = player;
  int n_kinds = self->rules->topics[PL_TOPIC_ORDER].n_terms;

  if (self->kind == ARENA_COMPUTER)
    {
      g_auto (PlView) known = pl_view_make (view->setting, self->battle->state, self->side);
      gboolean has_order = pl_commander_order (self->commander, view, order);

      g_assert_true (pl_state_equal (view->state, known.state));
      g_assert_true (!has_order || is_allowed (self, order));
      return has_order;
    }

  if (memcmp (&self->moment, &view->state->now, sizeof self->moment) != 0)
    self->n_tries = 0;
  self->moment = view->state->now;

  while (self->n_tries < view->state->n_stands * n_kinds)
    {
      int stand = self->n_tries / n_kinds;
      int kind = n_kinds - 1 - self->n_tries++ % n_kinds;

      if (kind < PL_N_COMMON_ORDERS || pl_view_stand (view, stand)->side != self->side
          || !self->rules->can_act (view, stand, kind))
        continue;

      *order = pl_order_make (kind, self->side);
      order->is_partial = TRUE;
      pl_order_add_actor (order, stand);
      if (self->kind == ARENA_CHARGER
              ? charge (self, view, order)
              : g_rand_int_range (self->rand, 0, self->rules->orders[kind].is_routine ? 2 : 20) == 0
                    && aim_at_random (self, view, order))
        return TRUE;
    }

  return FALSE;
}

static PlOption
choose (gpointer player, const PlQuestion *question)
{
  Player *self = player;

  if (self->kind == ARENA_COMPUTER)
    return pl_commander_choose (self->commander, question);
  return question
      ->options[self->kind == ARENA_RANDOM ? g_rand_int_range (self->rand, 0, question->n_options)
                                           : 0];
}

PlBattle *
arena_fight (
    const PlPlaytest *playtest, PlStaff *staff, int game, ArenaPlayer first, ArenaPlayer second)
{
  const PlRuleSet *rules = pl_rule_set_of (playtest->campaign);
  PlBattle *battle = pl_playtest_begin (playtest, staff, game);
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) game);
  Player players[] = { { rules, battle, first, 0 }, { rules, battle, second, 1 } };
  PlSeat seats[] = { { give_order, choose, &players[0] }, { give_order, choose, &players[1] } };

  for (int side = 0; side < PL_N_SIDES; side++)
    {
      players[side].rand = rand;
      players[side].commander = pl_commander_new (rules, staff, battle->opening, playtest->stances,
                                                  side, pl_autoplay_whim (battle));
    }

  battle->setting.memo = staff->memo;
  while (pl_autoplay_step (rules, battle, seats))
    g_assert_cmpuint (battle->records->len, <, 100000);
  battle->setting.memo = NULL;
  pl_seats_clear (seats);

  for (int side = 0; side < PL_N_SIDES; side++)
    pl_commander_free (players[side].commander);
  return battle;
}
