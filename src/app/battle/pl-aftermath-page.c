/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-aftermath-page.h"

#include <glib/gi18n.h>

#include "app/battle/pl-aftermath-sheet.h"
#include "app/widgets/pl-parts.h"
#include "rules/campaign/pl-aftermath.h"
#include "rules/campaign/pl-engagement.h"

struct _PlAftermathPage
{
  PlPage parent_instance;

  GtkLabel *hint;
  GtkWidget *accept;
};

G_DEFINE_FINAL_TYPE (PlAftermathPage, pl_aftermath_page, PL_TYPE_PAGE)

static void
accept_clicked (PlPage *self)
{
  PlCampaign *campaign;

  pl_widget_finish_typing (GTK_WIDGET (self));
  campaign = pl_campaign_copy (pl_page_get_campaign (self));
  pl_aftermath_accept (campaign);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "campaign");
  pl_campaign_model_commit (pl_page_get_model (self), campaign);
}

static void
back_clicked (PlPage *self)
{
  PlCampaign *campaign = pl_campaign_copy (pl_page_get_campaign (self));

  while (pl_campaign_open_battle (campaign) != NULL
         && pl_state_is_over (pl_campaign_open_battle (campaign)->state))
    pl_engagement_take_back (campaign);
  pl_campaign_model_commit (pl_page_get_model (self), campaign);
}

static void
pl_aftermath_page_refresh (PlPage *page, const PlCampaign *campaign)
{
  PlAftermathPage *self = PL_AFTERMATH_PAGE (page);
  gboolean is_borrowed = pl_campaign_open_battle (campaign)->custody == PL_CUSTODY_BORROWED;

  gtk_widget_set_visible (self->accept, !is_borrowed);
  gtk_label_set_text (
      self->hint,
      is_borrowed ? _ (
          "This battle was exported. Take this file back to the campaign’s laptop, and merge it there.")
                  : _ ("The rosters do not change until you accept."));
  pl_widget_set_style (GTK_WIDGET (self->hint), "heading", is_borrowed);
  pl_widget_set_style (GTK_WIDGET (self->hint), "dim-label", !is_borrowed);
}

static void
pl_aftermath_page_class_init (PlAftermathPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PAGE_CLASS (klass)->refresh = pl_aftermath_page_refresh;

  g_type_ensure (PL_TYPE_AFTERMATH_SHEET);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("aftermath-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, hint);
  gtk_widget_class_bind_template_child (widget_class, PlAftermathPage, accept);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_bind_template_callback (widget_class, back_clicked);
}

static void
pl_aftermath_page_init (PlAftermathPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
