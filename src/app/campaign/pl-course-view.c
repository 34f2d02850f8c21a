/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/campaign/pl-course-view.h"

#include <math.h>

#include "app/widgets/pl-parts.h"
#include "draw/pl-course-chart.h"
#include "draw/pl-map-sheet.h"
#include "model/pl-itinerary.h"
#include "narrate/pl-history-words.h"

#define THUMBNAIL_HEIGHT 44
#define THUMBNAIL_DENSITY 2
#define PADDING 4

struct _PlCourseView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  PlCourseChart *chart;
  GHashTable *buttons;    /* by interned id */
  GHashTable *thumbnails; /* from a scenario, held, to its picture */
  PlTables *tables;
  guint painter;
};

G_DEFINE_FINAL_TYPE (PlCourseView, pl_course_view, ADW_TYPE_BIN)

static GHashTable *
thumbnails_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pl_scenario_unref, g_object_unref);
}

static GdkTexture *
paint_thumbnail (const PlScenario *scenario, const PlTables *tables)
{
  const int width = PL_STOP_WIDTH * THUMBNAIL_DENSITY;
  const int height = THUMBNAIL_HEIGHT * THUMBNAIL_DENSITY;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  pl_map_sheet_draw_thumbnail (cr, &scenario->map, tables, width, height);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface), stride * (gsize) height);
  cairo_surface_destroy (surface);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

/* One at a time, so that the page is up before its maps are. */
static gboolean
paint_next (gpointer data)
{
  PlCourseView *self = data;
  GHashTableIter iter;
  gpointer scenario;
  gpointer picture;

  g_hash_table_iter_init (&iter, self->thumbnails);
  while (g_hash_table_iter_next (&iter, &scenario, &picture))
    if (gtk_picture_get_paintable (picture) == NULL)
      {
        g_autoptr (GdkTexture) texture = paint_thumbnail (scenario, self->tables);

        gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
        return G_SOURCE_CONTINUE;
      }

  self->painter = 0;
  return G_SOURCE_REMOVE;
}

/* @old has the thumbnails that are painted already. */
static GtkWidget *
thumbnail_new (PlCourseView *self, GHashTable *old, PlScenario *scenario)
{
  GtkPicture *last = g_hash_table_lookup (old, scenario);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_PICTURE, "paintable",
                    last != NULL ? gtk_picture_get_paintable (last) : NULL, "height-request",
                    THUMBNAIL_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  g_hash_table_insert (self->thumbnails, g_atomic_rc_box_acquire (scenario),
                       g_object_ref (picture));

  return picture;
}

static void
append_words (GtkBox *box, const char *text, const char *styles)
{
  GtkWidget *label = pl_text_new ("", styles);

  g_object_set (label, "label", text, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END,
                "max-width-chars", 1, NULL);
  gtk_box_append (box, label);
}

static GtkWidget *
stop_new (PlCourseView *self, GHashTable *thumbnails, const PlCampaign *campaign, const char *id)
{
  static const char *const styles[] = { "ahead", "ready", "ready", "done", "passed" };
  int index = pl_campaign_find_scenario (campaign, id);
  g_autofree char *stage = pl_history_words_stage (campaign, id);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN, "width-request",
                    PL_STOP_WIDTH, "height-request", PL_STOP_HEIGHT, "css-classes",
                    (const char *[]){ "card", "stop", styles[pl_itinerary_stage (campaign, id)],
                                      index == PL_NONE ? "ending" : NULL, NULL },
                    NULL);

  gtk_box_append (
      box, index != PL_NONE
               ? thumbnail_new (self, thumbnails, pl_campaign_scenario (campaign, (guint) index))
               : g_object_new (GTK_TYPE_IMAGE, "icon-name", "pl-objective-symbolic",
                               "height-request", THUMBNAIL_HEIGHT, NULL));
  append_words (box, pl_campaign_title_of (campaign, id), "stop-title");
  append_words (box, stage, "stop-stage");

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "campaign.select");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  pl_campaign_title_of (campaign, id),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, stage, -1);
  g_hash_table_insert (self->buttons, (gpointer) id, button);

  return button;
}

static void
draw_arrows (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PlCourseView *self = data;

  cairo_translate (cr, PADDING, 0);
  pl_course_chart_draw (self->chart, cr, pl_widget_get_text_ink (GTK_WIDGET (area)));

  if (self->painter == 0)
    self->painter = g_idle_add_full (G_PRIORITY_LOW, paint_next, self, NULL);
}

void
pl_course_view_show (PlCourseView *self, const PlCampaign *campaign)
{
  g_autoptr (GHashTable) thumbnails = g_steal_pointer (&self->thumbnails);
  GtkFixed *fixed = GTK_FIXED (gtk_fixed_new ());
  GtkDrawingArea *arrows;

  g_clear_pointer (&self->chart, pl_course_chart_free);
  self->chart = pl_course_chart_new (campaign);
  self->thumbnails = thumbnails_new ();
  g_hash_table_remove_all (self->buttons);
  g_clear_pointer (&self->tables, pl_tables_unref);
  self->tables = g_atomic_rc_box_acquire (campaign->tables);

  arrows =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", (int) self->chart->size.x + 2 * PADDING,
                    "content-height", (int) self->chart->size.y + PADDING, "accessible-role",
                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (arrows, draw_arrows, self, NULL);
  gtk_fixed_put (fixed, GTK_WIDGET (arrows), 0, 0);

  for (guint i = 0; i < self->chart->stops->len; i++)
    {
      const PlStop *stop = pl_course_chart_stop (self->chart, i);

      if (stop->id != NULL)
        gtk_fixed_put (fixed, stop_new (self, thumbnails, campaign, stop->id), stop->at.x + PADDING,
                       floor (stop->at.y - PL_STOP_HEIGHT / 2.0));
    }

  gtk_viewport_set_child (GTK_VIEWPORT (gtk_scrolled_window_get_child (self->scroller)),
                          GTK_WIDGET (fixed));
}

void
pl_course_view_select (PlCourseView *self, const char *id)
{
  for (guint i = 0; i < self->chart->stops->len; i++)
    {
      const PlStop *stop = pl_course_chart_stop (self->chart, i);

      if (stop->id == NULL)
        continue;

      pl_widget_set_style (g_hash_table_lookup (self->buttons, stop->id), "selected",
                           stop->id == id);
      if (stop->id == id)
        gtk_adjustment_clamp_page (gtk_scrolled_window_get_hadjustment (self->scroller), stop->at.x,
                                   stop->at.x + PL_STOP_WIDTH + 2 * PADDING);
    }
}

static void
pl_course_view_finalize (GObject *object)
{
  PlCourseView *self = PL_COURSE_VIEW (object);

  g_clear_pointer (&self->chart, pl_course_chart_free);
  g_clear_handle_id (&self->painter, g_source_remove);
  g_clear_pointer (&self->tables, pl_tables_unref);
  g_hash_table_unref (self->buttons);
  g_hash_table_unref (self->thumbnails);

  G_OBJECT_CLASS (pl_course_view_parent_class)->finalize (object);
}

static void
pl_course_view_class_init (PlCourseViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_course_view_finalize;
}

static void
pl_course_view_init (PlCourseView *self)
{
  self->buttons = g_hash_table_new (NULL, NULL);
  self->thumbnails = thumbnails_new ();
  self->scroller = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, "overlay-scrolling", FALSE,
      "child", g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL), NULL);
  pl_widget_limit_scrolling (GTK_WIDGET (self->scroller), GTK_EVENT_CONTROLLER_SCROLL_HORIZONTAL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->scroller));
}
