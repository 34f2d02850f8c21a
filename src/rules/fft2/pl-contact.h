/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How near stands are to their enemies, for the rules that turn on it. */

#pragma once

#include "rules/fft2/pl-fft2.h"

#define PL_CLOSE_RANGE PL_INCH /* §16.2 */

/* Whether two stands are enemies within close combat range, with nothing between them that
 * neither can cross. */
gboolean pl_contact_exists (const PlView *view, const PlStandState *a, const PlStandState *b);

/* Whether @stand is in contact with any enemy. */
gboolean pl_contact_is_made (const PlView *view, const PlStandState *stand);

/* Whether any enemy on the table is within @range. */
gboolean pl_contact_is_near (const PlView *view, const PlStandState *stand, PlLength range);

/* Whether @stand is within close combat range of an enemy, and nearer to it than @from is. */
gboolean pl_contact_is_closing (const PlView *view, const PlStandState *stand, PlPoint from);

/* Whether the base of @stand would lie on that of another. It looks at friends only, and not at
 * those that @moving, which may be NULL, has as its actors. */
gboolean
pl_contact_is_occupied (const PlView *view, const PlStandState *stand, const PlOrder *moving);
