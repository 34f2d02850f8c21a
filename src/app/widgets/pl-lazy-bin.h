/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bin that makes its child, of "child-type", when it is first shown or asked for it. */

#pragma once

#include <adwaita.h>

#define PL_TYPE_LAZY_BIN (pl_lazy_bin_get_type ())
G_DECLARE_FINAL_TYPE (PlLazyBin, pl_lazy_bin, PL, LAZY_BIN, AdwBin)

GtkWidget *pl_lazy_bin_get_child (PlLazyBin *self);
