/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-picture.h"

static void
clear_picture (gpointer data)
{
  PlPicture *self = data;

  g_bytes_unref (self->encoded);
  g_clear_pointer (&self->pixels, g_bytes_unref);
}

PlPicture *
pl_picture_new (GBytes *encoded)
{
  PlPicture *self = g_atomic_rc_box_new0 (PlPicture);

  self->encoded = encoded;

  return self;
}

void
pl_picture_unref (PlPicture *self)
{
  g_atomic_rc_box_release_full (self, clear_picture);
}
