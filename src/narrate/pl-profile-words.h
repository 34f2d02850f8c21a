/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ratings of figures and their vehicles, in words. Each takes an int, to serve a form. */

#pragma once

#include "model/pl-catalogue.h"

const char *pl_profile_words_die (int size);
const char *pl_profile_words_vehicle_class (int weight);
const char *pl_profile_words_weapon_class (int weight);
const char *pl_profile_words_face (int face);
const char *pl_profile_words_sort (int sort);
const char *pl_profile_words_berth (int berth);
const char *pl_profile_words_trade (int trade);
const char *pl_profile_words_confidence (int confidence);
const char *pl_profile_words_supply (int supply);

/* All of its ratings, on a few lines. */
char *pl_profile_words_describe (const PlStandType *type);

const char *pl_profile_words_source (PlSource source);
