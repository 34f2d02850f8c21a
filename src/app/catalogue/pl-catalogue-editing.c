/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The catalogue dialog's actions that change the user's types. */

#include <glib/gi18n.h>

#include "app/catalogue/pl-catalogue-private.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-type-draft.h"

PlTypeLibrary *
pl_catalogue_dialog_begin_change (PlCatalogueDialog *self)
{
  g_autoptr (GError) error = NULL;
  PlTypeLibrary *library = pl_type_library_open (&error);

  if (library == NULL)
    {
      pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Change the Catalogue"), error);
      return NULL;
    }

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_pointer (&self->undone, pl_catalogue_unref);
  self->undone = pl_catalogue_copy (library->own);

  return library;
}

gboolean
pl_catalogue_dialog_end_change (PlCatalogueDialog *self,
                                const PlTypeLibrary *library,
                                const PlStandType *to_show,
                                const char *message)
{
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!pl_type_library_save (library, &error))
    {
      pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Save Your Types"), error);
      return FALSE;
    }

  pl_catalogue_dialog_reload (self, to_show);
  toast = pl_catalogue_dialog_announce (self, message);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, "catalogue.undo");

  return TRUE;
}

static void
undo_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlTypeLibrary) library = pl_type_library_open (&error);

  if (library != NULL)
    pl_type_library_restore (library, self->undone);

  if (library != NULL && pl_type_library_save (library, &error))
    pl_catalogue_dialog_reload (self, self->current);
  else
    pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Save Your Types"), error);
}

static gboolean
change (PlCatalogueDialog *self, const PlStandType *old, const PlStandType *row)
{
  g_autoptr (PlTypeLibrary) library = pl_catalogue_dialog_begin_change (self);
  g_autofree char *message = g_strdup_printf (_ ("%s saved"), row->name);
  g_autoptr (GError) error = NULL;

  if (library == NULL)
    return FALSE;
  if (pl_type_library_change (library, old, row, &error))
    return pl_catalogue_dialog_end_change (self, library, row, message);

  pl_widget_show_error (GTK_WIDGET (self), _ ("Cannot Change the Catalogue"), error);

  return FALSE;
}

static void
price_activated (GtkWidget *widget, const char *action, GVariant *price)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (PlStandType) priced =
      pl_stand_type_with (self->current, PL_COLUMN_POINTS, g_variant_get_string (price, NULL));

  change (self, NULL, priced);
}

static void
keep_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  change (PL_CATALOGUE_DIALOG (widget), NULL, PL_CATALOGUE_DIALOG (widget)->current);
}

static void
remove_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (PlTypeLibrary) library = pl_catalogue_dialog_begin_change (self);
  g_autofree char *message = NULL;

  if (library == NULL)
    return;

  message = g_strdup_printf (pl_type_library_covers (library, self->current) ? _ ("%s reverted")
                                                                             : _ ("%s deleted"),
                             self->current->name);
  pl_type_library_remove (library, self->current);
  pl_catalogue_dialog_end_change (self, library, self->current, message);
}

static void
open_form (PlCatalogueDialog *self,
           const char *title,
           const PlStandType *draft,
           const PlStandType *edited)
{
  g_clear_pointer (&self->edited, pl_stand_type_unref);
  self->edited = edited != NULL ? pl_stand_type_ref (edited) : NULL;

  adw_window_title_set_title (self->form_title, title);
  gtk_stack_set_visible_child_name (self->stack, "form");
  gtk_window_set_default_widget (GTK_WINDOW (self), self->save);
  pl_type_form_start (self->form, draft, self->types);
}

static void
close_form (PlCatalogueDialog *self)
{
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child (self->stack, self->browser);
  gtk_widget_activate_action (GTK_WIDGET (self), "catalogue.search", NULL);
}

void
pl_catalogue_dialog_leave_form (PlCatalogueDialog *self)
{
  AdwMessageDialog *dialog;

  if (!pl_type_form_is_changed (self->form))
    {
      close_form (self);
      return;
    }

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (self), _ ("Discard These Figures?"), _ ("They have not been saved.")));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Keep Editing"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (close_form), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
new_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (PlStandType) draft = pl_stand_type_new ();

  open_form (PL_CATALOGUE_DIALOG (widget), _ ("New Type"), draft, NULL);
}

static void
edit_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);

  open_form (self, _ ("Edit Type"), self->current, self->current);
}

static void
duplicate_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (PlStandType) draft = pl_stand_type_copy (self->current);

  g_clear_pointer (&draft->id, g_free);
  g_free (draft->name);
  draft->name = g_strdup_printf (_ ("%s (copy)"), self->current->name);
  open_form (self, _ ("New Type"), draft, NULL);
}

static void
add_period_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autoptr (PlStandType) draft = pl_stand_type_copy (self->current);

  pl_type_draft_set (draft, PL_COLUMN_PERIOD, NULL);
  open_form (self, _ ("New Period"), draft, NULL);
}

static void
save_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);

  if (change (self, self->edited, pl_type_form_get_result (self->form)))
    close_form (self);
}

void
pl_catalogue_install_editing (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "catalogue.new", NULL, new_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.edit", NULL, edit_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.duplicate", NULL, duplicate_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.add-period", NULL,
                                   add_period_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.save", NULL, save_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.price", "s", price_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.keep", NULL, keep_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.remove", NULL, remove_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.undo", NULL, undo_activated);
}
