/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What has happened, newest last. A click on a line shows the battle as it stood. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_LOG_VIEW (pl_log_view_get_type ())
G_DECLARE_FINAL_TYPE (PlLogView, pl_log_view, PL, LOG_VIEW, PlPanel)
