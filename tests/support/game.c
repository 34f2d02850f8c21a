/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

#include "base/pl-dice.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

#include <math.h>

#define TYPE(id, kind, rest)                                                                       \
  "<type id='" id "' name='" id "' nation='' kind='" kind                                          \
  "' role='tank' source='user' period='70-10' " rest "</type>"

static const char *const extra_types[] = {
  TYPE ("t-72b", "vehicle", "move='9t' armour='10c' traits='mbt'>"),
  TYPE ("amx-30", "vehicle", "move='9t' armour='3' traits='mbt'>"),
  TYPE ("t-80-reactive", "vehicle", "move='9t' armour='10CR' traits='mbt'>"),
  TYPE ("light-reactive", "vehicle", "move='9t' armour='4R'>"),
  TYPE ("pen-20", "vehicle", "move='6w' armour='0'><missile pen='20h2' rof='1' range='1-40'/>"),
  TYPE ("first-generation",
        "vehicle",
        "move='6w' armour='0'><missile pen='9h1' rof='1' range='5-30'/>"),
  TYPE ("third-generation",
        "vehicle",
        "move='6w' armour='0'><missile pen='9h3' rof='1' range='1-30'/>"),
  TYPE ("popgun",
        "vehicle",
        "move='6w' armour='0'><gun pen='2' rof='2' range='10' anti-infantry='4+'/>"),
  TYPE ("m113", "vehicle", "move='6ta' armour='0' capacity='1'>"),
  TYPE ("jagdpanzer",
        "vehicle",
        "move='9t' armour='2' traits='fixed-gun'><gun pen='7' rof='2' range='16'/>"),
  TYPE ("quick-firer", "vehicle", "move='6w' armour='0'><gun pen='4' rof='4' range='10'/>"),
  TYPE ("hard-to-hit", "vehicle", "move='9t' armour='2' traits='low-profile point-defence'>"),
  TYPE ("mortar-infantry",
        "infantry",
        "move='3' traits='integral-mortars'><small-arms rof='2' range='4' anti-infantry='3+'/>"),
  TYPE ("machine-guns",
        "infantry",
        "move='3' traits='machine-guns'><small-arms rof='3' range='8' anti-infantry='3+'/>"),
};

/* The book's examples rate these differently from our estimates. */
static void
drop_estimates (PlCatalogue *catalogue)
{
  static const char *const ids[] = { "t-72b", "amx-30", "m113", NULL };

  for (guint i = catalogue->types->len; i > 0; i--)
    if (g_strv_contains (ids, pl_catalogue_get (catalogue, (int) i - 1)->id))
      g_ptr_array_remove_index (catalogue->types, i - 1);
}

/* Reading the catalogue takes longer than most tests, so each gets a copy of one reading. */
static PlCampaign *
copy_ratings (void)
{
  static PlCampaign *bundled;
  PlCampaign *copy;

  if (bundled == NULL)
    bundled = pl_bundle_load_ratings ("fft2");

  copy = pl_campaign_copy (bundled);
  pl_tables_unref (copy->tables);
  pl_catalogue_unref (copy->catalogue);
  copy->tables = pl_tables_copy (bundled->tables);
  copy->catalogue = pl_catalogue_copy (bundled->catalogue);

  return copy;
}

Game *
game_new (void)
{
  Game *self = g_new0 (Game, 1);

  self->ratings = copy_ratings ();
  self->stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  self->scenario = pl_scenario_new ();
  self->year = 1991;
  self->scenario->turns = 3;
  self->scenario->map.width = 72 * PL_INCH;
  self->scenario->map.height = 48 * PL_INCH;
  self->scenario->forces[BLUE].edge = PL_EDGE_WEST;
  self->scenario->forces[RED].edge = PL_EDGE_EAST;

  drop_estimates (self->ratings->catalogue);
  for (gsize i = 0; i < G_N_ELEMENTS (extra_types); i++)
    {
      g_autofree char *xml = g_strconcat ("<phaseline version='1'><catalogue>", extra_types[i],
                                          "</catalogue></phaseline>", NULL);
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (xml, -1, NULL);
      g_autoptr (GError) error = NULL;

      pl_campaign_read_parts (self->ratings, stream, &error);
      g_assert_no_error (error);
    }

  return self;
}

void
game_free (Game *self)
{
  g_clear_pointer (&self->battle, pl_battle_unref);
  pl_scenario_unref (self->scenario);
  pl_campaign_unref (self->ratings);
  g_array_unref (self->stands);
  g_free (self);
}

int
game_type (Game *self, const char *id)
{
  int type = pl_catalogue_find (self->ratings->catalogue, id, 1991);

  return type != PL_NONE ? type : pl_catalogue_find (self->ratings->catalogue, id, G_MAXINT);
}

int
game_terrain (Game *self, const char *id)
{
  return pl_tables_find_terrain (self->ratings->tables, id);
}

int
game_add (Game *self, int side, const char *type)
{
  PlId id = (PlId) self->stands->len + 1;

  g_array_append_vals (
      self->stands,
      &(PlStandState){ id, id, side, game_type (self, type), PL_QUALITY_AVERAGE, .battalion = id },
      1);

  return id - 1;
}

int
game_add_mate (Game *self)
{
  PlStandState mate = *game_piece (self, (int) self->stands->len - 1);

  mate.id++;
  g_array_append_val (self->stands, mate);

  return mate.id - 1;
}

int
game_put (Game *self, int side, const char *type, double x, double y)
{
  int stand = game_add (self, side, type);

  game_place (self, stand, x, y, side == BLUE ? 90 : 270);

  return stand;
}

int
game_put_mate (Game *self, double x, double y)
{
  int stand = game_add_mate (self);

  game_place (self, stand, x, y, game_piece (self, stand)->facing / PL_DEGREE);

  return stand;
}

int
game_add_passenger (Game *self, int carrier, const char *type)
{
  PlStandState rider = *game_piece (self, carrier);

  rider.carrier = rider.id;
  rider.id = (PlId) self->stands->len + 1;
  rider.type = game_type (self, type);
  rider.post = PL_POST_CARRIED;
  g_array_append_val (self->stands, rider);

  return rider.id - 1;
}

int
game_add_off_board (Game *self, int side, const char *type)
{
  int stand = game_add (self, side, type);

  game_piece (self, stand)->post = PL_POST_OFF_BOARD;

  return stand;
}

void
game_set_option (Game *self, int option, gboolean is_on)
{
  pl_scenario_set_option (self->scenario, option, is_on);
}

PlStandState *
game_piece (Game *self, int stand)
{
  return &g_array_index (self->stands, PlStandState, stand);
}

static PlPoint
point (double x, double y)
{
  return (PlPoint){ (PlLength) lround (x * PL_INCH), (PlLength) lround (y * PL_INCH) };
}

void
game_place (Game *self, int stand, double x, double y, int degrees)
{
  game_piece (self, stand)->at = point (x, y);
  game_piece (self, stand)->facing = degrees * PL_DEGREE;
}

void
game_lay (Game *self, const char *terrain, double x1, double y1, double x2, double y2)
{
  PlLayout layout = pl_tables_terrain (self->ratings->tables, game_terrain (self, terrain))->layout;
  gboolean is_area = layout == PL_LAYOUT_AREA || layout == PL_LAYOUT_RELIEF;
  const PlPoint corners[] = { point (x1, y1), is_area ? point (x2, y1) : point (x2, y2),
                              point (x2, y2), point (x1, y2) };

  pl_map_add_feature (&self->scenario->map, game_terrain (self, terrain), corners, is_area ? 4 : 2,
                      is_area);
}

void
game_start (Game *self, PlMode mode, PlFft2Phase phase)
{
  PlSetting setting = { self->ratings->tables, self->ratings->catalogue, self->scenario,
                        self->year };
  PlState *opening =
      pl_state_new (self->scenario, mode, game_piece (self, 0), (int) self->stands->len);

  opening->now.phase = (int) phase;
  g_clear_pointer (&self->battle, pl_battle_unref);
  self->battle = pl_battle_new (&setting, opening, 1);

  /* Any edit has the stands look about them. */
  game_set_status (self, 0, PL_STATUS_IN_PLAY);
}

const PlStandState *
game_stand (Game *self, int stand)
{
  return &self->battle->state->stands[stand];
}

gboolean
game_has (Game *self, int stand, PlFft2Marker marker)
{
  return pl_fft2_has (game_stand (self, stand), marker);
}

PlOrder
game_order (Game *self, int kind, int actor)
{
  PlOrder order = pl_order_make (kind, game_stand (self, actor)->side);

  pl_order_add_actor (&order, actor);

  return order;
}

PlOrder
game_shot (Game *self, int firer, int target, int weapon)
{
  PlOrder order = game_order (self, PL_FFT2_ORDER_FIRE, firer);

  order.target = target;
  order.facts[PL_FFT2_FIELD_WEAPON] = weapon;

  return order;
}

PlOrder
game_move (Game *self, int stand, double x, double y)
{
  return game_aim (self, PL_FFT2_ORDER_MOVE, stand, x, y);
}

PlOrder
game_drive (Game *self, int stand, double x, double y)
{
  return order_with (game_move (self, stand, x, y), PL_FFT2_FIELD_ROUTE, PL_FFT2_FACT_STRAIGHT);
}

PlOrder
game_aim (Game *self, int kind, int actor, double x, double y)
{
  return order_at (game_order (self, kind, actor), x, y);
}

PlOrder
game_cover (Game *self, int kind, int actor, int covered)
{
  return order_covering (game_order (self, kind, actor), covered);
}

PlOrder
game_landing (Game *self)
{
  g_auto (PlView) view = pl_view_make (&self->battle->setting, self->battle->state, PL_REFEREE);
  PlOrder order;

  g_assert_true (pl_fft2.suggest (&view, &order));

  return order;
}

PlOrder
order_with (PlOrder order, PlFft2Field field, int value)
{
  order.facts[field] = value;

  return order;
}

PlOrder
order_joined (PlOrder order, int actor)
{
  pl_order_add_actor (&order, actor);

  return order;
}

PlOrder
order_covering (PlOrder order, int stand)
{
  pl_order_toggle_covered (&order, stand);

  return order;
}

PlOrder
order_at (PlOrder order, double x, double y)
{
  order.to = point (x, y);

  return order;
}

int
game_refusal (Game *self, PlOrder order)
{
  return pl_play_check (&pl_fft2, self->battle, &order).reason;
}

PlForecast
game_forecast (Game *self, PlOrder order)
{
  PlForecast forecast;

  pl_play_forecast (&pl_fft2, self->battle, &order, &forecast);

  return forecast;
}

PlRoll
game_find_roll (Game *self, PlOrder order, PlFft2Roll purpose)
{
  PlForecast forecast = game_forecast (self, order);

  for (int i = 0; i < forecast.n_rolls; i++)
    if (forecast.rolls[i].roll.purpose == (int) purpose)
      return forecast.rolls[i].roll;

  return (PlRoll){ 0 };
}

int
game_needs (Game *self, PlOrder order)
{
  game_assert_allowed (self, order);

  return game_forecast (self, order).rolls[0].roll.needs.total;
}

PlLength
game_allowance (Game *self, int stand)
{
  PlOrder order = game_order (self, PL_FFT2_ORDER_MOVE, stand);

  order.to = game_stand (self, stand)->at;

  return game_forecast (self, order).allowance;
}

const PlToken *
game_token (Game *self, PlFft2Token kind)
{
  for (int i = 0; i < PL_MAX_TOKENS; i++)
    if (self->battle->state->tokens[i].kind == (int) kind)
      return &self->battle->state->tokens[i];

  return NULL;
}

gboolean
game_has_duty (Game *self, PlFft2Duty duty)
{
  g_auto (PlView) view = pl_view_make (&self->battle->setting, self->battle->state, PL_REFEREE);
  g_autoptr (GArray) duties = g_array_new (FALSE, FALSE, sizeof (PlDuty));

  pl_fft2.list_duties (&view, duties);
  for (guint i = 0; i < duties->len; i++)
    if (g_array_index (duties, PlDuty, i).duty == (int) duty)
      return TRUE;

  return FALSE;
}

void
game_give (Game *self, PlOrder order)
{
  g_assert_cmpint (game_refusal (self, order), ==, PL_REFUSAL_NONE);
  pl_play_order (&pl_fft2, self->battle, &order, NULL);
}

void
game_mark (Game *self, int stand, PlFft2Marker marker)
{
  PlOrder order = game_order (self, PL_ORDER_EDIT, stand);

  order.edit = (PlEvent){ PL_EVENT_MARKER, PL_NONE, .marker = { (int) marker, TRUE } };
  game_give (self, order);
}

void
game_set_status (Game *self, int stand, PlStatus status)
{
  PlOrder order = game_order (self, PL_ORDER_EDIT, stand);

  order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = status };
  game_give (self, order);
}

void
game_lay_smoke (Game *self, PlFft2Token kind, double x, double y)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, BLUE);
  int index = pl_state_find_free_token (self->battle->state);
  PlToken smoke = pl_token_make (kind, BLUE, index + 1, point (x, y));

  smoke.length = 3 * PL_INCH;
  smoke.width = PL_INCH;
  order.edit = (PlEvent){ PL_EVENT_TOKEN, PL_NONE, .token = { index, smoke } };
  game_give (self, order);
}

void
game_catch_up (Game *self, int turn, int side, PlFft2Phase phase)
{
  PlOrder order = pl_order_make (PL_ORDER_CATCH_UP, BLUE);

  order.until = (PlMoment){ turn, side, (int) phase };
  game_give (self, order);
}

void
game_end_phase (Game *self)
{
  game_give (self, pl_order_make (PL_ORDER_END_PHASE, self->battle->state->now.side));
}

void
game_skip_to (Game *self, int side, PlFft2Phase phase)
{
  while (self->battle->state->now.side != side || self->battle->state->now.phase != (int) phase)
    game_end_phase (self);
}

void
game_choose (Game *self, PlFft2Choice choice)
{
  const PlQuestion *question = pl_battle_question (self->battle);
  int i = 0;

  g_assert_nonnull (question);
  while (i < question->n_options && question->options[i].choice != (int) choice)
    i++;
  g_assert_cmpint (i, <, question->n_options);

  pl_play_answer (&pl_fft2, self->battle,
                  &(PlAnswer){ PL_ANSWER_CHOICE, .option = question->options[i] });
}

void
game_answer_faces (Game *self, const char *faces)
{
  g_auto (PlAnswer) answer = { PL_ANSWER_FACES, .faces = pl_faces_parse (faces, PL_D6, NULL) };

  pl_play_answer (&pl_fft2, self->battle, &answer);
}
