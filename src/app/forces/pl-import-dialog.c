/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-import-dialog.h"

#include <glib/gi18n.h>

#include "app/forces/pl-element-summary.h"
#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"
#include "model/pl-type-update.h"
#include "narrate/pl-force-words.h"
#include "rules/campaign/pl-transfers.h"
#include "store/pl-roster-sheet.h"

/* A sheet with more sides than this has some other thing in that column. */
#define MAX_SIDES 50

/* Each row's value is a side of the campaign, NULL for a new one, or this. */
static const PlSide left_out;

struct _PlImportDialog
{
  PlProposalDialog parent_instance;

  AdwActionRow *year;
  GtkBox *sides;
  GPtrArray *rows; /* one for each side of the source */

  GBytes *sheet; /* these two are NULL if the source is a campaign file */
  PlCatalogue *library;
  PlCampaign *source;
  const PlSide *selected; /* or NULL */
};

G_DEFINE_FINAL_TYPE (PlImportDialog, pl_import_dialog, PL_TYPE_PROPOSAL_DIALOG)

static const PlCampaign *
get_campaign (PlImportDialog *self)
{
  return pl_proposal_dialog_get_campaign (PL_PROPOSAL_DIALOG (self));
}

static void
import_side (PlImportDialog *self,
             PlRosterEdit *edit,
             const PlSide *side,
             const PlSide *destination,
             GArray *ids)
{
  PlElement original = pl_element_of_side (side);
  PlId first_new = edit->next_id;
  g_autoptr (GArray) children = NULL;
  PlElement home;
  PlId id;

  if (destination == NULL)
    {
      id = pl_transfers_copy (edit, self->source, &original, NULL);
      g_array_append_val (ids, id);
      return;
    }

  home = pl_roster_edit_find (edit, destination->id);
  pl_transfers_copy (edit, self->source, &original, &home);
  children = pl_element_list_children (&home);
  for (guint i = 0; i < children->len; i++)
    if (g_array_index (children, PlElement, i).id >= first_new)
      g_array_append_val (ids, g_array_index (children, PlElement, i).id);
}

static void
propose (PlImportDialog *self)
{
  g_autoptr (PlRosterEdit) edit = pl_roster_edit_new (get_campaign (self));
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (PlId));

  if (pl_roster_count_stands (edit->campaign->roster) == 0)
    edit->campaign->year = self->source->year;

  for (guint i = 0; i < self->rows->len; i++)
    if (pl_choice_row_get (g_ptr_array_index (self->rows, i)) != &left_out)
      import_side (self, edit, g_ptr_array_index (self->source->roster->sides, i),
                   pl_choice_row_get (g_ptr_array_index (self->rows, i)), ids);

  if (ids->len > 0)
    pl_proposal_dialog_propose (PL_PROPOSAL_DIALOG (self), pl_roster_edit_finish (edit), 0, ids);
  else
    pl_proposal_dialog_refuse (PL_PROPOSAL_DIALOG (self), _ ("Nothing to Import"),
                               self->rows->len > 0 ? _ ("Choose where a force should go.")
                                                   : _ ("That file has no forces."));
}

/* A force joins a side of the same name or, failing that, the only one of its colour. */
static const PlSide *
guess_destination (const GPtrArray *sides, const PlSide *side)
{
  g_autofree char *name = pl_text_fold (side->name);
  const PlSide *ally = NULL;
  int n_allies = 0;

  for (guint i = 0; i < sides->len; i++)
    {
      const PlSide *other = g_ptr_array_index (sides, i);
      g_autofree char *other_name = pl_text_fold (other->name);

      if (g_str_equal (name, other_name))
        return other;
      if (other->colour == side->colour && n_allies++ == 0)
        ally = other;
    }

  return n_allies == 1 && sides->len > 1 ? ally : NULL;
}

static void
add_row (PlImportDialog *self, GtkListBox *list, const PlSide *side)
{
  const GPtrArray *sides = get_campaign (self)->roster->sides;
  AdwActionRow *row = pl_choice_row_new (side->name, G_CALLBACK (propose), self);
  PlElement whole = pl_element_of_side (side);
  g_auto (PlStrength) strength = pl_strength_of (self->source, &whole);
  g_autofree char *totals = pl_force_words_totals (&strength);

  pl_choice_row_begin (row);
  pl_choice_row_add (row, _ ("As a new side"), NULL);
  for (guint i = 0; i < sides->len; i++)
    {
      g_autofree char *label =
          g_strdup_printf (_ ("Into %s"), ((const PlSide *) g_ptr_array_index (sides, i))->name);

      pl_choice_row_add (row, label, g_ptr_array_index (sides, i));
    }
  pl_choice_row_add (row, _ ("Leave out"), &left_out);
  pl_choice_row_end (row);
  pl_choice_row_set (row, self->selected != NULL
                                  && g_str_equal (side->name, pl_roster_sheet_unnamed_side ())
                              ? self->selected
                              : guess_destination (sides, side));

  pl_row_set_subtitle (row, totals);
  gtk_list_box_append (list, GTK_WIDGET (row));
  g_ptr_array_add (self->rows, row);
}

static void
show_source (PlImportDialog *self)
{
  const GPtrArray *sides = self->source->roster->sides;
  g_autofree char *excess = g_strdup_printf (
      _ ("It has more than %d sides. Check what is in the side column."), MAX_SIDES);
  GtkListBox *list;

  if (sides->len > MAX_SIDES)
    {
      pl_proposal_dialog_refuse (PL_PROPOSAL_DIALOG (self), _ ("Nothing Can Be Imported"), excess);
      return;
    }

  list = pl_section_append (self->sides, _ ("Forces"));
  for (guint i = 0; i < sides->len; i++)
    add_row (self, list, g_ptr_array_index (sides, i));
  propose (self);
}

static void
read_sheet (PlImportDialog *self)
{
  g_autofree char *remark = NULL;
  g_autoptr (GError) error = NULL;

  g_ptr_array_set_size (self->rows, 0);
  pl_container_clear (self->sides);
  g_clear_pointer (&self->source, pl_campaign_unref);
  pl_proposal_dialog_explain_year (PL_PROPOSAL_DIALOG (self), self->year);

  self->source = pl_roster_sheet_read (self->sheet, self->library, pl_year_row_get (self->year),
                                       &remark, &error);
  if (self->source != NULL)
    show_source (self);
  else
    pl_proposal_dialog_refuse (PL_PROPOSAL_DIALOG (self), _ ("Nothing Can Be Imported"),
                               error->message);

  if (remark != NULL)
    gtk_box_append (self->sides, pl_warning_notice_new (remark));
}

static void
pl_import_dialog_finalize (GObject *object)
{
  PlImportDialog *self = PL_IMPORT_DIALOG (object);

  g_ptr_array_unref (self->rows);
  g_clear_pointer (&self->sheet, g_bytes_unref);
  g_clear_pointer (&self->library, pl_catalogue_unref);
  g_clear_pointer (&self->source, pl_campaign_unref);

  G_OBJECT_CLASS (pl_import_dialog_parent_class)->finalize (object);
}

static void
pl_import_dialog_class_init (PlImportDialogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_import_dialog_finalize;
}

static void
pl_import_dialog_init (PlImportDialog *self)
{
  self->rows = g_ptr_array_new ();
  self->sides =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
}

PlImportDialog *
pl_import_dialog_new_for_sheet (const PlForcesScene *scene, GBytes *sheet, PlCatalogue *library)
{
  PlImportDialog *self = g_object_new (PL_TYPE_IMPORT_DIALOG, NULL);
  GtkBox *form = pl_proposal_dialog_get_form (PL_PROPOSAL_DIALOG (self));

  PlElement first;

  pl_proposal_dialog_set_up (PL_PROPOSAL_DIALOG (self), scene, _ ("Import a Spreadsheet"),
                             _ ("_Import"));
  self->selected = pl_forces_scene_find_first (scene, &first) ? first.side : NULL;
  self->sheet = g_bytes_ref (sheet);
  self->library = pl_type_update_join (scene->campaign, library);
  self->year = pl_year_row_new (scene->campaign->year, G_CALLBACK (read_sheet), self);

  gtk_list_box_append (pl_section_append (form, _ ("Ratings")), GTK_WIDGET (self->year));
  gtk_box_append (form, GTK_WIDGET (self->sides));
  gtk_box_append (
      form,
      pl_text_new (
          _ ("A sheet needs the columns “unit” and “type”. It may also have “side”, “formation”, “count” and “quality”."),
          "dim-label caption section-heading"));
  read_sheet (self);

  return self;
}

/* Any of its types that are out of their period in @year take the library's ratings for then. */
static PlCampaign *
bring_up_to_date (const PlCampaign *source, const PlCatalogue *library, int year)
{
  g_autoptr (PlCampaign) moved = pl_campaign_copy (source);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;

  moved->year = year;
  for (int i = 0; i < (int) source->catalogue->types->len; i++)
    if (!pl_stand_type_serves_in (pl_catalogue_get (source->catalogue, i), year))
      g_strv_builder_add (builder, pl_catalogue_get (source->catalogue, i)->id);
  ids = g_strv_builder_end (builder);

  return pl_type_update_apply (moved, library, (const char *const *) ids);
}

PlImportDialog *
pl_import_dialog_new_for_campaign (const PlForcesScene *scene,
                                   const PlCampaign *source,
                                   const PlCatalogue *library)
{
  PlImportDialog *self = g_object_new (PL_TYPE_IMPORT_DIALOG, NULL);
  GtkBox *form = pl_proposal_dialog_get_form (PL_PROPOSAL_DIALOG (self));
  g_autofree char *title = g_strdup_printf (_ ("Import from “%s”"), source->title);

  pl_proposal_dialog_set_up (PL_PROPOSAL_DIALOG (self), scene, title, _ ("_Import"));
  self->source = bring_up_to_date (
      source, library,
      pl_roster_count_stands (scene->campaign->roster) > 0 ? scene->campaign->year : source->year);

  gtk_box_append (form, GTK_WIDGET (self->sides));
  gtk_box_append (
      form,
      pl_text_new (
          _ ("Stands come at the quality that they have reached, without their service records. Those that were destroyed stay behind."),
          "dim-label caption section-heading"));
  show_source (self);

  return self;
}
