/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translated words for the things on a scenario's map. */

#pragma once

#include "terrain/pl-selection.h"

char *pl_item_words_name (const PlCampaign *campaign, const PlScenario *deployed, PlItem item);

/* Its square of the foot grid, and its size or kind. */
char *pl_item_words_detail (const PlCampaign *campaign, const PlScenario *deployed, PlItem item);

/* An area's width and depth, or a line's length. */
char *pl_item_words_size (const PlScenario *scenario, const PlOutline *outline);
