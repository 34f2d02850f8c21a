/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-type-form.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-type-card.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"
#include "model/pl-type-draft.h"
#include "model/pl-type-search.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"

#define TRAITS_ACROSS 3

static const struct
{
  const char *word;
  PlTraits trait;
} traits[] = {
  { "mbt", PL_TRAIT_MBT },
  { "unlimited-missiles", PL_TRAIT_UNLIMITED_MISSILES },
  { "point-defence", PL_TRAIT_POINT_DEFENCE },
  { "low-profile", PL_TRAIT_LOW_PROFILE },
  { "fixed-gun", PL_TRAIT_FIXED_GUN },
  { "missile-port", PL_TRAIT_MISSILE_PORT },
  { "heavy-weapons", PL_TRAIT_HEAVY_WEAPONS },
  { "machine-guns", PL_TRAIT_MACHINE_GUNS },
  { "light-infantry", PL_TRAIT_LIGHT_INFANTRY },
  { "integral-mortars", PL_TRAIT_INTEGRAL_MORTARS },
  { "mortar", PL_TRAIT_MORTAR },
  { "rockets", PL_TRAIT_ROCKETS },
  { "observer", PL_TRAIT_OBSERVER },
  { "recovery", PL_TRAIT_RECOVERY },
  { "referee", PL_TRAIT_REFEREE },
};

struct _PlTypeForm
{
  AdwBin parent_instance;

  GtkEditable *name;
  GtkEditable *nation;
  GtkDropDown *kind;
  GtkDropDown *role;
  GtkGrid *ratings;
  GtkGrid *weapons;
  GtkGrid *indirect;
  GtkGrid *ticks;
  GtkLabel *message;
  GtkBox *preview;

  GtkEntry *entries[PL_N_CELLS]; /* but for the traits */
  GtkWidget *mount_names[PL_N_MOUNTS];
  GtkCheckButton *trait_buttons[G_N_ELEMENTS (traits)];

  char *id;
  PlCatalogue *known;
  PlStandType *result;
  gboolean is_filling;
  gboolean is_changed;
};

G_DEFINE_FINAL_TYPE (PlTypeForm, pl_type_form, ADW_TYPE_BIN)

static guint changed_signal;

/* The spelling that the catalogue already has, so that its filter lists each nation once. */
static char *
read_nation (PlTypeForm *self)
{
  g_autofree char *typed = pl_text_tidy (gtk_editable_get_text (self->nation));
  g_auto (GStrv) nations = pl_type_search_list_nations (self->known);

  for (int i = 0; nations[i] != NULL; i++)
    if (g_ascii_strcasecmp (nations[i], typed) == 0)
      return g_strdup (nations[i]);

  return g_strdup (*typed != '\0' ? typed : PL_ANY_NATION);
}

static PlStandType *
read_draft (PlTypeForm *self)
{
  PlStandType *draft = pl_stand_type_new ();

  draft->name = pl_text_tidy (gtk_editable_get_text (self->name));
  draft->id =
      self->id != NULL ? g_strdup (self->id) : pl_catalogue_make_id (self->known, draft->name);
  draft->nation = read_nation (self);
  draft->kind = (PlKind) gtk_drop_down_get_selected (self->kind);
  draft->role = (PlRole) gtk_drop_down_get_selected (self->role);
  draft->source = PL_SOURCE_USER;

  for (int cell = 0; cell < PL_N_CELLS; cell++)
    if (self->entries[cell] != NULL)
      pl_type_draft_set (draft, cell, gtk_editable_get_text (GTK_EDITABLE (self->entries[cell])));
  for (int i = G_N_ELEMENTS (traits) - 1; i >= 0; i--)
    if (gtk_check_button_get_active (self->trait_buttons[i]))
      pl_type_draft_add_trait (draft, traits[i].word);

  return draft;
}

/* The weapons of the other kind stay only while they hold something. */
static void
show_mounts (PlTypeForm *self, const PlStandType *draft)
{
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    {
      gboolean is_shown = mount == PL_MOUNT_GUN
                          || (draft->kind == PL_KIND_VEHICLE) == (mount < PL_MOUNT_SMALL_ARMS);

      for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
        is_shown |= draft->weapons[mount].cells[column] != NULL;

      gtk_widget_set_visible (self->mount_names[mount], is_shown);
      for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
        gtk_widget_set_visible (GTK_WIDGET (self->entries[PL_WEAPON_CELL (mount, column)]),
                                is_shown);
    }
}

static char *
describe_fault (const PlStandType *draft, int cell)
{
  g_autofree char *name = pl_type_words_cell (cell);
  const char *example = pl_notation_example (draft->kind, cell);

  if (pl_notation_get (draft, cell) == NULL)
    return g_strdup_printf (_ ("Fill in %s, like “%s”."), name, example);

  return g_strdup_printf (_ ("%s cannot be “%s”. Write it like “%s”."), name,
                          pl_notation_get (draft, cell), example);
}

/* Marks every cell at fault, and returns the one to speak of, or PL_NONE. A wrong cell comes before
 * an empty one. */
static int
mark_cells (PlTypeForm *self, const PlStandType *draft)
{
  int wrong = PL_NONE;
  int empty = PL_NONE;

  for (int cell = PL_N_CELLS - 1; cell >= 0; cell--)
    {
      GtkEntry *entry = self->entries[cell];
      gboolean is_faulty = !pl_type_draft_accepts (draft, cell);
      gboolean is_empty = pl_notation_get (draft, cell) == NULL;
      g_autofree char *hint =
          g_strdup_printf (_ ("Like %s"), pl_notation_example (draft->kind, cell));

      if (entry == NULL)
        continue;

      if (is_faulty)
        *(is_empty ? &empty : &wrong) = cell;

      pl_widget_set_style (GTK_WIDGET (entry), "error", is_faulty && !is_empty);
      gtk_entry_set_placeholder_text (entry, is_faulty ? hint : "");
      gtk_widget_set_tooltip_text (GTK_WIDGET (entry), hint);
      gtk_accessible_update_state (
          GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_STATE_INVALID,
          is_faulty ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
    }

  return wrong != PL_NONE ? wrong : empty;
}

static void
check (PlTypeForm *self)
{
  g_autoptr (PlStandType) draft = NULL;
  g_autofree char *message = NULL;
  gboolean is_wrong;
  int fault;

  if (self->is_filling)
    return;

  draft = read_draft (self);
  fault = mark_cells (self, draft);
  is_wrong = fault != PL_NONE && pl_notation_get (draft, fault) != NULL;
  show_mounts (self, draft);

  g_clear_pointer (&self->result, pl_stand_type_unref);
  if (*draft->name == '\0' && !is_wrong)
    {
      message = g_strdup (_ ("Give it a name."));
    }
  else if (fault != PL_NONE)
    {
      message = describe_fault (draft, fault);
    }
  else
    {
      self->result = pl_type_draft_finish (g_steal_pointer (&draft));
      pl_container_clear (self->preview);
      gtk_box_append (self->preview, pl_type_card_new (self->result));
    }

  gtk_label_set_text (self->message, message != NULL ? message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->message), message != NULL);
  pl_widget_set_style (GTK_WIDGET (self->message), "error", is_wrong);
  gtk_widget_set_sensitive (GTK_WIDGET (self->preview), message == NULL);
  self->is_changed = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

/* Only while the role is still the one that the other kind starts with. */
static void
kind_changed (PlTypeForm *self)
{
  gboolean is_vehicle = gtk_drop_down_get_selected (self->kind) == PL_KIND_VEHICLE;

  if (!self->is_filling
      && gtk_drop_down_get_selected (self->role) == (is_vehicle ? PL_ROLE_INFANTRY : PL_ROLE_TANK))
    gtk_drop_down_set_selected (self->role, is_vehicle ? PL_ROLE_TANK : PL_ROLE_INFANTRY);

  check (self);
}

static GtkWidget *
add_entry (PlTypeForm *self, int cell)
{
  g_autofree char *name = pl_type_words_cell (cell);
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4, "max-length", 40,
                    "hexpand", TRUE, "activates-default", TRUE, NULL);

  pl_widget_set_label (entry, name);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (check), self);
  self->entries[cell] = GTK_ENTRY (entry);

  return entry;
}

static void
add_columns (PlTypeForm *self, GtkGrid *grid, const PlColumn *columns, int n_columns)
{
  for (int i = 0; i < n_columns; i++)
    {
      g_autofree char *name = pl_type_words_cell ((int) columns[i]);

      gtk_grid_attach (grid, pl_line_new (name, "caption dim-label"), i, 0, 1, 1);
      gtk_grid_attach (grid, add_entry (self, (int) columns[i]), i, 1, 1, 1);
    }
}

static void
add_weapons (PlTypeForm *self)
{
  for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
    gtk_grid_attach (
        self->weapons,
        pl_line_new (pl_type_words_weapon_column ((PlWeaponColumn) column), "caption dim-label"),
        column + 1, 0, 1, 1);

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    {
      self->mount_names[mount] = pl_line_new (pl_words_mount ((PlMount) mount), NULL);
      gtk_grid_attach (self->weapons, self->mount_names[mount], 0, mount + 1, 1, 1);
      for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
        gtk_grid_attach (self->weapons, add_entry (self, PL_WEAPON_CELL (mount, column)),
                         column + 1, mount + 1, 1, 1);
    }
}

static void
add_traits (PlTypeForm *self)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (traits); i++)
    {
      g_autofree char *name = pl_type_words_traits (traits[i].trait);
      GtkWidget *button = gtk_check_button_new_with_label (name);

      g_signal_connect_swapped (button, "toggled", G_CALLBACK (check), self);
      gtk_grid_attach (self->ticks, button, i % TRAITS_ACROSS, i / TRAITS_ACROSS, 1, 1);
      self->trait_buttons[i] = GTK_CHECK_BUTTON (button);
    }
}

static void
pl_type_form_dispose (GObject *object)
{
  PL_TYPE_FORM (object)->is_filling = TRUE;

  G_OBJECT_CLASS (pl_type_form_parent_class)->dispose (object);
}

static void
pl_type_form_finalize (GObject *object)
{
  PlTypeForm *self = PL_TYPE_FORM (object);

  g_free (self->id);
  g_clear_pointer (&self->known, pl_catalogue_unref);
  g_clear_pointer (&self->result, pl_stand_type_unref);

  G_OBJECT_CLASS (pl_type_form_parent_class)->finalize (object);
}

static void
pl_type_form_class_init (PlTypeFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_type_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = pl_type_form_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("type-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, name);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, nation);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, kind);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, role);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, ratings);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, weapons);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, indirect);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, ticks);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, message);
  gtk_widget_class_bind_template_child (widget_class, PlTypeForm, preview);
  gtk_widget_class_bind_template_callback (widget_class, check);
  gtk_widget_class_bind_template_callback (widget_class, kind_changed);
}

static void
pl_type_form_init (PlTypeForm *self)
{
  static const PlColumn ratings[] = { PL_COLUMN_PERIOD,    PL_COLUMN_MOVE,     PL_COLUMN_ARMOUR,
                                      PL_COLUMN_EQUIPMENT, PL_COLUMN_CAPACITY, PL_COLUMN_SIZE,
                                      PL_COLUMN_POINTS };
  static const PlColumn indirect[] = { PL_COLUMN_REACH, PL_COLUMN_CONVERGED, PL_COLUMN_DISPERSED,
                                       PL_COLUMN_AMMUNITION, PL_COLUMN_CALIBRE };

  self->is_filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int role = 0; role < PL_N_ROLES; role++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->role)),
                            pl_type_words_role ((PlRole) role));
  add_columns (self, self->ratings, ratings, G_N_ELEMENTS (ratings));
  add_weapons (self);
  add_columns (self, self->indirect, indirect, G_N_ELEMENTS (indirect));
  add_traits (self);
}

static void
set_text (gpointer editable, const char *text)
{
  gtk_editable_set_text (editable, text != NULL ? text : "");
}

void
pl_type_form_start (PlTypeForm *self, const PlStandType *draft, PlCatalogue *known)
{
  g_free (self->id);
  g_clear_pointer (&self->known, pl_catalogue_unref);
  self->id = g_strdup (draft->id);
  self->known = g_atomic_rc_box_acquire (known);

  self->is_filling = TRUE;
  set_text (self->name, draft->name);
  set_text (self->nation, draft->nation);
  gtk_drop_down_set_selected (self->kind, draft->kind);
  gtk_drop_down_set_selected (self->role, draft->role);
  gtk_widget_set_sensitive (GTK_WIDGET (self->kind), draft->id == NULL);
  for (int cell = 0; cell < PL_N_CELLS; cell++)
    if (self->entries[cell] != NULL)
      set_text (self->entries[cell], pl_notation_get (draft, cell));
  for (gsize i = 0; i < G_N_ELEMENTS (traits); i++)
    gtk_check_button_set_active (self->trait_buttons[i],
                                 pl_type_draft_has_trait (draft, traits[i].word));
  self->is_filling = FALSE;

  pl_container_clear (self->preview);
  check (self);
  self->is_changed = FALSE;
  gtk_widget_grab_focus (draft->id != NULL ? GTK_WIDGET (self->entries[PL_COLUMN_PERIOD])
                                           : GTK_WIDGET (self->name));
}

const PlStandType *
pl_type_form_get_result (PlTypeForm *self)
{
  return self->result;
}

gboolean
pl_type_form_is_changed (PlTypeForm *self)
{
  return self->is_changed;
}
