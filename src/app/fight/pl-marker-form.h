/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The referee's own markers: those that are out, and the name of a new one, which it hands to
 * "fight.place-marker". It belongs in a popover. */

#pragma once

#include "app/fight/pl-panel.h"

#define PL_TYPE_MARKER_FORM (pl_marker_form_get_type ())
G_DECLARE_FINAL_TYPE (PlMarkerForm, pl_marker_form, PL, MARKER_FORM, PlPanel)
