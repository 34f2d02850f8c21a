/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scenario in words: the situation, each side's mission and force, and what scores. */

#pragma once

#include <gtk/gtk.h>

#include "model/pl-campaign.h"
#include "rules/pl-rule-set.h"

/* @opening says which stands take part. */
GtkWidget *pl_briefing_new (const PlCampaign *campaign,
                            const PlScenario *scenario,
                            const PlState *opening,
                            int viewer);
