/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A battle of Force on Force, set up in a few lines and played from a script. */

#pragma once

#include "rules/fof/pl-fof.h"
#include "rules/pl-play.h"

#define US 0 /* who has the initiative */
#define FOE 1

#define FIRETEAM "leader-m4 grenadier-m203 gunner-m249 rifleman-m4"
#define RPG_GROUP "leader-ak gunner-rpg rifleman-ak rifleman-ak rifleman-ak"
#define RIFLEMEN "rifleman-ak rifleman-ak rifleman-ak rifleman-ak"
#define ABRAMS "m1a1 vehicle-commander crewman crewman crewman"
#define IFV "medium-vehicle vehicle-commander crewman crewman"

typedef struct
{
  PlCampaign *campaign;
  PlScenario *scenario;
  GArray *stands;
  PlBattle *battle;
} Skirmish;

/* Six turns on a bare table of 36" each way. */
Skirmish *skirmish_new (void);
void skirmish_free (Skirmish *self);

/* A unit of D8/D8 troops in a row, with any crew in its vehicle. Returns its first stand. */
int skirmish_add (Skirmish *self, int side, const char *types, double x, double y);
void skirmish_load (Skirmish *self, int unit, int vehicle);
void skirmish_add_area (Skirmish *self, const char *terrain, double x, double y, double size);

/* These are for before the start. A profile is the stand's own copy. */
PlStandState *skirmish_piece (Skirmish *self, int stand);
PlAttributes *skirmish_attributes (Skirmish *self, int unit);
PlProfile *skirmish_profile (Skirmish *self, int stand);
void skirmish_rate (Skirmish *self, int unit, PlQuality quality, PlQuality morale);

void skirmish_start (Skirmish *self, PlMode mode, PlFofPhase phase);

/* @facts are pairs such as "cover=solid", with spaces between. */
PlOrder skirmish_order (Skirmish *self, int kind, int actor, int target, const char *facts);
PlOrder skirmish_move (Skirmish *self, int actor, double x, double y);

/* The script has an entry for each question, with semicolons between: what is asked, the dice if
 * they matter, a colon and the answer. That is faces, a result after =, or a choice and any stand:
 *
 *   "who-reacts: reacts 4; firepower 7d8: 8 5 4; morale: =holds"
 *
 * The order must ask just those questions. With skirmish_begin() it may go on to ask more. */
void skirmish_play (Skirmish *self, PlOrder order, const char *script);
void skirmish_begin (Skirmish *self, PlOrder order, const char *script);
void skirmish_end_phase (Skirmish *self, const char *script);
void skirmish_mark (Skirmish *self, int stand, PlFofMarker marker, int value);

/* The name of the refusal, which is "none" where it is allowed. */
const char *skirmish_refusal (Skirmish *self, PlOrder order);

/* The dice of each roll that is forecast: "7d8 6d6".  */
const char *skirmish_dice (Skirmish *self, PlOrder order);
const char *skirmish_shot (Skirmish *self, int firer, int target, const char *facts);

/* Who fired at whom in the last order, by the first stands of their units: "0>8 8>0". */
const char *skirmish_fire_order (Skirmish *self);

const PlStandState *skirmish_stand (Skirmish *self, int stand);
gboolean skirmish_has (Skirmish *self, int stand, PlFofMarker marker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Skirmish, skirmish_free)
