/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/game.h"

#include "base/pl-dice.h"
#include "store/pl-bundle.h"
#include "store/pl-campaign-file.h"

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
  TYPE ("machine-guns",
        "infantry",
        "move='3' traits='machine-guns'><small-arms rof='3' range='8' anti-infantry='3+'/>"),
};

Game *
game_new (void)
{
  Game *self = g_new0 (Game, 1);

  self->ratings = pl_bundle_load_ratings ("fft2");
  self->stands = g_array_new (FALSE, FALSE, sizeof (PlStandState));
  self->scenario = pl_scenario_new ();
  self->scenario->turns = 3;
  self->scenario->map.width = 72 * PL_INCH;
  self->scenario->map.height = 48 * PL_INCH;
  self->scenario->forces[BLUE].edge = PL_EDGE_WEST;
  self->scenario->forces[RED].edge = PL_EDGE_EAST;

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
      self->stands, &(PlStandState){ id, id, side, game_type (self, type), PL_QUALITY_AVERAGE }, 1);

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

PlStandState *
game_piece (Game *self, int stand)
{
  return &g_array_index (self->stands, PlStandState, stand);
}

static PlPoint
point (double x, double y)
{
  return (PlPoint){ (PlLength) (x * PL_INCH), (PlLength) (y * PL_INCH) };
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
  gboolean is_area = pl_tables_terrain (self->ratings->tables, game_terrain (self, terrain))->layout
                     == PL_LAYOUT_AREA;
  const PlPoint corners[] = { point (x1, y1), is_area ? point (x2, y1) : point (x2, y2),
                              point (x2, y2), point (x1, y2) };

  pl_map_add_feature (&self->scenario->map, game_terrain (self, terrain), corners, is_area ? 4 : 2,
                      is_area);
}

void
game_start (Game *self, PlMode mode, PlFft2Phase phase)
{
  PlSetting setting = { self->ratings->tables, self->ratings->catalogue, self->scenario };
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
  PlOrder order = game_order (self, PL_FFT2_ORDER_MOVE, stand);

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
