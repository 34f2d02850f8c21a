/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A Fistful of TOWs 2, by Ty Beard. Section numbers are those of its free edition. */

#pragma once

#include "rules/fft2/pl-terms.h"

extern const PlRuleSet pl_fft2;

static inline gboolean
pl_fft2_has (const PlStandState *stand, PlFft2Marker marker)
{
  return stand->markers[marker] != 0;
}

static inline gboolean
pl_fft2_has_moved (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_MOVED) || pl_fft2_has (stand, PL_FFT2_MARKER_MOVED_FAR);
}

/* Fire in a Fire Phase is simultaneous, so its victims stay to take their own shots (§3.2). */
static inline gboolean
pl_fft2_is_doomed (const PlStandState *stand)
{
  return pl_fft2_has (stand, PL_FFT2_MARKER_KNOCKED_OUT)
         || pl_fft2_has (stand, PL_FFT2_MARKER_BROKEN);
}

/* Half of a length, rounded up to a whole inch (§2.2). */
static inline PlLength
pl_fft2_half (PlLength length)
{
  return (length + 2 * PL_INCH - 1) / (2 * PL_INCH) * PL_INCH;
}
