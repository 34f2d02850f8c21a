/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the assistant and the log call FFT2's terms. */

#include <glib/gi18n.h>

#include "narrate/pl-phrasebook.h"
#include "rules/fft2/pl-fft2.h"

#define LIST(phrases)                                                                              \
  {                                                                                                \
    (phrases), G_N_ELEMENTS (phrases)                                                              \
  }

static const PlPhrase phases[] = {
  { N_ ("Command"), N_ ("There is nothing to do in this phase.") },
  { N_ ("Overwatch First"),
    N_ ("Before anything moves, {waiting} may fire stands that are on overwatch. Pick one, then its target.") },
  { N_ ("Movement"),
    N_ ("Drag a stand to move it, and drag its handle to turn it. Enemies on overwatch will interrupt."),
    N_ ("Move your models, and mark the units that moved. For overwatch fire, pick the firer and then its target.") },
  { N_ ("Overwatch Last"),
    N_ ("{waiting} may fire stands that are on overwatch, before they are fired at. Pick one, then its target.") },
  { N_ ("Fire"),
    N_ ("Pick a stand or a whole unit, then its target. Those that hold their fire may go on overwatch.") },
  { N_ ("Artillery"), N_ ("There is nothing to do in this phase.") },
  { N_ ("Final"), N_ ("Units with heavy losses check whether they stay.") },
};

/* Translators: the second string of each marker is its badge, of one to three characters. */
static const PlPhrase markers[] = {
  { N_ ("Pinned"), N_ ("P"), .key = "<Alt>p" },
  { N_ ("Suppressed"), N_ ("S"), .key = "<Alt>p" },
  { N_ ("Overwatch"), N_ ("OW"), .key = "<Alt>o" },
  { N_ ("Out of missiles"), N_ ("M0"), .key = "<Alt>m" },
  { N_ ("Low on missiles"), N_ ("M1") },
  { N_ ("Moved"), "›" },
  { N_ ("Moved over half"), "»" },
  { N_ ("Has fired"), N_ ("F") },
  { N_ ("Quality check due"), N_ ("QC") },
  { N_ ("Hit by artillery"), N_ ("A") },
  { N_ ("Hit by light artillery"), N_ ("AL") },
  { N_ ("Hasty entrenchment"), N_ ("E1") },
  { N_ ("Deliberate entrenchment"), N_ ("E2") },
  { N_ ("In smoke"), N_ ("SM") },
  { N_ ("Destroyed, but may fire back"), N_ ("KO") },
  { N_ ("Removed, but may fire back"), N_ ("OUT") },
};

static const PlPhrase orders[] = {
  [PL_FFT2_ORDER_FIRE] = { N_ ("Fire"), N_ ("Make the attack") },
  [PL_FFT2_ORDER_MOVE] = { N_ ("Move"), N_ ("Make the move") },
  [PL_FFT2_ORDER_FACE] = { N_ ("Turn"), N_ ("Turn to face") },
  [PL_FFT2_ORDER_MOVED] = { N_ ("Moved"), N_ ("Moved up to half its allowance"), .key = "space" },
  [PL_FFT2_ORDER_MOVED_FAR] = { N_ ("Moved Far"), N_ ("Moved more than half its allowance"),
                                .key = "<Shift>space" },
  [PL_FFT2_ORDER_WITHDRAW] = { N_ ("Withdraw"), N_ ("Leave by its own table edge, and survive"),
                               .key = "<Alt>w" },
  [PL_FFT2_ORDER_CLOSE_COMBAT_CHECK] = { N_ ("Close Combat Check"),
                                         N_ ("Take a quality check for a round of close combat"),
                                         .key = "<Alt>c" },
};

static const PlPhrase fields[] = {
  { N_ ("Weapon"), .key = "w" }, { N_ ("Range"), .key = "r" },  { N_ ("Facing"), .key = "a" },
  { N_ ("Cover"), .key = "c" },  { N_ ("Target"), .key = "m" }, { N_ ("Shots"), .key = "s" },
};

static const PlPhrase facts[] = {
  { N_ ("Short") }, { N_ ("Effective") },  { N_ ("Long") },  { N_ ("Front") },
  { N_ ("Flank") }, { N_ ("Stationary") }, { N_ ("Moved") },
};

static const PlPhrase weapons[] = {
  { N_ ("Gun") }, { N_ ("Gun, HEAT") }, { N_ ("Second gun") }, { N_ ("LAW") },
  { N_ ("MAW") }, { N_ ("Missile") },   { N_ ("Small arms") }, { N_ ("Second gun, anti-infantry") },
};

static const PlPhrase rolls[] = {
  { N_ ("To hit"), N_ ("Hits") },
  { N_ ("Missile"), N_ ("Face") },
  { N_ ("Save"), N_ ("Saved") },
  { N_ ("Reactive armour"), N_ ("Did it work?") },
  { N_ ("Penetration"), N_ ("Best die") },
  { N_ ("To hit"), N_ ("Hits") },
  { N_ ("Quality check"), N_ ("Did it pass?") },
  { N_ ("Artillery check"), N_ ("Did it pass?") },
  { N_ ("Losses check"), N_ ("Did the unit pass?") },
  { N_ ("Close combat check"), N_ ("Did it pass?") },
  { N_ ("Overwatch"), N_ ("{stand} is moving in sight of stands on overwatch.") },
};

static const PlPhrase reasons[] = {
  { N_ ("green") },
  { N_ ("average") },
  { N_ ("veteran") },
  { N_ ("elite") },
  { N_ ("short range") },
  { N_ ("effective range") },
  { N_ ("long range") },
  { N_ ("HEAT at long range") },
  { N_ ("missile") },
  { N_ ("pinned") },
  { N_ ("suppressed") },
  { N_ ("smoke") },
  { N_ ("die") },
  { N_ ("rate of fire") },
  { N_ ("moved") },
  { N_ ("already fired") },
  { N_ ("new target") },
  { N_ ("held back") },
  { N_ ("other firers") },
  { N_ ("hits") },
  { N_ ("terrain") },
  { N_ ("in smoke") },
  { N_ ("point defence") },
  { N_ ("low profile") },
  { N_ ("reactive armour") },
  { N_ ("tandem warhead") },
  { N_ ("penetration") },
  { N_ ("short range") },
  { N_ ("long range") },
  { N_ ("laminate") },
  { N_ ("Chobham") },
  { N_ ("front armour") },
  { N_ ("flank armour") },
  { N_ ("always one die") },
  { N_ ("ten dice at most") },
  { N_ ("the other hits’ dice") },
  { N_ ("kill") },
  { N_ ("armour is thicker") },
  { N_ ("anti-infantry") },
  { N_ ("long range") },
  { N_ ("light cover") },
  { N_ ("heavy cover") },
  { N_ ("moved in the open") },
  { N_ ("entrenched") },
  { N_ ("target pinned") },
  { N_ ("extra hits") },
  { N_ ("light shells") },
};

static const PlPhrase choices[] = {
  { N_ ("Fire {stand}"), N_ ("Fire this stand, and then decide about the others") },
  { N_ ("All Fire"), N_ ("Fire every stand that is listed"), .key = "a" },
  { N_ ("Not at This Stand"), N_ ("Let it finish moving, and do not ask about it again"),
    .key = "n" },
  { N_ ("Not This Phase"), N_ ("Do not ask about any move in this phase"), .key = "p" },
  { N_ ("Wait"), N_ ("Let it move on, and ask again when the shot changes"), .key = "w" },
};

static const PlPhrase results[] = {
  { N_ ("Destroyed"), N_ ("{stand} is destroyed"), .key = "d" },
  { N_ ("Check Due"), N_ ("{stand} must take a quality check"), .key = "q" },
  { N_ ("Failed Check"), N_ ("{stand} fails its check and is removed"), .key = "f" },
  { N_ ("Passed Check"), N_ ("{stand} passes its check"), .key = "p" },
  { N_ ("No Effect"), N_ ("{stand} is unharmed"), .key = "n" },
  { N_ ("Pinned"), N_ ("{stand} passes its check and is pinned") },
  { N_ ("Suppressed"), N_ ("{stand} passes its check and is suppressed") },
  { N_ ("Holds"), N_ ("{unit} holds despite its losses") },
  { N_ ("Breaks"), N_ ("{unit} breaks, and its remaining stands are removed") },
};

static const PlPhrase notes[] = {
  { N_ ("{stand} moves {length}") },
  { N_ ("{stand} moves") },
  { N_ ("{stand} moves more than half its allowance") },
  { N_ ("{stand} turns") },
  { N_ ("{stand} halts next to the enemy after {length}") },
  { N_ ("{stand} withdraws") },
  { N_ ("{stand} has already passed such a check this turn") },
  { N_ ("{stand} is low on missiles") },
  { N_ ("{stand} is out of missiles") },
  { N_ ("{stand} recovers") },
  { N_ ("The log catches up with the table") },
};

static const PlPhrase duties[] = {
  { N_ ("Quality check for {stand}") },
  { N_ ("Artillery check for {stand}") },
  { N_ ("Losses check for {unit}, in the Final Phase") },
  { N_ ("{stand} is lost, but may still fire back") },
  { N_ ("Pin for {stand}, which has passed its check") },
};

static const PlPhrase refusals[] = {
  [PL_FFT2_REFUSAL_NOT_MOVEMENT] = { N_ ("{stand} moves only in its own Movement Phase") },
  [PL_FFT2_REFUSAL_PINNED] = { N_ ("{stand} is pinned") },
  [PL_FFT2_REFUSAL_FIRED_MISSILE] = { N_ (
      "{stand} has fired a missile, and must stay where it is") },
  [PL_FFT2_REFUSAL_OFF_TABLE] = { N_ ("That is off the table; use Withdraw to leave it") },
  [PL_FFT2_REFUSAL_TOO_FAR] = { N_ ("{stand} has too little movement left") },
  [PL_FFT2_REFUSAL_IMPASSABLE] = { N_ ("{stand} cannot cross that ground") },
  [PL_FFT2_REFUSAL_OCCUPIED] = { N_ ("{stand} would end on top of another stand (house rule)") },
  [PL_FFT2_REFUSAL_FAR_FROM_EDGE] = { N_ (
      "{stand} cannot reach its own table edge this turn (house rule)") },
  [PL_FFT2_REFUSAL_NO_WEAPON] = { N_ ("{stand} has no such weapon") },
  [PL_FFT2_REFUSAL_WRONG_WEAPON] = { N_ ("{stand} cannot use that weapon on this kind of target") },
  [PL_FFT2_REFUSAL_NOT_ON_OVERWATCH] = { N_ ("{stand} is not on overwatch") },
  [PL_FFT2_REFUSAL_NOT_FIRE_PHASE] = { N_ ("{stand} must wait for its own Fire Phase") },
  [PL_FFT2_REFUSAL_ALREADY_FIRED] = { N_ ("{stand} has no shots left") },
  [PL_FFT2_REFUSAL_OTHER_WEAPON] = { N_ ("{stand} has already fired another weapon") },
  [PL_FFT2_REFUSAL_NO_MISSILES] = { N_ ("{stand} has no missiles left") },
  [PL_FFT2_REFUSAL_MISSILE_MOVED] = { N_ ("{stand} has moved, and so cannot fire a missile") },
  [PL_FFT2_REFUSAL_MOVED_TOO_FAR] = { N_ (
      "{stand} has moved too far to fire an unstabilised gun") },
  [PL_FFT2_REFUSAL_TEAM_MOVED] = { N_ ("{stand} cannot fire its machine guns after moving") },
  [PL_FFT2_REFUSAL_ALREADY_LOST] = { N_ ("{stand} is already lost") },
  [PL_FFT2_REFUSAL_NOT_SPOTTED] = { N_ ("Nobody can see {stand}") },
  [PL_FFT2_REFUSAL_NO_SIGHT] = { N_ ("{stand} has no line of sight") },
  [PL_FFT2_REFUSAL_OUT_OF_RANGE] = { N_ ("The target is beyond the range of {stand}") },
  [PL_FFT2_REFUSAL_TOO_CLOSE] = { N_ ("The target is too close for the missiles of {stand}") },
};

const PlPhrasebook pl_fft2_phrasebook = {
  "A Fistful of TOWs 2",
  {
      [PL_TOPIC_PHASE] = LIST (phases),
      [PL_TOPIC_MARKER] = LIST (markers),
      [PL_TOPIC_ORDER] = LIST (orders),
      [PL_TOPIC_FIELD] = LIST (fields),
      [PL_TOPIC_FACT] = LIST (facts),
      [PL_TOPIC_WEAPON] = LIST (weapons),
      [PL_TOPIC_ROLL] = LIST (rolls),
      [PL_TOPIC_REASON] = LIST (reasons),
      [PL_TOPIC_CHOICE] = LIST (choices),
      [PL_TOPIC_RESULT] = LIST (results),
      [PL_TOPIC_NOTE] = LIST (notes),
      [PL_TOPIC_DUTY] = LIST (duties),
      [PL_TOPIC_REFUSAL] = LIST (refusals),
  },
};
