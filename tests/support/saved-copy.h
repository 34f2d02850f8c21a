/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/pl-campaign.h"

/* @campaign as it is read back from its file, which must save to the same bytes again. */
PlCampaign *saved_copy (const PlCampaign *campaign);
