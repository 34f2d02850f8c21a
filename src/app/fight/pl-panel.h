/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One part of the fight page. It is updated whenever the fight changes. */

#pragma once

#include "app/fight/pl-fight.h"
#include "app/pl-page.h"

#define PL_TYPE_PANEL (pl_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (PlPanel, pl_panel, PL, PANEL, AdwBin)

struct _PlPanelClass
{
  AdwBinClass parent_class;

  /* Before the first update of each battle. It may be NULL. */
  void (*begin) (PlPanel *self, const PlFightScene *scene);
  void (*update) (PlPanel *self, const PlFightScene *scene);
};

/* Only once. */
void pl_panel_set_fight (PlPanel *self, PlFight *fight);

PlFight *pl_panel_get_fight (gpointer self);
const PlFightScene *pl_panel_get_scene (gpointer self);
