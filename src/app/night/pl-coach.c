/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/night/pl-coach.h"

#include "narrate/pl-lesson.h"

struct _PlCoach
{
  PlPanel parent_instance;

  GtkLabel *title;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE (PlCoach, pl_coach, PL_TYPE_PANEL)

static void
close_clicked (PlCoach *self)
{
  PlSitting sitting = pl_panel_get_scene (self)->battle->sitting;

  sitting.is_guided = FALSE;
  pl_campaign_model_set_sitting (pl_page_find_model (GTK_WIDGET (self)), &sitting);
}

static void
pl_coach_update (PlPanel *panel, const PlFightScene *scene)
{
  gtk_widget_set_visible (GTK_WIDGET (panel), scene->battle->sitting.is_guided);
  if (!scene->battle->sitting.is_guided)
    return;

  gtk_label_set_text (PL_COACH (panel)->title,
                      pl_lesson_title (pl_lesson_find_step (scene->battle)));
  gtk_label_set_text (PL_COACH (panel)->advice, pl_lesson_advice (scene->battle));
}

static void
pl_coach_class_init (PlCoachClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  PL_PANEL_CLASS (klass)->update = pl_coach_update;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("coach.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCoach, title);
  gtk_widget_class_bind_template_child (widget_class, PlCoach, advice);
  gtk_widget_class_bind_template_callback (widget_class, close_clicked);
}

static void
pl_coach_init (PlCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
