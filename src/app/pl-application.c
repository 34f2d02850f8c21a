/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/pl-application.h"

#include <glib/gi18n.h>

#include "app/pl-window.h"

#include "app/pl-page.h"
#include "app/pl-settings.h"

struct _PlApplication
{
  AdwApplication parent_instance;

  GtkCssProvider *large;
};

G_DEFINE_FINAL_TYPE (PlApplication, pl_application, ADW_TYPE_APPLICATION)

static void
about_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Phaseline", "application-icon",
      PL_APP_ID, "version", PL_VERSION, "developer-name", _ ("The Phaseline contributors"),
      "license-type", GTK_LICENSE_GPL_3_0, "comments",
      _ ("Phaseline is an unofficial aid to A Fistful of TOWs 2, by Ty Beard, and to Force on Force, by Ambush Alley Games. You need the rulebooks to play."),
      NULL);
}

/* Each window gets its chance to save, and to object if it cannot. */
static void
quit_activated (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    if (PL_IS_WINDOW (link->data))
      gtk_window_close (link->data);
}

static void
size_controls (GSettings *settings, const char *key, PlApplication *self)
{
  GdkDisplay *display = gdk_display_get_default ();

  if (g_settings_get_boolean (settings, "large-controls"))
    gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (self->large),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  else
    gtk_style_context_remove_provider_for_display (display, GTK_STYLE_PROVIDER (self->large));
}

static void
offer_large_controls (PlApplication *self)
{
  g_autoptr (GAction) action = g_settings_create_action (pl_settings_get (), "large-controls");

  self->large = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (self->large, PL_RESOURCE ("touch.css"));
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_signal_connect_object (pl_settings_get (), "changed::large-controls",
                           G_CALLBACK (size_controls), self, 0);
  size_controls (pl_settings_get (), NULL, self);
}

/* GTK 4.22 names a menu item after a label that it hides from screen readers, which leaves the
 * item with no name. */
static gboolean
name_menu_item (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkAccessible *item = g_value_get_object (values);

  if (!g_str_equal (G_OBJECT_TYPE_NAME (item), "GtkModelButton"))
    return TRUE;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (item)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      {
        gtk_accessible_reset_relation (item, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        gtk_accessible_update_property (item, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                        gtk_label_get_text (GTK_LABEL (child)), -1);
        break;
      }

  return TRUE;
}

static void
name_menu_items (void)
{
  g_autoptr (GTypeClass) widgets = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widgets)), 0,
                              name_menu_item, NULL, NULL);
}

static void
pl_application_shutdown (GApplication *application)
{
  g_clear_object (&PL_APPLICATION (application)->large);

  G_APPLICATION_CLASS (pl_application_parent_class)->shutdown (application);
}

static void
pl_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", about_activated },
                                          { "quit", quit_activated } };
  static const char *const accelerators[][3] = {
    { "app.quit", "<Control>q" },
    { "win.open", "<Control>o" },
    { "win.save-as", "<Control>s" },
    { "win.print", "<Control>p" },
    { "win.close-campaign", "<Control>w" },
    { "win.undo", "<Control>z" },
    { "win.redo", "<Control><Shift>z" },
    { "win.page::campaign", "<Alt>1" },
    { "win.page::forces", "<Alt>2" },
    { "win.page::scenarios", "<Alt>3" },
    { "win.page::battle", "<Alt>4" },
    { "win.shortcuts", "<Control>question" },
    { "rules.show('')", "F1" },
  };

  G_APPLICATION_CLASS (pl_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (PL_APP_ID);
  offer_large_controls (PL_APPLICATION (application));
  name_menu_items ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i][0],
                                           &accelerators[i][1]);
}

/* The campaign window that was used last. */
static PlWindow *
get_window (GApplication *application)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    if (PL_IS_WINDOW (link->data))
      return link->data;

  return pl_window_new (GTK_APPLICATION (application));
}

static void
pl_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (get_window (application)));
}

static void
pl_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    pl_window_open (get_window (application), files[i]);
}

static void
pl_application_class_init (PlApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->startup = pl_application_startup;
  G_APPLICATION_CLASS (klass)->shutdown = pl_application_shutdown;
  G_APPLICATION_CLASS (klass)->activate = pl_application_activate;
  G_APPLICATION_CLASS (klass)->open = pl_application_open;
}

static void
pl_application_init (PlApplication *self)
{
}

PlApplication *
pl_application_new (void)
{
  return g_object_new (PL_TYPE_APPLICATION, "application-id", PL_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
