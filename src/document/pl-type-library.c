/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pl-type-library.h"

#include "store/pl-bundle.h"

PlCatalogue *
pl_type_library_load (GError **error)
{
  g_autoptr (PlCampaign) ratings = pl_bundle_load_ratings ("fft2");

  return g_atomic_rc_box_acquire (ratings->catalogue);
}
