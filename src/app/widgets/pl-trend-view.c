/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-trend-view.h"

#include "app/widgets/pl-parts.h"
#include "draw/pl-ink.h"
#include "draw/pl-trend-chart.h"

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer chart)
{
  pl_trend_chart_draw (chart, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (area), "trend")), cr,
                       (PlSpot){ width, height }, pl_widget_get_text_ink (GTK_WIDGET (area)));
}

GtkWidget *
pl_trend_view_new (const PlCampaign *campaign, const PlElement *element, GtkOrientation orientation)
{
  g_autoptr (PlTrendChart) chart = pl_trend_chart_new (campaign, element);
  GtkBox *box =
      g_object_new (GTK_TYPE_BOX, "orientation", orientation, "spacing", 24, "homogeneous", TRUE,
                    "css-classes", (const char *[]){ "card", "padded", NULL }, NULL);

  for (PlTrend trend = PL_TREND_STRENGTH; trend <= PL_TREND_QUALITY; trend++)
    {
      g_autofree char *figures = pl_trend_chart_describe (chart, trend);
      GtkWidget *area =
          g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", element != NULL ? 130 : 200,
                        "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

      g_object_set_data (G_OBJECT (area), "trend", GINT_TO_POINTER (trend));
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, pl_trend_chart_ref (chart),
                                      (GDestroyNotify) pl_trend_chart_unref);
      pl_widget_set_label (area, figures);
      gtk_box_append (box, area);
    }

  return GTK_WIDGET (box);
}
