/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The columns of a sheet of types. Only the store includes this. */

#pragma once

#include "model/pl-notation.h"
#include "store/pl-sheet.h"

typedef enum
{
  PL_FIELD_ID,
  PL_FIELD_NAME,
  PL_FIELD_NATION,
  PL_FIELD_KIND,
  PL_FIELD_ROLE,
  PL_FIELD_FIRST_CELL,

  /* The printed charts have these, and an export does not. */
  PL_FIELD_RANGE = PL_FIELD_FIRST_CELL + PL_N_CELLS,
  PL_FIELD_CONVERGED_TEMPLATE,
  PL_FIELD_DISPERSED_TEMPLATE,
  PL_FIELD_MBT,
  PL_FIELD_UNLIMITED_MISSILES,
} PlTypeField;

#define PL_N_TYPE_FIELDS (PL_FIELD_UNLIMITED_MISSILES + 1)

extern const PlSheetColumn pl_type_columns[PL_N_TYPE_FIELDS];
