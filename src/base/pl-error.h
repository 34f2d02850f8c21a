/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The error domain for bad input. A broken contract is an assertion instead. */

#pragma once

#include <glib.h>

#define PL_ERROR (pl_error_quark ())

typedef enum
{
  PL_ERROR_NOTATION,  /* a chart cell or typed dice that cannot be read */
  PL_ERROR_DAMAGED,   /* one of our files, but broken */
  PL_ERROR_FOREIGN,   /* not one of our files */
  PL_ERROR_NEWER,     /* written in a later version of the format */
  PL_ERROR_SHEET,     /* a spreadsheet that cannot be imported */
  PL_ERROR_NOT_FOUND, /* no such type, terrain or example */
  PL_ERROR_REFUSED,   /* the rules do not allow it */
  PL_ERROR_CHANGED,   /* a file is no longer what was read or written */
  PL_ERROR_CANCELLED,
} PlError;

GQuark pl_error_quark (void);
