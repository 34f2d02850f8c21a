/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The photo or scan that lies under a map. */

#pragma once

#include <gio/gio.h>

#include "draw/pl-ink.h"
#include "model/pl-map.h"

/* A JPEG, PNG, TIFF, GIF, BMP or WebP, turned upright and made small enough to keep in a campaign.
 */
PlPicture *pl_backdrop_load_picture (GFile *file, GError **error);

/* Takes @picture, and lays it over as much of @map as it will cover without spilling. */
void pl_backdrop_lay (PlMap *map, PlPicture *picture);

/* Scales, turns and moves it so that what is at the first two points comes to the second two.
 * Returns FALSE, having done nothing, if that would make it absurdly small or large. */
gboolean pl_backdrop_pin (PlBackdrop *self, const PlPoint from[2], const PlPoint to[2]);

/* @cr is in game inches. */
void pl_backdrop_draw (const PlBackdrop *self, cairo_t *cr, double alpha);
