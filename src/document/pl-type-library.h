/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every type that a force can be built from. */

#pragma once

#include "model/pl-catalogue.h"

PlCatalogue *pl_type_library_load (GError **error);
