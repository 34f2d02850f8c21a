/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A small FFT2 battle for a test, set up stand by stand and played with typed dice. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/fft2/pl-fft2.h"
#include "rules/pl-play.h"

#define BLUE 0 /* the attacker */
#define RED 1

typedef struct
{
  PlCampaign *ratings; /* the bundled ones, and the uncharted types of the book's examples */
  PlScenario *scenario;
  GArray *stands;
  PlBattle *battle;
  int year; /* of the battle, which only some options read */
} Game;

/* On an empty table 6' by 4', for three turns. */
Game *game_new (void);
void game_free (Game *self);

/* The row for 1991, or for the latest year if it has none. */
int game_type (Game *self, const char *id);
int game_terrain (Game *self, const char *id);

/* An average stand in a unit of its own. Blue's must all come before red's. */
int game_add (Game *self, int side, const char *type);

/* Another like the last, in the same unit. */
int game_add_mate (Game *self);

/* These two do the same at a place on the map, facing the enemy's edge. */
int game_put (Game *self, int side, const char *type, double x, double y);
int game_put_mate (Game *self, double x, double y);

/* In the unit of @carrier, which must be the last unit so far. */
int game_add_passenger (Game *self, int carrier, const char *type);
int game_add_off_board (Game *self, int side, const char *type);

void game_set_option (Game *self, int option, gboolean is_on);

/* To change before the start. */
PlStandState *game_piece (Game *self, int stand);
void game_place (Game *self, int stand, double x, double y, int degrees);

/* A rectangle or, for linear terrain, the line between its corners. */
void game_lay (Game *self, const char *terrain, double x1, double y1, double x2, double y2);

/* In blue's first turn, with real dice. */
void game_start (Game *self, PlMode mode, PlFft2Phase phase);

const PlStandState *game_stand (Game *self, int stand);
gboolean game_has (Game *self, int stand, PlFft2Marker marker);

PlOrder game_order (Game *self, int kind, int actor);
PlOrder game_shot (Game *self, int firer, int target, int weapon);
PlOrder game_move (Game *self, int stand, double x, double y);

/* A move by the straight way, where the cheapest would go round what is being tested. */
PlOrder game_drive (Game *self, int stand, double x, double y);
PlOrder game_aim (Game *self, int kind, int actor, double x, double y);

/* An order that covers one stand, as the players give it on the table. */
PlOrder game_cover (Game *self, int kind, int actor, int covered);

/* The order to land the next barrage that is due, on its marker. */
PlOrder game_landing (Game *self);

PlOrder order_with (PlOrder order, PlFft2Field field, int value);
PlOrder order_joined (PlOrder order, int actor);
PlOrder order_covering (PlOrder order, int stand);
PlOrder order_at (PlOrder order, double x, double y);

int game_refusal (Game *self, PlOrder order);
PlForecast game_forecast (Game *self, PlOrder order);

/* Returns a roll with no dice if the attack has none for this purpose. */
PlRoll game_find_roll (Game *self, PlOrder order, PlFft2Roll purpose);

/* The face that the first roll of an attack needs. */
int game_needs (Game *self, PlOrder order);

/* On the map, what is left of a stand's movement allowance. */
PlLength game_allowance (Game *self, int stand);

/* Returns NULL if there is none of this kind. */
const PlToken *game_token (Game *self, PlFft2Token kind);
gboolean game_has_duty (Game *self, PlFft2Duty duty);

void game_give (Game *self, PlOrder order);
void game_mark (Game *self, int stand, PlFft2Marker marker);
void game_set_status (Game *self, int stand, PlStatus status);

/* By the referee's hand: a screen 1″ wide that runs 3″ from north to south. */
void game_lay_smoke (Game *self, PlFft2Token kind, double x, double y);
void game_end_phase (Game *self);
void game_catch_up (Game *self, int turn, int side, PlFft2Phase phase);

/* Ends phases, none of which may ask anything, until it is this side's and this one. */
void game_skip_to (Game *self, int side, PlFft2Phase phase);

void game_choose (Game *self, PlFft2Choice choice);
void game_answer_faces (Game *self, const char *faces);

/* Asserts what the waiting roll is for and needs, and that it takes exactly these faces. */
#define game_roll(game, for_what, face_needed, faces)                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_nonnull (pl_battle_question ((game)->battle));                                        \
    g_assert_cmpint (pl_battle_question ((game)->battle)->roll.purpose, ==,                        \
                     PL_FFT2_ROLL_##for_what);                                                     \
    g_assert_cmpint (pl_battle_question ((game)->battle)->roll.needs.total, ==, (face_needed));    \
    g_assert_cmpint (pl_battle_question ((game)->battle)->roll.dice.total, ==, strlen (faces));    \
    game_answer_faces ((game), (faces));                                                           \
  }                                                                                                \
  G_STMT_END

#define game_assert_allowed(game, order)                                                           \
  g_assert_cmpint (game_refusal ((game), (order)), ==, PL_REFUSAL_NONE)

#define game_assert_refused(game, order, why)                                                      \
  g_assert_cmpint (game_refusal ((game), (order)), ==, PL_FFT2_REFUSAL_##why)

#define game_assert_status(game, stand, fate)                                                      \
  g_assert_cmpint (game_stand ((game), (stand))->status, ==, PL_STATUS_##fate)

#define game_assert_settled(game) g_assert_null (pl_battle_question ((game)->battle))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Game, game_free)
