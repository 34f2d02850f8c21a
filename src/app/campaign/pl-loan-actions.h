/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main window's actions for battles on other laptops: "loan.export" and "loan.recall", which
 * take a scenario's id, and "loan.merge". */

#pragma once

#include <adwaita.h>

void pl_loan_actions_install (GtkWidgetClass *widget_class);
