/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/forces/pl-profile-dialog.h"

#include "app/pl-page.h"
#include "app/widgets/pl-form.h"
#include "app/widgets/pl-parts.h"
#include "document/pl-type-library.h"
#include "model/pl-type-draft.h"
#include "model/pl-type-update.h"
#include "narrate/pl-profile-words.h"

#include <glib/gi18n.h>

#define MEMBER(name) offsetof (Draft, profile.name)
#define N_COLUMNS 3

typedef struct
{
  char *name;
  PlProfile profile; /* none of whose names is NULL */
} Draft;

struct _PlProfileDialog
{
  AdwWindow parent_instance;

  GtkButton *accept;
  GtkSpinButton *count;
  GtkListBox *list;
  GtkLabel *source;
  GtkBox *columns;

  PlCatalogue *types;
  PlCatalogue *taken; /* the campaign's */
  const PlStandType *shown;
  Draft draft;
};

G_DEFINE_FINAL_TYPE (PlProfileDialog, pl_profile_dialog, ADW_TYPE_WINDOW)

static guint picked_signal;

static void
clear_draft (Draft *draft)
{
  g_free (draft->name);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    g_free (draft->profile.armaments[i].name);
}

/* The type that is shown or, if the draft differs from it, a new one. */
static PlStandType *
make_type (const PlProfileDialog *self)
{
  g_autoptr (PlStandType) type = pl_stand_type_copy (self->shown);
  g_autoptr (PlCatalogue) taken = pl_catalogue_copy (self->taken);

  pl_profile_free (type->profile);
  type->profile = pl_profile_copy (&self->draft.profile);
  g_free (type->name);
  type->name = g_strdup (self->draft.name);

  for (int i = 0; i < PL_MAX_ARMAMENTS; i++)
    if (*type->profile->armaments[i].name == '\0')
      g_clear_pointer (&type->profile->armaments[i].name, g_free);

  if (pl_stand_type_is_rated_like (type, self->shown))
    return pl_stand_type_ref (self->shown);

  for (int i = 0; i < (int) self->types->types->len; i++)
    pl_catalogue_append (taken, pl_catalogue_get (self->types, i));

  g_free (type->id);
  type->id = pl_catalogue_make_id (taken, type->name);
  type->source = PL_SOURCE_USER;
  g_clear_pointer (&type->basis, g_free);
  pl_stand_type_read_profile (type);

  return g_steal_pointer (&type);
}

static void
show_source (gpointer data, gsize member)
{
  PlProfileDialog *self = data;
  g_autoptr (PlStandType) type = make_type (self);
  g_autofree char *text =
      g_strjoin (". ", pl_profile_words_source (type->source), type->basis, NULL);

  gtk_label_set_text (self->source, text);
}

static PlForm *
add_form (PlProfileDialog *self, GtkBox *column, const char *heading)
{
  PlForm *form = pl_form_new_for (&self->draft, show_source, self);

  gtk_box_append (column, pl_line_new (heading, "heading section-heading"));
  gtk_box_append (column, GTK_WIDGET (form));

  return form;
}

static void
add_armament (PlProfileDialog *self, GtkBox *column, const char *heading, int index)
{
  PlForm *form = add_form (self, column, heading);
  gsize start = MEMBER (armaments) + index * sizeof (PlArmament);

  pl_form_add_optional_text (form, _ ("Weapon"), start + offsetof (PlArmament, name));
  pl_form_add_int (form, _ ("AP dice"), start + offsetof (PlArmament, ap), 0, PL_MAX_RATED_DICE,
                   NULL);
  pl_form_add_int (form, _ ("AT dice"), start + offsetof (PlArmament, at), 0, PL_MAX_RATED_DICE,
                   NULL);
  pl_form_add_terms (form, _ ("Class"), start + offsetof (PlArmament, weight), PL_N_CLASSES,
                     pl_profile_words_weapon_class);
  pl_form_add_terms (form, _ ("Kind"), start + offsetof (PlArmament, sort), pl_sorts.n_terms,
                     pl_profile_words_sort);
  pl_form_add_switch (form, _ ("Fires once"), start + offsetof (PlArmament, is_one_shot));
  pl_form_update (form, NULL);
}

static void
add_armour (PlProfileDialog *self, GtkBox *column)
{
  const char *const titles[PL_N_FACES][3] = {
    { _ ("Front dice"), _ ("Front die"), _ ("Front is reactive") },
    { _ ("Side dice"), _ ("Side die"), _ ("Side is reactive") },
    { _ ("Rear dice"), _ ("Rear die"), _ ("Rear is reactive") },
    { _ ("Deck dice"), _ ("Deck die"), _ ("Deck is reactive") },
  };
  PlForm *form = add_form (self, column, _ ("Armour"));

  for (int face = 0; face < PL_N_FACES; face++)
    {
      gsize start = MEMBER (plates) + face * sizeof (PlPlate);

      pl_form_add_int (form, titles[face][0], start + offsetof (PlPlate, dice), 1,
                       PL_MAX_RATED_DICE, NULL);
      pl_form_add_terms (form, titles[face][1], start + offsetof (PlPlate, die), PL_N_QUALITIES,
                         pl_profile_words_die);
      pl_form_add_switch (form, titles[face][2], start + offsetof (PlPlate, is_reactive));
    }

  pl_form_update (form, NULL);
}

static void
add_vehicle (PlProfileDialog *self, PlForm *form, GtkBox **columns)
{
  pl_form_add_terms (form, _ ("Vehicle class"), MEMBER (weight), PL_N_CLASSES,
                     pl_profile_words_vehicle_class);
  pl_form_add_switch (form, _ ("Wheeled"), MEMBER (is_wheeled));
  pl_form_add_int (form, _ ("Crew"), MEMBER (crew), 1, PL_MAX_CREW, NULL);
  pl_form_add_int (form, _ ("Passengers"), MEMBER (seats), 0, PL_MAX_SEATS, NULL);
  pl_form_add_terms (form, _ ("They ride"), MEMBER (berth), pl_berths.n_terms,
                     pl_profile_words_berth);
  pl_form_add_switch (form, _ ("Heavy Hitter"), MEMBER (is_heavy_hitter));
  pl_form_add_switch (form, _ ("Good sensors"), MEMBER (has_sensors));
  pl_form_add_switch (form, _ ("Smoke dischargers"), MEMBER (has_smoke));
  add_armour (self, columns[1]);
  add_armament (self, columns[2], _ ("Main Gun"), 0);
  add_armament (self, columns[2], _ ("Secondary Weapon"), 1);
  add_armament (self, columns[0], _ ("Additional Weapon"), 2);
}

static void
row_selected (PlProfileDialog *self, GtkListBoxRow *row)
{
  GtkBox *columns[N_COLUMNS];
  PlForm *form;

  if (row == NULL)
    return;

  pl_container_clear (self->columns);
  clear_draft (&self->draft);
  self->shown = pl_catalogue_get (self->types, gtk_list_box_row_get_index (row));
  self->draft = (Draft){ g_strdup (self->shown->name), *self->shown->profile };

  for (PlArmament *weapon = self->draft.profile.armaments;
       weapon < self->draft.profile.armaments + PL_MAX_ARMAMENTS; weapon++)
    weapon->name = g_strdup (weapon->name != NULL ? weapon->name : "");

  for (int i = 0; i < N_COLUMNS; i++)
    {
      columns[i] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
      gtk_box_append (self->columns, GTK_WIDGET (columns[i]));
    }

  form = add_form (self, columns[0],
                   self->shown->kind == PL_KIND_VEHICLE ? _ ("Vehicle") : _ ("Figure"));
  pl_form_add_text (form, _ ("Type name"), offsetof (Draft, name));

  if (self->shown->kind == PL_KIND_VEHICLE)
    {
      add_vehicle (self, form, columns);
    }
  else
    {
      pl_form_add_terms (form, _ ("Job"), MEMBER (trade), pl_trades.n_terms,
                         pl_profile_words_trade);
      add_armament (self, columns[1], _ ("Support Weapon"), 0);
    }

  pl_form_update (form, NULL);
  show_source (self, 0);
}

static void
accept_clicked (PlProfileDialog *self)
{
  g_autoptr (PlStandType) type = NULL;

  pl_widget_finish_typing (GTK_WIDGET (self));
  type = make_type (self);
  g_signal_emit (self, picked_signal, 0, type, gtk_spin_button_get_value_as_int (self->count));
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
pl_profile_dialog_finalize (GObject *object)
{
  PlProfileDialog *self = PL_PROFILE_DIALOG (object);

  clear_draft (&self->draft);
  pl_catalogue_unref (self->types);
  pl_catalogue_unref (self->taken);

  G_OBJECT_CLASS (pl_profile_dialog_parent_class)->finalize (object);
}

static void
pl_profile_dialog_class_init (PlProfileDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pl_profile_dialog_finalize;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("profile-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlProfileDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, PlProfileDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PlProfileDialog, list);
  gtk_widget_class_bind_template_child (widget_class, PlProfileDialog, source);
  gtk_widget_class_bind_template_child (widget_class, PlProfileDialog, columns);
  gtk_widget_class_bind_template_callback (widget_class, row_selected);
  gtk_widget_class_bind_template_callback (widget_class, accept_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pl_profile_dialog_init (PlProfileDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PlProfileDialog *
pl_profile_dialog_new (GtkWindow *parent, const PlCampaign *campaign, const PlStandType *like)
{
  PlProfileDialog *self = g_object_new (PL_TYPE_PROFILE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (PlCatalogue) library = pl_type_library_load (campaign->rules, NULL);

  self->types = pl_type_update_join (campaign, library);
  self->taken = g_atomic_rc_box_acquire (campaign->catalogue);

  for (int i = 0; i < (int) self->types->types->len; i++)
    {
      const PlStandType *type = pl_catalogue_get (self->types, i);

      gtk_list_box_append (self->list, pl_line_new (type->name, NULL));
      pl_widget_set_label (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, i)), type->name);
    }

  gtk_list_box_select_row (
      self->list,
      gtk_list_box_get_row_at_index (
          self->list,
          like != NULL ? MAX (pl_catalogue_find_nearest (self->types, like->id, campaign->year), 0)
                       : 0));
  gtk_widget_set_sensitive (GTK_WIDGET (self->columns), FALSE);
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));

  return self;
}

void
pl_profile_dialog_ask (PlProfileDialog *self, const char *verb, gboolean has_count)
{
  g_object_set (self->accept, "label", verb, "visible", TRUE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->count), has_count);
  gtk_widget_set_sensitive (GTK_WIDGET (self->columns), TRUE);
}
