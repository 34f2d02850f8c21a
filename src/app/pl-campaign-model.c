/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-campaign-model.h"

#include "rules/pl-play.h"

struct _PlCampaignModel
{
  GObject parent_instance;

  PlDocument *document;
};

G_DEFINE_FINAL_TYPE (PlCampaignModel, pl_campaign_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint saved_signal;
static guint undo_signal;

static void
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_saved (gpointer self)
{
  g_signal_emit (self, saved_signal, 0);
}

static void
pl_campaign_model_finalize (GObject *object)
{
  g_clear_pointer (&PL_CAMPAIGN_MODEL (object)->document, pl_document_free);

  G_OBJECT_CLASS (pl_campaign_model_parent_class)->finalize (object);
}

static void
pl_campaign_model_class_init (PlCampaignModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_campaign_model_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  undo_signal = g_signal_new ("undo", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                              g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  saved_signal = g_signal_new ("saved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
pl_campaign_model_init (PlCampaignModel *self)
{
}

PlCampaignModel *
pl_campaign_model_new (void)
{
  return g_object_new (PL_TYPE_CAMPAIGN_MODEL, NULL);
}

void
pl_campaign_model_set_document (PlCampaignModel *self, PlDocument *document)
{
  g_clear_pointer (&self->document, pl_document_free);
  self->document = document;

  if (document != NULL)
    pl_document_observe (document, &(PlDocumentObserver){ emit_changed, emit_saved, self });

  emit_changed (self);
}

PlDocument *
pl_campaign_model_get_document (PlCampaignModel *self)
{
  return self->document;
}

const PlCampaign *
pl_campaign_model_get_campaign (PlCampaignModel *self)
{
  return self->document != NULL ? pl_document_get_campaign (self->document) : NULL;
}

void
pl_campaign_model_commit (PlCampaignModel *self, PlCampaign *campaign)
{
  pl_document_commit (self->document, campaign);
}

void
pl_campaign_model_give_order (PlCampaignModel *self, const PlOrder *order)
{
  PlCampaign *campaign = pl_campaign_copy (pl_campaign_model_get_campaign (self));

  pl_play_order (pl_rule_set_of (campaign), pl_campaign_edit_battle (campaign), order, NULL);
  pl_campaign_model_commit (self, campaign);
}

void
pl_campaign_model_claim (PlCampaignModel *self, PlClaimKind kind, PlId subject, int value)
{
  PlCampaign *campaign = pl_campaign_copy (pl_campaign_model_get_campaign (self));

  pl_battle_set_claim (pl_campaign_edit_battle (campaign), kind, subject, value);
  pl_campaign_model_commit (self, campaign);
}

void
pl_campaign_model_set_fate (PlCampaignModel *self, int stand, PlStatus fate)
{
  PlOrder order = pl_order_make (PL_ORDER_EDIT, 0);

  pl_order_add_actor (&order, stand);
  order.edit = (PlEvent){ PL_EVENT_STATUS, PL_NONE, .status = fate };
  pl_campaign_model_give_order (self, &order);
}

void
pl_campaign_model_set_sitting (PlCampaignModel *self, const PlSitting *sitting)
{
  PlCampaign *campaign = pl_campaign_copy (pl_campaign_model_get_campaign (self));

  pl_campaign_edit_battle (campaign)->sitting = *sitting;
  pl_document_amend (self->document, campaign);
}

const PlBattle *
pl_campaign_model_get_battle (PlCampaignModel *self)
{
  return self->document != NULL
             ? pl_campaign_open_battle (pl_document_get_campaign (self->document))
             : NULL;
}

void
pl_campaign_model_turn_to (PlCampaignModel *self, const char *id)
{
  const PlScenario *current = pl_campaign_current_scenario (pl_campaign_model_get_campaign (self));
  PlCampaign *campaign;

  if (current != NULL && g_str_equal (current->id, id))
    return;

  campaign = pl_campaign_copy (pl_campaign_model_get_campaign (self));
  campaign->focus = g_intern_string (id);
  pl_campaign_model_commit (self, campaign);
}

void
pl_campaign_model_undo (PlCampaignModel *self)
{
  gboolean is_handled = FALSE;

  g_signal_emit (self, undo_signal, 0, &is_handled);
  if (!is_handled)
    pl_document_undo (self->document);
}
