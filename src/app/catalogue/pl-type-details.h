/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One type in the catalogue: its card, price and periods. Its controls activate the catalogue
 * dialog's actions. */

#pragma once

#include <adwaita.h>

#include "model/pl-catalogue.h"

/* How a type stands with the open campaign. */
typedef enum
{
  PL_TYPE_STANDING_AGREED,
  PL_TYPE_STANDING_DIFFERENT,
  PL_TYPE_STANDING_CAMPAIGN_ONLY,
} PlTypeStanding;

#define PL_TYPE_TYPE_DETAILS (pl_type_details_get_type ())
G_DECLARE_FINAL_TYPE (PlTypeDetails, pl_type_details, PL, TYPE_DETAILS, AdwBin)

/* @type is one of @types. @removal labels the button that takes the user's figures away, and is
 * NULL where there are none. */
void pl_type_details_show (PlTypeDetails *self,
                           const PlCatalogue *types,
                           const PlStandType *type,
                           PlTypeStanding standing,
                           const char *removal);
