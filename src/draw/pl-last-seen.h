/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Faint counters where enemy stands were last seen, each with the turn. */

#pragma once

#include "draw/pl-ink.h"
#include "model/pl-campaign.h"
#include "model/pl-intelligence.h"

void pl_last_seen_draw (cairo_t *cr,
                        const PlViewport *viewport,
                        const PlCampaign *campaign,
                        const PlIntelligence *intelligence);
