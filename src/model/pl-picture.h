/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An image that a campaign carries. It is shared, and never changes. */

#pragma once

#include <glib.h>

typedef struct
{
  GBytes *encoded; /* a JPEG */
  GBytes *pixels;  /* what draw has made of that, once it has been asked */
} PlPicture;

/* Takes @encoded. */
PlPicture *pl_picture_new (GBytes *encoded);
void pl_picture_unref (PlPicture *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlPicture, pl_picture_unref)
