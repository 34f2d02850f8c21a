/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-profile-words.h"

#include "narrate/pl-history-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-words.h"
#include "rules/fof/pl-fof.h"

#include <glib/gi18n.h>

const char *
pl_profile_words_die (int size)
{
  return pl_words_quality (&pl_fof, (PlQuality) size);
}

const char *
pl_profile_words_vehicle_class (int weight)
{
  const char *const names[PL_N_CLASSES] = { _ ("Soft-skinned"), _ ("Light"), _ ("Medium"),
                                            _ ("Heavy") };

  return names[weight];
}

const char *
pl_profile_words_weapon_class (int weight)
{
  return weight == PL_CLASS_SOFT ? _ ("Small arms") : pl_profile_words_vehicle_class (weight);
}

const char *
pl_profile_words_face (int face)
{
  return pl_phrase_label (&pl_fof, PL_TOPIC_FACT, PL_FOF_FACT_FRONT + face);
}

const char *
pl_profile_words_sort (int sort)
{
  const char *const names[] = { _ ("Gun"), _ ("Grenade launcher"), _ ("Rocket or missile"),
                                _ ("On a ground mount") };

  return names[sort];
}

const char *
pl_profile_words_berth (int berth)
{
  const char *const names[] = { _ ("Closed in"), _ ("At firing ports"), _ ("In top hatches"),
                                _ ("Open-topped"), _ ("On top") };

  return names[berth];
}

const char *
pl_profile_words_trade (int trade)
{
  const char *const names[] = { _ ("Fighter"),      _ ("Team leader"),      _ ("Squad leader"),
                                _ ("Medic"),        _ ("Sniper"),           _ ("Forward observer"),
                                _ ("Vehicle crew"), _ ("Vehicle commander") };

  return names[trade];
}

const char *
pl_profile_words_confidence (int confidence)
{
  const char *const names[] = { _ ("Confident"), _ ("Low"), _ ("High") };

  return names[confidence];
}

const char *
pl_profile_words_supply (int supply)
{
  const char *const names[] = { _ ("Normal"), _ ("Poor"), _ ("Abundant") };

  return names[supply];
}

static void
add_line (GString *text, char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

static void
add_vehicle (GString *text, const PlProfile *profile)
{
  GString *armour = g_string_new (NULL);
  GString *kind = g_string_new (pl_profile_words_vehicle_class ((int) profile->weight));

  pl_history_words_join (kind, g_strdup (profile->is_wheeled ? _ ("Wheeled") : _ ("Tracked")));
  pl_history_words_join (kind, g_strdup_printf (_ ("Crew %d"), profile->crew));
  pl_history_words_join (kind, profile->seats > 0
                                   ? g_strdup_printf (_ ("Carries %d: %s"), profile->seats,
                                                      pl_profile_words_berth ((int) profile->berth))
                                   : NULL);
  pl_history_words_join (kind, g_strdup (profile->is_heavy_hitter ? _ ("Heavy Hitter") : NULL));
  pl_history_words_join (kind, g_strdup (profile->has_sensors ? _ ("Good sensors") : NULL));
  pl_history_words_join (kind, g_strdup (profile->has_smoke ? _ ("Smoke dischargers") : NULL));

  for (int face = 0; face < PL_N_FACES; face++)
    pl_history_words_join (
        armour,
        g_strdup_printf (profile->plates[face].is_reactive ? _ ("%s\u00a0%d%s\u00a0reactive")
                                                           : "%s\u00a0%d%s",
                         pl_profile_words_face (face), profile->plates[face].dice,
                         pl_profile_words_die ((int) profile->plates[face].die)));

  add_line (text, g_string_free (kind, FALSE));
  add_line (text, g_string_free (armour, FALSE));
}

char *
pl_profile_words_describe (const PlStandType *type)
{
  const PlProfile *profile = type->profile;
  GString *text = g_string_new (NULL);

  if (type->kind == PL_KIND_VEHICLE)
    add_vehicle (text, profile);
  else
    g_string_append (text, pl_profile_words_trade ((int) profile->trade));

  for (const PlArmament *weapon = profile->armaments;
       weapon < profile->armaments + PL_MAX_ARMAMENTS; weapon++)
    if (pl_armament_exists (weapon))
      /* Translators: a weapon, its class, and its dice against personnel and against vehicles. */
      add_line (text,
                g_strdup_printf (weapon->is_one_shot ? _ ("%s: %s, AP %d, AT %d, fires once")
                                                     : _ ("%s: %s, AP %d, AT %d"),
                                 weapon->name != NULL ? weapon->name
                                                      : pl_profile_words_sort ((int) weapon->sort),
                                 pl_profile_words_weapon_class ((int) weapon->weight), weapon->ap,
                                 weapon->at));

  return g_string_free (text, FALSE);
}

const char *
pl_profile_words_source (PlSource source)
{
  return source == PL_SOURCE_PRINTED     ? _ ("From the published pages")
         : source == PL_SOURCE_ESTIMATED ? _ ("Ours, and not checked against the book")
                                         : pl_words_source (source);
}
