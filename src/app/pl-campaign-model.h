/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window's document, with signals: "changed" for the campaign, and "saved" for its file. */

#pragma once

#include "document/pl-document.h"

#define PL_TYPE_CAMPAIGN_MODEL (pl_campaign_model_get_type ())
G_DECLARE_FINAL_TYPE (PlCampaignModel, pl_campaign_model, PL, CAMPAIGN_MODEL, GObject)

PlCampaignModel *pl_campaign_model_new (void);

/* Takes @document, which may be NULL. */
void pl_campaign_model_set_document (PlCampaignModel *self, PlDocument *document);

/* These return NULL while no campaign is open. */
PlDocument *pl_campaign_model_get_document (PlCampaignModel *self);
const PlCampaign *pl_campaign_model_get_campaign (PlCampaignModel *self);

/* Takes @campaign, as one step that can be undone. */
void pl_campaign_model_commit (PlCampaignModel *self, PlCampaign *campaign);

/* Gives an order that is allowed in the open battle, as one such step. */
void pl_campaign_model_give_order (PlCampaignModel *self, const PlOrder *order);

/* The same for a claim about the open battle's aftermath. */
void pl_campaign_model_claim (PlCampaignModel *self, PlClaimKind kind, PlId subject, int value);

/* Says what became of the stand at index @stand in the open battle. */
void pl_campaign_model_set_fate (PlCampaignModel *self, int stand, PlStatus fate);

/* Makes the scenario of this id the current one. It must not have been fought. */
void pl_campaign_model_turn_to (PlCampaignModel *self, const char *id);

/* Undoes one step, unless a handler of "undo" takes back some unfinished work and returns TRUE. */
void pl_campaign_model_undo (PlCampaignModel *self);

/* Changes the open battle's sitting, which is no step to undo. */
void pl_campaign_model_set_sitting (PlCampaignModel *self, const PlSitting *sitting);

/* NULL if there is no campaign, or it has no open battle. */
const PlBattle *pl_campaign_model_get_battle (PlCampaignModel *self);
