/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Playing from the keyboard. Each unit has a letter, and digits after it pick its stands.
 * Every other key belongs to a control. */

#pragma once

#include <gdk/gdk.h>

#include "app/fight/pl-fight.h"

typedef struct
{
  int unit;        /* the first stand of the unit that a digit would pick from, or PL_NONE */
  gboolean aiming; /* whether its letter aimed at it */
  gboolean adding; /* whether a digit has followed that letter already */
  PlOrder before;  /* the proposal as it was before that letter */
} PlKeys;

/* Sets the letter of each stand's unit in @letters, or 0 once the alphabet has run out. A unit gets
 * its initial where that is free. */
void pl_keys_assign_letters (const PlFightScene *scene, char *letters);

/* Returns whether the key meant anything. */
gboolean pl_keys_press (PlKeys *self, PlFight *fight, guint keyval, GdkModifierType modifiers);
