/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One stand's move on the map, as it is planned: the way, and how much of it is legal. */

#pragma once

#include "rules/fft2/pl-fft2.h"
#include "survey/pl-route.h"

#define PL_STRATEGIC_DISTANCE (10 * PL_INCH) /* §6.5 */
#define PL_FREE_REVERSE (PL_INCH / 4)        /* §12.7 */

typedef struct
{
  int stand;
  gboolean reverses;
  GArray *steps; /* of PlStep, whose headings are the stand's facings */
  guint n_legal;
  int refusal; /* why that is not all of them */
} PlMarch;

/* For one actor of an order to move or withdraw. Its places are the order's, shifted by @shift.
 * If @ignores_company, the other actors are taken to be out of the way. */
PlMarch pl_march_plan (
    const PlView *view, const PlOrder *order, int stand, PlPoint shift, gboolean ignores_company);
/* The edge that an order of this kind takes @stand off by, or PL_NONE if it stays on the table. */
int pl_march_find_edge (const PlView *view, int kind, const PlStandState *stand);

void pl_march_clear (PlMarch *self);

PlTraveller
pl_march_traveller (const PlView *view, const PlOrder *order, const PlStandState *stand);

/* How many of the first @n_steps keep as far from the enemy as a strategic move or a scoot must. */
guint pl_march_count_distant (const PlMarch *self, const PlView *view, guint n_steps);

/* The stand as it would be after step @index. */
PlStandState pl_march_stand_at (const PlMarch *self, const PlView *view, guint index);

/* Only the first move of a scoot has the free ¼″ of reversing (§12.7). */
static inline gboolean
pl_march_backs_off_freely (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTING)
         && !pl_fft2_has (stand, PL_FFT2_MARKER_SCOOTED);
}

static inline const PlStep *
pl_march_step (const PlMarch *self, guint index)
{
  return &g_array_index (self->steps, PlStep, index);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PlMarch, pl_march_clear)
