/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-chart-view.h"

#include "app/pl-page.h"
#include "draw/pl-org-chart.h"

#define SCROLL_STEP 70

/* It scrolls by itself, since a large force would be too tall for one surface. */
struct _PlChartView
{
  AdwBin parent_instance;

  GtkDrawingArea *area;
  GtkAdjustment *scroll;
  GtkWidget *scrollbar;

  PlCampaign *campaign;
  PlId root;
  GArray *marked;
  PlOrgChart *chart; /* NULL until it has a width */
};

G_DEFINE_FINAL_TYPE (PlChartView, pl_chart_view, ADW_TYPE_BIN)

static guint picked_signal;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlChartView *self = data;

  if (self->chart == NULL)
    return;

  cairo_translate (cr, 0, -(int) gtk_adjustment_get_value (self->scroll));
  pl_org_chart_draw (self->chart, cr, self->marked);
}

static void
lay_out (PlChartView *self)
{
  GtkWidget *area = GTK_WIDGET (self->area);
  double page = gtk_widget_get_height (area);
  double top;
  double bottom;

  g_clear_pointer (&self->chart, pl_org_chart_free);
  if (self->campaign == NULL || gtk_widget_get_width (area) == 0)
    return;

  self->chart = pl_org_chart_new (self->campaign, self->root, gtk_widget_get_width (area));
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            MAX (pl_org_chart_height (self->chart), page), SCROLL_STEP, 0.9 * page,
                            page);
  gtk_widget_set_opacity (self->scrollbar, pl_org_chart_height (self->chart) > page);
  if (self->marked->len > 0
      && pl_org_chart_locate (self->chart, g_array_index (self->marked, PlId, 0), &top, &bottom))
    gtk_adjustment_clamp_page (self->scroll, top, bottom);
  gtk_widget_queue_draw (area);
}

static gboolean
scrolled (PlChartView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll)
                                              + dy * (is_wheel ? SCROLL_STEP : 1));

  return GDK_EVENT_STOP;
}

static void
clicked (PlChartView *self, int n_presses, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->area));
  if (self->chart != NULL)
    g_signal_emit (self, picked_signal, 0,
                   pl_org_chart_find (self->chart,
                                      (PlSpot){ x, y + gtk_adjustment_get_value (self->scroll) }));
}

void
pl_chart_view_show (PlChartView *self, const PlCampaign *campaign, PlId root, const GArray *marked)
{
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->root = root;
  g_array_set_size (self->marked, 0);
  g_array_append_vals (self->marked, marked->data, marked->len);
  lay_out (self);
}

static void
pl_chart_view_finalize (GObject *object)
{
  PlChartView *self = PL_CHART_VIEW (object);

  g_clear_pointer (&self->chart, pl_org_chart_free);
  g_clear_pointer (&self->campaign, pl_campaign_unref);
  g_array_unref (self->marked);

  G_OBJECT_CLASS (pl_chart_view_parent_class)->finalize (object);
}

static void
pl_chart_view_class_init (PlChartViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_chart_view_finalize;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("chart-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlChartView, area);
  gtk_widget_class_bind_template_child (widget_class, PlChartView, scroll);
  gtk_widget_class_bind_template_child (widget_class, PlChartView, scrollbar);
  gtk_widget_class_bind_template_callback (widget_class, lay_out);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, clicked);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_draw);
}

static void
pl_chart_view_init (PlChartView *self)
{
  self->marked = g_array_new (FALSE, FALSE, sizeof (PlId));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->area, draw, self, NULL);
}
