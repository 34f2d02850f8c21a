/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/battle/pl-settling.h"

#include "app/pl-page.h"
#include "app/widgets/pl-job.h"
#include "app/widgets/pl-parts.h"
#include "sim/pl-settlement.h"

#include <glib/gi18n.h>

typedef struct
{
  PlCampaign *before, *after;
} Fight;

static void
fight_free (gpointer data)
{
  g_autofree Fight *fight = data;

  pl_campaign_unref (fight->before);
  pl_campaign_unref (fight->after);
}

static gboolean
fight_out (gpointer data, const PlProgress *progress, GError **error)
{
  pl_settlement_fight (((Fight *) data)->after, g_random_int ());
  return TRUE;
}

/* It is dropped if anything else has been done meanwhile. */
static void
fought (gpointer widget, gpointer data, const GError *error)
{
  const Fight *fight = data;

  if (pl_page_find_campaign (widget) == fight->before)
    pl_campaign_model_commit (pl_page_find_model (widget), g_atomic_rc_box_acquire (fight->after));
  else
    pl_widget_announce (widget, _ ("The battle changed before the computer had finished"));
}

static void
cancel (gpointer data)
{
  g_autofree GCancellable **job = data;

  pl_job_cancel (job);
}

void
pl_settling_start (GtkWidget *widget)
{
  static const PlJobKind kind = { fight_out, fought, fight_free };
  const PlCampaign *campaign = pl_page_find_campaign (widget);
  Fight fight = { g_atomic_rc_box_acquire ((PlCampaign *) campaign), pl_campaign_copy (campaign) };
  GCancellable **job = g_new0 (GCancellable *, 1);

  g_object_set_data_full (G_OBJECT (widget), "settling", job, cancel);
  pl_job_start (job, &kind, g_memdup2 (&fight, sizeof fight), widget, NULL);
}
