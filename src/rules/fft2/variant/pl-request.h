/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sets of guns that one observer can ask for (§V3). */

#pragma once

#include "rules/fft2/variant/pl-fire-control.h"

typedef struct
{
  PlFft2Fact scope;       /* from PL_FFT2_FACT_ONE_STAND to PL_FFT2_FACT_CORPS */
  int lead;               /* the first stand of the unit, where the scope is within one; else 0 */
  gboolean is_heavy_only; /* it leaves out the small guns that would weaken it */
  int weakener;           /* a small gun that it would be stronger without, or PL_NONE */
  PlCallSize size;
  GArray *guns;
} PlRequest;

/* What the guns have to do. */
typedef struct
{
  PlFft2Fact ammunition;
  const PlPoint *point; /* that they must reach, or NULL */
} PlDemand;

/* An array of PlRequest, easiest first but for those of one stand, which come last. With no
 * @demand it lists what the doctrine allows, whatever state the guns are in. */
GArray *pl_requests_list (const PlFireControl *control, int caller, const PlDemand *demand);

/* Whether @caller can ask for anything at all just now. */
gboolean pl_requests_exist (const PlFireControl *control, int caller);

/* What tells it from the others in an order's form. */
int pl_request_number (const PlRequest *self);

PlOffer pl_request_describe (const PlRequest *self,
                             const PlFireControl *control,
                             int caller,
                             gboolean is_registered);
