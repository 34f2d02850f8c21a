/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An order drawn on the map: lines of fire, routes with their cost, and templates. */

#pragma once

#include "app/fight/pl-fight-scene.h"
#include "draw/pl-ink.h"

/* For an order that is being given, as the rules would take it. */
void pl_order_art_draw (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlFightScene *scene,
                        const PlOrder *order);

/* For one that is under way, and waits for an answer. */
void pl_order_art_draw_waiting (cairo_t *cr, const PlViewport *viewport, const PlFightScene *scene);
