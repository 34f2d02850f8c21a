/* SPDX-License-Identifier: GPL-3.0-or-later */

/* High explosive as it comes down (§V7): who is in the zone, and what becomes of them. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

typedef struct
{
  int side;
  PlWeight weight;
  int gun;   /* that has the credit, or PL_NONE */
  int token; /* or PL_NONE */
} PlFireZone;

/* On the map, whether any of @stand is within @radius of @centre. */
gboolean pl_fire_zone_covers (const PlView *view,
                              const PlStandState *stand,
                              PlPoint centre,
                              PlLength radius);

/* These take the place from @order: its point on the map, and its covered stands on the table. */
gboolean
pl_fire_zone_holds (const PlFireZone *self, const PlView *view, const PlOrder *order, int stand);
void pl_fire_zone_forecast (const PlFireZone *self,
                            const PlView *view,
                            const PlOrder *order,
                            PlForecast *forecast);
void pl_fire_zone_fall (const PlFireZone *self, PlRun *run, const PlOrder *order);

/* On the map, against one stand. */
void pl_fire_zone_strike (const PlFireZone *self, PlRun *run, int stand);

/* The PL_FFT2_FIELD_PROTECTION fact for @cover. */
PlFft2Fact pl_fire_zone_protection (PlCover cover);

/* A mission that was not called here, of so many stands of such a calibre. */
void pl_fire_zone_forecast_other (const PlView *view, const PlOrder *order, PlForecast *forecast);
void pl_fire_zone_run_other (PlRun *run, const PlOrder *order);
