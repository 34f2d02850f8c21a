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

  GtkBox *lists;
};

G_DEFINE_FINAL_TYPE (PlStartPage, pl_start_page, ADW_TYPE_BIN)

static void
append_link (GtkListBox *list,
             const char *title,
             const char *subtitle,
             const char *action,
             const char *target)
{
  AdwActionRow *row = pl_row_new (title, subtitle);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
list_recents (PlStartPage *self)
{
  g_autoptr (GArray) recents = pl_library_list ();
  GtkListBox *list = recents->len > 0 ? pl_section_append (self->lists, _ ("Continue")) : NULL;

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

      append_link (list, recent->title, subtitle, "win.open-recent", uri);
    }
}

static void
list_examples (PlStartPage *self)
{
  g_auto (GStrv) ids = pl_bundle_list_examples ();
  GtkListBox *list = pl_section_append (self->lists, _ ("New Campaign"));

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autoptr (PlCampaign) example = pl_bundle_load_example (ids[i], NULL);
      g_autofree char *title = g_strdup_printf (_ ("Start “%s”"), example->title);
      g_autofree char *subtitle = g_strdup_printf (
          ngettext ("%s · %d · %u battle", "%s · %d · %u battles", example->scenarios->len),
          pl_phrasebook_for (pl_rule_set_find (example->rules))->title, example->year,
          example->scenarios->len);

      append_link (list, title, subtitle, "win.start-example", ids[i]);
    }
}

static void
pl_start_page_map (GtkWidget *widget)
{
  PlStartPage *self = PL_START_PAGE (widget);

  pl_container_clear (self->lists);
  list_recents (self);
  list_examples (self);

  GTK_WIDGET_CLASS (pl_start_page_parent_class)->map (widget);
}

static void
pl_start_page_class_init (PlStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = pl_start_page_map;

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlStartPage, lists);
}

static void
pl_start_page_init (PlStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
