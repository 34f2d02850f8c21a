/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/pl-form.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/pl-choice-row.h"
#include "app/widgets/pl-parts.h"
#include "base/pl-text.h"

typedef enum
{
  FIELD_TEXT,
  FIELD_PROSE,
  FIELD_NUMBER,
  FIELD_LENGTH,
  FIELD_SWITCH,
  FIELD_CHOICE,
} FieldKind;

typedef struct
{
  PlForm *form;
  FieldKind kind;
  gsize member;
  GtkWidget *row;
  GtkWidget *control;
  GtkLabel *unit;   /* of a length */
  double scale;     /* from the member to the number shown */
  int min, max;     /* of the member, or of the length of its text */
  const char *zero; /* or NULL */
} Field;

struct _PlForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  PlFormSource source;
  gpointer values; /* where the source has no open() */
  GPtrArray *fields;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PlForm, pl_form, ADW_TYPE_BIN)

static gpointer
open_values (PlForm *self, gboolean for_writing)
{
  return self->source.open != NULL ? self->source.open (self->source.data, for_writing)
                                   : self->values;
}

/* The struct as it is, or NULL if what a control has just done was not the user's doing. */
static gpointer
peek (const Field *field)
{
  return field->form->is_updating || gtk_widget_get_root (field->row) == NULL
             ? NULL
             : open_values (field->form, FALSE);
}

static void
announce (const Field *field)
{
  if (field->form->source.changed != NULL)
    field->form->source.changed (field->form->source.data, field->member);
}

static void
store_int (const Field *field, int value)
{
  gconstpointer values = peek (field);

  if (values == NULL || G_STRUCT_MEMBER (int, values, field->member) == value)
    return;

  G_STRUCT_MEMBER (int, open_values (field->form, TRUE), field->member) = value;
  announce (field);
}

static char *
read_text (const Field *field)
{
  g_autofree char *typed = NULL;

  g_object_get (field->kind == FIELD_TEXT
                    ? (gpointer) field->control
                    : gtk_text_view_get_buffer (GTK_TEXT_VIEW (field->control)),
                "text", &typed, NULL);

  return field->kind == FIELD_TEXT ? pl_text_tidy (typed) : pl_text_tidy_lines (typed);
}

static void
text_changed (const Field *field)
{
  gconstpointer values = peek (field);
  g_autofree char *text = values != NULL ? read_text (field) : NULL;
  char **member;

  if (text == NULL || (field->min > 0 && *text == '\0')
      || g_strcmp0 (G_STRUCT_MEMBER (char *, values, field->member), text) == 0)
    return;

  member = G_STRUCT_MEMBER_P (open_values (field->form, TRUE), field->member);
  g_free (*member);
  *member = g_steal_pointer (&text);
  announce (field);
}

/* Leaving a spin button makes it read back its own rounded text, which is no change. */
static void
number_changed (const Field *field)
{
  GtkSpinButton *spin = GTK_SPIN_BUTTON (field->control);
  gconstpointer values = peek (field);
  double shown = gtk_spin_button_get_value (spin);

  if (values != NULL
      && fabs (shown - G_STRUCT_MEMBER (int, values, field->member) * field->scale)
             > 0.501 / pow (10, gtk_spin_button_get_digits (spin)))
    store_int (field, (int) CLAMP (lround (shown / field->scale), field->min, field->max));
}

static gboolean
print_zero (const Field *field)
{
  if (gtk_spin_button_get_value (GTK_SPIN_BUTTON (field->control)) != 0)
    return FALSE;

  gtk_editable_set_text (GTK_EDITABLE (field->control), field->zero);

  return TRUE;
}

/* Either decimal mark will do, and a unit after the number is passed over. Text with no number in
 * it means 0 where that has a name, and otherwise changes nothing. */
static int
read_number (const Field *field, double *value)
{
  g_autofree char *text =
      g_strdelimit (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field->control))), ",", '.');
  char *end;

  *value = g_ascii_strtod (text, &end);
  if (end == text || !isfinite (*value))
    *value = field->zero != NULL ? 0 : gtk_spin_button_get_value (GTK_SPIN_BUTTON (field->control));

  return TRUE;
}

static void
switched (const Field *field)
{
  store_int (field, gtk_switch_get_active (GTK_SWITCH (field->control)));
}

static void
chosen (const Field *field)
{
  store_int (field, GPOINTER_TO_INT (pl_choice_row_get (ADW_ACTION_ROW (field->row))));
}

static Field *
add_field (PlForm *self, FieldKind kind, gsize member)
{
  Field *field = g_new (Field, 1);

  *field = (Field){ self, kind, member, .scale = 1 };
  g_ptr_array_add (self->fields, field);

  return field;
}

void
pl_form_add_row (PlForm *self, GtkWidget *row)
{
  gtk_list_box_append (self->list, row);
}

GtkWidget *
pl_form_add_optional_text (PlForm *self, const char *title, gsize member)
{
  Field *field = add_field (self, FIELD_TEXT, member);

  field->row = field->control =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "activates-default", TRUE, NULL);
  g_signal_connect_swapped (field->control, "changed", G_CALLBACK (text_changed), field);
  pl_form_add_row (self, field->row);

  return field->row;
}

static Field *
find_field (PlForm *self, gsize member)
{
  for (guint i = 0; i < self->fields->len; i++)
    if (((const Field *) g_ptr_array_index (self->fields, i))->member == member)
      return g_ptr_array_index (self->fields, i);

  g_assert_not_reached ();
}

GtkWidget *
pl_form_add_text (PlForm *self, const char *title, gsize member)
{
  GtkWidget *row = pl_form_add_optional_text (self, title, member);

  find_field (self, member)->min = 1;

  return row;
}

static gboolean
resize (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (widget);

  return G_SOURCE_REMOVE;
}

/* A text view learns how tall its text is only once it has been given a size. */
static void
text_grew (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, resize, NULL, NULL);
}

GtkWidget *
pl_form_add_prose (PlForm *self, const char *title, gsize member)
{
  Field *field = add_field (self, FIELD_PROSE, member);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  field->control = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                 FALSE, "height-request", 40, NULL);
  field->row = pl_bare_row_new (GTK_WIDGET (box));
  gtk_widget_add_css_class (field->row, "prose-row");
  pl_widget_set_label (field->control, title);
  gtk_box_append (box, pl_line_new (title, "caption dim-label"));
  gtk_box_append (box, field->control);

  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (field->control)),
                           "notify::upper", G_CALLBACK (text_grew), field->control,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field->control)), "changed",
                            G_CALLBACK (text_changed), field);
  pl_form_add_row (self, field->row);

  return field->row;
}

static Field *
add_number (PlForm *self, const char *title, gsize member, int min, int max, double scale)
{
  Field *field = add_field (self, FIELD_NUMBER, member);

  field->min = min;
  field->max = max;
  field->scale = scale;
  field->control = GTK_WIDGET (pl_spin_button_new (min * scale, max * scale));
  field->row = GTK_WIDGET (pl_control_row_new (title, field->control));
  g_object_set (field->control, "numeric", FALSE, "width-chars", 6, "max-width-chars", 6, NULL);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (field->control)), "activates-default",
                TRUE, NULL);
  g_signal_connect_swapped (field->control, "input", G_CALLBACK (read_number), field);
  g_signal_connect_swapped (field->control, "value-changed", G_CALLBACK (number_changed), field);
  pl_form_add_row (self, field->row);

  return field;
}

GtkWidget *
pl_form_add_int (PlForm *self, const char *title, gsize member, int min, int max, const char *zero)
{
  Field *field = add_number (self, title, member, min, max, 1);

  field->zero = zero;
  if (zero != NULL)
    {
      g_signal_connect_swapped (field->control, "output", G_CALLBACK (print_zero), field);
      print_zero (field);
    }

  return field->row;
}

static void
add_unit (Field *field, const char *unit)
{
  field->unit = GTK_LABEL (pl_line_new (unit, "dim-label"));
  gtk_label_set_width_chars (field->unit, 2);
  gtk_label_set_xalign (field->unit, 1);
  gtk_label_set_ellipsize (field->unit, PANGO_ELLIPSIZE_NONE);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (field->control)), GTK_WIDGET (field->unit));
}

GtkWidget *
pl_form_add_length (PlForm *self, const char *title, gsize member, PlLength min, PlLength max)
{
  Field *field = add_number (self, title, member, min, max, 1.0 / PL_INCH);

  field->kind = FIELD_LENGTH;
  add_unit (field, "");

  return field->row;
}

GtkWidget *
pl_form_add_angle (PlForm *self, const char *title, gsize member)
{
  Field *field = add_number (self, title, member, 0, PL_FULL_CIRCLE - PL_DEGREE, 1.0 / PL_DEGREE);

  gtk_spin_button_set_wrap (GTK_SPIN_BUTTON (field->control), TRUE);
  add_unit (field, "°");

  return field->row;
}

GtkWidget *
pl_form_add_switch (PlForm *self, const char *title, gsize member)
{
  Field *field = add_field (self, FIELD_SWITCH, member);

  field->control = gtk_switch_new ();
  field->row = GTK_WIDGET (pl_control_row_new (title, field->control));
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (field->row), field->control);
  g_signal_connect_swapped (field->control, "notify::active", G_CALLBACK (switched), field);
  pl_form_add_row (self, field->row);

  return field->row;
}

AdwActionRow *
pl_form_add_choice (PlForm *self, const char *title, gsize member)
{
  Field *field = add_field (self, FIELD_CHOICE, member);

  field->row = field->control = GTK_WIDGET (pl_choice_row_new (title, G_CALLBACK (chosen), field));
  pl_form_add_row (self, field->row);

  return ADW_ACTION_ROW (field->row);
}

AdwActionRow *
pl_form_add_terms (
    PlForm *self, const char *title, gsize member, int n_values, const char *(*name) (int value))
{
  AdwActionRow *row = pl_form_add_choice (self, title, member);

  pl_choice_row_begin (row);
  for (int value = 0; value < n_values; value++)
    pl_choice_row_add (row, name (value), GINT_TO_POINTER (value));
  pl_choice_row_end (row);

  return row;
}

gpointer
pl_form_get_row (PlForm *self, gsize member)
{
  return find_field (self, member)->row;
}

void
pl_form_set_step (PlForm *self, gsize member, int step)
{
  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (find_field (self, member)->control), step, step);
}

void
pl_form_show_row (PlForm *self, gsize member, gboolean is_shown)
{
  gtk_widget_set_visible (find_field (self, member)->row, is_shown);
}

void
pl_form_focus_row (PlForm *self, gsize member)
{
  gtk_widget_grab_focus (find_field (self, member)->control);
}

static void
set_units (Field *field, const PlScenario *scenario)
{
  static const char *const names[] = { NC_ ("unit", "in"), NC_ ("unit", "cm"), NC_ ("unit", "m") };
  GtkSpinButton *spin = GTK_SPIN_BUTTON (field->control);
  gboolean is_metres = pl_scenario_units (scenario) == PL_UNITS_METRES;

  field->scale = pl_scenario_units_per_inch (scenario) / PL_INCH;
  gtk_label_set_text (field->unit,
                      g_dpgettext2 (NULL, "unit", names[pl_scenario_units (scenario)]));
  gtk_spin_button_set_digits (spin, is_metres ? 0 : 1);
  gtk_spin_button_set_range (spin, field->min * field->scale, field->max * field->scale);
  gtk_spin_button_set_increments (spin, is_metres ? 100 : 1, is_metres ? 1000 : 12);
}

/* Text that is being typed is left alone for as long as it comes to the same. */
static void
update_text (const Field *field, const char *text)
{
  g_autofree char *shown = read_text (field);

  if (text == NULL || g_str_equal (shown, text))
    return;

  if (field->kind == FIELD_TEXT)
    gtk_editable_set_text (GTK_EDITABLE (field->control), text);
  else
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field->control)), text, -1);
}

void
pl_form_update (PlForm *self, const PlScenario *scenario)
{
  gconstpointer values = open_values (self, FALSE);

  self->is_updating = TRUE;

  for (guint i = 0; values != NULL && i < self->fields->len; i++)
    {
      Field *field = g_ptr_array_index (self->fields, i);

      if (field->kind == FIELD_LENGTH)
        set_units (field, scenario);

      if (field->kind == FIELD_TEXT || field->kind == FIELD_PROSE)
        update_text (field, G_STRUCT_MEMBER (char *, values, field->member));
      else if (field->kind == FIELD_SWITCH)
        gtk_switch_set_active (GTK_SWITCH (field->control),
                               G_STRUCT_MEMBER (int, values, field->member));
      else if (field->kind == FIELD_CHOICE)
        pl_choice_row_set (ADW_ACTION_ROW (field->row),
                           GINT_TO_POINTER (G_STRUCT_MEMBER (int, values, field->member)));
      else
        gtk_spin_button_set_value (GTK_SPIN_BUTTON (field->control),
                                   G_STRUCT_MEMBER (int, values, field->member) * field->scale);
    }

  self->is_updating = FALSE;
}

static void
pl_form_finalize (GObject *object)
{
  g_ptr_array_unref (PL_FORM (object)->fields);

  G_OBJECT_CLASS (pl_form_parent_class)->finalize (object);
}

static void
pl_form_class_init (PlFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pl_form_finalize;
}

static void
pl_form_init (PlForm *self)
{
  self->fields = g_ptr_array_new_with_free_func (g_free);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

PlForm *
pl_form_new (const PlFormSource *source)
{
  PlForm *self = g_object_new (PL_TYPE_FORM, NULL);

  self->source = *source;

  return self;
}

PlForm *
pl_form_new_for (gpointer values, void (*changed) (gpointer data, gsize member), gpointer data)
{
  PlForm *self = pl_form_new (&(PlFormSource){ NULL, changed, data });

  self->values = values;

  return self;
}

PlForm *
pl_form_new_owning (gpointer values,
                    GDestroyNotify free_values,
                    void (*changed) (gpointer values, gsize member))
{
  PlForm *self = pl_form_new_for (values, changed, values);

  g_object_set_data_full (G_OBJECT (self), "values", values, free_values);

  return self;
}

gpointer
pl_form_get_values (PlForm *self)
{
  return open_values (self, FALSE);
}

void
pl_form_embed (PlForm *self)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->list), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (self), "embedded");
}
