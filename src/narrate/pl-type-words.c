/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-type-words.h"

#include <glib/gi18n.h>

#include "model/pl-notation.h"
#include "model/pl-type-search.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-points.h"

const char *
pl_type_words_role (PlRole role)
{
  static const char *const names[PL_N_ROLES] = {
    N_ ("Tank"),      N_ ("Carrier"),     N_ ("Recon"),    N_ ("Anti-tank"), N_ ("Infantry"),
    N_ ("Artillery"), N_ ("Mortar"),      N_ ("Rockets"),  N_ ("Observer"),  N_ ("Support"),
    N_ ("Engineer"),  N_ ("Air defence"), N_ ("Aircraft"),
  };

  return _ (names[role]);
}

const char *
pl_type_words_source (PlSource source)
{
  return source == PL_SOURCE_ESTIMATED ? _ ("Model-estimated") : pl_words_source (source);
}

const char *
pl_type_words_weapon_column (PlWeaponColumn column)
{
  static const char *const names[PL_N_WEAPON_COLUMNS] = { N_ ("Pen"), N_ ("ROF"), N_ ("Range"),
                                                          N_ ("vs Inf") };

  return _ (names[column]);
}

char *
pl_type_words_cell (int cell)
{
  static const char *const names[PL_N_COLUMNS] = {
    N_ ("Period"),  N_ ("Move"),   N_ ("Armour"),    N_ ("Equipment"), N_ ("Capacity"),
    N_ ("Size"),    N_ ("Reach"),  N_ ("Converged"), N_ ("Dispersed"), N_ ("Ammunition"),
    N_ ("Calibre"), N_ ("Points"), N_ ("Traits"),
  };

  if (cell < PL_N_COLUMNS)
    return g_strdup (_ (names[cell]));

  /* Translators: a weapon and one of its ratings, such as Gun and ROF. */
  return g_strdup_printf (C_ ("weapon", "%s %s"), pl_words_mount (pl_cell_mount (cell)),
                          pl_type_words_weapon_column (pl_cell_weapon_column (cell)));
}

char *
pl_type_words_traits (PlTraits traits)
{
  static const struct
  {
    PlTraits trait;
    const char *name;
  } names[] = {
    { PL_TRAIT_MBT, N_ ("Main battle tank") },
    { PL_TRAIT_STABILISED, N_ ("Stabilised") },
    { PL_TRAIT_WELL_STABILISED, N_ ("Advanced stabilisation") },
    { PL_TRAIT_THERMALS, N_ ("Thermal sights") },
    { PL_TRAIT_CITV, N_ ("CITV") },
    { PL_TRAIT_AMPHIBIOUS, N_ ("Amphibious") },
    { PL_TRAIT_UNLIMITED_MISSILES, N_ ("Unlimited missiles") },
    { PL_TRAIT_POINT_DEFENCE, N_ ("Point defence") },
    { PL_TRAIT_LOW_PROFILE, N_ ("+1 to terrain saves") },
    { PL_TRAIT_HEAVY_WEAPONS, N_ ("Heavy weapons") },
    { PL_TRAIT_MACHINE_GUNS, N_ ("Machine guns") },
    { PL_TRAIT_SOFT, N_ ("Soft") },
    { PL_TRAIT_FIXED_GUN, N_ ("Fires only to its front") },
    { PL_TRAIT_LIGHT_INFANTRY, N_ ("Climbs cliffs") },
    { PL_TRAIT_INTEGRAL_MORTARS, N_ ("Integral mortars") },
    { PL_TRAIT_MISSILE_PORT, N_ ("Passengers can fire missiles") },
    { PL_TRAIT_RECOVERY, N_ ("Frees stuck vehicles") },
    { PL_TRAIT_OBSERVER, N_ ("Forward observer") },
    { PL_TRAIT_MORTAR, N_ ("Mortar") },
    { PL_TRAIT_ROCKETS, N_ ("Rockets: one mission a battle") },
    { PL_TRAIT_REFEREE, N_ ("Handled by the referee") },
    { PL_TRAIT_HIGH_EXPLOSIVE, N_ ("HE") },
    { PL_TRAIT_SMOKE, N_ ("Smoke") },
    { PL_TRAIT_ICM, N_ ("ICM") },
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (traits & names[i].trait)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", _ (names[i].name));

  return g_string_free (text, FALSE);
}

char *
pl_type_words_armour (const PlArmour *armour)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d", armour->value);
  if (armour->chobham)
    g_string_append_printf (text, " %s", _ ("Chobham"));
  if (armour->laminate)
    g_string_append_printf (text, " %s", _ ("laminate"));
  if (armour->reactive)
    g_string_append_printf (text, " %s", _ ("reactive"));

  return g_string_free (text, FALSE);
}

char *
pl_type_words_move (const PlStandType *type)
{
  g_autofree char *allowance = pl_words_length (type->move);

  if (pl_stand_type_is_towed (type))
    return g_strdup (_ ("Towed"));
  if (type->move == 0)
    return g_strdup (_ ("Does not move"));

  /* Translators: how far a stand moves in a turn, and how. */
  return g_strdup_printf (type->mobility == PL_MOBILITY_TRACKED   ? _ ("%s, tracked")
                          : type->mobility == PL_MOBILITY_WHEELED ? _ ("%s, wheeled")
                                                                  : _ ("%s, on foot"),
                          allowance);
}

static char *
describe_extent (PlExtent extent)
{
  g_autofree char *length = pl_words_length (extent.length);
  g_autofree char *width = pl_words_length (extent.width);

  return g_strdup_printf ("%s × %s", length, width);
}

char *
pl_type_words_sheaf (const PlSheaf *sheaf)
{
  g_autofree char *shape = describe_extent (sheaf->shape);
  g_autofree char *long_shape = describe_extent (sheaf->long_shape);
  /* Translators: two sizes of template */
  g_autofree char *size = sheaf->long_shape.length > 0
                              ? g_strdup_printf (_ ("%s or %s"), shape, long_shape)
                              : g_strdup (shape);

  if (sheaf->factors <= 0)
    return g_steal_pointer (&size);

  /* Translators: artillery factors, L if they are L-class, and the template's size. */
  return g_strdup_printf (_ ("%d%s AF, %s"), sheaf->factors, sheaf->is_light ? "L" : "", size);
}

char *
pl_type_words_period (const PlStandType *type)
{
  if (type->first_year == type->last_year)
    return g_strdup_printf ("%d", type->first_year);

  return g_strdup_printf ("%d–%d", type->first_year, type->last_year);
}

char *
pl_type_words_summary (const PlStandType *type)
{
  g_autofree char *period = pl_type_words_period (type);

  return g_strjoin (" · ",
                    g_str_equal (type->nation, PL_ANY_NATION) ? _ ("Any nation") : type->nation,
                    pl_type_words_role (type->role), period, NULL);
}

char *
pl_type_words_points (const PlStandType *type)
{
  return g_strdup_printf ("%s%d", type->cells[PL_COLUMN_POINTS] == NULL ? "≈" : "",
                          pl_points_of_type (type));
}

char *
pl_type_words_tally (const PlTypeTally *tally)
{
  return g_strdup_printf (_ ("Rows imported: %d new, %d changed, %d the same as before"),
                          tally->added, tally->changed, tally->unchanged);
}
