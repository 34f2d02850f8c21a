/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moving, copying and deleting parts of a force. Each takes an array of PlId, and passes over any
 * that is inside another.
 *
 * Battles name their stands, so one that has fought can be neither deleted nor given to the enemy.
 * Where that stops a change, nothing has been done. */

#pragma once

#include "rules/campaign/pl-roster-edit.h"

/* Whether every one of @ids could be dropped on @target. */
gboolean pl_transfers_can_move (const PlRoster *roster, const GArray *ids, PlId target);

/* Each goes into @target or, if that is of its own tier, in front of it. */
gboolean pl_transfers_move (PlRosterEdit *edit, const GArray *ids, PlId target, GError **error);

gboolean pl_transfers_delete (PlRosterEdit *edit, const GArray *ids, GError **error);

/* Copies an element of @source into @parent, which is NULL for a new side. A side that is copied
 * into a side adds its contents. The stands come as they are now, without their history, and the
 * destroyed stay behind. Returns the id of the copy, or 0 if there is none. */
PlId pl_transfers_copy (PlRosterEdit *edit,
                        const PlCampaign *source,
                        const PlElement *element,
                        const PlElement *parent);

/* Copies @side as a new one, with only @units and their formations. Returns a table from the id
 * of each original to that of its copy. */
GHashTable *pl_transfers_copy_units (PlRosterEdit *edit,
                                     const PlCampaign *source,
                                     const PlSide *side,
                                     const GPtrArray *units);

/* Copies each beside itself, from the campaign as it was before the edit. Returns the copies' ids.
 */
GArray *pl_transfers_duplicate (PlRosterEdit *edit, const PlCampaign *source, const GArray *ids);
