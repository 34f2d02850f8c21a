/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-comparison.h"

#include <glib/gi18n.h>

#include "app/catalogue/pl-contender.h"
#include "app/pl-page.h"
#include "app/widgets/pl-parts.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"

#define N_CONTENDERS 2

typedef enum
{
  RATING_POINTS,
  RATING_MOVE,
  RATING_FRONT,
  RATING_FLANK,
  RATING_FIRST_MOUNT,
  RATING_INDIRECT = RATING_FIRST_MOUNT + PL_N_MOUNTS,
  RATING_CAPACITY,
  RATING_TRAITS,
  RATING_SOURCE,
} Rating;

struct _PlComparison
{
  AdwBin parent_instance;

  PlContender *first;
  PlContender *second;
  GtkBox *ratings;

  PlTables *tables;
  PlCatalogue *pair;
};

G_DEFINE_FINAL_TYPE (PlComparison, pl_comparison, ADW_TYPE_BIN)

static const char *
name_rating (Rating rating)
{
  const char *const names[] = {
    [RATING_POINTS] = _ ("Points"),          [RATING_MOVE] = _ ("Move"),
    [RATING_FRONT] = _ ("Front armour"),     [RATING_FLANK] = _ ("Flank armour"),
    [RATING_INDIRECT] = _ ("Indirect fire"), [RATING_CAPACITY] = _ ("Stands carried"),
    [RATING_TRAITS] = _ ("Equipment"),       [RATING_SOURCE] = _ ("Source"),
  };

  return names[rating] != NULL ? names[rating]
                               : pl_words_mount ((PlMount) (rating - RATING_FIRST_MOUNT));
}

static char *
describe_weapon (const PlWeapon *weapon)
{
  GString *text = g_string_new (NULL);

  for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
    if (weapon->cells[column] != NULL)
      g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? " · " : "",
                              pl_type_words_weapon_column ((PlWeaponColumn) column),
                              weapon->cells[column]);

  return g_string_free (text, FALSE);
}

static char *
describe_indirect_fire (const PlStandType *type)
{
  g_autofree char *reach = pl_words_length (type->reach);
  g_autofree char *sheaf = pl_type_words_sheaf (&type->converged);

  return g_strdup_printf ("%s · %s", reach, sheaf);
}

/* Empty where @type has no such rating. */
static char *
describe (const PlStandType *type, Rating rating)
{
  switch (rating)
    {
    case RATING_POINTS:
      return pl_type_words_points (type);
    case RATING_MOVE:
      return pl_type_words_move (type);
    case RATING_FRONT:
    case RATING_FLANK:
      return pl_stand_type_is_armoured (type)
                 ? pl_type_words_armour (rating == RATING_FRONT ? &type->front : &type->flank)
                 : g_strdup ("");
    case RATING_INDIRECT:
      return type->reach > 0 ? describe_indirect_fire (type) : g_strdup ("");
    case RATING_CAPACITY:
      return type->capacity > 0 ? pl_words_half_points (type->capacity) : g_strdup ("");
    case RATING_TRAITS:
      return pl_type_words_traits (type->traits);
    case RATING_SOURCE:
      return g_strdup (pl_type_words_source (type->source));
    default:
      return describe_weapon (&type->weapons[rating - RATING_FIRST_MOUNT]);
    }
}

static GtkWidget *
value_new (const char *text, float alignment, gboolean is_shared)
{
  GtkWidget *label = pl_text_new (*text != '\0' ? text : "–", is_shared ? "dim-label" : NULL);

  g_object_set (label, "xalign", alignment, "justify",
                alignment > 0 ? GTK_JUSTIFY_RIGHT : GTK_JUSTIFY_LEFT, NULL);

  return label;
}

static void
append_rating (PlComparison *self, Rating rating)
{
  g_autofree char *first = describe (pl_catalogue_get (self->pair, 0), rating);
  g_autofree char *second = describe (pl_catalogue_get (self->pair, 1), rating);
  GtkWidget *name;
  GtkGrid *row;

  if (*first == '\0' && *second == '\0')
    return;

  name = pl_line_new (name_rating (rating), "caption-heading dim-label");
  gtk_label_set_xalign (GTK_LABEL (name), 0.5F);
  row = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  gtk_grid_attach (row, value_new (first, 1, g_str_equal (first, second)), 0, 0, 5, 1);
  gtk_grid_attach (row, name, 5, 0, 3, 1);
  gtk_grid_attach (row, value_new (second, 0, g_str_equal (first, second)), 8, 0, 5, 1);
  gtk_box_append (self->ratings, GTK_WIDGET (row));
}

static void
show_odds (PlComparison *self)
{
  PlContender *const contenders[N_CONTENDERS] = { self->first, self->second };
  GArray *spans[N_CONTENDERS];
  PlLength reach = 0;

  if (self->pair == NULL)
    return;

  for (int i = 0; i < N_CONTENDERS; i++)
    {
      PlDuel duel = { { i, pl_contender_get_quality (contenders[i]) },
                      { !i, pl_contender_get_quality (contenders[!i]) },
                      .cover = pl_contender_get_cover (contenders[!i]) };

      spans[i] = pl_matchup_chart (&duel, self->tables, self->pair);
      if (spans[i]->len > 0)
        reach = MAX (reach, g_array_index (spans[i], PlMatchupSpan, spans[i]->len - 1).to);
    }

  for (int i = 0; i < N_CONTENDERS; i++)
    {
      pl_contender_show (contenders[i], pl_catalogue_get (self->pair, i),
                         pl_catalogue_get (self->pair, !i), spans[i], reach);
      g_array_unref (spans[i]);
    }
}

static void
pl_comparison_dispose (GObject *object)
{
  g_clear_pointer (&PL_COMPARISON (object)->pair, pl_catalogue_unref);
  g_clear_pointer (&PL_COMPARISON (object)->tables, pl_tables_unref);

  G_OBJECT_CLASS (pl_comparison_parent_class)->dispose (object);
}

static void
pl_comparison_class_init (PlComparisonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pl_comparison_dispose;

  g_type_ensure (PL_TYPE_CONTENDER);

  gtk_widget_class_set_template_from_resource (widget_class, PL_RESOURCE ("comparison.ui"));
  gtk_widget_class_bind_template_child (widget_class, PlComparison, first);
  gtk_widget_class_bind_template_child (widget_class, PlComparison, second);
  gtk_widget_class_bind_template_child (widget_class, PlComparison, ratings);
  gtk_widget_class_bind_template_callback (widget_class, show_odds);
}

static void
pl_comparison_init (PlComparison *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pl_comparison_set_tables (PlComparison *self, PlTables *tables)
{
  g_assert (self->tables == NULL);

  self->tables = g_atomic_rc_box_acquire (tables);
  pl_contender_set_tables (self->first, tables);
  pl_contender_set_tables (self->second, tables);
}

void
pl_comparison_show (PlComparison *self, const PlStandType *first, const PlStandType *second)
{
  g_clear_pointer (&self->pair, pl_catalogue_unref);
  self->pair = pl_catalogue_new ();
  pl_catalogue_append (self->pair, first);
  pl_catalogue_append (self->pair, second);

  show_odds (self);
  pl_container_clear (self->ratings);
  for (Rating rating = RATING_POINTS; rating <= RATING_SOURCE; rating++)
    append_rating (self, rating);
}
