/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-curtain-page.h"

#include "app/widgets/pl-parts.h"
#include <glib/gi18n.h>

struct _PlCurtainPage
{
  PlPanel parent_instance;

  AdwStatusPage *page;
  GtkWidget *lift;
  GtkLabel *verb;
};

G_DEFINE_FINAL_TYPE (PlCurtainPage, pl_curtain_page, PL_TYPE_PANEL)

static void
lift_clicked (PlCurtainPage *self)
{
  pl_fight_lift_curtain (pl_panel_get_fight (self));
}

static void
other_clicked (PlCurtainPage *self)
{
  pl_fight_hand_over (pl_panel_get_fight (self));
}

static void
pl_curtain_page_update (PlPanel *panel, const PlFightScene *scene)
{
  PlCurtainPage *self = PL_CURTAIN_PAGE (panel);
  const char *side = pl_narrator_side (&scene->narrator, MAX (scene->incoming, 0));
  g_autofree char *title = g_strdup_printf (_ ("Hand Over to %s"), side);
  g_autofree char *verb = g_strdup_printf (_ ("Show the View of %s"), side);
  g_autofree char *moment = pl_narrator_moment (&scene->narrator, scene->present->now);
  g_autofree char *markup =
      g_markup_printf_escaped ("%s\n%s", moment, _ ("The other side should look away."));

  adw_status_page_set_title (self->page, title);
  adw_status_page_set_description (self->page, markup);
  gtk_label_set_text (self->verb, verb);
  pl_widget_set_label (self->lift, verb);
}

static void
pl_curtain_page_class_init (PlCurtainPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_curtain_page_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("curtain-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCurtainPage, page);
  gtk_widget_class_bind_template_child (widget_class, PlCurtainPage, lift);
  gtk_widget_class_bind_template_child (widget_class, PlCurtainPage, verb);
  gtk_widget_class_bind_template_callback (widget_class, lift_clicked);
  gtk_widget_class_bind_template_callback (widget_class, other_clicked);
}

static void
pl_curtain_page_init (PlCurtainPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
