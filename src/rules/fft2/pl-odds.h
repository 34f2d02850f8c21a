/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact odds of an attack, worked out from the rolls that play would ask for. */

#pragma once

#include "rules/fft2/pl-volley.h"

/* The target's fate by the end of the phase, counting any check that it already owes. The volleys
 * share one target. */
PlOdds pl_odds_of_volleys (const PlView *view, const PlVolley *volleys, int n_volleys);

/* The fate of a stand that has this chance of being hit by artillery. */
PlOdds pl_odds_of_shelling (const PlView *view, int stand, double is_hit, gboolean is_light);

/* Whether @volley could leave its target any worse off than it is. */
gboolean pl_odds_can_harm (const PlView *view, const PlVolley *volley);

/* One figure to compare attacks by: a kill counts 1, and lesser harm less. */
double pl_odds_worth (const PlOdds *self);
