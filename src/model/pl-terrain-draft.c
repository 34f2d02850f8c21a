/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/pl-terrain-draft.h"

#include <glib/gi18n.h>

#include "base/pl-error.h"
#include "base/pl-text.h"

static gboolean
names_match (const char *a, const char *b)
{
  g_autofree char *first = g_utf8_casefold (a, -1);
  g_autofree char *second = g_utf8_casefold (b, -1);

  return g_str_equal (first, second);
}

/* The bundled names are shown in translation. */
static gboolean
is_taken (const PlTables *tables, const char *name)
{
  for (int i = 0; i < (int) tables->terrain->len; i++)
    {
      const char *other = pl_tables_terrain (tables, i)->name;

      if (*other != '\0' && (names_match (name, other) || names_match (name, _ (other))))
        return TRUE;
    }

  return FALSE;
}

static char *
make_id (const PlTables *tables, const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *id = g_string_new (NULL);
  gsize stem;

  for (const char *next = ascii; *next != '\0'; next++)
    if (g_ascii_isalnum (*next))
      g_string_append_printf (id, "%s%c", id->len > 0 && !g_ascii_isalnum (next[-1]) ? "-" : "",
                              g_ascii_tolower (*next));
  if (id->len == 0)
    g_string_append (id, "terrain");

  stem = id->len;
  for (int number = 2; pl_tables_find_terrain (tables, id->str) != PL_NONE; number++)
    g_string_append_printf (g_string_truncate (id, stem), "-%d", number);

  return g_string_free (id, FALSE);
}

PlTables *
pl_terrain_draft_add (const PlTerrain *draft, const PlTables *tables, GError **error)
{
  g_autofree char *name = pl_text_tidy (draft->name);
  g_autofree char *id = make_id (tables, name);
  PlTerrain terrain = *draft;
  PlTables *longer = NULL;

  terrain.id = id;
  terrain.name = name;

  if (tables->terrain->len >= PL_MAX_TERRAIN)
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                 _ ("The table is full. A campaign holds no more than %d types of terrain."),
                 PL_MAX_TERRAIN);
  else if (*name == '\0')
    g_set_error_literal (error, PL_ERROR, PL_ERROR_REFUSED, _ ("Give the new type a name."));
  else if (is_taken (tables, name))
    g_set_error (error, PL_ERROR, PL_ERROR_REFUSED,
                 _ ("There is already a type called “%s”. Choose another name."), name);
  else
    longer = pl_tables_copy (tables);

  if (longer != NULL)
    pl_tables_add_terrain (longer, &terrain);

  return longer;
}
