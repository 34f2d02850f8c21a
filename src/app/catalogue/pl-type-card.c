/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/catalogue/pl-type-card.h"

#include <glib/gi18n.h>

#include "app/widgets/pl-parts.h"
#include "narrate/pl-words.h"

#define AMMUNITION (PL_TRAIT_HIGH_EXPLOSIVE | PL_TRAIT_SMOKE | PL_TRAIT_ICM)

static void
append_rating (GtkListBox *list, const char *name, const char *value)
{
  AdwActionRow *row = pl_row_new (name, NULL);

  adw_action_row_add_suffix (row, pl_line_new (value, "numeric"));
  gtk_widget_add_css_class (GTK_WIDGET (row), "stand-row");
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static char *
describe_armour (const PlArmour *armour)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d", armour->value);
  if (armour->chobham)
    g_string_append_printf (text, " %s", _ ("Chobham"));
  if (armour->laminate)
    g_string_append_printf (text, " %s", _ ("laminate"));
  if (armour->reactive)
    g_string_append_printf (text, " %s", _ ("reactive"));

  return g_string_free (text, FALSE);
}

static char *
describe_traits (PlTraits traits)
{
  static const struct
  {
    PlTraits trait;
    const char *name;
  } names[] = {
    { PL_TRAIT_MBT, N_ ("Main battle tank") },
    { PL_TRAIT_STABILISED, N_ ("Stabilised") },
    { PL_TRAIT_WELL_STABILISED, N_ ("Advanced stabilisation") },
    { PL_TRAIT_THERMALS, N_ ("Thermal sights") },
    { PL_TRAIT_CITV, N_ ("CITV") },
    { PL_TRAIT_AMPHIBIOUS, N_ ("Amphibious") },
    { PL_TRAIT_UNLIMITED_MISSILES, N_ ("Unlimited missiles") },
    { PL_TRAIT_POINT_DEFENCE, N_ ("Point defence") },
    { PL_TRAIT_LOW_PROFILE, N_ ("+1 to terrain saves") },
    { PL_TRAIT_HEAVY_WEAPONS, N_ ("Heavy weapons") },
    { PL_TRAIT_MACHINE_GUNS, N_ ("Machine guns") },
    { PL_TRAIT_SOFT, N_ ("Soft") },
    { PL_TRAIT_FIXED_GUN, N_ ("Fires only to its front") },
    { PL_TRAIT_LIGHT_INFANTRY, N_ ("Climbs cliffs") },
    { PL_TRAIT_INTEGRAL_MORTARS, N_ ("Integral mortars") },
    { PL_TRAIT_MISSILE_PORT, N_ ("Passengers can fire missiles") },
    { PL_TRAIT_RECOVERY, N_ ("Frees stuck vehicles") },
    { PL_TRAIT_OBSERVER, N_ ("Forward observer") },
    { PL_TRAIT_MORTAR, N_ ("Mortar") },
    { PL_TRAIT_ROCKETS, N_ ("Rockets: one mission a battle") },
    { PL_TRAIT_HIGH_EXPLOSIVE, N_ ("HE") },
    { PL_TRAIT_SMOKE, N_ ("Smoke") },
    { PL_TRAIT_ICM, N_ ("ICM") },
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (traits & names[i].trait)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", _ (names[i].name));

  return g_string_free (text, FALSE);
}

static char *
describe_move (const PlStandType *type)
{
  const char *const mobilities[] = { _ ("on foot"), _ ("tracked"), _ ("wheeled") };
  g_autofree char *allowance = pl_words_length (type->move);

  if (pl_stand_type_is_towed (type))
    return g_strdup (_ ("Towed"));
  if (type->move == 0)
    return g_strdup (_ ("Does not move"));

  return g_strdup_printf ("%s, %s", allowance, mobilities[type->mobility]);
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
  g_autofree char *move = describe_move (type);
  g_autofree char *front = describe_armour (&type->front);
  g_autofree char *flank = describe_armour (&type->flank);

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
}

static char *
describe_extent (PlExtent extent)
{
  g_autofree char *length = pl_words_length (extent.length);
  g_autofree char *width = pl_words_length (extent.width);

  return g_strdup_printf ("%s × %s", length, width);
}

static void
append_sheaf (GtkListBox *list, const char *name, const PlSheaf *sheaf)
{
  g_autofree char *shape = describe_extent (sheaf->shape);
  g_autofree char *long_shape = describe_extent (sheaf->long_shape);
  g_autoptr (GString) text = g_string_new (NULL);

  if (sheaf->factors > 0)
    /* Translators: artillery factors, and L if they are L-class. The template's size follows. */
    g_string_printf (text, _ ("%d%s AF, "), sheaf->factors, sheaf->is_light ? "L" : "");

  if (sheaf->long_shape.length > 0)
    /* Translators: two sizes of template */
    g_string_append_printf (text, _ ("%s or %s"), shape, long_shape);
  else
    g_string_append (text, shape);

  append_rating (list, name, text->str);
}

static void
append_indirect_fire (GtkBox *card, const PlStandType *type)
{
  GtkListBox *list = pl_section_append (card, _ ("Indirect Fire"));
  g_autofree char *reach = pl_words_length (type->reach);
  g_autofree char *ammunition = describe_traits (type->traits & AMMUNITION);

  append_rating (list, _ ("Range"), reach);
  append_sheaf (list, _ ("Converged"), &type->converged);
  append_sheaf (list, _ ("Dispersed"), &type->dispersed);
  append_rating (list, _ ("Ammunition"), ammunition);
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
  const char *const headings[PL_N_WEAPON_COLUMNS] = { _ ("Pen"), _ ("ROF"), _ ("Range"),
                                                      _ ("vs Inf") };
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 16, "margin-top", 6, NULL);

  for (int column = 0; column < PL_N_WEAPON_COLUMNS; column++)
    gtk_grid_attach (grid, pl_line_new (headings[column], "dim-label caption"), column + 1, 0, 1,
                     1);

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

GtkWidget *
pl_type_card_new (const PlStandType *type)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  g_autofree char *source = g_strdup_printf ("%s, %d–%d", pl_words_source (type->source),
                                             type->first_year, MIN (type->last_year, 2010));
  g_autofree char *traits = describe_traits (type->traits & ~AMMUNITION);

  gtk_box_append (card, pl_text_new (type->name, "title-2"));
  append_ratings (card, type);
  if (is_armed (type))
    gtk_box_append (card, weapon_table_new (type));
  if (*traits != '\0')
    gtk_box_append (card, pl_text_new (traits, "caption"));
  if (type->reach > 0)
    append_indirect_fire (card, type);
  gtk_box_append (card, pl_text_new (source, "dim-label caption"));

  return GTK_WIDGET (card);
}
