/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the players may do now, what they must roll, and what is still owed in this phase. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_ASSISTANT (pl_assistant_get_type ())
G_DECLARE_FINAL_TYPE (PlAssistant, pl_assistant, PL, ASSISTANT, PlPanel)

/* Whether a unit's letter was the last key. It shows from the next update. */
void pl_assistant_set_awaits_digit (PlAssistant *self, gboolean awaits_digit);

/* Puts the focus in the entry for a roll's faces. */
void pl_assistant_start_typing (PlAssistant *self);
