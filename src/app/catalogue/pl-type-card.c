/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-type-card.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-profile-words.h"
#include "narrate/pl-type-words.h"
#include "narrate/pl-words.h"
#include "rules/fft2/pl-points.h"

static void
append_rating (GtkListBox *list, const char *name, const char *value)
{
  AdwActionRow *row = pl_row_new (name, NULL);

  adw_action_row_add_suffix (row, pl_line_new (value, "numeric"));
  gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
append_spaces (GtkListBox *list, const char *name, int halves)
{
  g_autofree char *spaces = halves == 1 ? g_strdup ("½") : pl_words_half_points (halves);

  append_rating (list, name, spaces);
}

static void
append_ratings (GtkBox *card, const PlStandType *type)
{
  GtkListBox *list = pl_section_append (card, _ ("Ratings"));
  g_autofree char *move = pl_type_words_move (type);
  g_autofree char *front = pl_type_words_armour (&type->front);
  g_autofree char *flank = pl_type_words_armour (&type->flank);
  g_autofree char *points = g_strdup_printf (
      type->cells[PL_COLUMN_POINTS] != NULL ? _ ("%d, your own price") : _ ("%d, estimated"),
      pl_points_of_type (type));

  append_rating (list, _ ("Move"), move);
  if (pl_stand_type_is_armoured (type))
    {
      append_rating (list, _ ("Front armour"), front);
      append_rating (list, _ ("Flank armour"), flank);
    }
  if (type->capacity > 0)
    append_spaces (list, _ ("Stands carried"), type->capacity);
  if (type->mobility == PL_MOBILITY_LEG)
    append_spaces (list, _ ("Space in a carrier"), type->size);
  append_rating (list, _ ("Points"), points);
}

static void
append_indirect_fire (GtkBox *card, const PlStandType *type)
{
  GtkListBox *list = pl_section_append (card, _ ("Indirect Fire"));
  g_autofree char *reach = pl_words_length (type->reach);
  g_autofree char *converged = pl_type_words_sheaf (&type->converged);
  g_autofree char *dispersed = pl_type_words_sheaf (&type->dispersed);
  g_autofree char *ammunition = pl_type_words_traits (type->traits & PL_AMMUNITION_TRAITS);

  append_rating (list, _ ("Range"), reach);
  append_rating (list, _ ("Converged"), converged);
  append_rating (list, _ ("Dispersed"), dispersed);
  append_rating (list, _ ("Ammunition"), ammunition);
  if (type->cells[PL_COLUMN_CALIBRE] != NULL)
    append_rating (list, _ ("Calibre, mm"), type->cells[PL_COLUMN_CALIBRE]);
}

static gboolean
is_armed (const PlStandType *type)
{
  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    if (type->weapons[mount].rof > 0)
      return TRUE;

  return FALSE;
}

static GtkWidget *
weapon_table_new (const PlStandType *type)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 16, "margin-top", 6, NULL);

  for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
    gtk_grid_attach (
        grid,
        pl_line_new (pl_type_words_weapon_column ((PlWeaponColumn) column), "dim-label caption"),
        column + 1, 0, 1, 1);

  for (int mount = 0; mount < PL_N_MOUNTS; mount++)
    {
      GtkWidget *name;

      if (type->weapons[mount].rof == 0)
        continue;

      name = pl_line_new (pl_words_mount ((PlMount) mount), NULL);
      gtk_widget_set_hexpand (name, TRUE);
      gtk_grid_attach (grid, name, 0, mount + 1, 1, 1);

      for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
        {
          const char *cell = type->weapons[mount].cells[column];

          gtk_grid_attach (grid, pl_line_new (cell != NULL ? cell : "–", "numeric"), column + 1,
                           mount + 1, 1, 1);
        }
    }

  gtk_widget_add_css_class (GTK_WIDGET (grid), "card");
  gtk_widget_add_css_class (GTK_WIDGET (grid), "padded");

  return GTK_WIDGET (grid);
}

static void
append_source (GtkBox *card, const PlStandType *type)
{
  g_autofree char *period = pl_type_words_period (type);
  g_autofree char *source = g_strdup_printf ("%s, %s", pl_type_words_source (type->source), period);
  GtkWidget *label = pl_text_new (NULL, "dim-label caption");
  g_autofree char *text = g_strjoin (". ", source, type->basis, NULL);

  /* A basis may cite the book's design notes, which the rules window does not have. */
  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_box_append (card, label);
}

static void
append_profile (GtkBox *card, const PlStandType *type)
{
  g_autofree char *ratings = pl_profile_words_describe (type);
  g_autofree char *source =
      g_strjoin (". ", pl_profile_words_source (type->source), type->basis, NULL);

  gtk_box_append (card, pl_text_new (ratings, "card padded"));
  gtk_box_append (card, pl_text_new (source, "dim-label caption"));
}

void
pl_type_card_append_figures (GtkBox *card, const PlStandType *type)
{
  g_autofree char *traits =
      pl_type_words_traits (type->traits & ~(PL_AMMUNITION_TRAITS | PL_TRAIT_REFEREE));

  if (type->profile != NULL)
    {
      append_profile (card, type);
      return;
    }

  if (type->traits & PL_TRAIT_REFEREE)
    gtk_box_append (
        card,
        pl_text_new (
            _ ("The free rules do not cover what this type is for, so the referee handles that. Its points leave it out."),
            "type-note"));

  append_ratings (card, type);
  if (is_armed (type))
    gtk_box_append (card, weapon_table_new (type));
  if (*traits != '\0')
    gtk_box_append (card, pl_text_new (traits, "caption"));
  if (type->reach > 0)
    append_indirect_fire (card, type);
  append_source (card, type);
}

GtkWidget *
pl_type_card_new (const PlStandType *type)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_box_append (card, pl_text_new (type->name, "title-2"));
  pl_type_card_append_figures (card, type);

  return GTK_WIDGET (card);
}

/* The catalogue has no sides, so the colours are the usual ones of the period. */
PlCounter
pl_type_card_counter (const PlStandType *type)
{
  gboolean is_red = g_regex_match_simple ("russia|soviet|ussr|warsaw|east german|gdr|ddr",
                                          type->nation, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT);

  return (PlCounter){ is_red ? PL_COLOUR_RED : PL_COLOUR_BLUE, type->role, type->mobility,
                      .figure = pl_figure_icon_for (type) };
}

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer counter)
{
  pl_counter_draw_symbol (counter, cr, (PlSpot){ width / 2.0, height / 2.0 }, width * 0.8);
}

void
pl_type_card_set_symbol (GtkDrawingArea *area, const PlStandType *type)
{
  PlCounter counter = pl_type_card_counter (type);

  gtk_drawing_area_set_draw_func (area, draw_symbol, g_memdup2 (&counter, sizeof counter), g_free);
}

GtkWidget *
pl_type_card_source_tag_new (PlSource source)
{
  const char *const names[] = { _ ("Printed"), _ ("Estimated"), _ ("Yours") };
  GtkWidget *tag = gtk_label_new (names[source]);

  gtk_widget_add_css_class (tag, "source-tag");
  gtk_widget_add_css_class (tag, pl_vocabulary_name (&pl_sources, (int) source));
  gtk_widget_set_valign (tag, GTK_ALIGN_CENTER);
  gtk_widget_set_tooltip_text (tag, pl_type_words_source (source));

  return tag;
}
