/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-element-summary.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/forces/pl-service-view.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-force-words.h"
#include "narrate/pl-phrasebook.h"
#include "narrate/pl-warnings.h"
#include "narrate/pl-words.h"
#include "rules/campaign/pl-call-up.h"
#include "rules/campaign/pl-standing.h"

#define MAX_WARNINGS 12

GtkWidget *
pl_warning_notice_new (const char *text)
{
  GtkGrid *notice = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);
  GtkWidget *label = pl_text_new (text, NULL);

  gtk_widget_set_hexpand (label, TRUE);
  gtk_grid_attach (notice, gtk_image_new_from_icon_name ("dialog-warning-symbolic"), 0, 0, 1, 1);
  gtk_grid_attach (notice, label, 1, 0, 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (notice), "warning-notice");

  return GTK_WIDGET (notice);
}

static gboolean
is_in_selection (const PlForcesScene *scene, GHashTable *selected, PlId id)
{
  PlElement element;

  for (; pl_element_find (scene->campaign->roster, id, &element); id = pl_element_parent (&element))
    if (g_hash_table_contains (selected, GINT_TO_POINTER (id)))
      return TRUE;

  return scene->selection->len == 0;
}

void
pl_element_summary_append_warnings (GtkBox *box, const PlForcesScene *scene)
{
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  g_autofree char *rest = NULL;
  PlElement first;
  PlId parent = pl_forces_scene_find_first (scene, &first) ? pl_element_parent (&first) : 0;
  int count = 0;

  for (guint i = 0; i < scene->selection->len; i++)
    g_hash_table_add (selected, GINT_TO_POINTER (g_array_index (scene->selection, PlId, i)));

  for (guint i = 0; i < scene->warnings->len; i++)
    {
      const PlWarning *warning = &g_array_index (scene->warnings, PlWarning, i);

      if ((warning->element == parent || is_in_selection (scene, selected, warning->element))
          && count++ < MAX_WARNINGS)
        gtk_box_append (box, pl_warning_notice_new (warning->text));
    }

  count -= MAX_WARNINGS;
  if (count <= 0)
    return;

  rest = g_strdup_printf (ngettext ("There is %d more. Select a unit to see its own.",
                                    "There are %d more. Select a unit to see its own.", count),
                          count);
  gtk_box_append (box, pl_text_new (rest, "dim-label caption"));
}

static void
append_figure (GtkListBox *list, const char *name, int figure)
{
  g_autofree char *text = g_strdup_printf ("%d", figure);
  AdwActionRow *row = pl_row_new (name, NULL);

  adw_action_row_add_suffix (row, pl_line_new (text, "numeric"));
  gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
append_strength (GtkBox *box,
                 const PlCampaign *campaign,
                 const char *heading,
                 const PlStrength *strength)
{
  g_autofree char *totals = pl_force_words_totals (strength);
  GtkListBox *list;

  if (strength->types->len == 0 && strength->n_lost == 0)
    return;

  list = pl_section_append (box, heading);
  for (guint i = 0; i < strength->types->len; i++)
    {
      const PlTypeCount *count = &g_array_index (strength->types, PlTypeCount, i);

      append_figure (list, pl_catalogue_get (campaign->catalogue, count->type)->name, count->count);
    }
  if (strength->n_repairing > 0)
    append_figure (list, pl_phrase_idiom (strength->rules, N_ ("Of those, in repair")),
                   strength->n_repairing);
  if (strength->n_awaited > 0)
    append_figure (list, _ ("Of those, awaited"), strength->n_awaited);
  if (strength->n_lost > 0)
    append_figure (list, C_ ("stands", "Lost"), strength->n_lost);

  gtk_box_append (box, pl_text_new (totals, "dim-label caption"));
}

void
pl_element_summary_append_details (GtkBox *box, const PlForcesScene *scene)
{
  const PlCampaign *campaign = scene->campaign;
  g_autoptr (GPtrArray) stands = pl_element_list_stands (campaign->roster, scene->selection);
  g_auto (PlStrength) strength = pl_strength_of_stands (campaign, stands);
  PlElement first;

  if (scene->selection->len == 1 && pl_forces_scene_find_first (scene, &first)
      && first.stand != NULL)
    {
      pl_type_card_append_figures (box, pl_catalogue_get (campaign->catalogue, first.stand->type));
      pl_service_view_append (box, campaign, &first);
      return;
    }

  append_strength (box, campaign, _ ("Strength"), &strength);
  if (scene->selection->len == 1 && pl_forces_scene_find_first (scene, &first))
    pl_service_view_append (box, campaign, &first);

  for (guint i = 0; scene->selection->len == 0 && i < campaign->roster->sides->len; i++)
    {
      PlElement side = pl_element_of_side (g_ptr_array_index (campaign->roster->sides, i));
      g_auto (PlStrength) whole = pl_strength_of (campaign, &side);

      append_strength (box, campaign, side.side->name, &whole);
    }
}
