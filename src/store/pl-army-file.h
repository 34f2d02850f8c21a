/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading an army list. docs/forces.md describes the format. */

#pragma once

#include <gio/gio.h>

#include "model/pl-army.h"

PlArmy *pl_army_read (GInputStream *stream, GError **error);
