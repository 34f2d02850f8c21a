/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A change to the campaign that a small form asks about first. */

#pragma once

#include "app/widgets/pl-form.h"
#include "model/pl-campaign.h"

/* Returns the changed copy, or NULL if it is refused. @values are the form's. */
typedef PlCampaign *(*PlAmendment) (const PlCampaign *campaign,
                                    gconstpointer values,
                                    GError **error);

/* The campaign cannot change while the dialog is open, so the values may point into it. @body may
 * be NULL. */
AdwMessageDialog *pl_amendment_ask (GtkWidget *widget,
                                    const char *heading,
                                    const char *body,
                                    PlForm *form,
                                    const char *verb,
                                    PlAmendment amend);
