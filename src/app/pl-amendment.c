/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-amendment.h"

#include <glib/gi18n.h>

#include "app/pl-campaign-model.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"

typedef struct
{
  GtkWidget *window;
  PlForm *form;
  PlAmendment amend;
} Question;

static void
responded (const Question *self, const char *response)
{
  PlCampaignModel *model = pl_page_find_model (self->window);
  g_autoptr (GError) error = NULL;
  PlCampaign *campaign;

  if (!g_str_equal (response, "accept"))
    return;

  campaign =
      self->amend (pl_campaign_model_get_campaign (model), pl_form_get_values (self->form), &error);
  if (campaign != NULL)
    pl_campaign_model_commit (model, campaign);
  else
    pl_widget_show_error (self->window, _ ("That Cannot Be Done"), error);
}

AdwMessageDialog *
pl_amendment_ask (GtkWidget *widget,
                  const char *heading,
                  const char *body,
                  PlForm *form,
                  const char *verb,
                  PlAmendment amend)
{
  Question *self = g_new (Question, 1);
  AdwMessageDialog *dialog;

  *self = (Question){ GTK_WIDGET (gtk_widget_get_root (widget)), form, amend };
  pl_form_update (form, NULL);
  dialog = pl_widget_ask (widget, heading, body, GTK_WIDGET (form), verb);
  gtk_widget_set_size_request (GTK_WIDGET (form), 460, -1);
  g_object_set_data_full (G_OBJECT (dialog), "question", self, g_free);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (responded), self);

  return dialog;
}
