/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/pl-type-guess.h"

#include "model/pl-type-draft.h"

#define LEAST_TANK_ARMOUR 2
#define LEAST_MBT_ARMOUR 3

static gboolean
matches (const char *pattern, const char *text)
{
  return text != NULL
         && g_regex_match_simple (pattern, text, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);
}

/* A move with a class letter is a vehicle's, so that its missing armour is a fault. */
PlKind
pl_type_guess_kind (const PlStandType *draft)
{
  const char *move = draft->cells[PL_COLUMN_MOVE];

  return matches ("^[tx]$", move)
                 || (draft->cells[PL_COLUMN_ARMOUR] == NULL && matches ("^\\d+$", move))
             ? PL_KIND_INFANTRY
             : PL_KIND_VEHICLE;
}

/* Only if nothing is in the way. */
static void
move_weapon (PlWeapon *from, PlWeapon *to)
{
  for (int i = 0; i < PL_N_WEAPON_COLUMNS; i++)
    if (from->cells[i] != NULL && to->cells[i] != NULL)
      return;

  for (int i = 0; i < PL_N_WEAPON_COLUMNS; i++)
    if (from->cells[i] != NULL)
      to->cells[i] = g_steal_pointer (&from->cells[i]);
}

void
pl_type_guess_weapons (PlStandType *draft)
{
  static const PlMount launchers[] = { PL_MOUNT_MISSILE, PL_MOUNT_LAW, PL_MOUNT_MAW };
  PlWeapon *gun = &draft->weapons[PL_MOUNT_GUN];

  if (draft->kind == PL_KIND_VEHICLE)
    move_weapon (&draft->weapons[PL_MOUNT_SMALL_ARMS], gun);
  else if (gun->cells[PL_WEAPON_COLUMN_PEN] == NULL)
    move_weapon (gun, &draft->weapons[PL_MOUNT_SMALL_ARMS]);

  for (gsize i = 0; i < G_N_ELEMENTS (launchers); i++)
    {
      char **cells = draft->weapons[launchers[i]].cells;

      if (cells[PL_WEAPON_COLUMN_PEN] != NULL && cells[PL_WEAPON_COLUMN_ROF] == NULL)
        cells[PL_WEAPON_COLUMN_ROF] = g_strdup ("1");
    }
}

static PlRole
guess_artillery_role (const PlStandType *type)
{
  if ((type->traits & PL_TRAIT_ROCKETS) || type->converged.long_shape.length > 0
      || matches ("\\bMRL\\b|\\bMLRS\\b|rocket", type->name))
    return PL_ROLE_ROCKETS;

  return (type->traits & PL_TRAIT_MORTAR) || matches ("mortar|\\bmort\\b", type->name)
             ? PL_ROLE_MORTAR
             : PL_ROLE_ARTILLERY;
}

PlRole
pl_type_guess_role (const PlStandType *type)
{
  const PlWeapon *gun = &type->weapons[PL_MOUNT_GUN];
  gboolean has_gun = gun->rof > 0 && MAX (gun->pen, gun->heat_pen) >= 0;

  if (type->reach > 0)
    return guess_artillery_role (type);
  if (type->traits & PL_TRAIT_OBSERVER)
    return PL_ROLE_OBSERVER;
  if (type->kind == PL_KIND_INFANTRY)
    return has_gun || (type->size < 2 && type->weapons[PL_MOUNT_MAW].rof > 0) ? PL_ROLE_ANTI_TANK
                                                                              : PL_ROLE_INFANTRY;
  if (type->traits & PL_TRAIT_MBT)
    return PL_ROLE_TANK;
  if (type->capacity > 0)
    return pl_stand_type_is_armoured (type) ? PL_ROLE_CARRIER : PL_ROLE_SUPPORT;
  if (has_gun)
    return type->front.value >= LEAST_TANK_ARMOUR ? PL_ROLE_TANK : PL_ROLE_RECON;

  return type->weapons[PL_MOUNT_MISSILE].rof > 0 ? PL_ROLE_ANTI_TANK : PL_ROLE_SUPPORT;
}

const char *
pl_type_guess_trait (const PlStandType *type, PlRole role)
{
  static const char *const words[PL_N_ROLES] = {
    [PL_ROLE_MORTAR] = "mortar",
    [PL_ROLE_ROCKETS] = "rockets",
  };

  return role == PL_ROLE_TANK && type->front.value >= LEAST_MBT_ARMOUR ? "mbt" : words[role];
}
