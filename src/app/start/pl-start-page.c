/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/start/pl-start-page.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "document/pl-library.h"
#include "narrate/pl-phrasebook.h"
#include "store/pl-bundle.h"

struct _PlStartPage
{
  AdwBin parent_instance;

  GtkBox *examples;
  GtkBox *own;
};

G_DEFINE_FINAL_TYPE (PlStartPage, pl_start_page, ADW_TYPE_BIN)

/* @target and @button may be NULL. */
static void
append_link (GtkListBox *list,
             const char *title,
             const char *subtitle,
             const char *action,
             const char *target,
             GtkWidget *button)
{
  AdwActionRow *row = pl_row_new (title, subtitle);

  if (button != NULL)
    adw_action_row_add_suffix (row, button);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  pl_row_set_action (row, action, target != NULL ? g_variant_new_string (target) : NULL);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static GtkWidget *
trash_button_new (const char *uri)
{
  const char *label = _ ("Move Draft to Trash");
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", label, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "start.trash");
  pl_widget_set_label (button, label);

  return button;
}

static void
list_recents (PlStartPage *self)
{
  g_autoptr (GArray) recents = pl_library_list ();
  GtkListBox *list = recents->len > 0 ? pl_section_append (self->own, _ ("Continue")) : NULL;

  for (guint i = 0; i < recents->len; i++)
    {
      const PlRecent *recent = &g_array_index (recents, PlRecent, i);
      g_autoptr (GDateTime) changed = g_date_time_to_local (recent->changed);
      /* Translators: when a campaign was last played; see g_date_time_format(). */
      g_autofree char *when = g_date_time_format (changed, _ ("%-d %B %Y, %H:%M"));
      g_autofree char *where = pl_library_is_draft (recent->file)
                                   ? g_strdup (_ ("Draft"))
                                   : g_file_get_parse_name (recent->file);
      g_autofree char *subtitle = g_strdup_printf ("%s · %s", when, where);
      g_autofree char *uri = g_file_get_uri (recent->file);

      append_link (list, recent->title, subtitle, "win.open-recent", uri,
                   pl_library_is_draft (recent->file) ? trash_button_new (uri) : NULL);
    }
}

static void
list_examples (PlStartPage *self)
{
  g_auto (GStrv) ids = pl_bundle_list_examples ();
  GtkListBox *list = pl_section_append (self->examples, _ ("Examples"));

  append_link (list, _ ("Learn to Play"), _ ("A short first battle, with a guide"), "win.learn",
               NULL, NULL);

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (PlCampaign) example = pl_bundle_load_example (ids[i], NULL);
      g_autofree char *title = g_strdup_printf (_ ("Start “%s”"), example->title);
      g_autofree char *subtitle = g_strdup_printf (
          ngettext ("%s · %d · %u battle", "%s · %d · %u battles", example->scenarios->len),
          pl_phrasebook_for (pl_rule_set_find (example->rules))->title, example->year,
          example->scenarios->len);

      append_link (list, title, subtitle, "win.start", ids[i], NULL);
    }
}

static void
list_beginnings (PlStartPage *self)
{
  GtkListBox *list = pl_section_append (self->own, _ ("Your Own"));

  append_link (list, _ ("New Campaign…"), _ ("Sides, players, forces and a ready shape"), "win.new",
               NULL, NULL);
  append_link (list, _ ("Plan a Scenario"), _ ("Draw a table, trace a photo or take real ground"),
               "win.plan", "", NULL);
  append_link (list, _ ("Build Your Own Forces"),
               _ ("From the army lists, the catalogue or a spreadsheet"), "win.start", "", NULL);
  append_link (list, _ ("Open a File…"), _ ("A campaign, a force or a scenario"), "win.open", NULL,
               NULL);
}

static void
fill (PlStartPage *self)
{
  pl_container_clear (self->examples);
  pl_container_clear (self->own);
  list_recents (self);
  list_beginnings (self);
  list_examples (self);
}

static void
trash_activated (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autoptr (GError) error = NULL;
  pl_widget_announce (widget, g_file_trash (file, NULL, &error) ? _ ("The draft is in the trash")
                                                                : error->message);
  fill (PL_START_PAGE (widget));
}

static void
pl_start_page_map (GtkWidget *widget)
{
  fill (PL_START_PAGE (widget));

  GTK_WIDGET_CLASS (pl_start_page_parent_class)->map (widget);
}

static void
pl_start_page_class_init (PlStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = pl_start_page_map;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlStartPage, examples);
  gtk_widget_class_bind_template_child (widget_class, PlStartPage, own);
  gtk_widget_class_install_action (widget_class, "start.trash", "s", trash_activated);
}

static void
pl_start_page_init (PlStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
