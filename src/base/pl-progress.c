/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pl-progress.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"

gboolean
pl_progress_report (const PlProgress *self, double fraction, GError **error)
{
  if (self == NULL || self->report (fraction, self->data))
    return TRUE;

  g_set_error_literal (error, PL_ERROR, PL_ERROR_CANCELLED, _ ("It was cancelled."));

  return FALSE;
}
