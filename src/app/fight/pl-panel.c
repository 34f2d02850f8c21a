/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/fight/pl-panel.h"

typedef struct
{
  PlFight *fight;
  PlState *opening; /* which tells one battle from another */
  PlRoster *roster;
} PlPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PlPanel, pl_panel, ADW_TYPE_BIN)

static void
update (PlPanel *self)
{
  PlPanelPrivate *priv = pl_panel_get_instance_private (self);
  const PlFightScene *scene = pl_fight_get_scene (priv->fight);

  if (priv->opening != scene->battle->opening || priv->roster != scene->campaign->roster)
    {
      g_clear_pointer (&priv->roster, pl_roster_unref);
      priv->roster = g_atomic_rc_box_acquire (scene->campaign->roster);
      g_clear_pointer (&priv->opening, pl_state_unref);
      priv->opening = g_atomic_rc_box_acquire (scene->battle->opening);
      if (PL_PANEL_GET_CLASS (self)->begin != NULL)
        PL_PANEL_GET_CLASS (self)->begin (self, scene);
    }

  PL_PANEL_GET_CLASS (self)->update (self, scene);
}

static void
pl_panel_finalize (GObject *object)
{
  PlPanelPrivate *priv = pl_panel_get_instance_private (PL_PANEL (object));

  g_clear_object (&priv->fight);
  g_clear_pointer (&priv->roster, pl_roster_unref);
  g_clear_pointer (&priv->opening, pl_state_unref);

  G_OBJECT_CLASS (pl_panel_parent_class)->finalize (object);
}

static void
pl_panel_class_init (PlPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_panel_finalize;
}

static void
pl_panel_init (PlPanel *self)
{
}

void
pl_panel_set_fight (PlPanel *self, PlFight *fight)
{
  PlPanelPrivate *priv = pl_panel_get_instance_private (self);

  priv->fight = g_object_ref (fight);
  g_signal_connect_object (fight, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

PlFight *
pl_panel_get_fight (gpointer self)
{
  return ((PlPanelPrivate *) pl_panel_get_instance_private (self))->fight;
}

const PlFightScene *
pl_panel_get_scene (gpointer self)
{
  return pl_fight_get_scene (pl_panel_get_fight (self));
}
