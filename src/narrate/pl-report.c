/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "narrate/pl-report.h"

static void
clear_block (gpointer data)
{
  PlBlock *block = data;

  g_free (block->text);
  g_clear_pointer (&block->cells, g_ptr_array_unref);
  g_clear_pointer (&block->state, pl_state_unref);
  g_clear_pointer (&block->cutouts, g_array_unref);
  g_clear_pointer (&block->setting.scenario, pl_scenario_unref);
}

PlReport *
pl_report_new (const PlCampaign *campaign, const char *title)
{
  PlReport *self = g_new (PlReport, 1);

  self->campaign = g_atomic_rc_box_acquire ((PlCampaign *) campaign);
  self->blocks = g_array_new (FALSE, FALSE, sizeof (PlBlock));
  g_array_set_clear_func (self->blocks, clear_block);
  if (title != NULL)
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
pl_report_add_map (
    PlReport *self, PlBlockKind kind, const PlSetting *setting, PlState *state, char *caption)
{
  g_atomic_rc_box_acquire (setting->scenario);
  g_array_append_vals (self->blocks, &(PlBlock){ kind, caption, .setting = *setting, state }, 1);
}

static PlBlock *
get_last (const PlReport *self)
{
  return &g_array_index (self->blocks, PlBlock, self->blocks->len - 1);
}

static void
clear_cutout (gpointer data)
{
  g_free (((PlCutout *) data)->text);
  g_free (((PlCutout *) data)->detail);
}

void
pl_report_add_cutout (PlReport *self, PlCutout cutout)
{
  if (get_last (self)->kind != PL_BLOCK_CUTOUTS)
    {
      g_array_append_vals (
          self->blocks,
          &(PlBlock){ PL_BLOCK_CUTOUTS, .cutouts = g_array_new (FALSE, FALSE, sizeof cutout) }, 1);
      g_array_set_clear_func (get_last (self)->cutouts, clear_cutout);
    }

  g_array_append_val (get_last (self)->cutouts, cutout);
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
  g_ptr_array_add (get_last (self)->cells, text);
}

void
pl_report_add_figure (PlReport *self, int figure)
{
  pl_report_add_cell (self, g_strdup_printf ("%d", figure));
}

void
pl_report_add_band (PlReport *self, char *text)
{
  for (gsize i = 0; i < strlen (get_last (self)->text); i++)
    pl_report_add_cell (self, i == 0 ? text : NULL);
}

void
pl_report_drop_empty_table (PlReport *self)
{
  if (get_last (self)->cells->len > strlen (get_last (self)->text))
    return;

  g_array_set_size (self->blocks, self->blocks->len - 1);
  if (get_last (self)->kind == PL_BLOCK_HEADING)
    g_array_set_size (self->blocks, self->blocks->len - 1);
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

      if (block->kind >= PL_BLOCK_MAP)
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
