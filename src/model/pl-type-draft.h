/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making a type from what somebody has typed. A draft is a PlStandType that has texts, and no
 * ratings until pl_type_draft_finish(). */

#pragma once

#include "model/pl-notation.h"

/* Takes the chart's typography as well as plain text: dashes, superscripts, inch marks and footnote
 * stars. NULL, nothing or a lone dash empties the cell. */
void pl_type_draft_set (PlStandType *self, int cell, const char *typed);

/* As pl_notation_accepts(), but a missile must have its generation: without one it would fire as a
 * gun. */
gboolean pl_type_draft_accepts (const PlStandType *self, int cell);

/* Adds one word of the traits column, unless it is there. */
void pl_type_draft_add_trait (PlStandType *self, const char *word);
gboolean pl_type_draft_has_trait (const PlStandType *self, const char *word);

/* Every cell must be acceptable. Returns @self. */
PlStandType *pl_type_draft_finish (PlStandType *self);

/* A finished copy with one cell changed to @text, which must be acceptable. */
PlStandType *pl_stand_type_with (const PlStandType *self, PlColumn column, const char *text);
PlStandType *pl_stand_type_with_period (const PlStandType *self, int first_year, int last_year);

/* Whether they are the same but for their period, price and source. */
gboolean pl_stand_type_is_rated_like (const PlStandType *self, const PlStandType *other);
gboolean pl_stand_type_is_priced_like (const PlStandType *self, const PlStandType *other);

/* An id for a new type called @name, which nobody could mistake for one in @taken. */
char *pl_catalogue_make_id (const PlCatalogue *taken, const char *name);
