/* SPDX-License-Identifier: GPL-3.0-or-later */

/* C leaves the order of arguments and initialisers open, so no expression here draws twice. */

#include "support/player.h"
#include "base/pl-dice.h"
#include "rules/campaign/pl-engagement.h"
#include "rules/pl-play.h"
#include "rules/pl-score.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#define MAX_ORDERS 10000
#define MAX_KINDS 64
#define ROUTINE_APPETITE 12

/* One battle. Each has its own appetite for each kind of order, since play that does a little of
 * everything never gets far with anything. */
typedef struct
{
  Player *player;
  const PlRuleSet *rules;
  GRand *rand;
  int appetites[MAX_KINDS];
} Bout;

static int
pick (GRand *rand, int n)
{
  return g_rand_int_range (rand, 0, n);
}

static gboolean
one_in (GRand *rand, int n)
{
  return pick (rand, n) == 0;
}

static int
count_terms (const PlRuleSet *rules, PlTopic topic)
{
  return rules->topics[topic].n_terms;
}

PlBattle *
player_battle (const Player *self)
{
  return pl_campaign_open_battle (self->campaign);
}

static gboolean
answer_at_random (const PlQuestion *question, PlAnswer *answer, gpointer data)
{
  Player *self = data;
  const PlRoll *roll = &question->roll;
  int style = pick (self->answers, 10);
  int result = pick (self->answers, count_terms (self->rules, PL_TOPIC_RESULT));
  PlDice dice = pl_dice_for_roll (g_rand_int (self->answers), 0, 0);

  self->n_questions++;

  if (question->n_options > 0)
    *answer = (PlAnswer){ PL_ANSWER_CHOICE,
                          .option = question->options[pick (self->answers, question->n_options)] };
  else if (style == 0 && (question->results & (1u << result)))
    *answer = (PlAnswer){ PL_ANSWER_RESULT, .result = result };
  else if (style < 4 && !pl_roll_is_pool (roll))
    *answer = (PlAnswer){ PL_ANSWER_OUTCOME,
                          .outcome = g_rand_int_range (self->answers, pl_roll_least_outcome (roll),
                                                       pl_roll_greatest_outcome (roll) + 1) };
  else
    *answer = (PlAnswer){ PL_ANSWER_FACES,
                          .faces = pl_dice_roll_many (&dice, roll->dice.total, roll->sides) };

  return TRUE;
}

/* Now and then it is off the table. */
static PlPoint
pick_spot (Bout *self, const PlView *view)
{
  const PlMap *map = &view->setting->scenario->map;
  int x = pick (self->rand, map->width + PL_INCH);
  int y = pick (self->rand, map->height + PL_INCH);

  return (PlPoint){ x, y };
}

/* Usually an enemy of @side that is on the table, and of a few such the nearest to @from. */
static int
pick_target (Bout *self, const PlView *view, int side, PlPoint from)
{
  const PlStandState *stands = view->state->stands;
  int best = pick (self->rand, view->state->n_stands);
  gboolean found = FALSE;

  for (int tries = one_in (self->rand, 5) ? 0 : 12; tries > 0; tries--)
    {
      int other = pick (self->rand, view->state->n_stands);

      if (stands[other].side != side && pl_stand_is_on_table (&stands[other])
          && (!found
              || pl_point_distance (from, stands[other].at)
                     < pl_point_distance (from, stands[best].at)))
        {
          best = other;
          found = TRUE;
        }
    }

  return best;
}

static PlPoint
pick_near (Bout *self, PlPoint point, PlLength radius)
{
  PlAngle bearing = pick (self->rand, PL_FULL_CIRCLE);

  return pl_point_offset (point, bearing, pick (self->rand, radius));
}

/* A stand with a use for the order, if there is one. Otherwise any, to be refused or overruled. */
static int
pick_actor (Bout *self, const PlView *view, int kind)
{
  int n_stands = view->state->n_stands;
  int first = pick (self->rand, n_stands);

  for (int i = one_in (self->rand, 10) ? n_stands : 0; i < n_stands; i++)
    if (self->rules->can_act (view, (first + i) % n_stands, kind))
      return (first + i) % n_stands;

  return first;
}

static void
add_actors (Bout *self, const PlView *view, PlOrder *order, int actor)
{
  const PlState *state = view->state;
  int other = pick (self->rand, state->n_stands);

  pl_order_add_actor (order, actor);
  for (int i = one_in (self->rand, 3) ? pl_state_unit_start (state, actor) : state->n_stands;
       i < pl_state_unit_end (state, actor); i++)
    if (pl_stand_is_in_play (&state->stands[i]))
      pl_order_add_actor (order, i);

  if (one_in (self->rand, 8) && state->stands[other].side == order->side)
    pl_order_add_actor (order, other);
}

static int
pick_token (Bout *self, const PlState *state)
{
  int first = pick (self->rand, PL_MAX_TOKENS);

  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (state->tokens[(first + i) % PL_MAX_TOKENS].kind != PL_TOKEN_NONE && one_in (self->rand, 2))
      return (first + i) % PL_MAX_TOKENS;

  return PL_NONE;
}

/* Most moves head for another stand, so that the sides meet. */
static void
aim_move (Bout *self, const PlView *view, PlOrder *order, PlPoint from, PlPoint towards)
{
  int style = pick (self->rand, 8);

  if (style == 0)
    order->to = pick_spot (self, view);
  else if (style < 3)
    order->to = pick_near (self, from, 4 * PL_INCH);
  else
    order->to = pick_near (self, towards, 3 * PL_INCH);

  order->is_partial = !one_in (self->rand, 5);
  while (order->n_waypoints < PL_MAX_WAYPOINTS && one_in (self->rand, 5))
    order->waypoints[order->n_waypoints++] = pick_near (self, from, 4 * PL_INCH);
}

static void
cover_stands (Bout *self, const PlView *view, PlOrder *order, int target)
{
  pl_order_toggle_covered (order, target);
  while (one_in (self->rand, 2))
    pl_order_toggle_covered (order, pick (self->rand, view->state->n_stands));
}

static void
aim (Bout *self, const PlView *view, PlOrder *order, PlPoint from)
{
  PlAim kind = self->rules->orders[order->kind].aim;
  int target = pick_target (self, view, order->side, from);
  PlPoint at = pl_view_stand (view, target)->at;

  if (kind == PL_AIM_STAND)
    order->target = target;
  else if (kind == PL_AIM_AREA && !pl_view_is_on_map (view))
    cover_stands (self, view, order, target);
  else if (kind == PL_AIM_PLACE)
    aim_move (self, view, order, from, at);
  else if (kind != PL_AIM_NONE && pl_view_is_on_map (view))
    order->to = pick_near (self, at, PL_INCH);
}

/* Returns whether it chose anything. */
static gboolean
choose_facts (Bout *self, PlOrder *order)
{
  const PlBattle *battle = player_battle (self->player);
  g_autofree PlForecast *forecast = g_new (PlForecast, 1);
  gboolean has_chosen = FALSE;

  if (pl_play_check (self->rules, battle, order).firm)
    return FALSE;

  pl_play_forecast (self->rules, battle, order, forecast);
  for (int i = 0; i < count_terms (self->rules, PL_TOPIC_FIELD); i++)
    if (forecast->fields[i].n_options > 1 && one_in (self->rand, 3))
      {
        order->facts[i] =
            forecast->fields[i].options[pick (self->rand, forecast->fields[i].n_options)];
        has_chosen = TRUE;
      }

  return has_chosen;
}

/* One choice can bring up another. */
static void
fill_form (Bout *self, PlOrder *order)
{
  pl_play_recall (self->rules, player_battle (self->player), order);
  if (choose_facts (self, order))
    choose_facts (self, order);
}

static void
declare_others (Bout *self, const PlView *view, PlOrder *order)
{
  while (one_in (self->rand, 3))
    {
      int other = pick_actor (self, view, order->kind);

      if (pl_view_stand (view, other)->side != order->side || !pl_order_declare (order))
        return;
      pl_order_add_actor (order, other);
      fill_form (self, order);
    }
}

static PlOrder
make_order (Bout *self, const PlView *view, int kind)
{
  const PlOrderSpec *spec = &self->rules->orders[kind];
  int actor = pick_actor (self, view, kind);
  PlOrder order = pl_order_make (kind, pl_view_stand (view, actor)->side);

  if (!spec->is_unmanned)
    add_actors (self, view, &order, actor);
  aim (self, view, &order, pl_view_stand (view, actor)->at);

  if (spec->needs_token)
    order.token = pick_token (self, view->state);

  /* Finding routes is most of the time that a battle takes, and each forecast finds them again. */
  if (spec->has_form && (spec->aim != PL_AIM_PLACE || one_in (self->rand, 4)))
    fill_form (self, &order);
  if (spec->is_joint)
    declare_others (self, view, &order);
  if (spec->aim == PL_AIM_PLACE && one_in (self->rand, 100))
    g_free (self->rules->reach (view, &order));

  return order;
}

static PlOrder
make_edit (Bout *self, const PlView *view)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);
  int stand = pick (self->rand, view->state->n_stands);
  int marker = pick (self->rand, self->rules->n_shown_markers);
  int token = pick_token (self, view->state);
  int holder = pick (self->rand, PL_N_SIDES + 1) - 1;
  int n_objectives = (int) view->setting->scenario->objectives->len;
  int style = pick (self->rand, 10);

  if (style == 0 && n_objectives > 0)
    order.edit = (PlEvent){ PL_EVENT_OBJECTIVE, PL_NONE,
                            .objective = { pick (self->rand, n_objectives), holder } };
  else if (style < 3 && token != PL_NONE && view->state->tokens[token].kind == PL_TOKEN_LABEL)
    order.edit = (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { token } };
  else if (style < 4)
    order.edit = (PlEvent){ PL_EVENT_QUALITY, PL_NONE,
                            .quality = (PlQuality) pick (self->rand, PL_N_QUALITIES) };
  else if (style < 8
           && self->rules->marker_applies (pl_view_type (view, pl_view_stand (view, stand)),
                                           marker))
    order.edit = (PlEvent){ PL_EVENT_MARKER, PL_NONE,
                            .marker = { marker, !pl_view_stand (view, stand)->markers[marker] } };
  else
    order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE,
                            .status = (PlStatus) pick (self->rand, self->rules->n_statuses) };

  if (pl_event_kind_needs_stand (order.edit.kind))
    pl_order_add_actor (&order, stand);

  return order;
}

static PlOrder
make_catch_up (Bout *self, const PlView *view)
{
  PlOrder order = pl_order_make (PL_ORDER_CATCH_UP, view->state->now.side);

  order.until.turn = view->state->now.turn + one_in (self->rand, 4);
  order.until.side = pick (self->rand, PL_N_SIDES);
  order.until.phase = pick (self->rand, count_terms (self->rules, PL_TOPIC_PHASE));

  return order;
}

static PlOrder
make_referees_order (Bout *self, const PlView *view)
{
  PlOrder order = pl_order_make (PL_ORDER_LABEL, view->state->now.side);
  int style = pick (self->rand, 20);

  if (style > 4)
    return make_edit (self, view);
  if (style == 4)
    return make_catch_up (self, view);

  if (style < 2)
    {
      order.kind = PL_ORDER_ROLL;
      order.n_dice = 1 + pick (self->rand, PL_MAX_FREE_DICE);
      order.n_sides = 2 + pick (self->rand, PL_MAX_SIDES - 1);
    }
  else
    {
      order.to = pick_spot (self, view);
      g_strlcpy (order.name, "Mines & <wire>", sizeof order.name);
    }

  return order;
}

static PlOrder
make_ending (Bout *self)
{
  static const int endings[] = { PL_ORDER_RESULT_ONLY, PL_ORDER_CONCEDE, PL_ORDER_END_NOW };
  int side = pick (self->rand, PL_N_SIDES);

  return pl_order_make (endings[pick (self->rand, G_N_ELEMENTS (endings))], side);
}

/* One that is on offer or, as one more of those, the end of the phase. */
static int
pick_kind (Bout *self, PlOrderSet offers)
{
  int kind = PL_ORDER_END_PHASE;
  int total = 2;

  for (int i = 0; i < MAX_KINDS; i++)
    if (offers & PL_ORDER_BIT (i))
      {
        total += self->appetites[i];
        if (pick (self->rand, total) < self->appetites[i])
          kind = i;
      }

  return kind;
}

/* The window asks for these after every order. */
static void
look_round (Bout *self, const PlView *view)
{
  g_autoptr (GArray) duties = g_array_new (FALSE, FALSE, sizeof (PlDuty));
  PlScreens screens;

  self->rules->list_duties (view, duties);

  if (self->rules->list_screens != NULL)
    self->rules->list_screens (view, pick (self->rand, view->state->n_stands), &screens);
  pl_score_outcome (self->rules, view);
}

static PlOrder
choose_order (Bout *self)
{
  const PlBattle *battle = player_battle (self->player);
  g_auto (PlView) view = pl_view_make (&battle->setting, battle->state, PL_REFEREE);
  PlOrder order;
  int kind;

  look_round (self, &view);

  if (view.state->mode == PL_MODE_RESULT_ONLY)
    return one_in (self->rand, 5) ? make_ending (self) : make_edit (self, &view);
  if (self->player->cuts_short && one_in (self->rand, 100))
    return make_ending (self);
  if (one_in (self->rand, 40))
    return make_referees_order (self, &view);

  self->player->offered |= self->rules->offers (&view);

  if (self->rules->suggest != NULL && self->rules->suggest (&view, &order)
      && !one_in (self->rand, 4))
    {
      if (!pl_view_is_on_map (&view) || one_in (self->rand, 2))
        aim (self, &view, &order, order.to);
      fill_form (self, &order);
      return order;
    }

  kind = pick_kind (self, self->rules->offers (&view));

  return kind == PL_ORDER_END_PHASE ? pl_order_make (kind, view.state->now.side)
                                    : make_order (self, &view, kind);
}

static void
try_order (Bout *self, PlOrder order)
{
  Player *player = self->player;
  const PlLiveSource live = { answer_at_random, player };
  PlRefusal refusal = pl_play_check (self->rules, player_battle (player), &order);

  g_assert_true (order.kind != PL_ORDER_END_PHASE || refusal.reason == PL_REFUSAL_NONE);

  if (refusal.reason != PL_REFUSAL_NONE && !refusal.firm && one_in (self->rand, 15))
    {
      order.overruled = refusal.reason;
      refusal = pl_play_check (self->rules, player_battle (player), &order);
    }

  if (refusal.reason == PL_REFUSAL_NONE)
    pl_play_order (self->rules, player_battle (player), &order,
                   player->reloads || player->meddles ? NULL : &live);
}

static void
reload (Player *self)
{
  g_autoptr (GBytes) bytes = pl_campaign_to_bytes (self->campaign);
  g_autoptr (GError) error = NULL;

  pl_campaign_unref (self->campaign);
  self->campaign = pl_campaign_from_bytes (bytes, &error);
  g_assert_no_error (error);
  if (player_battle (self) != NULL)
    pl_play_resume (self->rules, player_battle (self));
}

static void
meddle (Bout *self)
{
  PlBattle *battle = player_battle (self->player);
  g_auto (PlView) view = { &battle->setting, pl_state_copy (battle->state) };

  if (pl_battle_question (battle)->n_options == 0 && one_in (self->rand, 2))
    pl_play_generate (self->rules, battle);
  else
    try_order (self, make_referees_order (self, &view));
}

static void
answer_questions (Bout *self)
{
  Player *player = self->player;

  while (pl_battle_unfinished (player_battle (player)) != NULL)
    {
      g_auto (PlAnswer) answer = { 0 };

      if (player->reloads)
        reload (player);

      if (player->meddles && one_in (self->rand, 4))
        {
          meddle (self);
          continue;
        }

      answer_at_random (pl_battle_question (player_battle (player)), &answer, player);
      pl_play_answer (self->rules, player_battle (player), &answer);
    }
}

static void
start_battle (Player *self, PlMode mode)
{
  PlScenario *scenario = pl_scenario_copy (pl_campaign_current_scenario (self->campaign));
  PlDiceSource dice[PL_N_SIDES] = { PL_DICE_REAL };

  for (int option = 0; option < count_terms (self->rules, PL_TOPIC_OPTION); option++)
    if (one_in (self->orders, 4))
      scenario->options ^= (guint64) 1 << option;
  pl_campaign_set_scenario (self->campaign, scenario);

  dice[1] = one_in (self->orders, 2) ? PL_DICE_REAL : PL_DICE_GENERATED;
  pl_engagement_begin (self->campaign, mode, dice, g_rand_int (self->orders));
}

void
player_fight (Player *self, PlMode mode)
{
  static const int appetites[] = { 0, 1, 1, 2, 6 };
  Bout bout = { self, self->rules, self->orders };

  for (int kind = PL_N_COMMON_ORDERS; kind < count_terms (self->rules, PL_TOPIC_ORDER); kind++)
    bout.appetites[kind] = appetites[pick (bout.rand, G_N_ELEMENTS (appetites))]
                           + (self->rules->orders[kind].is_routine ? ROUTINE_APPETITE : 0);

  start_battle (self, mode);
  answer_questions (&bout);

  while (!pl_state_is_over (player_battle (self)->state))
    {
      g_assert_cmpuint (player_battle (self)->records->len, <, MAX_ORDERS);
      try_order (&bout, choose_order (&bout));
      answer_questions (&bout);
    }
}

static PlCampaign *
load_proving_ground (gboolean has_figures)
{
  PlCampaign *campaign = pl_bundle_load_ratings (has_figures ? "fof" : "fft2");
  g_autoptr (GFile) file = g_file_new_build_filename (
      SUPPORT_FOLDER, has_figures ? "proving-streets.xml" : "proving-ground.xml", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);

  if (stream != NULL)
    pl_campaign_read_parts (campaign, G_INPUT_STREAM (stream), &error);
  g_assert_no_error (error);

  return campaign;
}

Player *
player_new (const char *campaign, guint32 seed)
{
  Player *self = g_new0 (Player, 1);

  self->campaign = g_str_equal (campaign, PROVING_GROUND) || g_str_equal (campaign, PROVING_STREETS)
                       ? load_proving_ground (g_str_equal (campaign, PROVING_STREETS))
                       : pl_bundle_load_example (campaign, NULL);
  g_assert_nonnull (self->campaign);
  self->rules = pl_rule_set_of (self->campaign);
  self->orders = g_rand_new_with_seed (seed);
  self->answers = g_rand_new_with_seed (~seed);

  /* A file keeps only the stand types that are in use, and so numbers them afresh. */
  reload (self);

  return self;
}

void
player_free (Player *self)
{
  pl_campaign_unref (self->campaign);
  g_rand_free (self->orders);
  g_rand_free (self->answers);
  g_free (self);
}
