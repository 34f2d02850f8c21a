/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The calls that an observer may make, each with its chances and its effect. Picking one activates
 * "assistant.fact". */

#pragma once

#include "app/fight/pl-fight-scene.h"

#include <gtk/gtk.h>

/* For the form's @field, which is of PL_FIELD_OFFER. */
GtkWidget *pl_offer_list_new (const PlFightScene *scene, int field);

/* The one that is chosen, or NULL if the form has none. */
const PlOffer *pl_offer_list_find_chosen (const PlFightScene *scene);
