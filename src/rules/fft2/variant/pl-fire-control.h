/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who may call which guns (§V2, §V3). The observer system says who, and the doctrine says what. */

#pragma once

#include "rules/fft2/pl-fft2.h"

/* One side's, with nothing left as usual. */
typedef struct
{
  const PlView *view; /* borrowed. It must show all of the side's stands. */
  int side;
  PlDoctrine doctrine;
  PlObservers observers;
  gboolean has_eastern_guns; /* and so the second of a type's two calibres */
} PlFireControl;

PlFireControl pl_fire_control_make (const PlView *view, int side);

gboolean pl_fire_control_has_gun (const PlFireControl *self, int stand);

/* The first gun of each unit that has any, as an array of stands. */
GArray *pl_fire_control_list_units (const PlFireControl *self);

/* With its task and its calibre filled in. Outside ABCA, corps artillery is in general support. */
PlAllocation pl_fire_control_allocate (const PlFireControl *self, int gun);

/* The PlCallSize of a call by @caller for the unit of @gun, or PL_NONE if it may not call it. */
int pl_fire_control_size (const PlFireControl *self, int caller, int gun);

const PlCell *pl_fire_control_cell (const PlFireControl *self, PlCallSize size);
