/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A map of real ground as GeoJSON (RFC 7946). */

#pragma once

#include "model/pl-scenario.h"

/* Refuses a map that is not of real ground, since that has no coordinates. */
GBytes *pl_geojson_write (const PlScenario *scenario, const PlTables *tables, GError **error);
