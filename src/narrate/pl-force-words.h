/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a force amounts to, in words. */

#pragma once

#include "rules/campaign/pl-strength.h"

/* 14 stands · about 620 points. */
char *pl_force_words_totals (const PlStrength *strength);

/* 3 × M1A1. */
char *pl_force_words_count (const PlCampaign *campaign, const PlTypeCount *count);

/* Each of those, the commonest first. */
char *pl_force_words_contents (const PlCampaign *campaign, const PlStrength *strength);

/* The quality that they all have, or that it is mixed, or why none of them is fit. */
const char *pl_force_words_quality (const PlStrength *strength);

/* What @element is in, from the nearest outwards. It is empty for a side. */
char *pl_force_words_posting (const PlElement *element);
