/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The edge of a shading, as smooth closed lines instead of the squares of its grid. */

#pragma once

#include "draw/pl-ink.h"
#include "survey/pl-shading.h"

/* Adds to the path, to be filled by the even-odd rule. If it @bleeds, whatever reaches the border
 * of the grid runs on a little past it, so that it can be clipped square. */
void pl_shading_outline_add (cairo_t *cr,
                             const PlViewport *viewport,
                             const PlShading *shading,
                             gboolean bleeds);
