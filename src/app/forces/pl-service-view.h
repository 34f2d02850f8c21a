/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The service record of a stand or unit, and the charts of anything larger than a stand. */

#pragma once

#include <adwaita.h>

#include "model/pl-campaign.h"
#include "model/pl-element.h"

void pl_service_view_append (GtkBox *box, const PlCampaign *campaign, const PlElement *element);
