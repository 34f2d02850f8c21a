/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-value-words.h"

#include <glib/gi18n.h>

static const struct
{
  const char *name;
  const char *heading;
} words[PL_N_VALUES] = {
  [PL_VALUE_PASS] = { N_ ("Face that passes"), N_ ("Checks and movement (§W2)") },
  [PL_VALUE_TACTICAL] = { N_ ("Infantry’s Tactical move, inches") },
  [PL_VALUE_RAPID] = { N_ ("Infantry’s Rapid move, inches") },
  [PL_VALUE_VEHICLE_TACTICAL] = { N_ ("Vehicles’ Tactical move, inches") },
  [PL_VALUE_VEHICLE_RAPID] = { N_ ("Vehicles’ Rapid move, inches") },
  [PL_VALUE_WINDOWS] = { N_ ("Inches from the edge of cover within which a team sees out") },
  [PL_VALUE_UNITS_TO_A_DIE] = { N_ ("Infantry units or soft vehicles to a die"),
                                N_ ("Initiative (§W3)") },
  [PL_VALUE_MOST_INITIATIVE] = { N_ ("Most dice") },
  [PL_VALUE_HOLDING] = { N_ ("Dice for holding it") },
  [PL_VALUE_OUTNUMBERING] = { N_ ("Dice for more units") },
  [PL_VALUE_TEST_OVERWATCH] = { N_ ("On overwatch"), N_ ("Reaction tests (§W5)") },
  [PL_VALUE_TEST_RAPID] = { N_ ("Moving at Rapid speed") },
  [PL_VALUE_TEST_BUTTONED] = { N_ ("Buttoned up") },
  [PL_VALUE_OPTIMUM] = { N_ ("Within optimum range"), N_ ("Firepower (§W7)") },
  [PL_VALUE_TARGET_RAPID] = { N_ ("Target moved Rapid") },
  [PL_VALUE_EXPOSED] = { N_ ("Target exposed") },
  [PL_VALUE_EXPOSED_GAP] = { N_ ("Inches from cover beyond which it is exposed") },
  [PL_VALUE_ABUNDANT] = { N_ ("Abundant supply") },
  [PL_VALUE_MOST_FIREPOWER] = { N_ ("Most dice, before penalties") },
  [PL_VALUE_POOR] = { N_ ("Poor supply") },
  [PL_VALUE_LATER_SHOT] = { N_ ("Each shot after the first") },
  [PL_VALUE_BURDEN] = { N_ ("Caring for casualties or prisoners") },
  [PL_VALUE_AT_ASSAULT] = { N_ ("Firing at an assault") },
  [PL_VALUE_GUNNER] = { N_ ("Added to an infantry weapon’s AT dice") },
  [PL_VALUE_COVER] = { N_ ("In cover"), N_ ("Defence (§W8)") },
  [PL_VALUE_SOLID] = { N_ ("More if it is solid") },
  [PL_VALUE_IMPROVED] = { N_ ("More if it is improved") },
  [PL_VALUE_FORTIFIED] = { N_ ("More if it is fortified") },
  [PL_VALUE_SMOKE] = { N_ ("Smoke") },
  [PL_VALUE_DEAD] = { N_ ("Dead, up to"), N_ ("First aid (§W9)") },
  [PL_VALUE_SERIOUS] = { N_ ("Serious wound, up to") },
  [PL_VALUE_LIGHT] = { N_ ("Light wound, up to") },
  [PL_VALUE_MEDIC_DEAD] = { N_ ("With a medic: dead, up to") },
  [PL_VALUE_MEDIC_SERIOUS] = { N_ ("With a medic: serious, up to") },
  [PL_VALUE_MEDIC_LIGHT] = { N_ ("With a medic: light, up to") },
  [PL_VALUE_SUPPRESSION] = { N_ ("Dice of firepower"), N_ ("Suppression (§W11)") },
  [PL_VALUE_TO_SUPPRESS] = { N_ ("Successes that force a check") },
  [PL_VALUE_TO_SUPPRESS_HIGH] = { N_ ("The same against High confidence") },
  [PL_VALUE_HOPPED_UP] = { N_ ("Hopped Up on"), N_ ("Scenario options (§W13)") },
  [PL_VALUE_HOPPED_ASSAULT] = { N_ ("Its extra dice in close assault") },
  [PL_VALUE_SNIPER] = { N_ ("A sniper team’s extra dice") },
  [PL_VALUE_SNIPED] = { N_ ("Its target’s defence") },
  [PL_VALUE_MORTAR_DICE] = { N_ ("Mortars’ dice") },
  [PL_VALUE_MORTAR_RADIUS] = { N_ ("Mortars’ radius, inches") },
  [PL_VALUE_ARMOUR_RAPID] = { N_ ("At Rapid speed"), N_ ("Vehicle defence (§P7)") },
  [PL_VALUE_OBSCURED] = { N_ ("More than half obscured") },
  [PL_VALUE_HULL_DOWN] = { N_ ("Hull-down") },
  [PL_VALUE_ARMOUR_SMOKE] = { N_ ("Discharged smoke") },
  [PL_VALUE_REACTIVE] = { N_ ("Reactive armour") },
  [PL_VALUE_MOST_FROM_INSIDE] = { N_ ("Most dice from ports or hatches"),
                                  N_ ("Passengers and commanders (§P5)") },
  [PL_VALUE_FROM_OPEN] = { N_ ("Firing from an open or soft vehicle") },
  [PL_VALUE_FROM_ON_TOP] = { N_ ("Firing from on top") },
  [PL_VALUE_HATCH_COVER] = { N_ ("Cover in top hatches") },
  [PL_VALUE_OPEN_COVER] = { N_ ("Cover in an open-topped AFV") },
  [PL_VALUE_RIDING_COVER] = { N_ ("Cover in a soft vehicle or on top") },
  [PL_VALUE_COMMANDER_COVER] = { N_ ("Cover of an unbuttoned commander") },
  [PL_VALUE_COMMANDER_HIT] = { N_ ("He is hit by AT fire, up to") },
  [PL_VALUE_FURTHER_HIT] = { N_ ("Each further hit"), N_ ("Damage, on a D10 (§W14)") },
  [PL_VALUE_HEAVY_HITTER] = { N_ ("Heavy Hitter") },
  [PL_VALUE_CLASS_STEP] = { N_ ("Each class between gun and vehicle") },
  [PL_VALUE_HALVED] = { N_ ("Firepower halved, from") },
  [PL_VALUE_SLOWED] = { N_ ("Half speed, from") },
  [PL_VALUE_GUN_OUT] = { N_ ("Main weapon out, from") },
  [PL_VALUE_IMMOBILE] = { N_ ("Immobilised, from") },
  [PL_VALUE_WRECKED] = { N_ ("Destroyed, from") },
};

const char *
pl_value_words_name (PlValue value)
{
  return _ (words[value].name);
}

const char *
pl_value_words_heading (PlValue value)
{
  return words[value].heading != NULL ? _ (words[value].heading) : NULL;
}

const char *
pl_value_words_origin (PlOrigin origin)
{
  const char *const names[] = { _ ("Published"), _ ("Our working rule"), _ ("Your own figure") };

  return names[origin];
}
