/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A barrage as it comes down (§15.3): its templates, who is under them, and what it does to them.
 * Plotted missions, mortars and direct HE all end here. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "rules/pl-run.h"

typedef struct
{
  PlFft2Fact ammunition; /* HE, ICM, smoke or incendiary */
  gboolean is_light;
  gboolean is_sure;      /* it hits with no roll */
  gboolean follows_wind; /* rather than @bearing */
  PlAngle bearing;       /* of each template's length */
  PlExtent extent;       /* of each template */
  gboolean is_abreast;   /* whether the templates lie side by side, or else end to end */
  int n_templates;
  int factors[PL_MAX_TEMPLATES];
} PlBarrage;

/* One template of HE, an inch square. */
PlBarrage pl_barrage_make_small (int factors, gboolean is_light);

gboolean pl_barrage_is_smoke (const PlBarrage *self);

/* Of all its templates together. */
PlExtent pl_barrage_extent (const PlBarrage *self);

/* What @terrain gives against artillery and, on the map, the best that @stand has. */
PlCover pl_barrage_cover_of (const PlTerrain *terrain);
PlCover pl_barrage_find_cover (const PlView *view, const PlStandState *stand);

/* On the table, asks the players whether @stand is in cover. */
gboolean pl_barrage_ask_shelter (PlRun *run, PlFft2Roll purpose, int stand);

/* On the map, whether a template would touch @stand with the barrage centred on @centre. */
gboolean pl_barrage_touches (const PlBarrage *self, const PlView *view, PlPoint centre, int stand);

/* These take the place from @order: its point on the map, and its covered stands on the table. */
void pl_barrage_forecast (const PlBarrage *self,
                          const PlView *view,
                          const PlOrder *order,
                          PlForecast *forecast);
void pl_barrage_fall (const PlBarrage *self, PlRun *run, const PlOrder *order);
