/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Labels, markers and templates on the page, at their true size. */

#pragma once

#include "draw/print/pl-press.h"

/* The press must not be zoomed. A template that is larger than the page comes in parts. */
void pl_cutout_print (PlPress *press, const GArray *cutouts);

/* The height of the first of them. */
double pl_cutout_print_measure_start (const PlPress *press, const GArray *cutouts);
