/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Generated dice, and faces as a player types them. */

#pragma once

#include <glib.h>

#define PL_D6 6

/* A stream of generated dice. It is a plain value: copy it to rewind. */
typedef struct
{
  guint64 position;
} PlDice;

/* The stream for one roll depends on nothing but these three numbers, so undo is no re-roll. */
PlDice pl_dice_for_roll (guint32 seed, guint order, guint roll);

/* From 1 to @sides. */
int pl_dice_roll (PlDice *self, int sides);

/* One byte for each face. */
GBytes *pl_dice_roll_many (PlDice *self, int count, int sides);

/* Reads "456", "4 5 6" or "4,5,6". Dice of ten or more sides need the separators. */
GBytes *pl_faces_parse (const char *text, int sides, GError **error);

char *pl_faces_to_string (GBytes *faces);

/* Mixes @bits so that each one tells on all of the result. */
static inline guint64
pl_scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}
