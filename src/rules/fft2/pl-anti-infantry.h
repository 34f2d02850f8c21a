/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Anti-infantry fire (chapter 14). Its hits kill nobody: they force a quality check. */

#pragma once

#include "rules/fft2/pl-volley.h"

PlRoll pl_anti_infantry_hit (const PlView *view, const PlVolley *volley);
