/* SPDX-License-Identifier: GPL-3.0-or-later */

/* <profile>, and the attributes of a force of figures. */

#include "store/pl-sections.h"

/* A figure has one weapon at most. A vehicle without a main gun keeps an empty one in its place. */
static void
armaments_xml (PlXml *xml, PlArmament *armaments, int most)
{
  int count = most;

  while (count > 0 && !pl_armament_exists (&armaments[count - 1]))
    count--;

  for (int i = 0; i < most && pl_xml_enter (xml, "armament", i < count); i++, pl_xml_leave (xml))
    {
      pl_xml_optional_string (xml, "name", &armaments[i].name);
      pl_xml_optional_term (xml, "class", &pl_classes, (int *) &armaments[i].weight);
      pl_xml_optional_int (xml, "ap", &armaments[i].ap, 0, PL_MAX_RATED_DICE);
      pl_xml_optional_int (xml, "at", &armaments[i].at, 0, PL_MAX_RATED_DICE);
      pl_xml_optional_term (xml, "sort", &pl_sorts, (int *) &armaments[i].sort);
      pl_xml_flag (xml, "one-shot", &armaments[i].is_one_shot);
    }
}

static void
vehicle_xml (PlXml *xml, PlProfile *profile)
{
  pl_xml_term (xml, "class", &pl_classes, (int *) &profile->weight);
  pl_xml_flag (xml, "wheeled", &profile->is_wheeled);
  pl_xml_int (xml, "crew", &profile->crew, 1, PL_MAX_CREW);
  pl_xml_optional_int (xml, "seats", &profile->seats, 0, PL_MAX_SEATS);
  pl_xml_optional_term (xml, "berth", &pl_berths, (int *) &profile->berth);
  pl_xml_flag (xml, "heavy-hitter", &profile->is_heavy_hitter);
  pl_xml_flag (xml, "sensors", &profile->has_sensors);
  pl_xml_flag (xml, "smoke", &profile->has_smoke);

  for (int face = 0;
       face < PL_N_FACES && pl_xml_require (xml, pl_vocabulary_name (&pl_faces, face));
       face++, pl_xml_leave (xml))
    {
      pl_xml_int (xml, "dice", &profile->plates[face].dice, 1, PL_MAX_RATED_DICE);
      pl_xml_term (xml, "die", &pl_die_sizes, (int *) &profile->plates[face].die);
      pl_xml_flag (xml, "reactive", &profile->plates[face].is_reactive);
    }
}

void
pl_profile_xml (PlXml *xml, PlStandType *type)
{
  if (!pl_xml_enter (xml, "profile", type->profile != NULL))
    return;

  if (type->profile == NULL)
    type->profile = g_new0 (PlProfile, 1);
  if (type->kind == PL_KIND_VEHICLE)
    vehicle_xml (xml, type->profile);
  else
    pl_xml_optional_term (xml, "trade", &pl_trades, (int *) &type->profile->trade);
  armaments_xml (xml, type->profile->armaments,
                 type->kind == PL_KIND_VEHICLE ? PL_MAX_ARMAMENTS : 1);
  pl_xml_leave (xml);
}

void
pl_attributes_xml (PlXml *xml, PlAttributes *attributes)
{
  pl_xml_optional_term (xml, "morale", &pl_die_sizes, (int *) &attributes->morale);
  pl_xml_optional_term (xml, "initiative", &pl_die_sizes, (int *) &attributes->initiative);
  pl_xml_optional_term (xml, "confidence", &pl_confidences, (int *) &attributes->confidence);
  pl_xml_optional_term (xml, "supply", &pl_supplies, (int *) &attributes->supply);
  pl_xml_optional_int (xml, "body-armour", &attributes->body_armour, 0, PL_MAX_BODY_ARMOUR);
  pl_xml_flag (xml, "irregular", &attributes->is_irregular);
  pl_xml_flag (xml, "night-vision", &attributes->has_night_vision);
  pl_xml_flag (xml, "stimulants", &attributes->has_stimulants);
}
