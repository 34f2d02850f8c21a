/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The artillery variant in words. A figure that is ours or the user's is followed by its mark. */

#pragma once

#include "rules/fft2/variant/pl-fire-control.h"

const char *pl_fire_words_system (int uses_variant);
const char *pl_fire_words_doctrine (PlDoctrine doctrine);
const char *pl_fire_words_observers (PlObservers observers);
const char *pl_fire_words_task (PlTask task, PlDoctrine doctrine);

/* What the marks mean, for any of these @origins: bit n is PlOrigin n. NULL if there are none. */
char *pl_fire_words_legend (guint origins);

/* "Fire Index 20 on a radius of 1½″", and "As 6 stands of 155 mm". */
char *pl_fire_words_weight (const PlScenario *scenario, const PlWeight *weight);
char *pl_fire_words_guns (const PlWeight *weight);

/* "destroyed on 5+, else a check". */
char *pl_fire_words_effect (PlEffect effect, int needs);

/* A line for each column of the resolution chart. */
char *pl_fire_words_effects (const PlTables *tables, int index);

char *pl_fire_words_offer (const PlRoster *roster, const PlState *state, const PlOffer *offer);

/* "Now 50% · Next turn 33% · Never 17%". */
char *pl_fire_words_arrival (const PlRoll *roll);

/* Pairs of strings: some of the side's observers, and the calls that they may make, with a line for
 * each. It goes by the doctrine alone, whatever state the stands are in. */
GStrv pl_fire_words_who_calls_what (const PlRoster *roster, const PlFireControl *control);
