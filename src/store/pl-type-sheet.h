/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Types as a spreadsheet, a row for each period, in the charts' notation. docs/catalogue.md lists
 * the columns. */

#pragma once

#include "model/pl-catalogue.h"

/* Every row, or else the faults. A row that names a type in @known takes its id, and whatever the
 * sheet does not say of its nation, kind and role. @remark, if given, is set as by
 * pl_sheet_remark(). */
PlCatalogue *
pl_type_sheet_read (GBytes *bytes, const PlCatalogue *known, char **remark, GError **error);

GBytes *pl_type_sheet_write (const PlCatalogue *types);
