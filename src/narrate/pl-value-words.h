/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each of the figures behind Force on Force is called. */

#pragma once

#include "model/pl-fire-tables.h"
#include "model/pl-values.h"

const char *pl_value_words_name (PlValue value);

/* The heading of the table that @value is the first row of, or NULL. */
const char *pl_value_words_heading (PlValue value);

const char *pl_value_words_origin (PlOrigin origin);
