/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps of the guided first battle. Which one is due follows from the events, so undo goes back
 * with them. */

#pragma once

#include "model/pl-campaign.h"

typedef enum
{
  PL_LESSON_MOVE,
  PL_LESSON_SPOT,
  PL_LESSON_FIRE,
  PL_LESSON_CHECK,
  PL_LESSON_DONE,
} PlLessonStep;

/* The newcomer has the first side, and the computer the second. */
PlCampaign *pl_lesson_new (void);

PlLessonStep pl_lesson_find_step (const PlBattle *battle);
const char *pl_lesson_title (PlLessonStep step);

/* What to do next, in the phase that @battle is in. */
const char *pl_lesson_advice (const PlBattle *battle);
