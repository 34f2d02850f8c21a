/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The charts of strength and quality. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"
#include "model/pl-element.h"

/* For @element or, if that is NULL, for every side. */
GtkWidget *pl_trend_view_new (const PlCampaign *campaign,
                              const PlElement *element,
                              GtkOrientation orientation);
