/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-page.h"

#include "app/widgets/pl-parts.h"

typedef struct
{
  PlCampaignModel *model;
  PlCampaign *shown;
} PlPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PlPage, pl_page, ADW_TYPE_BIN)

static void
catch_up (PlPage *self)
{
  PlPagePrivate *priv = pl_page_get_instance_private (self);
  const PlCampaign *campaign = pl_campaign_model_get_campaign (priv->model);
  PlCampaign *previous = priv->shown;

  if (campaign == NULL || campaign == priv->shown)
    return;

  priv->shown = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  PL_PAGE_GET_CLASS (self)->refresh (self, campaign);
  g_clear_pointer (&previous, pl_campaign_unref);
}

static void
pl_page_map (GtkWidget *widget)
{
  PlPagePrivate *priv = pl_page_get_instance_private (PL_PAGE (widget));

  if (priv->model == NULL)
    g_object_get (gtk_widget_get_root (widget), "model", &priv->model, NULL);

  g_signal_connect_swapped (priv->model, "changed", G_CALLBACK (catch_up), widget);
  catch_up (PL_PAGE (widget));

  GTK_WIDGET_CLASS (pl_page_parent_class)->map (widget);
  pl_widget_set_hidden (widget, FALSE);
}

static void
pl_page_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (pl_page_get_model (PL_PAGE (widget)), catch_up, widget);

  GTK_WIDGET_CLASS (pl_page_parent_class)->unmap (widget);
  pl_widget_set_hidden (widget, TRUE);
}

static void
pl_page_finalize (GObject *object)
{
  PlPagePrivate *priv = pl_page_get_instance_private (PL_PAGE (object));

  g_clear_object (&priv->model);
  g_clear_pointer (&priv->shown, pl_campaign_unref);

  G_OBJECT_CLASS (pl_page_parent_class)->finalize (object);
}

static void
pl_page_class_init (PlPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_page_finalize;
  GTK_WIDGET_CLASS (klass)->map = pl_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = pl_page_unmap;
}

static void
pl_page_init (PlPage *self)
{
  pl_widget_set_hidden (GTK_WIDGET (self), TRUE);
}

PlCampaignModel *
pl_page_get_model (PlPage *self)
{
  return ((PlPagePrivate *) pl_page_get_instance_private (self))->model;
}

const PlCampaign *
pl_page_get_campaign (PlPage *self)
{
  return ((PlPagePrivate *) pl_page_get_instance_private (self))->shown;
}

gboolean
pl_page_is_current (PlPage *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self))
         && pl_page_get_campaign (self)
                == pl_campaign_model_get_campaign (pl_page_get_model (self));
}

PlCampaignModel *
pl_page_find_model (GtkWidget *widget)
{
  g_autoptr (PlCampaignModel) model = NULL;

  g_object_get (gtk_widget_get_root (widget), "model", &model, NULL);

  /* The window holds it too. */
  return model;
}

const PlCampaign *
pl_page_find_campaign (GtkWidget *widget)
{
  return pl_campaign_model_get_campaign (pl_page_find_model (widget));
}

void
pl_page_forget (PlPage *self)
{
  PlPagePrivate *priv = pl_page_get_instance_private (self);

  g_clear_pointer (&priv->shown, pl_campaign_unref);
}
