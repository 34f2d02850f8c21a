/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-wrap-box.h"

/* It is a GtkBox only for the sake of adding and removing children. */
struct _PlWrapBox
{
  GtkBox parent_instance;

  int spacing;
};

G_DEFINE_FINAL_TYPE (PlWrapBox, pl_wrap_box, GTK_TYPE_BOX)

/* Returns the height that the lines take at @width. */
static int
flow (GtkWidget *widget, int width, gboolean allocate)
{
  int spacing = PL_WRAP_BOX (widget)->spacing;
  GtkAllocation place = { 0 };
  int bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
      place.width = MAX (least, MIN (place.width, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                          NULL);

      if (place.x > 0 && place.x + place.width > width)
        {
          place.x = 0;
          place.y = bottom + spacing;
        }

      if (allocate)
        gtk_widget_size_allocate (child, &place, -1);

      bottom = MAX (bottom, place.y + place.height);
      place.x += place.width + spacing;
    }

  return bottom;
}

/* The least width, from @narrowest up, at which the lines fit in @height or can get no fewer. */
static int
width_for_height (GtkWidget *widget, int narrowest, int height)
{
  int widest = G_MAXSHORT;

  height = MAX (height, flow (widget, widest, FALSE));
  while (narrowest < widest)
    {
      int width = (narrowest + widest) / 2;

      if (flow (widget, width, FALSE) <= height)
        widest = width;
      else
        narrowest = width + 1;
    }

  return narrowest;
}

static void
pl_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  *minimum = 0;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = flow (widget, for_size >= 0 ? for_size : G_MAXINT / 2, FALSE);
    }
  else
    {
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        {
          int least;

          gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
          *minimum = MAX (*minimum, least);
        }

      /* Later versions of GTK warn unless this agrees with the height for a width. */
      if (for_size >= 0 && gtk_get_minor_version () > 8)
        *minimum = width_for_height (widget, *minimum, for_size);
    }

  *natural = *minimum;
}

static void
pl_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static GtkSizeRequestMode
pl_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pl_wrap_box_class_init (PlWrapBoxClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = pl_wrap_box_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = pl_wrap_box_size_allocate;
  GTK_WIDGET_CLASS (klass)->get_request_mode = pl_wrap_box_get_request_mode;
}

static void
pl_wrap_box_init (PlWrapBox *self)
{
}

GtkBox *
pl_wrap_box_new (int spacing)
{
  PlWrapBox *self = g_object_new (PL_TYPE_WRAP_BOX, NULL);

  self->spacing = spacing;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);

  return GTK_BOX (self);
}
