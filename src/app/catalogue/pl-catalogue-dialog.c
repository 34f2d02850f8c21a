/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-catalogue-private.h"

#include <glib/gi18n.h>

#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "model/pl-type-update.h"
#include "narrate/pl-type-words.h"
#include "store/pl-bundle.h"

G_DEFINE_FINAL_TYPE (PlCatalogueDialog, pl_catalogue_dialog, ADW_TYPE_WINDOW)

static guint picked_signal;

static const PlCampaign *
get_campaign (PlCatalogueDialog *self)
{
  return pl_campaign_model_get_campaign (self->model);
}

static void
hold (PlStandType **place, const PlStandType *type)
{
  PlStandType *held = type != NULL ? pl_stand_type_ref (type) : NULL;

  g_clear_pointer (place, pl_stand_type_unref);
  *place = held;
}

/* A campaign has one row for each id, so its own copy or its year decides. */
static const PlStandType *
find_pick (PlCatalogueDialog *self)
{
  const PlCampaign *campaign = get_campaign (self);
  int index;

  if (campaign == NULL || self->current == NULL)
    return self->current;

  index = pl_campaign_find_type (campaign, self->current->id);
  if (index != PL_NONE)
    return pl_catalogue_get (campaign->catalogue, index);

  return pl_catalogue_get (
      self->types, pl_catalogue_find_nearest (self->types, self->current->id, campaign->year));
}

static char *
describe_pick (PlCatalogueDialog *self, const PlStandType *pick)
{
  const PlCampaign *campaign = get_campaign (self);
  g_autofree char *period = pick != NULL ? pl_type_words_period (pick) : NULL;

  if (pick == NULL)
    return g_strdup ("");
  if (campaign != NULL && pick->first_year > campaign->year)
    return g_strdup_printf (_ ("%s, which is not in service until %d"), pick->name,
                            pick->first_year);
  if (campaign != NULL && !pl_stand_type_serves_in (pick, campaign->year))
    return g_strdup_printf (_ ("%s, whose ratings end in %d"), pick->name, pick->last_year);

  return g_strdup_printf ("%s, %s", pick->name, period);
}

static PlTypeStanding
find_standing (PlCatalogueDialog *self)
{
  const PlCampaign *campaign = get_campaign (self);

  if (pl_catalogue_find_nearest (self->stock, self->current->id, 0) == PL_NONE)
    return PL_TYPE_STANDING_CAMPAIGN_ONLY;

  return campaign != NULL && pl_type_update_find (campaign, self->stock, self->current->id) != NULL
             ? PL_TYPE_STANDING_DIFFERENT
             : PL_TYPE_STANDING_AGREED;
}

static const char *
name_removal (PlCatalogueDialog *self)
{
  if (self->library == NULL || !pl_type_library_owns (self->library, self->current))
    return NULL;

  return pl_type_library_covers (self->library, self->current) ? _ ("_Revert") : _ ("De_lete");
}

/* A button that is pressed by key acts a moment later, when typing may have emptied the list. */
static void
enable_actions (PlCatalogueDialog *self)
{
  static const char *const actions[] = { "catalogue.compare",   "catalogue.edit",
                                         "catalogue.duplicate", "catalogue.add-period",
                                         "catalogue.price",     "catalogue.keep",
                                         "catalogue.remove" };
  GtkWidget *widget = GTK_WIDGET (self);
  const PlCampaign *campaign = get_campaign (self);
  gboolean differs = self->current != NULL && find_standing (self) == PL_TYPE_STANDING_DIFFERENT;
  gboolean may_update = campaign != NULL && pl_campaign_open_battle (campaign) == NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (widget, actions[i], self->current != NULL);

  gtk_widget_action_set_enabled (widget, "catalogue.pick", find_pick (self) != NULL);
  gtk_widget_action_set_enabled (widget, "catalogue.compare-copy", differs);

  /* New figures could take away a weapon that an order or a plotted barrage is using. */
  gtk_widget_action_set_enabled (widget, "catalogue.update-one", differs && may_update);
  gtk_widget_action_set_enabled (widget, "catalogue.update-all", may_update);
}

static void
show_current (PlCatalogueDialog *self)
{
  const PlStandType *pick = find_pick (self);
  g_autofree char *pick_text = describe_pick (self, pick);

  gtk_label_set_text (self->pick_label, pick_text);
  enable_actions (self);
  gtk_widget_set_visible (self->compare_bar, self->pinned != NULL);
  gtk_stack_set_visible_child_name (self->panes, self->current == NULL  ? "nothing"
                                                 : self->pinned != NULL ? "comparison"
                                                                        : "details");

  if (self->current != NULL && self->pinned != NULL)
    pl_comparison_show (self->comparison, self->pinned, self->current);
  else if (self->current != NULL)
    pl_type_details_show (self->details, self->types, self->current, find_standing (self),
                          name_removal (self));
}

static void
selected (PlCatalogueDialog *self)
{
  hold (&self->current, pl_type_list_get_selected (self->list));
  show_current (self);
}

static void
offer_update (PlCatalogueDialog *self)
{
  const PlCampaign *campaign = get_campaign (self);
  g_auto (GStrv) ids = campaign != NULL ? pl_type_update_list (campaign, self->stock) : NULL;
  gboolean is_fighting = campaign != NULL && pl_campaign_open_battle (campaign) != NULL;
  guint n_ids = ids != NULL && self->library != NULL ? g_strv_length (ids) : 0;
  g_autoptr (GString) text = g_string_new (NULL);

  gtk_widget_set_visible (self->update_bar, n_ids > 0);
  if (n_ids == 0)
    return;

  if (n_ids == 1)
    g_string_printf (
        text, _ ("This campaign keeps its own figures for %s, which differ from the catalogue’s."),
        pl_catalogue_get (campaign->catalogue, pl_campaign_find_type (campaign, ids[0]))->name);
  else
    g_string_printf (
        text,
        ngettext (
            "This campaign keeps its own figures for %u type, which differ from the catalogue’s.",
            "This campaign keeps its own figures for %u types, which differ from the catalogue’s.",
            n_ids),
        n_ids);
  if (is_fighting)
    g_string_append_printf (text, " %s", _ ("It can be updated once the battle is over."));

  gtk_label_set_text (self->update_label, text->str);
}

static void
show_row (PlCatalogueDialog *self, const PlStandType *type)
{
  int index = pl_catalogue_find_nearest (self->types, type->id, type->first_year);

  if (index == PL_NONE)
    return;

  pl_type_list_select (self->list, type->id);
  hold (&self->current, pl_catalogue_get (self->types, index));
  show_current (self);
}

static void
campaign_changed (PlCatalogueDialog *self)
{
  g_clear_pointer (&self->types, pl_catalogue_unref);
  self->types = pl_type_update_join (get_campaign (self), self->stock);
  offer_update (self);
  pl_type_list_set_types (self->list, self->types);
}

void
pl_catalogue_dialog_reload (PlCatalogueDialog *self, const PlStandType *type)
{
  g_autoptr (PlStandType) wanted = type != NULL ? pl_stand_type_ref (type) : NULL;
  g_autoptr (PlCampaign) bundle = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->library, pl_type_library_free);
  g_clear_pointer (&self->stock, pl_catalogue_unref);
  self->library = pl_type_library_open (&error);
  if (self->library == NULL)
    bundle = pl_bundle_load_ratings ("fft2");

  self->stock =
      g_atomic_rc_box_acquire (self->library != NULL ? self->library->types : bundle->catalogue);
  gtk_label_set_text (self->fault_label, error != NULL ? error->message : "");
  gtk_widget_set_visible (self->fault_bar, error != NULL);
  campaign_changed (self);
  if (wanted != NULL)
    show_row (self, wanted);
}

static void
forget_toast (PlCatalogueDialog *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_weak_pointer (&self->toast);
}

AdwToast *
pl_catalogue_dialog_announce (PlCatalogueDialog *self, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);

  return self->toast;
}

static void
update_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  const PlCampaign *campaign = get_campaign (self);
  g_auto (GStrv) ids = g_str_equal (action, "catalogue.update-all")
                           ? pl_type_update_list (campaign, self->stock)
                           : g_strdupv ((char *[]){ self->current->id, NULL });

  pl_campaign_model_commit (
      self->model, pl_type_update_apply (campaign, self->stock, (const char *const *) ids));
  pl_catalogue_dialog_announce (self,
                                _ ("Campaign updated. The main window’s Undo takes it back."));
}

static void
period_activated (GtkWidget *widget, const char *action, GVariant *index)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);

  hold (&self->current, pl_catalogue_get (self->types, g_variant_get_int32 (index)));
  show_current (self);
}

static void
focus_search (PlCatalogueDialog *self)
{
  GtkSearchEntry *search = pl_type_list_get_search (self->list);

  gtk_widget_grab_focus (GTK_WIDGET (search));
  gtk_editable_select_region (GTK_EDITABLE (search), 0, -1);
}

static void
search_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_mapped (PL_CATALOGUE_DIALOG (widget)->browser))
    focus_search (PL_CATALOGUE_DIALOG (widget));
}

static void
compare_with (PlCatalogueDialog *self, const PlStandType *type, const char *caption)
{
  hold (&self->pinned, type);
  gtk_label_set_text (self->compare_label, caption);
  focus_search (self);
  show_current (self);
}

static void
compare_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);
  g_autofree char *caption =
      g_strdup_printf (_ ("Comparing %s with the type selected in the list"), self->current->name);

  compare_with (self, self->current, caption);
}

static void
compare_copy_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (widget);

  compare_with (self, find_pick (self),
                _ ("The campaign’s figures are on the left, and the catalogue’s on the right"));
}

static void
stop_comparing_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  compare_with (PL_CATALOGUE_DIALOG (widget), NULL, "");
}

static void
pick (PlCatalogueDialog *self)
{
  g_autoptr (PlCatalogueDialog) held = NULL;
  g_autoptr (PlStandType) type = NULL;

  if (!gtk_widget_get_visible (self->pick_bar) || find_pick (self) == NULL)
    return;

  /* A handler may change the campaign, or destroy the dialog. */
  held = g_object_ref (self);
  type = pl_stand_type_ref (find_pick (self));
  gtk_spin_button_update (self->count);
  g_signal_handlers_disconnect_by_data (self->model, self);
  g_signal_emit (self, picked_signal, 0, type, gtk_spin_button_get_value_as_int (self->count));
  gtk_window_close (GTK_WINDOW (held));
}

static void
pick_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  pick (PL_CATALOGUE_DIALOG (widget));
}

static void
go_back (PlCatalogueDialog *self)
{
  if (gtk_stack_get_visible_child (self->stack) != self->browser)
    pl_catalogue_dialog_leave_form (self);
  else if (self->pinned != NULL)
    compare_with (self, NULL, "");
  else
    gtk_window_close (GTK_WINDOW (self));
}

static void
back_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  go_back (PL_CATALOGUE_DIALOG (widget));
}

static void
form_changed (PlCatalogueDialog *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "catalogue.save",
                                 pl_type_form_get_result (self->form) != NULL);
}

static void
pl_catalogue_dialog_dispose (GObject *object)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (object);

  g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (pl_catalogue_dialog_parent_class)->dispose (object);
}

static void
pl_catalogue_dialog_finalize (GObject *object)
{
  PlCatalogueDialog *self = PL_CATALOGUE_DIALOG (object);

  g_clear_pointer (&self->library, pl_type_library_free);
  g_clear_pointer (&self->stock, pl_catalogue_unref);
  g_clear_pointer (&self->types, pl_catalogue_unref);
  g_clear_pointer (&self->undone, pl_catalogue_unref);
  g_clear_pointer (&self->current, pl_stand_type_unref);
  g_clear_pointer (&self->pinned, pl_stand_type_unref);
  g_clear_pointer (&self->edited, pl_stand_type_unref);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (pl_catalogue_dialog_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (PL_TYPE_TYPE_LIST);
  g_type_ensure (PL_TYPE_TYPE_DETAILS);
  g_type_ensure (PL_TYPE_TYPE_FORM);
  g_type_ensure (PL_TYPE_COMPARISON);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("catalogue-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, browser);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, toasts);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, fault_bar);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, fault_label);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, update_bar);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, update_label);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, details);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, compare_bar);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, compare_label);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, comparison);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, pick_bar);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, pick_label);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, count_box);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, pick);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, form_title);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, form);
  gtk_widget_class_bind_template_child (widget_class, PlCatalogueDialog, save);
  gtk_widget_class_bind_template_callback (widget_class, selected);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, form_changed);
}

static void
pl_catalogue_dialog_class_init (PlCatalogueDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_catalogue_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_catalogue_dialog_finalize;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);

  bind_template (widget_class);
  pl_catalogue_install_editing (widget_class);
  pl_catalogue_install_sheets (widget_class);
  gtk_widget_class_install_action (widget_class, "catalogue.period", "i", period_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.update-all", NULL, update_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.update-one", NULL, update_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.compare", NULL, compare_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.compare-copy", NULL,
                                   compare_copy_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.stop-comparing", NULL,
                                   stop_comparing_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.pick", NULL, pick_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.search", NULL, search_activated);
  gtk_widget_class_install_action (widget_class, "catalogue.back", NULL, back_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "catalogue.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                       "catalogue.search", NULL);
}

static void
pl_catalogue_dialog_init (PlCatalogueDialog *self)
{
  GtkSearchEntry *search;

  gtk_widget_init_template (GTK_WIDGET (self));

  search = pl_type_list_get_search (self->list);
  gtk_search_entry_set_key_capture_widget (search, self->browser);
  g_signal_connect_swapped (search, "stop-search", G_CALLBACK (go_back), self);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (search));
}

PlCatalogueDialog *
pl_catalogue_dialog_new (GtkWindow *parent, PlCampaignModel *model)
{
  PlCatalogueDialog *self = g_object_new (PL_TYPE_CATALOGUE_DIALOG, "transient-for", parent, NULL);
  const PlCampaign *campaign = pl_campaign_model_get_campaign (model);
  g_autoptr (PlCampaign) bundle = campaign == NULL ? pl_bundle_load_ratings ("fft2") : NULL;

  self->model = g_object_ref (model);
  g_signal_connect_swapped (model, "changed", G_CALLBACK (campaign_changed), self);
  pl_comparison_set_tables (self->comparison, (campaign != NULL ? campaign : bundle)->tables);
  if (campaign != NULL)
    pl_type_list_set_home_year (self->list, campaign->year);
  pl_catalogue_dialog_reload (self, NULL);

  return self;
}

void
pl_catalogue_dialog_show_type (PlCatalogueDialog *self, const char *id)
{
  pl_type_list_select (self->list, id);
}

void
pl_catalogue_dialog_ask (PlCatalogueDialog *self, const char *button_label, gboolean asks_count)
{
  gtk_button_set_label (self->pick, button_label);
  gtk_widget_set_visible (self->count_box, asks_count);
  gtk_widget_show (self->pick_bar);
}
