/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translated names for the things that every rule set shares. */

#pragma once

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

const char *pl_words_quality (const PlRuleSet *rules, PlQuality quality);
const char *pl_words_status (const PlRuleSet *rules, PlStatus status);
const char *pl_words_fate (const PlRuleSet *rules, PlStatus status); /* once the battle is over */

/* Each fate that the rule set has, and then NULL. */

/* The same for a stand of @type, or NULL where that cannot befall it: no vehicle is wounded. */
const char *pl_words_status_of (const PlRuleSet *rules, const PlStandType *type, PlStatus status);
void pl_words_list_fates (const PlRuleSet *rules,
                          const PlStandType *type,
                          const char *fates[PL_STATUS_UNSEEN + 1]);

/* 14 stands, or 14 models. */
char *pl_words_stands (const PlRuleSet *rules, int count);

const char *pl_words_echelon (PlEchelon echelon);
const char *pl_words_mount (PlMount mount);
const char *pl_words_source (PlSource source);
const char *pl_words_terrain (const PlTerrain *terrain);

/* To a tenth of an inch: 11″, 4.5″. */
char *pl_words_length (PlLength length);

/* The same in the scale of @scenario, where a game inch may be a centimetre of the table. */
char *pl_words_length_in (const PlScenario *scenario, PlLength length);

/* A length in the units in which the scenario's map is shown: 12″, 30.5 cm, 1200 m. */
char *pl_words_measure (const PlScenario *scenario, PlLength length);

/* 72″ × 48″. */
char *pl_words_dimensions (const PlScenario *scenario, PlLength width, PlLength height);
char *pl_words_table_size (const PlScenario *scenario);

/* The square foot that a point of the table is in, as the map's margins name it: C2. */
char *pl_words_square (PlPoint point);

const char *pl_words_edge (PlEdge edge);

/* 12, 12½. */
char *pl_words_half_points (int half_points);

/* A whole percentage, which says 0% and 100% only when it means them. */
char *pl_words_chance (double chance);

/* Each fate that can happen, with its chance. */
char *pl_words_odds (const PlOdds *odds);
