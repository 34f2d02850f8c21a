/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-lazy-bin.h"

struct _PlLazyBin
{
  AdwBin parent_instance;

  GType child_type;
};

G_DEFINE_FINAL_TYPE (PlLazyBin, pl_lazy_bin, ADW_TYPE_BIN)

enum
{
  PROP_CHILD_TYPE = 1
};

GtkWidget *
pl_lazy_bin_get_child (PlLazyBin *self)
{
  if (adw_bin_get_child (ADW_BIN (self)) == NULL)
    adw_bin_set_child (ADW_BIN (self), g_object_new (self->child_type, NULL));

  return adw_bin_get_child (ADW_BIN (self));
}

static void
pl_lazy_bin_map (GtkWidget *widget)
{
  pl_lazy_bin_get_child (PL_LAZY_BIN (widget));

  GTK_WIDGET_CLASS (pl_lazy_bin_parent_class)->map (widget);
}

static void
pl_lazy_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_assert (id == PROP_CHILD_TYPE);

  PL_LAZY_BIN (object)->child_type = g_value_get_gtype (value);
}

static void
pl_lazy_bin_class_init (PlLazyBinClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = pl_lazy_bin_set_property;
  GTK_WIDGET_CLASS (klass)->map = pl_lazy_bin_map;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_CHILD_TYPE,
      g_param_spec_gtype ("child-type", NULL, NULL, GTK_TYPE_WIDGET,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
pl_lazy_bin_init (PlLazyBin *self)
{
}
