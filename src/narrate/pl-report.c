/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-report.h"

static void
clear_block (gpointer data)
{
  PlBlock *block = data;

  g_free (block->text);
  g_clear_pointer (&block->cells, g_ptr_array_unref);
  g_clear_pointer (&block->state, pl_state_unref);
}

PlReport *
pl_report_new (const PlCampaign *campaign, const char *title)
{
  PlReport *self = g_new (PlReport, 1);

  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (PlBlock));
  g_array_set_clear_func (self->blocks, clear_block);
  g_array_append_vals (self->blocks, &(PlBlock){ PL_BLOCK_TITLE, g_strdup (title) }, 1);

  return self;
}

void
pl_report_free (PlReport *self)
{
  g_array_unref (self->blocks);
  pl_campaign_unref (self->campaign);
  g_free (self);
}

void
pl_report_add (PlReport *self, PlBlockKind kind, char *text)
{
  if (text == NULL || *text != '\0')
    g_array_append_vals (self->blocks, &(PlBlock){ kind, text }, 1);
  else
    g_free (text);
}

void
pl_report_add_map (PlReport *self, const PlBattle *battle, PlState *state, char *caption)
{
  g_array_append_vals (self->blocks, &(PlBlock){ PL_BLOCK_MAP, caption, NULL, battle, state }, 1);
}

void
pl_report_add_table (PlReport *self, const char *columns, const char *const *headings)
{
  g_array_append_vals (
      self->blocks,
      &(PlBlock){ PL_BLOCK_TABLE, g_strdup (columns), g_ptr_array_new_with_free_func (g_free) }, 1);
  for (gsize i = 0; i < strlen (columns); i++)
    pl_report_add_cell (self, g_strdup (headings[i]));
}

void
pl_report_add_cell (PlReport *self, char *text)
{
  g_ptr_array_add (pl_report_block (self, self->blocks->len - 1)->cells, text);
}

void
pl_report_add_figure (PlReport *self, int figure)
{
  pl_report_add_cell (self, g_strdup_printf ("%d", figure));
}

/* A row is one line, in which each figure has its heading. */
static void
append_table (GString *text, const PlBlock *table)
{
  guint n_columns = (guint) strlen (table->text);

  for (guint i = n_columns; i < table->cells->len; i++)
    {
      const char *cell = g_ptr_array_index (table->cells, i);
      guint column = i % n_columns;

      if (column == 0)
        g_string_append_printf (text, "- %s", cell);
      else if (*cell != '\0' && table->text[column] == 'r')
        g_string_append_printf (text, " · %s %s",
                                (const char *) g_ptr_array_index (table->cells, column), cell);
      else if (*cell != '\0')
        g_string_append_printf (text, " · %s", cell);
      if (column + 1 == n_columns)
        g_string_append_c (text, '\n');
    }
}

GString *
pl_report_to_text (const PlReport *self)
{
  GString *text = g_string_new (NULL);
  PlBlockKind last = PL_BLOCK_HEADING;

  for (guint i = 0; i < self->blocks->len; i++)
    {
      const PlBlock *block = pl_report_block (self, i);
      g_autofree char *capitals =
          block->kind == PL_BLOCK_HEADING ? g_utf8_strup (block->text, -1) : NULL;

      if (block->kind == PL_BLOCK_MAP || block->kind == PL_BLOCK_TRENDS)
        continue;
      if (last != PL_BLOCK_HEADING && (last != PL_BLOCK_ITEM || block->kind != PL_BLOCK_ITEM))
        g_string_append_c (text, '\n');
      last = block->kind;

      if (block->kind == PL_BLOCK_TABLE)
        append_table (text, block);
      else if (block->kind == PL_BLOCK_TITLE)
        g_string_append_printf (text, "=== %s ===\n", block->text);
      else if (block->kind == PL_BLOCK_HEADING)
        g_string_append_printf (text, "%s\n", capitals);
      else
        g_string_append_printf (text, "%s%s\n", block->kind == PL_BLOCK_ITEM ? "- " : "",
                                block->text);
    }

  return text;
}
