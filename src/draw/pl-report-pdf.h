/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A report as pages of A4. */

#pragma once

#include <gio/gio.h>

#include "narrate/pl-report.h"

GBytes *pl_report_pdf_make (const PlReport *report, GError **error);
