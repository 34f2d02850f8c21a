/* SPDX-License-Identifier: GPL-3.0-or-later */

/* "campaign.save-report" and "campaign.copy-report". Each takes the id of a scenario that has been
 * fought, or an empty one for the whole campaign. */

#pragma once

#include <adwaita.h>

void pl_report_actions_install (GtkWidgetClass *widget_class);
