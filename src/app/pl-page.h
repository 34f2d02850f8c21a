/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A part of the window that shows the campaign. It is refreshed only while it can be seen. */

#pragma once

#include <adwaita.h>

#include "app/pl-campaign-model.h"

#define PL_RESOURCE(name) "/io/github/phaseline/Phaseline/" name

#define PL_TYPE_PAGE (pl_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (PlPage, pl_page, PL, PAGE, AdwBin)

struct _PlPageClass
{
  AdwBinClass parent_class;

  /* The page keeps @campaign alive until the next call. */
  void (*refresh) (PlPage *self, const PlCampaign *campaign);
};

/* The "model" property of the page's window. */
PlCampaignModel *pl_page_get_model (PlPage *self);

/* The same, for any widget in such a window; and its campaign. */
PlCampaignModel *pl_page_find_model (GtkWidget *widget);
const PlCampaign *pl_page_find_campaign (GtkWidget *widget);

/* The one that it last showed. */
const PlCampaign *pl_page_get_campaign (PlPage *self);

/* Whether it is on screen, and that is still the campaign. */
gboolean pl_page_is_current (PlPage *self);

/* Has it refreshed at its next chance, even for the same campaign. */
void pl_page_forget (PlPage *self);
